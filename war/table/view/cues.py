"""Which sounds go with a change of view."""

from typing import NamedTuple

from war.table.play.pace import TIE_MS, beat_ms
from war.table.view.view import View

_STICKER_MS = 1500
_STAR_MS = 450


class Cue(NamedTuple):
    name: str
    after_ms: float = 0


def cues_for(before: View, view: View, *, motion: bool) -> list[Cue]:
    """The sounds for a change of view.

    With no `motion` a war's cards are all laid at once, so its sounds keep the beat alone.
    """
    if view.replay or before.replay or view.phase == "skipping":
        return []
    if view.ending:
        if before.ending or before.phase == "cards":
            return []
        sticker = [Cue("sticker", _STICKER_MS)] if view.ending.sticker else []
        return [Cue("win" if view.ending.is_happy else "end"), *sticker]
    if view.question and before.question and view.question.tries > before.question.tries:
        return [Cue("again")]
    is_right = view.was_right and before.question is not None and view.question != before.question
    is_new_step = _where(view) != _where(before)
    if is_new_step and view.kind in ("lay", "war"):
        is_at_once = not motion and view.layout.mode != "little" and view.phase == "playing"
        wait = TIE_MS + (view.beat - 1) * beat_ms(view.beats) if is_at_once else 0
        return [Cue(f"lay-{view.beat}", wait) if view.beat else Cue("war")]
    cues = [Cue("right")] if is_right else _step_cues(before, view) if is_new_step else []
    has_new_star = is_new_step and any(seat.place.has_new_star for seat in view.seats)
    return [*cues, Cue("star", _STAR_MS)] if has_new_star else cues


def _where(view: View) -> object:
    return (
        view.kind,
        view.rounds,
        view.wars,
        view.beat,
        sum(bool(s.place.showing) for s in view.seats),
    )


def _step_cues(before: View, view: View) -> list[Cue]:
    if view.kind == "return":
        return [Cue("wake")]
    if view.kind != "collect":
        sweep = [Cue("sweep")] if view.last_winner is not None and before.kind != "lead" else []
        return [] if view.kind == "deal" else [*sweep, Cue("flip")]
    if view.flourish:
        return [Cue(view.flourish)]
    if view.is_comeback:
        return [Cue("comeback")]
    seats = zip(view.seats, view.layout.seats, strict=True)
    return [Cue("take" if any(s.place.gained and who.is_here for s, who in seats) else "give")]
