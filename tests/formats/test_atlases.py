import json
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bge_core import AssetError, MissingAssetError, NotFoundError, Renderer, find_beside
from tests.atlases import art, as_array, pack, save
from tests.pictures import box_of, frame, put

PUBLIC = Path(__file__).parents[3] / "shared" / "data" / "atlas"
PICTURES = {"a.png": art(1), "b.png": art(2, (7, 14), (0, 3, 4, 14))}


def pixels_of(game, image):
    bitmap = game.create_bitmap(image.width, image.height)
    renderer = Renderer(bitmap)
    renderer.clear("black")
    renderer.draw_image(image, 0, 0, anchor=(0, 0))
    return np.asarray(bitmap.to_image())[..., :3].astype(int)


def on_black(picture):
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture))[
        ..., :3
    ]


def simple(folder, pictures=PICTURES, meta=None, extras=None, **document):
    frames = pack(folder / "sheet.png", pictures, extras=extras)
    meta = {"image": "sheet.png", **(meta or {})}
    return save(folder / "atlas.json", frames=frames, meta=meta, **document)


@pytest.mark.parametrize("form", [dict, as_array])
@pytest.mark.parametrize("trim", [False, True])
@pytest.mark.parametrize("rotate", [False, True])
def test_frames_are_the_pictures_that_were_packed(game, tmp_path, form, trim, rotate):
    frames = pack(tmp_path / "s.png", PICTURES, trim=trim, rotate=rotate)
    atlas = game.load_atlas(save(tmp_path / "a.json", frames=form(frames), meta={"image": "s.png"}))
    assert atlas.names == ["a.png", "b.png"]
    assert atlas["b.png"] is atlas["b"] is atlas[1] is atlas[-1]
    for each in atlas:
        assert (pixels_of(game, each) == on_black(PICTURES[each.name])).all()


@pytest.mark.parametrize("name", ["building1", "building1@2x", "boonga", "16x16Deliveryman"])
def test_public_atlases_draw_as_their_json_says(make_game, name):
    if not PUBLIC.is_dir():
        pytest.skip("the public atlases are not here")
    game = make_game(190, 230)
    document = json.loads((PUBLIC / f"{name}.json").read_text("utf-8"))
    entries = document["frames"]
    entries = entries if isinstance(entries, list) else as_array(entries)
    atlas = game.load_atlas(PUBLIC / f"{name}.json")
    assert (len(atlas), atlas.scale) == (len(entries), float(document["meta"]["scale"]))
    sprite = put(game, 0, 230).add_sprite("s", atlas, anchor=(0, 0))
    with Image.open(PUBLIC / f"{name}.png") as file:
        sheet = file.convert("RGBA")
    for entry in entries:
        x, y, w, h = (entry["frame"][key] for key in "xywh")
        kept = sheet.crop((x, y, x + w, y + h))
        if entry["rotated"]:
            kept = sheet.crop((x, y, x + h, y + w)).rotate(90, expand=True)
        expected = Image.new("RGBA", (190, 230))
        expected.paste(kept, (entry["spriteSourceSize"]["x"], entry["spriteSourceSize"]["y"]))
        sprite.frame = entry["filename"]
        assert np.abs(frame(game) - on_black(expected)).max() <= 1
        assert (sprite.width, sprite.height) == tuple(entry["sourceSize"].values())


def test_a_frame_transforms_as_its_original_does(make_game, tmp_path):
    PICTURES["a.png"].save(tmp_path / "original.png")
    shots = []
    for load in (
        lambda game: game.load_atlas(simple(tmp_path))["a"],
        lambda game: game.load_bitmap(tmp_path / "original.png"),
    ):
        game = make_game()
        image = load(game)
        put(game, 50, 50).add_image(
            "i", image, anchor=(0.5, 1), rotation=0.6, scale=3, flip_x=True, smooth=True
        )
        put(game, 100, 50).add_image("i", image, outline_color="red").set_size(30, 20)
        put(game, 160, 50).add_particles("p", "image", image=image, seed=1).burst(1)
        shots.append(frame(game))
    assert shots[0][:, 140:].any()
    assert np.abs(shots[0] - shots[1]).max() <= 1


