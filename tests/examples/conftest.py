import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from bge_core.testing import Sandbox

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture
def open_example():
    """Runs an example's script off screen, short of `play()`, and returns its game."""
    with ExitStack() as stack:

        def open_(name, backend=None):
            backend = backend or os.environ.get("BGE_TEST_BACKEND", "pillow")
            sandbox = stack.enter_context(Sandbox(os.environ["BGE_SAVE_DIR"], backend=backend))
            return sandbox.load_game(EXAMPLES / name).game

        yield open_
