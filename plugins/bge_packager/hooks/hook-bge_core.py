"""PyInstaller's hook for the engine."""

from bge_packager.collecting import collect as hook

__all__ = ["excludedimports", "hook"]

# `collect` adds numba again if the game needs it.
excludedimports = ["numba", "pytest", "_pytest"]
