"""Whatever the table says of how many cards somebody has, the counts beside it agree."""

import re
from collections import Counter
from random import Random

from tests.strategies import every_third_prisoner, some_rules
from tests.table.helpers import press, table_at
from war import Game
from war.engine.seating import Moment, Seating
from war.table.play.match import Match
from war.table.play.snapshot import Snapshot
from war.table.play.table import Table
from war.table.view.ending import ending
from war.table.words.cast import cast_from

WHO = r"(?P<who>.+?)"
NUMBER = r"(?P<number>\d+)"


def laid(place):
    return len(place.showing) + len(place.stake)


def lacks(place):
    return place.lacking > 0


# Of each player that a sentence names, given its number and everybody's places.
CLAIMS = {
    rf"{WHO} ha(?:s|ve) only {NUMBER}\.": lambda place, n, _: place.piles.held == n,
    rf"{WHO} ha(?:s|ve) none\.": lambda place, *_: place.piles.held == 0,
    rf"{WHO} ha(?:ve|d) too few.*": lambda place, *_: lacks(place),
    rf"{WHO} had only {NUMBER}, so.*": lambda place, n, _: place.note == f"Had {n}",
    rf"{WHO} runs? out of cards\.": lambda place, *_: place.piles.held == 0,
    rf"{WHO} (?:is|are) out\.": lambda place, *_: place.piles.held == 0,
    rf"{WHO}(?:r|’s) last card stands\.": lambda place, *_: place.piles.held == 0,
    rf"{WHO} tie with last cards.*": lambda place, *_: place.piles.held == 0,
    rf"{WHO} wins? {NUMBER} cards?\.": lambda _, n, places: sum(map(laid, places)) == n,
    rf"{WHO} took all {NUMBER} cards\.": lambda place, n, places: (
        place.piles.held == n == sum(each.piles.held for each in places)
    ),
    rf"{WHO} ha(?:s|ve) the most: {NUMBER} .*": lambda place, n, places: (
        place.piles.held == n == max(each.piles.held for each in places)
    ),
    rf"{WHO}(?:r|’s) two cards beat a lone one\.": lambda place, _, places: (
        {len(each.cards) for each in places if each.standing == "beaten"} == {1}
    ),
    r"A tie, and no cards left.*": lambda place, *_: place.piles.held == 0,
    r"A tie, and too few cards.*": lambda place, *_: place.standing != "tied" or lacks(place),
    rf"A war takes {NUMBER} cards?\.": lambda place, n, _: not lacks(place) or place.piles.held < n,
}


def check(sentence, places, names):
    """The pattern that the sentence has, if it has one."""
    for pattern, is_true in CLAIMS.items():
        if found := re.fullmatch(pattern, sentence):
            who, number = found.groupdict().get("who"), int(found.groupdict().get("number", 0))
            true_of = {seat for seat, place in enumerate(places) if is_true(place, number, places)}
            if who is None:
                assert len(true_of) == len(places), sentence
            elif who.endswith(" players"):
                assert len(true_of) >= int(who.split()[0]), sentence
            else:
                assert {names.labels.index(name) for name in who.split(" and ")} <= true_of, (
                    sentence
                )
            return pattern
    return None


def check_badges(places):
    for place in places:
        if place.note in ("Out", "Last card", "Drops out"):
            assert place.piles.held - place.gained == 0, place.note


def sentences(*texts):
    plain = re.sub("[\u2068\u2069]", "", " ".join(texts))
    return re.split(r"(?<=[.!?]) ", plain)


def check_a_game(seed):
    chance = Random(seed)
    rules = some_rules(
        chance,
        players=chance.randint(2, 6),
        ranks=chance.choice(["234J", "2345JA", "2345678JA"]),
        round_limit=12,
    )
    match, seating = Match(Game(rules, seed).record), Seating.usual(rules.players)

    def lay_table():
        return Table(match, Snapshot(Moment(match.game.record, seating)), cast_from(""))

    table = lay_table()
    while match.game.outcome is None:
        for step in table.steps_of(match.play_round(every_third_prisoner(match.game))):
            check_badges(step.places)
            for sentence in sentences(*step.sentences):
                yield check(sentence, step.places, table.names)
    table = lay_table()
    for sentence in sentences(ending(table, match.game.outcome, 0).why):
        yield check(sentence, table.step.places, table.names)


def test_over_many_seeded_games():
    checked = Counter(pattern for seed in range(300) for pattern in check_a_game(seed))
    assert [pattern for pattern in CLAIMS if not checked[pattern]] == []


def test_a_stalemate_between_players_who_still_hold_cards():
    table = table_at("#players=5&seed=657&underdog=1&round=3")
    press(table, 4)
    assert [place.piles.held for place in table.step.places] == [3, 3, 0, 0, 3]
    assert table.step.sentences == ("A tie, and too few cards to settle it.", "Stalemate!")
