"""Turns a round's events into the steps that the table shows, one scene each."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from typing import Any

from war.engine import events
from war.engine.cards import Card
from war.engine.events import Event, Piles
from war.table.narration import Narrator, gave_way, only
from war.table.scene import Laid, Mark, Place, Step, StepKind


def deal_step(piles: Sequence[Piles], set_aside: int, narrator: Narrator) -> Step:
    return Step("deal", tuple(map(Place, piles)), narrator.deal(piles, set_aside))


def round_steps(
    number: int, piles: Sequence[Piles], happened: Sequence[Event], narrator: Narrator
) -> list[Step]:
    """The steps of round `number`, which began with `piles`."""
    return _Stage(number, piles, narrator).act_out(happened)


def _battles(happened: Sequence[Event]) -> list[list[Event]]:
    """The opening flip's events, then each war's."""
    battles: list[list[Event]] = [[]]
    for event in happened:
        if isinstance(event, events.WarDeclared):
            battles.append([])
        battles[-1].append(event)
    return battles


class _Stage:
    """Moves cards about as the events say, and takes a picture at each step."""

    def __init__(self, number: int, piles: Sequence[Piles], narrator: Narrator) -> None:
        self.number = number
        self.narrator = narrator
        self.places = [Place(p) if p.held else Place(p, standing="out", note="Out") for p in piles]
        self.faces: dict[str, Card] = {}
        self.steps: list[Step] = []
        self.flips = self.wars = 0

    def act_out(self, happened: Sequence[Event]) -> list[Step]:
        battles = _battles(happened)
        declarations = only(events.WarDeclared, happened)
        for battle, war in zip(battles, [*declarations, None], strict=True):
            self._flip(battle, war)
            self._give_way(battle)
            self._reveal(battle)
            if war:
                self._prepare_war(war, battles[war.depth], gave_way(battle))
        self._collect(battles[-1])
        return self.steps

    def _flip(self, battle: Sequence[Event], war: events.WarDeclared | None) -> None:
        self.flips += 1
        flipped = only(events.Flipped, battle)
        turned_over = [event.seat for event in _turned_over_to_flip(battle)]
        self._change_all(is_new=False)
        for seat, place in enumerate(self.places):
            if place.standing == "tied":
                self._change(seat, standing="")
        for event in flipped:
            place = self.places[event.seat]
            first, *rest = self._lay(event.cards, face_up=True)
            self._change(
                event.seat,
                showing=(first._replace(mark="prisoner") if event.prisoner else first, *rest),
                stake=(*place.stake, *(_unsparked(laid) for laid in place.showing)),
                score=event.score,
                is_new=True,
                note="Prisoner" if event.prisoner else "",
                piles=event.piles,
                turned_over=event.seat in turned_over,
            )
        if flipped:
            leaders = only(events.Compared, battle)[0].leaders
            self._picture("flip", "", leaders=leaders, war=war)

    def _give_way(self, battle: Sequence[Event]) -> None:
        for event in gave_way(battle):
            self._change(event.seat, standing="dropped", note="Drops out")

    def _reveal(self, battle: Sequence[Event]) -> None:
        revealed = only(events.Revealed, battle)
        for event in revealed:
            self._turn_up(event.seat, sparks=event.jacks)
        if revealed:
            self._picture("reveal", "Is there a hidden Jack?")

    def _prepare_war(
        self, war: events.WarDeclared, battle: Sequence[Event], dropped: Sequence[Event]
    ) -> None:
        self.wars = war.depth
        for seat in war.seats:
            self._change(seat, standing="tied")
            if war.cause != "jacks":
                self._spark_showing(seat, twos_only=war.cause == "two")
        before = _before_the_flips(battle)
        for event in before:
            match event:
                case events.LaidFaceDown(seat, cards, piles):
                    self._add_to_stake(seat, self._lay(cards), piles)
                case events.RanShort(seat, held, needed):
                    self._change(seat, lacking=needed - held, note=f"{needed - held} short")
                case events.DroppedOut(seat, _, cards, piles):
                    self._add_to_stake(seat, self._lay(cards), piles)
                    self._change(seat, standing="dropped")
                case events.TurnedOver(seat):
                    self._change(seat, turned_over=True)
                case events.Stood(seat):
                    self._change(seat, note="Last card")
        self._picture("war", self.narrator.war(war, self.places, [*dropped, *before]))

    def _collect(self, battle: Sequence[Event]) -> None:
        for seat, place in enumerate(self.places):
            self._turn_up(seat)
            if not place.standing:
                self._change(seat, standing="beaten")
        self._settle(battle)
        for stole in only(events.Stole, battle):
            self._change(stole.seat, note="Steals it")
        self._picture("collect", self.narrator.result(self.places, battle))

    def _settle(self, battle: Sequence[Event]) -> None:
        for event in battle:
            match event:
                case events.Forfeited(seat, card, piles):
                    [laid] = self._lay([card], face_up=True)
                    self._add_to_stake(seat, [laid._replace(mark="forfeit")], piles)
                    self._change(seat, note="Forfeit")
                case events.Collected(seat, cards, piles):
                    self._change(seat, piles=piles, standing="winner", gained=len(cards))
                case events.TurnedOver(seat, _, piles) if self._is_collected():
                    self._change(seat, piles=piles, turned_over=True)
                case events.KnockedOut(seat) if not self.places[seat].lacking:
                    self._change(seat, note="Out")
                case events.GameEnded(outcome) if outcome.reason == "stalemate":
                    for seat in outcome.winners:
                        self._change(seat, standing="tied", note="Stalemate")

    def _is_collected(self) -> bool:
        return any(place.gained for place in self.places)

    def _lay(self, cards: Iterable[Card], *, face_up: bool = False) -> list[Laid]:
        laid = []
        for card in cards:
            key = f"{self.number}-{len(self.faces)}"
            self.faces[key] = card
            laid.append(Laid(key, card if face_up else None))
        return laid

    def _add_to_stake(self, seat: int, laid: Iterable[Laid], piles: Piles) -> None:
        self._change(seat, stake=(*self.places[seat].stake, *laid), piles=piles)

    def _turn_up(self, seat: int, sparks: Sequence[Card] = ()) -> None:
        def turned(laid: Laid) -> Laid:
            card = self.faces[laid.key]
            mark: Mark = "spark" if card in sparks else ""
            return laid if laid.card else Laid(laid.key, card, mark)

        self._change(seat, stake=tuple(map(turned, self.places[seat].stake)))

    def _spark_showing(self, seat: int, *, twos_only: bool) -> None:
        showing = tuple(
            laid._replace(mark=laid.mark or "spark")
            if not twos_only or self.faces[laid.key].rank == "2"
            else laid
            for laid in self.places[seat].showing
        )
        self._change(seat, showing=showing)

    def _change(self, seat: int, **changes: Any) -> None:
        self.places[seat] = self.places[seat]._replace(**changes)

    def _change_all(self, **changes: Any) -> None:
        self.places = [place._replace(**changes) for place in self.places]

    def _picture(self, kind: StepKind, words: str, **verdict: Any) -> None:
        rounds = self.number if kind == "collect" else self.number - 1
        places = tuple(self.places)
        self.steps.append(Step(kind, places, words, rounds, self.flips, self.wars, **verdict))
        self._change_all(turned_over=False)


def _unsparked(laid: Laid) -> Laid:
    return laid._replace(mark="") if laid.mark == "spark" else laid


def _turned_over_to_flip(battle: Sequence[Event]) -> list[events.TurnedOver]:
    return [
        event
        for event, following in pairwise(battle)
        if isinstance(event, events.TurnedOver) and isinstance(following, events.Flipped)
    ]


def _before_the_flips(battle: Sequence[Event]) -> list[Event]:
    """What a war shows while it waits. The engine has each seat flip before the next one lays."""
    later = [*only(events.Flipped, battle), *_turned_over_to_flip(battle), *gave_way(battle)]
    fought = takewhile(lambda event: not isinstance(event, events.Compared), battle)
    return [event for event in fought if event not in later]
