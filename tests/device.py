"""A device with no browser, which notes what it is asked to do."""

from functools import partial
from pathlib import Path
from runpy import run_path
from time import monotonic

from war.files.outcomes import FileOutcome
from war.ui.device import Bookmark, ChosenFile, Hardware, Language

SITE = "https://example.org/war/"


class Address:
    is_going_back = False

    def __init__(self, link="", mark=None):
        self.link, self.mark = link, mark or Bookmark()
        self.earlier, self.reloads = [], 0

    def site_address(self):
        return SITE

    def link_in_address(self):
        return self.link and f"#{self.link}"

    def bookmark(self):
        return self.mark

    def remember(self, mark, fragment=None):
        self.mark = mark
        if fragment is not None:
            self.link = fragment.removeprefix("#")

    def remember_soon(self, mark):
        self.mark = mark or self.mark

    def add_entry(self):
        self.earlier.append((self.link, self.mark))

    def go_back(self):
        self.is_going_back = True

    def reload(self, unsaved):
        self.reloads += 1


class Languages:
    tag, visit = "en", ""

    def offered(self):
        return [Language("en", "English", "ltr"), Language("ar", "العربية", "rtl")]

    def current(self):
        return self.tag

    def set_for_this_visit(self, tag):
        self.visit = tag

    def has_failed(self):
        return False

    def is_shown(self, setting):
        return (setting or "en") == self.tag

    def is_overtaken_by_a_link(self):
        return False


class Offline:
    def __init__(self):
        self.now, self.online, self.newer, self.installable = "ready", True, False, False

    def state(self):
        return self.now

    def is_online(self):
        return self.online

    def has_update(self):
        return self.newer

    def update(self):
        self.newer = False

    def can_install(self):
        return self.installable

    def install(self):
        self.installable = False


class Sound:
    can_buzz = has_silent_switch = False

    def __init__(self):
        self.played = []

    def play(self, cue, after_ms=0):
        self.played.append(cue)


class Speech:
    def __init__(self):
        self.voiced, self.spoken = True, []

    def has_voice(self):
        return self.voiced

    def speak(self, words):
        self.spoken.append(words)

    def stop(self):
        self.spoken.append("")


class Sharing:
    def __init__(self):
        self.can_send, self.works = False, True
        self.copied, self.sent, self.printed = [], [], 0

    def copy(self, text, then):
        self.copied.append(text)
        then(self.works)

    def send(self, title, address, instead, text=""):
        self.sent.append((text or title, address))
        if not self.works:
            instead()

    def print(self):
        self.printed += 1


class Files:
    """`saved` has each file's text by name. The picker gives `to_choose`, or is cancelled."""

    def __init__(self):
        self.saved, self.copied, self.outcome = {}, [], "handed over"
        self.to_choose, self.can_read, self.can_copy = None, True, True

    def blob(self, *pieces):
        return "".join(pieces)

    def save(self, name, content, tell):
        outcome = FileOutcome(self.outcome, name)
        if outcome.has_left:
            self.saved[name] = content
        tell(outcome)

    save_png = save_workbook = save

    def prepare_to_copy(self):
        return True

    def copy_png(self, svg, tell):
        self.copied.append(svg)
        tell(self.can_copy)

    def choose(self, accept, then):
        if (text := self.to_choose) is not None:
            then(ChosenFile(len(text), lambda tell: tell(text if self.can_read else None)))


class Worker:
    def __init__(self, workers, script, failed):
        self._workers, self._failed = workers, failed
        self._play = run_path(Path(__file__).parents[1] / "static" / f"{script}_worker.py")["play"]

    def play(self, arguments, then):
        self.soon(lambda: then(self._play(*arguments)))

    def soon(self, step):
        def take_turn():
            if self in self._workers.running:
                self._failed(self) if self._workers.fail else step()

        self._workers.wait(0, take_turn)

    def end(self):
        self._workers.running.remove(self)


class Workers:
    """They play in this process, and only during `run`. They can be made to `fail` or `stall`."""

    def __init__(self):
        self.running, self._due = [], []
        self.fail = self.stall = False

    def hardware(self):
        return Hardware(2, 8, False)

    def start(self, script, ready, failed):
        self.running.append(worker := Worker(self, script, failed))
        if not self.stall:
            worker.soon(partial(ready, worker))
        return worker

    def wait(self, seconds, then):
        self._due.append(entry := (seconds, then))
        return lambda: entry in self._due and self._due.remove(entry)

    def run(self, *, until=lambda: False, seconds=1):
        """Does all that is due within so many `seconds`, soonest first."""
        while not until() and (due := [entry for entry in self._due if entry[0] <= seconds]):
            self._due.remove(entry := min(due, key=lambda entry: entry[0]))
            entry[1]()


class Saves:
    has_second_copy = True

    def delete_second_copy(self):
        self.has_second_copy = False


class NoRelays:
    """tests/together/network.py has a relay that works."""

    def names(self):
        return []


class Device:
    def __init__(self, link="", mark=None):
        self.address, self.languages, self.offline = Address(link, mark), Languages(), Offline()
        self.sound, self.speech, self.sharing = Sound(), Speech(), Sharing()
        self.saves, self.workers = Saves(), Workers()
        self.relays, self.clock = NoRelays(), monotonic
        self.files = Files()
