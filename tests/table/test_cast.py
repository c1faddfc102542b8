from war.engine.seating import Player
from war.family.settings import Settings
from war.saves import MemoryStorage, Store
from war.table.words.cast import recast, stock_names

CAST = ("cat", "owl", "rabbit")


def test_only_a_lone_person_is_called_you():
    person, computer = Player(), Player("easy")
    assert stock_names([computer, person, computer], CAST) == ["Cat", "You", "Bunny"]
    assert stock_names([person, person, computer], CAST) == ["Cat", "Owl", "Bunny"]


def test_no_two_seats_share_a_character():
    settings = Settings(Store(MemoryStorage(), "/"))
    settings["cast"] = "lion,dragon,lion,owl"
    cast = settings.cast
    assert (cast[:3], len(set(cast))) == (("lion", "owl", "fox"), 8)
    assert recast(cast, 0, "fox")[:3] == ("fox", "owl", "lion")
    assert recast(cast, 1, "penguin")[:3] == ("lion", "penguin", "fox")
