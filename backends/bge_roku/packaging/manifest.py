"""Writes a channel's manifest."""

from __future__ import annotations

from collections.abc import Mapping

from bge_roku.packaging.settings import Settings


def manifest(settings: Settings, pictures: Mapping[str, str]) -> bytes:
    """Return the file, given the path in the channel for each picture's key."""
    major, minor, build = settings.version
    entries = {
        "title": settings.title,
        "major_version": major,
        "minor_version": minor,
        "build_version": build,
        **{key: f"pkg:/{path}" for key, path in pictures.items()},
        "splash_color": "#000000",
        "splash_min_time": 0,
        "ui_resolutions": "hd",
    }
    return "".join(f"{key}={value}\n" for key, value in entries.items()).encode()
