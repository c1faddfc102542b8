"""The markup of the seats, and of what stands round them: narration, counters and notices."""

from war.app.notices import Notice
from war.engine.cards import Card
from war.table.play.question import Counters
from war.table.play.scene import Sentences
from war.table.view.view import Layout
from war.text import say, say_count
from war.text.numbers import digits
from war.web.cardface import card_markup, character
from war.web.markup import button, escape, icon

_MOST_STEPPING_STONES = 30
_MOST_NUMBERED_BEATS = 4


def seat_markup(seat: int, layout: Layout) -> str:
    name, kind, who, _, tag, is_you = layout.seats[seat]
    # Translators: a screen reader’s name for a card to tap, in answer to "Who won?"
    pick = escape(say("You won") if is_you else say("{name} won", name=name))
    discard = (
        '<div class="pile discard" role="img"><div class="cards discard-cards">'
        '<div class="discard-top"></div></div></div>'
    )
    return (
        f'<section class="seat" data-seat="{seat}" data-kind="{kind}" aria-label="{escape(name)}">'
        '<div class="ground"><div class="plate"><div class="face-now"></div>'
        f'<span class="name"><bdi>{escape(tag)}</bdi></span>'
        '<b class="count"></b><span class="note"></span>'
        '</div><div class="pile deck" role="img"><div class="cards deck-cards"><i class="back"></i>'
        f'<i class="back top"></i></div></div>{discard * layout.has_discard}'
        '<div class="stars"></div><div class="stake"></div><div class="showing"></div>'
        f'<div class="play"><span class="owner">{character(who)}<b class="total">'
        '<span class="working"></span><span class="sum"></span></b></span>'
        f'<span class="crown">{icon("crown")}<b class="gain"></b></span>'
        f'<button type="button" class="pick" data-intent="pick" data-value="{seat}" '
        f'aria-label="{pick}"></button></div></div></section>'
    )


def sentences_markup(sentences: Sentences) -> str:
    """Lines break between sentences where they can, never leaving "9. You win" on its own."""
    return " ".join(f"<span>{escape(sentence)}</span>" for sentence in sentences if sentence)


def beats_markup(beat: int, beats: int, counts_the_flip: bool) -> str:
    """In a long count only the latest card and the last have room for their numbers."""
    last = beats + counts_the_flip
    numbered = (
        range(1, last + 1) if last <= _MOST_NUMBERED_BEATS else (min(beat or 1, last - 1), last)
    )

    def card(number: int) -> str:
        laid = ' class="is-laid"' * (number <= beat)
        return f"<b{laid}>{digits(number)}</b>" if number in numbered else f"<i{laid}></i>"

    return "".join(map(card, range(1, last + 1)))


def track_markup(layout: Layout) -> str:
    """Stepping stones to a flag, and the players on their way there together."""
    stones = "<i></i>" * min(layout.finish_line or 0, _MOST_STEPPING_STONES)
    runners = "".join(character(seat.character, "happy") for seat in layout.seats[:2])
    return f'<div class="stones">{stones}<div class="runner">{runners}</div></div>{icon("finish")}'


def little_offer_markup() -> str:
    cards = "".join(card_markup(Card(card), counting=True) for card in ("2H", "3S"))
    return f'<span aria-hidden="true">{cards}{character("rabbit", "happy")}</span>'


def counters_markup(rows: tuple[Counters, ...], layout: Layout) -> str:
    def row(counters: Counters) -> str:
        dots = "<i></i>" * counters.plain + "<b></b>" * (counters.size - counters.plain)
        name = f'<bdi class="unseen">{escape(counters.label)}</bdi>'
        who = character(layout.seats[counters.seat].character)
        label = f"{name}{who}<bdi>{digits(counters.size)}</bdi>"
        size = escape(say_count("{count} counter", "{count} counters", counters.size))
        return f'<div>{label}<span class="dots" role="img" aria-label="{size}">{dots}</span></div>'

    dense = max(counters.size for counters in rows) > 30
    return f'<div class="counter-rows{" is-dense" * dense}">{"".join(map(row, rows))}</div>'


def notice_markup(notice: Notice) -> str:
    action = button(notice.button, *notice.intent) if notice.intent else ""
    face = character(notice.character) if notice.character else ""
    return (
        f'<div class="notice">{face}<p>{escape(notice.text)}</p>{action}'
        f'<button type="button" class="button is-round" data-intent="dismiss" '
        f'data-value="{notice.key}" aria-label="{escape(say("Dismiss"))}">{icon("close")}</button>'
        "</div>"
    )
