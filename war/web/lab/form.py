"""The form for any experiment: rules, other sets to compare, hands, games and seed."""

from collections.abc import Callable
from typing import Any, cast

from war.engine.chance import MAX_SEED
from war.engine.errors import WarError
from war.engine.options import OPTIONS, Whole
from war.engine.rules import PRESETS, Rules
from war.lab.charts.figures import LETTERS
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.questions.experiment import Experiment, question_still_asked
from war.lab.wording import PRESET_NAMES, describe
from war.link.hands import THE_REST, the_rest_in_words, tidy_hand
from war.table.rulebook.asked_rules import AskedRules
from war.table.rulebook.rule_labels import FORM_RULES, SWITCHES
from war.text import say
from war.text.numbers import digits, numeral
from war.web import markup
from war.web.dom import Element, find, find_all, listen, make, set_attributes, set_text
from war.web.lab.panels import heading
from war.web.markup import escape
from war.web.rules_form import RulesForm, number_input, point_out_mistake, read_number

_BOXES = [f"lab-{letter.lower()}" for letter in LETTERS]
_MAIN_RULES = ("players", *SWITCHES)
_MORE_RULES = [name for name in FORM_RULES if name not in (*_MAIN_RULES, "time_limit")]
_MOST_PLAYERS = cast(Whole, OPTIONS["players"]).high
_GAME_COUNTS = (100, 1_000, 10_000, 100_000, 1_000_000)
_SEED = Whole("seed", 0, MAX_SEED, optional=True)
_SEED_LABEL = say("First deal number")


class RuleSet:
    """One set of rules, with the presets to start it from."""

    def __init__(self, place: int, on_change: Callable[[], None]) -> None:
        box = find(f"#{_BOXES[place]}")
        self.box, self.rules, self._on_change = box, Rules(), on_change
        title = say("Rule set {letter}", letter=LETTERS[place])
        remove = say("Remove rule set {letter}", letter=LETTERS[place])
        self._remove = make(markup.button(remove, "remove_rules", place, sign="bin"))
        presets = "".join(
            markup.button(PRESET_NAMES[name], "preset", f"{box.id} {name}") for name in PRESETS
        )
        no_clock = say(
            "Simulated games have no clock, so there is no time limit here. "
            "A round limit does the same job."
        )
        box.innerHTML = (
            f'<legend>{escape(title)}</legend><p class="lab-rules-name"></p>'
            f'<div class="row">{escape(say("Start from:"))} {presets}</div>'
            f'<div class="fields" id="{box.id}-main"></div>'
            f"<details><summary>{escape(say('More rules'))}</summary>"
            f'<div class="fields" id="{box.id}-more"></div>'
            f"<p><small>{escape(no_clock)}</small></p></details>"
        )
        box.append(self._remove)
        self._forms = [
            RulesForm(find(f"#{box.id}-{part}"), names, self._changed)
            for part, names in (("main", _MAIN_RULES), ("more", _MORE_RULES))
        ]

    def show(self, rules: Rules, *, afresh: bool = True) -> None:
        self.rules = rules
        if afresh:
            self.asked = AskedRules(rules)
        for form in self._forms:
            form.show(rules, clear_mistakes=afresh)
        set_text(find(".lab-rules-name", self.box), describe(rules))
        self._on_change()

    def offer_removal(self, *, is_offered: bool) -> None:
        self._remove.hidden = not is_offered

    def _changed(self, name: str, value: Any) -> None:
        self.show(self.asked.change(name, value), afresh=False)


def _how_to_type() -> str:
    examples = {"ranks": "A K 10", "cards": "AS, KH, 10D", "rest": the_rest_in_words()}
    # Translators: the places are examples of what to type.
    sentence = say(
        "Top card first, such as {ranks} or {cards}. One player may have {rest}.",
        ranks="{ranks}",
        cards="{cards}",
        rest="{rest}",
    )
    # The places are filled last, so that the sentence is escaped and the examples' tags are not.
    keys = {
        place: f'<kbd dir="auto" translate="no">{escape(typed)}</kbd>'
        for place, typed in examples.items()
    }
    return escape(sentence).format_map(keys)


