from roku.twins import copy_game, differing, on_desktop, on_roku


def test_passes_and_listeners_agree_with_the_desktop(simulator, tmp_path):
    script = copy_game("passes", tmp_path)
    desktop, roku = on_desktop(script, 10), on_roku(simulator, script, 10)
    assert roku.output == desktop.output
    assert "cannot be drawn into itself" in roku.output
    assert differing(roku.picture, desktop.picture, 2).mean() < 0.001
