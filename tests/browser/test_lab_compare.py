"""Six rule sets from the form to the verdict, and everything that then leaves the page."""

import csv
import struct
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.test_lab import assert_accessible, button, press, wait_for_state
from tests.browser.visitor import open_game
from war.cli.main import main
from war.lab import compare
from war.lab.questions.links import read_experiment

COPIED = """async () => {
    const [item] = await navigator.clipboard.read();
    const image = await createImageBitmap(await item.getType("image/png"));
    return [image.width, image.height];
}"""


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).first.click()
    return download.value.path().read_bytes()


def test_from_the_form_to_a_verdict_and_its_files(new_page, site_url, capsys):
    page = new_page(viewport=(320, 568), permissions=["clipboard-read", "clipboard-write"])
    open_game(page, f"{site_url}#lab=own&ranks=23456A&games=100&seed=7")
    wait_for_state(page, "done")
    expect(page.locator("#lab > footer")).to_be_hidden()
    main(["simulate", "--per-game", "--ranks=23456A", "--games=100", "--seed=7"])
    assert downloaded(page, "CSV of each game").decode() == capsys.readouterr().out

    press(page, "Change")
    switch, automatic = page.get_by_label("Compare rule sets"), page.get_by_label("Automatic")
    switch.check()
    automatic.nth(1).check()
    switch.uncheck()
    press(page, "Run")
    press(page, "Change")
    switch.check()
    expect(automatic.nth(1)).to_be_checked()
    for letter in "cdef":
        press(page, "Add a rule set")
        page.locator(f"#lab-{letter}").get_by_label("Players").select_option(str(ord(letter) - 96))
    expect(button(page, "Add a rule set")).to_be_hidden()
    press(page, "Remove rule set C")
    press(page, "Add a rule set")
    press(page, "Run")
    wait_for_state(page, "done")

    rule_sets = read_experiment(page.url).rule_sets
    assert [rules.players for rules in rule_sets] == [2, 2, 4, 5, 6, 2]
    verdict = compare(rule_sets, games=100, seed=7).verdict
    expect(page.locator(".lab-answers strong").first).to_have_text(verdict)
    expect(page.locator("#lab-status")).to_contain_text(verdict)

    svg = ElementTree.fromstring(downloaded(page, "SVG of the chart"))
    assert "100 games each, from seed 7." in "".join(svg.itertext())
    assert struct.unpack(">II", downloaded(page, "PNG of the chart")[16:24]) == (1920, 1080)
    button(page, "Copy the chart").first.click()
    expect(page.locator(".chart-export p").first).to_contain_text("Copied")
    assert page.evaluate(COPIED) == [1920, 1080]

    rows = csv.DictReader(downloaded(page, "CSV of each game").decode().splitlines())
    order = [(name, seed) for name in "ABCDEF" for seed in range(7, 107)]
    assert [(row["series"], int(row["seed"])) for row in rows] == order

    page.evaluate("delete window.ClipboardItem")
    button(page, "Copy the chart").first.click()
    expect(page.locator(".chart-export p").first).to_contain_text("Use PNG instead")


@pytest.mark.soak
def test_six_rule_sets_are_accessible_on_the_smallest_phone(new_page, site_url, axe_source):
    page = new_page(viewport=(320, 568), touch=True, reduced_motion="reduce")
    open_game(page, f"{site_url}#lab=pickup&games=100")
    page.evaluate(axe_source)
    wait_for_state(page, "done")
    page.locator("#lab-results summary").first.click()
    for theme in ("light", "dark"):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)
        assert_accessible(page)
    press(page, "Change")
    assert_accessible(page)
