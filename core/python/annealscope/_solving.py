"""The best answer within a time, the exact check, and a CQM's QUBO."""

import json
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

import dimod
import numpy as np

from . import _core
from ._annealers import FastSampler
from ._arguments import WrongTypeError, complaint, real, whole
from ._cqm import CqmSubject
from ._origin import mark
from ._sampler import report_breaches, task_for
from ._subject import as_table
from ._waiting import wait_for

_TIME_LIMIT = (_core.LEAST_SECONDS, _core.MOST_SECONDS)


def solve(
    model: dimod.BQM | dimod.CQM,
    time_limit: float = 30,
    *,
    target: float | None = None,
    seed: int | None = None,
    num_threads: int | None = None,
) -> dimod.SampleSet:
    """Search with whichever methods do best, as `--schedule auto` does.

    Args:
        model: A BQM, or a CQM as `sample_cqm` takes it.
        time_limit: In seconds. With no `target` it uses them all, unless the model has no objective.
        target: It stops at a feasible answer whose energy is at most this.
        seed: By default the chapter's.
        num_threads: By default one for each core.

    Returns:
        One row: the best feasible answer, or else the one that came closest. `info` has the `method`, `seed` and `read`
        that found it. It is only the best found; `check` proves.
    """
    task = task_for(model, FastSampler, {"seed": seed}, lambda states: 1)
    subject, request, control = task.subject, task.settings.request, _core.Control()
    seconds = real("time_limit", time_limit, _TIME_LIMIT)
    threads = 0 if num_threads is None else whole("num_threads", num_threads, (1, _core.MOST_THREADS))
    if target is not None:
        request.set("target", real("target", target, request.limit("target")))
    best, read, answer, energy = wait_for(
        lambda: _core.search(subject.core, request, seconds, threads, control), control
    )
    values = subject.blank(1)
    values[0] = answer
    info = {"method": best.values()["method"], "seed": best.values()["seed"], "read": read}
    found = subject.sample_set(values, np.array([energy]), info)
    if isinstance(model, dimod.CQM):
        report_breaches(found, stacklevel=3)
    mark(found, subject, best)
    return found


@dataclass(frozen=True)
class Check:
    """What the exact check has proved. What it has not is None."""

    feasible: bool | None
    optimal_objective: float | None
    bound: float | None
    """If time ran out before the optimum was proved: no answer has a lower energy."""
    conflict: list[Hashable] | None
    """If it is infeasible: the labels of constraints that cannot hold together, of which none can be left out."""
    answer: dict[Hashable, Any] | None
    """An optimal one, or else the best feasible one that the check has seen."""


def check(model: dimod.BQM | dimod.CQM, time_limit: float | None = None) -> Check:
    """Decide whether a CQM is feasible, at any size, and prove the optimum of a linear objective.

    Up to 30 bits it proves the optimum of any model, a BQM too.

    Args:
        model: A CQM as `sample_cqm` takes it, or a BQM of up to 30 variables.
        time_limit: In seconds. By default 30, and none for a model of up to 30 bits.
    """
    subject, control = task_for(model, FastSampler, {}, lambda states: 1).subject, _core.Control()
    seconds = None if time_limit is None else real("time_limit", time_limit, _TIME_LIMIT)
    feasible, optimum, bound, rows, values = wait_for(lambda: _core.check(subject.core, seconds, control), control)
    conflict = subject.constraint_labels(rows) if rows is not None and isinstance(subject, CqmSubject) else None
    if values is None:
        return Check(feasible, optimum, bound, conflict, None)
    own = subject.from_core(np.array([values], np.int32).reshape(1, -1))[0]
    return Check(feasible, optimum, bound, conflict, dict(zip(subject.labels, own.tolist(), strict=True)))


def to_bqm(
    cqm: dimod.CQM,
    *,
    penalty: float | None = None,
    weights: Mapping[str, float] | None = None,
    inequality: str | None = None,
) -> tuple[dimod.BQM, Callable[[Any], dimod.SampleSet]]:
    """The QUBO that the samplers would anneal, for any other sampler. The parameters are those of `sample_cqm`.

    Returns:
        A BQM over bits, without those that the constraints settle. A bit or a spin keeps its label, and the others are
        named like `bit:make[2]` and `slack:wood[1]`. Beside it, a function that turns samples of that BQM into a
        sample set of the CQM, as `sample_cqm` returns one.
    """
    if not isinstance(cqm, dimod.CQM):
        raise WrongTypeError(complaint("cqm", "a dimod.ConstrainedQuadraticModel", cqm))
    parameters = {"penalty": penalty, "weights": weights, "inequality": inequality}
    task, control = task_for(cqm, FastSampler, parameters, lambda states: 1), _core.Control()
    subject = task.subject
    assert isinstance(subject, CqmSubject)
    bits, slack, fixed, linear, heads, tails, biases, offset = wait_for(lambda: task.begin(control).model(), control)
    every = subject.bit_labels() + [json.loads(label) for label in slack]
    labels = [every[bit] for bit in bits]
    if len(set(labels)) < len(labels):
        raise ValueError("'cqm' has labels that cannot be told from those of its integers' bits or its slack")
    pairs = (np.array(heads, np.int32), np.array(tails, np.int32), np.array(biases))
    bqm = dimod.BQM.from_numpy_vectors(np.array(linear), pairs, offset, dimod.BINARY, variable_order=labels)

    def invert(samples: Any) -> dimod.SampleSet:
        given, names = as_table("samples", samples)
        places = {name: place for place, name in enumerate(names)}
        if missing := [label for label in labels if label not in places]:
            raise ValueError(f"'samples' lacks the bit {missing[0]!r}")
        states = np.tile(np.array(fixed, np.uint8), (len(given), 1))
        states[:, bits] = given[:, [places[label] for label in labels]] > 0
        values = subject.blank(len(given))
        subject.core.decode(np.ascontiguousarray(states[:, : subject.core.bits]), values)
        found = subject.sample_set(values, np.zeros(len(given)), {})
        if isinstance(samples, dimod.SampleSet):
            found.record.num_occurrences[:] = samples.record.num_occurrences
        return found

    return bqm, invert
