"""The stars beside a character, filled for the wars that it has won."""

from war.table.view.stars import Stars
from war.text import say_count
from war.text.numbers import digits
from war.web.markup import escape, icon
from war.web.placing import at, over


def stars_markup(stars: Stars, won: int, limit: int) -> str:
    """Each won star lies on an empty one, which shows while it is still in the air."""
    label = say_count("{won} of {count} war won", "{won} of {count} wars won", limit, won=won)
    meter = ""
    if stars.meter:
        style = f"{over(stars.meter)};--way:{won / limit:.3f}"
        meter = f'<b class="star-meter" style="{style}">{digits(won)}/{digits(limit)}</b>'
    drawn = [("star", spot) for spot in stars.spots]
    drawn += [("star is-won", spot) for spot in stars.spots[:won]]
    shapes = "".join(
        f'<i class="{kind}" style="{at(spot)}">{icon("star")}</i>' for kind, spot in drawn
    )
    return f'<div role="img" aria-label="{escape(label)}">{meter}{shapes}</div>'
