"""The sealed line, between separate browser contexts and through real brokers on loopback."""

import json
import re
from urllib.parse import urlsplit

import pytest

from tests.browser.relays import OPEN_LINE, SECRET
from tests.browser.visitor import open_game, run_python
from tests.mosquitto import Mosquitto

# What the relay's operator could do: read everything, and send anything.
OPERATOR = """async (address) => {
  const mqtt = await import("./vendor/mqtt.js");
  window.seen = [];
  window.operator = await mqtt.connectAsync(address, { reconnectPeriod: 0 });
  operator.on("message", (topic, payload) => seen.push([topic, payload.toString("latin1")]));
  await operator.subscribeAsync("war/#");
}"""


class Device:
    def __init__(self, visitors, host):
        self.page = open_game(visitors.new_page(), f"{host.url}war/")

    def open_line(self, secret=SECRET):
        run_python(self.page, OPEN_LINE.format(secret=secret))
        return self

    def line(self, code):
        run_python(self.page, f"from war.web.devices.relay import tested as line\n{code}")

    def wait_for(self, entry, times=1):
        """Wait until the log has had this entry so often, and hand over the log."""
        enough = "([entry, times]) => log.filter((each) => each === entry).length >= times"
        self.page.wait_for_function(enough, arg=[entry, times], polling=20)
        return self.page.evaluate("log.splice(0)")


@pytest.mark.soak
def test_two_devices_share_sealed_and_retained_messages(visitors, broker, relay_host):
    host = relay_host(broker)
    ann, bo = Device(visitors, host), Device(visitors, host)
    names = "import json, war.web.devices.relay as relay; json.dumps(relay.Relays().names())"
    assert json.loads(run_python(ann.page, names)) == [urlsplit(broker.url).hostname]
    assert not [path for path, _ in host.downloads if re.search("mqtt|relay", path)]

    ann.page.evaluate(OPERATOR, broker.url)
    assert ann.open_line().wait_for("(up)") == ["(up)"]
    texts = ["Ann " * 20_000, "", "Ann", "Ann", "Ånn has the A♠ 🦉"]
    ann.line(f"for text in {texts!r}: line.publish(0, text)")
    assert ann.wait_for(texts[-1]) == texts
    assert bo.open_line(SECRET.upper()).wait_for(texts[-1]) == ["(up)", texts[-1]]

    ann.page.wait_for_function("seen.length === 5")
    topics, payloads = zip(*ann.page.evaluate("seen"), strict=True)
    (topic,) = set(topics)
    assert re.fullmatch("war/[0-9a-f]{32}/0", topic)
    assert SECRET not in topic
    assert "Ann Ann" not in payloads[0]
    assert len(set(payloads)) == 5
    assert len(set(map(len, payloads[1:]))) == 1

    # Plain text, one byte, another seat's message, and nothing at all.
    ann.page.evaluate(
        """([topic, moved]) => {
          const bytes = Uint8Array.from(moved, (letter) => letter.charCodeAt(0));
          for (const each of ["Hello ".repeat(9), "!", bytes, ""]) operator.publish(topic, each);
        }""",
        [topic.removesuffix("0") + "1", payloads[-1]],
    )
    assert bo.wait_for("(junk)", 3) == ["(junk)"] * 3
    ann.line("line.publish(0, 'x' * 300_000)")
    ann.line("line.publish(0, 'Small')")
    refused_by_the_broker = isinstance(broker, Mosquitto)
    assert bo.wait_for("Small") == (["Small"] if refused_by_the_broker else ["(junk)", "Small"])

    bo.line("line.publish(1, 'Bo stays')")
    ann.wait_for("Bo stays")
    ann.line("line.publish(0, 'Bye'); line.close(clear=0); line.publish(0, 'Late'); line.close()")
    assert bo.wait_for("Bye") == ["Bo stays", "Bye"]
    ann.line("await line._task")
    assert ann.page.evaluate("log") == []
    ann.open_line().wait_for("Bo stays")
    ann.line("line.publish(2, 'Back')")
    assert ann.wait_for("Back") == ["Back"]


@pytest.mark.soak
def test_the_line_mends_itself(visitors, new_broker, relay_host):
    one, two = new_broker(), new_broker()
    host = relay_host(one, two)
    visitors.expect_outage(one.url)
    visitors.expect_outage(two.url)
    visitors.expect_errors(r"Failed to load resource.*vendor/mqtt\.js")
    ann = Device(visitors, host)

    host.cut_short.add("mqtt.js")
    with ann.page.expect_event("requestfailed"):
        ann.open_line().line("line.publish(0, 'Replaced'); line.publish(0, 'Early')")
    host.cut_short.clear()
    assert sorted(ann.wait_for("Early", 2)) == ["(up)", "(up)", "Early", "Early"]
    ann.line("line.publish(0, 'Twice')")
    assert ann.wait_for("Twice", 2) == ["Twice"] * 2

    one.stop()
    ann.line("line.publish(0, 'Once')")
    assert ann.wait_for("Once") == ["Once"]
    two.stop()
    assert ann.wait_for("(down)") == ["(down)"]
    one.start()
    assert ann.wait_for("Once") == ["(up)", "Once"]

    # A socket that looks open, and neither carries anything nor closes.
    ann.page.evaluate("""() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function () {
        this.send = this.close = () => {};
        WebSocket.prototype.send = send;
      };
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert ann.wait_for("Once", 2) == ["(down)", "(up)", "Once", "Once"]
