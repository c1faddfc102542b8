"""A sticker for each finished game, won or lost, whether or not it counts in the statistics.

What is kept is the games that earned one, in order. So no game earns two, and joining two lists
loses nothing.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from war.saves.ledger import Ledger
from war.saves.saved_game import SavedGame, game_of
from war.saves.values import Values, checked, checked_list, to_json


class Earned(NamedTuple):
    """`unnamed` counts games from before there were stickers, too old to have kept an id."""

    unnamed: int = 0
    games: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return self.unnamed + len(self.games)

    def with_games(self, games: Iterable[str]) -> "Earned":
        return self._replace(games=tuple(dict.fromkeys((*self.games, *games))))


def decode_earned(value: Any) -> Earned:
    unnamed = checked(checked(value, dict)["unnamed"], int)
    return Earned(unnamed).with_games(checked_list(value["games"], str))


class Stickers:
    """One player's stickers. `games` gives their saved games, newest first."""

    def __init__(
        self, values: Values, prefix: str, ledger: Ledger, games: Callable[[], list[SavedGame]]
    ) -> None:
        self._values, self._name = values, f"{prefix}stickers"
        self._ledger, self._games = ledger, games

    def earned(self) -> Earned:
        return self._with_finished(self._stored())

    def earn(self, game: str) -> int:
        stored = self._stored()
        if stored and game in stored.games:
            earned = stored
        else:
            earned = self._with_finished(stored).with_games([game])
            self._write(earned)
        return earned.unnamed + earned.games.index(game) + 1

    def merge(self, theirs: Earned) -> None:
        ours = self.earned()
        both = ours.with_games(theirs.games)._replace(unnamed=max(ours.unnamed, theirs.unnamed))
        if both != ours:
            self._write(both)

    def _stored(self) -> Earned | None:
        return self._values.read(self._name, decode_earned)

    def _write(self, earned: Earned) -> None:
        self._values.storage.put(self._name, to_json(earned._asdict()), yielding=True)

    def _with_finished(self, stored: Earned | None) -> Earned:
        """The statistics also make good a sticker that another tab wrote over."""
        accounts = self._ledger.accounts()
        counted = accounts.counted
        if stored:
            return stored.with_games(counted)
        unnamed = max(0, accounts.statistics.games - len(counted))
        saved = reversed(self._games())
        finished = (game_of(g.id) for g in saved if g.finished and g.moment.record.rounds)
        return Earned(unnamed, counted).with_games(finished)
