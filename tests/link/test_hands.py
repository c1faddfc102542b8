# ruff: noqa: RUF001 (people type these letters)

import random
from collections import Counter

import pytest

from war import CardError, Rules
from war.engine.cards import new_pack
from war.link import read_link
from war.link.hands import MAX_LENGTH, read_hands, tidy_hand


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
        "SA HK D10",
        "sahkdt",
        "S A H K D 10",
        "1S 13H 0D",
        "14♠ ♥13 T D",
        "A S K H 10 D",
        "Т♠ К♥ 10♦",
        "ＡＳ，ＫＨ，１０Ｄ",
        "AS-KH-10D",
        "1. AS\n2. KH\n3. 10D",
        "3\nAS\nKH\n10D",
        "3\r\n\r\nAS KH 10D",
        "Ace of Spades, king of hearts and ten of diamonds",
    ],
)
def test_the_ways_that_people_write_one_hand(text):
    assert first_hand(text) == "AS KH TD"
    assert tidy_hand(text, 0) == "AS KH 10D"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("14 13 12 11 2", "A K Q J 2"),
        ("1 13 5", "A K 5"),
        ("AKQJT98", "A K Q J 10 9 8"),
        ("AKQ J1098 765", "A K Q J 10 9 8 7 6 5"),
        ("A-K-0", "A K 10"),
        ("0H", "10H"),
        ("♠AKQ ♥J10", "AS KS QS JH 10H"),
        ("♠ A K ♥ Q", "AS KS QH"),
        ("R D V", "K Q J"),
        ("1 RDV 10", "A K Q J 10"),
        ("roi, dame, valet", "K Q J"),
        ("B D K", "J Q K"),
        ("A K D B 9", "A K Q J 9"),
        ("Т К Д В", "A K Q J"),
        ("ткдв", "A K Q J"),
        ("D 9 D", "Q 9 Q"),
        ("K D♥ D ♦", "K QH QD"),
        ("Q K D 9", "Q KD 9"),
        ("A S K D 9", "AS KD 9"),
        ("king of d, 9", "KD 9"),
        ("7D jokerTC", "7D XX 10C"),
        ("KD 9", "KD 9"),
        ("3 AD KC QC", "3 AD KC QC"),
        ("5\nA\nK", "5 A K"),
        ("15\n" + "A\n" * 15, " ".join("A" * 15)),
    ],
)
def test_other_spellings(text, cards):
    assert tidy_hand(text, 0) == cards


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A K D 9", "D could be a queen or diamonds"),
        ("K D", "D could be"),
        ("A♠ K D 9", "D could be"),
        ("AKD9", "D could be"),
        ("RD", "D could be"),
        ("B KD", "D could be"),
        ("A V B", "V could be a jack or a queen"),
        ("A H V", "'H' is not a card"),
        ("RC", "'RC' is not a card"),
        ("T К Д В", "T could be a ten or an ace"),
        ("A Q J Т", "T could be"),
        ("0 1 12", "0 could be"),
        ("3\nA\nK\nQ", "first line, 3, may be a count"),
        ("4\nAD\nKC\nQC", "may be a count"),
        ("2\nAD\nKC\n2\nKH\nQS", "may be a count"),
        ("1,A\n2,K", "numbered"),
        ("1 AS 2 KH", "numbered"),
        ("AK1", "'AK1' is not a card"),
        ("100", "'100' is not a card"),
    ],
)
def test_nothing_is_guessed(text, message):
    with pytest.raises(CardError, match=message):
        tidy_hand(text, 0)


def test_a_card_with_no_suit_takes_one_that_nobody_named():
    assert read_hands(["A K 10 A", "AS joker"], Rules()) == (("AH", "KS", "TS", "AD"), ("AS", "XX"))


@pytest.mark.parametrize("rest", ["the rest", "REST", " The  Rest. "])
@pytest.mark.parametrize("rules", [Rules(), Rules(decks=2, jokers=True, ranks="TKA")])
def test_the_rest_completes_the_pack(rules, rest):
    others, mine = read_hands([rest, "A A A A 10h"], rules)
    assert [card.rank for card in mine] == list("AAAAT")
    assert Counter(others + mine) == Counter(new_pack(rules.decks, rules.ranks, rules.jokers))


@pytest.mark.parametrize("typed", ["el resto", " El  RESTO.", "resto", "the rest"])
def test_a_form_may_offer_its_own_words_for_the_rest(typed):
    assert tidy_hand(typed, 0, "el resto") == "the rest"


def test_cards_may_repeat_if_nobody_has_the_rest():
    assert first_hand("A A A A A").count("A") == 5


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (["A K", "Q 15S"], "Player 2’s hand: '15S' is not a card"),
        (["A 15", "2"], "'15' is not a card"),
        (["23", "2"], "'23' is not a card"),
        (["2-9", "2"], "'2-9' is not a card"),
        (["4 aces", "2"], "'aces' is not a card"),
        (["KH S", "2"], "'S' is not a card"),
        (["A and the rest", "2"], "'the' is not a card"),
        (["<b>A</b>", "2"], "'<b>A<' is not a card"),
        ([" , ", "2"], "Player 1’s hand is empty"),
        (["rest", "rest"], "Only one hand"),
        (["A A A A A", "rest"], "too many of the Ace of spades: the pack has 1"),
        (["joker", "rest"], "too many of the Joker: the pack has 0"),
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
        *"AKTX1209RBДshdc♠♥❤ ,\n.-'<=\0İ²٣\ud800\ufe0f",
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


@pytest.mark.parametrize("gap", ["%0A", "\n", " "])
def test_a_count_that_lost_its_line_in_a_link_is_not_taken_for_a_card(gap):
    with pytest.raises(ValueError, match="3, may be a count"):
        read_link(f"#hands={gap.join(['3', 'AD', 'KC', 'QC'])},2S")
