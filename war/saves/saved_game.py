"""A saved game, and its form in storage."""

from binascii import crc32
from collections.abc import Callable
from dataclasses import replace
from os import urandom
from typing import Any, NamedTuple

from war.engine.seating import Moment
from war.link import fields, read_link, write_moment
from war.link.invitations import Invitation, read_invitation
from war.link.levels import table_of
from war.link.writing import join
from war.maths.facts import read_fact
from war.maths.work import Attempt, Work
from war.saves.values import checked, checked_list

# Full pages of choices are stored once each, so a long game's steps write no more than a short's.
# With `hand`, a round has a byte for each seat, so a page holds fewer.
PAGE_ROUNDS = 250

PUPIL = "pupil:"
# The key of the player who owns all that was saved before there were players.
FIRST = "first"


class SavedGame(NamedTuple):
    """A game as it is saved. `origin` is the link that began it, and `work` its maths problems.

    `counts` is False if it was rewound or opened part-way. `answered` counts the problems solved.
    `missed` has the facts, as text, that were got wrong before there was `work`.
    `cut_short_at` is the round at which Finish now or Skip to end was pressed.
    `was_played_for` is True if Autoplay, or a skip that was stopped, passed over a problem.
    `is_past_question` and `stand_in_chose` are the table's own.
    `is_imported` is True if it came from a file, and so may be on another device too.
    `invitation` is this device's place in a game played together, and `room` its live membership.
    `has_rejoined` is True once somebody has chosen to go on with an imported game live.
    `first_work` is, in a practice, the work that it is for, solved once it is right in practice.
    `owner` is the key of the player whose game it is. `people` has that of the player in each seat,
    or "". `cast` lists each seat's character, and is None in a save from before games kept theirs.
    `title` is the name of the kept rules that it was dealt from.
    `answers` has a little one's mark for each round, and `laid` counts the cards that they have
    tapped down in the war on the table. `took_a_hint` is True once Hint has chosen from a hand.
    The store fills in `saved_at`, in seconds since 1970, and `finished`.
    """

    id: str
    moment: Moment
    origin: str = ""
    counts: bool = True
    missed: tuple[str, ...] = ()
    saved_at: float = 0.0
    finished: bool = False
    answered: int = 0
    cut_short_at: int | None = None
    is_past_question: bool = False
    stand_in_chose: bool = False
    is_imported: bool = False
    work: Work = ()
    was_played_for: bool = False
    invitation: Invitation = Invitation()
    room: str = ""
    has_rejoined: bool = False
    first_work: Work = ()
    owner: str = FIRST
    people: tuple[str, ...] = ()
    cast: str | None = None
    title: str = ""
    answers: str = ""
    laid: int = 0
    took_a_hint: bool = False

    @property
    def players(self) -> frozenset[str]:
        """The keys of the players whose game it is."""
        return frozenset(filter(None, (self.owner, *self.people)))

    @property
    def is_everyday(self) -> bool:
        """Whether a visit may open on it: not a task, an invitation or a deal of typed hands."""
        record = self.moment.record
        is_dealt = record.hands is None or table_of(record) or self.origin.startswith("practice:")
        return bool(is_dealt) and not (self.pupil or self.invitation.is_together)

    @property
    def pupil(self) -> str:
        """The id of whoever plays it for a teacher's task, or ""."""
        return self.origin.removeprefix(PUPIL) if self.origin.startswith(PUPIL) else ""

    @property
    def is_resumable(self) -> bool:
        return self.moment.has_begun and not self.finished

    def includes(self, other: "SavedGame") -> bool:
        """Whether this is `other`, or `other` played on, so that keeping both would add nothing."""
        mine, theirs = self.moment.record, other.moment.record
        if self.moment.seating != other.moment.seating or self.counts != other.counts:
            return False
        if self.invitation != other.invitation:
            return False
        if self.finished != other.finished and (mine.time_called or self.cut_short_at is not None):
            return False
        is_same_way = theirs in (mine, mine.until(theirs.rounds))
        if is_same_way and other.moment.led and theirs.rounds == mine.rounds:
            is_same_way = self.moment.led[: len(other.moment.led)] == other.moment.led
        return is_same_way and _progress(self) >= _progress(other)


def _progress(saved: SavedGame) -> tuple[int, ...]:
    moment = saved.moment
    shown = (moment.record.rounds, moment.step == 0, moment.step, len(moment.led))
    return *shown, saved.finished, saved.answered, len(saved.work), moment.elapsed


def new_id() -> str:
    return urandom(6).hex()


def branch_id(slot: str) -> str:
    """A new slot for the same game, which two tabs have taken different ways."""
    return f"{game_of(slot)}.{new_id()}"


