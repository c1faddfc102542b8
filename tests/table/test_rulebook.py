"""What How to play says is checked against what the engine does."""

import re
from fractions import Fraction
from operator import add, mul, sub

import pytest
from hypothesis import given, settings

from tests.strategies import rule_sets
from war import Game, Rules, link
from war.engine.events import Collected, Flipped, LaidFaceDown, RanShort, SatOut, WarDeclared
from war.engine.seating import Seating
from war.table.rulebook.rule_page import EQUALS, FACE_DOWN
from war.table.rulebook.rulebook import rulebook

quick = settings(max_examples=120, deadline=None, derandomize=True, database=None)
MEANINGS = {
    "flips their top card": lambda value: value,
    "plays a card from their hand": lambda value: value,
    "adds them": add,
    "multiplies them": mul,
    "takes the smaller from the larger": sub,
    "takes the second from the first": sub,
    "the smaller over the larger": lambda larger, smaller: Fraction(smaller, larger),
    "the biggest number": lambda *digits: int("".join(map(str, digits))),
    "the smallest number": lambda *digits: int("".join(map(str, digits[::-1]))),
}
SIGNS = {"+": add, "×": mul, "-": sub}


def book(rules):
    return rulebook(rules, Seating.usual(rules.players))


def book_at(fragment, **options):
    record, seating, *_ = link.read_link(fragment)
    return rulebook(record.rules, seating, record.hands, **options)


def round_of(rules, *hands):
    return Game(rules.replace(players=len(hands)), hands=hands).play_round()


def those(kind, events):
    return [event for event in events if isinstance(event, kind)]


