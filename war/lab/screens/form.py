"""The form for any experiment: rules, other sets to compare, hands, games and seed."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from war.engine.chance import MAX_SEED
from war.engine.errors import WarError
from war.engine.options import Whole
from war.engine.rules import PRESETS, Rules
from war.lab.charts.figures import LETTERS
from war.lab.questions.catalogue import QUESTIONS
from war.lab.questions.experiment import Experiment, question_still_asked
from war.lab.screens.pages import heading
from war.lab.wording import PRESET_NAMES, describe
from war.link.hands import THE_REST, the_rest_in_words, tidy_hand
from war.markup.controls import button, reports, select, switch
from war.table.rulebook.asked_rules import AskedRules
from war.table.rulebook.form import RULE, RulesForm
from war.table.rulebook.rule_labels import MORE_RULES, SWITCHES
from war.table.rulebook.typed_numbers import TypedNumber
from war.text import say
from war.text.numbers import digits, numeral
from war.ui.actions import Action, Entry, handles, nothing
from war.ui.dialog import CLOSE, Dialog, Sheet

_FIELD = Action("field", Entry.read)
# The entry is a rule set's place and a preset.
_PRESET = Action("preset", Entry.read)
_ADD_RULES = Action("add-rules", nothing)
_REMOVE_RULES = Action("remove-rules", int)
_RUN = Action("run", nothing)

_MORE_RULES = [name for name in MORE_RULES if name != "time_limit"]
_GAME_COUNTS = (100, 1_000, 10_000, 100_000, 1_000_000)
_SEED = Whole("seed", 0, MAX_SEED, optional=True)


class Design(Dialog):
    """The form, over the lab. It keeps what is switched off, and has an experiment `run`."""

    id, styles = "lab-design", ("lab",)

    def __init__(self, experiment: Experiment, run: Callable[[Experiment], object]) -> None:
        self.question, self._run = experiment.question, run
        self.sets = list(map(AskedRules, experiment.rule_sets))
        self.forms = [RulesForm(f"lab-{letter.lower()}") for letter in LETTERS]
        self.is_on = {
            "compare": experiment.versus is not None,
            "typed": bool(experiment.hands),
            "shuffle": experiment.shuffle_hands or not experiment.hands,
        }
        hands = experiment.hands or ("", THE_REST)
        self.hands = {n: t.replace(THE_REST, the_rest_in_words()) for n, t in enumerate(hands)}
        self.games = experiment.games
        self.seed = TypedNumber("lab-seed", _SEED, say("First deal number"), digits(0))
        self.seed.type(digits(experiment.seed))
        # By the id of the field that each is about. The form's own is under "".
        self.mistakes: dict[str, str] = {}

    @property
    def sets_in_use(self) -> list[AskedRules]:
        return self.sets if self.is_on["compare"] else self.sets[:1]

    @property
    def typed_hands(self) -> list[str]:
        seats = self.sets[0].rules.players if self.is_on["typed"] else 0
        return [self.hands.get(seat, "") for seat in range(seats)]

    def sheet(self) -> Sheet:
        mistake = h.p("#lab-mistake.mistake", role="alert")[self.mistakes.get("")]
        # Translators: a button: start the experiment.
        run = button(say("Run"), _RUN(), look="is-main", sign="play")
        return Sheet(say("Odds lab"), form(self), [mistake, run], back=CLOSE())

    @handles(_FIELD)
    def _enter(self, entry: Entry) -> None:
        name, value = entry
        self.mistakes = {
            k: v for k, v in self.mistakes.items() if k not in ("", f"lab-hand-{name}")
        }
        if name in self.is_on:
            self.is_on[name] = value == "on"
            if name == "compare" and len(self.sets) == 1:
                self.sets.append(AskedRules(self.sets[0].rules))
        elif name == "games":
            self.games = int(value) if value else None
        elif name == "seed":
            self.seed.type(value)
        else:
            self.hands[int(name)] = value

    @handles(RULE)
    def _change_rule(self, entry: Entry) -> None:
        self.mistakes.pop("", None)
        for asked, form in zip(self.sets, self.forms, strict=False):
            if form.owns(entry):
                for name, value in form.changes(entry, asked.rules).items():
                    asked.change(name, value)

    @handles(_PRESET)
    def _start_from(self, preset: Entry) -> None:
        place, rules = int(preset.name), Rules.preset(preset.value)
        # Not every preset can seat as many.
        with suppress(WarError):
            rules = rules.replace(players=self.sets[place].rules.players)
        self.sets[place] = AskedRules(rules)
        self.forms[place].clear()

    @handles(_ADD_RULES)
    def _add_rules(self) -> None:
        self.focus = f"#{self.forms[len(self.sets)].key} button"
        self.sets.append(AskedRules(self.sets[0].rules))

    @handles(_REMOVE_RULES)
    def _remove_rules(self, place: int) -> None:
        self.focus = "#lab-add button"
        del self.sets[place]
        for form in self.forms[place:]:
            form.clear()

    @handles(_RUN)
    def _read(self) -> None:
        self.mistakes, hands = {}, []
        for seat, typed in enumerate(self.typed_hands):
            try:
                hands.append(tidy_hand(typed, seat, the_rest_in_words()))
            except WarError as error:
                self.mistakes[f"lab-hand-{seat}"] = str(error)
        wrong = [form.first_mistake for form in self.forms[: len(self.sets_in_use)]]
        wrong += [*(f"#{key}" for key in self.mistakes), "#lab-seed" if self.seed.mistake else ""]
        self.focus = next(filter(None, wrong), "")
        if self.focus:
            return
        try:
            rule_sets = [each.for_hands(self.typed_hands) for each in self.sets_in_use]
            experiment = Experiment.of(
                question_still_asked(self.question, rule_sets[0], tuple(hands)),
                rule_sets,
                hands=tuple(hands),
                shuffle_hands=bool(hands) and self.is_on["shuffle"],
                games=self.games,
                seed=self.seed.value or 0,
            )
        except WarError as error:
            self.mistakes[""] = str(error)
        else:
            self.close()
            self._run(experiment)


def form(draft: Design) -> Node:
    count = len(draft.sets_in_use)
    first, *rivals = (_rule_set(draft, place) for place in range(count))
    compare = say("Compare rule sets"), say("Up to six play the same deal numbers.")
    typed = say("Type the hands"), say("Otherwise each game is dealt afresh.")
    counts = sorted({*_GAME_COUNTS, draft.games or _GAME_COUNTS[0]})
    choices = [("", say("A few seconds")), *((games, numeral(games)) for games in counts)]
    # Translators: more games.
    games = say("Games"), say("More give a surer answer."), choices, draft.games or ""
    same = say("The same number plays the same games.")
    return h.div("#lab-form")[
        heading(QUESTIONS[draft.question].text),
        h.div("#lab-sets", class_={"is-comparing": count > 1})[
            first,
            draft.question != "prisoners"
            and h.div("#lab-second.lab-box")[_switch(draft, "compare", *compare), rivals[:1]],
            rivals[1:],
        ],
        1 < count < len(LETTERS)
        and h.div("#lab-add.row")[button(say("Add a rule set"), _ADD_RULES(), sign="new")],
        h.div("#lab-deal.lab-box")[
            _switch(draft, "typed", *typed), draft.is_on["typed"] and _hands(draft)
        ],
        h.div("#lab-size.lab-box.fields")[
            select("lab-games", *games, reports(_FIELD, "games")),
            draft.seed.field(draft.seed.value, same, reports(_FIELD, "seed")),
        ],
    ]


def _switch(draft: Design, name: str, label: str, sentence: str) -> Node:
    return switch(f"lab-{name}", label, sentence, draft.is_on[name], reports(_FIELD, name))


def _rule_set(draft: Design, place: int) -> Node:
    rules, fields, letter = draft.sets[place].rules, draft.forms[place], LETTERS[place]
    count = len(draft.sets_in_use)
    presets = [button(PRESET_NAMES[name], _PRESET(Entry(str(place), name))) for name in PRESETS]
    no_clock = say(
        "Simulated games have no clock, so there is no time limit here. "
        "A round limit does the same job."
    )
    remove = say("Remove rule set {letter}", letter=letter)
    return h.fieldset(id=fields.key, class_={"lab-box": place != 1})[
        h.legend[say("Rule set {letter}", letter=letter) if count > 1 else say("The rules")],
        h.p(".lab-rules-name")[describe(rules)],
        h.div(".row")[say("Start from:"), " ", presets],
        fields.fields(rules, ("players", *SWITCHES)),
        h.details[
            h.summary[say("More rules")], fields.fields(rules, _MORE_RULES), h.p[h.small[no_clock]]
        ],
        place > 0 and count > 2 and button(remove, _REMOVE_RULES(place), sign="bin"),
    ]


def _hands(draft: Design) -> Node:
    def hand(seat: int, typed: str) -> Node:
        key = f"lab-hand-{seat}"
        return h.div(".lab-hand")[
            h.label(for_=key)[say("Player {player}’s hand", player=seat + 1)],
            h.textarea(
                reports(_FIELD, str(seat)),
                {"spellcheck": "false", "autocapitalize": "characters", "translate": "no"},
                id=key,
                rows=2,
                dir="ltr",
                aria_describedby=f"lab-hands-about {key}-mistake",
                aria_invalid="true" if key in draft.mistakes else None,
            )[typed],
            h.p(".mistake", id=f"{key}-mistake")[draft.mistakes.get(key)],
        ]

    shuffle = say("Shuffle each hand"), say("Or play them in the order typed.")
    return h.div("#lab-hands")[
        h.p("#lab-hands-about")[_how_to_type()],
        h.div(".fields")[[hand(*each) for each in enumerate(draft.typed_hands)]],
        _switch(draft, "shuffle", *shuffle),
    ]


def _how_to_type() -> Node:
    # Translators: the places are examples of what to type.
    sentence = say(
        "Top card first, such as {ranks} or {cards}. One player may have {rest}.",
        ranks="`A K 10`",
        cards="`AS, KH, 10D`",
        rest=f"`{the_rest_in_words()}`",
    )
    pieces = enumerate(sentence.split("`"))
    return [h.kbd(dir="auto", translate="no")[text] if n % 2 else text for n, text in pieces]
