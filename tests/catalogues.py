"""Two small catalogues, for tests of how a language reaches the page."""

from pathlib import Path

SPANISH = """
msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "War"
msgstr "Guerra"

msgctxt "the game"
msgid "War"
msgstr "Guerra"

msgctxt "the main button"
msgid "Flip"
msgstr "<Voltea>"

msgid "Settings"
msgstr "Ajustes"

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
msgid "War"
msgstr "حرب"

msgctxt "the game"
msgid "War"
msgstr "حرب"
"""


def write_catalogues(folder: Path) -> Path:
    (folder / "es.po").write_text(SPANISH, "utf-8")
    (folder / "ar.po").write_text(ARABIC, "utf-8")
    return folder
