"""Each thing that the lab finds out: its answers, a chart and a table."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from war.engine.options import MAX_ROUNDS, MAX_SEATS
from war.lab import wording
from war.lab.charts.figures import (
    Answer,
    Bar,
    Bars,
    Convergence,
    DataTable,
    Finding,
    Histogram,
    Marker,
    Series,
    histogram,
)
from war.lab.questions import answers
from war.lab.stats.estimates import share
from war.lab.stats.opening_war import exact_opening_war
from war.lab.stats.summary import Summary
from war.lab.wording import of_series, percent, percent_span
from war.text import say, say_as, say_count
from war.text.numbers import numeral

MOST_CHAINS_SHOWN = 6
_ENDLESS = MAX_SEATS + 1  # Its place among the results, after every seat and a draw.


class Tally(NamedTuple):
    """How often something happened. The same thing has the same `order` in every series."""

    order: int
    label: str
    games: int
    out_of: int


class WorthSeeing(NamedTuple):
    title: str
    seed: int
    detail: str


def length(series: Sequence[Series], yours: Marker | None = None) -> Finding:
    chart = histogram([each.summary.lengths for each in series], int(yours.value) if yours else 0)
    markers = [yours] if yours else []
    for place, (_, _, summary) in enumerate(series):
        if summary.ended:
            markers.append(Marker(say("Median"), summary.median_rounds, series=place))
            if len(series) == 1 and not yours:
                markers.append(Marker(say("Mean"), summary.mean_rounds))
    table = _length_table(series, chart)
    return Finding(list(map(answers.length, series)), chart._replace(markers=markers), table)


def _length_table(series: Sequence[Series], chart: Histogram) -> DataTable:
    tallies = [
        [Tally(n, chart.label(n), games, each.summary.ended) for n, games in enumerate(counts)]
        for each, counts in zip(series, chart.counts, strict=True)
    ]
    return _table(say("Rounds"), series, tallies)


def wins(series: Sequence[Series]) -> Finding:
    found = _bars(say("Result"), say("Share of all games"), series, _results, answers.wins)
    return _without_empty_bars(found, keep=range(MAX_SEATS))


def endless(series: Sequence[Series]) -> Finding:
    found = _bars(say("Result"), say("Share of all games"), series, _results, answers.endless)
    return _without_empty_bars(
        found, keep=[] if any(s.summary.cycles for s in series) else [_ENDLESS]
    )


def _without_empty_bars(found: Finding, keep: Container[int]) -> Finding:
    """A bar of nothing is drawn only in the groups that the chart is about. The table has all."""
    assert isinstance(found.chart, Bars)
    bars = [bar for bar in found.chart.bars if bar.share.value or bar.group in keep]
    return found._replace(chart=found.chart._replace(bars=bars))


def _results(summary: Summary) -> list[Tally]:
    counts = [
        (seat, say("Player {player} wins", player=seat + 1), won)
        for seat, won in enumerate(summary.wins)
    ]
    others = [(say("A draw"), summary.draws), (say("Endless"), summary.cycles)]
    if summary.capped:
        # Translators: of a game that the lab stopped before its end.
        others.append((say("Cut off"), summary.capped))
    counts += [(order, *other) for order, other in enumerate(others, MAX_SEATS)]
    return [Tally(*count, summary.games) for count in counts]


def opening(series: Sequence[Series]) -> Finding:
    so_far = [each.summary.opening_wars_so_far() for each in series]
    points = [[(games, share(wars, games)) for games, wars in each] for each in so_far]
    tallies = [
        [Tally(games, numeral(games), wars, games) for games, wars in each] for each in so_far
    ]
    markers = [
        Marker(
            # Translators: a chance, such as 1 in 17.
            say("Exactly {times} in {out_of}", times=exact.times, out_of=exact.out_of),
            exact.value,
            series=place,
        )
        for place, each in enumerate(series)
        if (exact := exact_opening_war(each.trial))
    ]
    return Finding(
        list(map(answers.opening, series)),
        Convergence(points, markers),
        # Translators: heads a column of how many games had been played so far.
        _table(say("After games"), series, tallies),
    )


def chains(series: Sequence[Series]) -> Finding:
    deepest = max(max(each.summary.deepest_chains, default=0) for each in series)
    depths = range(1, min(max(deepest, 2), MOST_CHAINS_SHOWN) + 1)

    def tally(summary: Summary) -> list[Tally]:
        return [
            Tally(n, wording.chain_name(n), answers.games_with_chain(summary, n), summary.ended)
            for n in depths
        ]

    caption = say("Share of games that have at least one")
    found = _bars(say("Wars in a row"), caption, series, tally, answers.chains)
    return _without_empty_bars(found, keep=[1])


def aces(series: Sequence[Series]) -> Finding:
    return _bars(say("Aces dealt"), say("Share of games won"), series, _by_aces, answers.aces)


def _by_aces(summary: Summary) -> list[Tally]:
    def label(dealt: int) -> str:
        return say_count("{count} ace", "{count} aces", dealt) if dealt else say("No ace")

    dealt = sorted(summary.aces_dealt.items())
    return [Tally(n, label(n), summary.aces_won[n], games) for n, games in dealt]


def prisoners(series: Sequence[Series]) -> Finding:
    """The series are the rows here, so there is one answer for them all."""
    tally = [
        Tally(order, name, summary.wins[0], summary.games)
        for order, (name, _, summary) in enumerate(series)
    ]
    bars = _as_bars([tally])
    return Finding(
        [answers.prisoners(bars)],
        Bars(bars, say("Games won, by the prisoners played")),
        _table(say("Prisoners played"), series[:1], [tally]),
    )


def worth_seeing(summary: Summary) -> list[WorthSeeing]:
    records = (
        (say("Shortest"), summary.shortest),
        (say("Longest"), summary.longest),
        (say("Most wars"), summary.most_wars),
    )
    games = [
        WorthSeeing(title, game.seed, wording.rounds_and_wars(game.rounds, game.wars))
        for title, game in records
        if game
    ]
    if summary.cycle_seed is not None:
        games.append(WorthSeeing(say("Endless"), summary.cycle_seed, say("It never ends")))
    if summary.capped_seed is not None:
        detail = say("Still going at round {cap}", cap=MAX_ROUNDS)
        games.append(WorthSeeing(say("Cut off"), summary.capped_seed, detail))
    return games


def _bars(
    heading: str,
    caption: str,
    series: Sequence[Series],
    tally: Callable[[Summary], list[Tally]],
    answer: Callable[[Series], Answer],
) -> Finding:
    tallies = [tally(each.summary) for each in series]
    table = _table(heading, series, tallies)
    return Finding(list(map(answer, series)), Bars(_as_bars(tallies), caption), table)


def _as_bars(tallies: list[list[Tally]]) -> list[Bar]:
    """The same result in each series goes together."""
    bars = [
        Bar(row.label, place, share(row.games, row.out_of), row.order)
        for place, rows in enumerate(tallies)
        for row in rows
    ]
    return sorted(bars, key=lambda bar: bar.group)


def _table(heading: str, series: Sequence[Series], tallies: list[list[Tally]]) -> DataTable:
    rows = []
    for each, tally in zip(series, tallies, strict=True):
        name = each.name if len(series) > 1 else ""
        for _, label, games, out_of in tally:
            found = share(games, out_of)
            counted = say("{some} of {all}", some=games, all=out_of)
            rows.append(
                [of_series(name, label), counted, percent(found.value), percent_span(found)]
            )
    share_heading = say_as("a part of the whole", "Share")
    return DataTable([heading, say("Games"), share_heading, say("95% interval")], rows)


class Topic(NamedTuple):
    title: str
    find: Callable[[Sequence[Series]], Finding]


TOPICS = {
    "length": Topic(say("How long a game lasts"), length),
    "wins": Topic(say("Who wins"), wins),
    "endless": Topic(say("How games end"), endless),
    "opening": Topic(say("A war on the first flip"), opening),
    "chains": Topic(say("Wars, and wars in a row"), chains),
    "aces": Topic(say("The chance to win, by aces dealt"), aces),
    "prisoners": Topic(say("Wins against a player who plays no prisoner"), prisoners),
}
