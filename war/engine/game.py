"""A whole game: the deal, its rounds and its end."""

from collections.abc import Iterable, Mapping
from copy import copy
from random import Random

from war.engine.arguments import check_type
from war.engine.cards import Card, read_cards
from war.engine.chance import check_seed, random_seed, shuffle
from war.engine.deal import Hands, check_hands, deal
from war.engine.errors import ChoiceError, GameOverError, RulesError, WarError, quoted
from war.engine.events import Event, GameEnded, Piles
from war.engine.hand_round import HandRound
from war.engine.options import MAX_ROUNDS, Switch
from war.engine.outcome import Outcome, Reason
from war.engine.record import Record, choice_byte, choice_bytes
from war.engine.round import Round
from war.engine.rules import Rules
from war.engine.seat import Seat
from war.engine.seating import Moment
from war.text import say

_COLOURS = str.maketrans("DC", "HS")
SHUFFLE_HANDS = Switch("shuffle_hands")


class Game:
    """A game from a seed, or from given `hands` (top card first), where the seed defaults to 0.

    Only `play_round` and `call_time` change it. Nothing can be assigned, so its record stays true.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        *,
        hands: Iterable[Iterable[str]] | None = None,
        shuffle_hands: bool = False,
    ) -> None:
        if not isinstance(rules, Rules | None):
            raise RulesError(f"rules must be a Rules value, not {quoted(rules)}.")
        if seed is None:
            seed = random_seed() if hands is None else 0
        self._rules = rules or Rules()
        self._seed = check_seed(seed)
        self._rounds = 0
        self._wars = 0
        self._outcome: Outcome | None = None
        self._given = None if hands is None else check_hands(self._rules, hands)
        self._shuffle_given = SHUFFLE_HANDS.check(shuffle_hands) and hands is not None
        self._generator = Random(seed)
        self._choices = bytearray()
        self._reports = True
        self._must_undo = bool(self._rules.hooks)
        dealt, set_aside = self._deal()
        self._set_aside = tuple(set_aside)
        self._seats = [Seat(number, hand) for number, hand in enumerate(dealt)]
        self._leader = 0
        if self._rules.hand:
            HandRound(self._rules, self._seats, self._generator.random, {}).refill()
        self._first_seen = {self._position(): 0} if self._rules.can_cycle else None

    @classmethod
    def from_record(cls, record: Record | Moment) -> "Game":
        """Plays a game again, from its `record` or from the moment that `read_link` gives."""
        if isinstance(record, Moment):
            record = record.record
        if not isinstance(record, Record):
            raise WarError(
                f"from_record needs game.record or read_link(link), not {quoted(record)}."
            )
        game = cls(
            record.rules, record.seed, hands=record.hands, shuffle_hands=record.shuffle_hands
        )
        while game.rounds < record.rounds:
            game.play_round(record.prisoners(game.rounds), game.recorded_cards(record))
        if record.time_called:
            game.call_time()
        return game

    @property
    def rules(self) -> Rules:
        """The rules in force.

        For other rules, make another game: `Game(game.rules.replace(peace=True), game.seed)`.
        """
        return self._rules

    @property
    def seed(self) -> int:
        """The seed that decides the deal and every later shuffle."""
        return self._seed

    @property
    def rounds(self) -> int:
        """How many rounds have been played."""
        return self._rounds

    @property
    def wars(self) -> int:
        """How many wars there have been. A round can have several."""
        return self._wars

    @property
    def wars_won(self) -> tuple[int, ...]:
        """For each seat, how many rounds with a war it has won: what `war_limit` counts."""
        return tuple(seat.wars_won for seat in self._seats)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None until it has."""
        return self._outcome

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards that could not go round evenly."""
        return self._set_aside

    @property
    def record(self) -> Record:
        """All that `from_record` needs to reach this point again."""
        return Record(
            self._rules,
            self._seed,
            self._given,
            self._shuffle_given,
            self._rounds,
            bytes(self._choices),
            time_called=self._outcome is not None and self._outcome.reason == "time-limit",
        )

    @property
    def hands(self) -> Hands:
        """For each seat, all that it holds, in drawing order."""
        return tuple(seat.hand for seat in self._seats)

    @property
    def in_hand(self) -> Hands:
        """For each seat, the cards that it chooses from, in the order drawn. Only it sees them."""
        return tuple(tuple(seat.in_hand) for seat in self._seats)

    @property
    def leader(self) -> int:
        """The seat that chooses first in the next round: 0, and then the last round's winner."""
        return self._leader

    @property
    def order_of_play(self) -> tuple[int, ...]:
        """The seats that choose a card in the next round, from the leader round the table."""
        seats = self._seats[self._leader :] + self._seats[: self._leader]
        return () if self._outcome else tuple([seat.number for seat in seats if seat.in_hand])

    @property
    def piles(self) -> tuple[Piles, ...]:
        """For each seat, what anybody can see of its cards."""
        return tuple(seat.piles for seat in self._seats)

    @property
    def on_table(self) -> tuple[Card, ...]:
        """The cards that a stalemate left uncollected."""
        return tuple(card for seat in self._seats for card in seat.laid)

    @property
    def cards_left_in_pass(self) -> int:
        """The fewest cards that any player must still draw to have drawn all they were dealt."""
        return min(self.left_in_pass)

    @property
    def left_in_pass(self) -> tuple[int, ...]:
        """For each seat, the cards that it must still draw to have drawn all that it was dealt."""
        return tuple(max(0, seat.dealt - seat.drawn) for seat in self._seats)

    def may_play_prisoner(self, seat: int) -> bool:
        """Whether that seat may open the next round with the top of its discard pile."""
        self._check_seat(seat)
        return self._rules.prisoners and self._outcome is None and bool(self._seats[seat].discard)

    def seats_of(self, led: Iterable[str]) -> dict[int, Card]:
        """Gives each card, in the order of play, its seat.

        Refuses any that its seat cannot play now.
        """
        cards, order = read_cards(led), self.order_of_play
        if len(cards) > len(order):
            raise ChoiceError(say("More cards are led than this round has players."))
        played = dict(zip(order, cards, strict=False))
        self._places_of(played)
        return played

    def recorded_cards(self, record: Record) -> dict[int, Card]:
        """The `cards` of the next round, as a longer record of this game has them."""
        check_type("record", record, Record, "a Record, such as game.record")
        cards = {}
        for seat, place in zip(self._seats, record.places(self._rounds), strict=False):
            if place < len(seat.in_hand):
                cards[seat.number] = seat.in_hand[place]
            elif place:
                raise self._not_in_hand(seat.number)
        return cards

    def play_round(
        self, prisoners: Iterable[int] = (), cards: Mapping[int, str] | None = None
    ) -> tuple[Event, ...]:
        """Plays one round, in which the seats in `prisoners` open with a prisoner.

        With `hand`, `cards` has each seat's card. One left out plays the card held longest.
        """
        self._check_not_over()
        chosen = self._check_prisoners(prisoners)
        places = self._places_of(cards) if self._rules.hand or cards is not None else {}
        played = (self._play_undoably if self._must_undo else self._play)(chosen, places)
        if chosen:
            self._note_choices(bytes([choice_byte(chosen)]))
        elif places:
            self._note_choices(bytes([places.get(seat.number, 0) for seat in self._seats]))
        if len(played.leaders) == 1:
            self._leader = played.leaders[0].number
        self._rounds += 1
        self._wars += played.wars
        self._outcome = self._outcome_after(played)
        if self._outcome:
            played.events.append(GameEnded(self._outcome))
        return tuple(played.events)

    def call_time(self) -> tuple[Event, ...]:
        """Ends the game now: those who hold the most win."""
        self._check_not_over()
        self._outcome = self._most_cards_win("time-limit")
        return (GameEnded(self._outcome),)

    def copy(self) -> "Game":
        """A game that plays on from here without touching this one."""
        # The two share _first_seen: a game that can cycle has no choices, so both go the same way.
        twin = copy(self)
        twin._seats = [seat.copy() for seat in self._seats]
        twin._generator = copy(self._generator)
        twin._choices = self._choices.copy()
        return twin

    def __repr__(self) -> str:
        held = "-".join(str(seat.held) for seat in self._seats)
        return (
            f"<Game of {self._rules.name}, seed {self._seed}, round {self._rounds}, cards {held}>"
        )

    def _deal(self) -> tuple[list[list[Card]], list[Card]]:
        if self._given is None:
            return deal(self._rules, self._generator.random)
        hands = [list(hand) for hand in self._given]
        if self._shuffle_given:
            for hand in hands:
                shuffle(hand, self._generator.random)
        return hands, []

    def _note_choices(self, choices: bytes) -> None:
        if any(choices):
            self._choices += bytes(self._rounds * choice_bytes(self._rules) - len(self._choices))
            self._choices += choices.rstrip(b"\0")

    def _play(self, prisoners: set[int], places: dict[int, int]) -> Round:
        rules, seats, random = self._rules, self._seats, self._generator.random
        played = (
            HandRound(rules, seats, random, places, reports=self._reports)
            if rules.hand
            else Round(rules, seats, random, prisoners, reports=self._reports)
        )
        played.play()
        return played

    def _play_undoably(self, prisoners: set[int], places: dict[int, int]) -> Round:
        """Plays a round, and undoes it if a hook fails in the middle."""
        seats, chance = [seat.copy() for seat in self._seats], self._generator.getstate()
        try:
            return self._play(prisoners, places)
        except BaseException:
            self._seats = seats
            self._generator.setstate(chance)
            raise

    def _check_not_over(self) -> None:
        if self._outcome:
            raise GameOverError(
                f"The game is over: it ended after round {self._rounds:,} ({self._outcome.reason})."
            )

    def _check_prisoners(self, prisoners: Iterable[int]) -> set[int]:
        if not isinstance(prisoners, Iterable):
            raise ChoiceError(f"prisoners must be a set of seats, not {quoted(prisoners)}.")
        chosen = set()
        for seat in prisoners:
            if not self.may_play_prisoner(seat):
                why = "its discard pile is empty" if self._rules.prisoners else "prisoners is off"
                raise ChoiceError(
                    f"Seat {seat} cannot play a prisoner in round {self._rounds + 1:,}: {why}."
                )
            chosen.add(seat)
        return chosen

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self._rules.players:
            raise ChoiceError(
                f"There is no seat {quoted(seat)}. The seats are 0 to {self._rules.players - 1}."
            )

    def _places_of(self, cards: Mapping[int, str] | None) -> dict[int, int]:
        """For each seat in the order of play, where in its hand its card is."""
        if not isinstance(cards, Mapping | None):
            raise ChoiceError(f"cards must be a dictionary of cards by seat, not {quoted(cards)}.")
        if cards and not self._rules.hand:
            raise ChoiceError("No card can be chosen: hand is 0.")
        places = dict.fromkeys(self.order_of_play, 0)
        for seat, card in (cards or {}).items():
            self._check_seat(seat)
            if (chosen := Card(card)) not in self._seats[seat].in_hand:
                raise self._not_in_hand(seat)
            places[seat] = self._seats[seat].in_hand.index(chosen)
        return places

    def _not_in_hand(self, seat: int) -> ChoiceError:
        return ChoiceError(
            say(
                "The card chosen for seat {seat} in round {round} is not in its hand.",
                seat=seat,
                round=self._rounds + 1,
            )
        )

    def _pass_is_over(self) -> bool:
        if self._rules.hand:
            return not all(seat.in_hand for seat in self._seats)
        return not self.cards_left_in_pass

    def _outcome_after(self, played: Round) -> Outcome | None:
        if len(played.leaders) > 1:
            return Outcome(tuple(seat.number for seat in played.leaders), "stalemate")
        holders = tuple(seat.number for seat in self._seats if seat.held)
        if len(holders) == 1:
            return Outcome(holders, "short" if played.ran_short else "all-cards")
        if played.leaders[0].wars_won == self._rules.war_limit:
            return Outcome((played.leaders[0].number,), "war-limit")
        if self._rules.card_limit and played.leaders[0].held >= self._rules.card_limit:
            return Outcome((played.leaders[0].number,), "card-limit")
        if self._rounds == self._rules.round_limit:
            return self._most_cards_win("round-limit")
        if self._rules.one_pass and self._pass_is_over():
            return self._most_cards_win("one-pass")
        cycle = self._cycle()
        if cycle or self._rounds == MAX_ROUNDS:
            return Outcome(holders, "endless", cycle)
        return None

    def _most_cards_win(self, reason: Reason) -> Outcome:
        most = max(seat.held for seat in self._seats)
        return Outcome(tuple(seat.number for seat in self._seats if seat.held == most), reason)

    def _cycle(self) -> int | None:
        if self._first_seen is None:
            return None
        return self._rounds - self._first_seen.setdefault(self._position(), self._rounds) or None

    def _position(self) -> str:
        if self._rules.colour_matters:
            return " ".join("".join(seat.hand) for seat in self._seats).translate(_COLOURS)
        # Every other letter of the joined cards is a rank.
        return " ".join("".join(seat.hand)[::2] for seat in self._seats)
