"""What moves where. A test catches the motion in the instant that it is asked for."""

import pytest

from tests.browser.player import Player
from war import Game

PRISONERS = "rules=battle&prisoners&pickup=seat&hands=KS2S3S4S,7H8H9H5C"
# Presses each in turn, and tells of the motion that the last one began.
PRESS_AND_WATCH = """async (selectors) => {
  // On a machine that stalls, a face's motion can be over as soon as it is made.
  const motions = new Map(), { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    return motions.set(this, animate.apply(this, how)).get(this);
  };
  for (const selector of selectors) document.querySelector(selector).click();
  const backs = document.getAnimations().filter((a) => a.effect.target.matches("#flight *"));
  if (app.dataset.step === "press") await new Promise((resolve) => {
    new MutationObserver(resolve).observe(app, { attributeFilter: ["data-step"] });
  });
  Element.prototype.animate = animate;
  const edge = ({ startTime, effect }, end) => startTime + effect.getComputedTiming()[end];
  const swept = [...document.querySelectorAll("#flying .card")];
  const backsEnd = backs.map((a) => edge(a, "endTime"));
  const facesBegin = [...document.querySelectorAll(".showing .card:not([data-mark])")]
    .map((card) => edge(motions.get(card), "delay"));
  const landing = swept.map((card) => {
    motions.get(card).currentTime = motions.get(card).effect.getComputedTiming().endTime - 9;
    const { x, y, width, height } = card.getBoundingClientRect();
    const under = document.elementsFromPoint(x + width / 2, y + height / 2);
    const pile = under.find((e) => e.matches(".pile"));
    return `${card.ariaLabel} to ${pile?.closest(".seat").dataset.seat} ${pile?.classList[1]}`;
  });
  return { backsEnd, facesBegin, landing };
}"""


def watch(player, *selectors):
    return player.page.evaluate(PRESS_AND_WATCH, list(selectors))


def test_cards_move_by_transform_and_opacity_alone_unless_motion_is_reduced(page, site_url):
    player = Player(page, site_url, "seed=0").flip()
    flip_and_look = """async () => {
      document.querySelector("#flip").click();
      if (app.dataset.step === "press") await new Promise((resolve) => {
        new MutationObserver(resolve).observe(app, { attributeFilter: ["data-step"] });
      });
      const frames = document.getAnimations().flatMap((a) => a.effect.getKeyframes());
      return [...new Set(frames.flatMap(Object.keys))];
    }"""
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(page.evaluate(flip_and_look)) - timing == {"transform", "opacity"}
    player.rest()
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(flip_and_look) == []


def test_a_press_sends_the_backs_off_before_any_face_is_drawn(page, site_url):
    player = Player(page, site_url, "hands=KS2S,9H3H")
    at_once = page.evaluate("""() => {
      document.querySelector("#flip").click();
      const moving = document.getAnimations().map((a) => a.effect.target);
      return [moving.filter((e) => e.matches(".card:has(.back)")).length,
              document.querySelectorAll("[data-card]").length];
    }""")
    assert at_once == [2, 0]
    assert player.rest().screen()["showings"] == [["KS"], ["9H"]]


def test_a_second_press_before_the_first_is_drawn_loses_neither(page, site_url):
    player = Player(page, site_url)
    for then, rounds, counts in [("flip", 2, [5, 1]), ("mute", 1, [4, 2]), ("menu", 1, [4, 2])]:
        player.paste(f"hands=KSQS2S,9H3H4H&names={then}")
        page.evaluate(
            """(then) => ["flip", then].forEach(
              (intent) => document.querySelector(`button[data-intent=${intent}]`).click())""",
            then,
        )
        if then == "menu":
            player.press("Close")
        screen = player.rest().screen()
        assert (then, screen["rounds"], screen["counts"]) == (then, rounds, counts)


