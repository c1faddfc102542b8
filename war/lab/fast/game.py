"""A game from its deal to its end."""

from collections.abc import Sequence

from war.engine.cards import new_pack
from war.engine.deal import Hands, deal
from war.engine.options import MAX_ROUNDS
from war.engine.outcome import Reason
from war.engine.round import Round
from war.engine.rules import Rules
from war.engine.seat import Seat
from war.lab.fast.cards import NumberedCards, Pile
from war.lab.fast.cycles import Seen, first_repeat
from war.lab.fast.in_step import InStep
from war.lab.fast.one_war import OneWar
from war.lab.fast.position import FastPosition
from war.lab.fast.prisoners import WithPrisoners
from war.lab.fast.two_players import TwoPlayers
from war.lab.stats.summary import Played
from war.players.by_rank import ByRank


class FastGame:
    """Plays one game after another of the same rules, hands and players."""

    def __init__(
        self, rules: Rules, hands: Hands | None, shuffle_hands: bool, players: Sequence[ByRank]
    ) -> None:
        self.can_cycle = rules.can_cycle
        # A discard pile that is never shuffled or played from is only the bottom of the deck.
        # But with one, the first pass is over as soon as a deck is empty.
        self.keeps_piles = rules.reshuffle or rules.one_pass or bool(players)
        self.rules = rules.replace(
            winnings="discard" if self.keeps_piles else "bottom", prisoners=bool(players)
        )
        self.cards = cards = NumberedCards(self.rules)
        self.pack = cards.numbers_of(new_pack(rules.decks, rules.ranks, rules.jokers))
        self.hands = [cards.numbers_of(hand) for hand in hands or ()]
        self.shuffle_hands = shuffle_hands
        wanted = [{cards.number[rank] for rank in player.ranks(rules)} for player in players]
        self.prisoners = WithPrisoners(cards, wanted) if players else None
        self.for_many = self.for_two = (self.prisoners or InStep(cards)).play
        self.one_war = OneWar(cards)
        if not players and cards.higher_always_wins():
            self.for_two = TwoPlayers(cards).play

    def play(self, seed: int) -> Played | None:
        """Plays one game. None if only the engine can tell whether it cycled before the cap."""
        return self._play_from(self._start(seed), {})

    def play_exactly(self, seed: int) -> tuple[Played, tuple[int, ...], list[Pile]] | None:
        """As `play`, with the outcome's winners and the deal. A cycle stops where `Game`'s does."""
        now = self._start(seed)
        dealt, seen = [deck.copy() for deck in now.decks], Seen()
        if (played := self._play_from(now, seen)) is None:
            return None
        if played.cycles:
            rounds, chains = first_repeat(now, dealt, seen, self._advance)
            played = played._replace(rounds=rounds, chains=chains)
        return played, now.winners or tuple(now.seats), dealt

    def _start(self, seed: int) -> FastPosition:
        self.cards.reseed(seed)
        decks = self._deal()
        return FastPosition(decks, [[] for _ in decks] if self.keeps_piles else decks)

    def _play_from(self, now: FastPosition, seen: Seen) -> Played | None:
        decks = now.decks
        aces = sum(map(decks[0].count, self.cards.aces))
        if not self._opens_calmly(decks):
            self._advance(now, 1)
        opened_with_war = bool(now.chains)
        cycles = self.play_on(now, seen)
        if cycles is None:
            return None
        reason = self._reason(now)
        return Played(now.winners, now.rounds, now.chains, aces, opened_with_war, cycles, reason)

    def play_on(self, now: FastPosition, seen: Seen) -> bool | None:
        """Plays to the end, and says whether it was a cycle. None is as for `play`."""
        cycles = self._find_cycle(now, seen) if self.can_cycle else False
        if cycles is None:
            return None
        limit = self.rules.round_limit or MAX_ROUNDS
        while not (now.winners or cycles or now.rounds == limit):
            self._advance(now, limit - now.rounds)
        if self.rules.round_limit and not now.winners:
            self._most_cards_win(now)
        return cycles

    def _reason(self, now: FastPosition) -> Reason:
        """Why the game ended. A limit may be met by the very round that ends it anyway."""
        if now.reason in ("stalemate", "short", "all-cards") or not now.winners:
            return now.reason
        if sum(1 for deck, pile in zip(now.decks, now.piles, strict=True) if deck or pile) == 1:
            return "all-cards"
        if now.reason in ("war-limit", "card-limit"):
            return now.reason
        return "round-limit" if now.rounds == self.rules.round_limit else "one-pass"

    def _deal(self) -> list[Pile]:
        shuffle = self.cards.shuffle
        if self.hands:
            return [shuffle(h.copy()) if self.shuffle_hands else h.copy() for h in self.hands]
        if self.rules.by_suit:
            return [*map(self.cards.numbers_of, deal(self.rules, self.cards.random)[0])]
        pack, players = shuffle(self.pack.copy()), self.rules.players
        dealt = len(pack) - len(pack) % players
        return [pack[seat:dealt:players] for seat in range(players)]

    def _opens_calmly(self, decks: list[Pile]) -> bool:
        flip: Pile = []
        for deck in decks:
            flip += deck[: self.rules.up]
        return (
            len(flip) == self.rules.up * len(decks) and self.cards.winners[tuple(flip)] is not None
        )

    def _find_cycle(self, now: FastPosition, seen: Seen) -> bool | None:
        """Plays on to the end, to a position seen before, or to the cap."""
        # A game that loops repeats at any stride. Most loops are a multiple of the cards in play.
        stride = sum(map(len, now.decks))
        while not now.winners:
            if (snapshot := tuple(map(tuple, now.decks))) in seen:
                return True
            seen[snapshot] = now.rounds, len(now.chains)
            if now.rounds == MAX_ROUNDS:
                return None if self._soon_repeats(now, seen, stride) else False
            # Any other loop is caught by a run of single rounds, which meets an earlier stride.
            step = 1 if len(seen) // stride % 2 else stride
            self._advance(now, min(step, MAX_ROUNDS - now.rounds))
        return False

    def _soon_repeats(self, now: FastPosition, seen: Seen, stride: int) -> bool:
        """Whether play meets a `seen` position within a stride, as a loop that was missed will."""
        decks = [deck.copy() for deck in now.decks]
        ahead = FastPosition(decks, decks)
        for _ in range(stride):
            self._advance(ahead, 1)
            if ahead.winners or tuple(map(tuple, decks)) in seen:
                return not ahead.winners
        return False

    def _advance(self, now: FastPosition, most: int) -> None:
        """Plays from one to `most` rounds."""
        if limit := self.rules.card_limit:
            before = self._held(now)
            # Only the last of these rounds can reach the limit, since a war is always the last.
            gain = (len(before) - 1) * (self.rules.up + self.rules.prisoners)
            most = max(1, min(most, (limit - max(before)) // gain))
        play_plain = self.for_two if len(now.decks) == 2 else self.for_many
        is_played = play_plain(now, most) or self._play_war(now)
        drew_whole_deck = False if is_played else self._ask_engine(now)
        if limit and not now.winners:
            for seat, held, had in zip(now.seats, self._held(now), before, strict=True):
                if held >= limit and held > had:
                    now.winners, now.reason = (seat,), "card-limit"
        if self.rules.one_pass and not now.winners and (drew_whole_deck or [] in now.decks):
            self._most_cards_win(now)
        while not now.winners and [] in now.decks:
            self._turn_over_or_leave(now, now.decks.index([]))

    def _play_war(self, now: FastPosition) -> bool:
        if self.prisoners and self.prisoners.chosen(now):
            return False
        return self.cards.leaves_wars(len(now.decks)) and self.one_war.play(now)

    def _ask_engine(self, now: FastPosition) -> bool:
        """Plays one round. True if anybody drew the whole of their deck."""
        cards = self.cards
        seats = list(map(Seat, now.seats, map(cards.cards_of, now.decks)))
        if self.keeps_piles:
            for seat, pile in zip(seats, now.piles, strict=True):
                seat.discard = cards.cards_of(pile)
        chosen = self.prisoners.chosen(now) if self.prisoners else ()
        played = Round(self.rules, seats, cards.random, chosen, reports=False)
        played.play()
        now.count_round(played.wars, played.leaders[0].number, self.rules.war_limit)
        if len(played.leaders) > 1 or len([seat for seat in seats if seat.deck]) == 1:
            now.winners = tuple([seat.number for seat in played.leaders])
            won_by: Reason = "short" if played.ran_short else "all-cards"
            now.reason = "stalemate" if len(played.leaders) > 1 else won_by
            return False
        for place, seat in enumerate(seats):
            now.piles[place] = cards.numbers_of(seat.discard)
            now.decks[place] = cards.numbers_of(seat.deck)
        return self.rules.one_pass and any(seat.drawn >= seat.dealt for seat in seats)

    def _turn_over_or_leave(self, now: FastPosition, place: int) -> None:
        if pile := now.piles[place]:
            now.decks[place] = self.cards.shuffle(pile) if self.rules.reshuffle else pile
            now.piles[place] = []
            return
        del now.seats[place], now.decks[place]
        if self.keeps_piles:
            del now.piles[place]
        if len(now.seats) == 1:
            now.winners = (now.seats[0],)

    def _held(self, now: FastPosition) -> list[int]:
        held = list(map(len, now.decks))
        if self.keeps_piles:
            held = [count + len(pile) for count, pile in zip(held, now.piles, strict=True)]
        return held

    def _most_cards_win(self, now: FastPosition) -> None:
        held = self._held(now)
        most = max(held)
        now.winners = tuple([s for s, count in zip(now.seats, held, strict=True) if count == most])
