"""A ConstrainedQuadraticModel as the core's integer program, which chooses the bits and the penalties."""

import math
import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import dimod
import numpy as np
from numpy.typing import NDArray

from . import _core
from ._subject import Subject, Terms, Values, check_sizes, checksum_of, in_peer_order
from ._waiting import wait_for

_GREATEST_STORED_WEIGHT = 1e6
_FINEST_STEPS = 1023
"""A violation that has no unit of its own is counted in so many steps."""


@dataclass(frozen=True)
class _Variable:
    """The model's value is `shift + unit * whole`, for a whole number within the bounds."""

    name: str
    least: float
    most: float
    unit: float = 1
    shift: int = 0


@dataclass(frozen=True)
class _Row:
    name: str
    members: NDArray[np.int32]
    coefficients: NDArray[np.float64]
    least: float
    most: float
    weight: float | None
    """Of the square of the violation, if the row is soft."""


@dataclass(frozen=True)
class _Excess:
    """A variable that counts the steps by which `sign * sum` is past `sign * bound`, less one."""

    row: _Row
    sign: int
    bound: float
    step: float


def _name_of(label: Hashable) -> str:
    """("cap", 3) becomes cap[3], by which the window finds families and tables."""
    if not isinstance(label, tuple) or not label:
        return str(label)
    stem, indices = (label[0], label[1:]) if isinstance(label[0], str) else ("", label)
    return stem + "".join(f"[{index}]" for index in indices)


def _distinct(names: Iterable[str]) -> list[str]:
    taken: dict[str, None] = {}
    for place, name in enumerate(names):
        while name in taken:
            name += f"#{place + 1}"
        taken[name] = None
    return list(taken)


def _variable_of(cqm: dimod.CQM, label: Hashable) -> _Variable:
    name, vartype = _name_of(label), cqm.vartype(label)
    low, high = float(cqm.lower_bound(label)), float(cqm.upper_bound(label))
    if vartype is dimod.SPIN:
        return _Variable(name, 0, 1, 2, -1)
    if vartype is dimod.REAL:
        if low != high:
            raise ValueError(f"'cqm' has the real variable {label!r}; only bits, spins and integers can be annealed")
        return _Variable(name, 1, 1, low)
    return _Variable(name, low, high)


def _open_if_huge(bound: float) -> float:
    """dimod gives an integer with no bound the greatest that it can hold."""
    return bound if abs(bound) < _core.GREATEST_COEFFICIENT else math.copysign(math.inf, bound)


def _with_whole_bounds(label: Hashable, variable: _Variable, least: float, most: float) -> _Variable:
    if least > most:
        raise ValueError(f"'cqm' has no whole number within the bounds of {label!r}")
    if not (most - least <= _core.WIDEST_RANGE and max(-least, most) <= _core.GREATEST_BOUND):
        raise ValueError(
            f"'cqm' lets the integer {label!r} range from {least:g} to {most:g}, and its hard constraints do not narrow"
            f" that enough; give it a lower_bound and an upper_bound at most {_core.WIDEST_RANGE:,} apart,"
            f" within ±{_core.GREATEST_BOUND:,}"
        )
    return replace(variable, least=int(least), most=int(most))


def _finite(bound: float, rounded: Callable[[float], int]) -> int | None:
    return rounded(bound) if math.isfinite(bound) else None


def _name_of_row(place: int, label: Hashable) -> str:
    """dimod makes up a random label where none is given. Weights go by name, and must be the same every time."""
    return f"#{place + 1}" if isinstance(label, str) and re.fullmatch("c[0-9a-f]{6}", label) else _name_of(label)


def _for_core(
    rows: list[_Row],
) -> list[tuple[str, NDArray[np.int32], NDArray[np.float64], float, float, float | None]]:
    return [
        (name, row.members, row.coefficients, row.least, row.most, row.weight)
        for row, name in zip(rows, _distinct(row.name for row in rows), strict=True)
    ]


