"""The leads that the numbers alone do not explain. Each is described here once, for the
narration, the banner, the sound, the quiz and the look of the cards."""

from collections.abc import Callable

from war.engine.judge import Verdict
from war.table.play.scene import Flourish
from war.table.words.names import Names
from war.text import say


def of_theft(thief: int, names: Names) -> Flourish:
    sentence = names.choose(
        [thief],
        you=say("Your hidden Jack steals the war!"),
        one=say("{name}’s hidden Jack steals the war!", name=names.of(thief)),
    )
    return Flourish("steal", say("Jack steals it!"), sentence)


def of_verdict(verdict: Verdict, face: Callable[[int], str], names: Names) -> Flourish | None:
    """The flourish of a verdict, if it has one. `face` says what a seat's showing is called."""
    if not verdict.toppled:
        return None
    leaders, small, big = verdict.leaders, face(verdict.leaders[0]), face(verdict.toppled[0])
    sentence = names.choose(
        leaders,
        you=say("Your {small} topples the {big}!", small=small, big=big),
        one=say(
            "{name}’s {small} topples the {big}!", name=names.of(leaders[0]), small=small, big=big
        ),
        several=say("{small} and {small} topple the {big}, and tie!", small=small, big=big),
    )
    lesson = say("In this game, the {small} beats the {big}.", small=small, big=big)
    roles = [(seat, "toppler") for seat in leaders] + [
        (seat, "toppled") for seat in verdict.toppled
    ]
    return Flourish(
        # Translators: a banner: the worst card has beaten the best.
        "upset",
        say("Upset!"),
        sentence,
        sentence if len(leaders) > 1 else lesson,
        tuple(roles),
    )
