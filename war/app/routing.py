"""Takes an intent about the game to whichever room carries it out."""

from war.app.next_game import NextGame
from war.app.session import Session
from war.ui import intents
from war.ui.actions import Handler, Intent

_CHOICES = (intents.FLIP, intents.PRISONER, intents.PLAY_CARD)


def apply(session: Session, intent: Intent) -> None:
    """Carries out an intent.

    It is ignored if its action is barred here, or if it is the table's and that is not on show.
    """
    action = intent.action
    if (session.pupil and not action.for_pupils) or (session.live and not action.live):
        return
    if not session.table.takes(intent):
        _handler(session, intent).apply(intent)
    elif not session.opening and not session.replay:
        # Playing on dismisses what was said about how the game was opened.
        session.notice = None
        if intent.action in _CHOICES and session.table.seat_at_controls is not None:
            from war.family.learning import learn

            learn(session.store, session.saved, session.table)
        session.table.apply(intent)


def keep_up(session: Session) -> None:
    """Does whatever the other devices of a live game now call for."""
    if session.live:
        from war.together.playing import PlayingTogether

        PlayingTogether(session).keep_up()


def _handler(session: Session, intent: Intent) -> Handler:
    if not intent.action.needs_extras:
        return session if session.takes(intent) else NextGame(session)
    from war.classroom.pupil.task_games import TaskGames
    from war.together.playing import PlayingTogether

    if TaskGames.takes(intent):
        return TaskGames(session.store, session.open)
    return PlayingTogether(session)
