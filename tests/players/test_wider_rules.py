"""The computer players, under the rules that change what a card is worth."""

from itertools import product

import pytest

from tests.players.test_hints import position
from war import Card, Game, Rules
from war.engine.judge import judge
from war.players import STRATEGIES, Onlooker, at_least, hint
from war.players.odds import Odds, contest


@pytest.mark.parametrize("rivals", [1, 2, 3])
@pytest.mark.parametrize("mine", ["2S", "3S", "9S", "KS", "AS"])
@pytest.mark.parametrize("beats", ["", "2-9K.3-A.9-KA"])
def test_the_odds_of_an_upset_are_the_judges(mine, rivals, beats):
    # Given hands may hold cards beyond the pack's best and worst.
    rules, cards = (
        Rules(upset=True, ranks="39K", beats=beats),
        tuple(Card(rank + "S") for rank in "239KA"),
    )
    led = [
        judge(rules, dict(enumerate([card] for card in (Card(mine), *theirs)))).leaders
        for theirs in product(cards, repeat=rivals)
    ]
    odds, upset = Odds(rules, 1.0), rules.challengers
    win, tie, gain = contest(odds.flip((Card(mine),)), [odds.flip(cards)] * rivals, upset)
    lose = sum(0 not in leaders for leaders in led) / len(led)
    assert (win, tie) == pytest.approx((led.count((0,)) / len(led), 1 - win - lose))
    assert gain == pytest.approx(rivals * win - lose)


@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (
            position("2", "3 3 3 3 3", "A 4 4 4 4", upset=True),
            "Play the 2. Their next card is an Ace, which loses to your 2.",
        ),
        (
            position("A", "3 3 3 3 3", "2 4 4 4 4", upset=True),
            "Flip from your deck. Their next card is a 2, which beats your Ace.",
        ),
        (
            position("7", "2 2 K 2 2", "7 3 3 4 3", "5 A A A A", ties="duel"),
            "Play the 7. There will probably be a war, and you should win it.",
        ),
        (
            position("4", "2 2 2 K 2", "4 A A A 3 A", by_value=True),
            "Play the 4. There will probably be a war, and you should win it.",
        ),
        (
            position("7", "2 K", "7 3 4 A A", short="fewer"),
            "Play the 7. There will probably be a war, and you should win it.",
        ),
        (
            position("A", "3 3 3 3 3", "K 2 2 2 2", negatives=True),
            (
                "Flip from your deck. "
                "Their next card is a King of spades, which beats your Ace of spades."
            ),
        ),
    ],
)
def test_the_hint_knows_the_rule(view, reason):
    assert hint(view).reason == reason


def test_players_by_rank_know_the_rule():
    signed = Rules(negatives=True)
    assert STRATEGIES["steady"].ranks(signed) == {"K", "X"}
    assert at_least("Q").ranks(signed.replace(peace=True)) == {"-Q", "-K"}
    assert STRATEGIES["steady"].ranks(signed.replace(score="product")) == set()
    assert at_least("A").ranks(Rules(upset=True)) == {"A", "X"}


def test_a_sorted_pot_is_remembered_card_for_card():
    game = Game(Rules(face_down=1, pickup="best-first"), hands=["5S 2H KS", "5H 9D QS 7C"])
    onlooker = Onlooker(game.rules, game.piles, given=True)
    onlooker.watch(game.play_round())
    remembered = [" ".join(place) for place in onlooker.view(0).upcoming[0]]
    assert remembered == ["KS", "QS", "9D", "5H 5S", "5H 5S", "2H"]
