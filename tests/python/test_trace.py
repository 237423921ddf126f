import subprocess
import sys

import dimod
import numpy as np
import pytest
from conftest import random_model

from annealscope import FastSampler, SimulatedAnnealingSampler, TabuSampler, TemperingSampler, trace


@pytest.mark.parametrize("model", [random_model(1, 30), random_model(2, 30, "BINARY", whole=False)])
def test_a_trace_ends_in_the_read_and_its_energies_are_those_of_its_states(sampler, model):
    settings = {"num_sweeps": 4, "seed": 5}
    found = sampler.sample(model, num_reads=130, **settings)
    for row in (0, 1, 129):
        read = trace(model, row, sampler=sampler, **settings)
        assert read.sample == dict(zip(found.variables, found.record.sample[row], strict=True))
        assert read.energy == found.record.energy[row]
        assert read.states.shape == (5, 30)
        np.testing.assert_allclose(read.energies, model.energies((read.states, read.variables)), atol=1e-9)


def test_the_chapters_first_solution(puzzle):
    read = trace(puzzle, 16, num_sweeps=2000)
    assert read.energies[-1] == 0
    np.testing.assert_allclose(read.betas[1:], np.geomspace(0.013863, 10.0123, 2000), rtol=1e-4)
    np.testing.assert_array_equal(read.flips[1:], (np.diff(read.states, axis=0) != 0).sum(axis=1))


def test_initial_states_are_row_zero():
    model = random_model(1)
    states = dimod.RandomSampler().sample(model, num_reads=3, seed=1)
    read = trace(model, 2, initial_states=states, num_sweeps=2)
    np.testing.assert_array_equal(read.states[0], states.record.sample[2])


def test_a_read_past_the_initial_states_needs_no_num_reads():
    model = random_model(1)
    settings = {"initial_states": dict.fromkeys(model.variables, 1), "num_sweeps": 1, "seed": 1}
    found = SimulatedAnnealingSampler().sample(model, num_reads=9, **settings)
    np.testing.assert_array_equal(trace(model, 4, **settings).states[-1], found.record.sample[4])


def test_every_keeps_some_sweeps_and_the_last():
    whole, part = (trace(random_model(1), num_sweeps=10, every=every) for every in (1, 4))
    assert part.sweeps.tolist() == [0, 4, 8, 10]
    np.testing.assert_array_equal(part.states, whole.states[part.sweeps])


def test_methods_add_their_channels():
    ladder = trace(random_model(1), sampler=TemperingSampler, num_replicas=3, num_sweeps=20)
    np.testing.assert_array_equal(ladder.energies, np.min([ladder.channels[f"energy_{k}"] for k in (1, 2, 3)], axis=0))
    tabu = trace(random_model(1), sampler=TabuSampler, num_sweeps=60)
    np.testing.assert_array_equal(tabu.channels["best"], np.minimum.accumulate(tabu.energies))


def test_a_constrained_model_is_traced_in_its_own_values(workshop):
    found = FastSampler().sample_cqm(workshop, num_reads=4, num_sweeps=3, seed=1)
    read = trace(workshop, 3, sampler=FastSampler(), num_sweeps=3, seed=1)
    np.testing.assert_array_equal(read.states[-1], found.record.sample[3])


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"read": -1}, "read"),
        ({"read": 5, "num_reads": 5}, "read"),
        ({"every": 0}, "every"),
        ({"sampler": dimod.ExactSolver()}, "sampler"),
        ({"sweeps": 5}, "sweeps"),
        ({"num_sweeps": 5_000_000}, "every"),
    ],
)
def test_refusals(arguments, named):
    with pytest.raises(ValueError, match=f"'{named}'"):
        trace(dimod.BQM(500, "SPIN"), **arguments)


def test_the_picture_holds_the_read(sampler):
    read = trace(random_model(1, 8), sampler=sampler, num_sweeps=30)
    energy, *_, states = read.plot().axes
    assert any(np.array_equal(line.get_ydata(), read.energies) for line in energy.lines)
    np.testing.assert_array_equal(states.images[0].get_array(), read.states.T > 0)


@pytest.mark.filterwarnings("error")
def test_odd_reads_draw_themselves(workshop):
    awkward = dimod.BQM({"$\\x$": 0}, {}, 1e9, "SPIN")
    for read in (trace(dimod.BQM("SPIN")), trace(awkward, num_sweeps=0), trace(workshop)):
        assert read._repr_png_().startswith(b"\x89PNG")


def test_without_matplotlib_a_trace_shows_as_text():
    script = """if True:
        import sys
        sys.modules["matplotlib"] = None
        import annealscope, dimod
        read = annealscope.trace(dimod.BQM(2, "SPIN"))
        print(read._repr_png_(), read)
        read.plot()
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.stdout.startswith("None Trace(read=0")
    assert "pip install matplotlib" in done.stderr
