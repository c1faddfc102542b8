"""Which of a device's voices should read to a child."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Voice(NamedTuple):
    """A voice, as the browser describes it. `language` is a tag such as "en-GB"."""

    name: str
    language: str
    uri: str = ""
    is_local: bool = True
    is_default: bool = False


# Apple's joke voices and its robotic Eloquence ones. Safari may translate their names, but gives
# these addresses. Chrome gives only names.
_ROBOTIC_ADDRESS = "com.apple.eloquence."
# The jokes are all English. Before macOS 13, the ordinary voices of every language are here too.
_JOKE_ADDRESS = "com.apple.speech.synthesis.voice."
_UNFIT = {
    "albert", "bad news", "bahh", "bells", "boing", "bubbles", "cellos", "deranged", "fred",
    "good news", "hysterical", "jester", "junior", "kathy", "organ", "pipe organ", "princess",
    "ralph", "superstar", "trinoids", "whisper", "wobble", "zarvox",
    "eddy", "flo", "grandma", "grandpa", "reed", "rocko", "sandy", "shelley",
}  # fmt: skip
# The ordinary English voices of Apple's systems and of Windows.
_GOOD = {
    "alex", "allison", "ava", "daniel", "karen", "kate", "moira", "rishi", "samantha", "serena",
    "tessa", "zoe", "catherine", "david", "george", "hazel", "heera", "linda", "mark", "susan",
    "zira",
}  # fmt: skip
_BETTER = ("premium", "enhanced", "natural")


def best_voice(voices: Iterable[Voice], language: str, preferred: Sequence[str]) -> Voice | None:
    """The best voice that speaks `language` and sends no text away.

    `preferred` is the user's languages.
    """
    accents = [_tag(tag) for tag in (*preferred, language)]

    def merit(voice: Voice) -> tuple[int, ...]:
        described, tag = f"{voice.name} {voice.uri}".lower(), _tag(voice.language)
        return (
            "espeak" not in described,
            -accents.index(tag) if tag in accents else -len(accents),
            any(word in described for word in _BETTER),
            not _GOOD.isdisjoint(_plain_name(voice).split()),
            # The weakest evidence, since WebKit says it of every voice.
            voice.is_default,
        )

    fit = (voice for voice in voices if _tag(voice.language)[0] == _tag(language)[0])
    return max((v for v in fit if v.is_local and not _is_unfit(v)), key=merit, default=None)


def _is_unfit(voice: Voice) -> bool:
    name = _plain_name(voice)
    is_joke = _JOKE_ADDRESS in voice.uri and _tag(voice.language)[0] == "en" and name not in _GOOD
    return name in _UNFIT or is_joke or _ROBOTIC_ADDRESS in voice.uri


def _plain_name(voice: Voice) -> str:
    return voice.name.partition("(")[0].strip().lower()


def _tag(language: str) -> list[str]:
    """The first two parts of a language tag, which Android writes as "en_GB"."""
    return language.lower().replace("_", "-").split("-")[:2]
