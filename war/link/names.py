"""The `names` key: simple names as they are spelt, any other as its bytes.

A link's letter case cannot be trusted, so a spelt name always gets a capital on each word.
"""

import re
from collections.abc import Iterable

from war.engine.errors import quoted
from war.engine.seating import tidy_name
from war.link.errors import mistake

_BYTES_FOLLOW = "~"


def write_names(names: Iterable[str]) -> str:
    return ",".join(_write_name(tidy_name(name)) for name in names).rstrip(",")


def read_names(text: str) -> list[str]:
    return [tidy_name(_read_name(name.strip())) for name in text.split(",")]


def _write_name(name: str) -> str:
    spelt = name.lower().replace(" ", "_")
    is_simple = re.fullmatch(r"([a-z0-9]+([_-][a-z0-9]+)*)?", spelt) and _read_name(spelt) == name
    return spelt if is_simple else _BYTES_FOLLOW + name.encode().hex()


def _read_name(text: str) -> str:
    if "=" in text:
        raise mistake(f"an & seems to be missing in the name {quoted(text)}.")
    if not text.startswith(_BYTES_FOLLOW):
        return re.sub(r"[^ -]+", lambda word: word[0].capitalize(), text.replace("_", " "))
    try:
        return bytes.fromhex(text[1:].replace(" ", "")).decode()
    except ValueError:
        raise mistake(f"the name {quoted(text)} in names was cut short or changed.") from None
