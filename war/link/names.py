"""The `names` key: simple names as they are spelt, any other as its bytes.

A link's letter case cannot be trusted, so a spelt name always gets a capital on each word.
"""

import re
from collections.abc import Iterable

from war.engine.errors import quoted
from war.engine.seating import tidy_name
from war.link.errors import mistake
from war.text import say

_BYTES_FOLLOW = "~"
# A word starts after any bracket or quotation mark that opens it.
_WORD = r'[^ &([{<«“"-][^ &-]*'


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
        raise mistake(say("an & seems to be missing in the name {name}.", name=quoted(text)))
    if not text.startswith(_BYTES_FOLLOW):
        return re.sub(_WORD, lambda word: word[0].capitalize(), text.replace("_", " "))
    try:
        return bytes.fromhex(text[1:].replace(" ", "")).decode()
    except ValueError:
        raise mistake(
            say("the name {name} in names was cut short or changed.", name=quoted(text))
        ) from None
