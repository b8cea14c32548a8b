"""What is drawn on the board to help with a choice: the lit tiles, and what the monsters would do."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.core.words import tr
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.die import draw_face
from engine.ui.board.marks import draw_edged, mark_cursor, mark_route
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from monsterchase.ai.coach import percent
from monsterchase.ai.preview import MovePreview
from monsterchase.rules.charms import DASH, SPARK
from monsterchase.rules.monsters import Way
from monsterchase.rules.moves import Spawn, Start
from monsterchase.rules.tiles import EXIT, HEART, LANTERN
from monsterchase.ui.board import dice_row, looks, rule_plate
from monsterchase.ui.board.cast import Monster, draw_badge, draw_base, draw_place, spot_in_crowd
from monsterchase.ui.board.looks import LAMPLIGHT
from monsterchase.ui.board.stage import Stage
from monsterchase.ui.choosing.offers import CROSS, TICK, TRIANGLE, Offer
from monsterchase.ui.choosing.tile_chooser import TileChooser

BADGE_SIZE, SINKS_BADGE_SIZE = (52, 22), (84, 24)
PLATE_WIDTH = 350
MOST_CROSSES = 5
SLIGHT = 0.1  # A chance of being cornered.
_ARROWHEAD = (Vector2(34, 0), Vector2(-22, 30), Vector2(-8, 0), Vector2(-22, -30))
_LANES = Vector2(0.45, 0.2)  # In tiles, from the first monster's to the last's. Aslant, so none coincide.
_OPEN: Color = (255, 222, 150)
_SAFE: Color = (170, 245, 190)
_DEADLY: Color = (150, 10, 36)


def draw_under(
    canvas: Canvas, stage: Stage, chooser: TileChooser, with_odds: bool, pointed_at: Tile | None
) -> None:
    camera, state, judged = stage.camera, chooser.state, with_odds or chooser.sees_dice
    for monster in () if chooser.tile else stage.monsters:
        for tile in monster.reach(state.board) if monster.tile == pointed_at else ():
            box = camera.box(tile).scale_by(0.9)  # Dark inside a bright edge, to show on any ground.
            canvas.panel(box, theme.NIGHT, monster.color, box.width * 0.16, thickness=2.5, opacity=0.5)
    for tile in chooser.moves:
        box, offer = camera.box(tile), chooser.tile_offers.get(tile)
        if tile == state.player:
            box = box.scale_by(1.2)  # Or the player would hide it.
        # With the odds off, a glow must not give away whether a lantern is safe.
        is_goal = offer is Offer.WINS or (offer is Offer.LIGHTS if judged else tile in state.lanterns)
        if offer is Offer.TOO_LATE:
            canvas.panel(box.scale_by(0.88), theme.MUTED, None, box.width * 0.18, opacity=0.22)
        elif is_goal and chooser.points_the_way:
            _draw_goal_in_reach(canvas, box, stage.time)
        else:
            is_slight = (
                chooser.traps.get(tile) == SLIGHT and offer is not Offer.DEAD_END
            )  # Its sign is enough.
            _draw_choice(canvas, box, (0 if is_slight else _danger(chooser, tile)) if judged else None)
    _draw_dashes(canvas, camera, chooser, judged)
    if chooser.outcome:
        _draw_charms_at_work(canvas, camera, chooser.outcome)
        if judged:
            _draw_pursuit(canvas, camera, stage.monsters, chooser.outcome)
        mark_route(canvas, camera, chooser.outcome.route)
    if chooser.tile:
        mark_cursor(canvas, camera.box(chooser.tile).scale_by(1.15 if chooser.tile == state.player else 1))


def draw_over(
    canvas: Canvas, stage: Stage, chooser: TileChooser, with_odds: bool, pointed_at: Tile | None
) -> None:
    camera, picked, risks = stage.camera, chooser.tile, chooser.risks
    judged = with_odds or chooser.sees_dice
    for tile in risks if judged else ():
        if tile != picked and (danger := _danger(chooser, tile)) and _needs_sign(canvas, chooser, tile):
            _draw_sign(canvas, camera.box(tile), danger)
    _draw_reach(canvas, camera, chooser)
    for tile, sunk in (chooser.sinkings | chooser.dash_sinkings).items():
        _draw_sinking_sign(canvas, camera.box(tile), sunk, is_safe=not (risks | chooser.dash_risks)[tile])
    if picked and isinstance(chooser.move, Start | Spawn):
        newcomer = stage.hero if isinstance(chooser.move, Start) else stage.newcomer_sprite
        canvas.sprite(newcomer, camera.box(picked), alpha=0.7)
    elif chooser.outcome and judged:
        _draw_outcome(canvas, camera, stage.monsters, chooser.outcome)
        _draw_sinkings(canvas, stage, chooser.outcome)
        if chooser.outcome.caught_by is not None and (home := chooser.home_of_captor):
            _draw_cost(canvas, stage, chooser.outcome.tile, stage.monsters[chooser.outcome.caught_by], home)
    for goal, rolls in chooser.rolls_to_goals.items():
        _draw_rolls(canvas, camera, goal, rolls, LAMPLIGHT)
    if with_odds and risks and not chooser.sees_dice:
        # Figures for all would bury the board: only the picked tile and the best gamble have one.
        for shown in {picked, min(risks, key=risks.__getitem__)}:
            if shown and (risk := risks[shown]):
                badge = centred(camera.box(shown).midbottom, *BADGE_SIZE).move(0, -theme.GAP)
                draw_badge(canvas, badge, percent(risk), theme.AMBER if risk < 0.5 else theme.DANGER)
    if picked:
        _draw_notes(canvas, camera, chooser, picked)
    if hinted := chooser.hinted:
        words = tr("Hint")
        size = canvas.text_width(words, theme.TAG) + theme.PADDING, BADGE_SIZE[1]
        draw_badge(canvas, centred(camera.box(hinted).scale_by(0.5).midbottom, *size), words, theme.GOOD)
    if pointed_at and not picked and not stage.is_in_run:  # There the table lies beside the board.
        _draw_plates(canvas, stage, [monster for monster in stage.monsters if monster.tile == pointed_at])


def _draw_reach(canvas: Canvas, camera: Camera, chooser: TileChooser) -> None:
    """Over the pictures that would hide it: a goal that is in reach, and what a dash or a spark adds."""
    goals, dash = (*chooser.state.lanterns, *chooser.state.board.exits), looks.charm_sprite(DASH)
    for tile in goals if chooser.sees_dice else ():
        if chooser.risks.get(tile) == 0:
            box = camera.box(tile)
            canvas.panel(box, None, _SAFE, box.width * 0.16, thickness=2.5)
    for tile in () if chooser.dashes else chooser.by_dash:
        canvas.sprite(dash, camera.box(tile).scale_by(0.34))
    for box in map(camera.box, chooser.dash_on):
        _draw_sign(canvas, box, 1)
        canvas.sprite(dash, centred(box.scale_by(0.52).midbottom, box.width * 0.28).move(box.width * 0.03, 0))
    for box in map(camera.box, chooser.sparking):
        canvas.sprite(looks.charm_sprite(SPARK), centred(box.scale_by(0.56).bottomright, box.width * 0.3))


def _draw_notes(canvas: Canvas, camera: Camera, chooser: TileChooser, picked: Tile) -> None:
    """By the picked tile, clear of the player: what it means for the feat, and for the next round."""
    notes = [(change.would(), change.color)] if (change := chooser.for_feat) else []
    if chooser.cornering:
        notes.append((tr("Cornered next? {percent}", percent=percent(chooser.cornering)), theme.AMBER))
    is_crowded = picked.row + 1 in (chooser.state.board.grid.height, chooser.state.player.row)
    down = -1 if is_crowded and not chooser.risks.get(picked) else 1  # What a capture costs is written above.
    for line, (words, color) in enumerate(notes):
        at = camera.centre(picked) + Vector2(0, down * (0.6 * camera.size + line * BADGE_SIZE[1]))
        badge = centred(at, canvas.text_width(words, theme.TAG) + theme.PADDING, BADGE_SIZE[1])
        draw_badge(canvas, badge.clamp(camera.viewport), words, color)


def _draw_plates(canvas: Canvas, stage: Stage, monsters: Sequence[Monster]) -> None:
    """In the corner of the view where they hide least, and no goal if that can be helped."""
    if not monsters:
        return
    camera, view = stage.camera, stage.camera.viewport.inflate(-theme.GAP, -theme.GAP)
    view.height -= dice_row.HEIGHT * stage.has_dice_row
    block = FRect(0, 0, PLATE_WIDTH, rule_plate.HEAD + rule_plate.ROW * len(monsters) + theme.MARGIN)
    corners = [
        block.move_to(**{at: getattr(view, at)})
        for at in ("topleft", "topright", "bottomleft", "bottomright")
    ]
    pieces = (figure.tile for figure in (stage.runner, *stage.monsters))
    wanted = [camera.box(tile) for tile in (*stage.board.exits, *stage.board.lanterns, *pieces)]
    near = camera.centre(monsters[0].tile)
    block = min(corners, key=lambda at: (len(at.collidelistall(wanted)), near.distance_to(at.center)))
    canvas.panel(block, theme.NIGHT, monsters[0].color, radius=8)
    table = [(monster.kind, monster.sprite, monster.kind.label()) for monster in monsters]
    rule_plate.draw_table(canvas, inset(block, theme.GAP), table)


def _danger(chooser: TileChooser, tile: Tile) -> float | None:
    """A tile on which the player may be cornered is marked as a gamble is, though its danger comes a round later."""
    is_trap = chooser.traps.get(tile) or chooser.tile_offers.get(tile) is Offer.DEAD_END
    return 0.25 if is_trap else chooser.risks.get(tile)


def _needs_sign(canvas: Canvas, chooser: TileChooser, tile: Tile) -> bool:
    """Many crosses would bury the board. Then its colour marks plain ground, and only what tempts is crossed."""
    is_plain = chooser.state.board.grid[tile] not in HEART + LANTERN + EXIT
    is_one_of_many = chooser.risks[tile] == 1 and sum(chooser.risks.values()) > MOST_CROSSES
    return canvas.high_contrast or not (is_plain and is_one_of_many)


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
    path, color, thickness = (TRIANGLE, theme.AMBER, 0) if risk < 0.5 else (CROSS, theme.DANGER, 16)
    draw_edged(canvas, sign, path, color, thickness, thickness + 16)


def _draw_sinking_sign(canvas: Canvas, box: FRect, sunk: int, is_safe: bool) -> None:
    """With how many, if several would sink. It is faint where the player would be caught too."""
    sign = centred(box.topright + Vector2(-0.2, 0.2) * box.width, box.width * 0.4)
    canvas.sprite(looks.SINKING, sign, 1 if is_safe else 0.55)
    if sunk > 1:
        draw_place(canvas, sign.move(-0.75 * sign.width, 0), sunk, looks.SLIME)


def _draw_goal_in_reach(canvas: Canvas, box: FRect, time: float) -> None:
    swell = round(3 * math.sin(time * 5)) / 3  # In steps, as each is painted once and kept.
    canvas.panel(box.scale_by(0.96), LAMPLIGHT, LAMPLIGHT, box.width * 0.18, thickness=4, opacity=0.3)
    canvas.glow(box.center, box.width * 0.9, theme.mix(theme.BLACK, LAMPLIGHT, 0.2 + 0.1 * swell))


def _draw_dashes(canvas: Canvas, camera: Camera, chooser: TileChooser, judged: bool) -> None:
    """An arrowhead on each tile that a dash crosses. Before the walk, a tick or a sign shows where each would end."""
    for start, over, end in chooser.dashes:
        risk = chooser.dash_risks.get(end)
        if not (judged and risk):
            _draw_arrowhead(canvas, camera.box(over).scale_by(0.4), start, over, theme.AMBER)
        if risk is not None:
            box, color = camera.box(end).scale_by(0.56), theme.AMBER
            if judged:
                color = theme.DANGER if risk else theme.GOOD
            canvas.panel(box, theme.NIGHT, color, camera.size, 2.5, opacity=0.7)
            if judged:
                canvas.outline(box.scale_by(0.5), CROSS if risk else TICK, color, 18)


def _draw_arrowhead(canvas: Canvas, box: FRect, start: Tile, end: Tile, color: Color) -> None:
    draw_edged(canvas, box, _arrowhead(end.column - start.column, end.row - start.row), color, 0, 10)


@cache
def _arrowhead(right: int, down: int) -> str:
    points = (point.rotate_rad(math.atan2(down, right)) for point in _ARROWHEAD)
    return "M" + "L".join(f"{50 + x:.0f} {50 + y:.0f}" for x, y in points) + "Z"


def _draw_rolls(canvas: Canvas, camera: Camera, goal: Tile, rolls: Sequence[int], color: Color) -> None:
    """Over a tile, the rolls that would reach it."""
    side, box = max(20, camera.size * 0.33), camera.box(goal)
    plate = centred(box.midtop, len(rolls) * (side + theme.THIN) + theme.GAP, side + theme.GAP)
    plate = plate.move(0, -side * 0.3).clamp(camera.viewport)
    canvas.panel(plate, theme.NIGHT, color, radius=8)
    row = Space(plate.inflate(-theme.GAP, 0), gap=0)
    for pips in rolls:
        draw_face(canvas, centred(row.left(side + theme.THIN).center, side).move(0, -1), pips, color)


def _draw_pursuit(canvas: Canvas, camera: Camera, monsters: Sequence[Monster], outcome: MovePreview) -> None:
    """A monster's path, in a lane of its own, and its shadow at the end.

    With its die unseen, the path is as far as it could come, with an arrowhead wherever it may stop.
    """
    # After a capture, the later monsters do not move.
    moving = monsters if outcome.caught_by is None else monsters[: outcome.caught_by + 1]
    ends = [path[-1] for path in outcome.paths or ()][: len(moving)]
    for number, (monster, tiles) in enumerate(zip(moving, outcome.paths or outcome.landings, strict=False)):
        path = list(dict.fromkeys([monster.tile, *(tiles if ends else _nearest_first(monster, tiles))]))
        lane = _LANES * camera.size * ((number + 0.5) / len(monsters) - 0.5)
        points = [camera.centre(tile) + lane for tile in path]
        canvas.line(points, monster.color, 3 if ends else 1)
        for point in points[1:] if monster.kind.way is Way.KNIGHT else ():  # Or its hops would run together.
            canvas.disc(point, camera.size * 0.1, monster.color)
        for start, end in list(pairwise(path))[-1 if ends else 0 :]:
            at = camera.centre(start).lerp(camera.centre(end), 0.5 if ends else 1) + lane
            _draw_arrowhead(canvas, centred(at, camera.size * 0.36), start, end, monster.color)
    for number, (monster, end) in enumerate(zip(monsters, ends, strict=False)):
        if end != monster.tile and number not in outcome.sinks:
            aside, _ = spot_in_crowd(ends[:number].count(end), ends.count(end))
            size = 0.8 if ends.count(end) == 1 else 0.56
            _draw_shadow(canvas, camera.box(end).scale_by(size).move(aside * camera.size), monster, end)


def _nearest_first(monster: Monster, landings: Sequence[Tile]) -> list[Tile]:
    """A troll goes furthest on its lowest roll."""
    return [tile for _, tile in sorted(zip(monster.kind.steps, landings, strict=True))]


def _draw_shadow(canvas: Canvas, box: FRect, monster: Monster, tile: Tile) -> None:
    draw_base(canvas, box, monster.color, 0.55)
    canvas.sprite(
        monster.sprite, box.move(0, -box.height * 0.1), 0.6, mirrored=tile.column < monster.tile.column
    )
    if monster.place:
        draw_place(canvas, centred(box.scale_by(0.6).bottomleft, 17), monster.place, monster.color)


def _draw_charms_at_work(canvas: Canvas, camera: Camera, outcome: MovePreview) -> None:
    """The bog and the decoy that would be left, and a ring round each lantern that a spark would reach."""
    if outcome.new_bog:
        canvas.sprite(looks.BOG, camera.box(outcome.new_bog))
    if outcome.decoy and outcome.decoy != outcome.tile:
        canvas.sprite(looks.DECOY, camera.box(outcome.decoy).move(0, -camera.size * 0.18), 0.85)
    for lantern in set(outcome.lit) - {outcome.tile}:
        canvas.line([camera.centre(outcome.tile), camera.centre(lantern)], LAMPLIGHT, 2)
        canvas.disc(camera.centre(lantern), camera.size * 0.5, LAMPLIGHT, 3)


def _draw_sinkings(canvas: Canvas, stage: Stage, outcome: MovePreview) -> None:
    """A monster that would sink is shown up to its neck. If its die is unseen, the bog shows the rolls it takes."""
    camera = stage.camera
    for number in outcome.sinks if outcome.paths else ():
        box = camera.box((outcome.paths or ())[number][-1])
        bob = round(2 * math.sin(stage.time * 5)) * camera.size / 60
        canvas.disc(box.center, box.width * 0.6, looks.SLIME, 4)
        with canvas.clipped(box.move(0, -box.height * 0.3)):
            canvas.sprite(stage.monsters[number].sprite, box.scale_by(0.9).move(0, box.height * 0.1 + bob))
        badge = centred(box.midbottom, *SINKS_BADGE_SIZE).clamp(camera.viewport)
        draw_badge(canvas, badge, tr("Sinks!"), looks.SLIME)
    for monster, landings, rolls in zip(
        stage.monsters, outcome.landings, outcome.sinking_rolls, strict=False
    ):
        for bog in {landings[pips - 1] for pips in rolls}:
            _draw_rolls(
                canvas, camera, bog, [pips for pips in rolls if landings[pips - 1] == bog], monster.color
            )


def _draw_cost(canvas: Canvas, stage: Stage, tile: Tile, captor: Monster, home: Tile) -> None:
    """The life that a capture would take, and where the captor would be put."""
    camera = stage.camera
    if home != captor.tile:
        _draw_shadow(canvas, camera.box(home).scale_by(0.8), captor, home)
    badge = centred(camera.box(tile).midtop, 62, 28).clamp(camera.viewport)
    canvas.panel(badge, theme.NIGHT, theme.DANGER, radius=8)
    row = Space(badge.inflate(-theme.GAP, -theme.TIGHT), gap=0)
    canvas.sprite(stage.life, row.right(row.rest.height))
    canvas.text("\u22121", row.rest, theme.STRONG, theme.DANGER, MIDDLE)


def _draw_outcome(canvas: Canvas, camera: Camera, monsters: Sequence[Monster], outcome: MovePreview) -> None:
    """A cross for a capture. For a monster whose die is unseen: the rolls by which it would catch the player."""
    for monster, landings in zip(monsters, outcome.landings, strict=False):
        rolls = [pips for pips, tile in enumerate(landings, 1) if tile == outcome.tile]
        if rolls:
            _draw_rolls(canvas, camera, monster.tile, rolls, theme.DANGER)
    if outcome.caught_by is not None and not outcome.offers_dash:
        draw_edged(canvas, camera.box(outcome.tile).scale_by(0.6), CROSS, theme.DANGER, 12, 22)
