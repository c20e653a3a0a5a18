from roku.twins import copy_game, on_desktop, on_roku


def test_collisions_give_the_desktops_results(simulator, tmp_path):
    script = copy_game("collisions", tmp_path)
    lines = on_desktop(script).output.splitlines()
    assert "bullet 48.0000 500.0000 0.0000" in lines
    assert "box True True 278.0000 32.0000 0.0000" in lines
    assert "orb leaves crate" in lines
    assert on_roku(simulator, script).output.splitlines() == lines
