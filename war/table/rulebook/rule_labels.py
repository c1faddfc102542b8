"""Each option of `Rules` in words: how a form asks for it, and what its value means."""

from collections.abc import Callable
from typing import NamedTuple

from war.engine.cards import RANKS, rank_name
from war.engine.options import OPTIONS, read_beats
from war.engine.rules import Rules
from war.engine.seating import Mode
from war.text import all_of, say, say_as, say_count


class RuleLabel(NamedTuple):
    """One option in words.

    `sentence` goes under the form's label. `in_force` states a value, with no label near.
    """

    label: str
    sentence: str
    in_force: Callable[[Rules], str]
    choices: tuple[str, ...] = ()


def _switch(name: str, label: str, sentence: str, on: str, off: str) -> dict[str, RuleLabel]:
    return {name: RuleLabel(label, sentence, lambda rules: on if getattr(rules, name) else off)}


def _choice(
    name: str, label: str, sentence: str, values: dict[str, tuple[str, str]]
) -> dict[str, RuleLabel]:
    """Labels a choice. Each value, in the option's own order, has a short name and a sentence."""
    choices = tuple(choice for choice, _ in values.values())
    return {
        name: RuleLabel(label, sentence, lambda rules: values[getattr(rules, name)][1], choices)
    }


def _players(rules: Rules) -> str:
    return say_count("{count} player.", "{count} players.", rules.players)


def _decks(rules: Rules) -> str:
    return say_count("{count} deck is dealt.", "{count} decks are dealt.", rules.decks)


def _ranks(rules: Rules) -> str:
    left_out = [rank for rank in RANKS if rank not in rules.ranks]
    if not left_out:
        return say("Every rank is dealt.")
    if len(left_out) < len(rules.ranks):
        return say("Left out of the deck: {ranks}.", ranks=all_of(map(rank_name, left_out)))
    return say("Only these are dealt: {ranks}.", ranks=all_of(map(rank_name, rules.ranks)))


def _face_down(rules: Rules) -> str:
    if not rules.face_down:
        return say("A war has no face-down cards.")
    return say_count(
        "A war has {count} face-down card each.",
        "A war has {count} face-down cards each.",
        rules.face_down,
    )


def _round_limit(rules: Rules) -> str:
    if not rules.round_limit:
        return say("There is no round limit.")
    return say_count(
        "The game stops after {count} round.",
        "The game stops after {count} rounds.",
        rules.round_limit,
    )


def _war_limit(rules: Rules) -> str:
    if not rules.war_limit:
        return say("Winning wars does not end the game.")
    return say_count(
        "The first to win {count} war wins.", "The first to win {count} wars wins.", rules.war_limit
    )


def _card_limit(rules: Rules) -> str:
    if not rules.card_limit:
        return say("No number of cards wins early.")
    return say_count(
        "The first to win a round and hold {count} card wins.",
        "The first to win a round and hold {count} cards wins.",
        rules.card_limit,
    )


def _hand(rules: Rules) -> str:
    if not rules.hand:
        return say("Nobody holds a hand.")
    return say("Each player chooses from a hand of {size}.", size=rules.hand)


def _beats(rules: Rules) -> str:
    pairs = [(rank_name(small), rank_name(big)) for small, big in read_beats(rules.beats)]
    said = [say("The {small} beats the {big}.", small=small, big=big) for small, big in pairs]
    return " ".join(said) or say("No card has a special power.")


def _time_limit(rules: Rules) -> str:
    if not rules.time_limit:
        return say("There is no time limit.")
    minutes, seconds = divmod(rules.time_limit, 60)
    if seconds:
        return say_count(
            "The game stops after {count} second.",
            "The game stops after {count} seconds.",
            rules.time_limit,
        )
    return say_count(
        "The game stops after {count} minute.", "The game stops after {count} minutes.", minutes
    )


SWITCHES = ("peace", "automatic", "underdog", "prisoners")

