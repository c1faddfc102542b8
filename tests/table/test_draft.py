from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import rule_sets
from tests.table.helpers import finish_work, visit
from war import Rules, link
from war.engine.options import OPTIONS
from war.engine.seating import Player, Seating
from war.saves import MemoryStorage, Store
from war.table.asked_rules import locked_rules
from war.table.draft import Draft, recall, remember
from war.table.rule_labels import RULE_LABELS
from war.table.rulebook import rulebook
from war.table.settings import Settings
from war.table.tiles import GAME_TILES, MATHS_TILES

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def classic():
    return Draft(Rules(), Seating.usual(2))


def test_every_option_has_a_label_for_each_of_its_choices():
    assert RULE_LABELS.keys() == OPTIONS.keys()
    for name, option in OPTIONS.items():
        assert len(RULE_LABELS[name].choices) == len(getattr(option, "values", ()))


@quick
@given(rule_sets(), rule_sets(), st.permutations(list(OPTIONS)))
def test_no_order_of_changes_is_refused_and_any_rules_can_be_reached(start, goal, names):
    draft = Draft(start, Seating.usual(start.players), suits_crowd=False)
    for name in names * 2:
        if name not in locked_rules(draft.rules):
            draft.change(name, getattr(goal, name))
    assert draft.rules.replace(ace=goal.ace) == goal
    assert len(draft.company.players) == goal.players


def test_each_tile_is_recognised_and_keeps_the_seats():
    draft = classic()
    draft.change("players", 3)
    for tile in (*GAME_TILES, *MATHS_TILES):
        draft.choose_tile(tile)
        assert (draft.tile, draft.rules.players) == (tile, 3)
        assert (draft.company.mode == "maths") == (tile in MATHS_TILES)
    draft.choose_tile("everything")
    assert draft.rules.name == "Automatic Underdog Prisoners of Peace"
    assert draft.company.mode == "play"


def test_a_switch_turned_on_and_off_changes_nothing():
    draft = classic()
    draft.change("prisoners", True)
    assert draft.rules.winnings == "discard"
    draft.change("prisoners", False)
    assert draft.rules == Rules()


def test_asking_for_totals_keeps_the_other_rules_and_a_tile_keeps_who_won():
    draft = classic()
    draft.change("peace", True)
    draft.set_mode("maths")
    assert draft.rules == Rules(peace=True, score="sum")
    draft.set_mode("who")
    for tile, mode in {"add": "maths", "classic": "who"}.items():
        draft.choose_tile(tile)
        assert draft.company.mode == mode


def test_new_game_stays_in_the_lesson_that_a_link_began():
    session = visit("#score=product&mode=maths&players=5&one_pass")
    for _ in range(2):
        draft = recall(Settings(session.store), session.saved)
        assert (draft.rules, draft.company) == (session.table.game.rules, session.table.company)
        session.table.finish_now()
        session.play_again()
        finish_work(session)


def test_a_crowd_gets_more_decks_visibly_and_reversibly():
    draft = classic()
    draft.change("players", 8)
    assert (draft.rules.decks, draft.rules.ties, draft.warning) == (4, "best", "")
    assert "4 decks" in draft.crowd_note
    draft.suits_crowd = False
    assert draft.rules == Rules(players=8)
    assert "within three rounds" in draft.warning
    draft.suits_crowd = True
    draft.change("players", 3)
    assert (draft.rules, draft.crowd_note) == (Rules(players=3), "")


def test_a_hand_set_number_of_decks_wins_over_the_crowds():
    draft = classic()
    draft.change("players", 6)
    draft.change("decks", 1)
    assert (draft.rules.decks, draft.rules.ties) == (1, "best")


def test_the_last_choices_are_remembered():
    storage, draft = MemoryStorage(), classic()
    draft.choose_tile("add")
    draft.choose_level("5")
    draft.seat(0, "person", "Zoë <b>")
    draft.set_facing(True)
    remember(draft, Settings(Store(storage, "/")))
    again = recall(Settings(Store(storage, "/")))
    assert (again.tile, again.level) == ("add", "5")
    assert again.company == Seating((Player("person", "Zoë <b>"), Player()), "maths", True)
    assert "mode=maths" in link.write_rules_link(again.rules, again.company)


@quick
@given(rule_sets())
def test_the_rulebook_has_just_the_rules_in_force(rules):
    pages = {page.title: page for page in rulebook(rules, Seating.usual(rules.players))}
    for twist in ("automatic", "underdog", "prisoners"):
        assert (twist.title() in pages) == getattr(rules, twist)
    assert ("lowest" in pages["Flip"].text) == rules.peace
    assert pages["War"].picture.count("?") == rules.face_down
    assert len(pages["The cards"].picture) == len(rules.ranks) + rules.jokers
