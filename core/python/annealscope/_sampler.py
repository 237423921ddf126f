"""What all the samplers share."""

import abc
import inspect
import reprlib
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import perf_counter_ns
from typing import Any, ClassVar

import dimod
import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import Settings, WrongTypeError, choice, complaint, switch, whole
from ._bqm import BqmSubject
from ._cqm import CqmSubject
from ._origin import mark
from ._subject import Subject, as_table
from ._waiting import Watch, wait_for

DEFAULT_SWEEPS = 1000
CQM_PARAMETERS = ("penalty", "weights", "inequality")
_CHAPTER_SEED = 20260808
_GENERATORS = ("none", "tile", "random")


def defaults_of(sample: Callable[..., object]) -> dict[str, Any]:
    """The signature of `sample` is the one list of a sampler's parameters."""
    parameters = inspect.signature(sample).parameters.values()
    return {each.name: each.default for each in parameters if each.default is not each.empty}


@dataclass(frozen=True)
class Task:
    """A call with its arguments checked: ready to be sampled, traced or saved."""

    subject: Subject
    settings: Settings
    starts: NDArray[np.uint8] | None

    def begin(self, control: _core.Control) -> _core.Sampling:
        return _core.Sampling(self.subject.core, self.settings.request, self.starts, control)


def _findings(sampling: _core.Sampling, measures: bool, threads: int, has_qubo: bool) -> dict[str, Any]:
    control = _core.Control()
    forms, reference, shortfall, codes = wait_for(lambda: sampling.diagnose(measures, threads, control), control)
    found: dict[str, Any] = {"warnings": codes}
    if has_qubo:
        found |= {"penalty": sampling.settings()["penalty"], "weights": sampling.weights()}
        found["inequality"] = "+".join(forms) or None
    if has_qubo and measures:
        found |= {"reference_objective": reference, "shortfall": shortfall}
    return found


def report_breaches(found: dimod.SampleSet, stacklevel: int) -> None:
    """Lists the broken constraints in `info`, the most broken first, and warns if no read is feasible."""
    labels, counts = found.info["constraint_labels"], (~found.record.is_satisfied).sum(axis=0)
    order = [place for place in np.argsort(-counts, kind="stable") if counts[place] > 0]
    found.info["broken"] = [{"name": labels[place], "reads": int(counts[place])} for place in order]
    if len(found) and not found.record.is_feasible.any():
        warnings.warn(
            f"No read is feasible. {labels[order[0]]!r} is broken most often, in {counts[order[0]]} of {len(found)}."
            " annealscope.check(cqm) can tell whether any answer is.",
            RuntimeWarning,
            stacklevel=stacklevel,
        )


