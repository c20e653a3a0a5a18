"""Backends that each break one rule, made by tampering with what a sound compositor is given."""

import copy

import numpy as np

from bge_core import Compositor, Window, hookimpl
from bge_core.graphics import draw_list as dl
from bge_core.raster import SoftwareBitmap, SoftwareCompositor


class Sound(Compositor):
    operations = dl.ALL_OPERATIONS

    def __init__(self):
        self.inner = SoftwareCompositor()

    def execute(self, draw_list, target):
        given = copy.copy(draw_list)
        for name in ("order", "rows", "vertices"):
            setattr(given, name, copy.copy(getattr(draw_list, name)))
        rows = np.frombuffer(given.rows, np.int32).reshape(-1, dl.ROW_SIZE)
        self.tamper(given, rows, np.frombuffer(given.vertices).reshape(-1, dl.VERTEX_SIZE), target)
        self.inner.execute(given, target)

    def tamper(self, draw_list, rows, vertices, target):
        pass

    def read_pixels(self, target):
        return self.inner.read_pixels(target)

    @hookimpl
    def bge_create_compositor(self):
        return type(self)()

    @hookimpl
    def bge_create_bitmap(self, width, height, pixels):
        return self.make_bitmap(width, height, pixels)

    def make_bitmap(self, width, height, pixels):
        return SoftwareBitmap(width, height, pixels)


class Minimal(Sound):
    operations = dl.REQUIRED_OPERATIONS

    def tamper(self, draw_list, rows, vertices, target):
        assert set(rows[draw_list.order[: draw_list.count], dl.OPERATION]) <= set(self.operations)


def shifted(by):
    class Shifted(Sound):
        def tamper(self, draw_list, rows, vertices, target):
            vertices[:, [dl.X, dl.Y]] += by

    return Shifted


def with_column(column, change):
    class Tampered(Sound):
        def tamper(self, draw_list, rows, vertices, target):
            rows[:, column] = change(rows[:, column])

    return Tampered


def with_vertices(columns, change):
    class Tampered(Sound):
        def tamper(self, draw_list, rows, vertices, target):
            vertices[:, columns] = change(vertices[:, columns])

    return Tampered


def swapping(column, old, new):
    return with_column(column, lambda values: np.where(values == old, new, values))


class NoClip(Sound):
    def tamper(self, draw_list, rows, vertices, target):
        draw_list.set_clip(0, 0, target.width, target.height)


class Reversed(Sound):
    def tamper(self, draw_list, rows, vertices, target):
        draw_list.order[: draw_list.count] = draw_list.order[: draw_list.count][::-1]


class StoredOrder(Sound):
    def tamper(self, draw_list, rows, vertices, target):
        np.frombuffer(draw_list.order, np.int32)[: draw_list.count].sort()


class StraightAlpha(Sound):
    """Forgets to premultiply what it is given."""

    def make_bitmap(self, width, height, pixels):
        bitmap = SoftwareBitmap(width, height)
        if pixels is not None:
            bitmap.pixels[:] = np.frombuffer(pixels, np.uint32).reshape(height, width)
        return bitmap


class ReadsPremultiplied(Sound):
    def read_pixels(self, target):
        return target.pixels.tobytes()


class ReadsUpsideDown(Sound):
    def read_pixels(self, target):
        return target.pixels[::-1].tobytes()


class DirtyBitmaps(Sound):
    def make_bitmap(self, width, height, pixels):
        return SoftwareBitmap(width, height, pixels or b"\x09\x09\x09\x09" * width * height)


class StaleBitmaps(Sound):
    """Uploads each source once, whatever its version."""

    def tamper(self, draw_list, rows, vertices, target):
        draw_list.bitmaps = table = copy.copy(draw_list.bitmaps)
        table.slots = [each and self.uploaded(each) for each in table.slots]

    def uploaded(self, bitmap):
        if not hasattr(bitmap, "upload"):
            bitmap.upload = SoftwareBitmap(bitmap.width, bitmap.height, self.read_pixels(bitmap))
        return bitmap.upload


class TrustsReshapes(Sound):
    """Keeps a row's vertices for as long as it has only moved."""

    def execute(self, draw_list, target):
        if draw_list.notes is None:
            draw_list.notes = {}
        super().execute(draw_list, target)

    def tamper(self, draw_list, rows, vertices, target):
        for row in draw_list.order[: draw_list.count]:
            if draw_list.changes[row]:
                first, count = rows[row, [dl.FIRST_VERTEX, dl.VERTEX_COUNT]]
                own = vertices[first : first + count]
                own[:] = draw_list.notes.setdefault((row, draw_list.reshapes[row]), own.copy())


class Hoards(Sound):
    def tamper(self, draw_list, rows, vertices, target):
        self.seen = getattr(self, "seen", []) + draw_list.bitmaps.slots


class CrashesOnEllipses(Sound):
    def tamper(self, draw_list, rows, vertices, target):
        if dl.OP_ELLIPSE in rows[draw_list.order[: draw_list.count], dl.OPERATION]:
            raise ZeroDivisionError("no ellipses today")


class CannotStart(Sound):
    @hookimpl
    def bge_create_compositor(self):
        raise OSError("libnothing.so is missing")


class SharesState(Sound):
    """Closing any compositor takes the others' context away."""

    is_open = False

    def __init__(self):
        super().__init__()
        SharesState.is_open = True

    def execute(self, draw_list, target):
        if SharesState.is_open:
            super().execute(draw_list, target)

    def close(self):
        SharesState.is_open = False


class _StuckWindow(Window):
    def poll(self, game_input):
        game_input.press("left")


class StuckKey(Sound):
    @hookimpl
    def bge_create_window(self):
        return _StuckWindow()
