"""Cards that are played in turn, from hands on several devices."""

import json
import re

import pytest

from tests.table.helpers import refusal_of, settle
from tests.together.network import SECRET, Network, forged
from tests.visit import Visit
from war.together import live_hand_table
from war.together.protocol.messages import MAX_LENGTH

TACTICS = "seed=1&rules=tactics"
WITH_A_COMPUTER = "seed=1&hand=3&seats=person,sharp,person"


@pytest.fixture
def network():
    return Network()


def cards_on(visit):
    """The cards on the table, and those of any hand in the page's markup."""
    played = {card for seat in visit.view.seats for card in seat.place.cards}
    return played | set(re.findall(r"held-(\w\w)", str(visit.table)))


def test_two_pages_play_tactics_and_each_sees_only_its_own_hand(network):
    ann = network.visit().press("Play together").fill("Game", "Tactics").press("Invite")
    address = ann.field("The link")["value"].partition("#")[2]
    bob = network.visit(address).fill("Your name", "Bob").press("Join")
    watcher = network.visit(address)
    assert cards_on(bob) == set()
    network.wait(1)
    assert cards_on(watcher.press("Join")) == set()
    network.wait(1)
    mine, his = ann.session.table.game.in_hand
    assert [cards_on(each) for each in (ann, bob, watcher)] == [set(mine), set(his), set()]
    assert (bob.flip().session.table.led, bob.view.captions.advice) == ([], "Waiting for Fox.")

    ann.press(mine[2].name)
    network.wait()
    assert [cards_on(each) for each in (bob, watcher)] == [{*his, mine[2]}, {mine[2]}]
    assert not any(card.name in str(page.table) for card in his for page in (ann, watcher))
    assert ann.view.captions.advice == "Waiting for Bob."
    network.reload(bob).press(his[4].name)
    network.wait(1)
    assert {page.session.table.game.record.choices for page in (ann, watcher)} == {bytes([2, 4])}


def test_a_hand_is_refused_on_a_call_with_the_reason(network):
    reason = "A hand cannot be played on a call"
    ann = network.visit(TACTICS).press("Play together")
    assert reason not in ann.text("#invite-note")
    assert reason in ann.fill("On a call").text("#invite-note")
    assert ann.screen.select_one("[data-intent=make]")["aria-disabled"] == "true"
    assert reason in Visit(f"{TACTICS}&seat=2").text()


def test_two_who_take_one_seat_at_once_are_not_both_shown_its_hand(network):
    [ann] = network.gather(TACTICS, guests=0)
    ann.set_online(False)
    guests = [network.join(wait=0) for _ in range(2)]
    for guest in guests:
        guest.hear(network.retained[0])
    assert [(each.room.seat, each.session.view.hand) for each in guests] == [(1, None)] * 2
    network.wait(8)
    assert sorted(bool(each.session.view.hand) for each in guests) == [False, True]


def test_a_watcher_who_leaves_to_play_alone_is_not_handed_a_players_cards(network):
    ann, _ = network.gather(TACTICS)
    watcher = network.join()
    watcher.do("leave")
    assert (watcher.table.turns.here, watcher.table.game.rules) == ([1], ann.table.game.rules)
    assert watcher.table.game.hands != ann.table.game.hands


def test_nobody_plays_another_persons_card(network):
    _, bob = network.gather(TACTICS)
    for intent in (("flip", 0), ("flip",), ("play-card", 0), ("hint",), ("autoplay",)):
        bob.do(*intent)
    assert (bob.table.led, bob.table.hint, bob.table.phase) == ([], "", "playing")


def test_a_led_card_survives_a_sleeping_phone_a_relay_that_forgets_and_a_reload(network):
    ann, bob = network.gather(TACTICS)
    bob.set_online(False)
    card = ann.table.choices[3]
    ann.do("play-card", 3)
    network.wait(20)
    network.retained.clear()
    ann.reload()
    bob.set_online(True)
    network.wait(4)
    assert (ann.table.led, bob.table.led, bob.table.seat_at_controls) == ([card], [card], 1)


def test_the_computer_stands_in_until_the_person_is_back(network):
    ann, bob = network.gather(WITH_A_COMPUTER)
    ann.do("flip")
    ann.set_online(False)
    network.wait(15)
    assert bob.session.view.captions.advice.startswith("Waiting for")
    bob.press_the_notice()
    network.play([bob], rounds=3)
    ann.set_online(True)
    network.wait(4)
    assert (ann.table.position, list(bob.table.strategies)) == (bob.table.position, [1])
    network.play(rounds=5)
    assert ann.table.game.record == bob.table.game.record
    assert len(ann.session.store.games()) == 1


