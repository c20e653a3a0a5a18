"""A real X server with a window manager, for the window tests."""

import ctypes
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

    def run(self, *command):
        subprocess.run(command, env=self.environment, check=True, timeout=PATIENCE_SECONDS)

    def set_resources(self, text):
        """Do what `xrdb` does."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        connection = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        root = x11.XDefaultRootWindow(connection)
        resource_manager, string, replace = 23, 31, 0
        x11.XChangeProperty(connection, root, resource_manager, string, 8, replace, text, len(text))
        x11.XCloseDisplay(connection)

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


@contextmanager
def xvfb(size, *options):
    """Start an X server, and give its display's name."""
    if missing := [name for name in ("Xvfb", "xdotool", "openbox") if not shutil.which(name)]:
        pytest.fail(f"The window tests need {', '.join(missing)}. scripts/test installs them.")
    screen = "{}x{}x24".format(*size)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with running([*command, *options], stdout=subprocess.PIPE, text=True) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"


@pytest.fixture(scope="module")
def bare_display():
    """With no window manager, a window opens at the top left and has no frame."""
    with xvfb((1280, 720)) as display:
        yield display


@pytest.fixture
def display_without_opengl():
    with xvfb((64, 64), "-extension", "GLX") as display:
        yield display


@pytest.fixture(scope="session")
def x_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desktop")
    (folder / "rc.xml").write_text(OPENBOX_SETTINGS)
    with ExitStack() as stack:
        desktop = Desktop(stack.enter_context(xvfb(Desktop.size)))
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
