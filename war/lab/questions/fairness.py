"""Is War fair? Each seat's share of the games that somebody won, against an even share."""

from collections.abc import Sequence

from war.lab.charts.figures import Answer, Bar, Bars, Finding
from war.lab.questions.findings import bars_and_table
from war.lab.questions.verdict import CANNOT_TELL, names
from war.lab.run.trial import Series
from war.lab.wording import interval_of, number, of_series, percent
from war.text import all_of, say

# Finding no edge is a Yes only if one of this size, about that of seat order, is ruled out.
_SMALL_EDGE = 0.03


def fairness(series: Sequence[Series]) -> Finding:
    """Says whether War is fair: No exactly when an interval of the chart misses its line."""
    seats = [(n, seat) for n, each in enumerate(series) for seat in range(len(each.summary.wins))]
    counted = []
    for place, seat in seats:
        name, _, summary = series[place]
        label = of_series(name, say("Player {number}", number=seat + 1))
        counted.append((label, summary.wins[seat], sum(summary.wins)))
    plain, table = bars_and_table(say("Winner"), counted)
    bars = [
        bar._replace(series=place, even=1 / len(series[place].summary.wins))
        for bar, (place, _) in zip(plain, seats, strict=True)
    ]
    caption = say("Share of the games that somebody won. The dashed line is an even share.")
    return Finding("fair", say("Who wins"), _answer(series, bars), Bars(bars, caption), table)


def edge(series: Sequence[Series]) -> float | None:
    """How far the most unfair seat is from even: 0 if all are fair, or None if it is not known."""
    chart = fairness(series).chart
    assert isinstance(chart, Bars)
    if gaps := [abs(bar.share.value - (bar.even or 0)) for bar in chart.bars if _is_off(bar)]:
        return max(gaps)
    return 0 if _most_possible(chart.bars) <= _SMALL_EDGE else None


def _is_off(bar: Bar) -> bool:
    return not bar.share.low <= (bar.even or 0) <= bar.share.high


def _most_possible(bars: Sequence[Bar]) -> float:
    return max(abs(end - (bar.even or 0)) for bar in bars for end in bar.share[1:])


def _answer(series: Sequence[Series], bars: list[Bar]) -> Answer:
    by_set = [[bar for bar in bars if bar.series == place] for place in range(len(series))]
    found = list(map(_of_one_set, by_set))
    if len(series) == 1:
        return found[0]
    unfair = [n for n, own in zip(names(series), by_set, strict=True) if any(map(_is_off, own))]
    sentences = (of_series(s.name, each.sentence) for s, each in zip(series, found, strict=True))
    # Translators: answers "Is War fair?". {rules} names one or more rule sets.
    headline = say("Not with {rules}.", rules=all_of(unfair)) if unfair else _no_edge_seen(bars)
    return Answer(headline, " ".join(sentences))


def _no_edge_seen(bars: Sequence[Bar]) -> str:
    is_narrow = _most_possible(bars) <= _SMALL_EDGE
    return say("Yes, as far as these games show.") if is_narrow else CANNOT_TELL


def _of_one_set(bars: list[Bar]) -> Answer:
    even = 1 / len(bars)
    if not any(bar.share.value for bar in bars):
        return Answer(CANNOT_TELL, say("Nobody won any of these games."))
    off = [(bar.share, seat) for seat, bar in enumerate(bars, 1) if _is_off(bar)]
    if not off:
        sentence = say(
            "No seat is clearly above or below an even share, which is {even}. "
            "If one is, it is by no more than {gap} percentage points.",
            even=percent(even),
            gap=number(100 * _most_possible(bars) + 0.05),
        )
        return Answer(_no_edge_seen(bars), sentence)
    is_ahead = max(off)[0].value > even
    found, player = max(off) if is_ahead else min(off)
    return Answer(
        say("No. Player {player} wins too often.", player=player)
        if is_ahead
        else say("No. Player {player} wins too seldom.", player=player),
        say(
            "Player {player} wins {share} of the games that somebody won. An even share is {even}.",
            player=player,
            share=percent(found.value),
            even=percent(even),
        ),
        interval_of(found),
    )
