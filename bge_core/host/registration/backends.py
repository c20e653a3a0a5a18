"""Descriptions of backends, the choice among them, and the chosen one's hooks."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from bge_core.audio.output import AudioOutput
from bge_core.errors import BackendError, PluginError
from bge_core.game.window import Window
from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.compositor import Compositor
from bge_core.host.files.sounds import AudioWarning
from bge_core.host.messages import describe, suggestion, warn_at_game
from bge_core.host.registration.hooks import checked_hooks

if TYPE_CHECKING:
    from bge_core.host.command.request import RunRequest
    from bge_core.host.registration.plugins import Plugins

Made = TypeVar("Made")


@dataclass(frozen=True)
class Limit:
    """A way in which a backend is knowingly approximate, which `bge conformance` allows for."""

    subject: str
    """One of those in docs/writing-a-backend.md, such as "perspective"."""
    reason: str
    """One sentence that says why, for the report."""
    _: KW_ONLY
    pixels: float = 0
    """How far an edge or a texel may be from its place."""
    levels: int = 0
    """How far a colour channel may be out, of 255."""
    is_missing: bool = False
    """Whether the backend does not have the feature at all."""


@dataclass(frozen=True)
class Backend:
    """A way to draw and show a game, for `bge_register_backends`."""

    name: str
    """What `--backend` calls it."""
    _: KW_ONLY
    description: str = ""
    """One line for `bge plugins`."""
    priority: int = 0
    """Unless a backend is named, the highest that can run is used. pygame has 20, Pillow 10."""
    headless: bool = False
    """Whether it never opens a window."""
    hooks: object = None
    """The object or module with its `bge_create_*` hooks; by default, the registering plugin.

    A string is a module's name, which is imported only once this backend is chosen.
    """
    why_unavailable: Callable[[], str | None] | None = None
    """Says why it cannot run here at all and what to install, or returns None if it can."""
    why_no_window: Callable[[], str | None] | None = None
    """Says why it could only draw off screen here, in which case it is used only when named."""
    run: Callable[[RunRequest], int] | None = None
    """Carries out a whole `bge run` or `bge demo` elsewhere, and returns the exit status.

    Such a backend has no hooks and cannot draw for this process, so it is used only when named.
    """
    limits: tuple[Limit, ...] = ()
    """Where its pictures depart from the draw list's rules."""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name:
            raise PluginError(f"A backend needs a name, not {self.name!r}.")
        if not isinstance(self.priority, int | float):
            raise PluginError(f"The backend {self.name!r} needs a number as its priority.")
        for given in (self.why_unavailable, self.why_no_window, self.run):
            if given is not None and not callable(given):
                raise PluginError(f"The backend {self.name!r} needs a function, not {given!r}.")


class BackendRegistry:
    """What `bge_register_backends` is given."""

    def __init__(self) -> None:
        self.entries: dict[str, Backend] = {}
        """The backends so far, by name."""

    def add(self, backend: Backend) -> None:
        """Offer a backend under its own name."""
        if not isinstance(backend, Backend):
            raise PluginError(f"registry.add needs a Backend, not {backend!r}.")
        if backend.name in self.entries:
            raise PluginError(f"The backend {backend.name!r} is registered twice.")
        self.entries[backend.name] = backend


class OpenBackend:
    """The chosen backend, whose methods call its hooks and no other plugin's."""

    def __init__(self, name: str, hooks: object) -> None:
        self.name = name
        self._is_off_screen = os.environ.get("BGE_OFF_SCREEN", "") not in ("", "0")
        try:
            self._hooks = checked_hooks(
                importlib.import_module(hooks) if isinstance(hooks, str) else hooks
            )
        except Exception as error:
            raise BackendError(f"The backend {name!r} cannot start. {describe(error)}") from error

    def create_compositor(self) -> Compositor:
        """Return a new compositor."""
        made = self._hooks.bge_create_compositor()
        return self._checked("bge_create_compositor", made, Compositor)  # type: ignore[type-abstract]

    def create_bitmap(self, width: int, height: int, pixels: bytes | None) -> Bitmap:
        """Return a bitmap of straight RGBA bytes, or a clear one."""
        made = self._hooks.bge_create_bitmap(width=width, height=height, pixels=pixels)
        return self._checked("bge_create_bitmap", made, Bitmap)

    def create_window(self, width: int, height: int, title: str, fullscreen: bool) -> Window:
        """Return the backend's window, or the base `Window` if it draws off screen."""
        if self._is_off_screen:
            return Window()
        made = self._hooks.bge_create_window(
            width=width, height=height, title=title, fullscreen=fullscreen
        )
        return Window() if made is None else self._checked("bge_create_window", made, Window)

    def create_audio(self) -> AudioOutput:
        """Return the backend's sound output, or the silent base class if it has none here."""
        if self._is_off_screen:
            return AudioOutput()
        try:
            made = self._hooks.bge_create_audio()
        except BackendError as error:
            warn_at_game(f"The game plays without sound: {error}.", AudioWarning)
            made = None
        if made is None:
            return AudioOutput()
        return self._checked("bge_create_audio", made, AudioOutput)

    def _checked(self, hook: str, made: Any, expected: type[Made]) -> Made:
        if not isinstance(made, expected):
            raise PluginError(
                f"The backend {self.name!r} needs a hook {hook} that returns a "
                f"{expected.__name__}, but gave {made!r}."
            )
        return made


