"""The lab's dialogs, driven as a visitor would, with workers that play in this process."""

import csv
from xml.etree import ElementTree

import pytest

from tests.device import SITE
from tests.lab.helpers import results, worked
from tests.visit import Visit
from war import Rules, compare, simulate
from war.cli.main import main
from war.lab.data.export import as_csv
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.questions.links import read_experiment
from war.lab.run.pool import IDLE_SECONDS, STALLED_SECONDS

QUICK = "round_limit=10&games=100"


def state(visit):
    return visit.screen.select_one("#lab-results")["data-state"]


def saved(visit, button):
    visit.device.files.saved.clear()
    [text] = worked(visit.press(button)).device.files.saved.values()
    return text.removeprefix("\ufeff")


def set_rule(visit, key, value):
    """Several rule sets have fields of one name."""
    return visit._report(visit.screen.find(id=key), value)


def test_from_a_question_and_a_guess_to_the_answer_and_back():
    visit = Visit().press("Odds lab")
    assert (visit.address, visit.device.workers.running) == ("lab", [])
    visit.press("How long does a game last?")
    assert visit.reload().text("#lab-prompt").startswith("Guess first.")
    visit.press("150 to 399")
    assert visit.text("#lab-verdict") == "You guessed “150 to 399”. Let’s see…"
    worked(visit, until=lambda: state(visit) == "playing")
    worked(visit.press("Stop"))
    assert "Half end within" in visit.text("#lab-status")
    assert "Let’s see" not in visit.text("#lab-verdict")
    visit.press("Back", "To the table")
    assert (visit.dialog, visit.address, visit.device.workers.running) == (None, "", [])


@pytest.mark.parametrize("question", sorted(QUESTIONS.keys() - {OWN}))
def test_a_question_shows_one_or_two_charts(question):
    visit = worked(f"lab={question}&{QUICK}")
    assert state(visit) == "done"
    assert len(visit.screen.select(".lab-chart")) in (1, 2)
    assert "comparisons" not in visit.text()


def test_stop_leaves_exactly_a_shorter_run_with_no_verdict_before_it():
    link = "lab=length&round_limit=10&vs_peace=1&games=1000000&seed=3"
    visit = Visit(link)
    worked(visit, until=lambda: visit.text(".lab-answer"))
    assert visit.text(".lab-answer") == "The verdict comes at the end."
    assert visit.app.dialogs[-1].sheet().keeps_awake
    stopped_at = worked(visit.press("Stop")).text("#lab-progress")
    assert not visit.app.dialogs[-1].sheet().keeps_awake
    turns = iter(range(4))
    worked(visit.press("Carry on"), until=lambda: next(turns, None) is None)
    assert worked(visit.press("Stop")).text("#lab-progress") != stopped_at

    side_a = [line for line in saved(visit, "Download CSV").splitlines() if line[:4] == '"A: ']
    games = int(next(csv.reader(side_a))[3])
    alone = as_csv(results(read_experiment("lab=length&round_limit=10&seed=3"), games), 3)
    assert [line.replace("A: ", "", 1) for line in side_a] == alone.splitlines()[1:]


def test_an_experiment_of_ones_own_has_a_link_and_opens_its_games():
    visit = Visit("lab").press("Make your own experiment", "Battle")
    visit.fill("Peace").fill("Type the hands").fill("Games", "100")
    visit.fill("Player 1’s hand", "2 3 <img>").press("Run")
    assert "'<img>' is not a card" in visit.text("#lab-hand-0-mistake")
    assert visit.app.dialogs[-1].focus == "#lab-hand-0"
    for hand, mistake in (("2 2 2 2 2", "too many of the 2 of"), ("1 14", "both a 1 and a 14")):
        assert mistake in visit.fill("Player 1’s hand", hand).press("Run").text("#lab-mistake")
    worked(visit.fill("Player 1’s hand", "2♠\n2\n3h, 10").press("Run"))

    link = "v=1&lab=own&rules=battle&peace=1&hands=2s,2,3h,10/rest&shuffle_hands=1&games=100&seed=0"
    assert visit.address == link
    assert saved(visit, "Download CSV") == as_csv(results(read_experiment(link), 100), 0)
    assert visit.press("Share").field("The link")["value"] == f"{SITE}#{link}"
    worked(visit.press("Close", "New deals"))
    assert visit.address.endswith("seed=100")

    longest = read_experiment(link).trials[""].play(100, range(100)).longest
    assert visit.press("Longest").dialog is None
    assert visit.press("Skip to end").view.rounds == longest.rounds
    assert visit.back().dialog == "lab"


def test_a_typed_1_makes_the_ace_low_and_a_mistyped_seed_is_pointed_out():
    visit = Visit("lab").press("Make your own experiment").fill("Type the hands")
    visit.fill("Player 1’s hand", "1 2 3").fill("First deal number", "lots").press("Run")
    assert (visit.dialog, visit.app.dialogs[-1].focus) == ("lab-design", "#lab-seed")
    experiment = read_experiment(visit.fill("First deal number", " 7 ").press("Run").address)
    assert (experiment.rules.ace, experiment.seed) == ("low", 7)


