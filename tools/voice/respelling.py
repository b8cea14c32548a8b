"""Spellings that lead the synthesiser to the right sounds. A clip is made again when its spelling changes."""

import re

RESPELLINGS = {
    r"^Clairvoyant": "The Clairvoyant",  # Alone, it comes out garbled.
    r"Clairvoyant": "Clare-voyant",
    r"\b(no|own) uses\b": r"\1 yoossiz",
    r"(?<=Press )A\b|(?<=pad: )A\b|(?<=Left or )A\b": "Eigh",
    r"\bEsc\b": "Escape",
    r"\bCtrl\b": "Control",
    r"^-\.": "Minus.",
    r"^= or \+": "Equals or plus",
    r"(?<=\w)\+(?=\w)": " plus ",
    r" \((.*)\)": r", \1",
    r"^Live\b": "Liv",
}


def respelled(sentence: str) -> str:
    for pattern, spelling in RESPELLINGS.items():
        sentence = re.sub(pattern, spelling, sentence)
    return sentence
