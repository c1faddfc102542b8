"""Reading aloud, in a voice that lives on the device."""

from functools import lru_cache
from typing import Any

import js

from war.table.words.voices import Voice, best_voice
from war.web.dom import document, listen, root

# A little slower than for an adult.
_RATE = 0.95
_CAN_SPEAK = hasattr(js, "speechSynthesis")


class _Lock:
    """Unlocks speech. WebKit drops every speak() until one has been made during a gesture."""

    def __init__(self) -> None:
        self._is_open = self._is_wanted = False
        # A finger's gesture begins only as it lifts, which may be after the press was played.
        listen(document, "touchend", self._lifted, capture=True)

    def open(self) -> None:
        if self._is_open:
            return
        activation = getattr(js.navigator, "userActivation", None)
        self._is_wanted = True
        if (not activation or activation.isActive) and (voice := _voice()):
            self._is_open = True
            _utter("", voice)

    def _lifted(self, _: Any) -> None:
        if self._is_wanted:
            self.open()


_lock = _Lock()


def unlock() -> None:
    """Lets speech start. Call it in every press after which something may be spoken."""
    _lock.open()


def has_voice() -> bool:
    """Whether there is a voice. Ask early too: some browsers list none until first asked."""
    return _voice() is not None


def speak(words: str) -> None:
    """Reads words aloud, cutting short whatever was being said."""
    if voice := _voice():
        stop()
        _utter(words, voice)


def stop() -> None:
    if _CAN_SPEAK:
        js.speechSynthesis.cancel()


def _utter(words: str, voice: Any) -> None:
    utterance = js.SpeechSynthesisUtterance.new(words)
    utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, _RATE
    js.speechSynthesis.speak(utterance)


def _voice() -> Any:
    return _chosen_among(js.speechSynthesis.getVoices().length) if _CAN_SPEAK else None


@lru_cache(maxsize=1)
def _chosen_among(_count: int) -> Any:
    """The voice to use.

    There may be hundreds, so it is chosen again only when their number changes.
    """
    voices = {
        Voice(voice.name, voice.lang, voice.voiceURI, voice.localService, voice.default): voice
        for voice in js.speechSynthesis.getVoices()
    }
    best = best_voice(voices, root.lang, list(js.navigator.languages))
    return voices[best] if best else None
