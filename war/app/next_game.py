"""The intents that take a session from the game on the table to another."""

from war import link
from war.app import arrival, branches, notices
from war.app.session import Session
from war.saves import SavedGame, new_id
from war.table.play.beginnings import (
    dealt_afresh,
    game_to_repeat,
    practice_for,
    rematch,
    shortened,
    with_the_people_of,
)
from war.together import shared_games
from war.ui import intents
from war.ui.actions import Handler, handles


class NextGame(Handler):
    def __init__(self, session: Session) -> None:
        self._session = session

    @handles(intents.LINK)
    def _follow(self, fragment: str) -> None:
        arrival.follow(self._session, fragment)

    @handles(intents.WATCH)
    def _watch(self, fragment: str) -> None:
        arrival.follow(self._session, fragment, counts=False)

    @handles(intents.RESUME)
    def _resume(self, slot: str) -> None:
        self._session.resume(slot)

    @handles(intents.DEAL)
    def _deal(self, fragment: str) -> None:
        self._deal_for(intents.NewDeal(fragment))

    @handles(intents.DEAL_FOR)
    def _deal_for(self, deal: intents.NewDeal) -> None:
        """Deals a new game.

        One in progress keeps its slot, so a stray tap on Deal cannot lose it.
        """
        fragment = deal.link
        game = SavedGame(
            new_id(), link.read_link(fragment), cast=deal.cast or None, title=deal.title
        )
        if not link.has_deal(link.fields(fragment)):
            game = arrival.suited(self._session, game._replace(moment=dealt_afresh(game.moment)))
        self._session.open(game)

    @handles(intents.PLAY_AS)
    def _play_as(self, keys: str) -> None:
        arrival.play_as(self._session, frozenset(keys.split(",")))

    @handles(intents.IMPORTED)
    def _meet_the_imported(self) -> None:
        arrival.after_an_import(self._session)

    @handles(intents.PLAY_AGAIN)
    def _play_again(self) -> None:
        session = self._session
        if not session.table.is_over or session.opening:
            return
        if session.live:
            session.live.room.wish("again")
            return
        invitation, origin = session.saved.invitation, session.saved.origin
        last = game_to_repeat(session.as_it_stands)
        # On a call, the link must go on leading to the deal that the others are playing.
        if invitation.is_together:
            session.open(
                SavedGame(new_id(), shared_games.next_deal(last), origin, invitation=invitation)
            )
        else:
            session.open(arrival.suited(session, rematch(session.as_it_stands), session.saved))

    @handles(intents.PRACTISE)
    def _practise(self, fragment: str) -> None:
        """Deals this game's missed facts or, for a link, those that the device remembers."""
        from war.table.maths.praise import practice_after

        session = self._session
        if session.opening:
            return
        if fragment:
            moment = link.read_link(fragment)
            if facts := session.facts_to_practise(moment.record.rules, moment.seating.faces):
                session.open(practice_for(moment, [facts for _ in moment.seating.players]))
        else:
            saved, table = session.saved, session.table
            alone = shared_games.against_computers(saved, table) if table.together else saved
            if practice := practice_after(table, game_to_repeat(alone)):
                session.open(with_the_people_of(saved, practice))

    @handles(intents.PLAY_ON)
    def _play_on(self) -> None:
        """Branches off at the round in the replay. The game that it leaves can still be resumed."""
        session = self._session
        replay, left, table = session.replay, session.saved, session.table
        if replay and (table.is_over or replay.step.rounds < table.step.rounds):
            session.open(branches.from_the_replay(left, table, replay))
            session.offer_to_resume([left])
        else:
            session.replay = None

    @handles(intents.FINISH_SOON)
    def _finish_soon(self) -> None:
        session = self._session
        if notices.may_finish_soon(session.table) and not session.opening:
            session.open(shortened(session.as_it_stands, notices.MORE_ROUNDS))

    @handles(intents.UNDO_ENDING)
    def _undo_ending(self) -> None:
        """Takes back Finish now or Skip to end."""
        session = self._session
        table, rounds = session.table, session.table.notes.cut_short_at
        if table.is_over and rounds is not None and not session.opening:
            session.open(branches.without_its_ending(session.saved, table, rounds, session.store))
