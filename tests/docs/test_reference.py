"""The API reference and the name map, against the engine."""

import importlib
import re

import pytest

from manual.api import read_api, undocumented
from manual.pages import DOCS
from manual.reference import COMMAND, FOLDER, public_modules, read_engine, render

pytestmark = pytest.mark.long

SAMPLE = '''
__all__ = ["Base", "Thing", "LIMIT"]
LIMIT = 3

class _Mixin:
    def spin(self, turns: float, *, fast: bool = False) -> int:
        """Turn."""
    def bare(self): ...

class Base:
    """A base."""
    def draw(self):
        """Draw."""

class Thing(_Mixin, Base):
    """It has a `size`."""
    def __init__(self):
        self.size = self.weight = self._secret = 1
        self.age = 0
        """Seconds."""
    def draw(self): ...
    @property
    def area(self) -> float:
        """Units squared."""
'''


def test_the_reference_is_up_to_date():
    stored = {page.name: page.read_text("utf-8") for page in FOLDER.glob("*.md")}
    fresh = render(read_engine())
    stale = sorted(name for name in stored | fresh if stored.get(name) != fresh.get(name))
    assert not stale, f"docs/reference is out of date. Run: {COMMAND}"


def test_every_public_name_has_a_docstring():
    missing = undocumented(read_engine())
    assert not missing, "\n".join([f"Give these a docstring, and run: {COMMAND}", *missing])


def test_the_reference_has_every_name_that_a_running_program_finds():
    listed = {entry.name for entries in read_engine().values() for entry in entries}
    modules = map(importlib.import_module, public_modules())
    assert listed == {name for module in modules for name in module.__all__}
    assert {"Game", "clamp", "step_until"} <= listed


def test_members_come_from_private_mix_ins_and_those_without_words_are_noticed(tmp_path):
    (tmp_path / "sample").mkdir()
    (tmp_path / "sample" / "__init__.py").write_text(SAMPLE)
    api = read_api(tmp_path, ["sample"])
    assert [line.split()[-1] for line in undocumented(api)] == ["LIMIT", "bare", "weight"]
    thing = api["sample"][1]
    assert thing.bases == ["Base"]
    assert {member.signature: member.text for member in thing.members if member.text} == {
        "age = 0": "Seconds.",
        "area: float": "Units squared.",
        "spin(turns: float, *, fast: bool = False) -> int": "Turn.",
    }


def test_every_name_of_ours_in_the_name_map_exists():
    entries = {entry.name: entry for entry in read_engine()["bge_core"]}

    def members(name):
        entry = entries[name]
        inherited = [members(base) for base in entry.bases if base in entries]
        return {member.name for member in entry.members}.union(*inherited)

    known = {*entries, *(f"{name}.{member}" for name in entries for member in members(name))}
    known |= {member for name in entries for member in members(name)}
    # The first column is the other engine's, as is the second of the table of differences.
    rows = re.findall(r"^\|.*", (DOCS / "from-brighterscript.md").read_text("utf-8"), re.MULTILINE)
    ours, first = [], 1
    for cells in (row.strip("| ").split(" | ") for row in rows):
        if "There" in cells:
            first = cells.index("There") + 1
        ours += re.findall(r"`([A-Za-z_][\w.]*)`", " ".join(cells[first:]))
    assert len(ours) > 100
    assert [name for name in ours if name not in known] == []
