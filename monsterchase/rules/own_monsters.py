"""A level's own monsters: the key `monsters` gives a letter a row, and the game explains it from that row."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from engine.core.chance import FACES
from engine.core.level import Fault, Level, LevelKey, Symbol, Typed
from engine.core.words import Message, alternatives, did_you_mean, tr
from monsterchase.rules.monsters import BY_LETTER, BY_NAME, HALF_ROLL, STAG, WHOLE_ROLL, MonsterKind, Way
from monsterchase.rules.tiles import MONSTERS, monster_symbol
from monsterchase.rules.typed import entries, one_of, short_text, texts

Row = Mapping[str, Any]  # Only what the maker stated: some of `FIELDS`.

SWITCHES = ("climbs", "floats", "ignores_hearts")
RULES = ("steps", "way", *SWITCHES)
FIELDS = ("name", "like", *RULES, "picture")
MOST_STEPS = 12

_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")
_WAYS = {
    Way.BOTH: Message("Steps may be diagonal."),
    Way.STRAIGHT: Message("Steps are never diagonal."),
    Way.DIAGONAL: Message("Every step is diagonal."),
    Way.KNIGHT: Message("Every step is a knight's jump."),
}


class _Verbatim(Message):
    """A maker's own words, which are never translated."""

    def __call__(self, **blanks: object) -> str:
        return self.english


class _Habit(Message):
    """Put together from a row, in the language of the moment."""

    def __init__(self, kind: MonsterKind) -> None:
        super().__init__(kind.name)
        self._kind = kind

    def __call__(self, **blanks: object) -> str:
        kind, name = self._kind, self._kind.subject()
        said = [_pace(kind.steps, name), _WAYS[kind.way]()]
        if kind.climbs:
            said.append(tr("{name} climbs over anything.", name=name))
        if kind.floats:
            said.append(tr("{name} cannot sink.", name=name))
        if kind.ignores_hearts:
            said.append(tr("{name} is not stopped by hearts.", name=name))
        return " ".join(said)


def _pace(steps: tuple[int, ...], name: str) -> str:
    if steps == WHOLE_ROLL:
        return tr("{name} runs the whole roll.", name=name)
    if steps == HALF_ROLL:
        return tr("{name} runs half the roll, rounded up.", name=name)
    if steps == tuple(pips + 1 for pips in FACES):
        return tr("{name} runs one step more than the roll.", name=name)
    if len(set(steps)) == 1:
        return tr("{name} runs {steps} on any roll.", name=name, steps=steps[0])
    if len(set(steps) - {0}) == 1:
        rolls = alternatives(pips for pips in FACES if steps[pips - 1])
        return tr(
            "{name} moves only for a {rolls}, and then runs {steps}.",
            name=name,
            rolls=rolls,
            steps=max(steps),
        )
    return tr("{name} runs {steps} for a roll of 1 to 6.", name=name, steps=", ".join(map(str, steps)))


def kind_of(letter: str, row: Row) -> MonsterKind:
    like = BY_NAME[row["like"]] if "like" in row else BY_LETTER.get(letter, STAG)
    kind = replace(like, letter=letter, **{key: row[key] for key in RULES if key in row})
    if name := row.get("name"):
        kind = replace(kind, own_name=name, label=_Verbatim(name), subject=_Verbatim(name), herd=())
    return replace(kind, habit=_Habit(kind)) if name or _rules(kind) != _rules(like) else kind


def kinds_in(level: Level) -> dict[str, MonsterKind]:
    """What each monster's letter means on this level's map."""
    return BY_LETTER | {letter: kind_of(letter, row) for letter, row in OWN_MONSTERS.of(level).items()}


def _rules(kind: MonsterKind) -> str:
    """Part of a level's fingerprint, so never alter it."""
    return f"{kind.steps} {kind.way} {kind.climbs:d}{kind.floats:d}{kind.ignores_hearts:d}"


