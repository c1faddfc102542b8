"""Inviting, joining and keeping in step, as people would press it."""

import pytest

from tests.together.network import SECRET, Network
from tests.visit import Visit
from war import Game, link
from war.family.album import picture_of_deal
from war.ui import intents


def link_shown(visit):
    return visit.field("The link")["value"].partition("#")[2]


def labels(visit):
    return visit.session.table.names.labels


def place(visit):
    return visit.view.layout.deal, visit.view.round_on_table


def play_again(visit):
    return visit.press("Skip to end").press("Play again")


def call(address="little"):
    ann = Visit(address).act(intents.TOGETHER())
    ann.fill("Your name", "Ann").fill("Your guest’s name", " Grandma ")
    ann.press("Change the animal: Grandma", "Panda", "Invite")
    guest = Visit(link_shown(ann))
    return ann.press("To the table"), guest


def live(network, address="seed=2"):
    ann = network.visit(address).press("Play together").fill("Your name", "Ann").press("Invite")
    bob = network.visit(link_shown(ann)).fill("Your name", "Bob").press("Join")
    network.wait(2)
    return ann, bob


def test_a_site_with_no_relay_offers_only_a_call_and_says_what_cannot_be_played_so():
    ann = Visit("prisoners").press("Play together")
    assert "Prisoners cannot be played on a call" in ann.text("#invite-note")
    assert not ann.screen.select(".ways")
    assert ann.screen.select_one("[data-intent=make]")["aria-disabled"] == "true"
    ann.fill("Game", "Quick").fill("Your name", "<b>Ann").press("Invite")
    assert ann.screen.select_one("war-code")["data-link"].endswith(link_shown(ann))
    bob = Visit(link_shown(ann))
    assert (bob.text('[data-seat="0"] .name'), bob.text('[data-seat="1"] .name')) == (
        "<b>Ann",
        "You",
    )
    assert bob.text(".welcome").startswith("<b>Ann has invited you")


def test_a_site_with_no_relay_refuses_a_live_link():
    assert "This site has no relay" in Visit(f"seed=1&together={SECRET}").text()


def test_the_guest_is_named_and_greeted_until_the_first_flip():
    ann, guest = call()
    assert (labels(ann), ann.session.table.cast[1]) == (("You", "Grandma"), "panda")
    assert guest.dialog is None
    assert guest.reload().text("#greeting") == (
        "Hello, Grandma! Ann has invited you to play Little ones. 1 2 3 "
        "Count to three, and flip together. "
        "You have the same cards, but your screens are not joined."
    )
    assert ann.text("#greeting").startswith("1 2 3 Count to three")
    assert guest.flip().text("#greeting") == ""


def test_the_next_invitation_starts_with_the_same_people():
    ann, _ = call()
    ann.paste("rules=battle").press("Play together")
    names = [ann.field(label)["value"] for label in ("Your name", "Your guest’s name")]
    assert names == ["Ann", "Grandma"]
    assert ann.press("Invite").session.table.cast[1] == "panda"


def test_an_earlier_guest_or_another_player_is_picked_by_face():
    ann, _ = call()
    household = ann.session.household
    me = household.me.key
    household.add("owl", "Ben")
    assert ann.paste("seed=3").press("Play together").field("Your guest")["value"] == ""
    household.switch_to(me)
    for last, picked, face in (("Grandma", "Ben", "owl"), ("Ben", "Grandma", "panda")):
        ann.paste("seed=4").press("Play together", f"Change the animal: {last}", picked, "Invite")
        assert (labels(ann), ann.session.table.cast[1]) == (("You", picked), face)


def test_each_of_several_guests_has_a_link_of_their_own():
    ann = Visit().press("Play together").fill("People", "3").fill("Name of guest 2", "Cy")
    ann.press("Invite").fill("Cy")
    assert Visit(link_shown(ann)).text(".welcome").startswith("Hello, Cy! Fox has invited")


@pytest.mark.parametrize("is_live", [False, True])
def test_a_name_typed_in_an_invitation_renames_no_other_game(is_live):
    ann = (Network().visit if is_live else Visit)("seed=2").flip(3)
    slot, before = ann.session.saved.id, labels(ann)
    ann.press("Play together").fill("Your name", "Mum").press("Invite", "To the table")
    assert ann.session.table.seating.players[0].name == "Mum"
    assert labels(ann.act(intents.RESUME(slot))) == before
    assert labels(ann.paste("seed=3")) == before
    assert ann.session.household.me.name == ""


@pytest.mark.parametrize("game", ["little", "rules=classic", "level=times-7"])
def test_one_button_catches_up_by_a_round_until_the_game_ends(game):
    guest = Visit(f"{game}&round_limit=3&seed=2&seat=2")
    for rounds in "12":
        assert guest.press("Catch up by one round").text("#round-reached") == rounds
    assert guest.press("Catch up by one round").view.ending


@pytest.mark.parametrize("game", ["little", "rules=classic"])
def test_a_typed_round_may_be_ahead_or_behind_or_the_start(game):
    guest = Visit(f"{game}&seed=2&seat=2")
    expected = Game.from_record(link.read_link(f"{game}&seed=2&round=4").record)
    for typed in (" 4 ", "0", "4"):
        guest.click("#catch-up").fill("Which round", typed).submit()
        assert guest.reload().text("#round-reached") == typed.strip()
    assert guest.session.table.game.hands == expected.hands
    assert len(guest.session.store.games()) == 1


