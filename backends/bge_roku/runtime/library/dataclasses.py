"""`dataclasses` at run time, over the two methods that the compiler gives each dataclass."""

from typing import Any

# fmt: off
__all__ = [
    "KW_ONLY", "FrozenInstanceError", "InitVar", "asdict", "astuple", "dataclass", "field",
    "is_dataclass", "replace",
]
# fmt: on

KW_ONLY = None
InitVar = None
dataclass = None
field = None


class FrozenInstanceError(AttributeError):
    pass


def is_dataclass(obj: Any) -> bool:
    return hasattr(obj, "__dataclass_items__")


def _check(thing: Any, caller: str) -> None:
    if not is_dataclass(thing):
        raise TypeError(caller + "() should be called on dataclass instances")


def replace(obj: Any, /, **changes: Any) -> Any:
    _check(obj, "replace")
    return obj.__dataclass_replace__(**changes)


def asdict(obj: Any) -> Any:
    _check(obj, "asdict")
    return _unfold(obj, True)


def astuple(obj: Any) -> Any:
    _check(obj, "astuple")
    return _unfold(obj, False)


def _unfold(thing: Any, named: bool) -> Any:
    if is_dataclass(thing):
        fields = {name: _unfold(value, named) for name, value in thing.__dataclass_items__()}
        return fields if named else tuple(fields.values())
    if isinstance(thing, list):
        return [_unfold(item, named) for item in thing]
    if isinstance(thing, tuple):
        items = [_unfold(item, named) for item in thing]
        return tuple(items) if type(thing) is tuple else type(thing)(*items)
    if isinstance(thing, dict):
        return {_unfold(key, named): _unfold(value, named) for key, value in thing.items()}
    return set(thing) if isinstance(thing, set) else thing
