"""What the run's screens ask of a game. As it stands, it draws the sprites that the run's cards name."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from engine.core.rules import Setup
from engine.core.run import Card, Chapter, Offer, Run
from engine.core.words import Message
from engine.game import Game
from engine.scenes.ending_picture import Picture
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Widget


class Scenery(NamedTuple):
    """What grows along the road in one of the run's places. With no sprites, the game's usual ones do."""

    glow: theme.Color = theme.BLACK  # Added to the ground.
    tall: Sequence[str] = ()  # Two wide by three tall.
    low: Sequence[str] = ()  # Square.


class Choose(Protocol):
    def __call__(self, offer: Offer, fanfare: str = "") -> None:
        """With a sound for a `fanfare`, the screen stays for a moment, and sparks fly."""


class RunLook:
    kit_label = Message("Kit")
    go_over_label = Message("Replay")
    levels_first = 1  # Once so many levels of the journey are done, the home opens at the run.

    def scenery(self, theme: str) -> Scenery:
        return Scenery()

    def draw_offer(self, canvas: Canvas, rect: FRect, run: Run, offer: Offer, card: Card) -> None:
        """The picture on its card."""
        draw_sprites(canvas, rect, card.sprites)

    def own_cards(self, game: Game, area: FRect, run: Run, choose: Choose) -> Sequence[Widget]:
        """For offers that need more than a picture over a few words. Each has its `cards.offer_id`."""
        return ()

    def draw_chapter(self, canvas: Canvas, rect: FRect, chapter: Chapter, level: Any) -> bool:
        """With its finished session, in a line of the story. If it draws nothing, the line has words."""
        return False

    def epilogue(self, run: Run, last_level: Any) -> str:
        """Under the last picture, in the place of the last level's story."""
        return ""

    def draw_kit(self, canvas: Canvas, rect: FRect, kit: str, card: Card) -> None:
        draw_sprites(canvas, rect, card.sprites)

    def draw_carried(self, canvas: Canvas, rect: FRect, run: Run) -> bool:
        """In a long, low strip. If it draws nothing, the run's belongings are listed there."""
        return False

    def ending(self, app: App, game: Game, run: Run, last_level: Any) -> Picture | None:
        """`last_level` is a finished session of the game's own kind."""
        return None

    def dress(self, app: App, setup: Setup) -> Setup:
        """Before a level's first move: adds what changes no rule, such as names and the way of playing."""
        return setup


def draw_sprites(canvas: Canvas, rect: FRect, sprites: Sequence[str]) -> None:
    """In a row, as large as they fit."""
    size = min(rect.height, rect.width / max(1, len(sprites)))
    for place, sprite in enumerate(sprites):
        canvas.sprite(
            sprite, centred((rect.centerx + (place - (len(sprites) - 1) / 2) * size, rect.centery), size)
        )
