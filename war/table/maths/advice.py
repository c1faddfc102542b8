"""What to say with the picture after a slip."""

from war.maths.facts import COMPARISONS, Fact, signed, wholes
from war.table.play.question import Slip
from war.text import say, say_count

_TRIES_BEFORE_TELLING = 2


def advised(slip: Slip, tries: int) -> Slip:
    """The slip with its advice, which after enough `tries` is the answer."""
    tells = tries >= _TRIES_BEFORE_TELLING
    return slip._replace(advice=_telling(slip.fact) if tells else _advice(slip), tells=tells)


def fits_hundred_squares(fact: Fact) -> bool:
    """Whether two decimals are pictured as hundred squares, and not on a number line."""
    has_hundredths = any(bottom == 100 for _, bottom in fact.terms)
    return has_hundredths and all(top <= bottom for top, bottom in fact.terms)


def split(first: int, second: int, table: int = 0) -> tuple[int, tuple[int, ...]]:
    """A product as rows of one number. The other is in easier parts, if it needs to be."""
    if table in (first, second):
        rows = first * second // table
        easy = 10 if rows >= 10 else 5
        return table, (easy, rows - easy) if rows > easy else (rows,)
    less, more = sorted((first, second))
    if less > 10:
        return more, (10, less - 10)
    if less == 1 or more == 10:
        return more, (less,)
    if more > 10:
        return less, (10, more - 10)
    return (more, (less,)) if less <= 2 or more <= 5 else (less, (5, more - 5))


def _telling(fact: Fact) -> str:
    if fact.kind in "^_":
        # Translators: by arranging digit cards.
        return say("Make {number}.", number=fact.answer)
    if fact.kind in COMPARISONS:
        return say("{fact}. Try again!", fact=fact.text)
    # Translators: {fact} is such as 3 + 4 = 7.
    return say("{fact}. Type {total}.", fact=fact.text, total=signed(fact.answer))


def _advice(slip: Slip) -> str:
    fact = slip.fact
    first, second, *_ = fact.numbers
    match fact.kind:
        case "^":
            return say("Put the biggest digits where they are worth most.")
        case "_":
            return say("Put the smallest digits where they are worth most.")
        case "?" | "~":
            return _comparing(fact)
        case ":":
            return say("How many groups of {size} make {total}?", size=second, total=first)
        case "x":
            return _multiplying(first, second, slip)
        case "+" if not slip.has_negatives:
            few = say("Count both colours. How many in all?")
            return few if fact.answer < 10 else say("Each full frame is ten. How many in all?")
        case "-" if second < 0:
            return say(
                "Taking away {number} is adding {opposite}.",
                number=signed(second),
                opposite=-second,
            )
    start, steps = signed(first), abs(second)
    if fact.kind == "+" and second > 0:
        # Translators: on a number line. {steps} is a number.
        return say("Start at {start} and count on {steps}.", start=start, steps=steps)
    return say("Start at {start} and count back {steps}.", start=start, steps=steps)


def _comparing(fact: Fact) -> str:
    if fact.kind == "~" and fits_hundred_squares(fact):
        return say("Each column is one tenth. Compare the coloured parts.")
    if fact.kind == "?" and len(fact.terms[0]) > 1:
        return say("The bars are one length. Compare the coloured parts.")
    return say("Numbers get greater to the right.")


def _multiplying(first: int, second: int, slip: Slip) -> str:
    if max(first, second) < 0:
        down, up = (Fact("x", wholes([n, second])).problem for n in (-first, first))
        # Translators: "jumps" is a verb. {down} and {up} are products, such as 3 × −2.
        return say("{down} jumps down from 0, so {up} jumps up.", down=down, up=up)
    if slip.has_negatives or slip.is_mix:
        step, jumps = (second, first) if slip.is_mix else sorted((first, second))
        return say_count(
            "Make {count} jump of {size}.",
            "Make {count} jumps of {size}.",
            jumps,
            size=signed(step),
        )
    size, parts = split(first, second, slip.table)
    rows = say_count("{count} row of {size}.", "{count} rows of {size}.", sum(parts), size=size)
    return f"{rows} {say('Add the two parts.')}" if parts[1:] else rows
