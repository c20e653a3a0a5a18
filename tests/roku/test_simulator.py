"""The simulator, with channels written in BrightScript."""

import http.client
import json
import os
import signal
import subprocess
import sys
import urllib.error
import urllib.request
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from bge_core.commands import Replay
from bge_core.host.command.cli import main
from bge_core.replay.track import Track
from bge_roku import export
from bge_roku.frame_clock import FrameClock
from bge_roku.packaging.archive import pack
from bge_roku.packaging.settings import Settings
from bge_roku.simulator import Exit, Simulator, SimulatorError
from bge_roku.simulator.chromium import Chromium
from bge_roku.simulator.console import CANVAS_LINE, LineFilter
from bge_roku.simulator.npm import Package
from bge_roku.simulator.server import Server
from videos import decode

SCREEN = 's = CreateObject("roScreen", true, 854, 480)\n'
SLIDE = f"""{SCREEN}
    print "[bge] canvas 100 50 at 27 40 800 400"
    for i = 0 to 9
        s.Clear(&h000000ff)
        s.DrawRect(27, 40, 80 * (i + 1), 400, &hff0000ff)
        s.SwapBuffers()
    end for
"""
ECHO_KEYS = f"""{SCREEN}
    port = CreateObject("roMessagePort")
    s.SetMessagePort(port)
    s.Clear(&h0000ffff)
    s.SwapBuffers()
    code = -1
    while code <> 100
        code = wait(0, port).GetInt()
        print code;
    end while
"""
FAKE_NPM = """#!{python}
import json, pathlib, sys
with open({log!r}, "a") as log:
    print(*sys.argv[1:], file=log)
folder = pathlib.Path("node_modules/thing")
folder.mkdir(parents=True)
(folder / "package.json").write_text(json.dumps({{"version": "1.0.0"}}))
sys.exit({failure!r})
"""