def test_a_press_is_drawn_even_if_the_browser_gives_no_frame(page, site_url):
    player = Player(page, site_url, "hands=KS2S,9H3H")
    page.evaluate("""() => {
      const real = requestAnimationFrame;
      window.requestAnimationFrame = () => { window.requestAnimationFrame = real };
      document.querySelector("#flip").click();
    }""")
    assert player.rest().screen()["counts"] == [3, 1]


def test_presses_during_motion_are_never_lost(page, site_url):
    player, game = Player(page, site_url, "seed=1"), Game(seed=1)
    while game.rounds < 25:
        game.play_round()
    for _ in range(game.rounds + game.wars):
        page.keyboard.press("Space")
    player.rest().agrees_with(game)


def test_a_face_takes_over_in_the_instant_that_its_back_is_edge_on(page, site_url):
    seen = watch(Player(page, site_url, "hands=KS2S,9H3H"), "#flip")
    assert len(seen["backsEnd"]) == 2
    assert seen["facesBegin"] == pytest.approx(seen["backsEnd"], abs=1)


def test_won_cards_sweep_to_the_pile_that_holds_them(page, site_url):
    player = Player(page, site_url, "hands=KS2S,9H3H")
    # The second press comes before the first round's winner has been shown.
    assert watch(player, "#flip", "#flip")["landing"] == [
        "King of spades to 0 deck",
        "9 of hearts to 0 deck",
    ]
    player.paste("rules=battle&pickup=winner-last&hands=KS2S,9H3H&round=1")
    assert watch(player, "#flip")["landing"] == [
        "9 of hearts to 0 discard",
        "King of spades to 0 discard",
    ]
    player.paste("rules=battle&pickup=seat&hands=KS,9H3H&round=1")
    assert {each.split(" to ")[1] for each in watch(player, "#flip")["landing"]} == {"0 deck"}


def test_hasty_presses_bring_their_cards_face_up(page, site_url):
    Player(page, site_url, "hands=KS2S3S,9H3H4H")
    faces_wait = page.evaluate("""() => {
      const { now } = performance, at = performance.now(), delays = [];
      const { animate } = Element.prototype;
      performance.now = () => at;
      flip.click();
      flip.click();
      Element.prototype.animate = function (frames, timing) {
        if (this.matches(".showing [data-card]")) delays.push(timing.delay);
        return animate.call(this, frames, timing);
      };
      flip.click();
      [performance.now, Element.prototype.animate] = [now, animate];
      return delays;
    }""")
    assert len(faces_wait) == 2
    assert max(faces_wait) <= 0


def test_a_war_is_laid_one_beat_at_a_time(page, site_url):
    player = Player(page, site_url, "hands=7S2S3S4SKSAS,7H2H3H4H9H5C")
    page.evaluate("""() => {
      const count = document.querySelector("#pot-count");
      window.pots = [];
      const note = () => pots.push([count.textContent, beats.querySelectorAll(".is-laid").length]);
      new MutationObserver(note).observe(count, { childList: true });
    }""")
    assert player.flip().page.evaluate("pots") == [["2", 1], ["4", 2], ["6", 3]]


def test_a_prisoner_just_won_is_not_swept_away_as_well(page, site_url):
    player = Player(page, site_url, f"{PRISONERS}&round=1")
    assert watch(player, "#prisoner")["landing"] == ["King of spades to 0 discard"]


def test_an_early_tap_on_the_prisoner_only_finishes_the_round(page, site_url):
    player = Player(page, site_url, PRISONERS)
    page.evaluate("() => ['#flip', '.discard'].forEach((s) => document.querySelector(s).click())")
    assert player.rest().screen()["rounds"] == 1


def test_a_resize_ends_the_motion(page, site_url):
    Player(page, site_url, "seed=0")
    moving = """() => {
      document.querySelector("#flip").click();
      const count = () => flight.getAnimations({ subtree: true }).length;
      const before = count();
      app.style.width = "90%";
      dispatchEvent(new Event("resize"));
      return [before, count()];
    }"""
    assert page.evaluate(moving) == [2, 0]
