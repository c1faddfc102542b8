"""A live game between two browsers, beside the native engine."""

from tests.browser import agreement
from tests.other_browsers.device import Device, in_the_dialog, in_the_menu
from war import Game
from war.link import read_link
from war.site.broker import Broker

INVITE = (*in_the_menu("together"), in_the_dialog("make"))
_GUEST_IS_AWAITED = "[data-seat='1'][data-awaited]"


def play_live(inviter: Device, guest: Device, broker: Broker) -> None:
    with broker:
        pair = _Pair(inviter, guest)
        pair.begin_a_flip()
        pair.finish_the_round()
        guest.click("#react", "#pictures [data-value=red-heart]")
        inviter.browser.wait_for("[data-reaction=red-heart]")
        pair.begin_a_flip()
        inviter.reload()
        pair.finish_the_round()
    pair.wait_for("#notices [data-intent=together]")
    with broker:
        pair.begin_a_flip()
        pair.finish_the_round()
        pair.skip_to_the_end()
        for device in (inviter, guest):
            device.open("#seed=1")


class _Pair:
    def __init__(self, inviter: Device, guest: Device) -> None:
        self._inviter, self._guest = inviter, guest
        inviter.open("#rules=classic")
        inviter.click(*INVITE)
        link = inviter.link_shown()
        self._game = Game.from_record(read_link(link).record)
        guest.open(link)
        guest.click(in_the_dialog("accept"))
        inviter.browser.wait_for("body:not(:has(#together))")

    def wait_for(self, selector: str) -> None:
        for device in (self._inviter, self._guest):
            device.browser.wait_for(selector)

    def begin_a_flip(self) -> None:
        self._inviter.click("#flip")

    def finish_the_round(self) -> None:
        wars = self._game.wars
        self._game.play_round()
        self._finish_the_flip()
        for _ in range(self._game.wars - wars):
            self.begin_a_flip()
            self._finish_the_flip()
        self._check()

    def skip_to_the_end(self) -> None:
        self._inviter.click(*in_the_menu("skip"))
        self._guest.click("#notices [data-intent=skip]")
        while not self._game.outcome:
            self._game.play_round()
        self.wait_for("[data-outcome]")
        self._check()

    def _finish_the_flip(self) -> None:
        self.wait_for(_GUEST_IS_AWAITED)
        self._guest.click("#flip")
        self.wait_for(f"{agreement.AT_REST}:not(:has({_GUEST_IS_AWAITED}))")

    def _check(self) -> None:
        for device in (self._inviter, self._guest):
            agreement.check(device.screen(), self._game.record)
