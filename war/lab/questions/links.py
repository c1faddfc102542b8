"""An experiment's link. docs/lab.md states the format."""

from collections.abc import Mapping, Sequence
from typing import Any

from war.engine.errors import CardError, RulesError, quoted
from war.engine.options import MAX_SEATS, OPTIONS, Option
from war.engine.rules import Rules
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.questions.experiment import PAGE_GAMES, Experiment
from war.link import VERSION, LinkError, fields, read_rules, write_rules
from war.link.errors import mistake, unknown_key
from war.link.hands import THE_REST, split_hands, tidy_hand, with_ones_lowest
from war.link.keys import LAB, VALUES
from war.text import say

_RIVALS = ("vs_", "vs2_", "vs3_", "vs4_", "vs5_")
_RULE_KEYS = ("rules", *OPTIONS)
_OWN_KEYS = ("v", "check", "lab", "games", "seed", "hands", "shuffle_hands")
_KEYS = (*_OWN_KEYS, *_RULE_KEYS, *(rival + key for rival in _RIVALS for key in _RULE_KEYS))
_KEY_BY_LETTERS = {key.replace("_", ""): key for key in _KEYS}


def read_experiment(link: str) -> Experiment | None:
    """Reads an experiment's link, or returns None for a link to the lab's opening questions."""
    return _opened(fields(link, _opened))


def _opened(given: dict[str, str]) -> Experiment | None:
    found = _known_keys(given)
    if not found.get("lab") and found.keys() <= {"v", "lab"}:
        return None
    try:
        return _experiment(found)
    except (CardError, RulesError) as error:
        raise mistake(error) from None


def write_experiment(experiment: Experiment) -> str:
    """Writes a fragment without its `#`. It states everything, so no default can ever change it."""
    keys = {"v": str(VERSION), "lab": experiment.question} | write_rules(experiment.rules)
    for rival, rules in zip(_RIVALS, experiment.rule_sets[1:], strict=False):
        keys |= {rival + key: value for key, value in write_rules(rules).items()}
    if experiment.hands:
        hands = (tidy_hand(hand, seat) for seat, hand in enumerate(experiment.hands))
        keys["hands"] = "/".join(hands).replace(THE_REST, "rest").replace(" ", ",").lower()
        keys["shuffle_hands"] = str(int(experiment.shuffle_hands))
    keys |= {"games": str(experiment.start().games), "seed": str(experiment.seed)}
    return "&".join(f"{key}={value}" for key, value in keys.items())


def _known_keys(found: Mapping[str, str]) -> dict[str, str]:
    known: dict[str, str] = {}
    for typed, value in found.items():
        key = _KEY_BY_LETTERS.get(typed.replace("_", ""))
        if key is None and typed in (*VALUES, "seats", "names", "choices"):
            raise LinkError(
                say("This link has {key}, which is for a game, not for the lab.", key=quoted(typed))
            )
        if key is None:
            raise unknown_key(typed)
        if known.setdefault(key, value) != value:
            # Translators: "it" is the link. This follows "This link has a mistake:".
            raise mistake(say("it gives {key} twice.", key=quoted(key)))
    return known


def _experiment(found: dict[str, str]) -> Experiment:
    question = LAB.read(found.get("lab") or OWN)
    asked = QUESTIONS[question]
    hands = _hands(found["hands"]) if "hands" in found else asked.hands
    if "shuffle_hands" in found and not hands:
        # Translators: shuffle_hands and hands are link keys: keep them in English.
        raise mistake(say("shuffle_hands needs hands to shuffle."))
    if "hands" in found:
        found = {"players": str(len(hands)), **found}
    typed = split_hands(found["hands"]) if "hands" in found else []
    rules = _changed(asked.rules, found, typed)
    players = {"players": str(len(hands))} if hands else {}
    changes = (
        {key.removeprefix(rival): found[key] for key in found if key.startswith(rival)}
        for rival in _RIVALS
    )
    # A rival has the first set's ace, unless it starts from a preset.
    rivals = [
        _changed(rules, players | each, typed if "rules" in each else [])
        for each in changes
        if each
    ]
    return Experiment.of(
        question,
        [rules, *(rivals or asked.rivals(rules))],
        hands=hands,
        shuffle_hands=_value(found, VALUES["shuffle_hands"], bool(hands) and "hands" not in found),
        games=_value(found, PAGE_GAMES, None),
        seed=_value(found, VALUES["seed"], 0),
    )


def _changed(rules: Rules, changes: dict[str, str], typed_hands: Sequence[str]) -> Rules:
    """Applies changes to `rules` or, if they name a preset, to that."""
    rules = read_rules(changes if "rules" in changes else write_rules(rules) | changes)
    return rules if "ace" in changes else with_ones_lowest(rules, typed_hands)


def _value(found: Mapping[str, str], option: Option, default: Any) -> Any:
    return option.read(found[option.name]) if option.name in found else default


def _hands(text: str) -> tuple[str, ...]:
    hands = split_hands(text)
    if not 2 <= len(hands) <= MAX_SEATS:
        raise mistake(
            say("hands must list 2 to {most} players, with a / between them.", most=MAX_SEATS)
        )
    return tuple(tidy_hand(hand, seat) for seat, hand in enumerate(hands))
