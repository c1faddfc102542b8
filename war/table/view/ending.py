"""The end of a game: who won and why, and its story for those who ask."""

from typing import TYPE_CHECKING, NamedTuple

from war.engine import events
from war.engine.cards import Card
from war.engine.options import MAX_ROUNDS
from war.engine.outcome import Outcome
from war.engine.seating import Moment
from war.saves import Result
from war.table.play.battles import only
from war.table.play.quiz import STAR, UNASKED
from war.table.play.table import Table
from war.text import say, say_count
from war.text.numbers import digits, numeral

if TYPE_CHECKING:
    from war.classroom.records import results
    from war.table.maths.praise import Schoolwork


class Shortfall(NamedTuple):
    """The cards that a player had for their last war, and how many more it took."""

    words: str
    cards: tuple[Card, ...]
    lacking: int


class Story(NamedTuple):
    figures: tuple[tuple[str, str], ...]
    lead: tuple[bytes, ...]
    biggest_war: str
    spoils: tuple[Card, ...]
    shortfalls: tuple[Shortfall, ...]
    footnote: str


class Ending(NamedTuple):
    """What the end of a game shows.

    `cheer` heads the celebration: the `title` if it `is_happy`, and otherwise something kind.
    `sticker` is the number of the one that this game earned, or 0. `stars` are those that won it.
    `answers` are a little one's marks, for the rounds that they were asked about.
    """

    cheer: str
    title: str
    why: str
    winners: tuple[int, ...]
    is_happy: bool
    sticker: int
    can_undo: bool
    story: Story
    stars: int = 0
    work: "Schoolwork | None" = None
    answers: str = ""

    @property
    def announced(self) -> str:
        if work := self.work:
            said = [self.cheer, *(pupil.words for pupil in work.pupils), work.words]
            return " ".join(filter(None, [*said, self.title if work.is_praised else ""]))
        return " ".join(dict.fromkeys((self.cheer, self.title, self.why)))


def ending(table: Table, outcome: Outcome, sticker: int) -> Ending:
    winners, here = outcome.winners, table.turns.here
    is_happy = len(winners) == 1 and (winners[0] in here or not here)
    title = _title(table, outcome)
    end = Ending(
        cheer=title if is_happy else say("Good game!"),
        title=title,
        why=_why(table, outcome),
        winners=winners,
        is_happy=is_happy,
        sticker=sticker,
        can_undo=table.notes.cut_short_at is not None,
        story=_story(table, outcome),
        stars=table.step.places[winners[0]].stars if outcome.reason == "war-limit" else 0,
    )
    if table.is_little and STAR in table.notes.answers:
        return _for_a_little_one(end, table)
    return _for_pupils(end, table) if table.seating.mode == "maths" and here else end


def task_ending(end: Ending | None, result: "results.TaskResult") -> Ending | None:
    """Any ending of a pupil's game, with the marks that their code holds."""
    if not (end and end.work):
        return end
    from war.table.maths.praise import for_a_task

    work = for_a_task(end.work, result)
    # With one deal, who won the cards is the same for a whole class, whatever they answered.
    return end._replace(cheer=work.heading, title="", why="", winners=(), work=work)


def with_topic(end: Ending, like: Moment) -> Ending:
    """Adds the topic.

    A practice is of the level of the game that it is `like`, which its own cards do not show.
    """
    from war.table.maths.praise import topic_title

    return end._replace(work=end.work and end.work._replace(topic=topic_title(like)))


def result_of(table: Table) -> Result:
    """A finished game, as the statistics count it."""
    game, match = table.game, table.match
    winners, reason = (game.outcome.winners, game.outcome.reason) if game.outcome else ((), "")
    return Result(
        rules=game.rules.name,
        seats=table.seating.players,
        winners=winners,
        reason=reason,
        rounds=game.rounds,
        wars=game.wars,
        longest_chain=match.longest_chain,
        biggest_pot=len(match.biggest_war.cards) if match.biggest_war else 0,
    )


def _title(table: Table, outcome: Outcome) -> str:
    if outcome.cycle:
        return say("A game without end!")
    return table.names.choose(
        outcome.winners,
        you=say("You win!"),
        one=say("{name} wins!", name=table.names.of(outcome.winners[0])),
        several=say("It’s a draw!"),
    )


