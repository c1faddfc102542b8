"""Little ones, day after day: the answers, the growth and the prize, played by picture alone."""

import pytest

from tests.visit import Visit
from war import link
from war.family.growth import Growth
from war.saves import MemoryStorage
from war.ui import intents


def step(visit, slips=()):
    """One touch, or two if this round is one of the `slips`."""
    table = visit.session.table
    if not table.question:
        return visit.flip()
    scores = [place.score for place in table.step.places]
    right = scores.index(min(scores) if table.game.rules.peace else max(scores))
    if table.step.rounds + 1 in slips:
        visit.act(intents.PICK(1 - right))
    return visit.act(intents.PICK(right))


def play(visit, slips=()):
    while not visit.view.ending:
        step(visit, slips)
    return visit


def grown_to(stage):
    storage = MemoryStorage()
    Visit("", storage).session.settings["growth"] = Growth(stage).setting
    return storage


def test_a_right_answer_moves_the_child_alone_and_leaves_a_star():
    visit = Visit("#little&hands=9S8S7S6S,2H3H4H5H").flip()

    def track():
        track = visit.screen.select_one("#track")
        return track["style"], len(track.select(".stones .icon")), len(track.select(".character"))

    assert track() == ("--way:0.000", 0, 1)
    visit.press("You won")
    assert track() == ("--way:0.050", 1, 1)
    visit.flip().press("Owl won")
    assert track() == ("--way:0.050", 1, 1)
    visit = visit.reload().press("You won")
    assert track() == ("--way:0.100", 1, 1)


def test_the_ending_leads_with_the_answers_whoever_won():
    visit = play(Visit("#little&seed=29"), slips=[7])
    for each in visit, visit.reload():
        party = each.screen.select_one(".party")
        heading, stars, *_ = party.children
        assert (heading.text, len(stars.select(".icon"))) == ("19 stars!", 19)
        assert stars["aria-label"] == "19 of 20 right first time."
        assert "#fox-happy" in party.select_one(".is-winner .character use")["href"]
        assert "Owl won the card game." in party.text


def test_a_skipped_game_has_no_sticker_and_a_child_no_undo():
    visit = Visit("#little&seed=29").act(intents.SKIP())
    assert "Play again" in visit.buttons()
    assert not {"Undo the ending", "Figures"} & set(visit.buttons())
    assert (visit.screen.select(".prize"), visit.session.store.stickers()) == ([], 0)


def test_cards_laid_in_a_war_survive_a_reload():
    visit, beats = Visit("#little&seed=29"), []
    while visit.view.kind != "collect":
        before = step(visit).view
        visit = visit.reload()
        assert (visit.view.seats, visit.view.beat) == (before.seats, before.beat)
        beats.append(before.beat)
    assert {1, 2, 3} <= set(beats)


def test_the_opponent_and_the_things_to_count_vary():
    visit, opponents = Visit("#little"), []
    for _ in range(10):
        child, opponent = (seat.character for seat in visit.view.layout.seats)
        assert child == "fox"
        opponents.append(opponent)
        visit.act(intents.SKIP()).press("Play again")
    assert len(set(opponents)) == 9
    things = {
        Visit(f"#little&hands=3S,2S&seed={seed}").flip().view.layout.things for seed in range(5)
    }
    assert len(things) == 5


def test_fresh_deals_grow_when_nearly_always_right_and_shrink_when_not():
    visit, stages = Visit("#little"), []
    for slips in (), [3], (), (), range(1, 21), range(1, 21), ():
        stages.append(visit.session.table.seating.stage)
        assert visit.session.table.game.rules.peace == (stages[-1] == 2)
        assert visit.view.layout.title == "Little ones"
        # A finished game that is looked at again is not judged again.
        visit = play(visit, slips).reload().press("Play again")
    assert stages == [0, 0, 1, 1, 2, 1, 0]


def test_the_bare_address_grows_too_but_a_seed_and_a_call_play_as_written():
    storage = grown_to(2)
    assert play(Visit("#little", storage), slips=[1, 2, 3, 4, 5]).session.table.seating.stage == 2
    assert Visit("", storage).session.table.seating.stage == 2
    for fragment in "#little&seed=4", "#little&seed=4&seat=2", "#little&seat=1":
        table = Visit(fragment, storage).session.table
        assert (table.seating.stage, table.game.rules.peace) == (0, False)


@pytest.mark.parametrize("rules", ["peace", "ranks=2345jq", "upset", "score=sum"])
def test_house_rules_that_ask_something_else_do_not_grow(rules):
    assert Visit(f"#little&{rules}", grown_to(2)).session.table.seating.stage == 0


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_a_grown_game_shows_what_it_asks_and_is_reloaded_and_shared_as_it_is(stage):
    visit = Visit(f"#little&hands=9S8S,2H3H&stage={stage}").flip()
    shared = Visit("#" + link.write_moment(visit.session.table.snapshot.moment))
    for each in visit, visit.reload(), shared:
        assert each.session.table.seating.stage == stage
        assert each.screen.select(".goal.is-more" if stage == 1 else ".goal.is-fewer")
        assert any(map(str.isdigit, each.view.captions.aloud)) == (stage == 2)
        assert each.view.layout.hides_numerals == (stage != 2)


def test_the_hand_shows_the_first_answer_to_fewer():
    visit = Visit("#little&stage=2&hands=9S8S7S,2H3H4H").flip()
    assert visit.view.pointed_at == ("showing", [1])
    assert step(visit).flip().view.pointed_at == ("showing", [0, 1])


def test_a_stage_needs_little_ones():
    with pytest.raises(link.LinkError, match="only for Little ones"):
        link.read_link("stage=1")


@pytest.mark.parametrize("setting", ["", "9,0", "1", "x,y", "-1,0"])
def test_a_damaged_setting_starts_again(setting):
    assert Growth.read(setting) == Growth()


def test_the_picture_of_more_is_not_shown_when_a_lower_pair_is_to_be_tapped():
    assert Visit("#little&players=3&hands=8S9S,3H9H,4D9D").flip().screen.select(".goal")
    visit = Visit("#little&players=3&hands=8S9S,3H9H,3D9D").flip()
    assert visit.view.question.answer == 2
    assert not visit.screen.select(".goal")
