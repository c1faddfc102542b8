"""Rules of thumb for choosing from a hand. Each is a strategy."""

from war.engine.cards import Card
from war.engine.judge import Verdict, judge
from war.players.view import PlayerView


def worst_first(view: PlayerView) -> list[Card]:
    """Sorts the hand by score, worst first. Of equals, the card held longer comes first."""
    return sorted(view.hand, key=lambda card: view.rules.strength([card]))


def verdict_with(view: PlayerView, card: Card) -> Verdict:
    """How the cards played so far would stand, with this one."""
    showings = {seat: [played] for seat, played in view.played.items()}
    return judge(view.rules, showings | {view.seat: [card]})


def winners(view: PlayerView) -> list[Card]:
    """The cards that beat all played so far with no war, cheapest first. The leader has none."""
    verdicts = {card: verdict_with(view, card) for card in worst_first(view) if view.played}
    return [card for card, v in verdicts.items() if v.leaders == (view.seat,) and not v.cause]


def held_longest(view: PlayerView) -> Card:
    return view.hand[0]


def showy(view: PlayerView) -> Card:
    """Always plays its best card."""
    return worst_first(view)[-1]


def timid(view: PlayerView) -> Card:
    """Always plays its worst card."""
    return worst_first(view)[0]


def warlike(view: PlayerView) -> Card:
    """Starts a war whenever it can, and otherwise plays the card held longest."""
    wars = [card for card in view.hand if view.played and verdict_with(view, card).cause]
    return (wars or view.hand)[0]


def eager(view: PlayerView) -> Card:
    """Wins with its best card if it can, and otherwise plays the card held longest."""
    return (winners(view) or view.hand[:1])[-1]


def proud(view: PlayerView) -> Card:
    """Leads its best card, and answers as `thrifty` does."""
    return thrifty(view) if view.played else worst_first(view)[-1]


def middling(view: PlayerView) -> Card:
    """Leads its middle card, and answers as `thrifty` does."""
    return thrifty(view) if view.played else worst_first(view)[len(view.hand) // 2]


def thrifty(view: PlayerView) -> Card:
    """Leads its worst card. Answers with its cheapest winner, or else its worst."""
    return (winners(view) or worst_first(view))[0]
