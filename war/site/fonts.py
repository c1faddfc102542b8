"""The rounded typefaces, one for each script.

The table is all in their heavy cuts, which come with the first paint. Dialogs have sentences to
read, in light cuts that `READING` declares, and that are fetched only when a dialog needs them.
"""

from typing import NamedTuple

from war.site import Files, node

READING = "vendor/reading.css"


class Face(NamedTuple):
    """One typeface.

    `heavy` and `light` are the package's weights that look most like Fredoka's 600 and 400.
    """

    family: str
    subset: str
    heavy: int
    light: int
    descriptors: str = ""

    @property
    def name(self) -> str:
        return self.family.lower().replace(" ", "-")

    @property
    def package(self) -> str:
        return f"@fontsource/{self.name}"

    def file(self, cut: int) -> str:
        return f"{self.name}-{self.subset}-{cut}"

    def rule(self, family: str, weight: int, path: str) -> str:
        return (
            f'@font-face{{font-family:"{family}";font-weight:{weight};font-display:swap;'
            f"src:url({path}.woff2);{self.descriptors}}}"
        )


FACES = (
    Face("Fredoka", "latin", 600, 400),
    Face("Nunito", "latin-ext", 800, 500, "unicode-range:U+100-151,U+154-21B"),
    # At full size it looks larger than Fredoka's digits, and long words break.
    Face("Nunito", "cyrillic", 800, 500, "unicode-range:U+400-45F;size-adjust:93%"),
    # Its own lines are half as tall again as Fredoka's.
    Face(
        "Baloo Bhaijaan 2",
        "arabic",
        700,
        500,
        "unicode-range:U+600-6FF;ascent-override:97%;descent-override:24%",
    ),
)
FONT_FACES = "".join(f.rule(f.family, 600, f"vendor/{f.file(f.heavy)}") for f in FACES)


def build_fonts() -> Files:
    fonts = {
        f"vendor/{face.file(cut)}.woff2": (
            node.package(face.package) / f"files/{face.file(cut)}-normal.woff2"
        ).read_bytes()
        for face in FACES
        for cut in (face.heavy, face.light)
    }
    return fonts | {READING: _reading_styles().encode()}


def _reading_styles() -> str:
    """The CSS for the light cuts.

    Its families have names of their own, so that no word on the table changes when it comes.
    """
    rules = [
        face.rule(f"{face.family} Text", weight, face.file(cut))
        for face in FACES
        for weight, cut in ((400, face.light), (600, face.heavy))
    ]
    families = list(dict.fromkeys(f'"{face.family} Text"' for face in FACES))
    return (
        f"{''.join(rules)}.sheet{{--font:{families[0]},var(--display);font-family:var(--font)}}"
        f".sheet:not(:lang(en)){{--font:{','.join(families)},var(--display)}}"
    )
