"""Records the desktop's draw lists, as a channel that replays them on Roku's compositor."""

import io
import json
import math
import zipfile

from PIL import Image

from bge_core import Game, Graphics, platform
from bge_core.graphics import draw_list as dl
from bge_formats.fonts import OutlineFont
from bge_roku.baking.assets import bake_assets
from bge_roku.baking.native_source import native_source

ARRAYS = ("order", "rows", "vertices", "changes", "reshapes")
NOT_FINITE = {"nan": "nan", "inf": "high", "-inf": "low"}

REPLAY = """
sub replay(events)
    for each e in events
        if e.kind = "execute" then
            if m.views[e.list] = invalid then
                m.views[e.list] = bge_new_view([], [], [], [], [], m.sources)
            end if
            view = m.views[e.list]
            for each write in e.writes
                values = view[write[0]]
                at = write[1]
                for each value in write[2]
                    if write[0] <> "vertices" then
                        values[at] = value
                    else if GetInterface(value, "ifString") <> invalid then
                        values[at] = m.specials[value]
                    else
                        values[at] = (1# * value[0] + value[1] / 1048576#) * 1024# ^ value[2]
                    end if
                    at = at + 1
                end for
            end for
            for each slot in e.slots
                m.sources[slot[0]] = m.surfaces[slot[1]]
            end for
            c = e.clip
            bge_execute(view, m.surfaces[e.target], e.total, c[0], c[1], c[2], c[3])
        else if e.kind = "present" then
            bge_present(m.surfaces[0])
        else if e.kind = "canvas" then
            m.surfaces.Push(bge_open_screen(e.width, e.height, e.keepsSize))
        else if e.kind = "blank" then
            m.surfaces.Push(bge_new_surface(e.width, e.height))
        else if e.kind = "image" then
            m.surfaces.Push(bge_load_surface(e.file, e.width, e.height))
        else if e.kind = "write" then
            bge_write(m.surfaces.Peek(), bge_open_font(e.family, e.size), e.line, e.x, e.baseline)
        else
            font = bge_open_font(e.family, e.size)
            bge_lay_out(font, e.line)
            print "measured"; font.width; font.ascent; font.lineHeight
        end if
    end for
end sub

sub main()
    bge_start()
    high = 1D300 * 1D300
    m.specials = { high: high, low: -high, nan: high - high }
    m.Append({ views: [], sources: [], surfaces: [] })
    replay(ParseJson(ReadAsciiFile("pkg:/events.json")))
end sub
"""


def encode(number):
    """ParseJson gives single precision, so a double goes as integers: whole, fraction, exponent."""
    if not math.isfinite(number):
        return NOT_FINITE[str(number)]
    exponent = 0
    while abs(number) > 2**30:
        number, exponent = number / 1024, exponent + 1
    if 0 < abs(number) < 0.01:
        number, exponent = number * 1024, -1
    return [math.floor(number), round(number % 1 * 2**20), exponent]


class Recording:
    """Notes all that a game asks of its backend, as events for a channel to replay."""

    def __init__(self, monkeypatch, folder):
        self.assets = bake_assets(folder, {"Привет → Ω 😀"})
        self.files = self.assets.files
        self.events = []
        self.keeps_size = True
        self._bitmaps = []
        self._lists = {}
        self._slots = {}
        self._is_text = False
        self._texts = set()
        self._text_boxes = []
        self.text_boxes = []
        monkeypatch.setenv("BGE_BACKEND", "pillow")
        # As on Roku, each new text then gets a bitmap of its own from the font.
        monkeypatch.setattr(platform, "relabeller", lambda *_: None)
        for owner, name, note in [
            (Graphics, "create_bitmap", self._create_bitmap),
            (Graphics, "_execute", self._execute),
            (OutlineFont, "render", self._render),
            (Game, "step", self._step),
        ]:
            real = getattr(owner, name)
            monkeypatch.setattr(owner, name, lambda *all, r=real, n=note: n(r, *all))

    def add(self, kind, **fields):
        self.events.append({"kind": kind, **fields})

    def _create_bitmap(self, real, graphics, width, height, pixels=None):
        if not self._bitmaps:
            self.add("canvas", width=width, height=height, keepsSize=self.keeps_size)
        elif pixels is None or self._is_text:
            self.add("blank", width=width, height=height)
        else:
            stream = io.BytesIO()
            Image.frombytes("RGBA", (width, height), pixels).save(stream, "PNG")
            name = f"images/{len(self._bitmaps)}.png"
            self.files[name] = stream.getvalue()
            self.add("image", file=f"pkg:/{name}", width=width, height=height)
        self._bitmaps.append(real(graphics, width, height, pixels))
        return self._bitmaps[-1]

    def _render(self, real, font, graphics, width, height, lines, lefts, top):
        self._is_text = True
        bitmap = real(font, graphics, width, height, lines, lefts, top)
        self._is_text = False
        self._texts.add(bitmap)
        for index, (line, x) in enumerate(zip(lines, lefts, strict=True)):
            baseline = top + index * font.line_height + font.ascent
            family = self.assets.default_font
            self.add("write", family=family, size=font.size, line=line, x=x, baseline=baseline)
        return bitmap

    def _execute(self, real, graphics, rows, target):
        number, earlier = self._lists.setdefault(rows, (len(self._lists), {}))
        writes = []
        for name in ARRAYS:
            now = list(getattr(rows, name))
            old = earlier.get(name, [])
            for at, each in enumerate(now if now != old else ()):
                if at >= len(old) or old[at] != each:
                    value = encode(each) if name == "vertices" else each
                    if (
                        writes
                        and writes[-1][0] == name
                        and writes[-1][1] + len(writes[-1][2]) == at
                    ):
                        writes[-1][2].append(value)
                    else:
                        writes.append([name, at, [value]])
            earlier[name] = now
        slots = {s: self._bitmaps.index(b) for s, b in enumerate(rows.bitmaps.slots) if b}
        self.add(
            "execute",
            list=number,
            target=self._bitmaps.index(target),
            total=rows.count,
            clip=[rows.clip_left, rows.clip_top, rows.clip_right, rows.clip_bottom],
            writes=writes,
            slots=sorted(slots.items() - self._slots.items()),
        )
        self._slots |= slots
        for row in rows.order[: rows.count]:
            columns = rows.rows[row * dl.ROW_SIZE :]
            is_image = columns[dl.OPERATION] == dl.OP_IMAGE
            if is_image and rows.bitmaps.slots[columns[dl.BITMAP]] in self._texts:
                x, y = rows.vertices[columns[dl.FIRST_VERTEX] * dl.VERTEX_SIZE :][:2]
                size = columns[dl.SOURCE_WIDTH], columns[dl.SOURCE_HEIGHT]
                self._text_boxes.append((round(x), round(y), *size))
        real(graphics, rows, target)

    def _step(self, real, game):
        real(game)
        self.add("present")
        self.text_boxes, self._text_boxes = self._text_boxes, []

    def channel(self, main=REPLAY):
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w") as archive:
            archive.writestr("manifest", "title=Replay\nmajor_version=1\nsplash_min_time=0\n")
            archive.writestr("source/native.brs", native_source())
            archive.writestr("source/main.brs", main)
            archive.writestr("events.json", json.dumps(self.events, ensure_ascii=False))
            for name, data in self.files.items():
                archive.writestr(name, data)
        return stream.getvalue()
