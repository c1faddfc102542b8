"""The `choices` key: for each seat, a character for every five rounds."""

from war.link.errors import mistake
from war.text import say, say_count

# Crockford's base 32. One case is enough, and without i, o and u it spells few words by chance.
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
_ROUNDS_A_DIGIT = 5
_BITS = {digit: f"{value:05b}" for value, digit in enumerate(_DIGITS)}
_DIGIT = {bits: digit for digit, bits in _BITS.items()}


def write_choices(choices: bytes, players: int) -> str:
    if not choices:
        return ""
    padded = choices + bytes(-len(choices) % _ROUNDS_A_DIGIT)
    return "-".join(_write_seat(padded, seat) for seat in range(players)).rstrip("-")


def read_choices(text: str, players: int) -> bytes:
    seats = text.split("-")
    if len(seats) > players:
        raise mistake(
            # Translators: "it" is the link. Keep the keys choices and players in English.
            say_count(
                "it has choices for {count} seat, but players is {players}.",
                "it has choices for {count} seats, but players is {players}.",
                len(seats),
                players=players,
            )
        )
    if not set("".join(seats)) <= set(_DIGITS):
        raise mistake(say("choices has a character that the game never writes there."))
    # As one long number with a byte for each round, a seat is added to every round at once.
    masks = sum(_read_seat(digits) << seat for seat, digits in enumerate(seats))
    return masks.to_bytes((masks.bit_length() + 7) // 8, "little")


def _write_seat(choices: bytes, seat: int) -> str:
    bit_of_mask = (b"0" * (1 << seat) + b"1" * (1 << seat)) * (128 >> seat)
    bits = choices.translate(bit_of_mask).decode()
    starts = range(0, bits.rfind("1") + 1, _ROUNDS_A_DIGIT)
    return "".join([_DIGIT[bits[start : start + _ROUNDS_A_DIGIT]] for start in starts])


def _read_seat(digits: str) -> int:
    bits = "".join([_BITS[digit] for digit in digits]).encode()
    return int.from_bytes(bits.translate(bytes.maketrans(b"01", b"\0\1")), "little")
