"""Devices with no browser, and a relay between them that can be made as bad as a test likes."""

import json
from random import Random

from tests import device as page
from tests.table.helpers import answer, do, finish_work
from tests.visit import Visit
from war import link
from war.app import arrival, routing
from war.app.session import Session
from war.saves import MemoryStorage, Store
from war.table.play.beginnings import linked_game
from war.together.wire import Wire
from war.ui import intents

SECRET = "0123456789abcdef" * 2
STEP = 0.25


def forged(network, seat, /, **changes):
    value = json.loads(network.retained[seat])
    return json.dumps(value | {"counter": value["counter"] + 1} | changes)


class Connection:
    """One tab's way to the network: the `relays` of its device, and the line that they open."""

    def __init__(self, network):
        self.network, self.is_online, self._calls = network, True, None

    def names(self):
        return ["relay.example.org"]

    def open(self, secret, **calls):
        self._calls = calls
        self._connect()
        return self

    def publish(self, seat, text):
        self.network.publish(self, seat, text)

    def close(self, clear=None):
        self.network.retained.pop(clear, None)
        self._calls = None

    def set_online(self, is_online):
        self.is_online = is_online
        self._connect()

    def refresh(self):
        if self._calls:
            self._calls["ticked"]()

    def hear(self, text):
        if self._calls and self.is_online:
            self._calls["heard"](text)

    def page_device(self, link="", mark=None):
        device = page.Device(link, mark)
        device.relays, device.clock = self, lambda: self.network.now
        return device

    def _connect(self):
        if self._calls:
            self._calls["changed"](self.is_online)
            for text in list(self.network.retained.values()):
                self.network.send(self, text)


class Device(Connection):
    """A session with no screens, whose pauses last until a test ends them."""

    def __init__(self, network, storage=None, tab_game=""):
        super().__init__(network)
        self.storage = storage or MemoryStorage()
        self._load(tab_game)

    def _load(self, tab_game):
        self.session = Session(Store(self.storage, "/war/"), lambda: self.network.now)
        arrival.arrive(self.session, "" if tab_game else "#", tab_game)
        self._wire, self._calls = Wire(self.page_device(), self.refresh), None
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
        self.do(self.notice.intent.action.name, self.notice.intent.text)

    def reload(self):
        self._load(self.session.saved.id)

    def refresh(self):
        """What the page's main loop does."""
        session = self.session
        routing.keep_up(session)
        if session.is_working:
            finish_work(session)
            routing.keep_up(session)
        session.keep()
        self._wire.serve(session.live)

    def take_a_turn(self, random):
        """One thing that a player, or the page's own timer, would do next."""
        table = self.table
        if table.question and table.question.fact:
            answer(table)
        elif table.question:
            table.apply(intents.PICK(random.randrange(-1, len(table.step.places))))
        elif table.is_over or not table.waits:
            table.advance()
        elif table.game.rules.hand and table.choices:
            table.apply(intents.PLAY_CARD(random.randrange(len(table.choices))))
        else:
            do(self.session, "prisoner" if table.undecided and random.random() < 0.4 else "flip")
        self.refresh()


class Network:
    """Each message is lost with the chance `loss`, repeated likewise, and up to `delay` late."""

    def __init__(self, seed=0, loss=0.0, delay=0.0):
        self.random, self.loss, self.delay = Random(seed), loss, delay
        self.now, self.devices, self.retained, self.published = 0.0, [], {}, []
        self._in_flight = []

    def device(self, storage=None, tab_game=""):
        self.devices.append(Device(self, storage, tab_game))
        return self.devices[-1]

    def visit(self, address="", storage=None, mark=None):
        """A whole page, on a site that names this relay."""
        self.devices.append(Connection(self))
        return Visit(storage=storage, device=self.devices[-1].page_device(address, mark))

    def reload(self, visit):
        self.devices.remove(visit.device.relays)
        return self.visit(visit.address, visit.storage, visit.device.address.mark)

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
        guest.do("join-with", f"{self.link} {character} {name}")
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
        """Messages arrive at every step, and each device is refreshed once a second."""
        for step in range(round(seconds / STEP)):
            self.now += STEP
            if step * STEP % 1 == 0:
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
