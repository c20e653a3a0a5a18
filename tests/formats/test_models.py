"""Model files, against areas, boxes and colours that are known without the engine."""

import io
import json
import struct
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bge_core import AssetError, Color, MissingAssetError
from bge_roku.baking.assets import bake_assets

PUBLIC = Path(__file__).resolve().parents[3] / "shared" / "data" / "models"
TRIANGLE = "v 0 0 0;v 1 0 0;v 0 1 0;"
ELL = [(2, 0, 0), (2, 1, 0), (1, 1, 0), (1, 2, 0), (0, 2, 0), (0, 0, 0)]
BINARY_STL = b"solid x".ljust(80) + struct.pack("<I12fH", 1, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0)
TEXT_STL = (
    "solid a;facet normal 0 0 1;outer loop;vertex 0 0 0;vertex 2 0 0;vertex 0 3.0E0 0;"
    "endloop;endfacet;endsolid a;"
)
RED, BLUE = Color(255, 0, 0), Color(0, 0, 255)


def normals(mesh):
    a, b, c = np.array(mesh.vertices)[np.array(mesh.faces)].transpose(1, 0, 2)
    return np.cross(b - a, c - a) / 2


def area(mesh):
    return np.linalg.norm(normals(mesh), axis=1).sum()


@pytest.fixture
def load(game, tmp_path):
    """Loads a file with this content. In text, `;` is a new line."""

    def load(name, content):
        data = content if isinstance(content, bytes) else content.replace(";", "\n").encode()
        (tmp_path / name).write_bytes(data)
        return game.load_model(tmp_path / name)

    return load


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public test models are absent")
def test_public_models(game):
    for name, expected in json.loads((PUBLIC / "expected.json").read_text()).items():
        mesh = game.load_model(PUBLIC / name)
        used = np.array(mesh.vertices)[np.unique(mesh.faces)]
        assert len(mesh.faces) == expected["triangles"], name
        assert area(mesh) == pytest.approx(expected["area"]), name
        assert used.min(axis=0) == pytest.approx(expected["bbox_min"]), name
        assert used.max(axis=0) == pytest.approx(expected["bbox_max"]), name


def test_negative_indexes_count_back_from_their_own_line(load):
    mesh = load("a.obj", TRIANGLE + "f -3 -2 -1;v 0 0 5;v 2 0 5;v 0 2 5;f -3 -2 -1")
    assert (len(mesh.faces), area(mesh)) == (2, 2.5)


def test_a_concave_face(load):
    mesh = load("a.obj", "".join(f"v {x} {y} {z};" for x, y, z in ELL) + "f 1 2 3 4 5 6")
    assert area(mesh) == 3


@pytest.mark.parametrize("face", ["1 2 3 # c", "1/1 2/1 3/1", "1//1 2//1 3//1", "1/1/1 2 \\;3/1/1"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_spellings_of_obj(load, face, encoding):
    text = f"{TRIANGLE}# caf\xe9;vt 0 0;vn 0 0 1;f {face}".replace(";", "\r\n").replace(" ", "\t")
    assert load("a.OBJ", text.encode(encoding)).faces == [(0, 1, 2)]


def test_materials(load, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (4, 2)).save(tmp_path / "art" / "old wall.png")
    (tmp_path / "my paint.mtl").write_text(
        "newmtl r\nKd 1 0 0\nnewmtl b\nKd 0 0 1\nnewmtl t\nmap_Kd -s 2 1 1 Art\\old wall.png"
    )
    faces = "usemtl r;f 1 2 3;usemtl b;f 1 2 3;usemtl t;vt 0.5 0.25;f 1/1 2/1 3/1"
    mesh = load("a.obj", f"mtllib my paint.mtl;{TRIANGLE}{faces}")
    assert mesh.colors[:2] == [RED, BLUE]
    assert [each and each.width for each in mesh.textures] == [None, None, 4]
    assert mesh.texture_points[2][0] == (1, 0.75)


@pytest.mark.parametrize("lost", ["lost.mtl", "lost.png", "broken.png"])
def test_a_lost_material_or_texture_only_warns(load, tmp_path, lost):
    (tmp_path / "a.mtl").write_text(f"newmtl t\nmap_Kd {lost}")
    (tmp_path / "broken.png").write_text("no")
    library = lost if lost.endswith(".mtl") else "a.mtl"
    with pytest.warns(UserWarning, match=lost) as caught:
        mesh = load("a.obj", f"mtllib {library};{TRIANGLE}usemtl t;vt 0 0;f 1/1 2/1 3/1")
    assert mesh.textures == [None]
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "content",
    [BINARY_STL, BINARY_STL + b"\0more", TEXT_STL, TEXT_STL.upper(), TEXT_STL.encode("utf-16")],
)
def test_stl(load, content):
    if isinstance(content, bytes):
        content = content.replace(b";\0", b"\n\0")
    assert normals(load("a.stl", content)).tolist() == [[0, 0, 3]]


@pytest.mark.parametrize("form", ["ascii", "binary_little_endian", "binary_big_endian"])
def test_ply(load, form):
    header = (
        f"ply;format {form} 1.0;element vertex 6;property float x;property float y;"
        "property float z;element face 2;property list uchar int vertex_indices;"
        "property uchar red;property uchar green;property uchar blue;end_header;"
    )
    values = [*np.ravel(ELL).tolist(), 6, *range(6), 255, 0, 0, 3, 5, 0, 4, 0, 0, 255]
    body = struct.pack(("<" if "little" in form else ">") + "18fB6i3BB3i3B", *values)
    if form == "ascii":
        body = " ".join(map(str, values)).encode()
    mesh = load("a.ply", header.replace(";", "\n").encode() + body)
    assert area(mesh) == 5
    assert mesh.colors == [RED] * 4 + [BLUE]


def gltf_parts():
    picture = io.BytesIO()
    Image.new("RGB", (4, 2), "lime").save(picture, "PNG")
    data = struct.pack("<15f", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0.25, 1, 0, 0, 1) + picture.getvalue()
    views = [(0, 36), (36, 24), (60, len(data) - 60)]
    paint = {"baseColorFactor": [1, 0, 0, 1], "baseColorTexture": {"index": 0}}
    return data, {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [0, 0, 5], "children": [1]}, {"mesh": 0, "scale": [-2, 3, 1]}],
        "meshes": [
            {"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}
        ],
        "materials": [{"pbrMetallicRoughness": paint}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 2, "mimeType": "image/png"}],
        "accessors": [
            {"bufferView": i, "componentType": 5126, "count": 3, "type": kind}
            for i, kind in enumerate(["VEC3", "VEC2"])
        ],
        "bufferViews": [{"buffer": 0, "byteOffset": at, "byteLength": n} for at, n in views],
        "buffers": [{"byteLength": len(data)}],
    }


