"""Duels, upsets, long wars and stars, as they are drawn."""

import pytest

from tests.app.test_table_screen import CROWD, ELEVEN
from tests.browser.player import Player
from tests.browser.test_fit import check_every_size

# Where the newest star is, part of the way through its flight and at the end.
_STAR_FLIGHT = """async () => {
  const { animate } = Element.prototype;
  const flight = await new Promise((resolve) => {
    Element.prototype.animate = function (...how) {
      const motion = animate.apply(this, how);
      if (this.matches(".star")) resolve(motion);
      return motion;
    };
    document.querySelector("#flip").click();
  });
  Element.prototype.animate = animate;
  const isOver = (selector, share) => {
    flight.currentTime = share * flight.effect.getComputedTiming().endTime;
    const star = flight.effect.target.getBoundingClientRect();
    const { left, top, right, bottom } = document.querySelector(selector).getBoundingClientRect();
    const [x, y] = [star.x + star.width / 2, star.y + star.height / 2];
    return left < x && x < right && top < y && y < bottom;
  };
  return [isOver("[data-standing=winner] .showing .card", 0.4), isOver("[data-seat='0'] .star", 1)];
}"""


@pytest.mark.soak
def test_the_most_crowded_moments_fit(new_page, site_url):
    player = Player(new_page(reduced_motion="reduce"), site_url, ELEVEN)
    page = player.flip().page
    check_every_size(player)
    for limit in (3, 100):
        check_every_size(player.paste(f"{CROWD}&war_limit={limit}").flip(2))
    player.paste(f"{CROWD}&war_limit=1").flip(2).ending()
    check_every_size(player)
    player.paste("upset&hands=2S3S,AH4H").flip()
    fallen = page.locator("[data-role=toppled] .card").bounding_box()
    assert fallen["width"] > fallen["height"]
    check_every_size(player)


def test_a_star_flies_from_the_winning_card_to_its_place(page, site_url):
    Player(page, site_url, "war_limit=3&face_down=0&hands=7S9S2S,7H3H4H").flip()
    assert page.evaluate(_STAR_FLIGHT) == [True, True]
