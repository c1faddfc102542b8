"""The intents that take a session from the game on the table to another."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from war import link
from war.app import branches
from war.saves import SavedGame, new_id
from war.table.maths import praise
from war.table.play.beginnings import (
    dealt_afresh,
    game_to_repeat,
    linked_game,
    practice_for,
)
from war.together import tickets

if TYPE_CHECKING:
    from war.app.session import Session

_REMATCH = "rematch"


def _deal(session: "Session", fragment: str) -> None:
    """A game in progress keeps its slot, so not even a stray tap on Deal can lose it."""
    moment = link.read_link(fragment)
    if not link.has_deal(link.fields(fragment)):
        moment = dealt_afresh(moment)
    session.open(SavedGame(new_id(), session.named(moment)))


def _play_again(session: "Session", _: str) -> None:
    if not session.table.is_over or session.opening:
        return
    if session.live:
        session.live.room.wish("again")
        return
    ticket, last = session.saved.ticket, game_to_repeat(session.as_it_stands)
    moment = tickets.next_deal(last) if ticket.is_together else dealt_afresh(last)
    # It began with no link, but New game still starts from a link's rules. On a call the link
    # must go on leading to the deal that the others are playing.
    origin = session.saved.origin if ticket.is_together else _REMATCH * bool(session.saved.origin)
    session.open(SavedGame(new_id(), moment, origin, ticket=ticket))


def _join(session: "Session", character_and_link: str, *, has_invited: bool = False) -> None:
    character, address = character_and_link.split(" ", 1)
    saved = linked_game(address)
    if saved and saved.ticket.secret:
        from war.together.live import joined

        saved = joined(saved, session.settings["name"], character, has_invited=has_invited)
        saved = tickets.counted_once(saved, session.store.games())
    if saved:
        session.open(saved)


def _rejoin(session: "Session", slot: str) -> None:
    """Goes back to the seat that a saved live game had, on this device or the one it came from."""
    if saved := session.store.game(slot):
        session.open(saved._replace(has_rejoined=saved.is_imported))


def _resume_alone(session: "Session", slot: str) -> None:
    """Opens a saved live game on a site with no relay. It changes only once it is played on."""
    from war.together.protocol.membership import Membership

    if saved := session.store.game(slot):
        seat = None if saved.finished else Membership.read(saved.room).seat
        session.open(tickets.apart(saved, seat), is_a_copy=True)


def _go_on_a_call(session: "Session", seat: str) -> None:
    if session.live and not session.opening:
        session.open(tickets.on_a_call(session.as_it_stands, int(seat)))


def _catch_up(session: "Session", rounds: str) -> None:
    table = session.table
    is_in_play = table.together == "call" and not (table.is_over or session.opening)
    if is_in_play and tickets.lasts_until(table.game, int(rounds)):
        session.open(tickets.caught_up(session.as_it_stands, int(rounds)))


def _leave(session: "Session", _: str) -> None:
    if session.table.together and not session.opening:
        session.open(branches.against_computers(session.as_it_stands, session.table))


def _practise(session: "Session", fragment: str) -> None:
    """This game's missed facts or, for the link to a game, those that the device remembers."""
    if fragment:
        moment = session.named(link.read_link(fragment))
        facts = session.facts_to_practise(moment.record.rules)
    else:
        saved, table = session.saved, session.table
        alone = branches.against_computers(saved, table) if table.together else saved
        moment, facts = game_to_repeat(alone), praise.facts_left(table)
    if facts and not session.opening:
        practice = practice_for(moment, facts)
        session.open(practice if fragment else praise.with_first_work(practice, session.table))


def _begin_task(session: "Session", link_and_name: str) -> None:
    from war.classroom.pupil import task_games

    session.open(task_games.begin(session.store, *link_and_name.split(" ", 1)))


def _try_task(session: "Session", task_link: str) -> None:
    from war.classroom.pupil import task_games

    session.open(task_games.begin_trial(session.store, task_link))


def _carry_on_with_task(session: "Session", pupil: str) -> None:
    from war.classroom.pupil import task_games

    if saved := task_games.carry_on(session.store, pupil):
        session.open(saved)


def _play_on(session: "Session", _: str) -> None:
    """Branches off at the round in the replay. The game that it leaves can still be resumed."""
    replay, left = session.replay, session.saved
    if replay and (session.table.is_over or replay.step.rounds < session.table.step.rounds):
        session.open(branches.from_the_replay(left, session.table, replay))
        session.offer_to_resume([left])
    else:
        session.replay = None


def _undo_ending(session: "Session", _: str) -> None:
    """Takes back Finish now or Skip to end."""
    table, rounds = session.table, session.table.notes.cut_short_at
    if table.is_over and rounds is not None and not session.opening:
        session.open(branches.without_its_ending(session.saved, table, rounds, session.store))


INTENTS: dict[str, Callable[["Session", str], None]] = {
    "deal": _deal,
    "play-again": _play_again,
    "invite-with": partial(_join, has_invited=True),
    "join-with": _join,
    "rejoin": _rejoin,
    "resume-alone": _resume_alone,
    "go-on-a-call": _go_on_a_call,
    "catch-up": _catch_up,
    "leave": _leave,
    "practise": _practise,
    "begin-task": _begin_task,
    "try-task": _try_task,
    "carry-on": _carry_on_with_task,
    "undo-ending": _undo_ending,
    "play-on": _play_on,
}