@pytest.mark.parametrize("is_binary", [False, True])
def test_gltf(load, tmp_path, is_binary):
    data, header = gltf_parts()
    if is_binary:
        chunks = b""
        for kind, chunk in [(b"JSON", json.dumps(header).encode()), (b"BIN\0", data)]:
            chunk += b" " * (-len(chunk) % 4)
            chunks += struct.pack("<I", len(chunk)) + kind + chunk
        mesh = load("a.glb", b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks)
    else:
        (tmp_path / "a b.bin").write_bytes(data)
        (tmp_path / "a.png").write_bytes(data[60:])
        header["buffers"][0]["uri"] = "a%20b.bin"
        header["images"] = [{"uri": "a.png"}]
        mesh = load("a.gltf", json.dumps(header))
    assert mesh.vertices == [(0, 0, 5), (-2, 0, 5), (0, 3, 5)]
    assert normals(mesh).tolist() == [[0, 0, 3]]
    assert mesh.colors == [RED]
    assert mesh.textures[0].to_image().getpixel((3, 1)) == (0, 255, 0, 255)
    assert mesh.texture_points[0][mesh.faces[0].index(0)] == (0, 0.25)


def test_gltf_without_its_other_files(load, tmp_path):
    data, header = gltf_parts()
    header["buffers"][0]["uri"] = "a.bin"
    header["images"] = [{"uri": "lost.png"}]
    with pytest.raises(AssetError, match=r"a\.bin is missing"):
        load("a.gltf", json.dumps(header))
    (tmp_path / "a.bin").write_bytes(data)
    with pytest.warns(UserWarning, match="lost.png"):
        assert load("a.gltf", json.dumps(header)).textures == [None]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.obj", TRIANGLE + "f 1 2 9", "Line 4 .* vertex 9"),
        ("a.obj", TRIANGLE + "f 0 1 2", "Line 4 .* count from 1"),
        ("a.obj", TRIANGLE + "f 1 2", "Line 4 .* 3 corners"),
        ("a.obj", "v 0 0 0;v 1,5 0 0", "Line 2 .*1,5"),
        ("a.obj", TRIANGLE, "no faces"),
        ("a.stl", BINARY_STL[:-9], "cut short"),
        ("a.stl", TEXT_STL[:60], "Line 5"),
        ("a.ply", "ply;element vertex 1;property float x;end_header;", "cut short"),
        ("a.gltf", "{", "not glTF"),
        ("a.fbx", "x", r"\.glb, \.gltf, \.obj, \.ply, \.stl"),
    ],
)
def test_a_bad_file_names_its_cause(load, name, content, cause):
    with pytest.raises(AssetError, match=f"{name}.*{cause}"):
        load(name, content)


def test_a_missing_model(game):
    with pytest.raises(MissingAssetError, match=r"nothing\.obj"):
        game.load_model("nothing.obj")


def test_export_bakes_a_model_with_the_textures_under_its_folder(tmp_path):
    home = tmp_path / "game"
    home.mkdir()
    for file in (home / "wall.png", tmp_path / "far.png"):
        Image.new("RGB", (2, 2)).save(file)
    (home / "a.mtl").write_text("newmtl a\nmap_Kd wall.png\nnewmtl b\nmap_Kd ../far.png")
    text = "mtllib a.mtl;v -0.1 0 0;v 1 0 0;v 0 1 0;vt 0 0;usemtl a;f 1/1 2/1 3/1;usemtl b;"
    (home / "a.obj").write_text((text + "f 1/1 2/1 3/1").replace(";", "\n"))
    (home / "bad.obj").write_text("f 1 2")
    assets = bake_assets(home, set())
    table = json.loads(assets.files[assets.models["a.obj"].removeprefix("pkg:/")])
    high, low, exponent = table["numbers"][:3]
    assert (high * 2**26 + low) * 2.0**exponent == -0.1
    assert table["images"] == ["wall.png"] == list(assets.images)
    assert any("../far.png" in warning for warning in assets.warnings)
    assert "Line 1" in assets.unreadable["bad.obj"]
