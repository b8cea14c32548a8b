"""The recorded narrator: one file for each whole sentence, made by `python -m tools.voice`."""

import io
import re
import zlib
from pathlib import Path

import pygame

from engine.core.words import language_code
from engine.storage.folders import shipped
from engine.ui.speech.tempo import at_tempo


def sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?]) ", " ".join(text.split()))
    return [part for part in parts if part]


def clip_path(sentence: str) -> Path:
    """Its first words, for people, and a checksum of the whole. Any text makes a harmless name."""
    plain = sentence.lower()
    words = "-".join(re.findall("[a-z0-9]+", plain))[:24].rstrip("-")
    checksum = zlib.crc32(plain.encode(errors="replace"))
    return shipped("assets") / "voice" / f"{words}-{checksum:08x}.opus"


def has_clip(sentence: str) -> bool:
    """The narrator speaks English, so even a word that another language shares has no clip there."""
    return language_code().split("-")[0] == "en" and clip_path(sentence).is_file()


def load_clip(sentence: str, rate: float = 1) -> pygame.Sound | None:
    """None if the file is damaged, or this build of SDL cannot play it."""
    try:
        clip = pygame.Sound(io.BytesIO(clip_path(sentence).read_bytes()))
    except (OSError, pygame.error):
        return None
    return clip if rate == 1 else pygame.Sound(buffer=at_tempo(clip.get_raw(), rate))
