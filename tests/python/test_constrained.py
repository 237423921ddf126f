import random

import dimod
import numpy as np
import pytest

import annealscope
from annealscope import FastSampler


def feasible(samples):
    return samples.filter(lambda row: row.is_feasible)


def optimum(cqm):
    return feasible(dimod.ExactCQMSolver().sample_cqm(cqm)).first


def test_each_sampler_finds_the_optimum_and_judges_as_dimod_does(sampler, workshop):
    found = sampler.sample_cqm(workshop, num_reads=200, num_sweeps=300, seed=1)
    assert feasible(found).first.energy == optimum(workshop).energy
    assert set(found.variables) == set(workshop.variables)
    assert found.info["constraint_labels"] == list(workshop.constraints)
    for row in found.data():
        broken = workshop.violations(row.sample, skip_satisfied=True)
        assert row.is_satisfied.tolist() == [label not in broken for label in workshop.constraints]
        assert row.is_feasible == ("wood" not in broken and ("rota", 1) not in broken)


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("penalty", ["linear", "quadratic"])
def test_the_qubo_charges_a_soft_constraint_as_dimod_does(seed, penalty):
    draw = random.Random(seed)
    # dimod squares only constraints of bits and spins.
    x = dimod.Integer("x", lower_bound=-2, upper_bound=3) if penalty == "linear" else dimod.Binary("x")
    y = dimod.Spin("y")
    cqm = dimod.CQM()
    cqm.set_objective(draw.uniform(-4, 4) * x + draw.uniform(-2, 2) * x * y + 0.5 * x * x)
    total, bound = draw.choice([1, -1, 0.5, 2]) * x + draw.choice([1, -0.5]) * y, draw.randint(-6, 6) / 2
    rule = draw.choice([total <= bound, total >= bound, total == bound])
    cqm.add_constraint(rule, weight=draw.uniform(0.2, 3), penalty=penalty)
    # With no hard constraint, the lowest energy of the QUBO is the model's own.
    read = annealscope.trace(cqm, sampler=annealscope.TemperingSampler, beta_range=(0.02, 30), num_sweeps=3000)
    assert read.energies.min() == pytest.approx(optimum(cqm).energy)


def test_a_weak_penalty_is_reported_as_infeasible_and_not_hidden(workshop):
    found = FastSampler().sample_cqm(workshop, penalty=0.01, inequality="slack", num_reads=50, seed=1)
    assert found.info["penalty"] == 0.01
    assert len(found) == 50
    assert not found.first.is_feasible


def test_initial_states_are_in_the_models_own_values(workshop):
    states = dimod.ExactCQMSolver().sample_cqm(workshop)
    found = FastSampler().sample_cqm(workshop, initial_states=states, num_sweeps=0)
    assert list(found.samples(sorted_by=None)) == list(states.samples(sorted_by=None))
    with pytest.raises(ValueError, match="'initial_states' gives 'tables' the value 6"):
        FastSampler().sample_cqm(workshop, initial_states={**states.first.sample, "tables": 6})


def test_discrete_fixed_and_unused_variables(sampler):
    cqm = dimod.CQM()
    cqm.add_discrete("abc", label="one")
    cqm.add_variable("INTEGER", "unused", lower_bound=4, upper_bound=4)
    cqm.set_objective(dimod.Real("rate", lower_bound=0.5, upper_bound=0.5) * 3 - dimod.Binary("b"))
    best = feasible(sampler.sample_cqm(cqm, num_reads=20, seed=1)).first
    assert (best.sample, best.energy) == ({"a": 0, "b": 1, "c": 0, "rate": 0.5, "unused": 4}, 0.5)


def test_integers_take_their_bounds_from_the_constraints(sampler):
    tables, chairs = dimod.Integers(["tables", "chairs"])
    cqm = dimod.CQM()
    cqm.set_objective(-5 * tables - 3 * chairs)
    cqm.add_constraint(chairs - tables <= 1)
    cqm.add_constraint(2 * tables <= 7)
    assert feasible(sampler.sample_cqm(cqm, num_reads=50, seed=1)).first.sample == {"tables": 3, "chairs": 4}
    cqm.add_constraint(chairs >= 5)
    assert not sampler.sample_cqm(cqm, num_reads=2, seed=1).record.is_feasible.any()


def test_an_empty_model(sampler):
    assert sampler.sample_cqm(dimod.CQM(), num_reads=2).record.is_feasible.tolist() == [True, True]


@pytest.mark.parametrize(
    ("constraint", "named"),
    [
        (dimod.Real("flow") <= 1, "real variable 'flow'"),
        (dimod.Integer("count") >= 1, "integer 'count'.*upper_bound"),
        (dimod.Binary("a") * dimod.Binary("b") <= 0, "'rule'.*quadratic"),
        (np.inf * dimod.Binary("a") <= 1, "'rule'.*coefficient"),
        (dimod.BQM(np.ones(5000), {}, 0, "BINARY") == 3, "too large.*pairs"),
    ],
)
def test_what_cannot_be_annealed_is_named(constraint, named):
    cqm = dimod.CQM()
    cqm.add_constraint(constraint, label="rule")
    with pytest.raises(ValueError, match=named):
        FastSampler().sample_cqm(cqm)


def test_a_hard_constraint_is_judged_by_the_rule_of_the_files():
    a, b, c = dimod.Binaries("abc")
    cqm = dimod.CQM()
    cqm.set_objective(-a - b - c)
    cqm.add_constraint(1_000_001 * a + b <= 1_000_000, "large")
    cqm.add_constraint(0.666666666667 * (a + b + c) <= 2, "thirds")
    on = {"a": 1, "b": 1, "c": 1}
    found = FastSampler().sample_cqm(cqm, initial_states=on, num_sweeps=0, penalty=1)
    assert found.first.sample == {"a": 0, "b": 1, "c": 1}  # the large row settles a
    assert found.first.is_feasible

    cqm.remove_constraint("large")
    cqm.add_constraint(1_000_000 * a + 2_000_001 * b <= 3_000_000, "large")
    found = FastSampler().sample_cqm(cqm, initial_states=on, num_sweeps=0, penalty=1)
    assert found.first.is_satisfied.tolist() == [True, False]
    assert not found.first.is_feasible


def test_the_weights_in_info_repeat_the_run():
    bits = list(dimod.Binaries(range(6)))
    cqm = dimod.CQM()
    cqm.set_objective(sum((7 + 3 * place) * bit for place, bit in enumerate(bits)))
    cqm.add_constraint(sum(bits) >= 3)
    cqm.add_constraint(sum((401 - 53 * place) * bit for place, bit in enumerate(bits)) <= 900, "budget")
    found = FastSampler().sample_cqm(cqm, num_reads=50, num_sweeps=20, seed=1)
    assert set(found.info["weights"]) == {"budget"}
    chosen = {key: found.info[key] for key in ("penalty", "weights")}
    again = FastSampler().sample_cqm(cqm, num_reads=50, num_sweeps=20, seed=1, **chosen)
    assert (again.record.sample == found.record.sample).all()
