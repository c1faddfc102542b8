"""Each day's deal. It is Tactics against Owl, and its seed is the date, such as 20261230."""

import time

from war.engine.rules import Rules
from war.engine.seating import Moment

RIVAL = "owl"
_DAYS = range(2026_01_01, 2100_01_01)


def today() -> int:
    """The number of today, by the device's own clock and time zone."""
    return _day_at(time.time())


def noon_of(day: int) -> float:
    """A day's noon, in seconds since 1970."""
    return time.mktime((day // 10_000, day // 100 % 100, day % 100, 12, 0, 0, 0, 0, -1))


def link_to(day: int) -> str:
    return f"v=1&rules=tactics&rival={RIVAL}&seed={day}"


def is_plain_tactics(moment: Moment) -> bool:
    """Whether it has no house rule and no typed hands."""
    return moment.record.hands is None and moment.record.rules == Rules.preset("tactics")


def day_of(moment: Moment) -> int | None:
    """The day whose deal this is, if any."""
    seed = moment.record.seed
    if moment.seating.rival != RIVAL or seed not in _DAYS or not is_plain_tactics(moment):
        return None
    return seed if _day_at(noon_of(seed)) == seed else None


def _day_at(seconds: float) -> int:
    year, month, day = time.localtime(seconds)[:3]
    return year * 10_000 + month * 100 + day
