"""From a link as people type and forward it to its keys and values.

Patterns are left to `re` to compile on first use: most visits come with no link at all.
"""

import re
from binascii import crc32
from collections.abc import Iterator, Mapping

from war.engine.errors import WarError, quoted
from war.link.errors import LinkError, cut_short, mistake
from war.link.keys import KEYS, MAX_KEYS, MAX_LENGTH, VALUES, VERSION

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


def fields(text: str) -> dict[str, str]:
    """The keys and values, in lower case, of a whole address, a fragment or bare keys.

    Refuses a link that is too long, newer, cut short or at odds with itself.
    Whether a key is known is left to the caller.
    """
    if len(text) > MAX_LENGTH:
        raise LinkError(
            f"This link is too long: it has {len(text):,} characters, "
            f"and the most that a link may have is {MAX_LENGTH:,}."
        )
    pieces = _without_address(_pieces(text, _MAX_ENCODINGS))
    pairs = [pair for piece in pieces for pair in _pairs(piece) if not _is_tracker(pair[0])]
    for key, value in pairs:
        if key == "v":
            _check_version(value)
    found: dict[str, str] = {}
    for key, value in pairs:
        if not _agree(key, found.setdefault(key, value), value):
            raise mistake(
                f"it gives {quoted(key)} twice, as {quoted(found[key])} and as {quoted(value)}."
            )
    if "check" in found:
        # Nobody types a link with a checksum, so its spaces are left over from line breaks.
        found = {key: value.replace(" ", "") for key, value in found.items()}
    _check_whole(found, ends_in_dots=bool(pieces) and pieces[-1].endswith(("…", "...")))
    return found


def checksum(found: Mapping[str, str]) -> str:
    """Of all the other keys, whatever their order."""
    text = "&".join(f"{key}={found[key]}" for key in sorted(found) if key != "check")
    return f"{crc32(text.encode(errors='replace')):08x}"


def _pieces(text: str, encodings: int) -> list[str]:
    """The text cut before each `#`, `?` and `&`, decoded, and without the trackers."""
    text = re.sub(f"[{_INVISIBLE}]", "", text.lower())
    text = re.sub(r"&(?:(?:amp|#0*38|#x0*26)(?:;|%3b))+", "&", text)
    link_has_fragment = "#" in text
    pieces = []
    for piece in re.split(r"(?=[#?&])", text):
        # A tracker goes before it is decoded: its value may hold an encoded link of its own.
        if _is_only_a_tracker(piece, link_has_fragment):
            continue
        if encodings and "%" in piece:
            pieces += _pieces(re.sub(r"(?:%[0-9a-f]{2})+", _decoded, piece), encodings - 1)
        elif piece:
            # ":~:" starts what a browser adds for a link to highlighted text.
            pieces.append(" ".join(piece.partition(":~:")[0].replace("+", " ").split()))
        if len(pieces) > MAX_KEYS or piece.count("=") > MAX_KEYS:
            raise LinkError(f"This link is too long: it has more than {MAX_KEYS} settings.")
    return pieces


def _decoded(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")


def _is_only_a_tracker(piece: str, link_has_fragment: bool) -> bool:
    """Not if our own keys may follow it, behind an encoded `&` or `#`."""
    key, _, value = piece.partition("=")
    hides_fragment = not link_has_fragment and "%3d" in value.partition("%23")[2]
    is_key = key.startswith(("#", "?", "&")) and _is_tracker(key[1:])
    return is_key and "=" not in value and not hides_fragment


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
        raise mistake("a # is missing between the address and the settings.")
    return rest


def _pairs(piece: str) -> Iterator[tuple[str, str]]:
    key, *values = piece.lstrip("#?&/!" + _OPENERS).split("=")
    held: list[str] = []
    for value in values[:-1]:
        # In "players=3, seed=42", a comma or a space stands for "&".
        gap = max(map(value.rstrip().rfind, " ,;"))
        if gap > 0:
            yield _key(key), _trimmed("=".join([*held, value[:gap]]))
            key, held = value[gap + 1 :], []
        else:
            held.append(value)
    key, value = _key(key), _trimmed("=".join(held + values[-1:]))
    if key or value:
        yield key, value


def _key(text: str) -> str:
    key = re.sub(r"[ _-]+", "_", _trimmed(text))
    return _KEY_BY_LETTERS.get(key.replace("_", ""), key)


def _trimmed(text: str) -> str:
    return text.rstrip(_CLOSERS + "…").lstrip(_OPENERS)


def _check_version(value: str) -> None:
    if not value:
        raise cut_short()
    if not re.fullmatch(r"[1-9][0-9]{0,8}", value):
        raise mistake(f"its version, v, must be {VERSION}, not {quoted(value)}.")
    if int(value) > VERSION:
        raise LinkError(
            f"This link is from a newer version of War (link version {value}). "
            "Update the game, then open the link again."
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
