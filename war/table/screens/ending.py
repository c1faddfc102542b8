"""The end of a game: first the celebration, and the figures one press further."""

import htpy as h
from htpy import Node

from war.markup.blocks import figures
from war.markup.cards import picture
from war.markup.controls import button, icon
from war.markup.faces import character
from war.table.screens.lead_chart import lead_chart
from war.table.screens.track import stars_earned
from war.table.view.ending import Ending, Story
from war.table.view.view import Layout
from war.text import say
from war.text.numbers import digits
from war.ui import intents

_CONFETTI = 36
_WIDEST_FAN = 7
_SPOILS_SHOWN = 20
_STARS_SHOWN = 5


def play_again(*, is_main: bool = True) -> Node:
    look = "is-main" if is_main else ""
    return button(say("Play again"), intents.PLAY_AGAIN(), look=look, sign="again")


def to_the_figures() -> Node:
    # Translators: a button: the game's statistics.
    return button(say("Figures"), intents.FIGURES(), sign="chart")


def undo(ending: Ending) -> Node:
    return ending.can_undo and button(say("Undo the ending"), intents.UNDO_ENDING(), sign="back")


def ending_title(words: str, style: str | None = None) -> Node:
    """The heading that names the ending, and takes the focus."""
    return h.h2("#ending-title", tabindex=-1, style=style)[words]


def confetti() -> Node:
    def piece(n: int) -> Node:
        fall = f"--x:{n * 37 % 100}%;--wait:{n * 53 % 900}ms;--spin:{n * 131 % 900 - 450}deg"
        return h.i(f".hue-{n % 8}", style=fall)

    return h.div(".confetti", aria_hidden="true")[[piece(n) for n in range(_CONFETTI)]]


def celebration(
    layout: Layout,
    ending: Ending,
    prize: Node,
    score: Node = None,
    onward: Node = None,
    more: Node = None,
) -> Node:
    """The celebration at the end of a game.

    `onward` leads to what comes after this game, and `more` are buttons beside Figures.
    """
    is_little = layout.mode == "little"
    lines = [] if ending.title == ending.cheer else [ending.title]
    lines += [] if is_little else [ending.why]
    looks = {"is-happy": ending.is_happy, "has-score": bool(score), "has-more": bool(more)}
    party = h.div(class_=["party", looks])[
        ending_title(ending.cheer, f"--letters:{len(ending.cheer)}"),
        ending.answers and stars_earned(ending.answers),
        _podium(layout, ending),
        score,
        h.p[" ".join(lines)],
        onward,
        [prize, play_again()] if is_little else [play_again(), prize],
        not is_little and h.div(".choices")[to_the_figures(), more, undo(ending)],
    ]
    return [ending.is_happy and confetti(), party]


def _podium(layout: Layout, ending: Ending) -> Node:
    """The podium: those who are cheered, and beside them whoever played or won."""
    seats = list(enumerate(layout.seats))
    cheered = [n for n, seat in seats if seat.is_here][:2] if ending.answers else ending.winners
    others = [
        n
        for n, seat in seats
        if n not in cheered and (seat.is_here or n in ending.winners or len(seats) == 2)
    ]
    held = [counts[-1] for counts in ending.story.lead]

    def with_its_cards(seat: int, mood: str) -> Node:
        """A character with its cards. The wider fan shows who has won, with no word or number."""
        size = _WIDEST_FAN * held[seat] // max(1, *held) or 1
        backs = [h.i(".back", style=f"--place:{n - (size - 1) / 2}") for n in range(size)]
        has_fan = held[seat] > 0 and not ending.stars
        return [
            ending.winners == (seat,) and icon("crown"),
            character(layout.seats[seat].character, mood),
            has_fan and h.div(".fan")[backs],
            seat in ending.winners and _stars(ending.stars),
        ]

    faces = [h.div(".is-winner")[with_its_cards(seat, "happy")] for seat in cheered]
    mood = "calm" if ending.is_happy and not ending.answers else "happy"
    faces += [h.div[with_its_cards(seat, mood)] for seat in others[:2]]
    return h.div(".podium", style=f"--faces:{len(faces)}")[faces]


def _stars(won: int) -> Node:
    if not won:
        return None
    is_few = won <= _STARS_SHOWN
    stars = [h.i(style=f"--order:{n}")[icon("star")] for n in range(won if is_few else 1)]
    return h.div(".won-stars", aria_hidden="true")[stars, not is_few and digits(won)]


def story_of_the_game(layout: Layout, ending: Ending, win_chance: Node, first: Node = None) -> Node:
    """The figures. What comes `first` has the ending's title, and `win_chance` is a chart."""
    story = ending.story
    shortfalls = [
        h.figure(".shortfall")[
            picture([*short.cards, *"_" * short.lacking], faces=layout.faces),
            h.figcaption[short.words],
        ]
        for short in story.shortfalls
    ]
    winner = character(layout.seats[ending.winners[0]].character, "happy")
    header = h.header[
        h.span(".medal")[winner if len(ending.winners) == 1 else icon("equals")],
        h.h3[ending.title] if first else ending_title(ending.title),
        h.p[ending.why],
    ]
    more = h.div(".row")[
        button(say("How unusual was that?"), intents.UNUSUAL(""), sign="lab"),
        button(say("Replay"), intents.LOOK_BACK(0), sign="history"),
        undo(ending),
    ]
    label = say("The story of the game")
    return h.div(".result")[
        h.div(".result-body", tabindex=0, role="group", aria_label=label)[
            first,
            header,
            shortfalls,
            figures(story.figures),
            _lead(layout, story),
            win_chance,
            _biggest_war(layout, story),
            more,
            h.small[story.footnote],
        ],
        h.footer[button(say("See the cards"), intents.SEE_CARDS()), play_again()],
    ]


def _lead(layout: Layout, story: Story) -> Node:
    names = [seat.name for seat in layout.seats]
    key = [
        h.li[h.i(f".hue-{seat}"), h.bdi[name], h.b[digits(counts[-1])]]
        for seat, (name, counts) in enumerate(zip(names, story.lead, strict=True))
    ]
    # The key runs top to bottom like the bands, so it reads without colour too.
    return h.section(".lead-story")[
        h.h3[say("Who had the cards")], lead_chart(story.lead, names), h.ul(".key")[key[::-1]]
    ]


def _biggest_war(layout: Layout, story: Story) -> Node:
    if not story.biggest_war:
        return None
    cards: list[str] = list(story.spoils[:_SPOILS_SHOWN])
    if (more := len(story.spoils) - _SPOILS_SHOWN) > 0:
        cards.append(f"+{more}")
    return h.section(".biggest-war")[
        h.h3[say("Biggest war")], h.p[story.biggest_war], picture(cards, "is-small", layout.faces)
    ]
