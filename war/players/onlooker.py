"""A perfect memory of all that happened in plain sight, and of nothing else.

This is the only part of the computer players that reads events, which carry secrets. Of cards laid
unseen it reads how many there are, and of a pot which cards it holds, never their order.

It remembers:

- of the deal, that any card of the pack could be anywhere, and of given hands nothing;
- a card flipped, or on top of a discard pile, which is then ruled out of the other places;
- how many cards were laid face down, forfeited or given up. The pot then shows which, but not
  whose;
- how many were drawn into a hand and, with `by_suit`, whose suits they are;
- of a shuffled pot, its cards and the one that ends on top, which gives away both of a pot of two;
- of a `best-first` pot where each value went, and of any other where each face-up card went;
- all that was known of a discard pile that is turned over, or with `reshuffle` only its cards.
"""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from war.engine import events
from war.engine.arguments import check_type, checked_items
from war.engine.cards import Card, new_pack, read_cards
from war.engine.deal import suits_of_seats
from war.engine.errors import ChoiceError, RulesError, quoted
from war.engine.events import Event, Piles
from war.engine.options import Switch
from war.engine.pickup import best_first, pick_up
from war.engine.rules import Rules
from war.players.ranking import face
from war.players.view import Habit, PlayerView

_NO_HABIT = Habit()


class _Mix:
    """Cards in an unknown order. Every place that could hold one of them shares this object."""

    __slots__ = ("cards",)

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(sorted(cards))

    def rule_out(self, card: Card) -> None:
        if card in self.cards:
            at = self.cards.index(card)
            self.cards = self.cards[:at] + self.cards[at + 1 :]
        else:
            # Only given hands can hold a card that the pack does not, and they could be anything.
            self.cards = ()


class _Seat:
    __slots__ = ("deck", "discard", "habits", "hand", "laid", "piles", "rules", "undrawn")

    def __init__(self, rules: Rules, piles: Piles, pack: _Mix) -> None:
        self.rules = rules
        self.piles = piles
        self.deck = deque([pack] * piles.deck)
        self.hand = [pack] * piles.hand
        self.discard: list[_Mix] = []
        self.laid: list[Card | None] = []  # None lies face down.
        self.habits: dict[str, Habit] = {}
        self.undrawn = piles.deck

    def see(self, piles: Piles) -> None:
        self.piles = piles
        if piles.top and len(self.discard[-1].cards) > 1:
            self.discard[-1].rule_out(piles.top)
            self.discard[-1] = _Mix([piles.top])

    def take_from_hand(self, card: Card | None = None) -> _Mix:
        """Removes the place that a card left, seen or not.

        The places that it could have left become alike.
        """
        could_be = [mix for mix in self.hand if not (card and mix.cards) or card in mix.cards]
        sources = list(dict.fromkeys(could_be or self.hand))
        source = sources[0]
        if len(sources) > 1:
            is_known = all(mix.cards for mix in sources)
            source = _Mix([each for mix in sources for each in mix.cards] if is_known else ())
            self.hand = [source if mix in sources else mix for mix in self.hand]
        self.hand.remove(source)
        return source

    def note_choice(self, played: bool) -> None:
        if self.piles.top and not self.rules.hand:
            habit = self.habit
            self.habits[face(self.rules, self.piles.top)] = Habit(
                habit.offered + 1, habit.played + played
            )

    @property
    def habit(self) -> Habit:
        top = self.piles.top
        return self.habits.get(face(self.rules, top), _NO_HABIT) if top else _NO_HABIT


def _packs(rules: Rules, piles: Sequence[Piles], given: bool) -> list[_Mix]:
    """For each seat, the cards that it could have been dealt."""
    cards = new_pack(rules.decks, rules.ranks, rules.jokers)
    packs, dealt = [_Mix(cards)] * rules.players, len(cards) // rules.players
    if rules.by_suit:
        packs = [_Mix(c for c in cards if c.suit in own) for own in suits_of_seats(rules.players)]
        dealt = len(packs[0].cards)
    from_pack = not given and all(seat.held == dealt for seat in piles)
    return packs if from_pack else [_Mix(())] * rules.players


