"""Each thing that the lab finds out: in a sentence, a chart and a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from war.lab import wording
from war.lab.estimates import mean, median, share, surely_above
from war.lab.figures import (
    Answer,
    Bar,
    Bars,
    Closing,
    Finding,
    Histogram,
    Marker,
    Series,
    Table,
    histogram,
)
from war.lab.opening_war import exact_opening_war
from war.lab.summary import Summary
from war.lab.wording import number, percent, percent_span, percent_with_span, plural, span

MOST_CHAINS_SHOWN = 6
NONE_ENDED = Answer("No game ended", "Every game was endless, so there is nothing to measure.")

# For one series: what is counted, how often it happened, and out of how many games.
Tally = list[tuple[str, int, int]]


def length(series: Sequence[Series], yours: Marker | None = None) -> Finding:
    chart = histogram([each.summary.lengths for each in series], int(yours.value) if yours else 0)
    markers = []
    for name, _, summary in series:
        if summary.ended:
            markers.append(Marker(f"Median {name}".strip(), median(summary.lengths).value))
            if len(series) == 1 and not yours:
                markers.append(Marker("Mean", summary.mean_rounds))
    chart = chart._replace(markers=[yours, *markers] if yours else markers)
    answers = [_length_answer(each.summary) for each in series]
    return Finding(answers, chart, _length_table(series, chart))


def seconds_at_a_table(summary: Summary, rounds: float) -> float:
    wars = rounds * summary.wars / summary.rounds
    return rounds * wording.SECONDS_A_ROUND + wars * wording.SECONDS_A_WAR


def _length_answer(summary: Summary) -> Answer:
    if not summary.ended:
        return NONE_ENDED
    middle, average = median(summary.lengths), mean(summary.lengths)
    games = "the games that end" if summary.endless else "all games"
    return Answer(
        plural(middle.value, "round"),
        f"Half of {games} are over within {plural(middle.value, 'round')} ({span(middle)}): about "
        f"{wording.duration(seconds_at_a_table(summary, middle.value))} at a real table. "
        f"The mean is {plural(average.value, 'round')} ({span(average)}).",
    )


def _length_table(series: Sequence[Series], chart: Histogram) -> Table:
    tallies = [
        [(chart.label(place), games, each.summary.ended) for place, games in enumerate(counts)]
        for each, counts in zip(series, chart.counts, strict=True)
    ]
    return _table("Rounds", series, tallies)


def wins(series: Sequence[Series]) -> Finding:
    return _bars("Result", "Share of all games", series, _results, _wins_answer)


def endless(series: Sequence[Series]) -> Finding:
    return _bars("Result", "Share of all games", series, _results, _endless_answer)


def _results(summary: Summary) -> Tally:
    counts = [(f"Player {seat + 1} wins", won) for seat, won in enumerate(summary.wins)]
    counts += [("A draw", summary.draws), ("Endless", summary.endless)]
    return [(label, count, summary.games) for label, count in counts]


def _wins_answer(series: Series) -> Answer:
    summary = series.summary
    first = share(summary.wins[0], summary.games)
    hands = series.trial.hands
    who = "Player 1"
    if hands:
        ranks = " ".join(card.rank for card in hands[0]).replace("T", "10").replace("X", "Joker")
        who += f", who starts with {ranks if len(hands[0]) <= 8 else f'{len(hands[0])} cards'},"
    return Answer(
        f"Player\xa01 wins {percent(first.value)}",
        f"{who} wins {percent_with_span(first)} of games. Of {summary.games:,} played, "
        f"{_how_many(summary.draws)} drawn and {_how_many(summary.endless)} endless.",
    )


def _how_many(count: int) -> str:
    return {0: "none was", 1: "1 was"}.get(count, f"{count:,} were")


def _endless_answer(series: Series) -> Answer:
    summary = series.summary
    estimate = share(summary.endless, summary.games)
    if not summary.endless:
        return Answer(
            "Every game ended",
            f"All {summary.games:,} games ended. If any is endless under these rules, "
            f"it is likely fewer than {percent(estimate.high)} of them.",
        )
    why = (
        "The cards come back to an earlier order and go round again, as nothing shuffles them. "
        "The classic game shuffles the cards that are won, so it does not go round."
        if series.trial.rules.can_cycle
        else "They were still going when the lab gave up on them."
    )
    return Answer(
        f"{percent(estimate.value)} never end",
        f"{percent_with_span(estimate)} of games never end. {why}",
    )


def opening(series: Sequence[Series]) -> Finding:
    tallies, points, answers = [], [], []
    markers: list[Marker] = []
    for _, trial, summary in series:
        so_far = summary.opening_wars_so_far()
        points.append([(games, share(wars, games)) for games, wars in so_far])
        tallies.append([(f"{games:,}", wars, games) for games, wars in so_far])
        found = points[-1][-1][1]
        sentence = f"The first flip was a war in {percent_with_span(found)} of games."
        if exact := exact_opening_war(trial):
            odds = f"{exact.times:,} in {exact.out_of:,}"
            sentence += f" The exact chance is {odds}, or {percent(exact.value)}."
            if all(marker.value != exact.value for marker in markers):
                markers.append(Marker(f"Exactly {odds}", exact.value))
        answers.append(Answer(_one_in(found.value), sentence))
    return Finding(answers, Closing(points, markers), _table("After games", series, tallies))


def _one_in(chance: float) -> str:
    return f"1 flip in {1 / chance:.0f}" if 0 < chance < 0.2 else percent(chance)


def chains(series: Sequence[Series]) -> Finding:
    deepest = max(max(each.summary.deepest_chains, default=0) for each in series)
    depths = range(1, min(max(deepest, 2), MOST_CHAINS_SHOWN) + 1)

    def tally(summary: Summary) -> Tally:
        return [(wording.chain_name(n), _with_chain(summary, n), summary.ended) for n in depths]

    return _bars(
        "Games with", "Share of games that have at least one", series, tally, _chains_answer
    )


def _with_chain(summary: Summary, depth: int) -> int:
    return sum(games for deepest, games in summary.deepest_chains.items() if deepest >= depth)


def _chains_answer(series: Series) -> Answer:
    summary = series.summary
    if not summary.ended:
        return NONE_ENDED
    wars = mean(summary.war_counts)
    doubles = share(_with_chain(summary, 2), summary.ended)
    deepest = max(summary.deepest_chains)
    return Answer(
        f"{plural(wars.value, 'war')} a game",
        f"A game has {plural(wars.value, 'war')} on average ({span(wars)}), and "
        f"{percent_with_span(doubles)} of games have a double war."
        + f" The longest chain was {deepest} wars in one round."
        * (deepest > 2),
    )


def aces(series: Sequence[Series]) -> Finding:
    return _bars("Wins when dealt", "Share of games won", series, _by_aces, _aces_answer)


def _by_aces(summary: Summary) -> Tally:
    dealt = sorted(summary.aces_dealt.items())
    return [(plural(n, "ace") if n else "No ace", summary.aces_won[n], games) for n, games in dealt]


def _aces_answer(series: Series) -> Answer:
    rows = [(label.lower(), share(won, games)) for label, won, games in _by_aces(series.summary)]
    (fewest, with_fewest), (most, with_most) = rows[0], rows[-1]
    figure = f"{percent(with_most.value)} with {most}"
    sentence = f"Dealt {most}, Player 1 wins {percent_with_span(with_most)} of games."
    if len(rows) > 1:
        sentence += f" Dealt {fewest}, they win {percent_with_span(with_fewest)}."
    return Answer(figure, sentence)


def prisoners(series: Sequence[Series]) -> Finding:
    """The first series plays no prisoner, and each of the others plays more than the last."""
    tally = [(name, summary.wins[0], summary.games) for name, _, summary in series]
    never, *others = bars = [Bar(name, 0, share(won, games)) for name, won, games in tally]
    best = max(bars, key=lambda bar: bar.share.value)
    sentence = f"“{best.label}” did best, winning {percent_with_span(best.share)} of games"
    sentence += "." if best is never else f", against {percent(never.share.value)} with none."
    close = [bar for bar in bars if bar is not best and not surely_above(best.share, bar.share)]
    if close:
        names = " or ".join(f"“{bar.label}”" for bar in close[:2])
        sentence += f" It takes more games to be sure that it beats {names}."
    if worse := [bar for bar in others if surely_above(never.share, bar.share)]:
        sentence += f" “{worse[0].label}” is worse than playing none."
    answer = Answer(f"{best.label}, so far" if close else best.label, sentence)
    table = _table("Prisoners played", series[:1], [tally])
    return Finding([answer], Bars(bars, "Games won, by the prisoners played"), table)


def _bars(
    heading: str,
    caption: str,
    series: Sequence[Series],
    tally: Callable[[Summary], Tally],
    answer: Callable[[Series], Answer],
) -> Finding:
    tallies = [tally(each.summary) for each in series]
    bars = [
        Bar(label, place, share(count, out_of))
        for place, rows in enumerate(tallies)
        for label, count, out_of in rows
    ]
    # The same result in each series goes together, in the order of the series with most results.
    order = [label for rows in sorted(tallies, key=len, reverse=True) for label, _, _ in rows]
    bars.sort(key=lambda bar: order.index(bar.label))
    table = _table(heading, series, tallies)
    return Finding(list(map(answer, series)), Bars(bars, caption), table)


def _table(heading: str, series: Sequence[Series], tallies: list[Tally]) -> Table:
    rows = []
    for each, tally in zip(series, tallies, strict=True):
        prefix = f"{each.name}: " if len(series) > 1 else ""
        for label, count, out_of in tally:
            found = share(count, out_of)
            games = f"{number(count)} of {number(out_of)}"
            rows.append([prefix + label, games, percent(found.value), percent_span(found)])
    return Table([heading, "Games", "Share", "95% interval"], rows)


class Topic(NamedTuple):
    title: str
    find: Callable[[Sequence[Series]], Finding]


TOPICS = {
    "length": Topic("How long a game lasts", length),
    "wins": Topic("Who wins", wins),
    "endless": Topic("How games end", endless),
    "opening": Topic("A war on the first flip", opening),
    "chains": Topic("Wars, and wars in a row", chains),
    "aces": Topic("The chance to win, by aces dealt", aces),
    "prisoners": Topic("Wins against a player who plays no prisoner", prisoners),
}
