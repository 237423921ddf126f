"""Times AnnealScope's engines and methods beside dwave-samplers and OpenJij, on one core.

Every sampler gets the same model, reads, sweeps and betas. The model is the one that AnnealScope exports.
"""

import argparse
import itertools
import json
import math
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import dimod  # type: ignore[import-untyped, import-not-found, unused-ignore]
import openjij  # type: ignore[import-untyped, import-not-found, unused-ignore]
from dwave import samplers  # type: ignore[import-untyped, import-not-found, unused-ignore]

STANDARD = Path(__file__).resolve().parents[2] / "fixtures" / "standard-9x9.sdk"
PUZZLES = Path(__file__).resolve().with_name("minimal-16x16.txt")
SEED = 20260808
REPEATS = 3
PUZZLE_SECONDS = 15

dwave: Any = samplers

Entry = tuple[int, int, int]


@dataclass(frozen=True)
class Case:
    name: str
    source: list[str]
    """The file, and the flags that say how to read it."""
    reads: int = 128
    sweeps: int = 1000
    goal: float | None = None
    """The energy that counts as a solution; by default the lowest that any sampler reaches."""


@dataclass(frozen=True)
class Result:
    seconds: float
    energies: list[float]

    def seconds_to_solution(self, goal: float) -> float:
        """The time of the reads that it takes to succeed at least once with probability 99%."""
        reads = len(self.energies)
        hits = sum(energy <= goal + 1e-9 * abs(goal) for energy in self.energies)
        if hits == 0:
            return math.inf
        needed = 1 if hits == reads else max(1, math.log(0.01) / math.log(1 - hits / reads))
        return needed * self.seconds / reads


