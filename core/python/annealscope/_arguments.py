"""Checks of arguments. Each refusal is a ValueError that names the argument."""

import reprlib
from collections.abc import Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

Limit = tuple[float, float]


class WrongTypeError(ValueError, TypeError):
    """It is a TypeError too, which is what code written for dwave-samplers catches."""


def complaint(argument: str, wanted: str, value: object) -> str:
    return f"{argument!r} must be {wanted}, not {reprlib.repr(value)}"


def whole(argument: str, value: Any, limit: Limit) -> int:
    wanted = f"a whole number from {limit[0]:,.0f} to {limit[1]:,.0f}"
    if not isinstance(value, Integral):
        raise WrongTypeError(complaint(argument, wanted, value))
    if not limit[0] <= int(value) <= limit[1]:
        raise ValueError(complaint(argument, wanted, value))
    return int(value)


def real(argument: str, value: Any, limit: Limit) -> float:
    wanted = f"a number from {limit[0]:g} to {limit[1]:g}"
    number: Any = value.item() if isinstance(value, np.generic) else value
    if not isinstance(number, Real):
        raise WrongTypeError(complaint(argument, wanted, value))
    if number < limit[0] or not number <= limit[1]:
        raise ValueError(complaint(argument, wanted, value))
    return float(number)


def pair(argument: str, value: Any, limit: Limit) -> tuple[float, float]:
    try:
        first, second = value
    except (TypeError, ValueError):
        raise WrongTypeError(complaint(argument, "a pair of numbers", value)) from None
    return real(argument, first, limit), real(argument, second, limit)


def numbers(argument: str, value: Any) -> NDArray[np.float64]:
    try:
        array = np.array(value, dtype=float)
    except (TypeError, ValueError, OverflowError):
        array = np.empty(0)
    if array.ndim != 1 or array.size == 0:
        raise WrongTypeError(complaint(argument, "a sequence of one or more numbers", value))
    return array


def choice(argument: str, value: object, choices: Sequence[str]) -> int:
    """Its place among the choices, in any letter case."""
    if not isinstance(value, str) or value.lower() not in choices:
        raise ValueError(complaint(argument, "one of " + ", ".join(map(repr, choices)), value))
    return choices.index(value.lower())


def switch(argument: str, value: object) -> bool:
    if not isinstance(value, Integral | np.bool_ | None):
        raise WrongTypeError(complaint(argument, "True or False", value))
    return bool(value)


class Settings:
    """Carries a call's arguments into the core's settings, whose table holds the limits. None leaves one as it is."""

    def __init__(self, model: _core.Model, arguments: dict[str, Any]) -> None:
        self.request = _core.Request(model)
        self.arguments = arguments

    def choose(self, setting: str, name: str) -> None:
        self.request.set(setting, self.request.choices(setting).index(name))

    def take_whole(self, argument: str, setting: str) -> None:
        if (value := self.arguments.get(argument)) is not None:
            self.request.set(setting, whole(argument, value, self.request.limit(setting)))

    def take_real(self, argument: str, setting: str) -> None:
        if (value := self.arguments.get(argument)) is not None:
            self.request.set(setting, real(argument, value, self.request.limit(setting)))

    def take_pair(self, argument: str, first: str, second: str) -> None:
        if (value := self.arguments.get(argument)) is not None:
            for setting, end in zip((first, second), pair(argument, value, self.request.limit(first)), strict=True):
                self.request.set(setting, end)

    def take_choice(self, argument: str, setting: str) -> None:
        if (value := self.arguments.get(argument)) is not None:
            self.request.set(setting, choice(argument, value, self.request.choices(setting)))

    def take_weights(self, argument: str, families: Sequence[str]) -> None:
        if (weights := self.arguments.get(argument)) is None:
            return
        if not isinstance(weights, Mapping):
            raise WrongTypeError(complaint(argument, "a mapping from names to numbers", weights))
        if unknown := set(weights).difference(families):
            raise ValueError(complaint(argument, f"keyed by the families {reprlib.repr(families)}", unknown))
        limit = self.request.limit("penalty")
        self.request.set_weights({family: real(argument, weight, limit) for family, weight in weights.items()})

    def __getitem__(self, setting: str) -> Any:
        return self.request.values()[setting]
