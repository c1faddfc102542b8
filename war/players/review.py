"""After a game with a hand: the one choice that cost a seat most."""

from collections.abc import Iterator
from typing import NamedTuple

from war.engine.arguments import check_type
from war.engine.cards import Card
from war.engine.game import Game
from war.engine.record import Record
from war.players.card_reasons import why_this_card
from war.players.lookahead import SURE_WIN, prospects
from war.players.onlooker import Onlooker
from war.players.play import view_of
from war.players.view import PlayerView

# A smaller cost is within the noise of Sharp's guesses.
_WORTH_TELLING = 0.03


class Regret(NamedTuple):
    """A costly choice: with this `view` the seat `played` a card, and Sharp would play `better`.

    `cost` runs from 0 to 1, which is a sure win made a sure loss. `reason` is for the better card.
    """

    view: PlayerView
    played: Card
    better: Card
    cost: float
    reason: str


def review(record: Record, seat: int) -> Iterator[Regret | None]:
    """Yields the costliest choice so far after each round: `*_, regret = review(game.record, 0)`.

    A step is as much work as one move of Sharp's. Each choice is judged by the seat's own view at
    the time. It is None while no choice has cost enough to tell.
    """
    check_type("record", record, Record, "a Record, such as game.record")
    game = Game.from_record(record.until(0))
    onlooker = Onlooker(record.rules, game.piles, given=record.hands is not None)
    onlooker.view(seat)
    return _steps(record, seat, game, onlooker)


def _steps(record: Record, seat: int, game: Game, onlooker: Onlooker) -> Iterator[Regret | None]:
    worst: Regret | None = None
    yield worst
    while game.rounds < record.rounds and seat in (order := game.order_of_play):
        cards = game.recorded_cards(record)
        led = [cards[other] for other in order[: order.index(seat)]]
        regret = _regret(view_of(game, onlooker, led), cards[seat])
        if regret.cost > (worst.cost if worst else _WORTH_TELLING):
            worst = regret
        onlooker.watch(game.play_round(cards=cards))
        yield worst


def _regret(view: PlayerView, played: Card) -> Regret:
    scores = prospects(view)
    better = max(scores, key=scores.__getitem__)
    by_value = {view.rules.value(card): score for card, score in scores.items()}
    lost = scores[better] - by_value.get(view.rules.value(played), scores[better])
    return Regret(view, played, better, lost / (2 * SURE_WIN), why_this_card(view, better))
