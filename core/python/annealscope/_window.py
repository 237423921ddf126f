"""Opens the window, which is a program of its own."""

import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Any

import dimod

from ._arguments import whole
from ._experiment import experiment_of, text_of
from ._sampler import Sampler

_VARIABLE = "ANNEALSCOPE_PROGRAM"
_START_SECONDS = 1
"""A window that cannot open, as for want of a display, has ended by then."""
_WITHOUT_A_WINDOW = (
    "annealscope.save(model, 'model.anneal') writes a file that the window opens on any machine, as does AnnealScope's"
    " web page."
)


def _find_program() -> str:
    if named := os.environ.get(_VARIABLE):
        if found := shutil.which(named):
            return found
        raise RuntimeError(f"{_VARIABLE} is {named!r}, which is not a program.")
    places = ["annealscope", "/Applications/annealscope.app/Contents/MacOS/annealscope"]
    if local := os.environ.get("LOCALAPPDATA"):
        places.append(str(Path(local, "Programs", "AnnealScope", "annealscope.exe")))
    for place in places:
        if found := shutil.which(place):
            return found
    raise RuntimeError(
        "AnnealScope's window is not installed; pip installs only the samplers. To get it, run its installer on"
        " Windows. On Debian, run `./run package` in its source and install the .deb that this leaves in build/."
        f" If you have it already, put `annealscope` on the PATH or set {_VARIABLE} to it. {_WITHOUT_A_WINDOW}"
    )


def _tidy_up(window: "subprocess.Popen[bytes]", file: Path, written: int) -> None:
    window.wait()
    # What the user has saved there is not ours to delete.
    if file.exists() and file.stat().st_mtime_ns == written:
        file.unlink()
    if not any(file.parent.iterdir()):
        file.parent.rmdir()


def show(
    model: dimod.BQM | dimod.CQM,
    sampleset: dimod.SampleSet | None = None,
    *,
    read: int | None = None,
    sampler: Sampler | type[Sampler] | None = None,
    name: str = "Model from Python",
    target: float | None = None,
    **parameters: Any,
) -> "subprocess.Popen[bytes]":
    """Open the window on the model and run it there, or replay or diagnose a sample set's reads.

    It takes the arguments of `save`, and does not wait for the window to close. The program is the one that the
    environment variable ANNEALSCOPE_PROGRAM names, or else `annealscope` on the PATH or where its installer puts it.

    Args:
        read: The one to watch, from 0.

    Returns:
        The window's process.

    Raises:
        RuntimeError: The window is not installed, or could not open. The message says what to do.
    """
    experiment = experiment_of(model, sampleset, sampler, name, target, parameters)
    reads = experiment["setup"]["settings"]["reads"]
    flags = ["--run"] if read is None else ["--read", str(whole("read", read, (0, reads - 1)) + 1)]
    text = text_of(experiment)
    program = _find_program()
    file = Path(tempfile.mkdtemp(prefix="annealscope-"), "model.anneal")
    file.write_bytes(text)
    written = file.stat().st_mtime_ns
    with tempfile.TemporaryFile() as log:
        # In a session of its own it outlives Ctrl-C, and a notebook's restart.
        window = subprocess.Popen(
            [program, *flags, file], stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
        )
        try:
            status = window.wait(_START_SECONDS)
        except subprocess.TimeoutExpired:
            threading.Thread(target=_tidy_up, args=(window, file, written), daemon=True).start()
            return window
        _tidy_up(window, file, written)
        if status != 0:
            log.seek(0)
            said = log.read().decode(errors="replace").strip()
            raise RuntimeError(f"The window could not open (status {status}): {said}\n{_WITHOUT_A_WINDOW}")
    return window
