"""The three links that the game writes. Each is a fragment without its `#`, in lower case."""

from collections.abc import Mapping

from war.engine.arguments import check_type
from war.engine.mixes import usable_ranks
from war.engine.options import OPTIONS, Switch
from war.engine.record import Record
from war.engine.rules import PRESETS, Rules
from war.engine.seating import Moment, Seating
from war.link.choices import write_choices
from war.link.errors import LinkError
from war.link.invitations import Invitation
from war.link.keys import MAX_ELAPSED, MAX_STEP, VERSION
from war.link.levels import level_dealt, level_keys
from war.link.names import write_names
from war.link.reading import read_rules
from war.link.rivals import can_sit
from war.link.text import checksum

_CLASSIC = Rules().options()
_FIRST_PRESETS = ("classic", "battle")
_START = {"v": str(VERSION)}


def write_rules(rules: Rules) -> dict[str, str]:
    """Writes rules as the nearest preset, and what differs from it."""
    for name in rules.hooks:
        raise LinkError(f"A link cannot hold {name}: a rule of one's own exists only in Python.")
    # A later preset is named only for rules that have all of it, so older rules keep their links.
    # No older rules have a hand, so any that do may be named after the preset that has one.
    presets = [
        name
        for name, options in PRESETS.items()
        if name in _FIRST_PRESETS
        or options.items() <= rules.options().items()
        or (rules.hand and "hand" in options)
    ]
    return min((_changes(preset, rules) for preset in presets), key=lambda keys: len(join(keys)))


def write_rules_link(rules: Rules, company: Seating | None = None, names: bool = False) -> str:
    """Writes a link to these rules, dealt afresh each time."""
    check_type("rules", rules, Rules, 'a Rules value, such as Rules.preset("battle")')
    return join(_START | write_rules(rules) | _seating(rules, company, names))


def write_table_link(level: str, rules: Rules, seating: Seating, names: bool = False) -> str:
    """Writes a link to a level with its own hands, under these rules, dealt afresh each time."""
    usual = read_rules(level_keys(level)).options()
    changes = {
        key: OPTIONS[key].write(value).lower()
        for key, value in rules.options().items()
        if value != usual[key]
    }
    seats = _seating(rules, seating, names)
    seats.pop("faces", None)
    return join(_START | {"level": level} | changes | seats | {"mode": seats.get("mode", "play")})


def write_fresh_link(moment: Moment, names: bool = False) -> str:
    """Writes a link to the same game with new cards: its rules, and any level with given hands."""
    record, seating = moment[:2]
    if level := level_dealt(moment):
        return write_table_link(level, record.rules, seating, names)
    return write_rules_link(record.rules, seating, names)


def write_deal(record: Record, company: Seating | None = None, names: bool = False) -> str:
    """Writes a link to this same deal, from the start."""
    check_type("record", record, Record, "a Record, such as game.record")
    return join(_dealt(record, company, names))


def write_moment(moment: Moment, names: bool = False, *, answered: bool = False) -> str:
    """Writes a link to this moment, with every choice made so far.

    `answered` says whether the question on its flip has been answered.
    """
    check_type("moment", moment, Moment, "a Moment, such as read_link gives")
    check_type("moment.record", moment.record, Record, "a Record, such as game.record")
    Switch("answered").check(answered)
    keys = moment_keys(moment, names, answered=answered)
    return join(_START | {"check": checksum(keys)} | keys)


def write_invitation(moment: Moment, invitation: Invitation, names: bool = False) -> str:
    """Writes an invitation to this deal, with a checksum so that a cut one is refused."""
    keys = invitation_keys(moment, invitation, names)
    return join(_START | {"check": checksum(keys)} | keys)


def invitation_keys(moment: Moment, invitation: Invitation, names: bool = False) -> dict[str, str]:
    kinds = ",".join(player.kind for player in moment.seating.players)
    keys = _START | invitation.as_keys() | _dealt(moment.record, moment.seating, names)
    if set(kinds.split(",")) == {"person"}:
        del keys["seats"]
    else:
        keys["seats"] = kinds
    return keys


def moment_keys(moment: Moment, names: bool = False, *, answered: bool = False) -> dict[str, str]:
    record = moment.record
    progress = {
        "round": str(record.rounds),
        "step": min(moment.step, MAX_STEP) if record.rounds else 0,
        "answered": int(answered and moment.step > 0),
        "elapsed": min(moment.elapsed, MAX_ELAPSED),
        "time_called": int(record.time_called),
        "led": "".join(moment.led).lower(),
        "choices": write_choices(record.choices, record.rules),
    }
    return _dealt(record, moment.seating, names) | _given(progress)


def _changes(preset: str, rules: Rules) -> dict[str, str]:
    implied = _CLASSIC | PRESETS[preset]
    if rules.prisoners or rules.reshuffle:
        implied["winnings"] = "discard"
    implied["ranks"] = usable_ranks(rules.score, implied["ranks"])
    return {"rules": preset} | {
        key: OPTIONS[key].write(value).lower()
        for key, value in rules.options().items()
        if value != implied[key]
    }


def _dealt(record: Record, seating: Seating | None, names: bool) -> dict[str, str]:
    deal = {
        "hands": ",".join("".join(hand) for hand in record.hands or ()).lower(),
        "shuffle_hands": int(record.shuffle_hands),
        "seed": str(record.seed),
    }
    return (
        _START | write_rules(record.rules) | _seating(record.rules, seating, names) | _given(deal)
    )


def _seating(rules: Rules, seating: Seating | None, names: bool) -> dict[str, str]:
    check_type("company", seating, Seating | None, "the seating of a moment, or None")
    Switch("names").check(names)
    if seating is None:
        return {}
    if len(seating.players) != rules.players:
        raise LinkError(f"{rules.players} seats cannot take {len(seating.players)} players.")
    kinds = [player.kind for player in seating.players]
    usual = [player.kind for player in Seating.usual(rules.players).players]
    # A setting that cannot apply is left out, or the link would be refused when it is opened.
    has_mode = seating.mode != "play" and (
        seating.mode != "maths" or rules.up > 1 or rules.negatives or seating.faces
    )
    has_rival = can_sit(seating.rival, rules, kinds)
    return _given(
        {
            "rival": has_rival and seating.rival,
            "seats": kinds != usual and not has_rival and ",".join(kinds),
            "names": names and write_names(player.name for player in seating.players),
            "mode": has_mode and seating.mode,
            "faces": seating.faces,
            "stage": seating.mode == "little" and seating.stage,
            "facing": int(seating.facing and kinds == ["person", "person"]),
        }
    )


def _given(values: Mapping[str, object]) -> dict[str, str]:
    return {key: str(value) for key, value in values.items() if value}


def join(keys: Mapping[str, str]) -> str:
    return "&".join(f"{key}={value}" for key, value in keys.items())
