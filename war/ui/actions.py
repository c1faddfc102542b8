"""How an intent is declared, sent and handled, so that mypy checks its value at both ends."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, overload

V = TypeVar("V")
H = TypeVar("H", bound="Handler")


class Intent(NamedTuple):
    """What somebody asks for: an action, and the seat, round or link that it is about."""

    action: "Action[Any]"
    value: Any

    @property
    def text(self) -> str:
        """The value as markup holds it."""
        return "" if self.value is None else str(self.value)


class Entry(NamedTuple):
    """The value of one named field or setting."""

    name: str
    value: str

    def __str__(self) -> str:
        return f"{self.name}={self.value}"

    @classmethod
    def read(cls, text: str) -> "Entry":
        name, _, value = text.partition("=")
        return cls(name, value)


def nothing(_: str) -> None:
    """Reads the value of an action that has none."""


def number_or_none(text: str) -> int | None:
    return int(text) if text else None


class Action(Generic[V]):
    """One kind of intent. Call it with a value to make the intent.

    `read` turns the text in markup back into a value. An action that `needs_extras` waits for
    their download. It is ignored in a pupil's task unless it is `for_pupils`, and in a live game
    unless it is `live`. If it `repeats`, a second tap counts even when its label has changed.
    """

    def __init__(
        self,
        name: str,
        read: Callable[[str], V],
        *,
        needs_extras: bool = False,
        for_pupils: bool = True,
        live: bool = True,
        repeats: bool = False,
    ) -> None:
        self.name, self._read, self.has_value = name, read, read is not nothing
        self.needs_extras, self.for_pupils, self.live = needs_extras, for_pupils, live
        self.repeats = repeats

    @overload
    def __call__(self: "Action[None]", /) -> Intent: ...

    @overload
    def __call__(self, value: V, /) -> Intent: ...

    def __call__(self, value: object = None, /) -> Intent:
        return Intent(self, value)

    def __repr__(self) -> str:
        return f"Action({self.name!r})"

    def read(self, text: str) -> Intent:
        return Intent(self, self._read(text))


@overload
def handles(action: Action[None]) -> Callable[[Callable[[H], None]], Callable[[H], None]]: ...


@overload
def handles(action: Action[V]) -> Callable[[Callable[[H, V], None]], Callable[[H, V], None]]: ...


def handles(action: Action[Any]) -> Callable[[Any], Any]:
    """Marks the method of a Handler that carries an action out."""

    def mark(method: Any) -> Any:
        method.action = action
        return method

    return mark


class Handler:
    """Carries out the intents whose actions its methods are marked with."""

    _methods: ClassVar[dict[Action[Any], str]] = {}

    def __init_subclass__(cls) -> None:
        cls._methods = {
            each.action: name
            for base in reversed(cls.__mro__)
            for name, each in vars(base).items()
            if hasattr(each, "action")
        }

    @classmethod
    def takes(cls, intent: Intent) -> bool:
        return intent.action in cls._methods

    @classmethod
    def actions(cls) -> dict[str, Action[Any]]:
        return {action.name: action for action in cls._methods}

    def apply(self, intent: Intent) -> None:
        method = getattr(self, self._methods[intent.action])
        if intent.action.has_value:
            method(intent.value)
        else:
            method()
