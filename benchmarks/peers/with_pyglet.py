"""pyglet, on headless OpenGL."""

from collections.abc import Callable

import numpy as np
import pyglet
from PIL import Image

from benchmarks.scenes import BACKGROUND, HEIGHT, WIDTH, bodies, movers, sprite_image
from benchmarks.scenes_3d import Surfaces
from benchmarks.trial import Trial

# These take effect only before pyglet.gl is first used.
pyglet.options.headless, pyglet.options.debug_gl = True, False

VERTEX = """#version 330 core
layout(location=0) in vec3 p; layout(location=1) in vec2 t; out vec2 uv;
void main() {
    gl_Position = vec4((p.xy / vec2(640, -360) + vec2(-1, 1)) * p.z, 0, p.z);
    uv = t;
}"""
FRAGMENT = """#version 330 core
in vec2 uv; out vec4 colour; uniform sampler2D image;
void main() { colour = texture(image, uv); }"""


def batch(count: int, size: int, spin: bool = False) -> Trial:
    window = _open_window()
    sprites, texture = pyglet.graphics.Batch(), _texture(sprite_image(size))
    items = [(body, pyglet.sprite.Sprite(texture, batch=sprites)) for body in bodies(count)]

    def frame() -> None:
        for body, sprite in items:
            body.move()
            if spin:
                body.spin()
                sprite.update(x=body.x, y=body.y, rotation=body.angle, scale=body.scale)
            else:
                sprite.position = body.x, body.y, 0
        window.clear()
        sprites.draw()
        pyglet.gl.glFinish()

    return Trial(frame, snapshot)


def numpy_buffer(count: int, size: int) -> Trial:
    """No per-sprite Python: numpy moves the sprites and fills one buffer, drawn in one call."""
    state, quads = movers(count).T.copy(), np.ones((count, 4, 5), "f4")
    quads[..., 3:] = corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])

    def step() -> np.ndarray:
        state[:2] = (state[:2] + state[2:]) % [[WIDTH], [HEIGHT]]
        for corner, axis in np.ndindex(4, 2):
            quads[:, corner, axis] = state[axis] + corners[corner, axis] * size
        return quads

    return _quads(sprite_image(size), step, True)


def numpy_surfaces(kind: str) -> Trial:
    scene = Surfaces(kind)
    return _quads(scene.image, scene.step, not scene.plane)


def _quads(image: Image.Image, step: Callable[[], np.ndarray], blend: bool) -> Trial:
    """Upload step()'s [n, 4, 5] corners as one buffer, and draw them in one call."""
    window = _open_window()
    gl, shader = pyglet.gl, pyglet.graphics.shader
    program = shader.ShaderProgram(
        shader.Shader(VERTEX, "vertex"), shader.Shader(FRAGMENT, "fragment")
    )
    texture, layout, buffer = (
        _texture(image),
        pyglet.graphics.vertexarray.VertexArray(),
        gl.GLuint(),
    )
    layout.bind()
    gl.glGenBuffers(1, buffer)
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
    for index, floats, offset in (0, 3, 0), (1, 2, 12):
        gl.glEnableVertexAttribArray(index)
        gl.glVertexAttribPointer(index, floats, gl.GL_FLOAT, False, 20, offset)
    (gl.glEnable if blend else gl.glDisable)(gl.GL_BLEND)
    gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)

    def frame() -> None:
        data = step().astype("f4", copy=False).take([0, 1, 2, 0, 2, 3], 1)
        window.clear()
        program.use()
        layout.bind()
        texture.bind()
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, data.nbytes, data.ctypes.data, gl.GL_STREAM_DRAW)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(data) * 6)
        gl.glFinish()

    return Trial(frame, snapshot)


def snapshot() -> Image.Image:
    gl = pyglet.gl
    data = (gl.GLubyte * (WIDTH * HEIGHT * 4))()
    gl.glReadPixels(0, 0, WIDTH, HEIGHT, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, data)
    image = Image.frombytes("RGBA", (WIDTH, HEIGHT), bytes(data))
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def _open_window() -> "pyglet.window.Window":
    # The headless default is 16 bits a pixel.
    config = pyglet.gl.Config(red_size=8, green_size=8, blue_size=8, alpha_size=8)
    window = pyglet.window.Window(WIDTH, HEIGHT, config=config)
    pyglet.gl.glClearColor(*(channel / 255 for channel in BACKGROUND))
    return window


def _texture(image: Image.Image) -> "pyglet.image.Texture":
    pyglet.image.Texture.default_min_filter = pyglet.gl.GL_NEAREST
    pyglet.image.Texture.default_mag_filter = pyglet.gl.GL_NEAREST
    return pyglet.image.ImageData(*image.size, "RGBA", image.tobytes()).get_texture()