def test_a_pivot_holds_until_an_anchor_is_set(game, tmp_path):
    extras = {"a.png": {"pivot": {"x": 0.25, "y": 1}}}
    atlas = game.load_atlas(simple(tmp_path, extras=extras))
    sprite = put(game, 50, 50).add_sprite("s", atlas)
    assert box_of(frame(game)) == (49, 42, 56, 47)
    sprite.flip_x = True
    assert box_of(frame(game)) == (44, 42, 51, 47)
    sprite.frame = "b"
    assert box_of(frame(game)) == (53, 53, 57, 64)
    sprite.flip_x = False
    sprite.set_anchor(0, 0)
    sprite.frame = "a"
    assert box_of(frame(game)) == (52, 51, 59, 56)
    bitmap = game.create_bitmap(30, 30)
    Renderer(bitmap).draw_image(atlas["a"], 10, 10)
    assert bitmap.to_image().getbbox() == (9, 2, 16, 7)


def test_multipacks_in_one_file_or_several(game, tmp_path):
    one, two = (pack(tmp_path / f"{name[0]}.png", {name: PICTURES[name]}) for name in PICTURES)
    textures = [{"image": "a.png", "frames": as_array(one)}, {"image": "b.png", "frames": two}]
    save(
        tmp_path / "2.json", frames=two, meta={"image": "b.png", "related_multi_packs": ["1.json"]}
    )
    linked = save(
        tmp_path / "1.json",
        frames=one,
        animations={"both": ["b.png", "a.png"]},
        meta={"image": "a.png", "related_multi_packs": ["2.json"]},
    )
    for file in (save(tmp_path / "all.json", textures=textures), linked):
        atlas = game.load_atlas(file)
        for name, picture in PICTURES.items():
            assert (pixels_of(game, atlas[name]) == on_black(picture)).all()
    assert atlas.animations["both"].frames == [1, 0]


def test_frames_that_outgrow_a_page_go_on_to_another(game, tmp_path):
    pictures = {str(n): art(n, (1100, 1100), (n, 5, n + 4, 8)) for n in range(2)}
    atlas = game.load_atlas(simple(tmp_path, pictures))
    assert atlas[0].bitmap is not atlas[1].bitmap
    for each in atlas:
        corner = on_black(pictures[each.name].crop((0, 0, 9, 9)))
        assert (pixels_of(game, each.region(0, 0, 9, 9)) == corner).all()


def test_inner_padding_and_sizes_given_as_stored(game, tmp_path):
    frames = pack(tmp_path / "s.png", PICTURES)
    box = frames["a.png"]["frame"]
    box["w"], box["h"] = box["h"], box["w"]
    turned = game.load_atlas(save(tmp_path / "s.json", frames=frames))
    frames = pack(tmp_path / "s.png", PICTURES, rotate=False)
    frames["a.png"]["frame"] = {"x": 0, "y": 0, "w": 9, "h": 7}
    for atlas in (turned, game.load_atlas(save(tmp_path / "s.json", frames=frames))):
        assert (pixels_of(game, atlas["a"]) == on_black(PICTURES["a.png"])).all()


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ({"direction": "forward"}, "12231223122312"),
        ({"direction": "reverse"}, "32213221322132"),
        ({"direction": "pingpong"}, "12232212232212"),
        ({"direction": "pingpong_reverse"}, "32212232212232"),
        ({"direction": "forward", "repeat": "2"}, "12231223333333"),
        ({"direction": "pingpong", "repeat": "2"}, "12232211111111"),
        ({"direction": "pingpong_reverse", "repeat": "3"}, "32212232211111"),
    ],
)
def test_aseprite_tags_play_with_their_durations(make_game, tmp_path, tag, expected):
    game = make_game(8, 8, tick_rate=20)
    pictures = {f"hero {n}.ase": art(n) for n in range(4)}
    extras = {name: {"duration": 100 if "2" in name else 50} for name in pictures}
    meta = {"frameTags": [{"name": "go", "from": 1, "to": 3, **tag}]}
    atlas = game.load_atlas(simple(tmp_path, pictures, meta, extras))
    sprite = put(game).add_sprite("s", atlas, animation="go")
    seen = ""
    for _ in expected:
        seen += str(sprite.frame)
        game.step()
    assert seen == expected


def test_slices_hold_from_their_keys_and_give_pivots(game, tmp_path):
    key = {"frame": 1, "bounds": {"x": 2, "y": 1, "w": 5, "h": 4}, "pivot": {"x": 1, "y": 8}}
    meta = {"slices": [{"name": "feet", "keys": [key]}]}
    atlas = game.load_atlas(simple(tmp_path, {str(n): art(n) for n in range(3)}, meta))
    assert [each.pivot for each in atlas] == [None, (0.25, 1), (0.25, 1)]
    assert [each.slices for each in atlas] == [{}, *[{"feet": (2, 1, 5, 4)}] * 2]