def _markup() -> str:
    hands = "".join(
        f'<div class="lab-hand"><label for="lab-hand-{seat}">'
        f"{escape(say('Player {player}’s hand', player=seat + 1))}</label>"
        f'<textarea id="lab-hand-{seat}" rows="2" spellcheck="false" autocapitalize="characters" '
        'dir="ltr" translate="no" '
        f'aria-describedby="lab-hands-about lab-hand-{seat}-mistake"></textarea>'
        f'<p class="mistake" id="lab-hand-{seat}-mistake"></p></div>'
        for seat in range(_MOST_PLAYERS)
    )
    compare = markup.switch(
        "lab:compare", say("Compare rule sets"), say("Up to six play the same deal numbers.")
    )
    typed = markup.switch(
        "lab:typed", say("Type the hands"), say("Otherwise each game is dealt afresh.")
    )
    shuffle = markup.switch(
        "lab:shuffle", say("Shuffle each hand"), say("Or play them in the order typed.")
    )
    # Translators: more games.
    games = markup.select("lab:games", say("Games"), say("More give a surer answer."), ())
    number = number_input("0")
    seed = markup.field(
        "lab:seed", _SEED_LABEL, say("The same number plays the same games."), number
    )
    rivals = "".join(
        f'<fieldset class="lab-box" id="{box}" hidden></fieldset>' for box in _BOXES[2:]
    )
    add = markup.button(say("Add a rule set"), "add_rules", sign="new")
    return (
        f'{heading(QUESTIONS[OWN].text)}<div class="lab-sets">'
        '<fieldset class="lab-box" id="lab-a"></fieldset>'
        f'<div class="lab-box" id="lab-second">{compare}<fieldset id="lab-b"></fieldset></div>'
        f'{rivals}</div><div class="row" id="lab-add">{add}</div>'
        f'<div class="lab-box">{typed}<div id="lab-hands">'
        f'<p id="lab-hands-about">{_how_to_type()}</p>'
        f'<div class="fields">{hands}</div>{shuffle}</div></div>'
        f'<div class="lab-box fields">{games}{seed}</div>'
    )


FOOTER = (
    '<p class="mistake" id="lab-mistake" role="alert"></p>'
    # Translators: a button: start the experiment.
    f"{markup.button(say('Run'), 'run', style='is-main', sign='play')}"
)


