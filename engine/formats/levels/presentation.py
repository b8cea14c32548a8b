"""The keys that a level and a pack share, none of which changes the play. A fault in one is only a warning."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from engine.core.words import did_you_mean
from engine.formats.file_names import find_inside
from engine.formats.pictures import check_picture
from engine.formats.problems import shown
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.nodes import TextNode, is_blank, pairs_under, squashed

# How much of each text is shown. A longer one stays whole in its file.
LONGEST_PROSE = {"name": 200, "author": 200, "description": 50_000, "story": 50_000, "ending": 50_000}


def prose(document: Document, entries: Entries, key: str) -> str:
    if key not in entries:
        return ""
    node, longest = entries[key][1], LONGEST_PROSE[key]
    if not isinstance(node, TextNode):
        document.report(node, f"'{key}' is ignored, as it is not text. Put it in quotes.", warning=True)
        return ""
    text = node.value.rstrip("\n") if node.style in ("|", ">") else node.value
    if re.match(r"[^\"'#]*\s#[^\W\d]", document.lines[node.line]) and re.search(r"#[^\W\d]", text):
        message = f"The # was read as part of the {key}. For a comment, put a space after it; or use quotes."
        document.report(node, message, warning=True)
    if len(text) > longest:
        message = f"Only the first {longest:,} characters of '{key}' are shown. Shorten it."
        document.report(node, message, warning=True)
    return text[:longest]


def theme(document: Document, entries: Entries, themes: Sequence[str]) -> str:
    if "theme" not in entries or is_blank(node := entries["theme"][1]):
        return ""
    typed = node.value if isinstance(node, TextNode) else ""
    if squashed(typed) in themes:
        return squashed(typed)
    cure = did_you_mean(typed, themes) if themes else "Delete it."
    document.report(node, f"There is no theme {shown(typed)}, so the usual one is used. {cure}", warning=True)
    return ""


def pictures(document: Document, entries: Entries, names: Sequence[str]) -> dict[str, Path]:
    """Those that can be used, from the document's folder."""
    if "pictures" not in entries:
        return {}
    pairs = pairs_under(entries["pictures"][1])
    if pairs is None:
        message = "'pictures' is ignored. Say what each file stands for, like {exit: door.jpg}."
        document.report(entries["pictures"][0], message, warning=True)
    found = {}
    for name, (key, node) in document.entries(pairs or []).items():
        if name not in names:
            cure = did_you_mean(key.value, names) if names else "Delete it."
            document.report(key, f"No picture can stand for {shown(key.value)}. {cure}", warning=True)
            continue
        try:
            path = find_inside(document.path.parent, node.value if isinstance(node, TextNode) else "")
            check_picture(path)
            found[name] = path.absolute()
        except ValueError as error:
            document.report(
                node, f"The picture for '{name}' is not used. {error}", warning=True, may_pass=True
            )
    return found


def warn_of_unknown_keys(document: Document, entries: Entries, known: Collection[str]) -> None:
    names = {squashed(key) for key in known}
    for name, (key, _) in entries.items():
        if name not in names and not document.is_full(warning=True):
            cure = re.sub("^Use", "The keys are", did_you_mean(key.value, known))
            document.report(
                key, f"The key {shown(key.value)} is unknown and does nothing. {cure}", warning=True
            )
