"""Numbers and rules as the lab says them."""

from collections.abc import Iterable, Sequence

from war.engine.cards import rank_index, rank_name
from war.engine.rules import Rules
from war.lab.stats.estimates import Average, Estimate
from war.link import write_rules
from war.text import in_a_row, say, say_as, say_count
from war.text.numbers import numeral, percentage, set_apart

# What a game takes with real cards. These are stated wherever the result is.
SECONDS_A_ROUND = 3
SECONDS_A_WAR = 10

PRESET_NAMES = {
    "classic": say("Classic"),
    # Translators: a set of rules, in which a last card fights on. Not the French Bataille.
    "battle": say("Battle"),
    # Translators: the French game. Pyanitsa is the Russian one, and Razboi the Romanian.
    "bataille": say("Bataille"),
    "pyanitsa": say("Pyanitsa"),
    "razboi": say("Razboi"),
    # Translators: a set of rules, in which each player chooses from a hand of five cards.
    "tactics": say("Tactics"),
}
_PRESET_GAMES = PRESET_NAMES | {"classic": say("Classic War"), "battle": say("Battle War")}
_PRESET_RULES = {
    "classic": say("classic rules"),
    "battle": say("battle rules"),
    "bataille": say("Bataille rules"),
    "pyanitsa": say("Pyanitsa rules"),
    "razboi": say("Razboi rules"),
    "tactics": say("Tactics rules"),
}
_TITLE_KEYS = {"peace", "automatic", "underdog", "prisoners"}
_CHANGES = {
    # Translators: this and those below are items in a list of rules.
    ("ace", "low"): say("aces low"),
    ("short", "lose"): say("too few cards loses"),
    ("short", "last-card"): say("a last card stands"),
    ("short", "fewer"): say("all lay fewer if one is short"),
    ("ties", "duel"): say("only the tied fight"),
    ("ties", "best"): say("only ties for best"),
    ("winnings", "bottom"): say("winnings under the deck"),
    ("winnings", "discard"): say("a discard pile"),
    ("pickup", "seat"): say("picked up in seat order"),
    ("pickup", "winner-first"): say("picked up winner first"),
    ("pickup", "winner-last"): say("picked up winner last"),
    ("pickup", "best-first"): say("picked up best first"),
    ("pickup", "last-first"): say("picked up last card first"),
    ("pickup", "in-turn"): say("picked up in turn"),
    ("by_suit", "1"): say("dealt by suit"),
    ("by_suit", "0"): say("not dealt by suit"),
    ("score", "sum"): say("the sum of two cards"),
    ("score", "product"): say("the product of two cards"),
    ("score", "difference"): say("the difference of two cards"),
    ("score", "fraction"): say("a fraction of two cards"),
    ("score", "tens"): say("two-digit numbers"),
    ("score", "hundreds"): say("three-digit numbers"),
    ("upset", "1"): say("the worst beats the best"),
    ("by_value", "1"): say("wars by value"),
    ("negatives", "1"): say("red cards below zero"),
    ("one_pass", "1"): say("one pass"),
    ("one_pass", "0"): say("more than one pass"),
    ("jokers", "1"): say("jokers"),
    ("reshuffle", "1"): say("reshuffled"),
}


def describe(rules: Rules) -> str:
    """Describes rules, such as "Classic War" or "Peace, battle rules, 3 players, jokers"."""
    return in_a_row(_parts(rules))


def distinctions(rule_sets: Sequence[Rules]) -> list[str]:
    """What sets each apart from the others, such as "picked up winner first"."""
    parts = list(map(_parts, rule_sets))
    shared = set(parts[0]).intersection(*parts)
    if len(presets := {write_rules(Rules(**r.options()))["rules"] for r in rule_sets}) == 1:
        [preset] = presets
        shared |= {_PRESET_GAMES[preset], _PRESET_RULES[preset]}
    if len({rules.pickup for rules in rule_sets}) > 1:
        for rules, own in zip(rule_sets, parts, strict=True):
            if rules.pickup == "shuffled":
                own.append(say("picked up shuffled"))
    return [in_a_row(part for part in own if part not in shared) or own[0] for own in parts]


