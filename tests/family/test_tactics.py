"""The ladder, the daily deal and the review, through the page's own markup."""

import time
from functools import cache
from itertools import count

import pytest

from tests.device import SITE
from tests.visit import Visit
from war import Game, Rules, link
from war.family.tactics.progress import Progress
from war.link.rivals import RIVALS
from war.players import LADDER, STRATEGIES, play_out, review
from war.table.hand import days
from war.ui import intents

STYLES = {opponent.character: opponent.strategy for opponent in LADDER}
DAY = 2027_01_31
WON_AGAINST_FOX = 0


def played(rival, seed, strategy="steady"):
    game = Game(Rules.preset("tactics"), seed=seed)
    play_out(game, [STRATEGIES[strategy], STYLES[rival]])
    return game


@cache
def won_against(rival):
    """A link to a deal that thrifty play wins."""
    seed = next(seed for seed in count() if played(rival, seed).outcome.winners == (0,))
    return f"rival={rival}&seed={seed}"


def play(visit, cards=99, strategy="steady"):
    table = visit.session.table
    while cards and not table.is_over:
        if view := table.player_view:
            visit.act(intents.PLAY_CARD(table.choices.index(STRATEGIES[strategy](view))))
            cards -= 1
        else:
            visit.flip()
    return visit


def beaten(visit):
    return Progress(visit.session.store.profiles.current).beaten


def rival_of(visit):
    table = visit.session.table
    assert table.strategies[1] is STYLES[visit.view.layout.seats[1].character]
    return table.seating.rival


def copied(visit):
    visit.press("Share your result", "Copy result")
    return visit.device.sharing.copied[-1]


@pytest.fixture
def on_the_day(monkeypatch):
    now, ahead = time.time, days.noon_of(DAY) - time.time()
    monkeypatch.setattr(time, "time", lambda: now() + ahead)


def test_links_name_the_ladders_animals_in_its_order():
    assert list(RIVALS) == list(STYLES)
    for rival in RIVALS:
        moment = link.read_link(f"Rival = {rival.upper()}")
        assert (moment.seating.rival, moment.record.rules) == (rival, Rules.preset("tactics"))
        assert link.read_link(link.write_moment(moment)) == moment


@pytest.mark.parametrize("keys", ["rules=classic", "seats=person,person", "players=3", "facing"])
def test_a_rival_that_cannot_sit_is_refused(keys):
    with pytest.raises(link.LinkError):
        link.read_link(f"rival=pig&{keys}")


def test_the_tile_leads_to_a_ladder_with_only_its_foot_open():
    visit = Visit().press("New game", "Tactics", "The ladder")
    assert all(opponent.style in visit.text() for opponent in LADDER)
    assert len(visit.screen.select(".rival[aria-disabled]")) == 7
    assert rival_of(visit.press("Play Bunny")) == "rabbit"


def test_a_win_opens_the_next_and_the_last_reaches_the_top():
    visit = play(Visit(won_against("rabbit")))
    assert visit.text(".next-up.is-news") == "Next: Piglet Beaten: 1 of 8"
    assert rival_of(visit.press("Next: Piglet", "Play Piglet")) == "pig"
    visit.session.store.profiles.current.set("ladder", " ".join(list(RIVALS)[:-1]))
    play(visit.paste(f"rival=fox&seed={WON_AGAINST_FOX}"))
    assert "You have beaten them all!" in visit.press("Top of the ladder").text()
    assert rival_of(visit.press("Frog")) == "frog"


@pytest.mark.parametrize(
    "shortcut",
    [
        [intents.SKIP()],
        [intents.FINISH()],
        [intents.FINISH(), intents.UNDO_ENDING()],
        [intents.SKIP(), intents.UNDO_ENDING()],
        [intents.LOOK_BACK(3), intents.PLAY_ON()],
        [intents.AUTOPLAY(), None, None, intents.PAUSE()],
    ],
)
def test_a_win_by_a_shortcut_does_not_count(shortcut):
    visit = play(Visit(won_against("rabbit")), 20)
    for intent in shortcut:
        visit.act(intent) if intent else visit.session.table.advance()
    assert play(visit).view.ending.winners == (0,)
    assert beaten(visit) == []
    assert "play every card yourself" in visit.text(".next-up")


@pytest.mark.parametrize(
    "fragment",
    ["rival=rabbit&hands=ASKS,2H3H", won_against("rabbit") + "&hand=4", won_against("pig")],
)
def test_typed_hands_house_rules_and_higher_rungs_do_not_count(fragment):
    visit = play(Visit(fragment))
    assert (visit.view.ending.winners, beaten(visit)) == ((0,), [])


def test_the_rung_is_the_players_own():
    visit = play(Visit(won_against("rabbit")))
    visit.session.household.add("cat")
    assert "Play Bunny" in visit.act(intents.LADDER()).buttons()


