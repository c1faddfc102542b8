"""What happens at a live table, and what each device is told."""

import pytest

from tests.table.helpers import do, invitation_of, refusal_of, settle, visit
from tests.together.network import SECRET, Network, forged
from war.saves import MemoryStorage, Store
from war.together.protocol.messages import MAX_LENGTH, Press, read_state

PRISONERS = "seed=7&rules=battle&prisoners"


@pytest.fixture
def network():
    return Network()


def rounds(*devices):
    return [device.table.game.rounds for device in devices]


def test_each_flips_their_own_deck_and_sees_who_is_awaited(network):
    [ann] = network.gather("seed=2", guests=0)
    assert ann.notice.text.replace("\u2068", "").replace("\u2069", "") == "Owl has not joined yet."
    bob = network.join("Bob", "fox")
    assert (ann.table.names.labels, bob.table.names.labels) == (("You", "Bob"), ("Fox", "You"))
    assert ann.table.cast == bob.table.cast
    assert (ann.notice, bob.session.view.layout.nearest) == (None, 1)
    ann.do("flip")
    ann.do("flip", 1)
    network.wait()
    assert (rounds(ann, bob), ann.session.view.captions.advice) == ([0, 0], "Waiting for Bob.")
    assert [seat.is_awaited for seat in bob.session.view.seats] == [False, True]
    bob.do("flip")
    network.wait()
    assert rounds(ann, bob) == [1, 1]


def test_nothing_connects_until_the_invitation_is_accepted():
    session = visit(f"#seed=2&together={SECRET}")
    assert session.live is None
    assert SECRET in invitation_of(session)


def test_an_imported_live_game_must_be_accepted_again(network):
    ann, _ = network.gather("seed=2")
    network.play(rounds=2)
    storage = MemoryStorage()
    Store(storage, "/war/").import_file(ann.session.store.export_file())
    session = do(visit(storage=storage), "resume", ann.session.saved.id)
    assert (session.live, SECRET in invitation_of(session)) == (None, True)


def test_a_prisoner_is_secret_until_all_have_chosen_and_survives_a_reload(network):
    ann, bob = network.gather(PRISONERS)
    network.play(rounds=1)
    chooser, other = (ann, bob) if ann.table.undecided else (bob, ann)
    chooser.do("prisoner")
    network.wait(4)
    press = read_state(network.retained[chooser.room.seat]).press
    assert press == Press(press.pledge) != Press()
    chooser.reload()
    chooser.do("flip")
    other.do("flip")
    network.wait(1)
    assert list(other.table.game.record.prisoners(1)) == [chooser.room.seat]


def test_a_pledge_cannot_be_changed(network):
    ann, bob = network.gather(PRISONERS)
    bob.do("flip")
    network.wait()
    ann.hear(forged(network, 1, press=Press.of(1, 2)))
    assert (ann.room.troubles, ann.room.press_of(1).is_hidden) == ({"junk"}, True)


@pytest.mark.parametrize(("wish", "reason"), [("finish", "time-limit"), ("skip", "round-limit")])
def test_ending_early_and_playing_again_take_everybody(network, wish, reason):
    devices = ann, bob, cat = network.gather("seed=2&players=3&round_limit=30")
    network.play(rounds=2)
    for intent in (wish, "play-again"):
        deal, was_over = ann.table.position.deal, ann.table.is_over
        ann.do(intent)
        network.wait()
        bob.press_the_notice()
        network.wait()
        assert (ann.table.position.deal, ann.table.is_over) == (deal, was_over)
        cat.press_the_notice()
        network.wait(1)
        outcomes = {device.table.game.outcome for device in devices}
        assert [each and each.reason for each in outcomes] == [None if was_over else reason]
    assert {device.table.game.record.seed for device in devices} == {3}
    assert [game.invitation.secret for game in bob.session.store.games()] == [SECRET, ""]
    assert bob.session.store.statistics().games == 1


