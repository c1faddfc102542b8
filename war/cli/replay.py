"""Play a shared link in the terminal, and say how the game stands."""

import argparse
import json
from typing import Any

from war.engine.game import Game
from war.engine.options import MAX_ROUNDS
from war.engine.outcome import Outcome, Reason
from war.engine.record import Record
from war.link import (
    LinkError,
    choices_to_replay,
    fields,
    has_deal,
    read_link,
    write_moment,
    write_rules,
)

_REASONS: dict[Reason, str] = {
    "stalemate": "the last cards tied, and nobody could go on",
    "short": "nobody else had enough cards for a war",
    "all-cards": "nobody else has a card",
    "war-limit": "the first to win enough wars",
    "card-limit": "the first to hold enough cards",
    "round-limit": "the most cards at the round limit",
    "one-pass": "the most cards after one pass",
    "endless": f"cut off at {MAX_ROUNDS:,} rounds, though it might have ended later",
    "time-limit": "the most cards when time was called",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "link",
        metavar="LINK",
        help='a whole link or only its settings, in double quotes: "rules=battle&seed=42"',
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    if not args.link.strip():
        raise LinkError('The link is empty. Give one in quotes, such as "rules=battle&seed=42".')
    found = fields(args.link)
    moment = read_link(args.link)
    game = _play(moment.record, to_the_end="round" not in found and not moment.led)
    led = game.seats_of(moment.led)
    names = [player.name for player in moment.seating.players]
    fresh = not has_deal(found)
    if args.json:
        link = write_moment(moment._replace(record=game.record), names=True)
        facts = _facts(game) | ({"led": led} if game.rules.hand else {})
        print(json.dumps(facts | {"names": names, "fresh_deal": fresh, "link": link}))
    else:
        print("\n".join(_lines(game, names, fresh)))
        for seat, card in led.items():
            print(f"Led:     {card} by {names[seat] or f'seat {seat}'}")
    return 0


def _play(record: Record, *, to_the_end: bool) -> Game:
    game = Game(record.rules, record.seed, hands=record.hands, shuffle_hands=record.shuffle_hands)
    for prisoners in choices_to_replay(record, game):
        game.play_round(prisoners, game.recorded_cards(record))
    while to_the_end and game.outcome is None:
        game.play_round()
    return game


def _facts(game: Game) -> dict[str, Any]:
    outcome = game.outcome
    return {
        "name": game.rules.name,
        "rules": game.rules.options(),
        "seed": game.seed,
        "rounds": game.rounds,
        "wars": game.wars,
        "counts": [len(hand) for hand in game.hands],
        "hands": game.hands,
        "outcome": outcome and vars(outcome),
    }


def _lines(game: Game, names: list[str], fresh: bool) -> list[str]:
    seats = [name or f"seat {seat}" for seat, name in enumerate(names)]
    settings = "&".join(f"{key}={value}" for key, value in write_rules(game.rules).items())
    counts = (f"{seat} has {len(hand)}" for seat, hand in zip(seats, game.hands, strict=True))
    seed_note = " (the link has no seed, so this is a fresh deal)" if fresh else ""
    if game.record.hands:
        seed_note = " (the link gives the hands)"
    return [
        f"Rules:   {game.rules.name} ({settings})",
        f"Seed:    {game.seed}{seed_note}",
        f"Rounds:  {game.rounds:,}",
        f"Wars:    {game.wars:,}",
        f"Cards:   {', '.join(counts)}",
        f"Outcome: {_verdict(game.outcome, seats)}",
    ]


def _verdict(outcome: Outcome | None, seats: list[str]) -> str:
    if outcome is None:
        return "still being played"
    *others, last = (seats[seat] for seat in outcome.winners)
    who = f"a draw between {', '.join(others)} and {last}" if others else f"{last} wins"
    why = _REASONS[outcome.reason]
    if outcome.cycle:
        why = f"the game would never end, repeating every {outcome.cycle:,} rounds"
    return f"{who} ({outcome.reason}: {why})"
