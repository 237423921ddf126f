import collections
import json
import os
import subprocess
import sys
import threading

import dimod
import numpy as np
import pytest
from conftest import program, random_model
from dwave.samplers import SimulatedAnnealingSampler as Peer

from annealscope import FastSampler, PathIntegralSampler, TabuSampler, TemperingSampler, save, show


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.anneal"


def breaches(report):
    return {each["name"]: each["reads"] for each in report["broken"]}


def test_the_chapters_run_is_saved(puzzle, path, solve):
    save(puzzle, path, num_sweeps=2000)
    assert collections.Counter(solve(path)["energies"]) == {0: 4, 4: 261, 6: 87, 8: 108, 10: 33, 12: 7}


def test_a_file_gives_the_reads_that_python_does(sampler, puzzle, path, solve):
    settings = {"num_reads": 20, "num_sweeps": 5, "seed": 3}
    for model in (puzzle, random_model(1, 40), random_model(2, 40, whole=False), random_model(3, 40, "BINARY", False)):
        save(model, path, sampler=sampler, **settings)
        assert solve(path)["energies"] == sampler.sample(model, **settings).record.energy.tolist()


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (FastSampler, {"beta_range": (0, 0.2), "beta_schedule_type": "linear", "num_sweeps_per_beta": 10}),
        (FastSampler, {"beta_schedule": [0.1, 0, 0.2], "beta_schedule_type": "custom", "randomize_order": True}),
        (FastSampler, {"num_sweeps": 2, "proposal_acceptance_criteria": "Gibbs"}),
        (FastSampler, {"num_sweeps": 1, "initial_states": {f"x{k}": k % 2 for k in range(40)}}),
        (TemperingSampler, {"num_replicas": 3, "beta_range": (0.01, 0.1)}),
        (PathIntegralSampler, {"num_replicas": 3, "beta": 0.3, "gamma_range": (9, 2)}),
        (TabuSampler, {"tenure": 30, "num_sweeps": 25}),
    ],
)
def test_each_parameter_is_saved(kind, settings, path, solve):
    model, settings = random_model(1, 40), {"num_reads": 12, "seed": 2, **settings}
    if "initial_states" in settings:
        settings["initial_states_generator"] = "tile"
    save(model, path, sampler=kind, **settings)
    assert solve(path)["energies"] == kind().sample(model, **settings).record.energy.tolist()


def test_a_start_order_survives_the_command_line(path, solve):
    model, again = random_model(1, 40), path.with_name("again.anneal")
    save(model, path, num_reads=9, num_sweeps=2, seed=1)
    solve(path, "--save", again)
    assert solve(again)["energies"] == Peer().sample(model, num_reads=9, num_sweeps=2, seed=1).record.energy.tolist()


def test_labels_are_kept_and_kept_apart(path, solve):
    labels = [("x", (1, 2)), 7, "7", "日本", b"x", "b'x'", 2**60, 0.5, np.float32(2.5), frozenset()]
    save(dimod.BQM(dict.fromkeys(labels, 1), {}, 0, "SPIN"), path, num_reads=1)
    solve(path, "--samples", path.with_suffix(".json"))
    found = dimod.SampleSet.from_serializable(json.loads(path.with_suffix(".json").read_text(encoding="utf-8")))
    assert found.vartype is dimod.SPIN
    kept = [("x", (1, 2)), 7, "7", "日本", "b'x'", "b'x' #6", str(2**60), 0.5, 2.5, "frozenset()"]
    assert set(found.variables) == set(kept)


def test_a_target_makes_successes(puzzle, path, solve):
    save(puzzle, path, target=0, sampler=FastSampler, beta_range=(1, 3), num_sweeps=2000)
    assert solve(path)["status"] == "solved"


@pytest.mark.parametrize("settings", [{}, {"penalty": 1, "inequality": "slack"}])
def test_a_constrained_model_is_diagnosed_as_dimod_judges_it(sampler, settings, workshop, path, solve):
    settings = {"num_reads": 60, "num_sweeps": 20, "seed": 1, **settings}
    save(workshop, path, sampler=sampler, **settings)
    report, found = solve(path), sampler.sample_cqm(workshop, **settings)
    assert report["penalty"] == found.info["penalty"]
    assert report["feasible_reads"] == found.record.is_feasible.sum()
    for name, broken in zip(["wood", "rota[1]", "store", "order", "rest"], ~found.record.is_satisfied.T, strict=True):
        assert breaches(report).get(name, 0) == broken.sum()


