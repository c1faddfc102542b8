"""The teacher's page, and the way from each of its panels to the next."""

from collections.abc import Sequence
from typing import Any

import js

from war.classroom import spreadsheet
from war.classroom.pupil.task_games import one_deal
from war.classroom.records.receipts import Receipt
from war.classroom.records.report import report
from war.classroom.records.tasks import Task, new_task
from war.files.outcomes import Outcome
from war.files.workbook import write_workbook
from war.link import class_key
from war.link.errors import cut_short
from war.maths.topics import TOPICS, topic_of
from war.text import isolated, say, say_count
from war.web.devices import address, files
from war.web.devices.awake import keep_awake
from war.web.devices.storage import when_changed_elsewhere
from war.web.dom import document, find, listen, make, root, set_text, to_js
from war.web.legacy import Intent
from war.web.markup import button, escape, icon
from war.web.sheet import Sheet
from war.web.sheets.classroom import panels
from war.web.sheets.classroom.frame import Page
from war.web.sheets.classroom.taking import Taking, not_saving, ticks
from war.web.sheets.host import Host
from war.web.sheets.link_sheet import draw_code
from war.web.sheets.parts import remark
from war.web.sheets.transfer import export


class TeacherPage:
    def __init__(self, host: Host) -> None:
        self._store, self._book = host.session.store, host.session.store.classbook
        self._task: Task | None = None
        self._panel, self._was_saving = "", True
        self._page: Page = Page(
            "class",
            say("For teachers"),
            ("class", "result"),
            back=lambda _: self._go_back(),
            new=lambda _: self._show_form(),
            make=lambda _: self._make_task(),
            open=self._show_task,
            project=lambda _: self._project(),
            scan=lambda _: self._show_taking("scan"),
            paste=lambda _: self._show_taking("paste"),
            turn=lambda _: self._taking.turn_camera(),
            take=lambda _: self._taking.take_pasted(),
            print=lambda _: js.print(),
            download=self._download,
            keep=lambda _: self._save_class(),
            finish=lambda _: self._finish_taking(),
            export=lambda _: host.act(Intent("transfer")),
            delete=self._ask_to_delete,
        )
        page = self._page
        self._question = Sheet("class-question", "", delete=self._delete)
        self._taking: Taking = Taking(page.body, self._store, lambda c: host.act(Intent("cue", c)))
        page.title.before(
            make(
                '<button type="button" class="button is-round" data-intent="back" '
                f'aria-label="{escape(say("Back"))}">{icon("back")}</button>'
            )
        )
        listen(page.body, "change", self._changed)
        listen(page.body, "submit", self._submitted)
        listen(document, "close", self._dialog_closed, capture=True)
        # Each link that is opened may take its result in a tab of its own.
        when_changed_elsewhere(self._storage_changed)

    def open(self, link: str) -> None:
        key, value = class_key(link)
        if key == "result":
            receipts = self._book.take_from(link) or [Receipt("refused", "", str(cut_short()))]
            self._show_task(receipts[-1].task, receipts)
        else:
            self._show_task(value)

    def _show(self, panel: str, body: str, footer: str = "") -> None:
        self._leave_panel()
        page, self._panel, self._was_saving = self._page, panel, self._store.saving
        page.dialog.dataset.panel = root.dataset.teacher = panel
        find('[data-intent="back"]', page.dialog).hidden = panel == "home"
        page.show(body, footer)
        find("h3", page.body).focus(to_js({"preventScroll": True}))
        address.show(f"class={self._task.id}" if self._task else "class")
        keep_awake("task's code", panel == "project")

    def _leave_panel(self) -> None:
        self._taking.stop_camera()
        keep_awake("task's code", False)
        root.removeAttribute("data-teacher")
        self._panel = ""

    def _go_back(self) -> None:
        if self._panel in ("scan", "paste"):
            news = self._taking.take_what_is_left()
            self._show_task(self._taking.task, news)
        else:
            self._show_task(self._task.id if self._task and self._panel == "project" else "")

    def _show_task(self, task_id: str, receipts: Sequence[Receipt] = ()) -> None:
        """Or the list of tasks, if this device has no such task."""
        self._task = task = self._book.task(task_id)
        news = not_saving(self._store) + f'<div role="alert">{ticks(receipts)}</div>' * bool(
            receipts
        )
        keeping = self._keeping()
        if task is None:
            self._show("home", news + panels.home(self._book.tasks(), self._book.counts(), keeping))
            return
        self._show("task", news + panels.task_page(self._book.report(task), keeping))
        draw_code(self._page.body, task.link)

    def _show_form(self) -> None:
        """It starts from the last task's choices."""
        last = next((filed.task for filed in self._book.tasks()), None)
        level = last.level if last else TOPICS["add"].usual
        make_it = button(say("Make the link"), "make", sign="check", style="is-main")
        self._show("form", panels.form(), make_it)
        self._choose("topic", topic_of(level).key)
        self._choose("deals", "many" if last and last.seed is None else "one")
        self._show_levels(level)

    def _show_levels(self, level: str) -> None:
        find("#class-levels").innerHTML = panels.levels(topic_of(level))
        self._choose("level", level)

    def _choose(self, name: str, value: str) -> None:
        find(f'[name="{name}"][value="{value}"]', self._page.body).checked = True

    def _chosen(self, name: str) -> str:
        return str(find(f'[name="{name}"]:checked', self._page.body).value)

    def _changed(self, event: Any) -> None:
        if event.target.name == "topic":
            self._show_levels(TOPICS[event.target.value].usual)

    def _submitted(self, event: Any) -> None:
        # Enter after the name only puts a tablet's keyboard away: there is more to choose.
        event.preventDefault()
        find('[name="topic"]:checked', self._page.body).focus()

    def _make_task(self) -> None:
        level = self._chosen("level")
        seed = one_deal(level) if self._chosen("deals") == "one" else None
        task = new_task(find("#class-name").value, level, seed)
        self._book.add(task)
        self._show_task(task.id)

    def _project(self) -> None:
        if self._task:
            self._show("project", panels.projected(self._task))
            draw_code(self._page.body, self._task.link)

    def _show_taking(self, panel: str) -> None:
        taking = self._taking
        taking.begin(self._task.id if self._task else taking.task * (self._panel == "scan"))
        markup = taking.scan_markup() if panel == "scan" else taking.paste_markup()
        self._show(panel, markup, panels.taking_footer())
        if panel == "scan":
            taking.start_camera()

    def _finish_taking(self) -> None:
        self._go_back()
        if self._book.in_files.missing():
            self._save_class()

    def _keeping(self) -> str:
        return panels.keeping(self._book.in_files.missing()) if self._book.counts() else ""

    def _save_class(self) -> None:
        export(self._store, "class", self._class_saved)

    def _class_saved(self, outcome: Outcome) -> None:
        if box := find("#class-keeping"):
            missing = self._book.in_files.missing()
            box.classList.toggle("is-due", missing > 0)
            set_text(find("b", box), panels.in_no_file(missing))
            set_text(find("small", box), outcome.words)

    def _download(self, ending: str) -> None:
        if task := self._task:
            title, sheet = task.name, spreadsheet.one_task(self._book.report(task))
        else:
            reports = (report(filed.task, taken) for filed, taken in self._book.folders()[::-1])
            # Translators: part of a file's name.
            title, sheet = say("all tasks"), spreadsheet.all_tasks(reports)
        name = spreadsheet.file_name(title, ending)
        note = find(f'[data-note-for~="{ending}"]', self._page.body)

        def tell(outcome: Outcome) -> None:
            set_text(note, outcome.words)
            note.scrollIntoView(to_js({"block": "nearest"}))

        if ending == "csv":
            files.save(name, spreadsheet.as_csv(sheet), tell)
        else:
            files.save_workbook(name, write_workbook([sheet]), tell)

    def _ask_to_delete(self, pupil: str) -> None:
        """With no `pupil`, the whole task."""
        if self._task is None:
            return
        results = self._book.report(self._task)
        if pupil:
            title = say("Delete the result of {name}?", name=isolated(results.label_of(pupil)))
            warning = say("You can take it again from the pupil’s code or link.")
        else:
            title = say("Delete “{task}”?", task=isolated(self._task.name))
            warning = say_count(
                "This deletes the task and its {count} result from this device.",
                "This deletes the task and its {count} results from this device.",
                len(results.rows),
            )
        self._question.title.textContent = title
        self._question.show(
            remark("rabbit", "amazed", warning),
            button(say("Delete"), "delete", pupil, style="is-danger")
            + button(say("Keep it"), "close", style="is-main"),
        )

    def _delete(self, pupil: str) -> None:
        self._question.close()
        if self._task and pupil:
            self._book.delete_result(self._task.id, pupil)
        elif self._task:
            self._book.delete_task(self._task.id)
        self._redraw()

    def _redraw(self) -> None:
        if self._panel in ("home", "task"):
            body, shown = self._page.body, self._task
            place = body.scrollTop
            self._show_task(shown.id if shown else "")
            body.scrollTop = place if self._task == shown else 0

    def _storage_changed(self, keys: str) -> None:
        is_of_the_class = any(name in keys for name in (":task:", ":taken:", ":in-file:"))
        if is_of_the_class or self._was_saving != self._store.saving:
            self._redraw()

    def _dialog_closed(self, event: Any) -> None:
        if not self._page.dialog.open:
            self._taking.take_what_is_left()
            self._leave_panel()
        elif event.target.id == "transfer":
            self._redraw()
