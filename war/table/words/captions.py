"""What the table says right now: what happened, what to do next, and what is read aloud."""

from operator import attrgetter
from typing import NamedTuple

from war.table.play.match import cards_left
from war.table.play.scene import Sentences, Step
from war.table.play.table import Table
from war.text import all_of, say, say_as, say_count

_PRISONER_COST = say("A prisoner that loses costs 1 more card.")
# Translators: Steady is a computer's level.
_STEADYS_PRISONERS = say("Steady chooses everybody’s prisoners.")
_STEADYS_CARDS = say("Steady chooses everybody’s cards.")
_WAR_NAMES = {1: say("War!"), 2: say("Double war!"), 3: say("Triple war!")}


class Captions(NamedTuple):
    """What the table says. `sentences` tell what happened and `advice` what to do.

    `announced` is for a screen reader, and `aloud` for a child. The main control shows `flip`, and
    is named `flip_name` if that differs. A `banner` crosses the table as its step arrives.
    """

    heading: str
    sentences: Sentences
    announced: str = ""
    aloud: str = ""
    advice: str = ""
    flip: str = ""
    flip_name: str = ""
    ribbon: str = ""
    banner: str = ""

    @property
    def words(self) -> str:
        return " ".join(self.sentences)


def captions(table: Table, *, is_comeback: bool) -> Captions:
    step, sentences, advice = table.step, _sentences(table), _advice(table)
    aloud = _aloud(table, " ".join(sentences), advice)
    announced = aloud
    if step.kind == "collect" and table.phase != "autoplay" and _tells_the_step(table):
        announced = f"{say('Round {number}.', number=step.rounds)} {aloud}"
    if aloud and table.was_right:
        aloud, announced = (f"{say('Right!')} {words}" for words in (aloud, announced))
    is_at_war = step.wars and step.kind != "collect" and table.phase != "skipping"
    return Captions(
        _heading(table),
        sentences,
        announced,
        aloud,
        advice,
        *_flip(table),
        ribbon=_war_name(step.wars) if is_at_war else "",
        banner=_banner(step, is_comeback=is_comeback),
    )


def replay_captions(step: Step, last_round: int) -> Captions:
    heading = say("Round {number} of {last}", number=step.rounds, last=last_round)
    if not step.rounds:
        return Captions(heading, (say("The deal."),), say("The deal."), say("The deal."))
    words = " ".join(step.sentences)
    announced = f"{say('Round {number}.', number=step.rounds)} {words}"
    return Captions(heading, step.sentences, announced, words)


def no_person_is_left(table: Table) -> bool:
    if not table.turns.people or table.phase not in ("playing", "autoplay"):
        return False
    places = [table.step.places[seat] for seat in table.turns.people]
    if table.is_between_rounds:
        return not any(place.piles.held for place in places)
    return all(place.standing == "out" for place in places)


def _war_name(wars: int) -> str:
    return _WAR_NAMES.get(wars) or say("War × {count}!", count=wars)


def _heading(table: Table) -> str:
    """The heading, which names the round on the table even before it has been collected."""
    game = table.game
    number = game.rounds + 1 if table.step.kind == "lead" else max(1, game.rounds)
    if game.rules.round_limit:
        return say("Round {number} of {last}", number=number, last=game.rules.round_limit)
    if not game.rules.one_pass or table.is_over:
        return say("Round {number}", number=number)
    left = cards_left(game) if table.is_between_rounds else table.match.left_in_pass_before
    return say_count(
        "Round {number} · {count} card left",
        "Round {number} · {count} cards left",
        left,
        number=number,
    )


def _flip(table: Table) -> tuple[str, str]:
    if table.phase == "cards":
        # Translators: this and those below are on the main button: about 16 letters.
        return say("Show the result"), ""
    if table.is_over or not table.step.is_fought:
        if table.notes.work:
            # Translators: a screen reader's name for that button. It must include its words.
            return say("See the stars"), say("Flip: see the stars")
        return say("See who wins"), say("Flip: see who wins")
    if table.step.kind == "lay" and table.waits:
        # Translators: on the main button: put a card face down.
        return say("Card down"), say("Flip: card down")
    if table.seating.facing:
        return say("Flip both"), ""
    if table.waiting_for:
        return say("Waiting…"), ""
    if table.undecided:
        return say("Flip the deck"), ""
    is_at_war = table.step.kind in ("lay", "war")
    standings = {table.step.places[seat].standing for seat in table.turns.here}
    if is_at_war and standings == {"sitting"}:
        return say("Watch the duel"), say("Flip: watch the duel")
    return say("Flip for the war") if is_at_war else say_as("the main button", "Flip"), ""


