"""One tab's visit: which game is on the table, how it got there, and keeping it safe."""

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from war.app import notices
from war.engine.errors import WarError
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Seating
from war.family.album import Prize, PrizeOwner, prize_for
from war.family.growth import Growth, can_grow
from war.family.household import FamilyMember, Household
from war.family.score import Score, Scoreboard, who_sat
from war.family.settings import Settings
from war.link.levels import table_of
from war.link.writing import write_invitation
from war.saves import SavedGame, Store, new_id
from war.saves.saved_game import game_of
from war.table.play.beginnings import dealt_afresh, game_to_repeat, is_played
from war.table.play.match import Match
from war.table.play.opening import Opening, lay_table
from war.table.play.replay import Replay
from war.table.play.snapshot import Snapshot
from war.table.play.table import Table
from war.table.view.ending import result_of, task_ending, with_topic
from war.table.view.present import present, present_replay
from war.table.view.view import View
from war.together import shared_games
from war.ui import intents
from war.ui.actions import Entry, Handler, Intent, handles
from war.ui.notices import Notice

if TYPE_CHECKING:
    from war.classroom.records.results import TaskResult
    from war.together.live import Live


class Session(Handler):
    """The game on this tab's table, and its saving.

    It starts on a fresh classic game, which is saved only once somebody plays or shares it. `pupil`
    is the result so far of whoever is playing this game for a teacher's task. `live` is there while
    the game is played through a relay, and `clock` tells it the seconds. `score` is that between
    the people at the table once their game is over. `prize` is the sticker that it has earned.
    `question` opens a dialog about a link: why it was refused, or whether to join its game.
    """

    table: Table
    saved: SavedGame
    pupil: "TaskResult | None"
    score: Score | None
    prize: Prize | None
    _kept: tuple[SavedGame, bool] | None

    def __init__(self, store: Store, clock: Callable[[], float] = monotonic) -> None:
        self.store, self.settings, self._clock = store, Settings(store), clock
        self.household = Household(store, self.settings)
        self.live: Live | None = None
        self.opening: Opening | None = None
        self.replay: Replay | None = None
        self.notice: Notice | None = None
        # The link of a task that has been opened, until a pupil begins it.
        self.waiting_task = ""
        self.question: Intent | None = None
        self._dismissed: set[str] = set()
        self.is_first_visit = False
        self._deal_classic()

    @property
    def view(self) -> View:
        if self.replay:
            return present_replay(self.table, self.replay)
        view = present(self.table, sticker=self._sticker)
        if self.pupil:
            return view._replace(pupil=self.pupil, ending=task_ending(view.ending, self.pupil))
        if view.ending and view.ending.work:
            return view._replace(ending=with_topic(view.ending, game_to_repeat(self.saved)))
        if not view.is_choosing:
            return view
        from war.family.learning import lesson_now
        from war.table.hand.lessons import with_lesson

        return with_lesson(view, lesson_now(self.store, self.saved, self.table))

    @property
    def is_in_progress(self) -> bool:
        return self.table.snapshot.moment.has_begun and not self.table.is_over

    @property
    def is_working(self) -> bool:
        return self.opening is not None or self.table.phase == "skipping"

    def facts_to_practise(self, rules: Rules, faces: str = "") -> list[str]:
        from war.maths.practice import belongs

        missed = self.store.missed_facts.to_practise()
        return [fact for fact in missed if belongs(fact, rules, faces)]

    def notices(self, *, has_update: bool = False) -> list[Notice]:
        store = self.store
        standing = [Notice(f"saves-{n}", text) for n, text in enumerate(store.notices)]
        if not store.saving:
            standing.append(notices.NOT_SAVING)
        if has_update and not self.is_in_progress:
            standing.append(notices.UPDATE)
        if notices.may_finish_soon(self.table) and not (self.replay or self.pupil or self.notice):
            standing += [] if self.settings["plays-on"] == self.saved.id else [notices.LONG_GAME]
        shown = [n for n in (*standing, self.notice) if n and n.key not in self._dismissed]
        # No single tap may take a little one away from their game.
        shown = [notice for notice in shown if not (self.table.is_little and notice.intent)]
        shown += [notices.task_waits(self.waiting_task)] if self.waiting_task else []
        return [*shown, urgent] if self.live and (urgent := self.live.notice) else shown

    def clock(self) -> float:
        return self._clock()

    def work(self, has_time: Callable[[], bool]) -> None:
        if self.opening:
            self._work_on_opening(self.opening, has_time)
        elif self.table.phase == "skipping":
            self.table.skip_on(has_time)

    def keep(self) -> None:
        """Saves the game if it has changed, and counts it if it has just ended."""
        table = self.table
        now = self.as_it_stands
        if self.live:
            # Somebody who only watches has no game of their own, or has it in another tab.
            if self.live.room.seat is None:
                return
            now = self.live.stamped(now)
        self.is_first_visit &= not now.moment.has_begun
        if table.phase == "skipping" or (now, table.is_over) == self._kept:
            return
        if table.is_over and table.game.rounds:
            self._reward(now)
            if self.live and now.counts:
                shared_games.withdraw_overtaken(self.store, now)
            if self.pupil:
                from war.classroom.pupil.task_games import hand_in

                self.pupil = hand_in(self.store, now, now.work, self.pupil)
            self._count(now)
        # A task's pupil keeps their own missed facts, as the device may be shared.
        if not self.pupil and (answers := now.work[len(self.saved.work) :]):
            self.household.note_answers(now, answers)
        self.saved = self.store.save_game(now, finished=table.is_over)
        self._kept = (self.saved, table.is_over)
        if now.moment.seating.rival:
            from war.family.tactics.progress import Progress

            outcome = table.game.outcome if table.is_over else None
            Progress(self.store.profiles.get(now.owner)).note(self.saved, outcome)
        if self.live and self.saved.id != now.id:
            # The tab that had this seat before has left a copy behind.
            self.store.forget_game(now.id)

    def _reward(self, finished: SavedGame) -> None:
        """Gives a sticker for a game that was played, and notes how a little one did."""
        table, game = self.table, game_of(finished.id)
        if not table.was_played:
            for player in self.store.profiles.among(finished.players):
                player.stickers.withhold(game)
            return
        self._sticker, self.prize = self.store.earn_sticker(finished), self._prize_for(finished)
        is_whole = not (finished.finished or table.together) and finished.cut_short_at is None
        if is_whole and can_grow(finished.moment):
            growth = Growth.read(self.settings["growth"])
            self.settings["growth"] = growth.after(table.seating.stage, finished.answers).setting

    def choose_sticker(self, key: str) -> bool:
        """Takes a sticker for whoever has the turn, and makes them the current player.

        Returns False if it is not on offer, or another has been chosen.
        """
        prize = self.prize = self.prize and self._prize_for(self.saved)
        if not prize or prize.chosen or key not in (each.key for each in prize.offered):
            return False
        if prize.owner:
            self.household.switch_to(prize.owner.key)
        self.store.profiles.current.stickers.pick(game_of(self.saved.id), key)
        self.prize = self._prize_for(self.saved)
        return True

    def _prize_for(self, finished: SavedGame) -> Prize | None:
        """The prize of the first player who has yet to choose, or else the current player's."""
        household = self.household
        seated = [each for key in finished.people if (each := household.member(key))]

        def prize_of(member: FamilyMember) -> Prize | None:
            earned = self.store.profiles.get(member.key).stickers.earned()
            prize = prize_for(game_of(finished.id), earned)
            owner = PrizeOwner(member.key, member.animal, member.label)
            return prize._replace(owner=owner) if prize and len(seated) > 1 else prize

        waiting = (prize for prize in map(prize_of, seated) if prize and not prize.chosen)
        return next(waiting, None) or prize_of(household.me)

    def _count(self, finished: SavedGame) -> None:
        record, people = finished.moment.record, who_sat(finished, self.household, self.store)
        # Whoever types the hands decides who wins.
        if record.hands is None or table_of(record):
            self.store.count_result(finished, result_of(self.table)._replace(people=people))
        if people:
            board = Scoreboard(self.household, self.store)
            self.score = board.between(people, self.table.cast, finished.moment.seating)

    @property
    def as_it_stands(self) -> SavedGame:
        return self.table.snapshot.saved_as(self.saved)

    def resume(self, slot: str) -> bool:
        saved = self.store.game(slot)
        if saved:
            self.open(saved)
        return saved is not None

    @handles(intents.LOOK_BACK)
    def _look_back(self, round_number: int) -> None:
        if not self.is_working:
            self.table.apply(intents.PAUSE())
            self.replay = self.replay or Replay(self.table, round_number)
            self.replay.seek(round_number)

    @handles(intents.STEP)
    def _step(self, by: int) -> None:
        if self.replay:
            self.replay.seek(self.replay.step.rounds + by)

    @handles(intents.LEAVE_REPLAY)
    def _leave_replay(self) -> None:
        self.replay = None

    @handles(intents.STOP_OPENING)
    def _stop_opening(self) -> None:
        self.opening = self.notice = None

    def keep_unplayed(self) -> None:
        """Saves a game that has been shared or studied, so that a reload finds it."""
        if not self.store.game(self.saved.id):
            self.saved = self.store.save_game(self.saved, finished=self.table.is_over)
            self._kept = (self.saved, self.table.is_over)

    @handles(intents.DISMISS)
    def _dismiss(self, key: str) -> None:
        if self.live and key.startswith("live-"):
            self.live.dismiss(key)
        elif key == notices.TASK_WAITS:
            self.waiting_task = ""
        elif key == notices.LONG_GAME.key:
            self.settings["plays-on"] = self.saved.id
        elif self.notice and self.notice.key == key:
            self.notice = None
        else:
            self._dismissed.add(key)

    @handles(intents.SET)
    def _set(self, change: Entry) -> None:
        setting, value = change
        self.settings[setting] = value
        if setting in ("cast", "name"):
            self.household.reload()

    @handles(intents.ANIMAL)
    def _set_animal(self, animal: str) -> None:
        self.household.set_animal(self.household.me.key, animal)
        self._seat_again()

    @handles(intents.DELETE_EVERYTHING)
    def _delete_everything(self) -> None:
        is_deleted = self.store.delete_all()
        self.household.reload()
        self.opening = self.replay = None
        self._deal_classic()
        self.notice = notices.DELETED if is_deleted else notices.NOT_DELETED

    @handles(intents.PLAYERS_CHANGED)
    def _seat_again(self) -> None:
        """Gives the game on the table its players' new names and animals, unless it is over."""
        before = self.as_it_stands
        if self.table.is_over or self.table.together or before.pupil:
            return
        now = self.household.as_they_are_now(before)
        if now != before:
            self.saved, self.replay = now._replace(work=self.saved.work), None
            self.table = lay_table(self.table.match, Snapshot.of(now), self.household.cast_of(now))
            self.table.kept_name = now.title

    def _deal_classic(self) -> None:
        moment = dealt_afresh(Moment(Record(Rules(), 0), Seating.usual(2)))
        self._put_on_table(SavedGame(new_id(), moment), Match(moment.record), is_kept=True)

    def open(self, saved: SavedGame, *, is_a_copy: bool = False) -> None:
        if shared_games.is_to_be_joined(saved) and saved.finished:
            saved, is_a_copy = shared_games.apart(saved), True
        elif shared_games.is_to_be_joined(saved):
            self.question = intents.JOIN(write_invitation(saved.moment, saved.invitation))
            return
        self.table.apply(intents.PAUSE())
        self.opening, self.notice = Opening(saved, self.opening, is_a_copy=is_a_copy), None

    def _work_on_opening(self, opening: Opening, has_time: Callable[[], bool]) -> None:
        try:
            match = opening.work(has_time)
        except WarError as error:
            self.opening, self.notice = opening.fallback, None
            if self.live and self.live.secret == opening.saved.invitation.secret:
                self.live.room.disbelieve(self.live.room.furthest)
            else:
                self.question = intents.REFUSAL(str(error))
            return
        if match:
            self.opening = self.replay = None
            self.is_first_visit = False
            self._put_on_table(opening.saved, match, is_kept=opening.is_a_copy)

    def _put_on_table(self, saved: SavedGame, match: Match, *, is_kept: bool) -> None:
        saved = self.household.take_up(saved)
        self.table = table = self._table_for(saved, match)
        table.kept_name = saved.title
        self.saved = table.snapshot.saved_as(saved)
        self.pupil = self.score = self.prize = None
        if saved.pupil:
            from war.classroom.pupil.task_games import result_so_far

            self.pupil, self.waiting_task = result_so_far(self.store, saved), ""
            if self.pupil is None:
                self.notice = notices.WITHOUT_ITS_TASK
        self._kept = (self.saved, table.is_over) if is_kept else None
        self._sticker = 0

    def _table_for(self, saved: SavedGame, match: Match) -> Table:
        seat, _, secret = saved.invitation
        if self.live and not self.live.goes_on_with(saved):
            self.live.room.leave()
            self.live = None
        if secret:
            from war.together.live import Live

            self.live = self.live or Live(saved, self._clock())
            return self.live.lay_table(match, saved)
        cast = self.household.cast_of(saved)
        return lay_table(match, Snapshot.of(saved), cast, None if seat is None else [seat])

    def offer_to_resume(self, games: list[SavedGame]) -> None:
        # Only the game last played: an older one was left on purpose, and waits in Saved games.
        last = next(filter(is_played, games), None)
        if last and not last.finished and not (self.opening and self.opening.saved.id == last.id):
            self.notice = notices.left_behind(last)
