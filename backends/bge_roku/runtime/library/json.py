"""`json`: writing is here, and reading is in `_json_reader`."""

from enum import IntEnum
from typing import Any

from bge_roku.runtime.library._json_reader import JSONDecodeError, Reader

__all__ = ["JSONDecodeError", "dumps", "loads"]


def loads(s: str, *, object_hook: Any = None) -> Any:
    if not isinstance(s, str):
        raise TypeError(f"the JSON object must be str, bytes or bytearray, not {type(s).__name__}")
    return Reader(s, object_hook).document()


def dumps(
    obj: Any,
    *,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    allow_nan: bool = True,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: Any = None,
    sort_keys: bool = False,
) -> str:
    step = " " * indent if isinstance(indent, int) else indent
    comma, colon = separators or (", " if step is None else ",", ": ")
    enclosing: list[Any] = []

    def write(thing: Any, margin: str) -> str:
        thing = _plain(thing)
        if isinstance(thing, str):
            return _quote(thing, ensure_ascii)
        text = _scalar(thing, allow_nan)
        if text is not None:
            return text
        for outer in enclosing:
            if outer is thing:
                raise ValueError("Circular reference detected")
        enclosing.append(thing)
        inner = margin if step is None else margin + step
        if isinstance(thing, (list, tuple)):
            text = "[" + block([write(item, inner) for item in thing], inner, margin) + "]"
        elif isinstance(thing, dict):
            text = "{" + block(entries(thing, inner), inner, margin) + "}"
        elif default is None:
            raise TypeError(f"Object of type {type(thing).__name__} is not JSON serializable")
        else:
            text = write(default(thing), margin)
        enclosing.pop()
        return text

    def block(items: list[str], inner: str, margin: str) -> str:
        return inner + (comma + inner).join(items) + margin if items else ""

    def entries(mapping: dict[Any, Any], margin: str) -> list[str]:
        written = []
        for key in sorted(mapping) if sort_keys else list(mapping):
            plain = _plain(key)
            name = plain if isinstance(plain, str) else _scalar(plain, allow_nan)
            if name is not None:
                written.append(_quote(name, ensure_ascii) + colon + write(mapping[key], margin))
            elif not skipkeys:
                kind = type(key).__name__
                raise TypeError(f"keys must be str, int, float, bool or None, not {kind}")
        return written

    return write(obj, "" if step is None else "\n")


def _plain(thing: Any) -> Any:
    return thing._as_text() if hasattr(thing, "_as_text") else thing


def _scalar(thing: Any, allow_nan: bool) -> str | None:
    if thing is None:
        return "null"
    if isinstance(thing, bool):
        return "true" if thing else "false"
    if isinstance(thing, (int, IntEnum)):
        return str(int(thing))
    if not isinstance(thing, float):
        return None
    if -1e999 < thing < 1e999:
        return repr(thing)
    if not allow_nan:
        raise ValueError("Out of range float values are not JSON compliant")
    if thing != thing:
        return "NaN"
    return "Infinity" if thing > 0.0 else "-Infinity"


def _quote(text: str, ensure_ascii: bool) -> str:
    result = '"'
    for character in text:
        code = ord(character)
        if code > 31 and code != 34 and code != 92 and (code < 127 or not ensure_ascii):
            result += character
        elif character in '"\\\b\f\n\r\t':
            result += "\\" + '"\\bfnrt'['"\\\b\f\n\r\t'.find(character)]
        elif code < 0x10000:
            result += _escape(code)
        else:
            result += _escape(0xD7C0 + (code >> 10)) + _escape(0xDC00 + (code & 0x3FF))
    return result + '"'


def _escape(code: int) -> str:
    return "\\u" + hex(0x10000 + code)[3:]
