"""What a comparison of rule sets concludes, in words."""

from collections.abc import Sequence

from war.lab.charts.figures import Answer
from war.lab.run.trial import Series
from war.lab.stats.differences import (
    FEWEST_TO_COMPARE,
    MEANS,
    Difference,
    Measure,
    are_surely_small,
    largest_by_measure,
    leading,
)
from war.lab.stats.estimates import Estimate, Z, mean, share
from war.lab.wording import distinctions, number, of_series, percent
from war.text import all_of, in_a_row, say, say_count
from war.text.numbers import numeral

MEASURE_NAMES: dict[Measure, str] = {
    "rounds": say("Mean rounds"),
    "wars": say("Mean wars"),
    "first_wins": say("Player 1’s wins"),
    "endless": say("Games that did not end"),
    "draws": say("Draws"),
}
CANNOT_TELL = say("These games cannot tell.")
_LONGEST_NAME_SAID = 40


def estimate(series: Series, measure: Measure, z: float = Z) -> Estimate | None:
    """A measure's estimate, or None for a mean of too few games to compare."""
    _, trial, summary = series
    if measure not in MEANS:
        return share(sum(getattr(summary.blocks, measure)), summary.games, z)
    if summary.ended < FEWEST_TO_COMPARE:
        return None
    if measure == "wars":
        value, low, high = mean(summary.war_counts, None, z)
    else:
        value, low, high = mean(summary.lengths, trial.rules.round_limit, z)
    return Estimate(value, low or 0, high or value)


def amount(measure: Measure, value: float) -> str:
    return number(value) if measure in MEANS else percent(value)


def gap(difference: Difference) -> tuple[str, str]:
    """A difference and its interval, in rounds, wars or percentage points."""
    scale = 1 if difference.measure in MEANS else 100
    value, low, high = (scale * each for each in difference[3:6])
    # Enough decimals that the interval has a width, and a clear one stays clear of 0.
    finest = min(high - low, low if difference.is_clear else high - low)
    places = next((n for n in range(6) if finest >= 5 / 10**n), 6)
    shown = [numeral(each, places) for each in (value, low, high)]
    return shown[0], say("{low} to {high}", low=shown[1].replace("-", "−"), high=shown[2])


def verdict(
    series: Sequence[Series], found: Sequence[Difference], asked: Measure | None = None
) -> Answer:
    if not found:
        needed = say_count(
            "A comparison needs {count} game of each rule set.",
            "A comparison needs {count} games of each rule set.",
            FEWEST_TO_COMPARE,
        )
        return Answer(say("It is too soon to tell."), needed)
    if lead := leading(found, asked):
        return about(series, lead)
    largest = largest_by_measure(found)
    nearest = largest.get(asked or "rounds") or largest["first_wins"]
    sentences = (
        _figures(series, nearest),
        say("Any real difference is small.")
        if are_surely_small([each.summary for each in series], found)
        else say("There may still be a real difference, which more games would show."),
    )
    return Answer(
        say("There is no difference beyond noise in length, wars, overall wins or endings."),
        " ".join(sentences),
    )


def about(series: Sequence[Series], difference: Difference) -> Answer:
    """What there is to say of the largest difference in one measure."""
    headline = _headline(series, difference) if difference.is_clear else ""
    return Answer(headline, _figures(series, difference))


def shortest_places(series: Sequence[Series], found: Sequence[Difference]) -> list[int]:
    """The rule set with the lowest mean, and then any that is not clearly longer."""
    lengths = [each for each in found if each.measure == "rounds"]
    measured = sorted({place for each in lengths for place in (each.higher, each.lower)})
    measured.sort(key=lambda place: series[place].summary.mean_rounds)
    longer = {each.higher for each in lengths if each.is_clear and each.lower == measured[0]}
    return [place for place in measured if place not in longer]


def shortest(series: Sequence[Series], found: Sequence[Difference]) -> Answer:
    """The verdict, where the question is which rules make the shortest game."""
    if not (places := shortest_places(series, found)):
        return verdict(series, found)
    best, *close = places
    named = [names(series)[place] for place in places]
    rivals = {
        each.higher + each.lower - best: each
        for each in found
        if each.measure == "rounds" and best in (each.higher, each.lower)
    }
    if len(close) == len(rivals):
        headline = say("None is clearly the shortest.")
    elif close:
        # Translators: {rules} is a list of rule sets.
        headline = say("It is too close to call between {rules}.", rules=all_of(named))
    elif series[best].summary.endless:
        headline = say("{rules} makes the shortest finished games.", rules=named[0])
    else:
        # Translators: {rules} is a letter and its rules, such as "B (jokers)".
        headline = say("{rules} makes the shortest game.", rules=named[0])
    runner_up = min(close or rivals, key=lambda place: series[place].summary.mean_rounds)
    next_best = say("The runner-up is {rules}.", rules=series[runner_up].name)
    return Answer(headline, f"{next_best} {_figures(series, rivals[runner_up])}")


def names(series: Sequence[Series]) -> list[str]:
    return [
        say("{letter} ({rules})", letter=each.name, rules=rules)
        if len(rules) <= _LONGEST_NAME_SAID
        else each.name
        for each, rules in zip(series, distinctions([s.trial.rules for s in series]), strict=True)
    ]


def _headline(series: Sequence[Series], lead: Difference) -> str:
    named = names(series)
    both = {"higher": named[lead.higher], "lower": named[lead.lower]}
    all_ended = not (series[lead.higher].summary.endless or series[lead.lower].summary.endless)
    match lead.measure:
        case "rounds" if all_ended:
            # Translators: here and below, {higher} and {lower} name rule sets.
            return say("Games last longer with {higher} than with {lower}.", **both)
        case "rounds":
            return say("Finished games are longer with {higher} than with {lower}.", **both)
        case "wars" if all_ended:
            return say("Games have more wars with {higher} than with {lower}.", **both)
        case "wars":
            return say("Finished games have more wars with {higher} than with {lower}.", **both)
        case "first_wins":
            return say("Player 1 wins more often with {higher} than with {lower}.", **both)
        case "endless":
            return say("Fewer games come to an end with {higher} than with {lower}.", **both)
    return say("More games are drawn with {higher} than with {lower}.", **both)


def _figures(series: Sequence[Series], difference: Difference) -> str:
    """Both values, their gap, and any games that a mean leaves out."""
    measure, pair = difference.measure, (series[difference.higher], series[difference.lower])
    higher, lower = (amount(measure, (estimate(each, measure) or (0,))[0]) for each in pair)
    # Translators: {measure} is such as "Mean rounds". The sets are letters, A to F.
    values = say(
        "{measure}: {higher} for {higher_set}, against {lower} for {lower_set}.",
        measure=MEASURE_NAMES[measure],
        higher=higher,
        lower=lower,
        higher_set=pair[0].name,
        lower_set=pair[1].name,
    )
    size, span = gap(difference)
    if measure not in MEANS:
        points = say(
            "The gap is {gap} percentage points (95% interval {span}).", gap=size, span=span
        )
        return f"{values} {points}"
    sentences = [values, say("The gap is {gap} (95% interval {span}).", gap=size, span=span)]
    unended = [of_series(n, percent(s.endless / s.games)) for n, _, s in pair if s.endless]
    if shares := in_a_row(unended):
        sentences.append(
            say("The means leave out games that did not end ({shares}).", shares=shares)
        )
    return " ".join(sentences)