def _field(key: str, typed: Typed) -> object:
    """Raises ValueError."""
    if key == "like":
        return one_of(typed, BY_NAME, Message("There is no monster '{word}'."))
    if key == "way":
        return Way(one_of(typed, Way, Message("There is no way of moving called '{word}'.")))
    if key == "steps":
        steps = texts(typed)
        if len(steps) != len(FACES) or not set(steps) <= set(map(str, range(MOST_STEPS + 1))):
            raise ValueError(
                tr(
                    "'steps' needs six whole numbers from 0 to {most}, one for each roll, like [1, 1, 2, 2, 3, 3].",
                    most=MOST_STEPS,
                )
            )
        return tuple(map(int, steps))
    if key in SWITCHES:
        if (word := str(typed).strip().lower()) not in _YES + _NO:
            raise ValueError(tr("'{key}' must be true or false (or yes or no).", key=key))
        return word in _YES
    return short_text(key, typed) if key == "name" else short_text(key, typed, longest=255)


class _OwnMonsters(LevelKey[Mapping[str, Row]]):
    name = "monsters"
    absent: ClassVar[Mapping[str, Row]] = {}
    example = "{Q: {name: Grandpa, like: wolf}}"
    free_letters = MONSTERS

    def schema(self) -> dict[str, object]:
        steps = {"type": "integer", "minimum": 0, "maximum": MOST_STEPS}
        fields = {
            "name": {"type": "string"},
            "like": {"enum": list(BY_NAME)},
            "steps": {"type": "array", "minItems": len(FACES), "maxItems": len(FACES), "items": steps},
            "way": {"enum": [way.value for way in Way]},
            **{key: {"type": "boolean"} for key in SWITCHES},
            "picture": {"type": "string"},
        }
        return {
            "description": "the level's own monsters, each by its letter on the map",  # In English.
            "type": "object",
            "propertyNames": {"pattern": f"^[{MONSTERS}{MONSTERS.lower()}]$"},
            "additionalProperties": {"type": "object", "properties": fields, "additionalProperties": False},
        }

    def read(self, typed: Typed) -> tuple[Mapping[str, Row], list[Fault]]:
        rows: dict[str, Row] = {}
        faults: list[Fault] = []
        for given, stated in entries(typed):
            letter = given.upper()
            if len(letter) != 1 or letter not in MONSTERS:
                cause = tr("'{letter}' cannot stand for a monster.", letter=given[:40])
                cure = tr("Use one of the letters {letters}.", letters=" ".join(MONSTERS))
                faults.append(Fault(f"{cause} {cure}", item=given))
            elif letter in rows:
                faults.append(Fault(tr("'{key}' is given twice. Keep one.", key=letter), item=given))
            else:
                rows[letter] = self._row(given, stated, faults)
        return rows, faults

    def _row(self, letter: str, stated: Typed, faults: list[Fault]) -> Row:
        if stated and not isinstance(stated, dict):
            cure = tr("Write it like '{key}: {example}'.", key=self.name, example=self.example)
            faults.append(Fault(cure, item=letter))
        row = {}
        for given, value in entries(stated):
            key = given.lower().replace(" ", "_").replace("-", "_")
            if key not in FIELDS:
                cause = tr("A monster has no key '{key}'.", key=given[:40])
                faults.append(
                    Fault(f"{cause} {did_you_mean(key, FIELDS)}", warning=True, item=(letter, given))
                )
            elif value != "":
                try:
                    row[key] = _field(key, value)
                except ValueError as error:
                    faults.append(Fault(str(error), item=(letter, given)))
        return row

    def fingerprint(self, value: Mapping[str, Row]) -> str:
        rules = {letter: _rules(kind_of(letter, value[letter])) for letter in sorted(value)}
        return " ".join(
            f"{letter}={row}" for letter, row in rules.items() if row != _rules(kind_of(letter, {}))
        )

    def symbols(self, value: Mapping[str, Row]) -> tuple[Symbol, ...]:
        return tuple(monster_symbol(kind_of(letter, row)) for letter, row in value.items())

    def picture_files(self, value: Mapping[str, Row]) -> Mapping[str, str]:
        return {letter: row["picture"] for letter, row in value.items() if "picture" in row}

    def with_picture_files(self, value: Mapping[str, Row], files: Mapping[str, str]) -> Mapping[str, Row]:
        rows = {letter: dict(row) for letter, row in value.items()}
        for letter in rows.keys() & files.keys():
            rows[letter]["picture"] = files[letter]
            if not files[letter]:
                del rows[letter]["picture"]
        return rows


OWN_MONSTERS = _OwnMonsters()
