"""The games that go another way from a round of the one on the table."""

from war.engine.seating import Moment
from war.saves import SavedGame, Store, branch_id, new_id
from war.saves.saved_game import game_of
from war.table.play.replay import Replay
from war.table.play.table import Table
from war.together import shared_games


def from_the_replay(saved: SavedGame, table: Table, replay: Replay) -> SavedGame:
    work = tuple(each for each in saved.work if each.round <= replay.step.rounds)
    answers = saved.answers[: replay.step.rounds]
    branch = _branch(
        saved._replace(work=work, answers=answers, laid=0), new_id(), replay.moment, counts=False
    )
    return shared_games.against_computers(branch, table) if table.together == "live" else branch


def without_its_ending(saved: SavedGame, table: Table, rounds: int, store: Store) -> SavedGame:
    """Takes the result back out of the store. A game whose end was seen no longer counts."""
    game = table.game
    store.forget_game(saved.id)
    # The result stands if another tab has finished this same game.
    others = (each for each in store.games() if game_of(each.id) == game_of(saved.id))
    is_uncounted = not any(each.finished for each in others) and store.take_back_result(saved)
    # Somebody who has seen rounds to come could choose their prisoners by them.
    has_peeked = game.rules.has_choices and game.rounds > rounds
    counts = saved.counts and is_uncounted and game.record.time_called and not has_peeked
    moment = table.snapshot.moment._replace(record=game.record.until(rounds))
    return _branch(saved, branch_id(saved.id), moment, counts=counts)


def _branch(saved: SavedGame, slot: str, moment: Moment, *, counts: bool) -> SavedGame:
    return saved._replace(id=slot, moment=moment, counts=counts, cut_short_at=None)
