"""Times the search to a problem's optimum, beside CP-SAT and HiGHS, each on all cores.

AnnealScope is timed as a whole process, and the peers only while they solve. All stop at the first optimal answer, and
none has to prove it. Where the optimum is not given, it is the best that any of the three finds in the time.
"""

import argparse
import itertools
import json
import math
import multiprocessing
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import solver_models

SECONDS = 3
Outcome = tuple[float | None, float]
"""The best cost, and the seconds that it took."""


@dataclass
class Program:
    """Integers, linear rows, and a linear cost to minimise."""

    bounds: list[tuple[float, float]] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)
    rows: list[tuple[float, float, list[tuple[int, float]]]] = field(default_factory=list)
    constant: float = 0
    arcs: list[tuple[int, int]] = field(default_factory=list)
    """For a tour: those of its first variables. CP-SAT takes them as a circuit, in place of the rows."""

    def add(self, cost: float, least: float = 0, most: float = 1) -> int:
        self.bounds.append((least, most))
        self.costs.append(cost)
        return len(self.costs) - 1

    def add_product(self, first: int, second: int, cost: float) -> None:
        if first == second:
            self.costs[first] += cost
        elif cost > 0:
            self.rows.append((-math.inf, 1, [(first, 1), (second, 1), (self.add(cost), -1)]))
        elif cost < 0:
            both = self.add(cost)
            self.rows += [(0, math.inf, [(factor, 1), (both, -1)]) for factor in (first, second)]

    def add_permutation(self, size: int, bit: Callable[[int, int], int | None]) -> None:
        for line in range(size):
            for bits in ([bit(line, other) for other in range(size)], [bit(other, line) for other in range(size)]):
                self.rows.append((1, 1, [(each, 1) for each in bits if each is not None]))


@dataclass(frozen=True)
class Cli:
    path: Path

    def ask(self, *arguments: object) -> Any:
        done = subprocess.run([self.path, *map(str, arguments), "--json"], capture_output=True, text=True, check=True)
        return json.loads(done.stdout)


