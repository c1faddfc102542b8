"""Which card goes where, from one view of the felt to the next. Nothing is measured."""

from war.table.play.pace import BEAT_MS, beat_ms
from war.table.play.scene import CardKey
from war.table.view.arrangement import Arrangement, arrange
from war.table.view.floor_plan import Plan, Spot
from war.table.view.view import View
from war.web.dom import Element, find, part
from war.web.felt.motion import Motion, Turn
from war.web.felt.seat_panel import Drawn, SeatPanel

_FLIPPING_GAP_MS = 60
_TURNING_SPREAD_MS = 420
_FACES_UP_MS = 280
_TURNED_MS = 380
_SWEEP_SPREAD_MS = 120
_IN_ORDER_SPREAD_MS = 300


class Moves:
    """The motions between two views. Making one starts the flips: then draw the seats, and `play`.

    `decks` are where each seat's next card starts from, and `held` has any that is face up there.
    """

    def __init__(
        self,
        motion: Motion,
        panels: list[SeatPanel],
        plan: Plan,
        before: Arrangement,
        view: View,
        decks: list[Spot],
        held: dict[int, Element],
        *,
        is_hasty: bool,
    ) -> None:
        self.view, self._before, self._after = view, before, arrange(view, plan)
        self._motion, self._panels, self._plan, self._decks = motion, panels, plan, decks
        self._is_hasty, self._held = is_hasty, held
        self._old = {key: drawn for panel in panels for key, drawn in panel.cards.items()}
        self._turns = self._set_off() if view.kind in ("flip", "lead") and not is_hasty else {}

    @property
    def has_set_off(self) -> bool:
        return bool(self._turns)

    def play(self) -> None:
        view, motion = self.view, self._motion
        if view.last_winner is not None:
            self._sweep_to(view.last_winner)
        for seat, panel in enumerate(self._panels):
            self._play_at(seat, panel)
        self._hold_back_the_question()
        if view.captions.banner:
            force = view.wars if view.kind in ("lay", "war") else 0
            motion.announce(part("banner"), part("table-top"), force)
        if view.beat:
            motion.count_out(
                part("beat"), part("pot-count"), is_brisk=beat_ms(view.beats) < BEAT_MS
            )

    def _play_at(self, seat: int, panel: SeatPanel) -> None:
        view, motion = self.view, self._motion
        for drawn in panel.cards.values():
            if not drawn.lying.is_buried:
                self._move(seat, drawn)
        if drop := self._before.showings[seat].top - self._after.showings[seat].top:
            motion.glide(panel.part("play"), drop)
        if view.seats[seat].place.turned_over:
            motion.turn_over(panel.part("deck"))
        if view.layout.up > 1 and panel.cards.keys() & self._turns.keys():
            motion.keep_hidden(panel.part("total"), _FACES_UP_MS)
        if view.seats[seat].place.has_new_star:
            self._award_star(seat)

    def _hold_back_the_question(self) -> None:
        """Hides the question until its cards have turned."""
        layout = self.view.layout
        if self.view.question and self._turns:
            controls = ["controls"] if layout.mode == "maths" else []
            for name in ("talk", "far-words", *controls):
                self._motion.keep_hidden(part(name), _TURNED_MS + layout.up * _FLIPPING_GAP_MS)

    def _set_off(self) -> dict[CardKey, Turn]:
        def start(seat: int, order: int, to: Spot) -> Turn:
            if held := self._held.get(seat):
                return self._motion.throw(held, self._decks[seat], to)
            return self._motion.turn_to_edge(self._decks[seat], to, order * _FLIPPING_GAP_MS)

        return {
            laid.key: start(seat, order, self._after.cards[laid.key].spot)
            for seat, each in enumerate(self.view.seats)
            for order, laid in enumerate(each.place.showing)
            if laid.key not in self._old and laid.mark != "prisoner"
        }

    def _award_star(self, seat: int) -> None:
        panel, box = self._panels[seat], self._after.showings[seat]
        star = find(".star:last-child", panel.part("stars"))
        new = panel.stars.spot_of(self.view.seats[seat].place.stars)
        self._motion.award(star, Spot(box.x, box.y, self._plan.card), new)

    def _sweep_to(self, winner: int) -> None:
        """Sweeps the last round's cards off the felt, with the pile's new top card last.

        They go in their pick-up order if that is no secret.
        """
        place = self.view.seats[winner].place
        won = [
            old
            for key, old in self._old.items()
            if key not in self._after.cards and not old.lying.is_buried
        ]
        for prisoner in (laid for laid in place.showing if laid.mark == "prisoner"):
            # One that is played as soon as it is won goes straight from where it lies.
            if lying := next((old for old in won if old.laid.card == prisoner.card), None):
                won.remove(lying)
                self._old[prisoner.key] = lying
        won.sort(
            key=lambda old: (old.laid.picked, old.laid.card == place.piles.top, old.lying.height)
        )
        spread = _IN_ORDER_SPREAD_MS if any(old.laid.picked for old in won) else _SWEEP_SPREAD_MS
        # A discard pile that has since been turned over has taken them into the deck.
        pile = self._plan.homes[winner].piles[-1 if place.piles.discard else 0]
        for order, old in enumerate(won):
            delay = order * spread / len(won)
            self._motion.sweep(old.element, old.lying.spot, pile, delay, is_hasty=self._is_hasty)
        if won and place.piles.top:
            # It is in the air until then.
            self._motion.keep_hidden(self._panels[winner].part("discard-top"), _FACES_UP_MS)

    def _move(self, seat: int, drawn: Drawn) -> None:
        motion, (laid, (spot, *_), element, _) = self._motion, drawn
        old = self._old.get(laid.key)
        if laid.key in self._turns and self._held.get(seat):
            motion.land(element, self._turns[laid.key], spot)
        elif laid.key in self._turns:
            motion.turn_from_edge(element, self._turns[laid.key], spot)
        elif old and (old.laid.card == laid.card or self._is_hasty):
            motion.slide(element, old.lying.spot, spot, is_hasty=self._is_hasty)
        elif old:
            delay = _TURNING_SPREAD_MS * (spot.x - self._plan.pot.left) / self._plan.pot.width
            self._flip(drawn, old.lying.spot, delay)
        elif laid.mark == "prisoner":
            motion.slide(element, self._plan.homes[seat].piles[-1], spot, is_hasty=self._is_hasty)
        elif self._is_hasty:
            motion.slide(element, self._decks[seat], spot, is_hasty=True)
        elif laid.card:
            self._flip(drawn, self._decks[seat], 0)
        else:
            motion.lay(element, self._decks[seat], spot, beat_ms(self.view.beats))

    def _flip(self, drawn: Drawn, old: Spot, delay: float) -> None:
        turn = self._motion.turn_to_edge(old, drawn.lying.spot, delay)
        self._motion.turn_from_edge(drawn.element, turn, drawn.lying.spot)
