"""`pathlib`, for naming assets and reading text. A volume such as "pkg:/" is a root."""

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.library._game_files import game_files
from bge_roku.runtime.library._wildcards import matches_path

__all__ = ["Path", "PurePath"]


class Path:
    def __init__(self, *segments: Any) -> None:
        self._root = ""
        self._names: list[str] = []
        for segment in segments:
            if not isinstance(segment, (str, Path)):
                kind = type(segment).__name__
                raise TypeError(f"expected str, bytes or os.PathLike object, not {kind}")
            names = str(segment).split("/")
            if len(names) > 1 and (names[0] == "" or names[0].endswith(":")):
                self._root = names.pop(0) + "/"
                self._names = []
            self._names.extend([name for name in names if name != "" and name != "."])

    def __str__(self) -> str:
        return self._root + "/".join(self._names) or "."

    def __repr__(self) -> str:
        return f"PosixPath({str(self)!r})"

    def __fspath__(self) -> str:
        return str(self)

    def as_posix(self) -> str:
        return str(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Path) and str(self) == str(other)

    def __lt__(self, other: "Path") -> bool:
        return self.parts < other.parts

    def __hash__(self) -> int:
        return hash(str(self))

    def __truediv__(self, other: Any) -> "Path":
        return Path(self, other)

    def __rtruediv__(self, other: Any) -> "Path":
        return Path(other, self)

    def joinpath(self, *segments: Any) -> "Path":
        return Path(self, *segments)

    def _with(self, names: list[str]) -> "Path":
        return Path(self._root + "/".join(names))

    @property
    def parts(self) -> tuple[str, ...]:
        return (self._root, *self._names) if self._root else tuple(self._names)

    @property
    def parent(self) -> "Path":
        return self._with(self._names[:-1])

    @property
    def parents(self) -> tuple["Path", ...]:
        return tuple([self._with(self._names[:n]) for n in range(len(self._names) - 1, -1, -1)])

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def suffix(self) -> str:
        name = self.name
        dot = name.rfind(".")
        return name[dot:] if 0 < dot < len(name) - 1 else ""

    @property
    def stem(self) -> str:
        return self.name[: len(self.name) - len(self.suffix)]

    def with_name(self, name: str) -> "Path":
        if not self._names:
            raise ValueError(f"{self!r} has an empty name")
        if name == "" or name == "." or "/" in name:
            raise ValueError(f"Invalid name {name!r}")
        return self.parent / name

    def with_stem(self, stem: str) -> "Path":
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> "Path":
        if suffix == "." or "/" in suffix or (suffix and not suffix.startswith(".")):
            raise ValueError(f"Invalid suffix {suffix!r}")
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return self._root != ""

    def absolute(self) -> "Path":
        """Take the game's folder for the working directory."""
        return Path("pkg:/game", self)

    def resolve(self) -> "Path":
        whole = self.absolute()
        names: list[str] = []
        for name in whole._names:
            if name != "..":
                names.append(name)
            elif names:
                names.pop()
        return whole._with(names)

    def _key(self) -> str:
        """Return its path from the game's folder, which is "" for that folder itself."""
        return (str(self.resolve()) + "/").removeprefix("pkg:/game/")[:-1]

    def _below(self) -> list[str]:
        """Return the paths, from here, of the files and folders at every depth."""
        key = self._key()
        start = key + "/" if key else ""
        found: dict[str, bool] = {}
        for file in game_files():
            if file.startswith(start):
                names = file[len(start) :].split("/")
                for count in range(1, len(names) + 1):
                    found["/".join(names[:count])] = True
        return list(found)

    def is_file(self) -> bool:
        return self._key() in game_files()

    def is_dir(self) -> bool:
        return bool(self._below())

    def exists(self) -> bool:
        return self.is_file() or self.is_dir()

    def iterdir(self) -> Any:
        if self.is_file():
            raise NotADirectoryError(f"Not a directory: {str(self)!r}")
        if not self.is_dir():
            raise FileNotFoundError(f"No such file or directory: {str(self)!r}")
        return self.glob("*")

    def glob(self, pattern: str) -> Any:
        patterns = Path(pattern)._names
        if not patterns or ".." in patterns or pattern.endswith(("**", "/")):
            raise ValueError(f"On Roku, {pattern!r} must end in a name, and have no '..'.")
        below = [path for path in self._below() if matches_path(path.split("/"), patterns)]
        return iter([self / path for path in below])

    def rglob(self, pattern: str) -> Any:
        return self.glob("**/" + pattern)

    def read_text(self, encoding: str | None = None) -> str:
        codec = (encoding or "utf8").lower().replace("-", "").replace("_", "")
        if codec not in ("utf8", "utf8sig", "ascii"):
            raise LookupError(f"On Roku, text is read as UTF-8, and not as {encoding!r}.")
        file = game_files().get(self._key())
        if file is None:
            if self.is_dir():
                raise IsADirectoryError(f"Is a directory: {str(self)!r}")
            raise FileNotFoundError(f"No such file or directory: {str(self)!r}")
        if not file:
            raise UnicodeError(
                f"{self._key()} was not exported as text. That takes UTF-8 of up to 1 MiB, "
                "which is neither Python nor an asset that a loader knows."
            )
        text = native.text("ParseJson(ReadAsciiFile({0}))[0]", file)
        return text.removeprefix("\ufeff") if codec == "utf8sig" else text


PurePath = Path
