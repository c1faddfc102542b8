"""The desk's markup, where a pupil answers."""

from tests.visit import Visit


def test_a_slip_is_pictured_and_the_next_game_clears_the_desk():
    visit = Visit("level=times-7&seed=3").flip().press("1", "Check my answer")
    assert visit.table.select_one("#slip svg")["aria-label"] == "An array"
    assert not visit.paste("seed=2").text("#slip, #choices, #problem").strip()


def test_digits_move_between_their_cards_and_their_boxes():
    visit = Visit("hands=3S8S,2H4H&score=tens&mode=maths").flip().click("#choices [data-digit='1']")
    assert visit.text("#boxes") == "8 1s"
    assert visit.text("#choices [aria-pressed=true]") == "8"
    assert visit.press("Tens: 8").text("#boxes") == "10s 1s"


def test_a_sum_of_signed_numbers_is_set_smaller_to_leave_room_for_the_sign_key():
    visit = Visit("level=negatives-add&seed=3").flip()
    assert visit.table.select_one("#talk[data-signed]")
    assert not visit.paste("level=times-7&seed=3").flip().table.select_one("#talk[data-signed]")
