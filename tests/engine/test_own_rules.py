"""The two hooks. The worked example is in docs/api.md, and runs with the other pages' examples."""

import multiprocessing

import pytest

from tests.strategies import play_out
from war import Game, Rules, RulesError, events, simulate
from war.engine.cards import read_cards
from war.engine.judge import judge
from war.link import LinkError, write_deal, write_rules_link
from war.players import STRATEGIES, Onlooker
from war.players import play_out as play_with


def spades_break_ties(showings, usual):
    return [seat for seat in usual if showings[seat][0].suit == "S"] or usual


def first_seat_sorts(seat, pot):
    return sorted(pot, key=Rules().value, reverse=True) if seat == 0 else pot


OWN = Rules(ranks="9TJQKA", who_leads=spades_break_ties, order_pot=first_seat_sorts)


def test_a_game_honours_both_hooks():
    game = Game(OWN, hands=["KS 5C 2C 2C 2C 9C", "KH 5D 3D 3D 3D 4D"])
    [compared] = [event for event in game.play_round() if isinstance(event, events.Compared)]
    assert (compared.leaders, compared.verdict.why, game.wars) == ((0,), "own-rule", 0)
    game.play_round()
    assert [card.rank for card in game.hands[0]] == [*"KK9554333222"]


def test_several_leaders_go_to_war_and_others_may_still_tie():
    showings = dict(enumerate([card] for card in read_cards("KS KH 5D 5C")))
    assert judge(OWN, showings).seats == (2, 3)
    verdict = judge(Rules(who_leads=lambda *_: {3, 1}), showings)
    assert (verdict.leaders, verdict.cause, verdict.toppled) == ((1, 3), "tie", ())


def test_hooks_that_change_nothing_play_the_usual_game():
    usual = Rules(players=3, ranks="2JKA", upset=True, ties="duel", prisoners=True, round_limit=60)
    hooked = usual.replace(who_leads=lambda _, leaders: leaders, order_pot=lambda _, pot: pot)
    one, other = Game(usual, 1), Game(hooked, 1)
    while one.outcome is None:
        assert repr(one.play_round()) == repr(other.play_round())


def test_a_record_a_copy_and_other_rules_keep_the_hooks():
    game = play_out(Game(OWN.replace(players=3), 4), rounds=5)
    games = [game, game.copy(), Game.from_record(game.record)]
    assert len({play_out(each).hands for each in games}) == 1
    assert game.rules.replace(players=2) == OWN != Rules(ranks=OWN.ranks)


def test_simulate_plays_the_same_games_with_spawned_workers_too(monkeypatch):
    monkeypatch.setattr(
        "war.lab.run.processes.Process", multiprocessing.get_context("spawn").Process
    )
    summary = simulate(OWN, 12)
    assert summary.rounds == sum(play_out(Game(OWN, seed)).rounds for seed in range(12))
    assert simulate(OWN, 12, workers=2) == summary != simulate(Rules(ranks=OWN.ranks), 12)


def test_a_hook_that_cannot_reach_a_worker_says_so():
    with pytest.raises(RulesError, match=r"order_pot cannot be sent .* top level"):
        simulate(Rules(order_pot=lambda _, pot: pot), 4, workers=2)


def test_no_cycle_is_claimed_since_a_hook_may_remember_or_roll_dice(monkeypatch):
    monkeypatch.setattr("war.engine.game.MAX_ROUNDS", 200)
    rules = Rules(ranks="2345", face_down=0, pickup="seat")
    assert simulate(rules, 30).cycles
    summary = simulate(rules.replace(order_pot=lambda _, pot: pot), 30)
    assert (summary.cycles, summary.capped) == (0, simulate(rules, 30).endless)


@pytest.mark.parametrize(
    ("hook", "nonsense"),
    [
        *[("who_leads", each) for each in (None, 0, [], [2], [True], "0", [[0]])],
        *[("order_pot", each) for each in (None, [], ["AS", "AS"], "AS", [[]])],
    ],
    ids=str,
)
def test_nonsense_is_refused_and_changes_nothing(hook, nonsense):
    answers = []
    rules = Rules(prisoners=True, reshuffle=True, round_limit=40)
    hooked = rules.replace(**{hook: lambda _, usual: answers.pop() if answers else usual})
    game, usual = (play_out(Game(each, 1), rounds=26) for each in (hooked, rules))
    before = game.record, game.hands
    answers.append(nonsense)
    with pytest.raises(RulesError, match=f"{hook} must return a list of"):
        game.play_round([seat for seat in (0, 1) if game.may_play_prisoner(seat)])
    assert (game.record, game.hands, game.on_table) == (*before, ())
    assert play_out(game).hands == play_out(usual).hands


def test_a_hook_must_be_a_function_and_fits_in_no_link():
    with pytest.raises(RulesError, match="who_leads must be a function or None, not 'spades'"):
        Rules(who_leads="spades")
    with pytest.raises(LinkError, match="A link cannot hold who_leads"):
        write_rules_link(OWN)
    with pytest.raises(LinkError, match="A link cannot hold order_pot"):
        write_deal(Game(Rules(order_pot=first_seat_sorts)).record)


def test_computer_players_assume_nothing_of_a_hook():
    rules = OWN.replace(prisoners=True, pickup="seat", round_limit=30)
    sharp, steady = Game(rules, 2), Game(rules, 2)
    play_with(sharp, [STRATEGIES["sharp"]] * 2)
    play_with(steady, [STRATEGIES["steady"]] * 2)
    assert sharp.record == steady.record
    game = Game(rules, 2)
    onlooker = Onlooker(rules, game.piles)
    while game.outcome is None:
        onlooker.watch(game.play_round())
        for hand, places in zip(game.hands, onlooker.view(0).upcoming, strict=True):
            assert all(card in place for card, place in zip(hand, places, strict=True))


@pytest.mark.parametrize(
    "hook",
    [
        {"who_leads": lambda showings, _: dict.fromkeys(showings, False)},
        {"who_leads": lambda *_: b"\x00"},
        {"order_pot": lambda _, pot: set(pot)},
    ],
)
def test_an_answer_that_only_happens_to_be_iterable_is_refused(hook):
    with pytest.raises(ValueError, match="must return a list"):
        Game(Rules(**hook), seed=0).play_round()
