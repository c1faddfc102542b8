"""What the browser can do for the game. war/web has an adapter for each, as do the tests."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from war.files.outcomes import FileOutcome

# Text that is kept outside Python's memory.
Blob = Any
Tell = Callable[["FileOutcome"], object]
OfflineState = Literal["saving", "ready", "failed", "unsupported"]


class Bookmark(NamedTuple):
    """A tab's place: the `slot` of its game, and the `intent` and `value` that had it on view."""

    slot: str = ""
    intent: str = ""
    value: str = ""


class Language(NamedTuple):
    """A language on offer. `name` is in the language itself."""

    tag: str
    name: str
    direction: str


class ChosenFile(NamedTuple):
    """A file that somebody picked.

    `size` is in bytes. `read` passes on its text, or None if it could not be read.
    """

    size: int
    read: Callable[[Callable[[str | None], object]], object]


class Address(Protocol):
    """The address bar, and what this tab's history entry remembers across a reload."""

    def site_address(self) -> str: ...

    def link_in_address(self) -> str: ...

    def bookmark(self) -> Bookmark: ...

    def remember(self, mark: Bookmark, fragment: str | None = None) -> None:
        """Stores the mark in the history entry.

        With a `fragment`, the address changes too. An empty one leaves no link in it.
        """

    def remember_soon(self, mark: Bookmark | None) -> None:
        """Stores a mark shortly, as it may change again at once. None cancels the waiting one."""

    def add_entry(self) -> None: ...

    def go_back(self) -> None:
        """Does what the browser's Back does, a moment later."""

    def reload(self, unsaved: dict[str, str]) -> None:
        """Reloads the page, and hands the next one whatever storage would not take."""


class Languages(Protocol):
    def offered(self) -> list[Language]: ...

    def current(self) -> str: ...

    def set_for_this_visit(self, tag: str) -> None: ...

    def has_failed(self) -> bool:
        """Whether the page is in English because the chosen language could not be fetched."""

    def is_shown(self, setting: str) -> bool:
        """Whether a reload, with that setting saved, would keep the page's language."""

    def is_overtaken_by_a_link(self) -> bool: ...


class Offline(Protocol):
    """The copy of the site that is kept for playing offline, and the app that it can become."""

    def state(self) -> OfflineState: ...

    def is_online(self) -> bool: ...

    def has_update(self) -> bool: ...

    def update(self) -> None: ...

    def can_install(self) -> bool: ...

    def install(self) -> None: ...


class Sound(Protocol):
    @property
    def can_buzz(self) -> bool: ...

    @property
    def has_silent_switch(self) -> bool: ...

    def play(self, cue: str, after_ms: float = 0) -> None: ...


class Speech(Protocol):
    def has_voice(self) -> bool: ...

    def speak(self, words: str) -> None: ...

    def stop(self) -> None: ...


class Sharing(Protocol):
    @property
    def can_send(self) -> bool: ...

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        """Copies text, and tells `then` whether it worked. If not, the link is left selected."""

    def send(self, title: str, address: str, instead: Callable[[], object], text: str = "") -> None:
        """Opens the system's share sheet, or calls `instead` if that fails."""

    def print(self) -> None: ...


class Files(Protocol):
    """Saves, copies and picks files.

    Call these during a press. A callback may come later, so it should ask for a redraw.
    """

    def blob(self, *pieces: str | Blob) -> Blob: ...

    def save(self, name: str, content: str | Blob, tell: Tell) -> None:
        """Saves a file, whose type comes from the ending of `name`.

        `tell` hears what became of it.
        """

    def save_png(self, name: str, svg: str, tell: Tell) -> None: ...

    def save_workbook(self, name: str, description: str | Blob, tell: Tell) -> None:
        """Saves an .xlsx file from a `description`, as `war.files.workbook` writes it."""

    def prepare_to_copy(self) -> bool:
        """Starts to fetch what `copy_png` needs, and says whether it has come."""

    def copy_png(self, svg: str, tell: Callable[[bool], object]) -> None:
        """Copies a picture. `tell` hears whether the clipboard took it."""

    def choose(self, accept: str, then: Callable[[ChosenFile], object]) -> None:
        """Opens the system's file picker. `then` is not called if it is cancelled."""


class Line(Protocol):
    """A sealed connection to every relay, which goes on reconnecting until it is closed."""

    def publish(self, seat: int, text: str) -> None:
        """Replaces the seat's retained message. A relay that comes up later gets the last one."""

    def close(self, clear: int | None = None) -> None:
        """Sends what is published, clears the retained message of seat `clear`, and hangs up."""


class Relays(Protocol):
    def names(self) -> list[str]:
        """The host names of the site's relays. With none, nobody can play live."""

    def open(
        self,
        secret: str,
        *,
        heard: Callable[[str], object],
        junk: Callable[[], object],
        changed: Callable[[bool], object],
        ticked: Callable[[], object],
    ) -> Line:
        """Connects. None of the callbacks is called after the line is closed.

        `heard` gets each text sent with this secret, echoes and duplicates included, and `junk`
        any other message. `changed(True)` follows each relay that comes up, and `changed(False)`
        the loss of the last. `ticked` is called twice a second.
        """


class Worker(Protocol):
    """Another Python, off the page's thread. Nothing more is heard from one that has ended."""

    def play(self, arguments: tuple[str | int, ...], then: Callable[[str], object]) -> None:
        """Calls the `play` of its script, once it is ready, and passes on the reply."""

    def end(self) -> None: ...


Heard = Callable[[Worker], object]


class Hardware(NamedTuple):
    """What the computer has. `gigabytes` is None where the browser does not tell its memory."""

    cores: int
    gigabytes: float | None
    has_touch: bool


class Workers(Protocol):
    def start(self, script: str, ready: Heard, failed: Heard) -> Worker:
        """Starts static/`script`_worker.py. `failed` hears if it cannot start, or later dies."""

    def hardware(self) -> Hardware: ...

    def wait(self, seconds: float, then: Callable[[], object]) -> Callable[[], object]:
        """Starts a timer, and returns a function that cancels it."""


class Saves(Protocol):
    def delete_second_copy(self) -> None: ...


class Device(Protocol):
    @property
    def saves(self) -> Saves: ...

    @property
    def address(self) -> Address: ...

    @property
    def languages(self) -> Languages: ...

    @property
    def offline(self) -> Offline: ...

    @property
    def sound(self) -> Sound: ...

    @property
    def speech(self) -> Speech: ...

    @property
    def files(self) -> Files: ...

    @property
    def relays(self) -> Relays: ...

    @property
    def workers(self) -> Workers: ...

    @property
    def sharing(self) -> Sharing: ...
