"""Short games that between them make the table say most of what it can."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from war.app import arrival
from war.app.session import Session
from war.engine.cards import JOKER_RANK, RANKS, rank_name
from war.saves import MemoryStorage, Store
from war.table.play.question import WAR, Question
from war.table.play.table import Table
from war.table.rulebook.rulebook import rulebook
from war.table.words.cast import CHARACTERS
from war.ui import intents

GAMES = (
    "rules=classic&round_limit=12",
    "rules=battle&names=Ana,Omar&war_limit=2",
    "rules=bataille&jokers=1&ranks=jqka&round_limit=10",
    "rules=pyanitsa&hands=6S.AS.7S.KS,AH.6H.9H.QH&round_limit=4",
    "rules=razboi&ranks=2345&round_limit=10",
    "peace=1&round_limit=8",
    "rules=battle&automatic=1&underdog=1&ranks=2jq&round_limit=10",
    "rules=battle&prisoners=1&ranks=89tjqka&round_limit=30",
    "rules=battle&prisoners=1&negatives=1&round_limit=8",
    "players=3&ties=duel&ranks=qka&round_limit=12",
    "players=5&ties=any&ranks=789&names=Ana&round_limit=8",
    "players=3&hands=7S,7H,2D.3D",
    "hands=7S,7H",
    "hands=7S.2S,7H.2H.3H.4H.5H",
    "hands=AS,2H",
    "score=sum&round_limit=4",
    "mode=who&round_limit=8",
    "mode=who&upset=1&ranks=2ka&round_limit=8",
    "little&round_limit=8",
    "level=add-10&seats=person,person&names=Ana,Omar&round_limit=2",
    *(f"level={level}&round_limit=3" for level in ("subtract-10", "times-7", "tens", "smallest")),
    *(f"level={level}&round_limit=3" for level in ("fractions-6", "negatives-compare")),
    *(f"level=negatives-{level}&round_limit=4" for level in ("add", "subtract", "multiply")),
)
# Of the sentences that differ only in their cards, names and numbers.
MOST_ALIKE = 3


def transcript() -> Iterator[str]:
    words = [*map(rank_name, RANKS + JOKER_RANK), *CHARACTERS.values(), "Ana", "Omar"]
    varying = re.compile("|".join([r"−?\d+", *map(re.escape, words)]), re.IGNORECASE)
    said: set[str] = set()
    alike: Counter[str] = Counter()

    def is_fresh(sentence: str) -> bool:
        if not sentence.strip("[]") or sentence in said:
            return False
        said.add(sentence)
        alike[shape := varying.sub("", sentence)] += 1
        return alike[shape] <= MOST_ALIKE

    for link in GAMES:
        yield f"\n# {link}"
        for sentences in _play(f"{link}&seed=1"):
            if line := " ".join(filter(is_fresh, sentences)):
                yield line


def _play(link: str) -> Iterator[tuple[str, ...]]:
    session = Session(Store(MemoryStorage(), "/"))
    arrival.arrive(session, link)
    while session.is_working:
        session.work(lambda: True)
    table = session.table
    yield (session.view.layout.title,)
    for page in rulebook(table.game.rules, table.seating).values():
        yield (f"{page.title}:", *page.sentences, *(f"[{f.caption}]" for f in page.figures))
    choices = cycle((intents.PRISONER, intents.FLIP))
    while not (ending := (view := session.view).ending):
        words = view.captions
        yield (words.banner, *words.sentences)
        yield (words.advice,)
        yield (f"[{words.heading}]", f"[{words.flip}]", *(f"[{s.place.note}]" for s in view.seats))
        if question := table.question:
            yield (words.aloud,)
            _answer(table, question)
        elif table.is_over or not table.waits:
            table.advance()
        elif table.undecided and not table.hint:
            table.apply(intents.HINT())
        else:
            table.apply((next(choices) if table.undecided else intents.FLIP)(None))
    yield (ending.announced,)
    yield (ending.story.biggest_war, *(short.words for short in ending.story.shortfalls))


def _answer(table: Table, question: Question) -> None:
    """Tries each pick in turn, and slips twice at a typed answer."""
    if question.fact is None or question.pair:
        picks = (WAR, *range(table.game.rules.players))
        table.apply(intents.PICK(picks[question.tries]))
        return
    right = question.fact.answer
    wrong = str(right)[::-1] if question.placed else str(right + 1)
    for key in [*(wrong if question.tries < 2 else str(right)), "enter"]:
        table.apply(intents.KEY("sign" if key == "-" else key))
