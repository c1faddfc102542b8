"""Finds the round at which a game first repeated, when it was only looked at in strides."""

from collections.abc import Callable, Iterable, Sequence

from war.lab.fast.position import Position

# The decks at each look, with the rounds and the chains of wars that had been played by then.
Seen = dict[tuple[tuple[int, ...], ...], tuple[int, int]]


def first_repeat(
    now: Position,
    dealt: Sequence[Sequence[int]],
    seen: Seen,
    advance: Callable[[Position, int], None],
) -> tuple[int, list[int]]:
    """The rounds and chains up to that round. `now` has come back to a position in `seen`."""

    def after(
        more: int, decks: Iterable[Sequence[int]], rounds: int, chains: list[int]
    ) -> Position:
        piles = [list(deck) for deck in decks]
        later = Position(piles, piles)
        later.rounds, later.chains = rounds, chains.copy()
        while later.rounds < rounds + more:
            advance(later, rounds + more - later.rounds)
        return later

    def on_from(position: Position, more: int) -> Position:
        return after(more, position.decks, position.rounds, position.chains)

    # The loop's own length divides the rounds between the two looks.
    met_at, _ = seen[tuple(map(tuple, now.decks))]
    span, probe = now.rounds - met_at, now
    period = span
    for divisor in (n for n in range(1, span // 2 + 1) if not span % n):
        probe = on_from(probe, now.rounds + divisor - probe.rounds)
        if probe.decks == now.decks:
            period = divisor
            break
    # Go back to the last look before the loop. The loop begins between that and the next.
    looks = [(dealt, (0, 0)), *((decks, at) for decks, at in seen.items() if at[0] < met_at)]
    for decks, (rounds, chains) in reversed(looks):
        behind = after(0, decks, rounds, now.chains[:chains])
        ahead = on_from(behind, period)
        if behind.decks != ahead.decks:
            break
        met_at = rounds
    while (gap := met_at - behind.rounds) > 1:
        halfway = on_from(behind, gap // 2), on_from(ahead, gap // 2)
        if halfway[0].decks == halfway[1].decks:
            met_at = halfway[0].rounds
        else:
            behind, ahead = halfway
    ahead = on_from(ahead, gap)
    return ahead.rounds, ahead.chains
