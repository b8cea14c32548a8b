"""The Long Night's pictures: its places, the die that wears its charms, and how it ends."""

from collections.abc import Sequence

from pygame import FRect

from engine.core.chance import FACES
from engine.core.run import Card, Chapter, Offer, Outcome, Run
from engine.core.words import Message, tr, tr_n
from engine.game import Game
from engine.scenes.ending_picture import Picture
from engine.scenes.making.preview import Preview
from engine.scenes.run_look import Choose, RunLook, Scenery, draw_sprites
from engine.scenes.runs.sentences import TIER
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import RIGHT, Canvas
from engine.ui.widgets import Widget
from monsterchase import narration
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import KITS, Gift
from monsterchase.night.night import LONG_NIGHT
from monsterchase.night.words import LIFE_SPRITE, gift_card, keepsake_card
from monsterchase.rules.events import Caught, LifeLost
from monsterchase.rules.monsters import variants
from monsterchase.rules.state import State
from monsterchase.sentences import OUT_OF_TIME
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.board import looks
from monsterchase.ui.board.cast import monster_sprite
from monsterchase.ui.board.dice_row import draw_die, draw_faces
from monsterchase.ui.night import cards
from monsterchase.ui.results import ChaseResultsScene

GLOWS = {"river": (0, 26, 56), "orchard": (62, 28, 0), "snow": (84, 84, 110), "marsh": (38, 8, 40)}
LARGEST_LIFE, SCORE_WIDTH, SMALL_FACE = 46, 180, 36
MOST_IN_A_PACK = 4
ROOMY = 1000  # A strip wider than this shows the tier and the score too.


class NightLook(RunLook):
    kit_label = Message("Starting die")
    go_over_label = sentences.REVIEW
    levels_first = 2

    def __init__(self) -> None:
        self._previews = Preview(), Preview()  # Each keeps its picture of a path's map.

    def scenery(self, theme: str) -> Scenery:
        tall = [f"monsterchase/{theme}/tree-{number}" for number in (1, 2)]
        low = [f"monsterchase/{theme}/wall-{number}" for number in (1, 2, 3)]
        return Scenery(GLOWS.get(theme, (0, 0, 0)), tall, low)

    def draw_offer(self, canvas: Canvas, rect: FRect, run: Run, offer: Offer, card: Card) -> None:
        """A gift's charms lie large over the faces that can wear them."""
        gift, carried, space = (
            Gift.parse(offer.id),
            Carried.of(run.standing.carried),
            Space(rect, theme.GAP),
        )
        if (
            faces := [each.faces[0] for each in gift.choices(carried.faces)]
            if gift.needs_a_face
            else list(gift.faces)
        ):
            row = centred(
                space.bottom(SMALL_FACE).center, min(rect.width, 1.5 * SMALL_FACE * len(faces)), SMALL_FACE
            )
            for face, place in zip(faces, columns(row, len(faces), 0), strict=True):
                draw_die(
                    canvas, centred(place.center, SMALL_FACE - theme.TIGHT), face, theme.TEXT, carried.die
                )
        draw_sprites(canvas, inset(space.rest, theme.THIN), card.sprites)

    def own_cards(self, game: Game, area: FRect, run: Run, choose: Choose) -> Sequence[Widget]:
        offers = run.standing.offers
        if offers[0].level:
            paths = zip(columns(area, len(offers), theme.WIDE), self._previews, offers, strict=False)
            return [
                cards.path_card(place, game, preview, offer, LONG_NIGHT.card(run, offer), choose)
                for place, preview, offer in paths
            ]
        if offers[0].facts.get("placing"):
            carried, gift = Carried.of(run.standing.carried), Gift(Gift.parse(offers[0].id).charms)
            return list(
                cards.face_cards(area, offers, str(gift_card(gift, carried).title), carried.faces, choose)
            )
        return ()

    def epilogue(self, run: Run, last_level: ChaseSession) -> str:
        """How near it was, either way."""
        done = [bool(each.facts["prize"]) for each in run.chapters if "prize" in each.facts]
        feats = tr("Feats: {done} of {feats}.", done=sum(done), feats=len(done)) if done else ""
        if run.standing.outcome is not Outcome.WON:
            return f"{_how_near(last_level.match.state)} {feats}".strip()
        lives = Carried.of(run.standing.carried).lives
        home = tr_n("You came home on your last life.", "You came home with {count} lives.", lives)
        return f"{home} {feats}".strip()

    def draw_chapter(self, canvas: Canvas, rect: FRect, chapter: Chapter, level: ChaseSession) -> bool:
        """Its feat's star, and its monsters: those that sank have the sign, and those that took a life have claws."""
        space = Space(rect, gap=theme.GAP)
        star, rect = centred(space.right(theme.ICON).center, theme.ICON), space.rest
        if "prize" in chapter.facts:
            canvas.sprite(looks.STAR, inset(star, theme.THIN), 1 if chapter.facts["prize"] else 0.2)
        match, roster = level.match, level.match.state.roster
        side = min(rect.height, rect.width / max(MOST_IN_A_PACK, len(roster)))
        captors = {event.monster for event in match.events() if isinstance(event, Caught | LifeLost)}
        row = Space(centred(rect.center, rect.width, side), gap=0)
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
        draw_faces(canvas, space.rest, KITS[kit].faces, lines=2)

    def draw_carried(self, canvas: Canvas, rect: FRect, run: Run) -> bool:
        carried = Carried.of(run.standing.carried)
        if rect.width > ROOMY and run.standing.score:
            points = tr_n("{count} point", "{count} points", run.standing.score)
            canvas.text(points, Space(rect).right(SCORE_WIDTH), theme.STRONG, theme.LAMPLIGHT, RIGHT)
        if rect.width > ROOMY:
            canvas.text(TIER(number=run.plan.tier), Space(rect).left(SCORE_WIDTH), theme.STRONG, theme.MUTED)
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


def _how_near(state: State) -> str:
    """The end of a glade that was lost."""
    board, captors = state.board, dict(zip(state.monsters, narration.names_in(state), strict=True))
    ended = (
        tr("{name} took your last life.", name=captors[state.player])
        if state.player in captors
        else OUT_OF_TIME()
    )
    if state.lanterns:
        left = tr_n(
            "One lantern was left to light.", "{count} lanterns were left to light.", len(state.lanterns)
        )
    elif board.exits:
        steps = min(
            abs(at.row - state.player.row) + abs(at.column - state.player.column) for at in board.exits
        )
        left = tr_n("The exit was one step away.", "The exit was {count} steps away.", steps)
    else:
        rounds = board.last_round - state.round + 1
        left = tr_n("It was the very last round.", "You had {count} more rounds to last.", rounds)
    return f"{ended} {left}"
