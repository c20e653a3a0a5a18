"""A short game of Asteroids: three ships flown into rocks."""

CRASHES = (
    "9:ok, 12:+right, 60:-right, 60:+up, 108:-up, 108:+left, 144:-left, 204:+left, 240:-left, "
    "240:+up, 264:-up, 264:+right, 276:-right, 276:+up, 288:-up, 288:+right, 300:-right, "
    "300:+up, 312:-up, 312:+right, 324:-right, 384:+left, 408:-left, 408:+up, 432:-up, "
    "432:+left, 444:-left, 444:+up, 456:-up, 456:+left, 480:-left, 480:+up, 492:-up, 492:+left, "
    "496:-left "
).strip()
GAME_OVER_TICK = 560
