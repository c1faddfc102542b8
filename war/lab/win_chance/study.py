"""Study this position: the lab plays on from one position many times."""

import json
from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from war.engine.record import Record
from war.engine.seating import Moment
from war.lab.charts.figures import Answer, Bars, Finding
from war.lab.charts.picture import Caption, picture
from war.lab.charts.plots import lay_out
from war.lab.questions.findings import bars_and_table
from war.lab.run.pool import Assignment, Pool
from war.lab.screens.charts import AWAITED, export_picture, finding_markup
from war.lab.screens.pages import EXPORT, SHARE, STOP_OR_GO, heading
from war.lab.stats.estimates import median, share
from war.lab.win_chance.meter import FAILED, assumptions, names_at
from war.lab.win_chance.tally import Tally
from war.lab.wording import as_count, describe, interval_of, number, percent
from war.link import write_moment
from war.link.position import write_position
from war.markup import cards
from war.markup.controls import button
from war.table.play.table import Table
from war.table.words.sums import faces_for, printed_on
from war.text import isolated, say, say_count
from war.text.numbers import digits
from war.ui import intents
from war.ui.actions import Entry, handles
from war.ui.dialog import Dialog, Sheet

STUDY_GAMES = 10_000

# Each seat's deck and discard pile.
Held = Sequence[Sequence[Sequence[str]]]


class Study(Dialog):
    """Studies a position. `refusal` makes the dialog that says why one cannot be reached."""

    id, styles = "lab", ("lab", "lab-charts")

    def __init__(self, moment: Moment, table: Table, refusal: Callable[[str], Dialog]) -> None:
        self._moment, self._link, self._refusal = moment, write_position(moment), refusal
        names = names_at(moment, table)
        self._names, self._you = [*map(isolated, names.labels)], names.you
        self._tally = Tally((0,) * moment.record.rules.players)
        self._held: Held = ()
        self._notes: dict[str, str] = {}
        self._why_not = ""

    def opened(self) -> None:
        self._pool = Pool(self.host.device.workers, "win_chance", self._next_task, self._progressed)
        self._pool.wake()
        self.host.device.files.prepare_to_copy()

    def closed(self) -> None:
        self._why_not = ""
        self._pool.end()

    def sheet(self) -> Sheet:
        games, found = self._tally.games, self._finding()
        state = "done" if games == STUDY_GAMES else "playing" if games else "starting"
        footer: Node = h.progress(
            aria_label=say("Playing the games."), max=STUDY_GAMES, value=games
        )
        if self._pool.state in ("failed", "stalled"):
            again = button(say("Try again"), STOP_OR_GO(), look="is-main")
            state, footer = "failed", [h.div[h.p(role="alert")[FAILED]], again]
        note = self._notes.get("position", "")
        return Sheet(
            say("Odds lab"),
            position(self._moment, state, found, note, self._names, self._held),
            state != "done" and footer,
            "position",
            intents.LAB(""),
            address=self._link,
            close_label=say("To the table"),
        )

    def _finding(self) -> Finding | None:
        tally = self._tally
        return finding(self._moment, tally, self._names, self._you) if tally.games else None

    def _next_task(self) -> Assignment | None:
        if self._why_not or self._tally.games == STUDY_GAMES:
            return None
        return Assignment((self._link, self._tally.games, STUDY_GAMES), self._take)

    def _take(self, reply: str | None) -> None:
        told = json.loads(reply or "{}")
        self._why_not = told.get("refusal", "")
        if "held" in told:
            self._tally, self._held = self._tally.plus(reply), told["held"]

    def _progressed(self) -> None:
        if self._why_not:
            self.host.open(self._refusal(self._why_not))
        self.host.redraw()

    @handles(STOP_OR_GO)
    def _try_again(self) -> None:
        self._pool.end()
        self._pool.wake()

    @handles(SHARE)
    def _share(self) -> None:
        self.host.act(intents.SHARE(self._link))

    @handles(EXPORT)
    def _export(self, asked: Entry) -> None:
        if found := self._finding():
            record, (figure, *more) = self._moment.record, found.answer
            games = self._tally.games
            played = say_count("{count} game from seed 0.", "{count} games from seed 0.", games)
            source = f"{played} {assumptions(record.rules)}"
            caption = Caption(figure, " ".join(more), conditions(record), source)
            export_picture(self.host, asked, picture(lay_out(found.chart), caption), self._notes)


