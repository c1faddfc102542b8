"""What became of a file, as far as a page can know."""

from typing import Literal, NamedTuple

from war.text import isolated, say

Kind = Literal["handed over", "shared", "cancelled", "not loaded", "failed"]


class FileOutcome(NamedTuple):
    """What became of a file that was handed over.

    A browser never says whether a download was kept, nor a share sheet where a file went.
    """

    kind: Kind
    name: str

    @property
    def has_left(self) -> bool:
        """Whether the browser or another app has been given the file."""
        return self.kind in ("handed over", "shared")

    @property
    def words(self) -> str:
        name = isolated(self.name)
        return {
            "handed over": say("Handed to your browser to save: {file}", file=name),
            "shared": say("Shared: {file}", file=name),
            "cancelled": say("Cancelled. The file was not shared."),
            "not loaded": say("That has not loaded yet. Check your connection, then try again."),
            "failed": say("It could not be saved."),
        }[self.kind]
