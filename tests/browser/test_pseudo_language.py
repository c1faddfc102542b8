"""Every screen, in a language that is 40% longer: no English is left, and no text is cut off.

Nothing here can read the page, so controls are found by their intents.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.leftovers import HEAR_SPEECH, leftovers
from tests.browser.pupil import play_to_the_end
from tests.browser.visitor import as_size, open_game
from tests.classroom.pupils import TABLES, result, work
from tests.link.test_refused import REFUSED
from war.app.dialogs import Opener
from war.classroom.records.result_links import write_result
from war.classroom.records.tasks import read_task
from war.engine.options import Choice
from war.family.new_game.tiles import TILES
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.link.keys import KEYS, LAB, SEAT, VALUES

PHONE, OTHER_SIZES = (320, 568), [(568, 320), (1280, 800)]
EVERYTHING = "rules=battle&peace&automatic&underdog&prisoners&time_limit=600&round_limit=99"
GAMES = {
    "hands=7S2S3S4S8S2D3D4DKSAS,7H2H3H4H8H2C3C4C9H5C": 3,
    "hands=7S2S,7H2H3H4H9H": 2,
    "hands=7S,7H": 2,
    "rules=razboi&upset&war_limit=1&pickup=best-first&hands=7S2S2S,7H3HAHAD,5D6D": 2,
    "rules=bataille&war_limit=100&hands=5D2D3D,KS,KH,5C2C4C": 2,
    "hands=AS2S,2H9H&underdog&peace": 2,
    "hands=JS2S5S,4H9H3H&rules=battle&automatic&seats=person,person&facing": 3,
    "hands=4S2S,3H5H&pickup=seat": 1,
    "score=sum&one_pass&winnings=discard&ranks=234": 2,
    f"{EVERYTHING}&players=8&seed=79": 3,
    f"{EVERYTHING}&seats=person,person&seed=3&round=6": 3,
}
NEED_A_VALUE = {"refusal", "pot", "task", "result", "join", "unusual", "study"}
TROUBLES = ("file", "unbuilt", "ios", "browser", "webassembly", "download", "stalled", "crash")
# A link's keys and values, and the names of programs, are the same in every language.
CHOICES = [each for each in (*VALUES.values(), SEAT, LAB) if isinstance(each, Choice)]
LINK_WORDS = [*KEYS, "true", "false", *(value for each in CHOICES for value in each.values)]

_PRESS = """(selector) => {
  const screen = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  [...screen.querySelectorAll(selector)].find((each) => each.checkVisibility()).click();
}"""
_ACT = """([intent, value]) => {
  const control = document.createElement("button");
  Object.assign(control.dataset, { intent, value });
  document.getElementById("app").append(control);
  control.click();
  control.remove();
}"""
_PASTE = """(fragment) => new Promise((resolve) => {
  addEventListener("hashchange", () => setTimeout(resolve), { once: true });
  history.replaceState(history.state, "", "#elsewhere");
  location.hash = fragment;
})"""
_SETTLE = """async () => {
  for (const each of document.querySelectorAll("dialog[open] details")) each.open = true;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""


class Tour:
    def __init__(self, page):
        self.page = page
        self.found = {}
        self._place = ""

    def look(self, *typed, sizes=()):
        """A dialog whose styles are on their way is not seen yet."""
        self.page.wait_for_function("!document.querySelector('dialog[open]')?.style.opacity")
        for size in (*sizes, PHONE):
            if sizes:
                self.page.set_viewport_size(as_size(size))
            self.page.evaluate(_SETTLE)
            for fault in leftovers(self.page, *typed):
                self.found.setdefault(fault, f"{self._place} at {size}")
        return self

    def paste(self, fragment):
        self._place = fragment[:60]
        self.page.evaluate(_PASTE, fragment)
        self.page.wait_for_selector("html[data-ready]")
        return self

    def act(self, intent, value=""):
        """Asks the table for something, wherever its control may be at this size."""
        self._place += f" > {intent}"
        self.page.evaluate(_ACT, [intent, value])
        return self

    def press(self, intent, value=None):
        self._place += f" > {intent}"
        with_value = "" if value is None else f'[data-value="{value}"]'
        self.page.evaluate(_PRESS, f'[data-intent="{intent}"]{with_value}')
        return self

    def flip(self):
        self.act("flip").page.evaluate(_SETTLE)
        return self

    def reach(self, selector):
        self.page.wait_for_selector(selector, state="attached")
        return self

    def close(self):
        self._place = ""
        self.page.evaluate("document.querySelectorAll('dialog').forEach((each) => each.close())")
        return self

    def end(self, intent="skip"):
        self.act(intent).reach("#ending [data-intent=play-again]")
        return self.look()


@pytest.fixture(scope="module")
def pseudo_page(all_visitors, pseudo_site):
    with Host({"/": pseudo_site}) as host:
        page = all_visitors.new_page(
            viewport=PHONE, reduced_motion="reduce", locale="en-XA", lasting=True
        )
        page.add_init_script(HEAR_SPEECH)
        yield open_game(page, host.url)
        page.context.close()


@pytest.fixture
def tour(pseudo_page, visitors):
    tour = Tour(pseudo_page).close().paste("seed=0").act("delete-everything")
    yield tour.act("set", "speech=on")
    assert not tour.found, "\n".join(f"{fault} ({place})" for fault, place in tour.found.items())


@pytest.mark.soak
def test_the_check_sees_english_and_clipped_text(tour):
    tour.page.evaluate("""document.getElementById("app").insertAdjacentHTML("beforeend", `
      <p id="trial" title="Left" style="position:fixed;top:0;width:9px;overflow:hidden">Ƒļíþ</p>`);
      speechSynthesis.speak(new SpeechSynthesisUtterance("Ýóú win"))""")
    found = leftovers(tour.page)
    tour.page.evaluate("document.getElementById('trial').remove()")
    assert {
        "English in speech: Ýóú win",
        "English in title of p in #trial: Left",
        "Clipped by p in #trial: Ƒļíþ",
    } <= set(found)


@pytest.mark.soak
def test_games_from_the_deal_to_the_figures(tour):
    for fragment, flips in GAMES.items():
        tour.paste(fragment).look()
        for _ in range(flips):
            tour.flip().look()
            tour.reach("#app:not([data-step=flip], [data-step=reveal], [data-step=return])").look()
        tour.look(sizes=OTHER_SIZES).end().press("figures").look()
    tour.paste("rules=battle&prisoners&seed=3&round=6").act("hint").look().act("autoplay").look()
    tour.end("finish").look(sizes=OTHER_SIZES).press("figures").look(sizes=OTHER_SIZES)
    tour.press("see-cards").look().act("look-back", "2").look(sizes=OTHER_SIZES)


def test_games_with_questions(tour):
    tour.paste("hands=KS7S2S,9H7H3H&mode=who").look().flip().look(sizes=OTHER_SIZES)
    tour.act("pick", "1").look().act("pick", "0").look().end("finish")
    tour.paste("hands=KSKH2S,9H9D3H&score=product&mode=maths").flip().look(sizes=OTHER_SIZES)
    for key in ("1", "enter") * 3:
        tour.act("key", key).look()
    tour.end("finish").press("figures").look()
    tour.paste("level=hundreds&hands=3S8S5S,2H7HAH").flip().look(sizes=OTHER_SIZES)
    for key in ("3", "5", "8", "enter"):
        tour.act("key", key)
    tour.look(sizes=OTHER_SIZES)
    tour.paste("level=fractions-6&hands=3S4S,2H3H").flip().act("pick", "1").look(sizes=OTHER_SIZES)
    tour.act("pick", "0").end("flip").look(sizes=OTHER_SIZES)
    tour.paste("little&seed=1").look(sizes=OTHER_SIZES).flip().look().act("menu").look()
    tour.close().end()


@pytest.mark.soak
def test_dialogs_empty_and_full(tour):
    def open_each():
        for intent in sorted(Opener.actions().keys() - NEED_A_VALUE):
            tour.act(intent, "0" * (intent == "character")).look().close()

    open_each()
    tour.paste("seed=0&round_limit=30").end()
    tour.paste("hands=7S2S3S4SKS,7H2H3H4H9H").flip().reach("[data-step=war]").act("pot").look()
    tour.close().paste(f"{EVERYTHING}&seed=3&round=9").flip().look()
    open_each()
    tour.act("saved").press("ask").look().close()
    tour.act("settings").press("ask").look().close()
    tour.act("share").press("copy").look().press("enlarge").look().close()
    with tour.act("transfer").page.expect_file_chooser() as asked:
        tour.page.click("#transfer [data-intent=choose]")
    asked.value.set_files({"name": "1", "mimeType": "application/json", "buffer": b"[]"})
    tour.reach("dialog[open] [role=status] *").look().close()
    for rules in ("little", "score=difference&mode=maths", "mode=who&jokers&one_pass&facing"):
        tour.paste(rules).act("rules").look().close()


@pytest.mark.soak
def test_new_game(tour):
    for tile in TILES:
        tour.act("new-game").press("tile", tile).look().close()
    tour.act("new-game").press("tile", "everything")
    for _ in range(6):
        tour.press("add-seat")
    tour.look().press("characters").look().press("pick-character").press("page", "rules").look()
    for ending in ("round_limit", "time_limit", "war_limit", "card_limit"):
        tour.page.check(f'[data-name="{ending}"]')
    tour.look().press("name-rules").look().press("save-rules").press("page", "games").look()
    tour.press("tile", "classic").press("page", "rules")
    tour.page.check('[data-name="time_limit"]')
    tour.page.fill("#setup-time_limit", "-1")
    tour.press("page", "more")
    tour.page.check('#setup-beats [value="7"]')
    tour.page.fill("#setup-deal", "-1")
    tour.look().press("deal").look()


@pytest.mark.soak
def test_a_class(tour):
    task = TABLES._replace(name="12", level="times-2")
    tour.act("class").press("go", "class&show=new").look().press("make").look(sizes=OTHER_SIZES)
    tour.press("go").look().paste("class&show=scan").reach("[data-camera=refused]").look()
    tour.press("switch-to")
    pupils = [result("1", task=task).after(work("7x8")), result("2", 2, task=task)]
    tour.page.fill("#class-chat", " ".join([*map(write_result, pupils), "v=1&result=3&"]))
    tour.press("take").look().press("back").look(sizes=OTHER_SIZES).press("delete-result").look()
    tour.paste("class").look().paste(task.link).look().page.fill("#pupil-name", "4")
    tour.page.keyboard.press("Enter")
    play_to_the_end(tour.page, slips=range(4))
    tour.reach(".link-code svg").look(sizes=OTHER_SIZES).act("menu").look().press("result")
    tour.look(sizes=OTHER_SIZES).press("task").look()


@pytest.mark.soak
def test_a_class_over_the_weeks(tour):
    def panel(name):
        return tour.paste(f"class={class_id}&show={name}").look(sizes=OTHER_SIZES)

    # The names are Cyrillic, so that none is taken for English.
    tour.paste("class&show=add").press("add").look()
    tour.page.fill("#class-names", "Юг: Оля Ким, Оля Ли\n Запад: Ян, Лев")
    tour.look(sizes=OTHER_SIZES).press("add").reach("#class-overview").look()
    [class_id] = re.findall("class=([0-9a-f]+)", tour.page.url)
    panel("new").press("make").reach(".class-roll").look()
    task = read_task(tour.page.input_value("#class .link-text"))
    pupils = [result(name, n, task=task) for n, name in enumerate(["Ян", "Оля", "Лёва"], 1)]
    panel("paste").page.fill("#class-chat", " ".join(map(write_result, pupils)))
    tour.press("take").look()
    panel("whose").press("answer").look()
    tour.paste(f"class={task.id}&show=whose&of={pupils[0].pupil}").look(sizes=OTHER_SIZES)
    tour.paste(f"class={class_id}").press("list-tasks").look(sizes=OTHER_SIZES)
    tour.page.get_by_role("button", name="Ян", exact=True).click()
    tour.reach(".class-scores").look(sizes=OTHER_SIZES).press("set-facts").look()
    for name in ("sheets", "again", "codes", "add"):
        panel(name)
    panel("list").press("ask").look().press("delete-class").look()


@pytest.mark.soak
def test_the_lab(tour):
    def results():
        return tour.reach("#lab-results[data-state=done]").look()

    tour.act("lab").look()
    for question in sorted(QUESTIONS.keys() - {OWN}):
        tour.press("ask", question).look().press("back")
    tour.press("design").look()
    for switch in ("#lab-compare", "#lab-typed"):
        tour.page.check(switch)
    tour.page.locator("#lab-hand-0").fill("99")
    tour.press("run").look().close().close()
    for question in QUESTIONS:
        tour.paste(f"lab={question}&games=100").look()
        results()
    tour.paste("lab=length&games=0").look(*LINK_WORDS, "games").close()


@pytest.mark.soak
def test_the_chance_of_winning(tour):
    tour.paste("seed=42&round_limit=12&round=4").act("set", "meter=on")
    tour.reach("#win-chance-meter[data-state=done]").look(sizes=OTHER_SIZES).act(
        "menu"
    ).look().close()
    tour.end().press("figures").reach("#win-chance-figure[data-state=done]").look(sizes=OTHER_SIZES)
    tour.act("look-back", "9").reach("#win-chance-meter[data-state=done]").look(sizes=OTHER_SIZES)
    tour.paste("lab=position&rules=battle&prisoners&time_limit=60&round_limit=5&seed=1&round=4")
    tour.reach("#lab-position[data-state=done]").look()


@pytest.mark.soak
def test_playing_together(visitors, broker, relay_host, pseudo_site, tour):
    def device(address):
        page = visitors.new_page(viewport=PHONE, reduced_motion="reduce", locale="en-XA")
        other = Tour(open_game(page, address))
        other.found = tour.found
        return other

    tour.paste("seed=42&seat=2").look().flip().look().act("behind").look().close()
    host = device(f"{relay_host(broker, site=pseudo_site).url}war/#seed=2")
    host.act("invite").look().press("make").reach("#together .link-text").look()
    guest = device(host.page.input_value("#together .link-text"))
    guest.reach("#join[open]").look().press("accept").reach("#react")
    host.reach("body:not(:has(#together))").flip().look().act("together").look().close().act(
        "finish"
    )
    guest.reach(".notice [data-intent=finish]").look()
    host.paste("seed=1")
    guest.reach(".notice [data-intent=stand-in]").look()


@pytest.mark.soak
def test_refused_links(tour):
    for case in REFUSED:
        text, _ = getattr(case, "values", case)
        if not text.startswith(("?", "https:", "lab")):  # Those are not a game's fragment.
            typed = {*re.findall(r"[A-Za-z_]+", f"{text} {text.lower()}")}
            tour.paste(text).reach("#refusal[open]").look(*LINK_WORDS, *typed)


@pytest.mark.soak
def test_the_panels_of_a_start_that_fails(new_page, pseudo_site, tour):
    tour.page.evaluate("document.getElementById('crash').showModal()")
    tour.look().close()
    with Host({"/": pseudo_site}) as host:
        tour.page = page = new_page(viewport=PHONE, locale="en-XA")
        page.route("**/runtime/**", lambda route: None)
        for cause in (*TROUBLES, "stopped"):
            page.goto(host.url, wait_until="domcontentloaded")
            page.wait_for_selector("html:not([data-wordless])")
            page.keyboard.press("Space")
            tour.look().page.evaluate("(cause) => warTrouble.show(cause)", cause)
            expect(page.locator("#trouble")).to_be_visible()
            tour.look()
