"""The finger on the map: what it has felt, what it can reach, and where a click would take it."""

from typing import NamedTuple

from pygame import Vector2

from cavegame.rules.tiles import Kind
from cavegame.seat import advice, narration, sentences
from cavegame.seat.chart import tracks_of
from cavegame.seat.finger import Finger
from cavegame.ui.board import signs
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.colors import MONSTER_ORANGE, NOISE_YELLOW
from engine.core.grid import Tile
from engine.core.words import tr, tr_in
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.marks import mark_cursor, mark_route
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import MIDDLE, Canvas

_TAG = 22
_CORNERS = "M16 34V16H34M66 16H84V34M84 66V84H66M34 84H16V66"


def draw_reach(canvas: Canvas, board: TeamBoardView, finger: Finger) -> None:
    """What can be felt: corners where that is quiet, and the sign of a noise where it is loud."""
    view, marks = finger.view, board.marks()
    gem_marks, is_paid = (
        board.gem_marks(),
        view.temper and finger.quiet_feels < 0,
    )  # One noise is as good as many.
    for tile, feels in finger.reach().items():
        box = board.camera.box(tile)
        if tile in marks or (tile in view.known if view.counted else feels > 1):
            continue
        if advice.may_be_a_trap(view, tile):
            canvas.sprite("ui/warning", box.scale_by(0.4))
        elif feels > finger.quiet_feels and not is_paid:
            canvas.sprite(
                "cavegame/noise",
                signs.corner(box, 1, -1, 0.3) if tile in gem_marks else box.scale_by(0.3),
                0.8,
            )
        if feels <= finger.quiet_feels:
            canvas.outline(box.scale_by(1.1), _CORNERS, theme.WHITE, 4)


def draw_route(canvas: Canvas, camera: Camera, finger: Finger, pointed_at: Tile | None) -> None:
    """What a click would feel: white while it is quiet, and yellow from there on. What is too far is dim."""
    felt = finger.view.turn.felt if finger.view.turn else ()
    if pointed_at and finger.feels and (way := finger.way_to(pointed_at)):
        start = [at for at in (finger.tile, finger.piece, *felt) if at.steps_to(way[0]) == 1][:1]
        route, quiet = [*start, *way], max(0, finger.quiet_feels)
        mark_route(canvas, camera, finger.whole_way_to(pointed_at)[len(way) - 1 :], theme.LINE)
        mark_route(canvas, camera, route[quiet:], NOISE_YELLOW)
        mark_route(canvas, camera, route[: quiet + 1])
        mark_cursor(canvas, camera.box(way[-1]), NOISE_YELLOW if len(way) > quiet else theme.WHITE)
    elif pointed_at and pointed_at in felt:
        mark_cursor(canvas, camera.box(pointed_at))


class Promise(NamedTuple):
    """What a click would do."""

    at: Tile  # Short of the tile that is clicked, if the die does not reach it.
    tag: str
    color: theme.Color
    told: str


def promise(finger: Finger, tile: Tile) -> Promise | None:
    view, way = finger.view, finger.way_to(tile) if finger.feels else []
    felt, end = view.turn.felt if view.turn else (), way[-1] if way else tile
    if not (way or tile in felt or (tile == finger.piece and felt and view.can_stay)):
        return None
    is_risky = finger.is_risky(end, len(way)) or end == view.monster_felt
    if way and not finger.walks_to(tile):
        if end == view.monster_seen or tracks_of(view).may_be == {end}:
            return Promise(end, tr("Feel the monster"), MONSTER_ORANGE, sentences.FUR_IS_HARMLESS())
        if finger.goes_all_the_way(tile) and not is_risky:
            return Promise(
                end, tr("Feel and go"), theme.AMBER, tr("Click to feel, and to move if it is safe.")
            )
        told = tr("Click to feel your way here, and again to end your turn.")
        return Promise(end, tr_in("what a click does", "Feel"), theme.WHITE, told)
    kind = view.known[end].kind if end in view.known and end != finger.piece else None
    if kind is Kind.EXIT and not is_risky:
        told = f"{tr('Click to get out.')} {narration.about_leaving(view)}".rstrip()
        return Promise(end, tr_in("what a click does", "Leave"), theme.GOOD, told)
    ruin = finger.ruin_of(end, len(way))
    told = ruin() if ruin else tr("Click to end your turn here.") if end == tile else tr("Click to walk.")
    tag = tr("Take the gem") if kind is Kind.GEM else tr("End turn")
    return Promise(end, tag, theme.DANGER if is_risky else theme.AMBER, told)


def tags(finger: Finger, tile: Tile) -> dict[Tile, tuple[str, theme.Color]]:
    too_far = {tile: (tr("Too far"), theme.MUTED)} if finger.whole_way_to(tile) else {}
    return too_far | ({each.at: (each.tag, each.color)} if (each := promise(finger, tile)) else {})


def draw_tags(canvas: Canvas, camera: Camera, finger: Finger, pointed_at: Tile) -> None:
    """On a tile's upper edge, where neither a count nor the pointer is."""
    for tile, (words, color) in tags(finger, pointed_at).items():
        box = centred(camera.box(tile).midtop, canvas.text_width(words, theme.TAG) + theme.PADDING, _TAG)
        box = box.move(0, -_TAG / 3).clamp(camera.viewport)
        canvas.panel(box, color, theme.NIGHT, _TAG / 2)
        canvas.text(words, box, theme.TAG, theme.NIGHT, MIDDLE)


def draw_hand(canvas: Canvas, board: TeamBoardView, tip: Point) -> None:
    """`tip` is in tiles, from the middle of the finger's tile."""
    camera, turn = board.camera, board.view.turn
    if board.finger and turn:
        on_piece = board.finger == board.view.player(turn.color).at
        at, size = Vector2((0.42, 0.44) if on_piece else (0.04, 0.46)) + tip, camera.size * 0.42
        canvas.sprite("cavegame/finger", centred(camera.centre(board.finger) + at * camera.size, size))
