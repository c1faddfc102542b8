import dataclasses
import gc
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import every_third_prisoner, rule_sets, seeds
from war import Card, Game, Rules, WarError, events
from war.engine.cards import new_pack
from war.engine.mixes import usable_ranks
from war.players import Onlooker, PlayerView
from war.players.view import Habit

BATTLE = Rules.preset("battle", prisoners=True)
quick = settings(max_examples=30, deadline=None, derandomize=True)


def watched(game, rounds, given=False):
    onlooker = Onlooker(game.rules, game.piles, given)
    while game.outcome is None and game.rounds < rounds:
        onlooker.watch(game.play_round(every_third_prisoner(game)))
    return onlooker


def check_memory(game, onlooker):
    while game.outcome is None and game.rounds < 60:
        view = onlooker.view(0)
        assert (view.piles, view.rounds) == (game.piles, game.rounds)
        for hand, places in zip(game.hands, view.upcoming, strict=True):
            for card, candidates in zip(hand, places, strict=True):
                assert card in candidates or (candidates == () and game.record.hands)
        onlooker.watch(game.play_round(every_third_prisoner(game)))


@quick
@given(rule_sets(), seeds)
def test_the_real_card_is_always_among_the_candidates(rules, seed):
    game = Game(rules, seed)
    check_memory(game, Onlooker(rules, game.piles))


@quick
@given(rule_sets(prisoners=True), st.data())
def test_given_hands_are_never_misremembered(rules, data):
    cards = [card for card in ["AS", "AH", "JD", "7C", "2S"] if usable_ranks(rules.score, card[0])]
    hand = st.lists(st.sampled_from(cards), min_size=1, max_size=12)
    game = Game(rules, hands=[data.draw(hand) for _ in range(rules.players)])
    check_memory(game, Onlooker(rules, game.piles, given=True))


def scramble_secrets(happened, random):
    """The same round to look at, with other cards face down and the pot in another order."""
    pack = new_pack(1, "23456789TJQKA", True)
    for event in happened:
        if isinstance(event, events.Collected):
            cards = random.sample(event.cards, len(event.cards))
            yield dataclasses.replace(event, cards=tuple(cards))
        elif isinstance(event, events.LaidFaceDown | events.DroppedOut):
            yield dataclasses.replace(event, cards=tuple(random.choices(pack, k=len(event.cards))))
        elif isinstance(event, events.Forfeited):
            yield dataclasses.replace(event, card=random.choice(pack))
        else:
            yield event


@quick
@given(rule_sets(prisoners=True), seeds)
def test_the_secrets_in_events_never_reach_a_view(rules, seed):
    game, random = Game(rules, seed), Random(seed)
    honest, misled = Onlooker(rules, game.piles), Onlooker(rules, game.piles)
    while game.outcome is None and game.rounds < 60:
        happened = game.play_round(every_third_prisoner(game))
        honest.watch(happened)
        misled.watch(scramble_secrets(happened, random))
        assert honest.view(0) == misled.view(0)


def test_every_deal_looks_the_same():
    assert len({watched(Game(BATTLE, seed), 0).view(0) for seed in range(20)}) == 1


def test_games_that_differ_only_in_hidden_cards_give_equal_views():
    rules = BATTLE.replace(pickup="seat")
    one = Game(rules, 1, hands=["5S 2H 3H KS 9C 8C", "5H 4D 6D QS 7C TC"])
    other = Game(rules, 2, hands=["5S 6D 2H KS TC AC", "5H 3H 4D QS 2C 9C"])
    assert watched(one, 1, given=True).view(0) == watched(other, 1, given=True).view(0)
    assert one.hands != other.hands


def test_of_a_shuffled_pot_only_the_top_is_known():
    game = Game(BATTLE, hands=["5S 2H 3H KS 9C", "5H 4D 6D QS 7C"])
    _, *buried, top = watched(game, 1, given=True).view(0).upcoming[0]
    assert top == (game.piles[0].top,)
    assert buried == [tuple(sorted(game.hands[0][1:-1]))] * 7


@pytest.mark.parametrize(("reshuffle", "candidates"), [(False, 1), (True, 4)])
def test_a_reshuffle_destroys_the_order(reshuffle, candidates):
    game = Game(BATTLE.replace(reshuffle=reshuffle), hands=["AS KS", "2H 3H 4H"])
    places = watched(game, 2, given=True).view(0).upcoming[0]
    assert [len(place) for place in places] == [candidates] * 4


def test_cards_that_have_been_seen_are_counted_out_of_the_pack():
    game = Game(BATTLE, 3)
    view = watched(game, 15).view(0)
    assert game.wars
    decks = zip(game.hands, game.piles, strict=True)
    unplayed = sorted(card for hand, piles in decks for card in hand[: piles.deck])
    assert list(view.upcoming[1][0]) == unplayed


def test_habits_count_the_chances_that_a_seat_took():
    game = Game(BATTLE.replace(pickup="winner-last"), hands=["AS AH AD 5S", "2H 3H 4H 6H 7H"])
    onlooker = Onlooker(game.rules, game.piles, given=True)
    for prisoners in ((), {0}, ()):
        onlooker.watch(game.play_round(prisoners))
    assert onlooker.view(1).habits == (Habit(offered=2, played=1), Habit())


def test_a_view_is_frozen_and_leads_only_to_plain_values():
    view = watched(Game(BATTLE, 987_654_321), 40).view(1)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.seat = 0
    found, pending = [], [view]
    while pending:
        found.append(pending.pop())
        pending += [each for each in gc.get_referents(found[-1]) if not isinstance(each, type)]
    plain = (PlayerView, Rules, tuple, dict, str, int, type(None))
    assert all(isinstance(each, plain) for each in found)
    assert any(isinstance(each, Card) for each in found)
    assert 987_654_321 not in found


def test_bad_input_is_refused_by_name():
    game = Game(BATTLE, 1)
    with pytest.raises(WarError, match="2 players need as many piles, not 1"):
        Onlooker(BATTLE, game.piles[:1])
    with pytest.raises(WarError, match="no seat -1"):
        watched(game, 1).view(-1)
    with pytest.raises(WarError, match="start at the deal"):
        Onlooker(BATTLE, game.piles)
