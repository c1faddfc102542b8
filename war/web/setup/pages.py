"""The markup of New game's pages, and of the footer that they share."""

from collections.abc import Iterable

from war.family.new_game.tiles import GAME_TILES, MATHS_TILES, TILES, WORLD_TILES
from war.link.levels import TABLES
from war.maths.facts import read_fact
from war.maths.practice import MOST_FACTS
from war.maths.topics import LEVELS, TOPICS
from war.table.rulebook.rule_labels import MODE_LABELS
from war.text import say, say_as
from war.text.numbers import maths
from war.web.markup import button, chips, escape, field, icon, select, switch
from war.web.rules_form import number_input
from war.web.setup.pictures import game_picture, sign

TITLES = {
    "games": say("New game"),
    "who": say("Who plays?"),
    "rules": say("House rules"),
    "characters": say("Pick a character"),
}
DEAL_LABEL = say("Deal number")


def _words(tile: str) -> str:
    label, blurb = TILES[tile][:2]
    return f'<span class="tile-words"><b>{escape(label)}</b> <small>{escape(blurb)}</small></span>'


def _tiles(tiles: Iterable[str]) -> str:
    return "".join(
        f'<button type="button" class="toy tile game-{tile}" data-intent="tile" '
        f'data-value="{tile}">{game_picture(tile)}{_words(tile)}'
        f'<span class="tick">{icon("check")}</span></button>'
        for tile in tiles
    )


def _games() -> str:
    return (
        f'<div class="tiles">{_tiles(GAME_TILES)}</div>'
        f'<section class="topics"><h3>{escape(say("Maths"))}</h3>{_tiles(MATHS_TILES)}</section>'
        # Translators: a heading: games of other countries.
        f'<section class="world"><h3>{escape(say("Round the world"))}</h3>'
        f"{_tiles(WORLD_TILES)}</section>"
    )


def chosen_game(tile: str) -> str:
    return f"{game_picture(tile)}{_words(tile)}"


def levels(topic: str) -> str:
    keys = [level.key for level in TOPICS[topic].levels]
    mixed = [(key, escape(LEVELS[key].name)) for key in keys if key not in TABLES]
    tables = [(key, maths(f"×{TABLES[key]}")) for key in keys if key in TABLES]
    one_table = chips("level", say("Or one times table"), tables) * bool(tables)
    return chips("level", say("Level"), mixed) + one_table


def practice(facts: list[str]) -> str:
    problems = (f"<bdi>{read_fact(code).problem}</bdi>" for code in facts[:MOST_FACTS])
    return (
        f"<p><b>{escape(say('Missed before:'))}</b> {' '.join(problems)}</p>"
        f"{button(say('Practise these'), 'practise')}"
    )


def _who() -> str:
    # Translators: Easy, Steady and Sharp are the computer's levels.
    about_levels = say("Easy loves picture cards. Steady plays safe. Sharp remembers every card.")
    facing = switch(
        "setup:facing", say("Face to face"), say("Two at one tablet; each flips their own.")
    )
    crowd = switch(
        "setup:crowding",
        # Translators: a switch. "Suit" is a verb: adapt the rules to many players.
        say("Suit a big table"),
        say("Sets rules that keep wars small and make the game last."),
    )
    return (
        '<div id="setup-banner"><div id="setup-game"></div>'
        '<button type="button" class="button" data-intent="page" data-value="rules">'
        f"{sign('house')}{escape(TITLES['rules'])}</button></div>"
        '<div id="maths-levels"></div><div id="setup-practice" class="setup-note"></div>'
        '<div id="setup-seats"></div>'
        f'<p id="setup-levels"><small>{escape(about_levels)}</small></p>'
        f'<div id="setup-two" class="setup-box">{facing}</div>'
        f'<div id="setup-crowd" class="setup-box">{crowd}</div>'
    )


def _rules() -> str:
    modes = ((mode, label) for mode, (label, _) in MODE_LABELS.items())
    mode = select("setup:mode", say("After each flip"), say("A child can do the comparing."), modes)
    any_deal = number_input(say_as("a deal number", "Any"))
    deal = field("setup:deal", DEAL_LABEL, say("Same number, same cards."), any_deal)
    sections = (
        # Translators: a heading: rules that change the game.
        (say("Twists"), '<div id="setup-twists" class="fields"></div>'),
        (say("How we play"), f'<div class="fields">{mode}{deal}</div>'),
        (say("More rules"), '<div id="setup-more" class="fields"></div>'),
    )
    return "".join(
        f'<section class="setup-box"><h3>{escape(title)}</h3>{fields}</section>'
        for title, fields in sections
    )


def body() -> str:
    pages = {"games": _games(), "who": _who(), "rules": _rules(), "characters": ""}
    return "".join(
        f'<div class="setup-page" data-page="{page}" hidden>{markup}</div>'
        for page, markup in pages.items()
    )


def back_button() -> str:
    return (
        '<button type="button" class="button is-round" id="setup-back" data-intent="back" '
        f'aria-label="{escape(say("Back"))}">{icon("back")}</button>'
    )


def _note(name: str, heading: str, action: str = "") -> str:
    return (
        f'<div class="setup-note" id="setup-{name}"><p><b>{escape(heading)}</b> <span></span></p>'
        f"{action}</div>"
    )


def footer() -> str:
    leaving = say("Leave the game? It will wait in Saved games.")
    notes = (
        _note("warning", "")
        # Translators: a button: undo the house rules.
        + _note("house", say("House rules:"), button(say("Put back"), "put-back"))
        # Translators: a button: keep the rules that this game leaves out.
        + _note("aside", say("Not in this game:"), button(say("Keep them"), "bring-back"))
        + _note("suited", say("For a big table:"))
    )
    return (
        f'<div id="setup-notes" role="status" tabindex="0" '
        f'aria-label="{escape(say("Changes to the rules"))}">{notes}</div>'
        f'<p id="setup-leaving"><small>{escape(leaving)}</small></p>'
        f'<div id="setup-actions">{button(say("Keep playing"), "close")}'
        f"{button(say_as('the button', 'Deal'), 'deal', style='is-main', sign='play')}</div>"
    )
