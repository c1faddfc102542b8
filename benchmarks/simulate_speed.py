"""The lab's speed against the textbook simulator's. It runs in CPython and in Pyodide alike."""

import random
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from war import Rules, simulate

# Each with the multiple of the baseline that it should reach: in CPython, and in Pyodide.
WORK = {
    "classic": (Rules(), 3, 1.8),
    "classic, peace": (Rules(peace=True), 3, 1.8),
    "battle": (Rules.preset("battle"), 3, 1.8),
    "battle, peace": (Rules.preset("battle", peace=True), 3, 1.8),
    "battle, underdog": (Rules.preset("battle", underdog=True), 0.3, 0.3),
    "battle for four": (Rules.preset("battle", players=4), 0.3, 0.3),
}


def textbook_game() -> int:
    """Classic War as everybody first writes it. Returns the rounds played."""
    pack = list(range(2, 15)) * 4
    random.shuffle(pack)
    left, right = pack[:26], pack[26:]
    rounds = 0
    while left and right:
        rounds += 1
        a, b = left.pop(0), right.pop(0)
        pot = [a, b]
        while a == b:
            if len(left) < 4 or len(right) < 4:
                return rounds
            for _ in range(4):
                a, b = left.pop(0), right.pop(0)
                pot += [a, b]
        random.shuffle(pot)
        (left if a > b else right).extend(pot)
    return rounds


def textbook(games: int, seed: int) -> int:
    random.seed(seed)
    return sum(textbook_game() for _ in range(games))


def lab(rules: Rules, games: int, seed: int, workers: int = 1) -> int:
    return simulate(rules, games, seed, workers=workers).rounds


def rounds_a_second(play: Callable[[], int], clock: Callable[[], float] = process_time) -> float:
    started = clock()
    return play() / (clock() - started)


def compare(runs: int, games: int, *, in_pyodide: bool) -> None:
    """The two take turns, so that a busy moment slows both."""
    print("| Rounds a second | Lab | Baseline | Ratio | Target |\n|---|--:|--:|--:|--:|")
    for name, (rules, *targets) in WORK.items():
        pairs = [
            (
                rounds_a_second(partial(lab, rules, games, run * games)),
                rounds_a_second(partial(textbook, games // 2, run)),
            )
            for run in range(runs)
        ]
        ours, baseline = (median(speeds) for speeds in zip(*pairs, strict=True))
        ratio = median(ours / baseline for ours, baseline in pairs)
        target = targets[in_pyodide]
        print(f"| {name} | {ours:,.0f} | {baseline:,.0f} | {ratio:.2f} | {target} |")
