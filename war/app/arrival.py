"""Which game an address opens: a link's, the tab's own, or the one that was last played."""

from dataclasses import replace
from typing import Literal

from war import link
from war.app import notices
from war.app.session import Session
from war.engine.errors import WarError
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Seating
from war.family.growth import Growth, with_new_opponents
from war.saves import SavedGame, new_id
from war.table.hand.days import day_of, today
from war.table.play.beginnings import dealt_afresh, game_to_repeat, linked_game, rematch
from war.table.view.view import Layout
from war.table.words.cast import CHARACTERS, Cast
from war.ui import intents


def arrive(session: Session, address: str, tab_game: str = "") -> None:
    """Opens the game for a page loaded at `address`.

    After a reload, `tab_game` is the game that it had.
    """
    if tab_game and session.resume(tab_game):
        return
    games = session.household.games()
    session.is_first_visit = not (games or session.household.is_shared)
    if last := _last_everyday(games):
        session.open(_next_after(session, last), is_a_copy=last.finished)
    session.offer_to_resume(games)
    follow(session, address, games)


def after_an_import(session: Session) -> None:
    """Puts the game that was last played in place of a deal that nobody asked for or began."""
    household, on_table = session.household, session.saved
    household.reload()
    is_unasked = session.is_first_visit or not (on_table.saved_at or session.is_in_progress)
    last = _last_everyday([saved for saved in household.games() if saved.id != on_table.id])
    if last and is_unasked and not session.table.is_over:
        session.store.forget_game(on_table.id)
        session.open(_next_after(session, last), is_a_copy=last.finished)
    else:
        session.apply(intents.PLAYERS_CHANGED())


def next_visit(session: Session) -> Literal["this game", "a fresh deal", "another game"]:
    """What the bare address would next open, compared with the game on the table."""
    saved = session.saved
    # A link's moment is stored only once somebody has played on from it.
    if session.opening or not saved.is_everyday or not (saved.saved_at or saved.counts):
        return "another game"
    return "this game" if saved.saved_at and not session.table.is_over else "a fresh deal"


def play_as(session: Session, keys: frozenset[str]) -> None:
    """Opens the unfinished or usual game of one player, or of several who play together."""
    household, on_table = session.household, session.saved
    if household.me.key not in keys:
        household.switch_to(min(keys))
    if on_table.players == keys and on_table.is_everyday and not session.table.is_over:
        session.apply(intents.STOP_OPENING())
        return
    games = household.games()
    if last := _last_everyday([saved for saved in games if saved.players == keys]):
        session.open(_next_after(session, last))
        return
    # With no game of their own yet, they get one like that which they shared, or saw.
    like = _last_everyday([*games, on_table])
    record, seating = game_to_repeat(like)[:2] if like else (Record(Rules(), 0), Seating.usual(2))
    alone = Seating.usual(len(seating.players))._replace(mode=seating.mode)
    session.open(suited(session, SavedGame(new_id(), dealt_afresh(Moment(record, alone)))))


def _next_after(session: Session, last: SavedGame) -> SavedGame:
    if not last.finished:
        return last
    fresh = suited(session, rematch(last), last)
    # Whoever left after a daily deal comes back to today's, if they have yet to try it.
    tried = (day_of(each.moment) for each in session.household.games() if each.moment.has_begun)
    if day_of(last.moment) and today() not in tried:
        record = replace(fresh.moment.record, seed=today())
        return fresh._replace(moment=fresh.moment._replace(record=record))
    return fresh


def suited(session: Session, fresh: SavedGame, last: SavedGame | None = None) -> SavedGame:
    """Puts a fresh deal of Little ones at the child's stage, with other opponents than the `last`.

    A deal that brings no faces of its own follows the child's latest game of Little ones.
    """
    household, seating = session.household, fresh.moment.seating
    if seating.mode != "little" or fresh.invitation.is_together:
        return fresh
    fresh = fresh._replace(moment=Growth.read(session.settings["growth"]).suit(fresh.moment))
    if fresh.cast is None:
        last = _last_everyday([g for g in household.games() if g.moment.seating.mode == "little"])
    if last is None:
        return fresh
    fresh = household.take_up(fresh)
    return fresh._replace(cast=",".join(_faces_after(session, fresh, last)))


def _faces_after(session: Session, fresh: SavedGame, last: SavedGame) -> Cast:
    household = session.household
    cast, before = household.cast_of(fresh), household.cast_of(last)
    taken = [member.animal for member in household.members]
    return with_new_opponents(cast, fresh.moment.seating, before, taken)


def with_the_next_faces(session: Session, layout: Layout) -> Layout:
    """The table at which a finished game of Little ones will be dealt again."""
    faces = _faces_after(session, session.saved, session.saved)
    seats = (
        seat if face == seat.character else seat._replace(character=face, tag=CHARACTERS[face])
        for seat, face in zip(layout.seats, faces, strict=True)
    )
    return layout._replace(seats=tuple(seats))


def _last_everyday(games: list[SavedGame]) -> SavedGame | None:
    return next((saved for saved in games if saved.is_everyday), None)


def revisit(session: Session, address: str, tab_game: str) -> None:
    """Follows a change of address, which was by Back or Forward if it remembers a `tab_game`."""
    if not (tab_game and session.resume(tab_game)):
        follow(session, address, calls_go_on=True)


def follow(
    session: Session,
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
        session.question = intents.REFUSAL(str(error))
        return
    if linked is None:
        return
    if linked.invitation.secret:
        session.question = intents.JOIN(linked.origin)
        return
    is_part_way = linked.moment.has_begun
    is_call = linked.invitation.is_together
    if is_call and (calls_go_on or resumable is not None):
        resumable = session.store.games()
    for saved in () if is_part_way else resumable or ():
        if saved.origin == linked.origin and (saved.is_resumable or is_call):
            session.open(saved)
            session.notice = notices.resumed(saved)
            return
    has_deal = link.has_deal(link.fields(address))
    if is_part_way:
        session.open(linked, is_a_copy=has_deal)
    else:
        session.open((linked if has_deal else suited(session, linked))._replace(counts=counts))
    session.offer_to_resume(session.household.games())


def began_with(session: Session, address: str) -> bool:
    """Whether the game on the table began with that link."""
    try:
        linked = linked_game(address)
    except WarError:
        return False
    return linked is not None and linked.origin == session.saved.origin
