"""The choices in the New game dialog. Every change leaves a game that can be played."""

from collections.abc import Iterable
from typing import NamedTuple

from war import link
from war.engine.chance import MAX_SEED
from war.engine.errors import WarError
from war.engine.mixes import playable
from war.engine.options import Whole
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Mode, Moment, Player, Seating, tidy_name
from war.family.household import Household
from war.family.new_game.lasting import (
    AT_ONCE_ROUNDS,
    SMALLEST_TO_SUIT,
    fitting_card_limit,
    for_a_crowd,
    often_ends_at_once,
)
from war.family.new_game.lineup import MIN_SEATS, Lineup
from war.family.new_game.our_rules import OurTile, our_tile
from war.family.new_game.tiles import (
    TILES,
    level_for,
    nearest_level,
    nearest_tile,
    seated,
    tile_rules,
)
from war.family.settings import Settings
from war.link.faces import clash_with_faces
from war.link.levels import has_hands, level_dealt, level_keys
from war.maths.topics import level_rules, topic_of
from war.saves import SavedGame
from war.saves.kept_rules import Kept
from war.table.play.beginnings import game_to_repeat
from war.table.rulebook.asked_rules import AskedRules
from war.table.rulebook.rule_labels import MODE_LABELS, RULE_LABELS, differences
from war.table.words.cast import Cast, first_person, recast
from war.text import say
from war.text.numbers import digits

SEEDS = Whole("seed", 0, MAX_SEED, optional=True)


class _SetAside(NamedTuple):
    """The house rules of a tile that was left for another."""

    tile: str
    options: dict[str, object]
    mode: Mode
    suits_crowd: bool


