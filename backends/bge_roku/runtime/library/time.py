"""`time`, to the millisecond."""

from bge_roku.runtime import native

__all__ = ["monotonic", "perf_counter", "sleep", "time"]

_started = native.raw('CreateObject("roTimespan")')


def time() -> float:
    now = native.raw('CreateObject("roDateTime")')
    return native.double("1# * {0}.AsSeconds() + {0}.GetMilliseconds() / 1000#", now)


def monotonic() -> float:
    return native.double("{0}.TotalMilliseconds() / 1000#", _started)


def perf_counter() -> float:
    return monotonic()


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    native.run("Sleep({0:i})", int(seconds * 1000.0 + 0.999))
