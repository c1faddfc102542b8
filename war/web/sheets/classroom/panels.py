"""The markup of the teacher's list of tasks, the form for a new one, and a task's link."""

from collections import Counter

from war.classroom.records.report import Report
from war.classroom.records.tasks import Task
from war.engine.seating import MAX_NAME_LENGTH
from war.link.levels import TABLES
from war.maths.topics import TOPICS, Level, Topic, topic_of
from war.saves.classbook import Filed
from war.text import say, say_as, say_count
from war.text.numbers import maths, sums_run_leftwards
from war.web.markup import button, chips, escape, icon
from war.web.sheets.classroom.frame import about, day, theirs
from war.web.sheets.classroom.report_markup import report_markup
from war.web.sheets.link_sheet import link_buttons, link_field
from war.web.sheets.parts import remark

_NO_EXAM = say("This is no exam: a determined pupil could forge a result.")
_SIGNS = {
    "add": "3 + 4",
    "subtract": "9 − 4",
    "multiply": "6 × 7",
    "biggest": "853",
    "fractions": "3/4" if sums_run_leftwards() else "¾",
    "negatives": "−5",
}


def heading(words: str) -> str:
    return f'<h3 tabindex="-1">{escape(words)}</h3>'


def _ways_in() -> str:
    scan = button(say("Scan codes"), "scan", sign="scan")
    return scan + button(say("Paste links"), "paste", sign="copy")


def taking_footer() -> str:
    see = button(say("See the results"), "back", sign="chart")
    # Translators: a button: save the class's file, and stop taking results.
    return see + button(say("Save and finish"), "finish", sign="download", style="is-main")


def keeping(missing: int) -> str:
    """`missing` results, of all tasks, are in no file yet."""
    return (
        f'<div id="class-keeping" class="class-box{" is-due" if missing else ""}">'
        f'<p role="status"><b>{escape(in_no_file(missing))}</b><small></small></p>'
        + button(say("Save the class’s file"), "keep", sign="download")
        + "</div>"
    )


def in_no_file(missing: int) -> str:
    if not missing:
        return say("Every result has been put in a file.")
    return say_count(
        "{count} result is in no file yet.", "{count} results are in no file yet.", missing
    )


def _csv_button() -> str:
    return button(say("Download CSV"), "download", "csv")


def _note(endings: str) -> str:
    """Where it is said what became of a file with one of those endings."""
    return f'<p class="class-note" role="status" data-note-for="{endings}"></p>'


def home(tasks: list[Filed], counts: Counter[str], keeping: str) -> str:
    listed = "".join(_entry(filed, counts[filed.task.id]) for filed in tasks)
    new = button(say("Set a task"), "new", sign="new", style="is-main")
    everything = button(say("Spreadsheet of all tasks"), "download", "xlsx", sign="download")
    return (
        heading(say("Your tasks") if tasks else say("Maths for your class, with no accounts"))
        + f'{keeping}<div class="class-actions">{new}{_ways_in()}</div>'
        + (f'<ul class="class-tasks">{listed}</ul>' if tasks else _how_it_goes())
        + f'<div class="class-foot"><p><small>{escape(_NO_EXAM)}</small></p>'
        + f'<div class="row">{everything + _csv_button() if counts else ""}'
        + f"{button(say('Export and Import'), 'export', sign='saved')}</div></div>"
        + _note("xlsx csv")
    )


def _how_it_goes() -> str:
    steps = (
        ("new", say("Set a task"), say("Choose a topic and a level. You get a link and a code.")),
        ("person", say("Pupils play"), say("They type a first name, and play for five minutes.")),
        (
            "scan",
            say("Take results"),
            say("Scan the code that each ends on, or paste their links."),
        ),
    )
    items = "".join(
        f'<li class="class-box">{icon(sign)}<b>{escape(step)}</b><span>{escape(how)}</span></li>'
        for sign, step, how in steps
    )
    return f'<ol class="class-steps">{items}</ol>'


def _entry(filed: Filed, results: int) -> str:
    task = filed.task
    count = say_count("{count} result", "{count} results", results)
    return (
        f'<li><button type="button" class="button" data-intent="open" data-value="{task.id}">'
        f"{_sign(topic_of(task.level))}<span><b>{theirs(task.name)}</b><small>{about(task)}</small>"
        f"<small>{day(filed.at)}</small></span>"
        f'<span class="class-count{" is-none" * (not results)}">{escape(count)}</span>'
        "</button></li>"
    )


