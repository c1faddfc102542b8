"""Finds the English and the clipped text on a screen of the site in the pseudo-language."""

import re
from pathlib import Path

from playwright.sync_api import Page

_LIST = Path(__file__).with_name("leftovers.js").read_text("utf-8")
# Addresses, and cards as they are typed.
_NOT_PROSE = (r"https?://\S+", r"\b(?:[2-9TJQKA]|10)[SHDC]\b")

HEAR_SPEECH = """
window.heardSpeech = [];
window.SpeechSynthesisUtterance = class extends EventTarget {
  constructor(text) { super(); this.text = text; }
};
const voice = { lang: "en-GB", name: "", voiceURI: "", localService: true, default: true };
speechSynthesis.getVoices = () => [voice];
speechSynthesis.speak = ({ text }) => heardSpeech.push(text);"""
"""An init script that gives the page a voice, and lets `leftovers` check what it says."""


def leftovers(page: Page, *typed: str) -> list[str]:
    """`typed` is text of the user's own, which the page rightly repeats."""
    words = (rf"(?<![A-Za-z]){re.escape(word)}(?![A-Za-z])" for word in sorted(typed, reverse=True))
    return page.evaluate(_LIST, "|".join([*_NOT_PROSE, *words]))
