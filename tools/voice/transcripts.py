"""What Whisper heard in each clip, kept so that the word error rate needs no second listening."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

MANIFEST = Path(__file__).with_name("transcripts.json")
MOST_TAKES = 3
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {word: str(number) for number, word in enumerate(_UNITS.split())}
# Two ways to write the same word. Different words that sound alike, such as "lair" and "layer", stay errors.
_SPELLINGS = {
    **{"colour": "color", "draught": "draft", "ok": "okay", "esc": "escape", "toolkit": "tool kit"},
    **{"flashbang": "flash bang", "beartrap": "bear trap", "fullscreen": "full screen", "setup": "set up"},
    **{"gamepad": "game pad", "dpad": "d pad", "cannot": "can not", "onto": "on to", "overtime": "over time"},
    **{north + east: f"{north} {east}" for north in ("north", "south") for east in ("east", "west")},
}


class Transcript(NamedTuple):
    spelling: str  # What the synthesiser was given.
    heard: str
    takes: int  # How many were made, of which the best is kept.


def load() -> dict[str, Transcript]:
    kept = json.loads(MANIFEST.read_text(encoding="utf-8")) if MANIFEST.exists() else {}
    return {
        sentence: Transcript(entry.get("spelling", sentence), entry["heard"], entry.get("takes", 1))
        for sentence, entry in kept.items()
    }


def save(transcripts: Mapping[str, Transcript]) -> None:
    lines = []
    for sentence, (spelling, heard, takes) in sorted(transcripts.items()):
        entry: dict[str, object] = {"heard": heard}
        entry |= {"spelling": spelling} if spelling != sentence else {}
        entry |= {"takes": takes} if takes > 1 else {}
        lines.append(f"{json.dumps(sentence)}: {json.dumps(entry)}")
    MANIFEST.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def words(text: str) -> list[str]:
    plain = re.findall(r"[a-z]+|\d+", text.lower().replace("'", "").replace("%", " percent"))
    return " ".join(_NUMBERS.get(word) or _SPELLINGS.get(word, word) for word in plain).split()


def _distances(meant: Sequence[str], heard: Sequence[str]) -> list[list[int]]:
    """Levenshtein's table: the fewest wrong, missing and extra words between any two beginnings."""
    table = [list(range(len(heard) + 1))]
    for word in meant:
        above, row = table[-1], [len(table)]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
        table.append(row)
    return table


def errors(sentence: str, heard: str) -> int:
    return _distances(words(sentence), words(heard))[-1][-1]


def unfinished(sentences: Iterable[str], kept: Mapping[str, Transcript]) -> list[str]:
    """Those with no take yet, or with none that was understood and another still to try."""
    return [
        each
        for each in sentences
        if each not in kept or (kept[each].takes < MOST_TAKES and errors(each, kept[each].heard))
    ]


def word_error_rate(transcripts: Mapping[str, Transcript]) -> float:
    wrong = sum(errors(sentence, transcript.heard) for sentence, transcript in transcripts.items())
    return wrong / sum(len(words(sentence)) for sentence in transcripts)


def shared_out(sentences: Sequence[str], text: str) -> list[str]:
    """One transcript of several clips, cut into theirs. Every word goes to one of them."""
    owners = [number for number, sentence in enumerate(sentences) for _ in words(sentence)]
    meant, heard = words(" ".join(sentences)), words(text)
    table, shares = _distances(meant, heard), [list[str]() for _ in sentences]
    row, column = len(meant), len(heard)
    while column:
        here = table[row][column]
        matches = row and here == table[row - 1][column - 1] + (meant[row - 1] != heard[column - 1])
        if row and not matches and here == table[row - 1][column] + 1:
            row -= 1
            continue
        column -= 1
        shares[owners[max(0, row - 1)] if owners else 0].insert(0, heard[column])
        row -= bool(matches)
    return [" ".join(share) for share in shares]
