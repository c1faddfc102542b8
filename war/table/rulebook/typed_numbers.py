"""A field for a number that may be left empty. It keeps what was mistyped, and says why."""

import re

import htpy as h
from htpy import Node

from war.engine.errors import RulesError, quoted
from war.engine.options import Whole
from war.markup.controls import Attributes, described, field
from war.text import say
from war.text.numbers import as_typed, digits


class TypedNumber:
    """A field for a number. `key` is its id, and `hint` says what leaving it empty means."""

    keyboard = "numeric"

    def __init__(self, key: str, option: Whole, label: str, hint: str) -> None:
        self.key, self._option, self._label, self._hint = key, option, label, hint
        self.clear()

    def clear(self) -> None:
        self.value: int | None = None
        self._text = self.mistake = ""

    def type(self, text: str) -> bool:
        """Takes typed text, and returns whether it could be read. If so it is the `value`."""
        self._text = text
        try:
            is_empty = text.strip().casefold() in ("", self._hint.casefold())
            self.value, self.mistake = None if is_empty else self._read(text), ""
        except RulesError:
            self.mistake = self._refusal(text)
        return not self.mistake

    def field(self, value: int | None, sentence: str, report: Attributes) -> Node:
        """Shows `value`, in the form in which it was typed if it was."""
        if self.mistake or value == self.value:
            text = self._text
        else:
            text = "" if value is None else digits(self._write(value))
        control = h.input(
            described(self.key),
            report,
            type="text",
            inputmode=self.keyboard,
            autocomplete="off",
            placeholder=self._hint,
            value=text,
            aria_invalid="true" if self.mistake else None,
        )
        mistake = h.p(".mistake", role="alert")[self.mistake]
        return field(self.key, self._label, sentence, [control, mistake])

    def _read(self, text: str) -> int | None:
        return self._option.read(text)

    def _write(self, value: int) -> str:
        return str(value)

    def _refusal(self, text: str) -> str:
        # The option's own refusal offers "none", which is a word for links.
        numbers_only = Whole(self._label, self._option.low, self._option.high)
        return str(numbers_only.refusal(text))


class TypedMinutes(TypedNumber):
    """A field for minutes, whose value is in seconds.

    A link's odd number of them shows as a fraction, such as 1.5.
    """

    keyboard = "decimal"

    def _read(self, text: str) -> int | None:
        number = re.sub("[,\u066b]", ".", as_typed(text).strip())
        if re.fullmatch(r"\d{1,3}\.?|\d{0,3}\.\d{1,2}", number):
            return self._option.check(round(float(number) * 60))
        if self._option.read(text) is None:
            return None
        raise self._option.refusal(text)

    def _write(self, value: int) -> str:
        return f"{round(value / 60, 2):g}"

    def _refusal(self, text: str) -> str:
        return say(
            "{name} must be a number of minutes, up to {high}, not {value}.",
            name=self._label,
            high=self._option.high // 60,
            value=quoted(text),
        )
