"""The walls of bricks. A digit is the number of hits that a brick takes."""

from dataclasses import dataclass


@dataclass
class Level:
    name: str
    ball_speed: float
    rows: list[str]


LEVELS = [
    Level(
        "The wall",
        420.0,
        [
            "1111111111",
            "1111111111",
            "1111111111",
            "1111111111",
            "1111111111",
        ],
    ),
    Level(
        "Pyramid",
        470.0,
        [
            "....22....",
            "...2112...",
            "..211112..",
            ".21111112.",
            "2111111112",
        ],
    ),
    Level(
        "Portcullis",
        520.0,
        [
            "2222222222",
            "1.1.11.1.1",
            "1.1.11.1.1",
            "1.1.11.1.1",
            "2.2.22.2.2",
        ],
    ),
    Level(
        "Twins",
        570.0,
        [
            "..2....2..",
            ".212..212.",
            "2131221312",
            ".212..212.",
            "..2....2..",
        ],
    ),
    Level(
        "Fortress",
        620.0,
        [
            "3.3.33.3.3",
            "2222222222",
            "2111111112",
            "2111111112",
            "3333..3333",
        ],
    ),
]