def _sign(topic: Topic) -> str:
    hue = list(TOPICS).index(topic.key)
    return f'<i class="class-sign hue-{hue}" aria-hidden="true">{maths(_SIGNS[topic.key])}</i>'


def form() -> str:
    topics = ((key, _sign(topic) + escape(topic.name)) for key, topic in TOPICS.items())
    deals = (
        ("one", say("One deal"), say("Everybody gets the same problems.")),
        ("many", say("Many deals"), say("Each pupil gets their own.")),
    )
    explained = ((key, f"{escape(name)}<small>{escape(why)}</small>") for key, name, why in deals)
    return (
        f'{heading(say("Set a task"))}<form id="class-form" class="class-box">'
        f'<div class="field is-wide"><label for="class-name">{escape(say("Name of the task"))}'
        f'</label><input type="text" id="class-name" dir="auto" maxlength="{MAX_NAME_LENGTH}" '
        f'autocomplete="off" placeholder="{escape(say("Such as: Oak class, Monday"))}"></div>'
        f'<div id="class-topics">{chips("topic", say("Topic"), topics)}</div>'
        '<div id="class-levels"></div>'
        f'<div id="class-deals">{chips("deals", say_as("deals", "Cards"), explained)}</div>'
        "</form>"
    )


def levels(topic: Topic) -> str:
    return chips("level", say("Level"), ((level.key, _level(level)) for level in topic.levels))


def _level(level: Level) -> str:
    if level.key not in TABLES:
        return escape(level.name)
    short = f'<span aria-hidden="true">{maths(f"× {TABLES[level.key]}")}</span>'
    return f'{short}<span class="unseen">{escape(level.name)}</span>'


def task_page(report: Report, keeping: str) -> str:
    task, actions = report.task, _ways_in()
    if report.rows:
        actions += button(say("Print"), "print", sign="print")
        actions += button(say("Spreadsheet"), "download", "xlsx", sign="download")
        latest = max(row.at for row in report.rows)
        results = f'<p class="class-printed">{day(latest)}</p>{report_markup(report)}'
    else:
        none_yet = say("No results yet. Each pupil ends on a code to scan, and a link to send you.")
        results = remark("owl", "calm", none_yet)
    return (
        f"{_task_heading(task)}{keeping}{_giving(task, is_open=not report.rows)}"
        f'<div class="class-actions">{actions}</div>{_note("xlsx")}{results}'
        f'<div class="class-foot"><p><small>{escape(_NO_EXAM)}</small></p>'
        f'<div class="row">{_csv_button() if report.rows else ""}'
        f"{button(say('Delete this task'), 'delete', sign='bin', style='is-danger')}</div></div>"
        + _note("csv")
    )


def _task_heading(task: Task) -> str:
    deals = say("One deal") if task.seed is not None else say("Many deals")
    return (
        f'<div class="class-title">{_sign(topic_of(task.level))}<div><h3 tabindex="-1">'
        f"{theirs(task.name)}</h3><p><span>{about(task)}</span> <span>{escape(deals)}</span></p>"
        "</div></div>"
    )


def _giving(task: Task, *, is_open: bool) -> str:
    return (
        f'<details class="class-box class-giving"{" open" * is_open}>'
        f"<summary>{escape(say('The link and code for pupils'))}</summary>"
        '<div><div class="link-code"></div><div><div class="row">'
        + button(say("Big code"), "project", sign="class", style="is-main")
        + link_buttons()
        + button(say("Try it"), "try-task", task.link, sign="play")
        + f"</div>{link_field(task.link)}</div></div></details>"
    )


def projected(task: Task) -> str:
    steps = say("Scan the code."), say("Type your first name."), say("Play, and show your result.")
    return (
        f'<div class="link-code"></div><div class="class-beside"><h3 tabindex="-1">'
        f"{theirs(task.name)}</h3><ol>{''.join(f'<li>{escape(step)}</li>' for step in steps)}</ol>"
        "</div>"
    )
