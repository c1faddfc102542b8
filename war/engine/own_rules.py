"""A programmer's own rules: how the two hooks of `Rules` are called, and what they may answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import TypeVar

from war.engine.cards import Card
from war.engine.errors import RulesError, quoted

HOOKS = ("who_leads", "order_pot")

T = TypeVar("T")
WhoLeads = Callable[[dict[int, tuple[Card, ...]], tuple[int, ...]], Iterable[int]]
OrderPot = Callable[[int, list[Card]], Iterable[Card]]


def check_hook(name: str, hook: object) -> None:
    if hook is not None and not callable(hook):
        raise RulesError(f"{name} must be a function or None, not {quoted(hook)}.")


def own_leaders(
    hook: WhoLeads, showings: Mapping[int, Sequence[Card]], usual: tuple[int, ...]
) -> set[int]:
    answer = hook({seat: tuple(cards) for seat, cards in showings.items()}, usual)
    seats = _listed(answer)
    if not seats or not all(type(seat) is int and seat in showings for seat in seats):
        raise RulesError(
            f"who_leads must return a list of one or more of the seats {[*showings]}, "
            f"not {quoted(answer if seats is None else seats)}."
        )
    return set(seats)


def own_order(hook: OrderPot, seat: int, pot: list[Card]) -> list[Card]:
    answer = hook(seat, pot.copy())
    # A set's order differs from one process to the next.
    cards = None if isinstance(answer, Set) else _listed(answer)
    if not (cards and all(isinstance(c, str) for c in cards) and Counter(cards) == Counter(pot)):
        raise RulesError(
            f"order_pot must return a list of the {len(pot)} cards that it was given, "
            f"in any order, not {quoted(answer if cards is None else cards)}."
        )
    return [*map(Card, cards)]


def _listed(answer: Iterable[T]) -> list[T] | None:
    is_a_list = isinstance(answer, Iterable) and not isinstance(answer, str | bytes | Mapping)
    return [*answer] if is_a_list else None
