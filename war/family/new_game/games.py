"""New game's first page: the tiles, with the family's own before the others."""

from collections.abc import Iterable

import htpy as h
from htpy import Element, Node

from war.family.new_game import actions
from war.family.new_game.draft import Draft
from war.family.new_game.notes import house_note
from war.family.new_game.our_rules import OUR_RULES, OurTile
from war.family.new_game.pictures import picture_of, picture_of_ours, sign
from war.family.new_game.tiles import GAME_TILES, MATHS_TILES, TILES, WORLD_TILES
from war.markup.blocks import theirs
from war.markup.controls import button, sends
from war.markup.picker import TICK
from war.text import isolated, say


def games_page(draft: Draft) -> Node:
    def tiles(keys: Iterable[str]) -> Node:
        return [_tile(draft, key) for key in keys]

    ours = [_our_tile(draft, key, tile) for key, tile in draft.ours.items()]
    return [
        house_note(draft),
        ours and h.section(".ours", aria_label=OUR_RULES)[ours],
        h.div(".tiles")[tiles(GAME_TILES)],
        h.section(".topics")[h.h3[say("Maths")], tiles(MATHS_TILES)],
        # Translators: a heading: games of other countries.
        h.section(".world")[h.h3[say("Round the world")], tiles(WORLD_TILES)],
    ]


def tile_face(draft: Draft, key: str) -> Node:
    """A tile's picture, name and line of description."""
    if ours := draft.ours.get(key):
        return picture_of_ours(ours.like), _words(theirs(ours.kept.name), ours.blurb)
    return picture_of(key), _words(TILES[key].label, TILES[key].blurb)


def tile_colour(draft: Draft, key: str) -> str:
    """The CSS class that gives a tile its hue."""
    return f"hue-{draft.ours[key].hue}" if key in draft.ours else f"game-{key}"


def _words(name: Node, blurb: str) -> Element:
    return h.span(".tile-words")[h.b[name], " ", h.small[blurb]]


def _tile(draft: Draft, key: str) -> Element:
    return h.button(
        sends(actions.TILE(key)),
        class_=["toy tile", tile_colour(draft, key)],
        aria_current="true" if key == draft.tile else None,
    )[tile_face(draft, key), TICK]


def _our_tile(draft: Draft, key: str, ours: OurTile) -> Element:
    label = say("Rename or remove {name}", name=isolated(ours.kept.name))
    edit = button(sign("pencil"), actions.NAME_RULES(key), look="is-round", aria_label=label)
    return h.div(".our-tile", id=f"setup-{key}")[_tile(draft, key), edit]
