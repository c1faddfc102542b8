"""The page's language, which static/language.js chose before Python started."""

import json
from typing import Any

import js

from war.ui.device import Language
from war.web.dom import root


def offered() -> list[Language]:
    plans = json.loads(js.JSON.stringify(js.warLanguage.all))
    return [Language(tag, plan["name"], plan["dir"]) for tag, plan in plans.items()]


def current() -> str:
    return str(root.lang)


def of_this_visit() -> str:
    """The language that a link has set for this tab, or ""."""
    return str(js.warLanguage.visit)


def set_for_this_visit(tag: str) -> None:
    js.warLanguage.visit = tag


def has_failed() -> bool:
    """Whether the page is in English because the chosen language could not be fetched."""
    return bool(js.warLanguage.hasFailed)


def is_shown(setting: str) -> bool:
    """Whether a reload, with that setting saved, would keep the page's language."""
    return bool(js.warLanguage.choose(setting) == root.lang)


def is_overtaken_by_a_link() -> bool:
    return of_this_visit() not in ("", js.warLanguage.chosen, root.lang)


def worker_settings() -> dict[str, Any] | None:
    """PyScript's settings for a worker that speaks as the page does. None is the page's own."""
    if root.lang == "en":
        return None
    from pyscript import config

    catalogue = js.URL.new(getattr(js.warLanguage.all, root.lang).path, js.location.href).href
    return {**config, "files": {catalogue: "/lib/catalogue.bin"}}
