"""Reads a video back with ffmpeg."""

import json
import os
import subprocess

import numpy as np


def decode(path):
    """Return ffprobe's description of the only stream, and its frames as RGB integers."""
    name = f"file:{os.path.abspath(path)}"
    (stream,) = json.loads(_output("ffprobe", "-show_streams", "-of", "json", name))["streams"]
    pixels = _output("ffmpeg", "-i", name, "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
    frames = np.frombuffer(pixels, np.uint8).reshape(-1, stream["height"], stream["width"], 3)
    return stream, frames.astype(np.int16)


def _output(program, *arguments):
    command = [program, "-v", "error", *arguments]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout
