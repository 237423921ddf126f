"""A BinaryQuadraticModel as the core's QUBO."""

import json
import math
from collections.abc import Collection, Hashable, Iterable
from numbers import Integral, Real
from typing import Any

import dimod
import numpy as np
from numpy.typing import NDArray

from . import _core
from ._subject import Subject, Terms, Values, check_sizes, checksum_of, in_peer_order
from ._waiting import wait_for

# Those of an experiment file. Within the first, the sums and squares of energies stay finite.
_GREATEST_COEFFICIENT = 1e100
_MOST_STORED_VARIABLES = 1_000_000
_MOST_STORED_TERMS = 10_000_000


def _terms_over_bits(bqm: dimod.BQM, labels: list[Any]) -> Terms:
    vectors: Any = bqm.to_numpy_vectors(labels)
    linear, (heads, tails, biases), offset = vectors
    try:
        linear, biases, offset = np.asarray(linear, float), np.asarray(biases, float), float(offset)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"'bqm' has a bias that is not a float: {error}") from error
    heads, tails = np.asarray(heads, np.int32), np.asarray(tails, np.int32)
    check_sizes("'bqm'", _GREATEST_COEFFICIENT, linear, biases, offset)
    if bqm.vartype is dimod.SPIN:  # s = 2x - 1
        coupled = np.bincount(heads, biases, len(labels)) + np.bincount(tails, biases, len(labels))
        linear, biases, offset = 2 * (linear - coupled), 4 * biases, float(offset - linear.sum() + biases.sum())
        check_sizes("Over bits, 'bqm'", _GREATEST_COEFFICIENT, linear, biases, offset)
    return linear, heads, tails, biases, offset


def _json_label(label: object) -> object:
    """As dimod writes it, where JSON can hold it, and otherwise as text."""
    if isinstance(label, tuple):
        return [_json_label(part) for part in label]
    if isinstance(label, Integral):
        return int(label) if abs(int(label)) <= 2**53 else str(label)
    if isinstance(label, Real) and math.isfinite(label):
        return float(label)
    return str(label)


def _json_labels(labels: Iterable[Hashable]) -> list[object]:
    taken: dict[str, object] = {}
    for place, label in enumerate(labels):
        written = _json_label(label)
        while (key := json.dumps(written)) in taken:
            written = f"{written} #{place + 1}"
        taken[key] = written
    return list(taken.values())


class BqmSubject(Subject):
    def __init__(self, bqm: dimod.BQM, order: Collection[Hashable]) -> None:
        self.labels = in_peer_order(order)
        self._vartype = bqm.vartype
        self._terms = _terms_over_bits(bqm, self.labels)
        places = {label: place for place, label in enumerate(self.labels)}
        self.start_order = np.fromiter(map(places.__getitem__, order), np.int32, len(order))
        is_sorted = (np.diff(self.start_order) > 0).all()
        self._unsorted_order = self.start_order[:0] if is_sorted else self.start_order
        self.core = wait_for(lambda: _core.Model(self._terms, self._unsorted_order))

    def blank(self, rows: int) -> Values:
        return np.empty((rows, len(self.labels)), np.int8)

    def from_core(self, values: Values) -> Values:
        return 2 * values - 1 if self._vartype is dimod.SPIN else values

    def _to_core(self, argument: str, values: Values) -> Values:
        # dimod takes either kind for any model.
        if not (np.isin(values, (0, 1)).all() or np.isin(values, (-1, 1)).all()):
            raise ValueError(f"{argument!r} must hold only 0 and 1, or only -1 and +1")
        return values > 0

    def sample_set(self, values: Values, energies: NDArray[np.float64], info: dict[str, Any]) -> dimod.SampleSet:
        samples = (self.from_core(values), self.labels)
        found: dimod.SampleSet = dimod.SampleSet.from_samples(samples, self._vartype, energies, info, sort_labels=False)
        return found

    def checksum(self) -> int:
        return checksum_of(*self._terms, self._unsorted_order)

    def stored(self) -> dict[str, Any]:
        linear, heads, tails, biases, offset = self._terms
        if len(linear) > _MOST_STORED_VARIABLES or np.count_nonzero(linear) + len(biases) > _MOST_STORED_TERMS:
            raise ValueError(
                f"'model' is too large for a file, which holds {_MOST_STORED_VARIABLES:,} variables"
                f" and {_MOST_STORED_TERMS:,} terms"
            )
        model = {
            "type": "BinaryQuadraticModel",
            "version": {"bqm_schema": "3.0.0"},
            "use_bytes": False,
            "index_type": "int32",
            "bias_type": "float64",
            "num_variables": len(linear),
            "num_interactions": len(biases),
            "variable_labels": _json_labels(self.labels),
            "variable_type": "BINARY",
            "offset": offset,
            "info": {},
            "linear_biases": linear.tolist(),
            "quadratic_biases": biases.tolist(),
            "quadratic_head": heads.tolist(),
            "quadratic_tail": tails.tolist(),
        }
        qubo: dict[str, Any] = {"model": model, "sense": "minimize", "vartype": self._vartype.name, "constraints": []}
        if len(self._unsorted_order):
            qubo["start_order"] = self._unsorted_order.tolist()
        return {"kind": "qubo", "qubo": qubo}
