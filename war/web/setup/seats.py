"""Who plays: a panel for each seat, and one more to add a player."""

from collections.abc import Callable
from typing import Any

from war.engine.options import MAX_SEATS
from war.family.new_game.draft import Draft
from war.family.new_game.lasting import CROWD
from war.family.new_game.lineup import MIN_SEATS, Lineup
from war.table.words.cast import CHARACTERS
from war.text import say, say_as
from war.web.cardface import character
from war.web.dom import Element, find, find_all, listen
from war.web.markup import escape, options
from war.web.setup.picker import name_input
from war.web.setup.pictures import sign

_LEVELS = {
    "easy": say_as("a computer’s level", "Easy"),
    "steady": say_as("a computer’s level", "Steady"),
    "sharp": say_as("a computer’s level", "Sharp"),
}
_KINDS = {"person": say("Person"), "computer": say("Computer")}


def _seat(lineup: Lineup, seat: int) -> str:
    number, who = seat + 1, lineup.cast[seat]
    change = say("Character of player {number}: {name}", number=number, name=CHARACTERS[who])
    kinds = "".join(
        f'<label class="chip" title="{escape(label)}"><input type="radio" name="kind-{seat}" '
        f'value="{kind}" aria-label="{escape(label)}"><span>{sign(kind)}</span></label>'
        for kind, label in _KINDS.items()
    )
    remove = (
        f'<button type="button" class="setup-remove" data-intent="remove-seat" data-value="{seat}" '
        f'aria-label="{escape(say("Remove player {number}", number=number))}">'
        f"{sign('minus')}</button>"
    )
    name = name_input(say("Name of player {number}", number=number), lineup.players[seat].name, "")
    level = escape(say("Level of player {number}", number=number))
    return (
        f'<div class="setup-seat hue-{seat}" data-index="{seat}" role="group" '
        f'aria-label="{escape(say("Player {number}", number=number))}">'
        f'<button type="button" class="setup-face" data-intent="characters" data-value="{seat}" '
        f'aria-label="{escape(change)}">{character(who)}{sign("swap")}</button>'
        f'{name}<div class="chips">{kinds}</div>'
        f'<select name="kind" aria-label="{level}">{options(_LEVELS.items())}</select>'
        f"{remove if len(lineup.players) > MIN_SEATS else ''}</div>"
    )


class Seats:
    """Fills `box`. It changes the lineup of `draft()`, and then calls `on_change`."""

    def __init__(
        self, box: Element, draft: Callable[[], Draft], on_change: Callable[[], None]
    ) -> None:
        self.box, self._draft, self._on_change = box, draft, on_change
        listen(box, "input", self._changed)

    def build(self) -> None:
        """Only when seats or characters change: typing must not lose its field."""
        lineup = self._draft().lineup
        seats = len(lineup.players)
        add = (
            '<button type="button" class="setup-add" data-intent="add-seat">'
            f"{sign('plus')}<span>{escape(say('Add a player'))}</span></button>"
        )
        panels = "".join(_seat(lineup, seat) for seat in range(seats))
        self.box.innerHTML = panels + (add if seats < MAX_SEATS else "")
        self.box.dataset.size = seats
        self.box.classList.toggle("is-crowded", seats >= CROWD)

    def draw(self) -> None:
        draft = self._draft()
        panels, lineup = find_all(".setup-seat", self.box), draft.lineup
        for panel, player, stock in zip(panels, lineup.players, lineup.stock_names, strict=True):
            is_person = player.kind == "person"
            find(".name-input", panel).placeholder = stock
            find(f'[value="{"person" if is_person else "computer"}"]', panel).checked = True
            level = find("select", panel)
            level.hidden = is_person or not draft.computers_have_a_choice
            if not is_person:
                level.value = player.kind

    def focus(self, seat: int) -> None:
        find_all(".setup-face", self.box)[seat].focus()

    def _changed(self, event: Any) -> None:
        control, lineup = event.target, self._draft().lineup
        seat = int(control.closest(".setup-seat").dataset.index)
        if control.name == "name":
            lineup.type_name(seat, control.value)
        else:
            lineup.set_kind(seat, "steady" if control.value == "computer" else control.value)
        self._on_change()
