"""What a player's finished games add up to."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from war.family.household import FamilyMember
from war.family.score import Score, score_markup
from war.markup.blocks import chapter, figures, remark, theirs
from war.markup.faces import character
from war.saves import Statistics
from war.text import say, say_count
from war.text.numbers import numeral
from war.ui.dialog import Sheet


def whose(member: FamilyMember | None) -> Node:
    """Says whose things a dialog shows, on a device with several players."""
    return member and h.p(".whose")[character(member.animal, "happy"), theirs(member.label)]


def statistics_sheet(
    totals: Statistics, scores: Sequence[Score], owner: FamilyMember | None
) -> Sheet:
    chapters = [
        chapter(sign, title, body)
        for sign, title, body in (
            ("together", say("Between people"), [_between(score) for score in scores]),
            ("robot", say("Against the computer"), _against_the_computer(totals)),
            # Translators: best results.
            ("chart", say("Records"), _records(totals)),
            ("crown", say("Wins by name"), _wins_by_name(totals, scores)),
        )
        if body
    ]
    note = say(
        "A game does not count if it was rewound, opened part-way, opened from the lab "
        "or dealt from typed hands."
    )
    body = [
        whose(owner),
        _numbers((say("Games finished"), totals.games)),
        chapters or remark("bear", "calm", say("Finish a game, and its records will be here.")),
        h.small[note],
    ]
    return Sheet(say("Statistics"), body)


def _numbers(*pairs: tuple[str, int]) -> Node:
    return figures((label, numeral(number)) for label, number in pairs)


def _rows(pairs: Iterable[tuple[str, str]]) -> Node:
    rows = [h.div[h.dt[h.bdi[name]], h.dd[value]] for name, value in pairs]
    return rows and h.dl(".rows")[rows]


def _between(score: Score) -> Node:
    games = say_count("{count} game", "{count} games", score.games)
    return h.div(".between")[score_markup(score, with_names=True), h.small[games]]


def _against_the_computer(totals: Statistics) -> Node:
    if not totals.wins + totals.losses + totals.draws:
        return None
    # Translators: these count games.
    games = (say("Won"), totals.wins), (say("Lost"), totals.losses), (say("Drawn"), totals.draws)
    return _numbers(*games, (say("Most wins in a row"), totals.best_streak))


def _records(totals: Statistics) -> Node:
    def rounds(count: int) -> str:
        return say_count("{count} round", "{count} rounds", count)

    def wars(count: int) -> str:
        return say_count("{count} war", "{count} wars", count)

    def cards(count: int) -> str:
        return say_count("{count} card", "{count} cards", count)

    records = (
        (say("Longest game"), totals.longest, rounds),
        (say("Shortest game"), totals.shortest, rounds),
        (say("Most wars in a game"), totals.most_wars, wars),
        # Translators: of wars in one round.
        (say("Longest chain"), totals.longest_chain, wars),
        (say("Biggest war"), totals.biggest_pot, cards),
    )
    return _rows((label, unit(record)) for label, record, unit in records if record)


def _wins_by_name(totals: Statistics, scores: Sequence[Score]) -> Node:
    """Each name's wins, even if none. It is left out where the scores say it all."""
    rivals = [rival for score in scores for rival in score.rivals]
    if sum(totals.wins_by_name.values()) <= sum(rival.wins for rival in rivals):
        return None
    losers = {rival.name: 0 for rival in rivals if not rival.wins}
    ranked = sorted((losers | dict(totals.wins_by_name)).items(), key=lambda entry: -entry[1])
    return _rows((name, say_count("{count} win", "{count} wins", wins)) for name, wins in ranked)
