"""The message for a drawable that no scene object draws, with real distributions on the path."""

import importlib

import pytest

from bge_core import Drawable, Game, GameEntity, PluginError

pytestmark = pytest.mark.filterwarnings("ignore::bge_core.PluginWarning")

GEM = "class Gem(Drawable): pass\n"


def complaint(drawable):
    with Game(8, 8) as game, pytest.raises(PluginError) as caught:
        game.add_entity(GameEntity()).add_drawable("gem", drawable)
    return str(caught.value)


def gem_class():
    return importlib.import_module("gems").Gem


def test_a_plugin_that_forgot_to_register_it_is_named(install, workspace):
    install("gems", GEM)
    assert complaint(gem_class()()) == (
        "No scene object draws Gem. It comes from gems-dist, which registers none for it. "
        "Add one in its bge_register_scene_objects, "
        "or first call game.register_scene_object(Gem, SceneObjectGem)."
    )


def test_a_plugin_that_was_left_out_is_named_with_the_reason(install, workspace):
    hook = "@hookimpl\ndef bge_register_draw_modes(registry): registry.add(DrawMode('shiny'))"
    install("baubles", hook)
    install("gems", GEM + hook)

    class Ruby(gem_class()):
        pass

    message = complaint(Ruby())
    assert "Its base class Gem comes from gems-dist, whose plugin gems was left out." in message
    assert "'shiny', which baubles (baubles-dist) already has" in message


def test_a_distribution_that_lacks_its_entry_point_is_named(install, workspace):
    info = install("gems", GEM)
    (info / "entry_points.txt").unlink()
    (info / "RECORD").write_text("gems.py,,\n")
    assert "gems-dist, which has no entry point in the group 'bge'" in complaint(gem_class()())


def test_a_games_own_class_blames_no_distribution(install, workspace):
    install("gems", GEM)

    class Pebble(Drawable):
        pass

    assert complaint(Pebble()).startswith("No scene object draws Pebble. Install the plugin that")
