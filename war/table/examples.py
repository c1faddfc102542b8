"""Cards that show a rule at work. The judge is asked, so no example can be wrong."""

from collections.abc import Iterator
from itertools import product

from war.engine.cards import Card
from war.engine.judge import judge
from war.engine.rules import Rules
from war.table.sums import written_order

Showing = tuple[Card, ...]

# Plain numbers come first, as the easiest to compare.
_PLAINEST = "8354679TKQJA2"
_SUITS = ("HSD", "CDS")
_SIGNED_SUITS = ("HS", "DC")


def _showings(rules: Rules, seat: int) -> Iterator[Showing]:
    ranks = sorted(rules.ranks, key=_PLAINEST.index)
    # A red card can tie only with a red one, if it is below zero.
    suits = _SIGNED_SUITS[seat] if rules.negatives else _SUITS[seat]
    for chosen in sorted(product(ranks, repeat=rules.up), key=lambda each: -len(set(each))):
        cards = [Card(rank + suit) for rank, suit in zip(chosen, suits, strict=False)]
        yield tuple(cards[n] for n in written_order(rules, cards))


def a_win(rules: Rules) -> tuple[Showing, Showing] | None:
    """The winning cards and the losing ones, unless every flip starts a war."""
    for pair in product(_showings(rules, 0), _showings(rules, 1)):
        verdict = judge(rules, dict(enumerate(pair)))
        if verdict.cause is None:
            [winner] = verdict.leaders
            return pair[winner], pair[1 - winner]
    return None


def a_tie(rules: Rules) -> tuple[Showing, Showing]:
    pairs = product(_showings(rules, 0), _showings(rules, 1))
    return next(pair for pair in pairs if judge(rules, dict(enumerate(pair))).cause == "tie")
