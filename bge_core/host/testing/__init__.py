"""The parts of `bge_core.testing`. None of them imports pytest."""
