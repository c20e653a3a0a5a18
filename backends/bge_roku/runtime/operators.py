"""Truth, equality, identity and membership, for operands that inference cannot pin down."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native


@native.specialize
def truth(thing: Any) -> bool:
    if thing is None:
        return False
    if isinstance(thing, bool):
        return thing
    if native.is_number(thing):
        return native.flag("{0} <> 0", thing)
    if isinstance(thing, str):
        return thing != ""
    if hasattr(thing, "__bool__"):
        return native.flag("{0}", thing.__bool__())
    if hasattr(thing, "__len__"):
        return native.flag("{0} <> 0", thing.__len__())
    return True


@native.specialize
def equal(a: Any, b: Any) -> Any:
    if native.is_number(a):
        if native.is_number(b):
            return a == b
    elif isinstance(a, str):
        if isinstance(b, str):
            return a == b
    elif native.is_object(a):
        result = a.__eq__(b)
        if result is not NotImplemented:
            return result
    if native.is_object(b):
        result = b.__eq__(a)
        return a is b if result is NotImplemented else result
    if isinstance(a, bool):
        return a == b if isinstance(b, bool) else native.is_number(b) and b == (1 if a else 0)
    if isinstance(b, bool):
        return native.is_number(a) and a == (1 if b else 0)
    return a is None and b is None


def not_equal(a: Any, b: Any) -> Any:
    """`!=`, where some class has a `__ne__` of its own."""
    if native.is_number(a) and native.is_number(b):
        return a != b
    if hasattr(a, "__ne__"):
        result = a.__ne__(b)
        if result is not NotImplemented:
            return result
    if hasattr(b, "__ne__"):
        result = b.__ne__(a)
        if result is not NotImplemented:
            return result
    return not equal(a, b)


@native.specialize
def same(a: Any, b: Any) -> bool:
    """`is`. Numbers and strings are the same when their types and values are."""
    if native.is_object(a):
        return native.is_object(b) and a is b
    if a is None or b is None:
        return a is None and b is None
    if isinstance(a, str):
        return isinstance(b, str) and a == b
    if isinstance(a, bool):
        return isinstance(b, bool) and a == b
    if native.is_number(a) and native.is_number(b) and isinstance(a, int) == isinstance(b, int):
        return native.flag("({0} = {1} or ({0} <> {0} and {1} <> {1}))", a, b)
    return False


@native.specialize
def contains(container: Any, item: Any) -> Any:
    if hasattr(container, "__contains__"):
        return container.__contains__(item)
    if not hasattr(container, "__iter__") and not hasattr(container, "__getitem__"):
        raise TypeError("argument of type '" + native.type_name(container) + "' is not iterable")
    return any(each is item or each == item for each in container)


def unsupported(symbol: str, a: Any, b: Any) -> TypeError:
    if symbol == "+" and isinstance(a, str):
        return TypeError('can only concatenate str (not "' + native.type_name(b) + '") to str')
    shown = "** or pow()" if symbol == "**" else symbol
    return TypeError("unsupported operand type(s) for " + shown + ": " + _names(a, b))


def unordered(symbol: str, a: Any, b: Any) -> TypeError:
    return TypeError("'" + symbol + "' not supported between instances of " + _names(a, b))


def unsupported_unary(symbol: str, a: Any) -> TypeError:
    return TypeError("bad operand type for unary " + symbol + ": '" + native.type_name(a) + "'")


def _names(a: Any, b: Any) -> str:
    return "'" + native.type_name(a) + "' and '" + native.type_name(b) + "'"
