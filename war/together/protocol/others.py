"""What has been heard from the other seats, and who is still there. Times are in seconds."""

from typing import Literal

from war.together.protocol.messages import State

HEARTBEAT = 3
# A seat hears its own heartbeat come back, so this much silence is the line's fault.
_CUT_OFF_AFTER = 7
_GONE_AFTER = 12

# An `unsure` seat has a holder, who has had no fair chance to be heard yet.
Presence = Literal["here", "unsure", "gone", "left", "empty"]


class Others:
    def __init__(self, now: float) -> None:
        self.states: dict[int, State] = {}
        self.now = self._contact = self._listening_since = now
        self._heard_at: dict[int, float] = {}
        self._known_since: dict[int, float] = {}

    @property
    def is_cut_off(self) -> bool:
        return self.now - self._contact > _CUT_OFF_AFTER

    @property
    def has_listened(self) -> bool:
        """Whether the line has been up long enough to have heard anybody who is there."""
        return self.now - self._listening_since > _CUT_OFF_AFTER and not self.is_cut_off

    def tick(self, now: float) -> None:
        # A device that slept has heard nothing, through nobody's fault.
        if now - self.now > _CUT_OFF_AFTER:
            self._contact = self._listening_since = now
        self.now = now

    def note_contact(self) -> None:
        if self.is_cut_off:
            self._listening_since = self.now
        self._contact = self.now

    def note(self, state: State) -> None:
        """Keeps a seat's state, unless a newer one is known."""
        known = self.states.get(state.seat)
        if known is None:
            # The relay may have kept this since yesterday, so it is no sign of life.
            self._known_since[state.seat] = self.now
        elif _replaces(state, known):
            self._heard_at[state.seat] = self.now
        else:
            return
        self.states[state.seat] = state

    def presence(self, seat: int) -> Presence:
        state = self.states.get(seat)
        if state and state.has_left:
            return "left"
        if not state and not any(any(s.roster[seat : seat + 1]) for s in self.staying()):
            return "empty"
        if state and self.now - self._heard_at.get(seat, -float("inf")) <= _GONE_AFTER:
            return "here"
        waited = self.now - max(self._listening_since, self._known_since.get(seat, -float("inf")))
        return "unsure" if self.is_cut_off or waited <= _GONE_AFTER else "gone"

    def staying(self) -> list[State]:
        return [state for state in self.states.values() if not state.has_left]


def _replaces(state: State, known: State) -> bool:
    # A newcomer never heard the goodbye, which was cleared, and so could not outbid it.
    is_newcomer = known.has_left and state.claim.device != known.claim.device
    return is_newcomer or (state.claim, state.counter) > (known.claim, known.counter)
