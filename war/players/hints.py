"""Sharp's choice, with the reason that weighed most, in a child's words.

A reason is certain only about cards that are known, and a rival may always play their prisoner.
"""

from typing import NamedTuple

from war.engine.cards import Card
from war.engine.judge import judge
from war.players.card_reasons import why_this_card
from war.players.forecast import TINY, Forecast, can_forecast
from war.players.lookahead import sharp_card
from war.players.ranking import face
from war.players.sharp import Advice, advise, play_sharp, prisoner_chance
from war.players.view import PlayerView, check_view
from war.text import say, say_count

_LIKELY = 1 / 2
# A smaller difference between two chances is no reason to give.
_CLEAR = 1 / 10
# In English, these take "an".
_VOWEL_RANKS = "A8"


class Hint(NamedTuple):
    """Whether to play the `prisoner`, and the `reason` in whole sentences."""

    prisoner: bool
    reason: str

    @property
    def card(self) -> Card | None:
        """With `hand`, the card to play."""
        return None


class _CardHint(Hint):
    """A hint that names a card. It is a subclass since programs unpack a `Hint` as a pair."""

    chosen: Card

    @property
    def card(self) -> Card:
        return self.chosen


def hint(view: PlayerView) -> Hint:
    """What Sharp would do in this seat, and why."""
    check_view(view)
    prisoner = view.prisoner
    if not view.rivals:
        return Hint(False, say("There is nobody left to play against."))
    if view.rules.hand:
        return _card_hint(view)
    keep = say("Flip from your deck.")
    if prisoner is None:
        return Hint(False, f"{keep} {say('You have no prisoner to play.')}")
    play = say("Play the {rank}.", rank=_named(view, prisoner))
    if not can_forecast(view.rules):
        return Hint(True, play) if play_sharp(view) else Hint(False, keep)
    advice = advise(view)
    if advice.play:
        return Hint(True, f"{play} {_why_play(view, prisoner, advice)}")
    return Hint(False, f"{keep} {_why_keep(view, prisoner, advice)}")


def _card_hint(view: PlayerView) -> Hint:
    card = sharp_card(view)
    play = say("Play the {rank}.", rank=_named(view, card))
    advice = _CardHint(False, f"{play} {why_this_card(view, card)}")
    advice.chosen = card
    return advice


def _why_play(view: PlayerView, prisoner: Card, advice: Advice) -> str:
    bold, plain = advice.prisoner, advice.deck
    if _won_war(bold) > _LIKELY and advice.now > 0:
        return say("There will probably be a war, and you should win it.")
    if _lost_war(plain) > _LIKELY and _lost_war(bold) < _LIKELY and advice.now > 0:
        return say("With your deck, you would probably lose a war.")
    if bold.win > _LIKELY and (advice.now > advice.later or advice.later < TINY):
        reason = _count_threats(view, prisoner) or _how_often(bold.win)
        return " ".join(filter(None, (reason, _warning(view, prisoner))))
    if advice.later > advice.now:
        return say("Waiting one turn gives the cards in your deck a better chance.")
    if _wins(bold) > _wins(plain) + TINY:
        # Translators: "it" is the prisoner, of any rank. "They" is the one rival.
        return say("It has a better chance than the card from your deck.")
    if _wins(plain) < _LIKELY:
        return say("You would probably lose either way, and this way costs less.")
    return say("It is a better bet than the card from your deck.")


def _why_keep(view: PlayerView, prisoner: Card, advice: Advice) -> str:
    bold, plain, rank = advice.prisoner, advice.deck, _named(view, prisoner)
    if abs(advice.now + advice.later) <= TINY:
        return say("The {rank} would probably do no better.", rank=rank)
    if advice.now > -TINY:
        return say("Your next cards should do better if you do not hold them back.")
    if _won_war(plain) > _LIKELY:
        return say("There will probably be a war, and you should win it.")
    if _lost_war(bold) > _LIKELY:
        return say("With the {rank}, you would probably lose a war.", rank=rank)
    if bold.lose > _LIKELY:
        return _count_threats(view, prisoner) or _would_lose(view, rank, bold.lose)
    if _wins(plain) > _wins(bold) + _CLEAR:
        return say("Your next card has a better chance than the {rank}.", rank=rank)
    if _wins(bold) < 1 - TINY:
        return say("The {rank} could be lost, and it is not worth the risk.", rank=rank)
    return say("Your next card should win more than the {rank} would.", rank=rank)


