"""`object`, `type`, and the classes of functions and of the singletons."""

from __future__ import annotations

from typing import Any, NoReturn

from bge_roku.runtime import native

_LACKS = {
    "__call__": "is not callable",
    "__getitem__": "is not subscriptable",
    "__setitem__": "does not support item assignment",
    "__delitem__": "doesn't support item deletion",
    "__iter__": "is not iterable",
    "__enter__": "does not support the context manager protocol",
    "__exit__": "does not support the context manager protocol",
}
_last_identity = 0


def identity(thing: Any) -> int:
    """Return a number that no other object has."""
    global _last_identity
    if native.peek("{0}.id = invalid", thing):
        _last_identity += 1
        native.run("{0}.id = {1}", thing, _last_identity)
    return native.long("{0}.id", thing)


class Object:
    @native.inline
    def __new__(cls) -> Any:
        return native.allocate(cls)

    def __init__(self) -> None:
        pass

    def __init_subclass__(cls) -> None:
        pass

    def __repr__(self) -> str:
        return "<" + native.text("{0}.c.q", self) + " object at " + hex(identity(self)) + ">"

    def __str__(self) -> str:
        return self.__repr__()

    def __format__(self, spec: str) -> str:
        if spec != "":
            name = native.type_name(self)
            raise TypeError("unsupported format string passed to " + name + ".__format__")
        return self.__str__()

    def __eq__(self, other: Any) -> Any:
        return True if self is other else NotImplemented

    def __hash__(self) -> int:
        return identity(self)


class Type:
    def __new__(cls, *parts: Any) -> Any:
        raise TypeError("type() cannot make a class on Roku")

    def __repr__(self) -> str:
        return "<class '" + native.text("{0}.q", self) + "'>"


class NoneType:
    def __repr__(self) -> str:
        return "None"

    def __bool__(self) -> bool:
        return False


class NotImplementedType:
    def __repr__(self) -> str:
        return "NotImplemented"


class EllipsisType:
    def __repr__(self) -> str:
        return "Ellipsis"


Ellipsis = EllipsisType()


class Function:
    def __repr__(self: Any) -> str:
        return "<function " + str(self.__name__) + " at " + hex(identity(self)) + ">"


class Method:
    """A bound method. The compiler makes these, with a table for each function."""

    _receiver: Any

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, Method):
            return NotImplemented
        is_same_function = native.peek("{0}.c.u = {1}.c.u", self, other)
        return is_same_function and self._receiver is other._receiver

    def __hash__(self) -> int:
        return id(self._receiver)


class BoundFunction:
    """A function that was found in a class variable, such as a decorated method."""

    def __init__(self, function: Any, receiver: Any) -> None:
        self._function = function
        self._receiver = receiver

    @property
    def __name__(self) -> Any:
        return self._function.__name__

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._function(self._receiver, *arguments, **keywords)

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, BoundFunction):
            return NotImplemented
        return self._function is other._function and self._receiver is other._receiver

    def __hash__(self) -> int:
        return id(self._receiver)


def inherits(table: Any, classes: Any) -> bool:
    """Whether a class's table has the flag of a class, or of any in a tuple."""
    if isinstance(classes, tuple):
        return any(inherits(table, each) for each in classes)
    if not isinstance(classes, type):
        raise TypeError("isinstance() arg 2 must be a type, a tuple of types, or a union")
    return native.peek("{0}[{1}.k] <> invalid", table, classes)


def is_subclass(cls: Any, classes: Any) -> bool:
    if not isinstance(cls, type):
        raise TypeError("issubclass() arg 1 must be a class")
    return inherits(cls, classes)


def get_unforeseen(thing: Any, name: Any) -> Any:
    """`getattr` with a name that no code spells."""
    if not isinstance(name, str):
        raise TypeError("attribute name must be string, not '" + native.type_name(name) + "'")
    if native.is_object(thing) and native.peek("{0}.x <> invalid", thing):
        others: dict[str, Any] = native.value("{0}.x", thing)
        if name in others:
            return others[name]
    if hasattr(thing, "__getattr__"):
        return thing.__getattr__(name)
    missing_attribute(thing, name)


def set_unforeseen(thing: Any, name: Any, value: Any, use_hook: bool) -> None:
    """`setattr` with a name that no code spells."""
    if not isinstance(name, str):
        raise TypeError("attribute name must be string, not '" + native.type_name(name) + "'")
    if use_hook and hasattr(thing, "__setattr__"):
        thing.__setattr__(name, value)
    elif not native.is_object(thing):
        missing_attribute(thing, name)
    elif native.peek("{0}.x = invalid", thing):
        native.run("{0}.x = {1}", thing, {name: value})
    else:
        native.value("{0}.x", thing)[name] = value


def missing_attribute(thing: Any, name: str) -> NoReturn:
    kind = "'" + native.type_name(thing) + "' object "
    if name in _LACKS:
        raise TypeError(kind + _LACKS[name])
    if isinstance(thing, type):
        kind = "type object '" + native.text("{0}.n", thing) + "' "
    raise AttributeError(kind + "has no attribute '" + name + "'")


def none_or_missing(thing: Any, field: str, name: str) -> None:
    """Tell the two reasons apart why reading a field gave invalid."""
    if not (native.is_object(thing) and native.peek("{0}.DoesExist({1})", thing, field)):
        missing_attribute(thing, name)


def read_only(thing: Any, name: str) -> NoReturn:
    kind = native.type_name(thing)
    raise AttributeError("property '" + name + "' of '" + kind + "' object has no setter")


def undefined_name(name: str) -> NoReturn:
    raise NameError("name '" + name + "' is not defined")


def unbound_local(name: str) -> NoReturn:
    raise UnboundLocalError(
        "cannot access local variable '" + name + "' where it is not associated with a value"
    )