@dataclass(frozen=True)
class Cli:
    path: Path

    def ask(self, *arguments: object) -> Any:
        command = [str(self.path), *map(str, arguments), "--json"]
        done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        if done.returncode != 0:
            raise SystemExit(f"failed: {' '.join(command)}")
        return json.loads(done.stdout)

    def solve(self, case: Case, *flags: object) -> Any:
        """The report of the run of median time."""
        settings = ["--seed", SEED, "--reads", case.reads, "--sweeps", case.sweeps, *flags]
        reports = [self.ask("solve", *case.source, *settings) for _ in range(REPEATS)]
        return sorted(reports, key=lambda report: report["sampling_seconds"])[REPEATS // 2]


def sample_dwave(model: Any, case: Case, betas: list[float]) -> Result:
    sampler = dwave.SimulatedAnnealingSampler()
    samples = sampler.sample(model, seed=SEED, num_reads=case.reads, beta_schedule_type="custom", beta_schedule=betas)
    return Result(samples.info["timing"]["sampling_ns"] / 1e9, samples.record.energy.tolist())


def sample_openjij(model: Any, case: Case, betas: list[float]) -> Result:
    samples = openjij.SASampler().sample(model, num_reads=case.reads, schedule=[(beta, 1) for beta in betas], seed=SEED)
    return Result(float(sum(samples.info["list_exec_times"])) / 1e6, model.energies(samples).tolist())


def exported_model(cli: Cli, case: Case, folder: Path) -> Any:
    exported = folder / "model.json"
    cli.ask("model", *case.source, "--export", exported)
    model: Any = dimod.BQM.from_serializable(json.loads(exported.read_text(encoding="utf-8")))
    model.relabel_variables_as_integers()
    return model


def compare(cli: Cli, case: Case, folder: Path) -> None:
    model = exported_model(cli, case, folder)
    reports = {engine: cli.solve(case, "--engine", engine, "--threads", 1) for engine in ("book", "fast")}
    hot, cold = reports["book"]["beta_range"]
    betas = [hot * (cold / hot) ** (step / (case.sweeps - 1)) for step in range(case.sweeps)]
    results = {"dwave-samplers": sample_dwave(model, case, betas), "openjij": sample_openjij(model, case, betas)}
    results |= {engine: Result(report["sampling_seconds"], report["energies"]) for engine, report in reports.items()}

    goal = min(min(result.energies) for result in results.values()) if case.goal is None else case.goal
    print(
        f"\n{case.name}: {model.num_variables} variables, {model.num_interactions} pairs,"
        f" {case.reads} reads of {case.sweeps} sweeps; a solution has energy {goal:g}\n\n"
        "| Sampler | Seconds | Million proposals a second | Times dwave-samplers | Mean energy | Best |"
        " Seconds to a solution |\n|---|--:|--:|--:|--:|--:|--:|"
    )
    for name, result in results.items():
        rate = case.reads * case.sweeps * model.num_variables / result.seconds
        print(
            f"| {name} | {result.seconds:.3f} | {rate / 1e6:.0f}"
            f" | {results['dwave-samplers'].seconds / result.seconds:.1f}"
            f" | {statistics.fmean(result.energies):.2f} | {min(result.energies):g}"
            f" | {result.seconds_to_solution(goal):.3g} |",
            flush=True,
        )


def compare_threads(cli: Cli) -> None:
    case = Case("chapter", [str(STANDARD)], 20480, 2000)
    one, two = (cli.solve(case, "--engine", "fast", "--threads", threads)["sampling_seconds"] for threads in (1, 2))
    print(f"\nFast engine, {case.reads} reads: {one:.2f} s on one thread, {two:.2f} s on two, {one / two:.2f} times")


def compare_proposals(cli: Cli) -> None:
    """What a proposal costs under an odd weight and in the other methods, over plain annealing's."""
    print("\n| The chapter's puzzle | Nanoseconds a proposal | Times plain annealing's |\n|---|--:|--:|")
    plain = None
    for name, reads, flags in (
        ("Plain annealing", 2048, ["--engine", "fast"]),
        ("A weight of 1.37", 2048, ["--engine", "fast", "--weights", "row=1.37"]),
        ("Tempering", 256, ["--method", "tempering"]),
        ("SQA", 256, ["--method", "sqa"]),
    ):
        report = cli.solve(Case(name, [str(STANDARD)], reads, 2000), "--threads", 1, *flags)
        cost = report["sampling_seconds"] / report["proposals"]
        plain = plain or cost
        print(f"| {name} | {cost * 1e9:.3f} | {cost / plain:.2f} |", flush=True)


def peer_methods(model: Any, chosen: dict[str, Any]) -> Iterator[tuple[str, Result]]:
    """Each peer's methods at their own settings, and at those that AnnealScope chose. They are timed as whole calls."""

    def timed(sampler: Any, reads: int, **settings: object) -> Result:
        started = time.perf_counter()
        samples = sampler.sample(model, num_reads=reads, **settings)
        return Result(time.perf_counter() - started, model.energies(samples).tolist())

    # OpenJij's Hamiltonian is s E - (1 - s) sum of sigma_x.
    sqa = chosen["sqa"]
    gammas = [sqa["first_gamma"] * (1 - (sweep + 0.5) / sqa["sweeps"]) for sweep in range(sqa["sweeps"])]
    path = [(1 / (1 + gamma), sqa["beta"] * (1 + gamma), 1) for gamma in gammas]
    slices = {"trotter": sqa["replicas"], "sparse": True}

    yield "dwave-samplers, annealing", timed(dwave.SimulatedAnnealingSampler(), 100, num_sweeps=16000, seed=SEED)
    yield "OpenJij, annealing", timed(openjij.SASampler(), 100, num_sweeps=16000)
    yield "dwave-samplers, path integral", timed(dwave.PathIntegralAnnealingSampler(), 50, num_sweeps=2000, seed=SEED)
    yield "OpenJij, SQA", timed(openjij.SQASampler(), 50, num_sweeps=sqa["sweeps"], **slices)
    yield "OpenJij, SQA at our settings", timed(openjij.SQASampler(), 50, schedule=path, gamma=1, **slices)
    yield "dwave-samplers, tabu", timed(dwave.TabuSampler(), 100, seed=SEED)
    yield (
        "dwave-samplers, tabu at our tenure",
        timed(dwave.TabuSampler(), 100, seed=SEED, tenure=chosen["tabu"]["tenure"]),
    )


def compare_methods(cli: Cli, folder: Path) -> None:
    """The time to a solution of the chapter's puzzle. Our reads all have the proposals of 16,000 sweeps."""
    source = [str(STANDARD)]
    reports = {
        method: cli.solve(Case(method, source, 512, sweeps), "--threads", 1, "--method", method, *flags)
        for method, sweeps, flags in (
            ("anneal", 16000, ["--engine", "fast"]),
            ("tempering", 2000, []),
            ("sqa", 2000, []),
            ("tabu", 16000, []),
        )
    }
    ours = [(f"AnnealScope, {name}", Result(got["sampling_seconds"], got["energies"])) for name, got in reports.items()]
    print("\n| Method | Reads solved | Milliseconds a read | Seconds to a solution |\n|---|--:|--:|--:|")
    for name, result in itertools.chain(ours, peer_methods(exported_model(cli, Case("", source), folder), reports)):
        reads = len(result.energies)
        print(
            f"| {name} | {result.energies.count(0)} of {reads} | {result.seconds / reads * 1e3:.3g}"
            f" | {result.seconds_to_solution(0):.3g} |",
            flush=True,
        )


def solve_puzzles(cli: Cli, path: Path, folder: Path) -> None:
    """Times `--schedule auto` on each puzzle, as a whole process."""
    seconds = []
    solved = 0
    single = folder / "puzzle.sdk"
    for puzzle in cli.ask("show", path, "--all")["puzzles"]:
        cells, side = puzzle["cells"], puzzle["size"]
        rows = (" ".join(map(str, cells[start : start + side])) for start in range(0, len(cells), side))
        single.write_text("\n".join(rows), encoding="utf-8")
        started = time.perf_counter()
        solved += cli.ask("solve", single, "--schedule", "auto", "--time-limit", PUZZLE_SECONDS)["status"] == "solved"
        seconds.append(time.perf_counter() - started)
    print(
        f"\n{path.name}: {solved} of {len(seconds)} solved within {PUZZLE_SECONDS} s each;"
        f" median {statistics.median(seconds):.3f} s, worst {max(seconds):.3f} s"
    )


def random_graph(source: random.Random, size: int, density: float) -> Iterator[Entry]:
    return ((*pair, 1) for pair in itertools.combinations(range(size), 2) if source.random() < density)


def two_planar_graphs(source: random.Random, size: int) -> Iterator[Entry]:
    """The union of two triangulations, each made by putting every node into a random face."""
    edges: set[tuple[int, int]] = set()
    for _ in range(2):
        faces = [(0, 1, 2)]
        edges.update(itertools.combinations(faces[0], 2))
        for node in range(3, size):
            face = faces.pop(source.randrange(len(faces)))
            edges.update((corner, node) for corner in face)
            faces.extend((*side, node) for side in itertools.combinations(face, 2))
    return ((*edge, 1) for edge in sorted(edges))


def random_matrix(source: random.Random, size: int, density: float) -> Iterator[Entry]:
    pairs = itertools.combinations_with_replacement(range(size), 2)
    return ((*pair, source.randint(-100, 100)) for pair in pairs if source.random() < density)


def spin_glass(source: random.Random, size: int, density: float) -> Any:
    model: Any = dimod.BQM(size, "BINARY")
    pairs = itertools.combinations(range(size), 2)
    model.add_quadratic_from((*pair, source.gauss(0, 1)) for pair in pairs if source.random() < density)
    return model


def multiplied_out_tour(source: random.Random, size: int) -> Any:
    cities = [complex(source.random(), source.random()) for _ in range(size)]
    model: Any = dimod.BQM(size * size, "BINARY")
    for line in range(size):
        model.add_linear_equality_constraint([(line * size + stop, 1) for stop in range(size)], 0.9, -1)
        model.add_linear_equality_constraint([(city * size + line, 1) for city in range(size)], 0.9, -1)
        for first, second in itertools.permutations(range(size), 2):
            distance = abs(cities[first] - cities[second])
            model.add_quadratic(first * size + line, second * size + (line + 1) % size, distance)
    return model


def generated_cases(folder: Path) -> Iterator[Case]:
    source = random.Random(SEED)

    def saved(name: str, layout: str, size: int, entries: Iterable[Entry]) -> Case:
        lines = [f"{first + 1} {second + 1} {value}" for first, second, value in entries]
        path = folder / "instance.txt"
        path.write_text("\n".join([f"{size} {len(lines)}", *lines, ""]), encoding="utf-8")
        return Case(name, [str(path), "--format", layout])

    yield saved("Random max-cut, like G1", "maxcut", 800, random_graph(source, 800, 0.06))
    yield saved("Planar max-cut, like G14", "maxcut", 800, two_planar_graphs(source, 800))
    yield saved("Random QUBO, like bqp500", "biqmac", 500, random_matrix(source, 500, 0.1))
    for name, model in (("Real spin glass", spin_glass(source, 200, 0.1)), ("Tour", multiplied_out_tour(source, 12))):
        path = folder / "instance.json"
        path.write_text(json.dumps(model.to_serializable()), encoding="utf-8")
        yield Case(name, [str(path)], reads=256)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, required=True, help="the path of annealscope-cli")
    parser.add_argument("--instance", type=Path, help="compare on this QUBO file instead of the usual cases")
    parser.add_argument("--format", help="the instance's format, as annealscope-cli names it")
    parser.add_argument("--puzzles", type=Path, help="time --schedule auto on this file's Sudokus instead")
    options = parser.parse_args()
    if options.format and not options.instance:
        parser.error("--format needs --instance")
    for path in (options.cli, options.instance, options.puzzles):
        if path and not path.is_file():
            parser.error(f"{path} is not a file")

    cli = Cli(options.cli.resolve())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if options.instance:
            layout = ["--format", options.format] if options.format else []
            compare(cli, Case(options.instance.name, [str(options.instance), *layout]), folder)
        if options.puzzles:
            solve_puzzles(cli, options.puzzles, folder)
        if not options.instance and not options.puzzles:
            compare(cli, Case("The chapter's run", [str(STANDARD)], 500, 2000, goal=0), folder)
            compare_threads(cli)
            for case in generated_cases(folder):
                compare(cli, case, folder)
            compare_proposals(cli)
            compare_methods(cli, folder)
            solve_puzzles(cli, PUZZLES, folder)


if __name__ == "__main__":
    main()