class ExperimentForm:
    def __init__(self, panel: Element, footer: Element) -> None:
        self._panel = panel
        self._shown: Experiment | None = None
        panel.innerHTML, footer.innerHTML = _markup(), FOOTER
        self._sets = [RuleSet(0, self._arrange)]
        self._in_use = 1  # How many are compared, when Compare is on.
        listen(panel, "change", self._changed)

    def show(self, experiment: Experiment) -> None:
        """What was typed stays, unless this is another experiment."""
        if experiment == self._shown:
            return
        self._shown = experiment
        set_text(find("h3", self._panel), QUESTIONS[experiment.question].text)
        find("#lab-second").hidden = experiment.question == "prisoners"
        find("#lab-compare").checked = experiment.versus is not None
        find("#lab-typed").checked = bool(experiment.hands)
        find("#lab-shuffle").checked = experiment.shuffle_hands or not experiment.hands
        typed = iter(experiment.hands or ("", THE_REST))
        for box in find_all("textarea", self._panel):
            box.value = next(typed, "").replace(THE_REST, the_rest_in_words())
            _mark(box, "")
        counts = sorted({*_GAME_COUNTS, experiment.games or _GAME_COUNTS[0]})
        games, seed = find("#lab-games"), find("#lab-seed")
        games.innerHTML = markup.options(
            [("", say("A few seconds")), *((n, numeral(n)) for n in counts)]
        )
        games.value, seed.value = str(experiment.games or ""), digits(experiment.seed)
        read_number(seed, _SEED, _SEED_LABEL)
        # Without a comparison, the other sets keep what they had, for when it is turned on again.
        if experiment.versus:
            self._in_use = len(experiment.rule_sets)
        for place, rules in enumerate(experiment.rule_sets):
            self._set(place).show(rules)

    def add_rules(self) -> None:
        added = self._set(self._in_use)
        self._in_use += 1
        added.show(self._sets[0].rules)
        find("button", added.box).focus()

    def remove_rules(self, place: int) -> None:
        self._in_use -= 1
        for later in range(place, self._in_use):
            self._sets[later].show(self._sets[later + 1].rules)
        self._arrange()
        find("#lab-add button").focus()

    def choose_preset(self, box_and_preset: str) -> None:
        box, preset = box_and_preset.split()
        rule_set = self._sets[_BOXES.index(box)]
        rule_set.show(Rules.preset(preset, players=rule_set.rules.players))

    def read(self) -> Experiment | None:
        """The experiment, or None once its mistake has been pointed out."""
        hands = tuple(self._read_hand(seat) for seat in range(self._hand_count))
        _, seed = read_number(find("#lab-seed"), _SEED, _SEED_LABEL)
        parts = (".lab-sets fieldset[id]", ".lab-hand", "#lab-form > .fields")
        in_use = [
            part for part in find_all(",".join(parts), self._panel) if not part.closest("[hidden]")
        ]
        if any(map(point_out_mistake, in_use)):
            return None
        question = self._shown.question if self._shown else OWN
        typed = [find(f"#lab-hand-{seat}").value for seat in range(self._hand_count)]
        try:
            rule_sets = [each.asked.for_hands(typed) for each in self._sets[: self._set_count]]
            return Experiment.of(
                question_still_asked(question, rule_sets[0], hands),
                rule_sets,
                hands=hands,
                shuffle_hands=bool(hands) and find("#lab-shuffle").checked,
                games=int(find("#lab-games").value or 0) or None,
                seed=seed or 0,
            )
        except WarError as error:
            set_text(find("#lab-mistake"), str(error))
            return None

    @property
    def _hand_count(self) -> int:
        return self._sets[0].rules.players if find("#lab-typed").checked else 0

    @property
    def _set_count(self) -> int:
        return self._in_use if find("#lab-compare").checked else 1

    def _set(self, place: int) -> RuleSet:
        """Each is made when it is first needed, since a form of every rule is slow to build."""
        if place == len(self._sets):
            self._sets.append(RuleSet(place, self._arrange))
        return self._sets[place]

    def _read_hand(self, seat: int) -> str:
        box = find(f"#lab-hand-{seat}")
        try:
            hand, mistake = tidy_hand(box.value, seat, the_rest_in_words()), ""
        except WarError as error:
            hand, mistake = "", str(error)
        _mark(box, mistake)
        return hand

    def _changed(self, event: Any) -> None:
        if event.target.id == "lab-compare" and self._in_use == 1:
            self._in_use = 2
            self._set(1).show(self._sets[0].rules)
        self._arrange()

    def _arrange(self) -> None:
        set_text(find("#lab-mistake"), "")
        count = self._set_count
        for place, box in enumerate(_BOXES):
            find(f"#{box}").hidden = place >= count
        find(".lab-sets").classList.toggle("is-comparing", count > 1)
        for place, rule_set in enumerate(self._sets):
            rule_set.offer_removal(is_offered=place > 0 and count > 2)
        title = say("Rule set {letter}", letter=LETTERS[0]) if count > 1 else say("The rules")
        set_text(find("#lab-a legend"), title)
        find("#lab-add").hidden = not 1 < count < len(_BOXES)
        find("#lab-hands").hidden = not self._hand_count
        for seat, hand in enumerate(find_all(".lab-hand", self._panel)):
            hand.hidden = seat >= self._hand_count


def _mark(box: Element, mistake: str) -> None:
    set_text(box.nextElementSibling, mistake)
    set_attributes(box, {"aria-invalid": "true" if mistake else None})
