"""Which options other options decide, and why: one table for the engine, links and forms."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from war.engine.cards import SUITS
from war.engine.errors import RulesError
from war.text import say

Options = Mapping[str, Any]

DIGITS = "23456789A"
PLACE_VALUE = ("tens", "hundreds")
ONLY_DIGITS = say("Each card is one digit, so there is no 10, Jack, Queen or King.")


class Fixed(NamedTuple):
    """An option that plays as `value`, whatever is asked. `why` is a sentence for a form."""

    value: object
    why: str


class _Mix(NamedTuple):
    """A combination of options that fixes another option.

    Where it `applies`, the `option` is `fixed`. Any other value gets the `refusal`, if any.
    """

    option: str
    applies: Callable[[Options], bool]
    fixed: Fixed
    refusal: Callable[[Options], str] | None = None


def _refused_with(name: str, other: str, fixed: Fixed) -> _Mix:
    return _Mix(
        name,
        lambda asked: asked[other],
        fixed,
        # Translators: {name} and {other} are link keys.
        lambda _: say("{name} cannot be played with {other}.", name=name, other=other),
    )


def _needs_one_plain_card(
    name: str, scored: str, signed: str, off: object = False
) -> tuple[_Mix, _Mix]:
    return (
        _Mix(
            name,
            lambda asked: asked["score"] != "rank",
            Fixed(off, scored),
            lambda asked: (
                # Translators: jokers, score and rank are words of a link: keep them in English.
                say("jokers need score to be rank, not {score}.", score=asked["score"])
                if name == "jokers"
                # Translators: {name} is a link key. Keep score and rank in English.
                else say(
                    "{name} needs score to be rank, not {score}.", name=name, score=asked["score"]
                )
            ),
        ),
        _Mix(
            name,
            lambda asked: asked["negatives"],
            Fixed(off, signed),
            lambda _: say("{name} cannot be played with negatives.", name=name),
        ),
    )


# An option is decided only by those that no later row decides, so one pass settles them all.
_MIXES = (
    _Mix(
        "winnings",
        lambda asked: asked["prisoners"] or asked["reshuffle"],
        Fixed("discard", say("Prisoners and reshuffling need a discard pile.")),
    ),
    _Mix(
        "negatives",
        lambda asked: asked["score"] in ("fraction", *PLACE_VALUE),
        Fixed(False, say("Fractions and digits are never below zero here.")),
        # Translators: negatives and score are link keys: keep them in English.
        lambda asked: say("negatives cannot be played with score {score}.", score=asked["score"]),
    ),
    _Mix(
        "ace",
        lambda asked: asked["score"] != "rank" or asked["negatives"],
        Fixed("low", say("In number games the Ace is always 1.")),
    ),
    *_needs_one_plain_card(
        "jokers",
        say("A joker has no number to work with."),
        say("A joker is neither red nor black."),
    ),
    *_needs_one_plain_card(
        "upset",
        say("An upset is one card against another."),
        say("With red cards below zero, no rank is the worst."),
    ),
    *_needs_one_plain_card(
        "by_value",
        say("A war by value needs one tied card to count from."),
        say("Nobody can lay fewer than no cards."),
    ),
    *_needs_one_plain_card(
        "beats",
        say("An upset is one card against another."),
        say("With red cards below zero, a rank has two values."),
        off="",
    ),
    _Mix(
        "hand",
        lambda asked: asked["score"] != "rank",
        Fixed(0, say("A hand is played one card at a time.")),
        lambda asked: say(
            "{name} needs score to be rank, not {score}.", name="hand", score=asked["score"]
        ),
    ),
    _refused_with("hand", "prisoners", Fixed(0, say("Choose from a hand or play prisoners."))),
    _refused_with("by_suit", "jokers", Fixed(False, say("A joker is neither red nor black."))),
    _refused_with("by_suit", "negatives", Fixed(False, say("One colour would always lose."))),
    _Mix(
        "by_suit",
        lambda asked: asked["players"] > len(SUITS),
        Fixed(False, say("There are only four suits.")),
        # Translators: by_suit is a link key: keep it in English.
        lambda _: say("by_suit is for two to four players."),
    ),
)


def fixed_options(options: Options) -> dict[str, Fixed]:
    """The options that the others have decided. Give it `rules.options()`."""
    fixed: dict[str, Fixed] = {}
    for mix in _MIXES:
        if mix.applies({**options, **{name: each.value for name, each in fixed.items()}}):
            fixed.setdefault(mix.option, mix.fixed)
    return fixed


def usable_ranks(score: str, ranks: str) -> str:
    """Those of `ranks` that can be played under this score. `ONLY_DIGITS` says why."""
    return "".join(rank for rank in ranks if rank in DIGITS) if score in PLACE_VALUE else ranks


def playable(options: Options) -> dict[str, Any]:
    """The nearest options that are not refused: whatever the others rule out gives way."""
    nearest = dict(options)
    for mix in _MIXES:
        if mix.refusal and mix.applies(nearest):
            nearest[mix.option] = mix.fixed.value
    if nearest["score"] in PLACE_VALUE and len(usable_ranks("tens", nearest["ranks"])) < 2:
        nearest["ranks"] = DIGITS
    return nearest


def settled(options: Options) -> dict[str, Any]:
    """The options as `Rules` keeps them, or a `RulesError` that says why they do not mix."""
    kept = dict(options)
    for mix in _MIXES:
        if kept[mix.option] != mix.fixed.value and mix.applies(kept):
            if mix.refusal:
                raise RulesError(f"{mix.refusal(kept)} {mix.fixed.why}")
            # The ace stays as asked: it is written in links that have been shared.
            if mix.option != "ace":
                kept[mix.option] = mix.fixed.value
    kept["ranks"] = usable_ranks(kept["score"], kept["ranks"])
    if len(kept["ranks"]) < 2:
        # Translators: score and ranks are link keys: keep them in English.
        needs = say(
            "With score {score}, ranks needs two or more of {ranks}.",
            score=kept["score"],
            ranks=DIGITS,
        )
        raise RulesError(f"{needs} {ONLY_DIGITS}")
    return kept
