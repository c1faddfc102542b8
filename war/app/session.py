"""One tab's visit: which game is on the table, how it got there, and keeping it safe."""

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from war import link
from war.app import next_game, notices
from war.app.notices import Notice
from war.engine.errors import WarError
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Seating
from war.family.settings import Settings
from war.link.levels import table_of
from war.link.writing import write_invitation
from war.maths.practice import belongs
from war.saves import SavedGame, Store, new_id
from war.table.intents import Intent
from war.table.play.beginnings import (
    dealt_afresh,
    is_played,
    linked_game,
    renamed,
    with_name,
)
from war.table.play.match import Match
from war.table.play.opening import Opening
from war.table.play.replay import Replay
from war.table.play.snapshot import Snapshot
from war.table.play.table import INTENTS as TABLE_INTENTS
from war.table.play.table import Table
from war.table.view.ending import result_of, task_ending
from war.table.view.present import present, present_replay
from war.table.view.view import View
from war.table.words.cast import cast_of
from war.together import tickets

if TYPE_CHECKING:
    from war.classroom.records.results import Result
    from war.together.live import Live

_LIVE_INTENTS = ("react", "stand-in", "take-seat", "take-back-wish")
# Each of these would end the game without its answers, ask a problem twice, or lose the pupil.
BARRED_TO_PUPILS = frozenset(
    ("autoplay", "skip", "finish", "look-back", "play-on", "undo-ending", "play-again", "practise")
)
# A first visit's offer of Little ones goes after this many rounds.
_OFFER_ROUNDS = 3


