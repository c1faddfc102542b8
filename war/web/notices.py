"""What the page has to tell the player: about saving, working offline and new releases."""

import js

from war.table.session import Notice, Session

NOT_SAVING = Notice("Not saving: this browser’s storage is blocked or full. You can still play.")
UPDATE = Notice("A new version of War is ready.", "Update", "update")


class Notices:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._dismissed: set[str] = set()

    def current(self) -> list[Notice]:
        session = self._session
        standing = [*map(Notice, session.store.notices)]
        if not session.store.saving:
            standing.append(NOT_SAVING)
        if not session.is_in_progress and js.warOffline.updateReady:
            standing.append(UPDATE)
        notices = [notice for notice in standing if notice.text not in self._dismissed]
        return [*notices, session.notice] if session.notice else notices

    def dismiss(self, text: str) -> None:
        if self._session.notice and self._session.notice.text == text:
            self._session.notice = None
        else:
            self._dismissed.add(text)
