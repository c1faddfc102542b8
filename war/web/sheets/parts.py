"""Markup that several dialogs share."""

from war.table.words.cast import Mood
from war.web.cardface import character
from war.web.markup import escape, icon


def remark(who: str, mood: Mood, *sentences: str) -> str:
    """A character with something to say."""
    said = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
    return f'<div class="remark">{character(who, mood)}<div>{said}</div></div>'


def chapter(sign: str, title: str, body: str) -> str:
    return f'<section class="chapter"><h3>{icon(sign)}{escape(title)}</h3>{body}</section>'


def small_print(sentence: str) -> str:
    return f"<small>{escape(sentence)}</small>"
