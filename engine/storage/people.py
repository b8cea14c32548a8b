"""Who plays here. The first person's things lie in the household's folder, and each other's in `people/ID`.

A name, a picture and having been removed are among a person's settings, so they are as safe as those.
"""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core.words import Message, tr
from engine.game import Game
from engine.storage.runs import Runs
from engine.storage.saves import Saves
from engine.storage.settings import ON, Setting, Settings, switch
from engine.storage.writer import Writer

if TYPE_CHECKING:
    from engine.storage.scores import Scores

_ANIMALS = {
    "fox": Message("Fox"),
    "owl": Message("Owl"),
    "frog": Message("Frog"),
    "rabbit": Message("Rabbit"),
    "bear": Message("Bear"),
    "cat": Message("Cat"),
    "mouse": Message("Field mouse"),
    "penguin": Message("Penguin"),
}
NAME = Setting("name", "")
PICTURE = Setting("picture", "fox", tuple(_ANIMALS), names=tuple(_ANIMALS.values()))
REMOVED = switch("removed", False)
_PLAYING = Setting("playing", "")  # An id, in the first person's settings.


def sprite_of(picture: str) -> str:
    return f"ui/people/{picture}"


class Person:
    def __init__(self, id: str, household: Path, games: Sequence[Game], writer: Writer) -> None:
        self.id, self._household, self._games, self._writer = id, household, games, writer
        self.folder = household / "people" / id if id else household  # For all that is theirs alone.
        self.settings = Settings(self.folder, writer)
        self.saves = Saves(self.folder, games, writer, household)

    @property
    def name(self) -> str:
        return self.settings[NAME] or tr("You")

    @property
    def sprite(self) -> str:
        return sprite_of(self.settings[PICTURE])

    @property
    def is_removed(self) -> bool:
        return self.settings.is_on(REMOVED)

    @cached_property
    def runs(self) -> Runs:
        return Runs(self.folder, self._writer)

    @cached_property
    def scores(self) -> "Scores":
        from engine.storage.game_file import recover_scores  # The main menu does not wait for these.
        from engine.storage.scores import Scores

        scores = Scores(self.folder, self._games, self._writer, self._household, lambda: self.name)
        recover_scores(self.saves, scores, self.settings[NAME])
        return scores

    def rename(self, name: str) -> None:
        """Scores that were signed with another name keep it."""
        old, self.settings[NAME] = self.settings[NAME], name
        if old:
            self.scores.sign_anew(old, name)


class Household:
    def __init__(self, folder: Path, games: Sequence[Game], writer: Writer) -> None:
        self._folder, self._games, self._writer = folder, games, writer
        self._first = self.playing = Person("", folder, games, writer)
        self._people = {"": self._first}
        if (last := self._first.settings[_PLAYING]) and last in self._stored_ids():
            self.playing = self._person(last)
        if self.playing.is_removed:  # In another window, or just before a kill.
            self.playing = next(iter(self.present()), self.playing)
        self.settings = self._first.settings.view()  # Always those of whoever is playing.
        self.settings.follow(self.playing.settings)

    def everyone(self) -> list[Person]:
        """In the order they joined, the removed too."""
        return [self._person(id) for id in sorted({*self._people, *self._stored_ids()})]

    def present(self) -> list[Person]:
        return [person for person in self.everyone() if not person.is_removed]

    def switch_to(self, person: Person) -> None:
        self.playing = person
        self.settings.follow(person.settings)
        self._first.settings[_PLAYING] = person.id

    def add(self, name: str, inherited: Sequence[Setting] = ()) -> Person:
        """With a picture that is still free, and the `inherited` settings of whoever is playing."""
        taken = [person.settings[PICTURE] for person in self.present()]
        moment = int(time.time())
        while (id := f"{moment}-{os.getpid()}") in self._people:  # No two windows pick the same.
            moment += 1
        person = self._person(id)
        person.settings[NAME] = name
        person.settings[PICTURE] = min(_ANIMALS, key=taken.count)
        for setting in inherited:
            person.settings[setting] = self.settings[setting]
        return person

    def remove(self, person: Person) -> None:
        """Nothing of theirs is deleted, so they can be brought back. The last one stays."""
        if others := [each for each in self.present() if each is not person]:
            person.settings[REMOVED] = ON
            if person is self.playing:
                self.switch_to(others[0])

    def _person(self, id: str) -> Person:
        if id not in self._people:
            self._people[id] = Person(id, self._folder, self._games, self._writer)
        return self._people[id]

    def _stored_ids(self) -> list[str]:
        with suppress(OSError):
            return [path.name for path in (self._folder / "people").iterdir() if path.is_dir()]
        return []
