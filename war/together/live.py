"""A live game in this tab: its room, and the table that follows from what is heard there."""

from binascii import crc32
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from war import link
from war.engine.record import choice_bytes
from war.engine.seating import Moment, Seating
from war.link.levels import with_seed
from war.saves import SavedGame, new_id
from war.table.play.match import Match
from war.table.play.snapshot import Snapshot
from war.table.words.cast import CHARACTERS, Cast, cast_from
from war.together.live_hand_table import LiveHandTable
from war.together.live_notices import ASKED, live_notice
from war.together.live_table import LiveTable, seats_here
from war.together.protocol.membership import Membership
from war.together.protocol.messages import Position
from war.together.protocol.room import NO, Room
from war.together.shared_games import next_deal
from war.ui.notices import Notice

_REACTION_SECONDS = 2.6


class Reaction(NamedTuple):
    """A picture that a seat sent, at a time on the room's clock. Each has its own `number`."""

    seat: int
    picture: str
    at: float
    number: int


def joined(saved: SavedGame, name: str, character: str, *, has_invited: bool) -> SavedGame:
    member = Membership.of_the_inviter() if has_invited else Membership.of_a_guest()
    return saved._replace(room=member._replace(name=name, character=character).write())


class Live:
    """Keeps the table in step with the room, through every deal that the same people play.

    `reactions` are those on show, by seat.
    """

    table: LiveTable

    def __init__(self, saved: SavedGame, now: float) -> None:
        self.secret, self._invited_cast = saved.invitation.secret, cast_from(saved.invitation.cast)
        players = saved.moment.seating.players
        people = [seat for seat, player in enumerate(players) if player.kind == "person"]
        self._rules, kept = saved.moment.record.rules, Membership.read(saved.room)
        self.room = Room(people, _fingerprint(saved.moment), kept, now, choice_bytes(self._rules))
        self.reactions: dict[int, Reaction] = {}
        self._dismissed, self._reactions_shown = "", 0
        self._leapt_to: Position | None = None

    @property
    def notice(self) -> Notice | None:
        """What the table most needs to say. A dismissed one stays away until its cause recurs."""
        notice = live_notice(self.table)
        if notice and notice.key == self._dismissed:
            return None
        self._dismissed = ""
        return notice

    def dismiss(self, key: str) -> None:
        if key == ASKED:
            self.room.wish(NO)
        elif (notice := self.notice) and notice.key == key:
            self._dismissed = key
            self.room.troubles -= {each for each in self.room.troubles if key.endswith(each)}

    def show_new_reactions(self) -> bool:
        """Replaces those that have had their time. Returns whether any is new."""
        now, arrived = self.room.others.now, self.room.reactions
        shown = {s: r for s, r in self.reactions.items() if now - r.at < _REACTION_SECONDS}
        for seat, picture in arrived:
            self._reactions_shown += 1
            shown[seat] = Reaction(seat, picture, now, self._reactions_shown)
        self.reactions, self.room.reactions = shown, []
        return bool(arrived)

    def goes_on_with(self, saved: SavedGame) -> bool:
        is_mine = Membership.read(saved.room).device == self.room.mine.claim.device
        return saved.invitation.secret == self.secret and is_mine

    def lay_table(self, match: Match, saved: SavedGame) -> LiveTable:
        table = self._lay(match, Snapshot.of(saved), Membership.read(saved.room).deal)
        if wanted := self._leapt_to:
            table.pass_over_the_last_flip()
            if table.game.rounds == wanted.rounds and table.position.choices != wanted.choices:
                self.room.disbelieve(wanted)
        self._leapt_to = None
        return table

    def keep_up(self) -> LiveTable:
        """Follows the room. Lays a new table if a name, a face or this one's seat has changed."""
        table = self.table
        table.keep_up()
        people = self._seating(table.seating), self._cast(), seats_here(self.room, self._rules)
        if people != (table.seating, table.cast, table.turns.here) and table.phase != "skipping":
            self._lay(table.match, table.snapshot, table.position.deal)
        return self.table

    def stamped(self, saved: SavedGame) -> SavedGame:
        cast = ",".join(self.table.cast[: self.table.game.rules.players])
        invitation = saved.invitation._replace(cast=cast)
        return saved._replace(invitation=invitation, room=self.room.membership.write())

    def game_to_open(self, saved: SavedGame) -> SavedGame | None:
        """The next deal, or wherever the others have got to. Another game gets a new slot."""
        table, room = self.table, self.room
        wanted, here = room.furthest, table.position
        if table.is_over and room.all_wish("again") and wanted.deal == here.deal:
            wanted = Position(here.deal + 1, 0, 0, False, next_deal(saved.moment).record.seed, b"")
        if wanted <= here or table.phase == "skipping" or table.may_stay_behind:
            return None
        record = replace(
            with_seed(table.game.record, wanted.seed),
            rounds=wanted.rounds,
            choices=wanted.choices,
            time_called=wanted.time_called,
        )
        moment = Moment(record, table.seating, 0 if wanted.led else wanted.flips, led=wanted.led)
        self._leapt_to = wanted
        member = room.membership._replace(deal=wanted.deal).write()
        if wanted.deal == here.deal and table.is_on_the_way_to(wanted):
            saved = table.snapshot.saved_as(saved)
            if self._rules.hand and room.mine.wish == "skip":
                saved = saved._replace(stand_in_chose=True)
            return saved._replace(moment=moment, room=member, is_past_question=False)
        return SavedGame(new_id(), moment, saved.origin, invitation=saved.invitation, room=member)

    def _lay(self, match: Match, snapshot: Snapshot, deal: int) -> LiveTable:
        moment = snapshot.moment._replace(seating=self._seating(snapshot.moment.seating))
        kind = LiveHandTable if self._rules.hand else LiveTable
        self.table = kind(match, snapshot._replace(moment=moment), self._cast(), self.room, deal)
        return self.table

    def _seating(self, seating: Seating) -> Seating:
        players = tuple(
            player._replace(name=state.name) if (state := self.room.state_of(seat)) else player
            for seat, player in enumerate(seating.players)
        )
        return seating._replace(players=players)

    def _cast(self) -> Cast:
        """People have the characters that they chose, unless an earlier seat chose the same."""
        cast: dict[int, str] = {}
        states = {seat: state for seat in self.room.people if (state := self.room.state_of(seat))}
        chosen = [(seat, state.character) for seat, state in states.items()]
        chosen += [(seat, self.room.mine.character) for seat in seats_here(self.room, self._rules)]
        invited = list(enumerate(self._invited_cast))
        spare = ((seat, each) for seat, _ in invited if seat not in cast for each in CHARACTERS)
        for seat, character in chain(chosen, invited, spare):
            if seat not in cast and character in CHARACTERS and character not in cast.values():
                cast[seat] = character
        return tuple(cast[seat] for seat, _ in invited)


def _fingerprint(moment: Moment) -> str:
    return f"{crc32(link.write_fresh_link(moment).encode()):08x}"
