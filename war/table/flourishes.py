"""The leads that the numbers alone do not explain. Each is described here once, for the
narration, the banner, the sound, the quiz and the look of the cards."""

from collections.abc import Callable

from war.engine.judge import Verdict
from war.table.names import Names
from war.table.scene import Flourish
from war.text import say


def of_theft(thief: int, names: Names) -> Flourish:
    sentence = names.choose(
        [thief],
        you=say("Your hidden Jack steals the war!"),
        one=say("{name}’s hidden Jack steals the war!", name=names.of(thief)),
    )
    return Flourish("steal", say("Jack steals it!"), sentence)


def of_verdict(_verdict: Verdict, _face: Callable[[int], str], _names: Names) -> Flourish | None:
    """`face` says what a seat's showing is called."""
    return None
