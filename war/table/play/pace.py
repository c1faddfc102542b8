"""How long each step stays on the screen before the next one follows by itself."""

from war.table.play.table import Table

BEAT_MS = 460
TIE_MS = 1100
# However many cards a war takes, they are all down in this time.
_LONGEST_COUNT_MS = 2000
_MOTION_MS = {"flip": 520, "reveal": 1100, "return": 2200}
_READING_MS = {"deal": 200, "lead": 520, "collect": 1000, "war": 1100}
_SPOILS_MS = 1200
_LAST_LOOK_MS = 1900


def beat_ms(beats: int) -> float:
    return min(BEAT_MS, _LONGEST_COUNT_MS / max(beats, 1))


def pause_after_step(table: Table, speed: float, *, motion: bool) -> float | None:
    """The pause after this step in milliseconds, or None if the table is waiting for somebody."""
    step = table.step
    if table.phase == "last-look":
        return _LAST_LOOK_MS
    if (thinking := table.thinking_ms) is not None:
        return thinking
    laying = {"lay": beat_ms(step.beats) if step.beat else TIE_MS}
    pause = (_READING_MS | _MOTION_MS | laying)[step.kind]
    if table.phase == "autoplay":
        return (pause + (_SPOILS_MS if step.kind == "collect" and step.wars else 0)) / speed
    is_moving = table.phase == "playing" and not table.waits and not table.question
    if not is_moving:
        return None
    return pause if motion else 0
