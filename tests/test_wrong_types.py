"""Every function in docs/api.md answers an argument of the wrong type with a WarError."""

import inspect
from functools import partial
from importlib import import_module
from typing import get_args

import pytest

from tests.test_api import SECTIONS, declared
from war import (
    Card,
    Game,
    Record,
    Rules,
    WarError,
    chances,
    compare,
    events,
    game_rows,
    simulate,
    tournament,
)
from war.engine.judge import judge
from war.lab import Summary
from war.link import read_link, write_deal, write_moment, write_rules_link
from war.players import (
    STRATEGIES,
    Onlooker,
    at_least,
    choose,
    choose_cards,
    hint,
    play_out,
    review,
    view_of,
    yet_to_play,
)
from war.saves import MemoryStorage, Result, SavedGame, Store

RULES = Rules(prisoners=True, round_limit=3)
HANDS = [["AS", "2H"], ["KD", "3C"]]
MOMENT = read_link("seed=1")
SAVED = SavedGame("slot", MOMENT)
RESULT = Result("War", MOMENT.seating.players, (0,), "all-cards", 1, 0, 0, 0)
NEVER = STRATEGIES["never"]
DEAL = {"seed": 1, "hands": HANDS, "shuffle_hands": True}
RUN = {"games": 2, **DEAL, "strategies": ["aces", "never"]}

# These only hold or describe data: the package makes them, or a function here checks them.
HOLDERS = {
    *("Outcome", "Verdict", "Conclusion", "Difference", "Hint", "PlayerView", "Strategy"),
    *("Piles", "Event", *(event.__name__ for event in get_args(events.Event))),
    *("Standings", "Opponent", "Regret", "LADDER"),
    *("Storage", "MemoryStorage", "SavedGame", "Result", "Statistics"),
}


def calls():
    """Each function, with a good value for every one of its parameters."""
    game, store = Game(RULES, 1), Store(MemoryStorage(), "/")
    onlooker = Onlooker(RULES, game.piles)
    view, company = onlooker.view(0), {"company": MOMENT.seating, "names": True}
    held = Game(Rules(hand=2, round_limit=3), hands=HANDS)
    turn = {"game": held, "onlooker": Onlooker(held.rules, held.piles), "led": ["AS"]}
    pair = {"one": "easy", "other": "steady"}
    return {
        "Card": (Card, {"text": "AS"}),
        "Rules": (Rules, RULES.options() | {"who_leads": None, "order_pot": None}),
        "Rules.preset": (Rules.preset, {"name": "battle", "players": 3}),
        "Rules.replace": (RULES.replace, {"peace": True}),
        "Rules.value": (RULES.value, {"card": "AS"}),
        "Record": (Record, {"rules": RULES, **DEAL, "rounds": 1, "choices": b"", "time_called": 1}),
        "Game": (Game, {"rules": RULES, **DEAL}),
        "Game.from_record": (Game.from_record, {"record": game.record}),
        "Game.play_round": (game.play_round, {"prisoners": [], "cards": {}}),
        "Game.seats_of": (held.seats_of, {"led": ["AS"]}),
        "Game.recorded_cards": (held.recorded_cards, {"record": held.record}),
        "Game.may_play_prisoner": (game.may_play_prisoner, {"seat": 0}),
        "judge": (judge, {"rules": RULES, "showings": {0: ["AS"], 1: ["2H"]}, "standing": [0]}),
        "simulate": (simulate, {"rules": RULES, **RUN, "workers": 1}),
        "game_rows": (game_rows, {"rules": RULES, **RUN}),
        "compare": (partial(compare, RULES, Rules()), {**RUN, "workers": 1}),
        "compare.first": (lambda first: compare(first, RULES, games=2), {"first": RULES}),
        "chances": (chances, {"game": game, "games": 2, "seed": 0}),
        "Summary.unpack": (Summary.unpack, {"packed": simulate(RULES, 1).pack()}),
        "Onlooker": (Onlooker, {"rules": RULES, "piles": game.piles, "given": False}),
        "Onlooker.watch": (onlooker.watch, {"happened": game.copy().play_round()}),
        "Onlooker.view": (onlooker.view, {"seat": 0, "hand": ["AS"], "played": {1: "KD"}}),
        "view_of": (view_of, turn),
        "choose_cards": (choose_cards, {**turn, "strategies": {1: NEVER}}),
        "yet_to_play": (yet_to_play, {"view": view_of(**turn), "rival": 0}),
        "review": (review, {"record": held.record, "seat": 0}),
        "tournament": (tournament, {"rules": RULES, "strategies": pair, "games": 2, "seed": 0}),
        "at_least": (at_least, {"rank": "Q"}),
        "choose": (choose, {"game": game, "onlooker": onlooker, "strategies": {0: NEVER}}),
        "play_out": (play_out, {"game": game, "strategies": [NEVER, NEVER]}),
        "hint": (hint, {"view": view}),
        **{f"STRATEGIES.{name}": (each, {"view": view}) for name, each in STRATEGIES.items()},
        "read_link": (read_link, {"text": "seed=1"}),
        "write_rules_link": (write_rules_link, {"rules": RULES, **company}),
        "write_deal": (write_deal, {"record": game.record, **company}),
        "write_moment": (write_moment, {"moment": MOMENT, "names": True, "answered": False}),
        "Store": (Store, {"storage": MemoryStorage(), "scope": "/"}),
        "Store.save_game": (store.save_game, {"saved": SAVED, "finished": False}),
        "Store.game": (store.game, {"slot": "slot"}),
        "Store.forget_game": (store.forget_game, {"slot": "slot"}),
        "Store.set": (store.set, {"key": "sound", "value": "on"}),
        "Store.count_result": (store.count_result, {"saved": SAVED, "result": RESULT}),
        "Store.take_back_result": (store.take_back_result, {"saved": SAVED}),
        "Store.earn_sticker": (store.earn_sticker, {"saved": SAVED}),
        "Store.import_file": (store.import_file, {"text": store.export_file(), "in_use": ""}),
    }


