"""A player's own map as a message, for caves with counts or open dice. It follows from that seat's view alone."""

from collections.abc import Collection
from typing import Any

from cavegame.phones.true_board import BoardTile, board, board_tile, surface
from cavegame.rules.tiles import Place
from cavegame.seat import narration
from cavegame.seat.chart import Chart, chart_of, drawn_tracks, tracks_if_loud
from cavegame.seat.marks import markable
from cavegame.team.view import View
from engine.core.grid import Tile


def has_one(view: View) -> bool:
    """Elsewhere a player has only the tile under the finger, and their memory."""
    return view.counted or view.open_dice


def place_on_it(view: View, tile: Tile) -> tuple[int, int]:
    return tile.column - view.start.column, tile.row - view.start.row


def marking(view: View) -> dict[str, Tile]:
    """By the id of the press that marks each as a trap."""
    return {"mark {} {}".format(*place_on_it(view, tile)): tile for tile in markable(view) if has_one(view)}


def own_map(view: View, seat: str, marks: Collection[Tile], gem_marks: Collection[Tile]) -> dict[str, Any]:
    chart = chart_of(view)
    tracks = drawn_tracks(view)
    you, is_loud = view.player(seat).at, view.next_feel_is_loud and view.turn and view.turn.color == seat
    if_loud = tracks_if_loud(view).may_land - tracks.may_land if is_loud else frozenset()
    shown = {
        "danger": tracks.may_land,
        "danger-if-loud": if_loud,
        "monster": tracks.may_be,
        "mark": marks,
        "gem-mark": gem_marks,
    }
    presses = {tile: press for press, tile in marking(view).items()}
    places = {**chart.seen, **view.known}
    passages = chart.passages.union(*(place.open_sides for place in places.values()))
    tiles: dict[Tile, BoardTile] = {}
    for tile in {*places, *presses, *tracks.may_be}:
        words = narration.describe(view, tile, marks, gem_marks) + narration.bearing(you, tile)
        facts = board_tile(str(words), press=presses.get(tile, ""), count=chart.counts.get(tile, 0))
        facts |= (
            _ground(view, chart, places[tile]) if tile in places else _unfelt(chart, tile, tile in passages)
        )
        facts["pieces"] = [each.color for each in view.in_cave if each.at == tile]
        facts["pieces"] += ["monster"] if tile == view.monster_seen else []
        facts["signs"] = [sign for sign, where in shown.items() if tile in where]
        tiles[tile] = facts
    return board(tiles, view.start)


def _ground(view: View, chart: Chart, place: Place) -> BoardTile:
    looks = ["seen"] if place.tile in chart.seen else []
    return {**surface(place, view.is_disarmed(place.tile)), "looks": looks}


def _unfelt(chart: Chart, tile: Tile, is_open: bool) -> BoardTile:
    """What may be rock, and can be no trap, is left dark."""
    if_clear, if_not = ("unfelt-clear", "unfelt") if is_open else ("", "unfelt-unsure")
    art = if_clear if tile in chart.clear else if_not
    return {"art": art, "looks": ["unfelt"]}
