"""Each option of `Rules` as a form shows it: a label, one plain sentence, and its choices."""

from typing import NamedTuple


class RuleLabel(NamedTuple):
    label: str
    sentence: str
    choices: tuple[str, ...] = ()


SWITCHES = ("peace", "automatic", "underdog", "prisoners")

RULE_LABELS = {
    "players": RuleLabel("Players", "How many sit at the table."),
    "peace": RuleLabel("Peace", "The lowest card wins."),
    "automatic": RuleLabel("Automatic", "A face-up 2 starts a war."),
    "underdog": RuleLabel("Underdog", "A face-down Jack steals the war."),
    "prisoners": RuleLabel("Prisoners", "You may play the top card you won."),
    "decks": RuleLabel("Decks", "More decks make a longer game."),
    "ranks": RuleLabel("Ranks", "Keep at least two; fewer ranks mean more wars."),
    "jokers": RuleLabel("Jokers", "Two in each deck outrank all, in one-card games only."),
    "ace": RuleLabel("Ace", "Above the King, or worth just 1.", ("High", "Low")),
    "face_down": RuleLabel("Face-down cards", "How many each player lays in a war."),
    "short": RuleLabel(
        "Too few for a war",
        "You drop out, or you fight on with your last card.",
        ("Drop out", "Last card fights"),
    ),
    "ties": RuleLabel(
        "What starts a war",
        "With three or more players, two low cards can tie too.",
        ("Any tie", "A tie for best"),
    ),
    "winnings": RuleLabel(
        "Won cards go",
        "Prisoners and reshuffling need a discard pile.",
        ("Under the deck", "On a discard pile"),
    ),
    "pickup": RuleLabel(
        "Pick-up order",
        "Unless won cards are shuffled, some deals never end.",
        ("Shuffled", "Seat order", "Winner’s first", "Winner’s last"),
    ),
    "reshuffle": RuleLabel("Reshuffle", "Shuffle the discard pile each time it is turned over."),
    "score": RuleLabel(
        "Score",
        "Flip one card, or flip two and do the sum, with the Ace as 1.",
        ("One card", "Add two", "Multiply two", "Subtract two"),
    ),
    "round_limit": RuleLabel("Round limit", "After this many rounds, most cards wins."),
    "time_limit": RuleLabel("Time limit", "After this many seconds, most cards wins."),
    "one_pass": RuleLabel("One pass", "Play the dealt cards once; then most cards wins."),
}

MORE_RULES = tuple(name for name in RULE_LABELS if name not in (*SWITCHES, "players"))
