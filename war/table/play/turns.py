"""Whose press the next flip waits for, and what each has chosen."""

from collections.abc import Sequence

from war.engine.seating import Seating
from war.table.play.match import Match

# Who chooses for people during Autoplay and Skip to end.
STAND_IN = "steady"


class Turns:
    """The presses for the next flip.

    `people` make their own choices. Those `here` do it on this device, and others elsewhere.
    """

    def __init__(self, seating: Seating, here: Sequence[int] | None = None) -> None:
        self.kinds = [player.kind for player in seating.players]
        self.people = [seat for seat, kind in enumerate(self.kinds) if kind == "person"]
        self.here = self.people if here is None else list(here)
        self.facing = seating.facing
        # Each person who has pressed for the coming flip, and whether they chose a prisoner.
        self.ready: dict[int, bool] = {}

    def press(self, seat: int | None, awaited: Sequence[int]) -> None:
        """Notes a press on that seat's deck or, with no seat, on this device's main control."""
        if seat is None:
            here = [each for each in awaited if each in self.here]
            pressed = here if self.facing else here[:1]
        else:
            pressed = [seat] if seat in awaited else []
        self.ready |= dict.fromkeys(pressed, False)

    def prisoners(self, match: Match) -> tuple[set[int], bool]:
        """Who plays a prisoner, and whether the stand-in had to choose for a person."""
        chosen = {seat for seat, chose_prisoner in self.ready.items() if chose_prisoner}
        if not match.onlooker:
            return chosen, False
        from war.players import STRATEGIES, choose

        undecided = {
            seat: kind
            for seat, kind in enumerate(self.kinds)
            if seat not in self.ready and match.game.may_play_prisoner(seat)
        }
        strategies = {
            seat: STRATEGIES[STAND_IN if kind == "person" else kind]
            for seat, kind in undecided.items()
        }
        chosen |= choose(match.game, match.onlooker, strategies)
        return chosen, "person" in undecided.values()
