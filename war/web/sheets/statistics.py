"""What the finished games add up to."""

from war.web.markup import figures
from war.web.sheet import Sheet
from war.web.sheets.host import Host


class StatisticsSheet:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("statistics", "Statistics")

    def open(self, _: str) -> None:
        totals = self._host.session.store.statistics()
        sections = {
            "Against the computer": {
                "Won": totals.wins,
                "Lost": totals.losses,
                "Drawn": totals.draws,
                "Streak": totals.streak,
                "Best streak": totals.best_streak,
            },
            "Records": {
                "Longest game": totals.longest,
                "Shortest game": totals.shortest,
                "Most wars": totals.most_wars,
                "Longest chain": totals.longest_chain,
                "Biggest war": totals.biggest_pot,
            },
            "Wins by name": dict(sorted(totals.wins_by_name.items(), key=lambda win: -win[1])),
        }
        body = figures([("Games finished", f"{totals.games:,}")]) + "".join(
            f"<section><h3>{title}</h3>{figures(numbers.items())}</section>"
            for title, numbers in sections.items()
            if numbers
        )
        note = "<small>A game that was rewound, or opened part-way, does not count.</small>"
        self._sheet.show(body + note)
