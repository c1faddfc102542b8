"""A position's link, the worker that plays on from it, and what the lab says of it."""

import json
from collections import Counter

import pytest

from tests.strategies import play_out
from war import Game, Rules, chances
from war.engine.seating import Moment, Seating
from war.lab.win_chance import study
from war.lab.win_chance.tally import Tally
from war.lab.win_chance.worker import play
from war.link import LinkError, is_lab_link
from war.link.position import read_position, write_position


def link_to(game):
    return write_position(Moment(game.record, Seating.usual(game.rules.players)))


def shares_from_the_worker(link, games):
    wins, played = Counter(), 0
    while played < games:
        reply = json.loads(play(link, played, games))
        wins.update(dict(enumerate(reply["wins"])))
        played += reply["games"]
    return tuple(won / games for won in wins.values())


def test_a_link_brings_back_its_position_however_it_was_passed_on():
    game = play_out(Game(Rules(prisoners=True, players=3), 7), 12)
    link = link_to(game)
    for address in (link, f"https://example.org/war/?ref=mail#{link.upper()}"):
        assert is_lab_link(address)
        assert read_position(address).record == game.record
    assert read_position("#lab=position&seed=42&round=40").record.rounds == 40
    assert read_position("#lab=length") is read_position("#seed=1") is None


@pytest.mark.parametrize(
    ("link", "words"),
    [(link_to(Game(seed=42))[:-9], "cut short"), ("lab=position&sede=1", "Did you mean seed")],
)
def test_a_spoilt_link_is_refused(link, words):
    with pytest.raises(LinkError, match=words):
        read_position(link)


def test_the_worker_gives_what_chances_gives_in_whatever_order_it_is_asked():
    rules = Rules(prisoners=True, decks=2, round_limit=230)
    chosen = play_out(Game(rules, 1), 210)
    plain = Game.from_record(chosen.record.until(0))
    while plain.rounds < 210:
        plain.play_round()
    for game in (chosen, plain, Game.from_record(chosen.record.until(190)), chosen):
        reply = json.loads(play(link_to(game), 0, 1))
        assert [sorted(d + p) for d, p in reply["held"]] == [sorted(h) for h in game.hands]
        assert shares_from_the_worker(link_to(game), 40) == chances(game, 40)


def test_the_worker_refuses_a_round_past_the_end():
    reply = json.loads(play("lab=position&seed=42&round=999", 0, 1))
    assert "that game ends after round 273" in reply["refusal"]


def test_the_finding_accounts_for_every_game():
    moment = read_position("lab=position&seed=42&round=40")
    found = study.finding(moment, Tally((250, 700), 1_000, Counter({90: 950})), ["You", "Owl"], 0)
    answer = found.answer
    assert answer.figure == "Your chance: 25.0%"
    assert answer.sentence.endswith("a median of 90 more rounds.")
    assert answer.intervals == "The 95% interval is 22.4% to 27.8%."
    assert [row[:2] for row in found.table.rows] == [
        ["You", "250 of 1,000"],
        ["Owl", "700 of 1,000"],
        ["Nobody", "50 of 1,000"],
    ]
