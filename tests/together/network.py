"""Devices with no browser, and a relay between them that can be made as bad as a test likes."""

from random import Random

from tests.table.helpers import answer, do, finish_work
from war import link
from war.app import arrival, routing
from war.app.session import Session
from war.saves import MemoryStorage, Store
from war.table.play.beginnings import linked_game
from war.ui import intents

SECRET = "0123456789abcdef" * 2
STEP = 0.25


class Device:
    def __init__(self, network, storage=None, tab_game=""):
        self.network, self.storage = network, storage or MemoryStorage()
        self.is_online, self._room = True, None
        self._load(tab_game)

    def _load(self, tab_game):
        self.session = Session(Store(self.storage, "/war/"), lambda: self.network.now)
        arrival.arrive(self.session, "" if tab_game else "#", tab_game)
        self._room = None
        self.refresh()

    @property
    def table(self):
        return self.session.table

    @property
    def room(self):
        return self.session.live.room

    @property
    def notice(self):
        return self.session.live.notice

    def do(self, name, value=""):
        do(self.session, name, value)
        self.refresh()

    def press_the_notice(self):
        self.do(*self.notice.intent)

    def reload(self):
        self._load(self.session.saved.id)

    def set_online(self, is_online):
        self.is_online = is_online
        self._connect()

    def refresh(self):
        """What war.web.app and its wire do."""
        session = self.session
        routing.keep_up(session)
        finish_work(session)
        routing.keep_up(session)
        session.keep()
        if self._room and (news := self._room.news()):
            self.network.publish(self, self._room.seat, news)
        room = session.live and session.live.room
        if room is not self._room:
            if self._room:
                self.network.retained.pop(self._room.seat, None)
            self._room = room
            self._connect()

    def hear(self, text):
        if self._room and self.is_online:
            self._room.hear(text)
            self.refresh()

    def take_a_turn(self, random):
        """One thing that a player, or the page's own timer, would do next."""
        table = self.table
        if table.question and table.question.fact:
            answer(table)
        elif table.question:
            table.apply(intents.PICK(random.randrange(-1, len(table.step.places))))
        elif table.is_over or not table.waits:
            table.advance()
        else:
            do(self.session, "prisoner" if table.undecided and random.random() < 0.4 else "flip")
        self.refresh()

    def _connect(self):
        if self._room:
            self._room.connected(self.is_online)
            for text in list(self.network.retained.values()):
                self.network.send(self, text)


class Network:
    """Each message is lost with the chance `loss`, repeated likewise, and up to `delay` late."""

    def __init__(self, seed=0, loss=0.0, delay=0.0):
        self.random, self.loss, self.delay = Random(seed), loss, delay
        self.now, self.devices, self.retained, self.published = 0.0, [], {}, []
        self._in_flight = []

    def device(self, storage=None, tab_game=""):
        self.devices.append(Device(self, storage, tab_game))
        return self.devices[-1]

    def gather(self, address, guests=None):
        """The inviter, and then the guests, who come one after another."""
        self.link = linked_game(f"{address}&together={SECRET}").origin
        self.device().do("invite-with", f"{self.link} fox")
        people = [kind for kind, _ in link.read_link(self.link).seating.players].count("person")
        for _ in range(people - 1 if guests is None else guests):
            self.join()
        self.wait(1)
        return list(self.devices)

    def join(self, name="", character="owl", wait=1):
        guest = self.device()
        guest.do("set", f"name={name}")
        guest.do("join-with", f"{self.link} {character}")
        self.wait(wait)
        return guest

    def publish(self, sender, seat, text):
        if sender.is_online:
            self.retained[seat] = text
            self.published.append(text)
            for device in self.devices:
                self.send(device, text)

    def send(self, device, text):
        random = self.random
        for _ in range((random.random() >= self.loss) + (random.random() < self.loss)):
            self._in_flight.append((self.now + random.random() * self.delay, device, text))

    def wait(self, seconds=STEP):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            for device in self.devices:
                device.refresh()
            while due := [each for each in self._in_flight if each[0] <= self.now]:
                self._in_flight = [each for each in self._in_flight if each[0] > self.now]
                for _, device, text in sorted(due, key=lambda each: each[0]):
                    device.hear(text)

    def play(self, devices=None, rounds=10**6):
        """Until each has finished the game, or that many rounds of it."""

        def is_playing(table):
            return not table.is_over and (table.step.rounds < rounds or not table.waits)

        for _ in range(5_000):
            playing = [each for each in devices or self.devices if is_playing(each.table)]
            if not playing:
                return self.wait()
            for device in playing:
                device.take_a_turn(self.random)
            self.wait()
        raise AssertionError("The tables are stuck.")
