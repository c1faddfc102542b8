"""The worst card beats the best, and nothing that the table says pretends otherwise."""

from itertools import product

import pytest

from tests.table.helpers import do, press, table_at
from tests.table.test_moments import watch
from war import Game, Rules
from war.engine.seating import Seating
from war.table.play.quiz import WAR
from war.table.rulebook.rulebook import rulebook


@pytest.mark.parametrize(
    ("address", "words", "roles"),
    [
        ("hands=2S3S,AH4H", "Your 2 topples the Ace! You win 2", ["toppler", "toppled"]),
        ("hands=2S3S,KH4H", "Owl’s King beats the 2.", ["", ""]),
        ("hands=2S3S,AH4H&peace", "Owl’s Ace topples the 2!", ["toppled", "toppler"]),
        ("hands=2S3S,XX4H&jokers", "Your 2 topples the Joker!", ["toppler", "toppled"]),
        ("hands=AS3S,KH4H,2D5D", "Bear’s 2 topples the Ace!", ["toppled", "", "toppler"]),
        ("hands=AS3S,AH4H,2D5D", "Ace and Ace drag everybody", ["", "", ""]),
        (
            "hands=AS7S8S,6H7H8H,6D7D9D&rules=pyanitsa",
            "6 and 6 topple the Ace, and tie! You sit out.",
            ["toppled", "toppler", "toppler"],
        ),
    ],
)
def test_an_upset_is_told_and_shown(address, words, roles):
    view = press(table_at(f"{address}&upset"))
    assert view.captions.words.startswith(words)
    assert [seat.place.role for seat in view.seats] == roles


def test_beats_is_told_as_an_upset_and_has_its_page():
    words = press(table_at("hands=7S3S,QH4H&beats=7-jqk")).captions.words
    assert words.startswith("Your 7 topples the Queen!")
    page = rulebook(Rules(beats="7-QK"), Seating.usual(2))["beats"]
    assert page.text == "The 7 beats the Queen. The 7 beats the King."


def test_it_has_its_banner_and_its_sound_but_not_before_the_result():
    seen = watch(table_at("hands=2S3S,AH4H&upset"), 1)
    assert [(view.captions.banner, sounds) for view, sounds in seen] == [
        ("", ["flip"]),
        ("Upset!", ["upset"]),
    ]


@pytest.mark.parametrize("mode", ["who", "little"])
def test_no_wrong_answer_is_met_with_a_false_comparison(mode):
    for ranks in product("2KA", repeat=3):
        if len(set(ranks)) < 3:
            continue
        table = table_at(f"hands={','.join(f'{rank}S5S' for rank in ranks)}&upset&mode={mode}")
        assert "more" not in press(table).captions.words
        for wrong in (WAR, ranks.index("K"), ranks.index("A")):
            question = do(table, "pick", wrong).question
            assert question.sentences[0].startswith("In this game, the 2 beats the ")
            assert not question.counters
        assert do(table, "pick", ranks.index("2")).question is None


@pytest.mark.parametrize(
    "changes", [{}, {"peace": True}, {"jokers": True}, {"ace": "low"}, {"ranks": "67"}], ids=str
)
def test_the_card_that_how_to_play_crowns_wins(changes):
    rules = Rules(upset=True, **changes)
    page = rulebook(rules, Seating.usual(2))["upset"]
    game = Game(rules, hands=[figure.cards for figure in page.figures])
    game.play_round()
    winner = page.figures[game.outcome.winners[0]]
    assert winner.is_crowned
    assert f"the {winner.cards[0].rank_name} wins" in page.text
