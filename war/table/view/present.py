"""Makes the view of a table, or of one of its past rounds."""

from functools import lru_cache
from typing import Literal

from war.engine.cards import JOKER, Card
from war.engine.seating import Moment
from war.markup.cards import THING_SETS
from war.maths.facts import kind_of
from war.table.play.clock import minutes
from war.table.play.match import stars_of
from war.table.play.question import Question
from war.table.play.replay import Replay
from war.table.play.scene import Place, Step
from war.table.play.table import Table
from war.table.view.ending import ending
from war.table.view.view import Layout, Occupant, ReplayView, SeatView, View
from war.table.words.captions import captions, no_person_is_left, replay_captions
from war.table.words.cast import Mood
from war.table.words.sums import faces_for, problem, total, written_order
from war.table.words.titles import title_of

MOST_TOOLS = 3

# A seat's working, its total, and the order of its cards.
_Written = tuple[str, str, tuple[int, ...]]


def present(table: Table, *, sticker: int = 0) -> View:
    game, match = table.game, table.match
    step, outcome = table.step, game.outcome if table.is_over else None
    if table.phase == "skipping":
        held = zip(game.piles, stars_of(game), strict=True)
        step = Step("collect", tuple(Place(p, stars=stars) for p, stars in held), (), game.rounds)
    is_comeback = step.winner is not None and match.is_comeback(step.winner, step.rounds)
    words = captions(table, is_comeback=is_comeback)
    end = None
    if outcome and table.phase in ("celebration", "figures"):
        end = ending(table, outcome, sticker)
        words = words._replace(announced=end.announced, aloud=end.announced)
    seconds, chooser = table.clock.seconds_left, table.seat_at_controls
    view = View(
        layout=_layout(table),
        phase=table.phase,
        kind=step.kind,
        rounds=step.rounds,
        wars=step.wars,
        seats=_seats(table, step, is_comeback=is_comeback),
        captions=words,
        tools=_tools(table),
        waits=table.waits,
        beat=step.beat,
        beats=step.beats,
        counts_the_flip=game.rules.by_value and step.is_fought,
        flourish=step.flourish.name if step.flourish else "",
        last_winner=_last_winner(table, step),
        was_right=table.was_right,
        is_comeback=is_comeback,
        clock="" if seconds is None else minutes(seconds),
        clock_running=seconds is not None and table.clock.running and not table.is_over,
        prisoner=None if chooser is None or game.rules.hand else step.places[chooser].piles.top,
        question=table.question,
        outcome=outcome.reason if outcome else "",
        ending=end,
        reader=_reader(table),
        round_on_table=game.rounds,
        waits_for_others=table.together == "live" and bool(table.waiting_for),
        is_choosing=chooser is not None,
        answers=table.notes.answers[: step.rounds],
        goal=_goal(table),
    )
    if not game.rules.hand:
        return view
    from war.table.hand.view import with_hand

    return with_hand(view, table)


def _last_winner(table: Table, step: Step) -> int | None:
    """Who took the round before, while this one is being opened."""
    if step.kind == "lead":
        last = table.match.latest
    else:
        last = table.match.previous if step.kind == "flip" and step.flips == 1 else None
    return last.winner if last else None


def _goal(table: Table) -> Literal["", "more", "fewer"]:
    """What a little one is asked to find, but only where the numbers alone decide."""
    rules, question = table.game.rules, table.question
    if not (table.is_little and question) or question.is_tie or rules.upsets or rules.automatic:
        return ""
    # Lower cards that tie may start a war, and it is one of those that is to be tapped.
    if table.step.war and table.step.war.cause != "jacks":
        return ""
    return "fewer" if rules.peace else "more"


def _reader(table: Table) -> int | None:
    """Whoever is asked, or was last, where cards are read together. A total's cards stay put."""
    if not (table.seating.facing and table.seating.mode == "maths"):
        return None
    if kind_of(table.game.rules, table.seating.faces) not in "?~^_":
        return None
    if table.question:
        return table.question.seat
    return table.notes.work[-1].seat if table.notes.work else None


def present_replay(table: Table, replay: Replay) -> View:
    step, rules = replay.step, table.game.rules
    lead = table.match.lead_over_time(replay.last_round)
    view = View(
        layout=_layout(table),
        phase="playing",
        kind=step.kind,
        rounds=step.rounds,
        wars=step.wars,
        seats=tuple(SeatView(p, _mood(step, p), *_sum(table, p)) for p in step.places),
        captions=replay_captions(step, replay.last_round),
        tools=("adults",) if table.is_little else ("menu", "mute"),
        replay=ReplayView(replay.last_round, lead, replay.can_play_on),
        answers=table.notes.answers[: step.rounds],
    )
    if not rules.hand:
        return view
    from war.table.hand.view import with_past_hand

    return with_past_hand(view, replay)


