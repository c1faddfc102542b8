"""The rules in force, with pictures."""

from war.engine.cards import Card
from war.table.rulebook.rule_page import EMPTY_STAR, EQUALS, FACE_DOWN, MISSING, STAR, Figure, Page
from war.table.rulebook.rulebook import rulebook
from war.table.view.view import Layout
from war.text import say
from war.web import cardface
from war.web.markup import escape, icon
from war.web.setup.pictures import CROWN
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_MARKS = {
    FACE_DOWN: cardface.BACK,
    MISSING: cardface.MISSING,
    EQUALS: "<span>=</span>",
    STAR: f'<i class="star is-won">{icon("star")}</i>',
    EMPTY_STAR: f'<i class="star">{icon("star")}</i>',
}
_LONG_ROW = 6


def _figure(figure: Figure, layout: Layout) -> str:
    cards = "".join(
        _MARKS.get(card)
        or cardface.card_markup(Card(card), counting=layout.mode == "little", faces=layout.faces)
        for card in figure.cards
    )
    style = figure.look + " is-long" * (len(figure.cards) > _LONG_ROW)
    caption = f"<figcaption><bdi>{escape(figure.caption)}</bdi></figcaption>"
    return (
        f'<figure class="{style}">{CROWN * figure.is_crowned}<div class="picture">{cards}</div>'
        f"{caption * bool(figure.caption)}</figure>"
    )


def _page(page: Page, layout: Layout) -> str:
    figures = "".join(_figure(figure, layout) for figure in page.figures)
    scene = f'<div class="rule-scene">{figures}</div>' if figures else ""
    return (
        f'<section class="rule-page"><h3>{escape(page.title)}</h3>{scene}'
        f"<p>{escape(page.text)}</p></section>"
    )


class HowToPlay:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("how-to-play", "")

    def open(self, _: str) -> None:
        record, seating = self._host.session.saved.moment[:2]
        letter_keys = self._host.settings.is_on("keys")
        pages = rulebook(record.rules, seating, record.hands, letter_keys=letter_keys).values()
        # Translators: {game} is a title, such as Peace, and cannot be inflected.
        self._sheet.title.textContent = say("How to play {game}", game=record.rules.title)
        layout = self._host.session.view.layout
        self._sheet.show("".join(_page(page, layout) for page in pages))
