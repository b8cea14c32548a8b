"""The keys that only a level of Monster Chase may have."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from engine.core.chance import FACES
from engine.core.level import Fault, LevelFormat, LevelKey, Typed
from engine.core.words import Message, did_you_mean, tr
from monsterchase.rules import charms
from monsterchase.rules.charms import MOST_ON_A_FACE, Charm
from monsterchase.rules.house_rules import HOUSE_RULES, THEMES
from monsterchase.rules.monsters import KINDS
from monsterchase.rules.own_monsters import OWN_MONSTERS
from monsterchase.rules.typed import entries, one_of, short_text, texts

Rounds = tuple[tuple[int, ...], ...]
Faces = Mapping[int, tuple[Charm, ...]]  # Only those that wear a charm.


class _Dice(LevelKey[Rounds]):
    """A puzzle's dice, round by round: `[3, 5]`, or without the brackets `3, 5` or `3 5`."""

    name = "dice"
    absent = ()
    example = "[[3, 5], [2, 2]]"

    def schema(self) -> dict[str, object]:
        return {
            "description": "a puzzle's dice: for each round, the player's and one for each monster",  # In English
            "type": "array",
            "minItems": 1,
            "items": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 6}},
        }

    def read(self, typed: Typed) -> tuple[Rounds, list[Fault]]:
        rounds, faults = [], []
        for at, dice in enumerate(typed):
            try:
                rounds.append(self._round(dice, at + 1))
            except ValueError as error:
                faults.append(Fault(str(error), item=at))
        return () if faults else tuple(rounds), faults

    def _round(self, typed: Typed, number: int) -> tuple[int, ...]:
        if not isinstance(typed, list) and len(texts(typed)) < 2:
            raise ValueError(
                tr(
                    "Round {number} needs its own list of dice. Write it like 'dice: {example}'.",
                    number=number,
                    example=self.example,
                )
            )
        faces = []
        for text in texts(typed):
            found = re.fullmatch(r"\+?(\d{1,9})(?:[.,]00?)?\.?", text.strip())
            if not found or int(found[1]) not in FACES:
                raise ValueError(
                    tr(
                        "Round {number} has the die '{die}'. Write a number from 1 to 6.",
                        number=number,
                        die=text[:40],
                    )
                )
            faces.append(int(found[1]))
        return tuple(faces)


class _Charms(LevelKey[Faces]):
    name = "charms"
    absent: ClassVar[Faces] = {}
    example = "{1: [decoy, snare], 5: leap}"

    def schema(self) -> dict[str, object]:
        charm = {"enum": list(charms.BY_NAME)}
        several = {"type": "array", "items": charm, "maxItems": MOST_ON_A_FACE, "uniqueItems": True}
        return {
            "description": "one or two charms for any face of the dice",  # In English.
            "type": "object",
            "additionalProperties": {"anyOf": [charm, several]},
        }

    def read(self, typed: Typed) -> tuple[Faces, list[Fault]]:
        faces, faults = {}, []
        for face, worn in entries(typed):
            try:
                if found := self._face(face, worn):
                    faces[int(face)] = found
            except ValueError as error:
                faults.append(Fault(str(error), item=face))
        return dict(sorted(faces.items())), faults

    def _face(self, face: str, worn: Typed) -> tuple[Charm, ...]:
        if face not in map(str, FACES):
            cause = tr("A die has no face '{face}'.", face=face[:40])
            cure = tr("Write it like '{key}: {example}'.", key=self.name, example=self.example)
            raise ValueError(f"{cause} {cure}")
        names = [one_of(name, charms.BY_NAME, Message("There is no charm '{word}'.")) for name in texts(worn)]
        if len(names) > MOST_ON_A_FACE or len(set(names)) < len(names):
            raise ValueError(tr("A face holds one charm, or two different ones."))
        return tuple(charms.BY_NAME[name] for name in names)

    def written(self, value: Faces) -> dict[int, list[str]]:
        return {face: [charm.name for charm in worn] for face, worn in value.items()}

    def fingerprint(self, value: Faces) -> str:
        return " ".join(
            f"{face}={'+'.join(sorted(worn))}" for face, worn in sorted(self.written(value).items())
        )


class _Names(LevelKey[Mapping[str, str]]):
    """What a maker calls a lantern and the exit. The sentences that use them are in `narration.RENAMED`."""

    name = "names"
    absent: ClassVar[Mapping[str, str]] = {}
    example = "{lantern: key, exit: front door}"
    things = ("lantern", "exit")

    def schema(self) -> dict[str, object]:
        return {
            "description": "what the level calls one lantern, and the exit",  # In English.
            "type": "object",
            "properties": {thing: {"type": "string"} for thing in self.things},
            "additionalProperties": False,
        }

    def read(self, typed: Typed) -> tuple[Mapping[str, str], list[Fault]]:
        names, faults = {}, []
        for thing, name in entries(typed):
            try:
                if thing.lower() not in self.things:
                    cause = tr("'{key}' cannot be renamed here.", key=thing[:40])
                    raise ValueError(f"{cause} {did_you_mean(thing, self.things)}")
                if word := short_text(thing, name):
                    names[thing.lower()] = word
            except ValueError as error:
                faults.append(Fault(str(error), warning=True, item=thing))
        return names, faults

    def fingerprint(self, value: Mapping[str, str]) -> str:
        return ""


DICE, CHARMS, NAMES = _Dice(), _Charms(), _Names()
LEVEL_KEYS: tuple[LevelKey[Any], ...] = (DICE, OWN_MONSTERS, CHARMS, NAMES)
FORMAT = LevelFormat(
    least_side=5,
    house_rules=HOUSE_RULES,
    keys=LEVEL_KEYS,
    themes=THEMES,
    picture_names=("player", "monster", *(kind.name for kind in KINDS), "heart", "lantern", "exit"),
)