class CqmSubject(Subject):
    def __init__(self, cqm: dimod.CQM) -> None:
        self.labels = in_peer_order(cqm.variables)
        self._cqm = cqm
        self._places = {label: place for place, label in enumerate(self.labels)}
        self._variables = [_variable_of(cqm, label) for label in self.labels]
        self._units = np.array([variable.unit for variable in self._variables], float)
        self._shifts = np.array([variable.shift for variable in self._variables], float)
        stated = [self._row_of(place, *entry) for place, entry in enumerate(cqm.constraints.items())]
        self._stated_bounds = [(_open_if_huge(own.least), _open_if_huge(own.most)) for own in self._variables]
        bounds = _core.implied_bounds(self._stated_bounds, _for_core(stated))
        self._variables = [
            _with_whole_bounds(label, variable, *own)
            for label, variable, own in zip(self.labels, self._variables, bounds, strict=True)
        ]
        self._bounds = np.array([(variable.least, variable.most) for variable in self._variables]).reshape(-1, 2)
        self._rows: list[_Row] = []
        self._excesses: list[_Excess] = []
        self._excess_costs: list[float] = []
        self._places_of_stated: list[int] = []
        for row, comparison in zip(stated, cqm.constraints.values(), strict=True):
            self._places_of_stated.append(len(self._rows))
            is_linear = row.weight is not None and comparison.lhs.penalty() == "linear"
            self._rows += self._with_linear_penalty(row) if is_linear else [row]
        self._objective = self._objective_terms()

        least = np.array([variable.least for variable in self._variables], np.int32)
        most = np.array([variable.most for variable in self._variables], np.int32)
        self._stated_bounds += [(own.least, own.most) for own in self._variables[len(self.labels) :]]
        rows = _for_core(self._rows)
        try:
            self.core = wait_for(lambda: _core.Model(self._objective, least, most, self._stated_bounds, rows))
        except ValueError as error:
            raise ValueError(f"'cqm' is too large: {error}") from None
        self.start_order = np.arange(self.core.bits, dtype=np.int32)

    def _linear_part(self, what: str, expression: Any) -> tuple[NDArray[np.int32], NDArray[np.float64], float]:
        """Over the core's whole numbers."""
        terms = np.fromiter(((self._places[v], bias) for v, bias in expression.iter_linear()), "i4,f8")
        members, biases = terms["f0"].copy(), terms["f1"]
        check_sizes(what, _core.GREATEST_COEFFICIENT, biases)
        return members, biases * self._units[members], float(expression.offset + biases @ self._shifts[members])

    def _objective_terms(self) -> Terms:
        what = "The objective of 'cqm'"
        members, coefficients, constant = self._linear_part(what, self._cqm.objective)
        linear = np.zeros(len(self.labels))
        linear[members] = coefficients
        products = self._cqm.objective.iter_quadratic()
        pairs = np.fromiter(((self._places[u], self._places[v], bias) for u, v, bias in products), "i4,i4,f8")
        heads, tails, biases = pairs["f0"].copy(), pairs["f1"].copy(), pairs["f2"]
        for own, other in ((heads, tails), (tails, heads)):
            np.add.at(linear, own, biases * self._units[own] * self._shifts[other])
        constant += float((biases * self._shifts[heads] * self._shifts[tails]).sum())
        linear = np.concatenate([linear, self._excess_costs])
        biases = biases * self._units[heads] * self._units[tails]
        check_sizes(what, _core.GREATEST_COEFFICIENT, linear, biases, constant)
        return linear, heads, tails, biases, constant

    def _row_of(self, place: int, label: Hashable, comparison: Any) -> _Row:
        what = f"The constraint {label!r} of 'cqm'"
        if any(bias != 0 for _, _, bias in comparison.lhs.iter_quadratic()):
            raise ValueError(f"{what} is quadratic; its square would not be a QUBO")
        members, coefficients, constant = self._linear_part(what, comparison.lhs)
        bound = float(comparison.rhs) - constant
        weight = float(comparison.lhs.weight()) if comparison.lhs.is_soft() else None
        sense = comparison.sense.value
        least, most = -math.inf if sense == "<=" else bound, math.inf if sense == ">=" else bound
        is_open = (least, most) == (-math.inf, math.inf)
        check_sizes(what, _core.GREATEST_COEFFICIENT, coefficients, 0 if is_open else bound, weight or 0)
        return _Row(_name_of_row(place, label), members, coefficients, least, most, weight)

    def _with_linear_penalty(self, row: _Row) -> list[_Row]:
        """Rows whose squares come to `weight * violation`, which is dimod's default for a soft constraint.

        The two agree for one step. Each further step is bought, at the same price, through an integer that moves the
        bound. The row itself then stays beside them with no weight, so that the diagnosis still tells if it is broken.
        """
        assert row.weight is not None
        reach = np.sort(row.coefficients[:, None] * self._bounds[row.members]).sum(axis=0)
        sides = [(-1, row.least, row.least - reach[0]), (1, row.most, reach[1] - row.most)]
        sides = [side for side in sides if side[2] > 0]
        if not sides:
            return [row]
        worst = max(violation for _, _, violation in sides)
        step = _core.common_unit(np.append(row.coefficients, sides[0][1]))
        if step is None or worst / step > _core.WIDEST_RANGE:
            step = float(worst) / _FINEST_STEPS
        moved = replace(row, weight=row.weight / step)
        for sign, bound, violation in sides:
            if (steps := round(violation / step)) > 1:
                members = np.append(moved.members, np.int32(len(self._variables)))
                moved = replace(moved, members=members, coefficients=np.append(moved.coefficients, -sign * step))
                self._variables.append(_Variable(f"{'over' if sign > 0 else 'under'}:{row.name}", 0, steps - 1))
                self._excesses.append(_Excess(row, sign, bound, step))
                self._excess_costs.append(row.weight * step)
        if len(moved.members) == len(row.members):
            return [moved]
        return [replace(row, weight=0), replace(moved, name=f"cost:{row.name}")]

    def blank(self, rows: int) -> Values:
        return np.empty((rows, len(self._variables)), np.int32)

    def from_core(self, values: Values) -> Values:
        own: Values = values[:, : len(self.labels)] * self._units + self._shifts
        return own.astype(np.int64) if (self._units % 1 == 0).all() else own

    def _to_core(self, argument: str, values: Values) -> Values:
        least, most = self._bounds.T
        wholes = np.clip(np.rint((values - self._shifts) / np.where(self._units == 0, 1, self._units)), least, most)
        # Another solver's integers may be whole only within its tolerance.
        if not (fits := np.abs(wholes * self._units + self._shifts - values) <= 1e-6).all():
            row, place = np.argwhere(~fits)[0]
            raise ValueError(
                f"{argument!r} gives {self.labels[place]!r} the value {values[row, place]}, which it cannot take"
            )
        columns = [wholes]
        for excess, variable in zip(self._excesses, self._variables[len(self.labels) :], strict=True):
            violation = excess.sign * (wholes[:, excess.row.members] @ excess.row.coefficients - excess.bound)
            columns.append(np.clip(np.rint(violation / excess.step) - 1, 0, variable.most))
        return np.column_stack(columns)

    def sample_set(self, values: Values, energies: NDArray[np.float64], info: dict[str, Any]) -> dimod.SampleSet:
        # dimod works out the objective, so the energies with their penalties are dropped.
        samples = (self.from_core(values), self.labels)
        found: dimod.SampleSet = dimod.SampleSet.from_samples_cqm(samples, self._cqm, info=info, sort_labels=False)
        # Its tolerance would let 1,000,001 pass for 1,000,000, so the hard constraints are judged by the core's rule.
        allowances = self.core.allowances()
        found.record.is_feasible[:] = True
        for column, place in enumerate(self._places_of_stated):
            if (row := self._rows[place]).weight is None:
                sums = values[:, row.members] @ row.coefficients
                holds = np.maximum(row.least - sums, sums - row.most) <= allowances[place]
                found.record.is_satisfied[:, column] = holds
                found.record.is_feasible &= holds
        return found

    def constraint_labels(self, rows: Iterable[int]) -> list[Hashable]:
        """Of these hard rows of the core's."""
        labels = dict(zip(self._places_of_stated, self._cqm.constraint_labels, strict=True))
        return [labels[row] for row in rows]

    def bit_labels(self) -> list[Hashable]:
        """A bit or a spin keeps its label, and an integer's bits are named as in the window."""
        labels: list[Hashable] = []
        for place, own in enumerate(self._variables):
            if place < len(self.labels) and (own.least, own.most) == (0, 1):
                labels.append(self.labels[place])
            else:
                labels += [f"bit:{own.name}[{bit + 1}]" for bit in range(int(own.most - own.least).bit_length())]
        return labels

    def checksum(self) -> int:
        ends = [(row.least, row.most, -1 if row.weight is None else row.weight, len(row.members)) for row in self._rows]
        terms = [part for row in self._rows for part in (row.members, row.coefficients)]
        return checksum_of(*self._objective, self._bounds.ravel(), np.array(ends, float).ravel(), *terms)

    def stored(self) -> dict[str, Any]:
        for row in self._rows:
            if (row.weight or 0) > _GREATEST_STORED_WEIGHT:
                raise ValueError(
                    f"'model' has the soft constraint {row.name!r}, whose square gets the weight {row.weight:g};"
                    f" a file holds at most {_GREATEST_STORED_WEIGHT:,.0f}"
                )
        linear, heads, tails, biases, constant = self._objective
        variables: list[dict[str, Any]] = [
            # A spin is shown as its bit.
            {"name": name, "least": own.least, "most": own.most, "unit": 1 if own.shift else own.unit}
            for own, name in zip(self._variables, _distinct(own.name for own in self._variables), strict=True)
        ]
        for variable, (least, most) in zip(variables, self._stated_bounds, strict=True):
            if least <= variable["least"] - 1 or most >= variable["most"] + 1:
                variable["stated"] = {"least": _finite(least, math.ceil), "most": _finite(most, math.floor)}
        rows = [
            {
                "name": name,
                "terms": list(zip(row.members.tolist(), row.coefficients.tolist(), strict=True)),
                "least": row.least if math.isfinite(row.least) else None,
                "most": row.most if math.isfinite(row.most) else None,
                "soft": row.weight,
            }
            for row, name in zip(self._rows, _distinct(row.name for row in self._rows), strict=True)
        ]
        program = {
            "sense": "minimize",
            "variables": variables,
            "constant": constant,
            "linear": list(enumerate(linear.tolist())),
            "quadratic": list(zip(heads.tolist(), tails.tolist(), biases.tolist(), strict=True)),
            "rows": rows,
        }
        return {"kind": "lp", "program": program}
