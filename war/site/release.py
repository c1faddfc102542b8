"""The last step of every build: the site's address, its release name, and the offline list."""

import hashlib
import html
import json
import re
from urllib.parse import urlsplit

from war.site import BuildError, Files
from war.site.files import fingerprint

PREVIEW = "preview.png"
MQTT, MQTT_LICENCES = "vendor/mqtt.js", "vendor/mqtt-licences.txt"
ONLINE_ONLY = {"sw.js", PREVIEW, MQTT, MQTT_LICENCES}
RELEASE_TAG = re.compile(r'(?<=<meta name="war-release" content=")[^"]*')
PREVIEW_TAG = re.compile(r'<meta property="og:image" content="[^"]*"\s*/?>')
RELEASE_LINE = re.compile(rb"\Aconst RELEASE = .*\n")


def site_address(url: str) -> str:
    """Check an address given for the site, and return it as a folder's."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.query or parts.fragment or re.search(r"\s", parts.geturl()):
        raise BuildError(
            f"--url must be a whole address with no ? or #, such as https://example.org/war/, "
            f"not {url!r}"
        )
    return parts.geturl().removesuffix("/index.html").rstrip("/") + "/"


def seal(site: Files, address: str = "") -> Files:
    """Return the site as one named release. This needs no Node, and may be done again."""
    # No og:url: some apps would open that in place of the link, and lose the game in its fragment.
    picture = f'<meta property="og:image" content="{html.escape(address + PREVIEW)}">'
    page = PREVIEW_TAG.sub(lambda _: picture, RELEASE_TAG.sub("", site["index.html"].decode()))
    worker = RELEASE_LINE.sub(b"", site["sw.js"])
    name = fingerprint(site | {"index.html": page.encode(), "sw.js": worker})

    sealed = site | {"index.html": RELEASE_TAG.sub(name, page).encode()}
    digests = {
        "./" if path == "index.html" else path: hashlib.sha256(content).hexdigest()
        for path, content in sorted(sealed.items())
        if path not in ONLINE_ONLY
    }
    release = json.dumps({"name": name, "files": digests})
    return sealed | {"sw.js": f"const RELEASE = {release};\n".encode() + worker, ".nojekyll": b""}
