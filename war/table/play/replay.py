"""Looking back through a game: one round at a time on the felt, or as a list."""

from typing import NamedTuple

from war.engine.cards import Card
from war.engine.seating import Moment
from war.table.play.table import Table
from war.table.words.sums import written_order

HISTORY_PAGE = 25


class Replay:
    """Shows any round that has been collected. The game itself stays where it is."""

    def __init__(self, table: Table, round_number: int) -> None:
        self.table = table
        self.last_round = table.step.rounds
        self.seek(round_number)

    @property
    def moment(self) -> Moment:
        """The moment on show. The clock goes back by the same share as the rounds."""
        table, rounds = self.table, self.step.rounds
        elapsed = int(table.clock.elapsed * rounds / max(1, self.last_round))
        return Moment(table.game.record.until(rounds), table.seating, 0, elapsed)

    @property
    def can_play_on(self) -> bool:
        table = self.table
        was_finished_early = table.game.record.time_called and table.clock.seconds_left != 0
        return self.step.rounds < self.last_round or not table.is_over or was_finished_early

    def seek(self, round_number: int) -> None:
        number = max(0, min(self.last_round, round_number))
        self.played = next(self.table.match.past_rounds(number, number)) if number else None
        self.step = self.table.steps_of(self.played)[-1]


class PastRound(NamedTuple):
    """One past round. `showings` are the cards that settled it, each with whether it won."""

    number: int
    wars: int
    showings: tuple[tuple[tuple[Card, ...], bool], ...]
    words: str


def history(table: Table, latest: int) -> list[PastRound]:
    """A page of rounds, going back from round `latest`."""
    if latest < 1:
        return []
    rounds, rules = [], table.game.rules
    for played in table.match.past_rounds(max(1, latest - HISTORY_PAGE + 1), latest):
        steps = table.steps_of(played)
        last = steps[-1]
        showings = tuple(
            (tuple(p.cards[n] for n in written_order(rules, p.cards)), p.standing == "winner")
            for p in last.places
            if p.showing and p.standing != "sitting"
        )
        causes = [table.narrator.cause(step.war, step.places) for step in steps if step.war]
        sat_out = table.narrator.duels.sat_out(played.events)
        words = " ".join(filter(None, [*causes[:1], sat_out, *last.sentences]))
        rounds.append(PastRound(played.number, last.wars, showings, words))
    return rounds[::-1]