@lru_cache(maxsize=1)
def _layout(table: Table) -> Layout:
    rules, seating, here = table.game.rules, table.seating, table.turns.here
    is_worked_out = rules.up > 1 or seating.mode != "play"
    low_ace = "A" if rules.ace == "low" else ""
    lettered = "JQKAX" if is_worked_out else low_ace
    values = {rank: rules.value(JOKER if rank == "X" else Card(f"{rank}S")) for rank in lettered}
    countable = "23456789TA" if values.get("A") == 1 else "23456789T"
    return Layout(
        title=title_of(Moment(table.game.record, seating), table.kept_name),
        seats=tuple(
            Occupant(
                table.names.labels[seat],
                player.kind,
                table.cast[seat],
                seat in here,
                table.names.tag(seat),
                is_you=seat == table.names.you,
            )
            for seat, player in enumerate(seating.players)
        ),
        up=rules.up,
        has_discard=rules.winnings == "discard",
        has_choices=rules.has_choices and bool(here),
        facing=seating.facing,
        mode=seating.mode,
        set_aside=len(table.game.set_aside),
        values=tuple(values.items()),
        counted=countable if table.is_little else "",
        finish_line=rules.round_limit if table.is_little else None,
        is_fraction=rules.score == "fraction",
        faces=table.narrator.printed or faces_for(rules, seating.mode),
        stars=rules.war_limit or 0,
        together=table.together,
        hand=rules.hand,
        card_limit=rules.card_limit or 0,
        nearest=here[0] if len(here) == 1 else 0,
        things=table.game.record.seed % len(THING_SETS) if table.is_little else 0,
        hides_numerals=seating.hides_numerals,
        deal=table.game.record.seed if table.together == "call" else 0,
    )


def _tools(table: Table) -> tuple[str, ...]:
    """The controls to show, the most needed first. The menu has all that is left out."""
    rules, is_by_hand = table.game.rules, table.phase == "playing"
    has_choices = rules.has_choices and bool(table.turns.here) and is_by_hand
    has_prisoner = has_choices and rules.prisoners
    can_react = table.together == "live" and bool(table.turns.here)
    in_touch = "catch-up" if table.together == "call" else "react" if can_react else ""
    if table.is_little:
        return tuple(filter(None, ("adults", "prisoner" if has_prisoner else "", in_touch)))
    wanted = {
        "menu": True,
        "autoplay": table.phase == "autoplay",
        "skip": table.phase == "skipping" or no_person_is_left(table),
        "prisoner": has_prisoner and not no_person_is_left(table),
        "war": table.seating.mode == "who" and is_by_hand,
        in_touch: bool(in_touch),
        "hint": has_choices and not no_person_is_left(table),
        "clock": rules.time_limit is not None and not table.is_over and not table.together,
        # A call's round and its button for one more take the room of two controls.
        "mute": table.together != "call",
    }
    return tuple(tool for tool, is_wanted in wanted.items() if is_wanted)[:MOST_TOOLS]


def _seats(table: Table, step: Step, *, is_comeback: bool) -> tuple[SeatView, ...]:
    question, turns = table.question, table.turns
    is_playing = table.phase in ("playing", "autoplay") and not question
    undecided = [seat for seat in table.undecided if seat in turns.here]
    takes_turns = len(table.choosers) > 1 and not table.seating.facing
    turn = question.seat if question else table.seat_at_controls if takes_turns else None
    ready, absences = table.ready, table.absences
    awaited = table.awaited if table.together == "live" and ready else []
    return tuple(
        SeatView(
            place,
            _as_a_pupil(table, seat, _mood(step, place, is_comeback=is_comeback)),
            *_while_asking(table, place, seat, question),
            is_ready=seat in ready,
            has_turn=seat == turn,
            can_flip=is_playing and seat in turns.here and not _is_out(step, place),
            can_play_prisoner=seat in undecided,
            can_be_picked=_can_be_picked(question, seat, place),
            is_awaited=seat in awaited,
            absence=absences.get(seat, ""),
        )
        for seat, place in enumerate(step.places)
    )


def _is_out(step: Step, place: Place) -> bool:
    return place.standing == "out" or (step.kind == "collect" and not place.piles.held)


def _mood(step: Step, place: Place, *, is_comeback: bool = False) -> Mood:
    if place.gained:
        return "amazed" if is_comeback else "happy"
    if step.flourish and place.standing == "beaten":
        return "amazed"
    if place.standing == "sitting":
        return "calm" if step.kind == "collect" else "dozing"
    if step.kind == "return" and not place.standing:
        return "amazed"
    if place.standing in ("beaten", "dropped"):
        return "sorry"
    return "fierce" if step.wars and place.standing != "out" and step.kind != "collect" else "calm"


def _as_a_pupil(table: Table, seat: int, mood: Mood) -> Mood:
    """A seat's mood in maths, where losing the cards is nothing to be sorry about."""
    if mood == "sorry" and table.seating.mode == "maths" and seat in table.turns.here:
        return "happy" if table.was_right else "calm"
    return mood


def _sum(table: Table, place: Place) -> _Written:
    rules, printed, cards = table.game.rules, table.narrator.printed, place.cards
    if cards and printed and printed.kind == ":":
        # The card itself is the working.
        return "=", printed.value(cards[0]), (0,)
    if len(cards) < 2:
        return "", "", (0,) * len(cards)
    working = problem(rules, cards)
    return working and f"{working} =", total(rules, cards), written_order(rules, cards)


def _while_asking(table: Table, place: Place, seat: int, question: Question | None) -> _Written:
    """Hides totals, and leaves digits unsorted, while those could give an answer away."""
    written = _, score, order = _sum(table, place)
    if not (question and question.fact and score) or question.pair or not place.is_new:
        return written
    if not question.placed:
        return "", "?", order
    if seat not in question.to_answer:
        return written
    return "", "?", question.order if seat == question.seat else tuple(sorted(order))


def _can_be_picked(question: Question | None, seat: int, place: Place) -> bool:
    if question and question.fact:
        return seat in question.pair
    return bool(question and place.showing and not place.standing)
