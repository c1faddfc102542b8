"""The page needs nothing that Safari 16.4, Firefox 114 or Chrome 105 lacks."""

import shutil
import subprocess

import pytest

from tests.site.oldest_browsers import (
    too_new_in_calls,
    too_new_in_css,
    too_new_in_javascript,
    too_new_in_selectors,
)
from war.site import CHECKOUT, node

# One browser's own, or a finishing touch. A value of one of these properties passes with it.
OPTIONAL_CSS = {
    *("-webkit-tap-highlight-color", "-webkit-touch-callout", "@property", "break-after"),
    *("cursor", "forced-color-adjust", "resize", "text-wrap"),
    *(":-moz-progress-bar", ":-moz-range-thumb", ":-webkit-slider-thumb"),
    *(":-webkit-progress-bar", ":-webkit-progress-value"),
}
# Wherever these are used, the page asks for them first or catches their absence.
OPTIONAL_CALLS = {
    *("ClipboardItem", "clipboard.write", "navigator.share", "navigator.vibrate"),
    *(".userActivation", "navigator.userActivation", ".hasBeenActive", ".isActive"),
    *(".userAgentData", "navigator.userAgentData", ".wakeLock", "navigator.wakeLock"),
}
SCRIPTS = sorted((CHECKOUT / "static").rglob("*.js"))


def found_in(files, *finders, but):
    return [
        f"{file.relative_to(CHECKOUT)}: {name}"
        for file in files
        for find in finders
        for name in sorted(find(file.read_text("utf-8")))
        if name.partition(": ")[0] not in but
    ]


def test_the_stylesheets():
    assert found_in(CHECKOUT.glob("static/**/*.css"), too_new_in_css, but=OPTIONAL_CSS) == []


def test_the_scripts():
    assert found_in(SCRIPTS, too_new_in_javascript, too_new_in_selectors, but=OPTIONAL_CALLS) == []


def test_the_dom_layer():
    files = CHECKOUT.glob("war/web/**/*.py")
    assert found_in(files, too_new_in_calls, too_new_in_selectors, but=OPTIONAL_CALLS) == []


def test_the_syntax_of_the_scripts_is_that_of_2022():
    acorn = [shutil.which("node"), node.package("acorn") / "bin/acorn"]
    command = [*acorn, "--ecma2022", "--module", "--silent", *SCRIPTS]
    assert subprocess.run(command, capture_output=True, text=True, check=False).stderr == ""


@pytest.mark.parametrize(
    ("find", "code", "too_new"),
    [
        (too_new_in_css, "a:has(b) { height: calc(100dvh - 1cqw); }", {":has", "1dvh"}),
        (too_new_in_css, "@supports (height: 1dvh) { a { height: 9dvh; } }", set()),
        (too_new_in_css, "a { color: color-mix(in srgb, red, blue); }", {"color-mix()"}),
        (too_new_in_css, "a { grid-template-rows: subgrid; }", {"grid-template-rows: subgrid"}),
        (too_new_in_css, "a { color: red; b { color: blue; } }", {":nesting"}),
        (too_new_in_css, "@starting-style { a { opacity: 0; } }", {"@starting-style"}),
        (too_new_in_css, "a { -webkit-user-select: none; user-select: none; }", set()),
        (too_new_in_css, "a { user-select: none; }", {"user-select"}),
        (too_new_in_javascript, "list.toSorted().at(-1); a.union(b)", {".toSorted", ".union"}),
        (too_new_in_calls, "js.AbortSignal.any(signals)", {"AbortSignal.any"}),
        (too_new_in_calls, "find('#menu').showPopover()", {".showPopover"}),
        (too_new_in_selectors, "find('li:has(b):not(:empty)')", {":has"}),
    ],
)
def test_what_is_found(find, code, too_new):
    assert find(code) == too_new
