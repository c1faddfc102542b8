"""A second tap on the same spot is ignored when what lies there has changed."""

import pytest

from tests.table.helpers import answer, do, press, table_at
from war.table.view.present import present
from war.table.view.taps import Tap, TapGuard, target_of
from war.ui.intents import AUTOPLAY, DEAL, FLIP, KEY, PICK, PLAY_AGAIN, STEP


class Finger:
    def __init__(self, table, *, is_touch=True):
        self.table, self.is_touch, self._guard = table, is_touch, TapGuard()

    def counts(self, at, intent, label="", *, screen="", x=100, clicks=1):
        target = target_of(intent, label, screen, present(self.table))
        return self._guard.allows(Tap(at, x, 100, self.is_touch, clicks), target)


@pytest.mark.parametrize("is_touch", [True, False])
@pytest.mark.parametrize("gap", [50, 200, 400, 800])
def test_one_double_tap_does_not_both_flip_and_answer(gap, is_touch):
    finger = Finger(table_at("level=fractions-6&seed=1"), is_touch=is_touch)
    assert finger.counts(0, FLIP(None))
    press(finger.table)
    assert not finger.counts(gap, PICK(-1))
    assert finger.counts(gap + 50, PICK(1), x=200)


def test_the_same_spot_counts_again_after_a_second_however_impatient_the_hand():
    finger = Finger(table_at("seed=0"))
    assert finger.counts(0, DEAL(""), screen="new-game who")
    assert [finger.counts(at, FLIP(None)) for at in (400, 800, 1200)] == [False, False, True]


def test_a_mouse_that_has_moved_has_been_aimed_unless_it_counts_a_double_click():
    for clicks in (1, 2):
        mouse = Finger(table_at("seed=0"), is_touch=False)
        assert mouse.counts(0, DEAL(""))
        assert mouse.counts(200, FLIP(None), x=112, clicks=clicks) == (clicks == 1)


def test_a_wrong_answer_is_not_given_twice():
    finger = Finger(table_at("hands=9S2S,4H3H&mode=who"))
    press(finger.table)
    assert finger.counts(0, PICK(1))
    do(finger.table, "pick", 1)
    assert not finger.counts(600, PICK(1))


def test_a_wrong_total_is_not_checked_twice():
    finger = Finger(table_at("level=times-7&seed=3"))
    press(finger.table)
    assert finger.counts(0, KEY("enter"))
    answer(finger.table, is_right=False)
    assert not finger.counts(300, KEY("enter"))


@pytest.mark.parametrize("intent", [FLIP(None), FLIP(0), KEY("1"), KEY("erase"), STEP(1)])
def test_flips_digits_and_steppers_always_count(intent):
    finger = Finger(table_at("seed=0"))
    assert all(finger.counts(100 * n, intent, label=str(n)) for n in range(5))


def test_a_button_that_has_turned_into_its_opposite_has_changed():
    finger = Finger(table_at("seed=0"))
    assert finger.counts(0, AUTOPLAY(), "Autoplay")
    assert not finger.counts(300, AUTOPLAY(), "Pause")


@pytest.mark.parametrize(("gap", "counts"), [(150, False), (600, True)])
def test_a_double_tap_does_not_choose_for_two_players(gap, counts):
    finger = Finger(table_at("prisoners=1&seats=person,person&seed=1&round=6"))
    assert finger.table.undecided == [0, 1]
    assert finger.counts(0, FLIP(None))
    do(finger.table, "flip")
    assert finger.counts(gap, FLIP(None)) == counts


@pytest.mark.parametrize("gap", [200, 1000, 2000])
def test_steady_tapping_never_runs_through_the_result(gap):
    finger = Finger(table_at("hands=KS,9H"))
    assert finger.counts(-gap, FLIP(None))
    assert finger.counts(0, FLIP(None))
    assert press(finger.table, 2).ending
    assert not any(finger.counts(n * gap, PLAY_AGAIN()) for n in range(1, 30))
    assert finger.counts(30 * gap, PLAY_AGAIN(), x=300)