class Onlooker:
    """Watches one game from its deal. With `given`, the hands did not come from the pack."""

    def __init__(self, rules: Rules, piles: Sequence[Piles], given: bool = False) -> None:
        check_type("rules", rules, Rules, "a Rules value")
        piles = checked_items("piles", piles, Piles, "game.piles")
        Switch("given").check(given)
        if len(piles) != rules.players:
            raise RulesError(f"{rules.players} players need as many piles, not {len(piles)}.")
        if any(seat.discard for seat in piles):
            raise RulesError("An onlooker must start at the deal, before any card is won.")
        self.rules = rules
        self.rounds = 0
        packs = _packs(rules, piles, given)
        self._seats = [_Seat(rules, seat, pack) for seat, pack in zip(piles, packs, strict=True)]
        self._unseen: list[_Mix] = []

    def watch(self, happened: Iterable[Event]) -> None:
        """Takes in the events of one round."""
        happened = checked_items("happened", happened, Event, "the events of game.play_round()")
        self._note_choices(happened)
        for event in happened:
            if isinstance(event, events.Flipped):
                self._flip(event)
            elif isinstance(event, events.Collected):
                self._collect(event)
            elif isinstance(event, events.TurnedOver):
                self._turn_over(event)
            elif isinstance(event, events.LaidFaceDown | events.DroppedOut):
                self._lay_unseen(event.seat, len(event.cards), event.piles, event.from_hand)
            elif isinstance(event, events.Drew):
                self._draw(event.seat, len(event.cards), event.piles)
            elif isinstance(event, events.Forfeited):
                self._lay_unseen(event.seat, 1, event.piles)

    def view(
        self, seat: int, hand: Iterable[str] = (), played: Mapping[int, str] | None = None
    ) -> PlayerView:
        """A seat's view, without its `hand` or what is `played` mid-round: `view_of` adds both."""
        check_type("played", played, Mapping | None, "a dictionary of cards by seat")
        if type(seat) is not int or not 0 <= seat < self.rules.players:
            raise ChoiceError(
                f"There is no seat {quoted(seat)}. The seats are 0 to {self.rules.players - 1}."
            )
        seats = self._seats
        return PlayerView(
            self.rules,
            seat,
            self.rounds,
            tuple([each.piles for each in seats]),
            tuple([tuple([mix.cards for mix in (*s.hand, *s.deck, *s.discard)]) for s in seats]),
            tuple([each.habit for each in seats]),
            tuple([each.undrawn for each in seats]),
            read_cards(hand) if hand != () else (),
            {other: Card(card) for other, card in played.items()} if played else {},
        )

    def _note_choices(self, happened: tuple[Event, ...]) -> None:
        openings = []
        for event in happened:
            if isinstance(event, events.Compared):
                break
            if isinstance(event, events.Flipped):
                openings.append(event)
        self.rounds += bool(openings)
        for opening in openings:
            seat = self._seats[opening.seat]
            seat.note_choice(opening.prisoner)
            # At once, because the pile may be turned over before its owner's flip is reported.
            if opening.prisoner:
                seat.discard.pop()

    def _flip(self, event: events.Flipped) -> None:
        seat = self._seats[event.seat]
        for card in event.cards[event.prisoner :]:
            if event.from_hand:
                seat.take_from_hand(card).rule_out(card)
            else:
                seat.deck.popleft().rule_out(card)
                seat.undrawn -= 1
        seat.laid += event.cards
        seat.see(event.piles)

    def _lay_unseen(self, number: int, count: int, piles: Piles, from_hand: int = 0) -> None:
        seat = self._seats[number]
        self._unseen += [seat.deck.popleft() for _ in range(count - from_hand)]
        self._unseen += [seat.take_from_hand() for _ in range(from_hand)]
        seat.undrawn -= count - from_hand
        seat.laid += [None] * count
        seat.see(piles)

    def _draw(self, number: int, count: int, piles: Piles) -> None:
        seat = self._seats[number]
        seat.hand += [seat.deck.popleft() for _ in range(count)]
        seat.undrawn -= count
        seat.see(piles)

    def _turn_over(self, event: events.TurnedOver) -> None:
        seat = self._seats[event.seat]
        if event.shuffled:
            cards = [card for mix in dict.fromkeys(seat.discard) for card in mix.cards]
            seat.discard = [_Mix(cards)] * len(seat.discard)
        seat.deck += seat.discard
        seat.discard = []
        seat.piles = event.piles

    def _collect(self, event: events.Collected) -> None:
        winner = self._seats[event.seat]
        laid = self._pick_up(event.seat)
        turned_up = self._turn_up(sorted(event.cards), laid) if self._unseen else []
        if self.rules.pickup == "shuffled" or self.rules.order_pot is not None:
            pot = [_Mix(event.cards)] * len(laid)
        elif self.rules.pickup == "best-first":
            # Only the order of equals is a secret.
            by_value = groupby(best_first(self.rules, event.cards), self.rules.value)
            mixes = [_Mix(equals) for _, equals in by_value]
            pot = [mix for mix in mixes for _ in mix.cards]
        else:
            face_down = _Mix(turned_up)
            pot = [_Mix([card]) if card else face_down for card in laid]
        (winner.deck if event.piles.deck > len(winner.deck) else winner.discard).extend(pot)
        winner.see(event.piles)

    def _pick_up(self, winner: int) -> list[Card | None]:
        laid = pick_up(self.rules, [seat.laid for seat in self._seats], winner)
        for seat in self._seats:
            seat.laid = []
        return laid

    def _turn_up(self, pot: list[Card], laid: list[Card | None]) -> list[Card]:
        """Notes the pot's face-down cards.

        Nobody saw who laid which, but it can often be worked out.
        """
        for card in filter(None, laid):
            pot.remove(card)
        sources = list(dict.fromkeys(self._unseen))
        self._unseen = []
        if all(source.cards for source in sources):
            for card in dict.fromkeys(pot):
                copies = [source.cards.count(card) for source in sources]
                spare = max(0, sum(copies) - pot.count(card))
                for source, held in zip(sources, copies, strict=True):
                    for _ in range(held - spare):
                        source.rule_out(card)
        return pot
