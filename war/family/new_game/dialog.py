"""The New game dialog. It changes a Draft, a page at a time, and stores nothing until Deal.

The one exception is Our rules, which are stored when Save is pressed.
"""

from collections.abc import Callable
from typing import cast

import htpy as h
from htpy import Node

from war.engine.rules import Rules
from war.engine.seating import Mode
from war.family.new_game import actions
from war.family.new_game.draft import Draft, to_remember
from war.family.new_game.games import games_page
from war.family.new_game.house_rules import HouseRules
from war.family.new_game.notes import warning
from war.family.new_game.our_rules import (
    OUR_RULES,
    OurTile,
    naming_buttons,
    naming_page,
    our_tile,
)
from war.family.new_game.seats import Seats
from war.family.new_game.who import who_page
from war.family.settings import Settings
from war.markup.controls import button
from war.markup.questions import AskToDelete
from war.saves.kept_rules import Kept, KeptRules
from war.table.maths.level_picker import TICK_TABLE, with_table
from war.table.rulebook.form import RULE
from war.text import isolated, say, say_as
from war.ui import intents
from war.ui.actions import Entry, Intent, handles
from war.ui.dialog import CLOSE, Sheet

_TITLES = {
    "games": say("New game"),
    "who": say("Who plays?"),
    "rules": say("House rules"),
    "more": say("More rules"),
    "characters": say("Pick a character"),
    "naming": OUR_RULES,
}
_PAGE_BEFORE = {"who": "games", "rules": "who", "more": "rules", "characters": "who"}


