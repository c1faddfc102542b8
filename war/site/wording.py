"""Finds and replaces the words of the files that are not Python: HTML, scripts, the manifest."""

import html
import json
import re
from collections.abc import Callable
from functools import partial

Reword = Callable[[str | None, str], str]
"""Takes a context, if there is one, and a message. Returns what to write in its place."""

_MARKUP = re.compile(r"(<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|<[^>]*>)", re.DOTALL)
_SPOKEN_ATTRIBUTE = re.compile(
    r'(\s(?:aria-label|aria-description|aria-roledescription|title|alt|placeholder)=")([^"]*)'
)
_SPOKEN_META = re.compile(
    r'(<meta (?:name|property)="(?:description|og:title|og:description|og:image:alt)"'
    r'\s+content=")([^"]*)'
)
_CONTEXT = re.compile(r'\sdata-say-as="([^"]*)"')
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_SAY = re.compile(rf"(?<![\w.])say\((?:\s*({_STRING}(?:\s*\+\s*{_STRING})*)(?=,?\s*\)))?")
_MANIFEST_WORDS = ("name", "short_name", "description")


def reword(name: str, source: str, words: Reword) -> str:
    """A file with each of its messages passed through `words`. Other kinds of file have none."""
    if name.endswith(".html"):
        return _reword_page(source, words)
    if name.endswith(".js"):
        return _SAY.sub(partial(_reword_call, name, words), source)
    if name.endswith(".webmanifest"):
        manifest = json.loads(source)
        return json.dumps(manifest | {key: words(None, manifest[key]) for key in _MANIFEST_WORDS})
    return source


def _reword_page(source: str, words: Reword) -> str:
    """Reword the messages of an HTML page.

    A tag may say translate="no", or data-say-as="a context", of itself and the text after it.
    """
    first, *rest = _MARKUP.split(source)
    pieces = [first]
    for tag, text in zip(rest[::2], rest[1::2], strict=True):
        if 'translate="no"' in tag:
            pieces += [tag, text]
            continue
        context = found[1] if (found := _CONTEXT.search(tag)) else None
        pieces += [_reword_tag(tag, context, words), _reword_text(text, context, words)]
    return "".join(pieces)


def _reword_tag(tag: str, context: str | None, words: Reword) -> str:
    if tag.startswith(("<!", "<script", "<style")):
        return tag
    pattern = _SPOKEN_META if tag.startswith("<meta") else _SPOKEN_ATTRIBUTE
    return pattern.sub(lambda found: found[1] + _reword_text(found[2], context, words), tag)


def _reword_text(text: str, context: str | None, words: Reword) -> str:
    message = " ".join(html.unescape(text).split())
    if not any(map(str.isalpha, message)):
        return text
    return text.replace(text.strip(), html.escape(words(context, message)))


def _reword_call(name: str, words: Reword, call: re.Match[str]) -> str:
    if not call[1]:
        line = call.string.count("\n", 0, call.start()) + 1
        raise ValueError(f"{name}:{line}: say() takes only a literal, in double quotes")
    message = "".join(map(json.loads, re.findall(_STRING, call[1])))
    return "say(" + json.dumps(words(None, message))
