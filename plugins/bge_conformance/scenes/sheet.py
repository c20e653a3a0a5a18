"""Lays scenes out on one canvas, and has them all finish in the same frame."""

from __future__ import annotations

from bge_core import Game, GameEntity, InputEvent, Renderer

from .bitmaps import BITMAPS
from .blending import BLENDING
from .catalogue import Scene
from .cell import Cell, Desk
from .frames import FRAMES
from .images import IMAGES
from .playing import PLAYING
from .shapes import SHAPES
from .surface import BACKGROUND
from .worlds_2d import WORLDS_2D
from .worlds_3d import WORLDS_3D

WIDTH = 1280
HEIGHT = 720

ALL_SCENES = [
    scene
    for group in (SHAPES, BLENDING, IMAGES, BITMAPS, FRAMES, WORLDS_2D, WORLDS_3D, PLAYING)
    for scene in group.scenes
]


def lay_out(scenes: list[Scene]) -> list[tuple[int, int]]:
    """Return the top left of each scene's cell: in shelves, the smallest scenes first."""
    places = [(0, 0)] * len(scenes)
    x = y = shelf_height = 0
    for index in sorted(range(len(scenes)), key=lambda index: scenes[index].size):
        size = scenes[index].size
        if x + size > WIDTH:
            x, y = 0, y + shelf_height
        places[index] = (x, y)
        x += size
        shelf_height = size
    return places


def frame_count(scenes: list[Scene]) -> int:
    """Return the number of frames that these scenes take together."""
    return max([scene.frames for scene in scenes])


def show(game: Game, names: list[str]) -> None:
    """Put the named scenes in a new game."""
    game.background = BACKGROUND
    game.add_entity(_Sheet(Desk(game), [scene for scene in ALL_SCENES if scene.name in names]))


class _Sheet(GameEntity):
    def __init__(self, desk: Desk, scenes: list[Scene]) -> None:
        super().__init__()
        self._desk = desk
        self._scenes = scenes
        self._frames_left = frame_count(scenes)
        self._cells = [
            Cell(desk, desk.game.renderer.target, (place[0], place[1], scene.size, scene.size))
            for scene, place in zip(scenes, lay_out(scenes), strict=True)
        ]

    def on_input(self, event: InputEvent) -> None:
        kind = "press" if event.press else "held" if event.held else "release"
        self._desk.log.append((self.game.tick, event.button, kind))

    def on_draw_end(self, renderer: Renderer) -> None:
        for scene, cell in zip(self._scenes, self._cells, strict=True):
            cell.frame = scene.frames - self._frames_left
            # After too many frames the cells are empty, so a backend that miscounts fails.
            if 0 <= cell.frame < scene.frames:
                cell.clip(0, 0, scene.size, scene.size)
                if scene.instead is None:
                    scene.draw(cell)
                else:
                    scene.instead(cell)
        self._desk.flush()
        self._frames_left -= 1