def open_backend(name: str | None, needs_window: bool) -> OpenBackend:
    """Start the backend that `choose_backend` picks."""
    if elsewhere := _running_elsewhere(name):
        raise BackendError(
            f"The backend {elsewhere.name!r} runs a whole game outside this process. Leave it "
            f"out of the game's code and BGE_BACKEND, and use `bge run GAME --backend "
            f"{elsewhere.name}`."
        )
    backend = choose_backend(name, needs_window)
    hooks = backend.hooks
    if hooks is None:
        plugins = _plugins()
        hooks = plugins.modules[plugins.origins["backends", backend.name]]
    return OpenBackend(backend.name, hooks)


def own_runner(name: str | None) -> Callable[[RunRequest], int] | None:
    """Return the `run` of the named backend or `BGE_BACKEND`'s. A bad `name` raises."""
    if name is not None or _running_elsewhere(name):
        return choose_backend(name, needs_window=True).run
    return None


def choose_backend(name: str | None, needs_window: bool) -> Backend:
    """Return the named backend, else `BGE_BACKEND`'s, else the best that can run here."""
    if name is not None:
        return _named(name, "")
    if from_environment := _name_in_environment():
        return _named(from_environment, " in BGE_BACKEND")
    ranked = _drawing_backends()
    if needs_window:
        for backend in ranked:
            if why_no_window(backend) is None:
                return backend
    for backend in sorted(ranked, key=lambda backend: not backend.headless):
        if why_unavailable(backend) is None:
            return backend
    reasons = "".join(f" {each.name}: {why_unavailable(each)}." for each in ranked)
    raise BackendError(f"No backend can run here.{reasons or ' Reinstall bge-engine.'}")


def find_backend(name: str) -> Backend:
    """Return the backend of this name. Raises BackendError if it is unknown or cannot run here."""
    return _named(name, "")


def ranked_backends() -> list[Backend]:
    """Return every registered backend, the most preferred first."""
    return sorted(_plugins().backends.entries.values(), key=lambda backend: -backend.priority)


def why_unavailable(backend: Backend) -> str | None:
    """Say why a backend cannot run here; None if it can."""
    return _ask(backend.why_unavailable)


def why_no_window(backend: Backend) -> str | None:
    """Say why a backend cannot show a window here; None if it can."""
    if backend.headless:
        return "it is headless"
    return why_unavailable(backend) or _ask(backend.why_no_window)


def explain_no_window(chosen: Backend) -> str:
    """Say why a game on this backend has no window, and what stands in the way of one."""
    if not chosen.headless:
        return why_no_window(chosen) or f"the {chosen.name} backend draws off screen"
    reasons = [why_no_window(each) or "" for each in _drawing_backends() if not each.headless]
    if reasons and all(reasons):
        return "; ".join(dict.fromkeys(reasons))
    return f"the {chosen.name} backend is headless"


def _drawing_backends() -> list[Backend]:
    return [backend for backend in ranked_backends() if backend.run is None]


def _running_elsewhere(name: str | None) -> Backend | None:
    """Return the backend that is asked for, if it has a `run`, whether or not it can work here."""
    wanted = _name_in_environment() if name is None else name
    return next((each for each in ranked_backends() if each.run and each.name == wanted), None)


def _name_in_environment() -> str:
    return os.environ.get("BGE_BACKEND", "").strip()


def _named(name: str, where: str) -> Backend:
    backends = _plugins().backends.entries
    if not isinstance(name, str) or name not in backends:
        raise BackendError(
            f"Unknown backend {name!r}{where}.{suggestion(str(name), backends)} "
            f"The backends are: {', '.join(sorted(backends))}."
        )
    if reason := why_unavailable(backends[name]):
        raise BackendError(f"The backend {name!r}{where} cannot run here: {reason}.")
    return backends[name]


def _ask(check: Callable[[], str | None] | None) -> str | None:
    """A check that raises counts against its own backend, and stops no other."""
    try:
        return (check() or None) if check is not None else None
    except Exception as error:
        return f"its check failed with {describe(error)}"


def _plugins() -> Plugins:
    # Imported late, because reading package metadata would slow `import bge_core` down.
    from bge_core.host.registration.plugins import installed_plugins

    return installed_plugins()
