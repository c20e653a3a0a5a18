"""The built-in exceptions."""

# ruff: noqa: N818

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native


class BaseException:
    args: tuple[Any, ...]
    __cause__: Any = None
    __context__: Any = None
    __traceback__: Any = None
    __suppress_context__ = False

    def __new__(cls, /, *args: Any, **ignored: Any) -> Any:
        # Set here too, for subclasses whose `__init__` does not pass its arguments on.
        error = native.allocate(cls)
        error.args = args
        return error

    def __init__(self, *args: Any) -> None:
        self.args = args

    def __str__(self) -> str:
        if len(self.args) == 0:
            return ""
        return str(self.args[0]) if len(self.args) == 1 else repr(self.args)

    def __repr__(self) -> str:
        if len(self.args) == 1:
            return native.type_name(self) + "(" + repr(self.args[0]) + ")"
        return native.type_name(self) + repr(self.args)

    def with_traceback(self, traceback: Any) -> Any:
        return self

    def add_note(self, note: str) -> None:
        self.__notes__: list[str] = [*getattr(self, "__notes__", ()), note]


class SystemExit(BaseException):
    code: Any = None

    def __init__(self, *args: Any) -> None:
        self.args = args
        if len(args) > 0:
            self.code = args[0] if len(args) == 1 else args


class Exception(BaseException):
    pass


class StopIteration(Exception):
    value: Any = None

    def __init__(self, *args: Any) -> None:
        self.args = args
        if len(args) > 0:
            self.value = args[0]


class LookupError(Exception):
    pass


class KeyError(LookupError):
    def __str__(self) -> str:
        return repr(self.args[0]) if len(self.args) == 1 else BaseException.__str__(self)


class OSError(Exception):
    errno: Any = None
    strerror: Any = None
    filename: Any = None

    def __init__(self, *args: Any) -> None:
        self.args = args
        if 2 <= len(args) <= 5:
            self.errno = args[0]
            self.strerror = args[1]
            if len(args) > 2 and args[2] is not None:
                self.filename = args[2]
                self.args = (args[0], args[1])

    def __str__(self) -> str:
        if self.errno is None and self.strerror is None:
            return BaseException.__str__(self)
        text = "[Errno " + str(self.errno) + "] " + str(self.strerror)
        return text if self.filename is None else text + ": " + repr(self.filename)


class KeyboardInterrupt(BaseException):
    pass


class GeneratorExit(BaseException):
    pass


class ArithmeticError(Exception):
    pass


class FloatingPointError(ArithmeticError):
    pass


class OverflowError(ArithmeticError):
    pass


class ZeroDivisionError(ArithmeticError):
    pass


class AssertionError(Exception):
    pass


class AttributeError(Exception):
    pass


class EOFError(Exception):
    pass


class ImportError(Exception):
    pass


class ModuleNotFoundError(ImportError):
    pass


class IndexError(LookupError):
    pass


class MemoryError(Exception):
    pass


class NameError(Exception):
    pass


class UnboundLocalError(NameError):
    pass


class ConnectionError(OSError):
    pass


class FileExistsError(OSError):
    pass


class FileNotFoundError(OSError):
    pass


class IsADirectoryError(OSError):
    pass


class NotADirectoryError(OSError):
    pass


class PermissionError(OSError):
    pass


class TimeoutError(OSError):
    pass


class RuntimeError(Exception):
    pass


class NotImplementedError(RuntimeError):
    pass


class RecursionError(RuntimeError):
    pass


class SyntaxError(Exception):
    pass


class SystemError(Exception):
    pass


class TypeError(Exception):
    pass


class ValueError(Exception):
    pass


class UnicodeError(ValueError):
    pass


class Warning(Exception):
    pass


class DeprecationWarning(Warning):
    pass


class FutureWarning(Warning):
    pass


class RuntimeWarning(Warning):
    pass


class UserWarning(Warning):
    pass
