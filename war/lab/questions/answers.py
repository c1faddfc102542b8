"""What each finding says of one series, in a figure and a few sentences."""

from collections.abc import Sequence

from war.engine.options import MAX_ROUNDS
from war.lab import wording
from war.lab.charts.figures import Answer, Bar
from war.lab.run.trial import Series
from war.lab.stats.estimates import mean, median, share
from war.lab.stats.summary import Summary
from war.lab.wording import as_count, interval_of, number, percent, percent_span, span
from war.text import say, say_count

_TOO_FEW = say("It takes more games to give an interval for an average.")


def length(series: Series) -> Answer:
    _, trial, summary = series
    if not summary.ended:
        return _none_ended(summary)
    middle, average = median(summary.lengths), mean(summary.lengths, trial.rules.round_limit)
    count, shown = as_count(middle.value), number(middle.value)
    if summary.endless:
        half = say_count(
            "Half of those that end take up to {number} round",
            "Half of those that end take up to {number} rounds",
            count,
            number=shown,
        )
    else:
        half = say_count(
            "Half end within {number} round", "Half end within {number} rounds", count, number=shown
        )
    a_round = wording.SECONDS_A_ROUND + wording.SECONDS_A_WAR * summary.wars / summary.rounds
    the_mean = say_count(
        "The mean is {number} round.",
        "The mean is {number} rounds.",
        as_count(average.value),
        number=number(average.value),
    )
    # Translators: each place is a range: "{low} to {high}".
    intervals = say(
        "The 95% intervals are {median} for the median, and {mean} for the mean.",
        median=span(middle),
        mean=span(average),
    )
    return Answer(
        half,
        f"{wording.at_a_real_table(middle.value * a_round)} {the_mean}",
        _TOO_FEW if average.low is None else intervals,
    )


def wins(summary: Summary) -> Answer:
    first = share(summary.wins[0], summary.games)
    sentence = f"{_so_many(summary.wins[0], summary.games)} {_cut_off(summary)}".strip()
    figure = say("Player\xa01 wins {share}", share=percent(first.value))
    return Answer(figure, sentence, interval_of(first))


def endless(summary: Summary) -> Answer:
    """Says how many games never end. Only one that came back to an earlier position counts."""
    cycles, capped = share(summary.cycles, summary.games), share(summary.capped, summary.games)
    if summary.cycles:
        why = say(
            "The cards come back to an earlier order and go round again, as nothing shuffles "
            "them. The classic game shuffles the cards that are won, so it does not go round."
        )
        # Translators: a headline, of games.
        figure = say("{share} never end", share=percent(cycles.value))
        return Answer(figure, f"{why} {_cut_off(summary)}".strip(), interval_of(cycles))
    if summary.capped:
        figure = say("{share} were cut off", share=percent(capped.value))
        none_seen = say("No game was seen to go round in a circle.")
        return Answer(figure, f"{none_seen} {_cut_off(summary)}", interval_of(capped))
    at_most = say(
        "If any is endless under these rules, it is likely fewer than {share} of them.",
        share=percent(cycles.high),
    )
    return Answer(
        say_count("{count} game ended", "All {count} games ended", summary.games), at_most
    )


def _cut_off(summary: Summary) -> str:
    sentence = say_count(
        "{count} game was cut off at round {cap}, and might have ended later.",
        "{count} games were cut off at round {cap}, and might have ended later.",
        summary.capped,
        cap=MAX_ROUNDS,
    )
    return sentence if summary.capped else ""


def opening(series: Series) -> Answer:
    """Says how often a game opens with a war, with the exact chance first where it is known."""
    wars, games = series.summary.opening_wars.total(), series.summary.games
    found, exact = share(wars, games), series.trial.opening_war
    chance = (exact or found).value
    figure = say("{share} open with a war", share=percent(chance))
    if not exact:
        return Answer(figure, _so_many(wars, games), interval_of(found))
    if 0 < chance < 0.2 and exact.out_of % exact.times == 0:
        figure = say("1 game in {games} opens with a war", games=exact.out_of // exact.times)
    known = say("The exact chance is {times} in {out_of}.", times=exact.times, out_of=exact.out_of)
    seen = say_count(
        "Here it was {some} of {count} game, or {share}.",
        "Here it was {some} of {count} games, or {share}.",
        games,
        some=wars,
        share=percent(found.value),
    )
    return Answer(figure, f"{known} {seen}", interval_of(found))


def chains(summary: Summary) -> Answer:
    if not summary.ended:
        return _none_ended(summary)
    wars, deepest = mean(summary.war_counts), summary.deepest_chains
    doubles = share(summary.ended - deepest[0] - deepest[1], summary.ended)
    count, shown = as_count(wars.value), number(wars.value)
    intervals = say(
        "The 95% intervals are {mean} for the average, and {share} for a double war.",
        mean=span(wars),
        share=percent_span(doubles),
    )
    return Answer(
        say_count("{number} war a game", "{number} wars a game", count, number=shown),
        say("{share} of games have a double war.", share=percent(doubles.value)),
        _TOO_FEW if wars.low is None else intervals,
    )


def aces(summary: Summary) -> Answer:
    most = max(summary.aces_dealt)
    counted = summary.aces_won[most], summary.aces_dealt[most]
    won = percent(share(*counted).value)
    figure = say_count("{count} ace wins {share}", "{count} aces win {share}", most, share=won)
    with_none = say("With no ace, Player 1 wins {share}", share=won)
    return Answer(figure if most else with_none, _so_many(*counted), interval_of(share(*counted)))


def prisoners(bars: Sequence[Bar]) -> Answer:
    """Says which way of playing prisoners won. The bars run from playing none to playing most."""
    never, *others = bars
    best = max(bars, key=lambda bar: bar.share.value)
    # Two ways differ only if their joint intervals do not meet, just as the chart shows.
    close = [bar for bar in bars if bar is not best and bar.share.high >= best.share.low]
    worse = [bar for bar in others if bar.share.high < never.share.low]
    won = percent(best.share.value)
    sentences = [say("That did best, winning {share} of games.", share=won)]
    if close:
        rival = max(close, key=lambda bar: bar.share.value).label
        sentences.append(
            say("It takes more games to be sure that it beats “{choice}”.", choice=rival)
        )
    if worse:
        sentences.append(say("“{choice}” is worse than playing none.", choice=worse[0].label))
    # Translators: a headline. {choice} is such as "Only Aces".
    figure = say("{choice}, so far", choice=best.label) if close else best.label
    return Answer(figure, " ".join(sentences), interval_of(best.share))


def _so_many(some: int, games: int) -> str:
    return say_count(
        "That is {some} of {count} game.", "That is {some} of {count} games.", games, some=some
    )


def _none_ended(summary: Summary) -> Answer:
    if summary.capped:
        why = say("The lab stops at round {cap}, so there is nothing to measure.", cap=MAX_ROUNDS)
    else:
        why = say("Every game was endless, so there is nothing to measure.")
    return Answer(say("No game ended"), why)
