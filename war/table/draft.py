"""The choices in the New game dialog. Every change leaves a game that can be played."""

from functools import lru_cache

from war import link
from war.engine.chance import MAX_SEED
from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.options import MAX_DECKS, MAX_SEATS, Whole
from war.engine.rules import Rules
from war.engine.seating import Kind, Mode, Player, Seating
from war.saves import SavedGame
from war.table.asked_rules import AskedRules
from war.table.settings import Settings
from war.table.tiles import GAME_TILES, LEVELS, MATHS_TILES, tile_rules
from war.table.words import count

CROWD = 4
DEAL_NUMBER = Whole("The deal number", 0, MAX_SEED, optional=True)
_TRIAL_GAMES = 40
_AT_ONCE_ROUNDS = 3


@lru_cache(maxsize=64)
def usually_ends_at_once(rules: Rules) -> bool:
    ended = 0
    for seed in range(_TRIAL_GAMES):
        game = Game(rules, seed)
        while game.outcome is None and game.rounds < _AT_ONCE_ROUNDS:
            game.play_round()
        ended += game.outcome is not None
    return ended > _TRIAL_GAMES / 2


class Draft:
    """`chosen` is what was asked for; `rules` adds what a crowded table needs, if that is on."""

    def __init__(self, chosen: Rules, company: Seating, *, suits_crowd: bool = True) -> None:
        self._asked = AskedRules(chosen)
        self.suits_crowd = suits_crowd
        levels = [key for key, level in LEVELS.items() if level.ranks == chosen.ranks]
        self.level = levels[0] if levels and chosen.up == 2 else "10"
        self.everybody = [*company.players, *[Player("steady")] * MAX_SEATS][:MAX_SEATS]
        self._gives_total = company.mode == "maths"
        self._picks_winner = company.mode == "who"
        self._facing = company.facing

    @property
    def chosen(self) -> Rules:
        return self._asked.rules

    @property
    def rules(self) -> Rules:
        return self._for_a_crowd() if self.suits_crowd else self.chosen

    @property
    def company(self) -> Seating:
        players = tuple(self.everybody[: self.chosen.players])
        mode: Mode = "who" if self._picks_winner else "play"
        if self._gives_total and self.chosen.up == 2:
            mode = "maths"
        are_two_people = [player.kind for player in players] == ["person", "person"]
        return Seating(players, mode, self._facing and are_two_people)

    @property
    def tile(self) -> str:
        """The tile that these rules are, if any."""
        for tile in (*GAME_TILES, *MATHS_TILES):
            if tile_rules(tile, self.level, self.chosen.players) == self.chosen:
                return tile
        return ""

    @property
    def crowd_note(self) -> str:
        """What suiting the rules to this many players changes, if anything."""
        suited = self._for_a_crowd()
        if suited == self.chosen:
            return ""
        return f"{count(suited.decks, 'deck')}, and only a tie for best starts a war."

    @property
    def warning(self) -> str:
        if not usually_ends_at_once(self.rules):
            return ""
        advice = "Try more decks or ranks, fewer face-down cards, or wars only on a tie for best."
        if (self.chosen.round_limit or _AT_ONCE_ROUNDS + 1) <= _AT_ONCE_ROUNDS:
            advice = "That is the round limit."
        return f"These rules usually end the game within three rounds. {advice}"

    def choose_tile(self, tile: str) -> None:
        self._asked = AskedRules(tile_rules(tile, self.level, self.chosen.players))
        self.suits_crowd = True
        self._gives_total = tile in MATHS_TILES

    def choose_level(self, level: str) -> None:
        self.level = level
        self._asked.change("ranks", LEVELS[level].ranks)
        self._asked.change("decks", LEVELS[level].decks)

    def change(self, name: str, value: object) -> None:
        if name in ("decks", "ties") and self.suits_crowd and self.crowd_note:
            self._asked, self.suits_crowd = AskedRules(self.rules), False
        self._asked.change(name, value)

    def seat(self, seat: int, kind: Kind, name: str) -> None:
        self.everybody[seat] = Player(kind, name)

    def set_mode(self, mode: Mode) -> None:
        self._gives_total, self._picks_winner = mode == "maths", mode == "who"
        if self._gives_total and self.chosen.up == 1:
            self.change("score", "sum")

    def set_facing(self, facing: bool) -> None:
        self._facing = facing
        if facing:
            self.everybody[:2] = [Player("person", player.name) for player in self.everybody[:2]]

    def _for_a_crowd(self) -> Rules:
        chosen = self.chosen
        if chosen.players < CROWD:
            return chosen
        pairs = (chosen.players + 1) // 2
        # One pass lasts as long as a hand does, so hands stay as near their size as they can.
        decks = (
            min(MAX_DECKS, chosen.decks * pairs) if chosen.one_pass else max(chosen.decks, pairs)
        )
        return chosen.replace(ties="best", decks=decks)


def remember(draft: Draft, settings: Settings) -> None:
    settings["choices"] = link.write_rules_link(draft.chosen, draft.company, names=True)
    settings["crowd"] = "on" if draft.suits_crowd else "off"


def recall(settings: Settings, on_table: SavedGame | None = None) -> Draft:
    """The choices last dealt; but a pupil who came by a teacher's link stays in that lesson."""
    if on_table and on_table.origin:
        rules, company = on_table.moment.record.rules, on_table.moment.company
        if (rules, company) != (Rules(), Seating.usual(2)):
            return Draft(rules, company, suits_crowd=rules.players < CROWD)
    try:
        record, company, *_ = link.read_link(settings["choices"] or "rules=classic")
    except WarError:
        return Draft(Rules(), Seating.usual(2))
    return Draft(record.rules, company, suits_crowd=settings.is_on("crowd"))
