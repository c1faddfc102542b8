"""Reads a link's keys and values as the game that they mean."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from war.engine.cards import Card, read_cards
from war.engine.chance import random_seed
from war.engine.deal import Hands
from war.engine.errors import CardError, RulesError
from war.engine.options import OPTIONS, Switch
from war.engine.record import Record
from war.engine.rules import PRESET, PRESETS, Rules
from war.engine.seating import Moment, Player, Seating
from war.link.choices import read_choices
from war.link.errors import LinkError, mistake, unknown_key
from war.link.invitations import read_invitation
from war.link.keys import KEYS, LAB, LITTLE, POSITION, SEAT, VALUES
from war.link.levels import has_hands, level_keys, table_hands
from war.link.names import read_names
from war.link.query import Opener, usable_fields
from war.link.rivals import RIVALS, can_sit
from war.text import say, say_count

Fields = Mapping[str, str]

_SUITED_CARD = "(?:10|[2-9tjqka]) ?[shdc♠♥♦♣♤♡♢♧]|x ?x"


def read_link(text: str) -> Moment:
    """The moment that a link opens on. It is not played, so its round may be past the end."""
    found = fields(text)
    if "lab" in found:
        raise LinkError(say("This is a lab link: it opens an experiment in the lab, not a game."))
    return read_moment(found)


def fields(text: str, opener: Opener | None = None) -> dict[str, str]:
    """The keys and values, in lower case, of a whole address, a fragment or bare keys.

    Refuses a link that is too long, newer, cut short or at odds with itself. Whether a key is
    known is left to the caller, whose `opener` tells its own keys in a query from other sites'.
    """
    return usable_fields(text, opener or _game_or_lab)


def read_rules(found: Fields) -> Rules:
    """Reads a link's preset and its changes. Other keys are ignored."""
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


def _game_or_lab(found: Fields) -> None:
    if "lab" not in found:
        read_moment(found)
    elif found["lab"] == POSITION:
        read_moment({key: value for key, value in found.items() if key != "lab"})
    elif found["lab"]:
        try:
            LAB.read(found["lab"])
        except RulesError as error:
            raise mistake(error) from None


def read_moment(found: Fields) -> Moment:
    for key in found:
        if key not in KEYS:
            raise unknown_key(key)
    try:
        moment = _moment(found)
        read_invitation(found, moment)
    except (CardError, RulesError) as error:
        raise mistake(error) from None
    return moment


def _value(found: Fields, key: str, default: Any = None) -> Any:
    if key not in found:
        return default
    option = VALUES[key]
    if not found[key] and not isinstance(option, Switch):
        raise mistake(
            # Translators: {accepted} is such as "true or false".
            say("{key} has no value. It must be {accepted}.", key=key, accepted=option.accepts)
        )
    return option.read(found[key])


def _moment(found: Fields) -> Moment:
    if _value(found, "little"):
        found = {**LITTLE, **found}
    if Seating((), stage=_value(found, "stage", 0)).asks_for_fewer:
        found = {"peace": "1", **found}
    if rival := _value(found, "rival"):
        found = {"rules": "tactics", "seats": f"person,{RIVALS[rival]}", **found}
    level = _value(found, "level")
    if level:
        found = {**level_keys(level), **found}
    hands = _typed_hands(found["hands"]) if "hands" in found else None
    kinds = _kinds(found["seats"]) if "seats" in found else None
    if listed := hands or kinds:
        if "players" not in found and not 2 <= len(listed) <= 8:
            key = "hands" if hands else "seats"
            raise mistake(say("{key} must list 2 to 8 players, with commas between them.", key=key))
        found = {"players": str(len(listed)), **found}
    rules, given = _rules_and_hands(found, hands) if hands else (read_rules(found), None)
    record = _record(found, rules, given)
    if level and has_hands(level) and not hands:
        record = replace(record, hands=table_hands(level, rules.players, record.seed))
    step = _value(found, "step", 0)
    if is_answered(found) and not step:
        # Translators: answered, step, round, choices, seed, hands and facing are link keys.
        raise mistake(say("answered is about a flip, so it needs step to be 1 or more."))
    if step and not record.rounds:
        raise mistake(say("step is a part of a round, so it needs round to be 1 or more."))
    seating, elapsed = _seating(found, record, kinds), _value(found, "elapsed", 0)
    return Moment(record, seating, step, elapsed, _led(found, record, step))


