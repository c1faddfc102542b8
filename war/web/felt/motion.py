"""Each kind of motion, by transform and opacity alone. State has always changed first."""

from functools import lru_cache
from typing import Any, NamedTuple

import js

from war.table.view.floor_plan import Spot
from war.web.dom import Element, to_js
from war.web.felt.flight import Flight, Flyer

_EASE = "cubic-bezier(.2,.8,.25,1)"
_EASE_AWAY = "cubic-bezier(.3,.4,.7,.8)"
_SLIDE_MS = 440
_TO_THE_EDGE_MS = 176
_SWEEP_MS = 380
_LAY_MS = 280
_HASTY_MS = 110
_AWARD_MS = 1300
# A motion's first frame would show no movement yet, so each starts one frame in.
_HEAD_START_MS = 16
# Chromium runs an animation that changes nothing on the main thread, so this changes a little.
_CLEAR = [{"opacity": 0.0}, {"opacity": 0.01}]

Frames = list[dict[str, Any]]


class Turn(NamedTuple):
    """The first half of a flip, which ends edge on at `edge`."""

    animation: Any
    edge: Spot
    delay: float


def _pose(dx: float, dy: float, scale: float, tilt: float = 0, turn: int = 0) -> str:
    return (
        f"translate({dx:.1f}px,{dy:.1f}px) rotate({tilt:g}deg) scale({scale:.3f}) "
        f"perspective(700px) rotateY({turn}deg)"
    )


def _seen_at(spot: Spot, home: Spot, turn: int = 0) -> dict[str, Any]:
    """The keyframe that shows at `spot` something that is laid out at `home`."""
    dx, dy = spot.x - home.x, spot.y - home.y
    return {"transform": _pose(dx, dy, spot.width / home.width, spot.tilt, turn)}


def _flown_to(spot: Spot, flyer: Flyer, turn: int = 0) -> dict[str, Any]:
    return _seen_at(spot, Spot(0, 0, flyer.width), turn) | {"opacity": 1}


@lru_cache(maxsize=64)
def _timing(duration: float, delay: float, easing: str) -> Any:
    delay -= _HEAD_START_MS
    return to_js({"duration": duration, "delay": delay, "easing": easing, "fill": "backwards"})