def test_from_the_form_to_a_verdict_and_its_files(capsys):
    visit = worked("lab=own&ranks=23456A&games=100&seed=7")
    assert not visit.text("footer")
    main(["simulate", "--per-game", "--ranks=23456A", "--games=100", "--seed=7", "--workers=1"])
    assert saved(visit, "CSV of each game") == capsys.readouterr().out

    set_rule(visit.press("Change").fill("Compare rule sets"), "lab-b-automatic", "on")
    visit.fill("Compare rule sets").press("Run", "Change").fill("Compare rule sets")
    assert visit.screen.find(id="lab-b-automatic").has_attr("checked")
    for players, letter in enumerate("cdef", start=3):
        set_rule(visit.press("Add a rule set"), f"lab-{letter}-players", str(players))
    assert "Add a rule set" not in visit.buttons()
    worked(visit.press("Remove rule set C", "Add a rule set", "Run"))

    rule_sets = read_experiment(visit.address).rule_sets
    assert [rules.players for rules in rule_sets] == [2, 2, 4, 5, 6, 2]
    verdict = compare(rule_sets, games=100, seed=7).verdict
    assert visit.screen.select_one(".lab-answer strong").text == verdict
    assert verdict in visit.text("#lab-status")
    svg = ElementTree.fromstring(saved(visit, "SVG of the chart"))
    assert "100 games each, from seed 7." in "".join(svg.itertext())
    assert visit.press("Copy the chart").text(".chart-export p").startswith("Copied")
    visit.device.files.can_copy = False
    assert "Use PNG instead" in visit.press("Copy the chart").text(".chart-export p")
    rows = csv.DictReader(saved(visit, "CSV of each game").splitlines())
    order = [(name, seed) for name in "ABCDEF" for seed in range(7, 107)]
    assert [(row["series"], int(row["seed"])) for row in rows] == order


def test_a_second_press_gives_up_the_file_of_each_game():
    visit = worked(f"lab=own&{QUICK}").press("Spreadsheet of each game")
    assert "Press again to stop" in visit.text("#lab-download-note")
    worked(visit.press("Spreadsheet of each game"))
    assert (visit.text("#lab-download-note"), visit.device.files.saved) == ("", {})


def test_how_unusual_marks_the_game_beside_the_median_and_mean_even_after_a_reload():
    rules = Rules(ranks="QKA")
    rounds, many = simulate(rules, games=1, seed=5).rounds, simulate(rules)
    visit = Visit("ranks=QKA&seed=5").press("Skip to end", "Figures", "How unusual was that?")
    assert "lab=length" in visit.address
    visit = worked(visit.reload())
    flags = f"Your game {rounds} Median {many.median_rounds:g} Mean {many.mean_rounds:.1f}"
    assert visit.text(".lab-flag") == flags
    assert f"and the mean is {many.mean_rounds:.1f}." in visit.text(".lab-answer")
    assert f"Your game {rounds}" in saved(visit, "SVG of the chart")
    worked(visit.press("Change").fill("Peace").fill("Games", "100").press("Run"))
    assert "Your game" not in visit.text()


@pytest.mark.parametrize(
    ("trouble", "words"), [("fail", "could not start"), ("stall", "not started yet")]
)
def test_a_start_that_goes_wrong_says_so_and_can_be_tried_again(trouble, words):
    visit = Visit()
    setattr(visit.device.workers, trouble, True)
    worked(visit.paste(f"lab=wars&{QUICK}"), seconds=STALLED_SECONDS)
    assert words in visit.text("#lab-progress")
    assert words in visit.text("#lab-status")
    setattr(visit.device.workers, trouble, False)
    assert state(worked(visit.press("Try again"))) == "done"


def test_no_game_is_missed_when_the_workers_die_in_a_run_or_in_its_file():
    visit = Visit(f"lab=own&{QUICK}&seed=4")
    workers = visit.device.workers
    worked(visit, until=lambda: state(visit) == "playing")
    workers.fail = True
    assert state(worked(visit)) == "failed"
    assert "could not start" in worked(visit.press("CSV of each game")).text("#lab-download-note")
    workers.fail = False
    worked(visit.press("Try again"))
    series = results(read_experiment(visit.address), 100)
    assert saved(visit, "Download CSV") == as_csv(series, 4)


def test_idle_workers_give_back_their_memory_and_start_again():
    visit = worked(f"lab=own&{QUICK}", seconds=IDLE_SECONDS)
    assert visit.device.workers.running == []
    assert state(worked(visit.press("New deals"))) == "done"


def test_a_bad_link_is_refused_over_the_questions():
    visit = Visit("lab=length&<i>=1")
    assert "unknown setting, 'i'" in visit.text("#lab-refusal")
    assert not visit.press("Is War fair?", "Back").text("#lab-refusal")
