"""Makes the view of a table, or of one of its past rounds."""

from war.engine.cards import Card
from war.engine.rules import Rules
from war.table.ending import ending
from war.table.replay import Replay
from war.table.scene import Place
from war.table.table import Table
from war.table.talk import no_person_is_left, talk
from war.table.view import Layout, ReplayView, SeatView, View
from war.table.words import count, minutes, problem

_MATHS_NAMES = {"sum": "Add", "difference": "Subtract", "product": "Multiply"}


def game_title(rules: Rules) -> str:
    return rules.name if rules.up == 1 else f"{rules.name}: {_MATHS_NAMES[rules.score]}"


def present(table: Table) -> View:
    step, outcome = table.step, table.game.outcome if table.is_over else None
    end = ending(table, outcome) if outcome and table.shows_ending else None
    seconds = table.clock.seconds_left
    words, advice, spoken = talk(table)
    return View(
        layout=_layout(table),
        kind=step.kind,
        rounds=table.game.rounds if table.skipping else step.rounds,
        wars=0 if table.skipping else step.wars,
        seats=_seats(table),
        words=words,
        last_winner=table.last_winner,
        was_right=table.was_right,
        flip_label=_flip_label(table),
        advice=advice,
        spoken=f"{end.title} {end.why}" if end else spoken,
        limit=_limit(table),
        clock="" if seconds is None else minutes(seconds),
        clock_running=seconds is not None and table.clock.running and not table.is_over,
        prisoner=_prisoner(table),
        question=table.question,
        autoplay=table.autoplay,
        skipping=table.skipping,
        offers_skip=no_person_is_left(table),
        outcome=outcome.reason if outcome else "",
        ending=end,
    )


def present_replay(table: Table, replay: Replay) -> View:
    step, rules = replay.step, table.game.rules
    lead = table.match.lead_over_time(replay.last_round)
    return View(
        layout=_layout(table),
        kind=step.kind,
        rounds=step.rounds,
        wars=step.wars,
        seats=tuple(SeatView(place, _total(rules, place)) for place in step.places),
        words=step.words if step.rounds else "The deal.",
        spoken=f"Round {step.rounds:,}. {step.words}" if step.rounds else "The deal.",
        limit=f"of {replay.last_round:,}",
        replay=ReplayView(replay.last_round, lead, replay.can_play_on),
    )


def _layout(table: Table) -> Layout:
    rules, company = table.game.rules, table.company
    kinds = (player.kind for player in company.players)
    counted = "JQKAX" if rules.up == 2 or company.mode == "who" else "A" * (rules.ace == "low")
    return Layout(
        title=game_title(rules),
        seats=tuple(zip(table.names.labels, kinds, strict=True)),
        up=rules.up,
        has_discard=rules.winnings == "discard",
        has_choices=rules.prisoners and bool(table.people),
        facing=company.facing,
        mode=company.mode,
        set_aside=len(table.game.set_aside),
        values=tuple((r, rules.value(Card("XX" if r == "X" else f"{r}S"))) for r in counted),
    )


def _seats(table: Table) -> tuple[SeatView, ...]:
    if table.skipping:
        return tuple(SeatView(Place(piles)) for piles in table.game.piles)
    question, rules = table.question, table.game.rules
    is_playing = not (table.is_over or question)
    undecided = table.undecided
    turn = (
        question.seat
        if question
        else undecided[0]
        if undecided and len(table.choosers) > 1
        else None
    )
    hides_totals = question is not None and question.seat is not None
    picking = question is not None and question.seat is None
    return tuple(
        SeatView(
            place=place,
            total=_total(rules, place, hidden=hides_totals and place.is_new),
            is_ready=seat in table.ready,
            has_turn=seat == turn and (hides_totals or not table.company.facing),
            can_flip=is_playing and seat in table.people and place.piles.held > 0,
            can_play_prisoner=seat in undecided,
            can_be_picked=picking and bool(place.showing) and not place.standing,
        )
        for seat, place in enumerate(table.step.places)
    )


def _total(rules: Rules, place: Place, *, hidden: bool = False) -> str:
    if len(place.showing) < 2:
        return ""
    return f"{problem(rules, place.cards)} = {'?' if hidden else place.score}"


def _flip_label(table: Table) -> str:
    if table.has_shown_ending:
        return "Show the result"
    if table.company.facing:
        return "Flip both"
    if table.undecided:
        return "Flip the deck"
    return "Flip for the war" if table.step.kind == "war" else "Flip"


def _limit(table: Table) -> str:
    rules = table.game.rules
    if rules.round_limit:
        return f"of {rules.round_limit:,}"
    if rules.one_pass and not table.is_over:
        return f"· {count(table.cards_left_in_pass, 'card')} left"
    return ""


def _prisoner(table: Table) -> Card | None:
    seat = table.seat_at_controls
    return None if seat is None else table.step.places[seat].piles.top
