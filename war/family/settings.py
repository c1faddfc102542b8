"""The preferences of the device and of its current player.

The first of each one's CHOICES is its default. Any other name, such as "name" or "welcomed", holds
free text, and is "" until it is set. The first character in "cast" is the player's own.
"""

from war.family.album import GIFTS
from war.saves import Store
from war.table.words.cast import Cast, cast_from


def _gifts(setting: str) -> list[str]:
    return [gift.value for gift in GIFTS if gift.setting == setting]


CHOICES = {
    "sound": ("on", "off"),
    "speech": ("auto", "on", "off"),
    "buzz": ("on", "off"),
    "motion": ("on", "off"),
    "keys": ("on", "off"),
    "crowd": ("on", "off"),
    "indic": ("off", "on"),
    "meter": ("off", "on"),
    "speed": ("1", "0.5", "2", "4", "10"),
    "theme": ("auto", "light", "dark"),
    "felt": ("green", "blue", "red", "purple", "slate", *_gifts("felt")),
    "back": ("red", "blue", "gold", "plum", *_gifts("back")),
}
# Each player has their own of these, which travel with them in Export. The rest are the device's.
PERSONAL = (
    "name",
    "cast",
    "choices",
    "crowd",
    "felt",
    "back",
    "lessons",
    "ladder",
    "tries",
    "scenes",
    "growth",
)


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        shared, own = self._store.settings(), self._store.profiles.current.settings()
        self._values = {name: value for name, value in shared.items() if name not in PERSONAL}
        self._values |= {name: value for name, value in own.items() if name in PERSONAL}

    def __getitem__(self, name: str) -> str:
        value = self._values.get(name, "")
        if name in CHOICES and value not in CHOICES[name]:
            return CHOICES[name][0]
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._values[name] = value
        if name in PERSONAL:
            self._store.profiles.current.set(name, value)
        else:
            self._store.set(name, value)

    @property
    def cast(self) -> Cast:
        return cast_from(self["cast"])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def speaks(self, is_little: bool) -> bool:
        """Whether to read aloud. By default that is for Little ones, whose players cannot read."""
        return is_little if self["speech"] == "auto" else self.is_on("speech")
