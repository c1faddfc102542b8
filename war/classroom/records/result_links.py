"""A result as a link, and finding such links in any text. docs/classroom.md states the format.

A link of version 1 is found through redirects, wrapped lines, Markdown's backslashes, and filters
that write - or * for %.
"""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from war.classroom.records.results import TaskResult, checked_result, first_name, write_answers
from war.classroom.records.tasks import checked_task, newer
from war.link import LinkError
from war.link.names import read_names
from war.link.text import checksum, unwrapped
from war.text import isolated, say

LONGEST_TEXT = 2_000_000
_VERSION = 2
# Base 32 has no 0 and no 1, so neither the mark nor a stop can turn up inside a field.
_MARK, _STOP = "qwar0v", "1"
_BASE_32, _HEX_8 = "[a-z2-7]+", "[0-9a-f]{8}"
_LONGEST_WORK = 8_000
_RAW_DEFLATE = -15
_MOST_ENCODINGS = 4
# After a space, so many of a link's characters are its next line, and fewer are somebody's word.
_SHORTEST_LINE = 13


def _sign(plain: str, code: str) -> str:
    """A pattern for `=` or `&`, also as the mail filters write it that put - or * for %."""
    return f"(?:{plain}|[*-] ?(?:2 ?5 ?)*{' ?'.join(code)})"


_EQUALS, _AND = _sign("=", "3d"), _sign("&", "26")
_KEYS_START = " ?".join(("v", _EQUALS, "(?P<v>[0-9]{1,9})", _AND, *"result", f"(?P<is>{_EQUALS})"))
_RUN_START = r"\W{0,3}".join((*_MARK, "(?P<run>[0-9])"))


class Refused(NamedTuple):
    """A result that could not be read. `name` is empty if even that could not be."""

    name: str
    reason: str


class _Sighting(NamedTuple):
    """One link in a text. `start` is enough of it to know another copy by, or all that is left."""

    found: TaskResult | Refused
    start: str
    pupil: str = ""


def write_result(result: TaskResult) -> str:
    task, name = result.task, result.name.encode()
    seed = "" if task.seed is None else str(task.seed)
    answers, slips = write_answers(result.answers), " ".join(result.later_slips)
    text = "\n".join((task.id, task.name, task.level, seed, str(result.practised), answers, slips))
    head = f"{_MARK}{_VERSION}{_base_32(name + _check_byte(name))}{_STOP}"
    rest = f"{result.pupil}{_base_32(zlib.compress(text.encode(), 9, _RAW_DEFLATE))}{_STOP}"
    return f"v={_VERSION}&result={head}{_run_checksum(head + rest)}{rest}"


def results_in(text: str) -> list[TaskResult | Refused]:
    """Each different result in an address, a scanned code or a whole chat, in order.

    A pupil is refused once, and never for a shortened copy of a link that is there too.
    """
    if len(text) > LONGEST_TEXT:
        return [Refused("", say("That is too much text. Paste it a part at a time."))]
    sightings = list(dict.fromkeys(_sightings(_tidied(text))))
    by_start = sorted(sightings, key=lambda each: (each.start, isinstance(each.found, TaskResult)))
    shortened = {each for each, after in pairwise(by_start) if after.start.startswith(each.start)}
    found: dict[object, TaskResult | Refused] = {}
    for each in sightings:
        if isinstance(each.found, TaskResult):
            found.setdefault(each.found, each.found)
        elif each not in shortened:
            found.setdefault((each.found, each.pupil or each.start), each.found)
    return list(found.values())


def _tidied(text: str) -> str:
    """The text in lower case and decoded, with one space for each line break and its quoting."""
    text = re.sub(r"[\s>]+", " ", text.lower().replace("\\", ""))
    for _ in range(_MOST_ENCODINGS):
        # A line may end in the middle of an escape.
        text = re.sub("% ?([0-9a-f]) ?([0-9a-f])", r"%\1\2", text)
        text = re.sub(r"[\s>]+", " ", unwrapped(re.sub("& ?a ?m ?p ?;", "&", text)))
        if not re.search("% ?[0-9a-f] ?[0-9a-f]|& ?a ?m ?p ?;", text):
            break
    return re.sub(r"&lang=[\w-]*(?=&)", "", text)


def _sightings(text: str) -> Iterator[_Sighting]:
    starts = list(re.finditer(f"{_KEYS_START}|{_RUN_START}", text))
    ends = [start.start() for start in starts[1:]]
    for start, end in zip(starts, [*ends, len(text)], strict=False):
        rest, version = text[start.end() : end], int(start["run"] or start["v"])
        if start["v"] and not rest.strip() and end < len(text):
            # These keys only lead up to a mark.
            continue
        if version > _VERSION:
            yield _Sighting(Refused("", str(newer())), f"{version} {_unbroken(rest)}")
        elif start["run"]:
            yield _read_run(f"{_MARK}{version}{rest}")
        elif version == 1:
            yield _read_version_1(rest, escape=start["is"][0])
        else:
            # The link was cut before the end of its mark.
            yield _Sighting(_cut_short(""), _unbroken(rest))


