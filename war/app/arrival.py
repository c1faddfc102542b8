"""Which game an address opens: a link's, the tab's own, or the one that was last played."""

from war import link
from war.app import notices
from war.app.session import Session
from war.engine.errors import WarError
from war.saves import SavedGame
from war.table.play.beginnings import linked_game
from war.ui import intents


def arrive(session: Session, address: str, tab_game: str = "") -> None:
    """The page has loaded at `address`. After a reload, `tab_game` is the game that it had."""
    if tab_game and session.resume(tab_game):
        return
    games = session.store.games()
    session.is_first_visit = not games
    # A tab that is opened for something else must not take a live seat from another.
    if games and not games[0].finished and not (games[0].invitation.secret and address):
        session.open(games[0])
    session.offer_to_resume(games)
    follow(session, address, games)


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
    is_part_way = linked.moment.record.rounds > 0
    is_call = linked.invitation.is_together
    if is_call and calls_go_on:
        resumable = session.store.games()
    for saved in () if is_part_way else resumable or ():
        if saved.origin == linked.origin and (saved.is_resumable or is_call):
            session.open(saved)
            session.notice = notices.resumed(saved)
            return
    if is_part_way:
        session.open(linked, is_a_copy=link.has_deal(link.fields(address)))
    else:
        session.open(linked._replace(moment=session.named(linked.moment), counts=counts))
    session.offer_to_resume(session.store.games() if resumable is None else resumable)


def began_with(session: Session, address: str) -> bool:
    """Whether the game on the table began with that link."""
    try:
        linked = linked_game(address)
    except WarError:
        return False
    return linked is not None and linked.origin == session.saved.origin