def test_the_clock_is_shared_and_stops_while_somebody_is_away(network):
    ann, bob = network.gather("seed=2&time_limit=60")
    network.play(rounds=1)
    ann.table.tick(20)
    network.wait()
    assert bob.session.view.clock == "0:40"
    bob.set_online(False)
    network.wait(15)
    ann.table.tick(20)
    assert ann.session.view.clock == "0:40"
    bob.set_online(True)
    network.wait(4)
    bob.table.tick(40)
    network.wait()
    assert [device.table.game.outcome.reason for device in (ann, bob)] == ["time-limit"] * 2


def test_the_computer_stands_in_until_the_person_is_back(network):
    ann, bob = network.gather(PRISONERS)
    network.play(rounds=2)
    bob.set_online(False)
    network.wait(9)
    assert (ann.notice, bob.notice.key) == (None, "live-cut-off")
    network.wait(6)
    assert ann.notice.button == "Let the computer play"
    ann.press_the_notice()
    network.play([ann], rounds=9)
    bob.set_online(True)
    network.wait(4)
    assert (rounds(ann, bob), ann.room.players, bob.notice) == ([9, 9], [0, 1], None)
    assert len(bob.session.store.games()) == 1


@pytest.mark.parametrize(("address", "until"), [(PRISONERS, 12), ("seed=2", 9)])
def test_two_halves_that_played_on_apart_lose_neither_game(network, address, until):
    ann, bob = network.gather(address)
    for device, other, last in ((ann, bob, until), (bob, ann, 8)):
        other.set_online(False)
        network.retained.clear()
        device.set_online(True)
        network.wait(15)
        device.press_the_notice()
        network.play([device], rounds=last)
    bob.do("finish")
    own = bob.table.game.record
    ann.set_online(True)
    network.wait(4)
    assert bob.table.game.record == ann.table.game.record
    assert [game.moment.record for game in bob.session.store.games()][1:] == [own]
    assert rounds(ann, bob) == [until, until]


def test_a_device_that_is_cut_off_cannot_give_the_others_seats_away(network):
    _, bob = network.gather("seed=2")
    network.play(rounds=1)
    bob.set_online(False)
    network.wait(30)
    for _ in range(2):
        bob.do("stand-in", 0)
        assert bob.room.players == [0, 1]
        bob.reload()


@pytest.mark.parametrize("answer", [("flip",), ("dismiss", "live-asked")])
def test_a_wish_can_be_refused_and_made_again(network, answer):
    ann, bob = network.gather("seed=2")
    ann.do("finish")
    network.wait()
    bob.do(*answer)
    network.wait()
    assert (ann.notice.text, bob.notice) == ("Owl would rather not.", None)
    ann.do("finish")
    network.wait()
    bob.press_the_notice()
    network.wait()
    assert ann.table.is_over


def test_a_guest_who_has_heard_nobody_is_not_drawn_as_the_inviter(network):
    [ann] = network.gather("seed=2", guests=0)
    ann.do("leave")
    guest = network.join(character="cat", wait=9)
    view = guest.session.view
    assert (view.layout.nearest, view.captions.advice) == (1, "Joining…")
    assert (view.layout.seats[1].character, guest.notice.key) == ("cat", "live-looking")


def test_one_who_left_can_join_again_and_the_game_counts_once(network):
    ann, bob = network.gather("seed=2&round_limit=6")
    for until in (3, 6):
        network.play(rounds=until)
        bob.do("deal", "rules=classic")
        network.wait(2)
        bob.do("join-with", f"{network.link} owl")
        network.wait(2)
        assert (ann.notice, bob.room.seat, rounds(bob)) == (None, 1, [until])
    store = bob.session.store
    assert (store.statistics().games, store.stickers()) == (1, 1)


def test_an_unreachable_relay_says_so_within_ten_seconds_and_the_call_goes_on(network):
    ann, bob = network.gather("seed=2")
    network.play(rounds=3)
    for device in (ann, bob):
        device.set_online(False)
    network.wait(9)
    assert bob.notice.button == "Play on a call"
    bob.do("go-on-a-call", 1)
    bob.do("flip")
    assert (bob.session.live, bob.table.together, rounds(bob)) == (None, "call", [4])


