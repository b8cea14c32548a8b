"""A level in small, with its problems marked."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect

from engine.core.grid import Grid, Tile
from engine.core.level import Fault, Level
from engine.formats.levels.reading import LevelFile
from engine.formats.pack_file import PackFile
from engine.formats.problems import Problem
from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import MapPainter, scenes_of
from engine.scenes.level_tools.symbols import comes_in_pairs
from engine.ui import theme
from engine.ui.board.camera import Camera, whole
from engine.ui.board.marks import mark_choice, mark_cursor
from engine.ui.board.tile_map import TileLook, TileMap
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.photos import photo_sprite
from engine.ui.widgets import draw_well

Look = Callable[[Grid, Tile], TileLook]

WARNING_SIZE = 90
LEAST_LETTERED = 15  # On a smaller tile, a letter could not be read.
LEAST_SCENIC = 9  # With smaller tiles, a landscape is slow to paint and hard to make out.


def describe(problem: Problem) -> str:
    line = "Warning, line" if problem.warning else "Line"
    return f"{line} {problem.line}, column {problem.column}: {problem.message}"


def dressed(pack: PackFile, game: Game, level: Level) -> Level:
    """As it is played: with its pack's theme and pictures, where it has none of its own."""
    return pack.dress(LevelFile(pack.path, "", game, level, level, ())).level or level


def portraits(game: Game, level: Level) -> dict[str, str]:
    """The sprites of the level's own pictures, by the letters that they stand on."""
    roles = scenes_of(game).making.roles
    return {
        letter: sprite
        for name, path in level.pictures.items()
        if name in roles and (sprite := photo_sprite(path, "", roles[name].frame))
        for letter in roles[name].letters
    }


def look_of(game: Game, level: Level) -> Look:
    """Tiles in the level's theme, and with its pictures."""
    usual, own = scenes_of(game).look, portraits(game, level)

    def look(grid: Grid, tile: Tile) -> TileLook:
        seen = usual(grid, tile, level.theme)
        return seen._replace(sprites=(seen.sprites[0], own[grid[tile]])) if grid[tile] in own else seen

    return look


def draw_map(canvas: Canvas, camera: Camera, tile_map: TileMap, game: Game, level: Level) -> None:
    """In full light. Pairs show their letter, and so does a symbol that the game does not know."""
    look, grid = look_of(game, level), level.grid
    version = (game.id, grid, level.theme, tuple(portraits(game, level).items()))
    tile_map.draw(
        canvas, camera, lambda tile: look(grid, tile) if tile in grid else None, version, theme.NIGHT
    )
    _draw_letters(canvas, camera, game, grid)


def _draw_letters(canvas: Canvas, camera: Camera, game: Game, grid: Grid) -> None:
    if camera.size >= LEAST_LETTERED:
        with canvas.clipped(camera.viewport):
            for tile in _lettered(game, grid):
                if (box := camera.box(tile)).colliderect(camera.viewport):
                    draw_letter(canvas, box, grid[tile])


@lru_cache(2)
def _lettered(game: Game, grid: Grid) -> tuple[Tile, ...]:
    plain = {symbol.letters for symbol in game.symbols if not comes_in_pairs(symbol)}
    letters = "".join(set("".join(grid.rows)) - plain)
    return grid.find(letters) if letters else ()


def draw_letter(canvas: Canvas, box: FRect, letter: str) -> None:
    size = max(15, box.width * 0.5)
    canvas.disc(box.center, size * 0.52, theme.NIGHT)
    canvas.text(letter, centred(box.center, size * 1.4), theme.Style(size * 0.8, "bold"), align=MIDDLE)


def fault_color(fault: Fault | Problem) -> theme.Color:
    return theme.AMBER if fault.warning else theme.DANGER


def mark_faults(canvas: Canvas, camera: Camera, faults: Sequence[Fault | Problem]) -> None:
    """With a sign as well as a colour."""
    for fault in reversed(faults):
        if fault.tile is not None and camera.box(fault.tile).colliderect(camera.viewport):
            box = centred(camera.centre(fault.tile), max(14, camera.size))
            mark_choice(canvas, box, fault_color(fault))
            sign = max(14, box.width * 0.42)
            canvas.sprite("ui/warning", centred((box.left + sign / 3, box.top + sign / 3), sign))


class Preview:
    def __init__(self) -> None:
        self._tile_map = TileMap()
        self._landscape: MapPainter | None = None
        self._landscape_of: object = None

    def draw(
        self, canvas: Canvas, rect: FRect, file: LevelFile, hidden: bool, pointed_at: Tile | None = None
    ) -> None:
        if file.game is None or file.draft is None:
            draw_well(canvas, rect)
            canvas.sprite("ui/warning", centred(rect.center, min(WARNING_SIZE, rect.height - 16)))
        elif hidden:
            draw_face_down(canvas, rect, file.game)
        else:
            camera = self.draw_level(canvas, rect, file.game, file.level or file.draft)
            with canvas.clipped(rect):
                mark_faults(canvas, camera, file.problems)
                if pointed_at:
                    mark_cursor(canvas, centred(camera.centre(pointed_at), max(22, camera.size)))

    def draw_level(self, canvas: Canvas, rect: FRect, game: Game, level: Level) -> Camera:
        draw_well(canvas, rect)
        camera = Camera(least=0.5, most=72)
        camera.frame(whole(level.grid).inflate(1, 1), Tile(0, 0))
        camera.place(canvas, inset(rect, theme.GAP))
        if camera.size >= LEAST_SCENIC and (paint := self._landscape_for(game, level)):
            with canvas.clipped(camera.viewport):
                paint(canvas, camera)
            _draw_letters(canvas, camera, game, level.grid)
        else:
            draw_map(canvas, camera, self._tile_map, game, level)
        return camera

    def _landscape_for(self, game: Game, level: Level) -> MapPainter | None:
        own = portraits(game, level)
        if self._landscape_of != (shown := (game.id, level.grid, level.theme, own)):
            self._landscape_of, self._landscape = shown, scenes_of(game).landscape(level, own)
        return self._landscape


def draw_face_down(canvas: Canvas, rect: FRect, game: Game) -> None:
    draw_well(canvas, rect)
    inner = inset(rect, theme.GAP)
    canvas.cover(game_asset(game.id, "card"), inner, theme.CARD_ASPECT)
    strip = Space(inner).bottom(theme.TEXT_ROW)
    canvas.fill(strip, theme.NIGHT)
    canvas.text("The map lies face down", strip, theme.SMALL, theme.MUTED, MIDDLE)
