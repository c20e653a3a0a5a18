"""Compares pictures with stored ones, and keeps the evidence of a mismatch."""

from __future__ import annotations

import hashlib
import re
import tempfile
from contextlib import suppress
from pathlib import Path

from PIL import Image

from bge_core import checks
from bge_core.game.game import Game
from bge_core.host.files.outputs import Output, OutputError
from bge_core.host.testing.loading import LoadedGame
from bge_core.host.testing.pictures import Difference, Tolerance
from bge_core.host.testing.runs import GameRun

_UPDATE = "pytest --bge-update-snapshots"
_LONGEST_NAME = 100
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_SOFTWARE_BACKENDS = ("pillow", "pygame")
_APPROXIMATE = Tolerance(levels=8, pixels=4, edges=0.005)
_ROKU = Tolerance(levels=16, pixels=16, edges=0.02)


class Snapshots:
    """The pictures stored in one folder. With `update`, a missing or different one is replaced."""

    def __init__(self, folder: str | Path, *, update: bool = False) -> None:
        self._folder = Path(folder).absolute()
        self._update = update
        self._settled: set[Path] = set()
        self.written: list[Path] = []
        """The snapshots that `update` has stored."""

    def check(
        self,
        picture: Game | LoadedGame | GameRun | Image.Image,
        name: str,
        *,
        group: str = "",
        backend: str = "pillow",
        tolerance: Tolerance | None = None,
    ) -> None:
        """Raise AssertionError unless the picture matches `group/name.png`. Any text is a name.

        `backend`, which drew the picture, gives the default tolerance. An update stores only the
        first picture of each name, and compares later ones with it.
        """
        __tracebackhide__ = True
        if tolerance is None:
            tolerance = _default_tolerance(backend)
        elif not isinstance(tolerance, Tolerance):
            raise checks.wrong_kind("The tolerance", "such as Tolerance(levels=8)", tolerance)
        actual = _image_of(picture)
        place = Path(group and _file_name(group), _file_name(name))
        file = self._folder / f"{place}.png"
        problem, difference = _compare(file, actual, tolerance)
        if problem and self._update and file not in self._settled:
            _save(actual, file)
            self.written.append(file)
            problem = None
        self._settled.add(file)
        stem = f"{place}.{_file_name(backend)}"
        self._forget_failure(stem)
        if problem:
            pictures = {"actual": actual} | ({"difference": difference} if difference else {})
            files = {"snapshot": file} | self._keep_failure(stem, pictures)
            remedy = f"If the actual picture is right, store it with `{_UPDATE}`."
            if self._update:
                remedy = (
                    "This update has already had another picture for that file. Give each a name, "
                    "or, if backends disagree, give a tolerance or per_backend=True."
                )
            listing = [f"  {f'{kind}:':12}{path}" for kind, path in files.items()]
            raise AssertionError("\n".join([problem, *listing, remedy]))

    def _forget_failure(self, stem: str) -> None:
        for kind in ("actual", "difference"):
            with suppress(OSError):
                (self._folder / "failures" / f"{stem}.{kind}.png").unlink()

    def _keep_failure(self, stem: str, pictures: dict[str, Image.Image]) -> dict[str, Path]:
        def keep_in(folder: Path) -> dict[str, Path]:
            files = {kind: folder / f"{stem}.{kind}.png" for kind in pictures}
            for kind, file in files.items():
                _save(pictures[kind], file)
            (folder / ".gitignore").write_text("*\n", "utf-8")
            return files

        try:
            return keep_in(self._folder / "failures")
        except (OSError, OutputError):
            return keep_in(Path(tempfile.mkdtemp(prefix="bge-snapshots-")))


def _default_tolerance(backend: str) -> Tolerance:
    if backend in _SOFTWARE_BACKENDS:
        return Tolerance()
    return _ROKU if backend == "roku" else _APPROXIMATE


def _image_of(picture: object) -> Image.Image:
    match picture:
        case LoadedGame():
            return picture.game.screenshot()
        case Game():
            return picture.screenshot()
        case GameRun():
            return picture.picture
        case Image.Image():
            return picture.convert("RGBA")
    raise checks.wrong_kind("A picture", "a game, a loaded game, a run or a Pillow image", picture)


def _file_name(name: str) -> str:
    """Return a name that is safe, and no other name's, even on a disk that ignores case."""
    plain = re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[:_LONGEST_NAME]
    if plain and plain == name and not _RESERVED_ON_WINDOWS.fullmatch(plain):
        return plain
    digest = hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()[:8]
    return f"{plain or 'picture'}-{digest}"


def _compare(
    file: Path, actual: Image.Image, tolerance: Tolerance
) -> tuple[str | None, Image.Image | None]:
    """Return what is wrong, if anything is, and a difference image if there can be one."""
    try:
        with Image.open(file) as stored:
            expected = stored.convert("RGBA")
    except FileNotFoundError:
        return "The snapshot is missing.", None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        return f"The snapshot cannot be read: {error}.", None
    if expected.size != actual.size:
        return (
            f"The picture's size is {actual.width}x{actual.height}, "
            f"and its snapshot's is {expected.width}x{expected.height}."
        ), None
    if expected.tobytes() == actual.tobytes():
        return None, None
    difference = Difference(expected, actual, tolerance)
    if difference.is_tolerated:
        return None, None
    return f"The picture is not its snapshot: {difference.describe()}", difference.picture()


def _save(picture: Image.Image, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OutputError(
            f"Cannot write {file}: {error.strerror or error}. Make its folder writable."
        ) from None
    with Output(file) as output:
        with output.writing() as stream:
            picture.save(stream, "PNG")
        output.commit()
