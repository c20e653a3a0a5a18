import gc
import weakref

import numpy as np
import pytest

from bge_core import BadValueError
from pictures import RED, box_of, frame, mask_of, put


def test_an_outline_shows_the_box_that_width_and_height_give(game):
    label = put(game, 10, 90).add_text("label", "Hello\nWorld!", size=20, outline_color="red")
    assert label.height == 2 * label.font.line_height
    assert label.width == label.font.text_width("World!")
    pixels = frame(game)
    assert box_of(pixels, RED) == box_of(pixels) == (10, 10, 10 + label.width, 10 + label.height)


@pytest.mark.parametrize(("alignment", "fraction"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_alignment_lines_every_line_up_with_the_entity(game, alignment, fraction):
    label = put(game, 100, 100).add_text("label", "HHHH\nH", alignment=alignment)
    pixels = frame(game)
    height = label.font.line_height
    for line in (pixels[:height], pixels[height:]):
        left, _, right, _ = box_of(line)
        assert left + (right - left) * fraction == pytest.approx(100, abs=3)


def test_an_anchor_of_ones_own_outlasts_a_change_of_alignment(game):
    label = put(game, 100, 50).add_text("label", "H", anchor=(1, 1), outline_color="red")
    label.alignment = "center"
    assert box_of(frame(game))[2:] == (100, 50)


def test_changed_text_looks_like_new_text(make_game):
    changed, fresh = make_game(), make_game()
    label = put(changed, 5, 95).add_text("label", "a much longer line")
    changed.step()
    label.text, label.size, label.color = 42, 40, "red"
    put(fresh, 5, 95).add_text("label", "42", size=40, color="red")
    pixels = frame(changed)
    assert mask_of(pixels, RED).any()
    assert (pixels == frame(fresh)).all()
    label.text = ""
    assert box_of(frame(changed)) is None


def test_letters_beyond_ascii_each_have_their_own_shape(game):
    label = put(game, 50, 80).add_text("label", "")
    pictures = set()
    letters = "eéèÅñßЖЯΩλ€\U000f0000"
    for letter in letters:
        label.text = letter
        pictures.add(frame(game).tobytes())
    assert len(pictures) == len(letters)


def test_line_endings_are_all_alike(game):
    label = put(game, 5, 95).add_text("label", "a\nb")
    expected = frame(game)
    for text in ("a\r\nb", "a\rb"):
        label.text = text
        assert (frame(game) == expected).all()


def test_immediate_text_matches_a_drawable(make_game):
    first, second = make_game(), make_game()
    put(first, 100, 80).add_text("label", "Héllo\nyou", alignment="right", color="red")
    second.renderer.draw_text("Héllo\nyou", 100, 20, "red", alignment="right")
    assert (frame(first) == np.asarray(second.screenshot())[..., :3]).all()


def test_text_too_large_for_a_bitmap_names_the_limit(game):
    put(game).add_text("label", "wide " * 2000)
    with pytest.raises(BadValueError, match=r"'wide wide.*16384"):
        game.step()


def test_large_text_that_keeps_changing_is_not_hoarded(game):
    font = game.load_font(None, 400)
    bitmaps = weakref.WeakSet()
    for number in range(100, 200):
        game.renderer.draw_text(number, 0, 0, font=font)
        bitmaps.update(each for each in game.graphics._bitmaps.slots if each is not None)
        game.renderer.flush()
    gc.collect()
    assert 0 < sum(each.width * each.height for each in bitmaps) < 20_000_000
