"""Finds a package from npm, and installs it into the user's cache on first use."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from bge_roku.simulator.errors import SimulatorError

_INSTALL_SECONDS = 600


@dataclass(frozen=True)
class Package:
    """One exact version of a package."""

    name: str
    version: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def why_unavailable(self) -> str | None:
        """Say why `locate` cannot work here, without installing anything."""
        if given := os.environ.get("BGE_SIMULATOR_DIR"):
            if self._is_in(Path(given)):
                return None
            return (
                f"BGE_SIMULATOR_DIR is {given}, whose node_modules has no {self} "
                f"(run `npm install {self}` there, or unset it)"
            )
        if self._is_in(self._cached()) or shutil.which("npm"):
            return None
        return f"npm is needed to install {self}, and is not on PATH (install Node.js)"

    def locate(self) -> Path:
        """Return the package's folder, installing it if need be."""
        if reason := self.why_unavailable():
            raise SimulatorError(f"The simulator cannot run: {reason}.")
        root = Path(os.environ.get("BGE_SIMULATOR_DIR") or self._cached())
        if not self._is_in(root):
            try:
                self._install(root)
            except OSError as error:
                raise SimulatorError(
                    f"Cannot install {self} into {root}: {error.strerror or error}. "
                    "Set BGE_CACHE_DIR to a folder that can be written."
                ) from None
        return (root / "node_modules" / self.name).absolute()

    def _cached(self) -> Path:
        base = Path(os.environ.get("BGE_CACHE_DIR") or platformdirs.user_cache_dir("bge"))
        return base.absolute() / "npm" / f"{self.name}-{self.version}"

    def _is_in(self, root: Path) -> bool:
        try:
            described = json.loads(
                (root / "node_modules" / self.name / "package.json").read_bytes()
            )
        except (OSError, ValueError):
            return False
        return isinstance(described, dict) and described.get("version") == self.version

    def _install(self, root: Path) -> None:
        """Install beside `root` and rename, so that nobody ever sees half an installation."""
        print(f"bge: installing {self} from npm into {root}", file=sys.stderr)
        root.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix=".part-", dir=root.parent, ignore_cleanup_errors=True
        ) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            self._run_npm(draft)
            if root.exists() and not self._is_in(root):
                root.rename(Path(scratch, "damaged"))
            try:
                draft.rename(root)
            except OSError:
                # Another process may have finished first.
                if not self._is_in(root):
                    raise

    def _run_npm(self, folder: Path) -> None:
        # Without a package.json, npm would install into the nearest parent that has one.
        (folder / "package.json").write_text('{"private": true}\n')
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        try:
            done = subprocess.run(
                [shutil.which("npm") or "npm", "install", *options, str(self)],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_INSTALL_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise SimulatorError(
                f"npm did not install {self} within {_INSTALL_SECONDS} s. Check the network."
            ) from None
        if done.returncode != 0 or not self._is_in(folder):
            said = "\n".join(done.stderr.strip().splitlines()[-8:])
            raise SimulatorError(
                f"npm could not install {self}. Check the network, and try again.\n{said}".strip()
            )


ENGINE = Package("brs-engine", "2.2.0")
