"""The hands on the felt: the one that may be seen, or its cover, and the backs of the others."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.engine.cards import Card
from war.markup.cards import card_markup
from war.markup.controls import sends
from war.markup.faces import character
from war.table.hand.fans import Fans
from war.table.screens.seats import at, over
from war.table.view.view import HandView, Layout, View
from war.text import say, say_count
from war.ui import intents
from war.ui.parts import Part, drawing, unless

_TWO_CARDS = h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[
    h.rect(x=10, y=4, width=11, height=16, rx=2), h.path(d="m6.5 5.5-4 1.5 4 12M15.5 12v.1")
]
# The page gains these at its first game with a hand, each at the end of the element named.
ADDITIONS = (
    ("table-top", h.div(id="unseen-hands")),
    ("table-top", h.div(id="hand")),
    (
        "flipping",
        h.button(
            "#unplayed.tool.is-round",
            sends(intents.UNPLAYED()),
            aria_label=say("Yet to play"),
            title=say("Yet to play"),
        )[_TWO_CARDS],
    ),
)
NO_HANDS = (Part("hand", ""), Part("unseen-hands", ""), Part("unplayed", hidden=True))


def hand_parts(view: View, fans: Fans) -> list[Part]:
    hand, layout = view.hand, view.layout
    seen = hand.seat if hand and not hand.is_covered else None
    unseen = tuple(0 if n == seen else seat.place.piles.hand for n, seat in enumerate(view.seats))
    shown = drawing(_cover if hand and hand.is_covered else _hand, hand, layout, fans)
    return [
        Part("hand", shown.on("hand", "hand")),
        Part("unseen-hands", drawing(_backs, unseen, layout, fans).on("hands", "hand")),
        Part("unplayed", hidden="hint" not in view.tools, aria_disabled=unless(view.is_choosing)),
    ]


def card_id(cards: Sequence[Card], place: int) -> str:
    """An id that stays with its card as the hand changes.

    Several decks can put one card there twice.
    """
    return f"held-{cards[place]}-{cards[:place].count(cards[place])}"


def _hand(hand: HandView | None, layout: Layout, fans: Fans) -> Node:
    if not (hand and hand.cards):
        return None
    deck = fans.plan.homes[hand.seat].piles[0]
    cards = [
        h.button(
            sends(intents.PLAY_CARD(place)),
            class_=["held", {"is-raised": place == hand.raised, "is-marked": place in hand.marked}],
            id=card_id(hand.cards, place),
            style=f"{at(spot)};--place:{place}",
            aria_disabled=unless(hand.can_play or place == hand.raised),
        )[_face(hand.cards[place], layout)]
        for place, spot in enumerate(fans.spots(hand.seat, len(hand.cards)))
    ]
    return h.div(
        id=f"fan-{hand.seat}",
        role="group",
        aria_label=say("Your hand"),
        data_can_play=hand.can_play,
        style=f"--deck-x:{deck.x:.1f}px;--deck-y:{deck.y:.1f}px",
    )[cards]


def _face(card: Card, layout: Layout) -> Node:
    counting = card.rank in layout.counted
    value = None if counting else dict(layout.values).get(card.rank)
    return card_markup(card, value=value, counting=counting, faces=layout.faces)


def _cover(hand: HandView | None, layout: Layout, fans: Fans) -> Node:
    assert hand
    who = layout.seats[hand.seat]
    return h.button(
        sends(intents.UNCOVER()),
        id=f"cover-{hand.seat}",
        class_=["cover", f"hue-{hand.seat}", {"is-far": fans.is_far(hand.seat)}],
        style=over(fans.tray_of(hand.seat)),
    )[
        character(who.character, "happy"),
        h.span[h.b[h.bdi[who.name]], " ", h.small[say("Tap to see your cards")]],
    ]


def _backs(counts: tuple[int, ...], layout: Layout, fans: Fans) -> Node:
    def fan(seat: int, cards: int) -> Node:
        label = say_count(
            "{name}: {count} card in hand",
            "{name}: {count} cards in hand",
            cards,
            name=layout.seats[seat].name,
        )
        backs = [h.i(style=at(spot))[h.i(".back")] for spot in fans.back_spots(seat, cards)]
        return h.div(id=f"backs-{seat}", role="img", aria_label=label)[backs]

    return [fan(seat, cards) for seat, cards in enumerate(counts) if cards]
