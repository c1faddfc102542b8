"""One hand as people type it, in a link, the lab or the command. docs/links.md lists the ways.

Whatever could mean two things is refused by name, unless the rest of the hand settles it.
"""

import re

from war.engine.errors import CardError, quoted
from war.text import say
from war.text.numbers import as_typed

# A card is a code such as "AS", or a rank such as "A" where no suit was typed.
Code = str


def _spellings(**spelt: str) -> dict[str, str]:
    return {word: code[-1] for code, words in spelt.items() for word in words.split()}


_RANKS = _spellings(
    A="a 1 14 ace ass туз",
    K="k 13 king roi könig король",
    Q="q 12 queen dame дама",
    J="j 11 jack valet bube валет",
    T="t 10 0 ten",
    _9="9 nine", _8="8 eight", _7="7 seven", _6="6 six",
    _5="5 five", _4="4 four", _3="3 three", _2="2 two",
)  # fmt: skip
# The letters on French, German and Russian cards.
_OTHER_RANKS = _spellings(A="т а", K="r к", Q="d д", J="v b в")  # noqa: RUF001
_SUITS = _spellings(
    S="s ♠ ♤ spade spades",
    H="h ♥ ♡ ❤ heart hearts",
    D="d ♦ ♢ diamond diamonds",
    C="c ♣ ♧ club clubs",
)
_JOKERS = ("joker", "xx", "джокер")
_ALL_RANKS = _RANKS | _OTHER_RANKS

_SIGN = "[♠♥♦♣♤♡♢♧❤]"
_RANK = "(?:1[0-4]|[0-9tjqka])"
_OTHER = f"[{''.join(_OTHER_RANKS)}]"
_IN_A_RUN = f"(?:10|[02-9tjqka]|{_OTHER})"
# Only a sign is a suit beside another language's letter: the C of French RC is hearts.
_RANK_FIRST = f"joker|xx|{_RANK}(?:[shdc]|{_SIGN})|{_OTHER}{_SIGN}"
_SUIT_FIRST = f"[shdc]{_RANK}|{_SIGN}(?:1[1-4]|{_IN_A_RUN}+|1)"

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060")
)
_WORD = r"""[^\s,;|/\[\](){}"'“”‘’、]+"""  # noqa: RUF001
_LIST_NUMBER = r"(?m)^[ \t]*([0-9]{1,3})[.):][ \t]+(?=\S)"


def words_of(text: str) -> list[str]:
    """Splits a hand into its words as typed, without the marks between them."""
    words = []
    for word in re.findall(_WORD, as_typed(text).translate(_PLAIN)):
        parts = [part for part in re.split("[._-]", word.strip("•")) if part]
        # "2-9" may be a range and "2.5" a slip, so they stay whole, to be refused.
        is_pair = len(parts) == 2 and not all(_suited(part.casefold()) for part in parts)
        words += [word.strip("._-•")] if is_pair else parts
    return words


def read_codes(text: str) -> list[Code]:
    """The cards of one hand, top first."""
    lines = [
        words
        for line in _without_list_numbers(as_typed(text)).splitlines()
        if (words := words_of(line))
    ]
    words = [word for line in lines for word in line]
    if len(lines) > 1 and re.fullmatch("[0-9]{1,3}", " ".join(lines[0])):
        following = _Hand(words[1:]).codes()
        if _is_a_count(words[0], following):
            return following
    codes = _Hand(words).codes()
    _refuse_numbering(words, codes, len(lines))
    return codes


def card_words(text: str) -> list[str]:
    """The words of a hand in lower case, without a list's numbers or the word "and"."""
    words = words_of(_without_list_numbers(as_typed(text)).casefold())
    return [word for word in words if word != "and"]


def _without_list_numbers(text: str) -> str:
    numbers = list(map(int, re.findall(_LIST_NUMBER, text)))
    return re.sub(_LIST_NUMBER, "", text) if numbers == [*range(1, len(numbers) + 1)] else text


def _is_a_count(number: str, following: list[Code]) -> bool:
    """Whether a number alone on the first line is a count of the cards."""
    fits = int(number) == len(following)
    stands_out = all(len(code) == 2 for code in following[: int(number) or None])
    if fits and (stands_out or number not in _RANKS):
        return True
    if fits or stands_out:
        raise CardError(
            say(
                "The first line, {number}, may be a count of the cards. If it is, take it away. "
                "If it is a card, put it on the same line as the next.",
                number=number,
            )
        )
    return False


def refuse_a_count(text: str, codes: list[Code]) -> None:
    """Refuses a bare number that counts the suited cards, in a link that lost its line breaks."""
    words = words_of(text)
    only_the_first_is_bare = [len(code) for code in codes] == [1] + [2] * (len(codes) - 1)
    if only_the_first_is_bare and len(codes) > 2 and words[0] == str(len(codes) - 1):
        raise CardError(
            say(
                "The first number, {number}, may be a count of the cards. If it is, take it away. "
                "If it is a card, give it a suit.",
                number=words[0],
            )
        )


def _refuse_numbering(words: list[str], codes: list[Code], lines: int) -> None:
    count = len(words) // 2
    is_counting = count > 1 and words[::2] == [str(place + 1) for place in range(count)]
    if is_counting and (lines == count or all(len(code) == 2 for code in codes[1::2])):
        raise CardError(
            say("The cards seem to be numbered 1, 2 and so on. Take those numbers away.")
        )