def number_in(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


@quick
@given(rule_sets())
def test_the_words_for_a_flip_give_the_engines_scores_and_winner(rules):
    text = book(rules)["flip"].text
    [meaning] = [meaning for words, meaning in MEANINGS.items() if words in text]
    hands = ["7S", "3S", "2S"][: rules.up], ["9H", "4H", "3H"][: rules.up]
    signs = 1, -1 if "A red card counts below zero" in text else 1
    scores = [
        meaning(*(int(c[0]) * sign for c in hand)) for hand, sign in zip(hands, signs, strict=True)
    ]
    events = round_of(rules, *hands)
    [best] = [best for word, best in {"highest": max, "lowest": min}.items() if word in text]
    assert [flipped.score for flipped in those(Flipped, events)] == scores
    assert those(Collected, events)[0].seat == scores.index(best(scores))


@quick
@given(rule_sets())
def test_the_crowned_cards_win_with_no_war_and_the_sums_are_right(rules):
    figures = book(rules)["flip"].figures
    if not figures:
        assert rules.automatic or rules.upset
        assert len(set(rules.ranks) - {"2"}) <= 2
        return
    events = round_of(rules, *([*figure.cards] + ["5C"] * 6 for figure in figures))
    assert not those(WarDeclared, events)
    assert figures[those(Collected, events)[0].seat].is_crowned
    for figure, flipped in zip(figures, those(Flipped, events), strict=True):
        assert {card[0] for card in figure.cards} <= set(rules.ranks)
        *working, total = re.sub("[()]", "", figure.caption).replace("−", "-").split()
        if rules.up > 1 or rules.negatives:
            assert Fraction(total) == flipped.score
        if working:
            first, sign, second, _ = working
            assert SIGNS[sign](int(first), int(second)) == flipped.score


@quick
@given(rule_sets())
def test_the_pictured_tie_starts_a_war_of_the_size_that_is_said(rules):
    pages = book(rules)
    tie, *laid = (figure.cards for figure in pages["war"].figures)
    first, second = tie[: tie.index(EQUALS)], tie[tie.index(EQUALS) + 1 :]
    events = round_of(rules, [*first] + ["9C"] * 12, [*second] + ["4D", "5D"] * 6)
    [war] = those(WarDeclared, events)
    down = sum(len(each.cards) for each in those(LaidFaceDown, events) if each.seat == 0)
    assert war.cause == "tie"
    assert number_in(r"lays (\d+) cards? face down", pages["war"].text) == down
    assert sum(cards.count(FACE_DOWN) for cards in laid) == down
    assert len(laid[-1]) == len(those(Flipped, events)[-1].cards)
    short = those(RanShort, round_of(rules, first, [*second] + ["4D", "5D"] * 5))
    needed = short[0].needed if rules.short == "lose" and not rules.by_value else 0
    assert number_in(r"A war takes (\d) card", pages["short"].text) == needed


@quick
@given(rule_sets())
def test_the_book_has_just_the_rules_in_force(rules):
    pages, game = book(rules), Game(rules, 0)
    for twist in ("automatic", "underdog", "prisoners", "by_value", "war_limit"):
        assert (twist in pages) == bool(getattr(rules, twist))
    assert ("P plays" in pages["controls"].text) == rules.prisoners
    values = [rules.value(card) for card in pages["cards"].figures[0].cards]
    assert (values, len(values)) == (sorted(set(values)), len(rules.ranks) + rules.jokers)
    assert number_in(r"(\d+) cards? (is|are) set aside", pages["cards"].text) == len(game.set_aside)
    assert number_in(r"stops after (\d+) round", pages["end"].text) == (rules.round_limit or 0)


@quick
@given(rule_sets(ties="duel", players=3, short="lose"))
def test_those_pictured_as_sitting_out_do(rules):
    pages = book(rules)
    assert "Everybody takes part" not in pages["war"].text
    if figures := pages["duel"].figures:
        tie, third = (figure.cards for figure in figures)
        events = round_of(rules, tie[: rules.up], tie[-rules.up :], third)
        assert those(SatOut, events)[0].seats == (2,)


@pytest.mark.parametrize("changes", [{}, {"ace": "low"}, {"ranks": "2Q"}], ids=str)
def test_each_card_pictured_for_a_war_by_value_takes_what_it_says(changes):
    rules = Rules(by_value=True, **changes)
    for figure in book(rules)["by_value"].figures:
        [war] = those(WarDeclared, round_of(rules, figure.cards, figure.cards))
        assert number_in(r"(\d+) card", figure.caption) == war.asked + 1


@pytest.mark.parametrize("ties", ["any", "best", "duel"])
def test_a_lesser_tie_is_war_only_where_the_book_says_so(ties):
    rules = Rules(players=3, ties=ties)
    events = round_of(rules, ["KS"] * 5, ["4S"] + ["5S"] * 4, ["4H"] + ["6S"] * 4)
    assert ("even poor ones" in book(rules)["war"].text) == bool(those(WarDeclared, events))


@pytest.mark.parametrize(
    ("fragment", "topic", "said", "unsaid"),
    [
        ("seed=1", "controls", "drag or flick", "keys 1 to"),
        ("mode=who&players=3", "controls", "keys 1 to 3 say which player won, and W", "prisoner"),
        ("rules=tactics", "flip", "from their hand", "top card"),
        ("rules=tactics", "controls", "Tap a card of your hand", "deck"),
        ("rules=tactics&facing", "controls", "H gives a hint", "deck"),
        ("facing", "controls", "flips with A", "prisoner"),
        ("facing&prisoners", "controls", "prisoner with S", "P plays"),
        ("hands=KS2S,9H3H", "cards", "hands that were chosen", "deck"),
        ("seed=1", "end", "Finish now plays out the round that has begun", "stops at once"),
        ("little", "little", "Tap the bigger number", "smaller"),
        ("little&peace", "little", "Tap the smaller number", "bigger"),
        ("little", "little", "tap each card down. Grown-ups: hold the lock", "War button"),
        ("little", "controls", "Escape or M", "prisoner"),
    ],
)
def test_it_says_only_what_is_true_of_this_game(fragment, topic, said, unsaid):
    text = book_at(fragment)[topic].text
    assert said in text
    assert unsaid not in text


def test_typed_hands_show_their_own_ranks():
    assert [c[0] for c in book_at("hands=KS2S,XX9H2H")["cards"].figures[0].cards] == [*"29KX"]


def test_keys_that_are_turned_off_are_not_offered():
    text = book_at("little&prisoners", letter_keys=False)["controls"].text
    assert "Escape opens" in text
    assert not re.search(r"\b[MPHW]\b", text)
