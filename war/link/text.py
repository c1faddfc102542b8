"""Parses a link, as people type and forward it, into its keys and values.

Patterns are left to `re` to compile on first use: most visits come with no link at all.
"""

import re
from binascii import crc32
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from war.engine.errors import WarError, quoted
from war.link.errors import LinkError, cut_short, mistake
from war.link.keys import KEYS, MAX_KEYS, MAX_LENGTH, VALUES, VERSION
from war.text import say, say_count
from war.text.numbers import as_typed

# Each service that forwards a link may percent-encode it once more.
_MAX_ENCODINGS = 4
_OPENERS = " ([{<\"'`*«“‘„"  # noqa: RUF001
_CLOSERS = " .,;:!)]}>\"'`*»”’“/\\。"
_INVISIBLE = "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"
_TRACKER_PREFIXES = ("utm_", "mc_", "mtm_", "pk_", "hsa_", "gad_", "_")
_TRACKERS = frozenset((
    "authuser", "gbraid", "igsh", "igshid", "li_fat_id", "mibextid", "mkt_tok", "ref", "ref_src",
    "si", "srsltid", "usp", "wbraid",
))  # fmt: skip
_KEY_BY_LETTERS = {key.replace("_", ""): key for key in KEYS}
# While a link is cut up, a name's own marks wait as characters that Unicode keeps for such use.
_HELD_MARKS = {"26": "\ufdd0", "23": "\ufdd1", "3f": "\ufdd2"}
_FREED_MARKS = {ord(held): int(code, 16) for code, held in _HELD_MARKS.items()}
_BRACKETS = dict(zip('([{<«“"', ')]}>»”"', strict=True))


class Pairs(NamedTuple):
    """Keys and values in lower case, as they come."""

    pairs: tuple[tuple[str, str], ...] = ()
    ends_in_dots: bool = False


def check_text(text: object) -> None:
    if not isinstance(text, str):
        raise LinkError(f"A link is text, such as 'rules=battle&seed=42', not {quoted(text)}.")
    if len(text) > MAX_LENGTH:
        raise LinkError(
            say(
                "This link is too long: its length is {length}, "
                "and the most characters that a link may have is {most}.",
                length=len(text),
                most=MAX_LENGTH,
            )
        )


def pairs_of(text: str) -> Pairs:
    """The keys and values of a whole address, a fragment or bare keys."""
    pieces = _without_address(_pieces(text, _MAX_ENCODINGS))
    return Pairs(
        tuple(pair for piece in pieces for pair in _pairs(piece) if not _is_passed_over(pair[0])),
        ends_in_dots=bool(pieces) and pieces[-1].endswith(("…", "...")),
    )


def whole(given: Pairs) -> dict[str, str]:
    """Refuses a link that is newer, cut short or at odds with itself. Any key may be there."""
    for key, value in given.pairs:
        if key == "v":
            _check_version(value)
    found = agreed(given.pairs)
    if "check" in found:
        # Nobody types a link with a checksum, so its spaces are left over from line breaks.
        found = {key: value.replace(" ", "") for key, value in found.items()}
    _check_whole(found, ends_in_dots=given.ends_in_dots)
    return found


def agreed(pairs: tuple[tuple[str, str], ...]) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, value in pairs:
        if not _agree(key, found.setdefault(key, value), value):
            raise mistake(
                say(
                    "it gives {key} twice, as {first} and as {second}.",
                    key=quoted(key),
                    first=quoted(found[key]),
                    second=quoted(value),
                )
            )
    return found


def checksum(found: Mapping[str, str]) -> str:
    """The checksum of all the other keys, whatever their order."""
    text = "&".join(f"{key}={found[key]}" for key in sorted(found) if key != "check")
    return f"{crc32(text.encode(errors='replace')):08x}"


def unwrapped(text: str) -> str:
    """Any text in lower case, without the encodings that forwarding gives the links in it."""
    for _ in range(_MAX_ENCODINGS):
        text = _decoded(text.lower())
    return _cleaned(text)


def _cleaned(text: str) -> str:
    text = re.sub(f"[{_INVISIBLE}]", "", text.lower())
    return re.sub(r"&(?:(?:amp|#0*38|#x0*26)(?:;|%3b))+", "&", text)


def _pieces(text: str, encodings: int) -> list[str]:
    """The text cut before each `#`, `?` and `&`, decoded, and without the trackers."""
    text = _cleaned(text)
    link_has_fragment = "#" in text
    pieces = []
    for piece in re.split(r"(?=[#?&])", text):
        # A tracker goes before it is decoded: its value may hold an encoded link of its own.
        if _is_only_a_tracker(piece, link_has_fragment):
            continue
        if encodings and "%" in piece:
            held = _with_names_marks_held(piece, link_has_plain_ampersand="&" in text)
            pieces += _pieces(_decoded(held), encodings - 1)
        elif piece:
            # ":~:" starts what a browser adds for a link to highlighted text.
            pieces.append(" ".join(piece.partition(":~:")[0].replace("+", " ").split()))
        if len(pieces) > MAX_KEYS or piece.count("=") > MAX_KEYS:
            raise LinkError(
                say_count(
                    "This link is too long: it has more than {count} setting.",
                    "This link is too long: it has more than {count} settings.",
                    MAX_KEYS,
                )
            )
    return pieces


def _decoded(text: str) -> str:
    return re.sub(
        r"(?:%[0-9a-f]{2})+",
        lambda escapes: bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace"),
        text,
    )


