"""Screenshots of each screen at each size. No driver makes a window as small as a phone, so the
page is shown in a frame."""

from pathlib import Path
from typing import NamedTuple

from tests.other_browsers.launches import WINDOW
from tests.other_browsers.tour import EXPERIMENT, MOMENT
from tests.other_browsers.webdriver import Browser, until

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


class Scene(NamedTuple):
    link: str
    presses: tuple[str, ...]
    shows: str


def _in_the_menu(intent: str) -> tuple[str, ...]:
    return "#more", f"#menu [data-intent={intent}]"


_WAR = "#hands=kh2c3c4cas9d8d,ks5c6c7cqh9s8s"
SCENES = {
    "two-seats": Scene("#seed=2&round=3", (), "[data-round='3']"),
    "eight-seats": Scene(MOMENT, (), "[data-seat='7']"),
    "war": Scene(_WAR, ("#flip",), "[data-step=war]"),
    "spoils": Scene(f"{_WAR}&round=1", (), "[data-step=collect]"),
    "facing": Scene("#facing&seed=2&round=5", (), "[data-facing]"),
    "little": Scene("#little&seed=3", ("#flip",), "[data-asks]"),
    "album": Scene("#seed=6", _in_the_menu("album"), "dialog[open] .sticker"),
    "maths": Scene("#score=sum&mode=maths&seed=2", ("#flip",), "[data-controls=keypad]"),
    "ending": Scene("#rules=battle&seed=3", _in_the_menu("skip"), "[data-controls=ending]"),
    "new-game": Scene("#seed=4", _in_the_menu("new-game"), "dialog[open]"),
    "share": Scene("#seed=5", _in_the_menu("share"), "#share-code svg"),
    "lab": Scene("#lab", (), "#lab-questions:not([hidden])"),
    "lab-results": Scene(EXPERIMENT, (), "#lab-results[data-state=done]"),
}


def take_screenshots(browser: Browser, host_url: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    browser.send("/window/rect", {"width": WINDOW[0], "height": WINDOW[1]})
    browser.go(f"{host_url}frame/")
    _enter_frame(browser)
    browser.wait_for("html[data-ready]")
    for name, scene in SCENES.items():
        _set_up(browser, scene)
        for size, (width, height) in SIZES.items():
            _resize(browser, width, height)
            _photograph(browser, size, folder / f"{name}-{size}.png")
    _resize(browser, *SIZES["phone"])
    for milliseconds in _MID_FLIP_MS:
        _set_up(browser, Scene(f"#seed={milliseconds}&round=3", (), "[data-round='3']"))
        browser.run(_FLIP_AND_FREEZE, milliseconds)
        _photograph(browser, "phone", folder / f"flip-at-{milliseconds}-phone.png")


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
        browser.click(control)
    browser.wait_for(scene.shows)
