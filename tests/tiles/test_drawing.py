import gc
import math
import weakref

import numpy as np
import pytest
from PIL import Image

from bge_core import BadValueError, Camera2d, DrawableTileMap, GameEntity, NotFoundError, StateError
from pictures import BLACK, BLUE, LIME, RED, WHITE, YELLOW, box_of, color_at, frame, mask_of, put
from tiles.level import load_text, show, write_level
from tiles.samples import animation, layer, scatter, sheet, tag, tmx

A, B, C, D = RED, LIME, BLUE, YELLOW


def tileset_of(folder, rows, size, *more, **settings):
    Image.fromarray(np.array(rows, np.uint8)).save(folder / "tiles.png")
    image = tag("image", source="tiles.png")
    return tag(
        "tileset", image, *more, firstgid=1, name="t", tilewidth=size, tileheight=size, **settings
    )


def flat_map(game, folder, cells, size, *more, colors=(WHITE, RED, BLUE), **settings):
    """Tiles of one colour each."""
    rows = np.repeat(np.repeat([colors], size, axis=0), size, axis=1)
    sizes = {"tilewidth": size, "tileheight": size, "width": len(cells[0]), "height": len(cells)}
    text = tmx(
        tileset_of(folder, rows, size, *more), layer(cells, encoding="zlib", **settings), **sizes
    )
    return load_text(game, folder, text)


def test_flips_apply_to_every_frame_of_an_animation(make_game, tmp_path):
    game = make_game(8, 2, tick_rate=10)
    frames = [[A, B, D, C], [C, D, B, A]]
    tiles = tileset_of(tmp_path, frames, 2, animation(0, (0, 200), (1, 200)))
    cells = [[0x80000001, 0x40000001, 0x20000001, 0xA0000001]]
    show(
        game,
        load_text(
            game, tmp_path, tmx(tiles, layer(cells), width=4, height=1, tilewidth=2, tileheight=2)
        ),
    )
    first = [[B, A, C, D, A, C, C, A], [D, C, A, B, B, D, D, B]]
    second = [[{A: D, B: C, C: B, D: A}[each] for each in row] for row in first]
    for expected in (first, second, second, first):
        assert np.array_equal(frame(game), expected)
    game.pause()
    for _ in range(3):
        assert np.array_equal(frame(game), first)


def test_margin_and_spacing_in_an_image_of_no_stated_size(game, tmp_path):
    tiles = tileset_of(tmp_path, np.zeros((67, 265, 3)), 32, margin=1, spacing=1)
    image = load_text(game, tmp_path, tmx(tiles)).get_tileset("t").get_tile(9).image
    assert (image.x, image.y, image.width, image.height) == (34, 34, 32, 32)


def test_a_tile_object_turns_about_its_bottom_left(make_game, tmp_path):
    game = make_game(112, 112)
    tiles = tileset_of(tmp_path, np.full((32, 32, 3), 255), 32)
    turned = tag("object", name="box", gid=1, x=64, y=64, width=32, height=32, rotation=90)
    level = load_text(game, tmp_path, tmx(tiles, tag("objectgroup", turned)))
    show(game, level)
    assert box_of(frame(game)) == (64, 64, 96, 96)
    assert tuple(level.world_to_pixel(level.get_object("box").center)) == (80, 80, 0)
    assert level.get_object("box").rotation == -math.pi / 2


@pytest.mark.large
@pytest.mark.parametrize(("zoom", "turn"), [(0.07, 0), (0.5, 0), (0.77, 0), (1.37, 0), (1.1, 0.4)])
def test_no_seams_at_any_zoom(make_game, tmp_path, zoom, turn):
    game = make_game(900, 900)
    # One tile in 40 is animated, and so is drawn apart from its page.
    cells = scatter(1, 20, 20, [1] * 39 + [2])
    level = flat_map(game, tmp_path, cells, 32, animation(1, (0, 9)), colors=(WHITE, WHITE))
    put(game).add_tile_map("map", level, anchor=(0.5, 0.5))
    for x in (0, 0.5, 0.31):
        game.camera = Camera2d((x, x), zoom=zoom, rotation=turn)
        reach = int(320 * zoom / (math.cos(turn) + math.sin(turn))) - 1
        inside = slice(450 - reach, 450 + reach)
        assert mask_of(frame(game), WHITE)[inside, inside].all()