def test_an_import_keeps_the_higher_rung_even_if_it_is_older():
    ahead = play(play(Visit(won_against("rabbit"))).paste(won_against("pig")))
    behind = play(Visit(won_against("rabbit")))
    files = [each.session.store.export_file() for each in (behind, ahead)]
    for visit, file in zip((ahead, behind), files, strict=True):
        visit.session.store.import_file(file)
        assert beaten(visit) == ["rabbit", "pig"]


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_rival_stays_itself_when_the_player_wears_its_animal(is_shared):
    visit = Visit()
    if is_shared:
        visit.session.household.add("cat")
    play(visit.act(intents.ANIMAL("frog")).paste("rival=frog"), 2)
    slot = visit.session.saved.id
    later = [visit.reload(), Visit(storage=visit.storage), Visit("seed=1", visit.storage)]
    later[-1].act(intents.RESUME(slot))
    later += [visit.act(intents.SKIP()).press("Play again"), Visit(storage=visit.storage)]
    for each in later:
        assert (rival_of(each), each.view.layout.seats[0].character) == ("frog", "frog")


def test_new_game_leaves_the_rival_behind():
    visit = Visit("rival=frog").press("New game", "Deal")
    assert visit.session.table.seating.rival == ""


def test_a_friend_plays_the_days_cards_from_the_shared_line(on_the_day):
    visit = play(Visit().press("New game", "Tactics", "Today’s deal"))
    game = played("owl", DAY)
    mine, theirs = (piles.held for piles in game.piles)
    line = f"War, the deal of 2027-01-31: me {mine}, Owl {theirs}. First try."
    address = f"{SITE}#v=1&rules=tactics&rival=owl&seed=20270131"
    assert copied(visit) == f"{line} {address}"
    visit.device.sharing.can_send = True
    assert visit.press("Send").device.sharing.sent == [(line, address)]
    friend = play(Visit(address.partition("#")[2]))
    assert (friend.session.table.game.record, rival_of(friend)) == (game.record, "owl")
    assert friend.view.layout.title == "Daily deal"


def test_todays_deal_goes_on_where_it_was_left(on_the_day):
    visit = play(Visit().act(intents.TODAY()), 3).paste("seed=1").act(intents.TODAY())
    assert visit.view.rounds == 3
    assert "First try." in play(visit).paste("seed=1").act(intents.TODAY()).text()


def test_the_bare_address_goes_from_an_earlier_days_deal_to_todays(on_the_day):
    storage = play(Visit(days.link_to(DAY - 1))).storage
    visit = Visit(storage=storage)
    assert days.day_of(visit.session.saved.moment) == DAY
    assert "2027-01-31" in copied(play(visit))
    assert days.day_of(Visit(storage=storage).session.saved.moment) is None


def test_a_hint_is_told_even_after_a_reload():
    visit = play(Visit(days.link_to(DAY)).press("Hint"), 1).reload()
    assert "First try. With help from Hint. https" in copied(play(visit))
    assert "Hint" not in copied(play(visit.press("Another try")))


def test_an_abandoned_try_and_a_skip_are_both_told():
    visit = play(Visit(days.link_to(DAY)), 1)
    visit.session.store.forget_game(visit.session.saved.id)
    assert "Try number 2. https" in copied(play(visit.act(intents.DEAL(days.link_to(DAY)))))
    visit.press("Another try").act(intents.SKIP())
    assert "Try number 3. Part of it was skipped" in copied(visit)
    assert "First try." in copied(play(Visit(days.link_to(DAY - 1), visit.storage)))


@pytest.mark.parametrize("keys", ["seed=20270231", "seed=20271301", f"seed={DAY}&peace", "seed=7"])
def test_other_deals_against_owl_are_no_days(keys):
    assert days.day_of(link.read_link(f"rival=owl&{keys}")) is None


def test_the_review_comes_in_slices_and_leads_back_to_its_round():
    visit = play(Visit("rival=owl&seed=1"), strategy="easy").press("What if?")
    record = visit.session.table.game.record
    *_, regret = review(record, 0)
    assert visit.screen.progress
    visit.device.workers.run()
    shown = [card["aria-label"] for card in visit.screen.select(".regret .card")]
    assert shown[-2:] == [regret.played.name, regret.better.name]
    assert regret.reason in visit.text()
    assert visit.press("See that round").session.replay.step.rounds == regret.view.rounds + 1
    visit.act(intents.LEAVE_REPLAY()).press("What if?").device.workers.run()
    view = visit.press("Try it again").session.table.player_view
    assert (view.hand, view.played) == (regret.view.hand, regret.view.played)


def test_each_person_has_a_review_and_closing_stops_it():
    visit = play(Visit("rules=tactics&seats=person,person&hand=3&hands=9S5S2S7C,3H9HKH6D"))
    visit.press("What if?").tick('[name="whose"][value="1"]').device.workers.run()
    assert not visit.screen.progress
    dialog = visit.tick('[name="whose"][value="0"]').app.dialogs[-1]
    visit.press("Close").device.workers.run()
    assert "going through the game" in str(dialog.sheet().body[1])


def test_a_game_that_nobody_played_has_no_review():
    assert "What if?" not in Visit("rival=pig").act(intents.SKIP()).buttons()
