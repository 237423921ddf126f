"""The tests run against the installed package. Those of files need the programs, in ANNEALSCOPE_BIN or build/bin."""

import itertools
import json
import os
import random
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import dimod
import pytest

import annealscope

ROOT = Path(__file__).resolve().parents[2]
SAMPLERS = [
    annealscope.SimulatedAnnealingSampler,
    annealscope.FastSampler,
    annealscope.TemperingSampler,
    annealscope.PathIntegralSampler,
    annealscope.TabuSampler,
]


def program(name: str) -> Path:
    path = Path(os.environ.get("ANNEALSCOPE_BIN", ROOT / "build/bin"), name)
    if not path.exists() and "ANNEALSCOPE_BIN" not in os.environ:
        pytest.skip(f"{name} is not built")
    return path


def random_model(seed: int, size: int = 20, vartype: str = "SPIN", whole: bool = True) -> dimod.BQM:
    """Its labels are shuffled, and do not sort as their numbers do."""
    draw = random.Random(seed)
    labels = draw.sample([f"x{k}" for k in range(size)], size)

    def bias() -> float:
        return draw.randint(-4, 4) if whole else draw.gauss(0, 1)

    pairs = {pair: bias() for pair in itertools.combinations(labels, 2) if draw.random() < 0.4}
    return dimod.BQM({label: bias() for label in labels}, pairs, bias(), vartype)


def rows(samples: dimod.SampleSet) -> Any:
    """For comparing sample sets, which are never equal themselves as `info` holds times."""
    return samples.record.sample.tolist()


@pytest.fixture(params=SAMPLERS)
def sampler(request: pytest.FixtureRequest) -> Any:
    return request.param()


@pytest.fixture(scope="session")
def puzzle() -> dimod.BQM:
    """The chapter's standard puzzle, with the bits that its givens settle taken out."""
    digits = (ROOT / "fixtures/standard-9x9.sdk").read_text().split()
    rules: dict[tuple[object, ...], list[tuple[int, int, int]]] = {}
    for r, c, d in itertools.product(range(9), range(9), range(1, 10)):
        for rule in (("cell", r, c), ("row", r, d), ("column", c, d), ("block", r // 3, c // 3, d)):
            rules.setdefault(rule, []).append((r, c, d))
    model = dimod.BQM("BINARY")
    model.add_linear_from((bit, 0) for bit in itertools.product(range(9), range(9), range(1, 10)))
    for bits in rules.values():
        model.add_linear_equality_constraint([(bit, 1) for bit in bits], 1, -1)
    givens = {(r, c, int(d)) for r, row in enumerate(digits) for c, d in enumerate(row) if d != "0"}
    settled = {bit for bits in rules.values() if givens.intersection(bits) for bit in bits}
    model.fix_variables([(bit, bit in givens) for bit in settled])
    return model


@pytest.fixture
def workshop() -> dimod.CQM:
    """Every kind of variable and of constraint, and few enough states to enumerate."""
    tables, chairs = dimod.Integer("tables", upper_bound=5), dimod.Integer("chairs", lower_bound=-1, upper_bound=6)
    night, weekend = dimod.Binary(("shift", 1)), dimod.Binary(("shift", 2))
    side = dimod.Spin("side")
    model = dimod.CQM()
    model.set_objective(10 - 5 * tables - 3 * chairs + tables * side + 2 * night + 3 * weekend - side * night)
    model.add_constraint(2 * tables + chairs - 3 * weekend + 1 <= 9, label="wood")
    model.add_constraint(night + weekend == 1, label=("rota", 1))
    model.add_constraint(chairs <= 1, label="store", weight=0.25)
    model.add_constraint(tables + side >= 3, label="order", weight=2, penalty="linear")
    model.add_constraint(weekend == 0, label="rest", weight=1.5, penalty="quadratic")
    return model


@pytest.fixture
def solve() -> Callable[..., Any]:
    """The command line's report on a file."""
    cli = program("annealscope-cli")

    def report(path: Path, *flags: str) -> Any:
        done = subprocess.run([cli, "solve", path, "--json", *flags], capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return report
