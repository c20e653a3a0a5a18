"""Paths in a channel, where the script's folder is `GAME_FOLDER`."""

from __future__ import annotations

GAME_FOLDER = "pkg:/game"


def join(folder: str, path: str) -> str:
    """Return an absolute path without `.`, `..`, backslashes or doubled slashes."""
    text = path.replace("\\", "/")
    if not text.startswith("pkg:") and not text.startswith("/"):
        text = folder + "/" + text
    parts: list[str] = []
    for part in text.split("/"):
        if part == "..":
            if len(parts) > 1:
                parts.pop()
        elif not parts or (part != "" and part != "."):
            parts.append(part)
    return "/".join(parts)


def asset_name(root: str, path: str) -> str:
    """Return a path as the asset tables have it: from the script's folder, if it is inside."""
    whole = join(root, path)
    return whole[len(GAME_FOLDER) + 1 :] if whole.startswith(GAME_FOLDER + "/") else whole
