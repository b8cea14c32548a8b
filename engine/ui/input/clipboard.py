"""The system's clipboard."""

import pygame

from engine.core.words import tr


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    """Raises ValueError with a sentence for the player."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        raise ValueError(
            tr("What you copied cannot be read as text. Copy it from another program, or type it.")
        ) from None
