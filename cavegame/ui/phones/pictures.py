"""The big screen's cards, and the one tile that a player at the keys has under the finger."""

from pygame import FRect, Vector2

from cavegame.phones.player_controls import PlayerControls
from cavegame.phones.table import Holder, Table
from cavegame.rules.party import Status
from cavegame.session import DM
from cavegame.team.view import View
from cavegame.ui.board.signs import draw_arrow
from cavegame.ui.modes import MONSTER_ORANGE, TEAM_COLORS
from engine.core.grid import COMPASS
from engine.ui import theme
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas

TILE = 130  # Also how far a drag goes to cross one.

_PLIGHTS = {
    Status.JAIL: ("In jail", theme.DANGER),
    Status.PIT: ("In a pit", theme.DANGER),
    Status.ESCAPED: ("Escaped", theme.GOOD),
    Status.OUT: ("Out", theme.DANGER),
}
_HOLDERS = {Holder.PHONE: "On a phone", Holder.KEYS: "At the keys", Holder.COMPUTER: "Computer"}


def _standing(view: View, seat: str) -> tuple[str, theme.Color]:
    if seat == DM:
        set_for_it = "Bear Trap is set" if view.bear_trap else "Flash Bang is set" if view.flash_bang else ""
        return (set_for_it, theme.GOOD) if set_for_it else ("Somewhere in the dark", theme.TEXT)
    player = view.player(seat)
    return _PLIGHTS.get(player.status, (f"{player.ability.label} \u00d7 {player.uses}", theme.TEXT))


def draw_card(table: Table, view: View, seat: str, sprite: str, canvas: Canvas, rect: FRect) -> None:
    color = TEAM_COLORS.get(seat, MONSTER_ORANGE)
    has_turn = view.turn.color == seat if view.turn else view.monsters_turn and seat == DM
    canvas.panel(rect, theme.PANEL, color if has_turn else theme.LINE, thickness=4 if has_turn else 1)
    space = Space(inset(rect, theme.PADDING), gap=0)
    if table.is_away(seat):
        canvas.text("Phone is away", space.bottom(theme.TEXT_ROW), theme.TAG, theme.DANGER, MIDDLE)
    else:
        canvas.text(
            _HOLDERS[table.holders[seat]], space.bottom(theme.TEXT_ROW), theme.SMALL, theme.MUTED, MIDDLE
        )
    standing, ink = _standing(view, seat)
    canvas.text(standing, space.bottom(theme.TEXT_ROW), theme.BODY, ink, MIDDLE)
    name = "Monster" if seat == DM else view.player(seat).label
    canvas.text(name, space.bottom(theme.HEADING_ROW), theme.NUMBER, color, MIDDLE)
    if has_turn:
        canvas.glow(space.rest.center, space.rest.height * 0.6, theme.mix(theme.BLACK, color, 0.4))
    is_gone = seat != DM and not view.player(seat).in_cave
    canvas.sprite(sprite, centred(space.rest.center, space.rest.height), 0.35 if is_gone else 1)


def draw_tile(controls: PlayerControls, canvas: Canvas, rect: FRect) -> None:
    centre, place, box = Vector2(rect.center), controls.place, centred(rect.center, TILE)
    canvas.sprite("cavegame/cavern/floor-1", box)
    canvas.sprite(place.kind.sprite if place else "cavegame/monster", box)
    for way in COMPASS if place else ():
        out = Vector2(way) * TILE
        if place and place.tile.step(way) in place.open_sides:
            draw_arrow(canvas, centre + out * 0.7, TILE * 0.4, way, theme.AMBER)
        else:
            canvas.line([centre + (out + out.rotate(turn)) / 2 for turn in (-90, 90)], theme.MUTED, 8)
    canvas.sprite(
        "cavegame/finger", centred(centre + (controls.trace.tip + Vector2(0.06, 0.2)) * TILE, TILE / 2)
    )
