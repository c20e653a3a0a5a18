"""What the compiler provides to runtime and device code in place of a library.

A template is BrightScript with `{0}`, `{1}`... for the arguments, and doubled braces for
literal ones. `{0:i}` converts a Python int to an Integer, as an array index or a component's
argument must be; `{0:l}` converts one to a LongInteger, and `{0:d}` any number to a Double.
Each argument is evaluated once, in order, before the template.

The function's name promises the result's BrightScript type, and the compiler believes it. A
Float (single precision) must never come back as a `double`: write `1# * ...`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
Instance = TypeVar("Instance")


def small(template: str, *arguments: object) -> int:
    """An expression that gives an Integer."""
    _desktop()


def long(template: str, *arguments: object) -> int:
    """An expression that gives a LongInteger."""
    _desktop()


def double(template: str, *arguments: object) -> float:
    """An expression that gives a Double."""
    _desktop()


def text(template: str, *arguments: object) -> str:
    """An expression that gives a String."""
    _desktop()


def flag(template: str, *arguments: object) -> bool:
    """An expression that gives a Boolean."""
    _desktop()


def raw(template: str, *arguments: object) -> Any:
    """An expression that gives a component, or invalid: good only for templates and `is None`."""
    _desktop()


def value(template: str, *arguments: object) -> Any:
    """An expression that gives back a Python value, which some template was given earlier."""
    _desktop()


def run(template: str, *arguments: object) -> None:
    """One BrightScript statement."""
    _desktop()


def peek(template: str, *arguments: object) -> bool:
    """As `flag`, for a template that keeps none of its arguments, which then stay well known."""
    _desktop()


def is_number(thing: object) -> bool:
    """Whether it is an int or a float, and not a bool. In an `if`, it narrows the type."""
    _desktop()


def is_object(thing: object) -> bool:
    """Whether it is an associative array: not None, a bool, a number or a str. It narrows."""
    _desktop()


def allocate(of_class: type[Instance]) -> Instance:
    """Return a new instance, without calling `__new__` or `__init__`."""
    _desktop()


def type_name(thing: object) -> str:
    """Return `type(thing).__name__`."""
    _desktop()


def specialize(function: Function) -> Function:
    """Compile a copy for each mix of argument kinds (None, bool, int, float, str, object).

    Branches that a copy's `isinstance` tests rule out vanish, and its result has a type of its
    own. Use it where results follow arguments, as in `abs` and `max`.
    """
    return function


def inline(function: Function) -> Function:
    """Paste a function whose body is one `return`, or one expression, into its callers."""
    return function


def _desktop() -> NoReturn:
    raise NotImplementedError("This runs only when compiled to BrightScript.")
