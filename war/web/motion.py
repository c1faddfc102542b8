"""Each kind of motion, by transform and opacity alone. State has always changed first."""

from functools import lru_cache
from typing import Any, NamedTuple

import js

from war.web.dom import Element, to_js
from war.web.flight import Flight, Flyer

_EASE = "cubic-bezier(.2,.8,.25,1)"
_EASE_AWAY = "cubic-bezier(.3,.4,.7,.8)"
_SLIDE_MS = 440
_TO_THE_EDGE_MS = 176
_SWEEP_MS = 380
# A motion's first frame would show no movement yet, so each starts one frame in.
_HEAD_START_MS = 16
# Chromium runs an animation that changes nothing on the main thread, so this changes a little.
_CLEAR = [{"opacity": 0.0}, {"opacity": 0.01}]

Frames = list[dict[str, Any]]


class Spot(NamedTuple):
    """The centre and width of something on the screen, and whether it faces the far player."""

    x: float
    y: float
    width: float
    is_upside_down: bool


class Turn(NamedTuple):
    """The first half of a flip, which ends edge on at `edge`."""

    animation: Any
    edge: Spot
    delay: float


def spot_of(element: Element, *, upside_down: bool) -> Spot:
    box = element.getBoundingClientRect()
    width = box.width
    return Spot(box.left + width / 2, box.top + box.height / 2, width, upside_down)


def _pose(dx: float, dy: float, scale: float, turn: int = 0, spin: int = 0) -> str:
    return (
        f"translate({dx:.1f}px,{dy:.1f}px) rotate({spin}deg) scale({scale:.3f}) "
        f"perspective(700px) rotateY({turn}deg)"
    )


_AT_HOME = {"transform": _pose(0, 0, 1)}


def _seen_at(spot: Spot, home: Spot, turn: int = 0) -> dict[str, Any]:
    """The keyframe that shows at `spot` something that a seat has laid out at `home`."""
    sign = -1 if home.is_upside_down else 1
    dx, dy = (spot.x - home.x) * sign, (spot.y - home.y) * sign
    return {"transform": _pose(dx, dy, spot.width / (home.width or 1), turn)}


def _flown_to(spot: Spot, flyer: Flyer, turn: int = 0) -> dict[str, Any]:
    pose = _pose(spot.x, spot.y, spot.width / flyer.width, turn, 180 * spot.is_upside_down)
    return {"transform": pose, "opacity": 1}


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

    def slide(self, element: Element, old: Spot, new: Spot, delay: float = 0) -> None:
        if abs(old.x - new.x) + abs(old.y - new.y) + abs(old.width - new.width) > 1:
            self._play(element, [_seen_at(old, new), _AT_HOME], _SLIDE_MS, delay, easing=_EASE)

    def lay(self, card: Element, deck: Spot, new: Spot, delay: float) -> None:
        """It waits unseen, as the deck may itself still be on its way there."""
        frames: Frames = [
            _seen_at(deck, new) | {"opacity": 0},
            {"opacity": 1, "offset": 0.01},
            _AT_HOME | {"opacity": 1},
        ]
        self._play(card, frames, _SLIDE_MS, delay, easing=_EASE)

    def turn_to_edge(self, old: Spot, new: Spot, delay: float) -> Turn:
        """This half needs only a back."""
        edge = new._replace(
            x=old.x * 0.35 + new.x * 0.65,
            y=old.y * 0.35 + new.y * 0.65,
            width=old.width * 0.5 + new.width * 0.6,
        )
        back = self.flight.back(old.width)
        frames = [_flown_to(old, back), _flown_to(edge, back, 90)]
        animation = self._play(back.element, frames, _TO_THE_EDGE_MS, delay, easing=_EASE_AWAY)
        return Turn(animation, edge, delay)

    def turn_from_edge(self, card: Element, turn: Turn, new: Spot) -> None:
        frames = [_seen_at(turn.edge, new, -90), _AT_HOME]
        wait = turn.delay + _TO_THE_EDGE_MS
        animation = self._play(card, frames, _SLIDE_MS - _TO_THE_EDGE_MS, wait, easing=_EASE)
        # Halves that are asked for before the same frame begin together by themselves.
        if began := turn.animation.startTime:
            animation.startTime = began

    def sweep(self, card: Flyer, old: Spot, pile: Spot, delay: float) -> None:
        """Flies a card that has left the table to the pile that won it."""
        there = _flown_to(pile._replace(is_upside_down=old.is_upside_down), card)
        frames = [
            _flown_to(old, card) | {"easing": "cubic-bezier(.3,.3,.3,1)"},
            there | {"offset": 0.8},
            there | {"opacity": 0},
        ]
        self._play(card.element, frames, _SWEEP_MS, delay)

    def keep_hidden(self, card: Element, milliseconds: float) -> None:
        self._play(card, _CLEAR, milliseconds)

    def turn_over(self, deck: Element) -> None:
        self._play(deck, [{"transform": _pose(0, 0, 1.15, -180)}, _AT_HOME], 600, easing=_EASE)

    def announce(self, banner: Element, felt: Element, force: int) -> None:
        """The war banner lands, and the table shakes harder for each war in a chain."""
        frames: Frames = [
            {"opacity": 0, "transform": "scale(2.6) rotate(-14deg)", "easing": "ease-in"},
            {"opacity": 1, "transform": "scale(1) rotate(-5deg)", "offset": 0.16},
            {"opacity": 1, "transform": "scale(1.06) rotate(-5deg)", "offset": 0.75},
            {"opacity": 0, "transform": "scale(1.3) rotate(-5deg)"},
        ]
        self._play(banner, frames, 950)
        jolt = 2 * min(force, 4)
        shake = [{"transform": f"translateY({y * jolt}px)"} for y in (0, 1, -0.8, 0.5, -0.2, 0)]
        self._play(felt, shake, 320, 150)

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
