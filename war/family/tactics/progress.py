"""What each player has done: the animals that they have beaten, and their tries at daily deals."""

import time
from itertools import takewhile

from war.engine.outcome import Outcome
from war.link.rivals import RIVALS
from war.saves import SavedGame
from war.saves.profiles import Profile
from war.saves.saved_game import game_of
from war.table.hand.days import day_of, is_plain_tactics

_TRIES_KEPT = 400


def is_played_through(saved: SavedGame) -> bool:
    """Whether its player chose every card, and took nothing back."""
    is_a_branch = saved.id != game_of(saved.id)
    is_cut_short = saved.cut_short_at is not None or saved.moment.record.time_called
    return saved.counts and not (is_a_branch or is_cut_short or saved.stand_in_chose)


def is_a_ladder_win(saved: SavedGame, outcome: Outcome | None) -> bool:
    moment = saved.moment
    is_on_the_ladder = moment.seating.rival and is_plain_tactics(moment) and not day_of(moment)
    is_won = outcome is not None and outcome.winners == (0,)
    return bool(is_on_the_ladder) and is_won and is_played_through(saved)


class Progress:
    """A player's progress at Tactics.

    Both settings are lists of words, so that an import can join two devices' lists.
    """

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    @property
    def beaten(self) -> list[str]:
        """The rivals who have been beaten, from the foot of the ladder."""
        return list(takewhile(self._words("ladder").__contains__, RIVALS))

    @property
    def next_rival(self) -> str | None:
        """The next rival to beat, or None at the top of the ladder."""
        beaten = self.beaten
        return next((rival for rival in RIVALS if rival not in beaten), None)

    def try_number(self, saved: SavedGame) -> int:
        """Which try at its day's deal a game is, from 1."""
        day, game = saved.moment.record.seed, game_of(saved.id)
        tries = (each.partition(":")[2] for each in sorted(self._words("tries")))
        of_that_day = [each for each in tries if each.startswith(f"{day}:")]
        return [*of_that_day, f"{day}:{game}"].index(f"{day}:{game}") + 1

    def note(self, saved: SavedGame, outcome: Outcome | None) -> None:
        """Notes a game.

        A try counts from its first card, so that starting again does not hide it.
        """
        rival = saved.moment.seating.rival
        if (day := day_of(saved.moment)) and saved.moment.has_begun:
            self._note_try(f"{day}:{game_of(saved.id)}")
        elif is_a_ladder_win(saved, outcome) and rival == self.next_rival:
            self._profile.set("ladder", " ".join([*self.beaten, rival]))

    def _note_try(self, day_and_game: str) -> None:
        """Stores a try.

        Each begins with its time, which keeps the tries of two devices in order.
        """
        tries = sorted(self._words("tries"))
        if not any(each.endswith(f":{day_and_game}") for each in tries):
            tries.append(f"{int(time.time() * 1000):013}:{day_and_game}")
            self._profile.set("tries", " ".join(tries[-_TRIES_KEPT:]))

    def _words(self, setting: str) -> list[str]:
        return (self._profile.setting(setting) or "").split()
