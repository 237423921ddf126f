import dimod
import numpy as np
import pytest
from conftest import rows

import annealscope
from annealscope import FastSampler, PathIntegralSampler, SimulatedAnnealingSampler, TabuSampler, TemperingSampler

MODEL = dimod.BQM({"a": 1, "b": -1}, {"ab": 2}, 0, "SPIN")
CUSTOM = {"beta_schedule_type": "custom"}


def assert_refused(sampler, arguments):
    """The first argument is the one at fault."""
    with pytest.raises(ValueError, match=f"'{next(iter(arguments))}'"):
        sampler.sample(MODEL, **arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        *({"num_reads": bad} for bad in (0, -1, 2.5, "3", 10**7 + 1, 10**400)),
        *({"num_sweeps": bad} for bad in (-1, 1.5, 5_000_001)),
        *({"seed": bad} for bad in (-1, 2**31, 1.5, "x")),
        *({"initial_states": bad} for bad in ({"a": 1}, {"a": 1, "b": 1, "c": 1}, {"a": 2, "b": 1}, "ab", 3)),
        *({"initial_states": {"a": -1, "b": bad}} for bad in (0, np.nan, 0.5, "up")),
        {"initial_states": {"a": 1, "b": 1}, "initial_states_generator": "none", "num_reads": 2},
        {"initial_states_generator": "tile"},
        {"initial_states_generator": "fill"},
        {"interrupt_function": 1},
        {"progress": "yes"},
        {"penalty": 2},
    ],
    ids=lambda arguments: str(arguments)[:50],
)
def test_shared_arguments(sampler, arguments):
    assert_refused(sampler, arguments)


@pytest.mark.parametrize("kind", [SimulatedAnnealingSampler, FastSampler])
@pytest.mark.parametrize(
    "arguments",
    [
        *({"beta_range": bad} for bad in (1, [1], [1, 2, 3], [-1, 2], [0, 2], [1, np.nan], [1, np.inf], "12")),
        *({"beta_schedule": bad, **CUSTOM} for bad in (None, [], 1, [[1]], [-1], [np.nan], ["cold"])),
        {"beta_schedule": [1, 2]},
        {"beta_schedule": [1, 2], "num_sweeps_per_beta": 3_000_000, **CUSTOM},
        {"num_sweeps": 3, "beta_schedule": [1, 2], **CUSTOM},
        {"beta_range": [1, 3], "beta_schedule": [1, 2], **CUSTOM},
        {"beta_schedule_type": "cosine"},
        {"num_sweeps_per_beta": 0},
        {"num_sweeps": 10, "num_sweeps_per_beta": 3},
        {"randomize_order": "no"},
        {"proposal_acceptance_criteria": "Glauber"},
    ],
    ids=str,
)
def test_arguments_of_annealing(kind, arguments):
    assert_refused(kind(), arguments)


@pytest.mark.parametrize(
    ("kind", "arguments"),
    [
        (FastSampler, {"num_threads": 0}),
        (TemperingSampler, {"num_replicas": 1}),
        (TemperingSampler, {"beta_range": (0, 1)}),
        (PathIntegralSampler, {"num_replicas": 65}),
        (PathIntegralSampler, {"beta": 0}),
        (PathIntegralSampler, {"gamma_range": (1, -1)}),
        (TabuSampler, {"tenure": -1}),
    ],
)
def test_arguments_of_one_method(kind, arguments):
    assert_refused(kind(), arguments)


def test_a_wrong_type_is_a_type_error_too_as_for_the_peer():
    with pytest.raises(TypeError):
        SimulatedAnnealingSampler().sample(MODEL, seed=1.5)


@pytest.mark.parametrize("bias", [np.nan, np.inf, -1e101])
def test_a_bias_that_cannot_be_summed(bias):
    for parts in [({"a": bias}, {}, 0), ({}, {"ab": bias}, 0), ({"a": 1}, {}, bias)]:
        with pytest.raises(ValueError, match="'bqm'"):
            FastSampler().sample(dimod.BQM(*parts, "BINARY"))


def test_a_model_of_the_wrong_class():
    with pytest.raises(ValueError, match="'bqm'"):
        FastSampler().sample({("a", "a"): 1})
    with pytest.raises(ValueError, match="'cqm'"):
        FastSampler().sample_cqm(MODEL)
    with pytest.raises(ValueError, match="from_qubo"):
        annealscope.trace({("a", "a"): 1})


def test_an_unknown_keyword_warns_as_dimod_asks(sampler):
    with pytest.warns(dimod.exceptions.SamplerUnknownArgWarning, match="chain_strength"):
        assert len(sampler.sample(MODEL, chain_strength=2)) == 1


def test_numpy_scalars_are_numbers():
    plain = PathIntegralSampler().sample(MODEL, num_reads=9, seed=3, beta=0.5)
    typed = PathIntegralSampler().sample(MODEL, num_reads=np.int8(9), seed=np.uint64(3), beta=np.float32(0.5))
    assert rows(typed) == rows(plain)
