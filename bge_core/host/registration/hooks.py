"""Checks one plugin's hooks against the contract, and makes them callable."""

from __future__ import annotations

import inspect

import pluggy

from bge_core import hookspecs
from bge_core.errors import PluginError
from bge_core.host.messages import suggestion

_HOOK_NAMES = [name for name in vars(hookspecs) if name.startswith("bge_")]


def checked_hooks(plugin: object) -> pluggy.HookRelay:
    """Return callers that reach this plugin alone. Raise PluginError if it breaks the contract."""
    manager = pluggy.PluginManager("bge")
    manager.add_hookspecs(hookspecs)
    for name in dir(plugin):
        is_routine = name.startswith("bge_") and inspect.isroutine(getattr(plugin, name))
        if is_routine and manager.parse_hookimpl_opts(plugin, name) is None:
            hint = "" if name in _HOOK_NAMES else suggestion(name, _HOOK_NAMES)
            raise PluginError(f"{name} is not marked @hookimpl, so it would never run.{hint}")
    try:
        manager.register(plugin)
    except pluggy.PluginValidationError as error:
        raise PluginError("; ".join(str(error).splitlines()[1:] or [str(error)])) from None
    try:
        manager.check_pending()
    except pluggy.PluginValidationError:
        unknown = next(
            caller.name
            for caller in vars(manager.hook).values()
            if not caller.has_spec() and not all(i.optionalhook for i in caller.get_hookimpls())
        )
        hint = suggestion(unknown, _HOOK_NAMES) or f" The hooks are: {', '.join(_HOOK_NAMES)}."
        raise PluginError(f"There is no hook called {unknown}.{hint}") from None
    return manager.hook
