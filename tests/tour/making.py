"""The tour of making levels."""

import pygame

from tests.tour.steps import visit


def stops(game):
    photo = game.app.folder / "photo.png"
    photo.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface((300, 400))
    picture.fill("steelblue")
    pygame.draw.circle(picture, "wheat", (150, 180), 90)
    pygame.image.save(picture, photo)
    game.choose("Make levels")
    yield "make levels"
    game.choose("Start a pack")
    game.press("enter")
    yield "an empty pack"
    game.choose("add")
    yield "add a level"
    yield from visit(game, "copy", "copy a level")
    yield from visit(game, "generate", "surprise me", think=True)
    game.choose("blank")
    yield "editor, forest"
    for form in ("story", "rules", "size"):
        yield from visit(game, form, f"editor: {form}")
    game.drop(photo)
    yield "who is this"
    game.press("enter")
    game.choose("look")
    yield "look and photos"
    game.choose("photo")
    game.scene.visit(photo.parent)
    game.scene.refresh()
    yield "pick a photo"
    game.press("esc", "esc", "esc")
    game.choose("add", "game", "blank")
    yield "editor, cave"
    game.press("esc")
    yield "a pack"
    yield from visit(game, "more", "more for a level")
    yield from visit(game, "pack", "the whole pack")
    game.press("esc")
    yield "make levels, with a pack"
