"""Adds a file's players to this device's, and never takes one person for another.

A player in the file is one who is here if they have an id in common, or if nobody has used this
device yet. A file from before there were players belongs to whoever has any of its games. Where two
have one name, or could be one person for want of a name, Import asks once. Anybody else is added,
and gets another animal if theirs is taken.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from war.saves.profiles import LISTS, MOST_PLAYERS, Profile, Profiles
from war.saves.saved_game import FIRST, SavedGame, game_of
from war.saves.slots import Slots
from war.saves.transfer import Belongings, Contents, Imported, TransferError
from war.text import say


class PlayerDoubt(NamedTuple):
    """A player in a file and one on this device, who may or may not be the same person."""

    theirs: Belongings
    ours: Belongings

    @property
    def is_likely(self) -> bool:
        """Whether they are probably one person, for when there is nobody to ask.

        A file from before players has no ids.
        """
        theirs, ours = self
        return not theirs.ids or _have_one_name(theirs, ours) or theirs.animal == ours.animal


def belongings_of(profile: Profile) -> Belongings:
    return Belongings(
        profile.key,
        profile.entry.ids,
        profile.settings(),
        profile.times_set(),
        profile.ledger.accounts(),
        profile.ledger.recent(),
        profile.stickers.earned(),
        profile.missed_facts.stored(),
    )


class Import:
    """Works out who is who. Those in `doubts` are settled by the answers that `merge` is given."""

    def __init__(self, file: Contents, profiles: Profiles, slots: Slots) -> None:
        self._file, self._profiles, self._slots = file, profiles, slots
        self._ours = [belongings_of(profile) for profile in profiles.all()]
        self._same: dict[str, str] = {}
        self.doubts: list[PlayerDoubt] = []
        for theirs, ours in self._pairs():
            if self._is_free(theirs, ours) and not set(theirs.ids).isdisjoint(ours.ids):
                self._same[theirs.key] = ours.key
        for theirs, ours in self._pairs():
            if self._is_free(theirs, ours) and (
                self._is_unused or self._share_a_past(theirs, ours)
            ):
                self._same[theirs.key] = ours.key
        for could_be in (_have_one_name, self._look_alike):
            for theirs, ours in self._pairs():
                if self._is_free(theirs, ours) and could_be(theirs, ours):
                    self.doubts.append(PlayerDoubt(theirs, ours))

    def merge(
        self, in_use: str, personal: Collection[str], answers: Mapping[str, bool]
    ) -> Imported:
        """Adds the file's players.

        `answers` say, by the key in the file, whether a doubt is about one person.
        """
        # Whatever has a time is personal, even if this release has never heard of it.
        personal = {*personal, *(name for each in self._file.players for name in each.times_set)}
        keys = self._same | {
            doubt.theirs.key: doubt.ours.key
            for doubt in self.doubts
            if answers.get(doubt.theirs.key, doubt.is_likely)
        }
        new = [theirs for theirs in self._file.players if theirs.key not in keys]
        if len(self._ours) + len(new) > MOST_PLAYERS:
            too_many = say("That would make more than {count} players here.", count=MOST_PLAYERS)
            raise TransferError(f"{too_many} {say('Remove a player, then import it again.')}")
        keys |= {theirs.key: self._profiles.add(theirs.ids).key for theirs in new}
        added = [
            _merge_player(theirs, self._profiles.get(keys[theirs.key]), personal)
            for theirs in self._file.players
        ]
        added.append(self._merge_device_settings(personal))
        games = (self._with_our_keys(saved, keys) for saved in self._file.games)
        total = Imported(*map(sum, zip(*added, strict=True)))
        return total._replace(games=self._slots.merge(games, in_use), players=len(new))

    def _pairs(self) -> list[tuple[Belongings, Belongings]]:
        return [(theirs, ours) for theirs in self._file.players for ours in self._ours]

    def _is_free(self, theirs: Belongings, ours: Belongings) -> bool:
        pairs = [*self._same.items(), *((a.key, b.key) for a, b in self.doubts)]
        return not any(theirs.key == a or ours.key == b for a, b in pairs)

    @property
    def _is_unused(self) -> bool:
        """Whether nobody has yet made this device their own."""
        ours, *others = self._ours
        has_chosen = ours.name or ours.settings.get("cast")
        return not (others or has_chosen or ours.stickers.total or ours.facts)

    def _share_a_past(self, theirs: Belongings, ours: Belongings) -> bool:
        """Whether both have the same games, which meant one person before there were players."""
        if theirs.ids and ((theirs.key, ours.key) != (FIRST, FIRST) or _names_differ(theirs, ours)):
            return False
        their_games = (saved for saved in self._file.games if theirs.key in saved.players)
        our_games = self._slots.played_by(ours.key)
        return not {*theirs.stickers.games, *(game_of(g.id) for g in their_games)}.isdisjoint(
            (*ours.stickers.games, *(game_of(g.id) for g in our_games))
        )

    def _look_alike(self, theirs: Belongings, ours: Belongings) -> bool:
        are_alone = len(self._file.players) == len(self._ours) == 1
        is_for_the_first = not theirs.ids and ours is self._ours[0]
        return not _names_differ(theirs, ours) and (
            are_alone or is_for_the_first or theirs.animal == ours.animal
        )

    def _merge_device_settings(self, personal: Collection[str]) -> Imported:
        device = self._profiles.get(FIRST)
        theirs = {n: v for n, v in self._file.players[0].settings.items() if n not in personal}
        return _merge_settings(device, theirs, {})

    def _with_our_keys(self, saved: SavedGame, keys: Mapping[str, str]) -> SavedGame:
        first = self._file.players[0]
        their_cast, our_cast = first.settings.get("cast"), self._profiles.get(FIRST).setting("cast")
        if saved.cast is None and their_cast != our_cast:
            saved = saved._replace(cast=their_cast or "")
        people = tuple(keys.get(key, "") for key in saved.people)
        return saved._replace(owner=keys.get(saved.owner, keys[first.key]), people=people)


def _have_one_name(theirs: Belongings, ours: Belongings) -> bool:
    return bool(theirs.name) and theirs.name.casefold() == ours.name.casefold()


def _names_differ(theirs: Belongings, ours: Belongings) -> bool:
    return bool(theirs.name and ours.name) and not _have_one_name(theirs, ours)


def _merge_player(theirs: Belongings, profile: Profile, personal: Collection[str]) -> Imported:
    results, stickers = profile.ledger.accounts().statistics.games, profile.stickers.earned().total
    profile.add_ids(theirs.ids)
    profile.stickers.merge(theirs.stickers)
    profile.ledger.merge(theirs.accounts, theirs.recent)
    settings = {name: value for name, value in theirs.settings.items() if name in personal}
    return _merge_settings(profile, settings, theirs.times_set)._replace(
        results=max(0, profile.ledger.accounts().statistics.games - results),
        stickers=profile.stickers.earned().total - stickers,
        facts=profile.missed_facts.merge(theirs.facts),
    )


def _merge_settings(
    profile: Profile, theirs: Mapping[str, str], times: Mapping[str, int]
) -> Imported:
    taken, ours = profile.merge_settings(theirs, times), profile.settings()
    kept = sum(ours[name] != value for name, value in theirs.items() if name not in LISTS)
    return Imported(settings=taken, settings_kept=kept)
