"""A class from end to end: a task is set, played on a shared tablet, and taken back three ways."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.player import DESKTOP, PHONE, Player
from tests.browser.pupil import answer, play_to_the_end
from tests.browser.test_access import faults_of
from tests.browser.visitor import Visitors, wait_until_ready
from tests.classroom.pupils import TABLES, result, whole_class
from war.classroom.records.result_links import results_in, write_result
from war.classroom.records.tasks import read_task
from war.saves import MemoryStorage, Store

TABLET = (768, 1024)
CHAT = "Copy the class’s chat"
_FRAMES_OF_EACH_CODE = 15
_WATCH_CAMERA_AND_WAKE_LOCK = """
window.tracks = [];
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wishes) => {
  const stream = await open(wishes);
  tracks.push(...stream.getTracks());
  return stream;
};
navigator.wakeLock.request = async () => {
  window.isAwake = true;
  return { released: false, release: () => (window.isAwake = false) };
};"""

# Once turned, it shows a code where the upright picture did not reach.
_CAMERA_THAT_TURNS = """
const view = Object.assign(document.createElement("canvas"), { width: 480, height: 960 });
const code = new Image();
setInterval(() => {
  const pen = view.getContext("2d");
  pen.fillRect(0, 0, view.width, view.height);
  if (code.naturalWidth) pen.drawImage(code, 500, 20, 440, 440);
}, 50);
navigator.mediaDevices.getUserMedia = () =>
  new Promise((allow) => (window.allowCamera = () => allow(view.captureStream())));
