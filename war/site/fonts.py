"""The rounded typefaces, one for each script. static/css/tokens.css says who uses them."""

from typing import NamedTuple

from war.site import Files, node


class Face(NamedTuple):
    """`cut` is the package's file, in the weight that looks most like Fredoka's 600."""

    family: str
    cut: str
    descriptors: str = ""

    @property
    def name(self) -> str:
        return self.family.lower().replace(" ", "-")

    @property
    def package(self) -> str:
        return f"@fontsource/{self.name}"

    @property
    def path(self) -> str:
        return f"vendor/{self.name}-{self.cut}.woff2"


FACES = (
    Face("Fredoka", "latin-600"),
    Face("Nunito", "latin-ext-800", "unicode-range:U+100-151,U+154-21B"),
    # At full size it looks larger than Fredoka's digits, and long words break.
    Face("Nunito", "cyrillic-800", "unicode-range:U+400-45F;size-adjust:93%"),
    # Its own lines are half as tall again as Fredoka's.
    Face(
        "Baloo Bhaijaan 2",
        "arabic-700",
        "unicode-range:U+600-6FF;ascent-override:97%;descent-override:24%",
    ),
)
FONT_FACES = "".join(
    f'@font-face{{font-family:"{face.family}";font-weight:600;font-display:swap;'
    f"src:url({face.path});{face.descriptors}}}"
    for face in FACES
)


def build_fonts() -> Files:
    return {
        face.path: (
            node.package(face.package) / f"files/{face.name}-{face.cut}-normal.woff2"
        ).read_bytes()
        for face in FACES
    }
