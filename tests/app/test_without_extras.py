"""Until the extras have come, nothing that ships with the start imports from them."""

import builtins

import pytest

from tests.test_architecture import MODULES
from tests.visit import Visit
from war.saves import MemoryStorage
from war.site.start import with_the_start
from war.ui import intents

START = with_the_start(MODULES)
PLAIN = (
    "",
    "little",
    "little&seats=person,person&seed=3",
    "rules=battle&players=3&underdog&automatic&war_limit=2&seed=3",
    "score=fraction&mode=who&facing&ranks=234",
    "score=tens&one_pass&time_limit=60&seed=1&round=3",
    "hands=7S2S3S4SKS,7H2H3H4H9H&beats=7-K",
)


@pytest.fixture(autouse=True)
def no_extras(monkeypatch):
    real = builtins.__import__

    def checked(name, scope=None, _=None, names=(), level=0):
        if scope and scope.get("__name__") in START:
            wanted = {name, *(f"{name}.{each}" for each in names or ())} & MODULES.keys()
            if later := wanted - START:
                raise ModuleNotFoundError(f"{scope['__name__']} imports {later}")
        return real(name, scope, None, names, level)

    monkeypatch.setattr(builtins, "__import__", checked)


def drawn(visit, *asked):
    for intent in asked:
        for part in visit.act(intent).app.panels.parts(visit.view):
            getattr(part.content, "markup", "")
    return visit


@pytest.mark.parametrize("link", PLAIN)
def test_a_plain_game_is_played_ended_replayed_and_dealt_again_the_next_day(link):
    storage = MemoryStorage()
    for address in (link, ""):
        visit = Visit(address, storage, has_extras=False)
        assert not visit.app.waits_for_extras
        drawn(visit, *[intents.FLIP(None), intents.PICK(0), intents.PICK(1)] * 2, intents.MUTE())
        assert drawn(visit, intents.FINISH()).view.ending
        drawn(visit, intents.FIGURES(), intents.LOOK_BACK(1), intents.LEAVE_REPLAY())
        assert drawn(visit, intents.PLAY_AGAIN()).view.rounds == 0


def test_the_check_sees_an_import_from_the_extras():
    with pytest.raises(ModuleNotFoundError, match=r"war\.app\.menu"):
        Visit().act(intents.MENU())
