"""What the finished games add up to."""

from collections.abc import Iterable

from war.saves import Statistics
from war.text import say, say_count
from war.text.numbers import numeral
from war.web.markup import escape, figures
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import chapter, remark, small_print


def _numbers(*pairs: tuple[str, int]) -> str:
    return figures((label, numeral(number)) for label, number in pairs)


def _rows(pairs: Iterable[tuple[str, str]]) -> str:
    rows = "".join(
        f"<div><dt><bdi>{escape(name)}</bdi></dt><dd>{escape(value)}</dd></div>"
        for name, value in pairs
    )
    return rows and f'<dl class="rows">{rows}</dl>'


def _against_the_computer(totals: Statistics) -> str:
    if not totals.wins + totals.losses + totals.draws:
        return ""
    # Translators: these count games.
    games = (say("Won"), totals.wins), (say("Lost"), totals.losses), (say("Drawn"), totals.draws)
    return _numbers(*games, (say("Most wins in a row"), totals.best_streak))


def _records(totals: Statistics) -> str:
    def rounds(count: int) -> str:
        return say_count("{count} round", "{count} rounds", count)

    def wars(count: int) -> str:
        return say_count("{count} war", "{count} wars", count)

    def cards(count: int) -> str:
        return say_count("{count} card", "{count} cards", count)

    records = (
        (say("Longest game"), totals.longest, rounds),
        (say("Shortest game"), totals.shortest, rounds),
        (say("Most wars in a game"), totals.most_wars, wars),
        # Translators: of wars in one round.
        (say("Longest chain"), totals.longest_chain, wars),
        (say("Biggest war"), totals.biggest_pot, cards),
    )
    return _rows((label, unit(record)) for label, record, unit in records if record)


def _wins_by_name(totals: Statistics) -> str:
    ranked = sorted(totals.wins_by_name.items(), key=lambda entry: -entry[1])
    return _rows((name, say_count("{count} win", "{count} wins", wins)) for name, wins in ranked)


class StatisticsSheet:
    def __init__(self, host: Host) -> None:
        self._store = host.session.store
        self._sheet = Sheet("statistics", say("Statistics"))

    def open(self, _: str) -> None:
        totals = self._store.statistics()
        chapters = (
            ("robot", say("Against the computer"), _against_the_computer(totals)),
            # Translators: best results.
            ("chart", say("Records"), _records(totals)),
            ("crown", say("Wins by name"), _wins_by_name(totals)),
        )
        nothing_yet = remark("bear", "calm", say("Finish a game, and its records will be here."))
        note = say(
            "A game does not count if it was rewound, opened part-way, opened from the lab "
            "or dealt from typed hands."
        )
        self._sheet.show(
            _numbers((say("Games finished"), totals.games))
            + ("".join(chapter(*parts) for parts in chapters if parts[-1]) or nothing_yet)
            + small_print(note)
        )
