"""WCAG 2.2 AA by axe-core on every screen of the table, and play by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, Player

_AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const options = { runOnly: tags, preload: false, resultTypes: ["violations"] };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

_SMALL_TARGETS = """() => [...document.querySelectorAll(
    ":is(dialog[open], #ending) :is(button, input, select, summary, a)")]
  .filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44)
  .map((e) => `too small: ${e.outerHTML.slice(0, 90)}`)"""

_SIDEWAYS_SCROLL = """() => [...document.querySelectorAll("dialog[open] .sheet-body, .result-body")]
  .filter((e) => e.scrollWidth > e.clientWidth).map((e) => `too wide: ${e.parentElement.id}`)"""


def faults_of(page):
    return [f for check in (_AXE, _SMALL_TARGETS, _SIDEWAYS_SCROLL) for f in page.evaluate(check)]


def screens(player):
    yield "deal"
    player.paste("hands=7S2S3S4SKS,7H2H3H4H9H,5D6D").flip()
    yield "war"
    player.press("6 cards in the pot")
    yield "the pot"
    player.press("Close")
    player.flip().flip_now().ending()
    yield "ending"
    player.press("Figures")
    yield "figures"
    player.press("Replay")
    yield "replay"
    player.paste("rules=battle&prisoners&players=8&decks=4&ties=best&seed=1&round=9&time_limit=99")
    yield "prisoners"
    for name in ("How to play", "Share", "More"):
        player.press(name)
        yield name
        player.press("Close")
    player.paste("mode=who&seed=0&facing").flip_now().press("War")
    yield "who won, with a notice"
    for name in ("Saved games", "Statistics", "History", "Settings"):
        player.press("More", name)
        yield name
        player.press("Close")
    player.press("More", "Settings", "Delete all")
    yield "delete"
    player.paste("mode=maths&score=sum&seed=0").flip_now().press("9", "9", "Check")
    yield "maths"
    player.press("Finish now").figures()
    yield "facts"
    player.paste("little&seed=3").flip_now()
    yield "little ones"
    player.paste("piece")
    yield "bad link"


@pytest.mark.parametrize(
    ("viewport", "scheme"),
    [((320, 568), "light"), pytest.param(DESKTOP, "dark", marks=pytest.mark.soak)],
)
def test_no_screen_has_a_violation(new_page, site_url, axe_source, viewport, scheme):
    page = new_page(viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
    player = Player(page, site_url)
    page.evaluate(axe_source)
    faults = {screen: found for screen in screens(player) if (found := faults_of(page))}
    assert faults == {}


_FOCUS = """() => {
  const focused = document.activeElement;
  const isSeen = focused.checkVisibility({ visibilityProperty: true });
  const name = focused.getAttribute("aria-label") || focused.innerText.trim() || focused.id;
  return focused !== document.body && isSeen ? name : null;
}"""


def tab_to(page, name):
    for _ in range(80):
        page.keyboard.press("Tab")
        if name in (page.evaluate(_FOCUS) or "") and page.locator("button:focus").count():
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
            return
    raise AssertionError(f"Tab never reached {name}")


@pytest.mark.soak
def test_a_whole_game_by_keyboard_never_loses_the_focus(new_page, site_url):
    page = new_page(viewport=PHONE, reduced_motion="reduce", forced_colors="active")
    player = Player(page, site_url)

    def use(*names):
        for name in names:
            tab_to(page, name)
            page.keyboard.press("Enter")
            page.wait_for_function(_FOCUS)

    use("More", "New game", "Prisoners", "Deal")
    assert page.evaluate(_FOCUS).startswith("Flip")
    player.paste("prisoners&hands=KSQS5S6S,3H9H4H2H&pickup=seat&mode=who&round_limit=2&round=1")
    use("More", "Hint", "Play prisoner")
    use("You won", "Owl won")
    player.ending()
    assert page.evaluate(_FOCUS).endswith("!")
    use(
        "Figures",
        "Replay",
        "Next round",
        "Back to game",
        "See the cards",
        "Show the result",
        "Play again",
    )
    use("More", "Everything else", "Statistics")
    page.keyboard.press("Escape")
    page.wait_for_function(_FOCUS)
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.soak
def test_the_live_region_speaks_once_a_round_and_is_quiet_in_autoplay(page, site_url):
    player = Player(page, site_url, "seed=0&round_limit=12")
    page.evaluate("""() => {
      const region = document.querySelector("#spoken");
      window.said = [];
      const listener = new MutationObserver(() => said.push(region.textContent));
      listener.observe(region, { childList: true });
    }""")
    page.get_by_label("Speed", exact=True).select_option("10")
    player.flip(2).press("Autoplay").ending()
    said = [words.split(".")[0] for words in page.evaluate("said")]
    assert said[:4] == ["Round 1", "Round 2", "Autoplay is on", "Round 12"]
    assert len(said) == 5


def test_a_browser_that_darkens_pages_leaves_the_light_theme_alone(new_page, site_url):
    page = new_page(color_scheme="dark", reduced_motion="reduce")
    Player(page, site_url, "hands=AS2S,KC3C").flip()
    page.evaluate("warLooks.apply('light', 'green', 'red')")
    card = page.locator("[data-card=AS]")
    as_drawn = card.screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    darkened = card.screenshot()
    devtools.detach()
    assert darkened == as_drawn
