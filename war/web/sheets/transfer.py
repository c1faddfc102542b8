"""Export and Import: all that is saved, as one file."""

from time import strftime
from typing import Any

from war.files.outcomes import Outcome
from war.saves import Store
from war.saves.transfer import TransferError, check_size
from war.text import say
from war.web.devices import files
from war.web.dom import find, guarded, listen, to_js
from war.web.legacy import Intent
from war.web.markup import button, escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import chapter, remark


def export(store: Store, name: str, tell: files.Tell) -> None:
    """Saves the file that Import reads, and notes which of a class's results are in it."""
    in_files = store.classbook.in_files
    text, versions = store.export_file(), in_files.versions()

    def ended(outcome: Outcome) -> None:
        if outcome.has_left:
            in_files.add(versions)
        tell(outcome)

    files.save(strftime(f"war-{name}-%Y-%m-%d.json"), text, ended)


def _advice() -> str:
    sentences = (
        say(
            "An app added to the Home Screen starts empty. Export here first, "
            "then open the app and import the file."
        ),
        say(
            "Safari erases a site’s saves after seven days of browsing without playing on it. "
            "It spares an app on the Home Screen."
        ),
    )
    body = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
    return chapter("hint", say("On an iPhone or iPad"), body)


class Transfer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = sheet = Sheet(
            "transfer", say("Export and Import"), export=self._export, choose=self._choose
        )
        about = say(
            "Export puts your games, stickers, settings, statistics and class results in one file. "
            "Import adds such a file to what is here, and nothing is lost."
        )
        sheet.body.innerHTML = (
            f'<p>{escape(about)}</p><div class="row">'
            + button(say("Export"), "export", style="is-main", sign="share")
            + button(say("Import"), "choose", sign="download")
            + '</div><div role="status"></div><input type="file" hidden'
            f' accept=".json,.txt,application/json,text/plain">{_advice()}'
        )
        self._status, self._chooser = find("[role=status]", sheet.body), find("input", sheet.body)
        self._language = ""
        listen(self._chooser, "change", self._chosen)
        listen(sheet.dialog, "close", self._closed)

    def open(self, _: str) -> None:
        self._status.innerHTML = ""
        self._language = self._host.settings["language"]
        self._sheet.open()

    def _closed(self, _: Any) -> None:
        """An imported language waits until now, as its reload would take the report away."""
        if (imported := self._host.settings["language"]) != self._language:
            self._host.act(Intent("use-language", imported))

    def _export(self, _: str) -> None:
        export(self._host.session.store, "saves", self._exported)

    def _exported(self, outcome: Outcome) -> None:
        self._show(remark("owl", "happy" if outcome.has_left else "sorry", outcome.words))

    def _choose(self, _: str) -> None:
        # Or choosing the same file again would be no change.
        self._chooser.value = ""
        self._chooser.click()

    def _chosen(self, _: Any) -> None:
        if not (file := self._chooser.files.item(0)):
            return
        try:
            check_size(file.size)
        except TransferError as error:
            self._refuse(str(error))
        else:
            self._show(remark("owl", "calm", say("Importing…")))
            file.text().add_done_callback(guarded(self._import))

    def _import(self, reading: Any) -> None:
        if reading.exception():
            self._refuse(say("That file could not be read."))
            return
        session = self._host.session
        try:
            imported = session.store.import_file(reading.result(), in_use=session.saved.id)
        except TransferError as error:
            self._refuse(str(error))
        else:
            self._host.act(Intent("imported"))
            games = button(say("Saved games"), "saved", sign="saved") * bool(imported.games)
            self._show(remark("owl", "happy", *imported.sentences()) + games)

    def _refuse(self, reason: str) -> None:
        self._show(remark("owl", "sorry", reason, say("Nothing here has changed.")))

    def _show(self, markup: str) -> None:
        self._status.innerHTML = markup
        self._status.scrollIntoView(to_js({"block": "nearest"}))
