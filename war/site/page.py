"""Turns the checkout's index.html into the site's: one file that paints with no other.

index.html must have `<!-- build:head -->` before its first script, an `og:image`, and a
Content-Security-Policy with a `script-src`, which gains the inlined scripts' hashes. Only tags of
exactly these forms are inlined:

- <link rel="stylesheet" href="static/…">
- <script src="static/…"></script>
"""

import base64
import hashlib
import html
import json
import posixpath
import re
import tomllib
from collections.abc import Sequence

from war.site import CHECKOUT, BuildError, Files
from war.site.fonts import FONT_FACES
from war.site.language import LanguageFiles
from war.site.runtime import Runtime
from war.site.runtime.patches import refuse_packages
from war.site.slim import slim_css, slim_page, slim_script

MARKER = "<!-- build:head -->"
STYLESHEET = re.compile(r'<link rel="stylesheet" href="(static/[^"]+)"\s*/?>')
SCRIPT = re.compile(r'<script src="(static/[^"]+)"></script>')
RELATIVE_URL = re.compile(r"""url\((["']?)(?![a-z]+:|[#/"']|%23)""")
# Imports make many objects and no garbage, so the collector sits them out, and skips them later.
ENTRY = """import gc, js
gc.disable()
from war.web.app import start
gc.freeze()
gc.enable()
start()
js.warBoot.started()"""


def build_page(
    source: str, static: Files, runtime: Runtime, languages: Sequence[LanguageFiles] = ()
) -> tuple[bytes, Files]:
    """Return the page, and the static files that it has not taken into itself."""
    if not 0 <= source.find(MARKER) < source.find("static/boot.js"):
        raise BuildError(f"index.html needs {MARKER} in its head, before static/boot.js")
    inlined: set[str] = set()
    allowed_scripts = ["script-src"]

    def take(name: str) -> str:
        if name not in static:
            raise BuildError(f"index.html refers to {name}, which does not exist")
        inlined.add(name)
        return static[name].decode().replace("\r\n", "\n")

    def style(link: re.Match[str]) -> str:
        folder = posixpath.dirname(link[1])
        css = RELATIVE_URL.sub(lambda url: f"{url[0]}{folder}/", slim_css(take(link[1])))
        return f"<style>\n{css}</style>"

    def script(tag: re.Match[str]) -> str:
        code = slim_script(take(tag[1]))
        digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
        allowed_scripts.append(f"'sha256-{digest}'")
        return f"<script>{code}</script>"

    page = slim_page(source, keep=MARKER).replace(MARKER, _head(runtime, languages))
    page = SCRIPT.sub(script, STYLESHEET.sub(style, page))
    page = page.replace("script-src", " ".join(allowed_scripts), 1)
    return page.encode(), {name: data for name, data in static.items() if name not in inlined}


def _head(runtime: Runtime, languages: Sequence[LanguageFiles]) -> str:
    settings = tomllib.loads((CHECKOUT / "pyscript.toml").read_text("utf-8"))
    refuse_packages(settings)
    config = html.escape(json.dumps(settings | {"interpreter": f"./{runtime.interpreter}"}))
    plan = {
        "pyscript": runtime.pyscript,
        "interpreter": runtime.interpreter,
        "extras": runtime.extras,
        "downloads": {
            name: {"path": path, "size": len(runtime.files[path])}
            for name, path in runtime.downloads.items()
        },
    }
    spoken = {"en": {"name": "English", "dir": "ltr"}} | {each.tag: each.plan for each in languages}
    offered = json.dumps(spoken, ensure_ascii=False, separators=(",", ":"))
    modules = sorted(name for name in runtime.files if name.endswith((".js", ".mjs")))
    return "\n".join(
        [
            '<meta name="war-release" content="">',
            f"<style>{FONT_FACES}</style>",
            *(f'<link rel="modulepreload" href="{name}">' for name in modules),
            f'<script type="application/json" id="boot-plan">{json.dumps(plan)}</script>',
            f'<script type="application/json" id="languages">{offered}</script>',
            # With no target, PyScript would add an element of its own to the body.
            f'<script type="py" target="head" config="{config}">\n{ENTRY}\n</script>',
        ]
    )