def _with_names_marks_held(piece: str, *, link_has_plain_ampersand: bool) -> str:
    """Protects an encoded &, # or ? in `names`: it is part of a name unless a setting follows."""
    names = re.search(r"\bnames[ +]*=", piece)
    if not names:
        return piece
    held, *rest = re.split("%(26|23|3f)", piece[names.end() :], maxsplit=MAX_KEYS)
    while rest:
        code, following = rest[:2]
        plain = _decoded(following).replace("+", " ").partition(":~:")[0]
        typed, equals, _ = re.sub("^(amp;)+", "", plain).partition("=")
        key = _key(typed.strip().lstrip("/!"))
        if equals:
            is_setting = key in KEYS or _is_passed_over(key)
        else:
            # Where & is written plainly between settings, War%26Peace is one name.
            may_separate = code != "26" or not link_has_plain_ampersand
            is_setting = not key or "%" in key or (key in KEYS and may_separate)
        if is_setting:
            break
        held += _HELD_MARKS[code] + following
        del rest[:2]
    unread = "".join(f"%{code}{text}" for code, text in zip(rest[::2], rest[1::2], strict=True))
    return piece[: names.end()] + held + unread


def _is_only_a_tracker(piece: str, link_has_fragment: bool) -> bool:
    """Whether a piece is a tracker alone, with none of our keys behind an encoded `&` or `#`."""
    key, _, value = piece.partition("=")
    hides_fragment = not link_has_fragment and "%3d" in value.partition("%23")[2]
    is_key = key.startswith(("#", "?", "&")) and _is_tracker(key[1:])
    return is_key and "=" not in value and not hides_fragment


def _is_passed_over(key: str) -> bool:
    """Whether to ignore a key. `lang` is for static/language.js, not a game or a checksum."""
    return key == "lang" or _is_tracker(key)


def _is_tracker(key: str) -> bool:
    if not re.fullmatch(r"[\w.-]+", key) or key.strip("_") in KEYS:
        return False
    return key in _TRACKERS or key.startswith(_TRACKER_PREFIXES) or key.endswith("clid")


def _without_address(pieces: list[str]) -> list[str]:
    if not pieces or pieces[0].startswith(("#", "?", "&")):
        return pieces
    head, *rest = pieces
    start = head.partition("=")[0].rstrip(_CLOSERS.replace("/", ""))
    if not re.search(r"/|\w\.\w|localhost", start):
        return pieces
    if "=" in head.rpartition("/")[2]:
        raise mistake(say("a # is missing between the address and the settings."))
    return rest


def _pairs(piece: str) -> Iterator[tuple[str, str]]:
    key, *values = piece.lstrip("#?&/!" + _OPENERS).split("=")
    held: list[str] = []
    for value in values[:-1]:
        # In "players=3, seed=42", a comma or a space stands for "&".
        gap = max(map(value.rstrip().rfind, " ,;"))
        if gap > 0:
            yield _pair(key, "=".join([*held, value[:gap]]))
            key, held = value[gap + 1 :], []
        else:
            held.append(value)
    key, value = _pair(key, "=".join(held + values[-1:]))
    if key or value:
        yield key, value


def _pair(typed_key: str, value: str) -> tuple[str, str]:
    key = _key(typed_key)
    if key == "names":
        return key, _trimmed_to_whole_brackets(value).translate(_FREED_MARKS)
    return key, _trimmed(value if key == "title" else as_typed(value))


def _key(text: str) -> str:
    key = re.sub(r"[ _-]+", "_", _trimmed(text))
    return _KEY_BY_LETTERS.get(key.replace("_", ""), key)


def _trimmed(text: str) -> str:
    return text.rstrip(_CLOSERS + "…").lstrip(_OPENERS)


def _trimmed_to_whole_brackets(text: str) -> str:
    """Trims a bracket at either end, unless its partner is inside, as in "Ben (2)"."""
    inside = _trimmed(text)
    start = len(text) - len(text.lstrip(_OPENERS))
    first, end = start, start + len(inside)
    for opener, closer in _BRACKETS.items():
        unclosed = unopened = 0
        for mark in re.findall(f"[{re.escape(opener + closer)}]", inside):
            if mark == closer and unclosed:
                unclosed -= 1
            elif mark == opener:
                unclosed += 1
            else:
                unopened += 1
        after, before = start + len(inside), start
        for _ in range(min(unclosed, text.count(closer, after))):
            after = text.index(closer, after) + 1
        for _ in range(min(unopened, text.count(opener, 0, before))):
            before = text.rindex(opener, 0, before)
        first, end = min(first, before), max(end, after)
    return text[first:end]


def _check_version(value: str) -> None:
    if not value:
        raise cut_short()
    if not re.fullmatch(r"[1-9][0-9]{0,8}", value):
        raise mistake(
            say("its version, v, must be {known}, not {typed}.", known=VERSION, typed=quoted(value))
        )
    if int(value) > VERSION:
        raise LinkError(
            say(
                "This link is from a newer version of War (link version {version}). "
                "Update the game, then open the link again.",
                version=value,
            )
        )


def _agree(key: str, first: str, second: str) -> bool:
    if first == second or key not in VALUES:
        return first == second
    try:
        return bool(VALUES[key].read(first) == VALUES[key].read(second))
    except WarError:
        return False


def _check_whole(found: Mapping[str, str], *, ends_in_dots: bool) -> None:
    if "check" in found:
        if found["check"] != checksum(found):
            raise cut_short()
        return
    # Every written link has a key after v, so v alone is a link cut before its checksum.
    cut_before_check = "v" in found and all("check".startswith(key) for key in found if key != "v")
    if cut_before_check or "choices" in found or (found and ends_in_dots):
        raise cut_short()
