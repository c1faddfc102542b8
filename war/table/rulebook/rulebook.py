"""How to play, written from the rules in force."""

from collections.abc import Iterator

from war.engine.cards import JOKER_RANK, Card, new_pack, rank_name
from war.engine.deal import Hands, deal
from war.engine.options import MAX_ROUNDS
from war.engine.rules import Rules
from war.engine.seating import Seating
from war.markup.cards import Faces
from war.table.rulebook.examples import Showing, a_tie, a_win, cards_down_after
from war.table.rulebook.rule_labels import RULE_LABELS
from war.table.rulebook.rule_page import EQUALS, FACE_DOWN, MISSING, Figure, RulePage
from war.table.rulebook.scoring import how_to_answer, how_to_score
from war.table.rulebook.twist_pages import twist_pages
from war.table.words.sums import faces_for, worked_out
from war.text import say, say_as, say_count
from war.text.numbers import sums_run_leftwards


def rulebook(
    rules: Rules, seating: Seating, hands: Hands | None = None, *, letter_keys: bool = True
) -> dict[str, RulePage]:
    """The pages by topic, in reading order. `hands` are those that were given, if any."""
    return {
        "flip": _flip(rules, seating.faces),
        **dict(_questions(rules, seating)),
        "war": _war(rules),
        **dict(twist_pages(rules)),
        "cards": _cards(rules, hands, faces_for(rules, seating.mode)),
        "short": _running_out(rules),
        "winnings": _winnings(rules),
        "end": _the_end(rules),
        "controls": RulePage(
            say("Controls"), tuple(_controls(rules, seating, letter_keys=letter_keys))
        ),
    }


def _flip(rules: Rules, faces: str) -> RulePage:
    figures: tuple[Figure, ...] = ()
    if example := a_win(rules):
        good, poor = example
        figures = (
            # Translators: a verb, under the card that wins.
            Figure(good, _worked_out(rules, good) or say("Wins"), is_crowned=True),
            Figure(poor, _worked_out(rules, poor) or say("Loses")),
        )
    return RulePage(say_as("a rule", "Flip"), how_to_score(rules, faces), figures)


def _worked_out(rules: Rules, cards: Showing) -> str:
    as_read = cards[::-1] if sums_run_leftwards() else cards
    return worked_out(rules, as_read) if rules.up > 1 or rules.negatives else ""


def _questions(rules: Rules, seating: Seating) -> Iterator[tuple[str, RulePage]]:
    if seating.mode == "little":
        number = say("Tap the smaller number.") if rules.peace else say("Tap the bigger number.")
        sentences = (
            say("Tap the card that wins.")
            if rules.upsets
            else number
            if rules.up == 1
            else say("Tap the cards that win."),
            say("If they are the same, tap either."),
            say("In a war, tap each card down.") if rules.face_down or rules.by_value else "",
            say("Grown-ups: hold the lock in the corner for the menu."),
        )
        yield "little", RulePage(say("Little ones"), sentences)
    if seating.mode == "who":
        asked = say("After each flip, tap the winning card, or War if the cards start one.")
        yield "who", RulePage(say("Who won?"), (asked,))
    if seating.mode == "maths":
        stars = say("Right first time earns a star. After a slip, a picture helps you try again.")
        yield "maths", RulePage(say("Your answer"), (how_to_answer(rules, seating.faces)[0], stars))


def _war(rules: Rules) -> RulePage:
    if rules.players > 2 and rules.ties == "any":
        cards = say("When any two cards tie, even poor ones, it is war!")
        totals = say("When any two scores tie, even poor ones, it is war!")
    else:
        cards = say("When the best cards tie, it is war!")
        totals = say("When the best scores tie, it is war!")
    first, second = a_tie(rules)
    down = cards_down_after(rules, first, second)
    lays = say_count(
        "Each player lays {count} card face down and flips again.",
        "Each player lays {count} cards face down and flips again.",
        down,
    )
    by_value = say_count(
        "For the tie in the picture, each player lays {count} card face down and flips again.",
        "For the tie in the picture, each player lays {count} cards face down and flips again.",
        down,
    )
    sentences = (
        cards if rules.up == 1 else totals,
        say("Everybody takes part, tied or not.")
        if rules.players > 2 and rules.ties != "duel"
        else "",
        by_value if rules.by_value else lays if down else say("Each player flips again."),
        say("The winner takes it all. Another tie is another war."),
    )
    figures = (
        Figure((*first, EQUALS, *second), say("A tie"), look="is-tie"),
        Figure((FACE_DOWN,) * down, say("Face down")),
        Figure(tuple(f"{rules.ranks[-1]}{suit}" for suit in "DSH"[: rules.up]), say("Face up")),
    )
    return RulePage(
        say_as("a tie", "War"), sentences, tuple(each for each in figures if each.cards)
    )