class Motion:
    def __init__(self) -> None:
        self.speed = 1.0
        self.is_wanted = True
        self.flight = Flight()
        self._reduced = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._running: list[Any] = []

    @property
    def is_on(self) -> bool:
        return self.is_wanted and not self._reduced.matches

    def finish(self) -> None:
        if not self._running:
            return
        for animation in self._running:
            animation.cancel()
        self._running.clear()
        self.flight.clear()

    def start_now(self) -> None:
        """Fixes when the motions so far began, so that later ones can keep time with them."""
        now = js.performance.now()
        for animation in self._running:
            animation.startTime = now

    def slide(self, card: Element, old: Spot, new: Spot, *, is_hasty: bool) -> None:
        if old != new:
            frames = [_seen_at(old, new), _seen_at(new, new)]
            self._play(card, frames, _HASTY_MS if is_hasty else _SLIDE_MS, easing=_EASE)

    def throw(self, held: Element, old: Spot, new: Spot) -> Turn:
        """Starts a card of a hand on its way, a frame before it is drawn on the table."""
        flyer = Flyer(held, old.width)
        frames = [_flown_to(old, flyer), _flown_to(new, flyer)]
        return Turn(self._play(held, frames, _SLIDE_MS, easing=_EASE), old, 0)

    def land(self, card: Element, throw: Turn, new: Spot) -> None:
        """Lets the card on the table take over from the one that was thrown."""
        frames = [_seen_at(throw.edge, new), _seen_at(new, new)]
        animation = self._play(card, frames, _SLIDE_MS, easing=_EASE)
        if began := throw.animation.startTime:
            animation.startTime = began
        throw.animation.cancel()

    def lay(self, card: Element, deck: Spot, new: Spot, beat_ms: float) -> None:
        """Flies a back over whatever lies between, and shows the card itself as it lands."""
        back, duration = self.flight.back(max(deck.width, new.width)), min(_LAY_MS, beat_ms)
        self._play(
            back.element, [_flown_to(deck, back), _flown_to(new, back)], duration, easing="ease-out"
        )
        self.keep_hidden(card, duration)

    def award(self, star: Element, card: Spot, new: Spot) -> None:
        """Bursts a star from the winning card, and spins it away to its place."""
        frames = [
            _seen_at(card._replace(width=1, tilt=-200), new) | {"opacity": 0, "easing": _EASE},
            _seen_at(card._replace(tilt=-10), new) | {"opacity": 1, "offset": 0.25},
            _seen_at(card._replace(tilt=8), new) | {"offset": 0.5, "easing": "ease-in-out"},
            _seen_at(new._replace(width=1.5 * new.width, tilt=360), new) | {"offset": 0.88},
            _seen_at(new._replace(tilt=360), new) | {"opacity": 1},
        ]
        self._play(star, frames, _AWARD_MS, 150)

    def glide(self, element: Element, drop: float) -> None:
        frames = [{"transform": f"translateY({drop:.1f}px)"}, {"transform": "none"}]
        self._play(element, frames, _SLIDE_MS, easing=_EASE)

    def turn_to_edge(self, old: Spot, new: Spot, delay: float) -> Turn:
        """Plays the first half of a flip, which needs only a back."""
        edge = new._replace(
            x=old.x * 0.35 + new.x * 0.65,
            y=old.y * 0.35 + new.y * 0.65,
            width=old.width * 0.4 + new.width * 0.65,
        )
        back = self.flight.back(edge.width)
        frames = [_flown_to(old, back), _flown_to(edge, back, 90)]
        animation = self._play(back.element, frames, _TO_THE_EDGE_MS, delay, easing=_EASE_AWAY)
        return Turn(animation, edge, delay)

    def turn_from_edge(self, card: Element, turn: Turn, new: Spot) -> None:
        frames = [_seen_at(turn.edge, new, -90), _seen_at(new, new)]
        wait = turn.delay + _TO_THE_EDGE_MS
        animation = self._play(card, frames, _SLIDE_MS - _TO_THE_EDGE_MS, wait, easing=_EASE)
        # Halves that are asked for before the same frame begin together by themselves.
        if began := turn.animation.startTime:
            animation.startTime = began

    def sweep(
        self, element: Element, old: Spot, pile: Spot, delay: float, *, is_hasty: bool
    ) -> None:
        """Flies a card that has left the table to the pile that won it."""
        card = self.flight.carry(element, old.width)
        there = _flown_to(pile, card)
        frames = [
            _flown_to(old, card) | {"easing": "cubic-bezier(.2,.5,.3,1)"},
            there | {"offset": 0.8},
            there | {"opacity": 0},
        ]
        self._play(element, frames, _HASTY_MS if is_hasty else _SWEEP_MS, 0 if is_hasty else delay)

    def keep_hidden(self, card: Element, milliseconds: float) -> None:
        self._play(card, _CLEAR, milliseconds)

    def turn_over(self, deck: Element) -> None:
        frames = [{"transform": _pose(0, 0, 1.15, turn=-180)}, {"transform": _pose(0, 0, 1)}]
        self._play(deck, frames, 600, easing=_EASE)

    def hop(self, character: Element) -> None:
        poses = (_pose(0, 0, 1), _pose(0, -8, 1.25, -10), _pose(0, 0, 1.1, 8), _pose(0, 0, 1))
        self._play(character, [{"transform": pose} for pose in poses], 420, easing="ease-out")

    def announce(self, banner: Element, felt: Element, force: int) -> None:
        """Lands a banner, and shakes the table harder for each war in a chain."""
        frames: Frames = [
            {"opacity": 0, "transform": "scale(2.4) rotate(-14deg)", "easing": "ease-in"},
            {"opacity": 1, "transform": "scale(1) rotate(-5deg)", "offset": 0.14},
            {"opacity": 1, "transform": "scale(1.06) rotate(-5deg)", "offset": 0.85},
            {"opacity": 0, "transform": "scale(1.2) rotate(-5deg)"},
        ]
        self._play(banner, frames, 1080 if force else 1500)
        if jolt := 2 * min(force, 4):
            shake = (0, 1, -0.8, 0.5, -0.2, 0)
            self._play(felt, [{"transform": f"translateY({y * jolt}px)"} for y in shake], 320, 150)

    def count_out(self, numeral: Element, pot_count: Element, *, is_brisk: bool) -> None:
        """Shows a war's count. A brisk one stays in sight between numbers, or it would flicker."""
        start = (1, "scale(.9)") if is_brisk else (0, "scale(.3)")
        frames: Frames = [
            {"opacity": start[0], "transform": start[1], "easing": "ease-out"},
            {"opacity": 1, "transform": "scale(1.1)", "offset": 0.2},
            {"opacity": 1, "transform": "scale(1)", "offset": 0.8},
            {"opacity": 0, "transform": "scale(1)"},
        ]
        self._play(numeral, frames, 620)
        swell = [{"transform": f"scale({size})"} for size in (1, 1.35, 1)]
        self._play(pot_count, swell, 300, 100)

    def _play(
        self,
        element: Element,
        frames: Frames,
        duration: float,
        delay: float = 0,
        easing: str = "linear",
    ) -> Any:
        timing = _timing(duration / self.speed, delay / self.speed, easing)
        self._running.append(element.animate(to_js(frames), timing))
        return self._running[-1]
