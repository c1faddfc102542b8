"""What the table says right now: what happened, what to do next, and what is read aloud."""

from war.table.table import STAND_IN, Table
from war.table.words import listed


def talk(table: Table) -> tuple[str, str, str]:
    words, advice = _words(table), _advice(table)
    spoken = _spoken(table, words, advice)
    return words, advice, f"Right! {spoken}" if spoken and table.was_right else spoken


def _words(table: Table) -> str:
    if table.skipping:
        return "Playing to the end…"
    if table.question:
        return table.question.words
    if table.is_over and table.step.kind == "deal":
        return "The game ended before the first flip."
    return table.step.words


def _advice(table: Table) -> str:
    names = table.names
    if table.is_over:
        return ""
    if table.hint:
        return f"Hint: {table.hint}"
    if no_person_is_left(table):
        return "Only computers are left. Skip to the end?"
    if table.game.rules.prisoners and table.people and (table.autoplay or table.skipping):
        return f"{STAND_IN.title()} chooses prisoners for {names.group(table.people)}."
    if table.company.facing and table.ready and table.awaited:
        return f"Waiting for {names.group(table.awaited)}."
    if table.undecided:
        return _choosing(table)
    if table.clock.seconds_left == 0:
        return "Time is up. This is the last round."
    if table.clock.elapsed and not table.clock.running:
        return "The clock is paused until the next flip."
    return ""


def _choosing(table: Table) -> str:
    cost = "A prisoner that loses costs 1 more card."
    if table.company.facing:
        return f"Tap your discard pile to play it. {cost}"
    if len(table.choosers) == 1:
        return cost
    return f"{table.names.do(table.undecided[:1], 'choose')} in secret: look away! {cost}"


def _spoken(table: Table, words: str, advice: str) -> str:
    """Each round once, when it rests; nothing while the game plays itself."""
    step = table.step
    if table.autoplay or table.skipping:
        return f"{'Autoplay is on.' if table.autoplay else words} {advice}".strip()
    if table.hint or table.ready:
        return advice
    if table.question:
        if table.question.tries or table.question.seat is not None:
            return words
        shown = zip(table.names.labels, step.places, strict=True)
        cards = (f"{name}: {listed(c.name for c in p.cards)}." for name, p in shown if p.cards)
        return f"{' '.join(cards)} {words}"
    if step.kind == "collect":
        return f"Round {step.rounds:,}. {words} {advice}".strip()
    return f"War {step.wars}! {words}" if step.kind == "war" else words * step.waits


def no_person_is_left(table: Table) -> bool:
    if not table.people or table.is_over or table.skipping:
        return False
    places = [table.step.places[seat] for seat in table.people]
    if table.is_between_rounds:
        return not any(place.piles.held for place in places)
    return all(place.standing == "out" for place in places)
