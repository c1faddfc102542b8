import textwrap
import zlib
from base64 import b32encode
from random import Random
from urllib.parse import quote

import pytest

from tests.classroom.pupils import NAMES, SUMS, TABLES, result, whole_class, work
from war.classroom.result_links import LONGEST_TEXT, Refused, results_in, write_result
from war.classroom.results import first_name
from war.classroom.tasks import sealed

SITE = "https://example.org/war/#"
ADA, BEN = result(), result("Ben", 2, "7+8 -3--5 ^358", "1/2?3/4 -3?5", SUMS)


def address(each):
    return SITE + write_result(each)


def test_practice_mends_facts_but_never_the_score():
    first = result(right="2x3 7x8", missed="7x8 6x9")
    assert (first.right, first.missed, first.to_practise) == (2, ["7x8", "6x9"], ["7x8", "6x9"])
    second = first.after(work(right="7x8 6x9", missed="6x9 2x3"))
    assert (second.right, second.practised, second.to_practise) == (2, 1, ["6x9"])
    third = second.after(work(right="6x9"))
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


def test_a_result_cut_anywhere_is_refused_and_spoils_no_other():
    link = address(ADA)
    for end in range(link.index("result=") + len("result="), len(link)):
        refused, taken = results_in(f"{link[:end]}\nSo here is mine: {address(BEN)}")
        assert taken == BEN
        assert "cut short or changed" in refused.reason
        if end >= link.index("&work"):
            assert refused.name == "Ada"
            assert "Ada" in refused.reason


def test_a_result_changed_anywhere_is_never_taken():
    link = write_result(ADA)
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
    packed = b32encode(zlib.compress(lines.encode(), 9, -15)).decode().rstrip("=").lower()
    [refused] = results_in(sealed({"v": "1", "result": "ada", "work": packed}))
    assert refused.name == "Ada"
    assert reason in refused.reason


def test_other_text_is_refused_or_ignored():
    assert "newer version" in results_in("v=2&result=ada&other=1")[0].reason
    assert "too much text" in results_in("x" * (LONGEST_TEXT + 1))[0].reason
    chance, bits = Random(0), ["v=1&result=", "&work=", "&check=", "~", "%", "ff", "ada", " ", "é"]
    for _ in range(300):
        text = "".join(chance.choices(bits, k=12))
        assert all(isinstance(each, Refused) for each in results_in(text))


def test_a_result_is_short_enough_to_scan():
    # A QR code of 61 by 61 holds 321 characters, and one of 81 by 81 holds 586.
    assert max(len(address(each)) for each in whole_class()) <= 321
    wordy = TABLES._replace(name="".join(chr(0x4E00 + 397 * n) for n in range(40)))
    longest = whole_class(wordy)[0]._replace(name="李" * 20)
    assert len(address(longest)) <= 586
