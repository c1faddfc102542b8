"""Every action that passes from one room to another. A dialog declares its own beside itself."""

from typing import Any, NamedTuple

from war.ui.actions import Action, Entry, nothing, number_or_none


class NameAndLink(NamedTuple):
    """A pupil, and the link to their task."""

    link: str
    name: str

    @classmethod
    def read(cls, text: str) -> "NameAndLink":
        link, _, name = text.partition(" ")
        return cls(link, name)


class SeatTaken(NamedTuple):
    """Who sits down, at this device, to the game that an invitation opens."""

    link: str
    character: str
    name: str = ""

    @classmethod
    def read(cls, text: str) -> "SeatTaken":
        return cls(*text.split(" ", 2))


class DealAndRound(NamedTuple):
    seed: int
    rounds: int

    def __str__(self) -> str:
        return f"{self.seed} {self.rounds}"

    @classmethod
    def read(cls, text: str) -> "DealAndRound":
        return cls(*map(int, text.split()))


class NewDeal(NamedTuple):
    """A link to deal, each seat's character, and the name of the kept rules that it is.

    A person with a player's animal is that player.
    """

    link: str
    cast: str = ""
    title: str = ""

    @classmethod
    def read(cls, text: str) -> "NewDeal":
        return cls(*text.split(" ", 2))


# At the table. The value of a flip, a prisoner or a pick is a seat.
FLIP = Action("flip", number_or_none, repeats=True)
PRISONER = Action("prisoner", number_or_none)
PICK = Action("pick", int)
KEY = Action("key", str, repeats=True)
# With a hand. A value is a place in the fan, or a number of places to move the selection by.
PLAY_CARD = Action("play-card", int)
SELECT_CARD = Action("select-card", int)
UNCOVER = Action("uncover", nothing)
HINT = Action("hint", nothing)
AUTOPLAY = Action("autoplay", nothing, for_pupils=False, live=False)
PAUSE = Action("pause", nothing)
CLOCK = Action("clock", nothing, live=False)
FINISH = Action("finish", nothing, for_pupils=False)
SKIP = Action("skip", nothing, for_pupils=False)
FIGURES = Action("figures", nothing)
SEE_CARDS = Action("see-cards", nothing)

# Looking back. A value is a round, or a number of rounds to move by.
LOOK_BACK = Action("look-back", int, for_pupils=False)
STEP = Action("step", int, repeats=True)
LEAVE_REPLAY = Action("leave-replay", nothing)
PLAY_ON = Action("play-on", nothing, for_pupils=False)

# From one game to another. A value is a link or, to resume, a slot.
LINK = Action("link", str)
WATCH = Action("watch", str)
DEAL = Action("deal", str)
DEAL_FOR = Action("deal-for", NewDeal.read)
RESUME = Action("resume", str)
PLAY_AGAIN = Action("play-again", nothing, for_pupils=False)
PRACTISE = Action("practise", str, for_pupils=False)
FINISH_SOON = Action("finish-soon", nothing, for_pupils=False, live=False)
UNDO_ENDING = Action("undo-ending", nothing, for_pupils=False)
STOP_OPENING = Action("stop-opening", nothing)

# Who plays here. To play as several players together, their keys are joined by commas.
ANIMAL = Action("animal", str)
PLAY_AS = Action("play-as", str)
PLAYERS_CHANGED = Action("players-changed", nothing)

# What is saved.
SET = Action("set", Entry.read)
IMPORTED = Action("imported", nothing)
DELETE_EVERYTHING = Action("delete-everything", nothing)
CHOOSE_STICKER = Action("choose-sticker", str)
DISMISS = Action("dismiss", str)

# A pupil's task.
BEGIN_TASK = Action("begin-task", NameAndLink.read, needs_extras=True)
TRY_TASK = Action("try-task", str, needs_extras=True)
CARRY_ON = Action("carry-on", str, needs_extras=True)

# Playing together. Text is a slot or a picture, and a number is a seat or, to catch up, a round.
INVITE_WITH = Action("invite-with", SeatTaken.read, needs_extras=True)
JOIN_WITH = Action("join-with", SeatTaken.read, needs_extras=True)
REJOIN = Action("rejoin", str, needs_extras=True)
RESUME_ALONE = Action("resume-alone", str, needs_extras=True)
GO_ON_A_CALL = Action("go-on-a-call", int, needs_extras=True)
CATCH_UP = Action("catch-up", int, needs_extras=True)
NEXT_ROUND = Action("next-round", nothing, needs_extras=True, repeats=True)
GO_TO_DEAL = Action("go-to-deal", DealAndRound.read, needs_extras=True)
LEAVE = Action("leave", nothing, needs_extras=True)
REACT = Action("react", str, needs_extras=True)
STAND_IN = Action("stand-in", int, needs_extras=True)
TAKE_SEAT = Action("take-seat", int, needs_extras=True)
TAKE_BACK_WISH = Action("take-back-wish", nothing, needs_extras=True)

# The device.
MUTE = Action("mute", nothing)
GREET = Action("greet", int)
USE_LANGUAGE = Action("use-language", str)
USE_DIGITS = Action("use-digits", str)
UPDATE = Action("update", nothing)
INSTALL = Action("install", nothing)
PRINT = Action("print", nothing)
EXPORT_WIN_CHANCE = Action("export-win-chance", Entry.read)

# Each of these opens a dialog. A text value is a link, a slot, a pupil or the reason for a refusal.
MENU = Action("menu", nothing, needs_extras=True)
NEW_GAME = Action("new-game", nothing, needs_extras=True)
CHARACTER = Action("character", nothing, needs_extras=True)
PLAYERS = Action("players", nothing, needs_extras=True)
RULES = Action("rules", nothing, needs_extras=True)
SHARE = Action("share", str, needs_extras=True)
HISTORY = Action("history", nothing, needs_extras=True)
POT = Action("pot", nothing, needs_extras=True)
UNPLAYED = Action("unplayed", nothing, needs_extras=True)
LADDER = Action("ladder", nothing, needs_extras=True)
TODAY = Action("today", nothing, needs_extras=True)
DAILY_RESULT = Action("daily-result", str, needs_extras=True)
REVIEW = Action("review", nothing, needs_extras=True)
SETTINGS = Action("settings", nothing, needs_extras=True)
LANGUAGE = Action("language", nothing, needs_extras=True)
SAVED = Action("saved", nothing, needs_extras=True)
TRANSFER = Action("transfer", nothing, needs_extras=True)
STATISTICS = Action("statistics", nothing, needs_extras=True)
SCENES = Action("scenes", str, needs_extras=True)
ALBUM = Action("album", nothing, needs_extras=True)
REFUSAL = Action("refusal", str, needs_extras=True)
CLASS = Action("class", str, needs_extras=True)
TASK = Action("task", str, needs_extras=True)
RESULT = Action("result", str, needs_extras=True)
INVITE = Action("invite", str, needs_extras=True)
JOIN = Action("join", str, needs_extras=True)
TOGETHER = Action("together", nothing, needs_extras=True)
BEHIND = Action("behind", nothing, needs_extras=True)
LAST_DEAL = Action("last-deal", nothing, needs_extras=True)
PICTURES = Action("pictures", nothing, needs_extras=True)
LAB = Action("lab", str, needs_extras=True)
UNUSUAL = Action("unusual", str, needs_extras=True)
STUDY = Action("study", nothing, needs_extras=True)

BY_NAME: dict[str, Action[Any]] = {
    each.name: each for each in list(globals().values()) if isinstance(each, Action)
}