class Session:
    """Starts on a fresh classic game, which is saved only once somebody plays or shares it.

    `pupil` is the result so far of whoever is playing this game for a teacher's task.
    `live` is there while the game is played through a relay, and `clock` tells it the seconds.
    """

    table: Table
    saved: SavedGame
    pupil: "Result | None"
    _kept: tuple[SavedGame, bool] | None

    def __init__(self, store: Store, clock: Callable[[], float] = monotonic) -> None:
        self.store, self.settings, self._clock = store, Settings(store), clock
        self.live: Live | None = None
        self.opening: Opening | None = None
        self.replay: Replay | None = None
        self.notice: Notice | None = None
        self._refusal = self._invitation = ""
        self._dismissed: set[str] = set()
        self._is_first_visit = False
        self._deal_classic()

    @property
    def view(self) -> View:
        if self.replay:
            return present_replay(self.table, self.replay)
        view = present(self.table, sticker=self._sticker, offers_little=self._is_first_visit)
        if self.pupil:
            return view._replace(pupil=self.pupil, ending=task_ending(view.ending, self.pupil))
        return view

    @property
    def is_in_progress(self) -> bool:
        return self.table.game.rounds > 0 and not self.table.is_over

    @property
    def is_working(self) -> bool:
        return self.opening is not None or self.table.phase == "skipping"

    @property
    def moment_on_screen(self) -> Moment:
        return self.replay.moment if self.replay else self.table.snapshot.moment

    def facts_to_practise(self, rules: Rules) -> list[str]:
        return [fact for fact in self.store.missed_facts.to_practise() if belongs(fact, rules)]

    def moment_link(self, names: bool) -> str:
        answered = not self.replay and self.table.snapshot.is_past_question
        return link.write_moment(self.moment_on_screen, names, answered=answered)

    def notices(self, *, has_update: bool = False) -> list[Notice]:
        store = self.store
        standing = [Notice(f"saves-{n}", text) for n, text in enumerate(store.notices)]
        standing += [notices.NOT_SAVING] * (not store.saving)
        standing += [notices.UPDATE] * (has_update and not self.is_in_progress)
        shown = [n for n in (*standing, self.notice) if n and n.key not in self._dismissed]
        # No single tap may take a little one away from their game.
        shown = [notice for notice in shown if not (self.table.is_little and notice.intent)]
        return [*shown, urgent] if self.live and (urgent := self.live.notice) else shown

    def arrive(self, address: str, tab_game: str = "") -> None:
        """The page has loaded at `address`. After a reload, `tab_game` is the game it had."""
        if tab_game and self._resume(tab_game):
            return
        games = self.store.games()
        self._is_first_visit = not games
        # A tab that is opened for something else must not take a live seat from another.
        if games and not games[0].finished and not (games[0].ticket.secret and address):
            self.open(games[0])
        self.offer_to_resume(games)
        self.follow(address, games)

    def revisit(self, address: str, tab_game: str) -> None:
        """The address has changed, by Back or Forward if it remembers a `tab_game`."""
        if not (tab_game and self._resume(tab_game)):
            self.follow(address, calls_go_on=True)

    def follow(
        self,
        address: str,
        resumable: list[SavedGame] | None = None,
        *,
        counts: bool = True,
        calls_go_on: bool = False,
    ) -> None:
        """Opens a link, unless one of `resumable`, or a call, is a game that it began."""
        try:
            linked = linked_game(address)
        except WarError as error:
            self._refusal = str(error)
            return
        if linked is None:
            return
        if linked.ticket.secret:
            self._invitation = linked.origin
            return
        is_part_way = linked.moment.record.rounds > 0
        is_call = linked.ticket.is_together
        if is_call and calls_go_on:
            resumable = self.store.games()
        for saved in () if is_part_way else resumable or ():
            if saved.origin == linked.origin and (saved.is_resumable or is_call):
                self.open(saved)
                self.notice = notices.resumed(linked.origin)
                return
        if is_part_way:
            self.open(linked, is_a_copy=link.has_deal(link.fields(address)))
        else:
            self.open(linked._replace(moment=self.named(linked.moment), counts=counts))
        self.offer_to_resume(self.store.games() if resumable is None else resumable)

    def take_refusal(self) -> str:
        """Why a link did not open, once."""
        refusal, self._refusal = self._refusal, ""
        return refusal

    def take_invitation(self) -> str:
        """The link to a live game that somebody must agree to join, once."""
        invitation, self._invitation = self._invitation, ""
        return invitation

    def began_with(self, address: str) -> bool:
        try:
            linked = linked_game(address)
        except WarError:
            return False
        return linked is not None and linked.origin == self.saved.origin

    def apply(self, intent: Intent) -> None:
        """The table's own intents do nothing while it is being opened or looked back on."""
        if self.pupil and intent.name in BARRED_TO_PUPILS:
            return
        if intent.name in _LIVE_INTENTS:
            if self.live:
                self.live.apply(intent)
        elif intent.name not in TABLE_INTENTS:
            INTENTS[intent.name](self, intent.value)
        elif not self.opening and not self.replay:
            # To play on is to have done with how the game was opened.
            self.notice = None
            self.table.apply(intent)

    def work(self, has_time: Callable[[], bool]) -> None:
        if self.opening:
            self._work_on_opening(self.opening, has_time)
        elif self.table.phase == "skipping":
            self.table.skip_on(has_time)

    def keep_up(self) -> None:
        """Does whatever a live game's room now calls for."""
        if not (live := self.live):
            return
        live.room.tick(self._clock())
        if self.opening:
            return
        if live.keep_up() is not self.table:
            self.table, self.replay = live.table, None
        if wanted := live.game_to_open(self.saved):
            left = []
            if wanted.id != self.saved.id:
                left = [] if live.room.seat is None else [self._put_aside(live.room.seat)]
                wanted = tickets.counted_once(wanted, self.store.games())
            tickets.withdraw_overtaken(self.store, wanted)
            self.open(wanted)
            self.offer_to_resume(left)

    def keep(self) -> None:
        """Saves the game if it has changed, and counts it if it has just ended."""
        table = self.table
        now = self.as_it_stands
        if self.live:
            # Somebody who only watches has no game of their own, or has it in another tab.
            if self.live.room.seat is None:
                return
            now = self.live.stamped(now)
        self._is_first_visit &= table.step.rounds < _OFFER_ROUNDS
        if table.phase == "skipping" or (now, table.is_over) == self._kept:
            return
        if table.is_over and table.game.rounds:
            self._sticker = self.store.earn_sticker(now)
            if self.live and now.counts:
                tickets.withdraw_overtaken(self.store, now)
            if self.pupil:
                from war.classroom.pupil.task_games import hand_in

                self.pupil = hand_in(self.store, now, now.work, self.pupil)
            # Whoever types the hands decides who wins.
            if now.moment.record.hands is None or table_of(now.moment.record):
                self.store.count_result(now, result_of(table))
        # A task's pupil keeps their own missed facts, as the device may be shared.
        if not self.pupil and (answers := now.work[len(self.saved.work) :]):
            self.store.missed_facts.note(answers)
        self.saved = self.store.save_game(now, finished=table.is_over)
        self._kept = (self.saved, table.is_over)
        if self.live and self.saved.id != now.id:
            # The tab that had this seat before has left a copy behind.
            self.store.forget_game(now.id)

    @property
    def as_it_stands(self) -> SavedGame:
        return self.table.snapshot.saved_as(self.saved)

    def _resume(self, slot: str) -> bool:
        saved = self.store.game(slot)
        if saved:
            self.open(saved)
        return saved is not None

    def _put_aside(self, seat: int) -> SavedGame:
        """The others have gone on to another game, so this one becomes this device's own."""
        self.keep()
        is_over = self.table.is_over
        return self.store.save_game(tickets.apart(self.saved, None if is_over else seat), is_over)

    def _look_back(self, round_number: str) -> None:
        if not self.is_working:
            self.table.apply(Intent("pause"))
            self.replay = self.replay or Replay(self.table, int(round_number))
            self.replay.seek(int(round_number))

    def _step(self, by: str) -> None:
        if self.replay:
            self.replay.seek(self.replay.step.rounds + int(by))

    def _leave_replay(self, _: str) -> None:
        self.replay = None

    def _stop_opening(self, _: str) -> None:
        self.opening = self.notice = None

    def _save_unplayed(self, _: str) -> None:
        """Somebody has shared or studied this game, so a reload must find it."""
        if not self.store.game(self.saved.id):
            self.saved = self.store.save_game(self.saved, finished=self.table.is_over)
            self._kept = (self.saved, self.table.is_over)

    def _dismiss(self, key: str) -> None:
        if self.live and key.startswith("live-"):
            self.live.dismiss(key)
        elif self.notice and self.notice.key == key:
            self.notice = None
        else:
            self._dismissed.add(key)

    def _set(self, change: str) -> None:
        setting, _, value = change.partition("=")
        self.settings[setting] = value
        if setting in ("cast", "name"):
            self._seat_again(value if setting == "name" else None)

    def _reload_settings(self, _: str) -> None:
        self.settings.reload()
        self._seat_again(None)

    def _delete_everything(self, _: str) -> None:
        is_deleted = self.store.delete_all()
        self.settings.reload()
        self.opening = self.replay = None
        self._deal_classic()
        self.notice = notices.DELETED if is_deleted else notices.NOT_DELETED

    def _seat_again(self, name: str | None) -> None:
        """Shows the game on the table with the characters and the name that are now chosen."""
        snapshot = self.table.snapshot
        seating = snapshot.moment.seating
        if name is not None:
            seating = renamed(seating, name)
        cast = cast_of(self.settings)
        if (seating, cast) != (self.table.seating, self.table.cast) and not self.table.together:
            moment = snapshot.moment._replace(company=seating)
            self.table = Table(self.table.match, snapshot._replace(moment=moment), cast)
            self.replay = None

    def named(self, moment: Moment) -> Moment:
        return moment._replace(company=with_name(moment.seating, self.settings["name"]))

    def _deal_classic(self) -> None:
        moment = self.named(dealt_afresh(Moment(Record(Rules(), 0), Seating.usual(2))))
        self._put_on_table(SavedGame(new_id(), moment), Match(moment.record), is_kept=True)

    def open(self, saved: SavedGame, *, is_a_copy: bool = False) -> None:
        if tickets.is_to_be_joined(saved) and saved.finished:
            saved, is_a_copy = tickets.apart(saved), True
        elif tickets.is_to_be_joined(saved):
            self._invitation = write_invitation(saved.moment, saved.ticket)
            return
        self.table.apply(Intent("pause"))
        self.opening, self.notice = Opening(saved, self.opening, is_a_copy=is_a_copy), None

    def _work_on_opening(self, opening: Opening, has_time: Callable[[], bool]) -> None:
        try:
            match = opening.work(has_time)
        except WarError as error:
            self.opening, self.notice = opening.fallback, None
            if self.live and self.live.secret == opening.saved.ticket.secret:
                self.live.room.disbelieve(self.live.room.furthest)
            else:
                self._refusal = str(error)
            return
        if match:
            self.opening = self.replay = None
            self._is_first_visit = False
            self._put_on_table(opening.saved, match, is_kept=opening.is_a_copy)

    def _put_on_table(self, saved: SavedGame, match: Match, *, is_kept: bool) -> None:
        self.table = table = self._table_for(saved, match)
        self.saved = table.snapshot.saved_as(saved)
        self.pupil = None
        if saved.pupil:
            from war.classroom.pupil.task_games import result_so_far

            self.pupil = result_so_far(self.store, saved)
            if self.pupil is None:
                self.notice = notices.WITHOUT_ITS_TASK
        self._kept = (self.saved, table.is_over) if is_kept else None
        self._sticker = 0

    def _table_for(self, saved: SavedGame, match: Match) -> Table:
        seat, _, secret = saved.ticket
        if self.live and not self.live.goes_on_with(saved):
            self.live.room.leave()
            self.live = None
        if secret:
            from war.together.live import Live

            self.live = self.live or Live(saved, self._clock())
            return self.live.lay_table(match, saved)
        cast = tickets.cast_for(saved, self.settings)
        return Table(match, Snapshot.of(saved), cast, None if seat is None else [seat])

    def offer_to_resume(self, games: list[SavedGame]) -> None:
        # Only the game last played: an older one was left on purpose, and waits in Saved games.
        last = next(filter(is_played, games), None)
        if last and not last.finished and not (self.opening and self.opening.saved.id == last.id):
            self.notice = notices.left_behind(last)


INTENTS: dict[str, Callable[[Session, str], object]] = {
    **next_game.INTENTS,
    "link": Session.follow,
    "watch": lambda session, fragment: session.follow(fragment, counts=False),
    "resume": Session._resume,
    "stop-opening": Session._stop_opening,
    "look-back": Session._look_back,
    "step": Session._step,
    "leave-replay": Session._leave_replay,
    "shared": Session._save_unplayed,
    "dismiss": Session._dismiss,
    "set": Session._set,
    "imported": Session._reload_settings,
    "delete-everything": Session._delete_everything,
}
