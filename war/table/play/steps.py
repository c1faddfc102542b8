"""Turns a round's events into the steps that the table shows, one scene each."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from war.engine import events
from war.engine.cards import Card
from war.engine.events import Event, Piles
from war.table.play.battles import (
    battles_of,
    before_the_flips,
    comparisons_of,
    cut_it_short,
    drops,
    only,
    turned_over_to_flip,
)
from war.table.play.match import PlayedRound
from war.table.play.scene import CardKey, Flourish, Laid, Mark, Place, Sentences, Step, StepKind
from war.table.words.narration import Narrator
from war.text import say, say_as, say_count

_OUT = say_as("a player with no cards", "Out")


def deal_step(piles: Sequence[Piles], set_aside: int, narrator: Narrator) -> Step:
    return Step("deal", tuple(map(Place, piles)), narrator.deal(piles, set_aside))


def round_steps(played: PlayedRound, narrator: Narrator) -> list[Step]:
    return _Stage(played, narrator).act_out(played.events)


def empty_places(piles: Sequence[Piles], stars: Sequence[int]) -> list[Place]:
    """The felt before a round's first card."""
    return [
        Place(each, stars=won) if each.held else Place(each, standing="out", note=_OUT, stars=won)
        for each, won in zip(piles, stars, strict=True)
    ]


