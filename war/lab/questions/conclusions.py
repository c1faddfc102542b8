"""The one or two findings that answer a question as it was asked.

The shortest game is measured against the runner-up. Aces are compared by player 1's wins with the
most aces that every set dealt 10 times. Pickup order gets a No only if every interval is within 5%
of the mean length, or 5 points of a share. In a chart, two intervals are apart only where the
verdict finds a difference.
"""

from collections.abc import Sequence
from itertools import permutations

from war.lab.charts.figures import Answer, Bar, Bars, DataTable, Finding
from war.lab.questions import findings, verdict
from war.lab.questions.catalogue import QUESTIONS
from war.lab.questions.experiment import Experiment
from war.lab.questions.fairness import fairness
from war.lab.run.trial import Series
from war.lab.stats.differences import (
    MEANS,
    Difference,
    Measure,
    are_surely_small,
    differences,
    largest_by_measure,
    leading,
)
from war.lab.stats.estimates import FEWEST_FOR_AN_INTERVAL, joint_z
from war.lab.wording import distinctions, of_series
from war.text import all_of, say, say_as, say_count

_COMPARED = say("How the rule sets compare")
_YES, _NO = say_as("an answer", "Yes."), say_as("an answer", "No.")
_CAPTIONS: dict[Measure, str] = {
    "rounds": say("Mean rounds in the games that ended"),
    "wars": say("Mean wars in the games that ended"),
    "first_wins": say("Share of games that Player 1 wins"),
    "endless": say("Share of games that did not end"),
    "draws": say("Share of games drawn"),
}


def conclude(
    experiment: Experiment, series: Sequence[Series], *, is_final: bool = True
) -> list[Finding]:
    """The findings to show. A verdict waits until it `is_final`, or noise might pass for one."""
    question, asked = experiment.question, QUESTIONS[experiment.question]
    if question == "prisoners":
        return [findings.prisoners(series)]
    if question == "fair":
        found = [fairness(series)]
    elif not experiment.versus:
        first, *others = (findings.TOPICS[topic](series[0]) for topic in asked.topics)
        if asked.happens:
            first = first._replace(
                answer=_after(_yes_or_no(asked.happens(series[0])), first.answer)
            )
        return [first, *others]
    elif question == "aces" and (by_aces := _aces_compared(series)):
        found = [by_aces]
    else:
        found = _comparison(question, series, is_final=is_final)
    waiting = Answer(say("The verdict comes at the end."), "")
    return found if is_final else [found[0]._replace(answer=waiting)]


def _comparison(question: str, series: Sequence[Series], *, is_final: bool) -> list[Finding]:
    """Compares the verdict's measure, then the one asked about or the games its means leave out."""
    asked, found = QUESTIONS[question], differences([each.summary for each in series])
    lead, largest = leading(found, asked.compares), largest_by_measure(found)
    answer = verdict.verdict(series, found, asked.compares)
    if question == "shortest":
        answer, lead = verdict.shortest(series, found), largest.get("rounds", lead)
    elif question == "pickup" and found:
        answer = _after(_YES if lead else _none_seen(series, found), answer)
    elif asked.happens:
        answer = _after(_with_which(series, list(map(asked.happens, series))), answer)
    first = lead.measure if lead and is_final else asked.compares or "rounds"
    if found and first not in largest:
        first = "endless"
    shown = [Finding("verdict", _COMPARED, answer, *_measured(series, first, found))]
    leaves_out = first in MEANS and any(each.summary.endless for each in series)
    second = "endless" if leaves_out and asked.compares in (first, None) else asked.compares
    if second and second != first and second in largest:
        title, answer = verdict.MEASURE_NAMES[second], verdict.about(series, largest[second])
        shown.append(Finding(second, title, answer, *_measured(series, second, found)))
    return shown


