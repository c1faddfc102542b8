"""Copies of the built site that name relays, and a line to open in them.

Brokers are real, and listen only on loopback. A WebSocket to any other address fails the test. The
fixtures are:

- `relay_site_url`: a site that names `broker`. Open it with `visitors.new_page()`, once for each
  device.
- `broker`: one to `stop()` and `start()` again, empty. Call `visitors.expect_outage(broker.url)`
  first.
- `new_broker()` and `relay_host(one, two)`: more brokers, and a host whose site names them.
"""

from pathlib import Path

from war.site.files import read_tree, write_tree
from war.site.relays import name_relays, relay_addresses, relay_files
from war.site.release import seal

SECRET = "0123456789abcdef0123456789abcdef"
OPEN_LINE = """
import js
from war.web.devices import relay
log = js.window.log = js.Array.new()
relay.tested = relay.Line(
    {secret!r}, heard=log.push, junk=lambda: log.push("(junk)"),
    changed=lambda up: log.push("(up)" if up else "(down)"), ticked=lambda: None,
)
"""


def copy_with_relays(site_folder: Path, folder: Path, *addresses: str) -> Path:
    """Seal the site again with these relays, which takes no build."""
    site = name_relays(read_tree(site_folder) | relay_files(), relay_addresses(addresses))
    write_tree(folder, seal(site))
    return folder
