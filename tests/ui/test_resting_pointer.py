from bge_core import Button, Column


def test_a_window_that_opens_under_the_pointer_leaves_the_focus_alone(make_game):
    game = make_game(400, 300)
    play, leave = Button("Play"), Button("Quit")
    game.ui.add(Column(play, leave))
    game.step()
    x, y, _, _ = leave.bounds
    for nudge, focused in [(4, play), (5, leave)]:
        game.input.pointer.move_to(x + nudge, y + 4, area=(0, 0, 400, 300))
        game.step()
        assert (game.ui.focused, leave.is_hovered) == (focused, True)
