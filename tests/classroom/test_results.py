import json
import re
import textwrap
import zlib
from base64 import b32encode
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from tests.classroom.pupils import NAMES, SUMS, TABLES, result, whole_class, work
from war.classroom.records.result_links import LONGEST_TEXT, Refused, results_in, write_result
from war.classroom.records.results import TaskResult, first_name, write_answers
from war.classroom.records.tasks import sealed
from war.link.names import write_names

SITE = "https://example.org/war/#"
ADA, BEN = result(), result("Ben", 2, "7+8 -3--5 ^358", "1/2?3/4 -3?5", SUMS)


def address(each):
    return SITE + write_result(each)


def version_1(name, lines):
    packed = b32encode(zlib.compress(lines.encode(), 9, -15)).decode().rstrip("=").lower()
    return sealed({"v": "1", "result": write_names([name]), "work": packed})


def released_address(each):
    """As the releases with version 1 wrote it."""
    task = each.task
    parts = (*task[:3], task.seed or "", each.pupil, each.practised, write_answers(each.answers))
    return SITE + version_1(each.name, "\n".join(map(str, parts)))


def redirected(link):
    return f"https://mail.example/url?q={quote(link, safe='')}&sa=D&usg=AOv1"


def filtered(link, percent):
    """As a mail filter rewrites it, with another sign for each %."""
    escaped = re.sub(r"[^\w.]|_", lambda sign: f"{percent}{ord(sign[0]):02X}", link)
    return f"https://filter.example/v2/url?u={escaped}&d=Dw"


def wrapped(text, width, between="\r\n> "):
    return between.join(text[at : at + width] for at in range(0, len(text), width))


both_versions = pytest.mark.parametrize("write", [address, released_address])
MAIL = {
    "redirect": redirected,
    "two redirects": lambda link: redirected(redirected(link)),
    "markdown": lambda link: re.sub(r"([~_&#-])", r"\\\1", link),
    "html": lambda link: link.replace("&", "&amp;"),
    "dashes": lambda link: filtered(link, "-"),
    "dashes round a redirect": lambda link: filtered(redirected(link), "-"),
    "stars": lambda link: re.sub("[%~#]", "*", redirected(link)),
    "stars alone": lambda link: re.sub("[~#]", "*", link),
}


@both_versions
@pytest.mark.parametrize("mail", MAIL)
def test_a_whole_class_survives_mail_wherever_its_lines_end(write, mail):
    pupils = whole_class(size=len(NAMES))
    for width in (1000, 76, 72, 37, 13, 7, 5):
        chat = "\n\n".join(wrapped(MAIL[mail](write(each)), width) for each in pupils)
        assert results_in(chat) == pupils


def test_a_result_is_one_run_that_needs_nothing_round_it():
    run = write_result(BEN).removeprefix("v=2&result=")
    assert re.fullmatch("[a-z0-9]+", run)
    for between in ("=\n", "\n| ", "-\n"):
        assert results_in(f"x9{wrapped(run, 4, between).upper()}x9") == [BEN]


@both_versions
@pytest.mark.parametrize("then", ["…\n", "... ", "\n", " see "])
def test_a_shortened_preview_beside_its_link_is_no_refusal(write, then):
    link = write(result("Оля"))
    for end in range(len(link)):
        assert results_in(f"{link[:end]}{then}{link} {link[:end]}") == [result("Оля")]


@both_versions
def test_each_pupil_is_refused_once(write):
    links = [write(result("Ada", number)) for number in range(10)]
    chat = "\n".join(wrapped(link[:-cut], 72) for cut in (3, 3, 9) for link in links)
    assert [each.name for each in results_in(chat)] == ["Ada"] * 10


def test_two_cut_results_of_one_pupil_are_one_refusal():
    chat = f"{address(ADA)[:-5]} {address(ADA.after(work('7x8')))[:-5]}"
    assert [each.name for each in results_in(chat)] == ["Ada"]


def test_a_later_result_that_was_cut_is_refused_beside_the_earlier():
    later = address(ADA.after(work("7x8")))[:-5]
    for width in range(13, 80):
        taken, refused = results_in(f"{address(ADA)} {wrapped(later, width)}")
        assert (taken, type(refused), refused.name) == (ADA, Refused, "Ada")


def test_links_of_version_2_keep_their_meaning():
    frozen = json.loads(Path(__file__).with_name("version_2.json").read_text("utf-8"))
    for link, expected in frozen["result links"].items():
        [each] = results_in(link)
        marks = [write_answers(each.answers), each.practised, list(each.later_slips)]
        assert [list(each.task), each.pupil, each.name, *marks] == expected


@pytest.mark.parametrize("tries", [(False, True), (True, False), (True, False, True)])
def test_a_fact_that_came_up_twice_is_missed_if_it_was_missed_either_time(tries):
    played = tuple(work("7x8")[0]._replace(is_right=is_right) for is_right in tries)
    first = TaskResult(TABLES, "00000001", "Ada").after(played)
    assert (first.marks, first.to_practise) == ({"7x8": "!"}, ["7x8"])
    assert first.after(played).to_practise == ["7x8"]
    assert first.after(work("7x8")).marks == {"7x8": "*"}


