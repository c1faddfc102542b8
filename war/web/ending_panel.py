"""The end of a game: first the celebration, and the figures one press further."""

from war.family import album
from war.table.maths.praise import Schoolwork
from war.table.view.ending import Ending, Story
from war.table.view.view import Layout, View
from war.text import say
from war.text.numbers import digits
from war.web.cardface import character, gift_markup, picture, sticker_markup
from war.web.lead_chart import lead_chart
from war.web.markup import button, escape, figures, icon

_CONFETTI = 36
_WIDEST_FAN = 7
_SPOILS_SHOWN = 20
_STARS_SHOWN = 5
_PLAY_AGAIN = button(say("Play again"), "play-again", style="is-main", sign="again")
_UNDO = button(say("Undo the ending"), "undo-ending", sign="back")


def ending_markup(view: View) -> str:
    if view.ending is None:
        return ""
    if view.ending.work:
        return _for_pupils(view, view.ending, view.ending.work)
    draw = _figures if view.phase == "figures" else _celebration
    return draw(view.layout, view.ending)


def _for_pupils(view: View, ending: Ending, work: Schoolwork) -> str:
    from war.web.maths import praise

    if view.pupil:
        from war.web.sheets.classroom import hand_in

        return _confetti() + hand_in.celebration(ending, work, view.pupil) + praise.printout(work)
    if view.phase == "figures":
        return _figures(view.layout, ending, praise.summary(work)) + praise.printout(work)
    again = button(say("Play again"), "play-again", sign="again")
    more = (
        (again if work.to_practise else _PLAY_AGAIN)
        # Translators: a button: the game's statistics.
        + button(say("Figures"), "figures", sign="chart")
        + _UNDO * ending.can_undo
    )
    party = praise.celebration(view.layout, ending, work, _sticker(ending.sticker), more)
    return _confetti() * ending.is_happy + party


def _celebration(layout: Layout, ending: Ending) -> str:
    is_little = layout.mode == "little"
    lines = [ending.title] * (ending.title != ending.cheer)
    lines += [] if is_little else [ending.why]
    more = button(say("Figures"), "figures", sign="chart") * (not is_little)
    return (
        f'{_confetti() * ending.is_happy}<div class="party{" is-happy" * ending.is_happy}">'
        f'<h2 id="ending-title" tabindex="-1" style="--letters:{len(ending.cheer)}">'
        f"{escape(ending.cheer)}</h2>"
        f"{_podium(layout, ending)}<p>{escape(' '.join(lines))}</p>"
        f"{_PLAY_AGAIN}{_sticker(ending.sticker)}"
        f'<div class="choices">{more}{_UNDO * ending.can_undo}</div></div>'
    )


def _podium(layout: Layout, ending: Ending) -> str:
    """The winners, and beside them whoever played here: everybody is glad."""
    seats = list(enumerate(layout.seats))
    others = [
        n for n, seat in seats if n not in ending.winners and (seat.is_here or len(seats) == 2)
    ]
    crown = icon("crown") * (len(ending.winners) == 1)
    held = [counts[-1] for counts in ending.story.lead]

    def with_its_cards(seat: int, mood: str) -> str:
        """The wider fan shows who has won, with no word or number."""
        size = _WIDEST_FAN * held[seat] // max(1, *held) or 1
        backs = (f'<i class="back" style="--place:{n - (size - 1) / 2}"></i>' for n in range(size))
        pile = f'<div class="fan">{"".join(backs)}</div>'
        return character(layout.seats[seat].character, mood) + pile * (
            held[seat] > 0 and not ending.stars
        )

    faces = [
        f'<div class="is-winner">{crown}{with_its_cards(s, "happy")}{_stars(ending.stars)}</div>'
        for s in ending.winners
    ]
    mood = "calm" if ending.is_happy else "happy"
    faces += [f"<div>{with_its_cards(seat, mood)}</div>" for seat in others[:2]]
    return f'<div class="podium" style="--faces:{len(faces)}">{"".join(faces)}</div>'


