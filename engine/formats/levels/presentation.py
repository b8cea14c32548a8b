"""The keys that a level and a pack share, none of which changes the play. A fault in one is only a warning."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from engine.core.words import did_you_mean, tr
from engine.formats.file_names import find_inside
from engine.formats.nodes import Node, TextNode, is_blank, pairs_under, squashed
from engine.formats.pictures import check_picture
from engine.formats.problems import shown
from engine.formats.reader.document import Document, Entries

# How much of each text is shown. A longer one stays whole in its file.
LONGEST_PROSE = {"name": 200, "author": 200, "description": 50_000, "story": 50_000, "ending": 50_000}
KEYS = ("game", *LONGEST_PROSE, "theme", "pictures", "medals", "map", "rules")  # Of every game's levels.


def prose(document: Document, entries: Entries, key: str) -> str:
    """Whole, however long."""
    if key not in entries:
        return ""
    node, longest = entries[key][1], LONGEST_PROSE[key]
    if not isinstance(node, TextNode):
        document.warn(node, tr("'{key}' is ignored, as it is not text. Put it in quotes.", key=key))
        return ""
    text = node.value.rstrip("\n") if node.style in ("|", ">") else node.value
    if re.match(r"[^\"'#]*\s#[^\W\d]", document.lines[node.line]) and re.search(r"#[^\W\d]", text):
        message = tr(
            "The # was read as part of '{key}'. For a comment, put a space after it; or use quotes.", key=key
        )
        document.warn(node, message)
    if len(text) > longest:
        message = tr(
            "Only the first {most} characters of '{key}' are shown. Shorten it.", most=f"{longest:,}", key=key
        )
        document.warn(node, message)
    return text


def shown_part(key: str, text: str) -> str:
    return text[: LONGEST_PROSE.get(key)]


def theme(document: Document, entries: Entries, themes: Sequence[str]) -> str:
    if "theme" not in entries or is_blank(node := entries["theme"][1]):
        return ""
    typed = node.value if isinstance(node, TextNode) else ""
    if squashed(typed) in themes:
        return squashed(typed)
    cause = tr("There is no theme {name}, so the usual one is used.", name=shown(typed))
    document.warn(node, f"{cause} {cure_for(typed, themes)}")
    return ""


def pictures(document: Document, entries: Entries, names: Sequence[str]) -> dict[str, Path]:
    """Those that can be used, from the document's folder."""
    if "pictures" not in entries:
        return {}
    pairs = pairs_under(entries["pictures"][1])
    if pairs is None:
        message = tr(
            "'pictures' is ignored. Say what each file stands for, like {example}.",
            example="{exit: door.jpg}",
        )
        document.warn(entries["pictures"][0], message)
    found = {}
    for name, (key, node) in document.entries(pairs or []).items():
        if name not in names:
            cause = tr("No picture can stand for {name}.", name=shown(key.value))
            document.warn(key, f"{cause} {cure_for(key.value, names)}")
            continue
        if path := picture(document, node, name, node.value if isinstance(node, TextNode) else ""):
            found[name] = path
    return found


def picture(document: Document, place: Node, name: str, file: str) -> Path | None:
    try:
        path = find_inside(document.path.parent, file)
        check_picture(path)
    except ValueError as error:
        cause = tr("The picture for '{name}' is not used.", name=name)
        document.report(place, f"{cause} {error}", warning=True, may_pass=True)
        return None
    return path.absolute()


def warn_of_unknown_keys(document: Document, entries: Entries, known: Collection[str]) -> None:
    names = {squashed(key) for key in known}
    for name, (key, _) in entries.items():
        if name not in names and not document.is_full(warning=True):
            cause = tr("The key {key} is unknown and does nothing.", key=shown(key.value))
            document.warn(key, f"{cause} {cure_for(key.value, known)}")


def cure_for(typed: str, known: Collection[str]) -> str:
    return did_you_mean(typed, known) if known else tr("Delete it.")
