"""Each thing that the lab finds out about one set of rules: an answer, a chart and a table."""

from collections.abc import Callable, Sequence

from war.engine.options import MAX_ROUNDS
from war.lab import wording
from war.lab.charts import figures
from war.lab.charts.figures import Bar, Bars, Convergence, DataTable, Finding, Marker
from war.lab.questions import answers
from war.lab.run.trial import Series
from war.lab.stats.estimates import joint_shares
from war.lab.stats.summary import Summary
from war.lab.wording import percent, percent_span
from war.text import say, say_as, say_count
from war.text.numbers import numeral

MOST_CHAINS_SHOWN = 6

# A label, how many games it was true of, and out of how many.
Counted = tuple[str, int, int]


def bars_and_table(heading: str, counted: Sequence[Counted]) -> tuple[list[Bar], DataTable]:
    """The same shares for a chart and for its table, with intervals that hold together."""
    bars, rows = [], []
    shares = joint_shares([(games, out_of) for _, games, out_of in counted])
    for (label, games, out_of), found in zip(counted, shares, strict=True):
        bars.append(Bar(label, found))
        so_many = say("{some} of {all}", some=games, all=out_of)
        rows.append([label, so_many, percent(found.value), percent_span(found)])
    share = say_as("a part of the whole", "Share")
    # Translators: one of several intervals that all hold at once.
    return bars, DataTable([heading, say("Games"), share, say("Joint 95% interval")], rows)


def length(series: Series, yours: Marker | None = None) -> Finding:
    summary = series.summary
    chart = figures.histogram(summary.lengths, int(yours.value) if yours else 0)
    markers = [yours] if yours else []
    if summary.ended:
        markers.append(Marker(say("Median"), summary.median_rounds))
        markers.append(Marker(say("Mean"), summary.mean_rounds))
    counted = [(chart.label(n), games, summary.ended) for n, games in enumerate(chart.counts)]
    _, table = bars_and_table(say("Rounds"), counted)
    title = say("How long a game lasts")
    return Finding("length", title, answers.length(series), chart._replace(markers=markers), table)


def wins(series: Series) -> Finding:
    summary, seats = series.summary, series.trial.rules.players
    counts = {say("Player {player} wins", player=n): won for n, won in enumerate(summary.wins, 1)}
    counts |= {say("A draw"): summary.draws, say("Endless"): summary.cycles, **_cut_off(summary)}
    bars, table = bars_and_table(say("Result"), [(*n, summary.games) for n in counts.items()])
    chart = Bars(bars[:seats] + _not_empty(bars[seats:]), say("Share of all games"))
    return Finding("wins", say("Who wins"), answers.wins(summary), chart, table)


def endless(series: Series) -> Finding:
    """The finding on endless games. All those that ended make one bar."""
    summary = series.summary
    counts = {say("Endless"): summary.cycles, say("Ended"): summary.ended, **_cut_off(summary)}
    bars, table = bars_and_table(say("Result"), [(*n, summary.games) for n in counts.items()])
    chart = Bars(bars[:1] + _not_empty(bars[1:]), say("Share of all games"))
    return Finding("endless", say("How games end"), answers.endless(summary), chart, table)


def _cut_off(summary: Summary) -> dict[str, int]:
    # Translators: of a game that the lab stopped before its end.
    return {say("Cut off"): summary.capped} if summary.capped else {}


def _not_empty(bars: list[Bar]) -> list[Bar]:
    return [bar for bar in bars if bar.share.value]


def opening(series: Series) -> Finding:
    so_far, marker = series.summary.opening_wars_so_far(), None
    # Translators: heads a column of how many games had been played so far.
    bars, table = bars_and_table(say("After games"), [(numeral(n), wars, n) for n, wars in so_far])
    points = [(games, bar.share) for (games, _), bar in zip(so_far, bars, strict=True)]
    if exact := series.trial.opening_war:
        # Translators: a chance, such as 1 in 17.
        label = say("Exactly {times} in {out_of}", times=exact.times, out_of=exact.out_of)
        marker = Marker(label, exact.value)
    title, answer = say("A war on the first flip"), answers.opening(series)
    return Finding("opening", title, answer, Convergence(points, marker), table)


def chains(series: Series) -> Finding:
    summary = series.summary
    deepest = summary.deepest_chains
    counted = [
        (wording.chain_name(n), sum(deepest[d] for d in deepest if d >= n), summary.ended)
        for n in range(1, min(max([2, *deepest]), MOST_CHAINS_SHOWN) + 1)
    ]
    bars, table = bars_and_table(say("Wars in a row"), counted)
    chart = Bars(bars[:1] + _not_empty(bars[1:]), say("Share of games that have at least one"))
    return Finding("chains", say("Wars, and wars in a row"), answers.chains(summary), chart, table)


def aces(series: Series) -> Finding:
    summary = series.summary
    dealt = sorted(summary.aces_dealt)
    labels = [say_count("{count} ace", "{count} aces", n) if n else say("No ace") for n in dealt]
    counted = [
        (label, summary.aces_won[n], summary.aces_dealt[n])
        for label, n in zip(labels, dealt, strict=True)
    ]
    bars, table = bars_and_table(say("Aces dealt"), counted)
    title, answer = say("The chance to win, by aces dealt"), answers.aces(summary)
    return Finding("aces", title, answer, Bars(bars, say("Share of games won")), table)


def prisoners(series: Sequence[Series]) -> Finding:
    """The finding on prisoners. Each series is one way of playing them."""
    counted = [(name, summary.wins[0], summary.games) for name, _, summary in series]
    bars, table = bars_and_table(say("Prisoners played"), counted)
    title = say("Wins against a player who plays no prisoner")
    chart = Bars(bars, say("Games won, by the prisoners played"))
    return Finding("prisoners", title, answers.prisoners(bars), chart, table)


def worth_seeing(summary: Summary) -> list[tuple[str, int, str]]:
    """The title of each such game, its seed, and a few words about it."""
    records = (
        (say("Shortest"), summary.shortest),
        (say("Longest"), summary.longest),
        (say("Most wars"), summary.most_wars),
    )
    games = [
        (title, game.seed, wording.rounds_and_wars(game.rounds, game.wars))
        for title, game in records
        if game
    ]
    if summary.cycle_seed is not None:
        games.append((say("Endless"), summary.cycle_seed, say("It never ends")))
    if summary.capped_seed is not None:
        detail = say("Still going at round {cap}", cap=MAX_ROUNDS)
        games.append((say("Cut off"), summary.capped_seed, detail))
    return games


TOPICS: dict[str, Callable[[Series], Finding]] = {
    each.__name__: each for each in (length, wins, endless, opening, chains, aces)
}
