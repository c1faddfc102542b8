"""An invitation to a live game. Nothing is sent anywhere until it is accepted."""

from war.table.play.beginnings import linked_game
from war.table.rulebook.rule_labels import game_title
from war.table.words.cast import cast_from
from war.text import say
from war.web.devices.relay import relay_names
from war.web.legacy import Intent
from war.web.loading import hide_until_styled
from war.web.markup import button, escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import remark
from war.web.sheets.together.parts import chosen, remember_name, what_the_relay_sees, who_you_are


class Join:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("join", say("Play together"), accept=self._accept)
        hide_until_styled(self._sheet.dialog, "together")

    def open(self, link: str) -> None:
        saved, settings = linked_game(link), self._host.settings
        if saved is None:
            return
        slot = self._own_slot(saved.invitation.secret)
        if not relay_names() and slot:
            self._host.act(Intent("resume-alone", slot))
            return
        if not relay_names():
            why = say("This site has no relay, so it cannot play live. Ask for a link for a call.")
            self._host.act(Intent("refusal", why))
            return
        inviter, guest = cast_from(saved.invitation.cast)[:2]
        mine = guest if settings.cast[0] == inviter else settings.cast[0]
        welcome = say("Come and play {game} with me!", game=game_title(saved.moment.record.rules))
        join = button(say("Join"), "accept", link, style="is-main", sign="together")
        if slot:
            join = button(say("Join as another player"), "accept", link)
            join += button(say("Back to my seat"), "rejoin", slot, style="is-main")
        self._sheet.show(
            remark(inviter, "happy", welcome) + who_you_are(settings["name"], mine, inviter),
            f"<p>{escape(what_the_relay_sees())}</p>{join}",
        )

    def _own_slot(self, secret: str) -> str:
        games = self._host.session.store.games()
        return next(
            (game.id for game in games if game.room and game.invitation.secret == secret), ""
        )

    def _accept(self, link: str) -> None:
        remember_name(self._host, self._sheet.body)
        self._sheet.close()
        self._host.act(Intent("join-with", f"{chosen(self._sheet.body, 'character')} {link}"))
