"""Markup that several dialogs share."""

from typing import Any

import js

from war.table.cast import Mood
from war.web.cardface import character
from war.web.dom import root, to_js
from war.web.markup import escape, icon


def remark(who: str, mood: Mood, *sentences: str) -> str:
    """A character with something to say."""
    said = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
    return f'<div class="remark">{character(who, mood)}<div>{said}</div></div>'


def chapter(sign: str, title: str, body: str) -> str:
    return f'<section class="chapter"><h3>{icon(sign)}{escape(title)}</h3>{body}</section>'


def small_print(sentence: str) -> str:
    return f"<small>{escape(sentence)}</small>"


def date_locales() -> Any:
    """The user's own way of writing dates, if they have one for the page's language."""
    own = [tag for tag in js.navigator.languages if tag.partition("-")[0] == root.lang]
    return to_js([*own, root.lang])
