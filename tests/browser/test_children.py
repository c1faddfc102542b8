import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.test_album import centre


@pytest.fixture
def page(new_page):
    return new_page(viewport=PHONE, touch=True, reduced_motion="reduce")


def test_two_at_one_tablet_flip_by_touch_at_the_same_moment_or_a_key_each(page, site_url):
    player = Player(page, site_url, "facing&seed=0")
    expect(page.locator('[data-seat="1"] .plate')).to_have_css("rotate", "180deg")
    boxes = [deck.bounding_box() for deck in page.locator(".deck").all()]
    fingers = [{"x": box["x"] + 9, "y": box["y"] + 9, "id": n} for n, box in enumerate(boxes)]
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("[data-round]")).to_have_text("1")
    page.keyboard.type("aa")
    player.says("Waiting for Owl.")
    page.keyboard.press("L")
    expect(page.locator("[data-round]")).to_have_text("2")


_LISTEN = """
window.heard = { notes: 0, words: [] };
AudioBufferSourceNode.prototype.start = () => heard.notes++;
window.AudioContext = class extends AudioContext { constructor() { window.audio = super() } };
AudioBufferSourceNode.prototype.stop = () => {};
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => [
  { name: "cloud", voiceURI: "", lang: "en-US", localService: false, default: true },
  { name: "device", voiceURI: "", lang: "en-GB", localService: true, default: false }];
speechSynthesis.speak = (said) => heard.words.push([said.voice.name, said.text]);
"""


@pytest.mark.soak
def test_sound_speech_and_looks_are_chosen_and_remembered(page, site_url):
    page.add_init_script(_LISTEN)
    player = Player(page, site_url, "hands=KSKHKDKCQSQH,2S2H2D2C3S3H")
    page.wait_for_function("() => window.audio")
    player.flip().page.wait_for_function("() => window.audio.state === 'running'")
    assert player.flip().page.evaluate("heard.notes") > 0
    assert page.evaluate("heard.words") == []
    player.press("Mute", "More", "Settings")
    for name in ("Always", "Purple", "Gold", "Dark"):
        page.get_by_role("radio", name=name).check()
    page.reload()
    for look, value in {"felt": "purple", "back": "gold", "theme": "dark"}.items():
        expect(page.locator("html")).to_have_attribute(f"data-{look}", value)
    page.wait_for_selector("html[data-ready]")
    player.flip(2)
    assert page.evaluate("[heard.notes, heard.words.filter(([, text]) => text.trim())]") == [0, []]
    said = player.press("Mute").flip().page.evaluate("heard.words")
    assert said[-1] == ["device", "Your Queen beats the 3. You win 2 cards."]


def test_a_small_hand_cannot_lose_the_game(page, site_url):
    player = Player(page, site_url, "seed=0").flip(3)
    before = player.screen()
    player.button("More").dblclick()
    page.keyboard.press("Escape")
    assert player.screen() == before
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    expect(page.locator("#app")).to_have_css("touch-action", "manipulation")
    page.locator("#title").tap()
    long_press = "new MouseEvent('contextmenu', {bubbles: 1, cancelable: 1})"
    assert not page.evaluate(f"document.querySelector('.deck').dispatchEvent({long_press})")
    player.paste("hands=3S4S5S6S,2HAH3H4H&score=sum&mode=maths").flip_now().press("7")
    player.button("Check my answer").dblclick()
    player.says("Your 7 beats the 3.")
    expect(page.locator("#right")).to_be_visible()
    player.paste("rules=battle&prisoners&hands=KS2S5S6S,3H9H4H7H&seats=person,person&round=2")
    player.button("Flip").dblclick()
    player.says("Owl chooses in secret")
    player.paste("hands=KSQS,9H2H")
    page.locator("#flip").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert player.rest().screen()["counts"] == [3, 1]
    for _ in range(12):
        page.keyboard.press("Space")
    expect(player.ending()).to_contain_text("You win!")


# Before iOS 18.4, a click says that it came from a mouse, and never counts a second one.
_OLD_IOS_TAP = """([x, y]) => {
  const tap = { clientX: x, clientY: y, bubbles: true, detail: 1, view: window };
  const target = document.elementFromPoint(x, y);
  for (const type of ["pointerdown", "pointerup"]) {
    target.dispatchEvent(new PointerEvent(type, { ...tap, pointerType: "touch" }));
  }
  const click = new PointerEvent("click", { ...tap, pointerType: "mouse" });
  window.tappedAt = (window.tappedAt ?? performance.now()) + 150;
  Object.defineProperty(click, "timeStamp", { value: tappedAt });
  target.dispatchEvent(click);
}"""


def test_a_double_tap_on_an_old_ipad_does_not_both_answer_and_flip(page, site_url):
    player = Player(page, site_url, "hands=3S4S5S6S,2HAH3H4H&score=sum&mode=maths")
    spot = centre(player.flip_now().press("7").button("Check my answer"))
    for _ in range(2):
        page.evaluate(_OLD_IOS_TAP, spot)
    player.says("Your 7 beats the 3.")


def test_a_steady_tap_never_runs_through_the_result(page, site_url):
    player = Player(page, site_url, "seed=307&round_limit=6")
    for target in ("#flip", '[data-seat="0"] .deck'):
        spot = centre(player.paste("peace").paste("seed=307&round_limit=6").page.locator(target))
        for _ in range(16):
            page.touchscreen.tap(*spot)
        expect(player.ending().locator(".prize")).to_be_visible()
        assert player.screen()["rounds"] == 6


def test_a_child_who_cannot_read_follows_the_pictures_and_plays_again(page, site_url):
    player = Player(page, site_url)
    page.add_style_tag(content="#app * { color: transparent !important }")
    page.locator("#little .character").tap()
    assert page.locator("#app button:visible").evaluate_all("(all) => all.map((e) => e.id)") == [
        "who",
        "adults",
        "to-scenes",
        "flip",
    ]
    player.paste("little&seed=15&round_limit=4")
    pointed_at = """() => {
      const hand = getComputedStyle(pointer), felt = seats.getBoundingClientRect();
      const [x, y] = ["--x", "--y"].map((name) => parseFloat(hand.getPropertyValue(name)));
      const aside = pointer.hasAttribute("data-is-choice") ? 50 : 0;
      return pointer.hidden ? null : [felt.left + x + aside, felt.top + y - aside];
    }"""
    steps = set()
    while not player.screen()["outcome"]:
        page.mouse.click(*page.wait_for_function(pointed_at).json_value())
        steps.add(page.locator("#app").get_attribute("data-step"))
    assert "lay" in steps
    player.ending().locator(".is-main .icon").tap()
    assert player.screen()["rounds"] == 0


def test_the_adults_menu_needs_a_long_press_or_a_key(page, site_url):
    player = Player(page, site_url, "little")
    player.button("More, for grown-ups").tap()
    expect(page.get_by_text("press and hold")).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(0)
    finger = dict(zip("xy", centre(page.locator("#adults")), strict=True))
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator("#menu")).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # Some browsers make a click of that release, on whatever now lies under the finger.
    player.button("Close").dispatch_event("click", {"detail": 1})
    expect(player.button("Mute")).to_be_visible()
    player.press("Close").page.locator("#adults").press("Enter")
    expect(page.locator("#menu")).to_be_visible()
