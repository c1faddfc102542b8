"""Seats computer players at a game. They get views; the game itself stays here."""

from collections.abc import Iterable, Mapping, Sequence

from war.engine.arguments import check_type
from war.engine.cards import Card
from war.engine.errors import ChoiceError, quoted
from war.engine.game import Game
from war.engine.outcome import Outcome
from war.players.by_rank import ByRank
from war.players.onlooker import Onlooker
from war.players.ranking import face
from war.players.view import PlayerView, Strategy


def choose(game: Game, onlooker: Onlooker, strategies: Mapping[int, Strategy]) -> set[int]:
    """Which of these seats open the next round with a prisoner."""
    _check_watched(game, onlooker)
    _check_seated(strategies)
    return {
        seat
        for seat, strategy in strategies.items()
        if game.may_play_prisoner(seat) and strategy(onlooker.view(seat))
    }


def view_of(game: Game, onlooker: Onlooker, led: Iterable[str] = ()) -> PlayerView:
    """With `hand`, the view of the seat whose turn it is, once the cards in `led` are played."""
    _check_watched(game, onlooker)
    played = game.seats_of(led)
    for seat in game.order_of_play[len(played) :]:
        return onlooker.view(seat, game.in_hand[seat], played)
    raise ChoiceError("Nobody has a card to choose.")


def choose_cards(
    game: Game, onlooker: Onlooker, strategies: Mapping[int, Strategy], led: Iterable[str] = ()
) -> dict[int, Card]:
    """This round's cards by seat: those `led`, then choices until a seat has no strategy."""
    _check_watched(game, onlooker)
    _check_seated(strategies)
    played = game.seats_of(led)
    for seat in game.order_of_play[len(played) :]:
        if seat not in strategies:
            break
        hand = game.in_hand[seat]
        card = strategies[seat](onlooker.view(seat, hand, played))
        if not isinstance(card, str) or Card(card) not in hand:
            raise ChoiceError(
                f"The strategy of seat {seat} must return a card of view.hand, not {quoted(card)}."
            )
        played[seat] = Card(card)
    return played


def play_out(game: Game, strategies: Sequence[Strategy]) -> Outcome:
    """Plays a fresh game to its end, with one strategy for each seat."""
    _check(game, strategies)
    by_rank = [each.ranks(game.rules) for each in strategies if isinstance(each, ByRank)]
    if not game.rules.has_choices:
        return _play_by_rank(game, [])
    if game.rules.prisoners and len(by_rank) == len(strategies):
        return _play_by_rank(game, by_rank)
    onlooker = Onlooker(game.rules, game.piles, given=game.record.hands is not None)
    seated = dict(enumerate(strategies))
    while game.outcome is None:
        if game.rules.hand:
            onlooker.watch(game.play_round(cards=choose_cards(game, onlooker, seated)))
        else:
            onlooker.watch(game.play_round(choose(game, onlooker, seated)))
    return game.outcome


def _play_by_rank(game: Game, ranks: list[frozenset[str]]) -> Outcome:
    """Plays out a game among players who go by rank alone, so it keeps no memory."""
    tempted = [(seat, wanted) for seat, wanted in enumerate(ranks) if wanted]
    while game.outcome is None:
        piles = game.piles if tempted else ()
        game.play_round(
            [
                seat
                for seat, wanted in tempted
                if (top := piles[seat].top) and face(game.rules, top) in wanted
            ]
        )
    return game.outcome


def _check(game: Game, strategies: Sequence[Strategy]) -> None:
    check_type("game", game, Game, "a Game")
    if isinstance(strategies, str) or not isinstance(strategies, Sequence):
        raise ChoiceError(f"strategies must be a list, one a seat, not {quoted(strategies)}.")
    if len(strategies) != game.rules.players:
        players = game.rules.players
        raise ChoiceError(f"{players} players need {players} strategies, not {len(strategies)}.")
    _check_callable(strategies)
    if game.rounds:
        raise ChoiceError(f"play_out needs a fresh game, not one after round {game.rounds:,}.")


def _check_watched(game: Game, onlooker: Onlooker) -> None:
    check_type("game", game, Game, "a Game")
    check_type("onlooker", onlooker, Onlooker, "an Onlooker")
    if onlooker.rounds != game.rounds:
        raise ChoiceError(
            f"The onlooker has watched {onlooker.rounds:,} rounds of the {game.rounds:,} played."
        )


def _check_seated(strategies: Mapping[int, Strategy]) -> None:
    check_type("strategies", strategies, Mapping, "a dictionary of strategies by seat")
    _check_callable(strategies.values())


def _check_callable(strategies: Iterable[Strategy]) -> None:
    for strategy in strategies:
        if not callable(strategy):
            raise ChoiceError(f"A strategy is a function of a view, not {quoted(strategy)}.")
