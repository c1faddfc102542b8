from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import rule_sets
from war import Rules, link
from war.engine.options import OPTIONS, Beats, Choice, Switch, Whole
from war.engine.seating import MODES, Player, Seating
from war.family.new_game.draft import Draft, recall, to_remember
from war.family.new_game.lasting import fitting_card_limit
from war.family.new_game.pictures import picture_of
from war.family.new_game.tiles import MATHS_TILES, TILES, WORLD_TILES, seated
from war.family.settings import Settings
from war.link.levels import level_dealt
from war.maths.topics import LEVELS, level_of, topic_of
from war.saves import MemoryStorage, SavedGame, Store
from war.table.rulebook.asked_rules import locked_rules
from war.table.rulebook.rule_labels import MODE_LABELS, RULE_LABELS, game_title
from war.table.words.cast import CHARACTERS

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
CAST = tuple(CHARACTERS)[:8]


def draft_of(tile="classic", seats=2):
    draft = Draft(Rules(players=seats), Seating.usual(seats), CAST)
    draft.choose_tile(tile)
    return draft


def stored(**values):
    kept = Settings(Store(MemoryStorage(), "/"))
    for name, value in values.items():
        kept[name] = value
    return kept


def opened_by(fragment):
    return SavedGame("slot", link.read_link(fragment), fragment)


def values_of(option):
    if isinstance(option, Switch):
        return [False, True]
    if isinstance(option, Choice):
        return option.values
    if isinstance(option, Whole):
        return [option.low, option.high, *[None] * option.optional]
    if isinstance(option, Beats):
        return ["", "2-A", "2-KA", "2-A.3-K"]
    return ["23", "34", "23456789TJQ", "23456789TJK", Rules().ranks]


def test_every_value_of_every_option_has_words_of_its_own():
    assert RULE_LABELS.keys() == OPTIONS.keys()
    assert tuple(MODE_LABELS) == MODES
    for name, option in OPTIONS.items():
        label, values = RULE_LABELS[name], values_of(option)
        assert len(label.choices) == len(getattr(option, "values", ()))
        assert len({label.in_force(Rules(**{name: value})) for value in values}) == len(values)


@pytest.mark.parametrize(
    ("name", "value", "sentence"),
    [
        ("peace", True, "The lowest card wins."),
        ("face_down", 1, "A war has 1 face-down card each."),
        ("ranks", "23456789TA", "Left out of the deck: Jack, Queen and King."),
        ("ranks", "2T", "Only these are dealt: 2 and 10."),
        ("score", "product", "Each player multiplies two cards."),
        ("round_limit", 1000, "The game stops after 1,000 rounds."),
        ("time_limit", 90, "The game stops after 90 seconds."),
        ("time_limit", 120, "The game stops after 2 minutes."),
    ],
)
def test_a_house_rule_is_said_and_can_be_put_back(name, value, sentence):
    draft = draft_of()
    draft.change(name, value)
    assert draft.house_rules == [sentence]
    draft.put_back()
    assert (draft.rules, draft.house_rules) == (Rules(), [])


@quick
@given(rule_sets(), st.booleans())
def test_every_rule_dealt_is_the_tiles_or_is_said(rules, suits_crowd):
    draft = Draft(rules, Seating.usual(rules.players), CAST, suits_crowd=suits_crowd)
    dealt = link.read_link(draft.fragment).record.rules
    said = draft.house_rules + draft.crowd_rules * suits_crowd
    draft.put_back()
    for name in OPTIONS:
        if getattr(dealt, name) != getattr(draft.chosen, name):
            assert RULE_LABELS[name].in_force(dealt) in said


@quick
@given(rule_sets(), rule_sets(), st.permutations(list(OPTIONS)))
def test_no_order_of_changes_is_refused_and_any_rules_can_be_reached(start, goal, names):
    start = seated(start, goal.players)
    draft = Draft(start, Seating.usual(start.players), CAST, suits_crowd=False)
    for name in names * 2:
        if name not in locked_rules(draft.rules):
            draft.change(name, getattr(goal, name))
    assert draft.rules.replace(ace=goal.ace) == goal.replace(card_limit=fitting_card_limit(goal))


