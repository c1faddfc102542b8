"""The New game dialog: it draws a Draft, and passes each change back to it."""

from typing import Any

from war import link
from war.engine.options import MAX_SEATS
from war.engine.seating import KINDS, MAX_NAME_LENGTH, MODES, tidy_name
from war.table.draft import DEAL_NUMBER, recall, remember
from war.table.intents import Intent
from war.table.present import game_title
from war.table.rule_labels import MORE_RULES, SWITCHES
from war.table.tiles import GAME_TILES, LEVELS, MATHS_TILES, Tile
from war.table.words import stock_names
from war.web import markup
from war.web.cardface import picture
from war.web.dom import Element, find, find_all, listen, set_text
from war.web.markup import button, chips, escape, icon, select, switch
from war.web.rules_form import NUMBER_INPUT, RulesForm, point_out_mistake, read_number
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_SEATS = range(MAX_SEATS)
_KIND_LABELS = ("Person", "Computer: Easy", "Computer: Steady", "Computer: Sharp")
_LEVELS_NOTE = "Easy loves picture cards. Steady plays safe. Sharp remembers every card."
_MODE_LABELS = ("Just play", "Who won?", "Give my total", "Little ones")


def _tiles(tiles: dict[str, Tile], style: str = "") -> str:
    buttons = "".join(
        f'<button type="button" class="tile" data-intent="tile" data-value="{name}">'
        f'<span aria-hidden="true">{picture(tile.picture.split())}</span>'
        f"<b>{escape(tile.label)}</b> <small>{escape(tile.blurb)}</small>{icon('check')}</button>"
        for name, tile in tiles.items()
    )
    return f'<div class="tiles {style}">{buttons}</div>'


def _seat_row(seat: int) -> str:
    return (
        f'<div class="setup-seat hue-{seat}"><span class="avatar">{icon("person")}</span>'
        f'<input type="text" name="seat" dir="auto" maxlength="{MAX_NAME_LENGTH}" '
        f'autocomplete="off" aria-label="Name of player {seat + 1}">'
        f'<select name="seat" aria-label="Player {seat + 1} is">'
        f"{markup.options(zip(KINDS, _KIND_LABELS, strict=True))}</select></div>"
    )


def _body() -> str:
    how_many = chips("players", "Players", ((n + 1, str(n + 1)) for n in _SEATS[1:]))
    levels = chips("level", "Level", ((key, level.label) for key, level in LEVELS.items()))
    modes = zip(MODES, _MODE_LABELS, strict=True)
    deal = NUMBER_INPUT.replace("{hint}", "Any")
    return (
        f"{_tiles(GAME_TILES, 'is-games')}"
        f'<section><div id="setup-count">{how_many}</div>'
        f'<div id="setup-seats">{"".join(map(_seat_row, _SEATS))}</div>'
        f'<p id="setup-levels"><small>{_LEVELS_NOTE}</small></p>'
        f'<div id="setup-crowd">{switch("setup:crowding", "Suit a big table", "")}</div></section>'
        '<section><h3>Twists</h3><div id="setup-twists" class="fields"></div></section>'
        f'<section><h3>Maths War</h3>{_tiles(MATHS_TILES)}<div id="maths-levels">{levels}</div>'
        '</section><section><h3>How we play</h3><div class="fields">'
        f"{select('setup:mode', 'After each flip', 'A child can do the comparing.', modes)}"
        f"{switch('setup:facing', 'Face to face', 'Two at one tablet; each flips their own.')}"
        f"{markup.field('setup:deal', 'Deal number', 'Same number, same cards.', deal)}"
        "</div></section>"
        '<details><summary>More rules</summary><div id="setup-more" class="fields"></div></details>'
    )


