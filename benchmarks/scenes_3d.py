"""The data of scenes D, E and F, the same for every library. +y is down, and +z away."""

import math

import numpy as np
from PIL import Image

from benchmarks.scenes import HEIGHT, WIDTH

FOCAL = 700.0
FIELD_OF_VIEW_DEGREES = math.degrees(2 * math.atan(WIDTH / 2 / FOCAL))
QUAD_COUNT = 200


def checker(size: int, alpha: int) -> Image.Image:
    y, x = np.mgrid[:size, :size]
    c = ((x // 16 + y // 16) % 2) * 150 + 60
    return Image.fromarray(
        np.dstack([c, x * 255 // size, y * 255 // size, alpha + 0 * c]).astype("u1")
    )


class Torus:
    """5,000 triangles; step() rotates, shades, culls back faces, sorts far to near."""

    def __init__(self, rings: int = 50, sides: int = 50) -> None:
        a, b = np.mgrid[:rings, :sides].reshape(2, -1) * math.tau / [[rings], [sides]]
        ring = 1 + 0.4 * np.cos(b)
        self.points = np.c_[ring * np.cos(a), ring * np.sin(a), 0.4 * np.sin(b)]
        p = np.arange(rings * sides).reshape(rings, sides)
        q, s = np.roll(p, -1, 0), np.roll(p, -1, 1)
        r = np.roll(q, -1, 1)
        self.faces = np.stack([p, q, r, p, r, s], -1).reshape(-1, 3)
        t = self.points[self.faces]
        n = np.cross(t[:, 1] - t[:, 0], t[:, 2] - t[:, 0])
        self.normals = n / np.linalg.norm(n, axis=1, keepdims=True)
        self.angle = 0.0

    def turn(self):
        self.angle += 0.1
        tilt = 0.6 + 0.1 * math.sin(self.angle)  # keeps the covered area steady
        return tilt, self.angle

    def step(self):
        tilt, spin = self.turn()
        c, s, cz, sz = math.cos(tilt), math.sin(tilt), math.cos(spin), math.sin(spin)
        m = np.array([[1, 0, 0], [0, c, -s], [0, s, c]]) @ np.array(
            [[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]]
        )
        p, n = self.points @ m.T + (0, 0, 3.2), self.normals @ m.T
        corner = p.take(self.faces[:, 0], 0)
        front = np.flatnonzero(np.einsum("ij,ij->i", n, corner) < 0)
        order = front[np.argsort(-corner[front, 2])]
        xy = p[:, :2] / p[:, 2:] * FOCAL + (WIDTH / 2, HEIGHT / 2)
        light = 0.2 + 0.8 * np.clip(-n[order, 2], 0, 1)
        rgba = (light[:, None] * (240, 160, 80, 0) + (0, 0, 0, 255)).astype("u1")
        return xy.take(self.faces.take(order, 0), 0), rgba


class Surfaces:
    """200 swinging translucent quads, or one opaque full-screen repeating plane.

    step() gives [n, 4] corners of screen x, y, depth w, and u, v in 0..1 per tile.
    """

    def __init__(self, kind: str, count: int = QUAD_COUNT) -> None:
        self.plane, self.t = kind == "plane", 0.0
        self.image = checker(256, 255) if self.plane else checker(64, 220)
        self.centres = np.random.default_rng(2).uniform(
            (80, 80), (WIDTH - 80, HEIGHT - 80), (count, 2)
        )

    def step(self):
        self.t += 0.02
        sx, sy = np.array([-1.0, 1, 1, -1]), np.array([-1.0, -1, 1, 1])
        if self.plane:
            x, y = (sx + 1) * WIDTH / 2, (sy + 1) * HEIGHT / 2
            w = 300 / (y + 100)
            side, c, s = (x - WIDTH / 2) / FOCAL * w, math.cos(self.t), math.sin(self.t)
            return np.c_[x, y, w, 4.5 + side * c - w * s, 4.5 + side * s + w * c][None]
        yaw = 0.6 * np.sin(self.t + np.arange(len(self.centres)))[:, None]
        w = 1 + 0.3 * sx * np.sin(yaw)
        x, y = self.centres[:, :1] + 54 * sx * np.cos(yaw) / w, self.centres[:, 1:] + 50 * sy / w
        return np.stack(np.broadcast_arrays(x, y, w, (sx + 1) / 2, (sy + 1) / 2), -1)

    def patches(self):
        """Per quad: its screen box and a matrix from box pixels to texels."""
        q = self.step()
        lo, hi = np.floor(q[..., :2].min(1)).astype(int), np.ceil(q[..., :2].max(1)).astype(int)
        one = np.ones((len(q), 3, 1))
        screen = np.concatenate([q[:, :3, :2] - lo[:, None], one], -1)
        texel = np.concatenate([q[:, :3, 3:] * self.image.width, one], -1) / q[:, :3, 2:3]
        m = np.linalg.solve(screen, texel).transpose(0, 2, 1)
        return zip(lo.tolist(), (hi - lo).tolist(), m / m[:, 2:, 2:], strict=True)
