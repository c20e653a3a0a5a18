"""The buffer objects through which a stream reaches the shaders."""

from __future__ import annotations

from array import array
from typing import Any

from pyglet import gl

from bge_pyglet.stream import INDICES, POINT_SIZE, STYLE_SIZE, VERTICES, Stream
from bge_pyglet.textures import generate

ITEM_BYTES = 4


class Buffers:
    """A vertex array, with a buffer each for points, styles and indices."""

    def __init__(self) -> None:
        self._layout = generate(gl.glGenVertexArrays)
        self._points, self._styles, self._indices = (generate(gl.glGenBuffers) for _ in range(3))
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._points)
        stride = POINT_SIZE * ITEM_BYTES
        gl.glVertexAttribPointer(0, 2, gl.GL_FLOAT, gl.GL_FALSE, stride, 0)
        gl.glVertexAttribPointer(1, 3, gl.GL_FLOAT, gl.GL_FALSE, stride, 2 * ITEM_BYTES)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._styles)
        gl.glVertexAttribIPointer(2, STYLE_SIZE, gl.GL_INT, 0, 0)
        for attribute in range(3):
            gl.glEnableVertexAttribArray(attribute)

    def load(self, stream: Stream) -> None:
        """Bind the vertex array, and fill its buffers."""
        gl.glBindVertexArray(self._layout)
        vertex_count = stream.counts[VERTICES]
        _fill(gl.GL_ARRAY_BUFFER, self._points, stream.points, vertex_count * POINT_SIZE)
        _fill(gl.GL_ARRAY_BUFFER, self._styles, stream.styles, vertex_count * STYLE_SIZE)
        _fill(gl.GL_ELEMENT_ARRAY_BUFFER, self._indices, stream.indices, stream.counts[INDICES])

    def free(self) -> None:
        """Delete them all. A second call does nothing."""
        gl.glDeleteVertexArrays(1, gl.GLuint(self._layout))
        gl.glDeleteBuffers(3, (gl.GLuint * 3)(self._points, self._styles, self._indices))
        self._layout = self._points = self._styles = self._indices = 0


def _fill(kind: int, buffer: int, items: array[Any], count: int) -> None:
    # Replacing the whole store spares a wait for draws that still read the old one.
    gl.glBindBuffer(kind, buffer)
    gl.glBufferData(kind, count * ITEM_BYTES, items.buffer_info()[0], gl.GL_STREAM_DRAW)
