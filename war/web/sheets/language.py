"""The picker, which names each language in its own script."""

import js

from war.text import say
from war.ui.device import Language
from war.web.devices import language
from war.web.dom import find, root
from war.web.legacy import Intent
from war.web.markup import button, escape, icon
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import remark, small_print


def _choice(offered: Language) -> str:
    tag, is_current = offered.tag, offered.tag == root.lang
    return (
        f'<button type="button" class="button {"is-main" * is_current}" data-intent="pick" '
        f'data-value="{tag}" aria-current="{str(is_current).lower()}">{icon("check") * is_current}'
        f'<span lang="{tag}" dir="{offered.direction}" translate="no">{escape(offered.name)}</span>'
        "</button>"
    )


class LanguageSheet:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("language", say("Language"), pick=self._pick)

    def open(self, _: str) -> None:
        caution = say(
            "The translations are model-made, and native speakers have not yet reviewed them."
        )
        self._sheet.show(
            f'<div class="languages">{"".join(map(_choice, language.offered()))}</div>'
            + button(say("Like my device"), "pick", sign="globe")
            + f'{small_print(caution)}<div role="status"></div>'
        )

    def _pick(self, tag: str) -> None:
        # A reload now would leave the browser's own error page in place of the game.
        if tag != root.lang and not js.navigator.onLine and js.warOffline.state != "ready":
            reason = say("Changing the language needs a connection. Try again when you are online.")
            status = find("[role=status]", self._sheet.body)
            status.innerHTML = remark("owl", "sorry", reason)
            status.scrollIntoView()
        else:
            self._sheet.close()
            self._host.act(Intent("use-language", tag))
