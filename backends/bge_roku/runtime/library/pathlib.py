"""`pathlib`, as far as naming assets needs it. A volume such as "pkg:/" is a root."""

from typing import Any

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


PurePath = Path
