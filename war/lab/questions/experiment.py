"""What the page runs: a question, its rules, and how many games from which seed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from war.engine.chance import MAX_SEED
from war.engine.errors import RulesError
from war.engine.game import Game
from war.engine.options import Whole
from war.engine.rules import Rules
from war.engine.seating import Moment, Seating
from war.lab.charts.figures import LETTERS
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.run.batches import Run
from war.lab.run.trial import Series, Trial
from war.lab.stats.summary import Summary
from war.lab.wording import prisoners_name
from war.link import write_deal, write_moment
from war.link.hands import read_hands
from war.players.ranking import strength_of_rank
from war.text import say

PAGE_GAMES = Whole("games", 100, 1_000_000)

# Seat order's edge is about three points, and it takes this much longer to be sure of finding it.
_PATIENCE_FOR_FAIRNESS = 5
_PLACES_TRIED = (0, 1, 2, 3, 6, -1)
_ROUNDS_A_WAR = 17
_ROUND_NUMBERS = (100, 200, 500, 1_000, 2_000, 5_000, 10_000)


@dataclass(frozen=True)
class Experiment:
    """One run of the lab.

    `hands` are as typed. `games` of None means a few seconds' worth. Bad values are refused.
    `versus` is a second rule set to compare, and `more` has up to four others.
    """

    question: str
    rules: Rules
    versus: Rules | None = None
    hands: tuple[str, ...] = ()
    shuffle_hands: bool = False
    games: int | None = None
    seed: int = 0
    more: tuple[Rules, ...] = ()

    def __post_init__(self) -> None:
        if self.games is not None:
            PAGE_GAMES.check(self.games)
        if self.question == "prisoners" and (self.versus or not self.rules.prisoners):
            raise RulesError(say("This question needs one set of rules, with prisoners on."))
        self.start()

    @classmethod
    def asking(cls, question: str) -> "Experiment":
        asked = QUESTIONS[question]
        rule_sets = (asked.rules, *asked.rivals(asked.rules))
        return cls.of(question, rule_sets, hands=asked.hands, shuffle_hands=bool(asked.hands))

    @classmethod
    def of(cls, question: str, rule_sets: Sequence[Rules], **rest: Any) -> "Experiment":
        """Makes an experiment. If these rule sets cannot answer the question, it is one's own."""
        first, *rivals = rule_sets
        strays = question == "pickup" and len({r.replace(pickup="seat") for r in rule_sets}) > 1
        if QUESTIONS[question].changes and (strays or not rivals):
            question = OWN
        return cls(question, first, rivals[0] if rivals else None, more=tuple(rivals[1:]), **rest)

    @property
    def rule_sets(self) -> tuple[Rules, ...]:
        return (self.rules, self.versus, *self.more) if self.versus else (self.rules,)

    @property
    def can_be_guessed(self) -> bool:
        """Whether to offer the question's guesses, which may name its own rule sets."""
        asked = QUESTIONS[self.question]
        if not asked.changes:
            return bool(asked.guesses)
        with suppress(RulesError):
            return self.rule_sets[1:] == asked.rivals(self.rules)
        return False

    @cached_property
    def trials(self) -> dict[str, Trial]:
        """The trials, by the rule set's letter or by the least prisoner that seat 0 plays."""
        if self.question == "prisoners":
            return self._prisoner_trials()
        if self.versus is None:
            return {"": self._trial(self.rules)}
        return dict(zip(LETTERS, map(self._trial, self.rule_sets), strict=False))

    @property
    def names(self) -> list[str]:
        """What the results call each trial."""
        if self.question != "prisoners":
            return list(self.trials)
        _, *ranks = self.trials
        # With negatives, half of the pack is below even the last rank tried.
        worst = None if self.rules.negatives else ranks[-1]
        named = [prisoners_name(rank, rank == ranks[0], rank == worst) for rank in ranks]
        return [prisoners_name(None, False, False), *named]

    @property
    def choices_note(self) -> str:
        """How every seat plays, where the rules leave a choice and that is not the question."""
        notes = []
        if self.question != "prisoners" and any(rules.prisoners for rules in self.rule_sets):
            notes.append(say("Every player plays a prisoner only if it has the best rank."))
        if any(map(_is_played_with_care, self.rule_sets)):
            notes.append(say("Every player chooses a card by the same rule of thumb."))
        if any(rules.hand and not _is_played_with_care(rules) for rules in self.rule_sets):
            notes.append(say("With no limit on rounds, a hand is played in the order drawn."))
        return " ".join(notes)

    def start(self) -> Run:
        trials = list(self.trials.values())
        # Many rule sets are given longer, or each would have too few games to conclude anything.
        patience = max(1, len(self.rule_sets) / 2)
        if self.question == "fair":
            patience *= _PATIENCE_FOR_FAIRNESS
        return Run(trials, self.games or usual_games(trials, patience), self.seed)

    def series(self, summaries: Sequence[Summary]) -> list[Series]:
        return list(map(Series, self.names, self.trials.values(), summaries))

    def with_next_deals(self) -> "Experiment":
        """The experiment with as many games again, from where these end."""
        games = self.start().games
        seed = self.seed + games
        return replace(self, seed=seed if seed + games <= MAX_SEED else 0)

    def _trial(self, rules: Rules, strategies: list[str] | None = None) -> Trial:
        hands = read_hands(self.hands, rules) if self.hands else None
        usual = "steady" if _is_played_with_care(rules) else "never" if rules.hand else "aces"
        return Trial.checked(
            rules, hands, self.shuffle_hands, strategies or [usual] * rules.players
        )

    def _prisoner_trials(self) -> dict[str, Trial]:
        rules = self.rules
        ranks = sorted(rules.ranks, key=lambda rank: strength_of_rank(rules, rank), reverse=True)
        tried = dict.fromkeys(ranks[place] for place in _PLACES_TRIED if place < len(ranks))
        rivals = ["never"] * (rules.players - 1)
        return {least: self._trial(rules, [least, *rivals]) for least in ("never", *tried)}


