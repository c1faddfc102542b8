"""Takes comments and indentation out of the page, and changes nothing else."""

import re

_CSS_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|url\([^)"']*\)"""
_CSS_COMMENT = re.compile(rf"({_CSS_STRING})|/\*.*?\*/", re.DOTALL)
_CSS_SPACE = re.compile(rf"({_CSS_STRING})|\s*([{{}};,])\s*|(:)\s+|\s+", re.DOTALL)
_SCRIPT_COMMENT_LINES = re.compile(
    r"^[ \t]*(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.DOTALL | re.MULTILINE
)
_PAGE_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_INDENT = re.compile(r"\n\s+")


def slim_css(css: str) -> str:
    css = _CSS_COMMENT.sub(lambda found: found[1] or "", css)
    return _CSS_SPACE.sub(lambda found: found[1] or found[2] or found[3] or " ", css).strip()


def slim_script(code: str) -> str:
    """Removes a script's indentation and whole-line comments.

    A script with a template of several lines is left as it is.
    """
    bare = _SCRIPT_COMMENT_LINES.sub("", code)
    if any(line.count("`") % 2 for line in bare.splitlines()):
        return code
    return _INDENT.sub("\n", bare).strip()


def slim_page(page: str, *, keep: str) -> str:
    """Removes a page's indentation, and every comment but `keep`."""
    bare = _PAGE_COMMENT.sub(lambda found: keep if found[0] == keep else "", page)
    return _INDENT.sub("\n", bare)
