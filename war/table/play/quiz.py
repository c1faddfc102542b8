"""Who won? The question that a flip may wait for, outside maths."""

from collections.abc import Sequence

from war.engine.events import Compared
from war.engine.judge import judge
from war.engine.rules import Rules
from war.table.play.question import WAR, Counters, Question
from war.table.play.scene import Place, Sentences, Step
from war.table.words.narration import Narrator, compared_in_words
from war.table.words.sums import TOTALS, total_in_a_sentence
from war.text import say, say_term

# A little one's mark for a round: right first time, right after a slip, or never asked.
STAR, SLIP, UNASKED = "*", "o", "-"


def marked(answers: str, round_number: int, *, is_right: bool) -> str:
    """The marks after an answer in a round. One slip in a round, wars included, costs its star."""
    earlier = answers[: round_number - 1].ljust(round_number - 1, UNASKED)
    has_slipped = not is_right or answers[round_number - 1 :] == SLIP
    return earlier + (SLIP if has_slipped else STAR)


def _can_be_counted(rules: Rules) -> bool:
    return rules.score in ("rank", *TOTALS) and not rules.negatives


class WhoWon:
    """Asks for the winner of one flip. `question` is None once it is answered."""

    def __init__(self, step: Step, compared: Compared, narrator: Narrator) -> None:
        self._step, self._compared, self._narrator = step, compared, narrator
        self._rules, self._verdict = narrator.rules, compared.as_laid
        self._flourish = narrator.flourish_of(self._verdict, step.places)
        # A card with nothing against it leaves nothing to compare.
        self.question = None if self._verdict.why == "alone" else self._first_question()

    def pick(self, seat: int) -> None:
        """Answers with a seat, or with WAR."""
        if self.question is None or seat not in (WAR, *self._contenders()):
            return
        right = self._right_picks()
        if seat in right:
            self.question = None
            return
        why, pair = self._explain(seat)
        self.question = Question(
            (why, say("Try again!")),
            counters=self._counters(pair),
            tries=self.question.tries + 1,
            answer=max(right) if self._narrator.little else None,
        )

    def _counters(self, pair: Sequence[int]) -> tuple[Counters, ...]:
        """Counters for the cards, or None where counting would mislead or take too long."""
        places, labels = self._step.places, self._narrator.names.labels
        if not _can_be_counted(self._rules) or len({len(places[s].cards) for s in pair}) != 1:
            return ()
        sizes = {seat: int(places[seat].score or 0) for seat in sorted(pair)}
        return tuple(Counters(labels[s], size, min(sizes.values()), s) for s, size in sizes.items())

    def _first_question(self) -> Question:
        war = self._step.war
        if not self._narrator.little:
            return Question(self._ask())
        if WAR not in self._right_picks():
            # The hand shows, once, that the smaller number is wanted.
            is_shown = self._rules.peace and not self._step.rounds
            return Question(self._ask(), answer=max(self._right_picks()) if is_shown else None)
        # "Which is more?" would have no true answer.
        is_tie = self._verdict.why == "tie"
        why = (
            self._narrator.cause(war, self._step.places) if war and not is_tie else say("The same!")
        )
        return Question((why, say("Tap a card.")), answer=max(self._right_picks()), is_tie=is_tie)

    def _ask(self) -> Sentences:
        rules = self._rules
        if self._narrator.little and self._flourish:
            return (say("Which card wins?"),)
        if self._narrator.little:
            return (say("Which is less?") if rules.peace else say("Which is more?"),)
        if rules.ties == "any" and rules.players > 2:
            plain = say("Tap the card, or War for any tie.")
            automatic = say("Tap the card, or War for any tie or a 2.")
        else:
            plain = say("Tap the card, or War for a tie.")
            automatic = say("Tap the card, or War for a tie or a 2.")
        lowest = [say("Lowest wins!")] if rules.peace else []
        return say("Who won?"), *lowest, automatic if rules.automatic else plain

    def _contenders(self) -> list[int]:
        places = enumerate(self._step.places)
        return [seat for seat, place in places if place.showing and not place.standing]

    def _is_war(self) -> bool:
        # A war of hidden Jacks cannot be seen in the cards that the child is comparing.
        return self._step.war is not None and self._step.war.cause != "jacks"

    def _right_picks(self) -> set[int]:
        leaders, is_tie = self._compared.leaders, self._verdict.why == "tie"
        is_decided = len(leaders) == 1 and not self._is_war()
        picks = {*leaders} if is_decided else set()
        if is_tie or not is_decided:
            # A little one has no War button, and taps one of the cards that start it.
            picks |= {WAR, *(self._verdict.seats if self._narrator.little else ())}
        return picks

    def _explain(self, picked: int) -> tuple[str, Sequence[int]]:
        """Why the pick is wrong, and the seats whose cards show it."""
        places, verdict, war = self._step.places, self._verdict, self._step.war
        if self._flourish and (verdict.why == "tie" or not self._is_war()):
            # Counters would only show that the other card is the greater.
            return self._flourish.lesson, ()
        if verdict.why == "tie":
            card, other = (
                total_in_a_sentence(self._rules, places[s].cards) for s in verdict.leaders[:2]
            )
            # Translators: both are numbers.
            same = say("{card} and {other} are the same: a tie.", card=card, other=other)
            return same, verdict.leaders[:2]
        if war and self._is_war():
            return self._narrator.cause(war, places), war.seats[:2]
        [best] = verdict.leaders
        if picked == WAR:
            others = {seat: places[seat].cards for seat in self._contenders() if seat != best}
            picked = judge(self._rules, others).leaders[0]
        why = judge(self._rules, {seat: places[seat].cards for seat in (best, picked)}).why
        if why == "more-cards" and len(places[best].cards) > 2:
            return say("Three cards always beat fewer."), (best, picked)
        if why == "more-cards":
            return say("Two cards always beat a lone one."), (best, picked)
        good, poor = self._worth(places[best]), self._worth(places[picked])
        return compared_in_words(good, poor, is_lower=why == "lower"), (best, picked)

    def _worth(self, place: Place) -> str:
        is_picture = (
            self._rules.up == 1 and not self._rules.negatives and place.cards[0].rank in "JQKAX"
        )
        value = total_in_a_sentence(self._rules, place.cards)
        if not is_picture or self._narrator.little:
            return value
        return say_term("a card", "{card} ({value})", card=place.cards[0].rank_name, value=value)
