"""The `choices` key: for each seat, as many rounds to a character as fit."""

from functools import cache
from itertools import product

from war.engine.rules import Rules
from war.link.errors import mistake
from war.text import say, say_count

# Crockford's base 32. One case is enough, and without i, o and u it spells few words by chance.
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"


def write_choices(choices: bytes, rules: Rules) -> str:
    if not choices:
        return ""
    digit_of = {run: digit for digit, run in _runs(rules.hand or 2).items()}
    size = len(next(iter(digit_of)))
    parts = []
    for seat in range(rules.players):
        own = _of_seat(choices, rules, seat).rstrip(b"\0")
        runs = (own[start : start + size].ljust(size, b"\0") for start in range(0, len(own), size))
        parts.append("".join([digit_of[run] for run in runs]))
    return "-".join(parts).rstrip("-")


def read_choices(text: str, rules: Rules) -> bytes:
    parts, runs = text.split("-"), _runs(rules.hand or 2)
    if len(parts) > rules.players:
        raise mistake(
            # Translators: "it" is the link. Keep the keys choices and players in English.
            say_count(
                "it has choices for {count} seat, but players is {players}.",
                "it has choices for {count} seats, but players is {players}.",
                len(parts),
                players=rules.players,
            )
        )
    if not set("".join(parts)) <= runs.keys():
        raise mistake(say("choices has a character that the game never writes there."))
    seats = [b"".join([runs[digit] for digit in part]) for part in parts]
    if rules.hand:
        places = bytearray(max(map(len, seats)) * rules.players)
        for seat, own in enumerate(seats):
            places[seat : len(own) * rules.players : rules.players] = own
        return bytes(places).rstrip(b"\0")
    # As one long number with a byte for each round, a seat is added to every round at once.
    masks = sum(int.from_bytes(own, "little") << seat for seat, own in enumerate(seats))
    return masks.to_bytes((masks.bit_length() + 7) // 8, "little")


@cache
def _runs(ways: int) -> dict[str, bytes]:
    """The rounds that each character stands for, where a round can go so many `ways`."""
    size = max(rounds for rounds in range(1, 6) if ways**rounds <= len(_DIGITS))
    return dict(zip(_DIGITS, map(bytes, product(range(ways), repeat=size)), strict=False))


def _of_seat(choices: bytes, rules: Rules, seat: int) -> bytes:
    if rules.hand:
        return choices[seat :: rules.players]
    return choices.translate(bytes(mask >> seat & 1 for mask in range(256)))
