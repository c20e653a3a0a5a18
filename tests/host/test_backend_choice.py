"""Which backend a game gets, and what is called on it."""

import sys
from pathlib import Path

import pytest

from bge_core import BackendError, Game, Graphics, PluginError

pytestmark = pytest.mark.usefixtures("workspace")

SCREEN = """
    from bge_core.raster import SoftwareBitmap, SoftwareCompositor

    calls = []

    @hookimpl
    def bge_register_backends(registry):
        registry.add(Backend("screen", priority=99, {options}))

    @hookimpl
    def bge_create_compositor():
        calls.append("compositor")
        return SoftwareCompositor()

    @hookimpl
    def bge_create_bitmap(width, height, pixels):
        return SoftwareBitmap(width, height, pixels)

    @hookimpl
    def bge_create_window(title):
        calls.append(title)
        return Window()
"""


def chosen(**options):
    with Game(8, 8, **options) as game:
        return game.backend


def test_with_no_display_and_no_window_library_a_game_runs_headless(python):
    Path("main.py").write_text(
        "import sys\n"
        "sys.modules['pygame'] = sys.modules['pyglet'] = None\n"
        "from bge_core import Game\n"
        "game = Game(8, 8, background='red')\n"
        "game.step()\n"
        "print(game.backend, game.screenshot().getpixel((0, 0)))\n"
    )
    assert python("main.py").stdout == "pillow (255, 0, 0, 255)\n"


def test_a_display_that_is_set_but_dead_gives_the_headless_backend(monkeypatch):
    monkeypatch.setenv("DISPLAY", "not a display")
    assert chosen() == "pillow"


def test_the_flag_beats_the_argument_which_beats_the_environment(install, bge, monkeypatch):
    install("screen", SCREEN.format(options=""))
    assert chosen() == "screen"
    monkeypatch.setenv("BGE_BACKEND", "pillow")
    assert chosen() == "pillow"
    assert chosen(backend="screen") == "screen"
    Path("main.py").write_text(
        "from bge_core import *; print(Game(8, 8, backend='pillow').backend)"
    )
    assert bge("run", ".", "--backend", "screen").stdout == "screen\n"


def test_hooks_are_called_on_the_chosen_backend_alone(install):
    install("screen", SCREEN.format(options=""))
    chosen(backend="pillow")
    assert sys.modules["screen"].calls == []
    chosen(backend="screen", title="Hello")
    assert sys.modules["screen"].calls == ["compositor", "Hello"]


def test_drawing_without_a_game_prefers_a_headless_backend(install):
    install("screen", SCREEN.format(options=""))
    assert Graphics().backend == "pillow"


@pytest.mark.parametrize(
    ("check", "reason"), [("'install glass'", "install glass"), ("1 / 0", "ZeroDivisionError")]
)
def test_a_backend_that_cannot_run_is_passed_over_and_says_why(install, bge, check, reason):
    install("screen", SCREEN.format(options=f"why_unavailable=lambda: {check}"))
    assert chosen() == "pillow"
    with pytest.raises(BackendError, match=f"'screen' cannot run here: .*{reason}"):
        chosen(backend="screen")
    assert reason in bge("plugins").stdout


def test_a_backend_with_no_display_is_used_only_by_name(install):
    install("screen", SCREEN.format(options="why_no_window=lambda: 'unplugged'"))
    assert chosen() == "pillow"
    assert chosen(backend="screen") == "screen"


def test_a_backends_module_is_imported_only_when_it_is_chosen(install):
    install("screen", SCREEN.format(options="hooks='not_installed'"))
    assert chosen(backend="pillow") == "pillow"
    with pytest.raises(BackendError, match=r"'screen' cannot start.*not_installed"):
        chosen(backend="screen")


def test_a_backend_without_a_required_hook_is_named(install):
    install("screen", SCREEN.format(options="hooks=object()"))
    with pytest.raises(PluginError, match="'screen' needs a hook bge_create_compositor"):
        chosen(backend="screen")


def test_an_unknown_backend_gets_its_near_match(monkeypatch):
    with pytest.raises(BackendError, match=r"'PyGame'\. Did you mean 'pygame'\?"):
        chosen(backend="PyGame")
    monkeypatch.setenv("BGE_BACKEND", "pilow")
    with pytest.raises(BackendError, match=r"'pilow' in BGE_BACKEND\. Did you mean 'pillow'\?"):
        chosen()


@pytest.mark.parametrize(
    ("backend", "remedy"), [("pygame", "pip install pygame-ce"), ("pyglet", "pip install 'pyglet")]
)
def test_an_uninstalled_backend_says_what_to_install(monkeypatch, backend, remedy):
    monkeypatch.setitem(sys.modules, backend, None)
    with pytest.raises(BackendError, match=remedy):
        chosen(backend=backend)


@pytest.mark.pyglet
@pytest.mark.skipif(sys.platform != "linux", reason="OpenGL is part of the system elsewhere")
@pytest.mark.parametrize(
    ("broken", "setting", "reason"),
    [
        ("libGL.so.1", ("LD_LIBRARY_PATH", "."), "OpenGL is not installed"),
        ("libEGL.so.1", ("LD_LIBRARY_PATH", "."), "EGL, which draws without a display, is not"),
        ("mesa.json", ("__EGL_VENDOR_LIBRARY_DIRS", "."), "EGL, which draws without a display"),
        ("nothing", ("MESA_GL_VERSION_OVERRIDE", "2.1"), "cannot start OpenGL 3.3"),
    ],
)
def test_missing_opengl_says_what_to_install(python, monkeypatch, broken, setting, reason):
    # The loader gives up at the first file with a library's name, even an empty one.
    Path(broken).touch()
    monkeypatch.setenv(*setting)
    Path("main.py").write_text("from bge_core import Game; Game(8, 8, backend='pyglet')")
    result = python("-m", "bge_core", "run", ".", "--frames", "1")
    assert result.returncode == 1
    assert reason in result.stderr
    assert "apt install libgl1 libegl1" in result.stderr


ELSEWHERE = """
    def run(request):
        print(request.script.name, request.frames, request.inputs)
        return 7

    @hookimpl
    def bge_register_backends(registry):
        registry.add(Backend("elsewhere", priority=99, run=run))
"""


def test_a_backend_can_take_over_a_whole_run(install, bge, monkeypatch):
    install("elsewhere", ELSEWHERE)
    Path("game.py").write_text("print('here')")
    result = bge("run", "game.py", "--backend", "elsewhere", "--frames", "3", "--input", "1:+ok")
    assert (result.exit_code, result.output) == (7, "game.py 3 [(1, 'ok', True)]\n")
    monkeypatch.setenv("BGE_BACKEND", "elsewhere")
    assert bge("run", "game.py").output == "game.py None []\n"
    assert bge("demo").output == "main.py None []\n"
    assert bge("run", "game.py", "--backend", "pillow").output == "here\n"


def test_a_backend_that_takes_over_is_never_the_default(install):
    install("elsewhere", ELSEWHERE)
    assert chosen() == "pillow"


def test_a_game_that_asks_for_such_a_backend_is_told_the_command(install):
    install("elsewhere", ELSEWHERE)
    with pytest.raises(BackendError, match="bge run GAME --backend elsewhere"):
        chosen(backend="elsewhere")
