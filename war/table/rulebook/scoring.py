"""How a flip is scored, in the rule book's words."""

from war.engine.rules import Rules
from war.maths.facts import COMPARISONS, kind_of
from war.table.play.scene import Sentences
from war.text import say


def how_to_score(rules: Rules, faces: str = "") -> Sentences:
    if faces:
        divide = say("Everybody flips their top card and works out its division.")
        compare = say("Everybody flips their top card, which shows a decimal.")
        return divide if kind_of(rules, faces) == ":" else compare, _number_wins(rules)
    red = say("A red card counts below zero: a red 7 is −7, which is less than −2.")
    short = {
        1: "",
        2: say("A lone last card loses to any two."),
        3: say("With fewer cards left, flip what you have. More cards always beat fewer."),
    }
    return _what_to_flip(rules), red if rules.negatives else "", _what_wins(rules), short[rules.up]


def _what_to_flip(rules: Rules) -> str:
    if rules.hand:
        return say("In turn, everybody plays a card from their hand.")
    if rules.score == "difference" and rules.negatives:
        return say("Everybody flips two cards and takes the second from the first.")
    if rules.score == "tens" and rules.peace:
        return say("Everybody flips two cards and makes the smallest number with those digits.")
    if rules.score == "hundreds" and rules.peace:
        return say("Everybody flips three cards and makes the smallest number with those digits.")
    return {
        "rank": say("Everybody flips their top card."),
        "sum": say("Everybody flips two cards and adds them."),
        "product": say("Everybody flips two cards and multiplies them."),
        "difference": say("Everybody flips two cards and takes the smaller from the larger."),
        "fraction": say(
            "Everybody flips two cards and puts the smaller over the larger, as a fraction. "
            "Equal fractions tie, such as 1/2 and 2/4."
        ),
        "tens": say("Everybody flips two cards and makes the biggest number with those digits."),
        "hundreds": say(
            "Everybody flips three cards and makes the biggest number with those digits."
        ),
    }[rules.score]


def _number_wins(rules: Rules) -> str:
    if rules.peace:
        return say("The lowest number wins them all.")
    return say("The highest number wins them all.")


def _what_wins(rules: Rules) -> str:
    if rules.score in ("fraction", "tens", "hundreds"):
        return _number_wins(rules)
    if rules.score == "rank":
        lowest = say("The lowest card wins them all.")
        highest = say("The highest card wins them all.")
    else:
        lowest = say("The lowest total wins them all.")
        highest = say("The highest total wins them all.")
    return lowest if rules.peace else highest


def how_to_answer(rules: Rules, faces: str = "") -> tuple[str, str]:
    """Says how to answer a maths problem, on the screen and with a keyboard."""
    if kind_of(rules, faces) in COMPARISONS:
        return (
            say("After each flip, tap the number that wins, or Equal."),
            say("The left and right arrow keys pick a number, and = says that they are equal."),
        )
    if kind_of(rules) in "^_":
        return (
            say("After each flip, tap or drag your cards into their places."),
            say("Or type the digits in order, and then press Enter."),
        )
    if rules.negatives:
        return (
            say("After each flip, type your own total. The +/− key changes its sign."),
            say("Type your total with the minus and number keys, and then press Enter."),
        )
    return (
        say("After each flip, type your own total."),
        say("Type your total with the number keys, and then press Enter."),
    )
