"""Order, clipping, bitmaps, threads and the kernel modes."""

import copy
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from bge_core.errors import BadTypeError, BadValueError
from bge_core.graphics import draw_list as dl
from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.lowering.rewriting import Lowering
from bge_core.host.kernels import kernel_mode
from bge_core.raster import SoftwareBitmap, SoftwareCompositor, compositor, threads
from raster.raster_kit import (
    HEIGHT,
    WIDTH,
    Picture,
    bitmap_of,
    box,
    channels,
    noise,
    random_picture,
)


def run_python(code, **environment):
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1]), **environment}
    command = [sys.executable, "-c", f"from raster.raster_kit import *\n{code}"]
    done = subprocess.run(command, env=environment, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.fixture
def eager_threads(monkeypatch):
    monkeypatch.setenv("BGE_THREADS", "4")
    monkeypatch.setattr(compositor, "WORK_PER_THREAD", 1)


def test_rows_run_in_the_order_given():
    picture = Picture()
    for rgb in (0xFF0000, 0x00FF00, 0x0000FF):
        picture.add(dl.OP_RECTANGLE, box(0, 0, 4, 4), rgb=rgb)
    picture.list.order[0], picture.list.order[1], picture.list.count = 1, 0, 2
    assert picture.draw()[1, 1].tolist() == [255, 0, 0, 255]


@pytest.mark.parametrize("seed", range(4))
def test_clipping_moves_no_pixel(seed):
    picture = random_picture(seed)
    whole = picture.draw(noise(WIDTH, HEIGHT))
    target = noise(WIDTH, HEIGHT)
    for left, right in [(0, 13), (13, 14), (14, WIDTH)]:
        for top, bottom in [(0, 37), (37, HEIGHT)]:
            picture.list.set_clip(left, top, right, bottom)
            picture.draw(target)
    assert (channels(target) == whole).all()


@pytest.mark.parametrize("width", [1, 7, 8, 9, 16, 17])
def test_a_narrow_target_shows_the_left_of_a_wide_one(width):
    picture = random_picture(1)
    whole = picture.draw()
    assert (picture.draw(SoftwareBitmap(width, HEIGHT)) == whole[:, :width]).all()


def test_threads_move_no_pixel(eager_threads, monkeypatch):
    picture = random_picture(1, 300, 320, 241)
    shared = picture.draw()
    monkeypatch.setenv("BGE_THREADS", "1")
    assert (picture.draw() == shared).all()


def test_several_games_draw_at_once(eager_threads):
    pictures = [random_picture(seed, 100) for seed in range(3)]
    expected = [picture.draw() for picture in pictures]
    with ThreadPoolExecutor(3) as games:
        drawn = list(games.map(lambda picture: picture.draw(), pictures * 10))
    assert np.array_equal(drawn, expected * 10)


def test_compositors_leave_no_threads_of_their_own(eager_threads):
    picture = random_picture(0, 10)
    for _ in range(30):
        picture.draw()
    assert sum(each.name.startswith("bge-raster") for each in threading.enumerate()) <= 3


def test_an_error_on_another_thread_reaches_the_caller():
    started = threading.Event()

    def work(worker):
        if worker == 0:
            assert started.wait(60)
        else:
            started.set()
            raise KeyError("lost")

    with pytest.raises(KeyError, match="lost"):
        threads.share(work, 2)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_gets_threads_of_its_own():
    code = """
import os, threading
from bge_core.raster.threads import share
def meet():
    barrier = threading.Barrier(2, timeout=30)
    share(lambda worker: barrier.wait(), 2)
meet()
if os.fork() == 0:
    meet()
    os._exit(0)
print(os.wait()[1])
"""
    assert run_python(code, BGE_THREADS="2").strip() == b"0"


@pytest.mark.parametrize("setting", ["0", "-1", "many", "1000"])
def test_a_bad_thread_count_is_explained(monkeypatch, setting):
    monkeypatch.setenv("BGE_THREADS", setting)
    with pytest.raises(BadValueError, match="BGE_THREADS"):
        threads.thread_count()


@pytest.mark.skipif(kernel_mode() == "python", reason="needs compiled kernels to compare with")
def test_uncompiled_kernels_give_the_same_pixels():
    code = """
import sys, warnings
from bge_core.graphics.lowering.rewriting import Lowering
warnings.simplefilter("error")
picture = random_picture(7, 80)
lowered = Lowering(dl.REQUIRED_OPERATIONS).rewrite(picture.list)
sys.stdout.buffer.write(picture.draw().tobytes() + picture.draw(None, lowered).tobytes())
"""
    picture = random_picture(7, 80)
    lowered = Lowering(dl.REQUIRED_OPERATIONS).rewrite(picture.list)
    expected = picture.draw().tobytes() + picture.draw(None, lowered).tobytes()
    assert run_python(code, BGE_KERNELS="python") == expected


def test_one_compositor_follows_changing_bitmaps_and_targets():
    software = SoftwareCompositor()
    for count in (3, 200, 50):
        picture, target = Picture(count, 1), SoftwareBitmap(count, 1)
        for x in range(count):
            picture.add(dl.OP_IMAGE, box(x, 0, 1, 1), bitmap=bitmap_of([[[x, count, 0, 255]]]))
        software.execute(picture.list, target)
        assert channels(target)[0].tolist() == [[x, count, 0, 255] for x in range(count)]


def test_bitmaps_that_are_not_on_screen_are_never_looked_at():
    picture = Picture().add(dl.OP_IMAGE, box(-50, 0, 4, 4), bitmap=Bitmap(4, 4))
    picture.list.bitmaps.slots += [Bitmap(1, 1)] * 1000
    assert picture.add(dl.OP_IMAGE, box(0, 0, 4, 4), bitmap=noise(4, 4)).draw().any()


def test_a_copied_bitmap_draws_its_own_pixels():
    original = noise(4, 4)
    twin = copy.deepcopy(original)
    original.pixels[:] = 0
    assert Picture(4, 4).add(dl.OP_IMAGE, box(0, 0, 4, 4), bitmap=twin).draw()[..., 3].all()


def test_another_backends_bitmap_is_refused():
    with pytest.raises(BadTypeError, match="another backend"):
        Picture().add(dl.OP_IMAGE, box(0, 0, 4, 4), bitmap=Bitmap(4, 4)).draw()


def test_a_bitmap_needs_a_size_and_the_bytes_for_it():
    with pytest.raises(BadValueError, match="at least 1x1"):
        SoftwareBitmap(0, 4)
    with pytest.raises(BadValueError, match="needs 16 bytes"):
        SoftwareBitmap(2, 2, bytes(15))
