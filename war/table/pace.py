"""How long each step stays on the screen before the next one follows by itself."""

from war.table.table import Table

BEAT_MS = 460
TIE_MS = 1100
_MOTION_MS = {"flip": 520, "lay": BEAT_MS, "reveal": 1100}
_READING_MS = {"deal": 200, "collect": 1000, "war": 1100}
_SPOILS_MS = 1200
_LAST_LOOK_MS = 1900


def pause_after_step(table: Table, speed: float, *, motion: bool) -> float | None:
    """In milliseconds; None if the table is waiting for somebody."""
    step = table.step
    if table.phase == "last-look":
        return _LAST_LOOK_MS
    pause = (
        TIE_MS if step.kind == "lay" and not step.beat else (_READING_MS | _MOTION_MS)[step.kind]
    )
    if table.phase == "autoplay":
        return (pause + _SPOILS_MS * (step.kind == "collect" and step.wars > 0)) / speed
    is_moving = table.phase == "playing" and not table.waits and not table.question
    return pause * motion if is_moving else None
