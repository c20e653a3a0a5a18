"""Runs many programs in one channel, each as a module of its own."""

import re
from pathlib import Path

from bge_roku.export import build_channel

_IMPORT = """
print("### {name}")
try:
    import program_{index}
except BaseException as error:
    print("UNCAUGHT", type(error).__name__, error)
"""


def write_game(folder: Path, files: dict[str, str]) -> Path:
    """Write a game's files, and return the path of its script."""
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    return folder / "main.py"


def run_batch(simulator, folder: Path, programs: dict[str, str]) -> dict[str, str]:
    """Return what each program prints in the simulator."""
    files = {f"program_{index}.py": source for index, source in enumerate(programs.values())}
    imports = [_IMPORT.format(name=name, index=index) for index, name in enumerate(programs)]
    script = write_game(folder, {**files, "main.py": "".join(imports)})
    result = simulator.run(build_channel(script).zip, timeout=120)
    assert not result.crashed, (result.output[-500:], result.errors)
    pieces = re.split(r"^### (\S+)\n", result.output, flags=re.MULTILINE)
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))