class NewGame:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._draft = recall(host.settings)
        self._sheet = sheet = Sheet("new-game", "New game", tile=self._choose_tile, deal=self._deal)
        sheet.body.innerHTML = _body()
        sheet.footer.innerHTML = (
            '<p id="setup-warning" class="aside" role="status"></p>'
            '<div id="setup-summary"><p id="setup-name" role="status"></p>'
            '<small id="setup-drop"></small></div>'
            f"{button('Keep playing', 'close')}{button('Deal', 'deal', style='is-main')}"
        )
        self._forms = (
            RulesForm(find("#setup-twists"), SWITCHES, self._change_rule),
            RulesForm(find("#setup-more"), MORE_RULES, self._change_rule),
        )
        self._seat_rows = find_all(".setup-seat", sheet.body)
        listen(sheet.body, "change", self._changed)

    def open(self, _: str) -> None:
        session = self._host.session
        self._draft = recall(self._host.settings, session.saved)
        find("#setup-deal").value = ""
        self._read_deal_number()
        for row, player in zip(self._seat_rows, self._draft.everybody, strict=True):
            find("input", row).value = player.name
        drop = "Leave the game you are playing? It will wait in Saved games."
        find("#setup-drop").textContent = drop * session.is_in_progress
        find('[data-intent="close"]', self._sheet.footer).hidden = not session.is_in_progress
        self._draw(clear_mistakes=True)
        self._sheet.open()

    def _choose_tile(self, tile: str) -> None:
        self._draft.choose_tile(tile)
        self._draw(clear_mistakes=True)

    def _change_rule(self, name: str, value: object) -> None:
        self._draft.change(name, value)
        self._draw()

    def _changed(self, event: Any) -> None:
        control, draft = event.target, self._draft
        match control.name:
            case "players":
                draft.change("players", int(control.value))
            case "level":
                draft.choose_level(control.value)
            case "crowding":
                draft.suits_crowd = control.checked
            case "mode":
                draft.set_mode(control.value)
            case "facing":
                draft.set_facing(control.checked)
            case "deal":
                self._read_deal_number()
            case "seat":
                row = control.closest(".setup-seat")
                name = tidy_name(find("input", row).value)
                draft.seat(self._seat_rows.index(row), find("select", row).value, name)
            case _:
                return
        self._draw()

    def _read_deal_number(self) -> int | None:
        seed: int | None = read_number(find("#setup-deal"), DEAL_NUMBER, DEAL_NUMBER.name)[1]
        return seed

    def _deal(self, _: str) -> None:
        seed = self._read_deal_number()
        if not point_out_mistake(self._sheet.body):
            remember(self._draft, self._host.settings)
            self._sheet.close()
            rules, seating = self._draft.rules, self._draft.company
            fragment = link.write_rules_link(rules, seating, names=True)
            self._host.act(Intent("deal", fragment if seed is None else f"{fragment}&seed={seed}"))

    def _draw(self, *, clear_mistakes: bool = False) -> None:
        draft, body = self._draft, self._sheet.body
        rules, company, chosen_tile = draft.rules, draft.company, draft.tile
        for form in self._forms:
            form.show(rules, clear_mistakes=clear_mistakes)
        for tile in find_all(".tile", body):
            tile.setAttribute("aria-pressed", str(tile.dataset.value == chosen_tile).lower())
        find(f'[name="players"][value="{rules.players}"]', body).checked = True
        find(f'[name="level"][value="{draft.level}"]', body).checked = True
        find("#maths-levels").hidden = rules.up == 1
        stock = stock_names(company.players)
        for seat, row in enumerate(self._seat_rows):
            row.hidden = seat >= rules.players
            if seat < rules.players:
                _draw_seat(row, company.players[seat].kind, stock[seat])
        find("#setup-levels").hidden = not rules.prisoners
        find("#setup-crowd").hidden = not draft.crowd_note
        find("#setup-crowd input").checked = draft.suits_crowd
        find("#setup-crowd small").textContent = draft.crowd_note
        find("#setup-mode").value = company.mode
        find("#setup-facing").checked = company.facing
        find("#setup-facing").disabled = rules.players != 2
        set_text(find("#setup-name"), game_title(rules))
        set_text(find("#setup-warning"), draft.warning)


def _draw_seat(row: Element, kind: str, stock_name: str) -> None:
    find("select", row).value = kind
    find("input", row).placeholder = stock_name
    find("use", row).setAttribute("href", "#i-person" if kind == "person" else "#i-robot")