def test_little_ones_comes_first_and_is_its_link():
    dealt, linked = link.read_link(draft_of("little").fragment), link.read_link("little")
    assert next(iter(TILES)) == "little"
    assert (dealt.record.rules, dealt.seating) == (linked.record.rules, linked.seating)


def test_each_tile_deals_its_own_game_and_is_known_again():
    for first, second in permutations(TILES, 2):
        draft = draft_of(first, seats=3)
        draft.choose_tile(second)
        assert (draft.house_rules, draft.rules_set_aside, draft.rules.players) == ([], [], 3)
        assert (draft.mode == "maths") == (second in MATHS_TILES)
        assert "seed" not in draft.fragment
        dealt = level_dealt(link.read_link(draft.fragment))
        assert Draft(draft.chosen, draft.seating, CAST, table=dealt).tile == second
    assert len(set(map(picture_of, TILES))) == len(TILES)
    assert game_title(draft_of("everything").rules) == "Automatic Underdog Prisoners of Peace"
    assert game_title(draft_of("multiply").rules) == "War: Multiply"


def test_a_tile_never_resets_rules_unseen():
    draft = draft_of()
    draft.change("jokers", True)
    draft.set_mode("who")
    said = ["Jokers are in.", "You tap the winning card."]
    draft.choose_tile("classic")
    assert (draft.house_rules, draft.rules_set_aside) == (said, [])
    for tile in ("little", "quick"):
        draft.choose_tile(tile)
        assert (draft.rules, draft.house_rules) == (TILES[tile].rules, [])
        assert draft.rules_set_aside == said
    draft.choose_tile("classic")
    assert (draft.house_rules, draft.rules_set_aside) == (said, [])
    draft.choose_tile("peace")
    draft.bring_back()
    assert (draft.rules, draft.mode) == (Rules(peace=True, jokers=True), "who")
    assert (draft.house_rules, draft.rules_set_aside) == (said, [])


def test_asking_for_totals_keeps_the_other_rules():
    draft = draft_of("peace")
    draft.set_mode("maths")
    assert draft.rules == Rules(peace=True, score="sum")
    draft.change("score", "rank")
    assert (draft.mode, draft.house_rules) == ("play", [])


def test_a_deal_number_is_said_and_dealt_even_if_it_is_0():
    draft = draft_of()
    draft.seed = 0
    assert draft.house_rules == ["The deal is number 0."]
    assert draft.fragment.endswith("&seed=0")


def test_typing_a_name_makes_a_person_who_can_be_made_a_computer_again():
    lineup = draft_of().lineup
    lineup.type_name(1, "  ")
    assert (lineup.players[1], lineup.can_face) == (Player("steady"), False)
    lineup.type_name(1, " Gran ")
    assert (lineup.players[1], lineup.can_face) == (Player("person", "Gran"), True)
    lineup.set_kind(1, "sharp")
    assert lineup.players[1] == Player("sharp", "Gran")


def test_seats_come_and_go_between_two_and_eight_and_keep_their_characters():
    draft = draft_of(seats=3)
    for _ in range(2):
        draft.lineup.remove(1)
    assert (draft.rules.players, draft.lineup.stock_names) == (2, ["You", "Bear"])
    for _ in range(9):
        draft.lineup.add()
    assert (draft.rules.players, sorted(draft.lineup.cast)) == (8, sorted(CAST))


def test_a_computer_has_a_level_only_with_a_choice_to_make():
    having = [tile for tile in TILES if draft_of(tile).computers_have_a_choice]
    assert having == ["tactics", "prisoners", "everything"]
    draft = draft_of("prisoners")
    draft.change("round_limit", 1)
    assert not draft.computers_have_a_choice


def test_a_crowd_is_suited_visibly_and_reversibly():
    draft = draft_of(seats=8)
    assert (draft.rules, draft.warning) == (Rules(players=8, decks=4, ties="duel"), "")
    assert draft.crowd_rules == ["4 decks are dealt.", "Only those who tie for best fight the war."]
    draft.suits_crowd = False
    assert draft.rules == Rules(players=8)
    assert "Turn on Suit a big table" in draft.warning


