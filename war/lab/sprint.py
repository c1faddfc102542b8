"""The fast path: ordinary rounds and wars, on lists of numbers and with no events.

A round that needs a ruling (a short player, a Jack in an underdog's war, a pile turned over in
mid-war) goes to the engine's own `Round`. A property test holds the result to `Game`'s.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, repeat
from math import floor
from operator import length_hint
from random import Random

from war.engine.cards import RANKS, Card, new_pack
from war.engine.deal import MAX_CARDS, Hands
from war.engine.options import MAX_ROUNDS
from war.engine.round import Round
from war.engine.rules import Rules
from war.engine.seat import Seat
from war.lab.summary import Played

# Suits never matter, so here a card is only its strength: the greater wins, even at Peace.
Pile = list[int]
Flip = tuple[int, ...]

_SWAPS = [(i, i + 1.0) for i in range(1, MAX_CARDS)]
_SWAPS_TO_SHUFFLE = [_SWAPS[: max(size - 1, 0)][::-1] for size in range(MAX_CARDS + 1)]


def can_sprint(rules: Rules) -> bool:
    return rules.up == 1 and not rules.one_pass


class Sprint:
    """Plays one game after another of the same rules and hands. Nobody plays a prisoner."""

    def __init__(self, rules: Rules, hands: Hands | None, shuffle_hands: bool) -> None:
        self.rules = rules
        self.can_cycle = rules.can_cycle
        # A discard pile that is never shuffled or played from is only the bottom of the deck.
        self.keeps_piles = rules.reshuffle
        self.war_size = rules.face_down + 1
        self.strength = {card: rules.strength([card]) for card in new_pack(1, RANKS, jokers=True)}
        self.card = {strength: card for card, strength in self.strength.items()}
        self.ace, self.jack, self.two = self._pile(map(Card, ("AS", "JS", "2S")))
        self.pack = self._pile(new_pack(rules.decks, rules.ranks, rules.jokers))
        self.hands = [self._pile(hand) for hand in hands or ()]
        self.shuffle_hands = shuffle_hands
        generator = Random()
        self.reseed, self.random = generator.seed, generator.random
        # To shuffle two cards is to swap them on a draw below a half. Fixed orders rig the draw.
        keep, swap = repeat(1.0).__next__, repeat(0.0).__next__
        self.draw_if_won_by = {
            "shuffled": (self.random, self.random),
            "seat": (keep, keep),
            "winner-first": (keep, swap),
            "winner-last": (swap, keep),
        }[rules.pickup]

    def play(self, seed: int) -> Played:
        self.reseed(seed)
        self.decks = self._deal()
        self.piles = [[] for _ in self.decks] if self.keeps_piles else self.decks
        self.seats = list(range(len(self.decks)))
        self.rounds = 0
        self.chains: list[int] = []
        self.winners: tuple[int, ...] = ()
        aces = self.decks[0].count(self.ace)
        if self._is_war([deck[0] for deck in self.decks]):
            self._advance(1)
        opened_with_war = bool(self.chains)
        winners = self._play_out()
        cycles = not winners and self.rounds < MAX_ROUNDS
        return Played(winners, self.rounds, self.chains, aces, opened_with_war, cycles)

    def _pile(self, cards: Iterable[Card]) -> Pile:
        return [self.strength[card] for card in cards]

    def _shuffle(self, pile: Pile) -> Pile:
        """`war.engine.chance.shuffle`, with its arithmetic done beforehand."""
        random, whole_part = self.random, floor
        for i, choices in _SWAPS_TO_SHUFFLE[len(pile)]:
            j = whole_part(random() * choices)
            pile[i], pile[j] = pile[j], pile[i]
        return pile

    def _deal(self) -> list[Pile]:
        if self.hands:
            return [self._shuffle(h.copy()) if self.shuffle_hands else h.copy() for h in self.hands]
        pack, players = self._shuffle(self.pack.copy()), self.rules.players
        dealt = len(pack) - len(pack) % players
        return [pack[seat:dealt:players] for seat in range(players)]

    def _play_out(self) -> tuple[int, ...]:
        """The winners, or nobody if the game is endless."""
        limit = self.rules.round_limit or MAX_ROUNDS
        # A game that loops repeats at any stride. Most loops are a multiple of the cards in play.
        stride = sum(map(len, self.decks)) if self.can_cycle else limit
        seen = set()
        while not self.winners:
            if self.rounds == limit:
                return self._holders_of_most() if self.rules.round_limit else ()
            if self.can_cycle:
                position = tuple(map(tuple, self.decks))
                if position in seen:
                    return ()
                seen.add(position)
            self._advance(min(stride, limit - self.rounds))
        return self.winners

    def _holders_of_most(self) -> tuple[int, ...]:
        seats = self._engine_seats()
        most = max(seat.held for seat in seats)
        return tuple(seat.number for seat in seats if seat.held == most)

    def _advance(self, most: int) -> None:
        """Plays from one to `most` rounds: until a deck runs out or a round needs a ruling."""
        readers = list(map(iter, self.decks))
        # Won cards join the very lists that are being read, so nothing is moved until the end.
        flips = zip(*readers, strict=False)
        chains_before = len(self.chains)
        is_duel = len(readers) == 2 and not self.rules.automatic
        undone = self._duel(flips, most) if is_duel else self._melee(flips, most)
        # zip reads the last deck only after all the others, so that one counts whole flips.
        used = len(self.decks[-1]) - length_hint(readers[-1]) - undone
        for deck in self.decks:
            del deck[:used]
        self.rounds += used - sum(self.chains[chains_before:]) * self.war_size
        if undone:
            self.rounds += 1
            if is_duel and not (self.rules.underdog or self.keeps_piles):
                self._duel_short_of_cards(undone)
            else:
                self._ask_engine()
        self._tidy_up()

    def _melee(self, flips: Iterator[Flip], most: int) -> int:
        """Plays up to `most` rounds. Returns how many flips it read of a round left undone."""
        for flip in islice(flips, most):
            laid, depth = [flip], 0
            while self._is_war(laid[-1]):
                depth += 1
                laid += islice(flips, self.war_size)
                if len(laid) <= depth * self.war_size:
                    return len(laid)
            if depth:
                if self.rules.underdog and any(self.jack in cards for cards in laid[1:-1]):
                    return len(laid)
                self.chains.append(depth)
            self._collect(list(zip(*laid, strict=True)), laid[-1].index(max(laid[-1])))
        return 0

    def _duel(self, flips: Iterator[Flip], most: int) -> int:  # noqa: C901
        """`_melee` for two, unrolled: nearly all of the lab's time is spent in this loop."""
        left_pile, right_pile = self.piles
        left_draw, right_draw = self.draw_if_won_by
        war_size, underdog = self.war_size, self.rules.underdog
        is_shuffled = self.rules.pickup == "shuffled"
        for left, right in islice(flips, most):
            if left > right:
                if left_draw() < 0.5:
                    left_pile.append(right)
                    left_pile.append(left)
                else:
                    left_pile.append(left)
                    left_pile.append(right)
            elif left < right:
                if right_draw() < 0.5:
                    right_pile.append(right)
                    right_pile.append(left)
                else:
                    right_pile.append(left)
                    right_pile.append(right)
            else:
                lefts, rights, depth, unlaid = [left], [right], 1, war_size
                for left_card, right_card in flips:
                    lefts.append(left_card)
                    rights.append(right_card)
                    unlaid -= 1
                    if not unlaid:
                        if left_card != right_card:
                            break
                        depth, unlaid = depth + 1, war_size
                if unlaid or (underdog and self.jack in lefts[1:-1] + rights[1:-1]):
                    return len(lefts)
                self.chains.append(depth)
                if is_shuffled:
                    pile = left_pile if left_card > right_card else right_pile
                    pile += self._shuffle(lefts + rights)
                else:
                    self._collect([lefts, rights], left_card < right_card)
        return 0

    def _duel_short_of_cards(self, fewest: int) -> None:
        """Most duels end this way, too often to ask the engine. One deck has `fewest` cards."""
        left, right = self.decks
        depth = (fewest - 1) // self.war_size
        if self.rules.short == "lose":
            self.chains.append(depth + 1)
            is_level = len(left) == len(right)
            self.winners = tuple(self.seats) if is_level else (self.seats[len(left) < len(right)],)
            return
        laid, lead = depth * self.war_size + 1, 0
        while not lead and laid < max(len(left), len(right)):
            depth, laid = depth + 1, laid + self.war_size
            lead = left[:laid][-1] - right[:laid][-1]
        if depth:
            self.chains.append(depth)
        if lead:
            parts: list[Sequence[int]] = [left[:laid], right[:laid]]
            del left[:laid], right[:laid]
            self._collect(parts, lead < 0)
        else:
            self.winners = tuple(self.seats)

    def _is_war(self, flip: Sequence[int]) -> bool:
        if len(set(flip)) < len(flip) and (self.rules.ties == "any" or flip.count(max(flip)) > 1):
            return True
        return self.rules.automatic and self.two in flip

    def _collect(self, parts: list[Sequence[int]], winner: int) -> None:
        pickup = self.rules.pickup
        if pickup == "winner-first":
            parts.insert(0, parts.pop(winner))
        elif pickup == "winner-last":
            parts.append(parts.pop(winner))
        pot: Pile = []
        for part in parts:
            pot += part
        self.piles[winner] += self._shuffle(pot) if pickup == "shuffled" else pot

    def _engine_seats(self) -> list[Seat]:
        card = self.card.__getitem__
        seats = [Seat(n, map(card, deck)) for n, deck in zip(self.seats, self.decks, strict=True)]
        if self.keeps_piles:
            for seat, pile in zip(seats, self.piles, strict=True):
                seat.discard += map(card, pile)
        return seats

    def _ask_engine(self, prisoners: Collection[int] = ()) -> None:
        seats = self._engine_seats()
        played = Round(self.rules, seats, self.random, prisoners)
        played.play()
        if played.wars:
            self.chains.append(played.wars)
        if len(played.leaders) > 1:
            self.winners = tuple(seat.number for seat in played.leaders)
        for seat, deck, pile in zip(seats, self.decks, self.piles, strict=True):
            pile.clear()
            deck[:] = self._pile(seat.deck)
            pile.extend(self._pile(seat.discard))

    def _tidy_up(self) -> None:
        """Turns over the pile of each empty deck, and lets go of those who hold nothing."""
        while [] in self.decks:
            empty = self.decks.index([])
            if pile := self.piles[empty]:
                self.decks[empty] = self._shuffle(pile) if self.rules.reshuffle else pile
                self.piles[empty] = []
                continue
            del self.seats[empty], self.decks[empty]
            if self.keeps_piles:
                del self.piles[empty]
        if len(self.seats) == 1 and not self.winners:
            self.winners = (self.seats[0],)
