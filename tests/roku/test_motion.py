"""Timers, tweens, parents, cameras and maths in the simulator."""

from roku.twins import copy_game, differing, on_desktop, on_roku


def test_motion_is_the_desktops(simulator, tmp_path):
    script = copy_game("motion", tmp_path)
    desktop = on_desktop(script, 20)
    assert {"complete hero 11", "carried over 14", "destroyed last"} <= set(
        desktop.output.splitlines()
    )
    roku = on_roku(simulator, script, 20)
    assert roku.output.splitlines() == desktop.output.splitlines()
    assert len(desktop.picture.getcolors()) == 3
    assert not differing(desktop.picture, roku.picture).any()
