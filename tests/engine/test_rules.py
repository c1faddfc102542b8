import dataclasses
import pickle
from itertools import product

import pytest

from war import Card, CardError, Rules, RulesError
from war.engine.options import OPTIONS
from war.engine.own_rules import HOOKS


def test_the_option_table_lists_every_field_in_order():
    assert [*OPTIONS, *HOOKS] == [field.name for field in dataclasses.fields(Rules)]


def test_presets():
    assert Rules.preset("classic") == Rules()
    assert Rules.preset(" Battle ", players=3) == Rules(
        players=3, face_down=2, short="last-card", winnings="discard"
    )


def test_rules_name_themselves():
    assert Rules().name == "War"
    assert Rules(prisoners=True).name == "Prisoners of War"
    everything = Rules(peace=True, automatic=True, underdog=True, prisoners=True)
    assert everything.name == "Automatic Underdog Prisoners of Peace"


@pytest.mark.parametrize("option", ["prisoners", "reshuffle"])
def test_options_that_need_a_discard_pile_get_one(option):
    assert Rules(**{option: True}).winnings == "discard"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 9}, "players must be a whole number from 2 to 8, not 9"),
        ({"players": 2.0}, "players must be"),
        ({"players": None}, "players must be"),
        ({"decks": True}, "decks must be"),
        ({"face_down": 10**5000}, "face_down must be .* not a number that large"),
        ({"ranks": "A"}, "ranks must be two or more"),
        ({"ranks": "AAK"}, "each once"),
        ({"ranks": "AKX"}, "ranks must be"),
        ({"ranks": 5}, "ranks must be"),
        ({"ace": "wild"}, "ace must be high or low, not 'wild'"),
        ({"peace": "no"}, "peace must be true or false"),
        ({"round_limit": 0}, "round_limit must be a whole number from 1 to 100,000, or none"),
        ({"time_limit": 9}, "time_limit must be"),
        ({"jokers": True, "score": "sum"}, "jokers need score to be rank"),
        ({"piece": True}, "'piece' is not a rule"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_rules_name_the_field_and_what_it_accepts(options, message):
    with pytest.raises(RulesError, match=message):
        Rules.preset("classic", **options)
    with pytest.raises(RulesError, match=message):
        Rules(**options)


def test_an_unknown_preset_lists_the_known_ones():
    with pytest.raises(RulesError, match="classic, battle, bataille"):
        Rules.preset("poker")


def test_ordinary_variations_give_the_same_rules():
    assert Rules(ranks="a, 10 k", short="Last_Card") == Rules(ranks="TKA", short="last-card")
    assert Rules(ranks=[2, 10, "A"]).ranks == "2TA"


@pytest.mark.parametrize("text", ["1000", " 1,000 ", "1 000", "1_000", "1.000", "01000"])
def test_typed_numbers(text):
    assert OPTIONS["round_limit"].read(text) == 1000


@pytest.mark.parametrize("text", ["1.5", "1,5", "-3", "1e3", "²", "9" * 5000])
def test_typed_numbers_are_never_guessed(text):
    with pytest.raises(RulesError, match="round_limit"):
        OPTIONS["round_limit"].read(text)


@pytest.mark.parametrize("text", ["TH", "th", "10H", " 10 ♥ ", "T♥\ufe0f"])
def test_ways_to_write_a_card(text):
    assert str(Card(text)) == "TH"


@pytest.mark.parametrize("text", ["", "A", "1S", "AX", "XS", "ASS", 7, None])
def test_a_bad_card_is_named(text):
    with pytest.raises(CardError, match=f"{text!r} is not a card"):
        Card(text)


def test_cards_and_rules_cross_to_other_processes():
    values = (Card("XX"), Rules.preset("battle"))
    assert pickle.loads(pickle.dumps(values)) == values


def test_in_english_the_title_is_the_name():
    for switches in product((False, True), repeat=4):
        names = ("automatic", "underdog", "prisoners", "peace")
        rules = Rules(**dict(zip(names, switches, strict=True)))
        assert rules.title == rules.name


def test_a_refusal_names_its_option():
    with pytest.raises(RulesError, match=r"^decks must be"):
        OPTIONS["decks"].read("9")
