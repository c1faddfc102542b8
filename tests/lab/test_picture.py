"""A chart's picture holds all that explains it, inside its frame."""

from xml.etree import ElementTree

import pytest

from tests.lab.helpers import results
from war import Rules
from war.lab.charts.figures import Bar, Bars
from war.lab.charts.picture import Caption, picture
from war.lab.charts.plots import lay_out
from war.lab.charts.svg import width_of
from war.lab.questions.captions import caption
from war.lab.questions.conclusions import conclude
from war.lab.questions.experiment import Experiment
from war.lab.stats.estimates import Estimate
from war.lab.wording import describe

SVG = "{http://www.w3.org/2000/svg}"
EVERYTHING = Rules.preset(
    "battle", players=8, decks=2, ranks="23456789TJ", jokers=True, ace="low", ties="best"
).replace(peace=True, automatic=True, underdog=True, prisoners=True, upset=True, war_limit=3)
CROWDED = [EVERYTHING.replace(round_limit=limit, pickup="last-first") for limit in range(1, 7)]


def words(root):
    return " ".join(each.text for each in root.iter(f"{SVG}text"))


def assert_inside(root):
    for each in root.findall(f"{SVG}text"):
        size, x, y = (float(each.get(name)) for name in ("font-size", "x", "y"))
        width = width_of(each.text, size, is_bold=each.get("font-weight") == "700")
        start = x - width * {"start": 0, "middle": 0.5, "end": 1}[each.get("text-anchor")]
        assert (start >= 0, start + width <= 1280, size < y < 720) == (True,) * 3, each.text
        assert size >= 10, each.text


@pytest.mark.parametrize(
    "experiment",
    [
        Experiment("length", Rules(), seed=123456),
        Experiment("endless", Rules(pickup="seat"), Rules(pickup="seat"), hands=("A 2", "3 K")),
        Experiment("prisoners", Rules(prisoners=True, round_limit=5)),
        Experiment.of("own", CROWDED),
        Experiment.of("fair", [Rules(players=8, round_limit=n) for n in range(1, 7)]),
        Experiment("wars", Rules(round_limit=30)),
    ],
    ids=["plain", "all endless", "prisoners", "six long names", "48 seats", "wars"],
)
@pytest.mark.parametrize("games", [1, 40])
def test_every_chart_explains_itself(experiment, games):
    series = results(experiment, games)
    for found in conclude(experiment, series):
        plot = lay_out(found.chart)
        svg = picture(plot, caption(experiment, series, "A title", found))
        root = ElementTree.fromstring(svg)
        assert root.get("viewBox") == "0 0 1280 720"
        wanted = ["A title", plot.x_title, f"{games} game", f"seed {experiment.seed}."]
        for each in (*wanted, *map(describe, experiment.rule_sets)):
            assert each in words(root)
        assert not [each for each in ("href", "url(", "var(", "class=") if each in svg]
        assert_inside(root)


def test_a_bar_agrees_with_its_axis_and_users_text_stays_text():
    name = '<a href="x">&]]>'
    plot = lay_out(Bars([Bar(name, Estimate(0.4, 0.3, 0.5))], "Games"))
    root = ElementTree.fromstring(picture(plot, Caption(f"{name}\0", name, [name], name)))
    assert words(root).count(name) == 5
    _, bar = root.iter(f"{SVG}rect")
    [tick] = (each for each in root.iter(f"{SVG}text") if each.text == "40%")
    end = float(bar.get("x")) + float(bar.get("width"))
    assert end == pytest.approx(float(tick.get("x")), abs=0.2)


@pytest.mark.parametrize("games", [2, 100, 1_000])
def test_an_estimate_and_its_band_stay_under_the_top(games):
    experiment = Experiment("wars", Rules(round_limit=1))
    [panel] = lay_out(conclude(experiment, results(experiment, games))[0].chart).panels
    assert all(0 <= each <= 100 for point in (*panel.line, *panel.band) for each in point)