def _typed_hands(value: str) -> list[str]:
    from war.link.hands import split_hands

    # Where every card has a suit, links have always allowed a space before it: "k d" is K♦.
    value = re.sub("[\ufe0e\ufe0f]", "", value)
    if re.fullmatch(f"(?:{_SUITED_CARD}|joker|[ ,._/|;-])+", value):
        value = re.sub(_SUITED_CARD, lambda card: card[0].replace(" ", ""), value)
    return split_hands(value)


def _rules_and_hands(found: Fields, typed: list[str]) -> tuple[Rules, Hands]:
    from war.link.hands import read_hands, with_ones_lowest

    rules = read_rules(found)
    if "ace" not in found:
        rules = with_ones_lowest(rules, typed)
    return rules, read_hands(typed, rules, lost_its_lines=True)


def _kinds(text: str) -> list[Any]:
    return [SEAT.read(kind) for kind in re.split(r" ?[,;/| ] ?", text)]


def _record(found: Fields, rules: Rules, hands: Hands | None) -> Record:
    rounds = _value(found, "round", 0)
    shuffle_hands = _value(found, "shuffle_hands", False)
    choices = read_choices(found.get("choices", ""), rules)
    if shuffle_hands and hands is None:
        raise mistake(say("shuffle_hands needs hands to shuffle."))
    if choices and not (rules.has_choices and has_deal(found)):
        # Translators: choices, prisoners, hand, seed and hands are link keys.
        raise mistake(say("choices need prisoners or hand to be on, and a seed or hands."))
    record = Record(
        rules,
        _value(found, "seed", 0) if has_deal(found) else random_seed(),
        hands,
        shuffle_hands,
        rounds,
        choices,
        _value(found, "time_called", False),
    )
    if record.rounds_chosen > rounds:
        raise mistake(
            say_count(
                "it has choices for {count} round, but round is {round}.",
                "it has choices for {count} rounds, but round is {round}.",
                record.rounds_chosen,
                round=rounds,
            )
        )
    return record


def _led(found: Fields, record: Record, step: int) -> tuple[Card, ...]:
    """Reads the cards led so far. `Game.seats_of` checks later that their seats hold them."""
    codes = re.findall(
        "..?", re.sub("[ ,.\ufe0e\ufe0f-]", "", found.get("led", "")).replace("10", "t")
    )
    if codes and not (record.rules.hand and has_deal(found)):
        # Translators: led, hand, seed, hands, step and time_called are link keys.
        raise mistake(say("led needs hand to be on, and a seed or hands."))
    if codes and (step or record.time_called):
        raise mistake(say("led starts the next round, so it cannot go with step or time_called."))
    if len(codes) > record.rules.players:
        raise mistake(say("More cards are led than this round has players."))
    return read_cards(codes)


def _seating(found: Fields, record: Record, kinds: list[Any] | None) -> Seating:
    rules, faces = record.rules, ""
    mode, facing = _value(found, "mode", "play"), _value(found, "facing", False)
    if kinds is None:
        usual = [player.kind for player in Seating.usual(rules.players).players]
        are_people = facing or "seat" in found or "together" in found
        kinds = ["person"] * rules.players if are_people else usual
    names = read_names(found.get("names", ""))
    for key, count in (("seats", len(kinds)), ("names", max(len(names), rules.players))):
        if count != rules.players:
            raise mistake(
                say_count(
                    "the game has {count} player, but {key} lists {listed}.",
                    "the game has {count} players, but {key} lists {listed}.",
                    rules.players,
                    key=key,
                    listed=count,
                )
            )
    if "faces" in found:
        from war.link.faces import read_faces

        faces = read_faces(found["faces"], rules, mode, record.hands)
    if mode == "maths" and rules.up == 1 and not (rules.negatives or faces):
        raise mistake(say("mode=maths needs two cards: add score=sum, difference or product."))
    if facing and kinds != ["person", "person"]:
        raise mistake(say("facing is only for two players who are both people."))
    if (stage := _value(found, "stage", 0)) and mode != "little":
        # Translators: stage and little are link keys.
        raise mistake(say("stage is only for Little ones: add little."))
    if (rival := _value(found, "rival", "")) and not can_sit(rival, rules, kinds):
        raise mistake(
            # Translators: rival, hand and seats are link keys.
            say("rival is for one person against that animal, with hand on. Leave out seats.")
        )
    names += [""] * (rules.players - len(names))
    return Seating(tuple(map(Player, kinds, names)), mode, facing, faces, stage, rival)
