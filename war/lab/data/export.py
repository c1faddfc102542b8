"""Results for other programs. docs/lab.md lists the keys and the columns."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import StringIO
from typing import Any, NamedTuple

from war.lab.run.trial import Series
from war.lab.stats.estimates import Average, Estimate, share
from war.lab.stats.summary import Summary
from war.lab.wording import describe, of_series

COLUMNS = ("series", "measure", "of", "count", "out_of", "estimate", "low", "high")
_DECIMALS = 8


class Measure(NamedTuple):
    """One figure to export: a share, which counts some `games`, or an average."""

    name: str
    of: int | None
    games: int | None
    out_of: int
    estimate: Estimate | Average


def as_json(series: Series, seed: int) -> dict[str, Any]:
    trial, summary = series.trial, _summary(series)
    averages, games = summary.averages(), summary.games
    exact = trial.opening_war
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
        "intervals": summary.intervals,
        **{name: game and game._asdict() for name, game in notables.items()},
        "endless_seed": summary.endless_seed,
        "cycle_seed": summary.cycle_seed,
        "capped_seed": summary.capped_seed,
        "aces": summary.aces,
        "chains": dict(sorted(summary.chains.items())),
        "lengths": dict(sorted(summary.lengths.items())),
    }


def as_csv(series: Sequence[Series], seed: int) -> str:
    """Writes one long table. No cell holds typed text, so none can be read as a formula."""
    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for each in series:
        name, trial, summary = each
        label = of_series(name, describe(trial.rules))
        settings: list[list[object]] = [["games", "", summary.games], ["seed", "", seed]]
        kind = "shuffled_hand" if trial.shuffle_hands else "hand"
        settings += [[kind, " ".join(hand), len(hand)] for hand in trial.hands or ()]
        for row in (*settings, *map(_row, measures(each))):
            writer.writerow([label, *row, *[""] * (len(COLUMNS) - 1 - len(row))])
    return text.getvalue()


def _summary(series: Series) -> Summary:
    return replace(series.summary, round_limit=series.trial.rules.round_limit)


def measures(series: Series) -> Iterator[Measure]:
    summary = _summary(series)
    games, ended = summary.games, summary.ended
    for seat, won in enumerate(summary.wins):
        yield _share("wins_by_player", seat + 1, won, games)
    yield _share("draws", None, summary.draws, games)
    yield _share("endless", None, summary.endless, games)
    yield _share("cycles", None, summary.cycles, games)
    yield _share("capped", None, summary.capped, games)
    for name, estimate in summary.averages().items():
        if estimate:
            yield Measure(name, None, None, ended, estimate)
    for aces, dealt in sorted(summary.aces_dealt.items()):
        yield _share("wins_by_aces", aces, summary.aces_won[aces], dealt)
    for played, wars in summary.opening_wars_so_far():
        yield _share("opening_wars", played, wars, played)
    for name, counts in (
        ("games_by_longest_chain", summary.deepest_chains),
        ("games_by_wars", summary.war_counts),
        ("games_by_rounds", summary.lengths),
    ):
        for value, count in sorted(counts.items()):
            yield _share(name, value, count, ended)


def _share(name: str, of: int | None, count: int, out_of: int) -> Measure:
    return Measure(name, of, count, out_of, share(count, out_of))


def _row(measure: Measure) -> list[object]:
    return [measure.name, measure.of, measure.games, measure.out_of, *_decimals(measure.estimate)]


def _decimals(estimate: Estimate | Average) -> list[str]:
    known = [value for value in estimate if value is not None]
    return [f"{value:.{_DECIMALS}f}".rstrip("0").rstrip(".") for value in known]
