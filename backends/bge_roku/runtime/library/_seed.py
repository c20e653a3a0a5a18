"""A placeholder. `--seed` and `--replay` replace this module."""


def run_seed() -> int | None:
    return None
