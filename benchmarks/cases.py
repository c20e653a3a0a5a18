"""The list of cases, and what each is compared with. It imports none of their libraries."""

from collections.abc import Iterator
from dataclasses import dataclass

SPRITE_SCENES = {"A1k": (1000, 32), "A10k": (10_000, 32), "C": (10_000, 4)}
STILL_COUNT = 100_000
ONE_THREAD = "_1_thread"
ON_OPENGL = "_on_pyglet"
OPENGL_RIVALS = ("pyglet_batch", "arcade_spritelist")


@dataclass(frozen=True)
class Case:
    scene: str
    method: str
    setup: str
    """The function that returns its `Trial`, as a dotted path inside this package."""
    arguments: tuple[object, ...]
    baselines: tuple[str, ...] = ()
    """The methods, in the same scene, that it is compared with."""
    is_weighed: bool = False
    """Whether its memory is measured too."""

    @property
    def name(self) -> str:
        return f"{self.scene}:{self.method}"

    @property
    def baseline_names(self) -> list[str]:
        return [f"{self.scene}:{method}" for method in self.baselines]

    @property
    def is_on_opengl(self) -> bool:
        return self.method.endswith(ON_OPENGL)

    @property
    def is_peer(self) -> bool:
        return self.setup.startswith("peers.")


def every_case() -> list[Case]:
    """Return them scene by scene."""
    return [
        *_sprite_cases(),
        *_spinner_cases(),
        *_3d_cases(),
        *_collider_cases(),
        *_label_cases(),
        *_churn_cases(),
        *_still_cases(),
        *_tile_cases(),
    ]


def select(words: list[str]) -> list[Case]:
    """Return the cases whose name has any of the words, and their baselines."""
    cases = every_case()
    wanted = [case for case in cases if any(word in case.name for word in words)]
    baselines = {name for case in wanted for name in case.baseline_names}
    return [case for case in cases if case in wanted or case.name in baselines]


def _peer(scene: str, method: str, arguments: tuple[object, ...]) -> Case:
    library, function = method.split("_", 1)
    return Case(scene, method, f"peers.with_{library}.{function}", arguments)


def _engine(
    scene: str, method: str, setup: str, arguments: tuple[object, ...], baseline: str
) -> Iterator[Case]:
    for suffix in ("", ONE_THREAD):
        yield Case(scene, f"engine_{method}{suffix}", f"engine.{setup}", arguments, (baseline,))


def _sprite_cases() -> Iterator[Case]:
    for scene, arguments in SPRITE_SCENES.items():
        for method in (
            "pygame_group",
            "pygame_fblits",
            "pillow_paste",
            "pillow_composite",
            "pyglet_batch",
            "pyglet_numpy_buffer",
            "arcade_spritelist",
        ):
            yield _peer(scene, method, arguments)
        yield from _engine(scene, "velocity", "sprites.by_velocity", arguments, "pygame_group")
        yield from _engine(scene, "on_update", "sprites.by_on_update", arguments, "pygame_group")
        for method in ("velocity", "on_update"):
            setup = f"engine.sprites.by_{method}"
            yield Case(scene, f"engine_{method}{ON_OPENGL}", setup, arguments, OPENGL_RIVALS)
        if scene == "C":
            yield from _engine(scene, "emitter", "particles.emitter", arguments, "pygame_group")


def _spinner_cases() -> Iterator[Case]:
    for method in ("pygame_group", "pillow_paste", "pyglet_batch", "arcade_spritelist"):
        yield _peer("B", method, (1000, 32, True))
    yield from _engine("B", "on_update", "sprites.spinning", (1000, 32), "pygame_group")


def _3d_cases() -> Iterator[Case]:
    for method in ("pygame_polygon", "pillow_polygon", "panda3d_software"):
        yield _peer("D", method, ())
    yield from _engine("D", "model", "perspective.torus", (), "pygame_polygon")
    for scene, kind in (("E", "quads"), ("F", "plane")):
        for method in (
            "pygame_sdl_affine",
            "pillow_perspective",
            "numpy_gather",
            "pyglet_numpy_surfaces",
        ):
            yield _peer(scene, method, (kind,))
        yield from _engine(scene, kind, f"perspective.{kind}", (), "pillow_perspective")
        if kind == "quads":
            setup = "perspective.quads_in_3d"
            yield from _engine(scene, "quads_in_3d", setup, (), "pillow_perspective")


def _collider_cases() -> Iterator[Case]:
    for scene, is_round in (("G_circle", True), ("G_rect", False)):
        yield _peer(scene, "pygame_groupcollide", (is_round,))
        if is_round:
            yield _peer(scene, "arcade_spatial_hash", (True,))
            yield _peer(scene, "numpy_sweep", ())
        yield from _engine(
            scene,
            "callbacks",
            "colliders.callbacks",
            (is_round,),
            "arcade_spatial_hash" if is_round else "pygame_groupcollide",
        )
    yield _peer("G_polygon", "arcade_spatial_hash", (False,))


def _label_cases() -> Iterator[Case]:
    yield _peer("labels", "pygame_font", (200,))
    yield from _engine("labels", "text", "labels.changing", (200,), "pygame_font")


def _tile_cases() -> Iterator[Case]:
    yield Case("tiles", "engine_small", "engine.tile_maps.panned", (50,))
    yield Case("tiles", "engine_large", "engine.tile_maps.panned", (1000,), ("engine_small",))


def _churn_cases() -> Iterator[Case]:
    for scene, frames_alive in (("churn", 1), ("churn_lasting", 20)):
        arguments = (500, 32, frames_alive)
        yield Case(scene, "pygame_group", "peers.with_pygame.churning_group", arguments)
        yield from _engine(scene, "entities", "churn.short_lives", arguments, "pygame_group")


def _still_cases() -> Iterator[Case]:
    setup = "engine.still.among_still_objects"
    for scene, is_panned in (("still", False), ("still_panned", True)):
        for suffix in ("", ONE_THREAD):
            alone = f"engine_alone{suffix}"
            yield Case(scene, alone, setup, (0, is_panned))
            yield Case(scene, f"engine_100k{suffix}", setup, (STILL_COUNT, is_panned), (alone,))
