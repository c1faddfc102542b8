"""One round, in the five steps of docs/rules.md."""

from collections.abc import Collection

from war.engine import events
from war.engine.cards import Card
from war.engine.chance import Chance, shuffle
from war.engine.events import Event
from war.engine.judge import WarCause, explain, overrule, rate, rule_on, who_fights
from war.engine.own_rules import own_order
from war.engine.pickup import best_first, pick_up
from war.engine.rules import Rules
from war.engine.seat import Seat

CallToWar = tuple[WarCause, list[Seat]]


class Round:
    """Moves the cards of `seats`. If it `reports`, each move is told in `events`."""

    def __init__(
        self,
        rules: Rules,
        seats: list[Seat],
        random: Chance,
        prisoners: Collection[int],
        *,
        reports: bool = True,
    ) -> None:
        self.rules = rules
        self.random = random
        self.prisoners = prisoners
        self.reports = reports
        self.players = [seat for seat in seats if seat.deck or seat.discard or seat.in_hand]
        self.contenders = self.players
        self.leaders: list[Seat] = []
        self.sitting_out: list[list[Seat]] = []
        self.wars = 0
        self.ran_short = False
        self.can_fight_on = True
        self.events: list[Event] = []

    def play(self) -> None:
        self.flip()
        while True:
            if call := self.compare() or self.underdog():
                self.war(*call)
            elif len(self.leaders) > 1 and any(s.held for out in self.sitting_out for s in out):
                self.give_up_duel()
            else:
                break
        self.collect()

    def flip(self) -> None:
        for seat in self.players:
            seat.hidden = []
            self._show(seat, prisoner=seat.number in self.prisoners)

    def compare(self) -> CallToWar | None:
        verdicts = []
        while True:
            seats, ratings, standing = self.contenders, [], []
            for place, seat in enumerate(seats):
                ratings.append(seat.rating)
                if not seat.is_new:
                    standing.append(place)
            ruling = rule_on(self.rules, ratings, standing)
            if self.rules.who_leads is not None:
                showings = {seat.number: seat.showing for seat in seats}
                ruling = overrule(self.rules, showings, ratings, standing, ruling)
            leaders, cause, callers = ruling
            self.leaders = [seats[place] for place in leaders]
            if self.reports:
                verdicts.append(explain(self.rules, [s.number for s in seats], ratings, ruling))
            if len(leaders) == 1 or not self._leaders_are_stuck():
                break
            for seat in self.leaders:
                self._drop_out(seat, "last-card")
        if self.reports:
            self.events.append(events.Compared(verdicts[-1].leaders, verdicts[-1], verdicts[0]))
        if cause and self._war_is_possible():
            return cause, [seats[place] for place in callers]
        return None

    def underdog(self) -> CallToWar | None:
        if not self.rules.underdog:
            return None
        thieves = [seat for seat in self.contenders if self._reveal_jacks(seat)]
        if len(thieves) == 1:
            self.leaders = thieves
            if self.reports:
                self.events.append(events.Stole(thieves[0].number))
        elif thieves and self._war_is_possible():
            return "jacks", thieves
        return None

    def war(self, cause: WarCause, starters: list[Seat]) -> None:
        self.wars += 1
        rules = self.rules
        fighters, asked = who_fights(
            rules, self.contenders, self.leaders, self.leaders[0].showing[0]
        )
        down = asked
        if rules.short == "fewer":
            down = min([asked, *[s.held - rules.up for s in fighters if s.held >= rules.up]])
        if self.reports:
            self.events.append(
                events.WarDeclared(self.wars, cause, _numbers(starters), down, asked)
            )
        if len(fighters) < len(self.contenders):
            self._sit_out([seat for seat in self.contenders if seat not in fighters])
        if rules.short != "last-card":
            self._drop_short_players(rules.up + (down if rules.short == "lose" else 0))
            if not self.can_fight_on:
                return
        for seat in self.contenders:
            if seat.deck or seat.discard or seat.in_hand:
                self._lay_face_down(seat, down)
                self._show(seat)
            else:
                seat.is_new = False
                if self.reports:
                    self.events.append(events.Stood(seat.number))

    def give_up_duel(self) -> None:
        """Hands a duel that nobody can finish to those who sat it out."""
        for seat in self.contenders:
            self._drop_out(seat, "duel")
        self.contenders, self.can_fight_on = self.sitting_out.pop(), True
        if self.reports:
            self.events.append(events.CameBack(_numbers(self.contenders)))

    def collect(self) -> None:
        if len(self.leaders) > 1:
            return
        winner = self.leaders[0]
        for seat in self.players:
            if seat.number in self.prisoners and seat is not winner and seat.held:
                [card] = self._lay(seat, 1)
                if self.reports:
                    self.events.append(events.Forfeited(seat.number, card, seat.piles))
        pot = self._gather_pot(winner)
        (winner.deck if self.rules.winnings == "bottom" else winner.discard).extend(pot)
        if self.reports:
            self.events.append(events.Collected(winner.number, tuple(pot), winner.piles))
        if self.wars:
            self._count_war(winner)
        for seat in self.players:
            if seat.discard and not seat.deck:
                self._turn_over(seat)
            elif self.reports and not seat.held:
                self.events.append(events.KnockedOut(seat.number))

    def _count_war(self, winner: Seat) -> None:
        winner.wars_won += 1
        if self.reports and self.rules.war_limit:
            self.events.append(events.WonWar(winner.number, winner.wars_won))

    def _leaders_are_stuck(self) -> bool:
        """Whether the leaders tie with their last cards, and so give way to whoever has cards."""
        return (
            self.rules.short == "last-card"
            and not any(seat.held for seat in self.leaders)
            and self._war_is_possible()
        )

    def _war_is_possible(self) -> bool:
        if self.rules.short != "last-card":
            return self.can_fight_on
        return any(seat.held for seat in self.contenders)

    def _reveal_jacks(self, seat: Seat) -> bool:
        cards, seat.hidden = seat.hidden, []
        jacks = [card for card in cards if card[0] == "J"]
        if cards and self.reports:
            self.events.append(events.Revealed(seat.number, tuple(cards), tuple(jacks)))
        return bool(jacks)

    def _sit_out(self, seats: list[Seat]) -> None:
        self.sitting_out.append(seats)
        self.contenders = [seat for seat in self.contenders if seat not in seats]
        for seat in seats:
            seat.hidden, seat.is_new = [], False
        if self.reports:
            self.events.append(events.SatOut(_numbers(seats)))

    def _drop_short_players(self, needed: int) -> None:
        held = {seat: seat.held for seat in self.contenders}
        short = [seat for seat in held if held[seat] < needed]
        if len(held) - len(short) < 2:
            self.ran_short, self.can_fight_on = True, False
        for seat in short:
            if self.reports:
                self.events.append(events.RanShort(seat.number, held[seat], needed))
            # When everybody is short, those who would have run out last stay in.
            if held[seat] < max(held.values()):
                self._drop_out(seat, "short")

    def _drop_out(self, seat: Seat, cause: events.DropCause) -> None:
        self.contenders = [other for other in self.contenders if other is not seat]
        in_hand, seat.in_hand = seat.in_hand, []
        seat.laid += in_hand
        cards = (*in_hand, *self._lay(seat, seat.held))
        if self.reports:
            dropped = events.DroppedOut(seat.number, cause, cards, seat.piles, len(in_hand))
            self.events.append(dropped)

    def _lay_face_down(self, seat: Seat, down: int) -> None:
        count = min(down, seat.held - self.rules.up)
        if count > 0:
            cards = self._lay(seat, count)
            seat.hidden += cards
            if self.reports:
                self.events.append(events.LaidFaceDown(seat.number, tuple(cards), seat.piles))

    def _show(self, seat: Seat, *, prisoner: bool = False) -> None:
        if prisoner:
            freed = seat.discard.pop()
            seat.laid.append(freed)
            showing = [freed, *self._lay(seat, self.rules.up - 1)]
        else:
            showing = self._lay(seat, self.rules.up)
        self._turn_up(seat, showing, prisoner)

    def _turn_up(
        self, seat: Seat, showing: list[Card], prisoner: bool, from_hand: bool = False
    ) -> None:
        seat.showing, seat.rating, seat.is_new = showing, rate(self.rules, showing), True
        if self.reports:
            cards, score = tuple(showing), self.rules.score_of(showing)
            flipped = events.Flipped(seat.number, cards, score, prisoner, seat.piles, from_hand)
            self.events.append(flipped)

    def _lay(self, seat: Seat, count: int) -> list[Card]:
        """Draws and lays `count` cards, or all that the seat holds."""
        cards = seat.deck[:count]
        del seat.deck[:count]
        seat.drawn += len(cards)
        seat.laid += cards
        if len(cards) < count and seat.discard:
            self._turn_over(seat)
            cards += self._lay(seat, count - len(cards))
        return cards

    def _turn_over(self, seat: Seat) -> None:
        if self.rules.reshuffle:
            shuffle(seat.discard, self.random)
        seat.deck, seat.discard = seat.discard, []
        if self.reports:
            self.events.append(events.TurnedOver(seat.number, self.rules.reshuffle, seat.piles))

    def _gather_pot(self, winner: Seat) -> list[Card]:
        pot = pick_up(self.rules, [seat.laid for seat in self.players], self.players.index(winner))
        for seat in self.players:
            seat.laid = []
        if self.rules.pickup == "shuffled":
            shuffle(pot, self.random)
        elif self.rules.pickup == "best-first":
            pot = best_first(self.rules, pot)
        if self.rules.order_pot is not None:
            pot = own_order(self.rules.order_pot, winner.number, pot)
        return pot


def _numbers(seats: list[Seat]) -> tuple[int, ...]:
    return tuple(seat.number for seat in seats)
