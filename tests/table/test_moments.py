"""Duels, wars by value, stars and pick-up orders: all that is said and shown of them is true."""

import random
import re
from collections import Counter
from itertools import pairwise

import pytest

from tests.table.helpers import do, press, table_at
from war.engine.cards import RANKS, Card, rank_name
from war.table.play.pace import pause_after_step
from war.table.play.replay import Replay, history
from war.table.view.cues import cues_for
from war.table.view.floor_plan import floor_plan
from war.table.view.present import present, present_replay
from war.table.view.stars import lay_out_stars

NAMES = ["Ann", "Bo", "Cy", "Di"]
CARDS = {rank_name(rank): Card(f"{rank}S") for rank in RANKS}
TWISTS = ["by_value", "upset", "underdog", "automatic", "peace", "war_limit=2", "winnings=discard"]


def tiny_games(luck, number):
    for _ in range(number):
        seats = luck.randint(2, 4)
        hands = (luck.choices(["2s", "3h", "js", "as"], k=luck.randint(1, 9)) for _ in range(seats))
        yield "&".join(
            [
                f"hands={','.join(map(''.join, hands))}&round_limit=5",
                f"names={','.join(NAMES[:seats])}",
                f"face_down={luck.randrange(5)}&ties={luck.choice(['any', 'duel', 'duel'])}",
                f"short={luck.choice(['lose', 'last-card', 'fewer'])}",
                f"pickup={luck.choice(['shuffled', 'best-first', 'last-first'])}",
                *luck.sample(TWISTS, 2),
            ]
        )


def are_named(who, seats):
    names = [NAMES[seat] for seat in seats]
    return who == (f"{len(names)} players" if len(names) > 2 else " and ".join(names))


def laid_by(place):
    return len(place.showing) + len(place.stake)


class Claims:
    """Each method checks the sentences that its docstring matches, against the cards."""

    def __init__(self, table, steps, at):
        self.game, self.rules, self.places = table.game, table.game.rules, steps[at].places
        self.before = steps[at - 1].places
        self.winner = steps[at].winner
        war = [step for step in steps if step.wars == steps[at].wars]
        self.at_the_tie, self.fought = war[0].places, next((s for s in war if s.compared), None)

    def sit_out(self, who):
        r"(.+) sits? out\."
        sitting = [n for n, place in enumerate(self.at_the_tie) if place.standing == "sitting"]
        named = [n for n in sitting if NAMES[n] in who]
        return are_named(who, named or sitting) or who == "3 players"

    def back_in(self, who):
        r"Nobody can win the duel\. (.+) (?:is|are) back in\."
        return all(
            self.places[n].standing != "sitting" for n, name in enumerate(NAMES) if name in who
        )

    def takes(self, size):
        r"This war takes (\d+) cards?\."
        pairs = zip(self.at_the_tie, self.fought.places, strict=True)
        return all(
            laid_by(now) - laid_by(then) == min(int(size), then.piles.held)
            for then, now in pairs
            if now.is_new
        )

    def fewer(self, who, size, asked):
        r"(.+) had only (\d+), so this war takes \2, not (\d+)\."
        fighters = [n for n, place in enumerate(self.fought.places) if place.is_new]
        poorest = [n for n in fighters if self.at_the_tie[n].piles.held == int(size)]
        return are_named(who, poorest) and self.takes(size) and int(size) < int(asked)

    def beats(self, name, good, poor):
        r"(\w+)’s (\w+) (?:beats|is lower than) the (\w+)\."
        rivals = [p.cards[0].rank_name for p in self.places if p.standing == "beaten"]
        is_better = self.rules.strength([CARDS[good]]) > self.rules.strength([CARDS[poor]])
        return is_better and (name, rivals) == (NAMES[self.winner], [poor])

    def star(self, number, last):
        r"Star (\d+) of (\d+)!"
        return (int(number), int(last)) == (self.game.wars_won[self.winner], self.rules.war_limit)

    def picked_up(self, card):
        r"The (?:last laid, the )?(\w+),? is picked up first\."
        return self.game.hands[self.winner][-self.places[self.winner].gained].rank_name == card


def rounds_of(address):
    table = table_at(address)
    while table.game.outcome is None:
        yield table, table.steps_of(table.match.play_round(()))


def test_every_claim_about_a_wider_rule_is_true_of_the_cards():
    checks = {
        name: check for name, check in vars(Claims).items() if callable(check) and check.__doc__
    }
    met = Counter()
    for address in tiny_games(random.Random(14), 500):
        for table, steps in rounds_of(address):
            for at, step in enumerate(steps):
                for sentence in step.sentences:
                    for name, check in checks.items():
                        if claim := re.fullmatch(check.__doc__, sentence):
                            met[name] += 1
                            assert check(Claims(table, steps, at), *claim.groups()), (
                                address,
                                sentence,
                            )
    assert min(met[name] for name in checks) >= 10, met