def _would_lose(view: PlayerView, rank: str, chance: float) -> str:
    # The chance leaves out a tie between two rivals, which could bring this seat back in.
    is_exact = len(view.rivals) == 1 or view.rules.ties == "any"
    if chance > 1 - TINY and is_exact and not _rival_prisoners(view):
        return say("The {rank} would lose, and cost you an extra card.", rank=rank)
    return say("The {rank} would probably lose, and cost you an extra card.", rank=rank)


def _how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths == 10:
        return say("It should win this round.")
    return say_count(
        "It should win about {count} time in 10.",
        "It should win about {count} times in 10.",
        tenths,
    )


def _warning(view: PlayerView, mine: Card) -> str:
    """Warns of a rival's prisoner that could spoil a likely win."""
    theirs = _rival_prisoners(view)
    if view.rules.up > 1:
        return say("But watch out: they could play a prisoner too.") if theirs else ""
    for card in theirs:
        if not _beats(view, mine, card):
            return say("But watch out: they could play their {rank}.", rank=_named(view, card))
    return ""


def _count_threats(view: PlayerView, mine: Card) -> str:
    """The cards that beat the prisoner, where a plain count tells the whole story."""
    rival, *others = view.rivals
    deck, rank = view.upcoming[rival][0], _named(view, mine)
    if others or not deck or view.rules.up > 1 or prisoner_chance(view, rival) > _CLEAR:
        return ""
    if len({face(view.rules, card) for card in deck}) == 1:
        return _known_threat(view, mine, deck[0])
    cards = [*deck, *_rival_prisoners(view)]
    better = sum(_beats(view, card, mine) for card in cards)
    if better == 0:
        return say_count(
            "None of the {count} cards they could flip beats it.",
            "None of the {count} cards they could flip beats it.",
            len(cards),
        )
    if better == len(cards):
        return say("Every card they could flip beats your {rank}.", rank=rank)
    if 2 * better < len(cards):
        return say_count(
            "Only {count} of the {all} cards they could flip beats your {rank}.",
            "Only {count} of the {all} cards they could flip beat your {rank}.",
            better,
            all=len(cards),
            rank=rank,
        )
    return say_count(
        "{count} of the {all} cards they could flip beats your {rank}.",
        "{count} of the {all} cards they could flip beat your {rank}.",
        better,
        all=len(cards),
        rank=rank,
    )


def _known_threat(view: PlayerView, mine: Card, theirs: Card) -> str:
    wins, names = (
        _beats(view, mine, theirs),
        {"rank": _named(view, mine), "theirs": _named(view, theirs)},
    )
    if not (wins or _beats(view, theirs, mine)):
        return ""
    if _rival_prisoners(view):
        if wins:
            return say("Your {rank} beats the {theirs} on top of their deck.", **names)
        return say("The {theirs} on top of their deck beats your {rank}.", **names)
    if theirs.rank in _VOWEL_RANKS:
        if wins:
            # Translators: "a" and "an" may have one translation.
            return say("Their next card is an {theirs}, which loses to your {rank}.", **names)
        return say("Their next card is an {theirs}, which beats your {rank}.", **names)
    if wins:
        return say("Their next card is a {theirs}, which loses to your {rank}.", **names)
    return say("Their next card is a {theirs}, which beats your {rank}.", **names)


def _named(view: PlayerView, card: Card) -> str:
    """Names a card, with its suit where that decides what it is worth."""
    return card.name if view.rules.negatives else card.rank_name


def _beats(view: PlayerView, card: Card, other: Card) -> bool:
    """Whether one card beats the other outright, with no war."""
    verdict = judge(view.rules, {0: [card], 1: [other]})
    return verdict.leaders == (0,) and verdict.cause is None


def _rival_prisoners(view: PlayerView) -> list[Card]:
    return [top for seat in view.rivals if (top := view.piles[seat].top)]


def _won_war(forecast: Forecast) -> float:
    return forecast.war * forecast.war_win


def _lost_war(forecast: Forecast) -> float:
    return forecast.war - _won_war(forecast)


def _wins(forecast: Forecast) -> float:
    return forecast.win + _won_war(forecast)