def channel(body):
    return export.assemble(Settings("Test"), {"source/main.brs": f"sub Main()\n{body}\nend sub\n"})


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs `bge run --backend roku`, with a hand-written channel in place of the compiler's."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)

    def play(body, *options):
        monkeypatch.setattr(export, "build_channel", lambda *arguments: channel(body))
        arguments = ["run", __file__, "--backend", "roku", *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return play


@pytest.fixture
def fake_npm(tmp_path, monkeypatch):
    monkeypatch.delenv("BGE_SIMULATOR_DIR", raising=False)
    monkeypatch.setenv("BGE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(failure=None):
        log, program = tmp_path / "log", tmp_path / "npm"
        program.write_text(FAKE_NPM.format(python=sys.executable, log=str(log), failure=failure))
        program.chmod(0o755)
        return log

    return install


def test_the_console_is_exact(simulator):
    body = 'print "a, b"\nprint ""\nprint "é😀" + Chr(10);\nprint "------ Running [x";'
    pieces = []
    result = simulator.run(channel(body).zip, on_output=pieces.append)
    assert result.output == "".join(pieces) == "a, b\n\né😀\n------ Running [x"
    assert (result.exit, result.crashed, result.errors) == (Exit.ENDED, False, [])
    assert result.screenshot is None


@pytest.mark.parametrize(
    ("body", "said"),
    [('throw "oops"', "main.brs(2,"), ("x = = 1", "Syntax Error"), ("stop", "debugger")],
)
def test_a_crash_is_reported(simulator, body, said):
    result = simulator.run(channel(body).zip)
    assert (result.exit, result.output) == (Exit.CRASHED, "")
    assert said in result.errors[0]


def test_a_zip_that_cannot_start_has_crashed(simulator):
    assert simulator.run(b"not a zip").exit is Exit.CRASHED
    no_main = pack({"manifest": "title=x\n", "source/a.brs": "sub f()\nend sub"})
    assert simulator.run(no_main).errors == ["The channel has no Main."]


def test_a_hang_is_cut_short_and_the_next_run_starts_afresh(simulator):
    saves = 'r = CreateObject("roRegistrySection", "s")\nprint r.Exists("k")\nr.Write("k", "v")\n'
    hang = channel(saves + "r.Flush()\nwhile true\nend while").zip
    result = simulator.run(hang, timeout=1)
    assert (result.exit, result.crashed) == (Exit.TIMED_OUT, True)
    assert simulator.run(hang, seconds=1).exit is Exit.STOPPED
    assert simulator.run(channel(saves).zip).output == "false\n"


def test_the_screenshot_is_the_canvas_of_the_last_frame(simulator):
    result = simulator.run(channel(SLIDE).zip, max_fps=None)
    assert (result.output, len(result.frame_times)) == ("", 10)
    assert (result.screen.size, result.screenshot.size) == ((854, 480), (100, 50))
    assert result.screenshot.getcolors() == [(5000, (255, 0, 0, 255))]


def test_keys_are_pressed_and_released(simulator):
    result = simulator.run(channel(ECHO_KEYS).zip, keys=[(1500, "ok", 200), (2000, "back", 200)])
    assert result.output.split() == ["6", "106", "0", "100"]


def test_bsc_accepts_a_good_channel_and_names_a_fault(bsc):
    assert bsc(channel(SLIDE).zip) == []
    [fault] = bsc(channel("missing()").zip)
    assert fault.startswith("source/main.brs:2:")


@pytest.mark.roku
def test_the_server_is_on_loopback_and_answers_only_under_its_secret():
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with Server() as server, server.offering(b"zip", {}) as session:
        assert server.server_address[0] == "127.0.0.1"
        address = session.address.replace("page.html", "channel.zip")
        assert fetch(address).read() == b"zip"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            fetch(address.replace(server.prefix, "/"))


@pytest.mark.roku
def test_a_browser_that_dies_without_a_word_ends_the_run():
    with Server() as server, server.offering(b"zip", {}) as session:
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", f"{server.prefix}presence?{session.address.partition('?')[2]}")
        connection.close()
        assert session.reports.get(timeout=60) == [["exit", "stopped"]]


@pytest.mark.roku
def test_run_relays_the_console_and_the_exit_status(play):
    result = play('print "[x]"\nprint "end";\nprint "[bge] exit status 3"')
    assert (result.exit_code, result.stdout) == (3, "[x]\nend")
    result = play('print "before"\nthrow "oops"')
    assert (result.exit_code, result.stdout) == (1, "before\n")
    assert "oops" in result.stderr


@pytest.mark.roku
def test_run_saves_a_screenshot_and_a_recording(play):
    result = play(SLIDE, "--frames", "10", "--screenshot", "a.png", "--record", "a.gif")
    assert (result.exit_code, result.output) == (0, "")
    assert Image.open("a.png").getcolors() == [(5000, (255, 0, 0, 255))]
    recording = Image.open("a.gif")
    assert (recording.size, recording.n_frames) == ((100, 50), 6)


@pytest.mark.roku
def test_a_video_has_every_frame_at_the_games_rate(play):
    body = 'print "[bge] tick rate 30"' + "\n" + SLIDE.replace("9", "39").replace("80 *", "16 *")
    result = play(body, "--frames", "40", "--record", "a.mp4")
    assert (result.exit_code, result.output) == (0, "")
    stream, frames = decode("a.mp4")
    assert stream["avg_frame_rate"] == "30/1"
    assert [(frame[25, :, 0] > 128).sum() for frame in frames] == list(range(2, 82, 2))


@pytest.mark.roku
def test_run_gives_up_on_a_hang_and_writes_nothing(play, monkeypatch):
    monkeypatch.setenv("BGE_SIMULATOR_TIMEOUT", "1")
    result = play("while true\nend while", "--screenshot", "a.png")
    assert result.exit_code == 1
    assert "neither drew nor printed for 1 s" in result.stderr
    assert os.listdir() == []


@pytest.mark.roku
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_run_and_keeps_the_last_frame(tmp_path, number):
    source = f'sub Main()\n{SLIDE}\nprint "drawn"\nwhile true\nend while\nend sub'
    program = (
        "from bge_roku import export; from bge_core.host.command.cli import main;"
        f"made = export.assemble(export.Settings('T'), {{'source/main.brs': {source!r}}});"
        "export.build_channel = lambda *arguments: made; main()"
    )
    arguments = ["run", __file__, "--backend", "roku", "--screenshot", tmp_path / "a.png"]
    with subprocess.Popen(
        [sys.executable, "-c", program, *arguments], stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        assert process.stdout.readline() == b"drawn\n"
        # A terminal's Ctrl-C goes to the whole group.
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        assert process.wait(60) == 128 + number
    assert Image.open(tmp_path / "a.png").size == (100, 50)


@pytest.mark.roku
@pytest.mark.parametrize(("last_act", "echo"), [("Escape", " 0 100"), ("leave", "")])
def test_run_plays_in_the_users_browser(play, monkeypatch, last_act, echo):
    browser = Chromium()
    page = browser._page
    blue = "() => player?.canvas.getContext('2d').getImageData(9, 9, 1, 1).data[2] === 255"

    def visit(address):
        try:
            page.goto(address)
            page.wait_for_function(blue)
            for key in ("d", "Space", *([last_act] if echo else [])):
                page.keyboard.press(key, delay=200)
                page.wait_for_timeout(500)
        finally:
            page.goto("about:blank")

    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", lambda url: browser._thread.submit(visit, url))
    try:
        result = play(ECHO_KEYS)
    finally:
        browser.close()
    assert (result.exit_code, result.stdout) == (0, " 5 105 6 106" + echo)
    assert "playing at http://127.0.0.1:" in result.stderr


@pytest.mark.roku
def test_watched_runs_share_one_tab(play, monkeypatch, tmp_path):
    browser = Chromium()
    opened = []

    def visit(address):
        opened.append(address)
        browser.show(address)
        return True

    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setenv("BGE_WATCH_DIR", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", visit)
    monkeypatch.setattr("bge_roku.simulator.desktop._SECONDS_FOR_EARLIER_TAB", 60)
    try:
        assert [play(f'print "{word}"').stdout for word in ("one", "two")] == ["one\n", "two\n"]
    finally:
        browser.close()
    assert len(opened) == 1


@pytest.mark.roku
def test_ctrl_c_that_kills_playwright_as_it_starts_is_no_error(play, monkeypatch):
    def die(chromium):
        os.kill(os.getpid(), signal.SIGINT)
        raise Exception("Connection closed while reading from the driver")

    monkeypatch.setattr(Chromium, "_launch", die)
    result = play("", "--record", "a.gif")
    assert (result.exit_code, result.output, os.listdir()) == (130, "bge: interrupted.\n", [])


@pytest.mark.roku
def test_a_missing_chromium_is_explained(monkeypatch, tmp_path):
    monkeypatch.delenv("BGE_CHROMIUM", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    with pytest.raises(SimulatorError, match="needs Chromium"):
        Simulator()


def test_a_missing_playwright_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright", None)
    with pytest.raises(SimulatorError, match="pip install playwright"):
        Simulator()


def test_a_replays_long_frames_keep_their_time():
    first, second = Track("", 8, 8, 60), Track("", 8, 8, 60)
    first.ticks, first.events = 6, [[1, "frame", 3]]
    second.ticks, second.events = 2, [[0, "frame", 2]]
    clock = FrameClock(Replay(0, [first, second]))
    assert [clock.tick_of(frame) for frame in (0, 1, 3, 4, 4, 6)] == [0, 3, 5, 7, 7, 9]


def test_a_marked_line_is_found_however_the_text_is_split():
    text = "[a] [bge] canvas 1 2 at 3 4 5 6\n[bge] other\n[bg"
    for size in range(1, len(text)):
        lines = LineFilter(CANVAS_LINE)
        pieces = [lines.feed(text[at : at + size]) for at in range(0, len(text), size)]
        assert "".join(pieces) + lines.flush() == "[a] [bge] other\n[bg"
        assert lines.groups == tuple("123456")


def test_a_package_is_installed_once_and_without_its_scripts(fake_npm, tmp_path):
    log = fake_npm()
    folder = Package("thing", "1.0.0").locate()
    assert folder == Package("thing", "1.0.0").locate()
    assert folder.is_relative_to(tmp_path / "cache")
    [call] = log.read_text().splitlines()
    assert {"--ignore-scripts", "thing@1.0.0"} <= set(call.split())


def test_installs_at_the_same_time_agree(fake_npm, tmp_path):
    fake_npm()
    with ThreadPoolExecutor(4) as pool:
        [folder] = set(pool.map(Package.locate, [Package("thing", "1.0.0")] * 4))
    assert (folder / "package.json").is_file()
    assert os.listdir(tmp_path / "cache/npm") == ["thing-1.0.0"]


def test_a_failed_install_leaves_nothing_and_a_damaged_one_is_replaced(fake_npm, tmp_path):
    fake_npm("no network")
    with pytest.raises(SimulatorError, match="no network"):
        Package("thing", "1.0.0").locate()
    assert os.listdir(tmp_path / "cache/npm") == []
    fake_npm()
    described = Package("thing", "1.0.0").locate() / "package.json"
    described.write_text("")
    Package("thing", "1.0.0").locate()
    assert json.loads(described.read_text()) == {"version": "1.0.0"}


def test_a_folder_that_is_named_is_used_as_it_is(fake_npm, monkeypatch):
    log = fake_npm()
    folder = Package("thing", "1.0.0").locate()
    log.unlink()
    monkeypatch.setenv("BGE_CACHE_DIR", str(Path(log.parent, "other")))
    monkeypatch.setenv("BGE_SIMULATOR_DIR", str(folder.parents[1]))
    assert Package("thing", "1.0.0").locate() == folder
    with pytest.raises(SimulatorError, match=r"has no thing@2\.0\.0"):
        Package("thing", "2.0.0").locate()
    assert not log.exists()


@pytest.mark.usefixtures("fake_npm")
def test_without_npm_the_commands_say_so(play):
    assert "Cannot run here: npm is needed" in CliRunner().invoke(main, ["plugins"]).output
    assert "install Node.js" in play("").stderr
