"""Times the installed Python package's whole call beside dwave-samplers', from the dimod model to the SampleSet."""

import argparse
import json
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import dimod
from dwave.samplers import SimulatedAnnealingSampler as Peer  # type: ignore[import-untyped, unused-ignore]

import annealscope


def standard_puzzle(cli: Path) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        exported = Path(folder, "standard.json")
        subprocess.run([cli, "model", "example:standard", "--export", exported], stdout=subprocess.DEVNULL, check=True)
        return dimod.BQM.from_serializable(json.loads(exported.read_text(encoding="utf-8")))


def seconds(call: Callable[[], object], repeats: int) -> float:
    """The median."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def compare(title: str, model: Any, **settings: Any) -> None:
    print(f"\n{title}: {len(model)} variables, {model.num_interactions} pairs, {settings}\n")
    print("| Sampler | Milliseconds | Times dwave-samplers |\n|---|--:|--:|")
    peer = seconds(partial(Peer().sample, model, **settings), 3)
    print(f"| dwave-samplers | {1000 * peer:.1f} | 1 |")
    for name, sample in [
        ("SimulatedAnnealingSampler", partial(annealscope.SimulatedAnnealingSampler().sample, model)),
        ("FastSampler, one thread", partial(annealscope.FastSampler().sample, model, num_threads=1)),
        ("FastSampler", partial(annealscope.FastSampler().sample, model)),
    ]:
        own = seconds(partial(sample, **settings), 5)
        print(f"| {name} | {1000 * own:.1f} | {peer / own:.1f} |")


def seconds_to_stop(sampler: Any, model: Any, after: float) -> float:
    """From the signal until the call has raised."""
    sent = []

    def interrupt() -> None:
        sent.append(time.perf_counter())
        signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it
    threading.Timer(after, interrupt).start()
    try:
        sampler.sample(model, num_reads=1000, num_sweeps=1_000_000)
    except KeyboardInterrupt:
        return time.perf_counter() - sent[0]
    raise SystemExit("The run ended by itself.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, required=True, help="annealscope-cli, which exports the puzzle")
    puzzle = standard_puzzle(parser.parse_args().cli)
    generators: Any = dimod.generators
    compare("The chapter's run", puzzle, num_reads=500, num_sweeps=2000, seed=20260808)
    compare("A dense spin glass", generators.ran_r(1, 200, seed=1), num_reads=128, num_sweeps=1000, seed=1)
    compare("One short read", puzzle, num_reads=1, num_sweeps=10, seed=1)

    large = generators.gnp_random_bqm(1000, 1, "SPIN", random_state=1)
    kinds = [
        getattr(annealscope, name) for name in annealscope.__all__ if name.endswith("Sampler") and name != "Sampler"
    ]
    longest = max(seconds_to_stop(kind(), large, after) for kind in kinds for after in (0.02, 0.4))
    print(f"\nCtrl-C ends any sampler's call on {large.num_interactions} pairs within {1000 * longest:.1f} ms.")


if __name__ == "__main__":
    main()
