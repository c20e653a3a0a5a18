"""Shows an atlas."""

from __future__ import annotations

from bge_core import AtlasFrame, InputEvent, Renderer
from bge_viewer.flat import FlatViewer
from bge_viewer.viewer import ACCENT, BACKGROUND, BAR, HEIGHT, MARGIN, PANEL, TEXT, WIDTH, counted

_LIST_WIDTH = 380
_ROW = 37
_ROWS = (HEIGHT - 2 * BAR) // _ROW
_THUMBNAIL = 32
_SECONDS_BEFORE_REPEAT = 0.35
_TICKS_A_REPEAT = 3


class AtlasViewer(FlatViewer):
    """Lists the animations and then the frames, and shows the chosen one large."""

    stage = (_LIST_WIDTH, BAR, WIDTH - _LIST_WIDTH, HEIGHT - 2 * BAR)
    keys = (
        ("Up Down or click", "choose"),
        ("Left Right", "step"),
        ("P", "pause"),
        ("Drag", "pan"),
        ("Enter", "backdrop"),
    )

    def load(self) -> None:
        self._atlas = atlas = self.game.load_atlas(self.file)
        self._entries: list[tuple[str, list[AtlasFrame]]] = []
        self._sprite = self.add_sprite("sprite", atlas, anchor=(0, 0))
        for name, animation in atlas.animations.items():
            self._entries.append((name, [atlas[number] for number in animation.frames]))
        self._entries += [(frame.name, [frame]) for frame in atlas]
        self._first_row = 0
        self._choose(0)
        self.facts = (
            f"Atlas of {counted(len(atlas), 'frame')} and "
            f"{counted(len(atlas.animations), 'animation')}, up to "
            f"{max(each.width for each in atlas)} x {max(each.height for each in atlas)} pixels, "
            f"at scale {atlas.scale:g}"
        )

    def on_input(self, event: InputEvent) -> None:
        super().on_input(event)
        is_repeat = event.held and event.held_time > _SECONDS_BEFORE_REPEAT
        if is_repeat and self.game.tick % _TICKS_A_REPEAT == 0 and event.button in ("up", "down"):
            self.press(event.button)

    def press(self, button: str) -> None:
        sprite = self._sprite
        step = 1 if button in ("down", "right") else -1
        if button == "ok":
            self.next_backdrop()
        elif button in ("left", "right") and self._is_animation():
            sprite.index = (sprite.index + step) % len(self._entries[self._chosen][1])
            sprite.pause()
        elif button in ("up", "down", "left", "right"):
            self._choose((self._chosen + step) % len(self._entries))
        elif button == "play" and sprite.is_playing:
            sprite.pause()
        elif button == "play" and self._is_animation():
            sprite.resume()

    def steer(self, x: float, y: float) -> None:
        """The arrows work the list instead."""

    def on_update(self, dt: float) -> None:
        super().on_update(dt)
        pointer = self.game.input.pointer
        row = int((pointer.y - BAR) // _ROW)
        if pointer.is_inside and pointer.x < _LIST_WIDTH and 0 <= row < _ROWS:
            last = max(len(self._entries) - _ROWS, 0)
            self._first_row = min(max(self._first_row - round(pointer.wheel * 3), 0), last)
            if pointer.was_pressed() and self._first_row + row < len(self._entries):
                self._choose(self._first_row + row)
        if self._is_animation() and self._sprite.is_finished:
            self._sprite.restart()
        self._sprite.smooth = self.game.camera.zoom < 1

    def on_draw_end(self, renderer: Renderer) -> None:
        renderer.draw_rectangle(0, BAR, _LIST_WIDTH, HEIGHT - 2 * BAR, PANEL)
        left = 2 * MARGIN + _THUMBNAIL
        for row, (name, frames) in enumerate(self._entries[self._first_row :][:_ROWS]):
            index, top = self._first_row + row, BAR + row * _ROW
            if index == self._chosen:
                renderer.draw_rectangle(0, top, _LIST_WIDTH, _ROW, BACKGROUND)
            scale = _THUMBNAIL / max(frames[0].width, frames[0].height)
            x, y = MARGIN + _THUMBNAIL // 2, top + _ROW // 2
            renderer.draw_image(frames[0], x, y, scale=scale, anchor=(0.5, 0.5), smooth=scale < 1)
            if index < len(self._atlas.animations):
                name = f"▶ {name} ({counted(len(frames), 'frame')})"
            color = ACCENT if index == self._chosen else TEXT
            self.write(renderer, name, left, y, color, _LIST_WIDTH - left - MARGIN)
        super().on_draw_end(renderer)

    def status(self) -> str:
        frame = self._atlas[self._sprite.frame]
        line = f"{super().status()}. "
        if self._is_animation():
            name, frames = self._entries[self._chosen]
            state = self._atlas.animations[name].mode if self._sprite.is_playing else "paused"
            line += f"Animation {name}, {state}, {self._sprite.index + 1} of {len(frames)}. "
        line += f"Frame {frame.index}: {frame.name}, {frame.width} x {frame.height}"
        line += f", {frame.duration:g} s"
        if frame.pivot is not None:
            line += f", pivot ({frame.pivot[0]:.3g}, {frame.pivot[1]:.3g})"
        return line

    def _is_animation(self) -> bool:
        return self._chosen < len(self._atlas.animations)

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._first_row = min(max(self._first_row, index - _ROWS + 1), index)
        name, frames = self._entries[index]
        if self._is_animation():
            self._sprite.play_animation(name, restart=True)
        else:
            self._sprite.frame = frames[0].index
        size = (max(each.width for each in frames), max(each.height for each in frames))
        if size != self.size:
            self.size = size
            self.reset()
