"""Everything round the felt: the heading, the narration, the controls and the notices."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node

from war.engine.cards import Card
from war.markup.cards import Faces, card_markup
from war.markup.controls import button, icon, round_button
from war.markup.faces import character
from war.table.play.question import Counters
from war.table.play.scene import Sentences
from war.table.screens.lead_chart import lead_chart
from war.table.screens.track import goal, track
from war.table.view.view import Layout, View
from war.text import in_a_row, say, say_count
from war.text.numbers import digits, numeral
from war.ui import intents
from war.ui.notices import Notice
from war.ui.parts import Part, drawing, unless

_SHORT_WORDS, _LONG_WORDS = 40, 64
LONG_TITLE = 12
_ONE_LINE = 36
_MOST_NUMBERED_BEATS = 4
_MOST_ROOMY_COUNTERS = 30


def frame(view: View) -> list[Part]:
    return [*_heading(view), *_captions(view), *_controls(view), *_replay(view)]


def _heading(view: View) -> Iterator[Part]:
    layout = view.layout
    yield Part(
        "app",
        data_mode=layout.mode,
        data_has_track=bool(layout.finish_line),
        data_has_race=bool(layout.card_limit and not layout.finish_line),
        data_has_hand=bool(layout.hand),
        data_has_choices=layout.has_choices,
        data_face_to_face=layout.facing,
        data_controls=view.controls,
        data_phase=view.phase,
        data_step=view.kind,
        data_asks=view.question is not None,
        data_war=min(view.wars, 3) if view.is_at_war else None,
        data_outcome=view.outcome or None,
        data_task=view.pupil is not None,
        data_tools=" ".join(view.tools),
        data_has_sign=bool(view.sign),
        data_no_numerals=layout.hides_numerals,
    )
    length = len(layout.title)
    yield Part(
        "title",
        layout.title,
        data_long=length > LONG_TITLE,
        data_very_long=length > 2 * LONG_TITLE,
    )
    yield Part("round-words", view.captions.heading)
    yield Part("round", numeral(view.rounds), data_round=view.rounds)
    yield Part("ribbon", view.captions.ribbon)
    yield Part("clock-time", view.clock)
    yield from _lead(view)


def _lead(view: View) -> Iterator[Part]:
    """The lead bar. Cards that are still being fought over count for whoever laid them."""
    places = [seat.place for seat in view.seats]
    held = [
        place.piles.held + (0 if view.kind == "collect" else len(place.stake + place.showing))
        for place in places
    ]
    # Each seat's band starts at the beginning, under those of the seats before it.
    total = sum(held) or 1
    reach = (f"--reach-{s}:{sum(held[: s + 1]) / total:.3f}" for s in range(len(held)))
    counts = in_a_row(
        # Translators: an item in a list, for a screen reader. {name} may be "You".
        say_count("{name} {count} card", "{name} {count} cards", cards, name=seat.name)
        for seat, cards in zip(view.layout.seats, held, strict=True)
    )
    label, limit = say("The lead: {counts}", counts=counts), view.layout.card_limit
    if limit:
        aim = say_count("Be first to hold {count} card!", "Be first to hold {count} cards!", limit)
        label = f"{aim} {label}"
    yield Part("lead", style=";".join(reach), aria_label=label)
    yield _way_to_go(view, held)


def _way_to_go(view: View, held: list[int]) -> Part:
    layout = view.layout
    if layout.finish_line:
        way = f"--way:{len(view.answers) / layout.finish_line:.3f}"
        return Part("track", drawing(track, layout, view.answers), style=way)
    if not layout.card_limit:
        return Part("track", "")
    from war.table.screens.race import race

    return race(layout, held)


def _captions(view: View) -> Iterator[Part]:
    words = view.captions
    yield Part("right", hidden=not view.was_right or view.kind != "collect")
    yield Part("words", drawing(_sentences, words.sentences))
    far_words = (*words.sentences, words.advice) if view.layout.facing else ()
    yield Part("far-words", drawing(_sentences, far_words))
    lesson = drawing(_lesson, words.advice).on(view.lesson, "choices")
    yield Part("advice", lesson if view.lesson else words.advice)
    is_long = len(words.words) + len(words.advice) // 2 > _LONG_WORDS
    # Beside a war's count there is room for only two lines.
    is_crowded = view.beats > 0 and len(words.words) > _SHORT_WORDS
    runs_on = any(len(sentence) > _ONE_LINE for sentence in words.sentences)
    yield Part("talk", data_long=is_long or is_crowded, data_run_on=runs_on)
    beats = drawing(_beats, view.beat, view.beats + view.counts_the_flip)
    yield Part("beats", beats if view.beats else "")
    rows = view.question.counters if view.question else ()
    if rows:
        yield Part("counters", drawing(_counters, rows, view.layout))
    else:
        yield Part("counters", drawing(goal, view.goal == "fewer") if view.goal else "")
    # These three keep their last words, which may still be being read out or fading away.
    if words.announced:
        yield Part("spoken", words.announced)
    if words.banner:
        yield Part("banner", words.banner)
    if view.beat or view.sign:
        yield Part("beat", digits(view.sign or view.beat))


def _sentences(sentences: Sentences) -> Node:
    """Marks each sentence so that lines break between them, never leaving "9. You win" alone."""
    return [[" " if n else None, h.span[each]] for n, each in enumerate(filter(None, sentences))]


def _lesson(words: str) -> Node:
    return h.span(".lesson")[icon("hint"), words]


def _beats(beat: int, last: int) -> Node:
    """A war's count. In a long one, only the latest card and the last show their numbers."""
    numbers = range(1, last + 1)
    numbered = numbers if last <= _MOST_NUMBERED_BEATS else (min(beat or 1, last - 1), last)

    def card(number: int) -> Node:
        look = "is-laid" if number <= beat else None
        return h.b(class_=look)[digits(number)] if number in numbered else h.i(class_=look)

    return [card(number) for number in numbers]