def _stars(won: int) -> str:
    if not won:
        return ""
    is_few = won <= _STARS_SHOWN
    stars = (f'<i style="--order:{n}">{icon("star")}</i>' for n in range(won if is_few else 1))
    count = "" if is_few else digits(won)
    return f'<div class="won-stars" aria-hidden="true">{"".join(stars)}{count}</div>'


def _sticker(number: int) -> str:
    if not number:
        return ""
    sticker, gift = album.sticker_for(number), album.gift_of(number)
    words = say("A sticker and a present!") if gift else say("A sticker for your album!")
    return (
        f'<button type="button" class="prize" data-intent="album">{sticker_markup(sticker)}'
        f"{gift_markup(gift) if gift else ''}<span>{escape(words)}</span></button>"
    )


def _confetti() -> str:
    pieces = (
        f'<i class="hue-{n % 8}" style="--x:{n * 37 % 100}%;--wait:{n * 53 % 900}ms;'
        f'--spin:{n * 131 % 900 - 450}deg"></i>'
        for n in range(_CONFETTI)
    )
    return f'<div class="confetti" aria-hidden="true">{"".join(pieces)}</div>'


def _figures(layout: Layout, ending: Ending, first: str = "") -> str:
    story = ending.story
    shortfalls = "".join(
        '<figure class="shortfall">'
        f"{picture([*short.cards, *'_' * short.lacking], faces=layout.faces)}"
        f"<figcaption>{escape(short.words)}</figcaption></figure>"
        for short in story.shortfalls
    )
    winner = character(layout.seats[ending.winners[0]].character, "happy")
    medal = winner if len(ending.winners) == 1 else icon("equals")
    title = escape(ending.title)
    heading = f"<h3>{title}</h3>" if first else f'<h2 id="ending-title" tabindex="-1">{title}</h2>'
    more = (
        button(say("How unusual was that?"), "unusual", sign="lab")
        + button(say("Replay"), "look-back", 0, sign="history")
        + _UNDO * ending.can_undo
    )
    return (
        '<div class="result"><div class="result-body" tabindex="0" role="group" '
        f'aria-label="{escape(say("The story of the game"))}">'
        f'{first}<header><span class="medal">{medal}</span>'
        f"{heading}<p>{escape(ending.why)}</p></header>{shortfalls}"
        f"{figures(story.figures)}{_lead(layout, story)}{_biggest_war(layout, story)}"
        f'<div class="row">{more}</div><small>{escape(story.footnote)}</small></div>'
        f"<footer>{button(say('See the cards'), 'see-cards')}{_PLAY_AGAIN}</footer></div>"
    )


def _lead(layout: Layout, story: Story) -> str:
    names = [seat.name for seat in layout.seats]
    key = [
        f'<li><i class="hue-{seat}"></i><bdi>{escape(name)}</bdi><b>{digits(counts[-1])}</b></li>'
        for seat, (name, counts) in enumerate(zip(names, story.lead, strict=True))
    ]
    # The key runs top to bottom like the bands, so it reads without colour too.
    return (
        f'<section class="lead-story"><h3>{escape(say("Who had the cards"))}</h3>'
        f'{lead_chart(story.lead, names)}<ul class="key">{"".join(reversed(key))}</ul></section>'
    )


def _biggest_war(layout: Layout, story: Story) -> str:
    if not story.biggest_war:
        return ""
    more = len(story.spoils) - _SPOILS_SHOWN
    cards = [*story.spoils[:_SPOILS_SHOWN], *[f"+{more}"] * (more > 0)]
    return (
        f'<section class="biggest-war"><h3>{escape(say("Biggest war"))}</h3>'
        f"<p>{escape(story.biggest_war)}</p>{picture(cards, 'is-small', layout.faces)}</section>"
    )