def _parts(rules: Rules) -> list[str]:
    changes = write_rules(Rules(**rules.options()))
    preset = changes.pop("rules")
    has_own_title = changes.keys() & _TITLE_KEYS
    parts = [rules.title, _PRESET_RULES[preset]] if has_own_title else [_PRESET_GAMES[preset]]
    counted = {
        "players": say_count("{count} player", "{count} players", rules.players),
        "decks": say_count("{count} deck", "{count} decks", rules.decks),
        "ranks": say("only {ranks}", ranks=indices(rules.ranks)),
        "face_down": say_count("{count} face down", "{count} face down", rules.face_down),
        "round_limit": say("a round limit of {limit}", limit=rules.round_limit),
        "war_limit": say_count(
            "first to {count} war", "first to {count} wars", rules.war_limit or 0
        ),
        "card_limit": say_count(
            "first to {count} card", "first to {count} cards", rules.card_limit or 0
        ),
        "hand": say("a hand of {size}", size=rules.hand),
        "beats": in_a_row(
            say("{small} beats {big}", small=indices(entry[:1]), big=indices(entry[2:]))
            for entry in rules.beats.split(".")
        ),
    }
    # A rule that has no words here yet is shown as a link has it, and never left out.
    parts += [
        counted.get(key) or _CHANGES.get((key, value), f"{key}={value}")
        for key, value in changes.items()
        if key not in _TITLE_KEYS
    ]
    return parts + list(map(_hook_name, rules.hooks.values()))


def _hook_name(hook: object) -> str:
    """A hook's name. A function goes by its own, which a lambda lacks."""
    name = getattr(getattr(hook, "func", hook), "__name__", type(hook).__name__)
    return name if name.isidentifier() else say("a rule of one’s own")


def indices(ranks: Iterable[str]) -> str:
    return " ".join(set_apart(rank_index(rank)) for rank in ranks)


def number(value: float) -> str:
    return numeral(value, 0 if value >= 100 or value == int(value) else 1)


def as_count(value: float) -> int:
    """What picks the plural form for `number(value)`. A fraction takes that of 2."""
    return round(value) if value >= 100 or value == int(value) else 2


def percent(share: float) -> str:
    """Writes a percentage, but never 0% for what happened or 100% for what sometimes failed."""
    if share in (0, 1):
        return percentage(share)
    places = 1
    while places < 7 and round(min(share, 1 - share) * 100, places) == 0:
        places += 1
    return percentage(share, places)


def span(average: Average) -> str:
    """Writes an estimate's interval, or "" if it has none."""
    if average.low is None or average.high is None:
        return ""
    return say("{low} to {high}", low=number(average.low), high=number(average.high))


def percent_span(estimate: Estimate) -> str:
    return say("{low} to {high}", low=percent(estimate.low), high=percent(estimate.high))


def interval_of(estimate: Estimate) -> str:
    return say("The 95% interval is {span}.", span=percent_span(estimate))


def at_a_real_table(seconds: float) -> str:
    if seconds < 90:
        return say_count(
            "That is about {count} second at a real table.",
            "That is about {count} seconds at a real table.",
            max(1, round(seconds)),
        )
    if seconds < 120 * 60:
        return say_count(
            "That is about {count} minute at a real table.",
            "That is about {count} minutes at a real table.",
            round(seconds / 60),
        )
    hours = round(seconds / 3600, 1)
    return say_count(
        "That is about {number} hour at a real table.",
        "That is about {number} hours at a real table.",
        as_count(hours),
        number=number(hours),
    )


def time_left(seconds: float) -> str:
    if seconds < 90:
        return say_count("{count} second left", "{count} seconds left", max(1, round(seconds)))
    if seconds < 120 * 60:
        return say_count("{count} minute left", "{count} minutes left", round(seconds / 60))
    return say_count("{count} hour left", "{count} hours left", round(seconds / 3600))


def rounds_and_wars(rounds: int, wars: int) -> str:
    return in_a_row(
        [
            say_count("{count} round", "{count} rounds", rounds),
            say_count("{count} war", "{count} wars", wars),
        ]
    )


def chain_name(depth: int) -> str:
    named = {1: say("A war"), 2: say("A double war"), 3: say("A triple war")}
    # Translators: wars.
    return named.get(depth) or say_count("{count} in a row", "{count} in a row", depth)


def prisoners_name(rank: str | None, is_best: bool, is_worst: bool) -> str:
    if rank is None:
        return say_as("prisoners played", "None")
    if is_best:
        return say("Only Aces") if rank == "A" else say("{rank} only", rank=rank_name(rank))
    if is_worst:
        return say_as("prisoners played", "Every one")
    # Translators: which prisoners are played.
    return say("{rank} or better", rank=rank_name(rank))


def of_series(name: str, text: str) -> str:
    """Names a series in words. `name` is empty where there is only one."""
    return (
        say_as("a rule set's letter, and its result", "{name}: {text}", name=name, text=text)
        if name
        else text
    )