def _banner(step: Step, *, is_comeback: bool) -> str:
    if step.kind in ("lay", "war") and not step.beat:
        return _war_name(step.wars)
    if step.flourish:
        return step.flourish.banner
    if step.kind == "return":
        # Translators: a banner: players who sat out a duel return.
        return say("Back in!")
    # Translators: a banner: a player who was far behind now leads.
    return say("Comeback!") if is_comeback else ""


def _sentences(table: Table) -> Sentences:
    if table.phase == "skipping":
        return (say("Playing to the end…"),)
    if question := table.question:
        if question.nudge:
            return (question.nudge,)
        # Face to face, the desk itself shows whose turn it is.
        is_named = question.whose and not table.seating.facing
        return (question.whose, *question.sentences) if is_named else question.sentences
    if table.is_over and table.step.kind == "deal":
        return (say("The game ended before the first flip."),)
    if table.together == "call" and table.step.kind == "deal":
        # This takes the place of how to start.
        return (*table.step.sentences[:-1], say("Count to three, and flip together."))
    return table.step.sentences


def _advice(table: Table) -> str:
    if table.is_over:
        return ""
    if table.hint:
        return say("Hint: {reason}", reason=table.hint)
    if table.status:
        return table.status
    if no_person_is_left(table):
        return say("Only computers are left. Skip to the end?")
    if table.game.rules.has_choices and table.turns.people and table.phase != "playing":
        return _STEADYS_CARDS if table.game.rules.hand else _STEADYS_PRISONERS
    if waiting_for := table.waiting_for:
        return say("Waiting for {names}.", names=all_of(map(table.names.of, waiting_for)))
    if table.undecided:
        return _choosing(table)
    if table.clock.seconds_left == 0:
        return say("Time is up. This is the last round.")
    if table.clock.elapsed and not table.clock.running:
        return say("The clock is paused until the next flip.")
    return table.prompt


def _choosing(table: Table) -> str:
    if table.seating.facing:
        return f"{say('Tap your prisoner to play it.')} {_PRISONER_COST}"
    if len(set(table.choosers) & set(table.turns.here)) < 2:
        return _PRISONER_COST
    name = table.names.of(table.undecided[0])
    return f"{say('{name} chooses in secret: look away!', name=name)} {_PRISONER_COST}"


def _tells_the_step(table: Table) -> bool:
    return not (table.hint or table.turns.ready or table.phase == "skipping")


def _aloud(table: Table, words: str, advice: str) -> str:
    """What to read aloud: each step once, when it rests, and nothing while a game plays itself."""
    step, question = table.step, table.question
    if table.phase in ("autoplay", "skipping"):
        return f"{say('Autoplay is on.') if table.phase == 'autoplay' else words} {advice}".strip()
    if not _tells_the_step(table):
        return advice
    if question and question.nudge:
        return question.nudge
    if question and table.seating.hides_numerals:
        # To say the numbers would do the counting.
        return words
    if question:
        return question.spoken or (words if question.tries else f"{_cards(table)} {words}")
    if not table.waits and step.kind != "collect":
        return ""
    if step.kind in ("lay", "war") and table.is_little and step.beat:
        # Translators: counting aloud, as each card goes down.
        count = say("{count}!", count=step.beat)
        return f"{count} {step.sentences[-1]}" if step.kind == "war" else count
    if step.kind in ("lay", "war"):
        return f"{_war_name(step.wars)} {words}"
    return f"{words} {advice}".strip()


def _cards(table: Table) -> str:
    places = zip(table.names.labels, table.step.places, strict=True)
    shown = [(name, place) for name, place in places if place.standing != "sitting"]
    if table.is_little:
        faces = (table.narrator.face(place) for _, place in shown if place.cards)
        return say("{cards}.", cards=all_of(faces))
    printed = table.narrator.printed
    called = printed.name if printed else attrgetter("name")
    return " ".join(
        # Translators: read aloud. {name} may be "You".
        say("{name}: {cards}.", name=name, cards=all_of(map(called, place.cards)))
        for name, place in shown
        if place.cards
    )
