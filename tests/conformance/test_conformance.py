import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from bge_conformance import limits, suite
from bge_conformance.judging import judge
from bge_conformance.scenes import sheet
from bge_conformance.scenes.surface import BACKGROUND
from bge_core import Backend, Limit
from bge_core.graphics import draw_list as dl
from bge_core.host.command.cli import main
from bge_core.host.registration.plugins import installed_plugins

faults = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("faults.py"))))

CHECK_COUNT = len(suite.select([]))
LOOSEST = tuple(
    Limit(subject, "The most allowed.", pixels=most.pixels, levels=most.levels)
    for subject, most in limits.CEILINGS.items()
)


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


def conformance(*arguments):
    return CliRunner().invoke(main, ["conformance", *map(str, arguments)], catch_exceptions=False)


def names(status, result):
    return re.findall(rf"^{status} +(\S+)", result.output, re.MULTILINE)


@pytest.fixture
def check(monkeypatch):
    """Runs the command on a backend that is registered for this test alone."""

    def run(compositor_type, *only, **fields):
        backend = Backend("odd", hooks=compositor_type and compositor_type(), **fields)
        monkeypatch.setitem(installed_plugins().backends.entries, "odd", backend)
        return conformance("odd", *(f"--only={name}" for name in only))

    return run


@pytest.mark.large
@pytest.mark.parametrize(
    "backend",
    [
        "pillow",
        pytest.param("pygame", marks=pytest.mark.pygame),
        pytest.param("pyglet", marks=pytest.mark.pyglet),
    ],
)
def test_a_desktop_backend_passes_everything_with_no_limits(backend):
    result = conformance(backend)
    assert result.exit_code == 0, result.output
    assert len(names("ok", result)) == CHECK_COUNT
    assert not names("limit", result)


@pytest.mark.roku
def test_roku_passes_within_its_declared_limits():
    result = conformance("roku")
    assert result.exit_code == 0, result.output
    assert [name for name in names("skip", result) if not name.startswith(("pixels", "life"))] == [
        "blend.add",
        "blend.multiply",
        "blend.add_alpha",
        "blend.multiply_alpha",
        "image.tint_translucent",
        "sampling.clamp",
        "sampling.smooth_repeat",
    ]
    assert "limit perspective (3 px and 2 levels): It is made of affine pieces." in result.output


@pytest.mark.large
def test_the_three_required_operations_are_enough(check):
    result = check(faults.Minimal)
    assert result.exit_code == 0, result.output
    assert len(names("ok", result)) == CHECK_COUNT


