"""Comparing names, whatever their case, accents and spaces."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from functools import lru_cache
from unicodedata import normalize

from war.text import say

# Latin, Greek and Cyrillic accents, Arabic vowels and hamzas, apostrophes, and unseen marks.
_IGNORED = "[\u0300-\u036f\u064b-\u065f\u0640'\u2018\u2019\u02bc`\u200b-\u200f]"
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_BETWEEN_WORDS = r"[-\s.,_()\u2010-\u2015]+"


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    plain = re.sub(_IGNORED, "", normalize("NFKD", name).casefold()).translate(_STROKED)
    return tuple(word for word in re.split(_BETWEEN_WORDS, plain) if word)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A key that is the same for two spellings of one name. "Ada M" and "Adam" are two names."""
    return _joined(name_words(name)) or name


def free_name(name: str, keys_in_use: Container[str]) -> str:
    """The name, with a number after it if that is needed to tell it from the others."""
    label, number = name, 1
    while name_key(label) in keys_in_use:
        number += 1
        # Translators: tells apart two pupils of one name.
        label = say("{name} ({number})", name=name, number=number)
    return label


def _joined(words: Iterable[str]) -> str:
    return "".join(f" {word}" if _is_an_initial(word) else word for word in words)


def _is_an_initial(word: str) -> bool:
    # In a script without capitals, one character may be a whole name.
    return len(word) == 1 and word.upper() != word


class NameIndex:
    """Finds everybody whom a typed name could mean, given pairs of an id and a name."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        # By each run of a name's words: whose it is, and the words that are left.
        self._runs: dict[str, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        self._unspaced: dict[str, list[str]] = defaultdict(list)
        self._found: dict[str, tuple[str, ...]] = {}
        for who, name in names:
            words = name_words(name) or (name,)
            self._unspaced["".join(words)].append(who)
            for start in range(len(words)):
                for end in range(start + 1, len(words) + 1):
                    rest = words[:start] + words[end:]
                    self._runs[_joined(words[start:end])].append((who, rest))

    def find(self, typed: str) -> tuple[str, ...]:
        """Finds by name: "Ada", "Ada L", "Lovelace" and "adalovelace" all fit Ada Lovelace."""
        if typed not in self._found:
            self._found[typed] = tuple(dict.fromkeys(self._search(name_words(typed) or (typed,))))
        return self._found[typed]

    def _search(self, words: tuple[str, ...]) -> list[str]:
        whole = [who for who, _ in self._runs.get(_joined(words), ())]
        shortened = [
            who
            for who, rest in self._runs.get(_joined(words[:-1]), ())
            if any(word.startswith(words[-1]) for word in rest)
        ]
        return whole + shortened or self._unspaced.get("".join(words), [])