def test_those_who_sit_out_lay_nothing_stars_are_the_engines_and_the_pot_is_swept_in_order():
    for address in tiny_games(random.Random(15), 300):
        for table, steps in rounds_of(address):
            game, last = table.game, steps[-1]
            for before, step in pairwise(steps):
                for was, place in zip(before.places, step.places, strict=True):
                    if was.standing == "sitting":
                        assert (laid_by(place), place.gained) == (laid_by(was), 0), address
                        assert place.standing == "sitting" or step.kind == "return", address
            if game.rules.war_limit:
                assert tuple(place.stars for place in last.places) == game.wars_won
            assert not any(place.has_new_star for step in steps[:-1] for place in step.places)
            if last.winner is not None:
                laid = [laid for place in last.places for laid in place.showing + place.stake]
                swept = [each.card for each in sorted(laid, key=lambda each: each.picked)]
                if game.rules.pickup == "shuffled":
                    assert not any(each.picked for each in laid)
                else:
                    assert swept == list(game.hands[last.winner][-len(laid) :]), address


def watch(table, presses):
    """Each view on the way, with its sounds."""
    before = present(table)
    while presses or not table.waits:
        presses -= table.waits
        do(table, "flip") if table.waits else table.advance()
        view = present(table)
        yield view, [cue.name for cue in cues_for(before, view, motion=True)]
        before = view


def test_a_player_dozes_through_a_duel_and_is_woken_if_nobody_wins_it():
    table = table_at("rules=bataille&short=last-card&hands=5D6D,KS9S,KH9H")
    seen = [(view.kind, view.seats[0].mood, sounds) for view, sounds in watch(table, 1)]
    assert (seen[0][1], seen[-1][:2]) == ("calm", ("war", "dozing"))
    assert present(table).captions.flip == "Watch the duel"
    assert [(view.kind, view.seats[0].mood, sounds) for view, sounds in watch(table, 1)] == [
        ("flip", "dozing", ["flip"]),
        ("return", "amazed", ["wake"]),
        ("collect", "happy", ["take"]),
    ]


def test_history_leaves_out_the_card_that_sat_out_and_says_so():
    table = table_at("rules=bataille&hands=KS2S3S9S,KH2H4H,5D2DAD")
    press(table, 2)
    [past] = history(table, 1)
    assert past.showings == ((("3S",), False), (("4H",), True))
    assert past.words.startswith("King and King: a tie! Bear sits out. Owl’s 4 beats the 3.")


def test_a_war_of_eleven_cards_is_counted_out_almost_as_soon_as_one_of_four():
    def count(rules):
        table, beats, pauses = table_at(f"{rules}&hands={'AS' * 12},{'AH' * 12}"), [], 0
        for view, _ in watch(table, 1):
            beats.append(view.beat)
            pauses += pause_after_step(table, 1, motion=True) or 0
        return beats[2:], view.counts_the_flip, pauses

    by_value, classic = count("by_value"), count("seed=0")
    assert (by_value[:2], classic[:2]) == (([*range(1, 11)], True), ([1, 2, 3], False))
    assert by_value[2] < classic[2] + 1000


def test_a_star_is_heard_kept_replayed_and_shown_at_the_end():
    table = table_at("war_limit=2&face_down=0&hands=7S9S4S8SKS,7H3HAH8H2H5H")
    assert [*watch(table, 2)][-1][1] == ["take", "star"]
    assert [[seat.place.stars for seat in press(table).seats] for _ in range(3)] == [
        [1, 0],
        [1, 0],
        [2, 0],
    ]
    assert press(table).ending.stars == 2
    replays = (present_replay(table, Replay(table, number)) for number in range(4))
    assert [view.seats[0].place.stars for view in replays] == [0, 1, 1, 2]


@pytest.mark.parametrize("felt", [(304, 390), (352, 304), (600, 374), (1232, 570)], ids=str)
def test_any_number_of_stars_fits_its_place(felt):
    for seats in range(2, 9):
        for piles in (1, 2):
            room = floor_plan(*felt, seats, 1, piles, False, stars=True).homes[0].stars
            for limit in range(1, 101):
                stars = lay_out_stars(limit, room)
                assert len(stars.spots) == (1 if stars.meter else limit)
                assert limit > 3 or not stars.meter
                for x, y, size, _ in stars.spots:
                    assert size >= 10, (seats, piles, limit)
                    assert abs(x - room.x) + size / 2 < room.width / 2 + 0.1
                    assert abs(y - room.y) + size / 2 < room.height / 2 + 0.1
