"""The table's one line of narration, read from a round's events."""

from collections.abc import Sequence
from typing import TypeVar

from war.engine import events
from war.engine.events import Event, Piles
from war.engine.rules import Rules
from war.table.scene import Place
from war.table.words import Names, a_card, count

E = TypeVar("E")


def only(kind: type[E], happened: Sequence[Event]) -> list[E]:
    return [event for event in happened if isinstance(event, kind)]


def gave_way(happened: Sequence[Event]) -> list[events.DroppedOut]:
    return [event for event in only(events.DroppedOut, happened) if event.cause == "last-card"]


def _line(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


class Narrator:
    def __init__(self, rules: Rules, names: Names) -> None:
        self.rules = rules
        self.names = names

    def deal(self, piles: Sequence[Piles], set_aside: int) -> str:
        even = len({pile.held for pile in piles}) == 1
        return _line(
            f"{count(piles[0].held, 'card')} each." if even else "The cards are dealt.",
            f"{count(set_aside, 'leftover card')} set aside." if set_aside else "",
            "Lowest wins!" if self.rules.peace else "",
            "Flip to start!",
        )

    def war(
        self, declared: events.WarDeclared, places: Sequence[Place], happened: Sequence[Event]
    ) -> str:
        """Why there is a war, and who cannot fight it in full."""
        stood = [event.seat for event in only(events.Stood, happened)]
        hardships = _line(
            self._last_cards_dropped(happened),
            self._shortage(happened),
            f"{self._owners(stood, 'last card stands', 'last cards stand')}." if stood else "",
        )
        return _line(
            self.cause(declared, places),
            hardships or self._turned_over(happened) or "Flip to fight!",
        )

    def cause(self, declared: events.WarDeclared, places: Sequence[Place]) -> str:
        seats = declared.seats
        if declared.cause == "jacks":
            return f"{self.names.do(seats, 'each hid')} a Jack: war again!"
        if declared.cause == "two":
            return f"{self._owners(seats, '2 starts', '2s start')} a war!"
        tied = {self._face(places[seat]) for seat in seats}
        many = {2: "Two", 3: "Three", 4: "Four"}.get(len(seats), str(len(seats)))
        if len(tied) > 1:
            what = "Matching cards" if self.rules.up == 1 else "Matching totals"
        else:
            what = (
                f"{many} {tied.pop()}s" if self.rules.up == 1 else f"{many} totals of {tied.pop()}"
            )
        return f"{what}: a tie!" if declared.cause == "tie" else f"{what} drag everybody to war!"

    def result(self, places: Sequence[Place], happened: Sequence[Event]) -> str:
        """How the round was settled. `happened` runs from its last war, if it had one."""
        collected = only(events.Collected, happened)
        if not collected:
            return "A tie, and no cards left to settle it. Stalemate!"
        winner, pot = collected[0].seat, len(collected[0].cards)
        out = [event.seat for event in only(events.KnockedOut, happened)]
        over = only(events.GameEnded, happened)
        return _line(
            self._last_cards_dropped(happened) or self._how_won(winner, places, happened),
            f"{self.names.do([winner], 'win')} {count(pot, 'card')}.",
            self._forfeits(happened),
            f"{self.names.do(out, 'are', 'is')} out." if out and not over else "",
            "" if out or over else self._turned_over(happened),
        )

    def _how_won(self, winner: int, places: Sequence[Place], happened: Sequence[Event]) -> str:
        whose = self.names.whose_first(winner)
        if only(events.Stole, happened):
            return f"{whose} hidden Jack steals the war!"
        rivals = [seat for seat, place in enumerate(places) if place.standing == "beaten"]
        if not rivals:
            dropped = [seat for seat, place in enumerate(places) if place.standing == "dropped"]
            return f"{self.names.do(dropped, 'run')} out of cards."
        best = self._face(places[winner])
        if places[winner].showing[0].mark == "prisoner" and self.rules.up == 1:
            best = f"prisoner {best}"
        if all(len(places[seat].showing) < len(places[winner].showing) for seat in rivals):
            return f"{whose} two cards beat a lone one."
        if len(rivals) > 1:
            return f"{whose} {best} is {'lowest' if self.rules.peace else 'highest'}."
        beats = "is lower than" if self.rules.peace else "beats"
        other = "your" if rivals[0] == self.names.you else "the"
        return f"{whose} {best} {beats} {other} {self._face(places[rivals[0]])}."

    def _face(self, place: Place) -> str:
        return place.cards[0].rank_name if self.rules.up == 1 else str(place.score)

    def _owners(self, seats: Sequence[int], one: str, several: str) -> str:
        if len(seats) == 1:
            return f"{self.names.whose_first(seats[0])} {one}"
        return f"The {several}"

    def _shortage(self, happened: Sequence[Event]) -> str:
        short = only(events.RanShort, happened)
        if not short:
            return ""
        needed = count(short[0].needed, "card")
        seats = [event.seat for event in short]
        have = self.names.do(seats, "have", "has")
        if len(short) > 1:
            return f"A war takes {needed}. {have} too few."
        return (
            f"A war takes {needed}. {have} {f'only {short[0].held}' if short[0].held else 'none'}."
        )

    def _last_cards_dropped(self, happened: Sequence[Event]) -> str:
        seats = [event.seat for event in gave_way(happened)]
        return f"{self.names.do(seats, 'tie')} with last cards, and drop out." if seats else ""

    def _forfeits(self, happened: Sequence[Event]) -> str:
        forfeits = only(events.Forfeited, happened)
        if len(forfeits) == 1:
            seat, card = forfeits[0].seat, forfeits[0].card
            return f"{self.names.whose_first(seat)} lost prisoner costs {a_card(card)} too."
        return f"{len(forfeits)} lost prisoners cost a card each." if forfeits else ""

    def _turned_over(self, happened: Sequence[Event]) -> str:
        turned = only(events.TurnedOver, happened)
        if not turned:
            return ""
        seats = [event.seat for event in turned]
        if turned[0].shuffled:
            return f"{self._owners(seats, 'discard pile is', 'discard piles are')} shuffled."
        return f"{self._owners(seats, 'discard pile turns', 'discard piles turn')} over."
