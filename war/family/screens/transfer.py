"""Export and Import: all that is saved, as one file."""

from time import strftime
from typing import NamedTuple

import htpy as h
from htpy import Node

from war.family.settings import PERSONAL
from war.files.outcomes import FileOutcome
from war.markup.blocks import chapter, remark, theirs
from war.markup.controls import button
from war.markup.faces import character
from war.saves import Store
from war.saves.importing import PlayerDoubt
from war.saves.transfer import Belongings, TransferError, check_size
from war.table.words.cast import CHARACTERS, cast_from
from war.text import say, say_count
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.device import ChosenFile, Files, Tell
from war.ui.dialog import Dialog, Sheet

_EXPORT = Action("export", nothing)
_CHOOSE = Action("choose", nothing)
_ANSWER = Action("answer", str)
_ACCEPTED = ".json,.txt,application/json,text/plain"


def export(store: Store, files: Files, name: str, tell: Tell) -> None:
    """Saves the file that Import reads, and notes which of a class's results are in it."""
    in_files = store.classbook.in_files
    text, versions = store.export_file(), in_files.versions()

    def ended(outcome: FileOutcome) -> None:
        if outcome.has_left:
            in_files.add(versions)
        tell(outcome)

    files.save(strftime(f"war-{name}-%Y-%m-%d.json"), text, ended)


class _Report(NamedTuple):
    mood: str
    sentences: list[str]
    has_games: bool = False


class Transfer(Dialog):
    """Exports and imports. `on_table` is the slot of the game that an import must leave alone."""

    id, styles = "transfer", ("family",)

    def __init__(self, store: Store, on_table: str) -> None:
        self._store, self._on_table = store, on_table
        self._language = store.settings().get("language", "")
        self._report: _Report | None = None
        self._text = ""
        self._doubts: list[PlayerDoubt] = []
        self._answers: dict[str, bool] = {}

    def sheet(self) -> Sheet:
        return _question(self._doubts[0]) if self._doubts else _transfer(self._report)

    def closed(self) -> None:
        """Applies an imported language, whose reload would have taken the report away until now."""
        if (imported := self._store.settings().get("language", "")) != self._language:
            self.host.act(intents.USE_LANGUAGE(imported))

    @handles(_EXPORT)
    def _export(self) -> None:
        def exported(outcome: FileOutcome) -> None:
            self._tell(_Report("happy" if outcome.has_left else "sorry", [outcome.words]))

        export(self._store, self.host.device.files, "saves", exported)

    @handles(_CHOOSE)
    def _choose(self) -> None:
        self.host.device.files.choose(_ACCEPTED, self._chosen)

    @handles(_ANSWER)
    def _answer(self, answer: str) -> None:
        self._answers[self._doubts.pop(0).theirs.key] = answer == "same"
        if not self._doubts:
            self._import()

    def _chosen(self, file: ChosenFile) -> None:
        try:
            check_size(file.size)
        except TransferError as error:
            self._refuse(str(error))
        else:
            self._tell(_Report("calm", [say("Importing…")]))
            file.read(self._read)

    def _read(self, text: str | None) -> None:
        if text is None:
            self._refuse(say("That file could not be read."))
            return
        try:
            self._text, self._doubts, self._answers = text, self._store.doubts_about(text), {}
        except TransferError as error:
            self._refuse(str(error))
            return
        if self._doubts:
            self.host.redraw()
        else:
            self._import()

    def _import(self) -> None:
        try:
            imported = self._store.import_answered(
                self._text, self._on_table, PERSONAL, self._answers
            )
        except TransferError as error:
            self._refuse(str(error))
        else:
            self.host.act(intents.IMPORTED())
            self._tell(_Report("happy", imported.sentences(), bool(imported.games)))

    def _refuse(self, reason: str) -> None:
        self._tell(_Report("sorry", [reason, say("Nothing here has changed.")]))

    def _tell(self, report: _Report) -> None:
        self._report, self.reveal = report, "[role=status]"
        self.host.redraw()


def _transfer(report: _Report | None) -> Sheet:
    about = say(
        "Export puts your games, stickers, settings, statistics and class results in one file. "
        "Import adds such a file to what is here, and nothing is lost."
    )
    advice = (
        say(
            "An app added to the Home Screen starts empty. Export here first, "
            "then open the app and import the file."
        ),
        say(
            "Safari erases a site’s saves after seven days of browsing without playing on it. "
            "It spares an app on the Home Screen."
        ),
    )
    status = report and [
        remark("owl", report.mood, *report.sentences),
        report.has_games and button(say("Saved games"), intents.SAVED(), sign="saved"),
    ]
    body = [
        h.p[about],
        h.div(".row")[
            button(say("Export"), _EXPORT(), look="is-main", sign="share"),
            button(say("Import"), _CHOOSE(), sign="download"),
        ],
        h.div(role="status")[status],
        chapter("hint", say("On an iPhone or iPad"), [h.p[sentence] for sentence in advice]),
    ]
    return Sheet(say("Export and Import"), body)


def _question(doubt: PlayerDoubt) -> Sheet:
    both = [
        _portrait(say("In the file"), doubt.theirs),
        _portrait(say("On this device"), doubt.ours),
    ]
    about = say("One person’s games and stickers are put together. Two people each keep their own.")
    answers = [
        button(say("No, two people"), _ANSWER("different"), sign="together"),
        button(say("Yes, the same"), _ANSWER("same"), sign="person"),
    ]
    body = [h.div(".portraits")[both], h.p[about]]
    return Sheet(say("Is this the same person?"), body, answers, f"doubt-{doubt.theirs.key}")


def _portrait(place: str, player: Belongings) -> Node:
    animal = cast_from(player.animal)[0]
    return h.div[
        h.small[place],
        character(animal),
        h.b[theirs(player.name or CHARACTERS[animal])],
        h.small[say_count("{count} sticker", "{count} stickers", player.stickers.total)],
    ]
