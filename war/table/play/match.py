"""A game with its past: the lead over time, its biggest war, and any round on demand."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from war.engine import events
from war.engine.cards import Card
from war.engine.deal import Hands
from war.engine.events import Event, Piles
from war.engine.game import Game
from war.engine.record import Record

if TYPE_CHECKING:
    from war.players import Onlooker

_ROUNDS_BETWEEN_CHECKPOINTS = 200
# To come back is to take the lead, within so many rounds of holding this share of the leader's.
_COMEBACK_ROUNDS, _COMEBACK_SHARE = 200, 0.6


class PlayedRound(NamedTuple):
    number: int
    piles_before: tuple[Piles, ...]
    events: tuple[Event, ...]
    stars_before: tuple[int, ...]
    hands_before: Hands = ()

    @property
    def winner(self) -> int | None:
        return next((e.seat for e in self.events if isinstance(e, events.Collected)), None)


class Haul(NamedTuple):
    round: int
    seat: int
    cards: tuple[Card, ...]
    wars: int


class Match:
    """A game and its past.

    It starts at the deal of `record`, whatever number of rounds that has.
    """

    def __init__(self, record: Record) -> None:
        self.game = Game.from_record(record.until(0))
        self.dealt, self.dealt_hands = self.game.piles, self.game.in_hand
        self.counts = [bytearray([piles.held]) for piles in self.dealt]
        self.latest: PlayedRound | None = None
        self.previous: PlayedRound | None = None
        self.left_in_pass_before = 0
        self.biggest_war: Haul | None = None
        self.longest_chain = 0
        self.onlooker: Onlooker | None = None
        self._checkpoints = [self.game.copy()]
        if record.rules.has_choices:
            from war import players

            self.onlooker = players.Onlooker(record.rules, self.dealt, record.hands is not None)

    def play_round(
        self, prisoners: Iterable[int], cards: Mapping[int, Card] | None = None
    ) -> PlayedRound:
        game, wars_before = self.game, self.game.wars
        if game.rules.one_pass:
            self.left_in_pass_before = cards_left(game)
        played = _play(game, prisoners, cards)
        self.previous, self.latest = self.latest, played
        for counts, piles in zip(self.counts, game.piles, strict=True):
            counts.append(piles.held)
        if game.wars > wars_before:
            self._note_war(played, game.wars - wars_before)
        if self.onlooker:
            self.onlooker.watch(played.events)
        if game.rounds % _ROUNDS_BETWEEN_CHECKPOINTS == 0:
            self._checkpoints.append(game.copy())
        return played

    def past_rounds(self, first: int, last: int) -> Iterator[PlayedRound]:
        """Plays rounds `first` to `last` again, from the nearest checkpoint."""
        record = self.game.record
        game = self._checkpoints[(first - 1) // _ROUNDS_BETWEEN_CHECKPOINTS].copy()
        while game.rounds < last:
            played = _play(game, record.prisoners(game.rounds), game.recorded_cards(record))
            if played.number >= first:
                yield played

    def lead_over_time(self, rounds: int, points: int = 160) -> tuple[bytes, ...]:
        """For each seat, the cards that it held at evenly spaced rounds, from the deal on."""
        gaps = max(1, min(rounds, points))
        samples = [rounds * gap // gaps for gap in range(gaps + 1)]
        return tuple(bytes(counts[at] for at in samples) for counts in self.counts)

    def is_comeback(self, seat: int, rounds: int) -> bool:
        """Whether that round gave the seat the lead, for the first time since it was far behind."""

        def share(at: int) -> float:
            rivals = (counts[at] for other, counts in enumerate(self.counts) if other != seat)
            return self.counts[seat][at] / max(1, *rivals)

        earlier = map(share, range(rounds - 1, max(-1, rounds - _COMEBACK_ROUNDS), -1))
        behind = takewhile(lambda each: each <= 1, earlier)
        return share(rounds) > 1 and any(each <= _COMEBACK_SHARE for each in behind)

    def _note_war(self, played: PlayedRound, wars: int) -> None:
        self.longest_chain = max(self.longest_chain, wars)
        record_size = len(self.biggest_war.cards) if self.biggest_war else 0
        for event in played.events:
            if isinstance(event, events.Collected) and len(event.cards) > record_size:
                self.biggest_war = Haul(played.number, event.seat, event.cards, wars)


def stars_of(game: Game) -> tuple[int, ...]:
    return game.wars_won if game.rules.war_limit else (0,) * game.rules.players


def cards_left(game: Game) -> int:
    """The fewest cards that anybody has yet to play in one pass."""
    return min(left + piles.hand for left, piles in zip(game.left_in_pass, game.piles, strict=True))


def _play(game: Game, prisoners: Iterable[int], cards: Mapping[int, Card] | None) -> PlayedRound:
    piles, stars, hands = game.piles, stars_of(game), game.in_hand if game.rules.hand else ()
    happened = game.play_round(prisoners, cards)
    return PlayedRound(game.rounds, piles, happened, stars, hands)
