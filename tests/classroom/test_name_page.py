from tests.classroom.pupils import TABLES
from tests.classroom.teaching import NAME, begin, link_on, play
from tests.visit import Visit
from war.classroom.records.result_links import results_in


def test_a_name_is_needed_and_a_cut_link_is_refused():
    pupil = Visit(TABLES.link.upper()).press("Start")
    assert pupil.text("[role=alert]") == "Type your first name, then press Start."
    assert pupil.reload().dialog == "welcome"
    assert pupil.fill(NAME, " Оля ").press("Start").session.pupil.name == "Оля"
    assert "cut short" in Visit(TABLES.link[:-3]).text()


def test_a_shared_tablet_starts_clean_and_gives_each_pupil_their_work_back():
    tablet = begin(TABLES.link, "Оля")
    first = play(tablet, slips=1)
    tablet.press("Next pupil").fill(NAME, "Ben").press("Start")
    assert (tablet.session.pupil.name, tablet.view.rounds) == ("Ben", 0)
    assert "Carry on as Ben 0 problems done" in tablet.press("Next pupil").buttons()
    tablet.fill(NAME, "оля").press("Start")
    assert "Is that you?" in tablet.text("[role=status]")
    assert results_in(link_on(tablet.press("Yes, I am Оля"))) == [first]
    assert tablet.press("Copy link").text(".link-copied") == "Copied."
    assert tablet.press("Practise these").session.pupil == first
