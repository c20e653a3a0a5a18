"""Scales a canvas's texture onto a window, between black bars where their shapes differ."""

from __future__ import annotations

import functools

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

_VERTEX = """#version 330 core
out vec2 across;  // 0 to 1 over the canvas, from its top left

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    across = vec2(corner.x, 1.0 - corner.y);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}"""

# Premultiplied colour without its alpha is the frame on black.
_ENLARGING = """#version 330 core
in vec2 across;
out vec4 color;
uniform sampler2D canvas;

void main() {
    color = vec4(texelFetch(canvas, ivec2(across * vec2(textureSize(canvas, 0))), 0).rgb, 1.0);
}"""

# The mean of all that a pixel covers: dropping whole rows and columns would lose thin lines.
_SHRINKING = """#version 330 core
in vec2 across;
out vec4 color;
uniform sampler2D canvas;

void main() {
    vec2 size = vec2(textureSize(canvas, 0));
    vec2 reach = 0.5 * fwidth(across) * size;
    vec2 low = max(across * size - reach, 0.0), high = min(across * size + reach, size);
    vec4 sum = vec4(0.0);
    for (float y = floor(low.y); y < high.y; y++) {
        for (float x = floor(low.x); x < high.x; x++) {
            vec2 covered = min(vec2(x, y) + 1.0, high) - max(vec2(x, y), low);
            sum += covered.x * covered.y * vec4(texelFetch(canvas, ivec2(x, y), 0).rgb, 1.0);
        }
    }
    color = sum / sum.a;
}"""


def prepare_context() -> None:
    """Set up a new window's context, which nothing else draws with."""
    layout = gl.GLuint()
    gl.glGenVertexArrays(1, layout)
    gl.glBindVertexArray(layout)
    gl.glClearColor(0, 0, 0, 1)


def show(
    texture: int,
    canvas: tuple[int, int],
    framebuffer: tuple[int, int],
    area: tuple[int, int, int, int],
) -> None:
    """Draw a texture, whose top row is its first, on an area of the current window."""
    x, y, width, height = area
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    gl.glViewport(x, framebuffer[1] - y - height, width, height)
    _program(_SHRINKING if width < canvas[0] or height < canvas[1] else _ENLARGING).use()
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
    # A texture that stayed bound here could not be freed from the drawing context.
    gl.glBindTexture(gl.GL_TEXTURE_2D, 0)


@functools.cache
def _program(fragment: str) -> ShaderProgram:
    return ShaderProgram(Shader(_VERTEX, "vertex"), Shader(fragment, "fragment"))
