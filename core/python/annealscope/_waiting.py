"""The core works on a thread of its own, so that the caller's stays free for Ctrl-C and for callbacks."""

import sys
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from . import _core
from ._arguments import WrongTypeError, complaint, switch

Result = TypeVar("Result")
Progress = bool | Callable[[int, int], object] | None

_POLL_SECONDS = 0.005


def _leave_if_abandoned() -> None:
    # Python would wait at exit for a daemon's work, or else end its thread inside the core.
    if threading.current_thread().daemon and not threading.main_thread().is_alive():
        raise SystemExit


def wait_for(
    work: Callable[[], Result], control: _core.Control | None = None, meanwhile: Callable[[], object] | None = None
) -> Result:
    """Whatever ends the wait stops the work. That is not waited for, as one step of a large model can be long."""
    outcome: Future[Result] = Future()

    def perform() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    try:
        _leave_if_abandoned()
        try:
            threading.Thread(target=perform, name="annealscope", daemon=False).start()
        except RuntimeError:  # the system has no thread to give
            outcome.set_result(work())
        while not wait([outcome], _POLL_SECONDS).done:
            _leave_if_abandoned()
            if meanwhile:
                meanwhile()
        return outcome.result()
    except BaseException:
        if control:
            control.stop()
        raise


class Watch:
    """Follows a run's reads for `progress` and `interrupt_function`."""

    def __init__(self, reads: int, progress: Progress, interrupt_function: Callable[[], object] | None) -> None:
        if interrupt_function and not callable(interrupt_function):
            raise WrongTypeError(complaint("interrupt_function", "callable", interrupt_function))
        self.control = _core.Control()
        self.reads = 0
        """Those that count. The core may have run ahead of an interruption."""
        self._planned = reads
        self._interrupt = interrupt_function
        self._is_interrupted = False
        self._report = progress if callable(progress) else None
        self._prints = not callable(progress) and switch("progress", progress)
        self._started = time.monotonic()
        self._printed = self._started

    def look(self) -> None:
        before = self.reads
        finished = self.control.finished_reads
        while self.reads < finished and not self._is_interrupted:
            self.reads = self.reads + 1 if self._interrupt else finished
            if self._is_told_to_stop():
                self._is_interrupted = True
                self.control.stop()
        if self._report and self.reads > before:
            self._report(self.reads, self._planned)
        if self._prints and time.monotonic() - self._printed >= 0.2:
            self._print("")

    def finish(self) -> None:
        self.look()
        if self._prints:
            self._print("\n")

    def _is_told_to_stop(self) -> bool:
        try:
            return bool(self._interrupt and self._interrupt())
        except Exception as error:  # as in dwave-samplers, which keeps the reads too
            warnings.warn(f"'interrupt_function' raised {error!r}, so the run stops", RuntimeWarning, stacklevel=1)
            return True

    def _print(self, end: str) -> None:
        self._printed = time.monotonic()
        line = f"\r{self.reads:,} of {self._planned:,} reads in {self._printed - self._started:.1f} s"
        print(line, end=end, file=sys.stderr, flush=True)
