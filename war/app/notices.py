"""The notices about saving, updating and the game that was left."""

from math import inf

from war.saves import SavedGame
from war.table.play.table import Table
from war.text import say, say_count
from war.ui import intents
from war.ui.notices import Notice

MORE_ROUNDS = 10
TASK_WAITS = "task"
_LONG_GAME_ROUNDS = range(100, 105)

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
LONG_GAME = Notice(
    "long-game",
    say("This is a long game. Finish soon?"),
    say_count("{count} more round", "{count} more rounds", MORE_ROUNDS),
    intents.FINISH_SOON(),
)
# Only ever shown in English, so it is no message of the phrase book.
IN_ENGLISH = Notice("language", "Your language could not be downloaded. Reload to try again.")


def may_finish_soon(table: Table) -> bool:
    """Whether a game at this device alone has just passed 100 rounds, with no end in sight."""
    rules, rounds = table.game.rules, table.step.rounds
    ends_soon = rules.time_limit or (rules.round_limit or inf) <= rounds + 2 * MORE_ROUNDS
    is_played_here = table.phase == "playing" and not (table.together or table.game.outcome)
    return rounds in _LONG_GAME_ROUNDS and is_played_here and not ends_soon


def task_waits(link: str) -> Notice:
    return Notice(
        TASK_WAITS, say("A task from your teacher"), say("Go to the task"), intents.TASK(link)
    )


def resumed(saved: SavedGame) -> Notice | None:
    """The notice that a game was resumed. On a call, starting again keeps the others' deal."""
    if not saved.moment.has_begun:
        return None
    again = intents.LINK(saved.origin)
    if saved.invitation.is_together:
        again = intents.GO_TO_DEAL(intents.DealAndRound(saved.moment.record.seed, 0))
    return Notice("game", say("Back where you left this game."), say("Start again"), again)


def left_behind(saved: SavedGame) -> Notice:
    text = say("Your other game is saved.")
    return Notice("game", text, say("Resume it"), intents.RESUME(saved.id))
