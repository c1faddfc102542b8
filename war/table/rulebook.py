"""How to play, written from the rules in force."""

from collections.abc import Iterator
from typing import NamedTuple

from war.engine.cards import Card, rank_name
from war.engine.options import MAX_ROUNDS
from war.engine.rules import Rules
from war.engine.seating import Seating
from war.table.words import count, listed, minutes, problem


class Page(NamedTuple):
    """A `picture` is cards, "?" for one face down, "_" for one missing, and words in between."""

    title: str
    text: str
    picture: tuple[str, ...] = ()


def rulebook(rules: Rules, company: Seating) -> list[Page]:
    ranks = sorted(rules.ranks, key=lambda rank: rules.value(Card(f"{rank}S")))
    best_last = ranks[::-1] if rules.peace else ranks
    return [
        _flip(rules, best_last),
        _order(rules, ranks),
        _war(rules, best_last),
        *_twists(rules),
        _running_out(rules),
        _winnings(rules),
        _the_end(rules),
        *_ways_to_play(company),
    ]


def _flip(rules: Rules, best_last: list[str]) -> Page:
    best = "lowest" if rules.peace else "highest"
    good, poor = best_last[-1], best_last[0]
    if rules.up == 1:
        text = f"Everybody flips their top card. The {best} card wins them all."
        return Page("Flip", text, (f"{good}S", "beats", f"{poor}H"))
    verb = {
        "sum": "adds them",
        "product": "multiplies them",
        "difference": "takes the smaller from the larger",
    }[rules.score]
    cards = [Card(f"{good}S"), Card(f"{best_last[len(best_last) // 2 - 1]}H")]
    text = (
        f"Everybody flips two cards and {verb}. The {best} total wins them all. "
        "A lone last card loses to any two."
    )
    return Page("Flip", text, (*cards, f"{problem(rules, cards)} = {rules.score_of(cards)}"))


def _order(rules: Rules, ranks: list[str]) -> Page:
    cards = [f"{rank}{'SHCD'[at % 4]}" for at, rank in enumerate(ranks)] + ["XX"] * rules.jokers
    text = f"From low to high. Suits never matter. The game uses {count(rules.decks, 'deck')}"
    text += ", and cards that cannot be dealt evenly are set aside."
    pictures = [Card(card) for card in cards if card[0] in "AJQK"]
    if rules.up == 2 and pictures:
        text += f" {listed(f'{rank_name(c.rank)} is {rules.value(c)}' for c in pictures)}."
    return Page("The cards", text, tuple(cards))


def _war(rules: Rules, best_last: list[str]) -> Page:
    what = "cards" if rules.up == 1 else "totals"
    text = f"When the best {what} tie, it is war!"
    if rules.players > 2:
        if rules.ties == "any":
            text = f"When any two {what} tie, even poor ones, it is war!"
        text += " Everybody takes part, tied or not."
    down = f"lays {count(rules.face_down, 'card')} face down and " if rules.face_down else ""
    text += f" Each player {down}flips again. The winner takes it all. Another tie is another war."
    tied = best_last[len(best_last) // 2]
    again = ("?",) * rules.face_down + (f"{best_last[-1]}D", f"{best_last[0]}C")[: rules.up]
    return Page("War", text, (f"{tied}S", "ties", f"{tied}H", "so", *again))


def _twists(rules: Rules) -> Iterator[Page]:
    if rules.automatic:
        text = "A face-up 2 starts a war, at any flip of the round. A face-down 2 does nothing."
        yield Page("Automatic", text, ("2H", "starts a war"))
    if rules.underdog:
        text = (
            "After a war, the face-down cards are turned up. If only one player hid a Jack, "
            "they steal the war. If several did, there is another war."
        )
        yield Page("Underdog", text, ("?", "JS", "?", "steals it"))
    if rules.prisoners:
        text = (
            "To open a round, you may play the top card of your discard pile in place of your "
            "deck’s. All choose in secret. If you then do not win the round, wars included, you "
            "lose one more card too."
        )
        yield Page("Prisoners", text, ("?", "or", f"{rules.ranks[-1]}H"))


def _running_out(rules: Rules) -> Page:
    needed = rules.face_down + rules.up
    if rules.short == "lose":
        text = (
            f"A war takes {count(needed, 'card')}. With fewer, you drop out and lose them all. "
            "If everybody is short, whoever has the most stays in."
        )
        picture = ("?",) * (needed - 1) + ("_", "is too few")
    else:
        text = (
            "With too few cards for a war, lay fewer face down. Your last card stands for every "
            "later battle of that war."
        )
        if rules.players > 2:
            text += " Last cards that tie for best give way to a player who still has cards."
        picture = ("_",) * rules.face_down + (f"{rules.ranks[-1]}C", "fights on")
    return Page("Running out", f"{text} A tie that nobody can settle is a draw.", picture)


def _winnings(rules: Rules) -> Page:
    order = {
        "shuffled": "shuffled",
        "seat": "picked up in seat order",
        "winner-first": "picked up with the winner’s first",
        "winner-last": "picked up with the winner’s last",
    }[rules.pickup]
    if rules.winnings == "bottom":
        return Page("Won cards", f"They are {order}, and go under the winner’s deck.")
    turned = "shuffled to make" if rules.reshuffle else "turned over to make"
    return Page(
        "Won cards",
        f"They are {order}, and go face up on the winner’s discard pile. "
        f"When a deck runs out, that pile is {turned} a new one.",
    )


def _the_end(rules: Rules) -> Page:
    limits = [
        *([f"after {count(rules.round_limit, 'round')}"] if rules.round_limit else []),
        *([f"when the clock’s {minutes(rules.time_limit)} run out"] if rules.time_limit else []),
        *(["when somebody has played all their dealt cards once"] if rules.one_pass else []),
    ]
    text = "Run out of cards and you are out. The last player with cards wins."
    if limits:
        text += f" The game also stops {' or '.join(limits)}; then most cards wins."
    if rules.can_cycle:
        text += " If the cards ever come round to the same order, the game is a draw."
    if not rules.round_limit and not rules.one_pass:
        text += f" After {MAX_ROUNDS:,} rounds it is a draw."
    return Page("Winning", f"{text} Finish now stops at once, and most cards wins.")


def _ways_to_play(company: Seating) -> Iterator[Page]:
    if company.mode == "who":
        yield Page("Who won?", "After each flip, tap the winning card, or War for a tie.")
    if company.mode == "maths":
        yield Page("Your total", "After each flip, type your own total. A slip costs nothing.")
    keys = "Press Flip, tap your deck, or press Space or Enter. P plays a prisoner."
    if company.facing:
        keys = (
            "Each player taps their own deck. On a keyboard, the near player has A to flip and "
            "S for a prisoner; the far player has L and K."
        )
    yield Page("Controls", keys)
