"""The markup of the chance over time, as text."""

from collections.abc import Sequence

from war.lab.win_chance import meter as chance
from war.lab.win_chance.story import ChanceStory
from war.text import say
from war.text.numbers import percentage
from war.web import chart_export
from war.web.markup import escape

_TITLE = say("Chance of winning")
_BOLT = '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M14 2 5 14h6l-1 8 9-12h-6z"/></svg>'
_SHARES = "".join(f"<span>{percentage(share)}</span>" for share in (1, 0.5, 0))
_AXIS = f'<p class="chance-axis" aria-hidden="true">{_SHARES}</p>'
_PLOT = (
    '<div class="chance-plot"><div id="chance-lines" role="img"></div><i id="chance-now"></i>'
    '<div id="chance-turn"></div></div>'
)


def in_replay() -> str:
    return (
        '<div id="chance-story" class="outlook is-strip">'
        f'<p id="chance-words"></p>{_AXIS}{_PLOT}<p class="chance-tags" aria-hidden="true">'
        f"<b>{escape(say('Chance'))}</b><b>{escape(say('Cards'))}</b></p></div>"
    )


def in_figures(story: ChanceStory) -> str:
    labels = story.table.names.labels
    key = "".join(
        f'<li><i class="hue-{seat}"></i><bdi>{escape(labels[seat])}</bdi></li>'
        for seat in reversed(_upwards(len(labels), story.subject))
    )
    rounds = "".join(
        f"<span>{escape(say('Round {round}', round=at))}</span>" for at in (0, story.last_round)
    )
    return (
        f'<section id="chance-story" class="outlook is-figure"><h3>{escape(_TITLE)}</h3>'
        f'{_AXIS}{_PLOT}<ul class="key">{key}</ul>'
        f'<p class="chance-rounds" aria-hidden="true">{rounds}</p><p id="chance-words"></p>'
        f"<small>{escape(chance.assumptions(story.table.game.rules))}</small>"
        f"{chart_export.buttons('chance', _TITLE)}</section>"
    )


def _upwards(seats: int, lowest: int) -> list[int]:
    return sorted(range(seats), key=lambda seat: seat != lowest)


def lines(drawn: tuple[Sequence[Sequence[tuple[int, float]]], int]) -> str:
    """Each seat's band, and the seat to put lowest, whose edge then rises with its chance.

    What is left at the top is the chance that nobody wins.
    """
    seats, lowest = drawn
    width = max(1, seats[0][-1][0])
    below, bands = [0.0] * len(seats[0]), []
    for seat in _upwards(len(seats), lowest):
        line = seats[seat]
        below = [under + share for under, (_, share) in zip(below, line, strict=True)]
        edge = [(at, 100 * (1 - top)) for (at, _), top in zip(line, below, strict=True)]
        sides = [(width * 2, edge[-1][1]), (width * 2, 110), (-width, 110), (-width, edge[0][1])]
        points = " ".join(f"{x},{y:.1f}" for x, y in edge + sides)
        bands.append(f'<polygon class="hue-{seat}" points="{points}"/>')
    return (
        f'<svg viewBox="0 0 {width} 100" preserveAspectRatio="none" aria-hidden="true">'
        f'{"".join(reversed(bands))}<path d="M0 50H{width}"/></svg>'
    )


def marker(story: ChanceStory) -> str:
    at, name = story.turning_point or 0, escape(_turning_point(story))
    return (
        f'<button type="button" data-intent="look-back" data-value="{at}" aria-label="{name}" '
        f'title="{name}" style="--at:{at / story.last_round:.4f}">{_BOLT}</button>'
    )


def description(story: ChanceStory) -> str:
    return f"{say('The chance of winning over time.')} {verdict(story)}"


def verdict(story: ChanceStory, *, has_failed: bool = False) -> str:
    if has_failed:
        return chance.FAILED
    if story.turning_point is None:
        return story.verdict
    turn = say(
        "The turning point was round {round}: the biggest rise that lasted.",
        round=story.turning_point,
    )
    return f"{turn} {story.verdict}"


def caption(story: ChanceStory, *, has_failed: bool = False) -> str:
    """One line, over the strip."""
    if has_failed:
        return say("Could not start")
    if story.turning_point is None:
        return _TITLE
    return _turning_point(story)


def _turning_point(story: ChanceStory) -> str:
    return say("Turning point: round {round}", round=story.turning_point)
