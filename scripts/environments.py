"""Makes the virtual environments that scripts/play and scripts/test run in."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)

_IS_USABLE = (
    f"import sys; assert sys.prefix != sys.base_prefix and sys.version_info >= {OLDEST_PYTHON}"
)


def prepare(folder: Path, requirements: list[str]) -> Path:
    """Return the interpreter of an environment with these requirements, installing if need be."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or newer; {sys.executable} is {sys.version.split()[0]}.")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # Written last, so that an interrupted install is never taken for a finished one.
    stamp = folder / "bge-installed"
    recipe = repr(requirements).encode() + (CHECKOUT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(recipe).hexdigest()
    if python.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return python
    print(f"Setting up {folder}; this happens once...", file=sys.stderr, flush=True)
    stamp.unlink(missing_ok=True)
    if not _succeeds(python, "-c", _IS_USABLE):
        _create(folder)
    if not _succeeds(python, "-m", "pip", "--version") and not _succeeds(python, "-m", "ensurepip"):
        sys.exit(
            f"Cannot install pip in {folder}. On Debian and Ubuntu, install the package "
            "python3-venv; otherwise delete that folder. Then run this again."
        )
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, *requirements], stdout=sys.stderr) != 0:
        sys.exit(f"Installing into {folder} failed; see pip's message above, and run this again.")
    stamp.write_text(wanted)
    return python


def hand_over(python: Path, module: str, arguments: list[str]) -> None:
    """Become `python -m module`, with nothing imported from the working directory."""
    command = [str(python), "-P", "-m", module, *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(python, command)


def _succeeds(python: Path, *arguments: str) -> bool:
    try:
        return subprocess.run([python, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _create(folder: Path) -> None:
    try:
        venv.create(folder, clear=True, symlinks=os.name != "nt")
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot create {folder}: {error}")