FAULTS = {
    "half-pixel shift": (faults.shifted(0.5), "edge.pixel_centres"),
    "a tenth of a pixel": (faults.shifted(0.1), "shape.fan"),
    "ties to the left and above": (faults.shifted(1e-3), "edge.ties"),
    "whole-pixel vertices": (faults.with_vertices([dl.X, dl.Y], np.round), "shape.line"),
    "NaN as zero": (faults.with_vertices([dl.X, dl.Y], np.nan_to_num), "outside.not_finite"),
    "clamped vertices": (
        faults.with_vertices([dl.X, dl.Y], lambda values: values.clip(-32768, 32767)),
        "outside.huge",
    ),
    "affine textures": (faults.with_vertices(dl.INVERSE_W, np.ones_like), "texture.floor"),
    "v upside down": (faults.with_vertices(dl.V, lambda v: 1 - v), "texture.triangle"),
    "polygons as fans": (
        faults.swapping(dl.OPERATION, dl.OP_POLYGON, dl.OP_FAN),
        "shape.concave_polygon",
    ),
    "thick outlines": (faults.with_column(dl.STROKE, lambda s: s + 1), "shape.ellipse_outline"),
    "no add": (faults.swapping(dl.BLEND, dl.BLEND_ADD, dl.BLEND_NORMAL), "blend.add"),
    "no multiply": (faults.swapping(dl.BLEND, dl.BLEND_MULTIPLY, 0), "blend.multiply"),
    "alpha a little low": (faults.swapping(dl.ALPHA, 128, 122), "blend.premultiplied"),
    "no tint": (faults.swapping(dl.RGB, 0xFF8040, 0xFFFFFF), "image.tint_turned"),
    "never smooth": (faults.with_column(dl.SAMPLING, lambda s: s & 2), "sampling.smooth"),
    "always smooth": (faults.with_column(dl.SAMPLING, lambda s: s | 1), "image.scaled"),
    "never repeats": (faults.with_column(dl.SAMPLING, lambda s: s & 1), "sampling.repeat"),
    "always repeats": (faults.with_column(dl.SAMPLING, lambda s: s | 2), "sampling.clamp"),
    "leaves its region": (faults.swapping(dl.SOURCE_X, 3, 2), "sampling.nearest_region"),
    "no clip": (faults.NoClip, "clip.shapes"),
    "reversed order": (faults.Reversed, "order.rows"),
    "stored order": (faults.StoredOrder, "frames.reordered"),
    "straight alpha": (faults.StraightAlpha, "blend.normal"),
    "reads premultiplied": (faults.ReadsPremultiplied, "pixels.straight_alpha"),
    "reads upside down": (faults.ReadsUpsideDown, "pixels.round_trip"),
    "dirty new bitmaps": (faults.DirtyBitmaps, "bitmap.target"),
    "stale bitmap": (faults.StaleBitmaps, "bitmap.changed"),
    "stale bitmap in a kept row": (faults.StaleBitmaps, "frames.source_repainted"),
    "stale vertices": (faults.TrustsReshapes, "frames.moved"),
    "stale vertices in a pan": (faults.TrustsReshapes, "frames.panned"),
    "leak": (faults.Hoards, "lifecycle.many_bitmaps"),
    "shared context": (faults.SharesState, "lifecycle.side_by_side"),
    "stuck key": (faults.StuckKey, "input.events"),
    "stuck key, at rest": (faults.StuckKey, "lifecycle.quiet_window"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_fails_its_own_check_whatever_tolerances_are_declared(check, fault):
    compositor_type, name = FAULTS[fault]
    result = check(compositor_type, name, limits=LOOSEST)
    assert (result.exit_code, names("FAIL", result)) == (1, [name])
    assert "Error at" not in result.output


def test_no_scene_passes_with_nothing_drawn():
    for scene in sheet.ALL_SCENES:
        for color in (BACKGROUND, (0, 0, 0, 255)):
            blank = np.full((scene.size, scene.size, 4), color, np.uint8)
            assert judge(scene, blank, LOOSEST, None).status == "FAIL", scene.name


def test_a_failure_gives_the_pixel_both_colours_and_the_reason(check):
    # The worst pixel: a white sliver from 3.125 to 3.625 no longer has the centre at 3.5.
    result = check(faults.shifted(0.5), "edge.pixel_centres")
    assert re.search(
        r"Pixel \(3, 33\) is \(40, 60, 90, 255\), and should be \(255, 255, 255, 255\) \(exact\): "
        r"shape 3 of 16 \(OP_RECTANGLE\) is the last to cover its centre\. \d+ of 4096 pixels "
        r"are wrong\. A pixel is covered when its centre is",
        result.output,
    ), result.output


def test_an_exception_fails_only_the_scenes_that_raise_it(check):
    result = check(faults.CrashesOnEllipses, "shape")
    assert names("FAIL", result) == ["shape.ellipse"]
    assert re.search(r"ZeroDivisionError at .*faults.py:\d+: no ellipses today", result.output)
    assert "shape.line" in names("ok", result)


def test_a_backend_that_cannot_start_fails(check):
    result = check(faults.CannotStart)
    assert (result.exit_code, names("FAIL", result)) == (1, ["start"])
    assert "libnothing.so is missing" in result.output
    result = check(faults.Sound, why_unavailable=lambda: "install libnothing")
    assert result.exit_code == 1
    assert "install libnothing" in result.output


def test_a_limit_is_printed_and_excuses_only_its_subject(check):
    limit = Limit("resampled_images", "It is sloppy.", pixels=1)
    result = check(faults.shifted(0.3), "image.turned", "shape.fan", limits=(limit,))
    assert "limit resampled_images (1 px): It is sloppy." in result.output
    assert re.search("ok +image.turned +within 1 px, by its limit on resampled", result.output)
    assert names("FAIL", result) == ["shape.fan"]


def test_a_run_that_skips_everything_does_not_pass(check):
    limit = Limit("extra_blends", "There is none.", is_missing=True)
    result = check(faults.Sound, "blend.add", limits=(limit,))
    assert (result.exit_code, names("skip", result)) == (1, ["blend.add"])


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        (Limit("perspective", "Far out.", pixels=20), "The most is 3 px"),
        (Limit("perspective", "Not a number.", pixels=float("nan")), "The most is 3 px"),
        (Limit("perspective", "None.", is_missing=True), "asks too much"),
        (Limit("everything", "All of it.", pixels=1), "one of these subjects"),
        (Limit("perspective", "", pixels=1), "with a reason"),
    ],
)
def test_a_backend_cannot_declare_its_way_out(check, limit, message):
    result = check(faults.Sound, limits=(limit,))
    assert result.exit_code == 1
    assert message in result.output


