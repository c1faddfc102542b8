"""Every message can be found, filled in and translated."""

import re

import pytest

from scripts.messages import TEMPLATE, collect, faults, template
from tests.pseudo_language import pseudo
from war.site import BuildError
from war.site.build import read_sources
from war.site.language import PHRASE_BOOK, translate

PAGE = """<html lang="en"><title data-say-as="the game">War</title><!-- a note -->
<meta name="description" content="A game."><meta name="viewport" content="width=device-width">
<script>let a = "<b>code</b>"</script><p title="Tom &amp; Jerry" id="title"> Flip
  it <b>2×</b></p><i translate="no">K</i>"""
RUSSIAN = """
msgid ""
msgstr ""
"Language: ru\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\\n"

msgctxt "the game"
msgid "War"
msgstr "Пьяница"

msgid "Flip it"
msgstr "<Иди>"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} карта"
msgstr[1] "{count} карты"
msgstr[2] "{count} карт"
"""


def translated(po_text, folder, sources):
    (folder / "some.po").write_text(po_text, "utf-8")
    files = translate(read_sources() | sources, folder / "some.po")
    return {name: files[name].decode() for name in (*sources, PHRASE_BOOK)}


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


def test_a_catalogue_reaches_the_page_its_scripts_and_python(tmp_path):
    sources = {"index.html": PAGE.encode(), "a.js": b'say("Flip it"); say("Other")'}
    files = translated(RUSSIAN, tmp_path, sources)
    for expected in ('lang="ru" dir="ltr"', ">Пьяница<", "> &lt;Иди&gt; <", '"Tom &amp; Jerry"'):
        assert expected in files["index.html"]
    assert files["a.js"] == r'say("\u003cИди>"); say("Other")'
    exec(files[PHRASE_BOOK], text := {})
    counted = [text["say_count"]("{count} card", "{count} cards", n) for n in (21, 3, 1000)]
    assert counted == ["21 карта", "3 карты", "1,000 карт"]


@pytest.mark.parametrize("wrong", ["{cuont}", "{count"])
def test_a_translation_with_a_wrong_place_is_refused(tmp_path, wrong):
    with pytest.raises(BuildError, match=r"some\.po.*\{count\} card"):
        translated(RUSSIAN.replace("{count} карты", wrong), tmp_path, {})


def test_the_pseudo_language_is_longer_has_no_english_and_keeps_its_places():
    assert pseudo("{name} wins {share:.0%}!") == "{name} ŵíñšñš {share:.0%}!"
    english = "Flip a card. The higher one wins, and a tie means war"
    assert not re.search("[A-Za-z]", pseudo(english))
    assert 1.35 < len(pseudo(english)) / len(english) < 1.45