class NewGame(Seats):
    """The New game dialog. `missed_facts` gives the facts that some rules could practise.

    It `leaves_a_game` if one is in progress on the table.
    """

    id, styles = "new-game", ("family", "tactics")
    _naming: OurTile

    def __init__(
        self,
        draft: Draft,
        settings: Settings,
        kept_rules: KeptRules,
        missed_facts: Callable[[Rules, str], list[str]],
        *,
        leaves_a_game: bool,
    ) -> None:
        self.draft, self.page = draft, "games"
        self._settings, self._kept_rules = settings, kept_rules
        self._missed_facts, self._leaves_a_game = missed_facts, leaves_a_game
        self._house_rules = HouseRules(draft)
        draft.offer(kept_rules.newest_first())
        self._typed_name, self._page_before_naming = "", "games"

    def sheet(self) -> Sheet:
        before = (_PAGE_BEFORE | {"naming": self._page_before_naming}).get(self.page)
        can_deal = self.page not in ("characters", "naming")
        return Sheet(
            _TITLES[self.page],
            h.div(".setup-page")[self._body(), can_deal and warning(self.draft)],
            self._footer(),
            page=self.page,
            back=actions.PAGE(before) if before else None,
            name=_TITLES["games"],
        )

    def _body(self) -> Node:
        draft = self.draft
        match self.page:
            case "games":
                return games_page(draft)
            case "who":
                facts = (
                    self._missed_facts(draft.rules, draft.faces) if draft.mode == "maths" else []
                )
                return who_page(draft, facts)
            case "rules":
                return self._house_rules.pictured_page()
            case "more":
                return self._house_rules.more_page()
            case "naming":
                return naming_page(self._naming, self._typed_name)
            case _:
                return self.characters_page()

    def _footer(self) -> Node:
        if self.page == "characters":
            return None
        if self.page == "naming":
            return naming_buttons(is_kept=self._naming.key in self.draft.ours)
        # Among the games, Deal gives way to the pictures.
        look = "is-large" if self.page == "games" else "is-large is-main"
        deal = button(say_as("the button", "Deal"), actions.DEAL(), look=look, sign="play")
        if self.page == "rules":
            return h.div("#setup-actions")[button(_TITLES["more"], actions.PAGE("more")), deal]
        if self.page == "more" or not self._leaves_a_game:
            return h.div("#setup-actions")[deal]
        return [
            h.small("#setup-leaving")[say("Leave the game? It will wait in Saved games.")],
            h.div("#setup-actions")[button(say("Keep playing"), CLOSE()), deal],
        ]

    @handles(actions.PAGE)
    def _turn_to(self, page: str) -> None:
        self.page = page

    @handles(actions.TILE)
    def _choose_tile(self, tile: str) -> None:
        self.draft.choose_tile(tile)
        self._house_rules.clear()
        self.page = "who"

    @handles(actions.LEVEL)
    def _choose_level(self, level: str) -> None:
        self.draft.choose_level(level)

    @handles(TICK_TABLE)
    def _tick_table(self, ticked: Entry) -> None:
        self.draft.choose_level(with_table(self.draft.level, ticked))

    @handles(actions.SUIT_CROWD)
    def _suit_crowd(self, state: str) -> None:
        self.draft.suits_crowd = state == "on"

    @handles(actions.MODE)
    def _set_mode(self, mode: str) -> None:
        self.draft.set_mode(cast(Mode, mode))

    @handles(RULE)
    def _change_rule(self, entry: Entry) -> None:
        self._house_rules.change(entry)

    @handles(actions.ENDING)
    def _set_ending(self, entry: Entry) -> None:
        self._house_rules.set_ending(entry.name, is_on=entry.value == "on")
        self.reveal = "#setup-endings"

    @handles(actions.DEAL_NUMBER)
    def _type_deal_number(self, text: str) -> None:
        self._house_rules.type_deal_number(text)

    @handles(actions.PUT_BACK)
    def _put_back(self) -> None:
        self.draft.put_back()
        self._house_rules.clear()

    @handles(actions.BRING_BACK)
    def _bring_back(self) -> None:
        self.draft.bring_back()
        self._house_rules.clear()

    @handles(actions.NAME_RULES)
    def _name_rules(self, tile: str) -> None:
        if tile:
            self._naming = self.draft.ours[tile]
        elif self._point_out_mistake():
            return
        else:
            self._naming = our_tile(Kept("", OUR_RULES, self.draft.link_to_keep, 0))
        self._typed_name = self._naming.kept.name if tile else ""
        self._page_before_naming, self.page = self.page, "naming"

    @handles(actions.TYPE_NAME)
    def _type_name(self, name: str) -> None:
        self._typed_name = name

    @handles(actions.SAVE_RULES)
    def _save_rules(self) -> None:
        kept = self._naming.kept
        if kept.id:
            self._kept_rules.rename(kept, self._typed_name)
            self.draft.offer(self._kept_rules.newest_first())
            self.page = "games"
        else:
            kept = self._kept_rules.keep(self._typed_name, kept.link, OUR_RULES)
            self.draft.offer(self._kept_rules.newest_first())
            self.draft.tile = our_tile(kept).key
            self.page = "games" if self._page_before_naming == "games" else "who"

    @handles(actions.REMOVE_RULES)
    def _ask_to_remove(self) -> None:
        title = say("Delete {name}?", name=isolated(self._naming.kept.name))
        warning = say("The tile will go. Saved games keep their rules.")
        self.host.open(
            AskToDelete("delete-rules", title, warning, say("Keep them"), self._remove_rules)
        )

    def _remove_rules(self) -> None:
        self._kept_rules.remove(self._naming.kept)
        self.draft.offer(self._kept_rules.newest_first())
        self.page = "games"

    @handles(actions.DEAL)
    def _deal(self) -> None:
        draft = self.draft
        deal = intents.NewDeal(draft.fragment, ",".join(draft.lineup.cast), draft.title)
        self._begin(intents.DEAL_FOR(deal))

    @handles(actions.PRACTISE)
    def _practise(self) -> None:
        self._begin(intents.PRACTISE(self.draft.fragment))

    def _begin(self, game: Intent) -> None:
        if self._point_out_mistake():
            return
        for name, value in to_remember(self.draft).items():
            if self._settings[name] != value:
                self.host.act(intents.SET(Entry(name, value)))
        self.leave_for(game)

    def _point_out_mistake(self) -> bool:
        """Goes to the first number that could not be read, if there is one."""
        if mistake := self._house_rules.first_mistake:
            self.page, self.focus = mistake
            self.reveal = f"{self.focus} + .mistake"
        return mistake is not None
