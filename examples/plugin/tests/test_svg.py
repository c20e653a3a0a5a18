"""The SVG backend: the engine's conformance suite, and its files in a real SVG renderer."""

import io
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from bge_svg.hooks import SvgCompositor
from PIL import Image

from bge_core import BackendError, Camera3d, Game, GameEntity
from bge_core.graphics.draw_list import REQUIRED_OPERATIONS

SHOWCASE = Path(__file__).parents[1] / "showcase"


def share_that_differs(svg_file, picture):
    rendered = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(svg_file))))
    first, second = (np.asarray(each.convert("RGBA"), int) for each in (rendered, picture))
    return (np.abs(first - second).max(axis=2) > 8).mean()


def test_it_conforms_with_only_the_required_operations(bge):
    assert SvgCompositor().operations == REQUIRED_OPERATIONS
    assert "passed" in bge("conformance", "svg")


def test_the_showcases_frames_show_what_pillow_draws(bge, tmp_path):
    play = ["run", SHOWCASE, "--frames", 30, "--input", "20:ok", "--backend"]
    bge(*play, "svg", BGE_SVG_DIR=str(tmp_path / "frames"))
    bge(*play, "pillow", "--screenshot", tmp_path / "pillow.png")
    frames = sorted((tmp_path / "frames").iterdir())
    assert [file.name for file in frames] == [f"frame-{n:05}.svg" for n in range(1, 31)]
    assert "<image" not in frames[-1].read_text()
    with Image.open(tmp_path / "pillow.png") as picture:
        assert share_that_differs(frames[-1], picture) < 0.001
        assert share_that_differs(frames[0], picture) > 0.02


def textured_scene(backend):
    with Game(240, 120, backend=backend, background="navy") as game:
        texels = np.random.default_rng(1).integers(0, 256, (8, 8, 4), np.uint8)
        bitmap = game.create_bitmap(8, 8, texels.tobytes())
        entity = game.add_entity(GameEntity(position=(8, 112)))
        entity.add_image("whole", bitmap, scale=6)
        entity.add_image("part", bitmap.region(2, 1, 4, 5), scale=9, offset=(60, 0), color="orange")
        entity.add_text("label", "SVG", offset=(0, -60))
        entity.add_circle("cut", 30, offset=(110, -80), color="lime", alpha=128)
        game.renderer.ports[0].viewport = (0, 0, 120, 120)
        game.camera.position = (60, 60)
        game.renderer.add_port(Camera3d(position=(900, 5, 8)), viewport=(120, 0, 120, 120))
        game.add_entity(GameEntity(position=(900, 0, 0))).add_plane("ground", bitmap)
        game.step()
        return game.screenshot()


def test_images_text_ports_and_perspective_show_what_pillow_draws(tmp_path, monkeypatch):
    monkeypatch.setenv("BGE_SVG_DIR", str(tmp_path))
    textured_scene("svg")
    assert share_that_differs(tmp_path / "frame-00001.svg", textured_scene("pillow")) < 0.005


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BGE_SVG_DIR", str(tmp_path / "file"))
    with Game(8, 8, backend="svg") as game, pytest.raises(BackendError, match="BGE_SVG_DIR"):
        game.step()
