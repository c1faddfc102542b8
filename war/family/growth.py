"""How Little ones changes from day to day: a new opponent, and a stage that suits the child."""

from collections.abc import Collection
from typing import NamedTuple

from war.engine.seating import LAST_STAGE, Moment, Seating
from war.table.play.beginnings import at_stage, dealt_afresh
from war.table.play.quiz import SLIP, STAR
from war.table.words.cast import CHARACTERS, Cast

# Shares of a game's rounds that were right first time.
_NEARLY_ALWAYS, _TOO_HARD = 0.9, 0.7
_GOOD_GAMES_TO_GROW = 2
_FEWEST_ROUNDS_JUDGED = 10


class Growth(NamedTuple):
    """The furthest `stage` that a child has reached, and their `good_games` in a row at it."""

    stage: int = 0
    good_games: int = 0

    @classmethod
    def read(cls, setting: str) -> "Growth":
        known = (cls(s, n) for s in range(LAST_STAGE + 1) for n in range(_GOOD_GAMES_TO_GROW))
        return next((each for each in known if each.setting == setting), cls())

    @property
    def setting(self) -> str:
        return f"{self.stage},{self.good_games}"

    def stages(self) -> range:
        """The stages that are dealt. At the last, the question changes from game to game."""
        return range(1 if self.stage == LAST_STAGE else self.stage, self.stage + 1)

    def after(self, stage: int, answers: str) -> "Growth":
        """The growth after a game. One at any other stage, such as from a link, changes nothing."""
        right, asked = answers.count(STAR), answers.count(STAR) + answers.count(SLIP)
        if stage not in self.stages() or asked < _FEWEST_ROUNDS_JUDGED:
            return self
        if right / asked < _TOO_HARD:
            return Growth(max(0, self.stage - 1))
        if right / asked < _NEARLY_ALWAYS:
            return Growth(self.stage)
        if self.good_games + 1 < _GOOD_GAMES_TO_GROW:
            return Growth(self.stage, self.good_games + 1)
        return Growth(min(self.stage + 1, LAST_STAGE))

    def suit(self, fresh: Moment) -> Moment:
        """Deals a new game of Little ones again at the child's stage, unless it names its own."""
        if not can_grow(fresh) or fresh.seating.stage or not self.stage:
            return fresh
        stages = self.stages()
        return dealt_afresh(at_stage(fresh, stages[fresh.record.seed % len(stages)]))


def can_grow(moment: Moment) -> bool:
    """Whether a game can suit its stage to the child.

    It needs one child, and no house rules that ask something else or have courts.
    """
    record, seating = at_stage(moment, 0)[:2]
    rules = record.rules
    is_counted = rules.ace == "low" and not set(rules.ranks) & set("JQK") and not rules.jokers
    is_plain = rules.up == 1 and not (rules.peace or rules.upsets or rules.negatives)
    is_alone = [player.kind for player in seating.players].count("person") == 1
    return seating.mode == "little" and is_alone and not record.hands and is_counted and is_plain


def with_new_opponents(cast: Cast, seating: Seating, last: Cast, taken: Collection[str]) -> Cast:
    """Gives each unnamed computer the next animal after its `last` that is free and not `taken`."""
    faces, animals = list(cast[: len(seating.players)]), list(CHARACTERS)
    for seat, player in enumerate(seating.players):
        if player.kind != "person" and not player.name:
            faces[seat], after = "", animals.index(last[seat]) + 1
            free = [each for each in animals[after:] + animals[:after] if each not in faces]
            faces[seat] = min(free, key=lambda each: each in taken)
    return tuple(faces)
