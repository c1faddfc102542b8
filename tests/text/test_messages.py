"""Every message can be found, filled in and translated."""

import re

import pytest

from scripts.messages import TEMPLATE, collect, faults, template
from tests.pseudo_language import pseudo
from war.site.build import read_sources

PAGE = """<html lang="en"><title data-say-as="the game">War</title><!-- a note -->
<meta name="description" content="A game."><meta name="viewport" content="width=device-width">
<script>let a = "<b>code</b>"</script><p title="Tom &amp; Jerry" id="title"> Flip
  it <b>2×</b></p><i translate="no">K</i>"""


def test_the_template_is_up_to_date():
    is_current = TEMPLATE.read_text("utf-8") == template(collect(read_sources()))
    assert is_current, "run: python -m scripts.messages"


def test_every_call_is_literal_and_fills_its_places():
    assert list(faults(read_sources())) == []


def test_no_words_hide_in_the_styles():
    styles = (text.decode() for name, text in read_sources().items() if name.endswith(".css"))
    assert re.findall(r"""\bcontent:\s*["'][^"'\\]*[A-Za-z]{2}.*""", "\n".join(styles)) == []


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("say(words)", "literals"),
        ("say(f'{name} wins')", "literals"),
        ("say('Yes' if sure else 'No')", "literals"),
        ("text.say_as('the game', name)", "literals"),
        ("say('{name} wins')", "the places are ['name'], and the arguments []"),
        ("say_count('A card', '{count} cards', 2, name=1)", "the arguments ['name']"),
        ("say('{} wins')", "plain name"),
        ("say('{seat.name} wins', seat=seat)", "plain name"),
        ("say_count('A card', 'Cards', 2), say_count('A card', 'Some', 2)", "another plural"),
    ],
)
def test_a_faulty_call_is_named(code, fault):
    (found,) = faults({"a.py": code.encode()})
    assert found.startswith("a.py:1: ")
    assert fault in found


def test_messages_are_found_in_every_kind_of_file():
    python = b"""x = f"<p>{say('In {it}', it=say('Nested'))}</p>"\nsay_as("verb", "Deal" " it")"""
    script = b'const say = (words) => words; say(\n "One " +\n "two",\n); essay(1)'
    catalog = collect({"a.html": PAGE.encode(), "b.js": script, "c.py": python})
    assert {(message.context, message.id) for message in catalog if message.id} == {
        ("the game", "War"),
        ("verb", "Deal it"),
        *((None, text) for text in ("A game.", "Tom & Jerry", "Flip it", "One two")),
        *((None, text) for text in ("In {it}", "Nested")),
    }
    with pytest.raises(ValueError, match=r"b\.js:2: .* literal"):
        collect({"b.js": b'\nsay("Hello " + name)'})


def test_the_template_keeps_notes_and_names_files_without_lines():
    code = b"\n# Translators: a tie,\n# not the game.\nsay('War, 100% sure, {name}')"
    assert template(collect({"a.py": code})).endswith(
        "#. Translators: a tie, not the game.\n#: a.py\n#, python-brace-format\n"
        'msgid "War, 100% sure, {name}"\nmsgstr ""\n'
    )


def test_the_pseudo_language_is_longer_has_no_english_and_keeps_its_places():
    assert pseudo("{name} wins {share:.0%}!") == "{name} ŵíñšñš {share:.0%}!"
    english = "Flip a card. The higher one wins, and a tie means war"
    assert not re.search("[A-Za-z]", pseudo(english))
    assert 1.35 < len(pseudo(english)) / len(english) < 1.45
