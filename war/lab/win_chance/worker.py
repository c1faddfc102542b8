"""Plays on from positions in a worker, which replays each from its link. Only text crosses over."""

import json
from collections.abc import Iterator
from functools import lru_cache
from time import perf_counter

from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.record import Record
from war.lab.win_chance.futures import Futures, holdings
from war.link import choices_to_replay
from war.link.position import read_position

# It is also the longest that the next position waits its turn.
_SECONDS_A_REPLY = 0.25
_ROUNDS_BETWEEN_CHECKPOINTS = 200


def play(link: str, start: int, stop: int) -> str:
    """Plays `war.chances`' games while there is time. Returns JSON of them, or of a `refusal`."""
    try:
        game, futures = _position(link)
    except WarError as error:
        return json.dumps({"refusal": str(error)})
    tally = futures.tally(_while_there_is_time(range(start, stop)))
    lengths = [*tally.lengths.items()]
    return json.dumps(
        {"wins": tally.wins, "games": tally.games, "lengths": lengths, "held": holdings(game)}
    )


def _while_there_is_time(numbers: range) -> Iterator[int]:
    deadline = perf_counter() + _SECONDS_A_REPLY
    for number in numbers:
        yield number
        if perf_counter() > deadline:
            return


@lru_cache(maxsize=4)
def _position(link: str) -> tuple[Game, Futures]:
    moment = read_position(link)
    if moment is None:
        raise ValueError(f"{link} is not a position.")
    game = _replayed(moment.record)
    return game, Futures(game, seed=0)


def _replayed(record: Record) -> Game:
    checkpoints = _checkpoints(record.until(0))
    # The same deal may since have been played with other choices.
    on_the_way = (
        each
        for rounds, each in sorted(checkpoints.items(), reverse=True)
        if rounds <= record.rounds and each.record == record.until(rounds)
    )
    game = next(on_the_way).copy()
    for prisoners in choices_to_replay(record, game):
        game.play_round(prisoners, game.recorded_cards(record))
        if game.rounds % _ROUNDS_BETWEEN_CHECKPOINTS == 0:
            checkpoints[game.rounds] = game.copy()
    return game


@lru_cache(maxsize=2)
def _checkpoints(deal: Record) -> dict[int, Game]:
    return {0: Game.from_record(deal)}
