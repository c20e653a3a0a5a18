"""Runs hand-made draw lists on OpenGL, and asks the driver itself what it holds."""

import gc

import numpy as np

from bge_core.raster import SoftwareCompositor


class OpenGl:
    """A compositor, and the modules that can be imported only once there is a context."""

    def __init__(self):
        from bge_pyglet.context import shared_context

        self.context = shared_context()
        self.context.make_current()
        from pyglet import gl

        from bge_pyglet.bitmap import GlBitmap
        from bge_pyglet.compositor import GlCompositor

        self.gl, self.Bitmap, self.compositor = gl, GlBitmap, GlCompositor()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.compositor.close()
        assert self.gl.glGetError() == self.gl.GL_NO_ERROR

    def bitmap_of(self, rgba):
        rgba = np.asarray(rgba, np.uint8)
        return self.Bitmap(rgba.shape[1], rgba.shape[0], rgba.tobytes())

    def twin_of(self, software):
        pixels = SoftwareCompositor().read_pixels(software)
        return self.Bitmap(software.width, software.height, pixels)

    def draw(self, picture, target=None):
        """Like `Picture.draw`. The picture's bitmaps may be of either kind."""
        target = target or self.Bitmap(picture.width, picture.height)
        table = picture.list.bitmaps
        given = table.slots
        table.slots = [
            each if each is None or isinstance(each, self.Bitmap) else self.twin_of(each)
            for each in given
        ]
        self.compositor.execute(picture.list, target)
        table.slots = given
        return self.texels(target)

    def texels(self, bitmap):
        """The premultiplied channels in a bitmap's own texture, from t = 0."""
        gl = self.gl
        texels = np.zeros((bitmap.height, bitmap.width, 4), np.uint8)
        gl.glBindTexture(gl.GL_TEXTURE_2D, bitmap.own_texture())
        gl.glGetTexImage(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, texels.ctypes.data)
        return texels.astype(int)

    def census(self):
        """How many objects of each kind exist, once garbage has had its chance to be freed."""
        gl = self.gl
        gc.collect()
        self.compositor.read_pixels(self.Bitmap(1, 1))
        counts = {}
        for kind in ("Texture", "Framebuffer", "Buffer", "VertexArray"):
            # Drivers hand out names from 1, and either count up or use the lowest that is free.
            newest = gl.GLuint()
            getattr(gl, f"glGen{kind}s")(1, newest)
            getattr(gl, f"glDelete{kind}s")(1, newest)
            counts[kind] = sum(map(getattr(gl, f"glIs{kind}"), range(newest.value + 20_000)))
        counts["Program"] = sum(map(gl.glIsProgram, range(20_000)))
        return counts
