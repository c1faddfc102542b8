"""Which sounds go with a change of view."""

from typing import NamedTuple

from war.table.pace import BEAT_MS, TIE_MS
from war.table.view import View

_STICKER_MS = 1500


class Cue(NamedTuple):
    name: str
    after_ms: float = 0


def cues_for(before: View, view: View, *, motion: bool) -> list[Cue]:
    """With no `motion` a war's cards are all laid at once, so its sounds keep the beat alone."""
    if view.replay or before.replay or view.phase == "skipping":
        return []
    if view.ending:
        if before.ending or before.phase == "cards":
            return []
        sticker = [Cue("sticker", _STICKER_MS)] * bool(view.ending.sticker)
        return [Cue("win" if view.ending.is_happy else "end"), *sticker]
    if view.question and before.question and view.question.tries > before.question.tries:
        return [Cue("again")]
    is_right = view.was_right and before.question is not None and view.question != before.question
    is_new_step = _where(view) != _where(before)
    if is_new_step and view.kind in ("lay", "war"):
        is_at_once = not motion and view.layout.mode != "little" and view.phase == "playing"
        wait = (TIE_MS + (view.beat - 1) * BEAT_MS) * is_at_once
        return [Cue(f"lay-{view.beat}", wait) if view.beat else Cue("war")]
    if is_right:
        return [Cue("right")]
    return _step_cues(view) if is_new_step else []


def _where(view: View) -> object:
    return view.kind, view.rounds, view.wars, view.beat


def _step_cues(view: View) -> list[Cue]:
    if view.kind != "collect":
        sweep = [Cue("sweep")] * (view.last_winner is not None)
        return [] if view.kind == "deal" else [*sweep, Cue("flip")]
    if any(seat.place.has_stolen for seat in view.seats):
        return [Cue("steal")]
    if view.is_comeback:
        return [Cue("comeback")]
    seats = zip(view.seats, view.layout.seats, strict=True)
    return [Cue("take" if any(s.place.gained and who.is_here for s, who in seats) else "give")]
