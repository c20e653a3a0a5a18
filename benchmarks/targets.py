"""What the engine must reach, and the cases that each target compares."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    title: str
    against: str
    scene: str
    method: str
    baseline: str
    least: float | None = None
    """How many times as fast as the baseline it must be."""
    most: float | None = None
    """Or how many times the baseline's time it may take. With neither, it is only reported."""

    @property
    def case_names(self) -> tuple[str, str]:
        return f"{self.scene}:{self.method}", f"{self.scene}:{self.baseline}"


GROUP = "`pygame.sprite.Group`"
TRANSFORM = "Pillow `transform`"

# fmt: off
TARGETS = (
    Target("10,000 sprites moved by velocity", GROUP,
           "A10k", "engine_velocity", "pygame_group", least=3),
    Target("10,000 sprites moved in `on_update`", GROUP,
           "A10k", "engine_on_update", "pygame_group", least=1.5),
    Target("1,000 rotating, scaled sprites", GROUP,
           "B", "engine_on_update", "pygame_group", least=2.5),
    Target("10,000 particles", "pygame `fblits`",
           "C", "engine_emitter", "pygame_fblits", least=3),
    Target("5,000-triangle shaded mesh", "numpy, `pygame.draw.polygon`",
           "D", "engine_model", "pygame_polygon", least=2),
    Target("The same mesh", "Panda3D's software renderer",
           "D", "engine_model", "panda3d_software"),
    Target("200 perspective quads, by their corners", TRANSFORM,
           "E", "engine_quads", "pillow_perspective", least=4),
    Target("The same, as entities under a `Camera3d`", TRANSFORM,
           "E", "engine_quads_in_3d", "pillow_perspective", least=4),
    Target("Full-screen ground plane", TRANSFORM,
           "F", "engine_plane", "pillow_perspective", least=4),
    Target("2,000 moving colliders, with callbacks", "Arcade's spatial hash",
           "G_circle", "engine_callbacks", "arcade_spatial_hash", least=8),
    Target("200 labels that change every frame", "`pygame.font` render and blit",
           "labels", "engine_text", "pygame_font", least=1),
    Target("500 entities made and destroyed a frame", GROUP,
           "churn", "engine_entities", "pygame_group", least=0.5),
    Target("The same, each living 20 frames", GROUP,
           "churn_lasting", "engine_entities", "pygame_group", least=0.5),
    Target("100,000 still objects, camera moving", "The same view without them",
           "still_panned", "engine_100k", "engine_alone", most=1.1),
    Target("1000x1000 tile map, camera moving", "The same view of a 50x50 map",
           "tiles", "engine_large", "engine_small", most=1.1),
)
# fmt: on
