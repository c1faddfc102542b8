"""Links as people type and forward them."""

from urllib.parse import quote

import pytest

from war import Record, Rules
from war.engine.seating import Moment, Player, Seating
from war.link import (
    fields,
    has_deal,
    is_answered,
    is_lab_link,
    read_link,
    read_rules,
    write_moment,
    write_rules_link,
)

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
        f"{SITE}?s=09#{KEYS}",
        f"{SITE}?v=2#{KEYS}",
        f"{SITE}#{KEYS}?s=09&t=x",
        f"{SITE}?mode=dark&step=2&check=yes&lab=7&round=final&names=a,b,c,d&=#{KEYS}",
        f"{SITE}?next=%2Fa%3Fjokers%3D1%23top#{KEYS}",
        f"{SITE}?s=09&players=3&v=2#{KEYS.replace('&players=3', '')}",
        quote(f"{SITE}?s=09#{KEYS}", safe=""),
        f"{SITE}?utm_source=mail{quote('#' + KEYS)}",
    ],
)
def test_every_spelling_opens_the_same_game(text):
    assert read_link(text) == Moment(Record(RULES, 42), Seating.usual(3))
    assert not is_lab_link(text)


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
    "hands",
    [
        "asthxx,kd",
        "AS 10H joker, KD",
        "AS,TH,XX/KD",
        "A♠\ufe0f-10♥-XX|K♦",
        "as.th.xx;kd",
        "a s 10 h x x,k d",
        "SA H10 joker,DK",
    ],
)
def test_typed_hands(hands):
    assert has_deal(fields(f"hands={hands}"))
    assert read_link(f"hands={hands}").record == Record(Rules(), 0, (("AS", "TH", "XX"), ("KD",)))


def test_a_link_takes_the_hands_that_the_lab_takes():
    hands = read_link("#hands=A,K,10/2,3,4").record.hands
    assert hands == (("AS", "KS", "TS"), ("2S", "3S", "4S"))
    assert list(map(len, read_link("hands=AAAA/rest&jokers").record.hands)) == [4, 50]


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
        ("Tom%26Jerry,Bo", ["Tom&Jerry", "Bo"]),
        ("Mum+%26+Dad,R%26B&seed=1", ["Mum & Dad", "R&B"]),
        ("War%26Peace,Al%26Si&seed=1", ["War&Peace", "Al&Si"]),
        ("Bo,War%26Peace&seed=1", ["Bo", "War&Peace"]),
        ("Tom%26Jerry%26seed=1", ["Tom&Jerry", ""]),
        ("Ada,Bo%26peace", ["Ada", "Bo"]),
        ("No%20%231,Who%3F%20Me", ["No #1", "Who? Me"]),
        ("Ada,Ben (2)", ["Ada", "Ben (2)"]),
        ("Ada,Ben%20%282%29).", ["Ada", "Ben (2)"]),
        ("[Red] Ada,Ben (Jr)&seed=1", ["[Red] Ada", "Ben (Jr)"]),
        ('Ada,Ben "Bee"', ["Ada", 'Ben "Bee"']),
        ("(Ada,Ben)", ["Ada", "Ben"]),
        ("a" * 99, ["A" + "a" * 39, ""]),
    ],
)
def test_typed_names(typed, names):
    for link in (f"names={typed}", quote(f"{SITE}#names={typed}", safe="")):
        assert [player.name for player in read_link(link).seating.players] == names


def test_little_stands_for_its_rules_and_mode():
    rules = Rules(ranks="23456789TA", ace="low", short="last-card", round_limit=20)
    moment = read_link("#little&seed=3")
    assert moment == Moment(Record(rules, 3), Seating.usual(2)._replace(mode="little"))
    assert read_link(write_rules_link(rules, moment.seating) + "&seed=3") == moment
    assert read_link("little=0&seed=3") == read_link("seed=3")
    assert read_link("mode=little").record.rules == Rules()


def test_a_links_own_keys_come_before_those_of_little():
    moment = read_link("round_limit=5&little&mode=who")
    assert (moment.record.rules.round_limit, moment.record.rules.ace) == (5, "low")
    assert moment.seating.mode == "who"


def test_answered_goes_with_a_flip():
    moment = read_link("seed=42&mode=who&round=1&step=1")
    link = write_moment(moment, answered=True)
    assert (read_link(link), is_answered(fields(link))) == (moment, True)
    assert not is_answered(fields(write_moment(moment)))
    assert not is_answered(fields(write_moment(moment._replace(step=0), answered=True)))


def test_facing_seats_two_people():
    assert read_link("facing").seating == Seating((Player(), Player()), facing=True)


def test_read_rules_leaves_other_keys_to_the_lab():
    found = fields(f"#LAB&games=500&{KEYS}")
    assert (found["lab"], found["games"]) == ("", "500")
    assert read_rules(found) == RULES
