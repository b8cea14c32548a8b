"""Which languages there are, and which one a system or a browser asks for. Each is one gettext file, like `de.mo`."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from engine.core.words import in_language, tr, tr_in
from engine.storage import atomic
from engine.storage.folders import Stamp, shipped, stamp
from engine.storage.recovery import Report

ENGLISH = "en"
_UNTRANSLATED = NullTranslations()


class Languages:
    """Those that ship, and those in the household's folder. There, a file for a shipped one goes before ours."""

    def __init__(self, household: Path, report: Report) -> None:
        self.own_folder, self._report = household / "languages", report

    def _files(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {ENGLISH: []}
        for folder in (shipped("assets") / "languages", self.own_folder):
            with suppress(OSError):
                for path in sorted(path for path in folder.iterdir() if path.suffix.lower() == ".mo"):
                    found.setdefault(_code(path.stem), []).insert(0, path)
        return found

    def best_for(self, wanted: Iterable[str]) -> str:
        """The first that there is, of names like `de_AT.UTF-8` and `es-MX`. Else English."""
        known = self._files()
        tries = (each for code in map(_code, wanted) for each in (code, code.split("-")[0]))
        return next((code for code in tries if code in known), ENGLISH)

    def for_browser(self, accept_language: str) -> str:
        """Browsers put the best first, so the weights can be left aside."""
        return self.best_for(part.split(";")[0] for part in accept_language.split(","))

    def load(self, code: str) -> NullTranslations:
        """English if there is no such language. The same object for as long as its files are unchanged."""
        translations, damaged = _read(tuple((path, stamp(path)) for path in self._files().get(code, ())))
        for path in damaged:
            self._report(tr("{file} is damaged. Open its .po file in Poedit, and save it again.", file=path))
        return translations

    def names(self) -> dict[str, str]:
        """By code, each in its own words. It tells of every file that is of no use."""
        files, names = self._files(), dict[str, str]()
        for code in files:
            translations = self.load(code)
            if code == ENGLISH or translations is not _UNTRANSLATED:
                with in_language(translations):
                    name = tr_in("this language, by its own name", "English")
                names[code] = code if name == names.get(ENGLISH) else name
        for path in self.own_folder.glob("*.po"):
            if not any(each.parent == self.own_folder for each in files.get(_code(path.stem), ())):
                self._report(tr("Open {file} in Poedit and save it, to make its .mo file.", file=path))
        return names

    def lay_out_template(self) -> Path:
        """Puts this release's list of messages where a family can find it. Raises OSError."""
        path = self.own_folder / "template.pot"
        atomic.write_bytes(path, (shipped("assets") / "languages" / path.name).read_bytes())
        return path


def system_languages() -> list[str]:
    """The best first. A Mac says it this way only in a terminal, so the window also asks SDL."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)]
    return []


def _code(name: str) -> str:
    return name.split(".")[0].split("@")[0].strip().replace("_", "-").lower()


@lru_cache(maxsize=16)
def _read(files: tuple[tuple[Path, Stamp], ...]) -> tuple[NullTranslations, list[Path]]:
    """One catalogue that falls back on the next, and the files that could not be read."""
    sound, damaged = [], []
    for path, _ in files:
        try:
            with path.open("rb") as file:
                catalogue = GNUTranslations(file)
            for count in range(200):  # A mistyped rule for plurals must fail here, and not in a game.
                catalogue.ngettext("", "", count)
        except Exception:  # gettext raises a different kind for each sort of damage.
            damaged.append(path)
        else:
            catalogue.info()["language"] = catalogue.info().get("language") or path.stem
            sound.append(catalogue)
    for fallback in sound[1:]:
        sound[0].add_fallback(fallback)
    return sound[0] if sound else _UNTRANSLATED, damaged
