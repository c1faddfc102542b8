"""The saved games: a slot each, which only the tab that is playing it may write over."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from war.saves.saved_game import SavedGame, branch_id, decode, encode, game_of
from war.saves.values import Values, to_json

# How many of each player's finished games are kept, and of untouched ones and unplayed invitations.
SPARES_KEPT = 3


class _Known(NamedTuple):
    """A slot as this tab last read it or, if `mine`, wrote it."""

    text: str
    game: SavedGame
    pages: tuple[str, ...]
    mine: bool


class Slots:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._storage = values.storage
        self._known: dict[str, _Known] = {}

    def save(self, saved: SavedGame, finished: bool) -> SavedGame:
        known = self._known.get(saved.id)
        stored = self._read(saved.id)
        if stored and not _may_replace(known, stored, saved):
            saved, stored = saved._replace(id=branch_id(saved.id)), None
        saved = saved._replace(saved_at=self._values.stamp() / 1e6, finished=finished)
        self._write(saved, stored)
        if _spare_kind(saved) and not (stored and _spare_kind(stored.game) == _spare_kind(saved)):
            self._drop_old_spares(keep=saved.id)
        return saved

    def get(self, slot: str) -> SavedGame | None:
        known = self._read(slot)
        return known.game if known else None

    def newest_first(self) -> list[SavedGame]:
        for slot in {*self._storage.names("game:"), *self._known}:
            self._read(slot)
        self._drop_old_spares()
        return self._known_newest_first()

    def played_by(self, player: str) -> list[SavedGame]:
        return [saved for saved in self.newest_first() if player in saved.players]

    def amend(self, saved: SavedGame) -> None:
        """Changes a stored game without making it the newest, or this tab's own."""
        stored = self._read(saved.id)
        self._write(saved, stored)
        self._known[saved.id] = self._known[saved.id]._replace(mine=bool(stored and stored.mine))

    def fix_faces(self, cast: str) -> None:
        """Gives these characters, for good, to each game from before games kept their own."""
        for saved in self.newest_first():
            if saved.cast is None:
                self.amend(saved._replace(cast=cast))

    def forget(self, slot: str) -> None:
        self._remove(slot, tuple(self._storage.names(f"page:{slot}:")))

    def merge(self, theirs: Iterable[SavedGame], in_use: str) -> int:
        """Adds each game that no slot includes, and returns how many.

        A game takes the place of those that it includes.
        """
        by_game: dict[str, list[SavedGame]] = {}
        for saved in self.newest_first():
            by_game.setdefault(game_of(saved.id), []).append(saved)
        added = 0
        for saved in theirs:
            ours = by_game.setdefault(game_of(saved.id), [])
            if any(old.includes(saved) for old in ours):
                continue
            for old in [old for old in ours if saved.includes(old) and old.id != in_use]:
                self._remove(old.id, self._known[old.id].pages)
                ours.remove(old)
            is_taken = saved.id == in_use or saved.id in self._known
            arrived = saved._replace(
                id=branch_id(saved.id) if is_taken else saved.id,
                # The other device's clock may be wrong, and the newest game is the one resumed.
                saved_at=min(saved.saved_at, self._values.stamp() / 1e6),
                is_imported=True,
                has_rejoined=False,
            )
            self._write(arrived, None)
            self._known[arrived.id] = self._known[arrived.id]._replace(mine=False)
            ours.append(arrived)
            added += arrived.moment.has_begun
        return added

    def _read(self, slot: str) -> _Known | None:
        text = self._storage.get(f"game:{slot}")
        known = self._known.get(slot)
        if known and known.text == text:
            return known
        self._known.pop(slot, None)
        if text is None:
            return None
        read = self._values.read(f"game:{slot}", lambda value: self._decode(slot, value))
        if read is None:
            return None
        game, pages = read
        # Another tab that only opened the game, and saved it as it was, has not taken it over.
        mine = known is not None and known.mine and _same(known.game, game)
        self._known[slot] = _Known(text, game, pages, mine)
        return self._known[slot]

    def _decode(self, slot: str, value: Any) -> tuple[SavedGame, tuple[str, ...]]:
        game = decode(slot, value, lambda page: self._storage.get(f"page:{slot}:{page}"))
        return game, tuple(value["pages"][:-1])

    def _write(self, saved: SavedGame, stored: _Known | None) -> None:
        old_pages = stored.pages if stored else ()
        old_choices = stored.game.moment.record.choices if stored else b""
        rewound = not saved.moment.record.choices.startswith(old_choices)
        value, new_pages = encode(saved, () if rewound else old_pages)
        text, pages = to_json(value), tuple(value["pages"][:-1])
        for name, page in new_pages.items():
            self._storage.put(f"page:{saved.id}:{name}", page.hex())
        self._storage.put(f"game:{saved.id}", text, yielding=True)
        self._known[saved.id] = _Known(text, saved, pages, mine=True)
        # Until the new value is stored, the old one still needs its pages.
        if rewound and self._storage.saving:
            for name in set(old_pages).difference(pages):
                self._storage.remove(f"page:{saved.id}:{name}")

    def _remove(self, slot: str, pages: tuple[str, ...]) -> None:
        self._known.pop(slot, None)
        self._storage.remove(f"game:{slot}")
        for name in pages:
            self._storage.remove(f"page:{slot}:{name}")

    def _known_newest_first(self) -> list[SavedGame]:
        games = (known.game for known in self._known.values())
        return sorted(games, key=lambda game: (game.saved_at, game.id), reverse=True)

    def _drop_old_spares(self, keep: str = "") -> None:
        """Drops old spares from the slots that this tab knows, so saving never scans storage."""
        games, newer = self._known_newest_first(), list[tuple[str, frozenset[str]]]()
        # The next visit deals its game from one of these.
        usual = {game.players: game.id for game in reversed(games) if game.is_everyday}
        for old in filter(_spare_kind, games):
            kind = _spare_kind(old), old.players
            if newer.count(kind) >= SPARES_KEPT and old.id not in (keep, *usual.values()):
                # Another tab may have played on in it since.
                stored = self._read(old.id)
                if stored and stored.game == old:
                    self._remove(old.id, stored.pages)
            newer.append(kind)


def _spare_kind(saved: SavedGame) -> str:
    """The kind of spare that a game is.

    It is empty for a game in progress or imported, which is never dropped.
    """
    if saved.is_imported:
        return ""
    if saved.finished:
        return "finished"
    if saved.moment.has_begun:
        return ""
    return "invitation" if saved.invitation.is_together else "untouched"


def _same(first: SavedGame, second: SavedGame) -> bool:
    return first._replace(saved_at=0) == second._replace(saved_at=0)


def _may_replace(known: _Known | None, stored: _Known, saved: SavedGame) -> bool:
    """Whether the slot is this tab's own, holds this same moment, or one it read and played on."""
    if stored.mine or _same(stored.game, saved._replace(finished=stored.game.finished)):
        return True
    before, now = stored.game.moment.record, saved.moment.record
    return (
        known is not None
        and _same(known.game, stored.game)
        and before.rounds <= now.rounds
        and before in (now, now.until(before.rounds))
    )
