"""Cards that show a rule at work. The judge is asked, so no example can be wrong."""

from collections.abc import Iterator
from itertools import chain, product

from war.engine.cards import Card
from war.engine.events import WarDeclared
from war.engine.game import Game
from war.engine.judge import judge
from war.engine.rules import Rules
from war.table.words.sums import written_order

Showing = tuple[Card, ...]

# Plain numbers come first, as the easiest to compare.
_PLAINEST = "8354679TKQJA2"
_SUITS = ("HSD", "CDS")
_SIGNED_SUITS = ("HS", "DC")
_TWIN_SUITS = str.maketrans("HDSC", "DHCS")


def _showings(rules: Rules, seat: int) -> Iterator[Showing]:
    ranks = sorted(rules.ranks, key=_PLAINEST.index)
    # A red card can tie only with a red one, if it is below zero.
    suits = _SIGNED_SUITS[seat] if rules.negatives else _SUITS[seat]
    for chosen in sorted(product(ranks, repeat=rules.up), key=lambda each: -len(set(each))):
        cards = [Card(rank + suit) for rank, suit in zip(chosen, suits, strict=False)]
        yield tuple(cards[n] for n in written_order(rules, cards))


def _twin(showing: Showing) -> Showing:
    """The same ranks and colours, in the other suits."""
    return tuple(Card(card.translate(_TWIN_SUITS)) for card in showing)


def a_win(rules: Rules) -> tuple[Showing, Showing] | None:
    """The winning cards and the losing ones, unless no flip is ever won by its numbers."""
    for pair in product(_showings(rules, 0), _showings(rules, 1)):
        verdict = judge(rules, dict(enumerate(pair)))
        if verdict.cause is None and verdict.why in ("higher", "lower"):
            [winner] = verdict.leaders
            return pair[winner], pair[1 - winner]
    return None


def a_tie(rules: Rules) -> tuple[Showing, Showing]:
    """Two showings that tie. They are of the same colours only if no others do."""
    twins = ((first, _twin(first)) for first in _showings(rules, 0))
    pairs = chain(product(_showings(rules, 0), _showings(rules, 1)), twins)
    return next(pair for pair in pairs if judge(rules, dict(enumerate(pair))).cause == "tie")


def a_duel(rules: Rules) -> tuple[Showing, Showing, Showing] | None:
    """Two showings that tie for best, and one that they leave behind."""
    for first, third in product(_showings(rules, 0), _showings(rules, 1)):
        second = _twin(first)
        verdict = judge(rules, {0: first, 1: second, 2: third})
        if verdict.leaders == (0, 1) and not verdict.toppled:
            return first, second, third
    return None


def cards_down_after(rules: Rules, first: Showing, second: Showing) -> int:
    """How many face-down cards the engine asks for when these showings tie."""
    happened = Game(
        rules.replace(players=2), hands=[[*first, *first], [*second, *second]]
    ).play_round()
    return next(event.asked for event in happened if isinstance(event, WarDeclared))
