"""Measures the lab: python -m benchmarks.simulate [PART...]. --help lists the parts."""

import argparse
import json
import subprocess
import sys
from collections import Counter
from functools import partial
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.simulate_speed import compare, lab, rounds_a_second, rows_against_summary, survey
from war import Rules, simulate
from war.lab import Summary
from war.lab.questions.fairness import edge
from war.lab.run.trial import Series, Trial
from war.site import CHECKOUT, node

# Node runs the same WebAssembly, on the same engine, as a worker in Chromium does.
IN_PYODIDE = """
const {{ loadPyodide }} = await import({module});
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", {checkout});
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/checkout")
{code}
`);
"""
PEAK_MEMORY = """
import resource, sys, war
war.simulate(games={games})
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e6 if sys.platform == "darwin" else 1e3))
"""


def cpython(runs: int, games: int) -> None:
    compare(runs, games)


def mixes(runs: int, games: int) -> None:
    survey(10 * runs, max(2, games // 10))


def rows(_runs: int, games: int) -> None:
    rows_against_summary(games)


def fairness(_runs: int, games: int) -> None:
    """How often "Is War fair?" says No, in runs drawn at random from known shares."""
    chance = Random(0)

    def said_no(weights: list[int], seats: int, size: int) -> None:
        trial, times = Trial.checked(Rules(players=seats)), 0
        for _ in range(games):
            won = Counter(chance.choices(range(len(weights)), weights, k=size))
            times += bool(edge([Series("", trial, Summary(tuple(won[n] for n in range(seats))))]))
        print(f"Weights {weights}, {size:,} games: No in {times} of {games:,} runs")

    for seats, size in ((2, 100), (2, 10_000), (4, 1_000), (8, 100)):
        said_no([1] * seats, seats, size)
    in_seat_order = simulate(Rules(pickup="seat"), 30 * games)
    said_no([*in_seat_order.wins, in_seat_order.games - sum(in_seat_order.wins)], 2, 10_000)


def pyodide(runs: int, games: int) -> None:
    in_pyodide(f"from benchmarks.simulate_speed import compare; compare({runs}, {games})")


def in_pyodide(code: str) -> None:
    module = json.dumps((node.package("pyodide") / "pyodide.mjs").as_uri())
    script = IN_PYODIDE.format(module=module, checkout=json.dumps(str(CHECKOUT)), code=code)
    subprocess.run(["node", "--input-type=module", "--eval", script], check=True)


def workers(runs: int, games: int) -> None:
    play = partial(lab, Rules(), 20 * games, 0)
    speed = partial(rounds_a_second, clock=perf_counter)
    gains = [speed(partial(play, 2)) / speed(play) for _ in range(runs)]
    print(f"Two workers against one: {median(gains):.2f} (target 1.6)")


def memory(_runs: int, _games: int) -> None:
    for games in (100_000, 400_000):
        command = [sys.executable, "-c", PEAK_MEMORY.format(games=games)]
        peak = float(subprocess.check_output(command, cwd=CHECKOUT))
        print(f"Peak memory of the process after {games:,} games: {peak:.1f} MB")


def main() -> None:
    parts = {
        part.__name__: part for part in (cpython, mixes, rows, fairness, pyodide, workers, memory)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (default: all)"
    )
    parser.add_argument("--runs", type=int, default=9, help="default: %(default)s")
    parser.add_argument("--games", type=int, default=1000, help="in a run (default: %(default)s)")
    args = parser.parse_args()
    if args.runs < 1 or args.games < 2 or not set(args.parts) <= parts.keys():
        parser.error(f"give 1 run or more, 2 games or more, and parts among {', '.join(parts)}")
    for name in args.parts or parts:
        print(f"\n{name}", flush=True)
        parts[name](args.runs, args.games)


if __name__ == "__main__":
    main()
