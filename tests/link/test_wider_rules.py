import pytest

from war import Rules
from war.link import read_link, write_rules_link


@pytest.mark.parametrize(
    ("rules", "link"),
    [
        # Pyanitsa would be shorter, but the first release wrote this.
        (Rules(ranks="6789TJQKA", face_down=1), "rules=classic&ranks=6789tjqka&face_down=1"),
        (Rules.preset("bataille", players=3), "rules=bataille&players=3"),
        (Rules.preset("pyanitsa"), "rules=pyanitsa"),
        (Rules.preset("razboi", war_limit=3), "rules=razboi&war_limit=3"),
        (Rules(score="tens"), "rules=classic&score=tens"),
    ],
)
def test_rules_are_written_from_a_preset_that_they_have_all_of(rules, link):
    assert write_rules_link(rules) == f"v=1&{link}"
    assert read_link(link).record.rules == rules


def test_a_card_typed_with_no_suit_is_never_below_zero():
    record = read_link("negatives&hands=5 5 5 5,5h").record
    assert [[*map(record.rules.value, hand)] for hand in record.hands] == [[5, 5, 5, 5], [-5]]
