"""The manual's examples run, and its links and paths lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from war import link
from war.lab.questions.links import read_experiment
from war.link.position import read_position

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = (".github", "benchmarks", "docs", "scripts", "static", "tests", "war")
SOURCE = [
    f"/{path.relative_to(ROOT).as_posix()}{'/' if path.is_dir() else ''}"
    for pattern in ("*", *(f"{folder}/**/*" for folder in FOLDERS))
    for path in ROOT.glob(pattern)
]
# A file or folder in backticks, or given to Python in a command.
PATH = r"(?:`|python3 )(\w[\w./-]*(?:/|\.(?:css|html|m?js|jsonl?|md|pot?|py|svg|toml|yml)))[` \n]"
# What a build, an export or a translator makes.
NOT_IN_THE_SOURCE = {"languages/", "vendor/", "war-saves-DATE.json", "it.po"}


def found(pattern, pages=PAGES):
    return [
        pytest.param(page, match, id=page.name)
        for page in pages
        for match in re.findall(pattern, page.read_text("utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize(("page", "code"), found("```python\n(.*?)```"))
def test_python_examples_run(page, code):
    if code.startswith(">>>"):
        example = doctest.DocTestParser().get_doctest(code, {}, page.name, page.name, 0)
        assert doctest.DocTestRunner().run(example).failed == 0
    else:
        exec(code, {})


@pytest.mark.parametrize(("page", "target"), found(r"\]\((?!http|#)([^)#]+)"))
def test_files_that_pages_link_to_exist(page, target):
    assert (page.parent / target).exists()


def test_headings_that_pages_link_to_exist():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text("utf-8")):
            text = (page.parent / file if file else page).read_text("utf-8").lower()
            headings = (re.sub(r"[^\w -]", "", each) for each in re.findall("(?m)^#+ (.*)", text))
            assert anchor in [heading.replace(" ", "-") for heading in headings], page


@pytest.mark.parametrize(("page", "fragment"), found(r"`(#\w+=[^`]+)`"))
def test_example_links_open(page, fragment):
    read = read_experiment if "lab" in link.fields(fragment) else link.read_link
    assert read_position(fragment) or read(fragment)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_files_that_pages_name_exist(page):
    """A page may give only the end of a path, such as `engine/judge.py`."""
    named = set(re.findall(PATH, page.read_text("utf-8"))) - NOT_IN_THE_SOURCE
    missing = [path for path in named if not any(each.endswith(f"/{path}") for each in SOURCE)]
    assert missing == []
