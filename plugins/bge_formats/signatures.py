"""How asset files are named, and how they begin."""

from __future__ import annotations

IMAGE_EXTENSIONS = (
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff"),
    *(".ico", ".qoi", ".pbm", ".pgm", ".ppm", ".tga"),
)
FONT_EXTENSIONS = (".ttf", ".otf", ".ttc")
SOUND_EXTENSIONS = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".aif", ".aiff")
MODEL_EXTENSIONS = {"gltf": (".gltf", ".glb"), "obj": (".obj",), "ply": (".ply",), "stl": (".stl",)}

WEB_FONT_STARTS = (b"wOFF", b"wOF2")
_FONT_STARTS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", *WEB_FONT_STARTS)
_IMAGE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"II*\0", b"MM\0*", b"qoif")


def is_image(head: bytes) -> bool:
    """Whether these first bytes are an image's."""
    return head.startswith(_IMAGE_STARTS) or (head.startswith(b"RIFF") and head[8:12] == b"WEBP")


def is_font(head: bytes) -> bool:
    """Whether these first bytes are a font's."""
    return head.startswith(_FONT_STARTS)


def is_sound(head: bytes) -> bool:
    """Whether these first bytes are a sound's."""
    is_wav = head.startswith(b"RIFF") and head[8:12] == b"WAVE"
    return is_wav or head.startswith((b"OggS", b"fLaC", b"ID3\2", b"ID3\3", b"ID3\4"))
