"""The fast path for players who choose a prisoner by its rank alone."""

from collections.abc import Sequence

from war.engine.deal import Hands
from war.engine.rules import Rules
from war.lab.sprint import Sprint
from war.players.by_rank import ByRank


class PrisonerSprint(Sprint):
    """Plays the ordinary rounds of a duel, and gives every other round to the engine."""

    def __init__(
        self, rules: Rules, hands: Hands | None, shuffle_hands: bool, players: Sequence[ByRank]
    ) -> None:
        super().__init__(rules, hands, shuffle_hands)
        self.keeps_piles = True
        self.worth_playing = [
            {strength for card, strength in self.strength.items() if card.rank in ranks}
            for ranks in (player.ranks(rules) for player in players)
        ]

    def _advance(self, most: int) -> None:
        if len(self.seats) > 2 or self.rules.automatic or not self._duel_with_prisoners(most):
            self.rounds += 1
            piles = zip(self.seats, self.piles, strict=True)
            self._ask_engine([n for n, pile in piles if pile and pile[-1] in self.worth_playing[n]])
        self._tidy_up()

    def _duel_with_prisoners(self, most: int) -> bool:
        """Plays up to `most` rounds. False if it stopped at one that needs a ruling."""
        (left_deck, right_deck), (left_pile, right_pile) = self.decks, self.piles
        left_plays, right_plays = (self.worth_playing[seat] for seat in self.seats)
        for _ in range(most):
            left_frees = bool(left_pile) and left_pile[-1] in left_plays
            right_frees = bool(right_pile) and right_pile[-1] in right_plays
            left = left_pile[-1] if left_frees else left_deck[0]
            right = right_pile[-1] if right_frees else right_deck[0]
            more = 0
            if left == right:
                # One war, with a card to spare in each deck for a forfeit.
                more = self.war_size
                if self.rules.underdog or min(len(left_deck), len(right_deck)) <= more:
                    return False
                left, right = left_deck[more - left_frees], right_deck[more - right_frees]
                if left == right:
                    return False
                self.chains.append(1)
            lefts = [left_pile.pop() if left_frees else left_deck.pop(0)]
            rights = [right_pile.pop() if right_frees else right_deck.pop(0)]
            if drawn := more + (left_frees and left < right):
                lefts += left_deck[:drawn]
                del left_deck[:drawn]
            if drawn := more + (right_frees and right < left):
                rights += right_deck[:drawn]
                del right_deck[:drawn]
            self._collect([lefts, rights], left < right)
            self.rounds += 1
            if not (left_deck and right_deck):
                break
        return True
