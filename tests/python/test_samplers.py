import collections
import itertools
import unittest
import warnings

import dimod
import dimod.testing
import numpy as np
import pytest
from conftest import SAMPLERS, random_model, rows
from dwave.samplers import SimulatedAnnealingSampler as Peer

import annealscope as neal
from annealscope import FastSampler, PathIntegralSampler, SimulatedAnnealingSampler, TabuSampler, TemperingSampler


class TestDimodsOwnSuite(unittest.TestCase):
    pass


for each in SAMPLERS:
    dimod.testing.load_sampler_bqm_tests(each)(TestDimodsOwnSuite)


def assert_equals_peer(model, **settings):
    ours = SimulatedAnnealingSampler().sample(model, **settings)
    with warnings.catch_warnings(action="ignore"):
        theirs = Peer().sample(model, **settings)
    assert list(ours.variables) == list(theirs.variables)
    assert ours.vartype is theirs.vartype
    assert ours.record.dtype == theirs.record.dtype
    np.testing.assert_array_equal(ours.record.sample, theirs.record.sample)
    np.testing.assert_allclose(ours.record.energy, theirs.record.energy, atol=1e-9)
    assert ours.info["beta_range"] == pytest.approx(theirs.info["beta_range"])
    assert ours.info["beta_schedule_type"] == theirs.info["beta_schedule_type"]
    assert ours.info["timing"].keys() == theirs.info["timing"].keys()


def test_the_chapters_figures(puzzle):
    energies = SimulatedAnnealingSampler().sample(puzzle, num_reads=500, num_sweeps=2000, seed=20260808).record.energy
    assert collections.Counter(energies) == {0: 4, 4: 261, 6: 87, 8: 108, 10: 33, 12: 7}
    assert np.flatnonzero(energies == 0).tolist() == [16, 175, 191, 386]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"seed": 0},
        {"num_sweeps": 0},
        {"num_sweeps": 1, "beta_range": (0, 2)},
        {"num_sweeps": 12, "num_sweeps_per_beta": 4},
        {"num_sweeps": 9, "beta_range": np.array([0, 1.5]), "beta_schedule_type": "linear"},
        {"num_sweeps": 9, "beta_range": [3, 0.1]},
        {"num_sweeps": 9, "randomize_order": True},
        {"num_sweeps": 9, "proposal_acceptance_criteria": "gibbs"},
        {"beta_schedule_type": "custom", "beta_schedule": [0, 2, 0.5], "num_sweeps_per_beta": 2, "num_sweeps": 6},
        {"beta_schedule_type": "custom", "beta_schedule": [0.3, np.inf, np.inf]},
    ],
    ids=str,
)
def test_each_parameter_means_what_it_does_to_the_peer(settings, puzzle):
    models = [random_model(1, 20, *kind) for kind in itertools.product(("SPIN", "BINARY"), (True, False))]
    for model in [*models, puzzle, dimod.BQM({"a": 1, "b": 0}, {}, 0, "SPIN")]:
        assert_equals_peer(model, **{"num_reads": 6, "seed": 7, **settings})


@pytest.mark.parametrize(("generator", "reads"), [("random", None), ("random", 7), ("tile", 7), ("none", 2)])
@pytest.mark.parametrize("vartypes", list(itertools.product(("SPIN", "BINARY"), repeat=2)))
def test_initial_states_equal_the_peers(generator, reads, vartypes):
    model = random_model(2, vartype=vartypes[0])
    if vartypes[0] == "SPIN":  # with no sorted order, that of the states decides
        model.relabel_variables({"x3": 3})
    states = dimod.RandomSampler().sample(model.change_vartype(vartypes[1], False), num_reads=3, seed=1)
    for given in (states, (states.record.sample[:, ::-1].copy(), list(states.variables)[::-1])):
        assert_equals_peer(
            model, initial_states=given, initial_states_generator=generator, num_reads=reads, num_sweeps=3, seed=4
        )


def test_any_labels_and_any_class_of_model_equal_the_peers():
    labels = [frozenset({1}), ("a", (1, 2)), int, 2.5, -3, "", object(), b"x"]
    model = random_model(3, len(labels))
    model.relabel_variables(dict(zip(list(model.variables), labels, strict=True)))
    for variant in (model, model.binary, dimod.BQM(model, dtype=np.float32), dimod.BQM(model, dtype=object)):
        assert_equals_peer(variant, num_reads=5, num_sweeps=4, seed=1)


def test_without_a_seed_numpy_draws_one_that_repeats_the_run(sampler):
    model = random_model(4)
    np.random.seed(9)
    first = sampler.sample(model, num_reads=9, num_sweeps=2)
    assert first.info["seed"] == np.random.RandomState(9).randint(2**31)
    assert rows(first) == rows(sampler.sample(model, num_reads=9, num_sweeps=2, seed=first.info["seed"]))
    assert rows(first) != rows(sampler.sample(model, num_reads=9, num_sweeps=2))


