"""Screenshots of each screen at each size. No driver makes a window as small as a phone, so the
page is shown in a frame."""

from pathlib import Path
from typing import NamedTuple

from tests.classroom.pupils import whole_class
from tests.other_browsers.device import in_the_dialog, in_the_menu
from tests.other_browsers.launches import WINDOW
from tests.other_browsers.live_game import INVITE
from tests.other_browsers.tour import EXPERIMENT, MOMENT, TASK
from tests.other_browsers.webdriver import Browser, until
from war.classroom.records.result_links import write_result

SIZES = {"phone": (375, 667), "sideways": (667, 375), "tablet": (768, 1024), "desktop": (1280, 720)}
_IS_STILL = """() => document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""
# Until it has drawn again, WebKit's picture leaves out whatever has just stopped moving.
_TWO_FRAMES = """() => new Promise((resolve) =>
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))))"""

# Once with the backs on their way, and once with the faces.
_MID_FLIP_MS = (70, 200)
_FLIP_AND_FREEZE = """(milliseconds) => new Promise((resolve) => {
  const { animate } = Element.prototype, { setTimeout } = window, motions = [];
  Element.prototype.animate = function (...how) {
    return motions[motions.push(animate.apply(this, how)) - 1];
  };
  document.querySelector("#flip").click();
  window.setTimeout = (then, wait) => setTimeout(then, wait && 60_000);  // The verdict must wait.
  new MutationObserver((_, observer) => {
    observer.disconnect();
    [Element.prototype.animate, window.setTimeout] = [animate, setTimeout];
    for (const motion of motions) (motion.pause(), motion.currentTime = milliseconds);
    resolve();
  }).observe(document.querySelector("#app"), { attributeFilter: ["data-step"] });
})"""
_NEW_FRAME = """(link) => {
  const frame = Object.assign(document.createElement("iframe"), { width: 1280, height: 720 });
  frame.src = `../war/${link}`;
  document.body.replaceChildren(frame);
}"""
_IS_STYLED = "() => !document.querySelector('dialog[open]')?.style.opacity"


class Scene(NamedTuple):
    link: str
    presses: tuple[str, ...]
    shows: str


_WAR = "#hands=kh2c3c4cas9d8d,ks5c6c7cqh9s8s"
SCENES = {
    "two-seats": Scene("#seed=2&round=3", (), "[data-round='3']"),
    "eight-seats": Scene(MOMENT, (), "[data-seat='7']"),
    "war": Scene(_WAR, ("#flip",), "[data-step=war]"),
    "spoils": Scene(f"{_WAR}&round=1", (), "[data-step=collect]"),
    "facing": Scene("#facing&seed=2&round=5", (), "[data-facing]"),
    "little": Scene("#little&seed=3", ("#flip",), "[data-asks]"),
    "album": Scene(
        "#seed=6", (*in_the_menu("page"), in_the_dialog("album")), "dialog[open] .sticker"
    ),
    "maths": Scene("#score=sum&mode=maths&seed=2", ("#flip",), "[data-controls=keypad]"),
    "ending": Scene("#rules=battle&seed=3", in_the_menu("skip"), "[data-controls=ending]"),
    "new-game": Scene("#seed=4", in_the_menu("new-game"), "dialog[open]"),
    "share": Scene("#seed=5", in_the_menu("share"), "#share-code svg"),
    "lab": Scene("#lab", (), "#lab-questions"),
    "lab-results": Scene(EXPERIMENT, (), "#lab-results[data-state=done]"),
    "little-ending": Scene("#little&seed=3&round=20", (), "[data-outcome]"),
    "digits": Scene("#level=hundreds&seed=2", ("#flip",), "[data-asks]"),
    "fractions": Scene("#level=fractions-6&seed=2", ("#flip",), "[data-asks]"),
    "negatives": Scene("#level=negatives-add&seed=2", ("#flip",), "[data-asks]"),
    "set-a-task": Scene("#class", (in_the_dialog("new"),), "#class-form"),
    "class": Scene(f"#{write_result(whole_class(TASK)[0])}", (), "dialog[open]"),
    "task": Scene(f"#{TASK.link}", (), "#pupil-name"),
    "languages": Scene("#seed=7", in_the_menu("language"), "dialog[open] .languages"),
    "call": Scene("#seed=8&seat=2&round=3", (), "#catch-up"),
    "invite": Scene("#seed=9", in_the_menu("together"), "#invite[open]"),
    "invitation": Scene("#seed=10", INVITE, "#together[open] .link-code svg"),
    "live": Scene("#seed=11", (*INVITE, in_the_dialog("close"), "#react"), "#pictures button"),
    "join": Scene(f"#seed=12&together={'0' * 32}", (), "#join[open]"),
    "meter": Scene(
        "#seed=42&round_limit=12&round=4",
        (*in_the_menu("settings"), "#setting-meter", in_the_dialog("close")),
        "#win-chance-meter[data-state=done]",
    ),
}
IN_ARABIC = ("eight-seats", "little", "ending", "fractions", "negatives", "lab-results", "class")


def take_screenshots(browser: Browser, host_url: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    browser.send("/window/rect", {"width": WINDOW[0], "height": WINDOW[1]})
    browser.go(f"{host_url}frame/")
    for language, names in (("ar", IN_ARABIC), ("en", SCENES)):
        browser.send("/frame", {"id": None})
        browser.run(_NEW_FRAME, f"#lang={language}")
        _enter_frame(browser)
        browser.wait_for(f"html[lang={language}][data-ready][data-extras]")
        for name in names:
            _set_up(browser, SCENES[name])
            for size, (width, height) in SIZES.items():
                _resize(browser, width, height)
                _photograph(browser, size, folder / f"{name}-{language}-{size}.png")
    _resize(browser, *SIZES["phone"])
    for milliseconds in _MID_FLIP_MS:
        _set_up(browser, Scene(f"#seed={milliseconds}&round=3", (), "[data-round='3']"))
        browser.run(_FLIP_AND_FREEZE, milliseconds)
        _photograph(browser, "phone", folder / f"flip-at-{milliseconds}-en-phone.png")


def _photograph(browser: Browser, size: str, file: Path) -> None:
    until("the motion to end", lambda: browser.run(_IS_STILL))
    browser.run(_TWO_FRAMES)
    browser.send("/frame/parent", {})
    file.write_bytes(browser.photograph(*SIZES[size]))
    _enter_frame(browser)


def _resize(browser: Browser, width: int, height: int) -> None:
    style = f"width:{width}px;height:{height}px"
    browser.run("(style) => { frameElement.style.cssText = style }", style)
    until("the new size", lambda: browser.run("() => innerWidth") == width)


def _enter_frame(browser: Browser) -> None:
    browser.send("/frame", {"id": browser.element("iframe")})


def _set_up(browser: Browser, scene: Scene) -> None:
    browser.run(
        """(link) => new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = link;
        })""",
        scene.link,
    )
    browser.wait_for("html[data-ready]")
    if browser.has("#notices [data-intent=dismiss]") and not browser.has("dialog[open]"):
        browser.click("#notices [data-intent=dismiss]")
    for control in scene.presses:
        browser.wait_for(control)
        browser.click(control)
    browser.wait_for(scene.shows)
    until("the styles", lambda: browser.run(_IS_STYLED))
