"""The button on the table that shows who plays here, and opens their faces."""

from htpy import Node

from war.family.household import Household
from war.markup.faces import character
from war.table.view.view import View
from war.text import say
from war.ui.parts import Part, drawing

_MOST_FACES = 2


def switch_part(household: Household, view: View) -> Part:
    """The players' button.

    Somebody who plays alone has it only in Little ones, between games, to pick an animal.
    """
    is_between_games = view.kind == "deal" or bool(view.outcome)
    is_wanted = household.is_shared or (view.layout.mode == "little" and is_between_games)
    if not is_wanted or view.pupil or view.layout.together:
        return Part("who", hidden=True)
    animals = dict.fromkeys(member.animal for member in (household.me, *household.members))
    label = say("Who is playing?") if household.is_shared else say("Pick a character")
    faces = drawing(_faces, tuple(animals)[:_MOST_FACES])
    return Part("who", faces, hidden=False, aria_label=label, title=label)


def _faces(animals: tuple[str, ...]) -> Node:
    return [character(animal, "happy") for animal in animals]
