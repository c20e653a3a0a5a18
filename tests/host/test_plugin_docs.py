"""The pages on writing plugins, against the engine."""

import importlib
import inspect
import re
from pathlib import Path

import pytest

from bge_core import Game, GameEntity, hookspecs

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


def test_the_reference_lists_exactly_the_hooks_with_their_arguments():
    declared = [
        f"{name}({', '.join(inspect.signature(hook).parameters)})"
        for name, hook in vars(hookspecs).items()
        if hasattr(hook, "bge_spec")
    ]
    assert re.findall(r"^\| `(bge_\w+\(.*?\))`", page("plugins.md"), re.MULTILINE) == declared


def test_each_module_that_is_called_public_says_what_it_offers():
    names = re.findall(r"^\| `(bge_core[\w.]*)`", page("plugins.md"), re.MULTILINE)
    assert "bge_core.graphics.draw_list" in names
    for module in map(importlib.import_module, names):
        assert [name for name in module.__all__ if not hasattr(module, name)] == []


@pytest.mark.parametrize(
    ("mode", "pixel", "red"), [("ghost", (20, 20), 128), ("italic", (33, 12), 255)]
)
def test_the_draw_modes_on_the_page_work_as_plugins(install, workspace, mode, pixel, red):
    samples = re.findall(r"```python\n(.*?)```", page("draw-modes.md"), re.DOTALL)
    install(mode, next(sample for sample in samples if f'"{mode}"' in sample))
    with Game(40, 40) as game:
        entity = game.add_entity(GameEntity(position=(10, 30)))
        entity.add_rectangle("box", 20, 20, color="red", draw_mode=mode)
        game.step()
        assert game.screenshot().getpixel(pixel) == (red, 0, 0, 255)
