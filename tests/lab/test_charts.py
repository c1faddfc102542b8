"""The charts are text until the page takes them, so their geometry is tested here."""

import re
from xml.etree import ElementTree

import pytest

from war import Rules
from war.lab.charts.figures import Bar, Bars, Convergence, Histogram, Marker
from war.lab.questions.conclusions import finding
from war.lab.questions.experiment import Experiment
from war.lab.screens.charts import draw
from war.lab.stats.estimates import Estimate


def drawn(chart, names=()):
    return ElementTree.fromstring(f"<div>{draw(chart, names)}</div>")


def percentages(element):
    return [float(number) for number in re.findall(r"([\d.]+)%", element.get("style"))]


def test_a_bar_is_as_long_as_its_share_and_its_label_stays_text():
    page = drawn(Bars([Bar("<b>&", 0, Estimate(0.25, 0.2, 0.3))], "Games"))
    assert percentages(page.find(".//i")) == [25]
    assert percentages(page.find(".//u")) == [20, 70]
    assert page.find(".//span").text == "<b>&"


def test_a_histograms_columns_and_flags_agree_with_its_axes():
    page = drawn(Histogram(10, [[1, 5, 3, 1]], True, [Marker("Your game", 19.5, True)]))
    assert [each.text for each in page.findall(".//*[@class='lab-y']/span")][-1] == "50%"
    assert [float(column.get("height")) for column in page.iter("rect")] == [20, 100, 60, 20]
    ticks = {each.text: percentages(each) for each in page.findall(".//*[@class='lab-x']")}
    assert percentages(page.find(".//*[@class='lab-flag is-yours']")) == ticks["20"]
    assert ticks["30+"] == [75]


def test_an_estimate_that_is_exact_ends_on_the_exact_line():
    points = [(100, Estimate(0.3, 0.1, 0.6)), (1000, Estimate(0.06, 0.05, 0.07))]
    page = drawn(Convergence([points], [Marker("Exactly", 0.06)]))
    [height] = percentages(page.find(".//*[@class='lab-level']"))
    assert page.find(".//polyline").get("points").endswith(f" 100.00,{100 - height:.2f}")


@pytest.mark.parametrize("games", [1, 30])
@pytest.mark.parametrize(
    "experiment",
    [
        Experiment("own", Rules(round_limit=1), Rules(players=8, automatic=True, round_limit=9)),
        Experiment("endless", Rules(pickup="seat"), hands=("A 2", "3 K")),
        Experiment("own", Rules(), hands=("A", "A")),
    ],
    ids=["side by side", "all endless", "all drawn"],
)
def test_every_column_stays_inside_its_plot(experiment, games):
    series = experiment.series([each.play(0, range(games)) for each in experiment.trials.values()])
    for topic in experiment.topics:
        page = drawn(finding(experiment, topic, series).chart, list(experiment.trials))
        assert all(0 <= float(column.get("y")) <= 100 for column in page.iter("rect"))
