"""What is drawn on the board to help with a choice: the lit tiles, and what the monsters would do."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.core.words import tr
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.die import draw_face
from engine.ui.board.marks import draw_edged, mark_cursor, mark_route
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.ai.coach import percent
from monsterchase.ai.preview import MovePreview
from monsterchase.rules.moves import Spawn, Start
from monsterchase.ui.board.cast import Monster, draw_base
from monsterchase.ui.board.stage import LAMPLIGHT, Stage, draw_badge
from monsterchase.ui.choosing.offers import Offer
from monsterchase.ui.choosing.tile_chooser import TileChooser

BADGE_SIZE, ROLL_BADGE_SIZE = (52, 22), (92, 28)
_CROSS, _TRIANGLE = "M16 16L84 84M84 16L16 84", "M50 14L90 86H10Z"
_ARROWHEAD = (Vector2(34, 0), Vector2(-22, 30), Vector2(-8, 0), Vector2(-22, -30))
_OPEN: Color = (255, 222, 150)
_SAFE: Color = (170, 245, 190)
_DEADLY: Color = (110, 10, 30)


def draw_under(
    canvas: Canvas, stage: Stage, chooser: TileChooser, with_odds: bool, pointed_at: Tile | None
) -> None:
    camera, state, judged = stage.camera, chooser.state, with_odds or chooser.sees_dice
    for monster in () if chooser.tile else stage.monsters:
        for tile in monster.reach(state.board) if monster.tile == pointed_at else ():
            canvas.panel(camera.box(tile), monster.color, None, radius=0, opacity=0.3)
    for tile in chooser.moves:
        box, offer = camera.box(tile), chooser.tile_offers.get(tile)
        if tile == state.player:
            box = box.scale_by(1.2)  # Or the player would hide it.
        if offer is Offer.TOO_LATE:
            canvas.panel(box.scale_by(0.88), theme.MUTED, None, box.width * 0.18, opacity=0.22)
        # With the odds off, a glow must not give away whether a lantern is safe.
        elif offer is Offer.WINS or (offer is Offer.LIGHTS if judged else tile in state.lanterns):
            _draw_goal_in_reach(canvas, box, stage.time)
        else:
            _draw_choice(canvas, box, _danger(chooser, tile) if judged else None)
    _draw_dashes(canvas, camera, chooser.dashes, ahead=chooser.tile is not None)
    if chooser.outcome:
        if judged:
            _draw_pursuit(canvas, camera, stage.monsters, chooser.outcome)
        mark_route(canvas, camera, chooser.outcome.route)
    if chooser.tile:
        mark_cursor(canvas, camera.box(chooser.tile).scale_by(1.15 if chooser.tile == state.player else 1))


def draw_over(canvas: Canvas, stage: Stage, chooser: TileChooser, with_odds: bool) -> None:
    camera, picked, risks = stage.camera, chooser.tile, chooser.risks
    judged = with_odds or chooser.sees_dice
    for tile in risks if judged else ():
        if tile != picked and (danger := _danger(chooser, tile)):
            _draw_sign(canvas, camera.box(tile), danger)
    if picked and isinstance(chooser.move, Start | Spawn):
        newcomer = stage.hero if isinstance(chooser.move, Start) else stage.next_stag()
        canvas.sprite(newcomer, camera.box(picked), alpha=0.7)
    elif chooser.outcome and judged:
        _draw_outcome(canvas, camera, stage.monsters, chooser.outcome)
    for goal, rolls in chooser.rolls_to_goals.items():
        _draw_rolls(canvas, camera, goal, rolls)
    if with_odds and risks and not chooser.sees_dice:
        # Figures for all would bury the board: only the picked tile and the best gamble have one.
        for shown in {picked, min(risks, key=risks.__getitem__)}:
            if shown and (risk := risks[shown]):
                badge = centred(camera.box(shown).midbottom, *BADGE_SIZE).move(0, -theme.GAP)
                draw_badge(canvas, badge, percent(risk), theme.AMBER if risk < 0.5 else theme.DANGER)
    if star := chooser.starred:
        canvas.sprite("ui/star", centred(camera.box(star).scale_by(0.7).bottomright, camera.size * 0.5))


def _danger(chooser: TileChooser, tile: Tile) -> float | None:
    """A dead end is marked as a gamble is, though its danger comes a round later."""
    return 0.25 if chooser.tile_offers.get(tile) is Offer.DEAD_END else chooser.risks.get(tile)


def _draw_choice(canvas: Canvas, box: FRect, risk: float | None) -> None:
    """Only a tile that is worth a look is bright. Danger sinks back, and has a sign."""
    inner, radius = box.scale_by(0.88), box.width * 0.16
    if not risk:
        color = _OPEN if risk is None else _SAFE
        canvas.panel(inner, color, color, radius, thickness=2, opacity=0.2)
    else:
        canvas.panel(inner, theme.AMBER if risk < 0.5 else _DEADLY, None, radius, opacity=0.36)


def _draw_sign(canvas: Canvas, box: FRect, risk: float) -> None:
    """A triangle for a gamble, and a cross for worse."""
    sign = centred(box.bottomleft + Vector2(0.23, -0.23) * box.width, box.width * 0.29)
    path, color, thickness = (_TRIANGLE, theme.AMBER, 0) if risk < 0.5 else (_CROSS, theme.DANGER, 16)
    draw_edged(canvas, sign, path, color, thickness, thickness + 16)


def _draw_goal_in_reach(canvas: Canvas, box: FRect, time: float) -> None:
    swell = round(3 * math.sin(time * 5)) / 3  # In steps, as each is painted once and kept.
    canvas.panel(box.scale_by(0.96), LAMPLIGHT, LAMPLIGHT, box.width * 0.18, thickness=4, opacity=0.3)
    canvas.glow(box.center, box.width * 0.9, theme.mix(theme.BLACK, LAMPLIGHT, 0.2 + 0.1 * swell))


def _draw_dashes(canvas: Canvas, camera: Camera, dashes: Iterable[Sequence[Tile]], ahead: bool) -> None:
    """An arrowhead on each tile that a dash crosses. While it is only `ahead`, a ring shows where it ends."""
    for start, over, end in dashes:
        _draw_arrowhead(canvas, camera.box(over).scale_by(0.5), start, over, theme.AMBER)
        if ahead:
            canvas.panel(
                camera.box(end).scale_by(0.5), theme.AMBER, theme.AMBER, camera.size, 2.5, opacity=0.2
            )


def _draw_arrowhead(canvas: Canvas, box: FRect, start: Tile, end: Tile, color: Color) -> None:
    draw_edged(canvas, box, _arrowhead(end.column - start.column, end.row - start.row), color, 0, 10)


@cache
def _arrowhead(right: int, down: int) -> str:
    points = (point.rotate_rad(math.atan2(down, right)) for point in _ARROWHEAD)
    return "M" + "L".join(f"{50 + x:.0f} {50 + y:.0f}" for x, y in points) + "Z"


def _draw_rolls(canvas: Canvas, camera: Camera, goal: Tile, rolls: Sequence[int]) -> None:
    """Over a goal, the rolls that would reach it next."""
    side, box = max(20, camera.size * 0.33), camera.box(goal)
    plate = centred(box.midtop, len(rolls) * (side + theme.THIN) + theme.GAP, side + theme.GAP)
    plate = plate.move(0, -side * 0.3).clamp(camera.viewport)
    canvas.panel(plate, theme.NIGHT, LAMPLIGHT, radius=8)
    row = Space(plate.inflate(-theme.GAP, 0), gap=0)
    for pips in rolls:
        draw_face(canvas, centred(row.left(side + theme.THIN).center, side).move(0, -1), pips, LAMPLIGHT)


def _draw_pursuit(canvas: Canvas, camera: Camera, monsters: Sequence[Monster], outcome: MovePreview) -> None:
    """An arrowhead for each step of a monster's path, and its shadow at the end.

    With its die unseen, the path is as far as it could come.
    """
    ends = [path[-1] for path in outcome.paths or ()]
    for monster, tiles in zip(monsters, outcome.paths or outcome.landings, strict=False):
        path = dict.fromkeys((monster.tile, *tiles))
        canvas.line([camera.centre(tile) for tile in path], monster.color, 2 if ends else 1)
        for start, end in pairwise(path):
            at = camera.centre(start).lerp(camera.centre(end), 0.5 if ends else 1)
            _draw_arrowhead(canvas, centred(at, camera.size * 0.36), start, end, monster.color)
    for number, (monster, end) in enumerate(zip(monsters, ends, strict=False)):
        if end != monster.tile:
            box = camera.box(end).scale_by(0.8)
            if (crowd := ends.count(end)) > 1:
                aside = Vector2(camera.size * 0.22, 0).rotate(225 + 360 * ends[:number].count(end) / crowd)
                box = box.scale_by(0.75).move(aside)
            draw_base(canvas, box, monster.color, 0.55)
            canvas.sprite(
                monster.sprite, box.move(0, -box.height * 0.1), 0.6, mirrored=end.column < monster.tile.column
            )


def _draw_outcome(canvas: Canvas, camera: Camera, monsters: Sequence[Monster], outcome: MovePreview) -> None:
    """A cross for a capture. For a monster whose die is unseen: the least roll by which it would catch the player."""
    for monster, landings in zip(monsters, outcome.landings, strict=False):
        if outcome.tile in landings:
            badge = centred(camera.box(monster.tile).midbottom, *ROLL_BADGE_SIZE)
            canvas.panel(badge, theme.NIGHT, theme.DANGER, radius=8)
            row = Space(badge.inflate(-theme.GAP, -theme.TIGHT), gap=theme.TIGHT)
            least = landings.index(outcome.tile) + 1
            draw_face(canvas, row.left(row.rest.height).scale_by(0.92), least, monster.color)
            canvas.text(tr("or more"), row.rest, theme.TINY, theme.DANGER)
    if outcome.caught_by is not None and not outcome.offers_dash:
        draw_edged(canvas, camera.box(outcome.tile).scale_by(0.6), _CROSS, theme.DANGER, 12, 22)
