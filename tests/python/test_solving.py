"""ConstrainedSampler, solve, check, to_bqm, and the diagnosis in `info`."""

import itertools
import json
import pickle
import random

import dimod
import numpy as np
import pytest

import annealscope


def workshop(seed):
    draw = random.Random(seed)
    terms = [dimod.Integer("a", lower_bound=-1, upper_bound=4), dimod.Integer("b", upper_bound=5)]
    terms += [dimod.Binary("c"), dimod.Binary("d"), dimod.Spin("e")]
    cqm = dimod.CQM()
    cqm.set_objective(sum(draw.randint(-9, 9) * term for term in terms) + 0.5)
    cqm.add_constraint(sum(draw.randint(1, 6) * term for term in terms) <= 11, "wood")
    cqm.add_constraint(terms[0] + terms[1] + terms[2] >= 2, ("order", 1))
    return cqm


def best_of(cqm):
    every = dimod.ExactCQMSolver().sample_cqm(cqm)
    return every.filter(lambda row: row.is_feasible).first.energy


def roster(people, days):
    cqm = dimod.CQM()
    works = {key: dimod.Binary(key) for key in itertools.product(range(people), range(days))}
    cqm.set_objective(dimod.quicksum((person + 1) * bit for (person, _), bit in works.items()))
    for day in range(days):
        cqm.add_constraint(dimod.quicksum(works[person, day] for person in range(people)) >= 2, ("cover", day))
    for person in range(people):
        cqm.add_constraint(dimod.quicksum(works[person, day] for day in range(days)) <= 3, ("load", person))
    cqm.add_constraint(works[0, 0] + works[1, 1] >= 1, "wish")
    return cqm


@pytest.mark.parametrize("seed", range(6))
def test_all_three_agree_with_trying_every_answer(seed):
    cqm = workshop(seed)
    best = best_of(cqm)
    sampled = annealscope.ConstrainedSampler().sample_cqm(cqm, seed=seed)
    assert len(sampled) == 16
    assert sampled.record.is_feasible.all()
    assert sampled.first.energy == best
    assert annealscope.solve(cqm, target=best).first.energy == best
    proved = annealscope.check(cqm)
    assert (proved.feasible, proved.optimal_objective, proved.conflict) == (True, best, None)
    assert cqm.objective.energy(proved.answer) == best


def test_a_large_model_is_proved_or_its_conflict_named():
    assert annealscope.check(roster(6, 9)).optimal_objective == 3 * sum(range(1, 7))
    refuted = annealscope.check(roster(6, 10))
    assert refuted.feasible is False
    assert set(refuted.conflict) == {("cover", day) for day in range(10)} | {("load", each) for each in range(6)}
    with pytest.raises(ValueError, match="at most 30 bits"):
        annealscope.check(dimod.generators.ran_r(1, 31))


def test_a_conflict_names_the_constraint_that_bounds_an_integer():
    cqm, make = dimod.CQM(), dimod.Integer("make")
    cqm.add_constraint(3 * make <= 40, "wood")
    cqm.add_constraint(make + dimod.Binary("rush") >= 15, "order")
    assert annealscope.check(cqm).conflict == ["wood", "order"]


def test_solve_takes_a_bqm():
    bqm = dimod.generators.ran_r(3, 12, seed=1)
    lowest = dimod.ExactSolver().sample(bqm).first.energy
    assert annealscope.solve(bqm, 20, target=lowest).first.energy == lowest
    assert annealscope.check(bqm).optimal_objective == lowest


def test_no_feasible_read_is_warned_of_and_diagnosed():
    with pytest.warns(RuntimeWarning, match="No read is feasible") as caught:
        weak = annealscope.FastSampler().sample_cqm(roster(6, 9), penalty=0.01, num_reads=8, seed=1)
    assert caught[0].filename == __file__
    assert (weak.info["reference_objective"], weak.info["shortfall"]) == (63, "penalty")
    assert weak.info["warnings"] == ["infeasible", "weak_penalty"]
    assert "slack" in weak.info["inequality"]
    assert weak.info["broken"][0]["reads"] == 8
    assert "shortfall" not in annealscope.FastSampler().sample_cqm(workshop(1), num_reads=50, reference=False).info
    with pytest.raises(ValueError, match="builds none"):
        annealscope.ConstrainedSampler().sample_cqm(workshop(1), penalty=2)


@pytest.mark.parametrize("seed", range(4))
def test_the_lowest_state_of_to_bqm_is_the_optimum(seed):
    cqm = workshop(seed)
    bqm, invert = annealscope.to_bqm(cqm, penalty=200)
    assert {"c", "e", "bit:a[1]", "slack:wood[1]"} <= set(bqm.variables)
    lowest = dimod.ExactSolver().sample(bqm).truncate(1)
    answer = invert(lowest).first
    assert answer.is_feasible
    assert answer.energy == pytest.approx(lowest.first.energy) == best_of(cqm)


def test_own_reads_are_saved_as_their_run_and_any_others_as_they_are(tmp_path):
    def saved(model, sampleset):
        annealscope.save(model, tmp_path / "run.anneal", sampleset)
        return json.loads((tmp_path / "run.anneal").read_text())["setup"]["settings"]

    cqm = workshop(2)
    own = annealscope.ConstrainedSampler().sample_cqm(cqm, seed=7, num_sweeps=30)
    settings = saved(cqm, pickle.loads(pickle.dumps(own)))
    assert (settings["method"], settings["seed"], settings["sweeps"]) == ("constrained", 7, 30)
    assert "samples" not in settings
    assert saved(cqm, annealscope.solve(cqm, 0.05))["reads"] == 1
    assert len(saved(cqm, own.truncate(3))["samples"]) == 3
    assert "samples" in saved(workshop(3), own)
    own.record.sample[0, list(own.variables).index("c")] ^= 1
    assert "samples" in saved(cqm, own)


def test_a_read_is_traced():
    cqm = roster(6, 9)
    sampled = annealscope.ConstrainedSampler().sample_cqm(cqm, seed=3, num_sweeps=20, num_reads=4)
    traced = annealscope.trace(cqm, 3, sampler=annealscope.ConstrainedSampler, seed=3, num_sweeps=20)
    assert np.array_equal(traced.states[-1], sampled.record.sample[3])
    assert (traced.channels["mean_weight"] > 0).all()
