"""The lab's results as workbooks, for people. `export` and `rows` have the same for programs."""

from collections.abc import Iterable, Iterator, Sequence

from war.engine.outcome import Reason
from war.engine.rules import Rules
from war.files.workbook import Cell, Worksheet, decimal, percent
from war.lab.data.export import Measure, measures
from war.lab.run.rows import Row
from war.lab.run.trial import Series
from war.lab.wording import describe, of_series
from war.text import all_of, say


def summary_sheets(series: Sequence[Series], seed: int) -> list[Worksheet]:
    """The main results, a sheet for each chart's numbers, and what was played."""
    found = [
        (rule_set(each.name, each.trial.rules), measure)
        for each in series
        for measure in measures(each)
    ]
    by_number = {
        "games_by_rounds": say("Rounds"),
        "games_by_wars": say("Wars"),
        "games_by_longest_chain": say("Longest chain"),
        "wins_by_aces": say("Aces dealt"),
        "opening_wars": say("Games played so far"),
    }
    counted = {"wins_by_aces": say("Player 1’s wins"), "opening_wars": say("Opening wars")}
    main = [[name, _title(m), *_figures(m)] for name, m in found if m.name not in by_number]
    sheets = [
        Worksheet(say("Summary"), _headings(say("Result"), say("Games"), say("Estimate")), main)
    ]
    for key, title in by_number.items():
        rows = [[name, m.of, *_figures(m)] for name, m in found if m.name == key]
        headings = _headings(title, counted.get(key, say("Games")), say("Share of games"))
        sheets.append(Worksheet(counted[key] if key == "opening_wars" else title, headings, rows))
    return [*sheets, _conditions(series, seed)]


def rule_set(name: str, rules: Rules) -> str:
    return of_series(name, describe(rules))


def games_sheet(rule_sets: Iterable[str], seed: int, players: int) -> Worksheet:
    """The sheet that `game_cells` fills. Its one row is only as wide as theirs will be."""
    headings = [say("Rule set"), say("Deal number"), say("Rounds"), say("Wars")]
    headings += [say("Winner"), say("How it ended")]
    for number in range(1, players + 1):
        headings.append(say("Player {number}: aces dealt", number=number))
        headings.append(say("Player {number}: strength of hand", number=number))
    ending = max(_endings().values(), key=len)
    widest: list[Cell] = [max(rule_sets, key=len), seed, None, None, ending, ending]
    return Worksheet(say("Games"), headings, [widest + [None] * (2 * players)])


def game_cells(name: str, rows: Iterable[Row], players: int) -> Iterator[list[Cell]]:
    """A row for each game. An endless one has no rounds or wars, which would spoil a mean."""
    endings = _endings()
    seats = [say("Player {number}", number=seat + 1) for seat in range(players)]
    for row in rows:
        cells: list[Cell] = [name, row["seed"], None, None, None, endings[row["reason"]]]
        if row["reason"] != "endless":
            cells[2:5] = row["rounds"], row["wars"], _winner([seats[s] for s in row["winners"]])
        for seat in range(players):
            strength = row.get(f"strength_{seat}")
            cells += [row.get(f"aces_{seat}"), None if strength is None else decimal(strength)]
        yield cells


def _winner(players: list[str]) -> str:
    return players[0] if len(players) == 1 else say("A draw: {names}", names=all_of(players))


def _endings() -> dict[Reason, str]:
    return {
        "all-cards": say("Won all the cards"),
        "short": say("Too few cards for a war"),
        "stalemate": say("Stalemate"),
        "round-limit": say("Round limit"),
        "time-limit": say("Time limit"),
        "card-limit": say("Held enough cards"),
        "war-limit": say("Won enough wars"),
        "one-pass": say("One pass"),
        "endless": say("Endless"),
    }


def _headings(subject: str, count: str, estimate: str) -> list[str]:
    interval = [say("95% interval: from"), say("95% interval: to")]
    # Translators: a column: the number of games that the one before it was counted among.
    return [say("Rule set"), subject, count, say("Out of"), estimate, *interval]


def _title(measure: Measure) -> str:
    if measure.name == "wins_by_player":
        return say("Player {player} wins", player=measure.of)
    return {
        "draws": say("Draws"),
        "endless": say("Games that did not end"),
        "cycles": say("Games that went round in a loop"),
        "capped": say("Games that were cut off"),
        "mean_rounds": say("Mean rounds"),
        "median_rounds": say("Median rounds"),
        "mean_wars": say("Mean wars"),
    }[measure.name]


def _figures(measure: Measure) -> list[Cell]:
    shown = decimal if measure.games is None else percent
    estimate = (None if value is None else shown(value) for value in measure.estimate)
    return [measure.games, measure.out_of, *estimate]


def _conditions(series: Sequence[Series], seed: int) -> Worksheet:
    headings = [say("Rule set"), say("Games"), say("First deal number")]
    given = max(len(each.trial.hands or ()) for each in series)
    headings += [say("Player {player}’s hand", player=seat + 1) for seat in range(given)]
    rows: list[list[Cell]] = []
    for name, trial, summary in series:
        hands = [" ".join(hand) for hand in trial.hands or ()]
        if trial.shuffle_hands:
            hands = [say("{cards}, shuffled", cards=hand) for hand in hands]
        rows.append([rule_set(name, trial.rules), summary.games, seed, *hands])
    return Worksheet(say("What was played"), headings, rows)