def _cards(rules: Rules, hands: Hands | None, faces: Faces) -> RulePage:
    if hands:
        pack = [card for hand in hands for card in hand]
        dealt = say("This game uses hands that were chosen, not dealt.")
    else:
        pack = new_pack(rules.decks, rules.ranks, rules.jokers)
        dealt = say_count(
            "The game uses {count} deck.", "The game uses {count} decks.", rules.decks
        )
    by_suit = RULE_LABELS["by_suit"].in_force(rules) if rules.by_suit and not hands else ""
    over = 0 if hands else len(deal(rules, random=lambda: 0)[1])
    aside = say_count(
        "{count} card is set aside, so that the deal is even.",
        "{count} cards are set aside, so that the deal is even.",
        over,
    )
    ranks = dict.fromkeys(
        card.rank for card in sorted(pack, key=lambda card: abs(rules.value(card)))
    )
    suits = "SCSC" if rules.negatives else "SHCD"
    cards = [
        Card(rank + (JOKER_RANK if rank == JOKER_RANK else suits[at % 4]))
        for at, rank in enumerate(ranks)
    ]
    worths = [
        say("{rank} is worth {value}.", rank=rank_name(card.rank), value=rules.value(card))
        for card in cards
        if rules.up > 1 and faces == "playing" and card.rank in "AJQK"
    ]
    order, rows = say("From low to high. Suits never matter."), [tuple(map(str, cards))]
    if rules.negatives:
        order = say("From low to high. Hearts and diamonds count below zero.")
        rows.insert(0, tuple(f"{card.rank}H" for card in reversed(cards)))
    figures = tuple(Figure(row, look="is-ranking") for row in rows)
    sentences = (order, *worths, dealt, by_suit, aside if over else "")
    return RulePage(say("The cards"), sentences, figures)


def _running_out(rules: Rules) -> RulePage:
    needed = rules.face_down + rules.up
    if rules.short == "fewer":
        sentences = (
            say("If one player has too few cards for a war, all lay only that many."),
            say("With too few even to flip, you drop out."),
        )
        laid = (f"{rules.ranks[-1]}{suit}" for suit in "CSH"[: rules.up])
        figure = Figure((MISSING, *laid), say("All lay fewer"))
    elif rules.short == "lose":
        takes = say_count("A war takes {count} card.", "A war takes {count} cards.", needed)
        sentences = (
            say("You need all the cards that a war takes.") if rules.by_value else takes,
            say(
                "With fewer, you drop out and lose them all. "
                "If everybody is short, whoever has the most stays in."
            ),
        )
        # Translators: under a picture: too few cards.
        figure = Figure((FACE_DOWN,) * (needed - 1) + (MISSING,), say("Too few"))
    else:
        sentences = (
            say(
                "With too few cards for a war, lay what you have. "
                "Your last card stands for every later battle of that war."
            ),
            say("Last cards that tie for best give way to a player who still has cards.")
            if rules.players > 2
            else "",
        )
        figure = Figure((MISSING,) * rules.face_down + (f"{rules.ranks[-1]}C",), say("Fights on"))
    draw = say("A tie that nobody can settle is a draw.")
    return RulePage(say("Running out"), (*sentences, draw), (figure,))


def _winnings(rules: Rules) -> RulePage:
    if rules.winnings == "bottom":
        where, then = say("They go under the winner’s deck."), ""
    else:
        where = say("They go face up on the winner’s discard pile.")
        shuffled = say("When a deck runs out, that pile is shuffled to make a new one.")
        turned = say("When a deck runs out, that pile is turned over to make a new one.")
        then = shuffled if rules.reshuffle else turned
    return RulePage(say("Won cards"), (where, then, RULE_LABELS["pickup"].in_force(rules)))


def _the_end(rules: Rules) -> RulePage:
    limits = [
        RULE_LABELS[name].in_force(rules)
        for name in ("round_limit", "time_limit")
        if getattr(rules, name)
    ]
    if rules.one_pass:
        limits.append(say("The game stops when somebody has played all their dealt cards."))
    is_capped = not rules.round_limit and not rules.one_pass
    capped = say_count(
        "After {count} round it is a draw.", "After {count} rounds it is a draw.", MAX_ROUNDS
    )
    sentences = (
        say("Run out of cards and you are out. The last player with cards wins."),
        RULE_LABELS["war_limit"].in_force(rules) if rules.war_limit else "",
        RULE_LABELS["card_limit"].in_force(rules) if rules.card_limit else "",
        *limits,
        say("Then most cards wins.") if limits else "",
        say("If the cards ever come round to the same order, the game is a draw.")
        if rules.can_cycle
        else "",
        capped if is_capped else "",
        # Translators: "Finish now" and "Skip to end" are buttons.
        say("Finish now plays out the round that has begun, and then most cards wins."),
        say("Skip to end plays all the rest of the game at once."),
    )
    return RulePage(say("Winning"), sentences)


def _controls(rules: Rules, seating: Seating, *, letter_keys: bool) -> Iterator[str]:
    if rules.hand:
        yield say("Tap a card of your hand, or drag it to the middle. Flip plays the one it names.")
        yield say("The left and right arrow keys select a card, and Space or Enter plays it.")
    elif seating.facing:
        yield say("Each player taps their own deck, or drags or flicks its top card.")
    else:
        yield say("Press Flip, tap your deck, or drag or flick its top card.")
        yield say("Space or Enter flips too.")
    if seating.mode == "maths":
        yield how_to_answer(rules, seating.faces)[1]
    if seating.mode == "little":
        yield say("Escape or M opens the menu.") if letter_keys else say("Escape opens the menu.")
    if letter_keys:
        yield from _letter_keys(rules, seating)


def _letter_keys(rules: Rules, seating: Seating) -> Iterator[str]:
    if rules.hand:
        yield say("H gives a hint, and Y shows which cards are yet to be played.")
    elif seating.facing:
        yield say("On a keyboard, the near player flips with A, and the far player with L.")
        if rules.prisoners:
            yield say("The near player plays a prisoner with S, and the far player with K.")
    elif rules.prisoners:
        yield say("P plays a prisoner, and H gives a hint.")
    if seating.mode in ("who", "little"):
        yield say("The keys 1 to {last} say which player won, and W says War.", last=rules.players)
