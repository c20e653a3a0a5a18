"""A placeholder. Export replaces this module for a game that looks at its own files."""


def game_files() -> dict[str, str]:
    """Return where the channel has each file's text, or "", by its path in the game's folder."""
    return {}