def test_another_samplers_reads_of_a_constrained_model(workshop, path, solve):
    states = dimod.ExactCQMSolver().sample_cqm(workshop)
    save(workshop, path, states)
    report = solve(path, "--samples", path.with_suffix(".csv"))
    assert report["feasible_reads"] == states.record.is_feasible.sum()
    assert breaches(report)["store"] == (~states.record.is_satisfied[:, 2]).sum()
    assert report["answer"]["chairs"] == states.filter(lambda row: row.is_feasible).first.sample["chairs"]
    objectives = np.loadtxt(path.with_suffix(".csv"), delimiter=",", skiprows=1, usecols=2, encoding="utf-8")
    np.testing.assert_allclose(objectives, states.record.energy)


def test_another_samplers_reads_count_as_often_as_they_came(path, solve):
    model = random_model(1, 3)
    found = dimod.append_variables(dimod.RandomSampler().sample(model, num_reads=30, seed=1), {"slack": 1}).aggregate()
    save(model, path, found.change_vartype("BINARY", inplace=False))
    assert solve(path)["energies"] == np.repeat(found.record.energy, found.record.num_occurrences).tolist()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"sampleset": dimod.SampleSet.from_samples({0: 1}, "SPIN", 0)}, "sampleset"),
        ({"sampleset": dimod.SampleSet.from_samples([], "SPIN", [])}, "sampleset"),
        ({"sampleset": [{0: 1, 1: 1}]}, "sampleset"),
        ({"sampleset": dimod.SampleSet.from_samples([1, 1], "SPIN", 0), "seed": 1}, "seed"),
        ({"initial_states": [[1, 1], [1, -1]]}, "initial_states"),
        ({"beta_schedule": [np.inf], "beta_schedule_type": "custom"}, "beta_schedule"),
        ({"num_sweeps": 0}, "num_sweeps"),
        ({"target": np.nan}, "target"),
        ({"name": 3}, "name"),
        ({"tenure": 3}, "tenure"),
    ],
)
def test_a_refusal_leaves_the_old_file(arguments, named, path):
    path.write_text("old")
    with pytest.raises(ValueError, match=f"'{named}'"):
        save(dimod.BQM(2, "SPIN"), path, **arguments)
    assert path.read_text() == "old"


def test_a_write_that_fails_part_way_leaves_the_old_file(path):
    path.write_text("old")
    script = """if True:
        import resource, sys, annealscope, dimod
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        annealscope.save(dimod.BQM(1000, "SPIN"), sys.argv[1])
    """
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, check=False)
    assert f"File too large: '{path}'" in done.stderr
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]


def test_links_and_pipes_stay_what_they_are(path):
    link, pipe, read = path.with_name("link"), path.with_name("pipe"), []
    link.symlink_to(path)
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: read.append(pipe.read_bytes()), daemon=True)
    reader.start()
    for each in (link, pipe):
        save(random_model(1), each, name="same")
    reader.join(20)
    assert link.is_symlink()
    assert read == [path.read_bytes()]


@pytest.fixture
def install_window(tmp_path, monkeypatch):
    """Puts a shell script on the PATH in the window's place."""
    monkeypatch.delenv("ANNEALSCOPE_PROGRAM", raising=False)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def install(script):
        (tmp_path / "annealscope").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "annealscope").chmod(0o755)

    return install


def test_show_hands_over_what_save_writes_and_does_not_wait(install_window, path):
    install_window(f'test "$1 $2" = "--read 17" && cp "$3" "{path}.seen" && exec sleep 60')
    window = show(random_model(1), read=16, name="mine", seed=4)
    assert window.poll() is None
    window.terminate()
    save(random_model(1), path, name="mine", seed=4)
    assert path.with_suffix(".anneal.seen").read_bytes() == path.read_bytes()


def test_the_real_window_draws_what_show_hands_over(install_window, workshop, path):
    picture = path.with_suffix(".png")
    install_window(f'QT_QPA_PLATFORM=offscreen exec "{program("annealscope")}" --screenshot "{picture}" "$@"')
    assert show(workshop, dimod.ExactCQMSolver().sample_cqm(workshop), read=3).wait(60) == 0
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_a_window_that_cannot_open_says_why_and_leaves_no_file(install_window, tmp_path):
    install_window("echo no display >&2; exit 1")
    with pytest.raises(RuntimeError, match="no display"):
        show(random_model(1))
    assert not list(tmp_path.glob("annealscope-*"))


def test_a_read_that_the_run_lacks_is_refused():
    with pytest.raises(ValueError, match="'read'"):
        show(random_model(1), read=5, num_reads=5)


def test_what_the_window_has_saved_is_kept(install_window, tmp_path):
    install_window('sleep 0.1; echo work > "$2"')
    show(random_model(1)).wait()
    assert [each.read_text() for each in tmp_path.glob("annealscope-*/*")] == ["work\n"]


def test_without_the_window_show_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.delenv("ANNEALSCOPE_PROGRAM", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RuntimeError, match=r"not installed.*\./run package"):
        show(random_model(1))
