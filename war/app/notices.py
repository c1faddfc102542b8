"""The notices about saving, updating and the game that was left."""

from war.saves import SavedGame
from war.text import say
from war.ui import intents
from war.ui.notices import Notice

NOT_SAVING = Notice(
    "storage", say("Not saving: this browser’s storage is blocked or full. You can still play.")
)
UPDATE = Notice("update", say("A new version of War is ready."), say("Update"), intents.UPDATE())
DELETED = Notice("game", say("All saved games, settings and statistics are deleted."))
NOT_DELETED = Notice(
    "game",
    say("The browser would not delete what is saved. Clear this site’s data in its settings."),
)
WITHOUT_ITS_TASK = Notice(
    "game",
    say("This game’s task is no longer here. To hand in a result, open the task’s link again."),
)
# Only ever shown in English, so it is no message of the phrase book.
IN_ENGLISH = Notice("language", "Your language could not be downloaded. Reload to try again.")


def resumed(origin: str) -> Notice:
    text = say("Back where you left this game.")
    return Notice("game", text, say("Start again"), intents.LINK(origin))


def left_behind(saved: SavedGame) -> Notice:
    text = say("Your other game is saved.")
    return Notice("game", text, say("Resume it"), intents.RESUME(saved.id))
