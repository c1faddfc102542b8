"""The table that a notebook shows. Programs need no htpy, so every cell is escaped here."""

from collections.abc import Iterable, Sequence

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def html_table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = _cells("th", headings, ' scope="col"')
    lines = (_cells("th", row[:1], ' scope="row"') + _cells("td", row[1:]) for row in rows)
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    title = _cells("caption", [caption])
    return f"<table>{title}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _cells(tag: str, texts: Iterable[str], scope: str = "") -> str:
    return "".join(f"<{tag}{scope}>{text.translate(_ESCAPES)}</{tag}>" for text in texts)
