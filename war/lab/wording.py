"""Numbers and rules as the lab says them."""

from war.engine.cards import rank_name
from war.engine.rules import Rules
from war.lab.estimates import Estimate
from war.link import write_rules

# What a game takes with real cards. These are stated wherever the result is.
SECONDS_A_ROUND = 3
SECONDS_A_WAR = 10

_PHRASES = {
    "players": "{} players",
    "decks": "{} decks",
    "ace": "aces {}",
    "face_down": "{} face down",
    "short=lose": "too few cards loses",
    "short=last-card": "a last card stands",
    "ties": "only ties for best",
    "winnings=bottom": "winnings under the deck",
    "winnings=discard": "a discard pile",
    "pickup=seat": "picked up in seat order",
    "pickup=winner-first": "winner’s cards picked up first",
    "pickup=winner-last": "winner’s cards picked up last",
    "score": "the {} of two cards",
    "round_limit": "a round limit of {}",
    "one_pass": "one pass",
    "jokers": "jokers",
    "reshuffle": "reshuffled",
}


def describe(rules: Rules) -> str:
    """Such as "Classic War" or "Peace, battle rules, 3 players, jokers"."""
    changes = write_rules(rules)
    preset = changes.pop("rules")
    parts = (
        [f"{preset.capitalize()} War"] if rules.name == "War" else [rules.name, f"{preset} rules"]
    )
    for key, value in changes.items():
        if key == "ranks":
            parts.append(f"only {' '.join(rules.ranks).replace('T', '10')}")
        elif phrase := _PHRASES.get(f"{key}={value}") or _PHRASES.get(key):
            parts.append(phrase.format(value))
    return ", ".join(parts)


def plural(count: float, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.1f}"


def percent(share: float) -> str:
    """Never rounds what happened to 0%, nor what sometimes failed to 100%."""
    if share in (0, 1):
        return f"{share:.0%}"
    places = 1
    while places < 7 and round(min(share, 1 - share) * 100, places) == 0:
        places += 1
    return f"{share:.{places}%}"


def span(estimate: Estimate) -> str:
    return f"{number(estimate.low)} to {number(estimate.high)}"


def percent_span(estimate: Estimate) -> str:
    return f"{percent(estimate.low)} to {percent(estimate.high)}"


def percent_with_span(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({percent_span(estimate)})"


def duration(seconds: float) -> str:
    if seconds < 90:
        return plural(max(1, round(seconds)), "second")
    if seconds < 120 * 60:
        return plural(round(seconds / 60), "minute")
    return plural(round(seconds / 3600, 1), "hour")


def chain_name(depth: int) -> str:
    return {1: "A war", 2: "A double war", 3: "A triple war"}.get(depth, f"{depth} in a row")


def prisoners_name(rank: str | None, is_best: bool, is_worst: bool) -> str:
    if rank is None:
        return "None"
    if is_best:
        return f"Only {rank_name(rank)}s"
    return "Every one" if is_worst else f"{rank_name(rank)} or better"
