"""From a link's keys and values to the game that they mean."""

import re
from collections.abc import Mapping
from typing import Any

from war.engine.cards import Card
from war.engine.chance import random_seed
from war.engine.deal import check_hands
from war.engine.errors import CardError, RulesError
from war.engine.options import OPTIONS, Switch
from war.engine.record import Record
from war.engine.rules import PRESET, PRESETS, Rules
from war.engine.seating import Moment, Player, Seating
from war.link.choices import read_choices
from war.link.errors import LinkError, mistake, unknown_key
from war.link.keys import KEYS, LITTLE, SEAT, VALUES
from war.link.names import read_names
from war.link.text import fields

Fields = Mapping[str, str]


def read_link(text: str) -> Moment:
    """The moment that a link opens on. It is not played, so its round may be past the end."""
    found = fields(text)
    if "lab" in found:
        raise LinkError("This is a lab link: it opens an experiment in the lab, not a game.")
    for key in found:
        if key not in KEYS:
            raise unknown_key(key)
    try:
        return _moment(found)
    except (CardError, RulesError) as error:
        raise mistake(error) from None


def read_rules(found: Fields) -> Rules:
    """The preset and its changes. Other keys are ignored."""
    try:
        preset = PRESETS[PRESET.check(found.get("rules", "classic"))]
        return Rules(**preset | {key: _value(found, key) for key in OPTIONS if key in found})
    except RulesError as error:
        raise mistake(error) from None


def is_lab_link(address: str) -> bool:
    try:
        return "lab" in fields(address)
    except LinkError:
        return False


def has_deal(found: Fields) -> bool:
    """Whether the link gives the same cards every time."""
    return "seed" in found or "hands" in found


def is_answered(found: Fields) -> bool:
    """Whether the question on the flip that the link opens at has had its answer."""
    return bool(_value(found, "answered"))


def _value(found: Fields, key: str, default: Any = None) -> Any:
    if key not in found:
        return default
    option = VALUES[key]
    if not found[key] and not isinstance(option, Switch):
        raise mistake(f"{key} has no value. It must be {option.accepts}.")
    return option.read(found[key])


def _moment(found: Fields) -> Moment:
    if _value(found, "little"):
        found = {**LITTLE, **found}
    hands = _hands(found["hands"]) if "hands" in found else None
    kinds = _kinds(found["seats"]) if "seats" in found else None
    if listed := hands or kinds:
        if "players" not in found and not 2 <= len(listed) <= 8:
            key = "hands" if hands else "seats"
            raise mistake(f"{key} must list 2 to 8 players, with commas between them.")
        found = {"players": str(len(listed)), **found}
    rules = read_rules(found)
    record = _record(found, rules, hands)
    step = _value(found, "step", 0)
    if is_answered(found) and not step:
        raise mistake("answered is about a flip, so it needs step to be 1 or more.")
    if step and not record.rounds:
        raise mistake("step is a part of a round, so it needs round to be 1 or more.")
    return Moment(record, _company(found, rules, kinds), step, _value(found, "elapsed", 0))


def _hands(text: str) -> list[list[Card]]:
    # With a stronger mark between the hands, commas are free to go between cards.
    hands = re.split(r"[/|;]" if re.search(r"[/|;]", text) else ",", text)
    cards = r"joker|(?:10|[^ ,._-]) ?[^ ,._-]?"
    return [
        [Card(card) for card in re.findall(cards, re.sub("[\ufe0e\ufe0f]", "", hand))]
        for hand in hands
    ]


def _kinds(text: str) -> list[Any]:
    return [SEAT.read(kind) for kind in re.split(r" ?[,;/| ] ?", text)]


def _record(found: Fields, rules: Rules, hands: list[list[Card]] | None) -> Record:
    rounds = _value(found, "round", 0)
    shuffle_hands = _value(found, "shuffle_hands", False)
    choices = read_choices(found.get("choices", ""), rules.players)
    if shuffle_hands and hands is None:
        raise mistake("shuffle_hands needs hands to shuffle.")
    if choices and not (rules.prisoners and has_deal(found)):
        raise mistake("choices need prisoners to be on, and a seed or hands.")
    if len(choices) > rounds:
        raise mistake(f"it has choices for {len(choices):,} rounds, but round is {rounds:,}.")
    return Record(
        rules,
        _value(found, "seed", 0) if has_deal(found) else random_seed(),
        None if hands is None else check_hands(rules, hands),
        shuffle_hands,
        rounds,
        choices,
        _value(found, "time_called", False),
    )


def _company(found: Fields, rules: Rules, kinds: list[Any] | None) -> Seating:
    mode, facing = _value(found, "mode", "play"), _value(found, "facing", False)
    if kinds is None:
        usual = [player.kind for player in Seating.usual(rules.players).players]
        kinds = ["person"] * rules.players if facing else usual
    names = read_names(found.get("names", ""))
    for key, count in (("seats", len(kinds)), ("names", max(len(names), rules.players))):
        if count != rules.players:
            raise mistake(f"the game has {rules.players} players, but {key} lists {count:,}.")
    if mode == "maths" and rules.up != 2:
        raise mistake("mode=maths needs two cards: add score=sum, difference or product.")
    if facing and kinds != ["person", "person"]:
        raise mistake("facing is only for two players who are both people.")
    names += [""] * (rules.players - len(names))
    return Seating(tuple(map(Player, kinds, names)), mode, facing)
