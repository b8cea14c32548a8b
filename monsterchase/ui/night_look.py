"""The Long Night's pictures: its places, the die that wears its charms, and how it ends."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.run import Card, Offer, Run
from engine.core.words import Message, tr, tr_n
from engine.game import Game
from engine.scenes.ending_picture import Picture
from engine.scenes.run_look import RunLook, Scenery, draw_sprites
from engine.scenes.runs.cards import Painter
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import RIGHT, Canvas
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import KITS, Gift
from monsterchase.night.words import LIFE_SPRITE, keepsake_card, promised
from monsterchase.rules.board import Board
from monsterchase.rules.events import Caught, LifeLost
from monsterchase.rules.monsters import variants
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.board import looks, rule_plate
from monsterchase.ui.board.cast import monster_sprite
from monsterchase.ui.board.dice_row import draw_die, draw_faces
from monsterchase.ui.results import ChaseResultsScene

GLOWS = {"river": (0, 26, 56), "orchard": (62, 28, 0), "snow": (84, 84, 110), "marsh": (38, 8, 40)}
LARGEST_LIFE, SCORE_WIDTH = 46, 180
ROOMY = 1000  # A strip wider than this shows the score too.


class NightLook(RunLook):
    kit_label = Message("Starting die")
    go_over_label = sentences.REVIEW
    levels_first = 2

    def scenery(self, theme: str) -> Scenery:
        tall = [f"monsterchase/{theme}/tree-{number}" for number in (1, 2)]
        low = [f"monsterchase/{theme}/wall-{number}" for number in (1, 2, 3)]
        return Scenery(GLOWS.get(theme, (0, 0, 0)), tall, low)

    def draw_offer(self, canvas: Canvas, rect: FRect, run: Run, offer: Offer, card: Card) -> None:
        """A gift's charms lie large beside the faces that would wear them."""
        if level := offer.level:
            kinds = list(Board(level).monsters.values())
            sprites = dict(enumerate(map(partial(monster_sprite, level), kinds, variants(kinds))))
            space = Space(rect)
            for boss in (number for number, kind in enumerate(kinds) if looks.is_boss(kind)):
                canvas.sprite(sprites.pop(boss), space.left(rect.height))
            draw_sprites(canvas, space.rest, list(sprites.values()))
            return
        if not (gift := Gift.parse(offer.id)).charms:
            draw_sprites(canvas, rect, card.sprites)
            return
        many = len(card.sprites) + len(gift.faces)
        size = min(rect.height, rect.width / many)
        places = columns(centred(rect.center, many * size, size), many, 0)
        for sprite, place in zip(card.sprites, places, strict=False):
            canvas.sprite(sprite, inset(place, theme.TIGHT))
        worn = Carried.of(run.standing.carried).given(gift).die
        for face, place in zip(gift.faces, places[len(card.sprites) :], strict=True):
            draw_die(canvas, centred(place.center, size * 0.6), face, theme.TEXT, worn)

    def footnote(self, offer: Offer) -> Painter | None:
        """How each kind of monster on a path moves."""
        if not (level := offer.level):
            return None
        kinds = sorted(Board(level).monsters.values(), key=looks.is_boss, reverse=True)
        return partial(rule_plate.draw_row, kinds={monster_sprite(level, kind, 0): kind for kind in kinds})

    def prizes(self, offer: Offer) -> Sequence[Card]:
        return promised(offer)

    def warning(self, offer: Offer) -> str:
        return tr("Hard path") if offer.facts.get("hard") else ""

    def draw_chapter(self, canvas: Canvas, rect: FRect, level: ChaseSession) -> bool:
        """Its monsters: those that sank have the sign, and those that took a life have claw marks."""
        match, side = level.match, rect.height
        roster = match.state.roster
        captors = {event.monster for event in match.events() if isinstance(event, Caught | LifeLost)}
        row = Space(rect, gap=min(0, rect.width / len(roster) - side))
        for number, (kind, variant) in enumerate(zip(roster, variants(roster), strict=True)):
            box, has_sunk = row.left(side), number in match.state.sunk
            canvas.sprite(monster_sprite(match.setup.level, kind, variant), box)
            if has_sunk:
                canvas.sprite(looks.SINKING, box.scale_by(0.6).move_to(bottomright=box.bottomright))
            if number in captors:
                canvas.sprite("monsterchase/claws", box)
        return True

    def draw_kit(self, canvas: Canvas, rect: FRect, kit: str, card: Card) -> None:
        space = Space(rect, gap=theme.GAP)
        draw_sprites(canvas, space.bottom(theme.TEXT_ROW), [LIFE_SPRITE] * KITS[kit].lives)
        places = (place for row in rows(space.rest, 2, 0) for place in columns(row, 3, 0))
        for face, place in zip(FACES, places, strict=True):
            draw_die(canvas, centred(place.center, place.height * 0.74), face, theme.TEXT, KITS[kit].faces)

    def draw_carried(self, canvas: Canvas, rect: FRect, run: Run) -> bool:
        carried = Carried.of(run.standing.carried)
        if rect.width > ROOMY and run.standing.score:
            points = tr_n("{count} point", "{count} points", run.standing.score)
            canvas.text(points, Space(rect).right(SCORE_WIDTH), theme.STRONG, theme.LAMPLIGHT, RIGHT)
        tokens = [LIFE_SPRITE] * carried.lives
        tokens += [sprite for key in carried.keepsakes for sprite in keepsake_card(key).sprites]
        width = min(LARGEST_LIFE * len(tokens), rect.width * 0.4)
        dice = min(rect.width - width - theme.WIDE, 1.5 * rect.height * len(FACES))
        space = Space(centred(rect.center, width + theme.WIDE + dice, rect.height), gap=theme.WIDE)
        draw_sprites(canvas, space.left(width), tokens)
        draw_faces(canvas, space.rest, carried.die)
        return True

    def ending(self, app: App, game: Game, run: Run, last_level: ChaseSession) -> Picture:
        return ChaseResultsScene(app, game, last_level).picture()
