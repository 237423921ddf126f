"""The settings of a run as a file holds them, and the mark by which a sample set leads back to them."""

from dataclasses import dataclass
from typing import Any

import dimod
import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import real
from ._subject import Subject, checksum_of

_MARK = "_annealscope_origin"


@dataclass(frozen=True)
class _Origin:
    settings: dict[str, Any]
    model: int
    samples: int


def bit_strings(states: NDArray[np.uint8]) -> list[str]:
    return [row.tobytes().decode() for row in states + ord("0")]


def _stored_schedule(request: _core.Request) -> dict[str, Any]:
    if not request.has_sweeps:
        raise ValueError("'num_sweeps' must be at least 1 in a file")
    kind, betas, positions = request.schedule()
    if kind != "listed":
        points = [{"position": place, "beta": beta} for place, beta in zip(positions, betas, strict=True)]
        return {"kind": kind, "points": points}
    real("beta_schedule", max(betas), (0, _core.GREATEST_BETA))
    return {"kind": kind, "betas": betas}


def stored_settings(request: _core.Request, starts: NDArray[np.uint8] | None) -> dict[str, Any]:
    stored: dict[str, Any] = {name.replace("-", "_"): value for name, value in request.values().items()}
    stored |= {"weights": request.weights(), "schedule": _stored_schedule(request), "start": None}
    if starts is not None:
        if (starts != starts[0]).any():
            raise ValueError(
                "'initial_states' must be the same for every read, as a file holds one;"
                " give one, with initial_states_generator='tile'"
            )
        stored["start"] = bit_strings(starts[:1])[0]
    return stored


def _checksum(sampleset: dimod.SampleSet) -> int:
    return checksum_of(sampleset.record.sample.ravel(), sampleset.record.num_occurrences)


def mark(
    sampleset: dimod.SampleSet, subject: Subject, request: _core.Request, starts: NDArray[np.uint8] | None = None
) -> None:
    """It is no part of `info`, which dimod copies into sample sets that hold other reads."""
    try:
        settings = stored_settings(request, starts)
    except ValueError:  # no file can hold this run, so its reads will be shown as they are
        return
    setattr(sampleset, _MARK, _Origin(settings, subject.checksum(), _checksum(sampleset)))


def settings_behind(sampleset: dimod.SampleSet, subject: Subject) -> dict[str, Any] | None:
    """Those of the run that made it, unless it or the model has changed since."""
    origin: _Origin | None = getattr(sampleset, _MARK, None)
    is_same = origin and list(sampleset.variables) == subject.labels and origin.samples == _checksum(sampleset)
    return origin.settings if origin and is_same and origin.model == subject.checksum() else None
