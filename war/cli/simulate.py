"""Play many games, and say what happened."""

import argparse
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from war.cli import EXIT_INTERRUPTED
from war.engine.options import OPTIONS, Switch
from war.engine.rules import PRESET, Rules
from war.lab import wording
from war.lab.charts.figures import Bars, Finding, Histogram
from war.lab.data.export import as_csv, as_json
from war.lab.questions import findings
from war.lab.run.batches import GAMES, Batch, Run
from war.lab.run.rows import columns, csv_lines, in_order, rows_in
from war.lab.run.simulation import DEFAULT_GAMES, WORKERS, complete
from war.lab.run.trial import Series, Trial
from war.link.hands import read_hands, with_ones_lowest
from war.link.keys import VALUES
from war.players import STRATEGIES

WIDEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", "-n", default=str(DEFAULT_GAMES), metavar="N", help="default: %(default)s")
    add("--seed", default="0", metavar="N", help="game i has this seed + i (default: 0)")
    add("--workers", metavar="N", help="processes to use (default: one for each core)")
    add(
        "--hand",
        dest="hands",
        action="append",
        metavar="CARDS",
        help='once for each player, top card first: "A K 10", as,kh or "the rest"',
    )
    add("--shuffle-hands", action="store_true", help="shuffle each hand before each game")
    add(
        "--strategy",
        action="append",
        metavar="NAME",
        help=f"once for each player, or once for all: {', '.join(STRATEGIES)}, "
        "or a rank, to play that prisoner or better (default: never)",
    )
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--csv", action="store_true", help="print CSV")
    add(
        "--per-game",
        action="store_true",
        help="print a row for each game: CSV, or with --json a line of JSON",
    )

    add = parser.add_argument_group(
        "rules", "See docs/rules.md. Each changes the preset."
    ).add_argument
    add("--rules", "--preset", default="classic", metavar="PRESET", help=PRESET.accepts)
    for name, option in OPTIONS.items():
        # --hand gives a player's cards.
        flag = "--hand-size" if name == "hand" else f"--{name.replace('_', '-')}"
        if isinstance(option, Switch):
            add(flag, nargs="?", const="yes", metavar="yes|no")
        else:
            accepts = "cannot be simulated" if name == "time_limit" else option.accepts
            add(flag, dest=name, metavar="VALUE", help=accepts)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from war.lab.run.processes import usable_cores

    trial = _trial(args)
    games = Run([trial], GAMES.read(args.games) or 0, VALUES["seed"].read(args.seed))
    workers = usable_cores() if args.workers is None else WORKERS.read(args.workers) or 0
    if args.per_game:
        _print_rows(games, workers, is_json=args.json)
        return 0
    # disable=None keeps the bar out of logs and pipes.
    with tqdm(total=games.total, unit=" games", unit_scale=True, leave=False, disable=None) as bar:
        try:
            complete(games, workers, lambda: bar.update(games.played - bar.n))
        except KeyboardInterrupt:
            bar.close()
            print(f"Stopped after {games.played:,} of {games.total:,} games.", file=sys.stderr)
    if games.played:
        _print(Series("", trial, games.summaries[0]), games.seed, args)
    return 0 if games.is_complete else EXIT_INTERRUPTED


def _trial(args: argparse.Namespace) -> Trial:
    typed = {name: text for name in OPTIONS if (text := getattr(args, name)) is not None}
    if args.hands:
        if len(args.hands) == 1:
            raise ValueError(
                'Give --hand once for each player. One of them may be "the rest". '
                "For a hand to choose from, give --hand-size."
            )
        typed.setdefault("players", str(len(args.hands)))
    elif args.shuffle_hands:
        raise ValueError("--shuffle-hands needs hands to shuffle. Give --hand for each player.")
    rules = Rules.preset(args.rules, **{name: OPTIONS[name].read(typed[name]) for name in typed})
    if args.hands and "ace" not in typed:
        rules = with_ones_lowest(rules, args.hands)
    strategies = args.strategy
    if strategies and not rules.has_choices:
        raise ValueError("--strategy needs --prisoners or --hand-size: there is nothing to choose.")
    if strategies and len(strategies) == 1:
        strategies *= rules.players
    hands = read_hands(args.hands, rules) if args.hands else None
    return Trial.checked(rules, hands, args.shuffle_hands, strategies)


def _print_rows(games: Run, workers: int, *, is_json: bool) -> None:
    if not is_json:
        # A forked worker must not inherit the heading in its buffer.
        print(",".join(columns(games.trials[0].rules.players)), flush=True)
    write = partial(_json_lines if is_json else _csv_lines, games)
    with closing(in_order(games, write, workers)) as pieces:
        sys.stdout.writelines(pieces)


def _json_lines(games: Run, batch: Batch) -> str:
    return "".join(f"{json.dumps(row)}\n" for row in rows_in(games, batch))


def _csv_lines(games: Run, batch: Batch) -> str:
    return csv_lines(columns(games.trials[0].rules.players), rows_in(games, batch))


def _print(series: Series, seed: int, args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps(as_json(series, seed)))
    elif args.csv:
        print(as_csv([series], seed), end="")
    else:
        print("\n".join(_report(series, seed)))


def _report(series: Series, seed: int) -> Iterator[str]:
    _, trial, summary = series
    width = max(60, min(shutil.get_terminal_size().columns, WIDEST))
    games = "1 game" if summary.games == 1 else f"{summary.games:,} games"
    yield f"{wording.describe(trial.rules)}: {games} from seed {seed}"
    yield "Brackets hold 95% intervals, which in each chart all hold at once."
    if trial.rules.prisoners and not trial.strategies:
        yield "Nobody played a prisoner. Choose who does with --strategy."
    if trial.rules.hand and not trial.strategies:
        yield "Everybody played the card held longest. Choose how they play with --strategy."
    for topic in ("wins", "length", "opening", "chains", *([] if trial.hands else ["aces"])):
        finding = findings.TOPICS[topic](series)
        yield f"\n{finding.title}"
        for text in filter(None, finding.answer):
            plain = text.replace("\xa0", " ")
            yield textwrap.fill(plain, width, initial_indent="  ", subsequent_indent="  ")
        if summary.ended or topic == "wins":
            yield from _chart(finding, width)
    yield "\nGames worth seeing"
    for title, its_seed, detail in findings.worth_seeing(summary):
        yield f"  {title:<10} seed {its_seed}: {detail}"


def _chart(finding: Finding, width: int) -> Iterator[str]:
    chart = finding.chart
    if isinstance(chart, Histogram):
        rows = [
            (chart.label(n), float(games), f"{games:,}") for n, games in enumerate(chart.counts)
        ]
    elif isinstance(chart, Bars):
        rows = [
            (label, share.value, f"{wording.percent(share.value)} ({wording.percent_span(share)})")
            for label, share, *_ in chart.bars
        ]
    else:
        return
    labels, values, notes = zip(*rows, strict=True)
    label_width, full = max(map(len, labels)), max(values) if isinstance(chart, Histogram) else 1
    room = width - label_width - max(map(len, notes)) - 6
    yield ""
    for label, value, note in rows:
        yield f"  {label:>{label_width}} |{'#' * round(room * value / full):<{room}} {note}"
