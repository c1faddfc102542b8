"""Opens each dialog, and hands it the little of the session that it shows.

They are imported on first use, as they come with the extras.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from war.app.session import Session
from war.family.album import Collection, collection_of
from war.link import LinkError
from war.table.play.beginnings import game_to_repeat, linked_game
from war.text import say
from war.ui import intents
from war.ui.actions import Handler, handles
from war.ui.dialog import Host, Plain

if TYPE_CHECKING:
    from war.classroom.teacher.panel import Desk


class Opener(Handler):
    def __init__(self, session: Session, host: Host) -> None:
        self._session, self._host, self._open = session, host, host.open

    @handles(intents.MENU)
    def _menu(self) -> None:
        from war.app.menu import Menu, MenuFacts

        session, offline = self._session, self._host.device.offline

        def facts() -> MenuFacts:
            sound, speed = session.settings.is_on("sound"), session.settings["speed"]
            is_opening = session.opening is not None
            return MenuFacts(
                session.view,
                is_opening,
                sound,
                speed,
                offline.state(),
                offline.can_install(),
                session.household.is_shared,
            )

        self._open(Menu(facts))

    @handles(intents.NEW_GAME)
    def _new_game(self) -> None:
        from war.family.new_game.dialog import NewGame
        from war.family.new_game.draft import recall

        session = self._session
        draft = recall(session.settings, session.saved)
        draft.seat(session.household, session.saved)
        dialog = NewGame(
            draft,
            session.settings,
            session.store.kept_rules,
            session.facts_to_practise,
            leaves_a_game=session.is_in_progress,
        )
        self._open(dialog)

    @handles(intents.REFUSAL)
    def _refusal(self, reason: str) -> None:
        from war.app.refusal import refusal_sheet

        self._open(Plain("refusal", lambda: refusal_sheet(reason)))

    @handles(intents.RULES)
    def _how_to_play(self) -> None:
        from war.table.rulebook.how_to_play import how_to_play

        session = self._session
        letter_keys = session.settings.is_on("keys")
        sheet = how_to_play(session.saved.moment, session.view.layout, letter_keys=letter_keys)
        self._open(Plain("how-to-play", lambda: sheet))

    @handles(intents.POT)
    def _pot(self) -> None:
        from war.table.screens.pot import pot_sheet

        self._open(Plain("spread-out", lambda: pot_sheet(self._session.view)))

    @handles(intents.ALBUM)
    def _album(self) -> None:
        from war.family.screens.album import Album

        self._open(Album(self._stickers_held(), self._session.settings))

    @handles(intents.SCENES)
    def _scenes(self, in_hand: str) -> None:
        from war.family.screens.scenes import StickerScenes

        settings, animal = self._session.settings, self._session.household.me.animal
        self._open(StickerScenes(self._stickers_held(), settings, animal, in_hand))

    def _stickers_held(self) -> Collection:
        return collection_of(self._session.store.profiles.current.stickers.earned())

    @handles(intents.CHARACTER)
    def _character(self) -> None:
        self._open_players(is_locked=False)

    @handles(intents.PLAYERS)
    def _players(self) -> None:
        self._open_players(is_locked=self._session.table.is_little)

    def _open_players(self, *, is_locked: bool) -> None:
        from war.family.screens.players import Players

        household = self._session.household
        household.reload()
        self._open(Players(household, household.groups(), is_locked=is_locked))

    @handles(intents.SAVED)
    def _saved_games(self) -> None:
        from war.family.screens.saved import SavedGames

        session = self._session
        self._open(SavedGames(session.store, session.household, session.saved.id))

    @handles(intents.STATISTICS)
    def _statistics(self) -> None:
        from war.family.score import Scoreboard
        from war.family.screens.statistics import statistics_sheet

        store, household = self._session.store, self._session.household
        owner = household.me if household.is_shared else None
        sheet = statistics_sheet(store.statistics(), Scoreboard(household, store).all(), owner)
        self._open(Plain("statistics", lambda: sheet, "family"))

    @handles(intents.SETTINGS)
    def _settings(self) -> None:
        from war.family.screens.settings import SettingsDialog

        session = self._session
        self._open(SettingsDialog(session.settings, self._stickers_held().gifts))

    @handles(intents.TRANSFER)
    def _transfer(self) -> None:
        from war.family.screens.transfer import Transfer

        self._open(Transfer(self._session.store, self._session.saved.id))

    @handles(intents.LANGUAGE)
    def _language(self) -> None:
        from war.family.screens.language import LanguageDialog

        self._open(LanguageDialog())

    @handles(intents.LAB)
    def _lab(self, link: str) -> None:
        from war.lab.screens.dialog import lab_at

        self._open(lab_at(link, self._session.table))

    @handles(intents.UNUSUAL)
    def _how_unusual(self, link: str) -> None:
        from war.lab.screens.dialog import lab_at

        self._session.keep_unplayed()
        self._open(lab_at(link, self._session.table, self._session.table.game))

    @handles(intents.STUDY)
    def _study(self) -> None:
        from war.lab.win_chance.meter import position_link

        self._session.keep_unplayed()
        self._lab(position_link(self._session.table, self._session.view.rounds))

    @handles(intents.HISTORY)
    def _history(self) -> None:
        from war.table.screens.history import History

        self._open(History(self._session.table))

    @handles(intents.UNPLAYED)
    def _unplayed(self) -> None:
        from war.table.hand.unplayed import Unplayed

        self._open(Unplayed(self._session.table))

    @handles(intents.LADDER)
    def _ladder(self) -> None:
        from war.family.tactics.ladder import Ladder
        from war.family.tactics.progress import Progress

        session = self._session
        self._open(Ladder(Progress(session.store.profiles.current), session.household.me.animal))

    @handles(intents.TODAY)
    def _todays_deal(self) -> None:
        from war.family.tactics.daily import way_into
        from war.table.hand.days import today

        self._host.act(way_into(today(), self._session.household.games()))

    @handles(intents.DAILY_RESULT)
    def _daily_result(self, slot: str) -> None:
        from war.family.tactics.daily import Daily, DailyResult
        from war.family.tactics.progress import Progress

        session = self._session
        if saved := session.saved if slot == session.saved.id else session.store.game(slot):
            result = DailyResult.of(saved, Progress(session.store.profiles.get(saved.owner)))
            self._open(Daily(result, session.household.cast_of(saved)[0]))

    @handles(intents.REVIEW)
    def _review(self) -> None:
        from war.family.tactics.review import Review

        self._open(Review(self._session.table))

    @handles(intents.SHARE)
    def _share(self, lab_link: str) -> None:
        """Opens Share for a link to the lab or, with none, for the game on the table."""
        from war.table.screens.share import GameLink, Share

        if lab_link:
            self._open(Share(say("Odds lab"), fragment=lab_link))
            return
        session = self._session
        replay, snapshot = session.replay, session.table.snapshot
        game = (
            GameLink(replay.moment, answered=False)
            if replay
            else GameLink(snapshot.moment, snapshot.is_past_question)
        )
        session.keep_unplayed()
        self._open(Share(session.view.layout.title, game))

    @handles(intents.INVITE)
    def _invite(self, _: str) -> None:
        from war.together.plan import usual_people
        from war.together.screens.invite import Invite

        session = self._session
        people = usual_people(session.household)
        kept, relays = session.store.kept_rules.newest_first(), self._host.device.relays.names()
        self._open(Invite(game_to_repeat(session.saved), session.saved.title, kept, people, relays))

    @handles(intents.JOIN)
    def _join(self, link: str) -> None:
        from war.together.screens.join import Join, own_slot, without_a_relay

        if not (invited := linked_game(link)):
            return
        slot = own_slot(invited, self._session.store.games())
        if relays := self._host.device.relays.names():
            self._open(Join(invited, self._session.household.me, slot, relays))
        else:
            self._host.act(without_a_relay(slot))

    @handles(intents.TOGETHER)
    def _lobby(self) -> None:
        from war.together.screens.lobby import Lobby

        if self._session.table.together:
            self._open(Lobby(self._session))
        else:
            self._invite("")

    @handles(intents.BEHIND)
    def _catch_up(self) -> None:
        from war.together.screens.catch_up import CatchUp

        self._open(CatchUp(self._session.as_it_stands))

    @handles(intents.LAST_DEAL)
    def _last_deal(self) -> None:
        from war.together.screens.catch_up import CatchUp

        self._open(CatchUp(self._session.as_it_stands, is_a_deal_ahead=True))

    @handles(intents.PICTURES)
    def _pictures(self) -> None:
        from war.together.screens.tools import pictures_sheet

        self._open(Plain("pictures", pictures_sheet, "together"))

    @cached_property
    def _desk(self) -> "Desk":
        from war.classroom.teacher.panel import Desk

        return Desk(self._session.store)

    @handles(intents.CLASS)
    def _teachers_page(self, address: str) -> None:
        from war.classroom.teacher.addresses import panel_at

        self._open(panel_at(address, self._desk))

    @handles(intents.TASK)
    def _name_page(self, link: str) -> None:
        from war.classroom.pupil.welcome import Welcome
        from war.classroom.records.tasks import read_task

        try:
            task = read_task(link)
        except LinkError as error:
            self._refusal(str(error))
        else:
            if not (self._session.pupil and self._session.pupil.task == task):
                self._session.waiting_task = task.link
            self._open(Welcome(task, self._session.store))

    @handles(intents.RESULT)
    def _hand_in(self, pupil_id: str) -> None:
        from war.classroom.pupil.hand_in import HandIn

        pupil = self._session.store.pupils.get(pupil_id)
        if result := pupil.result if pupil else self._session.pupil:
            self._open(HandIn(result))
