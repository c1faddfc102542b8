"""The end screen."""

from war.table.ending import Ending
from war.table.view import View
from war.web.cardface import picture
from war.web.lead_chart import lead_chart
from war.web.markup import button, escape, figures, icon

_CONFETTI = 36
_SPOILS_SHOWN = 20


def ending_markup(view: View, ending: Ending) -> str:
    shortfalls = "".join(
        f'<figure class="shortfall">{picture([*short.cards, *"_" * short.lacking])}'
        f"<figcaption>{escape(short.words)}</figcaption></figure>"
        for short in ending.shortfalls
    )
    undo = ""
    if ending.cut_short_at is not None:
        undo = button("Undo the ending", "undo-ending", sign="back")
    sign = "crown" if len(ending.winners) == 1 else "equals"
    return (
        f'{_confetti() * ending.is_happy}<div class="result">'
        f'<div class="result-body" tabindex="0" role="group" aria-label="The story of the game">'
        f'<header><span class="medal hue-{ending.winners[0]}">{icon(sign)}</span>'
        f'<h2 id="ending-title" tabindex="-1">{escape(ending.title)}</h2>'
        f"<p>{escape(ending.why)}</p></header>{shortfalls}{_missed(view, ending)}"
        f"{figures(ending.figures)}{_lead(view, ending)}{_biggest_war(ending)}"
        f'<div class="row">{button("How unusual was that?", "unusual", sign="lab")}'
        f"{button('Replay', 'look-back', 0, sign='history')}{undo}</div>"
        f"<small>{escape(ending.footnote)}</small></div>"
        f"<footer>{button('See the cards', 'see-cards')}"
        f"{button('Play again', 'play-again', style='is-main', sign='again')}</footer></div>"
    )


def _confetti() -> str:
    pieces = (
        f'<i class="hue-{n % 8}" style="--x:{n * 37 % 100}%;--wait:{n * 53 % 700}ms;'
        f'--spin:{n * 131 % 900 - 450}deg"></i>'
        for n in range(_CONFETTI)
    )
    return f'<div class="confetti" aria-hidden="true">{"".join(pieces)}</div>'


def _lead(view: View, ending: Ending) -> str:
    names = [name for name, _ in view.layout.seats]
    key = [
        f'<li><i class="hue-{seat}"></i><bdi>{escape(name)}</bdi><b>{counts[-1]}</b></li>'
        for seat, (name, counts) in enumerate(zip(names, ending.lead, strict=True))
    ]
    # The key runs top to bottom like the bands, so it reads without colour too.
    return (
        f'<section class="lead-story"><h3>Who had the cards</h3>{lead_chart(ending.lead, names)}'
        f'<ul class="key">{"".join(reversed(key))}</ul></section>'
    )


def _biggest_war(ending: Ending) -> str:
    if not ending.biggest_war:
        return ""
    more = len(ending.spoils) - _SPOILS_SHOWN
    cards = [*ending.spoils[:_SPOILS_SHOWN], *[f"+{more}"] * (more > 0)]
    return (
        f'<section class="biggest-war"><h3>Biggest war</h3><p>{escape(ending.biggest_war)}</p>'
        f"{picture(cards, 'is-small')}</section>"
    )


def _missed(view: View, ending: Ending) -> str:
    if not ending.answers:
        return ""
    facts = "".join(f"<li>{escape(fact)}</li>" for fact in ending.missed)
    listing = f"<p>{ending.answers}</p>" + f'<ul class="facts">{facts}</ul>' * bool(facts)
    players = ", ".join(name for name, kind in view.layout.seats if kind == "person")
    return (
        f'<section class="missed"><h3>Facts to practise</h3>'
        f'<p class="print-only">{escape(view.layout.title)}. Played by: {escape(players)}</p>'
        f"{listing}{button('Print', 'print', sign='print')}</section>"
    )
