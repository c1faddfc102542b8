"""Compares rule sets on the same deals: `war.lab.compare`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from war.engine.errors import RulesError
from war.engine.rules import Rules
from war.lab.charts.figures import LETTERS
from war.lab.notebook import html_table
from war.lab.questions.verdict import verdict
from war.lab.run.batches import Run
from war.lab.run.simulation import DEFAULT_GAMES, complete, warn_if_unused
from war.lab.run.trial import Series, Trial
from war.lab.stats.differences import Difference, differences, leading
from war.lab.stats.summary import Summary
from war.lab.wording import describe
from war.players import Strategy


@dataclass(frozen=True, repr=False)
class Conclusion:
    """What `compare` found. `largest` is None if none of the `differences` is beyond noise."""

    verdict: str
    explanation: str
    largest: Difference | None
    differences: tuple[Difference, ...]
    rule_sets: tuple[Rules, ...]
    summaries: tuple[Summary, ...]

    def __repr__(self) -> str:
        return f"<Conclusion: {self.verdict}>"

    def __str__(self) -> str:
        return f"{self.verdict} {self.explanation}"

    def _repr_html_(self) -> str:
        columns = [summary.in_words() for summary in self.summaries]
        rows = [
            (label, *(_cell(*each.get(label, ("", ""))) for each in columns))
            for label in max(columns, key=len)
        ]
        names = [f"{LETTERS[n]}: {describe(rules)}" for n, rules in enumerate(self.rule_sets)]
        first = self.summaries[0]
        played = f"{first.games:,} games each from seed {first.seed}. Brackets hold 95% intervals."
        return html_table(f"{self} {played}", ["Figure", *names], rows)


def _cell(value: str, interval: str) -> str:
    return f"{value} ({interval})" if interval else value


def compare(
    *rule_sets: Rules | Iterable[Rules],
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    hands: Iterable[Iterable[str]] | None = None,
    shuffle_hands: bool = False,
    strategies: Iterable[str | Strategy] | None = None,
    workers: int = 1,
) -> Conclusion:
    """Plays two to six rule sets on the same seeds, and says how they differ.

    Give them one by one, or as a list. The other arguments are those of `simulate`.
    """
    given: list[Any] = list(rule_sets)
    if len(given) == 1 and isinstance(given[0], Iterable):
        given = list(given[0])
    if not 2 <= len(given) <= len(LETTERS) or not all(isinstance(r, Rules) for r in given):
        raise RulesError(
            f"compare needs 2 to {len(LETTERS)} Rules values, and anything else by name: "
            "compare(Rules(), Rules(peace=True), games=1000)."
        )
    if isinstance(strategies, Iterator):
        strategies = list(strategies)
    first = Trial.checked(given[0], hands, shuffle_hands, strategies)
    trials = [Trial.checked(rules, first.hands, shuffle_hands, strategies) for rules in given]
    warn_if_unused(strategies, given)
    run = Run(trials, games, seed)
    complete(run, workers)
    found = differences(run.summaries)
    headline, *rest = verdict(list(map(Series, LETTERS, trials, run.summaries)), found)
    explanation = " ".join(filter(None, rest))
    return Conclusion(
        headline, explanation, leading(found), tuple(found), tuple(given), tuple(run.summaries)
    )
