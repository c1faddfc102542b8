"""What the lab says of one position."""

from collections.abc import Sequence

from war.engine.record import Record
from war.engine.seating import Moment
from war.lab.charts.figures import Answer, Bar, Bars, DataTable, Finding
from war.lab.stats.estimates import median, share
from war.lab.win_chance.tally import Tally
from war.lab.wording import as_count, describe, interval_of, number, percent, percent_span
from war.text import say, say_count
from war.text.numbers import digits, numeral

STUDY_GAMES = 10_000


def deal(record: Record) -> list[str]:
    """The rules, without the clock that the lab cannot keep, and where the cards came from."""
    cards = (
        # Translators: a noun: the deal with this number.
        say("Deal {seed}", seed=digits(record.seed)) if record.hands is None else say("Given hands")
    )
    return [describe(record.rules.replace(time_limit=None)), cards]


def conditions(record: Record) -> list[str]:
    when = say("After round {round}", round=record.rounds) if record.rounds else say("At the deal")
    return [*deal(record), when]


def finding(moment: Moment, tally: Tally, names: Sequence[str], you: int | None) -> Finding:
    """It leads with the one person's chance or, if there is no such, with the favourite's.

    `you` is the seat that is spoken to, and not named.
    """
    people = [seat for seat, player in enumerate(moment.seating.players) if player.kind == "person"]
    rows = [*zip(names, tally.wins, strict=True)]
    if undecided := tally.games - sum(tally.wins):
        rows.append((say("Nobody"), undecided))
    seat = people[0] if len(people) == 1 else tally.wins.index(max(tally.wins))
    led = share(tally.wins[seat], tally.games)
    figure = (
        say("Your chance: {share}", share=percent(led.value))
        if seat == you
        else say("{name}’s chance: {share}", name=names[seat], share=percent(led.value))
    )
    sentence = say_count(
        "The lab played on from here {count} time.",
        "The lab played on from here {count} times.",
        tally.games,
    )
    bars = [Bar(name, 0, share(won, tally.games), n) for n, (name, won) in enumerate(rows)]
    cells = [
        [name, numeral(won), percent(bar.share.value), percent_span(bar.share)]
        for (name, won), bar in zip(rows, bars, strict=True)
    ]
    return Finding(
        [Answer(figure, " ".join(filter(None, [sentence, _to_come(tally)])), interval_of(led))],
        Bars(
            [bar for bar in bars if bar.share.value or bar.group == seat],
            say("Share of games won outright"),
        ),
        DataTable([say("Winner"), say("Games"), say("Share of games"), say("95% interval")], cells),
    )


def _to_come(tally: Tally) -> str:
    rounds = median(tally.lengths).value if tally.lengths else 0
    if not rounds:
        return ""
    return say_count(
        "Games that ended took a median of {rounds} more round.",
        "Games that ended took a median of {rounds} more rounds.",
        as_count(rounds),
        rounds=number(rounds),
    )
