"""The whole page with no browser: its markup, and the presses that a person would make on it.

There is no CSS here, so a control of index.html that only a stylesheet hides can still be pressed.
"""

from copy import copy
from functools import partial
from pathlib import Path

from bs4 import BeautifulSoup
from htpy import fragment

from tests.device import Device
from war.app.app import App
from war.app.session import Session
from war.markup.blocks import sheet_markup
from war.saves import MemoryStorage, Store
from war.table.hand.fans import lay_out
from war.table.hand.screen import ADDITIONS, hand_parts
from war.table.screens.seats import seat_markup, seat_parts
from war.table.view.floor_plan import floor_plan
from war.table.view.stars import Stars
from war.ui.device import Bookmark

INDEX = (Path(__file__).parents[1] / "index.html").read_text("utf-8")
MAIN = INDEX[INDEX.index("<main") : INDEX.index("</main>")]
FIELDS = "input, select, textarea"


def parse(markup):
    """Any htpy node, as a tree to search with CSS selectors."""
    return BeautifulSoup(str(fragment[markup]), "html.parser")


def words(element):
    return " ".join(element.get_text(" ").split())


def name_of(control):
    """What a screen reader would call it."""
    if label := control.get("aria-label"):
        return label
    if control.name == "button":
        if card := control.select_one(":scope > .card:only-child"):
            return card["aria-label"]
        spoken = copy(control)
        for picture in spoken.select('[aria-hidden="true"]'):
            picture.extract()
        return words(spoken)
    *_, root = control.parents
    label = control.find_parent("label") or root.select_one(f'label[for="{control.get("id")}"]')
    return words(label) if label else ""


def _paint(parts, find):
    for part in parts:
        element, content = find(part.name), part.content
        assert element is not None, f"the page has no {part.name}"
        if isinstance(content, str):
            element.string = content
        elif content:
            element.clear()
            element.append(BeautifulSoup(content.markup, "html.parser"))
        for key, value in part.attributes.items():
            element.attrs.pop(key.replace("_", "-"), None)
            if value is not None and value is not False:
                element[key.replace("_", "-")] = "" if value is True else str(value)


