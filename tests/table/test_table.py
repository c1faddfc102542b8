from tests.table.helpers import do, press, settle, table_at
from war import Game
from war.table.play.pace import pause_after_step
from war.table.view.present import present

PRISONERS = "rules=battle&prisoners&pickup=seat"
BOTH_HAVE_PRISONERS = f"{PRISONERS}&hands=KS2S5S6S,3H9H4H7H&seats=person,person&round=2"


def test_a_person_is_offered_their_prisoner_and_told_its_cost():
    table = table_at(f"{PRISONERS}&hands=KS5S6S,3H9H4H")
    assert present(table).prisoner is None
    view = press(table)
    assert view.prisoner == "3H"
    assert "costs 1 more card" in view.captions.advice
    do(table, "hint")
    assert present(table).captions.advice.startswith("Hint: ")
    do(table, "prisoner")
    assert "Your lost prisoner costs the 5 too." in settle(table).captions.words
    assert table.game.record.prisoners(1) == {0}


def test_people_choose_in_secret_and_are_revealed_together():
    chose_prisoner, chose_deck = table_at(BOTH_HAVE_PRISONERS), table_at(BOTH_HAVE_PRISONERS)
    do(chose_prisoner, "prisoner")
    do(chose_deck, "flip")
    assert present(chose_prisoner) == present(chose_deck)
    assert "Owl chooses in secret" in present(chose_deck).captions.advice
    assert chose_prisoner.game.rounds == 2
    view = press(chose_prisoner)
    assert [seat.place.cards for seat in view.seats] == [("3H",), ("4H",)]


def test_face_to_face_waits_for_both_in_a_war_too():
    table = table_at("hands=7SKS,7H9H&face_down=0&seats=person,person&facing")
    assert press(table, 3, seat=0).kind == "deal"
    assert press(table, seat=1).kind == "war"
    assert press(table, seat=1).captions.advice == "Waiting for Fox."
    assert press(table, seat=0).outcome == "all-cards"


def test_autoplay_says_who_chooses_and_does_not_flood_a_screen_reader():
    table = table_at(f"{PRISONERS}&seed=3&mode=who&round_limit=30")
    do(table, "autoplay")
    spoken = set()
    while not table.is_over:
        assert pause_after_step(table, 1, motion=True) > 0
        spoken.add(present(table).captions.announced)
        table.advance()
    assert spoken == {"Autoplay is on. Steady chooses everybody’s prisoners."}
    assert table.phase == "last-look"


def test_a_screen_reader_hears_each_round_once():
    table = table_at("hands=KS2S,9H3H")
    do(table, "flip")
    assert present(table).captions.announced == ""
    assert settle(table).captions.announced == "Round 1. Your King beats the 9. You win 2 cards."


def test_skipping_works_in_slices_and_reaches_the_engines_end():
    table, game = table_at("seed=0"), Game(seed=0)
    while game.outcome is None:
        game.play_round()
    do(table, "skip")
    table.skip_on(lambda: False)
    assert (table.phase, present(table).rounds) == ("skipping", 1)
    table.skip_on(lambda: True)
    assert table.game.record == game.record
    assert (present(table).ending.can_undo, table.notes.cut_short_at) == (True, 0)


def test_skipping_can_be_stopped():
    table = table_at("seed=0")
    do(table, "skip")
    table.skip_on(lambda: table.game.rounds < 9)
    do(table, "skip")
    assert (present(table).rounds, present(table).outcome) == (9, "")


def test_finish_now_in_mid_war_completes_the_round_first():
    table = table_at("hands=7SKS2S,7H9H3H&face_down=0")
    press(table)
    do(table, "finish")
    view = present(table)
    assert (view.rounds, view.outcome, view.ending.winners) == (1, "time-limit", (0,))


def test_the_clock_waits_for_the_first_flip_and_for_the_round_to_finish():
    table = table_at("hands=7SKS2S,7H9H3H&face_down=0&time_limit=10")
    table.tick(5)
    assert present(table).clock == "0:10"
    press(table)
    table.tick(4)
    do(table, "clock")
    table.tick(60)
    assert present(table).clock == "0:06"
    do(table, "clock")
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
    assert "skip" not in present(table).tools
    assert "skip" in press(table).tools
    do(table, "flip")
    assert present(table).seats[0].place.standing == "out"
    assert "skip" in present(table).tools


