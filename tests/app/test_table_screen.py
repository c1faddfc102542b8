"""What the table's markup says. How it fits a window is in tests/browser/test_fit.py."""

from tests.visit import Visit, words
from war import Game, Rules, link
from war.engine.seating import Player, Seating
from war.table.screens.middle import pot
from war.table.view.arrangement import arrange
from war.table.view.floor_plan import floor_plan
from war.table.view.keys import intent_of_key

ELEVEN = f"by_value&war_limit=10&hands={'AS' * 14},{'AH' * 11}KH2H"
CROWD = "rules=battle&ties=duel&face_down=4&hands=" + ",".join(
    first + "2C" * 4 + last * 2 for first, last in [("KS", "9S"), ("KH", "8H"), *[("5D", "3D")] * 6]
)
NAMES = ["<img src=x onerror=alert(1)>", "W" * 40, "محمد عبد الرحمن", "小明" * 20]
WITH_ODD_NAMES = link.write_deal(
    Game(Rules.preset("battle", prisoners=True, players=4, decks=2, ties="best"), 2).record,
    Seating(tuple(Player("person", name) for name in NAMES)),
    names=True,
)


def test_who_won_waits_for_the_child_and_shows_why():
    visit = Visit("#hands=9S7S2S,4H7H3H&face_down=0&mode=who").flip().press("Owl won")
    assert "9 is more than 4" in visit.text("#words")
    assert visit.screen.select('[role=img][aria-label="9 counters"]')
    assert visit.view.rounds == 0
    assert "You win 2 cards" in visit.press("You won").text("#words")
    assert "7 and 7" in visit.flip().press("War").text("#words")
    visit.act(intent_of_key(visit.flip().view, "2", is_on_control=False, letters=True))
    assert [seat["data-count"] for seat in visit.screen.select("[data-seat]")] == ["2", "4"]


def test_a_long_war_numbers_its_last_cards_and_counts_its_pot():
    visit = Visit(f"#{ELEVEN}").flip()
    assert visit.text("#beats b") == "10 11"
    *_, count = pot(visit.view, arrange(visit.view, floor_plan(344, 470, 2, 1, 1, False)))
    assert (count.content, count.attributes["hidden"]) == ("20", False)


def test_those_who_sit_out_doze_until_the_duel_is_won_and_its_star_is_counted():
    for limit in (3, 100):
        visit = Visit(f"#{CROWD}&war_limit={limit}").flip()
        assert len(visit.screen.select("[data-standing=sitting][data-mood=dozing]")) == 6
        assert len(visit.flip().screen.select(f'[aria-label="1 of {limit} wars won"]')) == 1
        assert not visit.screen.select("[data-mood=dozing]")


def test_a_note_about_a_card_is_stamped_on_it_and_leaves_the_name_alone():
    visit = Visit("#rules=battle&prisoners=1&players=5&decks=3&ties=duel&seed=3&round=9")
    assert "Prisoner" in visit.press("Play prisoner").text(".play .stamp")
    assert not visit.text(".plate .note").strip()


def test_any_name_stays_text():
    visit = Visit(f"#{WITH_ODD_NAMES}")
    assert [words(name) for name in visit.screen.select(".seat .name")] == NAMES
    assert NAMES[0] in visit.flip(8).press("Finish now", "Figures").text("#ending")
    assert not visit.press("History").screen.select("img") + visit.table.select("img")
