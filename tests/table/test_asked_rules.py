import pytest

from war import Rules
from war.table.rulebook.asked_rules import AskedRules


@pytest.mark.parametrize(
    ("name", "on", "off"),
    [("prisoners", True, False), ("reshuffle", True, False), ("score", "sum", "rank")],
)
@pytest.mark.parametrize("start", [Rules(jokers=True), Rules.preset("battle")])
def test_an_option_turned_on_and_off_changes_nothing(start, name, on, off):
    asked = AskedRules(start)
    assert getattr(asked.change(name, on), name) == on
    asked.change("decks", 2)
    assert asked.change(name, off) == start.replace(decks=2)


def test_a_refused_change_is_forgotten():
    asked = AskedRules(Rules())
    with pytest.raises(ValueError, match="decks"):
        asked.change("decks", 99)
    assert asked.change("peace", True) == Rules(peace=True)
