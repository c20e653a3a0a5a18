"""numpy: texturing by gather, and sort and sweep, which lists pairs and calls nothing for them."""

import numpy as np
from PIL import Image

from benchmarks.scenes import BACKGROUND, COLLIDER_COUNT, COLLIDER_SIZE, HEIGHT, WIDTH, bodies
from benchmarks.scenes_3d import Surfaces
from benchmarks.trial import Trial


def sweep() -> Trial:
    items, index = bodies(COLLIDER_COUNT), np.arange(COLLIDER_COUNT)

    def frame() -> int:
        for body in items:
            body.move()
        x, y = np.array([body.x for body in items]), np.array([body.y for body in items])
        order = np.argsort(x)
        x, y = x[order], y[order]
        counts = np.searchsorted(x, x + COLLIDER_SIZE, "right") - index - 1
        i = index.repeat(counts)
        j = np.arange(len(i)) + (index + 1 - counts.cumsum() + counts).repeat(counts)
        hit = (x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2 <= COLLIDER_SIZE**2
        return len(np.c_[order[i[hit]], order[j[hit]]])

    return Trial(frame)


def gather(kind: str) -> Trial:
    canvas, scene = np.zeros((HEIGHT, WIDTH), "u4"), Surfaces(kind)
    texels, size = np.asarray(scene.image).view("u4").ravel(), scene.image.width
    centres, bg = np.arange(WIDTH, dtype="f4") + 0.5, np.array(BACKGROUND, "u1").view("u4")[0]

    def frame():
        canvas.fill(bg)
        for (x0, y0), (w, h), m in scene.patches():
            m, x = m.astype("f4"), centres[:w]
            if scene.plane:  # depth is constant along a row; bands stay in cache
                for top in range(0, HEIGHT, 48):
                    y = centres[top : top + 48, None]
                    z = 1 / (m[2, 1] * y + 1)
                    u, v = (
                        (r[0] * z * x + (r[1] * y + r[2]) * z).astype("i4") & (size - 1)
                        for r in m[:2]
                    )
                    texels.take(v * size + u, out=canvas[top : top + 48], mode="clip")
                continue
            u, v, z = (r[0] * x + (r[1] * centres[:h, None] + r[2]) for r in m)
            u, v = np.floor(u / z).astype("i4"), np.floor(v / z).astype("i4")
            s = texels.take(v * size + u, mode="clip")
            a = (s >> 24) * ((u | v).view("u4") < size)
            d, mask = canvas[y0 : y0 + h, x0 : x0 + w], 0xFF00FF
            rb = ((s & mask) * a + (d & mask) * (256 - a)) >> 8 & mask
            d[:] = rb | ((s >> 8 & mask) * a + (d >> 8 & mask) * (256 - a)) & (mask << 8)

    return Trial(frame, lambda: Image.frombytes("RGBA", (WIDTH, HEIGHT), canvas.tobytes()))
