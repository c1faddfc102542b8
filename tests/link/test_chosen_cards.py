from random import Random

import pytest

from tests.strategies import cards_in_rotation, play_out, some_hand_rules
from war import Game, WarError
from war.cli.main import main
from war.engine.seating import Moment, Seating
from war.link import read_link, write_moment


def test_a_moment_keeps_every_choice_and_the_cards_led_in_either_case():
    chance = Random(2)
    for seed in range(60):
        game = play_out(Game(some_hand_rules(chance), seed), chance.randrange(30))
        cards = cards_in_rotation(game)
        led = tuple(cards[seat] for seat in game.order_of_play[: seed % 3])
        moment = Moment(game.record, Seating.usual(game.rules.players), led=led)
        link = write_moment(moment)
        assert read_link(link) == read_link(link.upper()) == moment


def test_a_led_card_can_be_typed_and_is_replayed(capsys):
    link = "hand=2&hands=2s 10s,9h 3h&led=10♠"
    moment = read_link(link)
    assert Game.from_record(moment).seats_of(moment.led) == {0: "TS"}
    main(["replay", link])
    assert "Led:     TS by seat 0" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("seed=1&led=as", "led needs hand"),
        ("rules=tactics&led=as", "led needs hand"),
        ("rules=tactics&seed=1&led=a", "not a card"),
        ("rules=tactics&seed=1&led=as2h3s", "More cards are led"),
        ("rules=tactics&seed=1&led=ah", "not in its hand"),
        ("rules=tactics&seed=1&round=1&step=1&led=as", "cannot go with step"),
        ("rules=tactics&seed=1&seat=2", "cannot be played on a call"),
        ("beats=7-7", "beats must be"),
    ],
)
def test_refusals(link, cause):
    def play():
        moment = read_link(link)
        Game.from_record(moment).seats_of(moment.led)

    with pytest.raises(WarError, match=cause):
        play()
