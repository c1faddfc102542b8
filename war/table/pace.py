"""How long each step stays on the screen before the next one follows by itself."""

from war.table.table import Table

_MOTION_MS = {"flip": 520, "reveal": 1100}
_READING_MS = {"deal": 200, "collect": 1000, "war": 1700}
_SPOILS_MS = 1200
_LAST_LOOK_MS = 1900


def pause_after_step(table: Table, speed: float, *, motion: bool) -> float | None:
    """In milliseconds; None if the table is waiting for somebody."""
    step = table.step
    if table.question or table.skipping:
        return None
    if table.is_over:
        return None if table.shows_ending or table.has_shown_ending else _LAST_LOOK_MS
    if not table.autoplay:
        return None if step.waits else _MOTION_MS[step.kind] * motion
    spoils = _SPOILS_MS if step.kind == "collect" and step.wars else 0
    return ((_READING_MS | _MOTION_MS)[step.kind] + spoils) / speed
