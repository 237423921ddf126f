"""Simulated annealing by either engine, with the parameters of dwave-samplers."""

from collections.abc import Callable
from typing import Any, ClassVar

import dimod
from numpy.typing import ArrayLike

from . import _core
from ._arguments import Settings, choice, complaint, numbers, pair, switch, whole
from ._sampler import DEFAULT_SWEEPS, Sampler, defaults_of
from ._waiting import Progress

_SCHEDULES = ("linear", "geometric", "custom")


def _take_curve(settings: Settings, is_geometric: bool, sweeps: int) -> None:
    given = settings.arguments
    if given["beta_schedule"] is not None:
        raise ValueError("'beta_schedule' needs beta_schedule_type='custom'")
    if sweeps % settings["sweeps-per-beta"] != 0:
        raise ValueError(complaint("num_sweeps", "a multiple of 'num_sweeps_per_beta'", sweeps))
    ends = None if given["beta_range"] is None else pair("beta_range", given["beta_range"], (0, _core.GREATEST_BETA))
    # One beta is the cold end on any curve.
    if is_geometric and ends and min(ends) == 0 and sweeps != settings["sweeps-per-beta"]:
        raise ValueError(complaint("beta_range", "above 0 for a geometric schedule", ends))
    settings.request.set_curve(is_geometric and not (ends and min(ends) == 0), ends)
    settings.request.has_sweeps = sweeps > 0
    settings.request.set("sweeps", sweeps or settings["sweeps-per-beta"])


def _take_list(settings: Settings, sweeps: int | None) -> None:
    given = settings.arguments
    betas = numbers("beta_schedule", given["beta_schedule"])
    if not (usable := betas >= 0).all():
        raise ValueError(complaint("beta_schedule", "all 0 or more", betas[~usable][0].item()))
    length, most = len(betas) * settings["sweeps-per-beta"], settings.request.limit("sweeps")[1]
    if length > most:
        raise ValueError(f"'beta_schedule' makes {length:,} sweeps, and the limit is {most:,.0f}")
    if sweeps not in (None, length):
        raise ValueError(complaint("num_sweeps", f"None or {length}, the sweeps that 'beta_schedule' makes", sweeps))
    ends = given["beta_range"]
    if ends is not None and pair("beta_range", ends, (0, float("inf"))) != (betas[0], betas[-1]):
        raise ValueError(complaint("beta_range", "None or the two ends of 'beta_schedule'", ends))
    settings.request.set_betas(betas)
    settings.request.set("sweeps", length)


class _Annealer(Sampler):
    _engine: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.parameters["beta_schedule_type"] = ["beta_schedule_options"]
        self.properties["beta_schedule_options"] = _SCHEDULES

    def _configure(self, settings: Settings) -> None:
        given = settings.arguments
        settings.choose("engine", self._engine)
        settings.choose("order", "random" if switch("randomize_order", given["randomize_order"]) else "sequential")
        settings.take_choice("proposal_acceptance_criteria", "acceptance")
        settings.take_whole("num_sweeps_per_beta", "sweeps-per-beta")
        if (sweeps := given["num_sweeps"]) is not None:
            sweeps = whole("num_sweeps", sweeps, (0, settings.request.limit("sweeps")[1]))
        kind = _SCHEDULES[choice("beta_schedule_type", given["beta_schedule_type"], _SCHEDULES)]
        if kind == "custom":
            _take_list(settings, sweeps)
        else:
            _take_curve(settings, kind == "geometric", DEFAULT_SWEEPS if sweeps is None else sweeps)

    def _describe(self, settings: Settings, sampling: _core.Sampling) -> dict[str, Any]:
        ends, kind = settings.arguments["beta_range"], settings.arguments["beta_schedule_type"].lower()
        is_chosen = ends is None and kind != "custom"
        return {"beta_range": list(sampling.default_beta_range()) if is_chosen else ends, "beta_schedule_type": kind}


class SimulatedAnnealingSampler(_Annealer):
    """The book engine: it takes the place of the class of this name in dwave-samplers, or in neal.

    For the same seed it returns the same samples, provided that no rounding decides a tie, as with whole-number biases.
    """

    _engine = "book"

    def sample(
        self,
        bqm: dimod.BQM,
        beta_range: ArrayLike | None = None,
        num_reads: int | None = None,
        num_sweeps: int | None = None,
        num_sweeps_per_beta: int = 1,
        beta_schedule_type: str = "geometric",
        seed: int | None = None,
        interrupt_function: Callable[[], object] | None = None,
        beta_schedule: ArrayLike | None = None,
        initial_states: Any = None,
        initial_states_generator: str = "random",
        randomize_order: bool = False,
        proposal_acceptance_criteria: str = "Metropolis",
        *,
        progress: Progress = False,
        **kwargs: Any,
    ) -> dimod.SampleSet:
        """Anneal the model. `annealscope.Sampler` describes the parameters that every sampler takes.

        Args:
            beta_range: The first and the last inverse temperature. By default they are chosen from the biases.
            num_sweeps_per_beta: The sweeps at each beta. It must divide `num_sweeps`.
            beta_schedule_type: "geometric", "linear", or "custom" for a `beta_schedule`.
            beta_schedule: Each beta in turn.
            randomize_order: Draw the variable for each visit. Otherwise they go by their labels, sorted if they can be.
            proposal_acceptance_criteria: "Metropolis" or "Gibbs".

        Returns:
            Each read's final state. `info` has `beta_range`, `beta_schedule_type`, `seed` and `timing`.
        """
        return self._sample_bqm(locals())

    _defaults = defaults_of(sample)


class FastSampler(_Annealer):
    """The fast engine: the same Markov chain as `SimulatedAnnealingSampler`, on other random numbers.

    Many reads share a vector and the cores, so it gains most from 64 reads on. A read depends on the seed and its
    row, and not on the threads, the processor or the number of reads.
    """

    _engine = "fast"

    def sample(
        self,
        bqm: dimod.BQM,
        beta_range: ArrayLike | None = None,
        num_reads: int | None = None,
        num_sweeps: int | None = None,
        num_sweeps_per_beta: int = 1,
        beta_schedule_type: str = "geometric",
        seed: int | None = None,
        interrupt_function: Callable[[], object] | None = None,
        beta_schedule: ArrayLike | None = None,
        initial_states: Any = None,
        initial_states_generator: str = "random",
        randomize_order: bool = False,
        proposal_acceptance_criteria: str = "Metropolis",
        *,
        num_threads: int | None = None,
        progress: Progress = False,
        **kwargs: Any,
    ) -> dimod.SampleSet:
        """Anneal the model, with the parameters of `SimulatedAnnealingSampler.sample`.

        Args:
            num_threads: By default one for each core.
        """
        return self._sample_bqm(locals())

    _defaults = defaults_of(sample)


Neal = SimulatedAnnealingSampler


def default_beta_range(bqm: dimod.BinaryQuadraticModel) -> list[float]:
    """The first and the last inverse temperature that the annealers take for this model, unless they are given any."""
    return list(Neal().sample(bqm, num_reads=1, num_sweeps=1).info["beta_range"])
