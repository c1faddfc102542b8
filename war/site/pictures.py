"""The court figures, and the PNG pictures for apps and link previews that cannot use SVG."""

import base64
import re
from pathlib import Path

from war.site import Files, node
from war.site.files import read_tree, under
from war.site.release import PREVIEW

ICON_SIZES = (192, 512)


def build_pictures(icon: bytes) -> Files:
    courts = read_tree(node.run_tool("courts", {}))
    rounded = icon.decode()
    drawings = {f"icon-{size}.svg": _sized(rounded, size) for size in ICON_SIZES} | {
        "apple-180.svg": _sized(_square(rounded, cards_scale=1), 180),
        # Android may crop this one to a circle.
        "maskable-512.svg": _sized(_square(rounded, cards_scale=0.84), 512),
        "preview.svg": _preview(courts),
    }
    drawn = read_tree(node.run_tool("pictures", {n: svg.encode() for n, svg in drawings.items()}))
    return {PREVIEW: drawn.pop("preview.png")} | under("static/icons", drawn) | under("art", courts)


def _sized(svg: str, pixels: int) -> str:
    return svg.replace("<svg ", f'<svg width="{pixels}" height="{pixels}" ', 1)


def _square(icon: str, *, cards_scale: float) -> str:
    """The icon with felt to its corners, for systems that cut their own shape."""
    style = f"#rim {{ display: none }} #cards {{ transform: scale({cards_scale}) }}"
    square = re.sub(r'(id="ground".*) rx="\d+"', r"\1", icon)
    return square.replace("<defs>", f"<style>{style}</style><defs>", 1)


def _preview(courts: Files) -> str:
    def embed(link: re.Match[str]) -> str:
        return f"data:image/svg+xml;base64,{base64.b64encode(courts[link[1]]).decode()}"

    return re.sub(
        r"art/(\w+\.svg)", embed, Path(__file__).with_name("preview.svg").read_text("utf-8")
    )