RULE_LABELS = {
    "players": RuleLabel(say("Players"), say("How many sit at the table."), _players),
    **_switch(
        "peace",
        say("Peace"),
        say("The lowest card wins."),
        on=say("The lowest card wins."),
        off=say("The highest card wins."),
    ),
    **_switch(
        "automatic",
        say("Automatic"),
        say("A face-up 2 starts a war."),
        on=say("A face-up 2 starts a war."),
        off=say("A 2 does not start a war."),
    ),
    **_switch(
        "underdog",
        # Translators: a rule's name: a hidden Jack steals the war.
        say("Underdog"),
        say("A face-down Jack steals the war."),
        on=say("A face-down Jack steals the war."),
        off=say("A Jack does not steal."),
    ),
    **_switch(
        "prisoners",
        say("Prisoners"),
        say("You may play the top card you won."),
        on=say("You may play the top card you won."),
        off=say("There are no prisoners."),
    ),
    "decks": RuleLabel(say("Decks"), say("More decks make a longer game."), _decks),
    "ranks": RuleLabel(say("Ranks"), say("Keep at least two; fewer ranks mean more wars."), _ranks),
    **_switch(
        "jokers",
        say("Jokers"),
        say("Two in each deck outrank all, in one-card games only."),
        on=say("Jokers are in."),
        off=say("There are no jokers."),
    ),
    **_choice(
        "ace",
        say("Ace"),
        say("Above the King, or worth just 1."),
        {
            "high": (say_as("the Ace", "High"), say("The Ace is high.")),
            "low": (say_as("the Ace", "Low"), say("The Ace is worth 1.")),
        },
    ),
    "face_down": RuleLabel(
        say("Face-down cards"), say("How many each player lays in a war."), _face_down
    ),
    **_choice(
        "short",
        say("Too few for a war"),
        say("You drop out, you fight on with your last card, or all lay fewer."),
        {
            "lose": (say("Drop out"), say("With too few for a war, you drop out.")),
            "last-card": (say("Last card fights"), say("Your last card fights on in a war.")),
            "fewer": (say("All lay fewer"), say("If one has too few for a war, all lay fewer.")),
        },
    ),
    **_choice(
        "ties",
        say("What starts a war"),
        say("With three or more: do low ties count, and who fights?"),
        {
            "any": (say("Any tie"), say("Any tie starts a war.")),
            "best": (say("A tie for best"), say("Only a tie for best starts a war.")),
            "duel": (say("Only the tied fight"), say("Only those who tie for best fight the war.")),
        },
    ),
    **_choice(
        "winnings",
        # Translators: a heading, over "Under the deck" and "On a discard pile".
        say("Won cards go"),
        say("Prisoners and reshuffling need a discard pile."),
        {
            "bottom": (say("Under the deck"), say("Won cards go under the deck.")),
            "discard": (say("On a discard pile"), say("Won cards go on a discard pile.")),
        },
    ),
    **_choice(
        "pickup",
        say("Pick-up order"),
        say("Unless won cards are shuffled, some deals never end."),
        {
            "shuffled": (say("Shuffled"), say("Won cards are shuffled.")),
            "seat": (say("Seat order"), say("Won cards are picked up in seat order.")),
            # Translators: the winner's cards are picked up first.
            "winner-first": (say("Winner’s first"), say("The winner’s cards are picked up first.")),
            "winner-last": (say("Winner’s last"), say("The winner’s cards are picked up last.")),
            "best-first": (say("Best first"), say("The best cards are picked up first.")),
            "last-first": (say("Last laid first"), say("The last cards laid are picked up first.")),
            "in-turn": (
                say("In turn"),
                say("Won cards are picked up one from each player in turn."),
            ),
        },
    ),
    **_switch(
        "reshuffle",
        say("Reshuffle"),
        say("Shuffle the discard pile each time it is turned over."),
        on=say("The discard pile is shuffled to make a new deck."),
        off=say("The discard pile is not shuffled."),
    ),
    **_choice(
        "score",
        # Translators: a rule: what the flipped cards count as.
        say("Score"),
        say("Flip one card, or make a number of several, with the Ace as 1."),
        {
            "rank": (say("One card"), say("Each player flips one card.")),
            "sum": (say("Add two"), say("Each player adds two cards.")),
            "product": (say("Multiply two"), say("Each player multiplies two cards.")),
            "difference": (say("Subtract two"), say("Each player subtracts two cards.")),
            "fraction": (say("Fraction"), say("Each player makes a fraction of two cards.")),
            "tens": (say("Two digits"), say("Each player makes a two-digit number.")),
            "hundreds": (say("Three digits"), say("Each player makes a three-digit number.")),
        },
    ),
    "round_limit": RuleLabel(
        say("Round limit"), say("After this many rounds, most cards wins."), _round_limit
    ),
    "time_limit": RuleLabel(
        say("Time limit"), say("After this many minutes, most cards wins."), _time_limit
    ),
    **_switch(
        "one_pass",
        say("One pass"),
        say("Play the dealt cards once; then most cards wins."),
        on=say("The dealt cards are played only once."),
        off=say("Won cards are played again."),
    ),
    **_switch(
        "upset",
        say("Upset"),
        say("The worst card beats the best, as when a 2 beats an Ace."),
        on=say("The worst card beats the best."),
        off=say("Nothing beats the best card."),
    ),
    **_switch(
        "by_value",
        say("War by value"),
        say("The tied card says how many to lay: 7s lay seven."),
        on=say("The tied card says how many cards a war takes."),
        off=say("Every war takes the same number of cards."),
    ),
    **_switch(
        "negatives",
        say("Negatives"),
        say("Hearts and diamonds count below zero."),
        on=say("Hearts and diamonds count below zero."),
        off=say("No card counts below zero."),
    ),
    "war_limit": RuleLabel(
        say("Wars to win"), say("The first to win this many wars wins the game."), _war_limit
    ),
    "card_limit": RuleLabel(
        say("Cards to win"), say("The first to hold this many cards wins the game."), _card_limit
    ),
    "hand": RuleLabel(
        say("Cards in hand"), say("Hold this many, and choose which to play."), _hand
    ),
    **_switch(
        "by_suit",
        say("Deal by suit"),
        say("Blacks against reds, or a suit each."),
        on=say("The deal is by suit, so everybody gets the same ranks."),
        off=say("The suits are mixed in the deal."),
    ),
    "beats": RuleLabel(say("Special cards"), say("Let a card beat better ones."), _beats),
}

