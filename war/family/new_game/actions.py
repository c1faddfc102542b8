"""What can be asked of New game. The seats have actions of their own, in seats.py."""

from war.ui.actions import Action, Entry, nothing

TILE = Action("tile", str)
PAGE = Action("page", str)
DEAL = Action("deal", nothing)
PRACTISE = Action("practise", nothing)
LEVEL = Action("level", str)
SUIT_CROWD = Action("suit-crowd", str)
MODE = Action("mode", str)
DEAL_NUMBER = Action("deal-number", str)
# The entry is a limit's option, and "on" or "off".
ENDING = Action("ending", Entry.read)
PUT_BACK = Action("put-back", nothing)
BRING_BACK = Action("bring-back", nothing)

# Our rules. `NAME_RULES` takes a kept tile, or "" for the house rules that are not yet kept.
NAME_RULES = Action("name-rules", str)
TYPE_NAME = Action("type-name", str)
SAVE_RULES = Action("save-rules", nothing)
REMOVE_RULES = Action("remove-rules", nothing)
