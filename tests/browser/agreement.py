"""Reads the screen and the saved game in one instant, and holds both against the native engine."""

from collections import Counter
from functools import lru_cache
from typing import Any

from war import Game, events, link
from war.engine.record import Record
from war.saves import SavedGame, Store
from war.saves.storage import MemoryStorage

Screen = dict[str, Any]

AT_REST = "#app:is([data-step=deal], [data-step=war], [data-step=collect])"
READ_SCREEN = """() => {
  const app = document.querySelector("#app");
  const cardsIn = (seat, zone) =>
    [...seat.querySelectorAll(`${zone} .card:not(.missing)`)].map((c) => c.dataset.card ?? null);
  return {
    ready: document.documentElement.hasAttribute("data-ready"),
    crashed: document.querySelector("#crash").open,
    skipping: app.dataset.phase === "skipping",
    replaying: app.dataset.controls === "replay",
    step: app.dataset.step,
    outcome: app.dataset.outcome ?? null,
    rounds: Number(document.querySelector("[data-round]").dataset.round),
    seats: [...document.querySelectorAll("#seats [data-seat]")].map((seat) => ({
      count: Number(seat.dataset.count),
      plate: seat.querySelector(".count").textContent,
      showing: cardsIn(seat, ".showing"),
      stake: cardsIn(seat, ".stake"),
    })),
    slot: (history.state?.bookmark ?? history.state)?.split(" ")[0],
    address: location.hash,
    scope: location.pathname,
    storage: Object.fromEntries(Object.entries(localStorage)),
  };
}"""


def saved_game(screen: Screen) -> SavedGame | None:
    return Store(MemoryStorage(screen["storage"]), screen["scope"]).game(screen["slot"] or "")


def saved_record(screen: Screen) -> Record | None:
    """That of the link, if it is not saved until played. None for the page's own first deal."""
    saved = saved_game(screen)
    if saved is None and link.has_deal(link.fields(screen["address"])):
        return link.read_link(screen["address"]).record
    return saved.moment.record if saved else None


def check(screen: Screen, record: Record | None) -> None:
    """Raises AssertionError unless the screen shows the latest round of this record."""
    counts = [seat["count"] for seat in screen["seats"]]
    _same("name plates", [seat["plate"] for seat in screen["seats"]], list(map(str, counts)))
    if record is None:
        _same("unsaved game", (screen["step"], screen["rounds"], counts), ("deal", 0, [26, 26]))
        return
    if screen["replaying"] and screen["rounds"] < record.rounds:
        record = record.until(screen["rounds"])
    is_collected = screen["step"] in ("deal", "collect")
    _same("rounds", screen["rounds"], record.rounds - (not is_collected))
    held_before, happened, game = _last_round(record)
    laid = [seat["showing"] + seat["stake"] for seat in screen["seats"]]
    on_screen = Counter(card for cards in laid for card in cards)
    won = [card for e in happened if isinstance(e, events.Collected) for card in e.cards]
    pot = Counter(map(str, won or game.on_table))
    if is_collected:
        _same("counts", counts, [len(hand) for hand in game.hands])
        _same("cards on the table", on_screen, pot)
        flips = {e.seat: list(map(str, e.cards)) for e in happened if isinstance(e, events.Flipped)}
        showing = [seat["showing"] for seat in screen["seats"]]
        _same("showings", showing, [flips.get(seat, []) for seat in range(len(counts))])
    else:
        held = [count + len(cards) for count, cards in zip(counts, laid, strict=True)]
        _same("cards held and laid", held, held_before)
        _same("cards from another round", set(on_screen - pot) - {None}, set())
    is_over = game.outcome and is_collected and not screen["replaying"]
    _same("outcome", screen["outcome"], game.outcome.reason if game.outcome and is_over else None)


@lru_cache(maxsize=8)
def _last_round(record: Record) -> tuple[list[int], tuple[events.Event, ...], Game]:
    """What each seat held before the record's last round, its events, and the game after it."""
    game = Game.from_record(record.until(max(record.rounds - 1, 0)))
    held = [len(hand) for hand in game.hands]
    happened = game.play_round(record.prisoners(game.rounds)) if record.rounds else ()
    if record.time_called:
        game.call_time()
    return held, happened, game


def _same(what: str, on_screen: object, in_engine: object) -> None:
    if on_screen != in_engine:
        raise AssertionError(f"{what}: the screen has {on_screen}, and the engine {in_engine}")
