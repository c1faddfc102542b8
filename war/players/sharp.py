"""Sharp counts cards, and compares the next few rounds with and without the prisoner.

A prisoner holds its owner's deck back by one card, which changes who meets whom from then on.

Each rank has a worth, which falls steeply from the best, since only a war can take that one. Near a
round limit or the end of one pass, all cards are worth the same. Sharp works out the worth that it
expects to gain with the prisoner and with the deck, including the forfeit, the prisoners that its
rivals tend to play, and the likeliest war. With `war_limit`, winning that war is worth a share of
the game.

With one-card scores it compares 4 rounds against one or two rivals, 2 against three or four, and
otherwise 1. With more cards it compares 2 rounds against one rival and otherwise 1, and looks at a
war's cards only against one or two. It allows every built-in rule that mixes with prisoners.
"""

from typing import NamedTuple

from war.engine.cards import Card
from war.players.by_rank import Steady
from war.players.forecast import TINY, Forecast, Forecaster, Side, can_forecast
from war.players.lookahead import sharp_card
from war.players.odds import blend, odds_for
from war.players.ranking import best_ranks, face
from war.players.view import Candidates, PlayerView, check_view

# The work of one choice, counted in flips by a rival. A flip of more cards has many more outcomes.
_BUDGET = 8
_FLIP_COSTS = {1: 1, 2: 3, 3: 4}
_MOST_ROUNDS = 4
# Each later round counts for less, because any prisoner before it changes the pairings again.
_FADE = 0.7
# The least that a card is worth, where the best is worth 1.
_LEAST_WORTH = 0.02
# What to expect of a rival who has not yet been seen with a prisoner of this rank.
_PLAYS_BEST, _PLAYS_OTHER = 0.8, 0.1
_UNKNOWN_CARDS: tuple[Candidates, ...] = ((),) * 12


class Advice(NamedTuple):
    """Forecasts with the `prisoner` and the `deck`, and the prisoner's gain in `later` rounds."""

    prisoner: Forecast
    deck: Forecast
    later: float

    @property
    def now(self) -> float:
        return self.prisoner.gain - self.deck.gain

    @property
    def play(self) -> bool:
        return self.now + self.later > TINY


def play_sharp(view: PlayerView) -> bool | Card:
    check_view(view)
    if view.rules.hand:
        return sharp_card(view)
    if not can_forecast(view.rules):
        return Steady()(view)
    return view.prisoner is not None and bool(view.rivals) and advise(view).play


def advise(view: PlayerView) -> Advice:
    """Compares prisoner and deck.

    The seat must have a prisoner and a rival, under rules that can be forecast.
    """
    rules, seats = view.rules, view.rivals
    affordable = _BUDGET // (len(seats) * _FLIP_COSTS[rules.up])
    rounds_left = _rounds_left(view)
    # Close to a limit, a card that is won will never be played: only the count matters.
    counting = rounds_left is not None and rounds_left * rules.up <= view.piles[view.seat].held
    odds = odds_for(rules, 1.0 if counting else _LEAST_WORTH)
    forecaster = Forecaster(rules, odds, sees_wars=affordable > 0)

    mine = view.upcoming[view.seat]
    bold, plain = forecaster.side(_prisoner_first(mine)), forecaster.side(mine)
    rivals = [_opening(view, seat, forecaster) for seat in seats]
    now = forecaster.round(bold, rivals, prisoner=True), forecaster.round(plain, rivals)

    later, weight = 0.0, 1.0
    for _ in range(1, min(affordable, _MOST_ROUNDS, rounds_left or _MOST_ROUNDS)):
        rivals = [forecaster.side(rival.rest) for rival in rivals if rival.rest]
        if not (rivals and plain.rest):
            break
        bold, plain = forecaster.side(bold.rest), forecaster.side(plain.rest)
        weight *= _FADE
        later += weight * (
            forecaster.round(bold, rivals).gain - forecaster.round(plain, rivals).gain
        )
    if not counting:
        # The deck has played one card more. With the prisoner, that card's turn is still to come.
        strangers = [forecaster.side(_UNKNOWN_CARDS)] * len(seats)
        later += weight * forecaster.round(plain, strangers).gain
    return Advice(*now, later)


def prisoner_chance(view: PlayerView, seat: int) -> float:
    """How likely a rival is to play its prisoner, going by what it did with that rank before."""
    top, habit = view.piles[seat].top, view.habits[seat]
    if top is None:
        return 0.0
    expected = _PLAYS_BEST if face(view.rules, top) in best_ranks(view.rules, 1) else _PLAYS_OTHER
    return (habit.played + expected) / (habit.offered + 1)


def _opening(view: PlayerView, seat: int, forecaster: Forecaster) -> Side:
    cards, chance = view.upcoming[seat], prisoner_chance(view, seat)
    plain = forecaster.side(cards)
    if chance <= _PLAYS_OTHER:
        return plain
    bold = forecaster.side(_prisoner_first(cards))
    return Side(blend(plain.flip, bold.flip, chance), (bold if chance > 1 / 2 else plain).rest)


def _prisoner_first(cards: tuple[Candidates, ...]) -> tuple[Candidates, ...]:
    return cards[-1:] + cards[:-1]


def _rounds_left(view: PlayerView) -> int | None:
    rules = view.rules
    limits = [rules.round_limit - view.rounds] if rules.round_limit else []
    if rules.one_pass:
        fewest = min(view.undrawn[seat] for seat in (view.seat, *view.rivals))
        limits.append(-(-fewest // rules.up))
    return max(1, min(limits)) if limits else None
