import pytest

from war import Game, Rules, WarError, compare, simulate, tournament
from war.cli.main import main
from war.players import STRATEGIES, play_out

TACTICS = Rules.preset("tactics", ranks="9TJQKA")


def test_twins_share_equally_because_each_deal_is_played_from_both_seats():
    standings = tournament(TACTICS, {"a": "steady", "b": "steady"}, games=30)
    assert standings.shares == {"a": 0.5, "b": 0.5}
    low, high = standings.intervals["a"]
    assert (low, high) == pytest.approx((0.332, 0.668), abs=0.001)


def test_every_group_meets_and_the_best_comes_first():
    standings = tournament(TACTICS, {"<a>": "never", "b": "easy", "c": "steady"}, games=60)
    assert standings.played == dict.fromkeys(["<a>", "b", "c"], 40)
    assert sum(standings.shares.values()) == pytest.approx(1.5)
    assert repr(standings).splitlines()[2].startswith("c ")
    assert "&lt;a&gt;" in standings._repr_html_()


def test_fewer_strategies_than_seats_take_turns_at_the_spare_ones():
    standings = tournament(TACTICS.replace(players=3), {"a": "easy", "b": "easy"}, games=10)
    assert standings.shares == {"a": 0.5, "b": 0.5}


@pytest.mark.parametrize(
    ("rules", "strategies", "games"),
    [
        (Rules(), {"a": "easy", "b": "easy"}, 2),
        (TACTICS, {"a": "easy"}, 2),
        (TACTICS, ["easy", "sharp"], 2),
        (TACTICS, {"a": "easy", "b": "clever"}, 2),
        (TACTICS, {"a": "easy", "b": "easy"}, 1),
    ],
)
def test_refusals(rules, strategies, games):
    with pytest.raises(WarError):
        tournament(rules, strategies, games)


def test_simulate_and_its_command_seat_strategies_with_a_hand(capsys):
    players = [STRATEGIES["steady"], STRATEGIES["easy"]]
    winners = [play_out(Game(TACTICS, seed), players).winners for seed in range(20)]
    wins = winners.count((0,)), winners.count((1,))
    assert simulate(TACTICS, 20, strategies=players).wins == wins
    flags = "--by-suit --face-down 1 --short last-card --winnings discard --one-pass --ranks 9TJQKA"
    seats = "--hand-size 5 --strategy steady --strategy easy -n 20 --workers 1 --json"
    main(["simulate", *flags.split(), *seats.split()])
    assert f'"wins": {list(wins)}' in capsys.readouterr().out


def test_compare_names_a_rule_set_by_its_hook():
    def first_seat_wins(showings, usual):
        return [0]

    def last_seat_wins(showings, usual):
        return [1]

    found = compare(Rules(who_leads=first_seat_wins), Rules(who_leads=last_seat_wins), games=200)
    assert "A (first_seat_wins)" in found.verdict
    assert "B: Classic War, last_seat_wins" in found._repr_html_()
