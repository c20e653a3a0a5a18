"""The debug overlays and the log, on Roku."""

from roku.twins import copy_game, on_desktop, on_roku, strays

INPUTS = "1:+left,2:p2+ok"


def test_overlays_match_the_desktops(simulator, tmp_path):
    script = copy_game("overlays", tmp_path)
    desktop, roku = on_desktop(script, 3, INPUTS), on_roku(simulator, script, 3, INPUTS)
    assert roku.output.startswith("INFO: Level loaded\nWARNING: Low on fuel: 100%\nERROR: A long")
    assert roku.output.endswith(desktop.output)
    apart = strays(desktop.picture, roku.picture, 2, 60)
    # Times differ, and only the desktop knows its memory.
    apart[:260, :300] = False
    apart[:190, 1050:] = False
    assert apart.sum() < 100