class _Stage:
    """Moves cards about as the events say, and takes a picture at each step."""

    def __init__(self, played: PlayedRound, narrator: Narrator) -> None:
        self.number = played.number
        self.narrator = narrator
        self.places = empty_places(played.piles_before, played.stars_before)
        self.faces: dict[CardKey, Card] = {}
        self.steps: list[Step] = []
        self.flips = self.wars = 0

    def act_out(self, happened: Sequence[Event]) -> list[Step]:
        battles = battles_of(happened)
        declarations = only(events.WarDeclared, happened)
        for battle, war in zip(battles, [*declarations, None], strict=True):
            comparisons = comparisons_of(battle)
            self._give_up_cards(battle)
            self._flip(battle, war if len(comparisons) == 1 else None)
            for comparison in comparisons:
                self._give_way(comparison)
                self._reveal(comparison)
                self._come_back(comparison)
            if war:
                self._declare(war)
                self._lay_on_the_beat(war, battles[war.depth], battle)
        self._collect(battles[-1])
        return self.steps

    def _give_up_cards(self, battle: Sequence[Event]) -> None:
        """Lays a short player's cards, which stayed in their deck until now to be counted."""
        for event in drops("short", battle):
            self._add_to_stake(event.seat, self._lay(event.cards), event.piles)

    def _flip(self, battle: Sequence[Event], war: events.WarDeclared | None) -> None:
        self.flips += 1
        flipped = only(events.Flipped, battle)
        turned_over = [event.seat for event in turned_over_to_flip(battle)]
        self._change_all(is_new=False, role="")
        for seat, place in enumerate(self.places):
            if place.standing == "tied":
                self._change(seat, standing="")
        for event in flipped:
            place = self.places[event.seat]
            first, *rest = self._lay(event.cards, face_up=True)
            # The cards that tied went down first, so they lie at the bottom of the stake.
            stake = sorted(
                (*place.stake, *map(_unsparked, place.showing)), key=lambda laid: laid.order
            )
            self._change(
                event.seat,
                showing=(first._replace(mark="prisoner") if event.prisoner else first, *rest),
                stake=tuple(stake),
                score=event.score,
                is_new=True,
                # Translators: the messages of this file are badges on a card: about 12 letters.
                note=say("Prisoner") if event.prisoner else "",
                piles=event.piles,
                turned_over=event.seat in turned_over,
            )
        if flipped:
            self._picture("flip", (), compared=only(events.Compared, battle)[0], war=war)

    def _give_way(self, battle: Sequence[Event]) -> None:
        for event in drops("last-card", battle):
            self._change(event.seat, standing="dropped", note=say("Drops out"))

    def _reveal(self, battle: Sequence[Event]) -> None:
        revealed = only(events.Revealed, battle)
        for event in revealed:
            self._turn_up(event.seat, sparks=event.jacks)
        if revealed:
            self._picture("reveal", (say("Is there a hidden Jack?"),))
        for stole in only(events.Stole, battle):
            stake = self.places[stole.seat].stake
            jack = [laid for laid in stake if laid.mark == "spark"][-1]
            marked = (laid._replace(mark="thief") if laid is jack else laid for laid in stake)
            self._change(stole.seat, stake=tuple(marked))

    def _come_back(self, comparison: Sequence[Event]) -> None:
        for event in drops("duel", comparison):
            self._add_to_stake(event.seat, self._lay(event.cards), event.piles)
            self._change(event.seat, standing="dropped", note=_OUT)
        for back in only(events.CameBack, comparison):
            for seat in back.seats:
                self._change(seat, standing="", note=say("Back in"))
            self._picture("return", (self.narrator.duels.came_back([back]),))

    def _flourish(self, battle: Sequence[Event]) -> Flourish | None:
        flourish = self.narrator.flourish(self.places, battle)
        for seat, role in flourish.roles if flourish else ():
            self._change(seat, role=role)
        return flourish

    def _declare(self, war: events.WarDeclared) -> None:
        self.wars = war.depth
        for seat in war.seats:
            self._change(seat, standing="tied")
            if war.cause != "jacks":
                self._spark_showing(seat, twos_only=war.cause == "two")

    def _lay_on_the_beat(
        self, war: events.WarDeclared, battle: Sequence[Event], last_battle: Sequence[Event]
    ) -> None:
        before, poorest = before_the_flips(battle), cut_it_short(war, battle)
        # Cards that lead only to see a war break out elsewhere have won nothing.
        flourish = self._flourish(last_battle) if war.cause == "tie" else None
        self._show_hardships(before)
        for seat in poorest:
            held = self.places[seat].piles.held
            # Translators: a badge: the player had only so many cards.
            self._change(seat, note=say_count("Had {count}", "Had {count}", held))
        earlier: list[Event] = [
            *drops("last-card", last_battle),
            *only(events.CameBack, last_battle),
        ]
        told = self.narrator.war(war, self.places, [*earlier, *before], poorest, flourish)
        laying = only(events.LaidFaceDown, before)
        beats = max((len(event.cards) for event in laying), default=0)
        is_fought = bool(only(events.Flipped, battle))
        for beat in range(beats + 1):
            for event in laying:
                if 0 < beat <= len(event.cards):
                    piles = _before_laying(event, len(event.cards) - beat)
                    self._add_to_stake(event.seat, self._lay([event.cards[beat - 1]]), piles)
            sentences = told.laid if beat == beats else told.laying
            kind: StepKind = "war" if beat == beats else "lay"
            self._picture(kind, sentences, beat=beat, beats=beats, is_fought=is_fought)

    def _show_hardships(self, before: Sequence[Event]) -> None:
        for event in before:
            match event:
                case events.RanShort(seat, held, needed):
                    # Translators: a badge: so many cards too few for the war.
                    note = say_count("{count} short", "{count} short", needed - held)
                    self._change(seat, lacking=needed - held, note=note)
                case events.DroppedOut(seat):
                    self._change(seat, standing="dropped")
                case events.SatOut(seats):
                    for seat in seats:
                        self._change(seat, standing="sitting", note="")
                case events.TurnedOver(seat):
                    deck, discard, _, hand = self.places[seat].piles
                    self._change(seat, turned_over=True, piles=Piles(deck + discard, hand=hand))
                case events.Stood(seat):
                    self._change(seat, note=say("Last card"))

    def _collect(self, battle: Sequence[Event]) -> None:
        for seat, place in enumerate(self.places):
            self._turn_up(seat)
            if not place.standing:
                self._change(seat, standing="beaten")
        self._settle(battle)
        for seat, place in enumerate(self.places):
            if place.gained and place.piles.top and self.narrator.rules.prisoners:
                self._mark_next_prisoner(place.piles.top)
                if place.unswept:
                    self._change(seat, unswept=place.unswept._replace(top=None))
        flourish = self._flourish(battle) if self._is_collected() else None
        self._picture("collect", self.narrator.result(self.places, battle), flourish=flourish)

    def _settle(self, battle: Sequence[Event]) -> None:
        for event in battle:
            match event:
                case events.Forfeited(seat, card, piles):
                    [laid] = self._lay([card], face_up=True)
                    self._add_to_stake(seat, [laid._replace(mark="forfeit")], piles)
                    # Translators: a badge on the extra card that a lost prisoner costs.
                    self._change(seat, note=say("Forfeit"))
                case events.Collected(seat, cards, piles):
                    unswept, gained = self.places[seat].piles, len(cards)
                    self._change(
                        seat, piles=piles, unswept=unswept, standing="winner", gained=gained
                    )
                    if self.narrator.rules.pickup != "shuffled":
                        self._number_the_pot(cards)
                case events.WonWar(seat, total):
                    self._change(seat, stars=total, has_new_star=True)
                case events.TurnedOver() | events.Drew() if self._is_collected():
                    self._restock(event)
                case events.KnockedOut(seat) if not self.places[seat].lacking:
                    self._change(seat, note=_OUT)
                case events.GameEnded(outcome) if outcome.reason == "stalemate":
                    for seat in outcome.winners:
                        self._change(seat, standing="tied", note=say("Stalemate"))

    def _restock(self, event: events.TurnedOver | events.Drew) -> None:
        """Updates a seat's piles.

        The cards just won still lie in the middle, so `unswept` goes on leaving them out.
        """
        seat, piles = event.seat, event.piles
        gained, older = self.places[seat].gained, self.places[seat].unswept
        if isinstance(event, events.TurnedOver):
            older = piles._replace(deck=max(0, piles.deck - gained)) if gained else None
            self._change(seat, turned_over=True)
        elif older:
            older = older._replace(deck=max(0, older.deck - len(event.cards)), hand=piles.hand)
        self._change(seat, piles=piles, unswept=older)

    def _mark_next_prisoner(self, top: Card) -> None:
        key = next(key for key, card in reversed(self.faces.items()) if card == top)
        self._change_cards(lambda laid: laid._replace(is_next_prisoner=laid.key == key))

    def _number_the_pot(self, pot: Sequence[Card]) -> None:
        by_face = sorted(self.faces, key=self.faces.__getitem__)
        picked = dict(zip(by_face, sorted(range(len(pot)), key=pot.__getitem__), strict=True))
        self._change_cards(lambda laid: laid._replace(picked=picked[laid.key] + 1))

    def _change_cards(self, change: Callable[[Laid], Laid]) -> None:
        for seat, place in enumerate(self.places):
            showing, stake = (tuple(map(change, cards)) for cards in (place.showing, place.stake))
            self._change(seat, showing=showing, stake=stake)

    def _is_collected(self) -> bool:
        return any(place.gained for place in self.places)

    def _lay(self, cards: Iterable[Card], *, face_up: bool = False) -> list[Laid]:
        laid = []
        for card in cards:
            key = (self.number, len(self.faces))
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

    def _picture(self, kind: StepKind, sentences: Sentences, **more: Any) -> None:
        rounds = self.number if kind == "collect" else self.number - 1
        places = tuple(self.places)
        self.steps.append(Step(kind, places, sentences, rounds, self.flips, self.wars, **more))
        self._change_all(turned_over=False)


def _before_laying(event: events.LaidFaceDown, last: int) -> Piles:
    """The seat's piles while it has its `last` so many cards still to lay."""
    piles, from_hand = event.piles, min(last, event.from_hand)
    return piles._replace(deck=piles.deck + last - from_hand, hand=piles.hand + from_hand)


def _unsparked(laid: Laid) -> Laid:
    return laid._replace(mark="") if laid.mark == "spark" else laid
