"""The form that New game and the lab set rules with."""

import pytest

from tests.visit import parse, words
from war import Rules
from war.engine.options import OPTIONS
from war.table.rulebook.form import RulesForm
from war.ui.actions import Entry

CLASSIC = Rules()


def typed(form, name, text, rules=CLASSIC):
    return form.changes(Entry(f"a-{name}", text), rules)


def shown(form, name, rules=CLASSIC):
    return parse(form.field(rules, name))


def test_a_mistyped_limit_is_kept_and_explained_until_it_is_corrected():
    form = RulesForm("a")
    assert typed(form, "round_limit", "1.5") == {}
    field = shown(form, "round_limit")
    assert (field.input["value"], form.first_mistake) == ("1.5", "#a-round_limit")
    assert words(field.p).startswith("Round limit must be a whole number from 1 to 100,000, not")
    assert typed(form, "round_limit", "1,000") == {"round_limit": 1000}
    field = shown(form, "round_limit", Rules(round_limit=1000))
    assert (field.input["value"], words(field.p), form.first_mistake) == ("1,000", "", "")
    assert shown(form, "round_limit", Rules(round_limit=20)).input["value"] == "20"


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("5", 300),
        (" 1,5 ", 90),
        ("1.5", 90),
        ("\u0662\u066b\u0665", 150),
        (".5", 30),
        ("", None),
        ("None", None),
    ],
)
def test_time_is_typed_in_minutes(text, seconds):
    assert typed(RulesForm("a"), "time_limit", text) == {"time_limit": seconds}


@pytest.mark.parametrize("text", ["0", "121", "600", "1,000", "soon", "-2", "1e1"])
def test_a_time_that_cannot_be_played_is_refused_in_minutes(text):
    form = RulesForm("a")
    assert typed(form, "time_limit", text) == {}
    assert "minutes, up to 120" in words(shown(form, "time_limit").p)


def test_any_time_limit_of_a_link_reads_back_as_it_is_shown():
    for seconds in range(10, 130):
        form, rules = RulesForm("a"), Rules(time_limit=seconds)
        text = shown(form, "time_limit", rules).input["value"]
        assert typed(form, "time_limit", text) == {"time_limit": seconds}


def test_the_last_two_ranks_stay():
    form = RulesForm("a")
    assert typed(form, "ranks-K", "off", Rules(ranks="KA")) == {}
    assert Rules(**typed(form, "ranks-2", "on", Rules(ranks="KA"))).ranks == "2KA"


def test_a_rule_that_another_decides_is_locked_and_says_why():
    field = shown(RulesForm("a"), "jokers", Rules(score="sum"))
    assert field.input.has_attr("disabled")
    assert words(field.small) == "A joker has no number to work with."


@pytest.mark.parametrize("name", OPTIONS)
def test_every_choice_on_offer_can_be_read(name):
    form = RulesForm("a")
    for option in shown(form, name).select("option"):
        assert name in typed(form, name, option["value"])
