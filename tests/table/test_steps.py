import pytest
from hypothesis import given, settings

from tests.strategies import rule_sets, seeds
from tests.table.helpers import do, press, settle, table_at
from war import Game, link
from war.engine.record import Record
from war.engine.seating import Moment, Seating
from war.table.play.replay import Replay, history
from war.table.view.present import present

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
DUEL = "rules=bataille&hands="


def dealt(rules, seed):
    return table_at(link.write_moment(Moment(Record(rules, seed), Seating.usual(rules.players))))


def views_until(table, rounds):
    while not table.is_over and table.step.rounds < rounds:
        do(table, "flip") if table.waits else table.advance()
        yield present(table)


@quick
@given(rule_sets(), seeds)
def test_every_view_accounts_for_every_card_and_shows_no_result_early(rules, seed):
    table = dealt(rules, seed)
    total = sum(map(len, table.game.hands))
    for view in views_until(table, 25):
        places = [seat.place for seat in view.seats]
        held = [place.piles.held for place in places]
        laid = [laid for place in places for laid in place.showing + place.stake]
        assert len({card.key for card in laid}) == len(laid)
        if view.kind == "collect":
            assert held == [len(hand) for hand in table.game.hands]
            assert view.rounds == table.game.rounds
            assert all(card.card for card in laid)
            assert len(laid) == (sum(p.gained for p in places) or len(table.game.on_table))
            assert view.captions.words[-1] in ".!"
        else:
            assert sum(held) + len(laid) == total
            assert view.rounds == table.game.rounds - 1
            assert not view.outcome
            assert not any(place.gained or place.standing == "winner" for place in places)


@quick
@given(rule_sets(), seeds)
def test_a_round_takes_one_press_and_one_more_for_each_war(rules, seed):
    table, presses = dealt(rules, seed), 0
    while not table.is_over and (presses < 30 or not table.is_between_rounds):
        press(table)
        presses += 1
    assert presses == table.game.rounds + table.game.wars


@quick
@given(rule_sets(), seeds)
def test_any_resting_moment_reopens_as_it_was(rules, seed):
    table = dealt(rules, seed)
    for _ in range(8):
        view = press(table)
        again = present(table_at(link.write_moment(table.snapshot.moment)))
        assert (again.seats, again.captions.words, again.rounds) == (
            view.seats,
            view.captions.words,
            view.rounds,
        )


def test_a_press_during_motion_finishes_it_and_plays_the_next_step():
    hasty, patient = table_at("seed=1"), table_at("seed=1")
    for _ in range(60):
        do(hasty, "flip")
    assert settle(hasty) == press(patient, 60)


def test_face_down_cards_are_not_in_the_view():
    view = press(table_at("hands=7S2S3S4SKS,7H2H3H4H9H"))
    assert view.kind == "war"
    assert [[laid.card for laid in seat.place.stake] for seat in view.seats] == [[None] * 3] * 2
    assert not any(card in repr(view) for card in ("2S", "3S", "4S", "KS", "9H"))


