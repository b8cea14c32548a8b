"""A made-up language, accented and 40% longer. It shows what is not translated, and what would not fit."""

import re
from gettext import NullTranslations

PLAIN, ACCENTED, FILLER = "aeiouyAEIOUY", "åêîôûýÅÊÎÔÛÝ", "ø"
LONGER = 0.4


def made_up(text):
    """Each word keeps its letters, so that `english` can turn it back."""
    owed = 0

    def word(found):
        nonlocal owed
        if found[0].startswith("{"):
            return found[0]
        owed += LONGER * (len(found[0]) + 1)
        fillers, owed = divmod(owed, 1)
        accented = found[0].translate(str.maketrans(PLAIN, ACCENTED))
        return accented + FILLER * max(int(fillers), accented.isascii())

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", word, text)


def english(text):
    return text.translate(str.maketrans(ACCENTED, PLAIN, FILLER))


class MadeUp(NullTranslations):
    def gettext(self, message):
        return made_up(message)

    def ngettext(self, one, many, count):
        return made_up(one if count == 1 else many)

    def pgettext(self, context, message):
        return made_up(message)
