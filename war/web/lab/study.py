"""The panel that studies one position of a game, and fills in as the games are played on."""

from collections import Counter
from collections.abc import Callable, Sequence

from war.engine.seating import Moment
from war.lab.charts.figures import Finding
from war.lab.charts.picture import Caption
from war.lab.charts.picture import picture as chart_picture
from war.lab.charts.plots import lay_out
from war.lab.screens import charts
from war.lab.win_chance import meter as chance
from war.lab.win_chance import study
from war.lab.win_chance.study import STUDY_GAMES
from war.lab.win_chance.tally import Tally
from war.link import write_moment
from war.link.position import write_position
from war.table.play.table import Table
from war.table.words.names import Names
from war.table.words.sums import faces_for
from war.text import isolated, say, say_count
from war.web import chart_export
from war.web.cardface import picture
from war.web.dom import Element, find, set_attributes, set_text
from war.web.lab import panels
from war.web.markup import button, escape
from war.web.outlook.exporting import hear_exports
from war.web.outlook.reckoner import Errand, load_styles, the_reckoner


class Study:
    """`refuse` is told why a link's position cannot be reached."""

    def __init__(self, panel: Element, refuse: Callable[[str], object]) -> None:
        self._panel, self._refuse = panel, refuse
        self._errand = Errand(self._failed)
        self.link = ""
        self._shown: tuple[Moment, Tally, Finding] | None = None
        hear_exports(panel, "war-position", self._picture)

    def start(self, moment: Moment, table: Table) -> None:
        load_styles()
        self._names = chance.names_at(moment, table)
        self.link, self._shown = write_position(moment), None
        self._panel.innerHTML = _markup(moment)
        set_attributes(self._panel, {"data-state": "starting"})
        self._errand.start(self._play(moment))

    def leave(self) -> None:
        self._errand.cancel()

    async def _play(self, moment: Moment) -> None:
        tally = Tally((0,) * moment.record.rules.players)
        while tally.games < STUDY_GAMES:
            reply = await the_reckoner().play_on(self.link, tally.games, STUDY_GAMES)
            if "refusal" in reply:
                self._refuse(reply["refusal"])
                return
            if not tally.games:
                find("#study-hands", self._panel).innerHTML = _hands(
                    moment, self._names, reply["held"]
                )
            tally += Tally(tuple(reply["wins"]), reply["games"], Counter(dict(reply["lengths"])))
            self._draw(moment, tally)

    def _draw(self, moment: Moment, tally: Tally) -> None:
        names = [*map(isolated, self._names.labels)]
        found, panel, is_done = (
            study.finding(moment, tally, names, self._names.you),
            self._panel,
            tally.games == STUDY_GAMES,
        )
        self._shown = moment, tally, found
        find(".lab-answers", panel).innerHTML = panels.answers(found.answers, [])
        find(".lab-chart", panel).innerHTML = charts.draw(found.chart, [])
        find("table", panel).innerHTML = panels.table(found.table)
        set_attributes(panel, {"data-state": "done" if is_done else "playing"})
        find("progress", panel).value = tally.games / STUDY_GAMES
        if is_done:
            set_text(find('[role="status"]', panel), found.answers[0].figure)

    def _picture(self) -> str:
        if not self._shown:
            return ""
        moment, tally, found = self._shown
        [answer], record = found.answers, moment.record
        games = say_count("{count} game from seed 0.", "{count} games from seed 0.", tally.games)
        caption = Caption(
            answer.figure,
            f"{answer.sentence} {answer.intervals}",
            study.conditions(record),
            f"{games} {chance.assumptions(record.rules)}",
        )
        return chart_picture(lay_out(found.chart, []), caption)

    def _failed(self) -> None:
        set_attributes(self._panel, {"data-state": "failed"})
        again = button(say("Try again"), "study_again", style="is-main")
        find(
            ".lab-answers", self._panel
        ).innerHTML = f'<p role="alert">{escape(chance.FAILED)}</p>{again}'


def _markup(moment: Moment) -> str:
    title = say("Who wins from here?")
    conditions = "".join(f"<li>{escape(each)}</li>" for each in study.conditions(moment.record))
    chart = say("Chart: {title}. Its table follows.", title=say("Chance of winning"))
    tools = button(say("Open on the table"), "open_position", write_moment(moment), sign="play")
    tools += button(say("Share"), "share_position", sign="share")
    return (
        f'<div class="lab-top">{panels.heading(title)}<ul class="lab-conditions">{conditions}</ul>'
        f'</div><section class="lab-finding"><div class="lab-answers">'
        f"<p>{escape(say('Shuffling the cards…'))}</p></div>"
        f'<div class="lab-chart" role="img" aria-label="{escape(chart)}"></div>'
        f"{chart_export.buttons('position', title)}"
        f"<details><summary>{escape(say('Show as a table'))}</summary>"
        f'<table aria-label="{escape(title)}"></table></details>'
        f'<progress aria-label="{escape(say("Playing the games."))}"></progress></section>'
        f'<div class="row lab-tools">{tools}</div><section class="lab-box outlook">'
        f"<h4>{escape(say('What the lab knows'))}</h4>"
        f"<p>{escape(chance.assumptions(moment.record.rules))} "
        f"{escape(say('Each pile is shuffled before each game.'))}</p>"
        '<div id="study-hands"></div></section><p class="unseen" role="status"></p>'
    )


def _hands(moment: Moment, names: Names, held: Sequence[Sequence[Sequence[str]]]) -> str:
    faces, piles = faces_for(moment.record.rules, moment.seating.mode), []
    for name, (deck, discard) in zip(map(isolated, names.labels), held, strict=True):
        in_deck = say_count("{name}: {count} card", "{name}: {count} cards", len(deck), name=name)
        discarded = say_count(
            "{name}, discard pile: {count} card",
            "{name}, discard pile: {count} cards",
            len(discard),
            name=name,
        )
        piles += [(in_deck, deck), *[(discarded, discard)] * bool(discard)]
    return "".join(
        f"<h5>{escape(words)}</h5>{picture(cards, 'is-small', faces)}" for words, cards in piles
    )
