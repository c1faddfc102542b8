"""A game that is played from several devices, as it moves between live, a call and neither."""

from dataclasses import replace
from itertools import count

from war.engine.chance import MAX_SEED
from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.seating import Moment, Player
from war.link import read_link
from war.link.invitations import Invitation
from war.link.levels import with_seed
from war.saves import SavedGame, Store, branch_id, new_id
from war.saves.saved_game import game_of
from war.table.play.beginnings import dealt_afresh
from war.table.play.table import Table

_MOST_DEALS_TRACED = 50


def is_to_be_joined(saved: SavedGame) -> bool:
    """Whether it is live, and nobody on this device has yet agreed to use the relay for it."""
    is_from_elsewhere = saved.is_imported and not saved.has_rejoined
    return bool(saved.invitation.secret) and (is_from_elsewhere or not saved.room)


def counted_once(saved: SavedGame, games: list[SavedGame]) -> SavedGame:
    """Makes it a branch of any saved game with the same deal, so that only one result counts."""
    deal = saved.moment.record.until(0)
    same = (g for g in games if g.moment.record.until(0) == deal and not g.is_imported)
    return next((saved._replace(id=branch_id(game.id)) for game in same), saved)


def withdraw_overtaken(store: Store, live: SavedGame) -> None:
    """Takes this device's other branches of a live game out of the statistics. They stay saved."""
    for saved in store.games():
        is_a_branch = saved.id != live.id and game_of(saved.id) == game_of(live.id)
        if is_a_branch and saved.counts and saved.moment.record != live.moment.record:
            if saved.finished:
                store.take_back_result(saved)
            store.save_game(saved._replace(counts=False), saved.finished)


def next_deal(moment: Moment) -> Moment:
    """The deal that Play again gives, which is the same on every device."""
    seeds = (seed % (MAX_SEED + 1) for seed in count(moment.record.seed + 1))
    return dealt_afresh(moment, lambda: next(seeds))


def first_seed(saved: SavedGame) -> int:
    """The seed of the invitation. A link to a moment is not kept whole, so it gives this deal's."""
    try:
        return read_link(saved.origin).record.seed if saved.origin else saved.moment.record.seed
    except WarError:
        return saved.moment.record.seed


def deals_so_far(saved: SavedGame) -> list[Moment]:
    """The deals from the invitation's to this one, or only this one if they cannot be traced."""
    seed, deals = saved.moment.record.seed, [with_deal(saved, first_seed(saved)).moment]
    while deals[-1].record.seed != seed and len(deals) < _MOST_DEALS_TRACED:
        deals.append(next_deal(deals[-1]))
    return deals if deals[-1].record.seed == seed else [with_deal(saved, seed).moment]


def with_deal(saved: SavedGame, seed: int) -> SavedGame:
    """A new game for the same invitation."""
    moment = Moment(with_seed(saved.moment.record.until(0), seed), saved.moment.seating)
    return SavedGame(new_id(), moment, saved.origin, invitation=saved.invitation)


def lasts_until(game: Game, rounds: int) -> bool:
    ahead = game.copy()
    while ahead.outcome is None and ahead.rounds < rounds:
        ahead.play_round()
    return ahead.rounds >= rounds


def caught_up(saved: SavedGame, rounds: int) -> SavedGame:
    """The game after that many rounds, forward or back. On a call, the deal fixes them all."""
    record, seating = saved.moment[:2]
    return saved._replace(
        moment=Moment(replace(record, rounds=rounds), seating),
        work=tuple(each for each in saved.work if each.round <= rounds),
        was_played_for=saved.was_played_for or (seating.mode == "maths" and rounds > record.rounds),
        is_past_question=False,
    )


def on_a_call(saved: SavedGame, seat: int) -> SavedGame:
    return saved._replace(invitation=Invitation(seat, saved.invitation.cast), room="")


def apart(saved: SavedGame, seat: int | None = None) -> SavedGame:
    """A game of this device's own. Given a `seat`, computers take all the others."""
    seating = saved.moment.seating
    players = tuple(
        Player("steady") if player.kind == "person" and seat not in (n, None) else player
        for n, player in enumerate(seating.players)
    )
    moment = saved.moment._replace(seating=seating._replace(players=players))
    return saved._replace(moment=moment, origin="", invitation=Invitation(), room="")


def against_computers(saved: SavedGame, table: Table) -> SavedGame:
    """The game of one who stops playing together.

    A watcher gets the last person's cards or, as those would show a hand, a new deal.
    """
    if table.turns.here:
        return apart(saved, table.turns.here[0])
    watched = saved._replace(id=new_id(), counts=False, cut_short_at=None)
    if table.game.rules.hand:
        watched = SavedGame(new_id(), dealt_afresh(saved.moment))
    return apart(watched, table.turns.people[-1])
