#!/usr/bin/env python3
"""Changes one token of the sources at a time, and counts the changes that the tests notice.

Run it in the project's root, with a build directory that is up to date:

    tests/mutation/mutate.py 'app/io/qubo/*.cpp' --build build --target tst_io \\
        --test 'build/tests/bin/tst_io qubo_files'

The same sources and seed give the same mutants. A source is put back after each, also on Ctrl+C.
"""

import argparse
import random
import re
import shlex
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# clang-format puts spaces around an operator, and none around a template's brackets.
SWAPS = {
    " < ": " <= ",
    " <= ": " < ",
    " > ": " >= ",
    " >= ": " > ",
    " == ": " != ",
    " != ": " == ",
    " && ": " || ",
    " || ": " && ",
    " + ": " - ",
    " - ": " + ",
    "true": "false",
    "false": "true",
    "!": "",
}
TOKEN = re.compile(r" (?:[<>]=?|[=!]=|&&|\|\||[-+]) |\b(?:true|false)\b|!(?=[\w(])|(?<![\w.'])\d+(?![\w.'])")
NOT_CODE = re.compile(
    r'R"\(.*?\)"|"(?:\\.|[^"\\\n])*"|(?<!\d)\'(?:\\.|[^\'\\\n])\'|//[^\n]*|^#[^\n]*|(?:Q_ASSERT|assert)\([^;]*',
    re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Mutant:
    path: Path
    start: int
    old: str
    new: str

    def applied_to(self, source: str) -> str:
        return source[: self.start] + self.new + source[self.start + len(self.old) :]

    def described_in(self, source: str) -> str:
        line = source.count("\n", 0, self.start)
        changed = self.applied_to(source).split("\n")[line].strip()
        return f"{self.path}:{line + 1}: '{self.old.strip()}' to '{self.new.strip()}' in: {changed}"


def mutants_of(path: Path) -> Iterator[Mutant]:
    code = NOT_CODE.sub(lambda match: "_" * len(match[0]), path.read_text(encoding="utf-8"))
    for match in TOKEN.finditer(code):
        old = match[0]
        yield Mutant(path, match.start(), old, str(int(old) + 1) if old.isdigit() else SWAPS[old])


def succeeds(command: list[str], timeout: float | None = None) -> bool:
    try:
        return subprocess.run(command, capture_output=True, timeout=timeout, check=False).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def verdict_of(build: list[str], tests: list[list[str]], timeout: float) -> str:
    if not succeeds(build):
        return "unbuildable"
    return "survived" if all(succeeds(test, timeout) for test in tests) else "killed"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("globs", nargs="+", help="the sources to change")
    parser.add_argument("--build", required=True, help="a CMake build directory")
    parser.add_argument("--target", required=True, help="what to build for each mutant")
    parser.add_argument("--test", required=True, action="append", help="a command that fails on a fault; repeatable")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--only", type=int, nargs="+", help="try just these mutants, such as an earlier run's survivors"
    )
    parser.add_argument("--timeout", type=float, default=60, help="seconds after which a test has failed")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    build = ["cmake", "--build", arguments.build, "--target", arguments.target]
    tests = [shlex.split(test) for test in arguments.test]
    paths = sorted({path for pattern in arguments.globs for path in Path().glob(pattern)})
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    if not mutants:
        sys.exit("The globs match no code.")
    if verdict_of(build, tests, arguments.timeout) != "survived":
        sys.exit("The build or the tests fail with no mutant.")

    random.Random(arguments.seed).shuffle(mutants)
    verdicts: Counter[str] = Counter()
    for number, mutant in enumerate(mutants[: arguments.count], 1):
        if arguments.only and number not in arguments.only:
            continue
        source = mutant.path.read_text(encoding="utf-8")
        try:
            mutant.path.write_text(mutant.applied_to(source), encoding="utf-8")
            verdict = verdict_of(build, tests, arguments.timeout)
        finally:
            mutant.path.write_text(source, encoding="utf-8")
        verdicts[verdict] += 1
        print(f"{number} {verdict} {mutant.described_in(source)}", flush=True)
    succeeds(build)
    print(f"Killed {verdicts['killed']} of {verdicts['killed'] + verdicts['survived']}.")


if __name__ == "__main__":
    main()
