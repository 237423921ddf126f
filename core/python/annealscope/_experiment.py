"""Writes the .anneal files that the window and the command line open."""

import json
import os
import shutil
import uuid
from pathlib import Path
from typing import Any

import dimod
import numpy as np
from numpy.typing import NDArray

from . import _core
from ._annealers import FastSampler, SimulatedAnnealingSampler
from ._arguments import WrongTypeError, complaint, real
from ._sampler import CQM_PARAMETERS, Sampler, Task, task_for
from ._subject import as_table

_CHAPTER_READS = 500
_MOST_BYTES = 256 << 20
_VERSION = 4
_VIEWPOINT = {
    "page": "anneal",
    "heatmap": "recent_average",
    "digit_filter": 0,
    "shows_difference": False,
    "read": 1,
    "sweep": 0,
    "visit": 0,
    "holds": [],
}


def _bit_strings(states: NDArray[np.uint8]) -> list[str]:
    return [row.tobytes().decode() for row in states + ord("0")]


def _check_size(size: int) -> None:
    if size >= _MOST_BYTES:
        raise ValueError(f"'model' and its 'sampleset' are more than the {_MOST_BYTES >> 20} MB that a file holds")


def _stored_schedule(task: Task) -> dict[str, Any]:
    if not task.settings.request.has_sweeps:
        raise ValueError("'num_sweeps' must be at least 1 in a file")
    kind, betas = task.settings.request.schedule()
    if kind != "listed":
        return {"kind": kind, "points": [{"position": place, "beta": beta} for place, beta in enumerate(betas)]}
    real("beta_schedule", max(betas), (0, _core.GREATEST_BETA))
    return {"kind": kind, "betas": betas}


def _stored_settings(task: Task) -> dict[str, Any]:
    request = task.settings.request
    stored: dict[str, Any] = {name.replace("-", "_"): value for name, value in request.values().items()}
    stored |= {"weights": request.weights(), "schedule": _stored_schedule(task), "start": None}
    if task.starts is not None:
        if (task.starts != task.starts[0]).any():
            raise ValueError(
                "'initial_states' must be the same for every read, as a file holds one;"
                " give one, with initial_states_generator='tile'"
            )
        stored["start"] = _bit_strings(task.starts[:1])[0]
    return stored


def _stored_samples(task: Task, sampleset: dimod.SampleSet) -> list[str]:
    """A row that stands for several reads is written once for each."""
    counts = np.asarray(sampleset.record.num_occurrences).astype(np.int64)
    if (counts < 0).any() or not 1 <= (reads := int(counts.sum())) <= _core.MOST_READS:
        raise ValueError(f"'sampleset' must hold from 1 to {_core.MOST_READS:,} reads")
    _check_size(reads * task.subject.core.bits)
    bits = task.subject.bits_of("sampleset", *as_table("sampleset", sampleset))
    return _bit_strings(np.repeat(bits, counts, axis=0))


def experiment_of(
    model: object, sampleset: object, sampler: object, name: object, target: object, parameters: dict[str, Any]
) -> dict[str, Any]:
    if not isinstance(name, str):
        raise WrongTypeError(complaint("name", "text", name))
    if sampleset is not None:
        if not isinstance(sampleset, dimod.SampleSet):
            raise WrongTypeError(complaint("sampleset", "a dimod.SampleSet", sampleset))
        for given in [*parameters, *(["sampler"] if sampler else [])]:
            if given not in CQM_PARAMETERS:
                raise ValueError(f"{given!r} has no use beside a 'sampleset', whose reads are judged as they are")
    if sampler is None:  # what the window takes for such a model
        sampler = FastSampler if isinstance(model, dimod.CQM) else SimulatedAnnealingSampler
    task = task_for(model, sampler, parameters, lambda states: states or _CHAPTER_READS)
    request = task.settings.request
    if target is not None:
        request.set("target", real("target", target, request.limit("target")))

    settings = _stored_settings(task)
    if sampleset is not None:
        samples = _stored_samples(task, sampleset)
        settings |= {"samples": samples, "reads": len(samples)}
    return {
        "format": "annealscope-experiment",
        "version": _VERSION,
        "setup": {"name": name, **task.subject.stored(), "settings": settings},
        "columns": [],
        "pinned": [],
        "hand": None,
        "kept": [],
        "viewpoint": _VIEWPOINT,
        "result": None,
    }


def text_of(experiment: dict[str, Any]) -> bytes:
    text = json.dumps(experiment, separators=(",", ":"), allow_nan=False).encode() + b"\n"
    _check_size(len(text))
    return text


def _write_whole(path: Path, text: bytes) -> None:
    """The old file is replaced only once the new one is whole. A pipe or a device is written to."""
    if path.exists() and not path.is_file():
        path.write_bytes(text)
        return
    real_path = path.resolve()
    partial = real_path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        if real_path.exists():
            real_path.open("ab").close()  # a rename would pass over its being read-only
        with partial.open("xb") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if real_path.exists():
            shutil.copymode(real_path, partial)
        partial.replace(real_path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if partial.exists():
            partial.unlink()


def save(
    model: dimod.BQM | dimod.CQM,
    path: str | os.PathLike[str],
    sampleset: dimod.SampleSet | None = None,
    *,
    sampler: Sampler | type[Sampler] | None = None,
    name: str | None = None,
    target: float | None = None,
    **parameters: Any,
) -> None:
    """Write an experiment that the window and `annealscope-cli` open. There it gives the reads that it gives here.

    Args:
        model: A BQM keeps its labels. A CQM also keeps its constraints, with their names and weights.
        path: By convention it ends in `.anneal`.
        sampleset: Any sampler's reads of the model. They are then drawn and diagnosed, and nothing is sampled.
        sampler: By default `SimulatedAnnealingSampler` for a BQM and `FastSampler` for a CQM.
        name: What the window calls it. By default the file's name.
        target: The energy at which a read counts as a success.
        **parameters: The sampler's. Here `num_reads` is by default 500, and `seed` the chapter's.
    """
    if not isinstance(path, str | os.PathLike):
        raise WrongTypeError(complaint("path", "a path", path))
    file = Path(path)
    experiment = experiment_of(model, sampleset, sampler, file.stem if name is None else name, target, parameters)
    _write_whole(file, text_of(experiment))
