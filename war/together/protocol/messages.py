"""The one kind of message: all that a seat has to say, so that any may be lost but the last."""

import json
from binascii import a2b_base64, b2a_base64
from hashlib import sha256
from os import urandom
from typing import Any, NamedTuple

from war.engine.cards import Card
from war.engine.chance import MAX_SEED
from war.engine.options import MAX_ROUNDS, MAX_SEATS
from war.engine.seating import tidy_name

VERSION = 1
# The choices of the longest game take 133,000 characters.
MAX_LENGTH = 200_000
# Python in a browser does not survive JSON that is nested thousands deep.
_MOST_BRACKETS = 100
_LONGEST_WORD = 64
_LARGEST_NUMBER = 2**53


class JunkError(ValueError):
    """A message that no table of any version would have sent."""


class VersionError(ValueError):
    """A message from a table that speaks another version."""


class Claim(NamedTuple):
    """A claim to a seat. Of two claims, the greater holds it.

    `rank` is 0 until somebody else has acknowledged the claim, and rises when a seat is taken over.
    `life` counts the device's loads of the game, and `page` tells two such loads apart.
    """

    rank: int
    device: str
    life: int
    page: str


class Position(NamedTuple):
    """How far a table has got. Every table moves to the greatest that it hears of.

    `deal` counts the times that everybody has played again. `flips` are those of the last round.
    With a hand, `led` has the cards played so far in the next one.
    """

    deal: int
    rounds: int
    flips: int
    time_called: bool
    seed: int
    choices: bytes
    led: tuple[Card, ...] = ()


class Press(NamedTuple):
    """Readiness for the flip after a position. Without prisoners to choose, it is empty.

    `choices` has a bit for each seat: the sender's own, and the computer's for all the rest.
    It and `salt` are held back until everybody's `pledge`, their hash, has been heard.
    """

    pledge: str = ""
    choices: int = 0
    salt: str = ""

    @classmethod
    def of(cls, seat: int, choices: int, salt: str = "") -> "Press":
        salt = salt or urandom(16).hex()
        return cls(sha256(f"{seat} {choices} {salt}".encode()).hexdigest(), choices, salt)

    @property
    def is_hidden(self) -> bool:
        return bool(self.pledge) and not self.salt


class State(NamedTuple):
    """All that one seat has to say.

    `game` fingerprints the rules, and `roster` has the device in each seat, if there is one.
    `press` and `wish` are about `position`. The computer plays the seats in `stand_ins`.
    `reactions` counts those sent, of which `reaction` is the last.
    """

    seat: int
    claim: Claim
    counter: int
    game: str
    position: Position
    name: str = ""
    character: str = ""
    roster: tuple[str, ...] = ()
    elapsed: int = 0
    press: Press | None = None
    wish: str = ""
    stand_ins: tuple[int, ...] = ()
    reaction: str = ""
    reactions: int = 0
    has_left: bool = False


def write_state(state: State) -> str:
    *progress, choices, led = state.position
    position = [*progress, b2a_base64(choices, newline=False).decode()]
    message = {"v": VERSION, **state._asdict(), "position": position}
    return json.dumps(message | {"led": led} if led else message)


def read_state(text: str, bytes_a_round: int = 1) -> State:
    """Reads a message, and passes over unknown keys so that a later release may add some."""
    if len(text) > MAX_LENGTH or text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise JunkError
    try:
        value = json.loads(text)
        is_ours = _number(value["v"]) == VERSION
        state = _state(value, bytes_a_round) if is_ours else None
    except (ValueError, TypeError, LookupError) as error:
        raise JunkError from error
    if state is None:
        raise VersionError
    return state


def _state(value: dict[str, Any], bytes_a_round: int) -> State:
    seat = _number(value["seat"], MAX_SEATS - 1)
    rank, device, life, page = value["claim"]
    return State(
        seat,
        Claim(_number(rank), _word(device), _number(life), _word(page)),
        _number(value["counter"]),
        _word(value["game"]),
        _position(value["position"], bytes_a_round)._replace(led=_cards(value.get("led", []))),
        tidy_name(_word(value["name"])),
        _word(value["character"]),
        tuple(map(_word, value["roster"][:MAX_SEATS])),
        _number(value["elapsed"]),
        None if value["press"] is None else _press(seat, *value["press"]),
        _word(value["wish"]),
        tuple(_number(each, MAX_SEATS - 1) for each in value["stand_ins"][:MAX_SEATS]),
        _word(value["reaction"]),
        _number(value["reactions"]),
        value["has_left"] is True,
    )


def _position(parts: Any, bytes_a_round: int) -> Position:
    deal, rounds, flips, time_called, seed, encoded = parts
    choices = a2b_base64(encoded, strict_mode=True)
    if len(choices) > _number(rounds, MAX_ROUNDS) * bytes_a_round or choices.endswith(b"\0"):
        raise ValueError("No record has these choices.")
    return Position(
        _number(deal), rounds, _number(flips), time_called is True, _number(seed, MAX_SEED), choices
    )


def _cards(value: Any) -> tuple[Card, ...]:
    if type(value) is not list or len(value) >= MAX_SEATS:
        raise ValueError("Not the cards of an unfinished round.")
    return tuple(Card(_word(each)) for each in value)


def _press(seat: int, pledge: Any, choices: Any, salt: Any) -> Press:
    press = Press(_word(pledge), _number(choices, 2**MAX_SEATS - 1), _word(salt))
    if press != (Press.of(seat, choices, salt) if salt else Press(pledge)):
        raise ValueError("This is not the choice that was pledged.")
    return press


def _number(value: Any, most: int = _LARGEST_NUMBER) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError("Not a whole number in range.")
    return value


def _word(value: Any) -> str:
    if type(value) is not str or len(value) > _LONGEST_WORD:
        raise ValueError("Not a short text.")
    return value