window.turnAndShow = async (link) => {
  const svg = (await import(new URL("vendor/uqr.js", location))).renderSVG(link, { border: 4 });
  Object.assign(view, { width: 960, height: 480 });
  code.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
};"""


def give_name(pupil, name):
    pupil.page.get_by_label("What is your first name?").fill(name)
    pupil.press("Start")


def add_earlier_pupil(page, played):
    storage = MemoryStorage()
    Store(storage, urlsplit(page.url).path).pupils.keep(played, "")
    [key] = storage.keys()
    earlier = json.dumps(json.loads(storage.get(key)) | {"at": 0})
    page.evaluate("(entry) => localStorage.setItem(...entry)", [key, earlier])


def link_on(page):
    return page.locator("dialog[open] .link-text").input_value()


def photograph(page):
    """The whole screen, as a camera would see it."""
    page.locator(".link-code:visible svg").last.wait_for()
    return page.screenshot(type="jpeg", quality=60, animations="disabled") * _FRAMES_OF_EACH_CODE


def take_pasted(teacher, text):
    teacher.press("Paste links").page.get_by_label(CHAT).fill(text)
    return teacher.press("Take results")


def names_on(page):
    return page.get_by_role("rowheader")


@pytest.fixture
def film(tmp_path):
    """What the camera shows, which is read when it is turned on."""
    return tmp_path / "camera.mjpeg"


@pytest.fixture
def camera_page(playwright, host, film):
    fakes = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    browser = chromium.launch(playwright, *fakes, f"--use-file-for-fake-video-capture={film}")
    visitors = Visitors(browser)
    page = visitors.new_page(service_workers="allow", reduced_motion="reduce")
    page.add_init_script(_WATCH_CAMERA_AND_WAKE_LOCK)
    yield page
    problems = visitors.close()
    browser.close()
    assert not problems, "\n".join(problems)


def test_a_class_from_setting_the_task_to_scanning_it_offline(
    camera_page, film, host, new_page, site_url
):
    teacher = Player(camera_page, f"{host.url}war/").press("More", "For teachers", "Set a task")
    camera_page.get_by_label("Name of the task").fill("Oak <b>1</b>")
    camera_page.get_by_role("radio", name="Multiply").check()
    camera_page.get_by_role("radio", name="7 times table").check()
    task = read_task(link_on(teacher.press("Make the link").page))
    assert (task.name, task.level) == ("Oak <b>1</b>", "times-7")
    teacher.press("Big code").page.wait_for_function("window.isAwake")
    teacher.press("Back").page.wait_for_function("!window.isAwake")

    tablet = new_page(viewport=TABLET, reduced_motion="reduce")
    pupil = Player(tablet, site_url, task.link.upper()).press("Start")
    expect(tablet.get_by_role("alert")).to_contain_text("Type your first name")
    give_name(pupil, "Оля")
    pupil.flip_now().page.wait_for_selector("[data-asks]")
    answer(tablet, is_right=False)
    tablet.reload()
    wait_until_ready(tablet).set_viewport_size({"width": 1280, "height": 800})
    for dialog in ("More", "Close"):
        for name in ("Skip to end", "Autoplay", "Finish now", "Replay", "Share", "Settings"):
            expect(pupil.button(name)).to_have_count(0)
        pupil.press(dialog)
    tablet.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    asked = play_to_the_end(tablet)
    expect(pupil.ending()).to_contain_text(f"{asked - 1} of {asked}")
    frames = photograph(tablet)

    pupil.press("Next pupil")
    expect(tablet.get_by_label("What is your first name?")).to_have_value("")
    give_name(pupil, "Ben")
    assert pupil.screen()["rounds"] == 0
    expect(tablet.locator("[data-seat='0']")).to_contain_text("Ben")

    add_earlier_pupil(tablet, result("Оля", missed="", task=task))
    pupil.press("More", "Next pupil")
    expect(pupil.button("Carry on as Ben")).to_be_visible()
    give_name(pupil, "оля")
    expect(tablet.get_by_role("status").filter(has_text="Is that you?")).to_be_visible()
    pupil.button(re.compile("^Yes, I am Оля Finished$")).click()
    film.write_bytes(frames + photograph(tablet))
    assert not results_in(link_on(tablet))[0].missed

    expect(camera_page.locator("html")).to_have_attribute("data-offline", "ready")
    host.stop()
    camera_page.reload()
    wait_until_ready(camera_page)
    teacher.press("Scan codes")
    expect(camera_page.locator("#class-log .is-new")).to_have_count(2)
    expect(camera_page.locator("#class-seen")).to_contain_text("Already counted")
    teacher.press("See the results")
    camera_page.wait_for_function("tracks.length && tracks.every((t) => t.readyState == 'ended')")
    expect(names_on(camera_page)).to_have_text(["Оля", "Оля (2)"])
    expect(camera_page.locator(".class-missed li")).to_have_count(1)
    expect(camera_page.locator("#class h3")).to_have_text(task.name)


def test_the_browsers_back_a_refused_camera_printing_and_a_copy_at_200_percent(page, site_url):
    teacher = Player(page, site_url, write_result(result())).press("Scan codes")
    expect(page.locator("#class-camera-words")).to_contain_text("not allowed here")
    teacher.press("Paste links").page.get_by_label(CHAT).fill(write_result(result("Ben", 2)))
    page.go_back()
    expect(names_on(page)).to_have_text(["Ada", "Ben"])

    page.set_viewport_size({"width": 640, "height": 300})
    page.get_by_text("The link and code for pupils").click()
    teacher.press("Copy link")
    expect(page.locator(".link-copied:not(:empty)")).to_be_in_viewport(ratio=1)

    page.emulate_media(media="print")
    expect(page.get_by_role("table")).to_be_visible()
    expect(page.locator("button:visible")).to_have_count(0)
    page.emulate_media(media="screen")
    teacher.press("Close")
    expect(page).to_have_url(site_url)
    expect(page.locator("html")).not_to_have_attribute("data-dialog", "class")


@pytest.mark.soak
def test_scanning_keeps_the_screen_on_from_the_press_and_survives_a_turn(camera_page, site_url):
    camera_page.add_init_script(_CAMERA_THAT_TURNS)
    teacher = Player(camera_page, site_url, write_result(result())).press("Scan codes")
    camera_page.wait_for_function("window.allowCamera && window.isAwake")
    camera_page.evaluate("allowCamera()")
    camera_page.wait_for_selector("[data-camera=on]")
    camera_page.evaluate("(link) => turnAndShow(link)", write_result(result("Ben", 2)))
    expect(camera_page.locator("#class-log .is-new")).to_contain_text("Ben")

    chat = f"{write_result(result('Cy', 3))} {write_result(result('Di', 4))[:-5]}"
    teacher.press("Paste links").page.get_by_label(CHAT).fill(chat)
    expect(names_on(teacher.press("See the results").page)).to_have_text(["Ada", "Ben", "Cy"])
    expect(camera_page.locator(".class-ticks")).to_contain_text("Di was cut short")


@pytest.mark.soak
def test_a_pasted_class_prints_as_one_sheet_each_however_much_they_have_done(page, site_url):
    teacher = Player(page, site_url, "class").press("Add your class list")
    page.get_by_label("Type or paste the names").fill("Lovelace, Ada\nOkri, Ben\nBall, Zoë")
    teacher.press("Save the list", "Class list").page.get_by_label("Name of Zoë").fill("Zoë Bell")
    teacher.press("Done")
    every_kind = " ".join(
        f"{n}+13 13-{n} {n}x13 {n}:1 {n}/13?1/2 ^{n}21 -{n}x-13" for n in range(1, 10)
    )
    tasks = (TABLES._replace(id=f"{n:08x}", level="negatives-subtract") for n in range(20, 35))
    done = (result("Ada", right="", missed=every_kind, task=task) for task in tasks)
    take_pasted(teacher, " ".join(map(write_result, (*done, result("Ben")))))
    expect(names_on(teacher.press("See the results").page)).to_contain_text(["Ada", "Ben", "Bell"])
    teacher.press("A sheet for each pupil")
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "15mm")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margins))) == 3


def screens(player):
    yield "no tasks"
    player.press("Set a task")
    yield "form"
    player.press("Make the link")
    yield "link"
    player.press("Big code")
    yield "big code"
    player.press("Back", "Scan codes")
    yield "scan"
    take_pasted(player, " ".join(map(write_result, whole_class(size=4))) + " v=1&result=ben&")
    yield "paste"
    player.press("See the results")
    yield "results"
    player.press("Back")
    yield "tasks"
    player.press("Add your class list", "Use the names in my results")
    yield "names"
    player.page.get_by_label("Type or paste the names").fill("Red: Ada, Ben\nBlue: Zoë, Cy")
    player.press("Save the list")
    yield "class"
    for panel in ("Who is it?", "Class list", "Ada", "Set again", "Show the codes"):
        player.press(panel)
        yield panel
        player.press("Back").page.wait_for_selector("#class-overview")
    player.paste(TABLES.link).page.wait_for_selector("#welcome[open]")
    yield "name"
    give_name(player, "Ada")
    play_to_the_end(player.page, slips=[0])
    yield "ending"
    player.press("Show your teacher")
    yield "result"


@pytest.mark.soak
@pytest.mark.parametrize(
    ("viewport", "scheme"), [((320, 568), "light"), (PHONE, "dark"), (DESKTOP, "light")]
)
def test_no_screen_has_a_violation(new_page, site_url, axe_source, viewport, scheme):
    page = new_page(viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
    player = Player(page, site_url, "class")
    page.evaluate(axe_source)
    page.wait_for_function("!document.querySelector('#class').style.opacity")
    assert {screen: found for screen in screens(player) if (found := faults_of(page))} == {}
