"""The end screen: who won and why, and the story of the game."""

from typing import NamedTuple

from war.engine.cards import Card
from war.engine.options import MAX_ROUNDS
from war.engine.outcome import Outcome
from war.table.table import STAND_IN, Table
from war.table.words import count


class Shortfall(NamedTuple):
    """The cards that a player had for their last war, and how many more it took."""

    words: str
    cards: tuple[Card, ...]
    lacking: int


class Ending(NamedTuple):
    title: str
    why: str
    winners: tuple[int, ...]
    is_happy: bool
    figures: tuple[tuple[str, str], ...]
    lead: tuple[bytes, ...]
    biggest_war: str
    spoils: tuple[Card, ...]
    shortfalls: tuple[Shortfall, ...]
    answers: str
    missed: tuple[str, ...]
    footnote: str
    cut_short_at: int | None


def ending(table: Table, outcome: Outcome) -> Ending:
    game, names, haul = table.game, table.names, table.match.biggest_war
    winners = outcome.winners
    if outcome.reason == "endless":
        title = "A game without end!"
    elif len(winners) > 1:
        title = "It’s a draw!"
    else:
        title = f"{names.do(winners, 'win')}!"
    figures = (
        ("Rounds", f"{game.rounds:,}"),
        ("Wars", f"{game.wars:,}"),
        ("Longest chain", str(table.match.longest_chain)),
    )
    biggest_war = ""
    if haul:
        took = f"{names.do([haul.seat], 'took', 'took')} {count(len(haul.cards), 'card')}"
        biggest_war = f"{took} in round {haul.round:,}."
    stood_in = f"{STAND_IN.title()} chose the prisoners while the game played itself. "
    return Ending(
        title=title,
        why=_why(table, outcome),
        winners=winners,
        is_happy=len(winners) == 1 and (winners[0] in table.people or not table.people),
        figures=figures,
        lead=table.match.lead_over_time(game.rounds),
        biggest_war=biggest_war,
        spoils=haul.cards if haul else (),
        shortfalls=_shortfalls(table) if outcome.reason in ("short", "stalemate") else (),
        answers=_answers(table) if table.company.mode == "maths" else "",
        missed=tuple(table.missed),
        footnote=f"{stood_in * table.stand_in_chose}Deal number {game.seed}.",
        cut_short_at=table.cut_short_at,
    )


def _answers(table: Table) -> str:
    if not table.answered and not table.missed:
        return "No totals were given."
    missed = f"{count(len(table.missed), 'fact')} missed" if table.missed else "none missed"
    return f"{count(table.answered, 'problem')} solved, {missed}."


def _why(table: Table, outcome: Outcome) -> str:
    names, winners = table.names, outcome.winners
    held = count(table.game.piles[winners[0]].held, "card")
    most = f"{names.do(winners, 'have', 'has')} the most: {held}{' each' * (len(winners) > 1)}."
    match outcome.reason:
        case "all-cards":
            return f"{names.do(winners, 'took', 'took')} all {held}."
        case "short":
            places = enumerate(table.step.places)
            short = [seat for seat, place in places if place.lacking and seat not in winners]
            return f"{names.do(short, 'had', 'had')} too few cards for the war."
        case "stalemate":
            return f"Stalemate: {names.group(winners)} tied, with too few cards to settle it."
        case "round-limit":
            return f"That was the last round. {most}"
        case "one-pass":
            return f"The cards have been played once through. {most}"
        case "time-limit":
            return f"{'Time is up' if table.clock.seconds_left == 0 else 'Finished early'}. {most}"
    if outcome.cycle:
        return (
            f"The cards are just as they were {count(outcome.cycle, 'round')} ago. "
            "This deal would go round for ever, so it is a draw."
        )
    return f"Nobody has won after {MAX_ROUNDS:,} rounds, so it is a draw."


def _shortfalls(table: Table) -> tuple[Shortfall, ...]:
    rules, shortfalls = table.game.rules, []
    needed = rules.face_down + rules.up
    for seat, place in enumerate(table.step.places):
        if place.lacking and place.standing == "dropped":
            had = needed - place.lacking
            last_laid = place.stake[len(place.stake) - had :]
            words = (
                f"{table.names.do([seat], 'needed', 'needed')} {needed} and had {had or 'none'}."
            )
            cards = tuple(laid.card for laid in last_laid if laid.card)
            shortfalls.append(Shortfall(words, cards, place.lacking))
    return tuple(shortfalls)
