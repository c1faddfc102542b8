"""A table with no browser, and the presses that a player would make at it."""

from war import link
from war.saves import MemoryStorage, Store
from war.table.intents import Intent
from war.table.present import present
from war.table.session import Session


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
