import random
from collections import Counter

import pytest

from war import CardError, Rules
from war.engine.cards import new_pack
from war.lab.hands import MAX_LENGTH, read_hands, tidy_hand


def first_hand(text):
    return " ".join(read_hands([text, "2C"], Rules())[0])


@pytest.mark.parametrize(
    "text",
    [
        "AS KH TD",
        "as,kh,10d",
        "A♠ K♥ 10♦",
        "A♠\ufe0fK♥\ufe0f10♦\ufe0f",
        "♠A ♥K ♦10",
        "A ♠, K ♥, 10 ♦",
        "AS\r\nKH\r\n10D\r\n\r\n",
        "\ufeff AS;\tKH ;\xa010D.",
        '["AS", "KH", "TD"]',
        "- AS\n- KH\n- 10D",
        "askh10d",
        "Ace of Spades, king of hearts and ten of diamonds",
    ],
)
def test_the_ways_that_people_write_one_hand(text):
    assert first_hand(text) == "AS KH TD"
    assert tidy_hand(text, 0) == "AS KH 10D"


def test_a_card_with_no_suit_takes_one_that_nobody_named():
    assert read_hands(["A K 10 A", "AS joker"], Rules()) == (("AH", "KS", "TS", "AD"), ("AS", "XX"))


@pytest.mark.parametrize("rest", ["the rest", "REST", " The  Rest. "])
@pytest.mark.parametrize("rules", [Rules(), Rules(decks=2, jokers=True, ranks="TKA")])
def test_the_rest_completes_the_pack(rules, rest):
    others, mine = read_hands([rest, "A A A A 10h"], rules)
    assert [card.rank for card in mine] == list("AAAAT")
    assert Counter(others + mine) == Counter(new_pack(rules.decks, rules.ranks, rules.jokers))


def test_cards_may_repeat_if_nobody_has_the_rest():
    assert first_hand("A A A A A").count("A") == 5


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (["A K", "Q 1S"], "Player 2’s hand: '1S' is not a card"),
        (["A 11", "2"], "'11' is not a card"),
        (["23", "2"], "'23' is not a card"),
        (["2-9", "2"], "'2-9' is not a card"),
        (["4 aces", "2"], "'aces' is not a card"),
        (["KH S", "2"], "'S' is not a card"),
        (["A and the rest", "2"], "'the' is not a card"),
        (["<b>A</b>", "2"], "'<b>A<' is not a card"),
        ([" , ", "2"], "Player 1’s hand is empty"),
        (["rest", "rest"], "Only one hand"),
        (["A A A A A", "rest"], "too many of the Ace of spades: the pack has 1"),
        (["joker", "rest"], "too many of the Joker: the pack has none"),
        ([" ".join(new_pack(1, "23456789TJQKA", False)), "rest"], "No card is left"),
        (["A " * 217, "2"], "has 217 cards"),
        (["A " * 200, "2 " * 17], "hold 217 cards"),
        (["A" * (MAX_LENGTH + 1), "2"], "too long"),
        (["A"], "2 players need 2 hands"),
    ],
)
def test_a_mistake_is_named(hands, message):
    with pytest.raises(CardError, match=message):
        read_hands(hands, Rules())


def test_any_text_reads_the_same_once_tidied_or_is_refused_in_one_short_line():
    chance = random.Random(0)
    pieces = [
        *"AKTX1209shdc♠♥❤ ,\n.-'<=\0İ²٣\ud800\ufe0f",
        "10",
        " of ",
        " rest",
        "joker",
        " A",
        " ",
    ]
    outcomes = Counter()
    for _ in range(6_000):
        texts = ["".join(chance.choices(pieces, k=chance.randint(0, 4))) for _ in range(2)]
        try:
            hands = read_hands([f"2 {texts[0]}", texts[1]], Rules())
        except CardError as error:
            outcomes["refused"] += "\n" not in str(error) and len(str(error)) < 250
        else:
            tidied = [tidy_hand(f"2 {texts[0]}", 0), tidy_hand(texts[1], 1)]
            outcomes["read"] += read_hands(tidied, Rules()) == hands
    assert outcomes.total() == 6_000
    assert outcomes["read"] > 50
