"""The finding that leads the results: it answers the question as it was asked."""

from collections.abc import Sequence

from war.lab.charts.figures import Answer, Bar, Bars, DataTable, Finding, Series
from war.lab.questions import verdict
from war.lab.questions.aces_compared import aces_compared
from war.lab.questions.catalogue import QUESTIONS
from war.lab.questions.experiment import VERDICT, Experiment
from war.lab.questions.findings import TOPICS
from war.lab.stats.differences import (
    MEANS,
    Difference,
    Measure,
    are_surely_small,
    differences,
    largest_by_measure,
    leading,
)
from war.lab.stats.estimates import Estimate
from war.lab.wording import distinctions, of_series
from war.text import all_of, say, say_as, say_count

_YES, _NO = say_as("an answer", "Yes."), say_as("an answer", "No.")
_CAPTIONS: dict[Measure, str] = {
    "rounds": say("Mean rounds in the games that ended"),
    "wars": say("Mean wars in the games that ended"),
    "first_wins": say("Share of games that Player 1 wins"),
    "endless": say("Share of games that did not end"),
    "draws": say("Share of games drawn"),
}


def title_of(topic: str) -> str:
    return say("How the rule sets compare") if topic == VERDICT else TOPICS[topic].title


def finding(experiment: Experiment, topic: str, series: Sequence[Series]) -> Finding:
    if topic == VERDICT:
        return _comparison(experiment.question, series)
    found, happens = TOPICS[topic].find(series), QUESTIONS[experiment.question].happens
    if not happens or topic != experiment.topics[0]:
        return found
    return found._replace(answers=[_after(_yes_or_no(happens(series[0])), found.answers[0])])


def _comparison(question: str, series: Sequence[Series]) -> Finding:
    if question == "aces" and (by_aces := aces_compared(series)):
        return by_aces
    asked, found = QUESTIONS[question], differences([each.summary for each in series])
    lead = leading(found, asked.compares)
    answer = verdict.verdict(series, found, asked.compares)
    if question == "shortest":
        answer = verdict.shortest(series, found)
        lead = largest_by_measure(found).get("rounds", lead)
    elif question == "pickup" and found:
        lead = leading(found, verdict.pickup_measure(found))
        answer = _after(_YES if lead else _none_seen(series, found), verdict.pickup(series, found))
    elif asked.happens:
        answer = _after(_with_which(series, list(map(asked.happens, series))), answer)
    measure = lead.measure if lead else asked.compares or "rounds"
    if not any(verdict.estimate(each, measure) for each in series):
        measure = "endless"
    bars = _bars(series, measure)
    chart = Bars(bars, _CAPTIONS[measure], are_shares=measure not in MEANS)
    return Finding([answer], chart, _table(series, bars, measure, found))


def _after(words: str, answer: Answer) -> Answer:
    return answer._replace(figure=f"{words} {answer.figure}")


def _yes_or_no(is_so: bool | None) -> str:
    return say("These games cannot tell.") if is_so is None else _YES if is_so else _NO


def _none_seen(series: Sequence[Series], found: list[Difference]) -> str:
    """Finding no difference is a No only if the games could not have missed one that matters."""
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


def _bars(series: Sequence[Series], measure: Measure) -> list[Bar]:
    bars = []
    for place, label in enumerate(distinctions([each.trial.rules for each in series])):
        if found := verdict.estimate(series[place], measure):
            value, low, high = found
            limits = (value, value) if low is None or high is None else (low, high)
            bars.append(Bar(label, place, Estimate(value, *limits), place))
    return bars


def _table(
    series: Sequence[Series], bars: list[Bar], measure: Measure, found: list[Difference]
) -> DataTable:
    """The chart's own figures, and then the largest difference in every measure."""
    rows = []
    for bar in bars:
        value, low, high = (verdict.amount(measure, each) for each in bar.share)
        span = say("{low} to {high}", low=low, high=high) if bar.share.low < bar.share.high else ""
        rows.append(
            [of_series(series[bar.series].name, verdict.MEASURE_NAMES[measure]), value, span]
        )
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
    return DataTable([say("Measure"), say("Value"), say("95% interval")], rows)