@pytest.mark.parametrize(
    ("address", "presses", "words"),
    [
        ("players=3&seed=1", 0, "17 cards each. 1 card is set aside. Flip to start!"),
        ("hands=KS2S,9H3H", 1, "Your King beats the 9. You win 2 cards."),
        ("hands=9S2S,KH3H", 1, "Owl’s King beats the 9. Owl wins 2 cards."),
        ("hands=3S2S,KH3H&peace", 1, "Your 3 is lower than the King. You win 2 cards."),
        ("hands=KS2S,9H3H&names=ana,", 1, "Ana’s King beats the 9. Ana wins 2 cards."),
        ("hands=2S3S,KH4H&names=,you", 1, "You 2’s King beats the 2. You 2 wins 2 cards."),
        ("hands=3S2S,KH3H,9D4D&peace", 1, "Your 3 is lowest. You win 3 cards."),
        ("hands=KS2S,3H3H,9D4D&peace", 1, "Owl’s 3 is lowest. Owl wins 3 cards."),
        ("hands=KS2S,3H3H&peace", 1, "Owl’s 3 is lower than the King. Owl wins 2 cards."),
        ("hands=7S2S,7H3H,7D4D&face_down=0", 1, "3 players show 7: a tie! Flip to fight!"),
        ("hands=7S2S,7H3H&face_down=0", 1, "7 and 7: a tie! Flip to fight!"),
        (
            "hands=AS2S,5H3H,5D4D&players=3&face_down=0",
            1,
            "5 and 5 drag everybody to war! Flip to fight!",
        ),
        ("hands=2S5S,KH3H&automatic&face_down=0", 1, "Your 2 starts a war! Flip to fight!"),
        (
            "hands=7SJS3S,7H2HAH&underdog&face_down=1",
            2,
            "Your hidden Jack steals the war! You win 6 cards.",
        ),
        (
            "hands=7SJS3S4S5S,7HJHAH2H6H&underdog&face_down=1",
            2,
            "You and Owl each hid a Jack: war again! Flip to fight!",
        ),
        (
            "hands=KS,9H3H&rules=battle",
            1,
            "Your King beats the 9. You win 2 cards. Your discard pile turns over.",
        ),
        ("hands=7S,7H2H3H4H&rules=battle", 1, "7 and 7: a tie! Your last card stands."),
        ("hands=7SAS,7H2H3H4H5H", 1, "7 and 7: a tie! A war takes 4 cards. You have only 1."),
        ("hands=7SAS,7H2H3H4H5H", 2, "You run out of cards. Owl wins 3 cards."),
        (
            "hands=KS,KH,2D3D&players=3&rules=battle",
            1,
            "You and Owl tie with last cards, and drop out. Bear wins 3 cards.",
        ),
        (
            "hands=KS2S,3H,4D5D&players=3",
            1,
            "Your King is highest. You win 3 cards. Owl is out.",
        ),
        ("seed=1&war_limit=3", 0, "26 cards each. Be first to win 3 wars! Flip to start!"),
        (f"{DUEL}KS2S3S,KH2H4H,5D2DAD", 1, "King and King: a tie! Bear sits out. Flip to fight!"),
        (f"{DUEL}KS2S3S,KH2H4H,5D2DAD", 2, "Owl’s 4 beats the 3. Owl wins 7 cards. You are out."),
        (f"{DUEL}5D2DAD,KS2S3S,KH2H4H", 1, "King and King: a tie! You sit out. Flip to watch!"),
        (
            f"{DUEL}KS2S,KH3H,5D6D",
            2,
            "Nobody can win the duel. Bear is back in. Bear wins 5 cards.",
        ),
        (
            f"{DUEL}5D2D3D,KS,KH,5C2C4C",
            2,
            "Nobody can win the duel. You and Frog are back in. 5 and 5: a tie! Flip to fight!",
        ),
        (
            f"by_value&hands={'AS' * 12},{'AH' * 12}",
            1,
            "Ace and Ace: a tie! This war takes 11 cards. Flip to fight!",
        ),
        (
            f"by_value&hands=KS2S,{'KH' * 12}",
            1,
            "King and King: a tie! A war takes 10 cards. You have only 1.",
        ),
        (
            "short=fewer&hands=7S2S9S,7H3H8HAHAD",
            1,
            "7 and 7: a tie! You had only 2, so this war takes 2, not 4.",
        ),
        ("short=fewer&hands=7S,7H2H", 1, "7 and 7: a tie! You have none."),
        (
            "war_limit=2&face_down=0&hands=7S9S,7H3HAH",
            2,
            "Your 9 beats the 3. You win 4 cards. Star 1 of 2!",
        ),
        (
            "pickup=best-first&face_down=1&hands=7S2SKS,7HAH3H4H",
            2,
            "Your King beats the 3. You win 6 cards. The Ace is picked up first.",
        ),
        (
            "pickup=last-first&face_down=1&hands=7S2SKS,7HAH3H4H",
            2,
            "Your King beats the 3. You win 6 cards. The last laid, the King, is picked up first.",
        ),
        ("hands=7S,7H&rules=battle", 1, "A tie, and no cards left to settle it. Stalemate!"),
        (
            "hands=KS,2H3H&score=sum",
            1,
            "Owl’s two cards beat a lone one. Owl wins 3 cards.",
        ),
    ],
)
def test_each_rule_has_its_sentence(address, presses, words):
    table = table_at(address)
    assert (press(table, presses) if presses else present(table)).captions.words == words


@pytest.mark.parametrize(
    ("address", "reason", "title", "why"),
    [
        ("hands=KS,9H", "all-cards", "You win!", "You took all 2 cards."),
        ("hands=7SAS,7H2H3H4H5H", "short", "Owl wins!", "You had too few cards for the war."),
        ("hands=7S,7H", "stalemate", "It’s a draw!", "You and Owl tied"),
        ("hands=KS2S,3H4H&round_limit=1", "round-limit", "You win!", "have the most: 3 cards."),
        ("hands=KS2S,3H4H&one_pass", "one-pass", "It’s a draw!", "2 cards each."),
        (
            "hands=7S9S,7H3HAH&face_down=0&war_limit=1",
            "war-limit",
            "You win!",
            "first to win 1 war.",
        ),
        ("hands=KS2S,3H4H&card_limit=3", "card-limit", "You win!", "the goal of 3 cards."),
        ("hands=4S2S,3H5H&pickup=seat", "endless", "A game without end!", "4 rounds ago"),
    ],
)
def test_each_ending_says_who_won_and_why(address, reason, title, why):
    table = table_at(address)
    while table.phase != "celebration":
        view = press(table)
    assert (view.outcome, view.ending.title) == (reason, title)
    assert why in view.ending.why


def test_a_short_player_sees_the_cards_that_they_lacked():
    view = press(table_at("hands=7SAS,7H2H3H4H5H"), 3)
    assert view.seats[0].place.lacking == 3
    assert view.ending.story.shortfalls == (("You needed 4 and had 1.", ("AS",), 3),)


def test_a_link_with_chosen_cards_opens_on_the_same_game():
    link = "v=1&check=3fd69281&rules=classic&face_down=5&hand=7&seed=42&round=8"
    table = table_at(f"{link}&choices=0123456-12345601")
    assert table.game.record.places(7) == bytes([0, 1])
    assert [*table.match.past_rounds(8, 8)] == [table.match.latest]


def test_replay_and_history_agree_with_the_engine_across_checkpoints():
    table = table_at("decks=4&seed=1&round=450")
    replay = Replay(table, 0)
    for number in (450, 401, 400, 200, 199, 1, 0):
        replay.seek(number)
        game = Game.from_record(table.game.record.until(number))
        assert tuple(place.piles for place in replay.step.places) == game.piles
    assert [past.number for past in history(table, 210)] == list(range(210, 185, -1))
    assert table.game.rounds == 450


def test_replay_cannot_look_into_the_round_being_played():
    table = table_at("hands=KS7S2S,9H7H3H&face_down=0")
    press(table, 2)
    assert Replay(table, 99).step.rounds == 1