def _suited(word: str) -> list[Code]:
    """The cards of a word in which each has a suit, or none."""
    if re.fullmatch(f"(?:{_RANK_FIRST})+", word):
        return [
            "XX" if card in _JOKERS else _ALL_RANKS[card[:-1]] + _SUITS[card[-1]]
            for card in re.findall(_RANK_FIRST, word)
        ]
    groups = re.findall(_SUIT_FIRST, word)
    if "".join(groups) == word:
        return [
            _ALL_RANKS[rank] + _SUITS[group[0]]
            for group in groups
            for rank in re.findall(f"{_RANK}|{_OTHER}", group[1:])
        ]
    return []


def _run(word: str) -> list[Code]:
    """The ranks of a word such as "akqjt98", or none. "23" and "100" are only numbers."""
    pattern = "(?:10|[2-9]){3,}" if word.isdigit() else f"{_IN_A_RUN}{{2,}}"
    ranks = re.findall(_IN_A_RUN, word) if re.fullmatch(pattern, word) else []
    return [_ALL_RANKS[rank] for rank in ranks]


class _Hand:
    """The words of a hand, and what they show of how their writer spells cards."""

    def __init__(self, typed: list[str]) -> None:
        self._typed = [word for word in typed if word.casefold() != "and"]
        self._words = words = [word.casefold() for word in self._typed]
        spelt = [word for word in words if len(word) == 1 or _suited(word) or _run(word)]
        self._letters = {letter for word in spelt for letter in word.replace("joker", "")}
        self._is_foreign = bool(self._letters & (_OTHER_RANKS.keys() - {"d"}))
        self._has_lone_suit_letters = bool({"s", "h", "c"} & {*words})
        self._d_is_queen = self._is_foreign or (
            not self._has_lone_suit_letters and any(map(self._can_only_be_queen, range(len(words))))
        )

    def codes(self) -> list[Code]:
        codes: list[Code] = []
        suits_lead, leading_suit = bool(self._words) and self._is_suit(0), ""
        for place, word in enumerate(self._words):
            wants_suit = bool(codes) and len(codes[-1]) == 1
            if not self._is_suit(place):
                if word != "of" or not wants_suit:
                    codes += [(code + leading_suit)[:2] for code in self._cards(place)]
            elif suits_lead and place + 1 < len(self._words) and not self._is_suit(place + 1):
                leading_suit = _SUITS[word]
            elif wants_suit:
                codes[-1] += _SUITS[word]
            else:
                raise self._not_a_card(place)
        self._refuse_doubtful_letters(codes)
        return codes

    def _can_only_be_queen(self, place: int) -> bool:
        """Whether a D must be a queen: it has its own suit, or no rank comes before it."""
        word, before, after = self._words[place], self._word(place - 1), self._word(place + 1)
        if word == "d":
            return (before not in _RANKS and before != "of") or bool(re.fullmatch(_SIGN, after))
        return bool(re.fullmatch(f"d{_SIGN}|{_SIGN}d", word))

    def _word(self, place: int) -> str:
        return self._words[place] if 0 <= place < len(self._words) else ""

    def _is_suit(self, place: int) -> bool:
        word = self._words[place]
        # In Dutch H is the king, and in Spanish C and S are court cards.
        is_unsafe = (self._is_foreign and word in "shc") or (self._d_is_queen and word == "d")
        return word in _SUITS and not is_unsafe

    def _cards(self, place: int) -> list[Code]:
        word = self._words[place]
        if word in _JOKERS:
            return ["XX"]
        if word in _ALL_RANKS:
            return [_ALL_RANKS[word]]
        suited, run = _suited(word), _run(word)
        if run and "d" in word:
            is_queen = self._is_foreign and len(run) > 2 and not suited
            if not is_queen and (self._d_is_queen or not suited):
                raise _doubtful_d()
        if cards := suited or run:
            return cards
        raise self._not_a_card(place)

    def _refuse_doubtful_letters(self, codes: list[Code]) -> None:
        words, letters = self._words, self._letters
        lone_ds = [n for n, word in enumerate(words) if word == "d" and self._word(n - 1) != "of"]
        if lone_ds and not self._d_is_queen:
            all_suited = len(codes) > len(lone_ds) and all(len(code) == 2 for code in codes)
            has_english_queen = "q" in letters or "queen" in words
            if not (self._has_lone_suit_letters or all_suited or has_english_queen):
                raise _doubtful_d()
        if letters >= {"v", "b"}:
            raise CardError(say("V could be a jack or a queen here. Type J or Q in its place."))
        is_cyrillic = bool(letters & {*"ткдв"})
        if ("t" in letters and is_cyrillic) or ("т" in letters and letters & {*"aqj"}):
            raise CardError(say("T could be a ten or an ace here. Type 10 or A in its place."))
        if "0" in words and all(word.isdigit() for word in words):
            raise CardError(say("0 could be a ten or the lowest card here. Type 10 for a ten."))

    def _not_a_card(self, place: int) -> CardError:
        return CardError(
            say(
                "{word} is not a card. Type cards such as A, 10 or KH, with spaces between them.",
                word=quoted(self._typed[place]),
            )
        )


def _doubtful_d() -> CardError:
    return CardError(
        say(
            "D could be a queen or diamonds here. Type Q for a queen, "
            "or a card such as KD or K♦ for diamonds."
        )
    )
