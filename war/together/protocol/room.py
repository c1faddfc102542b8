"""One device's part in a live game: holding a seat, and agreeing each flip with the others."""

from collections.abc import Sequence
from os import urandom
from typing import Literal

from war.together.protocol.membership import Membership
from war.together.protocol.messages import (
    Claim,
    JunkError,
    Position,
    Press,
    State,
    VersionError,
    read_state,
    write_state,
)
from war.together.protocol.others import HEARTBEAT, Others, Presence

# Why a device has no seat. While it is `looking`, it has heard nobody.
Unseated = Literal["looking", "full", "taken", "elsewhere"]
Trouble = Literal["version", "other-game", "junk"]

NO = "no"
ENDINGS = ("finish", "skip")
_FREE = ("gone", "left", "empty")
_NOWHERE = Position(0, 0, 0, False, -1, b"")


class Room:
    """The protocol's state. Tell it what was heard and the time, and publish its `news`.

    `people` are the seats that are not a computer's, and `game` is a fingerprint of the rules.
    `bytes_a_round` is how much each round adds to a position's choices.
    """

    def __init__(
        self, people: Sequence[int], game: str, kept: Membership, now: float, bytes_a_round: int
    ) -> None:
        self.people, self.others = list(people), Others(now)
        self.seat = kept.seat if kept.seat in people else None
        self.unseated: Unseated = "looking"
        self.troubles: set[Trouble] = set()
        self.refused_by: int | None = None
        self.reactions: list[tuple[int, str]] = []
        claim = Claim(kept.rank, kept.device, kept.life + 1, urandom(4).hex())
        stand_ins = tuple(seat for seat in kept.stand_ins if seat in people)
        mine = State(0, claim, 0, game, _NOWHERE, kept.name, kept.character)
        self.mine = mine._replace(press=kept.press, stand_ins=stand_ins)
        self._bytes_a_round = bytes_a_round
        self._unbelievable: set[Position] = set()
        self._is_connected = self._has_revealed = False
        self._sent: State | None = None
        self._sent_at = now

    @property
    def membership(self) -> Membership:
        mine, (rank, device, life, _) = self.mine, self.mine.claim
        progress = mine.position.deal, mine.press, mine.stand_ins
        return Membership(device, self.seat, rank, life, *progress, mine.name, mine.character)

    @property
    def players(self) -> list[int]:
        """The people for whom the computer is not standing in."""
        return [seat for seat in self.people if seat not in self.mine.stand_ins]

    @property
    def missing(self) -> list[int]:
        """The players who are known not to be there. A device that is cut off knows of nobody."""
        if self.seat is None:
            return []
        # Just after a reload nobody has been heard, and every seat looks empty.
        is_too_soon = self.has_begun and not self.others.has_listened
        known = ("gone", "left") if is_too_soon else _FREE
        return [seat for seat in self.players if self.presence(seat) in known]

    @property
    def has_begun(self) -> bool:
        return bool(self.mine.position.deal or self.mine.position.rounds)

    @property
    def is_joining(self) -> bool:
        return self.seat is None and self.unseated == "looking"

    @property
    def is_sure_of_its_seat(self) -> bool:
        """Whether somebody has acknowledged the claim, or any rival's would have been heard."""
        return self.seat is not None and (self.mine.claim.rank > 0 or self.others.has_listened)

    @property
    def furthest(self) -> Position:
        return max(state.position for state in (self.mine, *self.others.states.values()))

    def presence(self, seat: int) -> Presence:
        return "here" if seat == self.seat else self.others.presence(seat)

    def state_of(self, seat: int) -> State | None:
        return self.mine if seat == self.seat else self.others.states.get(seat)

    def connected(self, is_connected: bool) -> None:
        self._is_connected, self._sent = is_connected, None

    def tick(self, now: float) -> None:
        self.others.tick(now)
        # With no seat there is no heartbeat to hear come back.
        if self.seat is None and self._is_connected:
            self.others.note_contact()
        self._settle()

    def hear(self, text: str) -> None:
        self.others.note_contact()
        try:
            self._hear_state(read_state(text, self._bytes_a_round))
        except VersionError:
            self.troubles.add("version")
        except JunkError:
            self.hear_junk()
        self._settle()

    def hear_junk(self) -> None:
        self.troubles.add("junk")

    def news(self) -> str | None:
        """This seat's whole state, if it has changed or a heartbeat is due."""
        if self.seat is None:
            return None
        devices = {state.seat: state.claim.device for state in self.others.staying()}
        devices[self.seat] = self.mine.claim.device
        roster = tuple(devices.get(seat, "") for seat in range(max(self.people) + 1))
        press = self.mine.press
        if press and not self._has_revealed:
            press = Press(press.pledge)
        public = self.mine._replace(seat=self.seat, roster=roster, press=press)
        if public == self._sent and self.others.now - self._sent_at < HEARTBEAT:
            return None
        self.mine = self.mine._replace(counter=public.counter + 1)
        self._sent, self._sent_at = public._replace(counter=self.mine.counter), self.others.now
        return write_state(self._sent)

    def stand_at(self, position: Position, elapsed: int) -> None:
        """Notes where the table is. Moving on clears the press, but for the first time."""
        if self.mine.position == _NOWHERE:
            self.mine = self.mine._replace(position=position)
        elif position != self.mine.position:
            self.mine = self.mine._replace(position=position, press=None, wish="")
            self._has_revealed, self.refused_by = False, None
        self.mine = self.mine._replace(elapsed=elapsed)

    def press(self, choices: int | None) -> None:
        """Says, for good, that this seat is ready, and refuses any wish. `choices` may be None."""
        if self.seat is not None and not self.mine.press:
            asked = self.wishes().keys() - {self.seat}
            press = Press() if choices is None else Press.of(self.seat, choices)
            self.mine = self.mine._replace(press=press, wish=NO if asked else "")

    def press_of(self, seat: int) -> Press | None:
        state = self._in_step(seat)
        return state.press if state else None

    def agreed_choices(self, awaited: Sequence[int]) -> int | None:
        """Everybody's choices, or None until all of `awaited` have shown what they pledged.

        Each chooses for their own seat. The first of them speaks for the computer, so that two
        releases whose computers think differently still agree.
        """
        presses = {seat: press for seat in awaited if (press := self.press_of(seat))}
        if not presses or len(presses) < len(awaited):
            return None
        self._has_revealed = self.mine.press is not None
        if any(press.is_hidden for press in presses.values()):
            return None
        choices = presses[min(presses)].choices
        for seat, press in presses.items():
            choices = choices & ~(1 << seat) | press.choices & 1 << seat
        return choices

    def wish(self, wish: str) -> None:
        if self.seat is not None:
            self.mine, self.refused_by = self.mine._replace(wish=wish), None

    def wishes(self) -> dict[int, str]:
        return {seat: wish for seat, wish in self._answers().items() if wish != NO}

    def all_wish(self, wish: str) -> bool:
        return self.mine.wish == wish and self.wishes() == dict.fromkeys(self.players, wish)

    def agreed_ending(self) -> str:
        wish = self.mine.wish
        return wish if wish in ENDINGS and self.all_wish(wish) else ""

    def react(self, reaction: str) -> None:
        if self.seat is not None:
            self.mine = self.mine._replace(reaction=reaction, reactions=self.mine.reactions + 1)
            self.reactions.append((self.seat, reaction))

    def stand_in_for(self, seat: int) -> None:
        """The computer plays that seat until its person is heard again."""
        if seat in self.missing:
            self.mine = self.mine._replace(stand_ins=tuple(sorted((*self.mine.stand_ins, seat))))

    def is_own(self, seat: int) -> bool:
        """Whether another tab of this device has that seat."""
        held = self.others.states.get(seat)
        return held is not None and held.claim.device == self.mine.claim.device

    def may_take(self, seat: int) -> bool:
        return self.seat is None and (self.presence(seat) in _FREE or self.is_own(seat))

    def take(self, seat: int) -> None:
        if not (seat in self.people and self.may_take(seat)):
            return
        claim, held = self.mine.claim, self.others.states.get(seat)
        rank = held.claim.rank if held else 0
        if held and self.is_own(seat):
            claim = claim._replace(rank=rank, life=held.claim.life + 1)
        else:
            claim = claim._replace(rank=0 if self.presence(seat) == "empty" else max(rank, 1) + 1)
        self.others.states.pop(seat, None)
        self.seat, self.mine = seat, self.mine._replace(claim=claim, press=None, wish="")
        self._has_revealed = False

    def disbelieve(self, position: Position) -> None:
        """Ignores from now on a position that no game of these rules reaches."""
        self.hear_junk()
        self._unbelievable.add(position)
        for seat, state in list(self.others.states.items()):
            if state.position == position:
                self.others.states[seat] = state._replace(position=_NOWHERE)

    def leave(self) -> None:
        self.mine = self.mine._replace(has_left=True, press=None, wish="")

    def _in_step(self, seat: int) -> State | None:
        state = self.state_of(seat)
        return state if state and state.position == self.mine.position else None

    def _answers(self) -> dict[int, str]:
        states = {seat: self._in_step(seat) for seat in self.players}
        return {seat: state.wish for seat, state in states.items() if state and state.wish}

    def _settle(self) -> None:
        self._find_a_seat()
        self._follow_stand_ins()
        refusers = [seat for seat, wish in self._answers().items() if wish == NO]
        if self.seat in self.wishes() and refusers:
            self.wish("")
            self.refused_by = refusers[0]
        elif self.mine.wish == NO and not self.wishes():
            self.mine = self.mine._replace(wish="")

    def _hear_state(self, state: State) -> None:
        claim = self.mine.claim
        if state.claim.page == claim.page or state.position in self._unbelievable:
            return
        if state.game != self.mine.game or state.seat not in self.people:
            self.troubles.add("other-game")
            return
        if state.seat == self.seat:
            if state.claim < claim or state.has_left:
                # The relay may now be keeping that in place of ours.
                self._sent = None
                return
            self._lose_the_seat(state.claim)
        known = self.others.states.get(state.seat)
        if known and known.claim.page == state.claim.page:
            self._compare(known, state)
        elif not known or state.claim > known.claim:
            self._sent = None
        self.others.note(state)
        if self.seat is not None and claim.device in state.roster[self.seat : self.seat + 1]:
            self.mine = self.mine._replace(claim=claim._replace(rank=max(claim.rank, 1)))

    def _compare(self, known: State, state: State) -> None:
        pledges = {each.press.pledge for each in (known, state) if each.press}
        if known.position == state.position and len(pledges) > 1:
            raise JunkError
        if state.reactions > known.reactions:
            self.reactions.append((state.seat, state.reaction))

    def _lose_the_seat(self, to: Claim) -> None:
        claim = self.mine.claim
        is_own = to.device == claim.device
        self.unseated = "elsewhere" if is_own else "taken" if claim.rank else "full"
        self.seat, self.mine = None, self.mine._replace(press=None, wish="")

    def _find_a_seat(self) -> None:
        if self.seat is not None or self.unseated == "elsewhere" or not self.others.staying():
            return
        # Somebody who is watching takes a seat that was left only by asking for it.
        for free in ("empty", "left") if self.is_joining else ("empty",):
            for seat in self.people:
                if self.presence(seat) == free:
                    self.take(seat)
        if self.unseated == "looking":
            self.unseated = "full"

    def _follow_stand_ins(self) -> None:
        present = [seat for seat in self.people if self.presence(seat) == "here"]
        wanted = {each for s in present if (state := self.state_of(s)) for each in state.stand_ins}
        stand_ins = tuple(seat for seat in self.people if seat in wanted and seat not in present)
        self.mine = self.mine._replace(stand_ins=stand_ins)
