"""The browser's monkey without the browser, so that it can afford far more presses."""

import random

import pytest

from tests.table.helpers import finish_work, settle, visit
from war.saves import MemoryStorage

GAMES = (
    "",
    "facing",
    "facing&rules=battle&prisoners",
    "rules=battle&prisoners&players=3&seats=person,person,easy",
    "rules=battle&players=4&underdog&peace&automatic",
    "mode=who&players=3",
    "mode=maths&score=sum&seats=person,person",
    "mode=maths&score=product&facing&prisoners",
    "one_pass",
)


def answer(table):
    """Tries every answer, as a child may."""
    asked = table.question
    if asked and asked.seat is None:
        for pick in range(-1, len(table.step.places)):
            table.pick(pick)
    elif asked:
        for key in (*["erase"] * 3, *str(table.step.places[asked.seat].score), "enter"):
            table.press_key(key)


def press_something(session, luck):
    table = session.table
    seat = luck.choice([None, *table.people])
    looking_back = [session.leave_replay, lambda: session.play_on_from(session.view.rounds)]
    playing = [
        *[lambda: table.flip(seat), lambda: answer(table), table.advance] * 6,
        *[lambda: table.play_prisoner(seat), table.ask_for_hint, table.toggle_autoplay] * 2,
        lambda: table.press_key(luck.choice(["7", "enter"])),
        lambda: table.tick(luck.choice([1, 20])),
        lambda: session.look_back(luck.randrange(5)),
        *[table.toggle_clock, table.toggle_skip, table.finish_now, table.put_ending_away],
        *[session.undo_ending, session.play_again],
    ]
    luck.choice(looking_back if session.replay else playing)()


def what_a_reload_keeps(session):
    view, table = settle(session.table), session.table
    places = [seat.place._replace(turned_over=False) for seat in view.seats]
    return view.kind, view.rounds, places, view.outcome, bool(view.question), table.stand_in_chose


@pytest.mark.parametrize("limit", ["round_limit=30", "time_limit=30&round_limit=200"])
@pytest.mark.parametrize("game", GAMES)
def test_any_presses_give_a_view_and_a_reload_returns_to_it(game, limit):
    luck, storage = random.Random(game + limit), MemoryStorage()
    session = visit(f"#{game}&{limit}&ranks=2345J&decks=2&seed=1", storage)
    for _ in range(400):
        press_something(session, luck)
        assert session.view.words or session.view.kind == "flip"
        finish_work(session)
        if luck.random() < 0.1 and not session.table.autoplay:
            before = what_a_reload_keeps(session)
            session = visit("", storage, finish_work(session).saved.id)
            assert what_a_reload_keeps(session) == before
