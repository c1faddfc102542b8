"""A level made of chosen facts, such as a class's most missed. Only a task can have one.

Its key lists them, in letters that no chat or mail will change: facts-6x7-7x8, facts-7p8.
"""

from collections.abc import Iterable

from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Seating
from war.link.levels import COUNTING
from war.maths.facts import Fact, read_fact
from war.maths.practice import MOST_FACTS, is_signed, practice_moment, showings_of
from war.maths.printed import faces_listing

_PREFIX = "facts-"
_SIGNS, _LETTERS = "+-:^_?~/.", "pmdbsvwot"
_FEWEST_RANKS = 5


def level_of_facts(codes: Iterable[str]) -> str:
    """A level of the first fact, and up to MOST_FACTS in all that can be in one game with it."""
    facts = [read_fact(code) for code in dict.fromkeys(read_fact(code).code for code in codes)]
    facts = [fact for fact in facts if topic_key(fact) == topic_key(facts[0])]
    facts = [fact for fact in facts if _scoring(fact) == _scoring(facts[0])]
    if facts[0].kind in ":~":
        _, facts = faces_listing(facts)
    spelling = str.maketrans(_SIGNS, _LETTERS)
    return _PREFIX + "-".join(fact.code.translate(spelling) for fact in facts[:MOST_FACTS])


def facts_of(level: str) -> list[str]:
    """The codes in a key that `level_of_facts` made. Any other key has none."""
    if not level.startswith(_PREFIX):
        return []
    spelling = str.maketrans(_LETTERS, _SIGNS)
    codes = [word.translate(spelling) for word in level.removeprefix(_PREFIX).split("-")]
    try:
        return codes if level_of_facts(codes) == level else []
    except ValueError:
        return []


def topic_key(fact: Fact) -> str:
    """The topic that asks this fact."""
    if is_signed(fact) or (fact.kind == "?" and len(fact.terms[0]) == 1):
        return "negatives"
    by_kind = {"+": "add", "-": "subtract", "x": "multiply", ":": "divide"}
    return (by_kind | {"?": "fractions", "~": "decimals"}).get(fact.kind, "biggest")


def deal_of_facts(codes: list[str], seed: int) -> Moment:
    facts = [read_fact(code) for code in codes]
    first, faces, ranks = facts[0], "", COUNTING[:12]
    if first.kind in ":~":
        faces, _ = faces_listing(facts)
    else:
        ranks = COUNTING[: max(_FEWEST_RANKS, *(abs(n) for fact in facts for n in fact.numbers))]
    score, peace = _scoring(first)
    rules = Rules().replace(
        score=score, peace=peace, ranks=ranks, negatives=topic_key(first) == "negatives"
    )
    like = Moment(Record(rules, seed), Seating.usual(2)._replace(faces=faces))
    return practice_moment(like, codes, seed)


def _scoring(fact: Fact) -> tuple[str, bool]:
    """The `score` of a game that asks it, and whether the lowest wins."""
    if fact.kind in "^_":
        return "tens" if len(fact.terms) == 2 else "hundreds", fact.kind == "_"
    if fact.kind == "?" and len(showings_of(fact)[0]) == 2:
        return "fraction", False
    return {"+": "sum", "-": "difference", "x": "product"}.get(fact.kind, "rank"), False
