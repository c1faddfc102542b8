"""What to expect of one round, with the war that it might start."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from war.engine.allow_list import ANY, EITHER, AllowList
from war.engine.cards import RANKS, Card, new_pack
from war.engine.judge import who_fights
from war.engine.rules import Rules
from war.players.odds import FlipOdds, Odds, all_differ, contest
from war.players.view import Candidates

# Chances smaller than this are rounding errors.
TINY = 1e-9
# What a game is worth, against a best card's 1, where so many wars win it.
_WORTH_OF_GAME = 30.0

# Chances are summed here and in odds.py, not played out. That takes showings to have an order, but
# for an upset, and knows what starts a war, who is short for it, and what Jacks and prisoners do.
FORESEEABLE = AllowList(also={"by_suit": EITHER, "beats": ANY}, never={"hand": range(2, 8)})


@lru_cache(maxsize=2)
def can_forecast(rules: Rules) -> bool:
    return FORESEEABLE.allows(rules)


@lru_cache(maxsize=32)
def _card_with(rules: Rules, strength: int) -> Card:
    """The card that is nearest to that strength when it is shown alone."""
    pack = new_pack(1, RANKS, jokers=True)
    return min(pack, key=lambda card: abs(rules.strength([card]) - strength))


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
    """Forecasts rounds.

    Without `sees_wars`, it saves work by giving everybody the same chance in a war.
    """

    def __init__(self, rules: Rules, odds: Odds, sees_wars: bool) -> None:
        self.rules = rules
        self.odds = odds
        self.sees_wars = sees_wars

    def side(self, cards: tuple[Candidates, ...]) -> Side:
        up = self.rules.up
        return Side(self.odds.flip(*cards[:up]), cards[up:])

    def round(self, me: Side, rivals: Sequence[Side], prisoner: bool = False) -> Forecast:
        flips = [rival.flip for rival in rivals]
        win, tie, gain = contest(me.flip, flips, self.rules.challengers)
        calm = self._calm(me.flip, flips, tie)
        # Wars that others start take their share from wins and losses alike.
        kept = calm / (1 - tie) if calm > TINY else 0.0
        win, lose, gain = kept * win, kept * (1 - win - tie), kept * gain
        if prisoner:
            gain -= lose * self._worth(me.rest[:1])
        if calm > 1 - TINY:
            return Forecast(win, lose, 0.0, 0.0, gain)
        fighters, down = self._likeliest_war(me, rivals, is_tie=2 * tie > 1 - calm)
        laid = down + self.rules.up
        stake = me.flip.worth + self._worth(me.rest[: laid + prisoner])
        spoils = 0.0
        for rival in rivals:
            fights = any(rival is each for each in fighters)
            spoils += rival.flip.worth + self._worth(rival.rest[: laid * fights])
        if self.rules.war_limit:
            spoils += _WORTH_OF_GAME / self.rules.war_limit
            stake += _WORTH_OF_GAME / self.rules.war_limit / len(rivals)
        war_win = self._war_win(me, fighters, down)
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

    def _likeliest_war(
        self, me: Side, rivals: Sequence[Side], *, is_tie: bool
    ) -> tuple[Sequence[Side], int]:
        """The likeliest war's rivals, and the cards that each lays face down."""
        rules = self.rules
        fighters, down = rivals, rules.face_down
        if is_tie and (rules.by_value or rules.ties == "duel"):
            _, strength = max(
                (chance * rival.flip.at(strength)[0], strength)
                for strength, chance, _ in me.flip.showings
                for rival in rivals
            )
            chances = [rival.flip.at(strength)[0] for rival in rivals]
            tied = [rival for rival, c in zip(rivals, chances, strict=True) if c == max(chances)]
            # Of several who are as likely as each other, all tie only if their cards are known.
            leaders = [me, *(tied if max(chances) > 1 / 2 else tied[:1])]
            [_, *fighters], down = who_fights(
                rules, [me, *rivals], leaders, _card_with(rules, strength)
            )
        if rules.short == "fewer":
            spare = (len(side.rest) - rules.up for side in (me, *fighters))
            down = min([down, *(count for count in spare if count >= 0)])
        return fighters, down

    def _war_win(self, me: Side, rivals: Sequence[Side], down: int) -> float:
        if self.rules.short != "last-card":
            needed = down + self.rules.up
            enough = min(needed, max(len(side.rest) for side in (me, *rivals)))
            if len(me.rest) < enough:
                return 0.0
            rivals = [rival for rival in rivals if len(rival.rest) >= enough]
            if not rivals:
                return 1.0
        even = 1 / (1 + len(rivals))
        if not self.sees_wars:
            return even
        win, tie, _ = contest(
            self._war_flip(me, down),
            [self._war_flip(rival, down) for rival in rivals],
            self.rules.challengers,
        )
        win += tie / 2
        if not self.rules.underdog:
            return win
        my_jack = 1 - self._no_jack([me], down)
        no_rival_jack = self._no_jack(rivals, down)
        return (
            no_rival_jack * (my_jack + (1 - my_jack) * win) + (1 - no_rival_jack) * my_jack * even
        )

    def _face_down(self, side: Side, down: int) -> int:
        return max(0, min(down, len(side.rest) - self.rules.up))

    def _war_flip(self, side: Side, down: int) -> FlipOdds:
        start = self._face_down(side, down)
        showing = side.rest[start : start + self.rules.up]
        return self.odds.flip(*showing) if showing else side.flip

    def _no_jack(self, sides: Sequence[Side], down: int) -> float:
        chance = 1.0
        for side in sides:
            for candidates in side.rest[: self._face_down(side, down)]:
                chance *= 1 - self.odds.card(candidates).chance_of("J")
        return chance

    def _worth(self, places: tuple[Candidates, ...]) -> float:
        worth = 0.0
        for candidates in places:
            worth += self.odds.card(candidates).worth
        return worth
