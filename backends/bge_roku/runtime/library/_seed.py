"""A placeholder. `--seed` and `--replay` replace this module."""

SEED: int | None = None
