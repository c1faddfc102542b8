"""`InStep` for two players whose higher card wins, unrolled: the lab spends most time here."""

from itertools import islice, repeat
from operator import length_hint

from war.lab.fast.cards import NumberedCards, Pile
from war.lab.fast.position import FastPosition


class TwoPlayers:
    def __init__(self, cards: NumberedCards) -> None:
        self.cards = cards
        self.rules = cards.rules
        self.war_size = self.rules.face_down + 1
        self.is_shuffled = self.rules.pickup == "shuffled"
        self.leaves_wars = cards.leaves_wars(2)
        # To shuffle two cards is to swap them on a draw below a half. Fixed orders rig the draw.
        self.draw_if_won_by = [
            cards.random
            if self.is_shuffled
            else repeat(float(cards.pot([[left], [right]], left < right) == [left, right])).__next__
            for left, right in ((1, 0), (0, 1))
        ]

    def play(self, now: FastPosition, most: int) -> bool:  # noqa: C901
        """Plays `most` rounds, or until a deck is empty. False if it met one that is not plain."""
        left_deck, right_deck = now.decks
        left_pile, right_pile = piles = now.piles
        left_draw, right_draw = self.draw_if_won_by
        war_size, jacks, chains = self.war_size, self.cards.thieves, now.chains
        is_shuffled, shuffle = self.is_shuffled, self.cards.shuffle
        reader = iter(right_deck)
        flips = zip(left_deck, reader, strict=False)
        wars = undone = unlaid = 0
        for left, right in islice(flips, most):
            if left > right:
                if left_draw() < 0.5:
                    left_pile.append(right)
                    left_pile.append(left)
                else:
                    left_pile.append(left)
                    left_pile.append(right)
            elif left < right:
                if right_draw() < 0.5:
                    right_pile.append(right)
                    right_pile.append(left)
                else:
                    right_pile.append(left)
                    right_pile.append(right)
            elif self.leaves_wars:
                undone = 1
                break
            else:
                lefts, rights, depth, unlaid = [left], [right], 1, war_size
                for left_card, right_card in flips:
                    lefts.append(left_card)
                    rights.append(right_card)
                    unlaid -= 1
                    if not unlaid:
                        if left_card != right_card:
                            break
                        depth, unlaid = depth + 1, war_size
                winner = None if unlaid else 0 if left_card > right_card else 1
                if jacks and winner is not None:
                    winner = self._after_jacks(lefts, rights, winner)
                if winner is None:
                    undone = len(lefts)
                    break
                chains.append(depth)
                wars += depth
                piles[winner] += (
                    shuffle(lefts + rights)
                    if is_shuffled
                    else self.cards.pot([lefts, rights], winner)
                )
        # zip reads the right deck only after the left, so that one counts whole flips.
        used = len(right_deck) - length_hint(reader) - undone
        del left_deck[:used], right_deck[:used]
        now.rounds += used - wars * war_size
        return not undone or (unlaid > 0 and self._run_short(now, depth))

    def _run_short(self, now: FastPosition, depth: int) -> bool:
        """Handles a deck that is short for war number `depth`. False leaves it to the engine."""
        if self.rules.short == "lose":
            return now.lose_for_want_of_cards(depth)
        if self.rules.short == "fewer" or self.rules.underdog or now.piles is not now.decks:
            return False
        self._play_last_cards(now, depth - 1)
        return True

    def _after_jacks(self, lefts: Pile, rights: Pile, leader: int) -> int | None:
        """Who takes an underdog's war. None if both have a Jack, which starts another."""
        left_hidden, right_hidden = lefts.copy(), rights.copy()
        del left_hidden[:: self.war_size], right_hidden[:: self.war_size]
        has_no_jack = self.cards.thieves.isdisjoint
        if has_no_jack(left_hidden):
            return leader if has_no_jack(right_hidden) else 1
        return 0 if has_no_jack(right_hidden) else None

    def _play_last_cards(self, now: FastPosition, depth: int) -> None:
        """Goes on from `depth` whole wars. Too many games end this way to ask the engine."""
        left, right = now.decks
        now.rounds += 1
        laid, lead = depth * self.war_size + 1, 0
        while not lead and laid < max(len(left), len(right)):
            depth, laid = depth + 1, laid + self.war_size
            lead = left[:laid][-1] - right[:laid][-1]
        if depth:
            now.chains.append(depth)
        if lead:
            pot = self.cards.pot([left[:laid], right[:laid]], lead < 0)
            del left[:laid], right[:laid]
            now.decks[lead < 0] += pot
        else:
            now.winners, now.reason = tuple(now.seats), "stalemate"