def run_in_another_process(request, extra_frames=0):
    inputs = ",".join(f"{at}:{'+' if down else '-'}{button}" for at, button, down in request.inputs)
    command = [sys.executable, "-m", "bge_core", "run", request.script, "--backend=pillow"]
    command += [f"--frames={request.frames + extra_frames}", f"--input={inputs}"]
    return subprocess.run([*command, f"--screenshot={request.screenshot}"], check=False).returncode


@pytest.mark.large
def test_a_backend_that_runs_the_game_elsewhere_gets_every_scene_in_one_run(check):
    requests = []
    result = check(None, run=lambda each: requests.append(each) or run_in_another_process(each))
    assert result.exit_code == 0, result.output
    assert len(names("ok", result)) == len(sheet.ALL_SCENES)
    assert len(requests) == 1


@pytest.mark.parametrize(
    ("run", "message"),
    [
        (lambda request: 3, "ended with status 3"),
        (lambda request: 0, "wrote no screenshot"),
        (lambda request: Image.new("RGB", (9, 9)).save(request.screenshot) or 0, "is 9x9"),
        (lambda request: run_in_another_process(request, extra_frames=1), "895 of 4096 pixels"),
    ],
)
@pytest.mark.large
def test_a_bad_run_elsewhere_fails(check, run, message):
    result = check(None, "shape.rectangle", run=run)
    assert (result.exit_code, names("FAIL", result)) == (1, ["shape.rectangle"])
    assert message in result.output


def test_checks_are_picked_by_name_group_or_pattern():
    result = conformance("--list", "--only=clip", "--only=*.ties", "--only=blend.add")
    listed = [line.split()[0] for line in result.output.splitlines()]
    assert listed == ["edge.ties", "clip.shapes", "clip.images", "blend.add"]
    assert len({each.name for each in suite.select([])}) == CHECK_COUNT


def test_mistakes_get_a_remedy(tmp_path):
    (tmp_path / "file").touch()
    for arguments, remedy in [
        ([], "bge plugins"),
        (["pilow"], "pillow"),
        (["pillow", "--only=blends"], "The groups are shape, edge"),
        (["pillow", "--save", tmp_path / "file" / "inside"], "Cannot make the folder"),
    ]:
        result = conformance(*arguments)
        assert result.exit_code != 0
        assert remedy in result.output


def test_saved_pictures_show_expected_actual_and_wrong(check, tmp_path):
    check(faults.shifted(1), "shape.rectangle")
    conformance("odd", "--only=shape.rectangle", "--save", tmp_path / "new")
    with Image.open(tmp_path / "new" / "shape.rectangle.png") as strip:
        corners = [strip.getpixel((4 * (66 * panel + 3), 4 * 5)) for panel in range(3)]
    assert corners == [(230, 30, 20, 255), BACKGROUND, (255, 0, 255, 255)]


def test_help_does_not_load_the_suite():
    code = (
        "import sys; from bge_core.__main__ import main; main(['--help'], standalone_mode=False);"
        "print(sorted(name for name in sys.modules if name.startswith('bge_conformance.')))"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.splitlines()[-1] == "['bge_conformance.command']"
