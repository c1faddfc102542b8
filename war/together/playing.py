"""Carries out what is asked of a game that is played together, and follows the other devices."""

from typing import Protocol

from war.engine.game import Game
from war.saves import SavedGame, Store
from war.table.play.beginnings import linked_game
from war.table.play.opening import Opening
from war.table.play.replay import Replay
from war.table.play.table import Table
from war.together import shared_games
from war.together.live import Live, joined
from war.together.protocol.membership import Membership
from war.ui import intents
from war.ui.actions import Handler, Intent, handles
from war.ui.intents import DealAndRound, SeatTaken


class PlayingSession(Protocol):
    """What playing together needs of the tab's session."""

    store: Store
    table: Table
    saved: SavedGame
    opening: Opening | None
    replay: Replay | None
    live: Live | None
    question: Intent | None

    @property
    def as_it_stands(self) -> SavedGame: ...

    def clock(self) -> float: ...

    def open(self, saved: SavedGame, *, is_a_copy: bool = False) -> None: ...

    def keep(self) -> None: ...

    def offer_to_resume(self, games: list[SavedGame]) -> None: ...


class PlayingTogether(Handler):
    def __init__(self, session: PlayingSession) -> None:
        self._session, self._store = session, session.store
        self._room = session.live.room if session.live else None

    def keep_up(self) -> None:
        """Brings the table to wherever the room has got to."""
        session = self._session
        if not (live := session.live):
            return
        live.room.tick(session.clock())
        if session.opening:
            return
        if live.keep_up() is not session.table:
            session.table, session.replay = live.table, None
        if wanted := live.game_to_open(session.saved):
            left = []
            if wanted.id != session.saved.id:
                left = [] if live.room.seat is None else [self._put_aside(live.room.seat)]
                wanted = shared_games.counted_once(wanted, self._store.games())
            shared_games.withdraw_overtaken(self._store, wanted)
            session.open(wanted)
            session.offer_to_resume(left)

    def _put_aside(self, seat: int) -> SavedGame:
        """Makes this game the device's own, as the others have gone on to another."""
        session = self._session
        session.keep()
        is_over = session.table.is_over
        own = shared_games.apart(session.saved, None if is_over else seat)
        return self._store.save_game(own, is_over)

    @handles(intents.INVITE_WITH)
    def _invite(self, host: SeatTaken) -> None:
        self._sit_down(host, has_invited=True)
        self._session.question = intents.TOGETHER()

    @handles(intents.JOIN_WITH)
    def _join(self, guest: SeatTaken) -> None:
        self._sit_down(guest, has_invited=False)

    def _sit_down(self, who: SeatTaken, *, has_invited: bool) -> None:
        saved = linked_game(who.link)
        if saved and saved.invitation.secret:
            saved = joined(saved, who.name, who.character, has_invited=has_invited)
            saved = shared_games.counted_once(saved, self._store.games())
        if saved:
            self._session.open(saved)

    @handles(intents.REJOIN)
    def _rejoin(self, slot: str) -> None:
        """Goes back to the seat that a saved live game had, here or on the device it came from."""
        if saved := self._store.game(slot):
            self._session.open(saved._replace(has_rejoined=saved.is_imported))

    @handles(intents.RESUME_ALONE)
    def _resume_alone(self, slot: str) -> None:
        """Opens a saved live game on a site with no relay. It changes only once it is played on."""
        if saved := self._store.game(slot):
            seat = None if saved.finished else Membership.read(saved.room).seat
            self._session.open(shared_games.apart(saved, seat), is_a_copy=True)

    @handles(intents.GO_ON_A_CALL)
    def _go_on_a_call(self, seat: int) -> None:
        session = self._session
        if session.live and not session.opening:
            session.open(shared_games.on_a_call(session.as_it_stands, seat))
            # An inviter whose game has not begun has still to hand out the links.
            if seat == 0 and not session.table.game.rounds:
                session.question = intents.TOGETHER()

    @handles(intents.CATCH_UP)
    def _catch_up(self, rounds: int) -> None:
        session, table = self._session, self._session.table
        is_in_play = table.together == "call" and not (table.is_over or session.opening)
        if is_in_play and shared_games.lasts_until(table.game, rounds):
            session.open(shared_games.caught_up(session.as_it_stands, rounds))

    @handles(intents.NEXT_ROUND)
    def _next_round(self) -> None:
        """Plays on to the next round or, in the last round, to its end."""
        game = self._session.table.game
        self._catch_up(game.rounds if game.outcome else game.rounds + 1)

    @handles(intents.GO_TO_DEAL)
    def _go_to_deal(self, wanted: DealAndRound) -> None:
        """Opens a deal of this call afresh. The game that it leaves is kept if it was played."""
        session = self._session
        if session.table.together != "call" or session.opening:
            return
        left = session.as_it_stands
        dealt = shared_games.with_deal(left, wanted.seed)
        if not shared_games.lasts_until(Game.from_record(dealt.moment.record), wanted.rounds):
            return
        if not left.moment.has_begun:
            self._store.forget_game(left.id)
        dealt = shared_games.counted_once(dealt, self._store.games())
        session.open(shared_games.caught_up(dealt, wanted.rounds))

    @handles(intents.LEAVE)
    def _leave(self) -> None:
        session = self._session
        if session.table.together and not session.opening:
            session.open(shared_games.against_computers(session.as_it_stands, session.table))

    @handles(intents.REACT)
    def _react(self, picture: str) -> None:
        if self._room:
            self._room.react(picture)

    @handles(intents.STAND_IN)
    def _stand_in(self, seat: int) -> None:
        if self._room:
            self._room.stand_in_for(seat)

    @handles(intents.TAKE_SEAT)
    def _take_seat(self, seat: int) -> None:
        if self._room:
            self._room.take(seat)

    @handles(intents.TAKE_BACK_WISH)
    def _take_back_wish(self) -> None:
        if self._room:
            self._room.wish("")
