"""The Roku backend: compiles a game to a channel, and runs it in a simulator or on a device."""

from __future__ import annotations

from bge_core import Backend, BackendRegistry, CommandRegistry, Limit, RunRequest, hookimpl

__all__: list[str] = []

_LIMITS = (
    Limit("moving_shapes", "They snap to whole pixels until they stop.", pixels=0.5),
    Limit("changing_shapes", "They are rough until they settle.", pixels=3, levels=2),
    Limit("resampled_images", "The device places their texels.", pixels=1, levels=2),
    Limit("smoothing", "The simulator's filter overshoots at sharp edges.", levels=16),
    Limit("perspective", "It is made of affine pieces.", pixels=3, levels=2),
    Limit("extra_blends", "They are imitated with the normal blend.", is_missing=True),
    Limit("clamping", "Nothing is drawn beyond an image that does not repeat.", is_missing=True),
    Limit("smooth_repeat", "Each repeat is smoothed alone, which leaves seams.", is_missing=True),
    Limit("tinted_translucency", "Translucent texels take too little tint.", is_missing=True),
)


@hookimpl
def bge_register_backends(registry: BackendRegistry) -> None:
    registry.add(
        Backend(
            "roku",
            description="Exports a Roku channel, and plays it in a simulator in the browser",
            run=_run,
            why_unavailable=_why_unavailable,
            why_no_window=_why_no_window,
            limits=_LIMITS,
        )
    )


@hookimpl
def bge_register_commands(registry: CommandRegistry) -> None:
    from bge_roku import commands

    for command in (commands.check, commands.deploy, commands.export):
        registry.add(command)


def _run(request: RunRequest) -> int:
    from bge_roku.playing import play

    return play(request)


def _why_unavailable() -> str | None:
    from bge_roku.simulator.chromium import why_no_playwright
    from bge_roku.simulator.npm import ENGINE

    return ENGINE.why_unavailable() or (why_no_playwright() if _why_no_window() else None)


def _why_no_window() -> str | None:
    from bge_roku.simulator.desktop import why_no_display

    return why_no_display()
