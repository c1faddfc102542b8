"""Which relays a site may name, and what naming them changes."""

import re

import pytest

from war.cli.main import main
from war.site import BuildError
from war.site.files import read_tree
from war.site.relays import relay_addresses


@pytest.mark.parametrize(
    ("given", "named"),
    [
        (["", " "], []),
        ([" WSS://Relay.Example.org:443 "], ["wss://relay.example.org/"]),
        (
            ["wss://a.test/Mqtt,\nwss://b.test:88", "wss://a.test/Mqtt"],
            ["wss://a.test/Mqtt", "wss://b.test:88/"],
        ),
        (["wss://bücher.test."], ["wss://xn--bcher-kva.test/"]),
        (["ws://localhost:81 ws://127.0.0.1"], ["ws://localhost:81/", "ws://127.0.0.1/"]),
    ],
)
def test_addresses_are_tidied(given, named):
    assert relay_addresses(given) == named


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("a.test", "begins with wss://"),
        ("https://a.test", "begins with wss://"),
        ("ws://a.test", "only for localhost"),
        ("ws://127.0.0.1.a.test", "only for localhost"),
        ("ws://localhost.a.test", "only for localhost"),
        ("ws://192.0.2.1", "only for localhost"),
        ("wss://", "valid host"),
        ("wss://*.a.test", "valid host"),
        ("wss://a.test;script-src", "valid host"),
        ("wss://a.test:0", "valid host"),
        ("wss://a.test:99999", "valid host"),
        ("wss://[::1]", "IPv6"),
        ("wss://ann:secret@a.test", "password"),
        ('wss://a.test/">', "plain path"),
        ("wss://a.test/?key=1", "plain path"),
    ],
)
def test_unusable_addresses_are_refused(address, reason):
    with pytest.raises(BuildError, match=reason):
        relay_addresses([address])


def test_only_a_site_with_relays_may_reach_them_or_holds_their_code(site_folder, tmp_path):
    assert (
        main(["build", str(tmp_path), "--relay", "wss://a.test/mqtt", "--relay", "wss://b.test"])
        == 0
    )
    plain, live = read_tree(site_folder), read_tree(tmp_path)
    assert not re.search(rb"connect-src|wss?://", plain["index.html"])
    allowed = re.findall(rb'connect-src ([^;"]*)', live["index.html"])
    assert allowed == [b"'self' wss://a.test/mqtt wss://b.test/"]
    added = {"static/relay.js", "vendor/mqtt.js", "vendor/mqtt-licences.txt"}
    assert live.keys() - plain.keys() == added
    assert b"vendor/mqtt" not in live["sw.js"]

    # The Pages workflow passes an empty text when its variable is not set.
    assert main(["build", str(tmp_path), "--relay", ""]) == 0
    assert read_tree(tmp_path) == plain
