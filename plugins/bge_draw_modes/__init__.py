"""The nine standard draw modes."""

from __future__ import annotations

from bge_core import Camera, Camera3d, DrawMode, DrawModeRegistry, hookimpl

__all__: list[str] = []

_DIRECT = DrawMode("direct_to_camera", facing="screen", scales_with_distance=False)
_ORIENTED = DrawMode("oriented")
_WIRE_FRAME = DrawMode("wire_frame", fill="none", draws_edges=True)


def _match(camera: Camera) -> DrawMode:
    if isinstance(camera, Camera3d):
        return _WIRE_FRAME if camera.is_wire_frame else _ORIENTED
    return _DIRECT


@hookimpl
def bge_register_draw_modes(registry: DrawModeRegistry) -> None:
    registry.add(DrawMode("match_camera", resolve=_match))
    registry.add(_DIRECT)
    registry.add(DrawMode("direct_scaled", facing="upright"))
    registry.add(_ORIENTED)
    registry.add(DrawMode("oriented_draw_back_face", draws_back_faces=True))
    registry.add(_WIRE_FRAME)
    registry.add(
        DrawMode("wire_frame_draw_back_face", fill="none", draws_edges=True, draws_back_faces=True)
    )
    registry.add(DrawMode("solid", fill="flat"))
    registry.add(DrawMode("solid_draw_back_face", fill="flat", draws_back_faces=True))
