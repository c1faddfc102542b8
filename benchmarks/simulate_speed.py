"""The lab's speed against the textbook simulator's. It runs in CPython and in Pyodide alike."""

import random
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from war import Rules, game_rows, simulate
from war.engine.mixes import playable
from war.engine.options import OPTIONS, Choice, Switch

BATTLE = Rules.preset("battle")
# Each with the multiple of the baseline that it should reach in CPython.
WORK = {
    "classic": (Rules(), 3.3),
    "battle": (BATTLE, 3.9),
    "battle for four": (BATTLE.replace(players=4), 1.1),
    "battle, underdog": (BATTLE.replace(underdog=True), 1.1),
    "battle, automatic": (BATTLE.replace(automatic=True), 0.6),
    "classic, automatic": (Rules(automatic=True), 0.6),
    "classic, sum": (Rules(score="sum"), 0.5),
    "classic, one pass": (Rules(one_pass=True), 0.5),
    "battle, prisoners": (BATTLE.replace(prisoners=True), 0.25),
    "bataille": (Rules.preset("bataille"), 0.25),
    "pyanitsa": (Rules.preset("pyanitsa"), 0.25),
    "razboi": (Rules.preset("razboi"), 0.25),
    "bataille for four": (Rules.preset("bataille", players=4), 0.25),
    "pyanitsa for four": (Rules.preset("pyanitsa", players=4), 0.25),
    "razboi for four": (Rules.preset("razboi", players=4), 0.25),
    "classic, card limit": (Rules(card_limit=40), 0.25),
    "classic, 2 beats ace": (Rules(beats="2-A"), 0.25),
    "classic, by suit": (Rules(by_suit=True), 0.25),
    "tactics": (Rules.preset("tactics"), 0.004),
}
TARGET_FOR_ANY = 0.25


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
    strategies = ["steady"] * rules.players if rules.has_choices else None
    return simulate(rules, games, seed, strategies=strategies, workers=workers).rounds


def rounds_a_second(play: Callable[[], int], clock: Callable[[], float] = process_time) -> float:
    started = clock()
    return play() / (clock() - started)


def compare(runs: int, games: int) -> None:
    """Times both simulators. They take turns, so that a busy moment slows both."""
    print("| Rounds a second | Lab | Baseline | Ratio | Target in CPython |\n|---|--:|--:|--:|--:|")
    for name, (rules, target) in WORK.items():
        pairs = [
            (
                rounds_a_second(
                    partial(lab, rules, games // 10 if rules.hand else games, run * games)
                ),
                rounds_a_second(partial(textbook, games // 2, run)),
            )
            for run in range(runs)
        ]
        ours, baseline = (median(speeds) for speeds in zip(*pairs, strict=True))
        ratio = median(ours / baseline for ours, baseline in pairs)
        print(f"| {name} | {ours:,.0f} | {baseline:,.0f} | {ratio:.2g} | {target} |")


def rows_against_summary(games: int) -> None:
    """How many times as long `game_rows` takes as `simulate`. The target is under 3."""

    def seconds(play: Callable[[], object]) -> float:
        started = process_time()
        play()
        return process_time() - started

    def ratio(rules: Rules) -> float:
        count = games // 10 if rules.hand else games
        summary, rows = partial(simulate, rules, count), lambda: list(game_rows(rules, count))
        return median(seconds(rows) / seconds(summary) for _ in range(3))

    named = {name: rules for name, (rules, _) in WORK.items()}
    for pickup in ("seat", "winner-first", "winner-last", "best-first", "last-first", "in-turn"):
        named |= {f"{pickup}, {n}": Rules(players=n).replace(pickup=pickup) for n in (2, 4)}
    named |= {f"one round, {n}": Rules(players=n, round_limit=1) for n in (2, 8)}
    named["mostly endless"] = Rules(pickup="seat", face_down=0)
    for name, rules in named.items():
        print(f"| {name} | {ratio(rules):.2f} |")


def random_rules(chance: random.Random) -> Rules:
    """Makes random rules with a limit, because the rounds of an endless game are not counted."""
    options: dict[str, object] = {"players": chance.randint(2, 8), "round_limit": 1000}
    options |= {"decks": chance.randint(1, 4), "face_down": chance.randint(0, 4)}
    for name, option in OPTIONS.items():
        if isinstance(option, Switch):
            options[name] = chance.random() < 0.25
        elif isinstance(option, Choice):
            options[name] = chance.choice(option.values)
    return Rules(**playable(Rules().options() | options))


def survey(rule_sets: int, games: int) -> None:
    chance = random.Random(0)
    ratios: dict[int, list[float]] = {}
    for run in range(rule_sets):
        rules = random_rules(chance)
        ours = rounds_a_second(partial(lab, rules, games, 0))
        baseline = rounds_a_second(partial(textbook, games, run))
        ratios.setdefault(rules.players, []).append(ours / baseline)
    print(f"| Players | Rule sets | Reach {TARGET_FOR_ANY} | Median ratio | Least |")
    print("|--:|--:|--:|--:|--:|")
    for players, found in sorted(ratios.items()):
        reach = sum(ratio >= TARGET_FOR_ANY for ratio in found)
        print(f"| {players} | {len(found)} | {reach} | {median(found):.2f} | {min(found):.2f} |")
