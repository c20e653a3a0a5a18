"""What Ctrl-C and SIGTERM do to a run."""

from __future__ import annotations

import _thread
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import TracebackType

_EXIT_BY_SIGNAL = 128
_SECONDS_TO_LEAVE_CALLBACK = 0.05


def report_interrupt(number: int = signal.SIGINT) -> int:
    """Return the exit status for a run that a signal has ended. After Ctrl-C, also say so."""
    if number == signal.SIGINT and sys.stderr is not None:
        print("bge: interrupted.", file=sys.stderr)
    return _EXIT_BY_SIGNAL + number


class _Terminated(SystemExit):
    """SIGTERM has come."""


def _terminate(number: int, frame: object) -> None:
    raise _Terminated(_EXIT_BY_SIGNAL + number)


@contextmanager
def exiting_on_sigterm() -> Iterator[None]:
    """Turn SIGTERM into `sys.exit`, so that the outputs are still written."""
    with ExitStack() as stack:
        is_main_thread = threading.current_thread() is threading.main_thread()
        if is_main_thread and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, _terminate)
            stack.callback(signal.signal, signal.SIGTERM, signal.SIG_DFL)
        yield


@contextmanager
def noting_signals() -> Iterator[list[int]]:
    """Give a list to which Ctrl-C, SIGTERM and a closed terminal add their signals' numbers.

    Inside the block they do nothing else, so a loop can look at the list and end in good order.
    """
    numbers = [signal.SIGINT, signal.SIGTERM]
    # `nohup` has it ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    caught: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                earlier = signal.signal(number, lambda number, _: caught.append(number))
                stack.callback(signal.signal, number, earlier)
        yield caught


def end_quietly_on_ctrl_c() -> None:
    """Have a Ctrl-C that the script does not catch print one line instead of a traceback.

    Python still ends as it does for the signal. A script's own hook, or a prompt's, is left alone.
    """
    if sys.excepthook is sys.__excepthook__ and not hasattr(sys, "ps1"):
        sys.excepthook = _report
    if sys.unraisablehook is sys.__unraisablehook__:
        sys.unraisablehook = _interrupt_again


def _interrupt_again(lost: sys.UnraisableHookArgs) -> None:
    """Python drops a signal's exception that lands in a finaliser, or in a callback from C."""
    if number := {KeyboardInterrupt: signal.SIGINT, _Terminated: signal.SIGTERM}.get(lost.exc_type):
        timer = threading.Timer(_SECONDS_TO_LEAVE_CALLBACK, _thread.interrupt_main, [number])
        timer.daemon = True
        timer.start()
    else:
        sys.__unraisablehook__(lost)


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if not isinstance(error, KeyboardInterrupt) or wants_whole_tracebacks():
        sys.__excepthook__(kind, error, trace)
    else:
        report_interrupt()


@contextmanager
def riding_out_one_ctrl_c() -> Iterator[None]:
    """Protect the last steps of a run from a stray Ctrl-C. A second one still stops them."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            earlier = signal.getsignal(signal.SIGINT)
            if callable(earlier):
                signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, earlier))
                stack.callback(signal.signal, signal.SIGINT, earlier)
        yield


def wants_whole_tracebacks() -> bool:
    """Whether `BGE_TRACEBACK` asks for the engine's frames too."""
    return os.environ.get("BGE_TRACEBACK", "0") not in ("", "0")
