"""Finds what some CSS, JavaScript or page Python uses that the oldest supported browsers lack.

The facts are MDN's compatibility data. Names are matched by their spelling alone.
"""

import json
import re
from collections import defaultdict
from functools import cache

from war.site import node

OLDEST = {"safari": (16, 4), "safari_ios": (16, 4), "firefox": (114,), "chrome": (105,)}
_COMMENTS_AND_STRINGS = re.compile(r"""/\*.*?\*/|url\([^)"]*\)|"[^"\n]*"|'[^'\n]*'""", re.DOTALL)
_SUPPORTS = re.compile(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")
_DECLARATION = re.compile(r"(?<=[{;])\s*([\w-]+)\s*:([^;{}]*)(?=[;}])")
_WORD = re.compile(r"(?<![\w#-])[a-z][a-z0-9-]*(?![\w(-])")
_NEW_UNITS = {
    "viewport_percentage_units_dynamic": "dvh dvw dvi dvb dvmin dvmax",
    "viewport_percentage_units_large": "lvh lvw lvi lvb lvmin lvmax",
    "viewport_percentage_units_small": "svh svw svi svb svmin svmax",
}


def too_new_in_css(css):
    """What is inside `@supports` passes, and so does a property beside its `-webkit-` twin."""
    css = _SUPPORTS.sub("", _COMMENTS_AND_STRINGS.sub("", css))
    css = re.sub(r"-webkit-([\w-]+):[^;]*; \1:[^;}]*", "", css)
    declarations = _DECLARATION.findall(css)
    preludes = " ".join(re.findall(r"([^{};]*)\{", css))
    conditions = " ".join(re.findall(r"@(?:media|container)([^{]*)\{", css))
    used = {
        *too_new_in_selectors(preludes),
        *(f"@{name}" for name in re.findall(r"@([\w-]+)", css)),
        *(f"({name})" for name in re.findall(r"\(([a-z-]+)", conditions)),
        *(f"{name}()" for name in re.findall(r"(?<![:\w-])([a-z][\w-]*)\(", css)),
        *(f"1{unit}" for _, value in declarations for unit in re.findall(r"\d([a-z]+)", value)),
        *(name for name, _ in declarations),
        *(f"{name}: {word}" for name, value in declarations for word in _WORD.findall(value)),
    }
    if re.search(r"&|\{[^{}]*;[^{}]*\{", css):
        used.add(":nesting")
    if re.search(r":nth-[\w-]+\([^)]* of ", css):
        used.add(":nth-child(of)")
    if re.search(r"\(from ", css):
        used.add("rgb(from)")
    return used & _too_new(_css_features)


def too_new_in_selectors(text):
    return {f":{name}" for name in re.findall(r":([a-z-]+)", text)} & _too_new(_css_features)


def too_new_in_calls(code):
    """In JavaScript or Python: `.camelCase`, `Owner.name`, `new Class` and `js.Class`.

    A bare `.name` in small letters is too often the game's own.
    """
    unprefixed = re.sub(r"\b(js|window|globalThis)\.", "", code)
    used = {
        *re.findall(r"\.[a-z]+[A-Z]\w*", code),
        *(f".{name}" for name in re.findall(r"\b([a-z]+[A-Z]\w*)\(", code)),
        *re.findall(r"\b(?=(\w+\.\w+))", unprefixed),
        *re.findall(r"(?:\bnew |\bjs\.)([A-Z]\w+)", code),
    }
    return used & _too_new(_script_features)


def too_new_in_javascript(code):
    """Also the language's own methods, such as `.union(`."""
    methods = {f".{name}" for owner in _data()["javascript"]["builtins"].values() for name in owner}
    called = set(re.findall(r"(\.\w+)\(", code)) & methods
    return too_new_in_calls(code) | (called & _too_new(_script_features))


@cache
def _data():
    return json.loads((node.package("@mdn/browser-compat-data") / "data.json").read_bytes())


@cache
def _too_new(features):
    """The spellings that have no meaning which all the oldest browsers know."""
    is_known = defaultdict(bool)
    for spelling, feature in features():
        is_known[spelling] |= _is_in_all_oldest(feature)
    return {spelling for spelling, known in is_known.items() if not known}


def _css_features():
    css = _data()["css"]
    yield from ((f":{name}", each) for name, each in _children(css["selectors"]))
    yield from ((f"@{name}", each) for name, each in _children(css["at-rules"]))
    yield from ((f"({name})", each) for name, each in _children(css["at-rules"]["media"]))
    yield from ((f"{name}()", each) for name, each in _descendants(css["types"]))
    yield ":nth-child(of)", css["selectors"]["nth-child"]["of_syntax"]
    yield "rgb(from)", css["types"]["color"]["rgb"]["relative_syntax"]
    for name, each in _children(css["types"]["length"]):
        yield from ((f"1{unit}", each) for unit in _NEW_UNITS.get(name, name).split())
    for name, each in _children(css["properties"]):
        yield name, each
        yield from ((f"{name}: {word}", value) for word, value in _children(each))


def _script_features():
    owners = _data()["api"] | _data()["javascript"]["builtins"]
    for owner, each in _children(owners):
        yield (owner if owner[0].isupper() else f".{owner}"), each
        for name, member in _children(each):
            plain = name.removesuffix("_static")
            yield f".{plain}", member
            yield f"{owner}.{plain}", member
            if owner in {"Clipboard", "Document", "Navigator"}:
                yield f"{owner.lower()}.{plain}", member


def _children(feature):
    return [(name, each) for name, each in feature.items() if "__compat" in each]


def _descendants(feature):
    for name, each in _children(feature):
        yield name, each
        yield from _descendants(each)


def _is_in_all_oldest(feature):
    support = feature["__compat"]["support"]
    return all(_has(support.get(browser, []), version) for browser, version in OLDEST.items())


def _has(support, version):
    def is_reached(mark):
        numbers = re.findall(r"\d+", mark or "")
        return bool(numbers) and tuple(map(int, numbers)) <= version

    return any(
        is_reached(each["version_added"])
        and not is_reached(each.get("version_removed"))
        and each.keys().isdisjoint({"flags", "prefix", "alternative_name"})
        for each in (support if isinstance(support, list) else [support])
    )
