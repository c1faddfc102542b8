"""Playing on a call, and the links that invite."""

import pytest

from tests.table.helpers import do, finish_work, play, press, visit
from war import link
from war.app import arrival
from war.family.new_game.tiles import TILES
from war.saves import MemoryStorage
from war.table.play.beginnings import linked_game
from war.table.view.floor_plan import floor_plan
from war.table.words.cast import cast_from
from war.together.plan import GamePlan, Person, guest_link

CAST = cast_from("lion,frog")


def invite(like="rules=classic", name="Ann", **choices):
    return GamePlan(link.read_link(like), **choices).own_link(
        [Person("lion", name), Person("frog")]
    )


def test_the_seat_is_called_you_and_flips_at_its_own_pace():
    table = visit("#hands=2S3S,KHKD&seat=2").table
    view = press(table)
    assert (table.names.labels, view.layout.nearest) == (("Fox", "You"), 1)
    assert [seat.can_flip for seat in view.seats] == [False, True]
    assert view.captions.sentences[-1] == "You win 2 cards."


def test_the_nearest_seat_takes_the_place_of_the_first_and_the_order_stays():
    plan = floor_plan(360, 500, 3, 1, 1, False)
    assert plan.seen_from(0) == plan
    assert plan.seen_from(2).homes == (plan.homes[1], plan.homes[2], plan.homes[0])


@pytest.mark.parametrize("like", ["rules=battle&underdog", "little", "level=times-7"])
def test_both_get_the_same_deal_and_the_same_next_deal(like):
    ann = visit(f"#{invite(like)}")
    bob = visit(f"#{guest_link(ann.saved, 1)}")
    assert (ann.table.names.labels, bob.table.names.labels) == (("You", "Frog"), ("Ann", "You"))
    first = ann.table.game.record
    assert first == bob.table.game.record
    for session, ending in ((ann, "skip"), (bob, "finish")):
        finish_work(do(finish_work(do(session, ending)), "play-again"))
    assert first != ann.table.game.record == bob.table.game.record
    assert (bob.table.turns.here, bob.table.cast) == ([1], CAST)


def test_one_who_is_behind_catches_up_and_a_reload_keeps_the_seat():
    storage = MemoryStorage()
    ahead, behind = play(visit("#seed=2&seat=1"), 30), visit("#seed=2&seat=2", storage)
    finish_work(do(behind, "catch-up", ahead.view.round_on_table))
    again = finish_work(do(visit(storage=storage), "resume", behind.saved.id))
    assert (again.table.game.record, again.table.turns.here) == (ahead.table.game.record, [1])


def test_catching_up_goes_back_too_but_never_past_the_end():
    session = visit("#seed=0&seat=2")
    for typed, reached in ((33, 33), (333, 33), (30, 30), (150, 150)):
        assert finish_work(do(session, "catch-up", typed)).view.round_on_table == reached
    assert session.table.is_over


def test_the_link_leads_to_the_deal_that_is_now_being_played():
    storage = MemoryStorage()
    session = visit("#seed=42&seat=2", storage)
    finish_work(do(finish_work(do(session, "skip")), "play-again"))
    arrival.revisit(session, "#seed=42&seat=2", "")
    assert finish_work(session).view.layout.deal == 43
    assert visit("#seed=42&seat=2", storage).view.layout.deal == 43


@pytest.mark.parametrize("tile", TILES)
def test_every_ready_made_game_can_be_played_live_by_a_link_that_names_nobody(tile):
    saved = linked_game(invite(tile=tile, people=2, computers=1, is_live=True))
    guest = linked_game(guest_link(saved).upper())
    assert (guest.moment, guest.invitation) == (saved.moment, saved.invitation)
    assert [tuple(player) for player in guest.moment.seating.players] == [
        ("person", ""),
        ("person", ""),
        ("steady", ""),
    ]
    assert len(bytes.fromhex(saved.invitation.secret)) == 16


@pytest.mark.parametrize(
    ("like", "choices", "words"),
    [
        ("prisoners", {}, "Prisoners cannot be played on a call"),
        ("time_limit=60", {}, "A game with a clock cannot be played on a call"),
        ("peace", {"people": 5, "computers": 4}, "A table has 8 seats."),
    ],
)
def test_an_invitation_says_why_it_cannot_be_made(like, choices, words):
    assert words in GamePlan(link.read_link(like), **choices).objection


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("seat=2", "needs a seed or hands"),
        ("seed=1&seat=3", "no seat 3"),
        ("seed=1&seat=0", "from 1 to 8"),
        ("seed=1&seat=2&seats=person,sharp", "seat 2 is a computer’s"),
        ("seed=1&seat=2&prisoners", "Prisoners cannot be played on a call"),
        ("seed=1&seat=2&facing", "share one device"),
        ("seed=1&together=0123", "cut short"),
    ],
)
def test_a_link_that_cannot_be_played_together_says_why(address, words):
    with pytest.raises(link.LinkError, match=words):
        link.read_link(address)


@pytest.mark.parametrize("is_live", [False, True])
def test_an_invitation_that_is_cut_anywhere_is_refused(is_live):
    own = invite("rules=battle&peace", computers=1, is_live=is_live)
    for whole in (own, guest_link(linked_game(own), None if is_live else 1)):
        for length in range(1, len(whole)):
            with pytest.raises(link.LinkError):
                link.read_link(f"#{whole[:length]}")


def test_a_call_saved_from_an_invitation_with_no_checksum_is_found_by_either_link():
    released, storage = "v=1&seat=2&cast=lion,frog&rules=classic&names=ann&seed=42", MemoryStorage()
    saved = play(visit(f"#{released}", storage), 3).saved
    assert saved.origin == released
    for address in (released, guest_link(saved, 1)):
        assert visit(f"#{address}", storage).saved.id == saved.id
