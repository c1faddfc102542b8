"""The ways that a game begins: from a link, or from a fresh deal."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count

from war import link
from war.engine.chance import random_seed
from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.record import Record
from war.engine.seating import Moment, Player, Seating, tidy_name
from war.link.invitations import read_invitation
from war.link.levels import with_seed
from war.link.writing import invitation_keys, join, write_invitation
from war.saves import SavedGame, new_id
from war.table.words.cast import cast_from, first_person

# A link to a moment may be long, and is never resumed, so only its start is kept.
_ORIGIN_LENGTH = 60
# A practice, or a game that was shortened, remembers after its mark the game to play again.
_PRACTICE, _SHORTENED = "practice", "shortened"
_REMATCH = "rematch"
_DEALS_TRIED = 12
_LONGEST_GAME_TRIED = 60


def linked_game(address: str) -> SavedGame | None:
    """The game that a link opens.

    Raises if the link is bad. Its `origin` is one spelling for all the ways to write the link.
    """
    keys = {} if link.class_key(address)[0] else link.fields(address)
    if not keys or "lab" in keys:
        return None
    moment = link.read_link(address)
    invitation = read_invitation(keys, moment)
    if invitation.secret:
        moment, invitation = (
            Moment(moment.record.until(0), moment.seating),
            invitation._replace(seat=None),
        )
    if invitation.secret:
        origin = write_invitation(moment, invitation, names=True)
    elif invitation.is_together and not moment.has_begun:
        # Saved calls are found again by this spelling, which has never had a checksum.
        origin = join(invitation_keys(moment, invitation, names=True))
    elif link.has_deal(keys):
        origin = link.write_moment(moment, names=True)
    else:
        origin = link.write_fresh_link(moment, names=True)
    if moment.has_begun:
        saved = SavedGame(
            new_id(), moment, origin[:_ORIGIN_LENGTH], counts=False, invitation=invitation
        )
        return saved._replace(is_past_question=link.is_answered(keys))
    dealt = moment if link.has_deal(keys) else dealt_afresh(moment)
    return SavedGame(new_id(), dealt, origin, invitation=invitation)


def is_played(saved: SavedGame) -> bool:
    """Whether anybody has played in it, which they have not in a link's moment as it opened."""
    if saved.counts:
        return saved.moment.has_begun
    as_opened = link.write_moment(saved.moment, names=True)[:_ORIGIN_LENGTH]
    return saved.moment.has_begun and saved.origin != as_opened


def dealt_afresh(moment: Moment, new_seed: Callable[[], int] = random_seed) -> Moment:
    """The same game with new cards. Little ones get a deal that has a war and a winner."""
    record = moment.record.until(0)
    is_short = (record.rules.round_limit or _LONGEST_GAME_TRIED + 1) <= _LONGEST_GAME_TRIED
    for _ in range(_DEALS_TRIED):
        record = with_seed(record, new_seed())
        if not (moment.seating.mode == "little" and is_short) or _is_eventful(record):
            break
    return Moment(record, moment.seating)


def rematch(saved: SavedGame) -> SavedGame:
    """A fresh deal of a game, with the same people, faces and rules."""
    # It began with no link, but New game still starts from a link's rules.
    fresh = SavedGame(new_id(), dealt_afresh(game_to_repeat(saved)), saved.origin and _REMATCH)
    return with_the_people_of(saved, fresh)._replace(title=saved.title)


def with_the_people_of(earlier: SavedGame, fresh: SavedGame) -> SavedGame:
    """Keeps each person who they were, though a practice may have other seats than its game.

    If they are not all in both, their names say who they are.
    """
    was, now = _seats_of_people(earlier), _seats_of_people(fresh)
    if len(was) != len(now):
        return fresh
    others = (seat for seat in count() if seat not in was)
    seats = range(fresh.moment.record.rules.players)
    came_from = [was[now.index(seat)] if seat in now else next(others) for seat in seats]
    people = tuple(earlier.people[n] if n in was else "" for n in came_from if earlier.people)
    if earlier.cast is None:
        return fresh._replace(people=people)
    faces = cast_from(earlier.cast)
    return fresh._replace(people=people, cast=",".join(faces[n] for n in came_from))


def _seats_of_people(saved: SavedGame) -> list[int]:
    return [seat for seat, each in enumerate(saved.moment.seating.players) if each.kind == "person"]


def at_stage(moment: Moment, stage: int) -> Moment:
    """The same game of Little ones from its start, grown to another stage, or at 0 not at all."""
    record, seating = moment.record, moment.seating._replace(stage=stage)
    if seating.asks_for_fewer != moment.seating.asks_for_fewer:
        record = replace(record.until(0), rules=record.rules.replace(peace=seating.asks_for_fewer))
    return Moment(record, seating)


def practice_for(moment: Moment, facts: list[list[str]]) -> SavedGame:
    """A game that practises facts. `facts` has each person's own, in seat order."""
    from war.maths.practice import own_practice

    origin = f"{_PRACTICE}:{link.write_fresh_link(moment, names=True)}"
    return SavedGame(new_id(), own_practice(moment, facts, random_seed()), origin)


def shortened(saved: SavedGame, more_rounds: int) -> SavedGame:
    """The same game with a round limit, which changes none of the rounds already played."""
    record = saved.moment.record
    rules = record.rules.replace(round_limit=record.rounds + more_rounds)
    origin = f"{_SHORTENED}:{link.write_fresh_link(saved.moment, names=True)}"
    return saved._replace(
        moment=saved.moment._replace(record=replace(record, rules=rules)), origin=origin
    )


def game_to_repeat(saved: SavedGame) -> Moment:
    """The game to deal again: the one that a practice was for, or this one at its full length.

    Any growth is undone, as each fresh deal is suited to the child anew, except on a call.
    """
    mark, _, fresh_link = saved.origin.partition(":")
    if mark in (_PRACTICE, _SHORTENED):
        with suppress(WarError):
            return link.read_link(fresh_link)
    has_grown = saved.moment.seating.stage and not saved.invitation.is_together
    return at_stage(saved.moment, 0) if has_grown else saved.moment


def renamed(seating: Seating, name: str) -> Seating:
    """Gives the first person that name."""
    players = list(seating.players)
    if (seat := first_person(players)) is not None:
        players[seat] = Player("person", tidy_name(name))
    return seating._replace(players=tuple(players))


def _is_eventful(record: Record) -> bool:
    game = Game.from_record(record)
    while game.outcome is None:
        game.play_round()
    is_whole = game.rounds == record.rules.round_limit
    return game.wars > 0 and len(game.outcome.winners) == 1 and is_whole
