"""What each browser must do: start, play as the native engine does, resume, lab and relay."""

import json
from collections import Counter

from tests.browser import agreement
from tests.browser.host import Download, Host
from tests.browser.in_python import RUN_PYTHON
from tests.browser.relays import OPEN_LINE, SECRET
from tests.other_browsers.webdriver import PATIENCE_SECONDS, Browser, Launch, until
from war import Game
from war.lab.links import read_experiment
from war.link import read_link
from war.site.broker import Broker
from war.site.release import ONLINE_ONLY

GAME = "#seed=1"
MOMENT = "#rules=battle&players=8&decks=4&ties=best&prisoners&seed=1&round=20"
EXPERIMENT = "#lab=own&rules=battle&games=200&seed=7"
_ROUNDS_BY_HAND = 12
_LARGE_BYTES = 300_000
_ALARM = "An error on purpose"


class Tour:
    def __init__(self, browser: Browser, host: Host, launch: Launch, broker: Broker) -> None:
        self.browser, self.host, self._launch = browser, host, launch
        self.broker = broker
        self._first_visit: list[Download] = []
        self.url = f"{host.url}war/"
        self.checks = (
            self.start_and_save_for_offline,
            self.play_a_game,
            self.open_a_link,
            self.resume_a_save,
            self.run_the_lab,
            self.keep_a_line_through_a_relay,
            self.download_nothing_twice,
        )

    def start_and_save_for_offline(self) -> None:
        self._open(GAME)
        self.browser.wait_for("html:not([data-offline=saving])")
        assert self.browser.has("html[data-offline=ready]"), "the game is not ready offline"
        self._first_visit = list(self.host.downloads)

    def play_a_game(self) -> None:
        game = Game.from_record(read_link(GAME).record)
        for _ in range(_ROUNDS_BY_HAND):
            game.play_round()
            while self._flip()["step"] == "war":
                agreement.check(self._screen(), game.record)
            agreement.check(self._screen(), game.record)
        assert game.wars, "this deal no longer tries a war"
        self.browser.click("#more")
        self.browser.click("#menu [data-intent=skip]")
        self.browser.wait_for("[data-outcome]")
        while not game.outcome:
            game.play_round()
        agreement.check(self._screen(), game.record)

    def open_a_link(self) -> None:
        self._open(MOMENT)
        agreement.check(self._screen(), read_link(MOMENT).record)

    def resume_a_save(self) -> None:
        self.browser.press(" ")
        self.browser.wait_for(agreement.AT_REST)
        left = self._screen()
        record = agreement.saved_record(left)
        assert record, "the game was not saved"
        assert record.rounds == read_link(MOMENT).record.rounds + 1, "Space did not flip"
        self._open("")
        resumed = self._screen()
        agreement.check(resumed, record)
        assert resumed["seats"] == left["seats"], "the table is not as it was left"

    def run_the_lab(self) -> None:
        self._open(EXPERIMENT)
        self.browser.wait_for("#lab-results:is([data-state=done], [data-state=failed])")
        assert self.browser.has("#lab-results[data-state=done]"), "the workers did not start"
        shown = self.browser.run("() => document.querySelector('#lab-notables').textContent")
        longest = max(_rounds_of_each_game(EXPERIMENT))
        assert f"Longest {longest:,} rounds" in shown, f"the longest is {longest}, not in: {shown}"

    def keep_a_line_through_a_relay(self) -> None:
        def hear(*entries: str) -> None:
            until(str(entries), lambda: self.browser.run("() => log.length") >= len(entries))
            log = self.browser.run("() => log.splice(0)")
            assert log == list(entries), f"heard {log}, not {entries}"

        self._open(GAME)
        with self.broker:
            self._python(OPEN_LINE.format(secret=SECRET))
            hear("(up)")
            self._python("from war.web.relay import tested; tested.publish(0, 'A♠')")
            hear("A♠")
        hear("(down)")
        with self.broker:
            hear("(up)", "A♠")
            self._open(GAME)
            self._python(OPEN_LINE.format(secret=SECRET))
            hear("(up)", "A♠")
            self._python("from war.web.relay import tested; tested.close(clear=0)")

    def download_nothing_twice(self) -> None:
        unsaved = {f"/war/{name}" for name in ONLINE_ONLY}
        ours = (each for each in self.host.downloads if each.path.startswith("/war/"))
        counts = Counter(each for each in ours if each.path not in unsaved)
        if not self._launch.has_http_cache:
            # The page hands its large files to the service worker, which must fetch the rest anew.
            first_visit = Counter(each for each in self._first_visit if each.size < _LARGE_BYTES)
            counts -= Counter(each for each, count in first_visit.items() if count > 1)
        twice = {each.path: n for each, n in counts.items() if n > 1}
        assert not twice, f"downloaded more than once: {twice}"

    def log_no_error(self) -> None:
        """Ends with two errors of its own, which show that errors are heard."""
        self.browser.run("(alarm) => spy.raiseAlarms(alarm)", _ALARM)
        until("the alarms", lambda: sum(_ALARM in error for error in self._errors()) == 2)
        errors = [error for error in self._errors() if _ALARM not in error]
        assert not errors, "\n".join(errors)

    def _errors(self) -> list[str]:
        return list(self.browser.run("() => spy.errors()"))

    def _open(self, link: str) -> None:
        self.browser.go("about:blank")
        self.browser.go(self.url + link)
        self.browser.wait_for("html[data-ready], html[data-trouble]:not([data-trouble=stalled])")
        assert self.browser.has("html[data-ready]"), "the game did not start"

    def _python(self, code: str) -> None:
        # Firefox's driver has modules of its own, and would start a second Python.
        call = f"({RUN_PYTHON})({json.dumps([code, PATIENCE_SECONDS * 1000])})"
        self.browser.run("(call) => window.eval(call)", call)

    def _flip(self) -> agreement.Screen:
        self.browser.click("#flip")
        self.browser.wait_for(agreement.AT_REST)
        return self._screen()

    def _screen(self) -> agreement.Screen:
        screen: agreement.Screen = self.browser.run(agreement.READ_SCREEN)
        return screen


def _rounds_of_each_game(link: str) -> list[int]:
    experiment = read_experiment(link)
    assert experiment
    assert experiment.games
    games = [Game(experiment.rules, seed=experiment.seed + n) for n in range(experiment.games)]
    for game in games:
        while not game.outcome:
            game.play_round()
    return [game.rounds for game in games]
