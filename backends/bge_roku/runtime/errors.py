"""Between BrightScript's errors and Python's exceptions, and the report of an uncaught one."""

from __future__ import annotations

from typing import Any, NoReturn

from bge_roku.runtime import native

_DIVISION_BY_ZERO = 20
_TYPE_MISMATCH = 24
_STACK_OVERFLOW = 223
_NOT_A_FUNCTION = 224
_BAD_ASSIGNMENT = 228
_UNINITIALISED = 233
_DOT_ON_INVALID = 236
_NO_SUCH_MEMBER = 244


def throw(exception: Any) -> None:
    """`raise`, once a class has been made an instance."""
    if not isinstance(exception, BaseException):
        exception = TypeError("exceptions must derive from BaseException")
    native.run('throw {{message: "Python exception", py: {0}}}', exception)


def caught(error: Any) -> Any:
    """Return the exception for what `catch` gave, with the place where it was first thrown."""
    if native.flag("{0}.py = invalid", error):
        native.run("{0}.py = {1}", error, _translated(error))
    exception = native.value("{0}.py", error)
    if native.flag("{0}.trace = invalid", exception):
        native.run("{0}.trace = {1}.backtrace", exception, error)
    return exception


def rethrow(error: Any) -> None:
    throw(caught(error))


def allow_attribute_error(error: Any) -> None:
    exception = caught(error)
    if not isinstance(exception, AttributeError):
        throw(exception)


def throw_type_error(message: str) -> NoReturn:
    raise TypeError(message)


def throw_zero_division(message: str) -> NoReturn:
    raise ZeroDivisionError(message)


def throw_zero_step() -> NoReturn:
    raise ValueError("range() arg 3 must not be zero")


def report(error: Any) -> None:
    """End the channel after an exception that nothing caught."""
    exception = caught(error)
    if isinstance(exception, SystemExit):
        code = exception.code
        if code is not None and not isinstance(code, int):
            native.run("print {0}", str(code))
            code = 1
        if code:
            native.run("print {0}", "[bge] exit status " + str(int(code)))
        return
    native.run('print "Traceback (most recent call last):"')
    places = native.raw('ParseJson(ReadAsciiFile("pkg:/lines.json"))')
    frames = native.raw("{0}.trace", exception)
    for index in range(0 if frames is None else native.small("{0}.Count()", frames)):
        frame = native.raw("{0}[{1:i}]", frames, index)
        place = native.raw("{0}[{1}.filename]?[{1}.line_number.ToStr()]", places, frame)
        if place is not None:
            native.run('print "  " + {0}', place)
    message = str(exception)
    summary = native.type_name(exception) + (": " + message if message else "")
    native.run("print {0}", summary)
    native.run("throw {0}", summary)


def _translated(error: Any) -> Exception:
    number = native.small("{0}.number", error)
    message = native.text("{0}.message", error)
    if number in (_DOT_ON_INVALID, _NO_SUCH_MEMBER, _BAD_ASSIGNMENT):
        return AttributeError("None, a number or a str has no such attribute")
    if number in (_TYPE_MISMATCH, _NOT_A_FUNCTION):
        return TypeError(message)
    if number == _DIVISION_BY_ZERO:
        return ZeroDivisionError("division by zero")
    if number == _UNINITIALISED:
        return UnboundLocalError(message)
    if number == _STACK_OVERFLOW:
        return RecursionError("maximum recursion depth exceeded")
    return RuntimeError(message)
