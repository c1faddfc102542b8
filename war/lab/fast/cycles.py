"""Finds the round at which a game first repeated, when it was only looked at in strides."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from war.lab.fast.position import FastPosition

# The decks at each look, with the rounds and the chains of wars that had been played by then.
Seen = dict[tuple[tuple[int, ...], ...], tuple[int, int]]


def first_repeat(
    now: FastPosition,
    dealt: list[list[int]],
    seen: Seen,
    advance: Callable[[FastPosition, int], None],
) -> tuple[int, list[int]]:
    """The rounds and chains up to that round. `now` has come back to a position in `seen`."""
    looks = [(dealt, (0, 0)), *seen.items()]
    times = [rounds for _, (rounds, _) in looks]

    def after(rounds: int) -> FastPosition:
        decks, (start, chains) = looks[bisect_right(times, rounds) - 1]
        piles = [list(deck) for deck in decks]
        then = FastPosition(piles, piles)
        then.rounds, then.chains = start, now.chains[:chains]
        while then.rounds < rounds:
            advance(then, rounds - then.rounds)
        return then

    # The loop's own length divides the rounds between the two looks.
    met_at, _ = seen[tuple(map(tuple, now.decks))]
    span = now.rounds - met_at
    divisors = (n for n in range(1, span // 2 + 1) if not span % n)
    period = next((n for n in divisors if after(met_at + n).decks == now.decks), span)
    start = bisect_left(
        range(met_at), True, key=lambda n: after(n).decks == after(n + period).decks
    )
    return start + period, after(start + period).chains
