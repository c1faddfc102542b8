"""What the worked cases cannot show of the wider rules: their events, scores and refusals."""

from fractions import Fraction
from itertools import product

import pytest

from war import CardError, Game, Rules, RulesError, events
from war.engine.cards import read_cards
from war.engine.judge import judge
from war.engine.mixes import fixed_options, playable
from war.engine.options import OPTIONS


def first_round(hands, **options):
    return Game(Rules(players=len(hands), **options), hands=hands).play_round()


def only(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def test_a_duel_that_nobody_can_finish_is_told_in_order():
    happened = first_round(["KS", "KH", "5D 2D"], ties="duel")[3:]
    assert [type(event).__name__ for event in happened[:12]] == [
        *("Compared", "WarDeclared", "SatOut", "RanShort", "RanShort", "Compared"),
        *("DroppedOut", "DroppedOut", "CameBack", "Compared", "Collected", "KnockedOut"),
    ]
    assert (happened[2].seats, happened[6].cause, happened[8].seats) == ((2,), "duel", (2,))


@pytest.mark.parametrize(
    ("options", "asked", "down"),
    [({}, 3, 3), ({"by_value": True}, 10, 10), ({"by_value": True, "short": "fewer"}, 10, 4)],
)
def test_a_war_says_how_many_cards_it_takes(options, asked, down):
    [war] = only(events.WarDeclared, first_round(["AS" + " 3S" * 5, "AH" + " 4H" * 12], **options))
    assert (war.asked, war.down) == (asked, down)


def test_wars_won_are_counted_and_told_only_under_a_limit():
    hands = ["KS 9S 5S 9D 2S", "KH 3H 5H 3D 2H"]
    free, limited = (Game(Rules(face_down=0, war_limit=n), hands=hands) for n in (None, 2))
    assert only(events.WonWar, free.play_round()) == []
    assert only(events.WonWar, limited.play_round()) == [events.WonWar(0, 1)]
    assert free.wars_won == (1, 0)
    twin = limited.copy()
    twin.play_round()
    assert (twin.outcome.reason, twin.wars_won, limited.wars_won) == ("war-limit", (2, 0), (1, 0))


@pytest.mark.parametrize(
    ("cards", "options", "leaders", "why", "toppled"),
    [
        ("AS 2S KS", {}, (1,), "upset", (0,)),
        ("AS 2S 2H", {}, (1, 2), "tie", (0,)),
        ("KS 2S", {}, (0,), "higher", ()),
        ("AS 2S", {"peace": True}, (0,), "upset", (1,)),
        ("AS 2S", {"jokers": True}, (0,), "higher", ()),
    ],
)
def test_a_verdict_explains_an_upset(cards, options, leaders, why, toppled):
    showings = {seat: [card] for seat, card in enumerate(read_cards(cards))}
    verdict = judge(Rules(upset=True, **options), showings)
    assert (verdict.leaders, verdict.why, verdict.toppled) == (leaders, why, toppled)


def test_fractions_are_exact():
    rules = Rules(score="fraction")
    assert rules.score_of(read_cards("6S 2S")) == Fraction(1, 3)
    showings = list(product(read_cards([rank + "S" for rank in rules.ranks]), repeat=2))
    scores = {rules.strength(showing): rules.score_of(showing) for showing in showings}
    assert [scores[each] for each in sorted(scores)] == sorted({*map(rules.score_of, showings)})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"upset": True, "score": "sum"}, "upset needs score to be rank, not sum"),
        ({"by_value": True, "score": "tens"}, "by_value needs score to be rank, not tens"),
        ({"jokers": True, "negatives": True}, "jokers cannot be played with negatives"),
        (
            {"negatives": True, "score": "fraction"},
            "negatives cannot be played with score fraction",
        ),
        ({"score": "hundreds", "ranks": "9TJ"}, "ranks needs two or more of 23456789A"),
        ({"war_limit": 101}, "war_limit must be a whole number from 1 to 100, or none"),
    ],
)
def test_a_refused_mix_says_why(options, message):
    with pytest.raises(RulesError, match=message):
        Rules(**options)


@pytest.mark.parametrize(
    ("options", "card"), [({"score": "tens"}, "KS"), ({"negatives": True}, "XX")]
)
def test_a_card_with_no_meaning_is_refused_in_given_hands(options, card):
    with pytest.raises(CardError, match="cannot be played with"):
        Game(Rules(**options), hands=["2S", card])


def test_a_form_is_told_of_just_the_switches_that_would_be_refused():
    switches = ("jokers", "upset", "by_value", "negatives")
    for score, negatives, name in product(OPTIONS["score"].values, (False, True), switches):
        rules = Rules(**playable(Rules().options() | {"score": score, "negatives": negatives}))
        if fixed := fixed_options(rules.options()).get(name):
            with pytest.raises(RulesError, match=fixed.why):
                rules.replace(**{name: True})
        else:
            assert getattr(rules.replace(**{name: True}), name)
