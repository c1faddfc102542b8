"""How much aces matter under each rule set: Player 1's wins when dealt most of them."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

from war.lab.charts.figures import Answer, Bar, Bars, Finding, Series
from war.lab.questions import verdict
from war.lab.questions.findings import aces
from war.lab.stats.differences import Difference
from war.lab.stats.estimates import FEWEST_FOR_AN_INTERVAL, normal_quantile, share
from war.lab.wording import distinctions, percent
from war.text import say, say_count


def aces_compared(series: Sequence[Series]) -> Finding | None:
    """None unless some number of aces was dealt often enough under every rule set."""
    summaries = [each.summary for each in series]
    often = [
        dealt
        for dealt in summaries[0].aces_dealt
        if all(each.aces_dealt[dealt] >= FEWEST_FOR_AN_INTERVAL for each in summaries)
    ]
    if not (dealt := max(often, default=0)):
        return None
    counts = [(each.aces_won[dealt], each.aces_dealt[dealt]) for each in summaries]
    labels = distinctions([each.trial.rules for each in series])
    bars = [Bar(labels[place], place, share(*each), place) for place, each in enumerate(counts)]
    caption = say_count(
        "Share of games won when dealt {count} ace",
        "Share of games won when dealt {count} aces",
        dealt,
    )
    return Finding([_answer(series, dealt, counts)], Bars(bars, caption), aces(series).table)


def _largest(counts: list[tuple[int, int]]) -> Difference:
    """Its interval adds the two shares' own, so it holds however shared deals tie them together."""
    z = normal_quantile(0.025 / comb(len(counts), 2))
    ranked = sorted(enumerate(share(*each, z) for each in counts), key=lambda each: -each[1].value)
    found = [
        Difference(
            "first_wins", higher, lower, a.value - b.value, a.low - b.high, a.high - b.low, 0
        )
        for (higher, a), (lower, b) in combinations(ranked, 2)
    ]
    return max(found, key=lambda each: (each.is_clear, each.value))


def _answer(series: Sequence[Series], dealt: int, counts: list[tuple[int, int]]) -> Answer:
    lead, names = _largest(counts), verdict.names(series)
    if lead.is_clear:
        # Translators: {higher} and {lower} name rule sets.
        headline = say_count(
            "{count} ace wins more often with {higher} than with {lower}.",
            "{count} aces win more often with {higher} than with {lower}.",
            dealt,
            higher=names[lead.higher],
            lower=names[lead.lower],
        )
    else:
        headline = say_count(
            "These games show no clear difference in how often {count} ace wins.",
            "These games show no clear difference in how often {count} aces win.",
            dealt,
        )
    gap, span = verdict.gap(lead)
    # Translators: {higher} and {lower} are percentages; the sets are letters, A to F.
    sentence = say(
        "With such a deal, Player 1 wins {higher} for {higher_set}, against {lower} for "
        "{lower_set}: a gap of {gap} percentage points (95% interval {span}).",
        higher=percent(share(*counts[lead.higher]).value),
        lower=percent(share(*counts[lead.lower]).value),
        higher_set=series[lead.higher].name,
        lower_set=series[lead.lower].name,
        gap=gap,
        span=span,
    )
    basis = say_count(
        "Each share rests on at least {count} such deal.",
        "Each share rests on at least {count} such deals.",
        min(games for _, games in counts),
    )
    return Answer(headline, sentence, basis)
