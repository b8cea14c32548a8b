"""A level's map in full light, for the editor and for previews."""

from collections.abc import Callable
from functools import lru_cache

from pygame import FRect

from engine.core.grid import Grid, Tile
from engine.core.level import Level, Symbol
from engine.game import Game
from engine.scenes.game_scenes import MapPainter, scenes_of
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.tile_map import TileLook, TileMap
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.photos import photo_sprite

Look = Callable[[Grid, Tile], TileLook]

LEAST_LETTERED = 15  # On a smaller tile, a letter could not be read.
# With smaller tiles or more of them, a landscape is slow to paint and hard to make out.
LEAST_SCENIC, MOST_SCENIC = 9, 32 * 32


def symbols_in(game: Game, level: Level) -> list[Symbol]:
    """All that can be painted on its map. Its own come last, or take the place of the game's."""
    return list({symbol.letters: symbol for symbol in (*game.symbols, *level.own_symbols)}.values())


def symbol_of(game: Game, letter: str, level: Level | None = None) -> Symbol | None:
    symbols = symbols_in(game, level) if level else game.symbols
    return next((symbol for symbol in symbols if letter in symbol.letters), None)


def comes_in_pairs(symbol: Symbol | None) -> bool:
    """A kind of tile has several letters so as to tell which two belong together."""
    return symbol is not None and len(symbol.letters) > 1


def portraits(game: Game, level: Level) -> dict[str, str]:
    """The sprites of the level's own pictures and letters, by the letters that they stand on."""
    if not (level.pictures or level.own_symbols):
        return {}
    roles = scenes_of(game).making.roles(level)
    return {role.letters: role.sprite for role in roles.values() if role.sprite} | {
        letter: sprite
        for name, role in roles.items()
        if (sprite := photo_sprite(level.pictures.get(name), "", role.frame))
        for letter in role.letters
    }


def look_of(game: Game, level: Level) -> Look:
    """Tiles in the level's theme, and with its pictures."""
    usual, own = scenes_of(game).look, portraits(game, level)

    def look(grid: Grid, tile: Tile) -> TileLook:
        seen = usual(grid, tile, level.theme)
        return seen._replace(sprites=(seen.sprites[0], own[grid[tile]])) if grid[tile] in own else seen

    return look


class MapPicture:
    """It follows a level as that is edited."""

    shows_own_letters = True

    def __init__(self) -> None:
        self._tile_map = TileMap()
        self._landscape: MapPainter | None = None
        self._landscape_of: object = None

    def draw_map(self, canvas: Canvas, camera: Camera, game: Game, level: Level) -> None:
        """Pairs show their letter, and so does a symbol that the game does not know."""
        grid, own = level.grid, portraits(game, level)
        dress = (game.id, level.theme, tuple(own.items()))
        if self._landscape_of != dress:
            self._landscape_of, self._landscape = dress, scenes_of(game).landscape(level.theme, own)
        if self._landscape and camera.size >= LEAST_SCENIC and grid.width * grid.height <= MOST_SCENIC:
            with canvas.clipped(camera.viewport):
                self._landscape(canvas, camera, grid)
        else:
            look = look_of(game, level)
            self._tile_map.draw(
                canvas,
                camera,
                lambda tile: look(grid, tile) if tile in grid else None,
                (grid, dress),
                theme.NIGHT,
            )
        if camera.size >= LEAST_LETTERED:
            with canvas.clipped(camera.viewport):
                own_letters = level.own_letters
                for tile in _lettered(game, grid, own_letters):
                    if not (box := camera.box(tile)).colliderect(camera.viewport):
                        continue
                    if grid[tile] not in own_letters:
                        draw_letter(canvas, box, grid[tile])
                    elif self.shows_own_letters:
                        draw_badge(canvas, box, grid[tile])


@lru_cache(2)
def _lettered(game: Game, grid: Grid, own_letters: str) -> tuple[Tile, ...]:
    plain = {symbol.letters for symbol in game.symbols if not comes_in_pairs(symbol)}
    letters = "".join(set("".join(grid.rows)) - plain) + own_letters
    return grid.find(letters) if letters else ()


def draw_badge(canvas: Canvas, box: FRect, letter: str) -> None:
    """In the corner, where it hides no face."""
    draw_letter(
        canvas,
        centred((box.x + 0.8 * box.width, box.y + 0.8 * box.height), min(64, 0.75 * box.width)),
        letter,
    )


def draw_letter(canvas: Canvas, box: FRect, letter: str) -> None:
    size = max(15, box.width * 0.5)
    canvas.disc(box.center, size * 0.52, theme.NIGHT)
    canvas.text(letter, centred(box.center, size * 1.4), theme.Style(size * 0.8, "bold"), align=MIDDLE)
