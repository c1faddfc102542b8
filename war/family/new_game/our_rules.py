"""Our rules: house rules that are kept as a named tile, and the page on which one is named."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node

from war import link
from war.engine.rules import Rules
from war.engine.seating import Mode
from war.family.new_game import actions
from war.family.new_game.pictures import picture_of_ours
from war.family.new_game.tiles import TILES, nearest_level, nearest_tile, tile_rules
from war.link.levels import level_dealt
from war.markup.controls import button, reports
from war.saves.kept_rules import LONGEST_NAME, Kept
from war.table.rulebook.rule_labels import MODE_LABELS, differences
from war.text import say

# Translators: the name of a family's own house rules, until they give them another.
OUR_RULES = say("Our rules")
_HUES = 8
_MOST_ON_A_TILE = 2


class OurTile(NamedTuple):
    """A tile of kept rules.

    `like` is the nearest ready-made tile, and `level` their maths level.
    """

    kept: Kept
    rules: Rules
    mode: Mode
    level: str
    like: str

    @property
    def key(self) -> str:
        return f"our-{self.kept.id}"

    @property
    def hue(self) -> int:
        return int(self.kept.id, 16) % _HUES

    @property
    def sentences(self) -> list[str]:
        """How it differs from the tile that it is like."""
        said = differences(self.rules, tile_rules(self.like, self.level, self.rules.players))
        return said if self.mode == TILES[self.like].mode else [*said, MODE_LABELS[self.mode][1]]

    @property
    def blurb(self) -> str:
        """The tile's first few sentences. The page on which it is named has them all."""
        said = self.sentences
        shown = [*said[:_MOST_ON_A_TILE], "…"] if len(said) > _MOST_ON_A_TILE else said
        return " ".join([f"{TILES[self.like].label}.", *shown])


@lru_cache(maxsize=64)
def our_tile(kept: Kept) -> OurTile:
    moment = link.read_link(kept.link)
    rules, mode, dealt = moment.record.rules, moment.seating.mode, level_dealt(moment)
    return OurTile(
        kept, rules, mode, dealt or nearest_level(rules), nearest_tile(rules, mode, dealt)
    )


def naming_page(tile: OurTile, name: str) -> Node:
    field = h.input(
        ".name-input",
        reports(actions.TYPE_NAME),
        type="text",
        dir="auto",
        autocomplete="off",
        enterkeyhint="done",
        maxlength=LONGEST_NAME,
        aria_label=say("Name of these rules"),
        placeholder=tile.kept.name,
        value=name,
    )
    return h.form("#setup-naming.setup-box", reports(actions.SAVE_RULES))[
        h.div(".game-ours")[picture_of_ours(tile.like)],
        field,
        h.ul[h.li[h.b[TILES[tile.like].label]], [h.li[each] for each in tile.sentences]],
    ]


def naming_buttons(*, is_kept: bool) -> Node:
    return h.div("#setup-actions")[
        is_kept and button(say("Delete"), actions.REMOVE_RULES(), look="is-danger", sign="bin"),
        button(say("Save"), actions.SAVE_RULES(), look="is-main is-large", sign="check"),
    ]
