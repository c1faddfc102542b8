"""Times a press from one live table to the other: python -m benchmarks.together

The network's share is timed in the same run, as a bare MQTT message between the same two pages.
Both are on one computer, so they read one clock.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser import chromium
from tests.browser.agreement import AT_REST
from tests.browser.host import Host
from tests.browser.player import Player
from tests.browser.relays import copy_with_relays
from tests.browser.together import device, invite, join
from tests.browser.visitor import Visitors
from war.site.broker import Broker
from war.site.build import build_site

GAMES = {"Classic": "decks=4", "Prisoners": "rules=battle&decks=4&prisoners"}
PROBES = """async (address) => {
  const client = await (await import("./vendor/mqtt.js")).connectAsync(address);
  await client.subscribeAsync("bare");
  const now = () => performance.timeOrigin + performance.now();
  const painted = async () => {
    await new Promise(requestAnimationFrame);
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    return now();
  };
  addEventListener("click", (e) => (probes.sent = performance.timeOrigin + e.trueTime), true);
  window.probes = {
    send() {
      this.sent = now();
      client.publish("bare", "x".repeat(400));
    },
    awaitMessage() {
      this.arrived = new Promise((done) => client.once("message", () => done(now())));
    },
    awaitSight(selector) {
      this.arrived = new Promise((done) => new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        done(painted());
      }).observe(document.body, { subtree: true, attributes: true }));
    },
  };
}"""
STILL = "() => !document.getAnimations().some((a) => !a.animationName)"


def journey(sender: Page, receiver: Page) -> float:
    return float(receiver.evaluate("probes.arrived") - sender.evaluate("probes.sent"))


def time_a_flip(first: Player, last: Player) -> tuple[float, float, float]:
    for player in (first, last):
        player.page.wait_for_selector(AT_REST)
        player.page.wait_for_function(STILL)
    last.page.evaluate("probes.awaitMessage()")
    first.page.evaluate("probes.send()")
    network = journey(first.page, last.page)
    last.page.evaluate("probes.awaitSight('[data-ready-to-flip]')")
    first.page.click("#flip")
    ready = journey(first.page, last.page)
    first.page.evaluate("probes.awaitSight('[data-step=press], [data-step=flip]')")
    last.page.click("#flip")
    flipped = journey(last.page, first.page)
    last.page.wait_for_selector("[data-ready-to-flip]", state="detached")
    return network, ready, flipped


def measure(visitors: Visitors, address: str, relay: str, presses: int) -> str:
    ann = device(visitors, address)
    bob = join(device(visitors, invite(ann)))
    ann.page.wait_for_selector("#together", state="hidden")
    for player in (ann, bob):
        player.page.evaluate(PROBES, relay)
    times = [time_a_flip(ann, bob) for _ in range(presses)]
    return " | ".join(
        f"{statistics.median(each):.0f}, {statistics.quantiles(each, n=20)[-1]:.0f}"
        for each in zip(*times, strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=40, help="default: %(default)s")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Broker() as broker, sync_playwright() as driver:
        site = args.site or Path(scratch, "plain")
        if not args.site:
            build_site(site)
        visitors = Visitors(chromium.launch(driver))
        print("| Median, 95th (ms) | The network | Shown as ready | Cards set off |")
        print("|---|--:|--:|--:|")
        with Host({"/war/": copy_with_relays(site, Path(scratch, "war"), broker.url)}) as host:
            for title, link in GAMES.items():
                cells = measure(visitors, f"{host.url}war/#{link}", broker.url, args.presses)
                print(f"| {title} | {cells} |", flush=True)
                visitors.close()


if __name__ == "__main__":
    main()
