"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from war import link
from war.lab.questions.links import read_experiment
from war.link.position import read_position

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
