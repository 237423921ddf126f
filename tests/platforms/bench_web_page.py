"""The web page's size, start and speed, with dwave-samplers running natively beside it."""

import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import dimod
from browsers import BROWSERS, BUILD, Site, start_browser
from dwave.samplers import SimulatedAnnealingSampler
from selenium.webdriver.support.wait import WebDriverWait

CHAPTER_READS = 500
REPEATS = 3

# From the key that starts a run to its report, and the longest gap between frames meanwhile.
# With no graphics card, drawing takes cores from the run, so it is also timed behind the still Model page.
TIMED_RUN = """const [isWatched, done] = arguments, start = performance.now();
let last = start, gap = 0;
const press = key => document.querySelector('canvas').dispatchEvent(new KeyboardEvent('keydown', key));
press({key: 'F5', code: 'F5'});
if (!isWatched)
    press({key: '2', code: 'Digit2', ctrlKey: true});
requestAnimationFrame(function frame() {
    const now = performance.now();
    gap = Math.max(gap, now - last);
    last = now;
    document.getElementById('status').textContent ? done([now - start, gap]) : requestAnimationFrame(frame);
})"""


def peer_seconds(folder: Path) -> float:
    path = folder / "model.json"
    command = [str(BUILD / "bin/annealscope-cli"), "model", "example:standard", "--export", str(path)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    model = dimod.BQM.from_serializable(json.loads(path.read_text(encoding="utf-8")))
    samples = SimulatedAnnealingSampler().sample(model, num_reads=CHAPTER_READS, num_sweeps=2000, seed=1)
    return float(samples.info["timing"]["sampling_ns"]) / 1e9


def seconds_to_picture(browser: Any, address: str) -> float:
    start = time.perf_counter()
    browser.get(address)
    drawn = "return performance.getEntriesByName('first picture').length"
    WebDriverWait(browser, 60, 0.02).until(lambda _: browser.execute_script(drawn))
    return time.perf_counter() - start


def measure(name: str, site: Site, folder: Path) -> list[float]:
    with start_browser(name, folder) as browser:
        browser.set_script_timeout(120)
        time.sleep(3)  # a new profile keeps the browser busy
        figures = [seconds_to_picture(browser, site.address), seconds_to_picture(browser, site.address + "?lang=en")]
        for engine, batches, is_watched in (("fast", 30, False), ("book", 1, True), ("fast", 10, True)):
            reads = batches * CHAPTER_READS
            seconds_to_picture(browser, f"{site.address}?engine={engine}&reads={reads}&threads=1")
            milliseconds, gap = browser.execute_async_script(TIMED_RUN, is_watched)
            figures.append(milliseconds / 1000 / batches)
        return [*figures, gap]


def main() -> None:
    site = Site()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        peer = peer_seconds(folder)
        print(f"dwave-samplers does the chapter's run in {peer:.2f} s.")
        for browser in BROWSERS:
            runs = [measure(browser, site, folder) for _ in range(REPEATS)]
            first, later, fast, book, watched, gap = map(statistics.median, zip(*runs, strict=True))
            print(
                f"{browser}: first picture in {first:.1f} s, later in {later:.1f} s; book engine {book:.2f} s;"
                f" fast engine {fast:.3f} s, {peer / fast:.0f} times the peer;"
                f" watched {watched:.3f} s, with a slowest frame of {gap:.0f} ms"
            )
    fetched = {BUILD / path.partition("?")[0].lstrip("/") for path in site.requests} | {BUILD / "web/index.html"}
    print(f"A first visit downloads {sum(file.stat().st_size for file in fetched if file.is_file()) / 1e6:.1f} MB.")
    site.close()


if __name__ == "__main__":
    main()
