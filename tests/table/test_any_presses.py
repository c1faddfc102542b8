"""The browser's monkey without the browser, so that it can afford far more presses."""

import random

import pytest

from tests.table.helpers import do, finish_work, settle, table_at, visit
from war.engine.seating import MODES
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
    "little",
    "little&facing",
    "rules=razboi&players=4&war_limit=3&mode=who",
    "little&players=3&ties=duel&by_value&short=last-card&pickup=best-first",
)
ONE_CARD_RULES = ["by_value", "upset&ranks=2JK"]


def answer(table):
    """Tries every answer, as a child may."""
    asked = table.question
    if asked and asked.seat is None:
        for pick in range(len(table.step.places) - 1, -2, -1):
            do(table, "pick", pick)
    elif asked:
        for key in (*["erase"] * 3, *str(table.step.places[asked.seat].score), "enter"):
            do(table, "key", key)


def press_something(session, luck):
    table = session.table
    seat = luck.choice([None, *table.turns.people])
    intents = [
        *[("flip", seat)] * 6,
        *[("prisoner", seat), ("hint",), ("autoplay",)] * 2,
        *[("key", luck.choice(["7", "enter"])), ("look-back", luck.randrange(5))],
        *[("clock",), ("skip",), ("finish",), ("figures",), ("see-cards",)],
        *[("undo-ending",), ("play-again",), ("set", "cast=pig"), ("set", "name=Jo")],
    ]
    if session.replay:
        do(session, luck.choice(["leave-replay", "play-on"]))
    elif luck.random() < 0.6:
        do(session, *luck.choice(intents))
    else:
        waiting = [lambda: answer(table), table.advance] * 6
        luck.choice([*waiting, lambda: table.tick(luck.choice([1, 20]))])()


def what_a_reload_keeps(session):
    view, table = settle(session.table), session.table
    # A little one who reloads in a war taps its cards down again.
    if table.is_little and view.kind in ("lay", "war"):
        return view.rounds, view.wars
    places = [seat.place._replace(turned_over=False) for seat in view.seats]
    return view.kind, view.rounds, places, view.outcome, bool(view.question), table.notes


@pytest.mark.parametrize("limit", ["round_limit=30", "time_limit=30&round_limit=200"])
@pytest.mark.parametrize("game", GAMES)
def test_any_presses_give_a_view_and_a_reload_returns_to_it(game, limit):
    luck, storage = random.Random(game + limit), MemoryStorage()
    session = visit(f"#{game}&{limit}&ranks=2345J&decks=2&seed=1", storage)
    for _ in range(400):
        press_something(session, luck)
        assert session.view.captions.words or session.view.kind == "flip"
        finish_work(session)
        if luck.random() < 0.1 and session.table.phase != "autoplay":
            before = what_a_reload_keeps(session)
            session = visit("", storage, finish_work(session).saved.id)
            assert what_a_reload_keeps(session) == before


@pytest.mark.parametrize("mode", MODES)
def test_tiny_hands_can_be_played_to_the_end_in_every_mode(mode):
    luck, cards = random.Random(mode), ["2s", "2h", "js", "ks", "kh"]
    for _ in range(250):
        hands = (luck.choices(cards, k=luck.randint(1, 5)) for _ in range(luck.randint(2, 4)))
        score = "sum" if mode == "maths" else luck.choice(["rank", "rank", "difference"])
        keys = [
            f"mode={mode}&round_limit=8&hands={','.join(map(''.join, hands))}",
            f"face_down={luck.randrange(5)}&ties={luck.choice(['any', 'best', 'duel', 'duel'])}",
            f"score={score}&short={luck.choice(['lose', 'last-card', 'fewer'])}",
            f"pickup={luck.choice(['shuffled', 'best-first', 'last-first'])}",
            *luck.sample(["war_limit=2", *ONE_CARD_RULES * (score == "rank")], 1)
            * luck.randrange(2),
            *luck.sample(["rules=battle", "automatic", "underdog", "peace", "prisoners"], 3),
        ]
        table = table_at("&".join(keys))
        for _ in range(500):
            do(table, "flip")
            answer(table)
            if (view := settle(table)).ending:
                break
            assert view.captions.words, keys
        assert view.ending, keys


@pytest.mark.parametrize(
    ("address", "rounds"),
    [
        ("rules=battle&players=4&automatic&mode=who&seed=86", 6),
        ("rules=battle&automatic&mode=who&hands=KS,KH,2S9S", 1),
    ],
)
def test_a_card_with_nothing_against_it_is_not_asked_about(address, rounds):
    table = table_at(address)
    while table.step.rounds < rounds:
        do(table, "flip")
        assert not table.question or sum(seat.can_be_picked for seat in settle(table).seats) > 1
        answer(table)
