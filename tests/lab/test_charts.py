"""The geometry of the page's charts."""

import re

import pytest

from tests.lab.helpers import results
from tests.visit import parse
from war import Rules
from war.lab.charts.figures import Bar, Bars, Convergence, Histogram, Marker
from war.lab.charts.plots import lay_out
from war.lab.questions.conclusions import conclude
from war.lab.questions.experiment import Experiment
from war.lab.screens.charts import chart_markup
from war.lab.stats.estimates import Estimate


def drawn(chart):
    return parse(chart_markup(lay_out(chart)))


def percentages(element):
    return [float(number) for number in re.findall(r"(-?[\d.]+)%", element["style"])]


def test_a_bar_is_as_long_as_its_share_and_its_label_stays_text():
    page = drawn(Bars([Bar("<b>&", Estimate(0.25, 0.2, 0.3))], "Games"))
    assert (percentages(page.i), percentages(page.u), page.s) == ([25], [20, 70], None)
    assert page.select_one(".lab-bars > .lab-bar > span").text == "<b>&"


def test_an_even_share_is_marked_on_the_scale_of_its_bar():
    page = drawn(Bars([Bar("", Estimate(0.2, 0.1, 0.3), even=0.4)], "Games"))
    assert percentages(page.s) == [2 * percentages(page.i)[0]]


def test_a_histograms_columns_and_flags_agree_with_its_axes():
    page = drawn(Histogram(10, [1, 5, 3, 1], True, [Marker("Your game", 19.5, True)]))
    assert page.select(".lab-y")[-1].text == "50%"
    assert [float(column["height"]) for column in page("rect")] == [20, 100, 60, 20]
    ticks = {each.text: percentages(each) for each in page.select(".lab-x")}
    assert percentages(page.select_one(".lab-flag.is-yours")) == ticks["20"]
    assert ticks["30+"] == [75]


def test_an_estimate_that_is_exact_ends_on_the_exact_line():
    points = [(100, Estimate(0.3, 0.1, 0.6)), (1000, Estimate(0.06, 0.05, 0.07))]
    page = drawn(Convergence(points, Marker("Exactly", 0.06)))
    [height] = percentages(page.select_one(".lab-level"))
    assert page.polyline["points"].endswith(f" 100.00,{100 - height:.2f}")


@pytest.mark.parametrize("games", [1, 30])
@pytest.mark.parametrize(
    "experiment",
    [
        Experiment("own", Rules(round_limit=1), Rules(players=8, automatic=True, round_limit=9)),
        Experiment("own", Rules(pickup="seat"), hands=("A 2", "3 K")),
        Experiment("own", Rules(), hands=("A", "A")),
        Experiment("fair", Rules(), hands=("A", "A")),
    ],
    ids=["side by side", "all endless", "all drawn", "nobody won"],
)
def test_every_column_and_bar_stays_inside_its_plot(experiment, games):
    for found in conclude(experiment, results(experiment, games)):
        page = drawn(found.chart)
        assert all(0 <= float(column["y"]) <= 100 for column in page("rect"))
        assert all(0 <= n <= 100 for each in page(["i", "u", "s"]) for n in percentages(each))
