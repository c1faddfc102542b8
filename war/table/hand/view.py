"""Adds to a table's view the one hand that may be seen."""

from war.table.hand.holding import hand_at, in_order
from war.table.hand.table import HandTable
from war.table.play.replay import Replay
from war.table.play.table import Table
from war.table.view.view import HandView, View
from war.text import say


def with_hand(view: View, table: Table) -> View:
    assert isinstance(table, HandTable)
    seat, words = table.chooser, view.captions
    if seat is None or seat not in table.turns.here:
        view = view._replace(hand=_out_of_turn(table, view))
    elif table.is_covered:
        # Translators: on the main button, and then a screen reader's name for it.
        words = words._replace(flip=say("Show my cards"), flip_name=say("Flip: show my cards"))
        view = view._replace(hand=HandView(seat, (), is_covered=True), captions=words)
    else:
        card = table.card_to_flip
        words = words._replace(
            # Translators: on the main button: about 16 letters. {card} is a rank, such as Queen.
            flip=say("Flip the {card}", card=card.rank_name),
            flip_name="",
        )
        if len(table.led) > 2 and not table.hint:
            # The narration names only the first card and the last.
            words = words._replace(announced=f"{_on_the_table(table)} {words.advice}")
        hand = HandView(seat, tuple(table.choices), can_play=True, raised=table.selected)
        view = view._replace(hand=hand, captions=words)
    if not table.is_between_rounds:
        return view
    # A deck plays no card now, and a finger that misses the hand must not play one either.
    seats = (
        each._replace(can_flip=False, has_turn=number == seat and not table.is_covered)
        for number, each in enumerate(view.seats)
    )
    return view._replace(seats=tuple(seats))


def with_past_hand(view: View, replay: Replay) -> View:
    table = replay.table
    if len(table.turns.here) != 1:
        return view
    [seat], played = table.turns.here, replay.played
    cards = hand_at(played, replay.step, seat) if played else table.match.dealt_hands[seat]
    return view._replace(hand=HandView(seat, tuple(in_order(table.game.rules, cards))))


def _on_the_table(table: HandTable) -> str:
    return " ".join(
        say("{name}: {cards}.", name=table.names.labels[seat], cards=card.name)
        for seat, card in table.game.seats_of(table.led).items()
    )


def _out_of_turn(table: HandTable, view: View) -> HandView | None:
    """The hand on show out of turn.

    A person who has the device to themselves always sees theirs.
    """
    if len(table.turns.here) != 1:
        return None
    [seat], game, played = table.turns.here, table.game, table.match.latest
    step = table.step
    if played and not table.is_between_rounds and view.phase != "skipping":
        cards = hand_at(played, step, seat)
    else:
        cards = list(game.in_hand[seat])
        if view.phase != "skipping" and (led := game.seats_of(table.led).get(seat)):
            cards.remove(led)
    fanned = in_order(game.rules, cards)
    fights = step.kind == "war" and step.is_fought and step.places[seat].standing in ("", "tied")
    if not (fights and cards):
        return HandView(seat, tuple(fanned))
    best = max(cards, key=lambda card: game.rules.strength([card]))
    return HandView(seat, tuple(fanned), raised=fanned.index(best))
