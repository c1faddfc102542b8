"""What the lab says of one position."""

from war.engine.seating import Moment
from war.lab.estimates import median, share
from war.lab.figures import Answer, Bar, Bars, DataTable, Finding
from war.lab.outlook.tally import Tally
from war.lab.wording import as_count, describe, interval_of, number, percent, percent_span
from war.text import say, say_count

STUDY_GAMES = 10_000


def seat_names(moment: Moment) -> list[str]:
    you = _you(moment)
    seats = range(moment.record.rules.players)
    return [say("You") if s == you else say("Player {number}", number=s + 1) for s in seats]


def conditions(moment: Moment) -> list[str]:
    record = moment.record
    deal = say("Deal {seed}", seed=str(record.seed)) if record.hands is None else say("Given hands")
    when = say("After round {round}", round=record.rounds) if record.rounds else say("At the deal")
    return [describe(record.rules), deal, when]


def finding(moment: Moment, tally: Tally) -> Finding:
    """It leads with the one person's chance or, if there is no such, with the favourite's."""
    names, you = seat_names(moment), _you(moment)
    rows = [*zip(names, tally.wins, strict=True)]
    if undecided := tally.games - sum(tally.wins):
        rows.append((say("Nobody"), undecided))
    seat = tally.wins.index(max(tally.wins)) if you is None else you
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
        [name, f"{won:,}", percent(bar.share.value), percent_span(bar.share)]
        for (name, won), bar in zip(rows, bars, strict=True)
    ]
    return Finding(
        [Answer(figure, " ".join(filter(None, [sentence, _to_come(tally)])), interval_of(led))],
        Bars(bars, say("Share of games won outright")),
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


def _you(moment: Moment) -> int | None:
    people = [seat for seat, player in enumerate(moment.seating.players) if player.kind == "person"]
    return people[0] if len(people) == 1 else None
