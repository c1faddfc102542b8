"""The pages of How to play that only some games have."""

from collections.abc import Iterator

from war.engine.cards import Card
from war.engine.judge import judge
from war.engine.options import read_beats
from war.engine.rules import Rules
from war.table.rulebook.examples import a_duel
from war.table.rulebook.rule_labels import RULE_LABELS
from war.table.rulebook.rule_page import EMPTY_STAR, EQUALS, FACE_DOWN, STAR, Figure, RulePage
from war.text import say, say_count

_MOST_STARS_PICTURED = 5
_MOST_PAIRS_PICTURED = 4


def twist_pages(rules: Rules) -> Iterator[tuple[str, RulePage]]:
    if rules.hand:
        yield "hand", _hand(rules)
    if rules.ties == "duel" and rules.players > 2:
        yield "duel", _duel(rules)
    if rules.upset:
        yield "upset", _upset(rules)
    if rules.beats:
        yield "beats", _beats(rules)
    if rules.by_value:
        yield "by_value", _by_value(rules)
    if rules.war_limit:
        yield "war_limit", _stars(rules, rules.war_limit)
    if rules.automatic:
        text = say(
            "A face-up 2 starts a war, at any flip of the round. A face-down 2 does nothing."
        )
        two = Figure(("2H",), say("Starts a war"))
        yield "automatic", RulePage(say("Automatic"), (text,), (two,))
    if rules.underdog:
        text = say(
            "After a war, the face-down cards are turned up. If only one player hid a Jack, "
            "they steal the war. If several did, there is another war."
        )
        jack = Figure(("JS",), say("Steals the war"), is_crowned=True)
        yield "underdog", RulePage(say("Underdog"), (text,), (jack,))
    if rules.prisoners:
        text = say(
            "To open a round, you may play the top card of your discard pile in place of your "
            "deck’s. All choose in secret. If you then do not win the round, wars included, you "
            "lose one more card too."
        )
        deck = Figure((FACE_DOWN,), say("Your deck"))
        prisoner = Figure((f"{rules.ranks[-1]}H",), say("Your prisoner"))
        yield "prisoners", RulePage(say("Prisoners"), (text,), (deck, prisoner))


def _duel(rules: Rules) -> RulePage:
    sentences = (
        say("Only those who tie for best fight."),
        say("The others sit out, and their cards stay in the pot."),
        say("If nobody can win the duel, the fighters lose all, and those who sat out come back."),
        say("A Jack that was laid by somebody who then sat out never counts.")
        if rules.underdog
        else "",
    )
    figures: tuple[Figure, ...] = ()
    if example := a_duel(rules):
        first, second, third = example
        figures = (
            Figure((*first, EQUALS, *second), say("They fight")),
            Figure(third, say("Sits out"), look="is-sitting"),
        )
    return RulePage(say("Duel"), sentences, figures)


def _upset(rules: Rules) -> RulePage:
    small, big = rules.worst_and_best
    is_war_first = judge(rules, {0: [small], 1: [big]}).cause is not None
    sentences = (
        say(
            "When the {small} meets the {big}, the {small} wins, whatever else is showing.",
            small=small.rank_name,
            big=big.rank_name,
        ),
        say("But a face-up 2 starts a war first.") if is_war_first else "",
    )
    figures = (
        Figure((small,), say("Wins"), is_crowned=True),
        Figure((big,), say("Loses"), look="is-toppled"),
    )
    return RulePage(RULE_LABELS["upset"].label, sentences, () if is_war_first else figures)


def _beats(rules: Rules) -> RulePage:
    named = read_beats(rules.beats)
    pairs = [(small, big) for small, big in rules.upsets if (small.rank, big.rank) in named]
    verdicts = {pair: judge(rules, {0: [pair[0]], 1: [pair[1]]}) for pair in pairs}
    outright = [pair for pair, verdict in verdicts.items() if verdict.cause is None]
    sentences = (
        RULE_LABELS["beats"].in_force(rules),
        say("It counts only against the best card showing.") if rules.players > 2 else "",
        say("But a face-up 2 starts a war first.") if len(outright) < len(pairs) else "",
    )
    figures = tuple(
        Figure(pair, say("The {small} beats the {big}.", small=small.rank_name, big=big.rank_name))
        for pair in outright[:_MOST_PAIRS_PICTURED]
        for small, big in [pair]
    )
    return RulePage(RULE_LABELS["beats"].label, sentences, figures)


def _hand(rules: Rules) -> RulePage:
    sentences = (
        RULE_LABELS["hand"].in_force(rules),
        say("The last winner plays first, and the others see that card before they choose."),
        say("In a war, the best card left in your hand fights."),
        say("After each round, hands are filled from the decks."),
    )
    return RulePage(RULE_LABELS["hand"].label, sentences)


def _by_value(rules: Rules) -> RulePage:
    """Pictures one rank for each size of war that its face does not give away."""
    cards = [Card(f"{rank}S") for rank in rules.ranks]
    lettered = {rules.pips(card): card for card in cards if card.rank in "JQKA"}
    numbered = [card for card in cards if card.rank not in "JQKA"]
    figures = tuple(
        Figure((card,), say_count("{count} card", "{count} cards", rules.pips(card)))
        for card in (*numbered[len(numbered) // 2 :][:1], *lettered.values())
    )
    can_start_otherwise = (
        rules.automatic or rules.underdog or (rules.ties == "any" and rules.players > 2)
    )
    otherwise = say_count(
        "A war that is not a tie for best has {count} face-down card each.",
        "A war that is not a tie for best has {count} face-down cards each.",
        rules.face_down,
    )
    sentences = (
        say("The tied card says how many cards each player lays. Only the last is face up."),
        say("Every picture card counts the same.")
        if rules.jokers or len({*"JQK"} & {*rules.ranks}) > 1
        else "",
        otherwise if can_start_otherwise else "",
    )
    return RulePage(RULE_LABELS["by_value"].label, sentences, figures)


def _stars(rules: Rules, limit: int) -> RulePage:
    pictured = min(limit, _MOST_STARS_PICTURED)
    figures = []
    if limit > 1:
        figures.append(Figure((STAR, *[EMPTY_STAR] * (pictured - 1)), say("One war won")))
    if limit == pictured:
        figures.append(Figure((STAR,) * limit, say("Wins"), is_crowned=True))
    sentences = (
        say("Win a war, and a star is yours. Several wars in one round give just one."),
        RULE_LABELS["war_limit"].in_force(rules),
    )
    return RulePage(say("Stars"), sentences, tuple(figures))
