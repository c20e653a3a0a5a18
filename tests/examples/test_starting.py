"""Once a game has opened, the cache holds all that it, or any other, will call."""

import pytest

from bge_core.host import kernels
from bge_core.host.command.examples import examples
from bge_core.host.kernels import cache, installed

pytestmark = pytest.mark.skipif(kernels.kernel_mode() == "python", reason="Nothing is compiled.")


@pytest.fixture(scope="module")
def built_at_the_start():
    """The kernels that a first run compiles, whatever other tests have left in the cache."""
    kernels.prepare_kernels()
    return set(installed.find_kernels())


def test_a_start_leaves_no_installed_kernel_to_compile(built_at_the_start):
    packages = {each.__module__.partition(".")[0] for each in built_at_the_start}
    assert packages >= {"bge_core", "bge_pyglet", "bge_scene_objects"}
    assert [
        each.__name__ for each in built_at_the_start if not cache.read(cache.name_of(each))
    ] == []


@pytest.mark.parametrize("name", examples())
def test_an_example_calls_no_other_kernel(open_example, built_at_the_start, monkeypatch, name):
    game = open_example(name)
    game.step()
    called = set()

    def call(kernel, *arguments):
        called.add(kernel)
        return kernel.load()(*arguments)

    monkeypatch.setattr(kernels.Kernel, "__call__", call)
    script = examples()[name].demo_input()
    while game.tick < 90:
        for tick, button, is_pressed in script:
            if tick == game.tick:
                (game.input.press if is_pressed else game.input.release)(button)
        game.step()
    assert called
    assert [each.__name__ for each in called - built_at_the_start] == []
