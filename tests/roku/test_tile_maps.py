from roku.twins import copy_game, differing, on_desktop, on_roku, strays
from tiles.level import write_level
from tiles.samples import write_samples

# Too large to fit on the screen with the others.
LEFT_OUT = ("infinite", "isometric_infinite")


def test_maps_draw_and_answer_as_on_the_desktop(simulator, tmp_path):
    names = [name for name in write_samples(tmp_path) if name not in LEFT_OUT]
    names = [write_level(tmp_path).stem, *names]
    (tmp_path / "names.py").write_text(f"NAMES = {names!r}\n")
    script = copy_game("tile_maps", tmp_path)
    desktop, roku = on_desktop(script, 6), on_roku(simulator, script, 6)
    assert roku.output == desktop.output
    assert "MapCell (1, 4)" in roku.output
    assert differing(desktop.picture, roku.picture, levels=4).mean() < 0.005
    assert strays(desktop.picture, roku.picture, reach=1, levels=4).mean() < 0.0002
