"""Prints what the table says in some real games, for a reader to check a language's grammar:
python -m scripts.transcript ru"""

import argparse
import gettext
import io
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent.parent / "war/text"


def speak(po_file: Path) -> None:
    """Sets the language.

    Importing `war` looks words up, so the phrase book is loaded alone first.
    """
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(po_file.read_bytes()), locale=po_file.stem))
    spec = spec_from_file_location("war.text", FOLDER / "__init__.py")
    assert spec is not None
    assert spec.loader is not None
    text = sys.modules["war.text"] = module_from_spec(spec)
    spec.loader.exec_module(text)
    text.use_language(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=["en", *sorted(po.stem for po in FOLDER.glob("*.po"))])
    language = parser.parse_args().language
    if language != "en":
        speak(FOLDER / f"{language}.po")
    from scripts.sample_games import transcript

    print("\n".join(transcript()))


if __name__ == "__main__":
    main()
