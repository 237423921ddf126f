"""What the samplers need of a dimod model, of either class."""

import abc
import reprlib
import zlib
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import dimod
import numpy as np
from numpy.typing import NDArray

from . import _core
from ._waiting import wait_for

Values = NDArray[Any]
"""A row for each state, and a column for each variable."""
Terms = tuple[NDArray[np.float64], NDArray[np.int32], NDArray[np.int32], NDArray[np.float64], float]


def in_peer_order(labels: Iterable[Hashable]) -> list[Any]:
    """Sorted if they can be, as dwave-samplers visits them."""
    found: list[Any] = list(labels)
    try:
        return sorted(found)
    except (TypeError, ValueError):
        return found


def check_sizes(what: str, limit: float, *arrays: NDArray[np.float64] | float) -> None:
    for array in map(np.atleast_1d, arrays):
        if not (fits := np.abs(array) <= limit).all():
            raise ValueError(f"{what} has the coefficient {array[~fits][0]}; each must be within ±{limit:g}")


def as_table(argument: str, samples_like: Any) -> tuple[Values, list[Hashable]]:
    try:
        values, labels = dimod.as_samples(samples_like)
        if values.dtype.kind not in "biuf":
            values = values.astype(float)
    except (TypeError, ValueError, LookupError, AttributeError) as error:
        raise ValueError(f"{argument!r} must be samples, as dimod.as_samples takes them: {error}") from error
    return values, list(labels)


def checksum_of(*arrays: Any) -> int:
    checksum = 0
    for array in arrays:
        checksum = zlib.crc32(np.ascontiguousarray(array).data, checksum)
    return checksum


class Subject(abc.ABC):
    """A model in the core, with the way from its variables to the core's and back."""

    labels: list[Any]
    core: _core.Model
    start_order: NDArray[np.int32]
    """The bits in the order in which dwave-samplers draws random starts for them: that of the model, not sorted."""

    @abc.abstractmethod
    def blank(self, rows: int) -> Values:
        """For the core to fill."""

    @abc.abstractmethod
    def from_core(self, values: Values) -> Values: ...

    @abc.abstractmethod
    def _to_core(self, argument: str, values: Values) -> Values: ...

    @abc.abstractmethod
    def sample_set(self, values: Values, energies: NDArray[np.float64], info: dict[str, Any]) -> dimod.SampleSet: ...

    @abc.abstractmethod
    def stored(self) -> dict[str, Any]:
        """Its part of an experiment's setup."""

    @abc.abstractmethod
    def checksum(self) -> int:
        """Of all that the core is told, so that a model which has changed is known from the one that was sampled."""

    def bits_of(self, argument: str, values: Values, labels: Sequence[Hashable]) -> NDArray[np.uint8]:
        """States of the QUBO. Columns that are not the model's are passed over."""
        if len(values) == 0:
            return np.empty((0, self.core.bits), np.uint8)
        places = {label: place for place, label in enumerate(labels)}
        if missing := [label for label in self.labels if label not in places]:
            raise ValueError(f"{argument!r} lacks these variables of the model: {reprlib.repr(missing)}")
        own = self._to_core(argument, values[:, [places[label] for label in self.labels]])
        bits = np.empty((len(values), self.core.bits), np.uint8)
        wait_for(lambda: self.core.encode(np.ascontiguousarray(own, np.int32), bits))
        return bits