def _why(table: Table, outcome: Outcome) -> str:
    names, winners = table.names, outcome.winners
    held, who = table.game.piles[winners[0]].held, names.group(winners)
    match outcome.reason:
        case "all-cards":
            you = say_count("You took the {count} card.", "You took all {count} cards.", held)
            one = say_count(
                "{name} took the {count} card.", "{name} took all {count} cards.", held, name=who
            )
            return names.choose(winners, you=you, one=one)
        case "short":
            places = enumerate(table.step.places)
            short = [seat for seat, place in places if place.lacking and seat not in winners]
            return names.choose(
                short,
                you=say("You had too few cards for the war."),
                one=say("{name} had too few cards for the war.", name=names.group(short)),
                several=say("{names} had too few cards for the war.", names=names.group(short)),
                with_you=say(
                    "You and {name} had too few cards for the war.", name=names.partner(short)
                ),
            )
        case "war-limit":
            wars = table.step.places[winners[0]].stars
            you = say_count(
                "You were the first to win {count} war.",
                "You were the first to win {count} wars.",
                wars,
            )
            one = say_count(
                "{name} was the first to win {count} war.",
                "{name} was the first to win {count} wars.",
                wars,
                name=who,
            )
            return names.choose(winners, you=you, one=one)
        case "card-limit":
            goal = table.game.rules.card_limit or held
            you = say_count(
                "You reached the goal of {count} card.",
                "You reached the goal of {count} cards.",
                goal,
            )
            one = say_count(
                "{name} reached the goal of {count} card.",
                "{name} reached the goal of {count} cards.",
                goal,
                name=who,
            )
            return names.choose(winners, you=you, one=one)
        case "stalemate" if partner := names.partner(winners):
            return say("You and {name} tied, with too few cards to settle it.", name=partner)
        case "stalemate":
            return say("{names} tied, with too few cards to settle it.", names=who)
        case "endless" if outcome.cycle:
            same = say_count(
                "The cards are just as they were {count} round ago.",
                "The cards are just as they were {count} rounds ago.",
                outcome.cycle,
            )
            return f"{same} {say('This deal would go round for ever, so it is a draw.')}"
        case "endless":
            return say_count(
                "Nobody has won after {count} round, so it is a draw.",
                "Nobody has won after {count} rounds, so it is a draw.",
                MAX_ROUNDS,
            )
    time = say("Time is up.") if table.clock.seconds_left == 0 else say("Finished early.")
    stopped = {
        "round-limit": say("That was the last round."),
        "one-pass": say("The cards have been played once through."),
        "time-limit": time,
    }
    return f"{stopped[outcome.reason]} {_most(table, winners, held)}"


def _most(table: Table, winners: tuple[int, ...], held: int) -> str:
    who = table.names.group(winners)
    return table.names.choose(
        winners,
        you=say_count(
            "You have the most: {count} card.", "You have the most: {count} cards.", held
        ),
        one=say_count(
            "{name} has the most: {count} card.",
            "{name} has the most: {count} cards.",
            held,
            name=who,
        ),
        several=say_count(
            "{names} have the most: {count} card each.",
            "{names} have the most: {count} cards each.",
            held,
            names=who,
        ),
        with_you=say_count(
            "You and {name} have the most: {count} card each.",
            "You and {name} have the most: {count} cards each.",
            held,
            name=table.names.partner(winners),
        ),
    )


def _for_pupils(end: Ending, table: Table) -> Ending:
    """The ending in maths, which cheers the work, whoever won the cards."""
    from war.table.maths.praise import schoolwork

    work = schoolwork(table)
    return end._replace(
        cheer=work.heading,
        title=_who_won_the_cards(table, end.winners),
        is_happy=work.is_praised,
        sticker=end.sticker if work.is_praised else 0,
        work=work,
    )


def _for_a_little_one(end: Ending, table: Table) -> Ending:
    """A little one's ending, which cheers the stars for the answers, whoever won the cards."""
    answers = table.notes.answers.replace(UNASKED, "")
    return end._replace(
        # Translators: cheers a small child, who earns a star for each right answer.
        cheer=say_count("{count} star!", "{count} stars!", answers.count(STAR)),
        title=_who_won_the_cards(table, end.winners),
        is_happy=True,
        answers=answers,
    )


def _who_won_the_cards(table: Table, winners: tuple[int, ...]) -> str:
    return table.names.choose(
        winners,
        you=say("You won the card game."),
        one=say("{name} won the card game.", name=table.names.of(winners[0])),
        several=say("The card game was a draw."),
    )


def _story(table: Table, outcome: Outcome) -> Story:
    game, haul = table.game, table.match.biggest_war
    stood_in = (
        say("Steady chose the cards while the game played itself.")
        if game.rules.hand
        else say("Steady chose the prisoners while the game played itself.")
    )
    deal = say("Deal number {seed}.", seed=digits(game.seed))
    return Story(
        figures=(
            (say("Rounds"), numeral(game.rounds)),
            (say("Wars"), numeral(game.wars)),
            (say("Most wars in a row"), numeral(table.match.longest_chain)),
        ),
        lead=table.match.lead_over_time(game.rounds),
        biggest_war=_took(table, haul.seat, len(haul.cards), haul.round) if haul else "",
        spoils=haul.cards if haul else (),
        shortfalls=_shortfalls(table) if outcome.reason in ("short", "stalemate") else (),
        footnote=f"{stood_in} {deal}" if table.notes.stand_in_chose else deal,
    )


def _took(table: Table, seat: int, cards: int, number: int) -> str:
    return table.names.choose(
        [seat],
        you=say_count(
            "You took {count} card in round {number}.",
            "You took {count} cards in round {number}.",
            cards,
            number=number,
        ),
        one=say_count(
            "{name} took {count} card in round {number}.",
            "{name} took {count} cards in round {number}.",
            cards,
            name=table.names.of(seat),
            number=number,
        ),
    )


def _shortfalls(table: Table) -> tuple[Shortfall, ...]:
    happened = table.match.latest.events if table.match.latest else ()
    needs = {event.seat: event.needed for event in only(events.RanShort, happened)}
    shortfalls = []
    for event in only(events.DroppedOut, happened):
        if event.cause == "short":
            name, needed, had = table.names.of(event.seat), needs[event.seat], len(event.cards)
            words = table.names.choose(
                [event.seat],
                # Translators: both are numbers of cards.
                you=say("You needed {needed} and had {had}.", needed=needed, had=had),
                one=say("{name} needed {needed} and had {had}.", name=name, needed=needed, had=had),
            )
            shortfalls.append(Shortfall(words, event.cards, needed - had))
    return tuple(shortfalls)
