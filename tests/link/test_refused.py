"""A link is never silently played as another game."""

from random import Random

import pytest

from war import Record, Rules
from war.engine.seating import Moment, Player, Seating
from war.link import MAX_LENGTH, LinkError, fields, read_link, write_moment
from war.link.keys import KEYS
from war.link.text import checksum

MOMENT = Moment(
    Record(Rules(prisoners=True, round_limit=90), 1234, None, False, 40, bytes([0, 1, 2, 3] * 9)),
    Seating((Player("person", "Zoë"), Player("sharp", "Big Ben"))),
    step=2,
)
LINK = write_moment(MOMENT, names=True)


def with_checksum(keys):
    return f"check={checksum(dict(pair.split('=') for pair in keys.split('&')))}&{keys}"


REFUSED = [
    ("playres=3", "'playres'. Did you mean players"),
    ("prisoner", "Did you mean prisoners"),
    ("time=60", "Did you mean .*time_limit"),
    ("colour=red", "unknown setting, 'colour'"),
    ("seed:42", "unknown setting"),
    ("=3", "unknown setting"),
    ("rules=poker", "rules must be classic, battle, .* or tactics, not 'poker'"),
    ("players=9", "players must be a whole number from 2 to 8"),
    ("peace=maybe", "peace must be true or false"),
    ("seed=1.5", "seed must be a whole number"),
    ("seed=-1", "seed must be a whole number"),
    ("seed=1000000000000", "seed must be a whole number"),
    ("seed=", "seed has no value"),
    ("round_limit", "round_limit has no value"),
    ("seed=1&SEED=2", "'seed' twice"),
    ("?peace=0#peace", "'peace' twice"),
    ("jokers&score=sum", "jokers need score"),
    ("https://a.org/war/seed=42", "# is missing"),
    ("v=2&shiny=1&seed=1&seed=2&check=0", "newer version"),
    ("v=0&seed=1", "version"),
    pytest.param("peace&" * 501, "more than 500 settings", id="many"),
    ("lab&games=100", "lab link"),
    ("seed=123…", "cut short"),
    ("prisoners&seed=1&round=9&choices=1", "cut short"),
    ("players=3&seats=person,easy", "3 players, but seats lists 2"),
    ("seats=person", "seats must list 2 to 8"),
    ("seats=person,genius", "person, easy, steady or sharp"),
    ("names=a,b,c", "2 players, but names lists 3"),
    ("names=~5a6", "cut short"),
    ("names=adaseed=4", "& seems to be missing"),
    ("mode=maths", "add score=sum"),
    ("facing&players=3", "two players"),
    ("facing&seats=person,easy", "both people"),
    ("hands=as,15h", "Player 2’s hand: '15h' is not a card"),
    ("hands=A K D 9,2", "D could be a queen or diamonds"),
    ("names=Tom%26Jerry=1", "& seems to be missing"),
    ("?s=09#sead=42", "'sead'. Did you mean seed"),
    ("?s=09&players=9#seed=42", "players must be"),
    ("?s=09#v=2&seed=42", "newer version"),
    ("?s=09#seed=42…", "cut short"),
    ("?sead=42#", "'sead'. Did you mean seed"),
    ("answered&round=2", "needs step"),
    ("little=maybe", "little must be true or false"),
    ("hands=as,kd&players=3", "3 players need 3 hands"),
    ("shuffle_hands", "needs hands"),
    ("step=1", "needs round"),
    ("round=5&step=1001", "step must be"),
    (with_checksum("seed=1&round=9&choices=1"), "need prisoners"),
    (with_checksum("prisoners=1&round=9&choices=1"), "a seed or hands"),
    (with_checksum("prisoners=1&seed=1&round=4&choices=1"), "choices for 5 rounds"),
    (with_checksum("prisoners=1&seed=1&round=9&choices=1-1-1"), "choices for 3 seats"),
    (with_checksum("prisoners=1&seed=1&round=9&choices=u"), "never writes"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_the_message_names_the_cause(text, cause):
    with pytest.raises(LinkError, match=cause):
        read_link(text)


@pytest.mark.parametrize("given", [None, 42, b"seed=1", ["seed=1"], MOMENT])
def test_only_text_is_a_link(given):
    with pytest.raises(LinkError, match="A link is text"):
        read_link(given)


def test_the_size_limit_is_exact():
    assert fields("seed=1".ljust(MAX_LENGTH)) == {"seed": "1"}
    with pytest.raises(LinkError, match=r"too long.*200,000"):
        fields("seed=1".ljust(MAX_LENGTH + 1))


@pytest.mark.parametrize("added", ["", ".", "…", "&utm_source=chat"])
def test_a_moment_cut_anywhere_is_noticed(added):
    assert read_link(f"https://a.org/#{LINK}{added}") == MOMENT
    for length in range(1, len(LINK)):
        with pytest.raises(LinkError, match="cut short"):
            read_link(f"https://a.org/#{LINK[:length]}{added}")


@pytest.mark.parametrize("query", ["s=09", "v=2", "round=3", "peace", "check=1"])
def test_a_query_cannot_change_a_moment(query):
    assert read_link(f"https://a.org/?{query}#{LINK}") == MOMENT


def test_a_moment_that_lost_or_changed_any_character_is_refused():
    for place, letter in enumerate(LINK):
        # Keys may be spelt without their underscore, so losing one is not always a change.
        for other in {"7", "_" if letter == "_" else ""} - {letter}:
            with pytest.raises(LinkError):
                read_link(LINK[:place] + other + LINK[place + 1 :])


def test_a_moment_broken_across_lines_anywhere_still_opens():
    for place in range(len(LINK)):
        assert read_link(f"{LINK[:place]}\r\n{LINK[place:]}") == MOMENT


def test_any_text_is_read_or_refused_in_one_short_line():
    chance = Random(4)
    values = ["1", "2", "3", "0", "sum", "as,kd", "person,easy", "~c3", "maths", "9" * 5000, "²"]
    noise = [*"&=#?%+,;/~ .\0\n\ud800İ٣♠", "%26", "%ff", "&amp;", "utm_", "http://"]
    read = 0
    for _ in range(4_000):
        parts = []
        for _ in range(chance.randint(1, 3)):
            parts += [chance.choice(KEYS), "=", chance.choice(values), "&"]
        for _ in range(chance.randint(0, 2)):
            parts.insert(chance.randrange(len(parts)), chance.choice(noise))
        try:
            moment, message = read_link("".join(parts)), ""
        except LinkError as error:
            message = str(error)
        else:
            assert read_link(write_moment(moment, names=True)) == moment
            read += 1
        assert len(message) < 250
        assert message.isprintable()
    assert read > 100