def test_the_last_cards_are_seen_before_the_end_screen_and_again_on_request():
    table = table_at("hands=KS,9H")
    do(table, "flip")
    do(table, "flip")
    assert (present(table).outcome, present(table).ending) == ("all-cards", None)
    assert press(table).ending
    do(table, "see-cards")
    assert pause_after_step(table, 1, motion=True) is None
    assert press(table).ending


def test_autoplay_takes_over_from_a_wait_for_the_other_player():
    table = table_at("facing&seed=1")
    do(table, "flip", 0)
    do(table, "autoplay")
    assert present(table).captions.advice == ""


def test_face_to_face_the_buttons_never_act_for_the_far_player():
    table = table_at(f"{BOTH_HAVE_PRISONERS}&facing")
    do(table, "flip", 0)
    do(table, "hint")
    do(table, "prisoner")
    assert (table.hint, table.turns.ready, table.game.rounds) == ("", {0: False}, 2)


def test_a_hint_gives_way_to_autoplay():
    table = table_at(BOTH_HAVE_PRISONERS)
    do(table, "hint")
    do(table, "autoplay")
    assert present(table).captions.advice.startswith("Steady chooses")


def test_skipping_after_time_is_up_finishes_only_the_last_round():
    table = table_at("hands=7SKS2S,7H9H3H&face_down=0&time_limit=10")
    press(table)
    table.tick(10)
    do(table, "skip")
    table.skip_on(lambda: True)
    assert (table.is_over, table.game.rounds, table.game.record.time_called) == (True, 1, True)
    assert table.notes.cut_short_at is None


def test_the_heading_names_the_round_on_the_table():
    table = table_at("hands=7SKS2S,7H9H3H&face_down=0&round_limit=13")
    assert [press(table).captions.heading for _ in range(3)] == [
        "Round 1 of 13",
        "Round 1 of 13",
        "Round 2 of 13",
    ]


def test_a_short_players_cards_are_there_to_count_and_no_flip_is_promised():
    view = press(table_at("hands=7SAS2S3S,7H2H3H4H5H"))
    assert (view.captions.sentences[-1], view.seats[0].place.piles.held) == ("You have only 3.", 3)
    assert view.captions.flip == "See who wins"
    assert view.captions.flip_name.startswith("Flip")


def test_a_won_card_is_not_on_its_pile_until_it_has_left_the_middle():
    table = table_at("rules=battle&pickup=seat&hands=KSQS5S,3H9H4H")
    assert press(table).seats[0].place.unswept == (2, 0, None, 0)
    assert press(table).seats[0].place.unswept == (1, 2, "3H", 0)
    view = press(table_at(f"{PRISONERS}&hands=KSQS5S,3H9H4H"), 2)
    assert view.seats[0].place.unswept == (1, 2, None, 0)
    assert [laid.card for s in view.seats for laid in s.place.showing if laid.is_next_prisoner] == [
        view.prisoner
    ]


def test_a_phone_has_at_most_three_controls_and_the_most_needed():
    assert present(table_at("seed=0")).tools == ("menu", "mute")
    assert present(table_at("time_limit=60")).tools == ("menu", "clock", "mute")
    crowded = table_at("prisoners&mode=who&time_limit=60")
    assert present(crowded).tools == ("menu", "prisoner", "war")
    assert present(do(crowded, "autoplay")).tools == ("menu", "autoplay", "clock")


def test_only_the_person_here_is_you():
    view = press(table_at("hands=2S3S,KHKD&seats=person,steady&names=Ann,You"), 3)
    assert (view.ending.title, view.ending.cheer) == ("You 2 wins!", "Good game!")


def test_long_names_that_differ_late_stay_apart():
    view = press(table_at("hands=2S3S,KHKD&names=Alexandra Smithson,Alexandra Smithers"))
    assert view.captions.sentences[-1] == "Alexandra Smithers wins 2 cards."
    assert [seat.tag for seat in view.layout.seats] == ["A…son", "A…ers"]
    view = press(table_at("hands=2S3S,KHKD&names=Jo,Alexandra Smithers"))
    assert view.captions.sentences[-1] == "Alexandra Smi… wins 2 cards."
