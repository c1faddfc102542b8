"""The browser, as the device that war.ui.device describes."""

from war.family.settings import Settings
from war.text.dates import use_dates
from war.ui import device
from war.ui.dialog import Host
from war.web.devices import address, language, notation, offline, speech, storage
from war.web.devices.sound import Sound


class Browser:
    """The real device. The adapters that come with the extras are imported on first use."""

    address: device.Address = address
    languages: device.Languages = language
    offline: device.Offline = offline
    saves: device.Saves = storage
    speech: device.Speech = speech
    host: Host

    def __init__(self, settings: Settings) -> None:
        self.sound = Sound(settings)
        use_dates(notation.date)

    @property
    def files(self) -> device.Files:
        from war.web.devices import files

        files.ask_in(self.host)
        return files

    @property
    def relays(self) -> device.Relays:
        from war.web.devices.relay import Relays

        return Relays()

    @property
    def workers(self) -> device.Workers:
        from war.web.devices import workers

        return workers

    @property
    def sharing(self) -> device.Sharing:
        from war.web.devices import sharing

        return sharing
