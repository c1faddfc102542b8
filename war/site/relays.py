"""The relays that a site names for live play: their addresses, and what they add to the site."""

import ipaddress
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from war.site import CHECKOUT, BuildError, Files, node
from war.site.licences import build_bundle_licences
from war.site.release import MQTT, MQTT_LICENCES

LINE = "static/relay.js"
USUAL_PORTS = {"wss": 443, "ws": 80}
# What a Content-Security-Policy can name, and a browser will not rewrite.
HOST = re.compile(r"([a-z0-9-]+\.)*(?!0x|\d+$)[a-z0-9-]+")
PATH = re.compile(r"(/[\w~-][\w.~-]*)*/?", re.ASCII)
POLICY = re.compile(
    r'(<meta http-equiv="Content-Security-Policy" content="[^"]*?)(?:; connect-src [^";]*)?">'
    r'(?:<meta name="war-relays" content="[^"]*">)?'
)


def relay_addresses(given: Iterable[str]) -> list[str]:
    """Check the addresses, and return each once. One text may hold several, or none."""
    texts = [given] if isinstance(given, str) else given
    words = (word for text in texts for word in text.replace(",", " ").split())
    return list(dict.fromkeys(map(_address, words)))


def relay_files() -> Files:
    """The files that only a site with a relay ships."""
    return {
        LINE: (CHECKOUT / LINE).read_bytes(),
        MQTT: (node.package("mqtt") / "dist/mqtt.esm.js").read_bytes(),
        MQTT_LICENCES: build_bundle_licences("mqtt", "MQTT.js"),
    }


def name_relays(site: Files, addresses: list[str]) -> Files:
    """Let the page reach exactly these relays. This needs no Node, and may be done again."""
    named = " ".join(addresses)
    ending = f'; connect-src \'self\' {named}"><meta name="war-relays" content="{named}">'
    page = POLICY.sub(lambda tag: tag[1] + (ending if named else '">'), site["index.html"].decode())
    unused = () if named else (LINE, MQTT, MQTT_LICENCES)
    kept = {name: content for name, content in site.items() if name not in unused}
    return kept | {"index.html": page.encode()}


def _address(word: str) -> str:
    def refusal(need: str) -> BuildError:
        return BuildError(f"--relay {need}, such as wss://relay.example.org/mqtt, not {word!r}")

    try:
        parts = urlsplit(word)
        host = (parts.hostname or "").encode("idna").decode().removesuffix(".")
        port = parts.port
    except ValueError:
        raise refusal("must have a valid host and port") from None
    if parts.scheme not in USUAL_PORTS:
        raise refusal("must be a WebSocket address that begins with wss://")
    if "@" in parts.netloc:
        raise BuildError("--relay cannot hold a user or a password: every visitor could read it")
    if ":" in host:
        raise refusal("must name its host, as a page's security policy cannot allow an IPv6 number")
    number = _ip_number(host)
    if port == 0 or not (number or HOST.fullmatch(host)):
        raise refusal("must have a valid host and port")
    if parts.query or parts.fragment or not PATH.fullmatch(parts.path):
        raise refusal("must have a plain path with no ? or #")
    if parts.scheme == "ws" and not (number.is_loopback if number else host == "localhost"):
        raise refusal("may use ws:// only for localhost or 127.0.0.1. Elsewhere it needs wss://")
    place = host if port in {None, USUAL_PORTS[parts.scheme]} else f"{host}:{port}"
    return f"{parts.scheme}://{place}{parts.path or '/'}"


def _ip_number(host: str) -> ipaddress.IPv4Address | None:
    try:
        return ipaddress.IPv4Address(host)
    except ValueError:
        return None