class Draft:
    """A tile, the house rules that differ from it, and who plays.

    `chosen` is what was asked for; `rules` adds what a big table needs, if `suits_crowd`.
    `table` is a level of given pairs, such as a times table, which the rules alone do not show.
    `ours` are the family's own tiles, by their keys.
    """

    def __init__(
        self,
        chosen: Rules,
        seating: Seating,
        cast: Cast,
        *,
        suits_crowd: bool = True,
        table: str | None = None,
    ) -> None:
        self.lineup = Lineup(seating, cast)
        self.suits_crowd = suits_crowd
        self.seed: int | None = None
        self.name_from_link = ""
        self.tile = nearest_tile(chosen, seating.mode, table)
        self.level = table or nearest_level(chosen)
        self.ours: dict[str, OurTile] = {}
        # The lineup says how many play.
        self._asked = AskedRules(seated(chosen, MIN_SEATS))
        self._mode = seating.mode
        self._aside: _SetAside | None = None
        self._pass_came_with_hand = False

    def seat(self, household: Household, on_table: SavedGame) -> None:
        """Gives the device's players their seats and faces."""
        members = household.members if household.is_shared else []
        self.lineup = Lineup(*household.line_up(self.seating, on_table), members)

    @property
    def chosen(self) -> Rules:
        asked = seated(self._asked.rules, len(self.lineup.players))
        limit = fitting_card_limit(for_a_crowd(asked) if self.suits_crowd else asked)
        return asked if limit == asked.card_limit else asked.replace(card_limit=limit)

    @property
    def rules(self) -> Rules:
        return for_a_crowd(self.chosen) if self.suits_crowd else self.chosen

    @property
    def mode(self) -> Mode:
        return "play" if self._mode == "maths" and not self._has_problems else self._mode

    @property
    def faces(self) -> str:
        """What is printed on the cards, unless a house rule needs ordinary ones."""
        is_printed = self._is_of_level and not clash_with_faces(self._asked.rules, self._mode)
        return level_keys(self.level).get("faces", "") if is_printed else ""

    @property
    def seating(self) -> Seating:
        return Seating(tuple(self.lineup.players), self.mode, self.lineup.facing, self.faces)

    @property
    def fragment(self) -> str:
        """The link that deals this game."""
        fragment = self.link_to(self.rules, self.seating)
        return fragment if self.seed is None else f"{fragment}&seed={self.seed}"

    @property
    def computers_have_a_choice(self) -> bool:
        rules = self._asked.rules
        # Nobody has a prisoner in the first round.
        return rules.has_choices and not (rules.prisoners and rules.round_limit == 1)

    @property
    def title(self) -> str:
        """The name of the family's own tile, if that is what was chosen, or else ""."""
        return self.ours[self.tile].kept.name if self.tile in self.ours else ""

    @property
    def can_be_kept(self) -> bool:
        return bool(self._differences(self.tile, self.chosen, self.mode)) and not self._kept_as

    @property
    def link_to_keep(self) -> str:
        """The rules alone, without the players or the deal number."""
        seating = Seating.usual(MIN_SEATS)._replace(mode=self.mode, faces=self.faces)
        return self.link_to(self._asked.rules.replace(card_limit=self.chosen.card_limit), seating)

    @property
    def house_rules(self) -> list[str]:
        """A sentence for each way in which the game differs from its tile."""
        said = self._differences(self.tile, self.chosen, self.mode)
        if self.seed is not None:
            said.append(say("The deal is number {number}.", number=digits(self.seed)))
        return said

    @property
    def rules_set_aside(self) -> list[str]:
        """A sentence for each house rule that the last change of tile left behind."""
        if not self._aside:
            return []
        tile, options, mode, _ = self._aside
        left = Rules(**playable(self._usual(tile).options() | options))
        in_force = [*(label.in_force(self.chosen) for label in RULE_LABELS.values())]
        in_force.append(MODE_LABELS[self.mode][1])
        return [each for each in self._differences(tile, left, mode) if each not in in_force]

    @property
    def crowd_rules(self) -> list[str]:
        """A sentence for each change that would suit the rules to this many players."""
        return differences(for_a_crowd(self.chosen), self.chosen)

    @property
    def warning(self) -> str:
        rules = self.rules
        if rules.hand and not (rules.one_pass or rules.round_limit or rules.time_limit):
            # Translators: "One pass" and "Rounds" are ways for a game to end, in House rules.
            return say("With a hand, this can go on for hours. Try ending by One pass or Rounds.")
        has_short_limit = rules.round_limit and rules.round_limit <= AT_ONCE_ROUNDS
        if has_short_limit or not often_ends_at_once(rules):
            return ""
        if not self.suits_crowd and self.crowd_rules:
            # Translators: "Suit a big table" is a switch: adapt the rules to many players.
            advice = say("Turn on Suit a big table to make it last.")
        else:
            advice = say("Try more decks or ranks, or fewer face-down cards.")
        return f"{say('These rules often end the game within three rounds.')} {advice}"

    @property
    def _has_problems(self) -> bool:
        return self._asked.rules.up > 1 or self._asked.rules.negatives or bool(self.faces)

    @property
    def _is_of_level(self) -> bool:
        """Whether the tile is one that has this level. A mix may be down to one table."""
        tile = self.ours[self.tile].like if self.tile in self.ours else self.tile
        return tile in (topic_of(self.level).key, "mix")

    @property
    def _kept_as(self) -> str:
        """The key of the family's tile that has just these rules, or ""."""
        alike = (
            key
            for key, ours in self.ours.items()
            if not self._differences(key, self.chosen, self.mode)
            and (ours.level == self.level or not (has_hands(ours.level) or has_hands(self.level)))
        )
        return next(alike, "")

    def offer(self, kept: Iterable[Kept]) -> None:
        """Sets the family's own tiles. If the chosen one has gone, so have its rules."""
        was, self.ours = self.ours, {tile.key: tile for tile in map(our_tile, kept)}
        gone = was.keys() - self.ours.keys()
        if self._aside and self._aside.tile in gone:
            self._aside = None
        if self.tile in gone:
            self.tile = was[self.tile].like
            self._start_from_tile()
        elif self.tile not in self.ours:
            self.tile = self._kept_as or self.tile

    def link_to(self, rules: Rules, seating: Seating) -> str:
        """Writes a link.

        A times table gives way to a house rule that changes the cards or score.
        """
        usual = level_rules(self.level)
        has_its_faces = self.faces == level_keys(self.level).get("faces", "")
        is_table = self._is_of_level and has_hands(self.level) and has_its_faces
        if is_table and (rules.score, rules.ranks) == (usual.score, usual.ranks):
            return link.write_table_link(self.level, rules, seating, names=True)
        return link.write_rules_link(rules, seating, names=True)

    def choose_tile(self, tile: str) -> None:
        """Starts from that tile's own rules. Any house rules are set aside, to bring back."""
        if tile == self.tile:
            return
        waiting, leaving = self._aside, self._house_rules_to_set_aside()
        self.tile = tile
        self.level = self.ours[tile].level if tile in self.ours else level_for(tile, self.level)
        self._start_from_tile()
        if waiting and waiting.tile == tile:
            self.bring_back()
            self.suits_crowd = waiting.suits_crowd
        self._aside = leaving or self._aside

    def bring_back(self) -> None:
        """Lays the house rules that were set aside over this tile."""
        if aside := self._aside:
            for name, value in aside.options.items():
                self._asked.change(name, value)
            if aside.mode != self._usual_mode(aside.tile):
                self.set_mode(aside.mode)
            self._aside = None

    def put_back(self) -> None:
        """Returns to the tile's own rules."""
        self._start_from_tile()
        self.seed = None

    def choose_level(self, level: str) -> None:
        """Sets the cards and the score, and whatever else the two levels differ in."""
        was, self.level = level_rules(self.level).options(), level
        for name, value in level_rules(level).options().items():
            if name in ("ranks", "decks", "score") or value != was[name]:
                self._asked.change(name, value)

    def change(self, name: str, value: object) -> None:
        """Changes house rules. What is set by hand wins over what suits a big table."""
        had_a_hand = bool(self._asked.rules.hand)
        self._asked.change(name, value)
        self._pass_came_with_hand &= name != "one_pass"
        if bool(self._asked.rules.hand) != had_a_hand:
            self._suit_the_ending_to_the_hand()
        wanted = seated(self._asked.rules, len(self.lineup.players))
        if self.suits_crowd and getattr(for_a_crowd(wanted), name) != getattr(wanted, name):
            for other, suited in for_a_crowd(wanted).options().items() - wanted.options().items():
                if other != name:
                    self._asked.change(other, suited)
            self.suits_crowd = False

    def _suit_the_ending_to_the_hand(self) -> None:
        """Gives a hand one pass, as nobody would win all the cards. That goes with the hand."""
        rules = self._asked.rules
        limits = rules.round_limit, rules.time_limit, rules.war_limit, rules.card_limit
        if self._pass_came_with_hand or (rules.hand and not (rules.one_pass or any(limits))):
            self._pass_came_with_hand = bool(rules.hand)
            self._asked.change("one_pass", self._pass_came_with_hand)

    def set_mode(self, mode: Mode) -> None:
        self._mode = mode
        if mode == "maths" and not self._has_problems:
            self._asked.change("score", "sum")

    def _house_rules_to_set_aside(self) -> _SetAside | None:
        options = dict(self.chosen.options().items() - self._usual(self.tile).options().items())
        if options or self.mode != self._usual_mode(self.tile):
            return _SetAside(self.tile, options, self.mode, self.suits_crowd)
        return None

    def _start_from_tile(self) -> None:
        self._asked = AskedRules(self._usual(self.tile, MIN_SEATS))
        self._mode, self.suits_crowd = self._usual_mode(self.tile), True
        self._pass_came_with_hand = False

    def _usual(self, tile: str, players: int | None = None) -> Rules:
        players = players or len(self.lineup.players)
        if tile in self.ours:
            return seated(self.ours[tile].rules, players)
        return tile_rules(tile, self.level, players)

    def _usual_mode(self, tile: str) -> Mode:
        return self.ours[tile].mode if tile in self.ours else TILES[tile].mode

    def _differences(self, tile: str, rules: Rules, mode: Mode) -> list[str]:
        said = differences(rules, self._usual(tile))
        return said if mode == self._usual_mode(tile) else [*said, MODE_LABELS[mode][1]]