@pytest.mark.parametrize(
    ("typed", "words"),
    [("x", "Type the number"), ("", "Type the number"), ("333", "ends before round 333")],
)
def test_a_round_that_cannot_be_reached_says_why(typed, words):
    guest = Visit("seed=0&seat=2").click("#catch-up").fill("Which round", typed).press("Catch up")
    assert words in guest.text("[role=alert]")
    assert guest.fill("Which round", "3").text("[role=alert]") == ""


@pytest.mark.parametrize("game", ["little", "round_limit=8", "level=times-7"])
def test_a_guest_who_is_a_deal_ahead_gets_back_to_the_hosts(game):
    ann, guest = call(game)
    ann.press("Catch up by one round", "Catch up by one round")
    guest.act(intents.SKIP()).act(intents.PLAY_AGAIN())
    assert place(guest)[0] != place(ann)[0]
    guest.press("Back to the last deal").fill("Which round", "2").press("Catch up")
    assert guest.session.table.game.record == ann.session.table.game.record
    assert place(Visit(guest.address, guest.storage)) == place(ann)
    assert guest.act(intents.SKIP()).session.store.statistics().games == 1


def test_the_picture_that_the_others_see_leads_to_their_deal():
    guest = play_again(play_again(Visit("seed=42&seat=2"))).flip()
    for seed in (42, 43):
        guest.click("#catch-up").fill(picture_of_deal(seed).name).fill("Which round", "5").submit()
        assert place(guest) == (seed, 5)


def test_starting_again_keeps_the_deal_that_is_being_played():
    guest = play_again(Visit("seed=42&seat=2")).flip(3)
    assert place(Visit("seed=42&seat=2", guest.storage).press("Start again")) == (43, 0)


def test_a_host_finds_an_unplayed_invitation_in_saved_games():
    ann = Visit().press("Play together", "Invite")
    sent = link_shown(ann)
    for seed in range(5):
        ann.paste(f"seed={seed}")
    assert link_shown(ann.press("Saved games", "Resume", "Play together")) == sent


def test_a_live_invitation_names_the_relay_and_sends_nothing_until_it_is_accepted():
    network = Network()
    ann = network.visit("little").act(intents.TOGETHER()).fill("Your name", "Ann")
    assert "relay.example.org" in ann.text("#invite-note")
    address = link_shown(ann.press("Invite"))
    assert "ann" not in address
    bob = network.visit(address)
    network.wait(2)
    assert "Come and play Little ones with me!" in bob.text()
    assert "relay.example.org" in bob.text("footer")
    assert (list(network.retained), ann.text('[data-presence="empty"] small')) == ([0], "Invited")
    assert "Fox" not in bob.press("Change the animal").buttons()
    bob.press("Frog", "Join")
    network.wait(2)
    assert (ann.dialog, labels(ann), labels(bob)) == (None, ("You", "Frog"), ("Ann", "You"))


@pytest.mark.parametrize("flips", [0, 3])
def test_a_reload_keeps_the_join_dialog_until_it_is_answered(flips):
    network = Network()
    address = link_shown(network.visit().press("Play together", "Invite"))
    bob = network.reload(network.reload(network.visit().flip(flips).paste(address)))
    assert bob.dialog == "join"
    assert network.reload(bob.press("Close")).dialog is None
    bob = network.visit(address).press("Join")
    network.wait(2)
    assert network.reload(bob).dialog is None


def test_a_picture_shows_on_both_tables_for_a_moment():
    network = Network()
    ann, bob = live(network)
    bob.press("Send a picture", "Love")
    network.wait(1)
    assert (ann.text("#reactions"), bob.text("#reactions")) == ("Bob: Love", "You: Love")
    assert ann.device.sound.played == ["pop"]
    network.wait(3)
    assert ann.text("#reactions") == ""


def test_a_second_window_may_go_back_to_its_seat_or_take_another():
    network = Network()
    ann = network.visit().press("Play together", "Invite")
    bob = network.visit(link_shown(ann), ann.storage)
    assert "Back to my seat" in bob.buttons()
    bob.press("Join as another player")
    network.wait(2)
    assert (ann.dialog, bob.session.live.room.seat) == (None, 1)


def test_with_the_relay_gone_the_game_goes_on_as_a_call():
    network = Network()
    ann, bob = live(network)
    ann.flip(), bob.flip()
    network.wait(1)
    bob.device.relays.set_online(False)
    network.wait(8)
    assert "The relay cannot be reached." in bob.text("#notices")
    bob.press("Play on a call", "Play on a call")
    assert (bob.dialog, bob.text("#round-reached"), labels(bob)) == (None, "1", ("Ann", "You"))


def test_an_inviter_who_never_reached_the_relay_is_given_the_link_for_a_call():
    network = Network()
    ann = network.visit()
    ann.device.relays.set_online(False)
    ann.press("Play together", "Invite")
    network.wait(8)
    assert Visit(link_shown(ann.press("Play on a call"))).view.layout.together == "call"


def test_the_tools_go_when_somebody_leaves():
    ann, _ = call("rules=classic")
    ann.press("Play together", "Leave, and play the computer")
    assert not ann.table.select("#catch-up, .greeting, [data-together]")


@pytest.mark.parametrize("mode", ["level=add-10", "little"])
@pytest.mark.parametrize(("rounds", "flips"), [(6, 0), (1, 0), (1, 1), (6, 1)])
def test_nobody_is_asked_a_question_after_an_agreed_skip(mode, rounds, flips):
    network = Network()
    devices = network.gather(f"{mode}&round_limit={rounds}&seed=2")
    for name in ["flip"] * flips + ["skip"]:
        for device in devices:
            device.do(name)
        network.wait(1)
    assert [(each.table.question, each.table.phase) for each in devices] == [
        (None, "celebration")
    ] * 2