class Visit:
    """One tab, opened at a fragment. Visits that are given one `storage` are on one device."""

    def __init__(self, link="", storage=None, *, device=None, has_extras=True):
        self.storage, self.device = storage or MemoryStorage(), device or Device(link)
        self.session = Session(Store(self.storage, "/war/"), self.device.clock)
        self.app = App(self.session, self.device, self.refresh)
        self.app.has_extras = has_extras
        self.app.start()
        self.refresh()

    @property
    def address(self):
        return self.device.address.link

    @property
    def view(self):
        return self.session.view

    @property
    def dialog(self):
        """The id of the topmost dialog, or None."""
        return self.app.dialogs[-1].id if self.app.dialogs else None

    @property
    def screen(self):
        """The topmost dialog's markup, or else the table's."""
        if not self.app.dialogs:
            return self.table
        return parse(sheet_markup(self.dialog, self.app.dialogs[-1].sheet()))

    @property
    def table(self):
        page, view = BeautifulSoup(f'<div id="html">{MAIN}', "html.parser"), self.view
        _paint(self.app.panels.parts(view), lambda name: page.find(id=name))
        if not page.div.has_attr("data-offer"):
            page.find(id="offer").decompose()
        seats = page.find(id="seats")
        seats.clear()
        for number, seat in enumerate(view.seats):
            seats.append(element := parse(seat_markup(number, view.layout)).section)
            parts = seat_parts(number, seat, view.layout, Stars(()))
            _paint(parts, lambda name, e=element: e if name == "seat" else e.find(class_=name))
        if view.layout.hand:
            for parent, addition in ADDITIONS:
                page.find(id=parent).append(parse(addition))
            plan = partial(
                floor_plan, seats=len(view.seats), up=1, piles=2, facing=view.layout.facing
            )
            _paint(
                hand_parts(view, lay_out(344, 440, view.layout, plan)), lambda n: page.find(id=n)
            )
        return page

    def text(self, selector=None):
        screen = self.screen
        return " ".join(map(words, screen.select(selector))) if selector else words(screen)

    def buttons(self):
        return [name_of(button) for button in self._controls("button")]

    def press(self, *names):
        """Each is a button's name or how it begins. The menu is opened for one that is in it."""
        for name in names:
            found = self._named("button", name)
            if not (found or self.app.dialogs):
                found = self.press("More")._named("button", name)
            if not found and self.dialog == "menu":
                self._press(self._one("button", "Everything else"))
            self._press(self._one("button", name, found))
        return self

    def click(self, selector):
        [button] = self.screen.select(selector)
        return self._press(button)

    def field(self, name):
        return self._one(FIELDS, name)

    def fill(self, name, value=None):
        """Types into a field, picks an option by its label, or with no `value` ticks or unticks."""
        return self._fill(self.field(name), value)

    def tick(self, selector):
        """Presses the checkbox or radio button that a selector finds."""
        [field] = self.screen.select(selector)
        return self._fill(field, None)

    def _fill(self, field, value):
        if field.get("type") == "checkbox":
            value = "off" if field.has_attr("checked") else "on"
        elif field.get("type") == "radio":
            value = field["value"]
        elif field.name == "select":
            [value] = [each["value"] for each in field.select("option") if words(each) == value]
        return self._report(field, value)

    def submit(self):
        [form] = self.screen.select("form")
        return self._report(form, "")

    def act(self, intent):
        self.app.act(intent)
        return self.refresh()

    def flip(self, times=1):
        for _ in range(times):
            self.act(self.app.read("flip", ""))
        return self

    def paste(self, link):
        """Puts a link into the open tab's address bar."""
        self.device.address.add_entry()
        return self._go(link, Bookmark())

    def back(self):
        return self._go(*self.device.address.earlier.pop())

    def reload(self):
        address = self.device.address
        return Visit(storage=self.storage, device=Device(address.link, address.mark))

    def refresh(self):
        """What the page's main loop does, with every pause already over."""
        session, app = self.session, self.app
        app.keep_up()
        while session.is_working:
            session.work(lambda: True)
            app.keep_up()
        table = session.table
        while table.phase == "last-look" or not (table.waits or table.question):
            table.advance()
        session.keep()
        if waiting := app.take_waiting():
            for intent in waiting:
                self.act(intent)
        else:
            app.keep_the_address(app.sheets())
        if self.device.address.is_going_back:
            self.device.address.is_going_back = False
            self.back()
        return self

    def _go(self, link, mark):
        self.device.address.remember(mark, link)
        self.app.follow_the_address()
        return self.refresh()

    def _controls(self, selector):
        found = self.screen.select(f":is({selector}):not([hidden], [hidden] *)")
        return [each for each in found if not each.find_parent(id="trouble")]

    def _named(self, selector, name):
        named = [(name_of(each), each) for each in self._controls(selector)]
        exact = [each for its_name, each in named if its_name == name]
        return exact or [each for its_name, each in named if its_name.startswith(name)]

    def _one(self, selector, name, found=None):
        found = found or self._named(selector, name)
        assert found, f"no {name!r} among {[name_of(each) for each in self._controls(selector)]}"
        assert len({str(each.attrs) for each in found}) == 1, f"{name!r} is ambiguous: {found}"
        return found[0]

    def _press(self, button):
        assert not button.attrs.keys() & {"aria-disabled", "disabled"}, button
        if not button.has_attr("data-intent"):
            return self._report(button.find_parent("form"), "")
        return self._send(button["data-intent"], button.get("data-value", ""), is_button=True)

    def _report(self, field, text):
        key = field.get("data-name")
        return self._send(field["data-reports"], f"{key}={text}" if key else text, is_button=False)

    def _send(self, name, text, *, is_button):
        dialog = self.app.dialogs[-1] if self.app.dialogs else None
        self.app.press(self.app.read(name, text, dialog), dialog, is_button=is_button)
        return self.refresh()
