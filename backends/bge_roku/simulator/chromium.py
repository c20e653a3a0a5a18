"""A headless Chromium that can reach nothing but loopback."""

from __future__ import annotations

import importlib.util
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from bge_roku.simulator.errors import SimulatorError

if TYPE_CHECKING:
    from playwright.sync_api import Page

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ARGUMENTS = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def why_no_playwright() -> str | None:
    """Say what to install, if Playwright is missing."""
    if importlib.util.find_spec("playwright") is None:
        return (
            "headless runs need Playwright (run `pip install playwright`, "
            "or install the engine as bge-engine[roku])"
        )
    return None


class Chromium:
    """Playwright has a thread to itself: it allows one event loop a thread, and no Ctrl-C."""

    def __init__(self) -> None:
        if reason := why_no_playwright():
            raise SimulatorError(f"The simulator cannot run: {reason}.")
        self._thread = ThreadPoolExecutor(1, "bge-chromium")
        self._cleanup = ExitStack()
        self._page: Page
        try:
            self._call(self._launch)
        except BaseException:
            self.close()
            raise

    def show(self, address: str) -> None:
        """Leave the current page, and start to load another."""
        self._call(lambda: self._page.goto(address, wait_until="commit"))

    def close(self) -> None:
        """End the browser, which may have died already."""
        with suppress(Exception):
            self._call(self._cleanup.close)
        self._thread.shutdown()

    def _call(self, function: Callable[[], object]) -> None:
        try:
            self._thread.submit(function).result()
        except SimulatorError:
            raise
        except Exception as error:  # Playwright raises a plain one if its own process dies.
            first_line = str(error).partition("\n")[0]
            raise SimulatorError(f"Chromium failed: {first_line}") from None

    def _launch(self) -> None:
        from playwright.sync_api import sync_playwright

        browsers = self._cleanup.enter_context(sync_playwright()).chromium
        browser = browsers.launch(
            executable_path=_find_program(browsers.executable_path),
            args=_ARGUMENTS,
            # Ctrl-C reaches Playwright's process too, and the last frame is still to be fetched.
            handle_sigint=False,
            handle_sigterm=False,
        )
        self._cleanup.callback(browser.close)
        self._page = browser.new_page()


def _find_program(playwrights_own: str) -> str:
    if named := os.environ.get("BGE_CHROMIUM"):
        if program := shutil.which(named):
            return program
        raise SimulatorError(f"BGE_CHROMIUM is {named}, which is no program. Correct or unset it.")
    for name in (*_PROGRAMS, playwrights_own):
        if program := shutil.which(name):
            return program
    raise SimulatorError(
        "Running a channel without a display needs Chromium. Put it on PATH, name it in "
        "BGE_CHROMIUM, or run `playwright install chromium`."
    )
