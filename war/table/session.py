"""One tab's visit: which game is on the table, how it got there, and keeping it safe."""

from collections.abc import Callable
from typing import NamedTuple

from war import link
from war.engine.chance import random_seed
from war.engine.errors import WarError
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Seating
from war.saves import Result, SavedGame, Store, new_id
from war.table.match import Match
from war.table.opening import Opening
from war.table.present import present, present_replay
from war.table.replay import Replay
from war.table.table import Table
from war.table.view import View

_ORIGIN_LENGTH = 60
_REMATCH = "rematch"
_DELETED = "All saved games, settings and statistics are deleted."
_NOT_DELETED = "The browser would not delete what is saved. Clear this site's data in its settings."
# A notice about how a game was opened goes away once this many rounds have been played.
_NOTICE_ROUNDS = 3


class Notice(NamedTuple):
    """A message above the table, with a button if it has an `intent`."""

    text: str
    button: str = ""
    intent: str = ""
    value: str = ""


def _linked_game(address: str) -> SavedGame | None:
    """Its `origin` is one spelling for all the ways to write the link. Raises if that is bad."""
    keys = link.fields(address)
    if not keys or "lab" in keys:
        return None
    moment = link.read_link(address)
    if link.has_deal(keys):
        origin = link.write_moment(moment, names=True)
    else:
        origin = link.write_rules_link(moment.record.rules, moment.company, names=True)
    if moment.record.rounds:
        # A link to a moment may be long, and is never resumed, so only its start is kept.
        return SavedGame(new_id(), moment, origin[:_ORIGIN_LENGTH], counts=False)
    return SavedGame(new_id(), moment, origin)


