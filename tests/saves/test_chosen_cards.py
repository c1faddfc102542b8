"""Games with a hand. Every release must read version_1_hand.json as it stands."""

import json
from pathlib import Path

from tests.saves.examples import SCOPE
from tests.strategies import play_out
from war import Game, Rules
from war.engine.seating import Moment, Seating
from war.saves import MemoryStorage, SavedGame, Store

RULES = Rules(players=3, decks=4, hand=5, beats="7-JQK")


def saved_after(rounds, card=0):
    game = play_out(Game(RULES, 5), rounds)
    led = (game.in_hand[game.leader][card],)
    return SavedGame("3f9a1c07b2e4", Moment(game.record, Seating.usual(3), led=led))


def test_the_sample_opens():
    dump = json.loads(Path(__file__).with_name("version_1_hand.json").read_text(encoding="utf-8"))
    [saved] = Store(MemoryStorage(dump), SCOPE).games()
    assert saved.moment == saved_after(100).moment


def test_choices_and_a_led_card_come_back_after_any_rewinding():
    storage = MemoryStorage()
    store = Store(storage, SCOPE)
    for rounds in (0, 83, 84, 170, 100, 1):
        saved = store.save_game(saved_after(rounds))
        assert Store(storage, SCOPE).games() == [saved]
        assert saved.is_resumable


def test_a_game_includes_another_only_if_it_leads_the_same_card():
    assert saved_after(3).includes(saved_after(3))
    assert not saved_after(3).includes(saved_after(3, card=1))
