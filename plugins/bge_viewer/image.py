"""Shows an image."""

from __future__ import annotations

from bge_viewer.flat import FlatViewer


class ImageViewer(FlatViewer):
    """Pans and zooms over a checkerboard, and gives the colour under the mouse."""

    keys = (("Arrows or drag", "pan"), ("Enter", "backdrop"))

    def load(self) -> None:
        bitmap = self.game.load_bitmap(self.file)
        self.size = (bitmap.width, bitmap.height)
        self._image = self.add_image("image", bitmap)
        self._pixels = bitmap.to_image()
        is_opaque = not any(self._pixels.getchannel("A").histogram()[:255])
        alpha = "opaque" if is_opaque else "with transparency"
        self.facts = f"Image of {bitmap.width} x {bitmap.height} pixels, {alpha}"

    def press(self, button: str) -> None:
        if button == "ok":
            self.next_backdrop()

    def on_late_update(self, dt: float) -> None:
        self._image.smooth = self.game.camera.zoom < 1

    def status(self) -> str:
        line = f"{super().status()}, on {self.backdrop}"
        if pixel := self.pixel_under_pointer():
            color = self._pixels.crop((*pixel, pixel[0] + 1, pixel[1] + 1)).tobytes().hex()
            line += f". Pixel {pixel} is #{color}"
        return line
