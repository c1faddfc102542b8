"""The links that the game writes."""

from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import rule_sets, seeds
from war import Record, Rules
from war.engine.cards import RANKS, new_pack
from war.engine.chance import MAX_SEED
from war.engine.mixes import usable_ranks
from war.engine.seating import KINDS, MODES, Moment, Player, Seating, tidy_name
from war.link import (
    MAX_LENGTH,
    fields,
    has_deal,
    read_link,
    read_rules,
    write_deal,
    write_moment,
    write_rules,
    write_rules_link,
)

SITE = "https://a-teachers-name.github.io/war-card-game/#"
names = (st.text() | st.text("aAbß1 -_,.~&%+<'")).map(tidy_name).map(tidy_name)


@st.composite
def moments(draw):
    rules = draw(rule_sets(time_limit=draw(st.none() | st.integers(10, 7_200))))
    cards = new_pack(1, usable_ranks(rules.score, RANKS), False)
    hand = st.lists(st.sampled_from(cards), min_size=1, max_size=5).map(tuple)
    hands = draw(st.none() | st.tuples(*[hand] * rules.players))
    masks = draw(st.lists(st.integers(0, 2**rules.players - 1))) if rules.prisoners else []
    rounds = len(masks) + draw(st.integers(0, 500))
    shuffled = bool(hands) and draw(st.booleans())
    choices = bytes(masks).rstrip(b"\0")
    record = Record(rules, draw(seeds), hands, shuffled, rounds, choices, draw(st.booleans()))
    players = draw(st.tuples(*[st.builds(Player, st.sampled_from(KINDS), names)] * rules.players))
    mode = draw(st.sampled_from(MODES if rules.up > 1 else MODES[:2]))
    facing = [player.kind for player in players] == ["person"] * 2 and draw(st.booleans())
    step = draw(st.integers(0, 1_000)) if rounds else 0
    return Moment(record, Seating(players, mode, facing), step, draw(st.integers(0, 7_200)))


@given(moments())
@settings(deadline=None, max_examples=60, derandomize=True, database=None)
def test_each_kind_of_link_comes_back_whole(moment):
    record, company = moment.record, moment.seating
    link = write_moment(moment, names=True)
    for sent in (link, link.upper(), quote(link), link.replace("&", "&amp;") + ")."):
        assert read_link(SITE + sent) == moment
    deal = write_deal(record, company, names=True)
    assert read_link(deal.upper()) == Moment(record.until(0), company)
    rules = write_rules_link(record.rules, company, names=True)
    assert (read_link(rules).record.rules, read_link(rules).seating) == (record.rules, company)
    assert not has_deal(fields(rules))
    assert read_rules(write_rules(record.rules)) == record.rules
    for text in (link, deal, rules):
        assert text.startswith("v=1&")
        assert text[-1].isalnum()
        assert text == quote(text, safe="&=,").lower()


@pytest.mark.parametrize(
    ("rules", "link"),
    [
        (Rules(), "v=1&rules=classic"),
        (Rules.preset("battle", peace=True), "v=1&rules=battle&peace=1"),
        (Rules(prisoners=True), "v=1&rules=classic&prisoners=1"),
        (Rules.preset("battle", face_down=3), "v=1&rules=battle&face_down=3"),
    ],
)
def test_rules_are_the_nearest_preset_and_its_changes(rules, link):
    assert write_rules_link(rules, Seating.usual(2)) == link


def test_names_are_left_out_unless_asked_for():
    company = Seating((Player("person", "Ada"), Player("steady")))
    record = Record(Rules(), 42)
    assert write_deal(record, company, names=True) == "v=1&rules=classic&names=ada&seed=42"
    assert "ada" not in write_deal(record, company) + write_rules_link(Rules(), company)
    assert "names" not in write_moment(Moment(record, company))


def test_a_setting_that_cannot_apply_is_left_out():
    company = Seating.usual(2)._replace(mode="maths", facing=True)
    assert write_rules_link(Rules(), company) == "v=1&rules=classic"


def test_a_thousand_rounds_of_prisoners_fit_in_600_characters():
    rules = Rules.preset("battle", prisoners=True, underdog=True, peace=True, decks=4)
    record = Record(rules, MAX_SEED, rounds=1_000, choices=b"\3" * 1_000)
    company = Seating((Player(), Player("sharp")), "who")
    assert len(SITE + write_moment(Moment(record, company, step=2))) <= 600


def test_the_longest_game_fits_the_limit():
    hands = (("AS",) * 27,) * 8
    choices = Random(1).randbytes(99_999) + b"\xff"
    record = Record(Rules(players=8, prisoners=True), MAX_SEED, hands, True, 100_000, choices)
    moment = Moment(record, Seating((Player("steady", "🂡" * 40),) * 8))
    link = SITE + write_moment(moment, names=True)
    assert len(link) < MAX_LENGTH
    assert read_link(link) == moment