def game_of(slot: str) -> str:
    return slot.partition(".")[0]


def encode(saved: SavedGame, stored: tuple[str, ...]) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The game's value and, by name, its full pages of choices after those already `stored`."""
    record = saved.moment.record
    starts = range(len(stored) * PAGE_ROUNDS, len(record.choices) + 1, PAGE_ROUNDS)
    pages = [record.choices[start : start + PAGE_ROUNDS] for start in starts]
    names = [_page_name(page) for page in pages]
    bare = saved.moment._replace(record=replace(record, choices=b""))
    value = {
        "at": round(saved.saved_at * 1e6),
        "link": write_moment(bare, names=True),
        "pages": [*stored, *names],
        "last_page": pages[-1].hex(),
        "origin": saved.origin,
        "counts": bool(saved.counts),
        "missed": saved.missed,
        "finished": bool(saved.finished),
        "answered": saved.answered,
        "cut_short_at": saved.cut_short_at,
    }
    optional = {
        "past_question": saved.is_past_question,
        "stand_in_chose": saved.stand_in_chose,
        "imported": saved.is_imported,
        "played_for": saved.was_played_for,
        "rejoined": saved.has_rejoined,
        "hinted": saved.took_a_hint,
    }
    value |= {name: True for name, is_so in optional.items() if is_so}
    if saved.owner != FIRST:
        value["owner"] = saved.owner
    if saved.people:
        value["people"] = saved.people
    if saved.cast is not None:
        value["cast"] = saved.cast
    if saved.title:
        value["title"] = saved.title
    if saved.answers:
        value["answers"] = saved.answers
    if saved.laid:
        value["laid"] = saved.laid
    if saved.work:
        value["work"] = saved.work
    if saved.first_work:
        value["first_work"] = saved.first_work
    if saved.invitation.is_together:
        value |= {"ticket": join(saved.invitation.as_keys()), "room": saved.room}
    return value, dict(zip(names[:-1], pages, strict=False))


def decode(slot: str, value: Any, page_text: Callable[[str], str | None]) -> SavedGame:
    """Reads a stored game. Raises ValueError or LookupError if any part is damaged."""
    link = checked(checked(value, dict)["link"], str)
    if not link.startswith("v=1&check="):
        raise ValueError("A saved game has no link to a moment.")
    moment, invitation = read_link(link), Invitation()
    if "ticket" in value:
        invitation = read_invitation(fields(link) | fields(checked(value["ticket"], str)), moment)
    names = checked_list(value["pages"], str)
    texts = [*map(page_text, names[:-1]), value["last_page"]]
    pages = [bytes.fromhex(checked(text, str)) for text in texts]
    record = replace(moment.record, choices=b"".join(pages))
    if tuple(map(_page_name, pages)) != names or record.rounds_chosen > record.rounds:
        raise ValueError("A saved game's choices are not the ones that were saved.")
    people = checked_list(value.get("people", []), str)
    if len(people) not in (0, record.rules.players):
        raise ValueError("A saved game's people do not fill its seats.")
    return SavedGame(
        slot,
        moment._replace(record=record),
        checked(value["origin"], str),
        checked(value["counts"], bool),
        checked_list(value["missed"], str),
        checked(value["at"], int) / 1e6,
        checked(value["finished"], bool),
        checked(value["answered"], int),
        None if value["cut_short_at"] is None else checked(value["cut_short_at"], int),
        checked(value.get("past_question", False), bool),
        checked(value.get("stand_in_chose", False), bool),
        checked(value.get("imported", False), bool),
        tuple(_attempt(row, moment) for row in checked_list(value.get("work", []), list)),
        checked(value.get("played_for", False), bool),
        invitation,
        checked(value.get("room", ""), str),
        checked(value.get("rejoined", False), bool),
        tuple(_attempt(row, moment) for row in checked_list(value.get("first_work", []), list)),
        checked(value.get("owner", FIRST), str),
        people,
        checked(value["cast"], str) if "cast" in value else None,
        checked(value.get("title", ""), str),
        checked(value.get("answers", ""), str),
        checked(value.get("laid", 0), int),
        checked(value.get("hinted", False), bool),
    )


def _attempt(row: list[Any], moment: Moment) -> Attempt:
    kinds: tuple[type[Any], ...] = (int, str, bool, bool, int, int)
    attempt = Attempt(*(checked(part, kind) for part, kind in zip(row, kinds, strict=True)))
    read_fact(attempt.fact)
    if attempt.seat >= moment.record.rules.players:
        raise ValueError("A saved problem belongs to no seat.")
    return attempt


def _page_name(page: bytes) -> str:
    return f"{crc32(page):08x}"
