"""Who is playing: every player's face, and the pages that change, add or remove one."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.engine.cards import Card
from war.engine.seating import tidy_name
from war.family.album import STICKERS
from war.family.household import FamilyMember, Household
from war.markup.blocks import remark, theirs
from war.markup.cards import card_markup
from war.markup.controls import button, reports, sends
from war.markup.faces import character, sticker
from war.markup.picker import TICK, name_input, picker
from war.table.words.cast import CHARACTERS
from war.text import all_of, isolated, say
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Dialog, Sheet
from war.ui.parts import flag

_TURN_TO = Action("turn-to", str)
_EDIT = Action("edit", str)
_PICK = Action("pick-character", str)
_NAME = Action("name", str)
_DONE = Action("done", nothing)
_BEGIN = Action("begin", str)
_REMOVE = Action("remove", nothing)

_PLUS = h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d="M12 5v14M5 12h14")]
_PENCIL = h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[
    h.path(d="M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4")
]


class Players(Dialog):
    """The dialog of players. `groups` are the keys of players who have a game together.

    A child opens one that `is_locked`: it has nothing to type, removes nobody, and gives a new
    player Little ones.
    """

    id, styles = "players", ("family",)

    def __init__(
        self, household: Household, groups: Sequence[frozenset[str]], *, is_locked: bool
    ) -> None:
        self._household, self._groups, self._is_locked = household, groups, is_locked
        # Whoever is being changed or, with no key, added.
        self._member = household.me
        self._page = self._first_page

    @property
    def _first_page(self) -> str:
        return "faces" if self._household.is_shared else "edit"

    def sheet(self) -> Sheet:
        pages = {
            "faces": self._faces,
            "edit": self._edit_page,
            "add": self._add_page,
            "game": self._game_page,
            "remove": self._remove_page,
        }
        return pages[self._page]()._replace(page=self._page)

    def _faces(self) -> Sheet:
        household = self._household
        tiles = [
            _face(member, hue, is_me=member == household.me, is_locked=self._is_locked)
            for hue, member in enumerate(household.members)
        ]
        groups = [[m for m in household.members if m.key in keys] for keys in self._groups]
        add = h.li[h.button(".toy.is-add", sends(_TURN_TO("add")))[_PLUS, h.b[say("New player")]]]
        count = len(tiles) + len(groups) + household.has_room
        faces = h.ul(".faces", data_many=count > 4)[
            tiles, [_group(members) for members in groups], household.has_room and add
        ]
        return Sheet(say("Who is playing?"), faces, _to_the_stickers(say("Stickers")))

    def _edit_page(self) -> Sheet:
        is_shared = self._household.is_shared
        if is_shared:
            remove = button(say("Remove"), _TURN_TO("remove"), look="is-danger", sign="bin")
            other: Node = not self._is_locked and remove
        else:
            add = button([_PLUS, say("New player")], _TURN_TO("add"))
            other = [self._is_locked and _to_the_stickers(), add]
        done = button(say("Done"), _DONE(), look="is-main", sign="check")
        back = _TURN_TO("faces") if is_shared else None
        return Sheet(say("Pick a character"), self._animals(), [other, done], back=back)

    def _add_page(self) -> Sheet:
        label, sign = (say("Done"), "check") if self._is_locked else (say("Next"), "forward")
        onward = button(label, _DONE(), look="is-main", sign=sign)
        return Sheet(say("New player"), self._animals(), onward, back=_TURN_TO(self._first_page))

    def _game_page(self) -> Sheet:
        face = character(self._member.animal, "happy")
        little = [card_markup(Card(card), counting=True) for card in ("2H", "3S")]
        classic = [card_markup(Card(card)) for card in ("KS", "QH")]
        games = [
            h.li[
                h.button(f".toy.hue-{hue}", sends(_BEGIN(fragment)))[
                    h.span(".game-picture", aria_hidden="true")[cards[0], face, cards[1]],
                    h.b[label],
                ]
            ]
            for hue, fragment, label, cards in (
                (3, "little", say("Little ones"), little),
                (1, "rules=classic", say("Classic"), classic),
            )
        ]
        return Sheet(say("Pick a game"), h.ul(".first-games")[games], back=_TURN_TO("add"))

    def _remove_page(self) -> Sheet:
        member = self._member
        warning = say(
            "This deletes this player’s own games, stickers and statistics. It cannot be undone."
        )
        answers = [
            button(say("Yes, remove"), _REMOVE(), look="is-danger"),
            button(say("Keep this player"), _TURN_TO("edit"), look="is-main"),
        ]
        title = say("Remove {name}?", name=isolated(member.label))
        return Sheet(title, remark(member.animal, "amazed", warning), answers)

    def _animals(self) -> Node:
        member, label = self._member, say("Your name")
        taken = {each.animal for each in self._household.members if each.key != member.key}
        free = {key: name for key, name in CHARACTERS.items() if key not in taken}
        field = name_input(
            "own-name", label, member.name, CHARACTERS[member.animal], reports(_NAME)
        )
        return [
            not self._is_locked and h.form(reports(_DONE))[h.label(".own-name")[h.b[label], field]],
            h.div("#character-picker.hue-0", data_animals=len(free))[
                picker(free, member.animal, _PICK)
            ],
        ]

    @handles(_TURN_TO)
    def _turn_to(self, page: str) -> None:
        household = self._household
        if page == "add" and self._member.key:
            animal = next(each for each in CHARACTERS if not household.with_animal(each))
            self._member = FamilyMember("", animal, "")
        elif page == self._first_page:
            self._member = household.me
        self._page = page

    @handles(_EDIT)
    def _edit(self, key: str) -> None:
        self._member, self._page = self._household.member(key) or self._household.me, "edit"

    @handles(_PICK)
    def _pick(self, animal: str) -> None:
        self._member = self._member._replace(animal=animal)
        self.host.device.sound.play("pop")
        if self._member.key:
            self._household.set_animal(self._member.key, animal)
            self.host.act(intents.PLAYERS_CHANGED())

    @handles(_NAME)
    def _name(self, text: str) -> None:
        self._member = self._member._replace(name=tidy_name(text))
        if self._member.key:
            self._household.rename(self._member.key, text)
            self.host.act(intents.PLAYERS_CHANGED())

    @handles(_DONE)
    def _done(self) -> None:
        if not self._member.key and self._is_locked:
            self._begin("little")
        elif not self._member.key:
            self._page = "game"
        elif self._member.key == self._household.me.key:
            self.close()
        else:
            self._turn_to("faces")

    @handles(_BEGIN)
    def _begin(self, fragment: str) -> None:
        self._household.add(self._member.animal, self._member.name)
        self.leave_for(intents.DEAL(fragment))

    @handles(_REMOVE)
    def _remove(self) -> None:
        self._household.remove(self._member.key)
        self.leave_for(intents.PLAY_AS(self._household.me.key))


def _to_the_stickers(words: Node = None) -> Node:
    """The way to the scenes from a table that has no corner free for it."""
    label = None if words else say("Play with stickers")
    picture = sticker(STICKERS[0].key)
    return button([picture, words], intents.SCENES(""), look="to-stickers", aria_label=label)


def _face(member: FamilyMember, hue: int, *, is_me: bool, is_locked: bool) -> Node:
    change = say("Change {name}", name=isolated(member.label))
    return h.li(id=f"player-{member.key}")[
        h.button(f".toy.hue-{hue}", sends(intents.PLAY_AS(member.key)), aria_pressed=flag(is_me))[
            character(member.animal, "happy" if is_me else "calm"), h.b[theirs(member.label)], TICK
        ],
        (is_me or not is_locked)
        and button(_PENCIL, _EDIT(member.key), look="is-round", aria_label=change),
    ]


def _group(members: Sequence[FamilyMember]) -> Node:
    play = intents.PLAY_AS(",".join(member.key for member in members))
    faces = [character(member.animal, "happy") for member in members]
    return h.li[
        h.button(".toy.is-group", sends(play))[
            h.span[faces], h.b[all_of(isolated(member.label) for member in members)]
        ]
    ]
