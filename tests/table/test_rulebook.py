from hypothesis import given, settings

from tests.strategies import rule_sets
from war.engine.seating import Seating
from war.table.rulebook import rulebook

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


@quick
@given(rule_sets())
def test_the_rulebook_has_just_the_rules_in_force(rules):
    pages = {page.title: page for page in rulebook(rules, Seating.usual(rules.players))}
    for twist in ("automatic", "underdog", "prisoners"):
        assert (twist.title() in pages) == getattr(rules, twist)
    assert ("lowest" in pages["Flip"].text) == rules.peace
    assert pages["War"].picture.count("?") == rules.face_down
    assert len(pages["The cards"].picture) == len(rules.ranks) + rules.jokers
