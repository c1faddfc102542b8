from tests.visit import Visit
from war.files.outcomes import FileOutcome
from war.markup.file_ready import FileReady


def offered():
    visit, heard = Visit(), []
    visit.app.open(FileReady("games.csv", lambda: heard.append("shared"), heard.append))
    return visit, heard


def test_the_second_press_shares_the_file():
    visit, heard = offered()
    assert "games.csv" in visit.text()
    assert (visit.press("Save or share").dialog, heard) == (None, ["shared"])


def test_closing_it_cancels_the_file():
    visit, heard = offered()
    visit.press("Close")
    assert heard == [FileOutcome("cancelled", "games.csv")]
