"""The one thing that a live table most needs to say, and the button that deals with it."""

from war.link.invitations import why_not_on_a_call
from war.text import say
from war.together.live_table import LiveTable
from war.together.protocol.room import NO
from war.ui import intents
from war.ui.notices import Notice

# Dismissing this notice answers no.
ASKED = "live-asked"
_AGREEING = {"again": intents.PLAY_AGAIN(), "finish": intents.FINISH(), "skip": intents.SKIP()}
_CHOICES = intents.TOGETHER()
_UNSEATED = {
    "full": say("This table is full. You can watch."),
    "taken": say("Somebody else has your seat now. You can watch."),
    "elsewhere": say("This game is open in another tab."),
}
_TROUBLES = {
    "version": say("Somebody has another version of War. Both of you should update, then reload."),
    "other-game": say("Somebody came with a changed link. Send them the invitation again."),
    "junk": say("A message that made no sense was ignored. The game goes on."),
}


def live_notice(table: LiveTable) -> Notice | None:
    kinds = (_about_the_line, _about_my_seat, _about_wishes, _about_the_missing, _about_trouble)
    return next(filter(None, (kind(table) for kind in kinds)), None)


def _about_the_line(table: LiveTable) -> Notice | None:
    if not table.room.others.is_cut_off:
        return None
    text = say("The relay cannot be reached. Still trying…")
    if why_not_on_a_call(table.game.rules):
        return Notice("live-cut-off", text, say("What now?"), _CHOICES)
    return Notice("live-cut-off", text, say("Play on a call"), _CHOICES)


def _about_my_seat(table: LiveTable) -> Notice | None:
    room = table.room
    if room.seat is not None or (room.is_joining and "version" in room.troubles):
        return None
    if room.is_joining:
        text = say("Nobody is here yet. Ask whoever invited you to open the game.")
        return Notice("live-looking", text) if room.others.has_listened else None
    key, text = f"live-{room.unseated}", _UNSEATED[room.unseated]
    free = [seat for seat in room.people if room.may_take(seat)]
    if room.unseated == "elsewhere" and (own := list(filter(room.is_own, free))):
        return Notice(key, text, say("Play here"), intents.TAKE_SEAT(own[0]))
    if free:
        text = say("{name} has gone.", name=table.names.of(free[0]))
        return Notice("live-free", text, say("Take that seat"), intents.TAKE_SEAT(free[0]))
    return Notice(key, text)


def _about_wishes(table: LiveTable) -> Notice | None:
    room = table.room
    if room.seat is None or room.mine.wish == NO:
        return None
    for seat, wish in room.wishes().items():
        name = table.names.of(seat)
        asks = {
            "finish": (say("{name} would like to finish now.", name=name), say("Agree")),
            "skip": (say("{name} would like to skip to the end.", name=name), say("Agree")),
            "again": (say("{name} would like to play again.", name=name), say("Play again")),
        }
        if wish in asks.keys() - {room.mine.wish} and (wish == "again") == table.is_over:
            intent = _AGREEING[wish]
            return Notice(ASKED, *asks[wish], intent, table.cast[seat])
    if room.mine.wish and not room.missing:
        text = say("Waiting for everybody to agree…")
        return Notice("live-asking", text, say("Never mind"), intents.TAKE_BACK_WISH())
    if room.refused_by is not None:
        text = say("{name} would rather not.", name=table.names.of(room.refused_by))
        return Notice("live-refused", text, character=table.cast[room.refused_by])
    return None


def _about_the_missing(table: LiveTable) -> Notice | None:
    room = table.room
    if not room.missing or "version" in room.troubles or (table.is_over and not room.mine.wish):
        return None
    seat = room.missing[0]
    name, presence = table.names.of(seat), room.presence(seat)
    text = say("{name} is away. You can wait.", name=name)
    action = say("Let the computer play"), intents.STAND_IN(seat)
    if presence == "left":
        text = say("{name} has left.", name=name)
    elif table.is_yet_to_join(seat):
        text, action = say("{name} has not joined yet.", name=name), (say("Invite"), _CHOICES)
    return Notice(f"live-{presence}-{seat}", text, *action, table.cast[seat])


def _about_trouble(table: LiveTable) -> Notice | None:
    found = (trouble for trouble in _TROUBLES if trouble in table.room.troubles)
    return next((Notice(f"live-{trouble}", _TROUBLES[trouble]) for trouble in found), None)