def _read_run(spaced: str) -> _Sighting:
    run, left = re.sub("[^0-9a-z]", "", spaced), _unbroken(spaced)
    head = re.match(f"{_MARK}{_VERSION}({_BASE_32}){_STOP}", run)
    if not (head and (name := _checked_name(head[1]))):
        return _Sighting(_cut_short(""), left)
    body = re.match(f"({_HEX_8})(({_HEX_8})({_BASE_32}){_STOP})", run[head.end() :])
    if not (body and body[1] == _run_checksum(head[0] + body[2])):
        check_and_pupil = left[head.end() :][:16]
        return _Sighting(_cut_short(name), head[0] + check_and_pupil, check_and_pupil[8:])

    def unpack() -> TaskResult:
        *task, practised, answers, slips = _inflated(body[4])
        return _result(task, body[3], name, answers, practised, slips)

    return _Sighting(_or_refused(name, unpack), head[0] + body[1] + body[3], body[3])


def _read_version_1(spaced: str, escape: str) -> _Sighting:
    """Reads a link of version 1.

    `escape` is the first character of whatever stands for `=` in this link.
    """

    def restored(text: str) -> str:
        text = re.sub(r"^(?:[*-](?:25)*7e|\*)", "~", text.replace(" ", ""))
        return text if escape == "=" else unwrapped(text.replace(escape, "%"))

    keys, left = restored(spaced), restored(_unbroken(spaced, "[0-9a-z~&=_*-]"))
    # If the link was cut at its name, the words after a space are no part of that.
    spelt = "(~(?:[0-9a-f]{2})+|[0-9a-z_-]+)"
    written, name = re.match(f"{spelt}&", keys) or re.match(spelt, left), ""
    with suppress(LinkError):
        name = first_name(read_names(written[1])[0]) if written else ""
    link = re.match(f"([^&]*)&work=({_BASE_32})&check=({_HEX_8})", keys)
    if not (link and checksum({"v": "1", "result": link[1], "work": link[2]}) == link[3]):
        return _Sighting(_cut_short(name), max(left, written[0] if written else "", key=len))

    def unpack() -> TaskResult:
        *task, pupil, practised, answers = _inflated(link[2])
        return _result(task, pupil, name, answers, practised, "")

    return _Sighting(_or_refused(name, unpack), link[0])


def _unbroken(spaced: str, letter: str = "[0-9a-z]") -> str:
    """What is left of a link at the start of this text, without the words that follow it."""
    lines = re.match(f"{letter}*(?: {letter}{{{_SHORTEST_LINE},}})*", spaced)
    return lines[0].replace(" ", "") if lines else ""


def _checked_name(field: str) -> str:
    """The pupil's name, or "" unless its last byte shows that it is whole."""
    with suppress(ValueError):
        packed = _from_base_32(field)
        if packed[-1:] == _check_byte(packed[:-1]):
            return first_name(packed[:-1].decode())
    return ""


def _inflated(work: str) -> list[str]:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    text = inflater.decompress(_from_base_32(work), _LONGEST_WORK).decode()
    if not inflater.eof:
        raise ValueError("A result is too long.")
    return text.split("\n")


def _result(
    task: Sequence[str], pupil: str, name: str, answers: str, practised: str, slips: str
) -> TaskResult:
    task_id, title, level, seed = task
    if not answers.split():
        raise ValueError("A result has no answers.")
    whole_task = checked_task(task_id, title, level, seed)
    return checked_result(whole_task, pupil, name, answers, int(practised), slips)


def _or_refused(name: str, unpack: Callable[[], TaskResult]) -> TaskResult | Refused:
    try:
        return unpack()
    except LinkError as error:
        return Refused(name, str(error))
    except (ValueError, zlib.error):
        return _cut_short(name)


def _cut_short(name: str) -> Refused:
    if name:
        reason = say(
            "The result from {name} was cut short or changed. Ask for it again.",
            name=isolated(name),
        )
    else:
        reason = say("A result was cut short or changed, and its name is lost. Ask for it again.")
    return Refused(name, reason)


def _run_checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _check_byte(name: bytes) -> bytes:
    return bytes([zlib.crc32(name) % 256])


def _base_32(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=").lower()


def _from_base_32(text: str) -> bytes:
    return b32decode(text.upper() + "=" * (-len(text) % 8))
