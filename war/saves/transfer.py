"""All that is saved, as one file that any copy of the site can import."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from war.engine.errors import WarError
from war.saves import saved_game
from war.saves.kept_rules import Kept, decode_kept, encode_kept
from war.saves.ledger import Accounts
from war.saves.missed_facts import Facts, decode_facts
from war.saves.saved_game import FIRST, SavedGame
from war.saves.stickers import Earned, decode_earned
from war.saves.tally import Dated, decode_result, decode_tallies, encode_result, encode_tally
from war.saves.values import checked, checked_list, read_json, to_json
from war.text import all_of, say, say_count

if TYPE_CHECKING:
    from war.classroom.records.class_lists import ClassList
    from war.saves.classbook import Folder
    from war.saves.pupils import Pupil

# A file of one player is still version 1, which earlier releases can import.
FORMAT, VERSION = "war-saves", 2
# More than any browser lets a site keep.
LARGEST_FILE = 12_000_000
_SLOT = re.compile(r"[\w.-]{1,100}")


class TransferError(WarError):
    """A file that was not imported. Nothing has changed."""


class Belongings(NamedTuple):
    """One player's saves, apart from their games, which name the player by `key`."""

    key: str
    ids: tuple[str, ...]
    settings: Mapping[str, str]
    times_set: Mapping[str, int]
    accounts: Accounts
    recent: Mapping[str, Dated]
    stickers: Earned
    facts: Facts

    @property
    def name(self) -> str:
        return self.settings.get("name", "")

    @property
    def animal(self) -> str:
        """Their animal. Whoever has never chosen one is the fox."""
        return self.settings.get("cast", "").partition(",")[0] or "fox"


class Contents(NamedTuple):
    """What a file holds. The device's own settings are among those of the first of `players`."""

    games: tuple[SavedGame, ...]
    players: tuple[Belongings, ...]
    tasks: "list[Folder]"
    classes: "list[ClassList]"
    pupils: "list[Pupil]"
    rules: list[Kept]
    aside: Mapping[str, str]


class Imported(NamedTuple):
    """How many of each an import added. `results` are games in the statistics.

    `settings_kept` are those that differ in the file, and stay as this device had them.
    `class_results` were taken by a teacher, and `pupils` played a task on the device.
    `rules` are the named sets of house rules.
    """

    games: int = 0
    results: int = 0
    stickers: int = 0
    settings: int = 0
    aside: int = 0
    settings_kept: int = 0
    facts: int = 0
    tasks: int = 0
    class_results: int = 0
    pupils: int = 0
    players: int = 0
    rules: int = 0
    classes: int = 0

    def sentences(self) -> list[str]:
        words = {
            "players": say_count("{count} player", "{count} players", self.players),
            "games": say_count("{count} saved game", "{count} saved games", self.games),
            "rules": say_count("{count} set of rules", "{count} sets of rules", self.rules),
            "results": say_count(
                "{count} result for Statistics", "{count} results for Statistics", self.results
            ),
            "stickers": say_count("{count} sticker", "{count} stickers", self.stickers),
            "settings": say_count("{count} setting", "{count} settings", self.settings),
            "aside": say_count("{count} value kept aside", "{count} values kept aside", self.aside),
            "facts": say_count("{count} fact to practise", "{count} facts to practise", self.facts),
            "tasks": say_count("{count} task", "{count} tasks", self.tasks),
            "classes": say_count("{count} class list", "{count} class lists", self.classes),
            "class_results": say_count(
                "{count} pupil’s result", "{count} pupils’ results", self.class_results
            ),
            "pupils": say_count(
                "the work of {count} pupil", "the work of {count} pupils", self.pupils
            ),
        }
        if added := [each for field, each in words.items() if getattr(self, field)]:
            said = [say("Imported: {things}.", things=all_of(added))]
        else:
            said = [say("There is nothing new in that file.")]
        if self.settings_kept:
            said.append(say("Where a setting differs, this device keeps its own."))
        return said


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise TransferError(say("That file is too big to be saved data from War."))


