"""Everything that is said aloud goes through here."""

from engine.files.settings import Settings
from engine.ui import preferences
from engine.ui.audio import Audio


class Speech:
    def __init__(self, settings: Settings, audio: Audio) -> None:
        self._settings, self._audio = settings, audio
        self.narrating = False  # A screen that is played by ear turns this on, whatever the setting.
        self.last = ""

    @property
    def is_on(self) -> bool:
        return self.narrating or self._settings.is_on(preferences.SPEECH)

    @property
    def busy(self) -> bool:
        return False

    def say(self, text: str, always: bool = False) -> None:
        """Whole sentences, after whatever is still being said. `always` speaks even with speech off."""
        if text:
            self.last = text

    def hush(self) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass
