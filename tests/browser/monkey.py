"""A seeded monkey that presses anything at any moment: python -m tests.browser.monkey

The seed fixes its choices but not the page's timing or its fresh deals, so a failure tells the
last moves and the saved game.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter, deque
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser import agreement, chromium, pupil
from tests.browser.host import Host
from tests.browser.visitor import Visitors, open_game, wait_until_ready
from tests.classroom.pupils import SUMS, TABLES, result
from war.classroom.records.result_links import write_result
from war.site.build import build_site

GAME_LINKS = (
    "seed=1",
    "seed=2&round=40",
    "ranks=KA&decks=4&face_down=1&seed=5",
    "rules=battle&ranks=JQKA&decks=4&players=4&underdog&seed=6",
    "rules=battle&players=8&decks=4&ties=best&prisoners&seed=1&round=20",
    "rules=battle&players=3&prisoners&seats=person,person,sharp&jokers&seed=7",
    "rules=battle&players=5&peace&underdog&automatic&round_limit=12&seed=8",
    "facing&rules=battle&prisoners&seed=9",
    "mode=who&players=3&seed=10",
    "little&seed=15",
    "mode=maths&score=product&seed=11",
    "time_limit=60&elapsed=58&seed=12",
    "hands=kh2c3c4cas9d8d7d6d,ks5c6c7cah9s",
    "hands=5h,5s",
    "rules=pyanitsa&ranks=6KA&decks=4&players=3&mode=who&seed=14",
    "rules=razboi&players=4&decks=2&war_limit=3&seed=13",
    "rules=bataille&pickup=last-first&war_limit=100&hands=ks,kh,5d2d3d,5c2c4c",
    "little&seed=16&round=19",
    "level=times-7&seed=17",
    "level=hundreds&seed=18",
    "level=fractions-6&seed=19",
    "level=negatives-subtract&seed=20",
    "seat=2&seed=21&round_limit=6",
    "seat=3&players=4&little&seed=22",
    "lang=ar&level=negatives-add&seed=23",
)
CLASS_LINKS = ("class", TABLES.link, SUMS.link, write_result(result()))
LAB_LINKS = ("lab", "lab=own&games=100", "lab=position&seed=1&round_limit=9&round=4")
REFUSED_LINKS = ("seed=2&round=99999", "players=nine", f"seed=1&together={'0' * 32}")
LINKS = (*GAME_LINKS, *CLASS_LINKS, *LAB_LINKS, *REFUSED_LINKS, "lang=ar", "lang=en", "")
WAR_LINKS = (
    "ranks=KA&decks=4",
    "rules=battle&players=8&decks=4",
    "ranks=23&decks=4&face_down=1",
    "rules=razboi&ranks=2KA&decks=4&players=3",
)
KEYS = (
    *("Space", "Enter", "Tab", "Escape") * 3,
    *("Shift+Tab", "Backspace", "ArrowLeft", "ArrowRight", "ArrowDown", "Home", "End"),
    *"phwaslkm0123",
)
TEXTS = (
    "",
    "0",
    "3",
    "12",
    "-1",
    "1e99",
    "9" * 30,
    "Ada",
    "<b>&\"'",
    "נועה",
    "٣",
    "A K 10",
    "rest",
)
SIZES = ((320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (1280, 720))
# How often each kind of move is made.
MOVES = {
    "control": 90, "flip": 30, "seat": 12, "key": 36, "anywhere": 6, "field": 16, "pause": 8,
    "rest": 4, "turn": 10, "resize": 5, "link": 7, "back_or_forward": 4, "reload": 1,
    "war": 4, "drag": 6, "answer": 10, "menu": 6,
}  # fmt: skip

_STAY_ON_THE_SITE = """
window.print = () => {};
addEventListener("click", (event) => event.target.closest?.("a") && event.preventDefault(), true);
"""
# Picking a language reloads the page, and nothing can be asked of it meanwhile.
_NOTE_RELOADS = """
const started = new MutationObserver(() => { window.isRunning = true; started.disconnect(); });
started.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
navigation.addEventListener("navigate", (event) => {
  if (event.navigationType === "reload") window.isRunning = false;
});
"""
# Scrolls to one of the elements that a person could reach, and says where it is.
_REACH = """([selector, luck]) => {
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  const top = dialogs.find((each) => each.contains(document.activeElement)) ?? dialogs.at(-1);
  const all = [...(top ?? document).querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const element = all[Math.floor(luck * all.length)];
  if (!element) return null;
  if (top) element.scrollIntoView({ block: "nearest" });
  window.monkeysChoice = element;
  const name = element.dataset.intent ?? (element.id || element.name || element.className);
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height, name, options: element.options?.length ?? 0 };
}"""
_CHOOSE_OPTION = """(index) => {
  monkeysChoice.selectedIndex = index;
  monkeysChoice.dispatchEvent(new Event("change", { bubbles: true }));
}"""
# The page hears of a new address a moment after it has changed.
_CHANGE_ADDRESS = """async (to) => {
  const before = location.hash;
  const heard = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  const late = new Promise((resolve) => setTimeout(resolve, 20_000));
  const inTime = (promise) => Promise.race([promise, late.then(() => Promise.reject("Stuck"))]);
  if (typeof to === "string") {
    if (new URL(`#${to}`, location).hash === before) return;
    location.hash = to;
  } else {
    const entry = navigation.entries()[navigation.currentEntry.index + to];
    if (!entry?.sameDocument) return;
    const isSamePlace = new URL(entry.url).hash === before;
    await inTime(navigation.traverseTo(entry.key).committed);
    if (isSamePlace) return;
  }
  await inTime(heard);
}"""
_IS_AT_REST = """(atRest) => {
  const isBusy = document.querySelector("#autoplay-sign[href='#i-pause'], dialog[open]");
  const asks = document.querySelector("[data-asks], [data-mode=little][data-step=lay]");
  const waits = asks || document.querySelector(atRest);
  const moves = document.getAnimations().some((a) => a.playState === "running" && !a.animationName);
  return Boolean(isBusy || (waits && !moves));
}"""
_IN_SIGHT = """() => [
  ...[...document.querySelectorAll(
    "dialog[open], #win-chance-meter p, #ending, #catch-up, #react")]
    .filter((each) => each.checkVisibility()).map((each) => each.id),
  `mode=${document.querySelector("#app").dataset.mode}`,
  `lang=${document.documentElement.lang}`,
]"""


class Monkey:
    moves = MOVES

    def __init__(self, page: Page, seed: int) -> None:
        self.page, self.seed, self.luck = page, seed, random.Random(seed)
        self.checked: Counter[str] = Counter()
        self.pressed: Counter[str] = Counter()
        self.seen: set[str] = set()
        self._trail: deque[str] = deque(maxlen=25)
        self._screen: agreement.Screen = {}
        page.add_init_script(_STAY_ON_THE_SITE)
        page.add_init_script(_NOTE_RELOADS)

    def play(self, url: str, steps: int) -> None:
        open_game(self.page, f"{url}#{self.luck.choice(LINKS)}")
        for step in range(steps):
            self.move(step)

    def move(self, step: int) -> None:
        [move] = self.luck.choices(list(self.moves), list(self.moves.values()))
        try:
            self._trail.append(f"{step} {move}")
            self._trail[-1] += f" {getattr(self, f'_{move}')() or ''}"
            self._check()
        except Exception as error:
            error.add_note(self.story)
            raise

    def paste(self, link: str) -> None:
        self.page.evaluate(_CHANGE_ADDRESS, link)
        self.page.wait_for_function("window.isRunning")

    @property
    def story(self) -> str:
        game = self._screen and agreement.saved_record(self._screen)
        return "\n".join([f"Seed {self.seed}, in {game}, after:", *self._trail])

    @property
    def summary(self) -> str:
        return (
            f"{len(self.pressed)} kinds of control, screens checked: {dict(self.checked)}, "
            f"seen: {' '.join(sorted(self.seen))}"
        )

    def _check(self) -> None:
        self.page.wait_for_function("window.isRunning")
        screen, in_sight = self.page.evaluate(f"[({agreement.READ_SCREEN})(), ({_IN_SIGHT})()]")
        self._screen = screen
        self.seen.update(in_sight)
        assert not screen["crashed"], "the crash dialog is open"
        if screen["ready"] and not screen["skipping"] and screen["step"] != "press":
            agreement.check(screen, agreement.saved_record(screen))
            self.checked[screen["step"]] += 1

    def _click(self, selector: str, across: float = 0.5, down: float = 0.5) -> str:
        target = self.page.evaluate(_REACH, [selector, self.luck.random()])
        clicks = self.luck.choice((1, 1, 1, 1, 1, 2))
        if not target:
            return ""
        x, y = target["x"] + target["width"] * across, target["y"] + target["height"] * down
        self.page.mouse.click(x, y, click_count=clicks)
        self.pressed[target["name"]] += 1
        return f"{target['name']} ×{clicks}"

    def _control(self) -> str:
        controls = "button, summary, input[type=checkbox], input[type=radio], input[type=range]"
        return self._click(controls, across=self.luck.uniform(0.2, 0.8))

    def _flip(self) -> str:
        """Also closes a dialog, or the monkey would spend its life in them."""
        return self._click("#flip, [data-intent=close], [data-intent=leave-replay]")

    def _menu(self) -> str:
        self._click("#more")
        return self._click("#menu button")

    def _answer(self) -> None:
        """Luck alone would seldom get past a sum. The pupil reads only English."""
        if self.page.locator("html[lang=en] [data-asks]").count():
            pupil.answer(self.page)

    def _seat(self) -> str:
        return self._click(".seat .pile, .seat .play, .seat .plate")

    def _drag(self) -> None:
        if deck := self.page.evaluate(_REACH, [".deck", self.luck.random()]):
            x, y = deck["x"] + deck["width"] / 2, deck["y"] + deck["height"] / 2
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x + self.luck.uniform(-90, 90), y - self.luck.uniform(0, 90))
            self.page.mouse.up()

    def _anywhere(self) -> str:
        return self._click("#app, .sheet-body", self.luck.random(), self.luck.random())

    def _key(self) -> str:
        self.page.keyboard.press(key := self.luck.choice(KEYS))
        return key

    def _field(self) -> str:
        fields = "select, textarea, input:is([type=text], [type=number], :not([type]))"
        field = self.page.evaluate(_REACH, [fields, self.luck.random()])
        text, share = self.luck.choice(TEXTS), self.luck.random()
        if not field:
            return ""
        if field["options"]:
            self.page.evaluate(_CHOOSE_OPTION, option := int(share * field["options"]))
            return f"{field['name']} = option {option}"
        self.page.evaluate("() => { monkeysChoice.focus(); monkeysChoice.select?.() }")
        self.page.keyboard.insert_text(text)
        return f"{field['name']} = {text!r}"

    def _pause(self) -> int:
        """Not a wait for anything: it lets the next press land at any point of a motion."""
        self.page.wait_for_timeout(milliseconds := self.luck.randrange(300))
        return milliseconds

    def _rest(self) -> None:
        self.page.wait_for_function(_IS_AT_REST, arg=agreement.AT_REST)

    def _turn(self) -> str:
        """A patient flip: only then does a war stay on the table."""
        pressed = self._flip()
        self._rest()
        return pressed

    def _war(self) -> str:
        """Plays into a war, so that the next moves meet one that is waiting."""
        link = f"{self.luck.choice(WAR_LINKS)}&seed={self.luck.randrange(10**6)}"
        self.paste(link)
        wait_until_ready(self.page)
        for _ in range(3):
            self._turn()
            if self.page.locator("[data-step=war]").count():
                break
        return link

    def _resize(self) -> str:
        width, height = self.luck.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})
        return f"{width}×{height}"

    def _link(self) -> str:
        self.paste(link := self.luck.choice(LINKS))
        return link

    def _back_or_forward(self) -> int:
        self.page.evaluate(_CHANGE_ADDRESS, way := self.luck.choice((-1, -1, 1)))
        return way

    def _reload(self) -> None:
        self.page.reload(wait_until="domcontentloaded")
        if self.luck.random() < 0.5:
            self.page.keyboard.press("Space")
        wait_until_ready(self.page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="the first one")
    parser.add_argument("--monkeys", type=int, default=5, help="default: %(default)s")
    parser.add_argument("--steps", type=int, default=1000, help="each; default: %(default)s")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = args.site or Path(scratch, "war")
        if not args.site:
            build_site(site)
        browser = chromium.launch(playwright)
        with Host({"/war/": site}) as host:
            for seed in range(args.seed, args.seed + args.monkeys):
                visitors = Visitors(browser)
                monkey = Monkey(visitors.new_page(), seed)
                try:
                    monkey.play(f"{host.url}war/", args.steps)
                finally:
                    problems = visitors.close()
                    print(*problems, sep="\n", end="\n" * bool(problems), file=sys.stderr)
                if problems:
                    sys.exit(f"Seed {seed} made the page log errors.")
                print(f"Seed {seed}: {args.steps} steps, {monkey.summary}", flush=True)


if __name__ == "__main__":
    main()