@pytest.mark.parametrize("seed", range(6))
def test_each_sampler_finds_the_optimum_and_leaves_the_model_alone(sampler, seed):
    dimod.testing.assert_sampler_api(sampler)
    model = random_model(seed, 2 + 2 * seed, ("SPIN", "BINARY")[seed % 2], whole=seed % 3 > 0)
    before = model.copy()
    found = sampler.sample(model, num_reads=70, num_sweeps=100, seed=seed)
    assert len(found) == 70
    dimod.testing.assert_sampleset_energies(found, model)
    assert found.first.energy == pytest.approx(dimod.ExactSolver().sample(model).first.energy)
    assert model == before


@pytest.mark.parametrize("scale", [0, 1e-300, 1e-30, 1e30, 1e95])
def test_extreme_scales(sampler, scale):
    model = random_model(1, 6)
    model.scale(scale)
    found = sampler.sample(model, num_reads=20, num_sweeps=50, seed=1)
    np.testing.assert_allclose(found.record.energy, model.energies(found), atol=1e-12 * scale)


@pytest.mark.parametrize("kind", [FastSampler, TemperingSampler, PathIntegralSampler, TabuSampler])
def test_a_read_depends_on_neither_the_threads_nor_the_other_reads(kind, puzzle):
    few = kind().sample(puzzle, num_reads=5, num_sweeps=10, seed=3, num_threads=1)
    many = kind().sample(puzzle, num_reads=300, num_sweeps=10, seed=3, num_threads=3)
    np.testing.assert_array_equal(few.record.sample, many.record.sample[:5])


def test_the_fast_engine_samples_the_boltzmann_distribution():
    model = random_model(5, 3)
    found = FastSampler().sample(model, num_reads=20_000, beta_range=(0.2, 0.2), num_sweeps=40, seed=1)
    exact = dimod.ExactSolver().sample(model).record.energy
    for energy in set(exact):
        share = np.exp(-0.2 * exact[exact == energy]).sum() / np.exp(-0.2 * exact).sum()
        assert (found.record.energy == energy).mean() == pytest.approx(share, abs=0.015)


def test_each_read_starts_where_it_is_told():
    # Two deep wells, which no cold read leaves.
    model = dimod.BQM.from_ising({}, dict.fromkeys(itertools.combinations(range(8), 2), -1))
    starts = np.repeat(np.random.default_rng(1).choice([-1, 1], (150, 1)), 8, axis=1)
    for sampler, cold in [
        (FastSampler(), {"beta_range": (9, 9)}),
        (TemperingSampler(), {"beta_range": (9, 10)}),
        (PathIntegralSampler(), {"beta": 80, "gamma_range": (0.1, 0)}),
        (TabuSampler(), {}),
    ]:
        found = sampler.sample(model, initial_states=starts, num_sweeps=2, seed=1, **cold)
        np.testing.assert_array_equal(found.record.sample, starts)


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        (TemperingSampler, {"num_replicas": 3, "beta_range": [0.25, 4]}),
        (PathIntegralSampler, {"num_replicas": 3, "beta": 2, "gamma_range": [3, 0.5]}),
        (TabuSampler, {"tenure": 60}),
    ],
)
def test_a_method_reports_what_it_was_given_or_chose(kind, given, puzzle):
    common = {"num_reads": 4, "num_sweeps": 200, "seed": 1}
    chosen, told = kind().sample(puzzle, **common), kind().sample(puzzle, **common, **given)
    assert {name: told.info[name] for name in given} == given
    assert rows(told) != rows(chosen)
    assert rows(kind().sample(puzzle, **common, **{name: chosen.info[name] for name in given})) == rows(chosen)
    if kind is TemperingSampler:
        assert told.info["betas"] == pytest.approx([0.25, 1, 4])
        assert len(told.info["swap_rates"]) == 2


def test_composites(sampler):
    model = random_model(6, 8)
    best = dimod.ExactSolver().sample(model).first.energy
    tracked = dimod.TrackingComposite(dimod.TruncateComposite(sampler, 2, aggregate=True))
    found = tracked.sample(model, num_reads=30, seed=1)
    assert len(found) <= 2
    assert found.first.energy == best
    assert tracked.input["num_reads"] == 30
    cubic = dimod.HigherOrderComposite(sampler).sample_hising({}, {(0, 1, 2): -1, (0, 1): 1}, num_reads=30, seed=1)
    assert cubic.first.energy == -2


def test_the_names_of_neal_give_what_the_peer_does():
    model = dimod.BQM({"a": 1, "b": -3}, {("a", "b"): 2}, 0, "BINARY")
    expected = Peer().sample(model, num_reads=5, seed=3)
    assert neal.default_beta_range(model) == pytest.approx(expected.info["beta_range"])
    assert rows(neal.Neal().sample(model, num_reads=5, seed=3)) == rows(expected)
