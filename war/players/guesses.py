"""Guesses at the cards that a seat cannot see, which fit all that it has seen."""

from collections.abc import Iterator, Mapping
from random import Random

from war.engine.cards import Card, new_pack
from war.engine.chance import shuffle
from war.players.view import Candidates, PlayerView


def hidden_places(view: PlayerView) -> tuple[list[list[Candidates]], dict[Candidates, list[Card]]]:
    """Each seat's places whose card is not in sight, and the cards that such places share.

    In sight are this seat's hand and the cards played so far in the round.
    """
    places = [list(each) for each in view.upcoming]
    pools = {candidates: list(candidates) for each in places for candidates in each}
    in_sight = {seat: (card,) for seat, card in view.played.items()} | {view.seat: view.hand}
    for seat, cards in in_sight.items():
        hand, rest = places[seat][: view.piles[seat].hand], places[seat][view.piles[seat].hand :]
        for card in cards:
            place = next((each for each in hand if card in pools[each]), hand[0])
            hand.remove(place)
            if card in pools[place]:
                pools[place].remove(card)
        places[seat] = hand + rest
    return places, pools


def guesses(view: PlayerView, number_of: Mapping[Card, int]) -> Iterator[list[list[int]]]:
    """Yields guesses without end at each seat's hidden cards, in drawing order.

    The same view gives the same guesses.
    """
    rules = view.rules
    places, pools = hidden_places(view)
    pack = new_pack(rules.decks, rules.ranks, rules.jokers)
    piles = {key: [number_of[card] for card in pool or pack] for key, pool in pools.items()}
    taken = dict.fromkeys(piles, 0)
    sources: list[list[tuple[list[int], int]]] = [[] for _ in places]
    for seat, own in enumerate(places):
        for key in own:
            # With given hands, there may be more places than the pack has cards.
            sources[seat].append((piles[key], taken[key] % len(piles[key])))
            taken[key] += 1
    random = Random(view.rounds * rules.players + view.seat).random
    while True:
        for pile in piles.values():
            shuffle(pile, random)
        yield [[pile[at] for pile, at in own] for own in sources]
