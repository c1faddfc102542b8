"""A dialog that asks before something is deleted."""

from collections.abc import Callable

from war.markup.blocks import remark
from war.markup.controls import button
from war.text import say
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import CLOSE, Dialog, Sheet

_DELETE = Action("delete", nothing)


class AskToDelete(Dialog):
    """Asks whether to delete something. `keep` is the label of the button that does not."""

    def __init__(
        self, element_id: str, title: str, warning: str, keep: str, delete: Callable[[], object]
    ) -> None:
        self.id, self._delete = element_id, delete
        self._title, self._warning, self._keep = title, warning, keep

    def sheet(self) -> Sheet:
        answers = [
            button(say("Delete"), _DELETE(), look="is-danger"),
            button(self._keep, CLOSE(), look="is-main"),
        ]
        return Sheet(self._title, remark("rabbit", "amazed", self._warning), answers)

    @handles(_DELETE)
    def _agree(self) -> None:
        self.close()
        self._delete()
