"""The tour of making levels."""

import shutil

import pygame

from engine.scenes.open_pack import keep_pack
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
    if any(each.id == "packs" for each in game.scene.controls):  # An earlier part of the tour left levels.
        game.choose("packs", "Start a pack")
        game.press("enter")
        game.choose("Monster Chase")
    else:
        game.choose("Monster Chase")
        game.press("enter")  # Takes the name that is offered for the pack.
    for page, name in (("surprise", "surprise me"), ("draw", "draw my own")):
        game.turn_to(page)
        game.finish_thinking()
        yield f"add a level: {name}"
    game.choose("Start drawing")
    yield "editor, forest"
    for page in ("story", "rules"):
        yield from visit(game, f"page {page}", f"editor: {page}")
    game.choose("Rules", "medals", "puzzle")
    yield "editor: a puzzle's rules"
    game.press("esc", "ctrl+z")
    game.choose("page monsters")
    yield "editor: no monster of your own"
    game.choose("new monster")
    game.type("Ôpå")
    game.press("enter")
    yield "editor: your own monster"
    game.turn_to("charms")
    game.choose("charm 1 0", "charm 1 1")
    yield "editor: charms"
    game.press("esc", "ctrl+z")
    game.drop(photo)
    yield "who is this"
    game.press("enter")
    game.choose("Map")
    yield "editor: map"
    game.choose("photo")
    game.scene.visit(photo.parent)
    game.scene.refresh()
    yield "pick a photo"
    game.press("esc", "esc", "esc")
    game.choose("add", "game", "Start drawing")
    yield "editor, cave"
    yield from visit(game, "page rules", "editor: a cave's rules")
    game.press("esc")
    yield "a pack"
    yield from visit(game, "packs", "my packs")
    yield from visit(game, "manage", "managing a level")
    yield from visit(game, "pack", "the whole pack")
    gift = game.app.folder / "gift" / game.scene.pack.name
    shutil.copytree(game.scene.edits.folder, gift)
    (gift / "new.yaml").write_text("game: monsterchase\nmap: [O...O]\n")
    keep_pack(game.app, game.app.library.open_dropped([gift]), None)
    yield "a newer version of a pack"
    game.press("esc")
    (game.scene.edits.folder / "broken.yaml").write_text("game: monsterchase\nmap: |\n  O..\n")
    yield from visit(game, "share", "not ready to send")
