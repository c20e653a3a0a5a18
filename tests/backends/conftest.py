"""A real X server with a window manager, for the window tests."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
from PIL import ImageGrab

PATIENCE_SECONDS = 60

OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
</openbox_config>"""


class Desktop:
    size = (800, 600)

    def __init__(self, display):
        self.display = display
        self.environment = {**os.environ, "DISPLAY": display}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        ).stdout.strip()

    def active_title(self):
        return self.xdotool("getactivewindow", "getwindowname")

    def window_size(self):
        lines = self.xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
        fields = dict(line.split("=") for line in lines)
        return int(fields.get("WIDTH", 0)), int(fields.get("HEIGHT", 0))

    def capture(self):
        return ImageGrab.grab(xdisplay=self.display)

    @staticmethod
    def wait_for(look, expected, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (seen := look()) != expected and time.monotonic() < deadline:
            meanwhile()
            time.sleep(0.01)
        assert seen == expected


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def x_server(tmp_path_factory):
    if missing := [name for name in ("Xvfb", "xdotool", "openbox") if not shutil.which(name)]:
        pytest.fail(f"The window tests need {', '.join(missing)}. scripts/test installs them.")
    folder = tmp_path_factory.mktemp("desktop")
    (folder / "rc.xml").write_text(OPENBOX_SETTINGS)
    screen = "{}x{}x24".format(*Desktop.size)
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with ExitStack() as stack:
        xvfb = stack.enter_context(running(server, stdout=subprocess.PIPE, text=True))
        number = xvfb.stdout.readline().strip()
        assert number, "Xvfb did not start"
        desktop = Desktop(f":{number}")
        ready = folder / "ready"
        manager = ["openbox", "--config-file", folder / "rc.xml", "--startup", f"touch '{ready}'"]
        stack.enter_context(running(manager, env=desktop.environment))
        desktop.wait_for(ready.exists, True)
        yield desktop


@pytest.fixture
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "BGE_BACKEND"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def desktop(x_server, no_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", x_server.display)
    return x_server