def position(
    moment: Moment, state: str, found: Finding | None, note: str, names: Sequence[str], held: Held
) -> Node:
    rules, piles = moment.record.rules, []
    for name, (deck, discard) in zip(names, held, strict=False):
        in_deck = say_count("{name}: {count} card", "{name}: {count} cards", len(deck), name=name)
        discarded = say_count(
            "{name}, discard pile: {count} card",
            "{name}, discard pile: {count} cards",
            len(discard),
            name=name,
        )
        piles += [(in_deck, deck), (discarded, discard)] if discard else [(in_deck, deck)]
    faces = printed_on(moment) or faces_for(rules, moment.seating.mode)
    return h.div("#lab-position", data_state=state)[
        h.div(".lab-top")[
            heading(say("Who wins from here?")),
            h.ul(".lab-conditions")[[h.li[each] for each in conditions(moment.record)]],
        ],
        h.div("#lab-findings")[finding_markup(found, EXPORT, note) if found else AWAITED],
        h.div("#lab-tools.row")[
            button(say("Open on the table"), intents.WATCH(write_moment(moment)), sign="play"),
            button(say("Share"), SHARE(), sign="share"),
        ],
        h.section(".lab-box")[
            h.h4[say("What the lab knows")],
            h.p[assumptions(rules), " ", say("Each pile is shuffled before each game.")],
            [[h.h5[words], cards.picture(pile, "is-small", faces)] for words, pile in piles],
        ],
        h.p(".unseen", role="status")[found.answer.figure if found and state == "done" else ""],
    ]


def deal(record: Record) -> list[str]:
    """The rules, without the clock that the lab cannot keep, and where the cards came from."""
    source = (
        # Translators: a noun: the deal with this number.
        say("Deal {seed}", seed=digits(record.seed)) if record.hands is None else say("Given hands")
    )
    return [describe(record.rules.replace(time_limit=None)), source]


def conditions(record: Record) -> list[str]:
    when = say("After round {round}", round=record.rounds) if record.rounds else say("At the deal")
    return [*deal(record), when]


def finding(moment: Moment, tally: Tally, names: Sequence[str], you: int | None) -> Finding:
    """Leads with the one person's chance, or else the favourite's. Seat `you` is not named."""
    people = [seat for seat, player in enumerate(moment.seating.players) if player.kind == "person"]
    rows = [*zip(names, tally.wins, strict=True)]
    if undecided := tally.games - sum(tally.wins):
        rows.append((say("Nobody"), undecided))
    seat = people[0] if len(people) == 1 else tally.wins.index(max(tally.wins))
    bars, table = bars_and_table(say("Winner"), [(*row, tally.games) for row in rows])
    led = share(tally.wins[seat], tally.games)
    figure = (
        say("Your chance: {share}", share=percent(led.value))
        if seat == you
        else say("{name}’s chance: {share}", name=names[seat], share=percent(led.value))
    )
    sentence = say_count(
        "The lab played on from here {count} time.",
        "The lab played on from here {count} times.",
        tally.games,
    )
    answer = Answer(figure, f"{sentence} {_to_come(tally)}".strip(), interval_of(led))
    drawn = [bar for place, bar in enumerate(bars) if bar.share.value or place == seat]
    chart = Bars(drawn, say("Share of games won outright"))
    return Finding("position", say("Chance of winning"), answer, chart, table)


def _to_come(tally: Tally) -> str:
    rounds = median(tally.lengths).value if tally.lengths else 0
    if not rounds:
        return ""
    return say_count(
        "Games that ended took a median of {rounds} more round.",
        "Games that ended took a median of {rounds} more rounds.",
        as_count(rounds),
        rounds=number(rounds),
    )
