"""The ways in which a game might go on, for somebody who cannot see the order of the cards."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from war.engine.cards import Card
from war.engine.chance import check_seed, shuffle
from war.engine.errors import WarError, quoted
from war.engine.game import Game
from war.engine.pickup import best_first
from war.engine.rules import Rules
from war.lab.fast import PLAYS_FAST, FastGame
from war.lab.fast.position import FastPosition
from war.lab.run.batches import GAMES
from war.lab.win_chance.tally import USUAL_GAMES, Tally

# The winners, of whom an endless game has none, and the last round.
End = tuple[tuple[int, ...], int]


def chances(game: Game, games: int = USUAL_GAMES, seed: int = 0) -> tuple[float, ...]:
    """Each seat's chance of winning outright from this position, by playing on `games` times.

    It knows which cards are in each deck and discard pile, but not their order, and what has been
    used of any limit but the clock. Nobody plays another prisoner, and a hand is played in
    the order drawn. `game` is left as it is.
    """
    if not isinstance(game, Game):
        raise WarError(f"chances needs a Game, such as Game(seed=42), not {quoted(game)}.")
    GAMES.check(games)
    return Futures(game, check_seed(seed)).tally(range(games)).shares


class Futures:
    """The games played on from a position. Each has a number, and is the same by either path."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game, self._seed = game.copy(), seed
        # With no choices and no clock, a game that goes round and round can be seen to.
        self._rules = rules = game.rules.replace(prisoners=False, time_limit=None)
        self._held = holdings(game)
        self._fast = FastGame(rules, None, False, ()) if PLAYS_FAST.allows(rules) else None
        if self._fast:
            numbers = self._fast.cards.numbers_of
            self._numbered = [
                (seat, numbers(deck), numbers(discard))
                for seat, (deck, discard) in enumerate(self._held)
                if deck or discard
            ]

    def tally(self, numbers: Iterable[int]) -> Tally:
        wins, games, lengths = [0] * self._rules.players, 0, Counter[int]()
        for winners, rounds in map(self.play, numbers):
            games += 1
            if len(winners) == 1:
                wins[winners[0]] += 1
            if winners:
                lengths[rounds - self._game.rounds] += 1
        return Tally(tuple(wins), games, lengths)

    def play(self, number: int) -> End:
        if self._game.outcome:
            return _end_of(self._game)
        return self._play_fast(self._fast, number) if self._fast else self.play_slowly(number)

    def play_slowly(self, number: int) -> End:
        """Plays one future by the engine alone, without the fast path."""
        future = _Future(self._game, self._rules, self._seed_of(number))
        while future.outcome is None:
            future.play_round()
        return _end_of(future)

    def _seed_of(self, number: int) -> int:
        # Neighbouring seeds share no game.
        return self._seed * GAMES.high + number

    def _play_fast(self, fast: FastGame, number: int) -> End:
        fast.cards.reseed(self._seed_of(number))
        shuffled, game = fast.cards.shuffle, self._game
        decks, piles = [], []
        for seat, unshuffled_deck, unshuffled_pile in self._numbered:
            deck, pile = shuffled(unshuffled_deck.copy()), shuffled(unshuffled_pile.copy())
            if self._rules.one_pass:
                # To the fast path, a pass ends with the deck, and whatever lies below is a pile.
                left = game.left_in_pass[seat]
                deck, pile = deck[:left], deck[left:] + pile
            decks.append(deck if fast.keeps_piles else deck + pile)
            piles.append(pile)
        now = FastPosition(decks, piles if fast.keeps_piles else decks)
        now.seats = [seat for seat, _, _ in self._numbered]
        now.rounds, now.wars_won = game.rounds, list(game.wars_won)
        fast.play_on(now, {})
        return now.winners, now.rounds


def holdings(game: Game) -> list[tuple[list[Card], list[Card]]]:
    """Each seat's deck and discard pile, best first, so that nothing is left of their order.

    A hand counts as part of the deck, since nobody else can tell them apart.
    """

    def in_order(cards: Iterable[Card]) -> list[Card]:
        return best_first(game.rules, sorted(cards))

    return [
        (in_order(hand[:unseen]), in_order(hand[unseen:]))
        for hand, piles in zip(game.hands, game.piles, strict=True)
        for unseen in [piles.hand + piles.deck]
    ]


class _Future(Game):
    """A copy of a game, with every pile shuffled by a generator of its own."""

    def __init__(self, game: Game, rules: Rules, seed: int) -> None:
        vars(self).update(vars(game.copy()))
        self._rules, self._generator = rules, Random(seed)
        self._reports = self._must_undo = False
        for seat, (deck, discard) in zip(self._seats, holdings(game), strict=True):
            shuffle(deck, self._generator.random)
            shuffle(discard, self._generator.random)
            size = len(seat.in_hand)
            seat.in_hand, seat.deck, seat.discard = deck[:size], deck[size:], discard
        self._first_seen = {self._position(): self._rounds} if rules.can_cycle else None


def _end_of(game: Game) -> End:
    outcome = game.outcome
    return outcome.winners if outcome and outcome.reason != "endless" else (), game.rounds
