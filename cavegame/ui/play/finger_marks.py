"""The finger on the map: what it has felt, what it can reach, and where a click would take it."""

from pygame import FRect, Vector2

from cavegame.rules.tiles import Kind
from cavegame.seat import advice
from cavegame.seat.finger import Finger
from cavegame.seat.marks import markable
from cavegame.team.view import View
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.colors import NOISE_YELLOW, TEAM_COLORS
from engine.core.grid import Tile
from engine.core.words import tr
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.marks import mark_cursor, mark_route
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import MIDDLE, Canvas

_CORNERS = "M16 34V16H34M66 16H84V34M84 66V84H66M34 84H16V66"


def draw_spent_pips(canvas: Canvas, board: TeamBoardView) -> None:
    """Each lies on the tile that it felt, which is one to move to."""
    camera, turn = board.camera, board.view.turn
    if turn and board.is_rolling:
        for tile in turn.felt:
            if board.view.counted:  # The middle is the count's.
                canvas.panel(camera.box(tile).scale_by(0.96), None, theme.TEXT, camera.size * 0.1, 2)
                continue
            place = board.view.known.get(tile)
            aside = 0 if place and place.kind is Kind.PATH else 0.36  # Clear of what stands there.
            pip = centred(camera.centre(tile) + Vector2(aside * camera.size), camera.size * 0.24)
            canvas.panel(pip, TEAM_COLORS[turn.color], theme.NIGHT, camera.size, 2.5)


def draw_reach(canvas: Canvas, board: TeamBoardView, finger: Finger) -> None:
    """What can be felt, and at what price."""
    view, camera = finger.view, board.camera
    if not view.counted:
        for tile in sorted(finger.in_reach()):
            _mark_in_reach(canvas, camera.box(tile), view, tile)
        return
    marks = board.marks()
    for tile, feels in finger.reach().items():
        if tile in view.known or tile in marks:
            continue
        if feels <= finger.quiet_feels:
            canvas.outline(camera.box(tile).scale_by(1.1), _CORNERS, theme.WHITE, 4)
        else:
            canvas.sprite("cavegame/noise", camera.box(tile).scale_by(0.3), 0.7)


def _mark_in_reach(canvas: Canvas, box: FRect, view: View, tile: Tile) -> None:
    is_risky, is_loud = advice.may_be_a_trap(view, tile), view.next_feel_is_loud
    color = theme.DANGER if is_risky else NOISE_YELLOW if is_loud else theme.TEXT
    canvas.outline(box, _CORNERS, color, 3.5)
    if is_risky:
        canvas.sprite("ui/warning", box.scale_by(0.4))
    elif is_loud:
        canvas.sprite("cavegame/noise", box.scale_by(0.3))
    elif tile not in view.known and tile not in view.made_safe:
        canvas.text("?", box, theme.Style(round(box.width * 0.34), "bold"), color, MIDDLE)


def draw_route(canvas: Canvas, camera: Camera, finger: Finger, pointed_at: Tile) -> None:
    """What a click would feel: white while it is quiet, and yellow from there on."""
    felt = finger.view.turn.felt if finger.view.turn else ()
    if finger.feels and (way := finger.way_to(pointed_at)):
        start = [at for at in (finger.tile, finger.piece, *felt) if at.steps_to(way[0]) == 1][:1]
        route, quiet = [*start, *way], max(0, finger.quiet_feels)
        mark_route(canvas, camera, route[quiet:], NOISE_YELLOW)
        mark_route(canvas, camera, route[: quiet + 1])
        mark_cursor(canvas, camera.box(way[-1]), NOISE_YELLOW if len(way) > quiet else theme.WHITE)
    elif pointed_at in felt:
        mark_cursor(canvas, camera.box(pointed_at))


def explain_aim(board: TeamBoardView, finger: Finger, pointed_at: Tile) -> str:
    turn, words = finger.view.turn, board.explain(pointed_at)
    if turn and pointed_at in turn.felt:
        return f"{tr('Click to move here.')} {words}"
    if finger.feels and (way := finger.way_to(pointed_at)):
        is_loud = len(way) > finger.quiet_feels
        if finger.walks_to(pointed_at):
            return f"{tr('Click to walk, loudly.') if is_loud else tr('Click to walk.')} {words}"
        return f"{tr('Click to feel here, loudly.') if is_loud else tr('Click to feel here.')} {words}"
    return words if pointed_at in finger.view.known or pointed_at in markable(finger.view) else ""


def draw_hand(canvas: Canvas, board: TeamBoardView, tip: Point) -> None:
    """`tip` is in tiles, from the middle of the finger's tile."""
    camera, turn = board.camera, board.view.turn
    if board.finger and turn:
        on_piece = board.finger == board.view.player(turn.color).at
        at = Vector2((0.42, 0.44) if on_piece else (0.08, 0.3)) + tip
        size = camera.size * (0.36 if on_piece else 0.56)
        if board.view.counted and not on_piece:  # Under the count.
            at, size = Vector2(0.04, 0.48) + tip, camera.size * 0.42
        canvas.sprite("cavegame/finger", centred(camera.centre(board.finger) + at * camera.size, size))
