"""What each key does to an answer that is being given.

For a total: a digit, "erase" or "sign". For digits to arrange: a digit or "erase" too, or
"card:2" to put the third card in the next box, "card:2:0" to put it in the first, "box:0" to
empty that, and "slide:2:0" to move the card there on the table.
"""

from war.table.play.question import Question

_LONGEST_TOTAL = 3


def after_key(question: Question, key: str, *, has_sign: bool) -> Question:
    if question.fact and question.placed:
        return question._replace(placed=_placed(question, question.fact.numbers, key))
    return question._replace(typed=_typed(question.typed, key, has_sign=has_sign))


def _typed(typed: str, key: str, *, has_sign: bool) -> str:
    sign = "-" if typed.startswith("-") else ""
    digits = typed.lstrip("-")
    if key == "erase":
        return typed[:-1]
    if key == "sign" and has_sign:
        return digits if sign else f"-{digits}"
    if key.isdecimal() and len(digits) < _LONGEST_TOTAL:
        return f"{sign}{int(digits + key)}"
    return typed


def _placed(question: Question, digits: list[int], key: str) -> tuple[int | None, ...]:
    boxes = list(question.placed)
    spare = [card for card in range(len(digits)) if card not in boxes]
    action, *named = key.split(":")
    match action, [int(number) for number in named]:
        case "slide", [card, box]:
            order = [each for each in question.order if each != card]
            return (*order[:box], card, *order[box:])
        case "card", [card, box]:
            if card in boxes:
                boxes[boxes.index(card)] = boxes[box]
            boxes[box] = card
        case "card", [card]:
            boxes[boxes.index(None if card in spare else card)] = card if card in spare else None
        case "box", [box]:
            boxes[box] = None
        case "erase", _ if len(spare) < len(boxes):
            boxes[max(box for box, card in enumerate(boxes) if card is not None)] = None
        case _ if fitting := [card for card in spare if str(digits[card]) == key]:
            boxes[boxes.index(None)] = fitting[0]
    return tuple(boxes)