class Sampler(dimod.Sampler, dimod.Initialized):
    """The base of AnnealScope's samplers. Each has `sample`, `sample_qubo`, `sample_ising` and `sample_cqm`.

    All of them take these parameters:

    num_reads
        The number of samples. By default that of the `initial_states`, or 1.
    num_sweeps
        The length of a read. By default 1000.
    seed
        From 0 to 2**31 - 1. By default it is drawn from NumPy's global generator. `info["seed"]` holds it.
    initial_states, initial_states_generator
        Where the reads start, and how too few are made up: "random", "tile" or "none".
    interrupt_function
        Called once for each finished read. If it returns True, the reads up to that one are returned.
    progress
        True prints a line to stderr. A function is called with the reads that are done and those that are planned.

    A sample set has one row for each read, in order. Callbacks run on the caller's thread, and Ctrl-C stops a run.
    """

    _defaults: ClassVar[dict[str, Any]]
    _usual_reads: ClassVar[int] = 1
    _usual_sweeps: ClassVar[int] = DEFAULT_SWEEPS
    _cqm_parameters: ClassVar[tuple[str, ...]] = (*CQM_PARAMETERS, "reference")

    def __init__(self) -> None:
        self._parameters: dict[str, list[str]] = {name: [] for name in (*self._defaults, *self._cqm_parameters)}
        self._properties: dict[str, Any] = {}

    @property
    def parameters(self) -> dict[str, list[str]]:
        """The keywords of the sampling methods, each with the properties that bear on it."""
        return self._parameters

    @property
    def properties(self) -> dict[str, Any]:
        """What there is to know about the sampler, as dimod asks."""
        return self._properties

    def sample_cqm(
        self,
        cqm: dimod.CQM,
        *,
        penalty: float | None = None,
        weights: Mapping[str, float] | None = None,
        inequality: str | None = None,
        reference: bool = True,
        **parameters: Any,
    ) -> dimod.SampleSet:
        """Sample a model of bits, spins and bounded integers with linear constraints, hard or soft.

        Args:
            cqm: The model.
            penalty: The weight of the hard constraints. By default a short trial chooses it.
            weights: In its place, for families of constraints by name. `cap[1]` and `cap_2` are of the family `cap`.
            inequality: How inequalities are encoded: "slack", "unbalanced", "pairs" or, by default, "auto".
            reference: Measure the run against a short constrained search, and try what might mend it.
            **parameters: Those of `sample`.

        Returns:
            Values of the model's own variables, with `is_feasible` and `is_satisfied`. Hard constraints add nothing
            to the energy. `info["penalty"]` and `info["weights"]` are the weights that were used, and `info` also has
            `inequality`, `broken`, `reference_objective`, `shortfall` and `warnings`, as the command line reports them.
        """
        if not isinstance(cqm, dimod.CQM):
            raise WrongTypeError(complaint("cqm", "a dimod.ConstrainedQuadraticModel", cqm))
        known = self.remove_unknown_kwargs(**parameters)
        of_qubo = {"penalty": penalty, "weights": weights, "inequality": inequality}
        for name, value in of_qubo.items():
            if value is not None and name not in self.parameters:
                raise ValueError(f"{name!r} shapes a QUBO, and {type(self).__name__} builds none")
        return self._sample(cqm, known | of_qubo | {"reference": switch("reference", reference)})

    @abc.abstractmethod
    def _configure(self, settings: Settings) -> None:
        """Takes the arguments that are the method's own."""

    @abc.abstractmethod
    def _describe(self, settings: Settings, sampling: _core.Sampling) -> dict[str, Any]:
        """Those arguments for `info`, with what was chosen for them."""

    def _sample_bqm(self, given: dict[str, Any]) -> dimod.SampleSet:
        """`given` is the locals() of `sample`."""
        if not isinstance(bqm := given["bqm"], dimod.BQM):
            raise WrongTypeError(complaint("bqm", "a dimod.BinaryQuadraticModel", bqm))
        further = self.remove_unknown_kwargs(**given["kwargs"])
        return self._sample(bqm, {name: given[name] for name in self._defaults} | further)

    def _sample(self, model: dimod.BQM | dimod.CQM, arguments: dict[str, Any]) -> dimod.SampleSet:
        started = perf_counter_ns()
        task = self._task(model, arguments, lambda states: states or self._usual_reads)
        reads, threads = task.settings["reads"], arguments.get("num_threads")
        threads = 0 if threads is None else whole("num_threads", threads, (1, _core.MOST_THREADS))
        watch = Watch(reads, arguments.get("progress"), arguments.get("interrupt_function"))
        values, energies = task.subject.blank(reads), np.empty(reads)

        def work() -> _core.Sampling:
            sampling = task.begin(watch.control)
            sampling.sample(values, energies, threads, watch.control)
            return sampling

        prepared = perf_counter_ns()
        sampling = wait_for(work, watch.control, watch.look)
        watch.finish()
        sampled = perf_counter_ns()

        info = self._describe(task.settings, sampling) | {"seed": task.settings["seed"]}
        found = task.subject.sample_set(values[: watch.reads], energies[: watch.reads], info)
        is_whole = watch.reads == reads
        if isinstance(model, dimod.CQM):
            measures = is_whole and arguments["reference"] and task.settings.request.has_sweeps
            found.info.update(_findings(sampling, measures, threads, "penalty" in self.parameters))
            report_breaches(found, stacklevel=4)
        if is_whole:
            mark(found, task.subject, task.settings.request, task.starts)
        found.info["timing"] = {
            "preprocessing_ns": prepared - started,
            "sampling_ns": sampled - prepared,
            "postprocessing_ns": perf_counter_ns() - sampled,
        }
        return found

    def _task(self, model: dimod.BQM | dimod.CQM, given: dict[str, Any], usual_reads: Callable[[int], int]) -> Task:
        """`usual_reads` gives the default of `num_reads` from the number of initial states."""
        arguments = self._defaults | given
        initial = arguments["initial_states"]
        table = None if initial is None else as_table("initial_states", initial)
        if table and len(table[0]) == 0:
            table = None
        if table and (odd := set(table[1]).symmetric_difference(model.variables)):
            raise ValueError(f"'initial_states' and the model differ in the variables {reprlib.repr(odd)}")

        if isinstance(model, dimod.CQM):
            subject: Subject = CqmSubject(model)
        else:
            for name in CQM_PARAMETERS:
                if arguments.get(name) is not None:
                    raise ValueError(f"{name!r} is only for a ConstrainedQuadraticModel")
            subject = BqmSubject(model, table[1] if table else model.variables)

        if arguments["seed"] is None:
            arguments["seed"] = np.random.randint(2**31)
        if arguments["num_reads"] is None:
            arguments["num_reads"] = usual_reads(len(table[0]) if table else 0)
        settings = Settings(subject.core, arguments)
        settings.request.set("sweeps", self._usual_sweeps)
        settings.take_whole("seed", "seed")
        settings.take_real("penalty", "penalty")
        settings.take_weights("weights", subject.core.families())
        settings.take_choice("inequality", "inequality")
        settings.take_whole("num_reads", "reads")
        self._configure(settings)
        states = subject.bits_of("initial_states", *table) if table else None
        return Task(subject, settings, self._starts(settings, subject.start_order, states))

    def _starts(
        self, settings: Settings, order: NDArray[np.int32], given: NDArray[np.uint8] | None
    ) -> NDArray[np.uint8] | None:
        """One for each read, or None to leave them to the engine."""
        name: Any = settings.arguments["initial_states_generator"]
        generator: Any = _GENERATORS[choice("initial_states_generator", name, _GENERATORS)]
        reads, count = settings["reads"], 0 if given is None else len(given)
        if count < {"none": reads, "tile": 1, "random": 0}[generator]:
            raise ValueError(
                f"'initial_states' has {count} states, too few for {reads} reads"
                f" when 'initial_states_generator' is {generator!r}"
            )
        if given is None:
            return None
        # dimod makes up the rest, so that they are the ones that dwave-samplers gets.
        bits = dimod.BQM(given.shape[1], "BINARY")
        states = (given[:, order].astype(np.int8), bits.variables)
        parsed = self.parse_initial_states(bits, states, generator, reads, settings["seed"])
        return np.ascontiguousarray(parsed.initial_states.record.sample[:, np.argsort(order)], np.uint8)


def task_for(model: object, sampler: object, parameters: dict[str, Any], usual_reads: Callable[[int], int]) -> Task:
    """For a function that takes a sampler, or its class, and that sampler's parameters."""
    if not isinstance(model, dimod.BQM | dimod.CQM):
        wanted = "a dimod BinaryQuadraticModel or ConstrainedQuadraticModel, such as dimod.BQM.from_qubo(Q) makes"
        raise WrongTypeError(complaint("model", wanted, model))
    if isinstance(sampler, type) and issubclass(sampler, Sampler) and not inspect.isabstract(sampler):
        sampler = sampler()
    if not isinstance(sampler, Sampler):
        raise WrongTypeError(complaint("sampler", "one of AnnealScope's samplers", sampler))
    for name in parameters:
        if name not in sampler.parameters:
            raise WrongTypeError(f"{name!r} is not a parameter of {type(sampler).__name__}")
    seed = {"seed": _CHAPTER_SEED} if parameters.get("seed") is None else {}
    return sampler._task(model, parameters | seed, usual_reads)
