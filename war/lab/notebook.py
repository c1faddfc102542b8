"""Results as the tables that a notebook shows."""

from collections.abc import Iterable, Sequence

from war.engine.rules import Rules
from war.lab.charts.figures import LETTERS
from war.lab.screens.charts import as_text
from war.lab.stats.summary import Summary
from war.lab.wording import describe, number, percent


def summary_html(summary: Summary) -> str:
    start = "" if summary.seed is None else f" from seed {summary.seed}"
    caption = f"{summary.games:,} {'game' if summary.games == 1 else 'games'}{start}"
    rows = [(label, *cells) for label, cells in _figures(summary).items()]
    return html_table(caption, ["Figure", "Value", "95% interval"], rows)


def comparison_html(
    verdict: str, explanation: str, rule_sets: Sequence[Rules], summaries: Sequence[Summary]
) -> str:
    columns = list(map(_figures, summaries))
    labels = max(columns, key=len)
    rows = [(label, *(_cell(*each.get(label, ("", ""))) for each in columns)) for label in labels]
    names = [f"{LETTERS[place]}: {describe(rules)}" for place, rules in enumerate(rule_sets)]
    first = summaries[0]
    caption = f"{first.games:,} games each from seed {first.seed}. Brackets hold 95% intervals."
    table = html_table(caption, ["Figure", *names], rows)
    return f"<p><b>{as_text(verdict)}</b> {as_text(explanation)}</p>{table}"


def _cell(value: str, interval: str) -> str:
    return f"{value} ({interval})" if interval else value


def _figures(summary: Summary) -> dict[str, tuple[str, str]]:
    """By label, each value and its interval."""
    intervals = summary.intervals
    shares = [
        *(
            (f"Player {seat + 1} wins", won, intervals["wins"][seat])
            for seat, won in enumerate(summary.wins)
        ),
        ("Draws", summary.draws, intervals["draws"]),
        ("Endless", summary.endless, intervals["endless"]),
        ("Opening wars", summary.opening_wars.total(), intervals["opening_wars"]),
    ]
    figures = {
        label: (percent(count / (summary.games or 1)), " to ".join(map(percent, interval)))
        for label, count, interval in shares
    }
    for name, average in summary.averages().items():
        figures[name.replace("_", " ").capitalize()] = (
            number(average.value) if average else "no game ended",
            " to ".join(map(number, intervals[name] or ())),
        )
    return figures


def html_table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{as_text(text)}</th>' for text in headings)
    body = "".join(
        f'<tr><th scope="row">{as_text(label)}</th>'
        f"{''.join(f'<td>{as_text(cell)}</td>' for cell in cells)}</tr>"
        for label, *cells in rows
    )
    return (
        f"<table><caption>{as_text(caption)}</caption>"
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )
