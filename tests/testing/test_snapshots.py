"""Storing and comparing pictures."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bge_core import BadTypeError, BadValueError, BgeError
from bge_core.testing import Snapshots, Tolerance


def square(left=20, color=(200, 200, 200), size=(100, 100)):
    picture = Image.new("RGB", size)
    picture.paste(color, (left, 30, left + 10, 40))
    return picture


@pytest.fixture
def stored(tmp_path):
    Snapshots(tmp_path, update=True).check(square(), "square")
    return Snapshots(tmp_path)


def failure_of(snapshots, picture, name="square", **options):
    """Return the message, and the files that it lists."""
    with pytest.raises(AssertionError) as caught:
        snapshots.check(picture, name, **options)
    listed = re.findall(r"^  (\w+): +(.+)$", str(caught.value), re.MULTILINE)
    return str(caught.value), {kind: Path(file) for kind, file in listed}


def pixels_of(file):
    with Image.open(file) as picture:
        return np.asarray(picture.convert("RGB"))


def test_a_mismatch_is_counted_and_marked_and_its_files_go_once_it_is_mended(stored):
    message, files = failure_of(stored, square(23))
    assert "60 of 10000 pixels differ, by up to 200 of 255, from (20, 30) to (32, 39)" in message
    assert (pixels_of(files["snapshot"]) == square()).all()
    assert (pixels_of(files["actual"]) == square(23)).all()
    is_marked = (pixels_of(files["difference"]) == (255, 0, 0)).all(axis=2)
    assert (is_marked == (np.asarray(square()) != square(23)).any(axis=2)).all()
    stored.check(square(), "square")
    assert [kind for kind, file in files.items() if file.exists()] == ["snapshot"]


def test_a_snapshot_that_is_missing_damaged_or_another_size_fails_until_updated(stored, tmp_path):
    (tmp_path / "cut.png").write_bytes((tmp_path / "square.png").read_bytes()[:60])
    small = square(size=(50, 60))
    causes = {"new": "missing", "cut": "cannot be read", "square": "50x60, .* is 100x100"}
    for name, cause in causes.items():
        message, files = failure_of(stored, small, name)
        assert re.search(f"{cause}.*--bge-update-snapshots", message, re.DOTALL)
        assert (pixels_of(files["actual"]) == small).all()
        failure_of(stored, small, name)
        Snapshots(tmp_path, update=True).check(small, name)
        stored.check(small, name)


def test_an_update_leaves_what_matches_and_holds_later_pictures_to_the_first(stored, tmp_path):
    updating = Snapshots(tmp_path, update=True)
    updating.check(square(21), "square", backend="pyglet")
    updating.check(square(), "new")
    message, _ = failure_of(updating, square(50), "new")
    assert "per_backend" in message
    assert updating.written == [tmp_path / "new.png"]
    stored.check(square(), "square")
    stored.check(square(), "new")


@pytest.mark.parametrize(
    ("picture", "enough", "too_little"),
    [
        (square(color=(205, 200, 200)), {"levels": 5}, {"levels": 4}),
        (square(23), {"pixels": 60}, {"pixels": 59}),
        (square(21), {"edges": 0.002}, {"edges": 0.0019}),
        (square(22), {"edges": 1, "pixels": 40}, {"edges": 1, "pixels": 19}),
    ],
)
def test_each_tolerance_allows_just_what_it_says(stored, picture, enough, too_little):
    stored.check(picture, "square", tolerance=Tolerance(**enough))
    failure_of(stored, picture, tolerance=Tolerance(**too_little))


@pytest.mark.parametrize("backend", ["pyglet", "roku"])
def test_approximate_backends_may_move_an_edge_but_not_lose_a_thing(stored, backend):
    near = square(21, (204, 200, 196))
    stored.check(near, "square", backend=backend)
    failure_of(stored, near, backend="pygame")
    failure_of(stored, square(color=(0, 0, 0)), backend=backend)


def test_any_text_names_a_file_of_its_own_inside_the_folder(tmp_path):
    names = ["a", "A", "a/b", "a-b", "../../a", "é", "è", "", "nul", "x" * 300, "x" * 301, "a:*\0"]
    snapshots = Snapshots(tmp_path, update=True)
    for name in names:
        snapshots.check(square(), name)
    files = {file.name for file in tmp_path.iterdir()}
    assert len(files) == len(names)
    assert all(re.fullmatch(r"(?!nul\.)[a-z0-9-]{1,120}\.png", file) for file in files)


def test_a_folder_that_cannot_be_written_loses_no_evidence(stored, tmp_path, monkeypatch):
    (tmp_path / "failures").touch()
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    _, files = failure_of(stored, square(23))
    assert (pixels_of(files["actual"]) == square(23)).all()
    with pytest.raises(BgeError, match="Cannot write"):
        Snapshots(tmp_path / "failures", update=True).check(square(), "new")


def test_mistakes_are_named(stored):
    with pytest.raises(BadTypeError, match="Pillow image"):
        stored.check("square.png", "square")
    with pytest.raises(BadTypeError, match=r"Tolerance\(levels"):
        stored.check(square(), "square", tolerance=0.1)
    with pytest.raises(BadValueError, match="from 0 to 1"):
        Tolerance(edges=5)
