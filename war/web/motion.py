"""Moves cards from where they were drawn to where they are. State has always changed first."""

from typing import Any, NamedTuple

import js

from war.web.dom import Element, find, to_js

_EASE = "cubic-bezier(.2,.8,.25,1)"
_SLIDE_MS = 440
_SWEEP_MS = 380
# A motion's first frame would show no movement yet, so each starts one frame in.
_HEAD_START_MS = 16
# Chromium runs an animation that changes nothing on the main thread, so these change a little.
_CLEAR = [{"opacity": 0.0}, {"opacity": 0.01}]
_SOLID = [{"opacity": 1.0}, {"opacity": 0.99}]


class Spot(NamedTuple):
    """The centre and width of something on the screen."""

    x: float
    y: float
    width: float


def spot_of(element: Element) -> Spot:
    box = element.getBoundingClientRect()
    width = box.width
    return Spot(box.left + width / 2, box.top + box.height / 2, width)


def _pose(dx: float, dy: float, scale: float, turn: int = 0) -> str:
    return (
        f"translate({dx:.1f}px,{dy:.1f}px) scale({scale:.3f}) perspective(700px) rotateY({turn}deg)"
    )


class Motion:
    def __init__(self) -> None:
        self.speed = 1.0
        self.is_wanted = True
        self._reduced = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._flight = find("#flight")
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
        self._flight.textContent = ""

    def play(
        self, element: Element, frames: list[dict[str, Any]], duration: float, **timing: Any
    ) -> None:
        delay = timing.pop("delay", 0) / self.speed - _HEAD_START_MS
        options = {"duration": duration / self.speed, "delay": delay, "fill": "backwards"}
        self._running.append(element.animate(to_js(frames), to_js(options | timing)))

    def move(
        self, card: Element, old: Spot, new: Spot, *, turning: bool, upside_down: bool, delay: float
    ) -> None:
        sign = -1 if upside_down else 1
        dx, dy = (old.x - new.x) * sign, (old.y - new.y) * sign
        scale = old.width / (new.width or 1)
        start, end = {"transform": _pose(dx, dy, scale)}, {"transform": _pose(0, 0, 1)}
        if not turning:
            if abs(dx) + abs(dy) + abs(old.width - new.width) > 1:
                self.play(card, [start, end], _SLIDE_MS, delay=delay, easing=_EASE)
            return
        # Edge-on, the card swaps its back for its face, so neither needs a 3D context of its own.
        halfway = (dx * 0.35, dy * 0.35, (scale + 1) / 2 + 0.1)
        frames: list[dict[str, Any]] = [
            start | {"easing": "cubic-bezier(.3,.4,.7,.8)"},
            {"transform": _pose(*halfway, 90), "offset": 0.4},
            {"transform": _pose(*halfway, -90), "offset": 0.4, "easing": _EASE},
            end,
        ]
        self.play(card, frames, _SLIDE_MS, delay=delay)
        self.play(card.lastElementChild, _SOLID, _SLIDE_MS * 0.4, delay=delay)

    def sweep(
        self, card: Element, old: Spot, pile: Spot, *, upside_down: bool, delay: float
    ) -> None:
        """Flies a card that has left the table to the pile that won it."""
        card.removeAttribute("data-card")
        left, top = old.x - old.width / 2, old.y - old.width * 0.7
        card.style.cssText = f"--w:{old.width:.1f}px;left:{left:.1f}px;top:{top:.1f}px"
        self._flight.append(card)
        way_up = " rotate(180deg)" * upside_down
        here = _pose(0, 0, 1) + way_up
        there = _pose(pile.x - old.x, pile.y - old.y, pile.width / (old.width or 1)) + way_up
        frames: list[dict[str, Any]] = [
            {"transform": here, "opacity": 1, "easing": "cubic-bezier(.3,.3,.3,1)"},
            {"transform": there, "opacity": 1, "offset": 0.8},
            {"transform": there, "opacity": 0},
        ]
        self.play(card, frames, _SWEEP_MS, delay=delay)

    def keep_hidden(self, card: Element, milliseconds: float) -> None:
        self.play(card, _CLEAR, milliseconds)

    def turn_over(self, deck: Element) -> None:
        frames = [{"transform": _pose(0, 0, 1.15, -180)}, {"transform": _pose(0, 0, 1)}]
        self.play(deck, frames, 600, easing=_EASE)

    def announce(self, banner: Element, felt: Element, force: int) -> None:
        """The war banner lands, and the table shakes harder for each war in a chain."""
        frames: list[dict[str, Any]] = [
            {"opacity": 0, "transform": "scale(2.6) rotate(-14deg)", "easing": "ease-in"},
            {"opacity": 1, "transform": "scale(1) rotate(-5deg)", "offset": 0.16},
            {"opacity": 1, "transform": "scale(1.06) rotate(-5deg)", "offset": 0.75},
            {"opacity": 0, "transform": "scale(1.3) rotate(-5deg)"},
        ]
        self.play(banner, frames, 950)
        jolt = 2 * min(force, 4)
        shake = [{"transform": f"translateY({y * jolt}px)"} for y in (0, 1, -0.8, 0.5, -0.2, 0)]
        self.play(felt, shake, 320, delay=150)
