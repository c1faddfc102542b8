"""Results for other programs. docs/lab.md lists the keys and the columns."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO
from typing import Any

from war.lab.estimates import Average, Estimate, mean, median, share
from war.lab.figures import Series
from war.lab.opening_war import exact_opening_war
from war.lab.wording import describe, of_series

COLUMNS = ("series", "measure", "of", "count", "out_of", "estimate", "low", "high")
_DECIMALS = 8


def as_json(series: Series, seed: int) -> dict[str, Any]:
    _, trial, summary = series
    averages, games = _averages(series), summary.games
    exact = exact_opening_war(trial)
    notables = {name: getattr(summary, name) for name in ("shortest", "longest", "most_wars")}
    return {
        "name": trial.rules.name,
        "rules": trial.rules.options(),
        "hands": trial.hands,
        "shuffle_hands": trial.shuffle_hands,
        "seed": seed,
        "games": games,
        "wins": summary.wins,
        "draws": summary.draws,
        "endless": summary.endless,
        "cycles": summary.cycles,
        "capped": summary.capped,
        **{name: estimate and estimate.value for name, estimate in averages.items()},
        "opening_wars": summary.opening_wars.total(),
        "opening_war_chance": exact and exact.value,
        "intervals": {
            "wins": [share(won, games)[1:] for won in summary.wins],
            "draws": share(summary.draws, games)[1:],
            "endless": share(summary.endless, games)[1:],
            "opening_wars": share(summary.opening_wars.total(), games)[1:],
            **{name: _interval(estimate) for name, estimate in averages.items()},
        },
        **{name: game and game._asdict() for name, game in notables.items()},
        "endless_seed": summary.endless_seed,
        "cycle_seed": summary.cycle_seed,
        "capped_seed": summary.capped_seed,
        "aces": {
            aces: {"games": dealt, "wins": summary.aces_won[aces]}
            for aces, dealt in sorted(summary.aces_dealt.items())
        },
        "chains": dict(sorted(summary.chains.items())),
        "lengths": dict(sorted(summary.lengths.items())),
    }


def as_csv(series: Sequence[Series], seed: int) -> str:
    """One long table. No cell holds what somebody typed, so none can be read as a formula."""
    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for each in series:
        name, trial, summary = each
        label = of_series(name, describe(trial.rules))
        settings: list[list[object]] = [["games", "", summary.games], ["seed", "", seed]]
        kind = "shuffled_hand" if trial.shuffle_hands else "hand"
        settings += [[kind, " ".join(hand), len(hand)] for hand in trial.hands or ()]
        for row in (*settings, *_rows(each)):
            writer.writerow([label, *row, *[""] * (len(COLUMNS) - 1 - len(row))])
    return text.getvalue()


def _interval(average: Average | None) -> tuple[float | None, ...] | None:
    return None if average is None or average.low is None else average[1:]


def _averages(series: Series) -> Mapping[str, Average | None]:
    _, trial, summary = series
    ended = summary.ended
    return {
        "mean_rounds": mean(summary.lengths, trial.rules.round_limit) if ended else None,
        "median_rounds": median(summary.lengths) if ended else None,
        "mean_wars": mean(summary.war_counts) if ended else None,
    }


def _rows(series: Series) -> Iterator[list[object]]:
    summary = series.summary
    games, ended = summary.games, summary.ended
    for seat, won in enumerate(summary.wins):
        yield _share_row("wins_by_player", seat + 1, won, games)
    yield _share_row("draws", "", summary.draws, games)
    yield _share_row("endless", "", summary.endless, games)
    yield _share_row("cycles", "", summary.cycles, games)
    yield _share_row("capped", "", summary.capped, games)
    for name, estimate in _averages(series).items():
        if estimate:
            yield [name, "", "", ended, *_decimals(estimate)]
    for aces, dealt in sorted(summary.aces_dealt.items()):
        yield _share_row("wins_by_aces", aces, summary.aces_won[aces], dealt)
    for played, wars in summary.opening_wars_so_far():
        yield _share_row("opening_wars", played, wars, played)
    for name, counts in (
        ("games_by_longest_chain", summary.deepest_chains),
        ("games_by_wars", summary.war_counts),
        ("games_by_rounds", summary.lengths),
    ):
        for value, count in sorted(counts.items()):
            yield _share_row(name, value, count, ended)


def _share_row(measure: str, of: object, count: int, out_of: int) -> list[object]:
    return [measure, of, count, out_of, *_decimals(share(count, out_of))]


def _decimals(estimate: Estimate | Average) -> list[str]:
    known = [value for value in estimate if value is not None]
    return [f"{value:.{_DECIMALS}f}".rstrip("0").rstrip(".") for value in known]
