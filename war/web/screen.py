"""Everything round the felt: the heading, the narration and the controls."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import js

from war.app.notices import Notice
from war.family.settings import Settings
from war.table.intents import Intent
from war.table.play.opening import Opening
from war.table.view.view import Layout, View
from war.text import in_a_row, say, say_count
from war.text.numbers import digits, numeral, percentage
from war.web import table_markup
from war.web.dom import Element, Painter, Timer, document, find, is_visible, part, root
from war.web.felt import Felt
from war.web.motion import Motion

if TYPE_CHECKING:
    from war.web.maths.desk import Desk

_TOAST_MS = 4000
_SHORT_WORDS, _LONG_WORDS = 40, 64
_LONG_TITLE = 12
_ONE_LINE = 36


class Screen:
    def __init__(self, motion: Motion, act: Callable[[Intent], None]) -> None:
        self._act = act
        self._desk: Desk | None = None
        self.felt, self._motion = Felt(motion), motion
        self._paint = Painter(lambda name: root if name == "html" else part(name))
        self._toast = Timer(lambda: self._paint.attributes("toast", hidden=True))

    def set_off(self, view: View) -> bool:
        """If `view` flips cards, sends them from their decks and leaves the rest to `draw`."""
        has_set_off = self.felt.set_off(view)
        if has_set_off:
            self._paint.attributes("app", data_step="press")
        return has_set_off

    def draw(self, view: View, *, moving: bool) -> None:
        focused = document.activeElement
        if self._paint.is_new("layout", view.layout):
            self._draw_layout(view.layout)
        self._draw_heading(view)
        self._draw_captions(view)
        self._draw_controls(view)
        self._draw_question(view)
        self._draw_replay(view)
        self._draw_ending(view)
        self.felt.draw(view, moving=moving)
        if self._desk:
            self._desk.mark_digits(view)
        if self._paint.is_new("controls", (_controls_for(view), view.phase, bool(view.question))):
            self._keep_focus(focused, view)

    def show_settings(self, settings: Settings) -> None:
        paint, looks = self._paint, [settings[name] for name in ("theme", "felt", "back")]
        if paint.is_new("looks", looks):
            js.warLooks.apply(*looks)
        self._motion.is_wanted = settings.is_on("motion")
        paint.attributes("html", data_still=not self._motion.is_wanted)
        paint.attributes("mute", aria_pressed=str(not settings.is_on("sound")).lower())
        if paint.is_new("speed", settings["speed"]):
            part("speed").value = settings["speed"]

    def show_opening(self, opening: Opening | None) -> None:
        if opening:
            part("loading-bar").value = opening.progress * part("loading-bar").max
            share = percentage(opening.progress)
            self._paint.text("loading-text", say("Finding your place… {share}", share=share))
        self._paint.attributes("html", data_opening=bool(opening), data_ready=not opening)

    def show_download(self, *, has_failed: bool) -> None:
        part("loading-bar").removeAttribute("value")
        failure = say("Part of the game is missing. Check your connection. Trying again…")
        self._paint.text("loading-text", failure if has_failed else say("Loading…"))
        if has_failed:
            self._paint.text("spoken", failure)
        self._paint.attributes("html", data_opening=True, data_ready=False)

    def show_notices(self, notices: list[Notice]) -> None:
        if self._paint.is_new("notices", notices):
            had_focus = part("notices").contains(document.activeElement)
            part("notices").innerHTML = "".join(map(table_markup.notice_markup, notices))
            if had_focus:
                self.focus_main_control()

    def say_ready_offline(self) -> None:
        self._paint.attributes("toast", hidden=False)
        self._toast.set(_TOAST_MS)

    def focus_main_control(self) -> None:
        if not find("dialog[open]"):
            candidates = (
                find(f"#{name}") for name in ("ending-title", "total", "choices", "scrub", "flip")
            )
            for control in filter(is_visible, candidates):
                control.focus()
                return

    def _draw_layout(self, layout: Layout) -> None:
        document.title, paint = layout.title, self._paint
        if layout.mode == "maths" and not self._desk:
            from war.web.maths.desk import Desk

            self._desk = Desk(self._act)
        paint.text("title", layout.title)
        paint.attributes("title", data_long=len(layout.title) > _LONG_TITLE)
        paint.attributes("title", data_very_long=len(layout.title) > 2 * _LONG_TITLE)
        paint.fill("track", layout.finish_line and layout, table_markup.track_markup)
        paint.attributes(
            "app",
            data_mode=layout.mode,
            data_has_track=bool(layout.finish_line),
            data_has_choices=layout.has_choices,
            data_face_to_face=layout.facing,
        )

    def _draw_heading(self, view: View) -> None:
        paint, layout = self._paint, view.layout
        paint.attributes(
            "app",
            data_controls=_controls_for(view),
            data_phase=view.phase,
            data_step=view.kind,
            data_asks=view.question is not None,
            data_war=min(view.wars, 3) if view.is_at_war else None,
            data_outcome=view.outcome or None,
            data_task=view.pupil is not None,
            data_tools=" ".join(view.tools),
        )
        paint.text("round-words", view.captions.heading)
        paint.text("round", numeral(view.rounds))
        paint.attributes("round", data_round=view.rounds)
        paint.text("ribbon", view.captions.ribbon)
        paint.text("clock-time", view.clock)
        if layout.finish_line:
            paint.attributes("track", style=f"--way:{view.rounds / layout.finish_line:.3f}")
        held = tuple(seat.place.piles.held for seat in view.seats)
        # While cards are still being fought over, nobody's lead has changed.
        is_due = view.kind in ("deal", "collect") or view.question
        if paint.is_new("lead", (held if is_due else view.rounds, layout)):
            self._draw_lead(held, layout)

    def _draw_lead(self, held: tuple[int, ...], layout: Layout) -> None:
        # Each seat's band starts at the beginning, under those of the seats before it.
        total = sum(held) or 1
        reach = (f"--reach-{s}:{sum(held[: s + 1]) / total:.3f}" for s in range(len(held)))
        counts = in_a_row(
            # Translators: an item in a list, for a screen reader. {name} may be "You".
            say_count("{name} {count} card", "{name} {count} cards", cards, name=seat.name)
            for seat, cards in zip(layout.seats, held, strict=True)
        )
        label = say("The lead: {counts}", counts=counts)
        self._paint.attributes("lead", style=";".join(reach), aria_label=label)

    def _draw_captions(self, view: View) -> None:
        paint, words = self._paint, view.captions
        paint.attributes("right", hidden=not view.was_right or view.kind != "collect")
        paint.fill("words", words.sentences, table_markup.sentences_markup)
        far_words = (*words.sentences, words.advice) * view.layout.facing
        paint.fill("far-words", far_words, table_markup.sentences_markup)
        paint.text("advice", words.advice)
        is_long = len(words.words) + len(words.advice) // 2 > _LONG_WORDS
        # Beside a war's count there is room for only two lines.
        is_crowded = view.beats > 0 and len(words.words) > _SHORT_WORDS
        runs_on = any(len(sentence) > _ONE_LINE for sentence in words.sentences)
        paint.attributes("talk", data_long=is_long or is_crowded, data_run_on=runs_on)
        beats = (view.beat, view.beats, view.counts_the_flip) if view.beats else None
        paint.fill("beats", beats, lambda beats: table_markup.beats_markup(*beats))
        for name, text in (("spoken", words.announced), ("banner", words.banner)):
            if text:
                paint.text(name, text)
        paint.attributes("app", data_has_sign=bool(view.sign))
        if view.beat or view.sign:
            paint.text("beat", digits(view.sign or view.beat))

    def _draw_controls(self, view: View) -> None:
        paint, is_live = self._paint, not view.outcome and not view.replay
        is_autoplay, is_skipping = view.phase == "autoplay", view.phase == "skipping"
        paint.text("flip-label", view.captions.flip)
        paint.attributes("flip", aria_label=view.captions.flip_name or None)
        paint.usable("flip", not (view.question or is_skipping or view.waits_for_others))
        paint.usable("say-war", view.question is not None)
        paint.text("autoplay-label", say("Pause") if is_autoplay else say("Autoplay"))
        paint.attributes("autoplay-sign", href="#i-pause" if is_autoplay else "#i-play")
        paint.usable("autoplay", is_live and not is_skipping)
        paint.usable("skip", is_live)
        paint.text("skip-label", say("Stop") if is_skipping else say("Skip to end"))
        paint.attributes("clock-sign", href="#i-pause" if view.clock_running else "#i-clock")
        action = say("Pause the clock") if view.clock_running else say("Start the clock")
        paint.attributes("clock", hidden=not (view.clock and is_live), aria_label=action)
        for name in ("prisoner", "hint"):
            paint.usable(name, view.prisoner is not None)
        paint.text("prisoner-name", view.prisoner.name if view.prisoner else "")
        if "little" in view.tools:
            paint.fill("little-picture", True, lambda _: table_markup.little_offer_markup())

    def _draw_question(self, view: View) -> None:
        question, paint = view.question, self._paint
        rows = question and question.counters
        paint.fill("counters", rows, lambda rows: table_markup.counters_markup(rows, view.layout))
        if self._desk:
            self._desk.draw(view)

    def _draw_replay(self, view: View) -> None:
        replay, paint = view.replay, self._paint
        if replay:
            from war.web.lead_chart import lead_chart

            names = [seat.name for seat in view.layout.seats]
            paint.fill("scrub-chart", replay.lead, lambda lead: lead_chart(lead, names))
            paint.attributes("scrub", max=replay.last_round, aria_valuetext=view.captions.heading)
            part("scrub").value = view.rounds
            paint.usable("step-back", view.rounds > 0)
            paint.usable("step-forward", view.rounds < replay.last_round)
            paint.usable("play-on", replay.can_play_on)

    def _draw_ending(self, view: View) -> None:
        def draw(_: Any) -> str:
            from war.web.ending_panel import ending_markup

            return ending_markup(view)

        shown = view.ending and (view.ending, view.phase, view.layout, view.pupil)
        if self._paint.fill("ending", shown, draw) and view.ending and view.pupil:
            from war.web.sheets.classroom.hand_in import show_code

            show_code(part("ending"), view.pupil)
        self._paint.attributes("ending", hidden=view.ending is None)

    def _keep_focus(self, focused: Element, view: View) -> None:
        """Moves the focus when its control has gone, or when the screen asks for something."""
        if _controls_for(view) != "flip" or not is_visible(focused):
            self.focus_main_control()


def _controls_for(view: View) -> str:
    if view.replay:
        return "replay"
    if view.ending:
        return "ending"
    return "keypad" if view.question and view.question.seat is not None else "flip"
