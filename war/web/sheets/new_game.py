"""The New game dialog: it draws a Draft, a page at a time, and passes each change back to it."""

from collections.abc import Callable
from typing import Any

from war.family.new_game.draft import DEAL_NUMBER, Draft, recall, to_remember
from war.family.new_game.tiles import MATHS_TILES
from war.table.rulebook.rule_labels import MORE_RULES, SWITCHES
from war.text.numbers import digits
from war.web.dom import find, find_all, listen, make, set_attributes, set_text
from war.web.legacy import Intent
from war.web.rules_form import RulesForm, point_out_mistake, read_number
from war.web.setup import pages
from war.web.setup.picker import picker
from war.web.setup.seats import Seats
from war.web.sheet import Sheet
from war.web.sheets.host import Host


class NewGame:
    _draft: Draft

    def __init__(self, host: Host) -> None:
        self._host = host
        self._page = "games"
        self._picking_for = 0
        self._has_just_turned = False
        self._sheet = sheet = Sheet("new-game", pages.TITLES["games"], **self._actions())
        # The heading changes with the page, and the dialog's name does not.
        set_attributes(sheet.dialog, {"aria-labelledby": None, "aria-label": pages.TITLES["games"]})
        sheet.title.before(make(pages.back_button()))
        sheet.body.innerHTML, sheet.footer.innerHTML = pages.body(), pages.footer()
        self._seats = Seats(find("#setup-seats"), lambda: self._draft, self._draw)
        self._forms = (
            RulesForm(find("#setup-twists"), SWITCHES, self._change_rule),
            RulesForm(find("#setup-more"), MORE_RULES, self._change_rule),
        )
        listen(sheet.body, "change", self._changed)
        listen(sheet.dialog, "click", self._ignore_double_press, capture=True)

    @property
    def _has_mistake(self) -> bool:
        return bool(find('[aria-invalid="true"]', self._sheet.body))

    def _actions(self) -> dict[str, Callable[[str], object]]:
        return {
            "tile": self._choose_tile,
            "page": self._turn_to,
            "back": lambda _: self._turn_to("games" if self._page == "who" else "who"),
            "characters": self._offer_characters,
            "pick-character": self._pick_character,
            "add-seat": self._add_seat,
            "remove-seat": self._remove_seat,
            "put-back": lambda _: self._restore(self._draft.put_back),
            "bring-back": lambda _: self._restore(self._draft.bring_back),
            "deal": lambda _: self._begin("deal"),
            "practise": lambda _: self._begin("practise"),
        }

    def open(self, _: str) -> None:
        session = self._host.session
        self._draft = recall(self._host.settings, session.saved)
        find("#setup-leaving").hidden = not session.is_in_progress
        find('#setup-actions [data-intent="close"]').hidden = not session.is_in_progress
        self._seats.build()
        self._draw(afresh=True)
        self._turn_to("games")
        self._sheet.open()

    def _turn_to(self, page: str) -> None:
        sheet = self._sheet
        self._page, self._has_just_turned = page, True
        for each in find_all(".setup-page", sheet.body):
            each.hidden = each.dataset.page != page
        # Among the games, Deal gives way to the pictures.
        find('[data-intent="deal"]', sheet.footer).classList.toggle("is-main", page != "games")
        find("#setup-back").hidden = page == "games"
        sheet.footer.hidden = page == "characters"
        set_text(sheet.title, pages.TITLES[page])
        if page == "rules":
            self._draw_rules()
        sheet.body.scrollTop = 0
        sheet.title.focus()

    def _ignore_double_press(self, event: Any) -> None:
        """The second half of a double press would land on a page that nobody has seen yet."""
        if self._has_just_turned and event.detail > 1:
            event.stopPropagation()
            event.preventDefault()
        else:
            self._has_just_turned = False

    def _choose_tile(self, tile: str) -> None:
        self._draft.choose_tile(tile)
        self._draw(afresh=True)
        self._turn_to("who")

    def _offer_characters(self, seat: str) -> None:
        self._picking_for = int(seat)
        page = find('[data-page="characters"]', self._sheet.body)
        page.className = f"setup-page hue-{seat}"
        page.innerHTML = picker(self._draft.lineup.cast[self._picking_for])
        self._turn_to("characters")

    def _pick_character(self, character: str) -> None:
        lineup = self._draft.lineup
        lineup.set_character(self._picking_for, character)
        self._host.act(Intent("set", f"cast={','.join(lineup.cast)}"))
        self._turn_to("who")
        self._reseat(self._picking_for)

    def _add_seat(self, _: str) -> None:
        self._draft.lineup.add()
        self._reseat(-1)

    def _remove_seat(self, seat: str) -> None:
        self._draft.lineup.remove(int(seat))
        self._reseat(max(0, int(seat) - 1))

    def _reseat(self, seat_to_focus: int) -> None:
        self._seats.build()
        self._draw()
        self._seats.focus(seat_to_focus)

    def _restore(self, change: Callable[[], None]) -> None:
        change()
        self._draw(afresh=True)
        # The button that was pressed has gone with its note.
        self._sheet.title.focus()

    def _change_rule(self, name: str, value: object) -> None:
        self._draft.change(name, value)
        self._draw()

    def _changed(self, event: Any) -> None:
        control, draft = event.target, self._draft
        match control.name:
            case "level":
                draft.choose_level(control.value)
            case "crowding":
                draft.suits_crowd = control.checked
            case "mode":
                draft.set_mode(control.value)
            case "facing":
                draft.lineup.wants_facing = control.checked
            case "deal":
                draft.seed = read_number(control, DEAL_NUMBER, pages.DEAL_LABEL)[1]
            case _:
                return
        self._draw()

    def _begin(self, intent: str) -> None:
        if self._has_mistake:
            self._turn_to("rules")
            point_out_mistake(self._sheet.body)
            return
        self._sheet.close()
        for name, value in to_remember(self._draft).items():
            if self._host.settings[name] != value:
                self._host.act(Intent("set", f"{name}={value}"))
        self._host.act(Intent(intent, self._draft.fragment))

    def _draw(self, *, afresh: bool = False) -> None:
        """`afresh` is for rules that were replaced, which wipes out any mistyped number."""
        draft, body = self._draft, self._sheet.body
        if afresh:
            self._draw_tile()
            deal = find("#setup-deal")
            deal.value = "" if draft.seed is None else digits(draft.seed)
            read_number(deal, DEAL_NUMBER, pages.DEAL_LABEL)
        if self._page == "rules" or (afresh and self._has_mistake):
            self._draw_rules(afresh=afresh)
        self._seats.draw()
        crowd_rules = draft.crowd_rules
        for level in find_all('[name="level"]', body):
            level.checked = level.value == draft.level
        facts = self._host.session.facts_to_practise(draft.rules) if draft.mode == "maths" else []
        find("#setup-practice").innerHTML = pages.practice(facts)
        find("#setup-practice").hidden = not facts
        find("#setup-levels").hidden = not find("select:not([hidden])", self._seats.box)
        find("#setup-two").hidden = not draft.lineup.can_face
        find("#setup-facing").checked = draft.lineup.facing
        find("#setup-crowd").hidden = not crowd_rules
        find("#setup-crowding").checked = draft.suits_crowd
        _draw_notes(
            warning=draft.warning,
            house=" ".join(draft.house_rules),
            aside=" ".join(draft.rules_set_aside),
            suited=" ".join(crowd_rules) if draft.suits_crowd else "",
        )

    def _draw_tile(self) -> None:
        chosen = self._draft.tile
        for tile in find_all(".tile", self._sheet.body):
            set_attributes(tile, {"aria-current": "true" if tile.dataset.value == chosen else None})
        find("#setup-banner").className = f"game-{chosen}"
        find("#setup-game").innerHTML = pages.chosen_game(chosen)
        find("#maths-levels").hidden = chosen not in MATHS_TILES
        find("#maths-levels").innerHTML = pages.levels(chosen) if chosen in MATHS_TILES else ""

    def _draw_rules(self, *, afresh: bool = False) -> None:
        rules = self._draft.rules
        for form in self._forms:
            form.show(rules, clear_mistakes=afresh)
        find("#setup-mode").value = self._draft.mode


def _draw_notes(**notes: str) -> None:
    for name, text in notes.items():
        note = find(f"#setup-{name}")
        note.hidden = not text
        set_text(find("span", note), text)
    find("#setup-notes").hidden = not any(notes.values())