@pytest.mark.parametrize("place", [0, 2])
def test_a_person_and_their_stand_in_who_both_lead_settle_on_one_card(network, place):
    ann, bob = network.gather("seed=1&hand=3")
    ann.set_online(False)
    network.wait(15)
    bob.press_the_notice()
    settle(bob.table)
    ann.do("play-card", place)
    both = {*ann.table.led, *bob.table.led}
    ann.set_online(True)
    network.wait(4)
    assert (ann.table.led, bob.table.led, len(both)) == ([max(both)], [max(both)], 1 + bool(place))


def test_a_card_that_is_led_does_not_hurry_a_child_who_is_being_asked(network):
    ann, bob = network.gather(f"{TACTICS}&mode=who")
    for device, place in ((ann, 4), (bob, 0)):
        device.do("play-card", place)
        network.wait()
    network.play([ann], rounds=1)
    ann.do("flip")
    network.wait(4)
    assert (bool(settle(bob.table).question), bob.table.led) == (True, [])
    network.play([bob], rounds=1)
    assert bob.table.led == ann.table.led != []


def test_a_persons_card_refuses_an_ending_and_a_computers_does_not(network):
    ann, bob = network.gather(WITH_A_COMPUTER)
    ann.do("flip")
    ann.do("finish")
    settle(ann.table)
    network.wait()
    assert (len(bob.table.led), bob.notice.button) == (2, "Agree")
    bob.do("flip")
    network.wait()
    assert (ann.notice.key, bob.notice, ann.table.is_over) == ("live-refused", None, False)


@pytest.mark.parametrize("rounds", [1, 6])
@pytest.mark.parametrize(("wish", "reason"), [("finish", "time-limit"), ("skip", "round-limit")])
def test_an_agreed_ending_with_a_card_led_and_then_another_deal(network, wish, reason, rounds):
    devices = ann, _ = network.gather(f"{TACTICS}&round_limit={rounds}")
    ann.do("flip")
    network.wait()
    for device in devices:
        device.do(wish)
    network.wait(1)
    assert {(each.table.game.outcome.reason, *each.table.led) for each in devices} == {(reason,)}
    assert len({(each.table.game.record, each.table.notes) for each in devices}) == 1
    for device in devices:
        device.do("play-again")
    network.wait(1)
    assert {each.table.position[:2] for each in devices} == {(1, 0)}
    assert [each.table.seat_at_controls for each in devices] == [0, None]


def test_a_skipped_game_that_would_outgrow_a_message_ends_everywhere(network, monkeypatch):
    assert live_hand_table.MAX_ROUNDS * 4 / 3 < MAX_LENGTH - 1_000
    monkeypatch.setattr(live_hand_table, "MAX_ROUNDS", 20)
    devices = network.gather("seed=1&hand=3")
    for device in devices:
        device.do("skip")
    network.wait(1)
    assert {(each.table.is_over, each.table.game.rounds) for each in devices} == {(True, 10)}


def test_time_is_called_only_when_the_round_is_whole(network):
    devices = ann, bob = network.gather(f"{TACTICS}&time_limit=60")
    ann.do("flip")
    ann.table.tick(60)
    network.wait()
    assert (bob.session.view.clock, bob.table.is_over) == ("0:00", False)
    network.play()
    ends = {(each.table.game.outcome.reason, each.table.game.rounds) for each in devices}
    assert ends == {("time-limit", 1)}


@pytest.mark.parametrize(
    "message",
    [
        {"led": ["AH"]},
        {"led": ["no card"]},
        {"led": "AS"},
        {"led": ["AS"] * 3},
        {"position": [0, 1, 1, False, 1, "AAc="]},
        {"position": [0, 1, 1, False, 1, "AAAB"]},
        {"position": [0, 3, 1, False, 1, "AAAABw=="]},
        {"position": [0, 3, 1, False, 1, ""], "led": ["XX"]},
    ],
    ids=json.dumps,
)
def test_a_card_that_its_seat_cannot_hold_is_ignored(network, message):
    ann, bob = network.gather(f"{TACTICS}&round_limit=2")
    before = bob.table.position
    bob.hear(forged(network, 0, **message))
    assert (bob.table.position, bob.notice.key) == (before, "live-junk")
    assert refusal_of(bob.session) == ""
    network.play()
    assert ann.table.game.record == bob.table.game.record


def test_a_led_card_means_nothing_in_a_game_with_no_hand(network):
    _, bob = network.gather("seed=1")
    bob.hear(forged(network, 0, led=["AS"]))
    assert (bob.notice.key, bob.session.live.secret) == ("live-junk", SECRET)


def test_a_round_of_computers_alone_waits_for_everybody_to_flip(network):
    devices = ann, bob = network.gather(
        "hand=2&hands=2S/3S/AS9H8H/KS7D6D&seats=person,person,easy,easy"
    )
    network.play(rounds=1)
    ann.do("flip")
    network.wait(1)
    assert (ann.table.waiting_for, ann.table.led) == ([1], [])
    bob.do("flip")
    network.play()
    assert len({each.table.game.record for each in devices}) == 1