def wrong_values(good):
    """Values of other types than `good`, and containers of such values."""
    values = [object(), 1.5, [object()], {"a": object()}, Game(seed=0), "no", 7]
    return [
        value for value in values if type(value) is not type(good) or isinstance(value, list | dict)
    ]


def is_refused(call):
    try:
        call()
    except WarError:
        return True
    return False


def test_every_documented_function_is_tried():
    tried = {name.partition(".")[0] for name in calls()}
    for module in SECTIONS:
        for name in declared(module) - tried - HOLDERS - {"RANKS", "SUITS", "JOKER"}:
            thing = getattr(import_module(module), name)
            assert inspect.isclass(thing), f"Add {name} to calls()."
            assert issubclass(thing, WarError), f"Add {name} to calls()."


@pytest.mark.parametrize("name", calls())
def test_a_wrong_type_is_a_war_error(name):
    function, good = calls()[name]
    parameters = inspect.signature(function).parameters.values()
    assert {each.name for each in parameters if each.kind < each.VAR_POSITIONAL} <= good.keys()
    assert {each.name for each in parameters if each.kind == each.KEYWORD_ONLY} <= good.keys()
    accepted = [
        (parameter, value)
        for parameter in good
        for value in wrong_values(good[parameter])
        # A limit that is off is None, and takes any whole number.
        if not (parameter.endswith("_limit") and value == 7)
        and not is_refused(partial(function, **good | {parameter: value}))
    ]
    assert accepted == []
    for required in (each.name for each in parameters if each.default is each.empty):
        assert required not in good or is_refused(partial(function, **good | {required: None}))
    # Nothing that was refused has changed anything, so the good call still works.
    function(**good)


@pytest.mark.parametrize("function", [Game, simulate, game_rows])
@pytest.mark.parametrize("hands", [HANDS, None])
def test_a_word_is_no_switch(function, hands):
    with pytest.raises(WarError, match="shuffle_hands must be true or false, not 'no'"):
        function(hands=hands, shuffle_hands="no")
