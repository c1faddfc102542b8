"""A table with no browser, and the presses that a player would make at it."""

from fractions import Fraction

from war import link
from war.app.session import Session
from war.saves import MemoryStorage, Store
from war.table.intents import Intent
from war.table.view.present import present


def do(target, name, value=""):
    """An intent, for a table or a session."""
    target.apply(Intent(name, "" if value is None else str(value)))
    return target


def finish_work(session):
    while session.is_working:
        session.work(lambda: True)
    session.keep()
    return session


def visit(address="", storage=None, tab_game=""):
    session = Session(Store(storage or MemoryStorage(), "/war/"))
    session.arrive(address, tab_game)
    return finish_work(session)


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