@pytest.mark.large
@pytest.mark.parametrize("orientation", ["orthogonal", "isometric", "staggered"])
def test_scrolling_and_editing_show_what_a_new_drawable_would(make_game, tmp_path, orientation):
    game = make_game(300, 200)
    moving = animation(0, (1, 50), (2, 50))
    size = 16 if orientation == "orthogonal" else 24
    cells = scatter(2, 90, 90, [1, *range(2, 9)] + [0] * 30)
    text = tmx(
        sheet(tmp_path, size, size, moving),
        layer(cells, opacity=0.7),
        width=90,
        height=90,
        orientation=orientation,
    )
    level = load_text(game, tmp_path, text)
    holder = put(game)
    drawable = holder.add_tile_map("map", level)
    ground = level.get_tile_layer("tiles")
    for step in range(12):
        game.camera.set_target(level.cell_to_world(10 + 6 * step, 12 + 5 * step))
        game.step()
        for edit in range(300 if step == 7 else 3):
            tile = level.tilesets[0].get_tile(edit % 8) if edit else None
            ground.set_tile(10 + 6 * step + edit % 7, 12 + 5 * step + edit % 5, tile)
        kept = frame(game)
        drawable.enabled = False
        holder.add_tile_map("new", level).time = drawable.time
        game.pause()
        assert np.array_equal(frame(game), kept)
        game.resume()
        holder.remove_drawable("new")
        drawable.enabled = True


def test_a_view_costs_the_same_bitmaps_on_any_size_of_map(make_game, tmp_path, monkeypatch):
    counts = []
    for side in (64, 1000):
        game = make_game(64, 48)
        show(game, flat_map(game, tmp_path, [[1] * side] * side, 32))
        made = []
        create = game.graphics.create_bitmap
        monkeypatch.setattr(
            game.graphics,
            "create_bitmap",
            lambda *size, made=made, create=create: made.append(size) or create(*size),
        )
        for _ in range(4):
            assert mask_of(frame(game), WHITE).all()
            game.camera.position.x += 80
        counts.append(len(made))
    assert counts[0] == counts[1] <= 3


@pytest.mark.large
def test_pages_that_are_left_behind_are_freed(make_game, tmp_path, monkeypatch):
    game = make_game(64, 48)
    show(game, flat_map(game, tmp_path, [[1] * 400], 128))
    alive = weakref.WeakSet()
    create = game.graphics.create_bitmap
    monkeypatch.setattr(
        game.graphics, "create_bitmap", lambda *size: alive.add(made := create(*size)) or made
    )
    for _ in range(150):
        game.camera.position.x += 256
        game.step()
    gc.collect()
    assert 10 < len(alive) <= 52


def test_the_drawables_options_apply(game, tmp_path):
    level = flat_map(game, tmp_path, [[2, 1]], 10)
    drawable = put(game, 100, 50).add_tile_map("map", level, scale=2, anchor=(0.5, 0.5))
    assert box_of(frame(game), RED) == (80, 40, 100, 60)
    drawable.flip_x = True
    drawable.set_size(40, 5)
    assert box_of(frame(game), RED) == (100, 45, 140, 55)
    drawable.entity.rotation = math.pi / 2
    assert box_of(frame(game), RED) == (95, 10, 105, 50)
    assert tuple(level.cell_to_world(0, 0)) == (100, 70, 0)
    assert level.world_to_cell((100, 30)) == (1, 0)
    drawable.color, drawable.alpha = "lime", 102
    assert color_at(frame(game), 100, 70) == (0, 102, 0)
    drawable.scale = 0
    assert box_of(frame(game)) is None
    with pytest.raises(BadValueError, match="scaled to nothing"):
        level.world_to_cell((0, 0))


