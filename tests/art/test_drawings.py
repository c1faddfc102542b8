"""Every picture that the page asks for exists, and says what it should."""

import re
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

from war.engine.cards import RANKS, SUITS, Card, new_pack
from war.family.album import GIFTS, REACTIONS, STICKERS, WRAPPED_GIFT
from war.family.settings import CHOICES
from war.markup.cards import BACK, THING_SETS, card_markup
from war.markup.faces import character, sticker
from war.table.words.cast import CHARACTERS, Mood

STATIC = Path(__file__).parents[2] / "static"
TOKENS = (STATIC / "css/tokens.css").read_text("utf-8")
PACK = new_pack(1, RANKS, jokers=True)
NUMBERS = dict(zip("A23456789T", range(1, 11), strict=True))


def ids_in(sprite):
    return re.findall(r' id="([^"]+)"', sprite)


def test_every_picture_in_use_is_in_its_sprite(site_folder):
    markup = [
        *(card_markup(card, counting=counting) for card in PACK for counting in (False, True)),
        *(character(name, mood) for name in CHARACTERS for mood in get_args(Mood)),
        *(sticker(each.key) for each in (*STICKERS, *REACTIONS, WRAPPED_GIFT)),
    ]
    for file, name in set(re.findall(r'href="(.+?)#(.+?)"', "".join(map(str, markup)))):
        assert name in ids_in((site_folder / file).read_text("utf-8")), file


@pytest.mark.parametrize(
    "file", ["static/art/cards.svg", "static/art/characters.svg", "static/art/stickers.svg"]
)
def test_sprite_is_whole_and_keeps_to_what_every_browser_draws_across_files(site_folder, file):
    sprite = (site_folder / file).read_text("utf-8")
    ids = ids_in(sprite)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#(.+?)"', sprite)) <= set(ids)
    tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(sprite).iter()}
    assert tags <= {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse"}


def test_link_preview_is_small_enough_for_chat_apps(site_folder):
    assert (site_folder / "preview.png").stat().st_size < 300_000


@pytest.mark.parametrize(("rank", "number"), NUMBERS.items())
def test_a_card_shows_as_many_things_as_it_says(rank, number):
    for suit in SUITS:
        counting = card_markup(Card(rank + suit), counting=True)
        assert counting.count(f"#count-{suit}") == number
        assert re.findall(r">([^<]+)</text>", counting) == [str(number)]
        assert f'aria-label="{number}"' in counting
        pips = re.search(r'class="pips" d="(.+?)"', card_markup(Card(rank + suit)))[1]
        assert pips.count("M") == number


def test_every_set_of_things_is_drawn_and_a_grown_card_has_no_numeral():
    stickers = ids_in((STATIC / "art/stickers.svg").read_text("utf-8"))
    for things, suits in enumerate(THING_SETS[1:], 1):
        for suit, name in suits.items():
            card = card_markup(Card(f"7{suit}"), counting=True, things=things, hides_numeral=True)
            assert (card.count(f"#{name}-ink"), "<text" in card) == (7, False)
            assert f"{name}-ink" in stickers


def test_courts_and_jokers_have_nothing_to_count():
    for card in map(Card, ("JS", "QH", "KD", "XX")):
        assert card_markup(card, counting=True) == card_markup(card)


def test_only_a_card_on_the_table_names_itself_to_programs():
    queen = Card("QH")
    assert 'data-card="QH"' in card_markup(queen, on_table=True)
    assert "data-card" not in card_markup(queen) + str(BACK)
    assert 'aria-label="Queen of hearts, worth 12"' in card_markup(queen, value=12)


def look(setting, value):
    (rule,) = re.findall(rf'\[data-{setting}="{value}"\] {{(.+?)}}', TOKENS)
    return dict(re.findall(r"--([\w-]+): (.+?);", rule))


def pattern(setting, value):
    """The parts of the picture that a table or a back has of its own, if any."""
    address = look(setting, value).get(f"{setting}-art")
    return list(ElementTree.parse(STATIC / "css" / address[4:-1]).iter()) if address else []


def test_every_gift_has_a_pattern():
    assert all(pattern(gift.setting, gift.value) for gift in GIFTS)


def channels(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return [byte / 255 for byte in bytes.fromhex(digits)]


def contrast_with_white(colour):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


@pytest.mark.parametrize("felt", CHOICES["felt"])
def test_white_words_can_be_read_on_every_part_of_every_table(felt):
    cloth = channels(look("felt", felt)["felt"])
    assert contrast_with_white(cloth) >= 4.5
    for part in pattern("felt", felt):
        if opacity := float(part.get("opacity", 0)):
            ink = channels(part.get("fill", "").replace("none", "") or part.get("stroke", "#fff"))
            mixed = [a + (b - a) * opacity for a, b in zip(cloth, ink, strict=True)]
            assert contrast_with_white(mixed) >= 4.5
