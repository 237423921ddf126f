"""The binding of AnnealScope's core. It is private to the package."""

from collections.abc import Mapping, Sequence
from typing import Annotated, overload

import numpy
from numpy.typing import NDArray


GREATEST_BOUND: int = 1000000000

WIDEST_RANGE: int = 1048576

GREATEST_COEFFICIENT: float = 1000000000000000.0

def common_unit(values: Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)]) -> float | None:
    """The greatest number that divides them all, if any does."""

def implied_bounds(bounds: Sequence[tuple[float, float]], rows: Sequence[tuple[str, Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)], float, float, float | None]]) -> list[tuple[float, float]]:
    """Whole bounds, narrowed by the hard rows where they are too far apart."""

class Model:
    """A QUBO, or an integer program, without its labels."""

    @overload
    def __init__(self, terms: tuple[Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)], float], start_order: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)]) -> None: ...

    @overload
    def __init__(self, objective: tuple[Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)], float], least: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], most: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], stated: Sequence[tuple[float, float]], rows: Sequence[tuple[str, Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)], float, float, float | None]]) -> None: ...

    @property
    def bits(self) -> int: ...

    def families(self) -> list[str]: ...

    def allowances(self) -> list[float]: ...

    def decode(self, states: Annotated[NDArray[numpy.uint8], dict(shape=(None, None), order='C', device='cpu', writable=False)], values: Annotated[NDArray[numpy.int32], dict(shape=(None, None), order='C', device='cpu')]) -> None: ...

    def encode(self, values: Annotated[NDArray[numpy.int32], dict(shape=(None, None), order='C', device='cpu', writable=False)], states: Annotated[NDArray[numpy.uint8], dict(shape=(None, None), order='C', device='cpu')]) -> None: ...

GREATEST_BETA: float = 1e+300

MOST_READS: int = 10000000

MOST_THREADS: int = 256

class Request:
    """Settings, by the names of the command line's flags."""

    def __init__(self, model: Model) -> None: ...

    @property
    def has_sweeps(self) -> bool: ...

    @has_sweeps.setter
    def has_sweeps(self, arg: bool, /) -> None: ...

    def limit(self, name: str) -> tuple[float, float]: ...

    def choices(self, name: str) -> list[str]: ...

    def set(self, name: str, value: float | None) -> None: ...

    def set_weights(self, weights: Mapping[str, float]) -> None: ...

    def weights(self) -> dict[str, float]: ...

    def set_curve(self, is_geometric: bool, ends: tuple[float, float] | None) -> None: ...

    def set_betas(self, betas: Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu', writable=False)]) -> None: ...

    def schedule(self) -> tuple[str, list[float], list[float]]: ...

    def values(self) -> dict[str, None | bool | int | float | str]: ...

class Control:
    """What the waiting thread shares with the one that works."""

    def __init__(self) -> None: ...

    def stop(self) -> None: ...

    @property
    def finished_reads(self) -> int: ...

class Replay:
    """One read at its start state."""

    def columns(self) -> list[str]: ...

    def outcome(self) -> tuple[list[int], float]: ...

    @overload
    def record(self, sweeps: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], values: Annotated[NDArray[numpy.int8], dict(shape=(None, None), order='C', device='cpu')], table: Annotated[NDArray[numpy.float64], dict(shape=(None, None), order='C', device='cpu')], control: Control) -> None: ...

    @overload
    def record(self, sweeps: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], values: Annotated[NDArray[numpy.int32], dict(shape=(None, None), order='C', device='cpu')], table: Annotated[NDArray[numpy.float64], dict(shape=(None, None), order='C', device='cpu')], control: Control) -> None: ...

class Sampling:
    """A run that is ready to be sampled."""

    def __init__(self, model: Model, request: Request, starts: Annotated[NDArray[numpy.uint8], dict(shape=(None, None), order='C', device='cpu', writable=False)] | None, control: Control) -> None: ...

    def replay(self, read: int, control: Control) -> Replay | None: ...

    def diagnose(self, measures: bool, threads: int, control: Control) -> tuple[list[str], float | None, str | None, list[str]]: ...

    def model(self) -> tuple[list[int], list[str], list[int], list[float], list[int], list[int], list[float], float]: ...

    def settings(self) -> dict[str, None | bool | int | float | str]: ...

    def weights(self) -> dict[str, float]: ...

    def default_beta_range(self) -> tuple[float, float]: ...

    def ladder(self) -> list[float]: ...

    def swap_rates(self) -> list[float]: ...

    @overload
    def sample(self, values: Annotated[NDArray[numpy.int8], dict(shape=(None, None), order='C', device='cpu')], energies: Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu')], threads: int, control: Control) -> None: ...

    @overload
    def sample(self, values: Annotated[NDArray[numpy.int32], dict(shape=(None, None), order='C', device='cpu')], energies: Annotated[NDArray[numpy.float64], dict(shape=(None,), order='C', device='cpu')], threads: int, control: Control) -> None: ...

LEAST_SECONDS: float = 0.001

MOST_SECONDS: float = 86400.0

def search(model: Model, request: Request, time_limit: float, threads: int, control: Control) -> tuple[Request, int, list[int], float]: ...

def check(model: Model, time_limit: float | None, control: Control) -> tuple[bool | None, float | None, float | None, list[int] | None, list[int] | None]: ...
