"""Keys, taps and the sounds that answer them."""

from itertools import pairwise

import pytest

from tests.table.helpers import do, press, settle, table_at
from war.table.view.cues import cues_for
from war.table.view.keys import intent_of_key, key_meant
from war.table.view.present import present
from war.table.view.taps import intent_of_touch

WAR = "hands=7S2S3S4SKSAS,7H2H3H4H9H5C"


def test_a_touch_on_another_seat_only_greets_it():
    view = present(table_at("seed=0"))
    assert [intent_of_touch(view, "home", seat).action.name for seat in (0, 1)] == ["flip", "greet"]
    assert intent_of_touch(view, "felt") is None


@pytest.mark.parametrize(
    ("address", "key", "intent"),
    [
        ("seed=0", " ", ("flip", "")),
        ("seed=0&mode=who", "2", ("pick", "1")),
        ("seed=0&mode=who", "W", ("pick", "-1")),
        ("seed=0&facing", "l", ("flip", "1")),
        ("seed=0", "l", None),
        ("seed=0&mode=maths&score=sum", "2", ("key", "2")),
        ("seed=0&mode=maths&score=sum", "Backspace", ("key", "erase")),
    ],
)
def test_keys(address, key, intent):
    view = press(table_at(address))
    meant = intent_of_key(view, key, is_on_control=False, letters=True)
    assert (meant and (meant.action.name, meant.text)) == intent


@pytest.mark.parametrize(
    ("typed", "code", "is_shifted", "meant"),
    [
        *((key, f"Digit{n % 10}", False, str(n % 10)) for n, key in enumerate("&é\"'(-è_çà", 1)),
        ("7", "Digit7", True, "7"),
        (")", "Minus", False, "-"),
        ("=", "Digit0", True, "="),
        ("!", "Digit1", True, "!"),
        ("-", "Minus", False, "-"),
        ("\u0437", "KeyP", False, "P"),
    ],
)
def test_the_number_row_gives_digits_on_any_keyboard(typed, code, is_shifted, meant):
    assert key_meant(typed, code, is_shifted=is_shifted) == meant


def heard(address, presses, *, motion=True):
    table = table_at(address)
    views = [present(table)]
    for _ in range(presses):
        views.append(present(do(table, "flip")))
        while not table.waits:
            table.advance()
            views.append(present(table))
    return [cue for pair in pairwise(views) for cue in cues_for(*pair, motion=motion)]


def test_a_war_is_heard_on_the_beat_with_or_without_motion():
    names = [cue.name for cue in heard(WAR, 2)]
    assert names == ["flip", "war", "lay-1", "lay-2", "lay-3", "flip", "take"]
    waits = [cue.after_ms for cue in heard(WAR, 1, motion=False)[1:]]
    assert waits == sorted(set(waits))


def test_a_stealing_jack_is_seen_and_heard():
    address = "hands=7S2S3S,7HJH2H&underdog&face_down=1"
    assert heard(address, 2)[-1].name == "steal"
    view = press(table_at(address), 2)
    assert view.captions.banner == "Jack steals it!"
    assert [laid.card for laid in view.seats[1].place.stake if laid.mark == "thief"] == ["JH"]
    assert [seat.mood for seat in view.seats] == ["amazed", "happy"]


def test_characters_react_to_a_war_a_win_and_a_comeback():
    table = table_at(WAR)
    assert [seat.mood for seat in press(table).seats] == ["fierce", "fierce"]
    assert [seat.mood for seat in press(table).seats] == ["happy", "sorry"]
    table = table_at("hands=ASAHADAC,2S3S4S5S6S7S8S9S&pickup=seat")
    assert [press(table).is_comeback for _ in range(4)] == [False, False, True, False]
    assert settle(table).seats[0].mood == "happy"
