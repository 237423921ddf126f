"""The picture of a trace. Only this module needs matplotlib."""

import math
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator, StrMethodFormatter
from numpy.typing import NDArray

if TYPE_CHECKING:
    from ._trace import Trace

# The window's colours.
_ON, _HEAT, _BEST, _FAINT = "#0069a8", "#c94f00", "#007d5b", "#d0d5dd"
_MOST_COLUMNS, _MOST_ROWS, _MOST_LABELS = 400, 260, 20


def _draw_energy(axes: Axes, trace: "Trace") -> None:
    replicas = [values for name, values in trace.channels.items() if name.startswith("energy_")]
    for place, values in enumerate(replicas):
        axes.plot(trace.sweeps, values, color=_FAINT, linewidth=0.6, label=None if place else "replicas")
    axes.plot(trace.sweeps, trace.energies, color=_ON, linewidth=0.9, label="lowest" if replicas else "current")
    if "best" in trace.channels:
        axes.plot(trace.sweeps, trace.channels["best"], color=_BEST, linewidth=1.4, label="best so far")
    if len(axes.lines) > 1:
        axes.legend(loc="upper right", frameon=False, ncols=2, fontsize="small")
    axes.set_ylabel("Energy")

    # The last few steps down are the ones that matter, and a linear axis would lose them beside the first.
    lowest = float(trace.energies.min())
    span = max(float(values.max()) for values in (trace.energies, *replicas)) - lowest
    if span <= 1e-9 * abs(lowest):
        return
    unit = 10 ** (math.floor(math.log10(span)) - 2)
    axes.set_yscale(
        "function",
        functions=(lambda energy: np.arcsinh((energy - lowest) / (2 * unit)), lambda y: lowest + 2 * unit * np.sinh(y)),
    )
    ticks = [lowest + unit * steps for steps in (0, 3, 10, 30, 100, 300) if unit * steps <= span]
    digits = 3 + max(0, math.ceil(math.log10(max(abs(lowest), unit) / unit)))
    axes.set_yticks(ticks, [f"{tick:.{digits}g}" for tick in ticks])
    axes.set_ylim(lowest - unit / 2, lowest + 1.3 * span)


def _draw_control(axes: Axes, trace: "Trace") -> None:
    """What drives the read: the transverse field, or else beta."""
    is_field = "gamma" in trace.channels
    values = trace.channels["gamma"] if is_field else trace.betas
    axes.plot(trace.sweeps, values, color=_HEAT)
    axes.set_ylabel("Γ" if is_field else "β")
    if not is_field and values.min() > 0 and values.max() > 30 * values.min():
        axes.set_yscale("log")
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axes.yaxis.set_major_locator(LogLocator(numticks=6))
        axes.yaxis.set_minor_locator(NullLocator())
        axes.grid(axis="y", color=_FAINT, linewidth=0.5)


def _averaged(values: NDArray[Any], most: int) -> NDArray[np.float64]:
    """At most so many rows, each the mean of consecutive ones."""
    return np.array([part.mean(axis=0) for part in np.array_split(values, min(most, len(values)))])


def _draw_states(axes: Axes, trace: "Trace") -> None:
    count = len(trace.variables)
    least, most = trace.states.min(axis=0), trace.states.max(axis=0)
    off = min(0, least.min()) if most.max() <= 1 else np.minimum(least, 0)
    shares = (_averaged(trace.states, _MOST_COLUMNS) - off) / np.maximum(np.maximum(most, 1) - off, 1)
    axes.imshow(
        _averaged(shares.T, _MOST_ROWS),
        cmap=LinearSegmentedColormap.from_list("bits", ["white", _ON]),
        vmin=0,
        vmax=1,
        aspect="auto",
        interpolation="nearest",
        extent=(-0.5, trace.sweeps[-1] + 0.5, count - 0.5, -0.5),
    )
    places = np.unique(np.linspace(0, count - 1, count if count <= _MOST_LABELS else 8).round().astype(int))
    labels = [str(trace.variables[place]) for place in places]
    shown = [label if len(label) <= 18 else label[:17] + "…" for label in labels]
    axes.set_yticks(places, shown, fontsize="small", parse_math=False)
    axes.set_ylabel("Variables (dark is on)" if most.max() <= 1 else "Variables (dark is high)")


def figure_of(trace: "Trace") -> Figure:
    panels = [(_draw_energy, 6)]
    if "gamma" in trace.channels or (not trace.channels and np.isfinite(trace.betas).any()):
        panels.append((_draw_control, 3))
    if trace.variables:
        panels.append((_draw_states, 8))
    figure = Figure(figsize=(8, 6.4), layout="constrained")
    grid = figure.subplots(len(panels), sharex=True, squeeze=False, height_ratios=[height for _, height in panels])
    for axes, (draw, _) in zip(grid[:, 0], panels, strict=True):
        draw(axes, trace)
        axes.spines[["top", "right"]].set_visible(False)
    title = f"Row {trace.read} (the window's read {trace.read + 1}), seed {trace.seed}: energy {trace.energy:.10g}"
    grid[0, 0].set_title(title, loc="left")
    grid[-1, 0].set_xlabel("Sweep")
    grid[-1, 0].xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    figure.align_ylabels()
    return figure