def test_practice_mends_facts_but_never_the_score():
    first = result(right="2x3 7x8", missed="7x8 6x9")
    assert (first.right, first.missed, first.to_practise) == (2, ["7x8", "6x9"], ["7x8", "6x9"])
    second = first.after(work(right="7x8 6x9", missed="6x9 2x3"))
    assert (second.right, second.practised, second.to_practise) == (2, 1, ["6x9", "2x3"])
    assert results_in(address(second)) == [second]
    assert second.after(work(right="6x9")).to_practise == ["2x3"]
    third = second.after(work(right="6x9 2x3"))
    assert (third.missed, third.practised, third.to_practise) == (first.missed, 2, [])
    assert results_in(address(third)) == [third]


@pytest.mark.parametrize("name", [*NAMES, "=1+1", "<i>x", "a&b=c, d#", "Ben (2)", "👩‍🚀", "R2 D2"])
def test_any_name_comes_through(name):
    assert results_in(address(result(name)).upper()) == [result(name)]


@pytest.mark.parametrize(
    ("typed", "name"), [("  Ada \n B ", "Ada B"), ("\u200d \u200b", ""), ("x" * 30, "x" * 20)]
)
def test_a_first_name_is_tidied(typed, name):
    assert first_name(typed) == name


@pytest.mark.parametrize(
    "forward",
    [
        "[09:14] Mum: here it is {} thanks! 100% :)".format,
        "({}).".format,
        "{}&utm_source=chat".format,
        '<a href="{0}">{0}</a>'.format,
        "[mine]({})".format,
        "\u200e{}\u200f谢谢".format,
        "{}abc123".format,
        str.upper,
        str.title,
        lambda link: link.replace("&", "&amp;"),
        lambda link: f"https://safe.example/?url={quote(quote(link, safe=''))}&data=1",
        lambda link: "\r\n> ".join(textwrap.wrap(link, 13)),
        lambda link: "\u200b".join(textwrap.wrap(link, 20)),
    ],
)
def test_results_are_found_among_other_words(forward):
    parts = map(forward, (address(ADA), SITE + TABLES.link, SITE + "seed=1", address(BEN)))
    assert results_in("".join(parts) * 2) == [ADA, BEN]


@pytest.mark.parametrize(
    ("write", "shared", "named"), [(address, len("qwar0v2i"), 15), (released_address, 0, 3)]
)
def test_a_result_cut_anywhere_is_refused_and_spoils_no_other(write, shared, named):
    link = write(ADA)
    start = link.index("result=") + len("result=")
    for end in range(start, len(link)):
        *refusals, taken = results_in(f"{link[:end]}\nSo here is mine 1: {write(BEN)}")
        assert taken == BEN
        # With no more than the start that the two share, it could be a preview of Ben's.
        [refused] = refusals if end > start + shared else results_in(link[:end])
        assert "cut short or changed" in refused.reason
        assert refused.name in ("", "A", "Ad", "Ada")
        if end >= start + named:
            assert refused.name == "Ada"
            assert "Ada" in refused.reason


@pytest.mark.parametrize("link", [write_result(ADA)[11:], released_address(ADA)[len(SITE) :]])
def test_a_result_changed_anywhere_is_never_taken(link):
    for place, letter in enumerate(link):
        changed = link[:place] + ("3" if letter == "2" else "2") + link[place + 1 :]
        assert all(isinstance(each, Refused) for each in results_in(changed))


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("0a1b2c3d\nOak\ncalculus\n\n00000001\n0\n2x3", "newer version"),
        ("0a1b2c3d\nOak\nadd-5\n\n00000001\n0\n", "cut short"),
        ("0a1b2c3d\nOak\nadd-5\n\n00000001\n-1\n2x3", "cut short"),
        ("0a1b2c3d\nOak\nadd-5\n\n00000001\n0\n<b>", "cut short"),
        ("0a1b2c3d\nOak\nadd-5\n\n00000001\n0\n!", "cut short"),
        ('0a1b2c3d\nOak\nadd-5\n\n"><b>\n0\n2x3', "cut short"),
        ("a:b\nOak\nadd-5\n\n00000001\n0\n2x3", "cut short"),
        pytest.param("0a1b2c3d\nOak\nadd-5\n\n00000001\n0\n" + "2x3 " * 10**5, "cut", id="long"),
    ],
)
def test_a_made_up_result_with_a_good_checksum_is_still_checked(lines, reason):
    [refused] = results_in(version_1("Ada", lines))
    assert refused.name == "Ada"
    assert reason in refused.reason


def test_other_text_is_refused_or_ignored():
    for newer in ("v=3&result=ada&other=1", "v=3&result=qwar0v3abc", "qwar0v3abc"):
        assert ["newer version" in each.reason for each in results_in(newer)] == [True]
    assert "too much text" in results_in("x" * (LONGEST_TEXT + 1))[0].reason
    chance, bits = Random(0), ["v=1&result=", "&work=", "&check=", "~", "%", "ff", "ada", " ", "é"]
    bits += ["qwar0v2", "1", "v-3d1-26result-3d", "*"]
    for _ in range(300):
        text = "".join(chance.choices(bits, k=12))
        assert all(isinstance(each, Refused) for each in results_in(text))


def test_a_result_is_short_enough_to_scan():
    # A QR code of 61 by 61 holds 321 characters, and one of 81 by 81 holds 586.
    assert max(len(address(each)) for each in whole_class()) <= 321
    wordy = TABLES._replace(name="".join(chr(0x4E00 + 397 * n) for n in range(40)))
    longest = whole_class(wordy)[0]._replace(name="李" * 20)
    assert len(address(longest)) <= 586
