"""What to expect of one round, with the war that it might start."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from war.engine.allow_list import WIDER, AllowList
from war.engine.rules import Rules
from war.players.odds import FlipOdds, Odds, all_differ, contest
from war.players.view import Candidates

# Chances smaller than this are rounding errors.
TINY = 1e-9

# Chances are summed here and in odds.py, not played out. That takes showings to have an order, and
# knows what starts a war, who fights it with how many cards, and what Jacks and prisoners do.
FORESEEABLE = AllowList(never=WIDER)


@lru_cache(maxsize=2)
def can_forecast(rules: Rules) -> bool:
    return FORESEEABLE.allows(rules)


class Side(NamedTuple):
    """A seat in an imagined round: what it flips, and the cards that it holds after that."""

    flip: FlipOdds
    rest: tuple[Candidates, ...]


class Forecast(NamedTuple):
    """Chances to `win` or `lose` outright, of a `war` and of winning it; and the worth gained."""

    win: float
    lose: float
    war: float
    war_win: float
    gain: float


class Forecaster:
    """Without `sees_wars`, it saves work by giving everybody the same chance in a war."""

    def __init__(self, rules: Rules, odds: Odds, sees_wars: bool) -> None:
        self.rules = rules
        self.odds = odds
        self.sees_wars = sees_wars

    def side(self, cards: tuple[Candidates, ...]) -> Side:
        up = self.rules.up
        return Side(self.odds.flip(*cards[:up]), cards[up:])

    def round(self, me: Side, rivals: Sequence[Side], prisoner: bool = False) -> Forecast:
        flips = [rival.flip for rival in rivals]
        win, tie, gain = contest(me.flip, flips)
        calm = self._calm(me.flip, flips, tie)
        # Wars that others start take their share from wins and losses alike.
        kept = calm / (1 - tie) if calm > TINY else 0.0
        win, lose, gain = kept * win, kept * (1 - win - tie), kept * gain
        if prisoner:
            gain -= lose * self._worth(me.rest[:1])
        if calm > 1 - TINY:
            return Forecast(win, lose, 0.0, 0.0, gain)
        laid = self.rules.face_down + self.rules.up
        stake = me.flip.worth + self._worth(me.rest[: laid + prisoner])
        spoils = 0.0
        for rival in rivals:
            spoils += rival.flip.worth + self._worth(rival.rest[:laid])
        war_win = self._war_win(me, rivals)
        gain += (1 - calm) * (war_win * spoils - (1 - war_win) * stake)
        return Forecast(win, lose, 1 - calm, war_win, gain)

    def _calm(self, mine: FlipOdds, rivals: list[FlipOdds], tie: float) -> float:
        """The chance of no war."""
        calm = 1 - tie
        if self.rules.ties == "any" and len(rivals) > 1:
            calm = min(calm, all_differ([mine, *rivals]))
        if self.rules.automatic:
            for flip in (mine, *rivals):
                calm *= 1 - flip.two
        return calm

    def _war_win(self, me: Side, rivals: Sequence[Side]) -> float:
        if self.rules.short == "lose":
            needed = self.rules.face_down + self.rules.up
            enough = min(needed, max(len(side.rest) for side in (me, *rivals)))
            if len(me.rest) < enough:
                return 0.0
            rivals = [rival for rival in rivals if len(rival.rest) >= enough]
            if not rivals:
                return 1.0
        even = 1 / (1 + len(rivals))
        if not self.sees_wars:
            return even
        win, tie, _ = contest(self._war_flip(me), [self._war_flip(rival) for rival in rivals])
        win += tie / 2
        if not self.rules.underdog:
            return win
        my_jack = 1 - self._no_jack([me])
        no_rival_jack = self._no_jack(rivals)
        return (
            no_rival_jack * (my_jack + (1 - my_jack) * win) + (1 - no_rival_jack) * my_jack * even
        )

    def _face_down(self, side: Side) -> int:
        return max(0, min(self.rules.face_down, len(side.rest) - self.rules.up))

    def _war_flip(self, side: Side) -> FlipOdds:
        start = self._face_down(side)
        showing = side.rest[start : start + self.rules.up]
        return self.odds.flip(*showing) if showing else side.flip

    def _no_jack(self, sides: Sequence[Side]) -> float:
        chance = 1.0
        for side in sides:
            for candidates in side.rest[: self._face_down(side)]:
                chance *= 1 - self.odds.card(candidates).shares.get("J", 0.0)
        return chance

    def _worth(self, places: tuple[Candidates, ...]) -> float:
        worth = 0.0
        for candidates in places:
            worth += self.odds.card(candidates).worth
        return worth