def test_a_full_table_can_be_watched_and_a_seat_that_is_left_is_taken(network):
    ann, bob = network.gather("seed=2")
    cat = network.join("Cat")
    assert cat.notice.text == "This table is full. You can watch."
    network.play([ann, bob], rounds=3)
    assert (rounds(cat), cat.session.store.game(cat.session.saved.id)) == ([3], None)
    bob.do("leave")
    network.wait(1)
    assert [kind for kind, _ in bob.table.seating.players] == ["steady", "person"]
    assert (cat.room.seat, bob.session.view.layout.nearest) == (None, 1)
    cat.press_the_notice()
    network.wait(1)
    assert (cat.room.seat, ann.table.names.labels[1], rounds(bob)) == (1, "Cat", [3])


def test_two_who_take_one_seat_at_once_are_sorted_out(network):
    network.gather("seed=2&players=3", guests=0)
    guests = [network.join(wait=0) for _ in range(3)]
    network.wait(2)
    assert {guest.room.seat for guest in guests} == {1, 2, None}


def test_a_seat_that_was_taken_over_leaves_its_person_their_game(network):
    _, bob = network.gather("seed=2")
    network.play(rounds=2)
    cat = network.join()
    bob.set_online(False)
    network.wait(15)
    cat.press_the_notice()
    bob.set_online(True)
    network.wait(4)
    assert (cat.room.seat, bob.notice.key) == (1, "live-taken")
    bob.do("leave")
    assert (bob.table.turns.here, rounds(bob)) == ([1], [2])


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(network):
    ann, bob = network.gather("seed=2")
    network.play(rounds=2)
    second = network.device(bob.storage, bob.session.saved.id)
    network.wait(1)
    assert (second.room.seat, bob.notice.button) == (1, "Play here")
    network.play([ann, second], rounds=4)
    bob.press_the_notice()
    network.wait(1)
    assert (second.room.seat, second.notice.button) == (None, "Play here")
    network.play([ann, bob], rounds=5)
    assert rounds(ann, bob, second) == [5, 5, 5]
    assert sum(game.is_resumable for game in bob.session.store.games()) == 1


def test_leaving_clears_the_seat_and_resuming_finds_it_again(network):
    ann, bob = network.gather("seed=2")
    network.play(rounds=2)
    slot = bob.session.saved.id
    bob.do("deal", "rules=classic")
    network.wait()
    assert (list(network.retained), ann.room.presence(1)) == ([0], "left")
    bob.do("resume", slot)
    network.wait(1)
    assert (bob.room.seat, ann.notice, rounds(bob)) == (1, None, [2])


def test_a_reaction_arrives_once(network):
    ann, bob = network.gather("seed=2")
    bob.do("react", "red-heart")
    seen = set()
    for _ in range(7):
        network.wait(1)
        seen |= set(ann.session.live.reactions.values())
    assert [(each.seat, each.picture) for each in seen] == [(1, "red-heart")]


@pytest.mark.parametrize(
    ("message", "trouble"),
    [
        ({"v": 2}, "version"),
        ({"game": "another"}, "other-game"),
        ({"seat": 5}, "other-game"),
        ({"name": 5}, "junk"),
        ({"position": [0, 5_000, 1, False, 2, ""]}, "junk"),
        ({"position": [0, 2, 1, False, 2, "AAM="]}, "junk"),
        ({"position": [0, 1, 9, False, 2, ""]}, "junk"),
        ("hello", "junk"),
        ("[" * 5_000, "junk"),
        ("null", "junk"),
        (" " * MAX_LENGTH + "{}", "junk"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_message_is_reported_and_the_game_goes_on(network, message, trouble):
    ann, bob = network.gather("seed=2&round_limit=3")
    network.play(rounds=1)
    ann.hear(message if isinstance(message, str) else forged(network, 1, **message))
    assert (ann.notice.key, refusal_of(ann.session)) == (f"live-{trouble}", "")
    ann.do("dismiss", ann.notice.key)
    assert settle(ann.table).rounds == 1
    network.play()
    assert (ann.table.game.record, ann.notice) == (bob.table.game.record, None)
