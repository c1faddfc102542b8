"""A table with no browser, and the presses that a player would make at it."""

from fractions import Fraction

from war import link
from war.app import arrival, routing
from war.app.session import Session
from war.saves import MemoryStorage, Store
from war.table.view.present import present
from war.ui import intents


def do(target, name, value=""):
    """An intent, for a table or a session."""
    intent = intents.BY_NAME[name].read("" if value is None else str(value))
    if isinstance(target, Session):
        routing.apply(target, intent)
    else:
        target.apply(intent)
    return target


def finish_work(session):
    while session.is_working:
        session.work(lambda: True)
    session.keep()
    return session


def visit(address="", storage=None, tab_game=""):
    session = Session(Store(storage or MemoryStorage(), "/war/"))
    arrival.arrive(session, address, tab_game)
    return finish_work(session)


def take_question(session, action):
    """The reason for a refusal or the link to join, once, or else ""."""
    question = session.question
    if not (question and question.action is action):
        return ""
    session.question = None
    return question.value


def refusal_of(session):
    return take_question(session, intents.REFUSAL)


def invitation_of(session):
    return take_question(session, intents.JOIN)


def moment_link(session):
    if session.replay:
        return link.write_moment(session.replay.moment)
    snapshot = session.table.snapshot
    return link.write_moment(snapshot.moment, answered=snapshot.is_past_question)


def table_at(address):
    link.read_link(address)
    return visit(address).table


def settle(table):
    while not table.waits and not table.question:
        table.advance()
    return present(table)


def press(table, times=1, seat=None):
    for _ in range(times):
        do(table, "flip", seat)
        view = settle(table)
    return view


def play(session, presses):
    for _ in range(presses):
        press(session.table)
        session.keep()
    return session


def give(table, text):
    for key in [*str(text), "enter"]:
        do(table, "key", "sign" if key == "-" else key)
    return settle(table)


def answer(table, *, is_right=True):
    """Works the problem out from the question alone, so that the engine is checked against it."""
    question = table.question
    fact = question.fact
    if question.pair:
        first, second = (Fraction(*term) for term in fact.terms)
        wins = question.pair[(first < second) != table.game.rules.peace]
        return settle(do(table, "pick", -1 if (first == second) == is_right else wins))
    if is_right:
        return give(table, fact.answer)
    return give(table, str(fact.answer)[::-1] if question.placed else fact.answer + 1)


def work_through(session, slips=()):
    """Plays a maths game to its ending, slipping at the problems with those numbers, from 0."""
    table = session.table
    while not (view := session.view).ending:
        if not view.question:
            press(table)
        else:
            if len(table.notes.work) in slips:
                answer(table, is_right=False)
            answer(table)
        session.keep()
    return view.ending
