"""Writes the .anneal files that the window and the command line open."""

import json
import os
import shutil
import uuid
from pathlib import Path
from typing import Any

import dimod
import numpy as np

from . import _core
from ._annealers import FastSampler, SimulatedAnnealingSampler
from ._arguments import WrongTypeError, complaint, real
from ._methods import ConstrainedSampler
from ._origin import bit_strings, settings_behind, stored_settings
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


def _check_size(size: int) -> None:
    if size >= _MOST_BYTES:
        raise ValueError(f"'model' and its 'sampleset' are more than the {_MOST_BYTES >> 20} MB that a file holds")


def _stored_samples(task: Task, sampleset: dimod.SampleSet) -> list[str]:
    """A row that stands for several reads is written once for each."""
    counts = np.asarray(sampleset.record.num_occurrences).astype(np.int64)
    if (counts < 0).any() or not 1 <= (reads := int(counts.sum())) <= _core.MOST_READS:
        raise ValueError(f"'sampleset' must hold from 1 to {_core.MOST_READS:,} reads")
    _check_size(reads * task.subject.core.bits)
    bits = task.subject.bits_of("sampleset", *as_table("sampleset", sampleset))
    return bit_strings(np.repeat(bits, counts, axis=0))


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
        is_constrained = sampleset is None and set(parameters) <= set(ConstrainedSampler().parameters)
        for_cqm = ConstrainedSampler if is_constrained else FastSampler
        sampler = for_cqm if isinstance(model, dimod.CQM) else SimulatedAnnealingSampler
    usual = getattr(sampler, "_usual_reads", 1)
    task = task_for(model, sampler, parameters, lambda states: states or (usual if usual > 1 else _CHAPTER_READS))
    request = task.settings.request
    if target is not None:
        request.set("target", real("target", target, request.limit("target")))

    settings = stored_settings(request, task.starts)
    if sampleset is not None and not parameters and (own := settings_behind(sampleset, task.subject)):
        settings = own if target is None else own | {"target": settings["target"]}
    elif sampleset is not None:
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
        sampleset: Any sampler's reads of the model. They are then drawn and diagnosed, and nothing is sampled. Those
            that one of AnnealScope's samplers has just made are run again instead, so that each can be replayed.
        sampler: By default `SimulatedAnnealingSampler` for a BQM and `ConstrainedSampler` for a CQM, or
            `FastSampler` if a parameter is one that only a QUBO has.
        name: What the window calls it. By default the file's name.
        target: The energy at which a read counts as a success.
        **parameters: The sampler's. Here `num_reads` is by default the window's, and `seed` the chapter's.
    """
    if not isinstance(path, str | os.PathLike):
        raise WrongTypeError(complaint("path", "a path", path))
    file = Path(path)
    experiment = experiment_of(model, sampleset, sampler, file.stem if name is None else name, target, parameters)
    _write_whole(file, text_of(experiment))
