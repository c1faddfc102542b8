"""Answers the problem on the screen as a pupil would: from what can be seen."""

from fractions import Fraction
from operator import add, mul, sub

_ASKED = """() => {
  const seen = (selector) => [...document.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility()).map((e) => e.getAttribute("aria-label") ?? e.textContent);
  return [seen("#problem"), seen(".digits button"), seen(".is-number"), seen("#words").join()];
}"""
_SIGNS = {"+": add, "-": sub, "×": mul}


def answer(page, *, is_right=True):
    """By keyboard. False if nothing was being asked."""
    problem, digits, numbers, words = page.evaluate(_ASKED)
    if problem:
        first, sign, second, _ = problem[0].replace("−", "-").split()
        total = _SIGNS[sign](int(first), int(second.strip("()")))
        page.keyboard.type(f"{total + (not is_right)}\n")
    elif digits:
        page.keyboard.type("".join(sorted(digits, reverse=is_right == ("biggest" in words))) + "\n")
    elif numbers:
        first, second = (Fraction(number.replace("−", "-")) for number in numbers)
        key = "ArrowLeft" if (first > second) == ("greater" in words) else "ArrowRight"
        page.keyboard.press("=" if (first == second) == is_right else key)
    return bool(problem or digits or numbers)


def play_to_the_end(page, slips=()):
    """Gets the problems with those numbers, from 0, wrong at first. Says how many there were."""
    asked = 0
    while not page.locator("#ending").is_visible():
        if page.locator("[data-asks]").count():
            if asked in slips:
                answer(page, is_right=False)
            asked += answer(page)
        else:
            page.locator("#flip").dispatch_event("click")
    return asked
