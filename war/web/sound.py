"""Short sounds made with Web Audio, and narration in a voice that lives on the device."""

from typing import Any

import js

from war.table.view import View
from war.web.dom import Timer

# Opening the sound device stalls the page, so it waits until the first cards have been drawn.
_OPENING_DELAY_MS = 200

# Each note is (starts after, seconds long, first pitch, last pitch, wave, loudness).
_Note = tuple[float, float, float, float, str, float]


def _tune(*pitches: float, gap: float, length: float) -> list[_Note]:
    return [(n * gap, length, pitch, pitch, "triangle", 0.16) for n, pitch in enumerate(pitches)]


_DRUM: list[_Note] = [(start, 0.22, 150, 48, "sine", 0.55) for start in (0.12, 0.3, 0.48)]
_CUES: dict[str, list[_Note]] = {
    "flip": [(0, 0.07, 900, 220, "triangle", 0.13), (0.16, 0.05, 260, 110, "sine", 0.2)],
    "take": _tune(659, 880, gap=0.07, length=0.16),
    "give": _tune(392, gap=0, length=0.14),
    "war": [
        *_DRUM,
        (0.48, 0.45, 294, 294, "sawtooth", 0.05),
        (0.48, 0.45, 440, 440, "sawtooth", 0.04),
    ],
    "win": _tune(523, 659, 784, 1047, 784, 1047, gap=0.12, length=0.34),
    "end": _tune(523, 440, 523, gap=0.18, length=0.34),
    "right": _tune(784, 988, 1319, gap=0.07, length=0.18),
    "again": _tune(440, 440, gap=0.12, length=0.1),
}


def cue_for(before: View, view: View) -> str:
    if view.replay or before.replay or view.skipping:
        return ""
    if view.ending and not before.ending:
        return "win" if view.ending.is_happy else "end"
    if view.was_right and not before.was_right and view.kind != "war":
        return "right"
    if view.question and before.question and view.question.tries > before.question.tries:
        return "again"
    if (view.kind, view.rounds, view.wars) == (before.kind, before.rounds, before.wars):
        return ""
    if view.kind == "collect":
        seats = zip(view.seats, view.layout.seats, strict=True)
        won = any(seat.place.gained and kind == "person" for seat, (_, kind) in seats)
        return "take" if won else "give"
    return {"flip": "flip", "reveal": "flip", "war": "war"}.get(view.kind, "")


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._opener = Timer(self._open)

    def wake(self) -> None:
        """Browsers only let sound start during a press, or in a short timer that one has set."""
        if self._context is None:
            if hasattr(js, "AudioContext") and not self._opener.is_set:
                self._opener.set(_OPENING_DELAY_MS)
        elif self._context.state != "running":
            self._context.resume()

    def _open(self) -> None:
        self._context = js.AudioContext.new()
        self.wake()

    def play(self, cue: str) -> None:
        context = self._context
        if not cue or not context or context.state != "running":
            return
        now = context.currentTime
        for after, length, first, last, wave, loudness in _CUES[cue]:
            start, end = now + after, now + after + length
            tone, volume = context.createOscillator(), context.createGain()
            tone.type = wave
            tone.frequency.setValueAtTime(first, start)
            tone.frequency.exponentialRampToValueAtTime(last, end)
            volume.gain.setValueAtTime(loudness, start)
            volume.gain.exponentialRampToValueAtTime(0.001, end)
            tone.connect(volume).connect(context.destination)
            tone.start(start)
            tone.stop(end)


def device_voice() -> Any:
    """An English voice that sends no text to a server, or None."""
    voices = js.speechSynthesis.getVoices() if hasattr(js, "speechSynthesis") else ()
    local = [voice for voice in voices if voice.localService and voice.lang.startswith("en")]
    return max(local, key=lambda voice: bool(voice.default), default=None)


def speak(words: str) -> None:
    if voice := device_voice():
        js.speechSynthesis.cancel()
        utterance = js.SpeechSynthesisUtterance.new(words)
        utterance.voice, utterance.lang = voice, voice.lang
        js.speechSynthesis.speak(utterance)
