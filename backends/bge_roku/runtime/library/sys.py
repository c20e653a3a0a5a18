"""`sys`."""

from typing import NoReturn

__all__ = ["argv", "exit", "maxsize", "platform"]

argv = ["main.py"]
maxsize = 9223372036854775807
platform = "roku"


def exit(status: object = None) -> NoReturn:
    if status is None:
        raise SystemExit
    raise SystemExit(status)
