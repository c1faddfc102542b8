"""The table's one line of narration, read from a round's events."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from war.engine import events
from war.engine.cards import Card
from war.engine.events import Event, Piles
from war.engine.judge import Verdict
from war.engine.rules import Rules
from war.table.play.battles import drops, only
from war.table.play.scene import Flourish, Place, Sentences
from war.table.words import flourishes
from war.table.words.duels import Duels
from war.table.words.names import Names
from war.table.words.sums import total_in_a_sentence
from war.text import say, say_count

if TYPE_CHECKING:
    from war.maths.printed import Printed


class WarStory(NamedTuple):
    """What is said while a war's cards go down, and once they have."""

    laying: Sentences
    laid: Sentences


def _line(*sentences: str) -> Sentences:
    return tuple(filter(None, sentences))


class Narrator:
    """Puts a round into words.

    For `little` ones, a card is called by its number, and each is tapped down in a war.
    """

    def __init__(
        self, rules: Rules, names: Names, *, little: bool = False, printed: "Printed | None" = None
    ) -> None:
        self.printed = printed
        self.rules, self.names, self.little = rules, names, little
        self.duels = Duels(names)

    def deal(self, piles: Sequence[Piles], set_aside: int) -> Sentences:
        each = say_count("{count} card each.", "{count} cards each.", piles[0].held)
        spare = say_count("{count} card is set aside.", "{count} cards are set aside.", set_aside)
        start = say("Tap your cards to start!") if self.little else say("Flip to start!")
        return _line(
            each if len({pile.held for pile in piles}) == 1 else say("The cards are dealt."),
            spare if set_aside else "",
            say("Red is below zero!") if self.rules.negatives else "",
            say("Lowest wins!") if self.rules.peace else "",
            self._goal(),
            "" if self.rules.hand else start,
        )

    def war(
        self,
        declared: events.WarDeclared,
        places: Sequence[Place],
        happened: Sequence[Event],
        poorest: Sequence[int],
        flourish: Flourish | None,
    ) -> WarStory:
        """Why there is a war, who fights it with what, and what comes next."""
        hardships = _line(
            self._last_cards_dropped(happened),
            *self._shortage(happened),
            self._cut_short(declared, poorest),
            self._stood(happened),
        )
        size = declared.asked + self.rules.up
        takes = say_count("This war takes {count} card.", "This war takes {count} cards.", size)
        is_sized = self.rules.by_value and not poorest and not only(events.RanShort, happened)
        told = _line(
            self.duels.came_back(happened),
            flourish.sentence if flourish else self.cause(declared, places),
            self.duels.sat_out(happened),
            takes if is_sized else "",
            *(hardships or [self._turned_over(happened)]),
        )
        if hardships or len(told) > 2 or only(events.TurnedOver, happened):
            return WarStory(told, told)
        is_watching = self.names.you is not None and places[self.names.you].standing == "sitting"
        laying = say("Tap to put a card down.") if self.little else say("Cards down!")
        laid = say("Flip to watch!") if is_watching else say("Flip to fight!")
        if self.rules.hand and not is_watching:
            laid = say("The best card in each hand fights. Flip!")
        return WarStory((*told, laying), (*told, laid))

    def flourish(self, places: Sequence[Place], battle: Sequence[Event]) -> Flourish | None:
        """How the battle's last leaders came to lead, if not just by their numbers."""
        for stole in only(events.Stole, battle):
            return flourishes.of_theft(stole.seat, self.names)
        return self.flourish_of(only(events.Compared, battle)[-1].verdict, places)

    def flourish_of(self, verdict: Verdict, places: Sequence[Place]) -> Flourish | None:
        return flourishes.of_verdict(verdict, lambda seat: self.face(places[seat]), self.names)

    def cause(self, declared: events.WarDeclared, places: Sequence[Place]) -> str:
        seats, who = declared.seats, self.names.group(declared.seats)
        if declared.cause == "jacks" and (partner := self.names.partner(seats)):
            return say("You and {name} each hid a Jack: war again!", name=partner)
        if declared.cause == "jacks":
            # Translators: {names} is always two names, or "{count} players" for 3 to 8.
            return say("{names} each hid a Jack: war again!", names=who)
        if declared.cause == "two":
            return self.names.choose(
                seats,
                you=say("Your 2 starts a war!"),
                one=say("{name}’s 2 starts a war!", name=who),
                several=say("The 2s start a war!"),
            )
        # Equal fractions may be written differently.
        card, other, *_ = (self.face(places[seat]) for seat in seats)
        if len({(len(places[seat].cards), places[seat].score) for seat in seats}) > 1:
            return say("Matching pairs drag everybody to war!")
        if declared.cause == "lesser-tie":
            return say("{card} and {other} drag everybody to war!", card=card, other=other)
        if len(seats) == 2:
            return say("{card} and {other}: a tie!", card=card, other=other)
        # Translators: {names} is always "{count} players", 3 to 8.
        return say("{names} show {card}: a tie!", names=who, card=card)

    def result(self, places: Sequence[Place], happened: Sequence[Event]) -> Sentences:
        """How the round was settled. `happened` runs from its last war, if it had one."""
        collected = only(events.Collected, happened)
        if not collected and any(place.piles.held for place in places):
            return say("A tie, and too few cards to settle it."), say("Stalemate!")
        if not collected:
            return say("A tie, and no cards left to settle it."), say("Stalemate!")
        winner, pot = collected[0].seat, len(collected[0].cards)
        out = [event.seat for event in only(events.KnockedOut, happened)]
        over = only(events.GameEnded, happened)
        return _line(
            self.duels.came_back(happened),
            self._last_cards_dropped(happened) or self._how_won(winner, places, happened),
            self._takes(winner, pot),
            self._star(happened),
            "" if over else self._picked_up(collected[0], happened),
            self._forfeits(happened),
            self._are_out(out) if out and not over else "",
            "" if out or over else self._turned_over(happened),
        )

    def face(self, place: Place) -> str:
        """What a showing is called."""
        return self._called(place.cards)

    def _called(self, cards: Sequence[Card]) -> str:
        is_number = self.rules.up > 1 or self.rules.negatives or self.little or self.printed
        return (
            total_in_a_sentence(self.rules, cards, self.printed)
            if is_number
            else cards[0].rank_name
        )

    def _goal(self) -> str:
        goals = []
        if wars := self.rules.war_limit:
            goals.append(
                say_count("Be first to win {count} war!", "Be first to win {count} wars!", wars)
            )
        if cards := self.rules.card_limit:
            goals.append(
                say_count(
                    "Be first to hold {count} card!", "Be first to hold {count} cards!", cards
                )
            )
        return " ".join(goals)

    def _star(self, happened: Sequence[Event]) -> str:
        for won in only(events.WonWar, happened):
            # Translators: the winner of a war has earned this star.
            return say("Star {number} of {last}!", number=won.total, last=self.rules.war_limit)
        return ""

    def _picked_up(self, collected: events.Collected, happened: Sequence[Event]) -> str:
        """Tells the order of pick-up, but only of a war's pot, where it is worth a look."""
        card = self._called(collected.cards[:1])
        orders = {
            "best-first": say("The {card} is picked up first.", card=card),
            "last-first": say("The last laid, the {card}, is picked up first.", card=card),
        }
        return orders.get(self.rules.pickup, "") if only(events.WarDeclared, happened) else ""

    def _cut_short(self, declared: events.WarDeclared, poorest: Sequence[int]) -> str:
        if not poorest:
            return ""
        held, asked = declared.down + self.rules.up, declared.asked + self.rules.up
        sizes: dict[str, Any] = {"held": held, "asked": asked}
        who = self.names.group(poorest)
        return self.names.choose(
            poorest,
            # Translators: {held} and {asked} are numbers of cards.
            you=say("You had only {held}, so this war takes {held}, not {asked}.", **sizes),
            one=say(
                "{name} had only {held}, so this war takes {held}, not {asked}.", name=who, **sizes
            ),
            several=say(
                "{names} had only {held}, so this war takes {held}, not {asked}.",
                names=who,
                **sizes,
            ),
            with_you=say(
                "You and {name} had only {held}, so this war takes {held}, not {asked}.",
                name=self.names.partner(poorest),
                **sizes,
            ),
        )

    def _takes(self, seat: int, pot: int) -> str:
        if seat == self.names.you:
            return say_count("You win {count} card.", "You win {count} cards.", pot)
        name = self.names.of(seat)
        return say_count("{name} wins {count} card.", "{name} wins {count} cards.", pot, name=name)

    def _how_won(self, winner: int, places: Sequence[Place], happened: Sequence[Event]) -> str:
        if flourish := self.flourish(places, happened):
            return flourish.sentence
        verdict = only(events.Compared, happened)[-1].verdict
        if verdict.why != "alone":
            return self._comparison(winner, verdict, places)
        if only(events.CameBack, happened):
            return ""
        dropped = [seat for seat, place in enumerate(places) if place.standing == "dropped"]
        who = self.names.group(dropped)
        return self.names.choose(
            dropped,
            you=say("You run out of cards."),
            one=say("{name} runs out of cards.", name=who),
            several=say("{names} run out of cards.", names=who),
            with_you=say("You and {name} run out of cards.", name=self.names.partner(dropped)),
        )

    def _comparison(self, winner: int, verdict: Verdict, places: Sequence[Place]) -> str:
        rivals = [seat for seat, place in enumerate(places) if place.standing == "beaten"]
        name, best = self.names.of(winner), self.face(places[winner])
        other, is_lower = self.face(places[rivals[0]]), verdict.why == "lower"
        if verdict.why == "more-cards" and len(places[winner].cards) > 2:
            yours = say("Your three cards beat fewer.")
            theirs = say("{name}’s three cards beat fewer.", name=name)
        elif verdict.why == "more-cards":
            yours = say("Your two cards beat a lone one.")
            theirs = say("{name}’s two cards beat a lone one.", name=name)
        elif len(rivals) > 1 and is_lower:
            yours = say("Your {best} is lowest.", best=best)
            theirs = say("{name}’s {best} is lowest.", name=name, best=best)
        elif len(rivals) > 1:
            yours = say("Your {best} is highest.", best=best)
            theirs = say("{name}’s {best} is highest.", name=name, best=best)
        elif self.little:
            return compared_in_words(best, other, is_lower=is_lower)
        elif is_lower:
            yours = say("Your {best} is lower than the {other}.", best=best, other=other)
            theirs = say(
                "{name}’s {best} is lower than the {other}.", name=name, best=best, other=other
            )
        else:
            yours = say("Your {best} beats the {other}.", best=best, other=other)
            theirs = say("{name}’s {best} beats the {other}.", name=name, best=best, other=other)
        return self.names.choose([winner], you=yours, one=theirs)

    def _are_out(self, seats: Sequence[int]) -> str:
        who = self.names.group(seats)
        return self.names.choose(
            seats,
            you=say("You are out."),
            one=say("{name} is out.", name=who),
            several=say("{names} are out.", names=who),
            with_you=say("You and {name} are out.", name=self.names.partner(seats)),
        )

    def _stood(self, happened: Sequence[Event]) -> str:
        seats = [event.seat for event in only(events.Stood, happened)]
        if not seats:
            return ""
        return self.names.choose(
            seats,
            # Translators: it stays, and fights again.
            you=say("Your last card stands."),
            one=say("{name}’s last card stands.", name=self.names.of(seats[0])),
            several=say("The last cards stand."),
        )

    def _shortage(self, happened: Sequence[Event]) -> Sentences:
        short = only(events.RanShort, happened)
        if not short:
            return ()
        seats, held = [event.seat for event in short], short[0].held
        who = self.names.group(seats)
        # Translators: cards.
        yours = say_count("You have only {count}.", "You have only {count}.", held)
        theirs = say_count("{name} has only {count}.", "{name} has only {count}.", held, name=who)
        takes = say_count(
            "A war takes {count} card.", "A war takes {count} cards.", short[0].needed
        )
        return (
            takes if self.rules.short != "fewer" else "",
            self.names.choose(
                seats,
                # Translators: no cards.
                you=yours if held else say("You have none."),
                one=theirs if held else say("{name} has none.", name=who),
                several=say("{names} have too few.", names=who),
                with_you=say("You and {name} have too few.", name=self.names.partner(seats)),
            ),
        )

    def _last_cards_dropped(self, happened: Sequence[Event]) -> str:
        seats = [event.seat for event in drops("last-card", happened)]
        if not seats:
            return ""
        if partner := self.names.partner(seats):
            return say("You and {name} tie with last cards, and drop out.", name=partner)
        return say("{names} tie with last cards, and drop out.", names=self.names.group(seats))

    def _forfeits(self, happened: Sequence[Event]) -> str:
        forfeits = only(events.Forfeited, happened)
        if not forfeits:
            return ""
        name, card = self.names.of(forfeits[0].seat), forfeits[0].card.rank_name
        return self.names.choose(
            [event.seat for event in forfeits],
            # Translators: the prisoner lost, so this card is paid as well.
            you=say("Your lost prisoner costs the {card} too.", card=card),
            one=say("{name}’s lost prisoner costs the {card} too.", name=name, card=card),
            several=say("Each lost prisoner costs a card."),
        )

    def _turned_over(self, happened: Sequence[Event]) -> str:
        turned = only(events.TurnedOver, happened)
        # With a hand, one pass draws nothing from a pile that has been turned over.
        if not turned or (self.rules.hand and self.rules.one_pass):
            return ""
        seats, name = [event.seat for event in turned], self.names.of(turned[0].seat)
        if turned[0].shuffled:
            return self.names.choose(
                seats,
                you=say("Your discard pile is shuffled."),
                one=say("{name}’s discard pile is shuffled.", name=name),
                several=say("The discard piles are shuffled."),
            )
        return self.names.choose(
            seats,
            you=say("Your discard pile turns over."),
            one=say("{name}’s discard pile turns over.", name=name),
            several=say("The discard piles turn over."),
        )


def compared_in_words(best: str, other: str, *, is_lower: bool) -> str:
    if is_lower:
        # Translators: numbers, or a card with its value, as "Queen (12)".
        return say("{best} is less than {other}.", best=best, other=other)
    return say("{best} is more than {other}.", best=best, other=other)
