"""Installs the Debian packages that the tests need. As a script, it waits until that is over."""

import ctypes.util
import os
import shlex
import shutil
import subprocess
import sys
from typing import IO

from environments import CHECKOUT

PACKAGES_BY_PROGRAM = {
    "Xvfb": "xvfb",
    "xauth": "xauth",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "ffmpeg": "ffmpeg",
    "objdump": "binutils",
    "chromium": "chromium",
    "node": "nodejs",
    "npm": "npm",
}
PACKAGES_BY_LIBRARY = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "fontconfig": "libfontconfig1",
    "openal": "libopenal1",
}

# Locked for as long as apt-get runs.
_LOCK = CHECKOUT / ".tox" / ".apt-lock"


def missing_packages() -> list[str]:
    """Return the packages whose program or library is not found."""
    return [
        *(name for program, name in PACKAGES_BY_PROGRAM.items() if not shutil.which(program)),
        *(name for stem, name in PACKAGES_BY_LIBRARY.items() if not ctypes.util.find_library(stem)),
    ]


def start_installing() -> None:
    """Start apt-get in the background if anything is missing, or else say what to install."""
    if sys.platform != "linux" or not (missing := " ".join(missing_packages())):
        return
    advice = (
        f"The pygame, pyglet or roku environment may fail without: {missing}\n"
        f"On Debian or Ubuntu: sudo apt-get install {missing}"
    )
    if not shutil.which("apt-get") or (prefix := _as_root()) is None:
        print(advice, file=sys.stderr)
        return
    print(f"Installing {missing}...", file=sys.stderr, flush=True)
    apt = shlex.join([*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"])
    install = f"{apt} install -y --no-install-recommends {missing}"
    script = f"{apt} update; {install} || echo {shlex.quote(advice)} >&2"
    # The shell inherits the lock, and so holds it until it ends.
    with _locked() as lock:
        subprocess.Popen(
            ["sh", "-c", script],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[lock.fileno()],
        )


def wait() -> None:
    """Return once no installation is under way."""
    if _LOCK.exists():
        _locked().close()


def _locked() -> IO[str]:
    import fcntl

    lock = _LOCK.open("w")
    fcntl.flock(lock, fcntl.LOCK_EX)
    return lock


def _as_root() -> list[str] | None:
    """Return what to put before a command to run it as root without a password, if anything."""
    if os.geteuid() == 0:
        return []
    check = ["sudo", "-n", "true"]
    if shutil.which("sudo") and subprocess.run(check, capture_output=True).returncode == 0:
        return ["sudo", "-n"]
    return None


if __name__ == "__main__":
    wait()
