"""How often the computer players win, and how long Sharp thinks: `python -m benchmarks.players`."""

import argparse
from itertools import pairwise
from math import sqrt
from statistics import median, quantiles
from time import process_time

from war import Game, Rules, tournament
from war.players import LADDER, STRATEGIES, Onlooker, PlayerView, Strategy, at_least, play_out

BATTLE = Rules.preset("battle", prisoners=True)
CROWD = BATTLE.replace(players=8, decks=4, ties="best", automatic=True, underdog=True, peace=True)
TABLES = {
    "battle": BATTLE,
    "40 rounds": BATTLE.replace(round_limit=40),
    "reshuffle": BATTLE.replace(reshuffle=True),
    "peace, sum": BATTLE.replace(peace=True, score="sum"),
    "4 seats": BATTLE.replace(players=4, ties="best"),
    "8 seats": CROWD,
    "8 seats, product": CROWD.replace(score="product", ties="any"),
}
TACTICS = Rules.preset("tactics")
HAND_TABLES = {
    "no end of pass": TACTICS.replace(one_pass=False, round_limit=60),
    "beats, peace": TACTICS.replace(beats="A-2.7-345", peace=True),
    "4 seats": TACTICS.replace(players=4, ties="best"),
    "8 seats": TACTICS.replace(players=8, decks=4, by_suit=False, hand=7, ties="duel"),
}
PLAYERS = STRATEGIES | {"jack or better": at_least("J")}

# Each is a player, their rivals, the table, and what the number of games is divided by.
MATCHES = [
    ("jack or better", "never", "battle", 1),
    ("aces", "never", "battle", 1),
    ("steady", "never", "battle", 1),
    ("steady", "easy", "battle", 1),
    ("sharp", "never", "battle", 1),
    ("sharp", "aces", "battle", 1),
    ("steady", "aces", "40 rounds", 1),
    ("sharp", "steady", "40 rounds", 4),
    ("sharp", "steady", "reshuffle", 4),
    ("sharp", "steady", "peace, sum", 4),
    ("sharp", "steady", "4 seats", 4),
]

# Sharp meets Steady under each of these, with prisoners.
HOUSE_RULES = {
    "duel, 3 seats": BATTLE.replace(players=3, ties="duel"),
    "upset": BATTLE.replace(upset=True),
    "by_value": BATTLE.replace(by_value=True),
    "fewer": BATTLE.replace(short="fewer"),
    "face_down=4": BATTLE.replace(face_down=4),
    "war_limit=1": BATTLE.replace(war_limit=1),
    "war_limit=3": BATTLE.replace(war_limit=3),
    "best-first": BATTLE.replace(pickup="best-first"),
    "last-first": BATTLE.replace(pickup="last-first"),
    "fraction": BATTLE.replace(score="fraction"),
    "tens": BATTLE.replace(score="tens"),
    "hundreds": BATTLE.replace(score="hundreds"),
    "negatives": BATTLE.replace(negatives=True),
    "negatives, product": BATTLE.replace(negatives=True, score="product"),
    **{name: Rules.preset(name, prisoners=True) for name in ("bataille", "pyanitsa", "razboi")},
}


def win_rate(player: str, rival: str, rules: Rules, games: int) -> float:
    """The share of games that a player wins.

    Game i has seed i, and the player moves one seat along each game. A draw is not a win.
    """
    wins = 0
    for seed in range(games):
        seat = seed % rules.players
        strategies = [PLAYERS[rival]] * rules.players
        strategies[seat] = PLAYERS[player]
        wins += play_out(Game(rules, seed), strategies).winners == (seat,)
    return wins / games


def thinking_times(rules: Rules, choices: int) -> list[float]:
    """Milliseconds of processor time to make a view and choose, with Sharp in every seat."""
    times: list[float] = []
    seed = 0
    while len(times) < choices:
        game = Game(rules, seed)
        onlooker = Onlooker(rules, game.piles)
        # Early rounds cost the most, when least is known.
        while game.outcome is None and game.rounds < 100:
            chosen = []
            for seat in filter(game.may_play_prisoner, range(rules.players)):
                start = process_time()
                if STRATEGIES["sharp"](onlooker.view(seat)):
                    chosen.append(seat)
                times.append(1000 * (process_time() - start))
            onlooker.watch(game.play_round(chosen))
        seed += 1
    return times[:choices]


def match(table: str, rules: Rules, player: str, rival: str, games: int) -> None:
    rate = win_rate(player, rival, rules, games)
    margin = 1.96 * sqrt(rate * (1 - rate) / games)
    print(
        f"{table}: {player} against {rival} wins {rate:.1%} ± {margin:.1%} of {games:,}", flush=True
    )


def rank(table: str, rules: Rules, players: dict[str, Strategy], games: int) -> None:
    standings = tournament(rules, players, games)
    player, rival = players
    low, high = standings.intervals[player]
    score = f"{standings.shares[player]:.1%} ({low:.1%} to {high:.1%})"
    print(f"{table}: {player} against {rival} scores {score} of {games:,}", flush=True)


def sharp_with_a_hand(table: str, rules: Rules, games: int) -> None:
    times = []

    def timed(view: PlayerView) -> bool | str:
        start = process_time()
        card = STRATEGIES["sharp"](view)
        times.append(1000 * (process_time() - start))
        return card

    rank(table, rules, {"sharp": timed, "steady": STRATEGIES["steady"]}, games)
    print_times(table, times)


def print_times(table: str, times: list[float]) -> None:
    print(
        f"{table}: median {median(times):.2f} ms a choice, "
        f"99th percentile {quantiles(times, n=100)[-1]:.2f}, slowest {max(times):.2f}",
        flush=True,
    )


def tactics(games: int) -> None:
    """Measures Sharp against Steady at Tactics, which is the ladder's last step."""
    sharp_with_a_hand("tactics", TACTICS, games // 2)


def pyodide(games: int) -> None:
    from benchmarks.simulate import in_pyodide

    in_pyodide(
        "from benchmarks import players; "
        f"players.sharp_with_a_hand('in Pyodide', players.TACTICS, {max(2, games // 100)})"
    )


def ladder(games: int) -> None:
    for lower, higher in pairwise(LADDER[:-1]):
        pair = {each.character: each.strategy for each in (higher, lower)}
        rank("ladder", TACTICS, pair, games // 2)


def other_hands(games: int) -> None:
    for table, rules in HAND_TABLES.items():
        sharp_with_a_hand(table, rules, max(2, games // 50))


def prisoners(games: int) -> None:
    for table, rules in TABLES.items():
        print_times(table, thinking_times(rules, games))
    for player, rival, table, divisor in MATCHES:
        match(table, TABLES[table], player, rival, games // divisor)
    for table, rules in HOUSE_RULES.items():
        is_close = rules.war_limit or rules.score in ("tens", "hundreds")
        match(table, rules, "sharp", "steady", games if is_close else games // 10)


PARTS = {part.__name__: part for part in (prisoners, tactics, pyodide, ladder, other_hands)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="games in a full match")
    parser.add_argument("--only", choices=PARTS, help="one part of the benchmark")
    args = parser.parse_args()
    games = args.games
    if games < 10:
        parser.error(f"--games must be 10 or more, not {games}")
    for name in [args.only] if args.only else PARTS:
        PARTS[name](games)


if __name__ == "__main__":
    main()