class Session:
    """Starts on a fresh classic game, which is saved only once somebody plays it."""

    table: Table
    saved: SavedGame
    _opened_at: int
    _kept: tuple[SavedGame, bool] | None

    def __init__(self, store: Store) -> None:
        self.store = store
        self.opening: Opening | None = None
        self.replay: Replay | None = None
        self.notice: Notice | None = None
        self.refusal = ""
        self._deal_classic()

    @property
    def view(self) -> View:
        return present_replay(self.table, self.replay) if self.replay else present(self.table)

    @property
    def is_in_progress(self) -> bool:
        return self.table.game.rounds > 0 and not self.table.is_over

    @property
    def moment_on_screen(self) -> Moment:
        if self.replay:
            return Moment(self.table.game.record.until(self.replay.step.rounds), self.table.company)
        return self.table.moment

    @property
    def is_working(self) -> bool:
        return self.opening is not None or self.table.skipping

    def moment_link(self, names: bool) -> str:
        return link.write_moment(self.moment_on_screen, names)

    def arrive(self, address: str, tab_game: str = "") -> None:
        """The page has loaded at `address`. After a reload, `tab_game` is the game it had."""
        if tab_game and self.resume(tab_game):
            return
        games = self.store.games()
        if games and not games[0].finished:
            self._open(games[0])
        else:
            self._offer_to_resume(games)
        self.follow(address, games)

    def follow(self, address: str, resumable: list[SavedGame] | None = None) -> None:
        """Opens a link, unless one of `resumable` is a game in progress that it began."""
        try:
            linked = _linked_game(address)
        except WarError as error:
            self.refusal = str(error)
            return
        if linked is None:
            return
        for saved in resumable or ():
            if saved.origin == linked.origin and linked.counts and saved.is_resumable:
                self._open(saved)
                self.notice = Notice(
                    "Back where you left this game.", "Start again", "link", linked.origin
                )
                return
        self._open(linked)
        self._offer_to_resume(self.store.games() if resumable is None else resumable)

    def began_with(self, address: str) -> bool:
        try:
            linked = _linked_game(address)
        except WarError:
            return False
        return linked is not None and linked.origin == self.saved.origin

    def resume(self, slot: str) -> bool:
        saved = self.store.game(slot)
        if saved:
            self._open(saved)
        return saved is not None

    def new_game(self, rules: Rules, company: Seating, seed: int | None = None) -> None:
        """A game in progress keeps its slot, so not even a stray tap on Deal can lose it."""
        record = Record(rules, random_seed() if seed is None else seed)
        self._open(SavedGame(new_id(), Moment(record, company)))

    def play_again(self) -> None:
        if self.table.is_over:
            was = self.table.game.record
            record = Record(was.rules, random_seed(), was.hands, was.shuffle_hands)
            moment = Moment(record, self.table.company)
            # It began with no link, but New game still starts from a link's rules.
            self._open(SavedGame(new_id(), moment, _REMATCH * bool(self.saved.origin)))

    def play_on_from(self, rounds: int) -> None:
        """Branches off at an earlier round. The game that it leaves can still be resumed."""
        if not self.table.is_over and rounds == self.table.step.rounds:
            self.replay = None
            return
        left, table = self.saved, self.table
        # The clock goes back by the same share as the rounds.
        elapsed = int(table.clock.elapsed * rounds / max(1, table.step.rounds))
        self._open(self._branch(rounds, elapsed, counts=False))
        self._offer_to_resume([left])

    def undo_ending(self) -> None:
        """Takes back Finish now or Skip to end. A game whose end was seen no longer counts."""
        left, table = self.saved, self.table
        if table.is_over and table.cut_short_at is not None:
            is_uncounted = self.store.take_back_result(left)
            self.store.forget_game(left.id)
            # Somebody who has seen rounds to come could choose their prisoners by them.
            has_peeked = table.game.rules.prisoners and table.game.rounds > table.cut_short_at
            is_fair = table.game.record.time_called and not has_peeked
            counts = left.counts and is_uncounted and is_fair
            self._open(self._branch(table.cut_short_at, int(table.clock.elapsed), counts=counts))

    def look_back(self, round_number: int) -> None:
        if not self.table.skipping:
            self.table.autoplay = False
            self.replay = self.replay or Replay(self.table, round_number)
            self.replay.seek(round_number)

    def leave_replay(self) -> None:
        self.replay = None

    def delete_everything(self) -> None:
        is_deleted = self.store.delete_all()
        self.opening = self.replay = None
        self._deal_classic()
        self.notice = Notice(_DELETED if is_deleted else _NOT_DELETED)

    def work(self, has_time: Callable[[], bool]) -> None:
        if self.opening:
            self._work_on_opening(self.opening, has_time)
        elif self.table.skipping:
            self.table.skip_on(has_time)

    def keep(self) -> None:
        """Saves the game if it has changed, and counts it if it has just ended."""
        table = self.table
        now = self.saved._replace(
            moment=table.moment,
            missed=tuple(table.missed),
            answered=table.answered,
            cut_short_at=table.cut_short_at,
            is_past_question=table.is_past_question,
            stand_in_chose=table.stand_in_chose,
        )
        if table.step.rounds >= self._opened_at + _NOTICE_ROUNDS:
            self.notice = None
        if table.skipping or (now, table.is_over) == self._kept:
            return
        if table.is_over and table.game.rounds:
            self.store.count_result(now, _result(table))
        self.saved = self.store.save_game(now, finished=table.is_over)
        self._kept = (self.saved, table.is_over)

    def _branch(self, rounds: int, elapsed: int, *, counts: bool) -> SavedGame:
        moment = Moment(self.table.game.record.until(rounds), self.table.company, 0, elapsed)
        return self.saved._replace(id=new_id(), moment=moment, counts=counts, cut_short_at=None)

    def _deal_classic(self) -> None:
        moment = Moment(Record(Rules(), random_seed()), Seating.usual(2))
        self.saved = SavedGame(new_id(), moment)
        self.table = Table(Match(moment.record), moment.company)
        self._opened_at = 0
        self._kept = (self.saved, False)

    def _open(self, saved: SavedGame) -> None:
        self.table.autoplay = False
        self.opening, self.notice = Opening(saved, fallback=self.opening), None

    def _work_on_opening(self, opening: Opening, has_time: Callable[[], bool]) -> None:
        try:
            table = opening.work(has_time)
        except WarError as error:
            self.opening, self.notice, self.refusal = opening.fallback, None, str(error)
            return
        if table:
            self.table, self.saved = table, opening.saved
            self.opening = self.replay = self._kept = None
            self._opened_at = table.step.rounds

    def _offer_to_resume(self, games: list[SavedGame]) -> None:
        # Only the game last played: an older one was left on purpose, and waits in Saved games.
        for saved in games[:1]:
            if saved.is_resumable:
                self.notice = Notice("Your other game is saved.", "Resume it", "resume", saved.id)


def _result(table: Table) -> Result:
    game, match = table.game, table.match
    winners, reason = (game.outcome.winners, game.outcome.reason) if game.outcome else ((), "")
    return Result(
        rules=game.rules.name,
        seats=table.company.players,
        winners=winners,
        reason=reason,
        rounds=game.rounds,
        wars=game.wars,
        longest_chain=match.longest_chain,
        biggest_pot=len(match.biggest_war.cards) if match.biggest_war else 0,
    )