def _renamed(seating: Seating, name: str) -> Seating:
    players = list(seating.players)
    if (seat := first_person(players)) is not None:
        players[seat] = Player("person", name)
    return seating._replace(players=tuple(players))


def _first_name(seating: Seating) -> str:
    seat = first_person(seating.players)
    return "" if seat is None else seating.players[seat].name


def to_remember(draft: Draft) -> dict[str, str]:
    """The settings from which `recall` makes this draft again."""
    seating = draft.seating
    # The first person's name is kept once, because it can also be changed at the table.
    settings = {
        "choices": draft.link_to(draft.chosen, _renamed(seating, "")),
        "crowd": "on" if draft.suits_crowd else "off",
    }
    # Where there are several players, each changes their own name and animal.
    if draft.lineup.members:
        return settings
    cast, seat = draft.lineup.cast, draft.lineup.first_person
    if seat is not None:
        settings["cast"] = ",".join(recast(cast, 0, cast[seat]))
    name = _first_name(seating)
    is_somebody_elses = name and name == draft.name_from_link
    if draft.lineup.first_person is not None and not is_somebody_elses:
        settings["name"] = name
    return settings


def recall(settings: Settings, on_table: SavedGame | None = None) -> Draft:
    """The choices last dealt; but a pupil who came by a teacher's link stays in that lesson."""
    cast, name = settings.cast, tidy_name(settings["name"])
    if on_table and on_table.origin:
        record, seating = game_to_repeat(on_table)[:2]
        rules, given = record.rules, _first_name(seating)
        seating = _renamed(seating, given or name)
        if (rules, seating) != (Rules(), _renamed(Seating.usual(2), name)):
            suits_crowd = rules.players < SMALLEST_TO_SUIT
            table = level_dealt(Moment(record, seating))
            draft = Draft(rules, seating, cast, suits_crowd=suits_crowd, table=table)
            draft.name_from_link = given
            return draft
    try:
        record, seating, *_ = link.read_link(settings["choices"] or "rules=classic")
    except WarError:
        record, seating = Record(Rules(), 0), Seating.usual(2)
    seating = _renamed(seating, name or _first_name(seating))
    suits_crowd = settings.is_on("crowd")
    table = level_dealt(Moment(record, seating))
    return Draft(record.rules, seating, cast, suits_crowd=suits_crowd, table=table)
