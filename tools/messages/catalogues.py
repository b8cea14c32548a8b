"""The files in assets/languages: the template, a .po for each language, and the .mo that the game reads."""

import io
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from dice_in_the_dark import GAMES
from engine.core.words import in_language
from engine.formats.file_names import is_pack_file
from engine.formats.levels.reading import read_level
from engine.formats.packs import folder_contents
from engine.storage.library import translated, translated_file

from . import source

FOLDER = source.ROOT / "assets" / "languages"
LANGUAGES = ("es", "de")
_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # Fixed, so that the files change only when their words do.


class _Listener(NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self.asked: list[str] = []

    def gettext(self, message: str) -> str:
        self.asked.append(message)
        return message


def _level_texts() -> Iterator[source.Found]:
    """Whatever the game would look up for each shipped level and pack."""
    for path in sorted((source.ROOT / "levels").rglob("*.yaml")):
        listener = _Listener()
        if is_pack_file(path):
            pack = folder_contents(path.parent, GAMES).pack(())
            with in_language(listener):
                translated(pack.name)
                translated(pack.description)
        else:
            file = read_level(path, GAMES)
            with in_language(listener):
                translated_file(file)
        yield from (source.Found(path, 0, text) for text in listener.asked)


def _catalogue(code: str | None = None) -> Catalog:
    catalogue = Catalog(
        code,
        header_comment="# Dice in the Dark. Keep each {blank} as it is; it may move within its sentence.",
        project="Dice in the Dark",
        version="1",
        msgid_bugs_address="none",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="A language model" if code else None,
        language_team="none",
        fuzzy=False,
    )
    if code:  # Babel would give Spanish a third form, for whole millions.
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    return catalogue


def template() -> Catalog:
    """Its references name no lines, which would change with every edit."""
    catalogue = _catalogue()
    for found in (*source.messages(), *_level_texts()):
        catalogue.add(
            (found.text, found.plural) if found.plural else found.text,
            locations=[(found.path.relative_to(source.ROOT).as_posix(), None)],
            context=found.context or None,
        )
    return catalogue


def messages_of(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def read(code: str, folder: Path = FOLDER) -> Catalog:
    path = folder / f"{code}.po"
    return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True) if path.exists() else _catalogue(code)


def in_step(old: Catalog, wanted: Catalog) -> Catalog:
    """The wanted messages, with the translations that there are."""
    new = _catalogue(str(old.locale))
    for message in messages_of(wanted):
        kept = new[message.id] = message.clone()
        before = old.get(message.id, message.context)
        if before and forms(before.id) == forms(message.id):
            kept.string, kept.user_comments = before.string, before.user_comments
            kept.flags |= before.flags & {"fuzzy"}
    return new


def is_missing(message: Message) -> bool:
    return message.fuzzy or not all(forms(message.string))


def mismatch(message: Message, translation: tuple[str, ...]) -> str:
    """Why a translation does not fit its message. Empty if it does."""
    english = forms(message.id)
    if len(translation) != len(english) or not all(translation):
        return f"it needs {len(english)} form(s)"
    for number, (ours, theirs) in enumerate(zip(english, translation, strict=True)):
        optional = {"count"} if message.pluralizable and number == 0 else set()  # "One" may be a word.
        try:
            if _blanks(ours) - optional != _blanks(theirs) - optional:
                return f"its blanks must be {sorted(_blanks(ours))}"
        except ValueError:
            return "a brace has no partner"
    return ""


def _blanks(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def as_po(catalogue: Catalog) -> bytes:
    write_po(file := io.BytesIO(), catalogue, width=0)
    return file.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def write(catalogue: Catalog, folder: Path = FOLDER) -> None:
    (folder / f"{catalogue.locale}.po").write_bytes(as_po(catalogue))
    (folder / f"{catalogue.locale}.mo").write_bytes(as_mo(read(str(catalogue.locale), folder)))


def faults(code: str, wanted: Catalog, folder: Path = FOLDER) -> Iterator[str]:
    stored = read(code, folder)
    current = in_step(stored, wanted)
    for message in messages_of(current):
        if is_missing(message):
            yield f"missing: {message.id!r}"
        elif why := mismatch(message, forms(message.string)):
            yield f"mismatched, {why}: {message.id!r}"
    yield from (
        f"stale: {each.id!r}" for each in messages_of(stored) if not current.get(each.id, each.context)
    )
    compiled = folder / f"{code}.mo"
    if not compiled.exists() or compiled.read_bytes() != as_mo(stored):
        yield f"stale: {compiled.name}"
