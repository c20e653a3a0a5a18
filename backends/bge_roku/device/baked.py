"""A placeholder. Export replaces this module with the game's own settings and asset tables."""

FRAMES: int | None = None
INPUTS: list[tuple[int, str, bool]] = []
DEBUG: bool | None = None
"""True for `--debug`. Otherwise None, by which the compiler knows to leave the overlays out."""
REPLAY: list[str] | None = None
"""The files of the tracks that `--replay` plays."""
ASSET_ROOT = "pkg:/game"

# These are keyed by an asset's path from the script's folder.
IMAGES: dict[str, tuple[str, int, int]] = {}
"""The file in the channel, and the picture's own width and height."""
FONTS: dict[str, str] = {}
"""The family, which also names the typeface's files in the channel."""
MODELS: dict[str, str] = {}
"""The file in the channel."""
DOCUMENTS: dict[str, tuple[str, str]] = {}
"""The kind, "atlas" or "map", and the file in the channel."""
SOUNDS: dict[str, tuple[str, int, int]] = {}
"""The file in the channel, and the sound's own frames and rate."""
UNREADABLE: dict[str, str] = {}
"""Why it could not be exported."""

DEFAULT_FONT: str | None = None
