"""What each finding says of one series, in a figure and a few sentences."""

from collections.abc import Sequence

from war.engine.options import MAX_ROUNDS
from war.lab import wording
from war.lab.charts.figures import Answer, Bar, Series
from war.lab.stats.estimates import Estimate, mean, median, share, surely_above
from war.lab.stats.opening_war import exact_opening_war
from war.lab.stats.summary import Summary
from war.lab.wording import as_count, interval_of, number, percent, percent_span, span
from war.text import say, say_count

_MOST_CARDS_NAMED = 8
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
    seconds_a_round = (
        wording.SECONDS_A_ROUND + wording.SECONDS_A_WAR * summary.wars / summary.rounds
    )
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
        _together(wording.at_a_real_table(middle.value * seconds_a_round), the_mean),
        _TOO_FEW if average.low is None else intervals,
    )


def wins(series: Series) -> Answer:
    _, trial, summary = series
    first = share(summary.wins[0], summary.games)
    won = percent(first.value)
    opening: str | bool = False
    if trial.hands and len(hand := trial.hands[0]) <= _MOST_CARDS_NAMED:
        cards = wording.indices(card.rank for card in hand)
        # Translators: {cards} is such as A A K 10.
        opening = say("That player starts with {cards}.", cards=cards)
    elif trial.hands:
        opening = say_count(
            "That player starts with {count} card.",
            "That player starts with {count} cards.",
            len(trial.hands[0]),
        )
    drawn = say_count("{count} game was drawn.", "{count} games were drawn.", summary.draws)
    cycles = say_count("{count} game was endless.", "{count} games were endless.", summary.cycles)
    return Answer(
        say("Player\xa01 wins {share}", share=won),
        _together(
            opening,
            drawn if summary.draws else say("No game was drawn."),
            summary.cycles and cycles,
            summary.capped and wording.capped(summary.capped),
        ),
        interval_of(first),
    )


def endless(series: Series) -> Answer:
    """Only a game that came back to an earlier position is said never to end."""
    summary = series.summary
    cycles = share(summary.cycles, summary.games)
    cut_off = summary.capped and wording.capped(summary.capped)
    if summary.cycles:
        return Answer(
            # Translators: a headline, of games.
            say("{share} never end", share=percent(cycles.value)),
            _together(
                say(
                    "The cards come back to an earlier order and go round again, as nothing "
                    "shuffles them. The classic game shuffles the cards that are won, so it does "
                    "not go round."
                ),
                cut_off,
            ),
            interval_of(cycles),
        )
    if summary.capped:
        found = share(summary.capped, summary.games)
        return Answer(
            say("{share} were cut off", share=percent(found.value)),
            _together(say("No game was seen to go round in a circle."), cut_off),
            interval_of(found),
        )
    return Answer(
        say_count("{count} game ended", "All {count} games ended", summary.games),
        _together(
            say(
                "If any is endless under these rules, it is likely fewer than {share} of them.",
                share=percent(cycles.high),
            ),
        ),
    )


def opening(series: Series) -> Answer:
    """The exact chance leads, where it is known."""
    wars, games = series.summary.opening_wars.total(), series.summary.games
    found, exact = share(wars, games), exact_opening_war(series.trial)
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
    return Answer(figure, _together(known, seen), interval_of(found))


def games_with_chain(summary: Summary, depth: int) -> int:
    return sum(games for deepest, games in summary.deepest_chains.items() if deepest >= depth)


def chains(series: Series) -> Answer:
    summary = series.summary
    if not summary.ended:
        return _none_ended(summary)
    wars = mean(summary.war_counts)
    count, shown = as_count(wars.value), number(wars.value)
    doubles = share(games_with_chain(summary, 2), summary.ended)
    deepest = max(summary.deepest_chains)
    longest = say_count(
        "The longest chain was {count} war in one round.",
        "The longest chain was {count} wars in one round.",
        deepest,
    )
    intervals = say(
        "The 95% intervals are {mean} for the average, and {share} for a double war.",
        mean=span(wars),
        share=percent_span(doubles),
    )
    return Answer(
        say_count("{number} war a game", "{number} wars a game", count, number=shown),
        _together(
            say("{share} of games have a double war.", share=percent(doubles.value)),
            deepest > 2 and longest,
        ),
        _TOO_FEW if wars.low is None else intervals,
    )


def aces(series: Series) -> Answer:
    summary = series.summary
    most, fewest = max(summary.aces_dealt), min(summary.aces_dealt)
    found = {n: share(summary.aces_won[n], summary.aces_dealt[n]) for n in (most, fewest)}
    won = percent(found[most].value)
    figure = say_count("{count} ace wins {share}", "{count} aces win {share}", most, share=won)
    counted = _so_many(summary.aces_won[most], summary.aces_dealt[most])
    return Answer(
        figure if most else say("With no ace, Player 1 wins {share}", share=won),
        _together(counted, fewest < most and _when_dealt(fewest, found[fewest])),
        interval_of(found[most])
        if most == fewest
        else say(
            "The 95% intervals are {first} and {second}.",
            first=percent_span(found[most]),
            second=percent_span(found[fewest]),
        ),
    )


def prisoners(bars: Sequence[Bar]) -> Answer:
    """The first bar plays no prisoner, and each of the others plays more than the last."""
    never, *others = bars
    best = max(bars, key=lambda bar: bar.share.value)
    close = [bar for bar in bars if bar is not best and not surely_above(best.share, bar.share)]
    worse = [bar for bar in others if surely_above(never.share, bar.share)]
    won = percent(best.share.value)
    sentences = [say("That did best, winning {share} of games.", share=won)]
    if best is not never:
        # Translators: playing no prisoners.
        sentences.append(say("Playing none wins {share}.", share=percent(never.share.value)))
    if close:
        sentences.append(
            say(
                "It takes more games to be sure that it beats “{choice}”.",
                choice=max(close, key=lambda bar: bar.share.value).label,
            )
        )
    if worse:
        sentences.append(say("“{choice}” is worse than playing none.", choice=worse[0].label))
    # Translators: a headline. {choice} is such as "Only Aces".
    figure = say("{choice}, so far", choice=best.label) if close else best.label
    return Answer(figure, _together(*sentences), interval_of(best.share))


def _so_many(some: int, games: int) -> str:
    return say_count(
        "That is {some} of {count} game.", "That is {some} of {count} games.", games, some=some
    )


def _when_dealt(dealt: int, found: Estimate) -> str:
    if not dealt:
        return say("Dealt no ace, Player 1 wins {share} of games.", share=percent(found.value))
    return say_count(
        "Dealt {count} ace, Player 1 wins {share} of games.",
        "Dealt {count} aces, Player 1 wins {share} of games.",
        dealt,
        share=percent(found.value),
    )


def _none_ended(summary: Summary) -> Answer:
    if summary.capped:
        why = say("The lab stops at round {cap}, so there is nothing to measure.", cap=MAX_ROUNDS)
    else:
        why = say("Every game was endless, so there is nothing to measure.")
    return Answer(say("No game ended"), why)


def _together(*sentences: str | int) -> str:
    """Leaves out the 0 or False that stands for a sentence which does not apply."""
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))
