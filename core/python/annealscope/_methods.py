"""The methods beside annealing. A parameter that is left out is chosen from the model, and reported in `info`."""

from collections.abc import Callable
from typing import Any

import dimod
from numpy.typing import ArrayLike

from . import _core
from ._arguments import Settings
from ._sampler import Sampler, defaults_of
from ._waiting import Progress


class TemperingSampler(Sampler):
    """Parallel tempering: a state on each rung of a ladder of betas, and swaps between neighbours."""

    def sample(
        self,
        bqm: dimod.BQM,
        *,
        num_reads: int | None = None,
        num_sweeps: int | None = None,
        seed: int | None = None,
        num_replicas: int | None = None,
        beta_range: ArrayLike | None = None,
        initial_states: Any = None,
        initial_states_generator: str = "random",
        interrupt_function: Callable[[], object] | None = None,
        num_threads: int | None = None,
        progress: Progress = False,
        **kwargs: Any,
    ) -> dimod.SampleSet:
        """Sample the model. `annealscope.Sampler` describes the parameters that every sampler takes.

        Args:
            num_sweeps: In one sweep each rung sweeps once, and then neighbours are offered a swap.
            num_replicas: The rungs. By default 8.
            beta_range: The hottest and the coldest rung of a geometric ladder.
            num_threads: By default one for each core.

        Returns:
            Each read's lowest rung at the end. `info` has `num_replicas`, `beta_range`, `betas` and `swap_rates`.
        """
        return self._sample_bqm(locals())

    _defaults = defaults_of(sample)

    def _configure(self, settings: Settings) -> None:
        settings.choose("method", "tempering")
        settings.take_whole("num_sweeps", "sweeps")
        settings.take_whole("num_replicas", "replicas")
        settings.take_pair("beta_range", "hot-beta", "cold-beta")

    def _describe(self, settings: Settings, sampling: _core.Sampling) -> dict[str, Any]:
        chosen = sampling.settings()
        return {
            "num_replicas": chosen["replicas"],
            "beta_range": [chosen["hot-beta"], chosen["cold-beta"]],
            "betas": sampling.ladder(),
            "swap_rates": sampling.swap_rates(),
        }


class PathIntegralSampler(Sampler):
    """Simulated quantum annealing: path-integral Monte Carlo for H = E - gamma * sum of sigma_x. It is classical."""

    def sample(
        self,
        bqm: dimod.BQM,
        *,
        num_reads: int | None = None,
        num_sweeps: int | None = None,
        seed: int | None = None,
        num_replicas: int | None = None,
        beta: float | None = None,
        gamma_range: ArrayLike | None = None,
        initial_states: Any = None,
        initial_states_generator: str = "random",
        interrupt_function: Callable[[], object] | None = None,
        num_threads: int | None = None,
        progress: Progress = False,
        **kwargs: Any,
    ) -> dimod.SampleSet:
        """Sample the model. `annealscope.Sampler` describes the parameters that every sampler takes.

        Args:
            num_sweeps: In one sweep each Trotter slice sweeps once.
            num_replicas: The slices. By default 8.
            beta: The inverse temperature, in the model's own units.
            gamma_range: The first and the last transverse field, which changes linearly.
            num_threads: By default one for each core.

        Returns:
            Each read's lowest slice at the end. `info` has `num_replicas`, `beta` and `gamma_range`.
        """
        return self._sample_bqm(locals())

    _defaults = defaults_of(sample)

    def _configure(self, settings: Settings) -> None:
        settings.choose("method", "sqa")
        settings.take_whole("num_sweeps", "sweeps")
        settings.take_whole("num_replicas", "replicas")
        settings.take_real("beta", "beta")
        settings.take_pair("gamma_range", "first-gamma", "last-gamma")

    def _describe(self, settings: Settings, sampling: _core.Sampling) -> dict[str, Any]:
        chosen = sampling.settings()
        gammas = [chosen["first-gamma"], chosen["last-gamma"]]
        return {"num_replicas": chosen["replicas"], "beta": chosen["beta"], "gamma_range": gammas}


class TabuSampler(Sampler):
    """Tabu search: the best flip of a bit that is not resting, or one that beats the best so far."""

    def sample(
        self,
        bqm: dimod.BQM,
        *,
        num_reads: int | None = None,
        num_sweeps: int | None = None,
        seed: int | None = None,
        tenure: int | None = None,
        initial_states: Any = None,
        initial_states_generator: str = "random",
        interrupt_function: Callable[[], object] | None = None,
        num_threads: int | None = None,
        progress: Progress = False,
        **kwargs: Any,
    ) -> dimod.SampleSet:
        """Sample the model. `annealscope.Sampler` describes the parameters that every sampler takes.

        Args:
            num_sweeps: The moves. Each flips one bit.
            tenure: The moves for which a flipped bit rests.
            num_threads: By default one for each core.

        Returns:
            The best state that each read has seen. `info` has `tenure`.
        """
        return self._sample_bqm(locals())

    _defaults = defaults_of(sample)

    def _configure(self, settings: Settings) -> None:
        settings.choose("method", "tabu")
        settings.take_whole("num_sweeps", "sweeps")
        settings.take_whole("tenure", "tenure")

    def _describe(self, settings: Settings, sampling: _core.Sampling) -> dict[str, Any]:
        return {"tenure": sampling.settings()["tenure"]}


class ConstrainedSampler(Sampler):
    """Annealing that keeps the constraints apart from the objective. It builds no QUBO, and takes no penalty.

    With no parameters, `sample_cqm` is the run that the command line makes of an LP file, and takes about two seconds.
    """

    _usual_reads = 16
    _usual_sweeps = 2000
    _cqm_parameters = ()

    def sample(
        self,
        bqm: dimod.BQM,
        *,
        num_reads: int | None = None,
        num_sweeps: int | None = None,
        seed: int | None = None,
        moves: int | None = None,
        initial_states: Any = None,
        initial_states_generator: str = "random",
        interrupt_function: Callable[[], object] | None = None,
        num_threads: int | None = None,
        progress: Progress = False,
        **kwargs: Any,
    ) -> dimod.SampleSet:
        """Sample a model with no constraints. `sample_cqm` takes the same parameters, and is what this is for.

        Args:
            num_reads: By default 16. Each of eight reads in a row cools and weighs in another way.
            num_sweeps: By default 2000. A longer read is the same read carried on.
            moves: In one sweep. By default as many as take about an eighth of a millisecond.
            num_threads: By default one for each core.

        Returns:
            The best feasible state that each read has seen, or else the least broken. `info` has `moves`.
        """
        return self._sample_bqm(locals())

    _defaults = defaults_of(sample)

    def _configure(self, settings: Settings) -> None:
        settings.choose("method", "constrained")
        settings.take_whole("num_reads", "reads")  # a change of method may have changed them
        settings.take_whole("num_sweeps", "sweeps")
        settings.take_whole("moves", "moves")

    def _describe(self, settings: Settings, sampling: _core.Sampling) -> dict[str, Any]:
        return {"moves": sampling.settings()["moves"]}
