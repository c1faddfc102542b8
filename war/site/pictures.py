"""The PNG pictures for apps and link previews that cannot use SVG."""

import re
from pathlib import Path

from war.site import CHECKOUT, Files, node
from war.site.files import read_tree, under
from war.site.release import PREVIEW

ICON_SIZES = (192, 512)


def build_pictures(icon: bytes) -> Files:
    rounded = icon.decode()
    drawings = {f"icon-{size}.svg": _sized(rounded, size) for size in ICON_SIZES} | {
        "apple-180.svg": _sized(_square(rounded, cards_scale=1), 180),
        # Android may crop this one to a circle.
        "maskable-512.svg": _sized(_square(rounded, cards_scale=0.8), 512),
        "preview.svg": _preview(),
    }
    drawn = read_tree(node.run_tool("pictures", {n: svg.encode() for n, svg in drawings.items()}))
    preview = drawn.pop("preview.png")
    return {PREVIEW: preview} | under("static/icons", drawn)


def _sized(svg: str, pixels: int) -> str:
    return svg.replace("<svg ", f'<svg width="{pixels}" height="{pixels}" ', 1)


def _square(icon: str, *, cards_scale: float) -> str:
    """The icon with felt to its corners, for systems that cut their own shape."""
    square = re.sub(r'(id="ground".*) rx="\d+"', r"\1", icon)
    return square.replace('id="cards"', f'id="cards" transform="scale({cards_scale})"', 1)


def _preview() -> str:
    """preview.svg with the sprites that it uses copied in, each under ids of its own."""
    preview = Path(__file__).with_name("preview.svg").read_text("utf-8")
    for name in ("cards", "characters"):
        sprite = (CHECKOUT / f"static/art/{name}.svg").read_text("utf-8")
        sprite = re.sub(r'( id="| href="#)', rf"\1{name}-", sprite)
        preview = preview.replace(f"{name}.svg#", f"#{name}-")
        preview = preview.replace("<defs>", f"<defs>{sprite}", 1)
    return preview
