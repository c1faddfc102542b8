"""What a rival has yet to play, as far as anybody watching can tell."""

from war.engine.cards import Card
from war.engine.errors import ChoiceError, quoted
from war.players.guesses import hidden_places
from war.players.view import PlayerView, check_view


def yet_to_play(view: PlayerView, rival: int) -> dict[str, int]:
    """By rank, worst first, how many cards the rival could still play from its hand or draw.

    In one pass that leaves out what it has won. With `by_suit` these are exactly its cards, and
    otherwise also those that it cannot be told not to have. Of given hands, only what was seen.
    """
    check_view(view)
    if type(rival) is not int or rival == view.seat or not 0 <= rival < view.rules.players:
        raise ChoiceError(f"Seat {view.seat} has no rival in seat {quoted(rival)}.")
    places, pools = hidden_places(view)
    own = places[rival]
    if view.rules.one_pass:
        own = own[: view.piles[rival].hand - (rival in view.played) + max(0, view.undrawn[rival])]
    cards: list[Card] = [card for key in dict.fromkeys(own) for card in pools[key]]
    ranks = [card.rank for card in sorted(cards, key=lambda card: view.rules.strength([card]))]
    return {rank: ranks.count(rank) for rank in ranks}
