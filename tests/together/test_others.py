"""Who is taken to be there, as time passes."""

from war.together.protocol.messages import Claim, Position, State
from war.together.protocol.others import Others

BOB = State(1, Claim(1, "bob", 1, "page"), 1, "game", Position(0, 0, 0, False, 2, b""))


def having_heard_bob():
    others = Others(now=0)
    others.note(BOB)
    others.note(BOB._replace(counter=2))
    return others


def listen(others, seconds):
    """Awake, and hearing only its own heartbeat come back."""
    for _ in range(seconds):
        others.tick(others.now + 1)
        others.note_contact()


def test_somebody_who_is_silent_for_more_than_twelve_seconds_has_gone():
    others = having_heard_bob()
    listen(others, 12)
    assert others.presence(1) == "here"
    listen(others, 1)
    assert others.presence(1) == "gone"


def test_a_phone_that_slept_blames_neither_the_relay_nor_the_others():
    others = having_heard_bob()
    others.tick(600)
    assert (others.is_cut_off, others.has_listened, others.presence(1)) == (False, False, "unsure")
    listen(others, 12)
    assert others.presence(1) == "unsure"
    listen(others, 1)
    assert others.presence(1) == "gone"


def test_a_phone_that_is_awake_and_hears_nothing_is_cut_off():
    others = having_heard_bob()
    for now in range(1, 30):
        others.tick(now)
    assert (others.is_cut_off, others.presence(1)) == (True, "unsure")
