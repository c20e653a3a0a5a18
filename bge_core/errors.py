"""The exceptions that report a mistake, as opposed to a fault in the engine."""

from __future__ import annotations


class BgeError(Exception):
    """A mistake whose message names the cause and the remedy."""


class BadValueError(BgeError, ValueError):
    """A value that the engine cannot use, such as an unknown colour or button."""


class BadTypeError(BgeError, TypeError):
    """An argument of the wrong kind, or an option that does not exist."""


class NotFoundError(BgeError, LookupError):
    """An entity, room, drawable or collider that was asked for by a name that none has."""


class ReplayError(BgeError):
    """A replay that cannot be read, or that is not of this game."""


class StateError(BgeError, RuntimeError):
    """A call made at a time when it cannot work."""


class AssetError(BgeError, ValueError):
    """A file that cannot be loaded."""


class MissingAssetError(AssetError, FileNotFoundError):
    """A file that is not there."""


class BackendError(BgeError, ValueError):
    """A backend that is unknown, or cannot run on this machine."""


class PluginError(BgeError):
    """A plugin that breaks the contract in `bge_core.hookspecs`."""


class PluginWarning(UserWarning):
    """A plugin was left out, and everything else carries on."""
