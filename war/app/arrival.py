"""Which game an address opens: a link's, the tab's own, or the one that was last played."""

from typing import Literal

from war import link
from war.app import notices
from war.app.session import Session
from war.engine.errors import WarError
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Seating
from war.saves import SavedGame, new_id
from war.table.play.beginnings import dealt_afresh, game_to_repeat, linked_game, rematch
from war.ui import intents


def arrive(session: Session, address: str, tab_game: str = "") -> None:
    """The page has loaded at `address`. After a reload, `tab_game` is the game that it had."""
    if tab_game and session.resume(tab_game):
        return
    games = session.household.games()
    session.is_first_visit = not (games or session.household.is_shared)
    if last := _last_everyday(games):
        session.open(rematch(last) if last.finished else last, is_a_copy=last.finished)
    session.offer_to_resume(games)
    follow(session, address, games)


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
        session.open(rematch(last) if last.finished else last)
        return
    # With no game of their own yet, they get one like that which they shared, or saw.
    like = _last_everyday([*games, on_table])
    record, seating = game_to_repeat(like)[:2] if like else (Record(Rules(), 0), Seating.usual(2))
    alone = Seating.usual(len(seating.players))._replace(mode=seating.mode)
    session.open(SavedGame(new_id(), dealt_afresh(Moment(record, alone))))


def _last_everyday(games: list[SavedGame]) -> SavedGame | None:
    return next((saved for saved in games if saved.is_everyday), None)


def revisit(session: Session, address: str, tab_game: str) -> None:
    """The address has changed, by Back or Forward if it remembers a `tab_game`."""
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
    if is_part_way:
        session.open(linked, is_a_copy=link.has_deal(link.fields(address)))
    else:
        session.open(linked._replace(counts=counts))
    session.offer_to_resume(session.household.games())


def began_with(session: Session, address: str) -> bool:
    """Whether the game on the table began with that link."""
    try:
        linked = linked_game(address)
    except WarError:
        return False
    return linked is not None and linked.origin == session.saved.origin
