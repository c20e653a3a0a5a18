import random

import pytest

from bge_core import Graphics


@pytest.fixture
def graphics(tmp_path):
    with Graphics("pillow", root=tmp_path) as graphics:
        yield graphics


@pytest.fixture
def rng():
    return random.Random(9)
