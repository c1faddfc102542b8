"""From a .po file to the files of a language."""

import gettext
import gzip
import io
import json

import pytest

from tests.checkout import run_python
from war.site import CHECKOUT, BuildError
from war.site.build import read_sources
from war.site.language import build_languages

SPANISH = """
msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgctxt "the game"
msgid "War"
msgstr "Guerra"

msgctxt "the main button"
msgid "Flip"
msgstr "<Voltea>"

#, fuzzy
msgid "Share"
msgstr "Quizá"

msgid "The game did not finish loading"
msgstr "El juego no terminó de cargar"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "una carta"
msgstr[1] "{count} cartas"
"""
ARABIC = """
msgctxt "the game"
msgid "War"
msgstr "حرب"
"""


def write_catalogues(folder):
    (folder / "es.po").write_text(SPANISH, "utf-8")
    (folder / "ar.po").write_text(ARABIC, "utf-8")
    return folder


def test_a_catalogue_reaches_the_page_the_manifest_and_python(tmp_path):
    arabic, spanish = build_languages(read_sources(), write_catalogues(tmp_path))
    assert (arabic.tag, arabic.plan["name"], arabic.plan["dir"]) == ("ar", "العربية", "rtl")
    assert (spanish.tag, spanish.plan["name"], spanish.plan["dir"]) == ("es", "Español", "ltr")
    script = spanish.files[spanish.plan["page"]].decode()
    for expected in (">Guerra<", "&lt;Voltea&gt;", ">Share<", "El juego no termin"):
        assert expected in script
    assert json.loads(spanish.files["static/manifest.es.webmanifest"])["lang"] == "es"
    compiled = gzip.decompress(spanish.files[spanish.plan["path"]])
    words = gettext.GNUTranslations(io.BytesIO(compiled))
    assert words.ngettext("{count} card", "{count} cards", 1) == "una carta"
    assert words.gettext("Share") == "Share"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("es.po", SPANISH.replace("{count} cartas", "{cuont}"), r"es\.po.*\{count\} card"),
        ("es.po", SPANISH.replace("{count} cartas", "{count"), r"es\.po.*\{count\} card"),
        ("es.po", SPANISH.replace("(n != 1)", "many"), r"es\.po.*Plural-Forms"),
        ("es.po", SPANISH + "and more", r"es\.po"),
        ("my words.po", SPANISH, r"my words\.po.*language’s code"),
    ],
    ids=["place", "brace", "plurals", "syntax", "name"],
)
def test_a_faulty_catalogue_stops_the_build_by_name(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(BuildError, match=cause):
        build_languages(read_sources(), tmp_path)


def test_every_catalogue_is_a_language_and_none_is_shipped_as_text(site_folder):
    tags = {file.stem.replace("_", "-") for file in CHECKOUT.glob("war/text/*.po")}
    assert {file.name.partition(".")[0] for file in site_folder.glob("languages/*")} == tags
    assert not [name for name in read_sources() if name.endswith((".po", ".pot"))]


def test_the_build_needs_no_babel(tmp_path):
    code = "import sys, war.site.build; sys.exit('babel' in sys.modules)"
    assert run_python(tmp_path, "-c", code, PYTHONPATH=str(CHECKOUT)).returncode == 0
