"""The maths facts that one player has missed, until they are mastered.

A mastered fact leaves a trace, so that importing an older file does not bring it back.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from war.maths.facts import read_fact
from war.maths.work import Attempt
from war.saves.values import Values, checked, checked_list, to_json

RIGHT_TO_MASTER = 2
_MOST_KEPT = 300


class Progress(NamedTuple):
    """When a fact was last met, and how often in a row it has been right since it was missed."""

    at: int
    right: int


Facts = Mapping[str, Progress]


def decode_facts(value: Any) -> dict[str, Progress]:
    rows = {code: checked_list(row, int) for code, row in checked(value, dict).items()}
    return {read_fact(code).code: Progress(at, right) for code, (at, right) in rows.items()}


class MissedFacts:
    def __init__(self, values: Values, prefix: str) -> None:
        self._values, self._name = values, f"{prefix}facts"

    def stored(self) -> dict[str, Progress]:
        return self._values.read(self._name, decode_facts) or {}

    def to_practise(self) -> list[str]:
        """The facts that still need practice, the latest first."""
        return [code for code, at in _newest(self.stored()) if at.right < RIGHT_TO_MASTER]

    def note(self, attempts: Iterable[Attempt]) -> None:
        facts = self.stored()
        for attempt in attempts:
            was = facts.get(attempt.fact)
            if not attempt.is_right or (was and was.right < RIGHT_TO_MASTER):
                right = was.right + 1 if was and attempt.is_right else 0
                facts[attempt.fact] = Progress(self._values.stamp(), right)
        self._write(facts)

    def merge(self, theirs: Facts) -> int:
        """Keeps the later entry for each fact, and returns how many are newly to be practised."""
        ours, before = self.stored(), self.to_practise()
        self._write(ours | {code: max(at, ours.get(code, at)) for code, at in theirs.items()})
        return len(set(self.to_practise()) - set(before))

    def forget(self) -> None:
        self._values.storage.remove(self._name)

    def _write(self, facts: Facts) -> None:
        if facts != self.stored():
            self._values.storage.put(self._name, to_json(dict(_newest(facts)[:_MOST_KEPT])))


def _newest(facts: Facts) -> list[tuple[str, Progress]]:
    return sorted(facts.items(), key=lambda fact: fact[1], reverse=True)