def _counters(rows: tuple[Counters, ...], layout: Layout) -> Node:
    def row(counters: Counters) -> Node:
        size = say_count("{count} counter", "{count} counters", counters.size)
        return h.div[
            h.bdi(".unseen")[counters.label],
            character(layout.seats[counters.seat].character),
            h.bdi[digits(counters.size)],
            h.span(".dots", role="img", aria_label=size)[
                [h.i] * counters.plain, [h.b] * (counters.size - counters.plain)
            ],
        ]

    is_dense = max(counters.size for counters in rows) > _MOST_ROOMY_COUNTERS
    return h.div(class_=["counter-rows", {"is-dense": is_dense}])[[row(each) for each in rows]]


def _controls(view: View) -> Iterator[Part]:
    is_in_play = not view.outcome and not view.replay
    is_autoplay, is_skipping = view.phase == "autoplay", view.phase == "skipping"
    can_flip = not (view.question or is_skipping or view.waits_for_others)
    yield Part("flip-label", view.captions.flip)
    yield Part("flip", aria_label=view.captions.flip_name or None, aria_disabled=unless(can_flip))
    yield Part("say-war", aria_disabled=unless(view.question is not None))
    yield Part("autoplay-label", say("Pause") if is_autoplay else say("Autoplay"))
    yield Part("autoplay-sign", href="#i-pause" if is_autoplay else "#i-play")
    yield Part("autoplay", aria_disabled=unless(is_in_play and not is_skipping))
    yield Part("skip", aria_disabled=unless(is_in_play))
    yield Part("skip-label", say("Stop") if is_skipping else say("Skip to end"))
    yield Part("clock-sign", href="#i-pause" if view.clock_running else "#i-clock")
    yield Part("clock", hidden=not (view.clock and is_in_play), aria_label=clock_label(view))
    yield Part("prisoner", aria_disabled=unless(view.prisoner is not None))
    yield Part("hint", aria_disabled=unless(view.is_choosing))
    prisoner = view.prisoner and drawing(_prisoner, view.prisoner, view.layout.faces)
    yield Part("prisoner-name", prisoner.on("prisoner", "choices") if prisoner else "")
    choosers = (n for n, s in enumerate(view.seats) if s.can_play_prisoner and not s.is_ready)
    yield Part("app", data_prisoners_of=" ".join(map(str, choosers)) or None)


def _prisoner(card: Card, faces: Faces) -> Node:
    return card_markup(card, faces=faces)


def clock_label(view: View) -> str:
    return say("Pause the clock") if view.clock_running else say("Start the clock")


def _replay(view: View) -> Iterator[Part]:
    if not (replay := view.replay):
        return
    names = tuple(seat.name for seat in view.layout.seats)
    yield Part("scrub-chart", drawing(lead_chart, replay.lead, names))
    heading = view.captions.heading
    yield Part("scrub", max=replay.last_round, value=view.rounds, aria_valuetext=heading)
    yield Part("step-back", aria_disabled=unless(view.rounds > 0))
    yield Part("step-forward", aria_disabled=unless(view.rounds < replay.last_round))
    yield Part("play-on", aria_disabled=unless(replay.can_play_on))


def notices_markup(notices: Sequence[Notice]) -> Node:
    return [
        h.div(".notice")[
            notice.character and character(notice.character),
            h.p[notice.text],
            notice.intent and button(notice.button, notice.intent),
            round_button(say("Dismiss"), intents.DISMISS(notice.key), "close"),
        ]
        for notice in notices
    ]