def test_from_three_seats_a_duel_is_suggested_but_never_forced():
    assert (draft_of().rules, draft_of().crowd_rules) == (Rules(), [])
    assert draft_of("bataille", seats=3).crowd_rules == []
    for ties in ("any", "best"):
        draft = draft_of(seats=3)
        assert draft.rules == Rules(players=3, ties="duel")
        draft.change("ties", ties)
        assert recall(stored(**to_remember(draft))).rules == Rules(players=3, ties=ties)
    assert recall(stored(), opened_by("players=3&seed=1")).rules == Rules(players=3)


def test_a_game_from_round_the_world_is_its_preset_and_says_that_families_differ():
    for name, tile in WORLD_TILES.items():
        assert draft_of(name).rules == Rules.preset(name)
        assert tile.blurb.endswith("Families differ.")
    assert recall(stored(choices="face_down=1")).tile == "classic"


def test_a_rule_set_by_hand_wins_over_the_crowds_and_the_rest_stay():
    draft = draft_of("everything", seats=8)
    draft.change("face_down", 2)
    assert (draft.rules.face_down, draft.rules.decks, draft.rules.ties) == (2, 4, "duel")
    draft.change("ties", "any")
    assert "within three rounds" in draft.warning


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_choices_are_remembered(level):
    draft = draft_of(topic_of(level).key)
    draft.choose_level(level)
    draft.lineup.type_name(0, "Zoë <b>")
    draft.lineup.type_name(1, "Bo")
    draft.lineup.set_character(0, "penguin")
    draft.lineup.wants_facing = True
    again = recall(stored(**to_remember(draft)))
    assert (again.tile, again.level, again.house_rules) == (topic_of(level).key, level, [])
    assert level_of(link.read_link(again.fragment)) == level
    assert (again.fragment, again.lineup.cast[0]) == (draft.fragment, "penguin")
    assert again.seating.facing
    for name in ("Mia", ""):
        assert recall(stored(**to_remember(draft) | {"name": name})).lineup.players[0].name == name


def test_choices_stored_by_the_first_release_come_back_whole():
    choices = "v=1&rules=battle&players=4&jokers=1&seats=sharp,person,easy,person&names=,ann,,bo"
    draft = recall(stored(choices=f"{choices}&mode=who", crowd="off"))
    assert draft.fragment == f"{choices}&mode=who"
    assert to_remember(draft)["name"] == "Ann"
    assert recall(stored(choices="players=99")).rules == Rules()


def test_new_game_stays_in_the_lesson_that_a_link_began():
    lesson = opened_by("score=product&mode=maths&players=5&one_pass&names=Pupil")
    draft = recall(stored(choices="rules=battle", name="Mia"), lesson)
    draft.choose_tile("multiply")
    assert (draft.rules, draft.seating) == (lesson.moment.record.rules, lesson.moment.seating)
    assert "name" not in to_remember(draft)


@pytest.mark.parametrize("fragment", ["seed=1", "seed=1&names=Mia"])
def test_a_plain_deal_is_no_lesson(fragment):
    assert recall(stored(choices="rules=battle", name="Mia"), opened_by(fragment)).tile == "battle"


def test_what_a_tile_leaves_out_is_never_a_rule_of_that_tile():
    moment = link.read_link("score=sum&negatives&decks=3")
    draft = Draft(moment.record.rules, moment.seating, tuple(CHARACTERS))
    draft.choose_tile("classic")
    assert draft.rules_set_aside
    assert not any("face-down" in each or "who won" in each for each in draft.rules_set_aside)


def test_halves_to_eighths_is_dealt_its_own_pairs_from_new_game():
    draft = recall(stored(choices="rules=classic"))
    draft.choose_tile("fractions")
    draft.choose_level("fractions-halves")
    again = recall(stored(choices=draft.fragment))
    assert (again.tile, again.level, again.house_rules) == ("fractions", "fractions-halves", [])
    assert link.read_link(again.fragment).record.hands