def test_a_layer_can_be_hidden_faded_and_tinted(game, tmp_path):
    level = flat_map(game, tmp_path, [[1]], 10)
    show(game, level)
    tiles = level.get_layer("tiles")
    for name, value, color in [
        ("tint", "red", RED),
        ("opacity", 0.4, (102, 0, 0)),
        ("visible", False, BLACK),
    ]:
        setattr(tiles, name, value)
        assert color_at(frame(game), 5, 5) == color


def test_an_entity_passes_between_layers(game, tmp_path):
    rows = np.repeat(np.repeat([[WHITE, RED]], 16, axis=0), 16, axis=1)
    front = tag("group", layer([[0, 2]], name="leaves"), name="front")
    level = load_text(game, tmp_path, tmx(tileset_of(tmp_path, rows, 16), layer([[1, 1]]), front))
    drawable = show(game, level, layer_z={"front": 2})
    put(game, 0, 100, 1).add_rectangle("hero", 32, 8, color="blue")
    assert [color_at(frame(game), x, 4) for x in (4, 20)] == [BLUE, RED]
    drawable.offset.x += 20
    drawable.offset.x += 20
    assert box_of(frame(game), RED) == (56, 0, 72, 16)
    drawable.set_layer_z("front/leaves", -1)
    assert box_of(frame(game), RED) is None
    drawable.set_layer_z("leaves", 5)
    drawable.enabled = False
    assert box_of(frame(game)) == (0, 0, 32, 8)
    drawable.enabled = True
    holder = drawable.entity
    holder.remove_drawable("map")
    assert box_of(frame(game)) == (0, 0, 32, 8)
    with pytest.raises(NotFoundError, match="Did you mean 'leaves'"):
        holder.add_tile_map("map", level, layer_z={"leafs": 1})
    with pytest.raises(StateError, match="Attach"):
        DrawableTileMap(level).set_layer_z("front", 1)


def test_each_port_has_its_own_parallax(game, tmp_path):
    level = flat_map(game, tmp_path, [[1]], 10, parallaxx=0.5, parallaxy=0)
    put(game).add_tile_map("map", level)
    game.renderer.ports[0].viewport = (0, 0, 100, 100)
    game.camera.set_target((0, 0))
    game.renderer.add_port(Camera2d((40, 500)), viewport=(100, 0, 100, 100))
    pixels = frame(game)
    assert box_of(pixels[:, :100]) == (50, 50, 60, 60)
    assert box_of(pixels[:, 100:]) == (30, 50, 40, 60)


def test_a_repeating_image_fills_any_view(game, tmp_path):
    Image.new("RGB", (7, 9), "red").save(tmp_path / "sky.png")
    sky = tag("imagelayer", tag("image", source="sky.png"), repeatx=1, repeaty=1)
    show(game, load_text(game, tmp_path, tmx(sky, tag("imagelayer"))))
    game.camera.set_target((-90000, 70001))
    assert mask_of(frame(game), RED).all()


def test_an_infinite_map_grows_and_a_finite_one_does_not(game, tmp_path):
    finite = flat_map(game, tmp_path, [[1]], 10)
    with pytest.raises(BadValueError, match="outside this map"):
        finite.get_tile_layer("tiles").set_tile(1, 0, None)
    level = load_text(
        game, tmp_path, (tmp_path / "map.tmx").read_text().replace("<map", '<map infinite="1"')
    )
    show(game, level)
    game.camera.set_target(level.cell_to_world(-500, 40))
    assert box_of(frame(game)) is None
    level.get_tile_layer("tiles").set_tile(-500, 40, level.tilesets[0].get_tile(1))
    assert box_of(frame(game), RED) == (95, 45, 105, 55)
    assert level.get_tile_layer("tiles").find_cells() == [(0, 0), (-500, 40)]


