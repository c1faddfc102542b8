"""Choosing a game, and a way to play it, with people at other devices."""

from typing import Any

from war.engine.options import MAX_SEATS
from war.family.new_game.tiles import TILES
from war.table.rulebook.rule_labels import game_title
from war.table.words.cast import recast
from war.text import say, say_as
from war.text.numbers import digits
from war.together.invitation import Plan
from war.web.devices.relay import relay_names
from war.web.dom import find, listen, set_usable
from war.web.legacy import Intent
from war.web.loading import hide_until_styled
from war.web.markup import button, chips, escape, icon, select
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.together.parts import chosen, remember_name, what_the_relay_sees, who_you_are

_LIVE = say("You see each other’s flips, and can send pictures.")
_CALL = say(
    "You all get the same cards, and keep in step over the phone. It needs no connection to play."
)


class Invite:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("invite", say("Play together"), make=self._make)
        hide_until_styled(self._sheet.dialog, "together")
        listen(self._sheet.body, "change", self._draw)

    def open(self, _: str) -> None:
        settings, rules = self._host.settings, self._host.session.table.game.rules
        games = [("", say("As now: {rules}", rules=game_title(rules)))]
        games += [(key, tile.label) for key, tile in TILES.items()]
        ways = [
            ("live", f"{icon('together')}{escape(say_as('a way to play together', 'Live'))}"),
            ("call", f"{icon('phone')}{escape(say('On a call'))}"),
        ]
        self._sheet.show(
            f'<div><div class="ways">{chips("way", say("How"), ways)}</div><p id="invite-way"></p>'
            f"{select('invite:game', say('Game'), '', games)}"
            f"{select('invite:people', say('People'), '', _numbers(2, MAX_SEATS))}"
            f"{select('invite:computers', say('Computers'), '', _numbers(0, MAX_SEATS - 2))}</div>"
            f"{who_you_are(settings['name'], settings.cast[0])}",
            '<p id="invite-note" role="status"></p>'
            + button(say("Invite"), "make", style="is-main", sign="share"),
        )
        body, has_relay = self._sheet.body, bool(relay_names())
        find(f'[value="{"live" if has_relay else "call"}"]', body).checked = True
        find(".ways", body).hidden = not has_relay
        self._draw()

    def _invitation(self) -> Plan:
        body = self._sheet.body
        people, computers = (int(chosen(body, name)) for name in ("people", "computers"))
        like, is_live = self._host.session.saved.moment, chosen(body, "way") == "live"
        return Plan(like, chosen(body, "game"), people, computers, is_live)

    def _draw(self, _: Any = None) -> None:
        invitation, note = self._invitation(), find("#invite-note")
        objection = invitation.objection
        find("#invite-way").textContent = _LIVE if invitation.is_live else _CALL
        note.textContent = objection or (what_the_relay_sees() if invitation.is_live else "")
        note.className = "mistake" if objection else ""
        set_usable(find('[data-intent="make"]', self._sheet.footer), not objection)

    def _make(self, _: str) -> None:
        host, body, invitation = self._host, self._sheet.body, self._invitation()
        if invitation.objection:
            return
        cast = recast(host.settings.cast, 0, chosen(body, "character"))
        link = invitation.own_link(remember_name(host, body), cast)
        self._sheet.close()
        host.act(Intent("invite-with", f"{cast[0]} {link}"))
        host.act(Intent("together"))


def _numbers(least: int, most: int) -> list[tuple[int, str]]:
    return [(number, digits(number)) for number in range(least, most + 1)]