def tour_program(cli: Cli, source: list[str], folder: Path) -> Program:
    """Miller, Tucker and Zemlin's. The distances are read off the QUBO with no penalty."""
    cli.ask("model", *source, "--penalty", 0, "--export", folder / "tour.json")
    model = json.loads((folder / "tour.json").read_text())
    others = math.isqrt(model["num_variables"])
    pairs = zip(model["quadratic_head"], model["quadratic_tail"], model["quadratic_biases"], strict=True)
    distances: dict[tuple[int, int], float] = {}
    for head, tail, bias in pairs:
        earlier, later = (head, tail) if head % others < tail % others else (tail, head)
        distances[earlier // others + 1, later // others + 1] = bias
    for city in range(others):
        distances[0, city + 1] = model["linear_biases"][city * others]
        distances[city + 1, 0] = model["linear_biases"][city * others + others - 1]
    program = Program(arcs=list(itertools.permutations(range(others + 1), 2)))
    places = {arc: program.add(distances.get(arc, 0)) for arc in program.arcs}
    program.add_permutation(others + 1, lambda first, second: places.get((first, second)))
    stops = {city: program.add(0, 1, others) for city in range(1, others + 1)}
    for first, second in itertools.permutations(stops, 2):
        program.rows.append(
            (-math.inf, others - 1, [(stops[first], 1), (stops[second], -1), (places[first, second], others)])
        )
    return program


def program_of(cli: Cli, source: list[str], folder: Path) -> tuple[Program, int]:
    """With products made linear, and with the sign that turns its cost into the problem's objective."""
    shown, program = cli.ask("show", *source)["puzzles"][0], Program()
    if "metric" in shown:
        return tour_program(cli, source, folder), 1
    if "clauses" in shown:
        for _ in range(shown["variables"]):
            program.add(0)
        for clause in shown["clauses"]:
            terms = [(abs(literal) - 1, math.copysign(1, literal)) for literal in clause]
            program.rows.append((1 - sum(literal < 0 for literal in clause), math.inf, terms))
        return program, 1
    if "flows" in shown:
        flows, distances, size = shown["flows"], shown["distances"], len(shown["flows"])
        cells = list(itertools.product(range(size), repeat=2))
        for item, place in cells:
            program.add(flows[item][item] * distances[place][place])
        program.add_permutation(size, lambda item, place: item * size + place)
        # Kaufman and Broeckx's: one more variable for what each bit costs if it is on.
        for item, place in cells:
            costs = [(i * size + p, flows[item][i] * distances[place][p]) for i, p in cells if i != item and p != place]
            most = sum(flows[item]) * max(distances[place])
            terms = [*costs, (item * size + place, most), (program.add(1, 0, most), -1)]
            program.rows.append((-math.inf, most, terms))
        return program, 1
    stated = shown["program"]
    sign = -1 if stated["sense"] == "maximize" else 1
    program.constant = sign * stated["constant"]
    for variable in stated["variables"]:
        program.add(0, variable["least"], variable["most"])
    for place, cost in stated["linear"]:
        program.costs[place] += sign * cost
    for first, second, cost in stated["quadratic"]:
        program.add_product(first, second, sign * cost)
    for row in stated["rows"]:
        least, most = (end if row[key] is None else row[key] for key, end in (("least", -math.inf), ("most", math.inf)))
        program.rows.append((least, most, row["terms"]))
    return program, sign


def reaches(cost: float | None, goal: float) -> bool:
    return cost is not None and cost <= goal + 1e-7 * max(abs(goal), 1)


def scale_of(numbers: list[float]) -> int:
    scale = 1
    while any(abs(each * scale - round(each * scale)) > 1e-6 for each in numbers):
        scale *= 10
    return scale


def with_cp_sat(program: Program, goal: float) -> Outcome:
    from ortools.sat.python import cp_model

    model: Any = cp_model.CpModel()
    values = [model.new_int_var(int(least), int(most), "") for least, most in program.bounds]
    if program.arcs:
        model.add_circuit([(*arc, value) for arc, value in zip(program.arcs, values, strict=False)])
    for least, most, terms in [] if program.arcs else program.rows:
        scale = scale_of([coefficient for _, coefficient in terms] + [e for e in (least, most) if math.isfinite(e)])
        total = cp_model.LinearExpr.weighted_sum([values[at] for at, _ in terms], [round(c * scale) for _, c in terms])
        ends = [round(max(min(end * scale, 2**60), -(2**60))) for end in (least, most)]
        model.add_linear_constraint(total, *ends)
    scale = scale_of(program.costs)
    model.minimize(cp_model.LinearExpr.weighted_sum(values, [round(cost * scale) for cost in program.costs]))
    found: list[Outcome] = [(None, SECONDS)]

    class Watch(cp_model.CpSolverSolutionCallback):  # type: ignore[misc, unused-ignore]
        def on_solution_callback(self) -> None:
            found.append((self.objective_value / scale + program.constant, self.wall_time))
            if reaches(found[-1][0], goal):
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = SECONDS
    solver.parameters.num_workers = os.cpu_count() or 1
    solver.solve(model, Watch())
    return found[-1]


def with_highs(program: Program, goal: float) -> Outcome:
    import highspy

    solver: Any = highspy.Highs()
    for option, value in (("output_flag", False), ("time_limit", float(SECONDS)), ("mip_rel_gap", 0.0)):
        solver.setOptionValue(option, value)
    for place, (cost, (least, most)) in enumerate(zip(program.costs, program.bounds, strict=True)):
        solver.addCol(cost, least, most, 0, [], [])
        solver.changeColIntegrality(place, highspy.HighsVarType.kInteger)
    for least, most, terms in program.rows:
        solver.addRow(least, most, len(terms), [at for at, _ in terms], [coefficient for _, coefficient in terms])
    found: list[Outcome] = [(None, SECONDS)]
    started = time.perf_counter()

    def note(event: Any) -> None:
        found.append((event.data_out.objective_function_value + program.constant, time.perf_counter() - started))

    solver.cbMipImprovingSolution.subscribe(note)
    solver.cbMipInterrupt.subscribe(lambda event: event.interrupt(reaches(found[-1][0], goal)))
    solver.run()
    if len(found) == 1 and solver.getModelStatus() == highspy.HighsModelStatus.kOptimal:  # by presolve alone
        return solver.getObjectiveValue() + program.constant, time.perf_counter() - started
    return found[-1]


def apart(peer: Callable[[Program, float], Outcome], program: Program, goal: float) -> Outcome:
    """Each of the two libraries holds a HiGHS of its own, so they cannot share a process."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(peer, (program, goal))


def with_annealscope(cli: Cli, source: list[str], sign: int, goal: float, has_objective: bool) -> Outcome:
    target = ["--target", sign * (goal + 1e-7 * max(abs(goal), 1))] if has_objective and math.isfinite(goal) else []
    started = time.perf_counter()
    report = cli.ask("solve", *source, "--schedule", "auto", "--time-limit", SECONDS, *target)
    cost = sign * (report["best_objective"] or 0) if report["feasible_reads"] else None
    return cost, time.perf_counter() - started


def cell(outcome: Outcome, goal: float) -> str:
    cost, seconds = outcome
    if cost is None:
        return "no answer"
    return f"{seconds:.3f}" if reaches(cost, goal) else f"{(cost - goal) / (abs(goal) or 1):.2%} short"


def race(cli: Cli, cases: list[tuple[list[str], float | None]], folder: Path) -> None:
    print("| Model | AnnealScope | CP-SAT | HiGHS |\n|---|--:|--:|--:|")
    counts = [0, 0, 0]
    for source, optimum in cases:
        program, sign = program_of(cli, source, folder)
        goal = -math.inf if optimum is None else sign * optimum
        peers = [apart(peer, program, goal) for peer in (with_cp_sat, with_highs)]
        if optimum is None:
            own = with_annealscope(cli, source, sign, goal, any(program.costs))
            goal = min(cost for cost, _ in (own, *peers) if cost is not None)
        outcomes = [with_annealscope(cli, source, sign, goal, any(program.costs)), *peers]
        counts = [count + reaches(cost, goal) for count, (cost, _) in zip(counts, outcomes, strict=True)]
        print("|", " | ".join([Path(source[0]).stem, *(cell(each, goal) for each in outcomes)]), "|", flush=True)
    print("| Reached |", " | ".join(f"{count} of {len(cases)}" for count in counts), "|\n")


def scale_up(cli: Cli, folder: Path) -> None:
    print("| Model | Variables | Peak memory, MB | Nanoseconds a move |\n|---|--:|--:|--:|")
    for make in (solver_models.set_cover, solver_models.independent_set):
        for size in (500, 5000, 50_000):
            (folder / "scaled.lp").write_text(make(random.Random(1), size), encoding="utf-8")
            flags = [
                "--reads",
                "8",
                "--threads",
                "1",
                "--sweeps",
                "250",
                "--moves",
                str(max(size // 5, 1000)),
                "--json",
            ]
            # A child's peak would count the memory of this process, from which it is forked.
            command = ["/usr/bin/time", "-f", "%M", str(cli.path), "solve", str(folder / "scaled.lp"), *flags]
            done = subprocess.run(command, capture_output=True, text=True, check=True)
            report, kilobytes = json.loads(done.stdout), int(done.stderr.split()[-1])
            nanoseconds = report["sampling_seconds"] / report["proposals"] * 1e9
            print(f"| {make.__name__} | {size:,} | {kilobytes / 1024:.0f} | {nanoseconds:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, required=True, help="the path of annealscope-cli")
    parser.add_argument(
        "--models", type=Path, help='a JSON file that maps paths beside it to {"optimum": value, "args": [flags]}'
    )
    options = parser.parse_args()
    cli = Cli(options.cli.resolve())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if options.models:
            listed = json.loads(options.models.read_text())
            beside = options.models.parent
            race(
                cli,
                [([str(beside / path), *own.get("args", [])], own["optimum"]) for path, own in listed.items()],
                folder,
            )
        else:
            race(cli, [([str(path)], None) for path in solver_models.write_models(folder)], folder)
            scale_up(cli, folder)


if __name__ == "__main__":
    main()