def test_tags_survive_a_formatter_that_sorts_keys(game, tmp_path):
    names = [f"hero {n}.ase" for n in range(12)]
    meta = {"frameTags": [{"name": "go", "from": 1, "to": 3}]}
    atlas = game.load_atlas(simple(tmp_path, dict.fromkeys(sorted(names), art(0)), meta))
    assert [atlas[n].name for n in atlas.animations["go"].frames] == names[1:4]


def test_frames_of_one_name_are_all_kept(game, tmp_path):
    file = simple(tmp_path)
    file.write_text(file.read_text().replace("b.png", "a.png"))
    assert [each.width for each in game.load_atlas(file)] == [12, 7]


def test_series_count_and_names_are_suggested(game, tmp_path):
    names = ["run10.png", "jump.png", "run2.png", "run1.png"]
    atlas = game.load_atlas(simple(tmp_path, dict.fromkeys(names, art(0)), animations={"j": names}))
    sprite = put(game).add_sprite("s", atlas)
    assert sprite.add_animation("run", atlas.series("run")).frames == [3, 2, 0]
    assert sprite.add_animation("run", frame_rate=4).durations == [0.25] * 3
    sprite.add_animation("j", ["jump"])
    assert (len(atlas.animations["j"].frames), "jump" in atlas, "x" in atlas) == (4, True, False)
    with pytest.raises(NotFoundError, match=r"Did you mean 'jump\.png'"):
        atlas["jmup.png"]
    with pytest.raises(NotFoundError, match="starts with 'walk'"):
        atlas.series("walk")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(game, tmp_path, encoding):
    (tmp_path / "My Art").mkdir()
    frames = pack(tmp_path / "My Art" / unicodedata.normalize("NFD", "Héros.PNG"), PICTURES)
    file = save(tmp_path / "A.JSON", frames=frames, meta={"image": "C:\\me\\my art\\héros.png"})
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n\t").encode(encoding))
    assert (pixels_of(game, game.load_atlas(file)["b"]) == on_black(PICTURES["b.png"])).all()


def test_find_beside_prefers_the_exact_name_and_refuses_to_guess(tmp_path):
    for name in ("a.png", "A.png"):
        (tmp_path / name).touch()
    if len(list(tmp_path.iterdir())) == 1:
        pytest.skip("this file system ignores letter case")
    assert find_beside(tmp_path / "x.json", "./A.png") == tmp_path / "A.png"
    with pytest.raises(AssetError, match=r"could be A\.png or a\.png"):
        find_beside(tmp_path / "x.json", "a.PNG")
    with pytest.raises(MissingAssetError, match=r"'other', which is missing"):
        find_beside(tmp_path / "x.json", "other")


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ("sheet.png", "shete.png", r"'shete.png', which is missing. Did you mean 'sheet.png'"),
        ("sheet.png", "atlas.json", "Its image atlas.json cannot be read"),
        ('"image"', '"other"', "names no image, and there is no atlas.png"),
        ('"x": 1,', '"x": 100,', r"'a.png', 5x7 at \(100, 1\).* 30x16 image"),
        ('"x": 1,', '"x": "one",', "frame 'a.png' needs a number as \"x\""),
        ('"x": 1,', '"x": 1,,', "Line 5 is not JSON"),
        ('"w": 12', '"w": 120000000', "120000000x9, and the limit is 16384"),
        ('"frames"', '"levels"', "is not an atlas"),
        ('"to": 1', '"to": 2', "runs from frame 0 to 2, and the frames are 0 to 1"),
        ('"forward"', '"sideways"', "runs 'sideways'"),
        ('"b.png"\n', '"c.png"\n', "names a missing frame, 'c.png'"),
    ],
)
def test_a_bad_atlas_names_the_cause(game, tmp_path, before, after, message):
    meta = {"frameTags": [{"name": "go", "from": 0, "to": 1, "direction": "forward"}]}
    file = simple(tmp_path, meta=meta, animations={"x": ["b.png"]})
    file.write_text(file.read_text().replace(before, after, 1))
    with pytest.raises(AssetError, match=message):
        game.load_atlas(file)
