import pytest

from war.classroom.records.class_lists import new_class
from war.classroom.records.names import NameIndex
from war.classroom.records.pasted_names import read_names

TWO = ["Ada Lovelace", "Ben Okri"]
ON_THE_LIST = (
    "Ada Moore,Adam Hill,Zoë Ball,Mary-Jane O’Neil,Sam Jones,Sam Smith,DUPONT Léa,Łukasz,"
    "李 明,أحمد علي,Tom B,राम,रमा"
)


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nBen Okri",
        "\ufeff  Ada\u00a0 Lovelace \r\n\r\nBen Okri\r\n",
        "Ada Lovelace, Ben Okri",
        "Ada Lovelace,\nBen Okri,",
        "Ada Lovelace; Ben Okri;",
        "1. Ada Lovelace\n2) Ben Okri",
        "• Ada Lovelace\n- Ben Okri",
        "Name\nAda Lovelace\nBen Okri",
        "Names:\nAda Lovelace\nBen Okri",
        "Lovelace, Ada\nOkri, Ben",
        '"Lovelace, Ada"\n"Okri, Ben"',
        "Ada\tLovelace\nBen\tOkri\n",
        "1\tAda\tLovelace\tF\t10/12/2018\t4B\n2\tBen\tOkri\tM\t15/03/2019\t4B",
        "Lovelace, Ada\tada@example.org\nOkri, Ben\tben@example.org",
        "Oak register\nSurname\tFirst name\tNotes\nLovelace\tAda\tglasses\nOkri\tBen\t",
        'No,Name,Born\n1,"Lovelace, Ada",2018\n2,"Okri, Ben",2019',
        "Ada,Lovelace\nBen,Okri",
        '"Ada\nLovelace"\nBen Okri',
        "Class 4 <i>&amp;</i>\nFirst,Last\nAda,Lovelace\nBen,Okri",
        "Oak register\t\t\nAda\tLovelace\t2018\nBen\tOkri\t2019",
        "NOM;Prénom\nLovelace;Ada\nOkri;Ben",
    ],
)
def test_names_are_read_as_they_come(text):
    assert read_names(text) == [(name, "") for name in TWO]


@pytest.mark.parametrize(
    "text",
    [
        "Ada\tRed\nBen\tRed\nCy\tBlue\nDi\tBlue",
        "Ada, Red\nBen, Red\nCy, Blue\nDi, Blue",
        "Group\tPupil\nRed\tAda\nRed\tBen\nBlue\tCy\nBlue\tDi",
        "Red\tAda\tOak\nRed\tBen\tOak\nBlue\tCy\tOak\nBlue\tDi\tOak",
        "Red: Ada, Ben\nBlue: Cy, Di",
        "Red:\nAda\nBen\n\nBlue:\nCy\nDi",
        "Red\nAda\nBen\n\nBlue\nCy\nDi\n",
        "Red\tBlue\nAda\tCy\nBen\tDi",
        "Ada - Red\nBen - Red\nCy - Blue\nDi - Blue",
        "Ada (Red)\nBen (Red)\nCy (Blue)\nDi (Blue)",
    ],
)
def test_groups_come_with_the_names(text):
    assert read_names(text) == [("Ada", "Red"), ("Ben", "Red"), ("Cy", "Blue"), ("Di", "Blue")]


@pytest.mark.parametrize("groups", [("Owls", "Foxes", "Hares"), ("Group 1", "Group 2", "Group 3")])
def test_a_column_for_each_group_loses_nobody(groups):
    table = "\t".join(groups) + "\nAda\tDi\tFay\nBen\tEd\tGus\nCy\t\tHal"
    names = ("Ada Ben Cy", "Di Ed", "Fay Gus Hal")
    pairs = zip(groups, names, strict=True)
    assert read_names(table) == [(name, group) for group, some in pairs for name in some.split()]


def test_a_few_middle_names_or_nicknames_make_no_groups():
    for text in ("Ada\tMay\tKing\nBen\t\tOkri\nCy\tJo\tFox", "Ada (Addy)\nBen (Benny)\nCy"):
        assert [group for _, group in read_names(text)] == [""] * 3


def test_a_group_is_one_however_it_is_spelt_and_a_surname_is_no_heading():
    names = read_names("Ada\tChild\tRed\nBen\tOkri\tred.\nCy\tLast\tBlue\nDi\tFox\tBLUE")
    class_list = new_class("Oak").with_names(names)
    assert [(each.name, each.group) for each in class_list.members] == [
        ("Ada Child", "Red"),
        ("Ben Okri", "Red"),
        ("Cy Last", "Blue"),
        ("Di Fox", "Blue"),
    ]


def test_the_class_and_the_year_of_birth_are_neither_a_name_nor_a_group():
    table = "Ada\tOak\t2018\nBen\tOak\t2018\nCy\tOak\t2019\nDi\tOak\t2019"
    assert read_names(table) == read_names("Ada, Ben, Cy, Di")


@pytest.mark.parametrize("text", ["", " \n\t", "1\n2", "---", "Name"])
def test_a_text_with_no_name_gives_none(text):
    assert read_names(text) == []


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ada", ["Ada Moore"]),
        ("Ada M.", ["Ada Moore"]),
        ("ADAM", ["Adam Hill"]),
        ("zoe", ["Zoë Ball"]),
        ("Mary Jane", ["Mary-Jane O’Neil"]),
        ("maryjane o'neil", ["Mary-Jane O’Neil"]),
        ("Sam", ["Sam Jones", "Sam Smith"]),
        ("Sam Sm", ["Sam Smith"]),
        ("Lea D", ["DUPONT Léa"]),
        ("lukasz", ["Łukasz"]),
        ("李明", ["李 明"]),
        ("احمد", ["أحمد علي"]),
        ("TomB", ["Tom B"]),
        ("राम", ["राम"]),
        ("Addy", []),
        ("Sam K", []),
        ("Ad", []),
        ("...", []),
    ],
)
def test_a_typed_name_finds_everybody_it_could_be_and_nobody_else(typed, found):
    index = NameIndex((name, name) for name in ON_THE_LIST.split(","))
    assert list(index.find(typed)) == found
