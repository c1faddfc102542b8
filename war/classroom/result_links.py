"""A result as a link, and finding such links in any text. docs/classroom.md states the format."""

import re
import zlib
from base64 import b32decode, b32encode
from typing import NamedTuple

from war.classroom.results import Result, checked_result, first_name, write_answers
from war.classroom.tasks import checked_task, newer, sealed
from war.link import VERSION, LinkError
from war.link.names import read_names, write_names
from war.link.text import checksum, unwrapped
from war.text import isolated, say

LONGEST_TEXT = 2_000_000
_LONGEST_WORK = 8_000
_RAW_DEFLATE = -15
_START = " ?".join(("v", "=", "([0-9]{1,9})", *"&result="))
_NAME = "(~(?:[0-9a-f]{2})+|[0-9a-z_-]+)"


class Refused(NamedTuple):
    """`name` is empty if even that could not be read."""

    name: str
    reason: str


def write_result(result: Result) -> str:
    task = result.task
    seed = "" if task.seed is None else str(task.seed)
    lines = (task.id, task.name, task.level, seed, result.pupil, str(result.practised))
    text = "\n".join((*lines, write_answers(result.answers)))
    work = b32encode(zlib.compress(text.encode(), 9, _RAW_DEFLATE)).decode().rstrip("=").lower()
    return sealed({"v": "1", "result": write_names([result.name]), "work": work})


def results_in(text: str) -> list[Result | Refused]:
    """Each different result in an address, a scanned code or a whole chat, in order."""
    if len(text) > LONGEST_TEXT:
        return [Refused("", say("That is too much text. Paste it a part at a time."))]
    # Mail breaks long lines, and a reply puts ">" before each part.
    spaced = re.sub(r"[\s>]+", " ", unwrapped(text))
    _, *parts = re.split(_START, re.sub(r"&lang=[\w-]*(?=&)", "", spaced))
    return list(dict.fromkeys(map(_read, parts[::2], parts[1::2])))


def _read(version: str, spaced: str) -> Result | Refused:
    name, rest = _name(spaced), spaced.replace(" ", "")
    if int(version) > VERSION:
        return Refused(name, str(newer()))
    if link := re.match(r"([^&]*)&work=([a-z2-7]+)&check=([0-9a-f]{8})", rest):
        keys = {"v": version, "result": link[1], "work": link[2]}
        if checksum(keys) == link[3]:
            try:
                return _unpack(name, link[2])
            except LinkError as error:
                return Refused(name, str(error))
            except (ValueError, zlib.error):
                pass
    if name:
        reason = say(
            "The result from {name} was cut short or changed. Ask for it again.",
            name=isolated(name),
        )
    else:
        reason = say("A result was cut short or changed, and its name is lost. Ask for it again.")
    return Refused(name, reason)


def _name(spaced: str) -> str:
    """If the link was cut at its name, the words after a space are no part of that."""
    written = re.match(f"{_NAME}&", spaced.replace(" ", "")) or re.match(_NAME, spaced)
    try:
        return first_name(read_names(written[1])[0]) if written else ""
    except LinkError:
        return ""


def _unpack(name: str, work: str) -> Result:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    packed = b32decode(work.upper() + "=" * (-len(work) % 8))
    text = inflater.decompress(packed, _LONGEST_WORK).decode()
    task_id, title, level, seed, pupil, practised, answers = text.split("\n")
    if not (inflater.eof and answers.split()):
        raise ValueError("A result is too long, or has no answers.")
    task = checked_task(task_id, title, level, seed)
    return checked_result(task, pupil, name, answers, int(practised))
