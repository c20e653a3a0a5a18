"""Random models come back as they were written, and damaged ones load or are refused."""

import base64
import io
import json
import struct

import pytest
from PIL import Image

from limits.damage import ROUNDS, check_each, damaged, reshaped


def random_model(rng):
    """Vertices that a float32 holds exactly, triangles, and a colour for each triangle."""
    count = rng.randint(3, 9)
    vertices = [tuple(rng.randint(-999, 999) / 8 for _ in "xyz") for _ in range(count)]
    faces = [rng.sample(range(count), 3) for _ in range(rng.randint(1, 6))]
    return vertices, faces, [tuple(rng.randbytes(3)) for _ in faces]


def spelt(numbers, rng):
    return " ".join(rng.choice(["{}", "{:+.3f}", "{:.8e}"]).format(each) for each in numbers)


def materials(colors):
    return "".join(
        f"newmtl m{n}\nKd {r / 255} {g / 255} {b / 255}\nd 1\n"
        for n, (r, g, b) in enumerate(colors)
    )


def obj(vertices, faces, colors, rng):
    lines = ["mtllib a.mtl", "vt 0.5 0.5 # middle", *(f"v {spelt(v, rng)}" for v in vertices)]
    for number, face in enumerate(faces):
        form = rng.choice(["{}", "{}/1", "{}//1", "{}/-1/1"])
        words = [form.format(rng.choice([i + 1, i - len(vertices)])) for i in face]
        lines += [f"usemtl m{number}", "f " + rng.choice([" ", "\t", " \\\n"]).join(words)]
    return rng.choice(["\n", "\r\n"]).join(lines).encode()


def text_stl(vertices, faces, colors, rng):
    loops = ["".join(f"vertex {spelt(vertices[i], rng)}\n" for i in face) for face in faces]
    facets = [f"facet normal 0 0 0\nouter loop\n{loop}endloop\nendfacet\n" for loop in loops]
    return f"solid a\n{''.join(facets)}endsolid a\n".encode()


def binary_stl(vertices, faces, colors, rng):
    rows = [struct.pack("<12x9f2x", *(x for i in face for x in vertices[i])) for face in faces]
    return rng.choice([b"solid", b""]).ljust(80) + struct.pack("<I", len(rows)) + b"".join(rows)


def ply(vertices, faces, colors, rng):
    form, order = rng.choice(
        [("ascii", ""), ("binary_little_endian", "<"), ("binary_big_endian", ">")]
    )
    lines = ["ply", f"format {form} 1.0", f"element vertex {len(vertices)}"]
    lines += [f"property float {axis}" for axis in "xyz"]
    lines += [f"element face {len(faces)}", "property list uchar int vertex_indices"]
    lines += [f"property uchar {name}" for name in ("red", "green", "blue")]
    rows = [("3f", vertex) for vertex in vertices]
    rows += [("B3i3B", (3, *face, *color)) for face, color in zip(faces, colors, strict=True)]
    body = [
        struct.pack(order + codes, *row) if order else " ".join(map(str, row)).encode() + b"\n"
        for codes, row in rows
    ]
    return "\n".join([*lines, "end_header\n"]).encode() + b"".join(body)


def data_uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def gltf_header(vertices, faces, rng):
    """The mesh is stored halved and moved, and two nodes undo that."""
    shift = [rng.randint(-9, 9) for _ in "xyz"]
    flat = [(x - by) / 2 for vertex in vertices for x, by in zip(vertex, shift, strict=True)]
    points = struct.pack(f"<{len(flat)}f", *flat)
    indexes = struct.pack(f"<{3 * len(faces)}I", *(i for face in faces for i in face))
    picture = io.BytesIO()
    Image.new("RGB", (2, 2)).save(picture, "PNG")
    part = {"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}
    return {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": shift, "children": [1]}, {"mesh": 0, "scale": [2, 2, 2]}],
        "meshes": [{"primitives": [part]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"uri": data_uri(picture.getvalue())}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": len(vertices), "type": "VEC3"},
            {"bufferView": 1, "componentType": 5125, "count": 3 * len(faces), "type": "SCALAR"},
            {"bufferView": 0, "componentType": 5126, "count": len(vertices), "type": "VEC2"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": len(points)},
            {"buffer": 0, "byteOffset": len(points), "byteLength": len(indexes)},
        ],
        "buffers": [{"byteLength": len(points + indexes), "uri": data_uri(points + indexes)}],
    }


def gltf(vertices, faces, colors, rng):
    return json.dumps(gltf_header(vertices, faces, rng)).encode()


def glb(vertices, faces, colors, rng):
    header = gltf_header(vertices, faces, rng)
    data = base64.b64decode(header["buffers"][0].pop("uri").partition(",")[2])
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


WRITERS = {"a.obj": obj, "text.stl": text_stl, "binary.stl": binary_stl, "a.ply": ply}
WRITERS |= {"a.gltf": gltf, "a.glb": glb}


@pytest.mark.parametrize("name", WRITERS)
def test_a_random_model_comes_back(graphics, tmp_path, rng, name):
    for _ in range(12 * ROUNDS):
        vertices, faces, colors = random_model(rng)
        (tmp_path / "a.mtl").write_text(materials(colors))
        (tmp_path / name).write_bytes(WRITERS[name](vertices, faces, colors, rng))
        mesh = graphics.load_model(name)
        corners = [[mesh.vertices[i] for i in face] for face in mesh.faces]
        assert corners == [[vertices[i] for i in face] for face in faces]
        if name in ("a.obj", "a.ply"):
            assert [tuple(color)[:3] for color in mesh.colors] == colors


@pytest.mark.parametrize("name", WRITERS)
def test_a_damaged_model_loads_or_is_refused(graphics, tmp_path, rng, name):
    files = (WRITERS[name](*random_model(rng), rng) for _ in range(120 * ROUNDS))
    check_each(graphics.load_model, tmp_path / name, (damaged(data, rng) for data in files))


def test_gltf_of_the_wrong_shape_loads_or_is_refused(graphics, tmp_path, rng):
    header = gltf_header(*random_model(rng)[:2], rng)
    versions = (reshaped(header, rng) for _ in range(150 * ROUNDS))
    check_each(graphics.load_model, tmp_path / "a.gltf", versions)


@pytest.mark.filterwarnings("ignore:The model")
def test_damaged_materials_never_lose_the_model(graphics, tmp_path, rng):
    vertices, faces, colors = random_model(rng)
    (tmp_path / "a.obj").write_bytes(obj(vertices, faces, colors, rng))
    Image.new("RGB", (2, 2)).save(tmp_path / "a.png")
    library = (materials(colors[:2]) + "map_Kd -s 2 2 -o 0.5 -clamp on a.png\n").encode()
    for _ in range(120 * ROUNDS):
        (tmp_path / "a.mtl").write_bytes(damaged(library, rng))
        assert len(graphics.load_model("a.obj").faces) == len(faces)
