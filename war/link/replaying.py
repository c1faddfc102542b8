"""The checks on a link that only playing it can make."""

from collections.abc import Iterable, Iterator

from war.engine.game import Game
from war.engine.record import Record
from war.link.errors import LinkError, past_the_end
from war.text import say


def choices_to_replay(record: Record, game: Game) -> Iterator[Iterable[int]]:
    """Yields each round's prisoners, for the caller to play on `game`.

    At the end it calls time, if the record did. With `hand`, the round's cards are
    `game.recorded_cards(record)`.
    """
    while game.rounds < record.rounds:
        if game.outcome:
            raise past_the_end(record.rounds, game.rounds)
        yield record.prisoners(game.rounds)
    if record.time_called:
        if game.outcome:
            raise LinkError(say("This link calls time on a game that has already ended."))
        game.call_time()
