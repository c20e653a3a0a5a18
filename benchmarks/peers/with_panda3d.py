"""Panda3D's software renderer, tinydisplay."""

import math

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core
from PIL import Image

from benchmarks.scenes import BACKGROUND, HEIGHT, WIDTH
from benchmarks.scenes_3d import FIELD_OF_VIEW_DEGREES, Torus
from benchmarks.trial import Trial

SETTINGS = f"""
load-display p3tinydisplay TinyOffscreenGraphicsPipe
win-size {WIDTH} {HEIGHT}
audio-library-name null
sync-video 0
notify-level error
notify-level-device fatal
print-pipe-types 0
"""


def software() -> Trial:
    core.load_prc_file_data("", SETTINGS)
    base, torus = ShowBase(windowType="offscreen"), Torus()
    base.set_background_color(*(channel / 255 for channel in BACKGROUND))
    base.camLens.set_fov(FIELD_OF_VIEW_DEGREES)
    model = base.render.attach_new_node(_node(torus))
    base.render.set_light(base.render.attach_new_node(core.DirectionalLight("sun")))

    def frame() -> None:
        tilt, spin = map(math.degrees, torus.turn())
        turn = core.Mat4.rotate_mat
        model.set_mat(turn(spin, (0, 0, 1)) * turn(90 - tilt, (1, 0, 0)))
        model.set_y(3.2)
        base.graphicsEngine.render_frame()

    def snapshot() -> Image.Image:
        pixels = bytes(base.win.get_screenshot().get_ram_image_as("RGB"))
        return Image.frombytes("RGB", (WIDTH, HEIGHT), pixels, "raw", "RGB", 0, -1)

    return Trial(frame, snapshot)


def _node(torus: Torus) -> core.GeomNode:
    rows = np.c_[torus.points[torus.faces.ravel()], torus.normals.repeat(3, 0)]
    vertices = core.GeomVertexData("torus", core.GeomVertexFormat.get_v3n3(), core.Geom.UH_static)
    vertices.modify_array(0).modify_handle().copy_data_from(rows.astype("f4"))
    triangles = core.GeomTriangles(core.Geom.UH_static)
    triangles.add_next_vertices(len(rows))
    shape, node = core.Geom(vertices), core.GeomNode("torus")
    shape.add_primitive(triangles)
    node.add_geom(shape)
    return node