def _is_played_with_care(rules: Rules) -> bool:
    """Whether players choose from a hand. They keep their best cards, so only a limit ends it."""
    return bool(rules.hand and (rules.one_pass or rules.round_limit))


def question_still_asked(question: str, rules: Rules, hands: tuple[str, ...]) -> str:
    """The question, or "own" if its hands have been changed or its prisoners turned off."""
    asked = QUESTIONS[question]
    has_changed = (asked.hands and hands != asked.hands) or asked.rules.prisoners > rules.prisoners
    return OWN if has_changed else question


def usual_games(trials: Sequence[Trial], patience: float = 1) -> int:
    """How many games make a few seconds' work for a browser, judged by the rules alone."""
    games = _ROUND_NUMBERS[-1] * patience / sum(map(_effort, trials))
    return min(_ROUND_NUMBERS, key=lambda count: max(count / games, games / count))


def _effort(trial: Trial) -> float:
    """Roughly what a game costs, where a classic one costs 1."""
    rules = trial.rules
    cards = sum(map(len, trial.hands)) if trial.hands else 4 * len(rules.ranks) * rules.decks
    # A fair game's length grows with the square of the cards.
    rounds = min(250 * (cards / 52) ** 2, rules.round_limit or 100_000)
    if rules.one_pass:
        rounds = min(rounds, cards / rules.players / rules.up)
    if rules.war_limit:
        rounds = min(rounds, _ROUNDS_A_WAR * rules.war_limit * rules.players)
    if trial.fast_path is None:
        cost = (300 if trial.strategies else 50) * rules.players
    elif trial.strategies or rules.can_cycle or rules.reshuffle or rules.up == 3:
        cost = 6
    else:
        cost = 3 if rules.players > 2 or rules.up > 1 or rules.upset or rules.by_value else 1
    return max(1.0, cost * rounds / 250)


def table_link(trial: Trial, seed: int) -> str:
    """A link to that game on the table: at its deal, or at its end if it had choices in it."""
    if trial.strategies:
        return write_moment(Moment(trial.game(seed).record, Seating.usual(trial.rules.players)))
    deal = Game(trial.rules, seed, hands=trial.hands, shuffle_hands=trial.shuffle_hands)
    return write_deal(deal.record)
