"""The big screen's pictures: the party in a passage, and the tile under the finger of a player at the keys."""

import math
from itertools import product

from pygame import FRect, Surface, Vector2

from cavegame.phones.party import Party
from cavegame.rules.party import Status
from cavegame.seat.presenter import Presenter
from cavegame.seating import HOLDER_NAMES
from cavegame.session import DM
from cavegame.team.view import View
from cavegame.ui.board import ground
from cavegame.ui.board.figures import draw_bars
from cavegame.ui.board.themes import CaveTheme
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from cavegame.ui.play import dark
from engine.core.grid import WALL, Grid, Tile
from engine.core.words import Message, tr, tr_n
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.board.tile_map import paint_tile
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import draw_panel

PASSAGE = 150  # The height of its floor.
_OPEN_DIE = 52

_PLIGHTS = {
    Status.JAIL: Message("In jail"),
    Status.PIT: Message("In a pit"),
    Status.ESCAPED: Message("Escaped"),
    Status.OUT: Message("Out"),
}


def draw_passage(scenery: CaveTheme, floor_top: float, canvas: Canvas) -> None:
    """Across the window. It is no part of the real cave."""

    def paint() -> Surface:
        picture, size = Surface(canvas.surface.size), round(PASSAGE * canvas.scale)
        top, across = round(floor_top * canvas.scale), math.ceil(picture.width / size)
        above = math.ceil(top / size)
        gloom = theme.BLACK if canvas.high_contrast else scenery.gloom
        grid = Grid((*[WALL * (across + 2)] * above, "." * (across + 2)))
        for row, column in product(range(math.ceil(picture.height / size) + 1), range(across)):
            upper, lower = (
                scenery.remembered if edge - above in (0, 1) else gloom for edge in (row, row + 1)
            )
            look = ground.look(scenery, grid, Tile(row, column + 1))._replace(
                light=(upper, upper, lower, lower)
            )
            paint_tile(canvas, picture, look, (column * size, top + (row - above) * size), size)
        return picture

    canvas.surface.blit(canvas.sprites.cached(("passage", scenery.art, floor_top), paint))


def _standing(view: View, seat: str) -> tuple[str, theme.Color]:
    if seat == DM and (view.bear_trap or view.flash_bang):
        return tr("Bear Trap is set") if view.bear_trap else tr("Flash Bang is set"), theme.GOOD
    if seat == DM:
        return tr("Somewhere in the dark"), theme.TEXT
    player = view.player(seat)
    if player.status is Status.FREE:
        gems = [tr_n("1 gem", "{count} gems", player.gems)] if player.gems else []
        return " \u00b7 ".join([f"{player.ability.label} \u00d7 {player.uses}", *gems]), theme.TEXT
    return _PLIGHTS[player.status](), theme.GOOD if player.status is Status.ESCAPED else theme.DANGER


def draw_seat(party: Party, view: View, seat: str, scenery: CaveTheme, canvas: Canvas, rect: FRect) -> None:
    """A figure on the passage's floor, which begins at the top of `rect`, over a plate with its name."""
    color, space = TEAM_COLORS.get(seat, MONSTER_ORANGE), Space(rect, gap=0)
    has_turn = view.turn.color == seat if view.turn else view.monsters_turn and seat == DM
    floor, status = space.top(PASSAGE), Status.FREE if seat == DM else view.player(seat).status
    figure = centred(floor.center, PASSAGE * (1.25 if has_turn else 1)).move_to(
        bottom=floor.bottom - theme.MARGIN
    )
    if has_turn:
        canvas.light(floor.center, PASSAGE * 1.3, theme.mix(color, theme.WHITE, 0.5))
    is_unseen = status in (Status.ESCAPED, Status.OUT) or (seat == DM and not has_turn)
    canvas.sprite(scenery.sprite("monster" if seat == DM else seat), figure, 0.35 if is_unseen else 1)
    if status is Status.JAIL:
        draw_bars(canvas, figure)
    draw_panel(canvas, space.rest, color if has_turn else theme.TARNISH)
    lines = Space(inset(space.rest, theme.GAP, theme.TIGHT), gap=0)
    lines.bottom(theme.GAP)
    name = tr("Monster") if seat == DM else view.player(seat).label
    canvas.text(name, lines.top(theme.HEADING_ROW), theme.NUMBER, color, MIDDLE)
    standing, ink = _standing(view, seat)
    canvas.text(standing, lines.top(lines.rest.height * 0.56), theme.BODY, ink, MIDDLE)
    if party.is_away(seat):
        canvas.text(tr("The phone is away"), lines.rest, theme.TAG, theme.DANGER, MIDDLE)
    else:
        canvas.text(HOLDER_NAMES[party.holders[seat]](), lines.rest, theme.TINY, theme.MUTED, MIDDLE)


def draw_tile(presenter: Presenter, scenery: CaveTheme, canvas: Canvas, rect: FRect) -> None:
    if place := presenter.place:
        dark.draw_tile(canvas, Vector2(rect.center), scenery, presenter.view, place, Vector2(presenter.tip))
    else:
        canvas.sprite(scenery.sprite("monster"), centred(rect.center, dark.TILE))


def draw_open_die(pips: int, color: theme.Color, canvas: Canvas, rect: FRect) -> None:
    draw_face(canvas, centred(rect.center, min(*rect.size, _OPEN_DIE + theme.GAP) - theme.GAP), pips, color)


def draw_deal(view: View, canvas: Canvas, rect: FRect) -> None:
    """The dice that are left to take, over the monster's own."""
    players, monster = rows(centred(rect.center, rect.width, 2 * (_OPEN_DIE + theme.MARGIN)), 2)
    row = centred(players.center, len(view.dice) * (_OPEN_DIE + theme.GAP), players.height)
    for pips, place in zip(view.dice, columns(row, max(1, len(view.dice)), 0), strict=False):
        draw_open_die(pips, theme.TEXT, canvas, place)
    draw_open_die(view.monster_die, MONSTER_ORANGE, canvas, monster)
