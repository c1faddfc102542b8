"""Sharp's choice, with the reason that weighed most, in a child's words."""

from typing import NamedTuple

from war.engine.cards import Card
from war.players.forecast import TINY, Forecast
from war.players.sharp import Advice, advise, prisoner_chance
from war.players.view import Candidates, PlayerView

_LIKELY = 1 / 2
# A smaller difference between two chances is no reason to give.
_CLEAR = 1 / 10


class Hint(NamedTuple):
    prisoner: bool
    reason: str


def hint(view: PlayerView) -> Hint:
    prisoner = view.prisoner
    if not view.rivals:
        return Hint(False, "There is nobody left to play against.")
    if prisoner is None:
        return Hint(False, "Flip from your deck. You have no prisoner to play.")
    advice = advise(view)
    if advice.play:
        return Hint(True, f"Play the {prisoner.rank_name}. {_why_play(view, prisoner, advice)}")
    return Hint(False, f"Flip from your deck. {_why_keep(view, prisoner, advice)}")


def _why_play(view: PlayerView, prisoner: Card, advice: Advice) -> str:
    bold, plain = advice.prisoner, advice.deck
    if _won_war(bold) > _LIKELY and advice.now > 0:
        return "There will probably be a war, and you should win it."
    if _lost_war(plain) > _LIKELY and _lost_war(bold) < _LIKELY and advice.now > 0:
        return "With your deck, you would probably lose a war."
    if bold.win > _LIKELY and (advice.now > advice.later or advice.later < TINY):
        return _threats(view, prisoner) or f"It should win {_how_often(bold.win)}."
    if advice.later > advice.now:
        return "Waiting one turn gives the cards in your deck a better chance."
    if _wins(bold) > _wins(plain) + TINY:
        return "It has a better chance than the card from your deck."
    if _wins(plain) < _LIKELY:
        return "You would probably lose either way, and this way costs less."
    return "It is a better bet than the card from your deck."


def _why_keep(view: PlayerView, prisoner: Card, advice: Advice) -> str:
    bold, plain, name = advice.prisoner, advice.deck, prisoner.rank_name
    if abs(advice.now + advice.later) <= TINY:
        return f"The {name} would do no better."
    if advice.now > -TINY:
        return "Your next cards should do better if you do not hold them back."
    if _won_war(plain) > _LIKELY:
        return "There will probably be a war, and you should win it."
    if _lost_war(bold) > _LIKELY:
        return f"With the {name}, you would probably lose a war."
    if bold.lose > _LIKELY:
        loses = f"The {name} would {'lose' if bold.lose > 1 - TINY else 'probably lose'}"
        return _threats(view, prisoner) or f"{loses}, and cost you an extra card."
    if _wins(plain) > _wins(bold) + _CLEAR:
        return f"Your next card has a better chance than the {name}."
    if _wins(bold) < 1 - TINY:
        return f"The {name} could be lost, and it is not worth the risk."
    return f"Your next card should win more than the {name} would."


def _threats(view: PlayerView, prisoner: Card) -> str:
    """Counts the cards that beat the prisoner, where a plain count tells the whole story."""
    rules, cards = view.rules, _rival_cards(view)
    if not cards:
        return ""
    mine, name = rules.strength([prisoner]), prisoner.rank_name
    better = sum(rules.strength([card]) > mine for card in cards)
    if len({card.rank for card in cards}) == 1:
        verb = "beats" if better else "loses to"
        return f"Their next card is {_a(cards[0])}, which {verb} your {name}."
    if better == 0:
        return f"None of the {len(cards)} cards they could flip beats it."
    if better == len(cards):
        return f"Every card they could flip beats your {name}."
    few = "Only " if 2 * better < len(cards) else ""
    verb = "beats" if better == 1 else "beat"
    return f"{few}{better} of the {len(cards)} cards they could flip {verb} your {name}."


def _rival_cards(view: PlayerView) -> Candidates:
    """What the only rival could flip, unless it is a pair of cards or may well be a prisoner."""
    rival, *others = view.rivals
    if others or view.rules.up == 2 or prisoner_chance(view, rival) > _CLEAR:
        return ()
    return view.upcoming[rival][0]


def _a(card: Card) -> str:
    return f"{'an' if card.rank in 'A8' else 'a'} {card.rank_name}"


def _how_often(chance: float) -> str:
    tenths = round(10 * chance)
    return "this round" if tenths == 10 else f"about {tenths} times in 10"


def _won_war(forecast: Forecast) -> float:
    return forecast.war * forecast.war_win


def _lost_war(forecast: Forecast) -> float:
    return forecast.war - _won_war(forecast)


def _wins(forecast: Forecast) -> float:
    return forecast.win + _won_war(forecast)
