from tests.table.helpers import press, settle, table_at
from war import Game
from war.table.pace import pause_after_step
from war.table.present import present

PRISONERS = "rules=battle&prisoners&pickup=seat"
BOTH_HAVE_PRISONERS = f"{PRISONERS}&hands=KS2S5S6S,3H9H4H7H&seats=person,person&round=2"


def test_a_person_is_offered_their_prisoner_and_told_its_cost():
    table = table_at(f"{PRISONERS}&hands=KS5S6S,3H9H4H")
    assert present(table).prisoner is None
    view = press(table)
    assert view.prisoner == "3H"
    assert "costs 1 more card" in view.advice
    table.ask_for_hint()
    assert present(table).advice.startswith("Hint: ")
    table.play_prisoner()
    assert "Your lost prisoner costs a 5 too." in settle(table).words
    assert table.game.record.prisoners(1) == {0}


def test_people_choose_in_secret_and_are_revealed_together():
    chose_prisoner, chose_deck = table_at(BOTH_HAVE_PRISONERS), table_at(BOTH_HAVE_PRISONERS)
    chose_prisoner.play_prisoner()
    chose_deck.flip()
    assert present(chose_prisoner) == present(chose_deck)
    assert "Player 2 chooses in secret" in present(chose_deck).advice
    assert chose_prisoner.game.rounds == 2
    view = press(chose_prisoner)
    assert [seat.place.cards for seat in view.seats] == [("3H",), ("4H",)]


def test_face_to_face_waits_for_both_in_a_war_too():
    table = table_at("hands=7SKS,7H9H&face_down=0&seats=person,person&facing")
    assert press(table, 3, seat=0).kind == "deal"
    assert press(table, seat=1).kind == "war"
    assert press(table, seat=1).advice == "Waiting for Player 1."
    assert press(table, seat=0).outcome == "all-cards"


def test_autoplay_says_who_chooses_and_does_not_flood_a_screen_reader():
    table = table_at(f"{PRISONERS}&seed=3&mode=who&round_limit=30")
    table.toggle_autoplay()
    spoken = set()
    while not table.is_over:
        assert pause_after_step(table, 1, motion=True) > 0
        spoken.add(present(table).spoken)
        table.advance()
    assert spoken == {"Autoplay is on. Steady chooses prisoners for you."}
    assert not table.autoplay


def test_a_screen_reader_hears_each_round_once():
    table = table_at("hands=KS2S,9H3H")
    table.flip()
    assert present(table).spoken == ""
    assert settle(table).spoken == "Round 1. Your King beats the 9. You win 2 cards."


def test_skipping_works_in_slices_and_reaches_the_engines_end():
    table, game = table_at("seed=0"), Game(seed=0)
    while game.outcome is None:
        game.play_round()
    table.toggle_skip()
    table.skip_on(lambda: False)
    assert (table.skipping, present(table).rounds) == (True, 1)
    table.skip_on(lambda: True)
    assert table.game.record == game.record
    assert present(table).ending.cut_short_at == 0


def test_skipping_can_be_stopped():
    table = table_at("seed=0")
    table.toggle_skip()
    table.skip_on(lambda: table.game.rounds < 9)
    table.toggle_skip()
    assert (present(table).rounds, present(table).outcome) == (9, "")


def test_finish_now_in_mid_war_completes_the_round_first():
    table = table_at("hands=7SKS2S,7H9H3H&face_down=0")
    press(table)
    table.finish_now()
    view = present(table)
    assert (view.rounds, view.outcome, view.ending.winners) == (1, "time-limit", (0,))


def test_the_clock_waits_for_the_first_flip_and_for_the_round_to_finish():
    table = table_at("hands=7SKS2S,7H9H3H&face_down=0&time_limit=10")
    table.tick(5)
    assert present(table).clock == "0:10"
    press(table)
    table.tick(4)
    table.toggle_clock()
    table.tick(60)
    assert present(table).clock == "0:06"
    table.toggle_clock()
    table.tick(60)
    assert (present(table).clock, present(table).outcome) == ("0:00", "")
    assert press(table).outcome == "time-limit"


def test_a_question_is_never_timed():
    table = table_at("seed=0&mode=who&time_limit=10")
    press(table)
    table.tick(60)
    assert present(table).clock == "0:10"


def test_skipping_is_offered_once_no_person_is_left():
    table = table_at("hands=2S,9H3H4H,KD5D6D&players=3")
    assert not present(table).offers_skip
    assert press(table).offers_skip
    table.flip()
    assert present(table).seats[0].place.standing == "out"
    assert present(table).offers_skip


def test_the_last_cards_are_seen_before_the_end_screen_and_again_on_request():
    table = table_at("hands=KS,9H")
    table.flip()
    table.flip()
    assert (present(table).outcome, present(table).ending) == ("all-cards", None)
    assert press(table).ending
    table.put_ending_away()
    assert pause_after_step(table, 1, motion=True) is None
    assert press(table).ending


def test_autoplay_takes_over_from_a_wait_for_the_other_player():
    table = table_at("facing&seed=1")
    table.flip(0)
    table.toggle_autoplay()
    assert present(table).advice == ""


def test_face_to_face_the_buttons_never_act_for_the_far_player():
    table = table_at(f"{BOTH_HAVE_PRISONERS}&facing")
    table.flip(0)
    table.ask_for_hint()
    table.play_prisoner()
    assert (table.hint, table.ready, table.game.rounds) == ("", {0: False}, 2)


def test_a_hint_gives_way_to_autoplay():
    table = table_at(BOTH_HAVE_PRISONERS)
    table.ask_for_hint()
    table.toggle_autoplay()
    assert present(table).advice.startswith("Steady chooses")


def test_skipping_after_time_is_up_finishes_only_the_last_round():
    table = table_at("hands=7SKS2S,7H9H3H&face_down=0&time_limit=10")
    press(table)
    table.tick(10)
    table.toggle_skip()
    table.skip_on(lambda: True)
    assert (table.is_over, table.game.rounds, table.game.record.time_called) == (True, 1, True)
    assert table.cut_short_at is None
