"""Atlases, sprites and baked documents in the simulator."""

import pytest

from bge_core import Loader, PluginError
from bge_core.inspection import installed_loaders
from bge_roku.baking.assets import bake_assets
from bge_roku.baking.documents import bake_document
from bge_roku.export import build_channel
from tests.atlases import art, pack, save
from tests.roku.twins import copy_game, differing, on_desktop, on_roku

DATA = {
    "z": [None, True, False, 1, 1.0, 0, -0.0, 0.1, -1e300, 5e-324, float("inf"), {}, [[]]],
    "Z": [2**63 - 1, -(2**63), 0xA0000001, -1],
    "text": ["", 'a"\\/\n\t', "é😀", "2020-01-01T00:00:00Z"],
    "": {"b": {"B": [7] * 200 + list(range(20)) + [0.5] * 13}},
}


def test_sprites_play_and_draw_as_on_a_desktop(simulator, tmp_path):
    (tmp_path / "art").mkdir()
    pictures = {f"Hé {n}.png": art(n) for n in (10, 1, 2)}
    extras = {name: {"duration": 30, "pivot": {"x": 0.25, "y": 1}} for name in list(pictures)[1:]}
    frames = pack(tmp_path / "art" / "sheet.png", pictures, extras=extras)
    tags = [{"name": "tag", "from": 0, "to": 2, "direction": "pingpong_reverse"}]
    meta = {"image": "SHEET.png", "frameTags": tags, "scale": "0.3"}
    save(tmp_path / "art" / "Atlas.json", frames=frames, meta=meta)
    save(tmp_path / "plain.json", frames=[1, 2])
    script = copy_game("sprites", tmp_path)
    desktop, roku = on_desktop(script), on_roku(simulator, script)
    assert roku.output == desktop.output
    assert desktop.output.count("done 5") == 2
    assert len(desktop.picture.getcolors(1000)) > 2 * 35  # Two pictures of noise, at least.
    assert not differing(desktop.picture, roku.picture).any()


def test_a_document_arrives_exactly(simulator, tmp_path, monkeypatch):
    tiles = [n // 300 % 5 for n in range(1000 * 1000)]
    result = {"data": DATA, "tiles": tiles, "images": [(2, 1, bytes(8))], "warnings": ["Odd."]}
    loader = Loader("test", kind="map", extensions=[".level"], load=lambda path: result)
    monkeypatch.setitem(installed_loaders().entries, "test", loader)
    (tmp_path / "a.level").write_text("x")
    (tmp_path / "plain.json").write_text('{"frames": 3}')
    (tmp_path / "broken.json").write_text("{")
    assets = bake_assets(tmp_path, set())
    assert assets.warnings == ["The map a.level is incomplete. Odd."]
    assert len(assets.files[assets.documents["a.level"][1].removeprefix("pkg:/")]) < 40_000
    script = tmp_path / "main.py"
    script.write_text(
        "from bge_core import AssetError, Graphics, platform\n"
        "graphics = Graphics()\n"
        "data, images = platform.load_document(graphics, 'map', 'a.level')\n"
        "print(data['data'], len(data['tiles']), data['tiles'][::99999], images, list(data))\n"
        "try:\n"
        "    graphics.load_atlas('a.level')\n"
        "except AssetError as error:\n"
        "    print(error)\n"
    )
    result_of_run = simulator.run(build_channel(script, None, []).zip, timeout=300, max_fps=None)
    assert result_of_run.output.splitlines() == [
        f"{DATA} 1000000 {tiles[::99999]} [<Bitmap 2x1>] ['data', 'tiles']",
        "Cannot load the atlas a.level. It is a file for load_map. Call that instead.",
    ]


@pytest.mark.parametrize("value", [(1, 2), 2**63])
def test_data_that_cannot_arrive_exactly_is_refused(value):
    with pytest.raises(PluginError, match=r"not tuple|64 bits"):
        bake_document({"a": value}, [])
