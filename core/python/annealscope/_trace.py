"""One read, sweep by sweep."""

import importlib.util
import io
from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import dimod
import numpy as np
from numpy.typing import NDArray

from . import _core
from ._annealers import SimulatedAnnealingSampler
from ._arguments import whole
from ._sampler import Sampler, task_for
from ._waiting import wait_for

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_VALUES = 2**31


@dataclass(frozen=True, repr=False, eq=False)
class Trace:
    """The replay of one read. Row k of each array is after sweep `sweeps[k]`, and row 0 is the start state."""

    read: int
    """Its row in the sample set, from 0."""
    seed: int
    variables: list[Hashable]
    sweeps: NDArray[np.int32]
    betas: NDArray[np.float64]
    """What each sweep ran at; row 0 has the first sweep's. For tempering the coldest rung's, and for tabu NaN."""
    energies: NDArray[np.float64]
    """Of the QUBO that is sampled, so for a CQM with its penalties."""
    flips: NDArray[np.int64]
    """In that one sweep."""
    states: NDArray[Any]
    """A column for each of the `variables`, in the model's own values. Of several replicas, the lowest."""
    channels: dict[str, NDArray[np.float64]]
    """What the method adds, such as `energy_1`, `gamma` or `best`."""
    sample: dict[Hashable, Any]
    """What the read returns: the last state, or for tabu the best."""
    energy: float
    """That of `sample`."""

    def plot(self) -> "Figure":
        """Draw the energy, the temperature and the states. It needs matplotlib. A notebook does this by itself."""
        try:
            from ._plot import figure_of
        except ModuleNotFoundError as error:
            raise ModuleNotFoundError(f"Drawing a trace needs matplotlib: pip install matplotlib ({error})") from error
        return figure_of(self)

    def _repr_png_(self) -> bytes | None:
        if importlib.util.find_spec("matplotlib") is None:
            return None
        picture = io.BytesIO()
        self.plot().savefig(picture, format="png")
        return picture.getvalue()

    def __repr__(self) -> str:
        return (
            f"Trace(read={self.read}, seed={self.seed}: {len(self.variables)} variables, {self.sweeps[-1]} sweeps,"
            f" energy {self.energies[0]:g} to {self.energy:g})"
        )


def trace(
    bqm: dimod.BQM | dimod.CQM,
    read: int = 0,
    *,
    sampler: Sampler | type[Sampler] = SimulatedAnnealingSampler,
    every: int = 1,
    **parameters: Any,
) -> Trace:
    """Replay, bit for bit, one read of `sampler.sample(bqm, **parameters)`, or of `sample_cqm` for a CQM.

    Args:
        bqm: The model.
        read: The read's row in the sample set's `record`, from 0. The window and the command line count from 1.
        sampler: The one that made the read.
        every: Keep only every so many sweeps, and the last.
        **parameters: Those that the sampler was given. `num_reads` may be left out. A run that had no `seed` has the
            one that it drew in `info["seed"]`; here it is by default the chapter's.
    """
    read = whole("read", read, (0, _core.MOST_READS - 1))
    every = whole("every", every, (1, np.iinfo(np.int32).max))
    task = task_for(bqm, sampler, parameters, lambda states: read + 1)
    whole("read", read, (0, task.settings["reads"] - 1))
    length = task.settings["sweeps"] if task.settings.request.has_sweeps else 0
    sweeps = np.append(np.arange(0, length, every), length).astype(np.int32)
    if len(sweeps) * len(task.subject.labels) > _MOST_VALUES:
        raise ValueError(
            f"{len(sweeps):,} states of {len(task.subject.labels):,} variables are more than {_MOST_VALUES:,} values;"
            " a larger 'every' keeps fewer"
        )

    control = _core.Control()
    replay = wait_for(lambda: task.begin(control).replay(read, control), control)
    assert replay is not None  # only a wait that has ended stops it
    names = replay.columns()
    values, table = task.subject.blank(len(sweeps)), np.empty((len(sweeps), len(names)))
    wait_for(lambda: replay.record(sweeps, values, table, control), control)

    columns = dict(zip(names, table.T, strict=True))
    outcome, energy = replay.outcome()
    sample = task.subject.from_core(np.array([outcome], values.dtype))[0]
    return Trace(
        read=read,
        seed=task.settings["seed"],
        variables=task.subject.labels,
        sweeps=sweeps,
        betas=columns.pop("beta"),
        energies=columns.pop("energy"),
        flips=columns.pop("flips").astype(np.int64),
        states=task.subject.from_core(values),
        channels=columns,
        sample=dict(zip(task.subject.labels, sample.tolist(), strict=True)),
        energy=energy,
    )
