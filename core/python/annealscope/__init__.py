"""AnnealScope's samplers for dimod, a replay of any read, and its window.

>>> from annealscope import FastSampler, show, trace
>>> samples = FastSampler().sample(bqm, num_reads=500, seed=1)
>>> trace(bqm, 16, sampler=FastSampler(), seed=1)  # row 16, sweep by sweep
>>> show(bqm, samples)  # in the window
"""

from importlib.metadata import version as _version

from ._annealers import FastSampler, Neal, SimulatedAnnealingSampler, default_beta_range
from ._experiment import save
from ._methods import ConstrainedSampler, PathIntegralSampler, TabuSampler, TemperingSampler
from ._sampler import Sampler
from ._solving import Check, check, solve, to_bqm
from ._trace import Trace, trace
from ._window import show

__version__ = _version(__name__)
__all__ = [
    "Check",
    "ConstrainedSampler",
    "FastSampler",
    "Neal",
    "PathIntegralSampler",
    "Sampler",
    "SimulatedAnnealingSampler",
    "TabuSampler",
    "TemperingSampler",
    "Trace",
    "check",
    "default_beta_range",
    "save",
    "show",
    "solve",
    "to_bqm",
    "trace",
]