def _aces_compared(series: Sequence[Series]) -> Finding | None:
    """Player 1's wins with the most aces that every rule set dealt often enough, if there is such.

    Two sets differ only if their joint intervals do not meet, which shared deals cannot mislead.
    """
    summaries = [each.summary for each in series]
    dealt_by_all = summaries[0].aces_dealt.copy()
    for each in summaries:
        dealt_by_all &= each.aces_dealt
    often = [aces for aces, games in dealt_by_all.items() if games >= FEWEST_FOR_AN_INTERVAL]
    if not (dealt := max(often, default=0)):
        return None
    labels = zip(distinctions([each.trial.rules for each in series]), series, strict=True)
    plain, table = findings.bars_and_table(
        say("Rule set"),
        [(label, s.summary.aces_won[dealt], s.summary.aces_dealt[dealt]) for label, s in labels],
    )
    bars = [bar._replace(series=n, name=series[n].name) for n, bar in enumerate(plain)]
    best, worst = max(bars, key=lambda b: b.share.low), min(bars, key=lambda b: b.share.high)
    if best.share.low > worst.share.high:
        # Translators: {higher} and {lower} name rule sets.
        headline = say_count(
            "{count} ace wins more often with {higher} than with {lower}.",
            "{count} aces win more often with {higher} than with {lower}.",
            dealt,
            higher=verdict.names(series)[best.series],
            lower=verdict.names(series)[worst.series],
        )
    else:
        headline = say_count(
            "These games show no clear difference in how often {count} ace wins.",
            "These games show no clear difference in how often {count} aces win.",
            dealt,
        )
    basis = say_count(
        "Each share rests on at least {count} such deal.",
        "Each share rests on at least {count} such deals.",
        dealt_by_all[dealt],
    )
    caption = say_count(
        "Share of games won when dealt {count} ace",
        "Share of games won when dealt {count} aces",
        dealt,
    )
    return Finding("verdict", _COMPARED, Answer(headline, basis), Bars(bars, caption), table)


def _after(words: str, answer: Answer) -> Answer:
    return answer._replace(figure=f"{words} {answer.figure}")


def _yes_or_no(is_so: bool | None) -> str:
    return verdict.CANNOT_TELL if is_so is None else _YES if is_so else _NO


def _none_seen(series: Sequence[Series], found: list[Difference]) -> str:
    """Answers No only if the games could not have missed a difference that matters."""
    summaries = [each.summary for each in series]
    if are_surely_small(summaries, found):
        return _NO
    games = min(each.games for each in summaries)
    return say_count("Not that {count} game can show.", "Not that {count} games can show.", games)


def _with_which(series: Sequence[Series], happens: list[bool | None]) -> str:
    names = [each.name for each, is_so in zip(series, happens, strict=True) if is_so]
    if names:
        # Translators: {rules} names one or more rule sets.
        return say("Yes, with {rules}.", rules=all_of(names))
    return _yes_or_no(None if None in happens else False)


def _measured(
    series: Sequence[Series], measure: Measure, found: list[Difference]
) -> tuple[Bars, DataTable]:
    """A bar for each rule set. Two intervals are apart only if the verdict finds a difference."""
    labels, z = distinctions([each.trial.rules for each in series]), joint_z(len(series))
    shares = {n: e for n, each in enumerate(series) if (e := verdict.estimate(each, measure, z))}
    clear = {(d.higher, d.lower) for d in found if d.measure == measure and d.is_clear}
    for higher, lower in permutations(shares, 2):
        above, below = shares[higher], shares[lower]
        if above.low > below.high and (higher, lower) not in clear:
            # The verdict allows for more comparisons than the chart does, and so is the stricter.
            shares[higher] = above._replace(low=below.high)
            shares[lower] = below._replace(high=above.low)
    bars = [Bar(labels[n], each, n, series[n].name) for n, each in shares.items()]
    return Bars(bars, _CAPTIONS[measure], measure not in MEANS), _table(
        series, bars, measure, found
    )


def _table(
    series: Sequence[Series], bars: list[Bar], measure: Measure, found: list[Difference]
) -> DataTable:
    """The chart's own figures, and then the largest difference in every measure."""
    rows = []
    for bar in bars:
        value, low, high = (verdict.amount(measure, each) for each in bar.share)
        span = say("{low} to {high}", low=low, high=high)
        rows.append([of_series(bar.name, verdict.MEASURE_NAMES[measure]), value, span])
    for name, each in largest_by_measure(found).items():
        places = {
            "measure": verdict.MEASURE_NAMES[name],
            "higher": series[each.higher].name,
            "lower": series[each.lower].name,
        }
        # Translators: {higher} and {lower} are the letters of rule sets.
        in_points = say("{measure}, {higher} − {lower}, in percentage points", **places)
        label = say("{measure}, {higher} − {lower}", **places) if name in MEANS else in_points
        rows.append([label, *verdict.gap(each)])
    return DataTable([say("Measure"), say("Value"), say("Joint 95% interval")], rows)
