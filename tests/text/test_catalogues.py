"""Each language is complete and sound, and a card can take the form that its sentence needs."""

import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog

from scripts import catalogues
from scripts.messages import collect
from war import text
from war.site import CHECKOUT
from war.site.build import read_sources

LANGUAGES = [po_file.stem for po_file in catalogues.present()]
CODE = b"""
say_term("a card", "Queen"), say_term("a card", "{rank} of spades")
say("Your {best} beats {name}."), say_count("{count} card", "{count} cards", 2)
"""
RUSSIAN = {
    "Queen": "дама|acc=даму|your=твоя дама",
    "{rank} of spades": "{rank} пик",
    "Your {best} beats {name}.": "{name}: {best:Your} сильнее.",
    "{count} card": ("{count} карта", "{count} карты", "{count} карт"),
}


def in_russian(changes):
    language = catalogues.merged(collect({"a.py": CODE}), Catalog(locale="ru"))
    for message in list(language)[1:]:
        message.string = (RUSSIAN | changes)[catalogues.forms_of(message.id)[0]]
    return language


def faults_of(language):
    return list(catalogues.faults(language, collect({"a.py": CODE})))


def test_every_language_is_complete_and_sound():
    template = collect(read_sources())
    found = [
        f"{po_file.name}: {fault}"
        for po_file in catalogues.present()
        for fault in catalogues.faults(catalogues.read(po_file), template)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_the_sample_games_are_played_to_their_ends(language):
    command = [sys.executable, "-X", "utf8", "-m", "scripts.transcript", language]
    said = subprocess.check_output(command, cwd=CHECKOUT, encoding="utf-8", timeout=60)
    assert 200 < len(said.splitlines()) < 900
    assert not {*"{|}"} & {*said}
    assert ("Flip to start!" in said) == (language == "en")


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Queen", "", "is missing"),
        ("Queen", "дама|acc=даму", "lacks the forms: your"),
        ("Queen", "дама|твоя дама", "|name=words"),
        ("{rank} of spades", "{rank} {suit}", "must have the places"),
        ("{rank} of spades", "{rank пик", "unmatched brace"),
        ("Your {best} beats {name}.", "{best} сильнее.", "must have the places"),
        ("Your {best} beats {name}.", "{best} {name:acc}", "a form that it cannot have"),
        ("{count} card", ("{count} карта", "{count} карты"), "needs 3 plural forms"),
        ("{count} card", ("одна карта", "{count} карты", "{count} карт"), "must have the places"),
    ],
)
def test_a_faulty_translation_is_named(english, translation, fault):
    (found,) = faults_of(in_russian({english: translation}))
    assert english in found
    assert fault in found


def test_a_plural_form_for_one_number_may_leave_it_out():
    message = Catalog().add(("{count} card", "{count} cards"), ("eine Karte", "{count} Karten"))
    assert catalogues.fault_in(message, Catalog(locale="de")) is None


def test_a_merge_drops_the_stale_and_keeps_the_rest_as_it_was(tmp_path):
    language, po_file = in_russian({}), tmp_path / "ru.po"
    language.add("Gone", "Нет")
    language.get("Queen", "a card").flags.add("fuzzy")
    doubt = "“Queen” (a card) is marked as needing work"
    assert faults_of(language) == ["“Gone” is no longer in the game", doubt]
    written = set()
    for _ in range(2):
        catalogues.write(catalogues.merged(collect({"a.py": CODE}), language), po_file)
        language = catalogues.read(po_file)
        written.add(po_file.read_text("utf-8"))
    assert faults_of(language) == [doubt]
    assert len(written) == 1


def test_a_sentence_picks_a_form_of_its_card(monkeypatch):
    class Russian:
        def pgettext(self, _, message):
            return RUSSIAN.get(message, message)

    monkeypatch.setattr(text, "_language", Russian())
    queen = text.say_term("a card", "Queen")
    spade = text.say_term("a card", "{rank} of spades", rank=queen)
    forms = "{card}, {card:acc}, {card:Your}, {card:Word}"
    assert text.say_as("", forms, card=queen) == "дама, даму, Твоя дама, Дама"
    assert text.say_as("", forms, card=spade) == "дама пик, даму пик, Твоя дама пик, Дама пик"


def test_a_form_that_is_asked_of_a_name_or_a_number_does_not_stop_the_game():
    assert text.say("{name:acc} {count:acc}", name="Ana|acc=x", count=3) == "Ana|acc=x 3"