def test_taken_objects_are_no_longer_drawn(game, tmp_path):
    level = game.load_map(write_level(tmp_path))
    show(game, level)
    assert box_of(frame(game)[:32, :70]) == (32, 16, 48, 32)
    assert [each.name for each in level.take_objects(class_name="coin")] == ["gem"]
    assert box_of(frame(game)[:32, :70]) is None


def test_objects_are_found_wherever_the_camera_goes(game, tmp_path):
    tiles = tileset_of(tmp_path, np.full((8, 8, 3), 255), 8)
    spots = [(x * 510 - 3000, y * 509) for x in range(12) for y in range(4)]
    objects = [tag("object", gid=1, x=x, y=y) for x, y in spots]
    objects.append(tag("object", gid=1, x=0, y=-900, width=90000, height=8))
    put(game).add_tile_map(
        "map", load_text(game, tmp_path, tmx(tiles, tag("objectgroup", *objects)))
    )
    for x, y in spots[::5]:
        game.camera.set_target((x, -y))
        assert box_of(frame(game)) == (100, 42, 108, 50)
    game.camera.set_target((50000, 900))
    assert box_of(frame(game)) == (0, 42, 200, 50)


def test_text_wraps_and_is_aligned_in_its_box(game, make_game, tmp_path):
    words = tag("text", "one two three", wrap=1, color="#ff0000", halign="right", valign="bottom")
    level = load_text(
        game,
        tmp_path,
        tmx(tag("objectgroup", tag("object", words, x=10, y=10, width=70, height=80))),
    )
    show(game, level)
    other = make_game()
    put(other, 80, 10).add_text(
        "t", "one two\nthree", size=16, color="red", alignment="right", anchor=(1, 1)
    )
    assert np.array_equal(frame(game), frame(other))
    assert box_of(frame(game)) is not None


def test_a_scrolling_map_shares_the_draw_list_with_things_that_come_and_go(game, tmp_path):
    show(game, flat_map(game, tmp_path, [[1] * 30] * 12 + [[2] * 30], 8))
    for step in range(12):
        game.camera.position.x += 1
        game.camera.position.y -= 1
        visitor = put(game, 50, 50, 1)
        if step % 3 == 0:
            visitor.add_rectangle("body", 4, 4, color="blue")
        if step == 6:
            game.renderer.ports[0].add_invocation()
        pixels = frame(game)
        assert box_of(pixels, RED) == (0, 95 - step, 200, min(100, 103 - step))
        assert mask_of(pixels, BLUE).sum() == (0 if step % 3 else 16)
        visitor.destroy()


def test_a_raised_layer_outlasts_its_entitys_leaving_as_the_map_does(game, tmp_path):
    level = load_text(game, tmp_path, tmx(sheet(tmp_path), layer([[1]], name="Only")))
    holder = GameEntity(position=(0, game.height))
    drawable = holder.add_tile_map("map", level)
    game.add_entity(holder)
    drawable.set_layer_z("Only", 2)
    game.step()
    before = game.screenshot()
    assert before.getpixel((4, 4)) != before.getpixel((40, 40))
    holder.destroy()
    game.add_entity(holder)
    game.step()
    assert game.screenshot() == before


@pytest.mark.parametrize("leave", [GameEntity.destroy, lambda first: first.remove_drawable("map")])
def test_a_map_takes_its_raised_layers_to_its_next_entity(game, tmp_path, leave):
    rows = np.repeat(np.repeat([[WHITE, RED]], 16, axis=0), 16, axis=1)
    layers = layer([[1, 1]]), layer([[0, 2]], name="leaves")
    level = load_text(game, tmp_path, tmx(tileset_of(tmp_path, rows, 16), *layers))
    drawable = show(game, level, layer_z={"leaves": 2})
    put(game, 0, 100, 1).add_rectangle("hero", 32, 8, color="blue")
    game.step()
    leave(drawable.entity)
    assert box_of(frame(game)) == (0, 0, 32, 8)
    put(game, 0, 100).add_drawable("level", drawable)
    pixels = frame(game)
    assert [color_at(pixels, *at) for at in [(4, 4), (20, 4), (4, 12)]] == [BLUE, RED, WHITE]
