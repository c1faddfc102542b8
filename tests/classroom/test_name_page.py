from tests.classroom.pupils import SUMS, TABLES
from tests.classroom.teaching import NAME, begin, link_on, listed, play
from tests.visit import Visit
from war.classroom.records.result_links import results_in, write_result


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


def test_a_tablet_offers_its_pupils_at_the_next_task_and_their_results_say_who_they_are():
    tablet = begin(TABLES.link, "Zoë")
    zoe = play(tablet)
    tablet.press("Next pupil").fill(NAME, "Ben").press("Start").paste(SUMS.link)
    assert listed(tablet, "#pupil-known button") == ["Ben", "Zoë"]
    tablet.fill(NAME, "zoe").press("Start")
    assert tablet.text("[role=status] h3") == "Zoë has used this device before. Is that you?"
    [again] = results_in(write_result(play(tablet.press("Yes, I am Zoë"))))
    assert (again.name, again.person, again.task) == ("Zoë", zoe.person, SUMS)
    assert tablet.press("Next pupil", "Ben").session.pupil.person != zoe.person


def test_closing_the_name_page_keeps_the_task_until_it_is_begun_or_dismissed():
    pupil = Visit(TABLES.link).press("Close").flip(3)
    assert pupil.reload().dialog == "welcome"
    pupil.press("Go to the task").fill(NAME, "Ada").press("Start")
    assert (pupil.text("#notices"), pupil.press("Next pupil", "Close").text("#notices")) == ("", "")
    pupil.paste(SUMS.link).press("Close", "Dismiss")
    assert (pupil.text("#notices"), pupil.address) == ("", "")
    assert "task" not in Visit(SUMS.link).press("Close").paste("seed=4").address
