"""Links as people type and forward them."""

from urllib.parse import quote

import pytest

from war import Record, Rules
from war.engine.seating import Moment, Player, Seating
from war.link import fields, has_deal, read_link, read_rules

KEYS = "rules=battle&players=3&peace=1&face_down=1&seed=42"
SITE = "https://ada.github.io/war/"
RULES = Rules.preset("battle", players=3, peace=True, face_down=1)


@pytest.mark.parametrize(
    "text",
    [
        KEYS,
        f"#{KEYS}",
        f"?{KEYS}",
        f"{SITE}#v=1&{KEYS}",
        f"{SITE}?{KEYS}",
        f"{SITE}?#{KEYS}",
        f"{SITE}#?{KEYS}",
        f"{SITE}#/{KEYS}",
        f"{SITE}index.html?rules=battle&players=3#peace&face_down=1&seed=42",
        f"ada.github.io#{KEYS}",
        f"localhost:8000#{KEYS}",
        f"{SITE}#{KEYS}".upper(),
        f"{SITE}#{KEYS}".title(),
        KEYS.replace("peace=1", "peace"),
        KEYS.replace("peace=1", "peace=yes"),
        KEYS.replace("peace=1", "peace=True&peace&players=03"),
        KEYS.replace("face_down", "face-down"),
        KEYS.replace("face_down", "face down"),
        KEYS.replace("face_down", "faceDown"),
        KEYS.replace("=", " = ").replace("&", " & "),
        KEYS.replace("&", "+&+"),
        KEYS.replace("&", "%20&\xa0"),
        KEYS.replace("&", ", "),
        KEYS.replace("&", " "),
        KEYS.replace("&", "&&") + "&",
        KEYS.replace("&", "&amp;"),
        KEYS.replace("&", "&amp;amp;"),
        KEYS.replace("&", "&#38;"),
        KEYS.replace("&", "&amp%3B"),
        SITE + quote(f"#{KEYS}"),
        quote(quote(f"{SITE}#{KEYS}", safe="")),
        f"\ufeff{SITE}#{KEYS}\u200e\r\n",
        f"{SITE}#{KEYS}.",
        f"({SITE}#{KEYS}).",
        f"<{SITE}#{KEYS}>",
        f"“{KEYS}”!",
        f"Try this: {SITE}#{KEYS}?",
        f"{SITE}#{KEYS}%29",
        f"{SITE}#{KEYS}:~:text=Flip",
        f"{SITE}?fbclid=IwAR_x-1==#{KEYS}",
        f"{SITE}?authuser=0&gclid=1#{KEYS}.&utm_source=a&utm_source=b",
        f"{SITE}#{KEYS}?utm_medium=email",
        f"{SITE}?utm_content=https%3A%2F%2Fa.org%3Fseed%3D7%26jokers%3D1#{KEYS}",
        f"{SITE}?utm_source=mail%23{KEYS}",
        f"{SITE}?utm_source=mail{quote('#' + KEYS)}",
    ],
)
def test_every_spelling_opens_the_same_game(text):
    assert read_link(text) == Moment(Record(RULES, 42), Seating.usual(3))


@pytest.mark.parametrize(
    "text", ["", "#", "?", SITE, f"{SITE}index.html", f"{SITE}.", f"{SITE}?fbclid=1#_=_", "/war/"]
)
def test_an_address_alone_has_no_keys(text):
    assert fields(text) == {}


def test_without_a_seed_each_reading_deals_afresh():
    assert not has_deal(fields("peace"))
    assert len({read_link("peace").record.seed for _ in range(5)}) == 5


def test_a_typed_round_needs_no_checksum_and_is_not_played():
    assert read_link("v=1&seed=42&round=99,999").record == Record(Rules(), 42, rounds=99_999)


@pytest.mark.parametrize(
    "hands", ["asthxx,kd", "AS 10H joker, KD", "AS,TH,XX/KD", "A♠\ufe0f-10♥-XX|K♦", "as.th.xx;kd"]
)
def test_typed_hands(hands):
    assert has_deal(fields(f"hands={hands}"))
    assert read_link(f"hands={hands}").record == Record(Rules(), 0, (("AS", "TH", "XX"), ("KD",)))


def test_hands_or_seats_give_the_number_of_players():
    assert read_link("hands=as,kd,2c").record.rules.players == 3
    assert read_link("seats=person,easy,sharp,person").record.rules.players == 4


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ada,Ben", ["Ada", "Ben"]),
        ("ADA+LEE", ["Ada Lee", ""]),
        (",mary-jane", ["", "Mary-Jane"]),
        ("Zo%C3%AB, mum's team", ["Zoë", "Mum's Team"]),
        ("小明,ОЛЯ", ["小明", "Оля"]),
        ("a" * 99, ["A" + "a" * 39, ""]),
    ],
)
def test_typed_names(typed, names):
    assert [player.name for player in read_link(f"names={typed}").company.players] == names


def test_facing_seats_two_people():
    assert read_link("facing").company == Seating((Player(), Player()), facing=True)


def test_read_rules_leaves_other_keys_to_the_lab():
    found = fields(f"#LAB&games=500&{KEYS}")
    assert (found["lab"], found["games"]) == ("", "500")
    assert read_rules(found) == RULES