def write_file(contents: Contents) -> str:
    """Writes the export as ASCII, so that no app can spoil it by guessing its encoding."""
    from war.saves.classbook import encode_folder
    from war.saves.classes import encode_class
    from war.saves.pupils import encode_pupil

    first, *others = map(_encode_player, contents.players)
    value = {
        "format": FORMAT,
        "version": VERSION if others else 1,
        "games": {saved.id: _encode_game(saved) for saved in contents.games},
        **first,
        "aside": contents.aside,
    }
    if others:
        value["players"] = others
    if contents.rules:
        value["rules"] = {kept.id: encode_kept(kept) for kept in contents.rules}
    if contents.tasks:
        value["tasks"] = [encode_folder(folder) for folder in contents.tasks]
    if contents.classes:
        value["classes"] = [encode_class(each) for each in contents.classes]
    if contents.pupils:
        value["pupils"] = {pupil.result.pupil: encode_pupil(pupil) for pupil in contents.pupils}
    return to_json(value) + "\n"


def read_file(text: str) -> Contents:
    check_size(len(text))
    foreign = TransferError(say("That file is not saved data from War. Choose one made by Export."))
    damaged = TransferError(say("That file is damaged or cut short. Export it again."))
    try:
        value = read_json(text.removeprefix("\ufeff"))
    except ValueError:
        raise (damaged if f'"{FORMAT}"' in text[:100] else foreign) from None
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise foreign
    if isinstance(value.get("version"), int) and value["version"] > VERSION:
        raise TransferError(
            say("That file is from a newer version of War. Update the game, then import it.")
        )
    try:
        return _decode(value)
    except (ValueError, LookupError):
        raise damaged from None


def _decode(value: dict[str, Any]) -> Contents:
    from war.saves.classbook import decode_folder
    from war.saves.classes import decode_class
    from war.saves.pupils import decode_pupil

    players = tuple(map(_decode_player, (value, *checked_list(value.get("players", []), dict))))
    if value["version"] not in (1, VERSION) or len({each.key for each in players}) < len(players):
        raise ValueError("A file lacks its version, or has a player twice.")
    return Contents(
        tuple(_decode_game(*entry) for entry in checked(value["games"], dict).items()),
        players,
        [decode_folder(folder) for folder in checked(value.get("tasks", []), list)],
        [decode_class(each) for each in checked(value.get("classes", []), list)],
        [decode_pupil(*entry) for entry in checked(value.get("pupils", {}), dict).items()],
        [decode_kept(*entry) for entry in checked(value.get("rules", {}), dict).items()],
        _texts(value["aside"]),
    )


def _encode_player(player: Belongings) -> dict[str, Any]:
    return {
        "key": player.key,
        "ids": player.ids,
        "settings": player.settings,
        "set_at": player.times_set,
        "totals": [encode_tally(tally) for tally in player.accounts.tallies],
        "results": {game: encode_result(each) for game, each in player.accounts.results.items()},
        "recent": {game: encode_result(each) for game, each in player.recent.items()},
        "stickers": player.stickers.as_json(),
        "facts": player.facts,
    }


def _decode_player(value: dict[str, Any]) -> Belongings:
    if not (tallies := decode_tallies(value["totals"])):
        raise ValueError("A player lacks their totals.")
    return Belongings(
        checked(value.get("key", FIRST), str),
        checked_list(value.get("ids", []), str),
        _texts(value["settings"]),
        {name: checked(at, int) for name, at in checked(value.get("set_at", {}), dict).items()},
        Accounts(tallies, _results(value["results"])),
        _results(value["recent"]),
        decode_earned(value["stickers"]),
        decode_facts(value.get("facts", {})),
    )


def _encode_game(saved: SavedGame) -> dict[str, Any]:
    value, pages = saved_game.encode(saved, ())
    return value | {"full_pages": {name: page.hex() for name, page in pages.items()}}


def _decode_game(slot: str, value: Any) -> SavedGame:
    if not _SLOT.fullmatch(slot):
        raise ValueError("A saved game's slot has no proper name.")
    return saved_game.decode(slot, value, _texts(checked(value, dict)["full_pages"]).get)


def _results(value: Any) -> dict[str, Dated]:
    return {game: decode_result(result) for game, result in checked(value, dict).items()}


def _texts(value: Any) -> dict[str, str]:
    return {name: checked(text, str) for name, text in checked(value, dict).items()}
