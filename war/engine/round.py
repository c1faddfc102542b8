"""One round, in the five steps of docs/rules.md."""

from collections.abc import Collection

from war.engine import events
from war.engine.cards import Card
from war.engine.chance import Chance, shuffle
from war.engine.events import Event
from war.engine.judge import Verdict, WarCause, judge
from war.engine.rules import Rules
from war.engine.seat import Seat

CallToWar = tuple[WarCause, tuple[int, ...]]


def _numbers(seats: list[Seat]) -> tuple[int, ...]:
    return tuple(seat.number for seat in seats)


class Round:
    """Moves the cards of `seats` and reports each move in `events`."""

    def __init__(
        self, rules: Rules, seats: list[Seat], random: Chance, prisoners: Collection[int]
    ) -> None:
        self.rules = rules
        self.random = random
        self.prisoners = prisoners
        self.players = [seat for seat in seats if seat.held]
        self.contenders = self.players
        self.leaders: list[Seat] = []
        self.wars = 0
        self.ran_short = False
        self.events: list[Event] = []

    def play(self) -> None:
        self.flip()
        while call := self.compare() or self.underdog():
            self.war(*call)
        self.collect()

    def flip(self) -> None:
        for seat in self.players:
            seat.hidden = []
            self._show(seat, prisoner=seat.number in self.prisoners)

    def compare(self) -> CallToWar | None:
        verdict = as_laid = self._judge()
        while self._leaders_are_stuck():
            for seat in self.leaders:
                self.events.append(events.DroppedOut(seat.number, "last-card", (), seat.piles))
            self.contenders = [seat for seat in self.contenders if seat not in self.leaders]
            verdict = self._judge()
        self.events.append(events.Compared(verdict.leaders, verdict, as_laid))
        if verdict.cause and self._war_is_possible():
            return verdict.cause, verdict.seats
        return None

    def underdog(self) -> CallToWar | None:
        if not self.rules.underdog:
            return None
        thieves = [seat for seat in self.contenders if self._reveal_jacks(seat)]
        if len(thieves) == 1:
            self.leaders = thieves
            self.events.append(events.Stole(thieves[0].number))
        elif thieves and self._war_is_possible():
            return "jacks", _numbers(thieves)
        return None

    def war(self, cause: WarCause, starters: tuple[int, ...]) -> None:
        self.wars += 1
        self.events.append(events.WarDeclared(self.wars, cause, starters))
        if self.rules.short == "lose":
            self._drop_short_players()
            if self.ran_short:
                return
        for seat in self.contenders:
            if seat.held:
                self._lay_face_down(seat)
                self._show(seat)
            else:
                seat.is_new = False
                self.events.append(events.Stood(seat.number))

    def collect(self) -> None:
        if len(self.leaders) > 1:
            return
        winner = self.leaders[0]
        for seat in self.players:
            if seat.number in self.prisoners and seat is not winner and seat.held:
                [card] = self._lay(seat, 1)
                self.events.append(events.Forfeited(seat.number, card, seat.piles))
        pot = self._gather_pot(winner)
        (winner.deck if self.rules.winnings == "bottom" else winner.discard).extend(pot)
        self.events.append(events.Collected(winner.number, tuple(pot), winner.piles))
        for seat in self.players:
            if not seat.held:
                self.events.append(events.KnockedOut(seat.number))
            elif not seat.deck:
                self._turn_over(seat)

    def _judge(self) -> Verdict:
        showings = {seat.number: seat.showing for seat in self.contenders}
        standing = [seat.number for seat in self.contenders if not seat.is_new]
        verdict = judge(self.rules, showings, standing)
        self.leaders = [seat for seat in self.contenders if seat.number in verdict.leaders]
        return verdict

    def _leaders_are_stuck(self) -> bool:
        """Last cards that tie for best cannot settle it, so they give way to whoever has cards."""
        return (
            len(self.leaders) > 1
            and self.rules.short == "last-card"
            and not any(seat.held for seat in self.leaders)
            and self._war_is_possible()
        )

    def _war_is_possible(self) -> bool:
        if self.rules.short == "lose":
            return not self.ran_short
        return any(seat.held for seat in self.contenders)

    def _reveal_jacks(self, seat: Seat) -> bool:
        cards, seat.hidden = tuple(seat.hidden), []
        jacks = tuple(card for card in cards if card.rank == "J")
        if cards:
            self.events.append(events.Revealed(seat.number, cards, jacks))
        return bool(jacks)

    def _drop_short_players(self) -> None:
        needed = self.rules.face_down + self.rules.up
        short = [seat for seat in self.contenders if seat.held < needed]
        self.ran_short = len(self.contenders) - len(short) < 2
        # When everybody is short, those who would have run out last stay in.
        enough = min(needed, max(seat.held for seat in self.contenders))
        self.contenders = [seat for seat in self.contenders if seat.held >= enough]
        for seat in short:
            self.events.append(events.RanShort(seat.number, seat.held, needed))
            if seat not in self.contenders:
                cards = tuple(self._lay(seat, seat.held))
                self.events.append(events.DroppedOut(seat.number, "short", cards, seat.piles))

    def _lay_face_down(self, seat: Seat) -> None:
        count = min(self.rules.face_down, seat.held - self.rules.up)
        if count > 0:
            cards = self._lay(seat, count)
            seat.hidden += cards
            self.events.append(events.LaidFaceDown(seat.number, tuple(cards), seat.piles))

    def _show(self, seat: Seat, *, prisoner: bool = False) -> None:
        showing = [seat.discard.pop()] if prisoner else []
        seat.laid += showing
        showing += self._lay(seat, min(self.rules.up - len(showing), seat.held))
        seat.showing, seat.is_new = showing, True
        score = self.rules.score_of(showing)
        self.events.append(events.Flipped(seat.number, tuple(showing), score, prisoner, seat.piles))

    def _lay(self, seat: Seat, count: int) -> list[Card]:
        cards = []
        for _ in range(count):
            if not seat.deck:
                self._turn_over(seat)
            cards.append(seat.deck.popleft())
        seat.drawn += count
        seat.laid += cards
        return cards

    def _turn_over(self, seat: Seat) -> None:
        if self.rules.reshuffle:
            shuffle(seat.discard, self.random)
        seat.deck.extend(seat.discard)
        seat.discard.clear()
        self.events.append(events.TurnedOver(seat.number, self.rules.reshuffle, seat.piles))

    def _gather_pot(self, winner: Seat) -> list[Card]:
        order = self.players
        if self.rules.pickup in ("winner-first", "winner-last"):
            others = [seat for seat in order if seat is not winner]
            order = [winner, *others] if self.rules.pickup == "winner-first" else [*others, winner]
        pot: list[Card] = []
        for seat in order:
            pot += seat.laid
            seat.laid = []
        if self.rules.pickup == "shuffled":
            shuffle(pot, self.random)
        return pot
