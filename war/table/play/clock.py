"""The time limit's clock. It is told how much time has passed, and reads no real one."""

from math import ceil

from war.text.numbers import digits


class Clock:
    """The time limit's clock. It waits for the first flip and, after a pause, for the next."""

    def __init__(self, limit: int | None, elapsed: float = 0) -> None:
        self.limit = limit
        self.elapsed = elapsed
        self.running = False

    def tick(self, seconds: float) -> None:
        if self.running and self.limit:
            self.elapsed = min(self.limit, self.elapsed + seconds)

    @property
    def seconds_left(self) -> int | None:
        return None if self.limit is None else max(0, ceil(self.limit - self.elapsed))


def minutes(seconds: int) -> str:
    return digits(f"{seconds // 60}:{seconds % 60:02}")
