"""The copy of the site that static/offline.js keeps."""

import js

from war.ui.device import OfflineState


def state() -> OfflineState:
    current: OfflineState = js.warOffline.state
    return current


def is_online() -> bool:
    return bool(js.navigator.onLine)


def has_update() -> bool:
    return bool(js.warOffline.updateReady)


def update() -> None:
    js.warOffline.applyUpdate()


def can_install() -> bool:
    return bool(js.warOffline.canInstall)


def install() -> None:
    js.warOffline.install()