MORE_RULES = tuple(name for name in RULE_LABELS if name not in (*SWITCHES, "players"))

# Each mode's short name, and its sentence.
MODE_LABELS: dict[Mode, tuple[str, str]] = {
    "play": (say("Just play"), say("The table says who won.")),
    "who": (say("Who won?"), say("You tap the winning card.")),
    "maths": (say("Do the maths"), say("You answer a problem about your cards.")),
    "little": (say("Little ones"), say("A child taps the winner, and the menu is locked.")),
}


def differences(rules: Rules, usual: Rules) -> list[str]:
    """A sentence for each option in which `rules` differ from the `usual` ones."""
    return [
        RULE_LABELS[name].in_force(rules)
        for name in OPTIONS
        if getattr(rules, name) != getattr(usual, name)
    ]


def game_title(rules: Rules) -> str:
    if rules.negatives:
        return {
            # Translators: {game} is the game's name, such as War.
            "rank": say("{game}: Negatives", game=rules.title),
            "sum": say("{game}: Add negatives", game=rules.title),
            "difference": say("{game}: Subtract negatives", game=rules.title),
            "product": say("{game}: Multiply negatives", game=rules.title),
        }[rules.score]
    return {
        "rank": rules.title,
        "sum": say("{game}: Add", game=rules.title),
        "difference": say("{game}: Subtract", game=rules.title),
        "product": say("{game}: Multiply", game=rules.title),
        "fraction": say("{game}: Fractions", game=rules.title),
        "tens": say("{game}: Tens", game=rules.title),
        "hundreds": say("{game}: Hundreds", game=rules.title),
    }[rules.score]
