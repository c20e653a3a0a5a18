"""A backend that writes each frame as an SVG file. It has only the three required operations."""

from bge_core import Backend, BackendRegistry, hookimpl

__all__: list[str] = []


@hookimpl
def bge_register_backends(registry: BackendRegistry) -> None:
    registry.add(
        Backend(
            "svg",
            description="No window; writes SVG frames to the folder that BGE_SVG_DIR names",
            headless=True,
            # By name, so that numpy is imported only once this backend is chosen.
            hooks="bge_svg.hooks",
        )
    )
