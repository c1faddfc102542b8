"""What each browser must do, from starting to playing live."""

import math
import re
from collections import Counter

from tests.browser import agreement
from tests.browser.host import Download, Host
from tests.classroom.pupils import TABLES
from tests.other_browsers.device import Device, in_the_dialog, in_the_menu
from tests.other_browsers.live_game import play_live
from tests.other_browsers.webdriver import Browser, Launch, started
from war import Game
from war.classroom.records.result_links import results_in
from war.classroom.records.results import TaskResult
from war.lab.questions.links import read_experiment
from war.link import read_link
from war.site.broker import Broker
from war.site.release import ONLINE_ONLY

GAME = "#seed=1"
MOMENT = "#rules=battle&players=8&decks=4&ties=best&prisoners&seed=1&round=20"
EXPERIMENT = "#lab=own&rules=battle&games=200&seed=7"
TASK = TABLES._replace(level="times-7")
_ROUNDS_BY_HAND = 12
_LARGE_BYTES = 300_000


class Tour:
    """`other_host` serves the guest of a live game, whose downloads are not counted."""

    def __init__(
        self, browser: Browser, host: Host, other_host: Host, launch: Launch, broker: Broker
    ) -> None:
        self.browser, self.host, self._other_host = browser, host, other_host
        self._launch, self._broker = launch, broker
        self._first_visit: list[Download] = []
        self.device = Device(browser, f"{host.url}war/")
        self.checks = (
            self.start_and_save_for_offline,
            self.play_a_game,
            self.open_a_link,
            self.resume_a_save,
            self.run_the_lab,
            self.show_the_win_chance,
            self.hand_in_a_task,
            self.change_the_language,
            self.catch_up_on_a_call,
            self.play_live_through_mosquitto,
            self.download_nothing_twice,
        )

    def start_and_save_for_offline(self) -> None:
        self.device.open(GAME)
        self.browser.wait_for("html:not([data-offline=saving])")
        assert self.browser.has("html[data-offline=ready]"), "the game is not ready offline"
        self._first_visit = list(self.host.downloads)

    def play_a_game(self) -> None:
        game = Game.from_record(read_link(GAME).record)
        for _ in range(_ROUNDS_BY_HAND):
            game.play_round()
            while self.device.flip()["step"] == "war":
                agreement.check(self.device.screen(), game.record)
            agreement.check(self.device.screen(), game.record)
        assert game.wars, "this deal no longer tries a war"
        self.device.click(*in_the_menu("skip"))
        self.browser.wait_for("[data-outcome]")
        while not game.outcome:
            game.play_round()
        agreement.check(self.device.screen(), game.record)

    def open_a_link(self) -> None:
        self.device.open(MOMENT)
        agreement.check(self.device.screen(), read_link(MOMENT).record)

    def resume_a_save(self) -> None:
        self.browser.press(" ")
        self.browser.wait_for(agreement.AT_REST)
        left = self.device.screen()
        record = agreement.saved_record(left)
        assert record, "the game was not saved"
        assert record.rounds == read_link(MOMENT).record.rounds + 1, "Space did not flip"
        self.device.open("")
        resumed = self.device.screen()
        agreement.check(resumed, record)
        assert resumed["seats"] == left["seats"], "the table is not as it was left"

    def run_the_lab(self) -> None:
        self.device.open(EXPERIMENT)
        self.browser.wait_for("#lab-results:is([data-state=done], [data-state=failed])")
        assert self.browser.has("#lab-results[data-state=done]"), "the workers did not start"
        shown = self.browser.run("() => document.querySelector('#lab-notables').textContent")
        longest = max(_rounds_of_each_game(EXPERIMENT))
        assert f"Longest {longest:,} rounds" in shown, f"the longest is {longest}, not in: {shown}"

    def show_the_win_chance(self) -> None:
        self.device.open("#seed=42&round_limit=12&round=4")
        self.device.click(*in_the_menu("settings"), "#setting-meter", in_the_dialog("close"))
        self.browser.wait_for("#win-chance-meter[data-state=done]")
        self.device.click(*in_the_menu("settings"), "#setting-meter", in_the_dialog("close"))

    def hand_in_a_task(self) -> None:
        self.device.open(f"#{TASK.link}")
        self.device.click("#pupil-name")
        self.browser.press("Ada\n")
        self.browser.wait_for("#app[data-mode=maths]")
        while not self.browser.has("[data-outcome]"):
            if self.browser.has("[data-asks]"):
                factors = re.findall(r"\d+", self.device.text("#problem"))[:2]
                self.browser.press(f"{math.prod(map(int, factors))}\n")
            else:
                self.browser.run("() => document.querySelector('#flip').click()")
        self.device.click("#ending [data-intent=result]")
        link = self.device.link_shown()
        [result] = results_in(link)
        assert isinstance(result, TaskResult), f"the result's link is refused: {result}"
        assert result.right == len(result.answers) > 0, f"marked wrongly: {result.answers}"
        self.device.open(link)
        assert "Ada" in self.device.text("dialog[open]"), "the teacher's page has no result"

    def change_the_language(self) -> None:
        self.device.open(MOMENT)
        for tag, direction in (("ar", "rtl"), ("en", "ltr")):
            self.device.click(*in_the_menu("language"), f"dialog[open] [data-value={tag}]")
            self.browser.wait_for(f"html[lang={tag}][dir={direction}][data-ready]")
            agreement.check(self.device.screen(), read_link(MOMENT).record)

    def catch_up_on_a_call(self) -> None:
        self.device.open("#seed=3&seat=2")
        self.device.click("#catch-up")
        self.browser.wait_for(in_the_dialog("go"))
        self.browser.press("9\n")
        self.browser.wait_for("[data-round='9']")
        agreement.check(self.device.screen(), read_link("#seed=3&round=9").record)

    def play_live_through_mosquitto(self) -> None:
        with started(self._launch) as other_browser:
            guest = Device(other_browser, f"{self._other_host.url}war/")
            play_live(self.device, guest, self._broker)
            guest.check_for_errors()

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
        self.device.check_for_errors()


def _rounds_of_each_game(link: str) -> list[int]:
    experiment = read_experiment(link)
    assert experiment
    assert experiment.games
    games = [Game(experiment.rules, seed=experiment.seed + n) for n in range(experiment.games)]
    for game in games:
        while not game.outcome:
            game.play_round()
    return [game.rounds for game in games]
