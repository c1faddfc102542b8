"""What a comparison of rule sets concludes, in words."""

from collections.abc import Sequence

from war.lab.charts.figures import Answer, Series
from war.lab.stats.differences import (
    FEWEST_TO_COMPARE,
    MEANS,
    MEASURES,
    Difference,
    Measure,
    are_surely_small,
    largest_by_measure,
    leading,
)
from war.lab.stats.estimates import Average, Estimate, mean, share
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
_LONGEST_NAME_SAID = 40


def estimate(series: Series, measure: Measure) -> Estimate | Average | None:
    """None for a mean of no games."""
    _, trial, summary = series
    if measure not in MEANS:
        return share(sum(getattr(summary.blocks, measure)), summary.games)
    if not summary.ended:
        return None
    if measure == "wars":
        return mean(summary.war_counts)
    return mean(summary.lengths, trial.rules.round_limit)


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
        sentence = f"{_largest(series, lead)} {_left_out(series, lead.measure)}"
        return Answer(_headline(series, lead), sentence.strip(), _how_sure(series, found))
    largest = largest_by_measure(found)
    nearest = largest.get(asked or "rounds") or largest["first_wins"]
    sentences = (
        _within_noise(nearest),
        say("Any real difference is small.")
        if are_surely_small([each.summary for each in series], found)
        else say("There may still be a real difference, which more games would show."),
        _left_out(series, nearest.measure),
    )
    return Answer(
        say("There is no difference beyond noise in length, wars, overall wins or endings."),
        " ".join(filter(None, sentences)),
        _how_sure(series, found),
    )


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
    sentence = f"{next_best} {_lengths(series, rivals[runner_up])}"
    return Answer(headline, sentence, _allowance(series))


def pickup_measure(found: Sequence[Difference]) -> Measure:
    lead = leading(found)
    return "endless" if lead and lead.measure == "endless" else "rounds"


def pickup(series: Sequence[Series], found: Sequence[Difference]) -> Answer:
    """Where endless games lead, it goes on to the length under the two usual ways to pick up."""
    answer = verdict(series, found, measure := pickup_measure(found))
    if measure != "endless":
        return answer
    pickups = [each.trial.rules.pickup for each in series]
    usual = (
        each
        for each in found
        if each.measure == "rounds"
        and {pickups[each.higher], pickups[each.lower]} == {"shuffled", "winner-first"}
    )
    if length := next(usual, largest_by_measure(found).get("rounds")):
        return answer._replace(sentence=f"{answer.sentence} {_lengths(series, length)}")
    return answer


def _lengths(series: Sequence[Series], difference: Difference) -> str:
    pair, named = (difference.lower, difference.higher), names(series)
    shorter, longer = (number(series[place].summary.mean_rounds) for place in pair)
    # Translators: {lower} and {higher} name rule sets. The numbers may have decimals.
    sentence = say(
        "Games average {shorter} rounds with {lower}, against {longer} with {higher}: "
        "a gap of {gap} rounds (95% interval {span}).",
        shorter=shorter,
        longer=longer,
        lower=named[difference.lower],
        higher=named[difference.higher],
        **dict(zip(("gap", "span"), gap(difference), strict=True)),
    )
    return f"{sentence} {_left_out([series[place] for place in pair], 'rounds')}".strip()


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


def _largest(series: Sequence[Series], lead: Difference) -> str:
    places = dict(zip(("gap", "span"), gap(lead), strict=True))
    for key, place in (("higher", lead.higher), ("lower", lead.lower)):
        found = estimate(series[place], lead.measure)
        places[key] = amount(lead.measure, found.value if found else 0)
        places[f"{key}_set"] = series[place].name
    if lead.measure == "rounds":
        # Translators: here and below, {higher} and {lower} are figures, and the sets are letters.
        return say(
            "The largest difference is {gap} rounds a game (95% interval {span}): "
            "a mean of {higher} for {higher_set}, against {lower} for {lower_set}.",
            **places,
        )
    if lead.measure == "wars":
        return say(
            "The largest difference is {gap} wars a game (95% interval {span}): "
            "a mean of {higher} for {higher_set}, against {lower} for {lower_set}.",
            **places,
        )
    if lead.measure == "endless":
        return say(
            "The largest difference is {gap} percentage points (95% interval {span}): "
            "{higher} did not end for {higher_set}, against {lower} for {lower_set}.",
            **places,
        )
    return say(
        "The largest difference is {gap} percentage points (95% interval {span}): "
        "{higher} for {higher_set}, against {lower} for {lower_set}.",
        **places,
    )


def _within_noise(nearest: Difference) -> str:
    places = dict(zip(("gap", "span"), gap(nearest), strict=True))
    if nearest.measure == "rounds":
        return say("The largest gap in length is {gap} rounds (95% interval {span}).", **places)
    if nearest.measure == "wars":
        return say("The largest gap is {gap} wars a game (95% interval {span}).", **places)
    return say(
        "{measure}: the largest gap is {gap} percentage points (95% interval {span}).",
        measure=MEASURE_NAMES[nearest.measure],
        **places,
    )


def _left_out(series: Sequence[Series], measure: Measure) -> str:
    unended = [
        of_series(name, percent(summary.endless / summary.games))
        for name, _, summary in series
        if summary.endless
    ]
    if measure not in MEANS or not unended:
        return ""
    return say("The means leave out games that did not end ({shares}).", shares=in_a_row(unended))


def _how_sure(series: Sequence[Series], found: Sequence[Difference]) -> str:
    largest = largest_by_measure(found)
    alike = [
        MEASURE_NAMES[name]
        for name, difference in largest.items()
        if not difference.is_clear
        and any(any(getattr(each.summary.blocks, name)) for each in series)
    ]
    allowance = _allowance(series)
    if not alike or not any(each.is_clear for each in found):
        return allowance
    return f"{allowance} {say('No clear difference in: {measures}.', measures=in_a_row(alike))}"


def _allowance(series: Sequence[Series]) -> str:
    return say_count(
        "The interval allows for the shared deals, and for picking from {count} comparison.",
        "The interval allows for the shared deals, and for picking the largest of {count} "
        "comparisons.",
        len(MEASURES) * len(series) * (len(series) - 1) // 2,
    )
