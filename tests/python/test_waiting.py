import _thread
import itertools
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from conftest import random_model, rows

from annealscope import FastSampler, SimulatedAnnealingSampler, trace

ENDLESS = {"num_reads": 100_000, "num_sweeps": 5_000_000}


def assert_the_work_has_ended():
    for thread in threading.enumerate():
        if thread.name == "annealscope":
            thread.join(20)
            assert not thread.is_alive()


def assert_ctrl_c_stops(call):
    # A shell starts a job in the background with Ctrl-C ignored, and the run would then never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer could not fire if the run held the GIL.
    threading.Timer(0.15, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert_the_work_has_ended()


def test_ctrl_c_stops_a_run(sampler):
    assert_ctrl_c_stops(lambda: sampler.sample(random_model(1, 100), **ENDLESS))
    assert len(sampler.sample(random_model(1))) == 1


@pytest.mark.parametrize("read", [0, 99_999])
def test_ctrl_c_stops_a_trace(read):
    model = random_model(1, 400)
    assert_ctrl_c_stops(lambda: trace(model, read, every=10_000, beta_range=(0.01, 0.01), **ENDLESS))


def test_an_interruption_keeps_the_reads_up_to_it(sampler):
    model, calls, threads = random_model(1), itertools.count(1), set()

    def is_enough():
        threads.add(threading.current_thread())
        return next(calls) == 3

    found = sampler.sample(model, num_reads=1_000_000, num_sweeps=50, seed=1, interrupt_function=is_enough)
    assert rows(found) == rows(sampler.sample(model, num_reads=3, num_sweeps=50, seed=1))
    assert next(calls) == 4
    assert threads == {threading.current_thread()}


def test_an_interrupt_function_that_fails_keeps_the_reads_as_the_peer_does():
    with pytest.warns(RuntimeWarning, match="ZeroDivisionError"):
        found = SimulatedAnnealingSampler().sample(random_model(1), num_reads=50, interrupt_function=lambda: 1 / 0)
    assert len(found) == 1


def test_progress_is_reported_while_the_run_goes_on():
    seen = []

    def report(done, planned):
        seen.append((done, planned))
        if len(seen) == 3:
            raise LookupError

    with pytest.raises(LookupError):
        SimulatedAnnealingSampler().sample(random_model(1), num_reads=1_000_000, progress=report)
    assert 0 < seen[0][0] < seen[1][0] < seen[2][0] < seen[2][1] == 1_000_000
    assert_the_work_has_ended()


def test_progress_is_printed_only_if_asked_for(capsys):
    FastSampler().sample(random_model(1), num_reads=1200, num_sweeps=5)
    assert capsys.readouterr() == ("", "")
    FastSampler().sample(random_model(1), num_reads=1200, num_sweeps=5, progress=True)
    assert "1,200 of 1,200 reads" in capsys.readouterr().err


def test_threads_may_share_a_sampler(sampler):
    def energies(seed):
        return sampler.sample(random_model(seed), num_reads=20, num_sweeps=20, seed=seed).record.energy

    with ThreadPoolExecutor(4) as pool:
        np.testing.assert_array_equal(list(pool.map(energies, range(8))), [energies(seed) for seed in range(8)])


def test_a_run_needs_no_thread_of_its_own(monkeypatch):
    expected = FastSampler().sample(random_model(1), num_reads=5, seed=1)

    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert rows(FastSampler().sample(random_model(1), num_reads=5, seed=1)) == rows(expected)


def test_python_ends_cleanly_while_a_daemon_samples():
    script = """if True:
        import threading, annealscope
        begun = threading.Event()
        settings = {"num_reads": 10**7, "num_sweeps": 10**5, "progress": lambda *counts: begun.set()}
        sample = annealscope.SimulatedAnnealingSampler().sample_ising
        threading.Thread(target=sample, args=({0: 1}, {}), kwargs=settings, daemon=True).start()
        begun.wait()
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
