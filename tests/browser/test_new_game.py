"""What only a browser shows of New game and How to play: focus, typing, layout and access."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, Player
from tests.browser.visitor import as_size
from war import Rules, link
from war.family.new_game.lasting import for_a_crowd
from war.family.new_game.tiles import GAME_TILES, TILES

_FAULTS = """async () => {
  const dialog = document.querySelector("dialog[open]"), body = dialog.querySelector(".sheet-body");
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const options = { runOnly: tags, preload: false, resultTypes: ["violations"] };
  const { violations } = await axe.run(dialog, options);
  const small = [...dialog.querySelectorAll("button, input, select")].filter(
    (e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...small.map((e) => `too small: ${e.outerHTML.slice(0, 90)}`),
    ...(body.scrollWidth > body.clientWidth ? ["too wide"] : []),
  ];
}"""
_CUT = """async () => {
  await document.fonts.ready;
  const parts = "#new-game :is(.tile-words, .setup-note p, .setup-seat > select, footer > *)";
  return [...document.querySelectorAll(parts)].filter((part) => {
    const own = part.getBoundingClientRect(), box = part.parentElement.getBoundingClientRect();
    return own.top < box.top || own.bottom > box.bottom || own.left < box.left
      || own.right > box.right || part.scrollWidth > part.clientWidth + 1;
  }).map((part) => part.textContent);
}"""
_ASK = """([intent, value]) => {
  const button = document.createElement("button");
  Object.assign(button.dataset, { intent, value });
  document.querySelector("#app").append(button);
  button.click();
  button.remove();
}"""


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url)


def dealt(player):
    """Presses Deal, and gives the rules, seed and seating that reach the table."""
    moment = link.read_link(player.press("Deal").shared_link("This deal"))
    return moment.record.rules, moment.record.seed, moment.seating


def ask(page, intent, value=""):
    """An intent, wherever the table keeps its button and in any language."""
    page.evaluate(_ASK, [intent, value])


def test_house_rules_are_picked_kept_and_dealt_by_touch_and_key(player):
    page = player.press("New game", "Classic").page
    expect(page.get_by_role("heading", name="Who plays?")).to_be_focused()
    player.press("Character of player 1", "Penguin")
    expect(player.button("Character of player 1: Penguin")).to_be_focused()
    player.press("House rules")
    page.get_by_role("radio", name="Low").check()
    page.get_by_role("checkbox", name="Minutes").check()
    limit = page.get_by_label("Time limit")
    limit.fill("x")
    player.press("Back", "Deal")
    expect(limit).to_be_focused()
    expect(page.get_by_text("Time limit must be")).to_be_in_viewport()
    limit.clear()
    limit.press_sequentially("1.5")
    expect(page.locator("#new-game .mistake")).to_be_empty()
    player.press("Save these rules")
    page.get_by_label("Name of these rules").press_sequentially("Gran’s rules\n")
    expect(page.locator("#setup-game")).to_contain_text("Gran’s rules")
    assert dealt(player)[0] == Rules(ace="low", time_limit=90)


@pytest.mark.soak
@pytest.mark.parametrize("seats", [2, 4, 8])
def test_each_tile_and_each_twist_plays_to_its_end(player, seats):
    page = player.press("New game", "Classic", *["Add a player"] * (seats - 2), "Deal").page
    games = [(tile, "") for tile in GAME_TILES.values() if tile.mode == "play"]
    twists = ("Peace", "Automatic", "Underdog", "Prisoners")
    for tile, twist in [*games, *((TILES["quick"], twist) for twist in twists)]:
        player.press("New game", tile.label, "House rules")
        if player.button("Put back").is_visible():
            player.press("Put back")
        player.press("More rules")
        rules = tile.rules.replace(players=seats)
        if twist:
            page.get_by_role("switch", name=twist).check()
            rules = rules.replace(**{twist.lower(): True})
        page.get_by_label("Deal number").fill("1234")
        player.press("Deal").flip(3).press("Skip to end").ending()
        game = player.game()
        player.agrees_with(game)
        assert (game.rules, game.seed) == (for_a_crowd(rules), 1234)


def test_a_double_press_on_a_game_stops_at_who_plays(player):
    page = player.press("New game").page
    for tile in GAME_TILES.values():
        player.button(tile.label).dblclick()
        expect(page.get_by_role("heading", name="Who plays?")).to_be_visible()
        expect(page.locator(".setup-seat")).to_have_count(2)
        player.press("Back")


@pytest.mark.parametrize("viewport", [(320, 568), (640, 360), DESKTOP])
def test_nothing_is_cut_or_left_alone_on_a_line(player, viewport):
    page = player.paste("jokers&seed=1").page
    page.set_viewport_size(as_size(viewport))
    ask(page, "new-game")
    expect(page.locator(".tiles small:visible")).to_have_count(len(GAME_TILES))
    assert page.evaluate(_CUT) == []
    player.press("Prisoners")
    assert page.evaluate(_CUT) == []
    player.press("Close")
    ask(page, "rules")
    cards = page.locator(".is-ranking .card")
    lines = Counter(cards.evaluate_all("(cards) => cards.map((card) => card.offsetTop)"))
    assert sorted(lines.values()) == ([14] if viewport == DESKTOP else [7, 7])


def pages(player):
    page = player.paste("rules=battle&prisoners&jokers&seats=person,person&seed=1&round=1").page

    def press(intent, value=None):
        with_value = "" if value is None else f'[data-value="{value}"]'
        page.locator(f'dialog[open] [data-intent="{intent}"]{with_value}').click()

    ask(page, "new-game")
    press("name-rules")
    yield "naming"
    press("save-rules")
    yield "games"
    press("tile", "subtract")
    yield "two people"
    press("characters", "1")
    yield "characters"
    press("page", "who")
    press("page", "games")
    press("tile", "everything")
    for _ in range(3):
        press("add-seat")
    yield "a crowd"
    press("page", "rules")
    page.get_by_role("checkbox", name="Rounds").check()
    yield "house rules"
    press("page", "more")
    page.get_by_role("radio", name="7").check()
    yield "more rules"
    page.keyboard.press("Escape")
    ask(page, "rules")
    yield "how to play"


@pytest.mark.parametrize(
    ("viewport", "scheme"),
    [((320, 568), "light"), pytest.param(SIDEWAYS, "dark", marks=pytest.mark.soak)],
)
def test_every_page_is_accessible(new_page, site_url, axe_source, viewport, scheme):
    page = new_page(viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
    player = Player(page, site_url)
    page.evaluate(axe_source)
    assert {name: faults for name in pages(player) if (faults := page.evaluate(_FAULTS))} == {}
