"""What became of a check."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import NamedTuple

PASSED = "ok"
FAILED = "FAIL"
SKIPPED = "skip"


class Result(NamedTuple):
    """One line of the report."""

    status: str
    name: str
    detail: str = ""


class MismatchError(Exception):
    """The backend did something other than what the contract says."""


def failure(name: str, error: Exception) -> Result:
    """Return the result of a check that raised."""
    if isinstance(error, MismatchError):
        return Result(FAILED, name, str(error))
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{'/'.join(Path(place.filename).parts[-2:])}:{place.lineno}"
    return Result(FAILED, name, " ".join(f"{type(error).__name__} at {where}: {error}".split()))
