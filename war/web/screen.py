"""Everything round the felt: the header, the lead bar, the narration and the controls."""

from collections.abc import Callable
from typing import Any

from war.table.quiz import Question
from war.table.session import Notice
from war.table.view import Layout, View
from war.table.words import count
from war.web.captions import counters_markup, notice_markup, sentences_markup
from war.web.cardface import card_markup
from war.web.dom import (
    Element,
    Timer,
    document,
    find,
    is_visible,
    listen,
    part,
    set_attributes,
    set_usable,
)
from war.web.felt import Felt, war_name
from war.web.motion import Motion

# A child who is still drumming on Flip must not start the next game by accident.
_ENDING_GUARD_MS = 800
_LONG_WORDS = 64
_LONG_TITLE = 9


class Screen:
    def __init__(self, motion: Motion) -> None:
        self.felt = Felt(motion)
        self._drawn: dict[object, object] = {}
        self._ending_guard = Timer(lambda: part("ending").removeAttribute("data-guarded"))
        listen(part("ending"), "pointerdown", self._guard_while_drumming)

    def set_off(self, view: View) -> bool:
        """If `view` flips cards, sends them from their decks and leaves the rest to `draw`."""
        has_set_off = self.felt.set_off(view)
        if has_set_off:
            self._attributes("app", data_step="press")
        return has_set_off

    def draw(self, view: View, *, moving: bool) -> None:
        focused = document.activeElement
        with self.felt.changing_to(view, moving=moving):
            if self._is_new("layout", view.layout):
                self._draw_layout(view.layout)
            self._draw_status(view)
            self._draw_controls(view)
            self._draw_question(view.question)
            self._draw_replay(view)
            self._draw_ending(view)
        if self._is_new("controls", (_controls_for(view), bool(view.question))):
            self._keep_focus(focused, view)

    def show_notices(self, notices: list[Notice]) -> None:
        if not self._is_new("notices", notices):
            return
        had_focus = part("notices").contains(document.activeElement)
        part("notices").innerHTML = "".join(map(notice_markup, notices))
        if had_focus:
            self.focus_main_control()

    def focus_main_control(self) -> None:
        if not find("dialog[open]"):
            candidates = (find(f"#{name}") for name in ("ending-title", "total", "scrub", "flip"))
            for control in filter(is_visible, candidates):
                control.focus()
                return

    def _is_new(self, key: object, value: object) -> bool:
        """Every call into the browser costs, so only what has changed is drawn."""
        is_new = key not in self._drawn or self._drawn[key] != value
        self._drawn[key] = value
        return is_new

    def _text(self, name: str, text: str) -> None:
        if self._is_new(("text", name), text):
            part(name).textContent = text

    def _attributes(self, name: str, **attributes: Any) -> None:
        if self._is_new(("attributes", name), attributes):
            set_attributes(part(name), {k.replace("_", "-"): v for k, v in attributes.items()})

    def _usable(self, name: str, usable: bool) -> None:
        if self._is_new(("usable", name), usable):
            set_usable(part(name), usable)

    def _fill(self, name: str, value: Any, draw: Callable[[Any], str]) -> bool:
        is_new = self._is_new(("markup", name), value)
        if is_new:
            part(name).innerHTML = draw(value) if value else ""
        return is_new

    def _draw_layout(self, layout: Layout) -> None:
        document.title = layout.title
        self._text("title", layout.title)
        self._attributes("title", data_long=len(layout.title) > _LONG_TITLE)
        self._text("set-aside-count", f"{layout.set_aside} set aside")
        self._attributes("set-aside", hidden=not layout.set_aside)

    def _draw_status(self, view: View) -> None:
        at_war = view.wars > 0 and view.kind != "collect"
        self._attributes(
            "app",
            data_controls=_controls_for(view),
            data_mode=view.layout.mode,
            data_has_choices=view.layout.has_choices,
            data_face_to_face=view.layout.facing,
            data_step=view.kind,
            data_war=min(view.wars, 3) if at_war else None,
            data_outcome=view.outcome or None,
        )
        self._text("round", f"{view.rounds:,}")
        self._attributes("round", data_round=view.rounds)
        self._text("limit", view.limit)
        self._text("ribbon", war_name(view.wars) if at_war else "")
        self._attributes("right", hidden=not view.was_right)
        self._fill("words", view.words, sentences_markup)
        self._fill(
            "far-words", f"{view.words} {view.advice}" * view.layout.facing, sentences_markup
        )
        self._text("advice", view.advice)
        self._attributes("talk", data_long=len(view.words) > _LONG_WORDS)
        if view.spoken:
            self._text("spoken", view.spoken)
        held = tuple(seat.place.piles.held for seat in view.seats)
        # While the cards are still being compared, nobody's lead has changed.
        is_due = view.kind != "flip" or view.question or view.skipping
        if is_due and self._is_new("lead", (held, view.layout)):
            self._draw_lead(held, view.layout)

    def _draw_lead(self, held: tuple[int, ...], layout: Layout) -> None:
        # Each seat's band starts at the left, under those of the seats before it.
        total = sum(held) or 1
        reach = (f"--reach-{s}:{sum(held[: s + 1]) / total:.3f}" for s in range(len(held)))
        names = (name for name, _ in layout.seats)
        label = ", ".join(f"{name} {count(n, 'card')}" for name, n in zip(names, held, strict=True))
        self._attributes("lead", style=";".join(reach), aria_label=f"The lead: {label}")

    def _draw_controls(self, view: View) -> None:
        is_live = not view.outcome and not view.replay
        self._text("flip-label", view.flip_label)
        self._usable("flip", not view.question and not view.skipping)
        self._usable("say-war", view.question is not None)
        self._text("autoplay-label", "Pause" if view.autoplay else "Autoplay")
        self._attributes("autoplay-sign", href="#i-pause" if view.autoplay else "#i-play")
        self._usable("autoplay", is_live and not view.skipping)
        self._usable("finish", is_live)
        self._usable("skip", is_live)
        self._text("skip-label", "Stop" if view.skipping else "Skip to end")
        self._attributes("skip", data_offered=view.offers_skip)
        self._text("clock-time", view.clock)
        self._attributes("clock-sign", href="#i-clock" if view.clock_running else "#i-pause")
        action = "Pause" if view.clock_running else "Start"
        self._attributes("clock", hidden=not view.clock, aria_label=f"{view.clock}: {action} clock")
        self._usable("clock", is_live)
        for name in ("prisoner", "hint"):
            self._usable(name, view.prisoner is not None)
        self._fill("prisoner-card", view.prisoner, card_markup)

    def _draw_question(self, question: Question | None) -> None:
        self._fill("counters", question and question.counters, counters_markup)
        self._text("problem", f"{question.problem} =" if question else "")
        if self._is_new("typed", typed := question.typed if question else ""):
            part("total").value = typed

    def _draw_replay(self, view: View) -> None:
        replay = view.replay
        if replay:
            from war.web.lead_chart import lead_chart

            names = [name for name, _ in view.layout.seats]
            self._fill("scrub-chart", replay.lead, lambda lead: lead_chart(lead, names))
            self._attributes("scrub", max=replay.last_round, aria_valuetext=f"Round {view.rounds}")
            part("scrub").value = view.rounds
            self._usable("step-back", view.rounds > 0)
            self._usable("step-forward", view.rounds < replay.last_round)
            self._usable("play-on", replay.can_play_on)

    def _draw_ending(self, view: View) -> None:
        def draw(ending: Any) -> str:
            from war.web.ending_panel import ending_markup

            return ending_markup(view, ending)

        if self._fill("ending", view.ending, draw):
            part("ending").hidden = view.ending is None
            part("ending").toggleAttribute("data-guarded", view.ending is not None)
            self._ending_guard.set(_ENDING_GUARD_MS)

    def _guard_while_drumming(self, _: Any) -> None:
        if self._ending_guard.is_set:
            self._ending_guard.set(_ENDING_GUARD_MS)

    def _keep_focus(self, focused: Element, view: View) -> None:
        """Moves the focus when its control has gone, or when the screen asks for something."""
        asks = view.ending is not None or _controls_for(view) in ("keypad", "replay")
        if asks or not is_visible(focused):
            self.focus_main_control()


def _controls_for(view: View) -> str:
    if view.replay:
        return "replay"
    if view.ending:
        return "ending"
    return "keypad" if view.question and view.question.seat is not None else "flip"
