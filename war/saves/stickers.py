"""A sticker for each game that was played to its end, whether or not it counts in the statistics.

What is kept is the finished games, in order, and the sticker that was picked for any of them. So no
game earns two, and joining two lists loses nothing.
"""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from war.saves.ledger import Ledger
from war.saves.saved_game import SavedGame, game_of
from war.saves.values import Values, checked, checked_list, to_json

# The pick of a game that was only skipped.
NONE = ""


class Earned(NamedTuple):
    """The games that earned a sticker.

    `unnamed` counts games from before there were stickers, too old to have kept an id. `picks` has,
    by game, the key of the sticker that was chosen, or NONE.
    """

    unnamed: int = 0
    games: tuple[str, ...] = ()
    picks: Mapping[str, str] = MappingProxyType({})

    @property
    def with_stickers(self) -> list[str]:
        return [game for game in self.games if self.picks.get(game) != NONE]

    @property
    def total(self) -> int:
        return self.unnamed + len(self.with_stickers)

    def with_games(self, games: Iterable[str]) -> "Earned":
        return self._replace(games=tuple(dict.fromkeys((*self.games, *games))))

    def as_json(self) -> dict[str, Any]:
        picks = {"picks": dict(self.picks)} if self.picks else {}
        return {"unnamed": self.unnamed, "games": self.games, **picks}


def decode_earned(value: Any) -> Earned:
    unnamed = checked(checked(value, dict)["unnamed"], int)
    picks = {game: checked(key, str) for game, key in checked(value.get("picks", {}), dict).items()}
    return Earned(unnamed, picks=picks).with_games(checked_list(value["games"], str))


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
        """Gives a game its sticker, and returns that sticker's number, from 1."""
        stored = self._stored()
        if stored and game in stored.with_stickers:
            earned = stored
        else:
            earned = self._with_finished(stored)
            if earned.picks.get(game) == NONE:
                # It was skipped, and has now been played after all.
                picks = {each: key for each, key in earned.picks.items() if each != game}
                games = tuple(each for each in earned.games if each != game)
                earned = earned._replace(games=games, picks=picks)
            earned = earned.with_games([game])
            self._write(earned)
        return earned.unnamed + earned.with_stickers.index(game) + 1

    def withhold(self, game: str) -> None:
        """Notes that a game was only skipped, so that the statistics give it no sticker either."""
        if game not in self.earned().games:
            self.pick(game, NONE)

    def pick(self, game: str, key: str) -> None:
        earned = self.earned().with_games([game])
        self._write(earned._replace(picks={**earned.picks, game: key}))

    def merge(self, theirs: Earned) -> None:
        ours = self.earned()
        played = {*ours.with_stickers, *theirs.with_stickers}
        picks = {
            game: key
            for game, key in (*theirs.picks.items(), *ours.picks.items())
            if key != NONE or game not in played
        }
        both = Earned(max(ours.unnamed, theirs.unnamed), ours.games, picks).with_games(theirs.games)
        if both != ours:
            self._write(both)

    def _stored(self) -> Earned | None:
        return self._values.read(self._name, decode_earned)

    def _write(self, earned: Earned) -> None:
        self._values.storage.put(self._name, to_json(earned.as_json()), yielding=True)

    def _with_finished(self, stored: Earned | None) -> Earned:
        """Adds the finished games in the statistics, in case another tab wrote over a sticker."""
        accounts = self._ledger.accounts()
        counted = accounts.counted
        if stored:
            return stored.with_games(counted)
        unnamed = max(0, accounts.statistics.games - len(counted))
        saved = reversed(self._games())
        finished = (game_of(g.id) for g in saved if g.finished and g.moment.record.rounds)
        return Earned(unnamed, counted).with_games(finished)
