"""How a board looks at one moment. `view.py` changes that as events are shown."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.core.level import Level
from engine.session.timeline import smooth
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.board.camera import Camera, middle, whole
from engine.ui.board.die import draw_face
from engine.ui.board.marks import Marks
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import STAG, MonsterKind, variants
from monsterchase.rules.state import Ending, Phase, State
from monsterchase.rules.tiles import SYMBOLS
from monsterchase.ui.board import cast, dice_row, looks
from monsterchase.ui.board.cast import Figure, Monster
from monsterchase.ui.board.landscape import Landscape
from monsterchase.ui.board.places import place_for

HEART_RED: Color = (255, 110, 125)
LAMPLIGHT: Color = (255, 205, 90)
DEAL_SECONDS = 0.22
_BORDER = 0.42  # Tiles of room on each side of the board, for its ledge and for the dice that are held.
_HERO_SIZE, _HELD_DIE_SIZE, _FLAME_SIZE, _GOAL_SIZE = 1.32, 0.47, 1.7, 1.05  # In tiles.
_HERO_LIGHT: Color = (190, 145, 60)
_SUNLIGHT: Color = (105, 75, 20)
_LEAST_TILE, _MOST_TILE = 40, 120
_COUNT_BADGE_SIZE, _BADGE_RADIUS = (32, 22), 8


class Stage(BoardView[State, Event]):
    def __init__(self, app: App, level: Level, state: State) -> None:
        super().__init__(app, Camera(least=_LEAST_TILE, most=_MOST_TILE))
        self.level, self.board, self.place = level, state.board, place_for(level.theme)
        self.dice_row = dice_row.DiceRow()
        self.has_dice_row = self.board.shared_dice or bool(self.board.known_dice)
        self.hero = cast.picture(level, "player", "runner")
        self.things = {
            usual: cast.picture(level, usual.split("-")[0], usual, frame)
            for usual, frame in (
                ("heart", HEART_RED),
                ("lantern", theme.LINE),
                ("lantern-lit", LAMPLIGHT),
                ("exit", theme.LINE),
                ("exit-open", LAMPLIGHT),
            )
        }
        lying: dict[Tile, str] = {}
        for symbol in SYMBOLS:
            if (thing := looks.of_tile(symbol)).is_flat:
                sprite = self.things.get(thing.sprite, f"monsterchase/{thing.sprite}")
                lying |= dict.fromkeys(self.board.grid.find(symbol.letters), sprite)
        self._landscape = Landscape(self.place, self.board.grid, self.tile_map, lying)
        self._sunlit = Landscape(self.place.at_dawn(), self.board.grid, self.tile_map, lying)
        self._furnished_for: object = None
        self._focus, self._framed_for = state.player, (0.0, 0.0)
        self.set_to(state, ())

    def set_to(self, state: State, history: Sequence[Event]) -> None:
        self.shown = state  # Only its round, score and ground are kept up to date.
        self.runner = Figure(self.hero, state.player, looks.RUN, theme.TEXT)
        has_left = state.result is Ending.WON and state.player in self.board.exits
        self.runner.presence = 0 if state.phase is Phase.START or has_left else 1
        self.caught = False
        if state.phase is Phase.OVER and state.player in state.monsters:
            self.knock_down()
        self.cast_monsters(state.monsters_with_kinds())
        self.sunrise = float(state.result is Ending.WON and not self.board.exits)  # How far it has come.
        for monster in self.monsters:
            monster.presence = 1 - self.sunrise
        self.gloom = 0.0  # As the player's lantern goes out.
        self.dashed_from: Tile | None = None
        self.protected = state.protected
        self.burning: Tile | None = None
        self.dealt_for = DEAL_SECONDS
        self.lay_out_dice(state.round)
        if self.has_dice_row:
            for pips in state.dice if self.board.shared_dice else self.board.known_dice[state.round - 1]:
                self.dice_row.add(pips)
        if state.phase in (Phase.MOVE, Phase.DASH):
            self.runner.pips = state.roll
            self.deal(max(0, state.taken - 1))
        self.captions.clear()
        self.look_at(state.player)
        self.camera.arrive()

    def cast_monsters(self, monsters: Sequence[tuple[Tile, MonsterKind]]) -> None:
        self.monsters = [
            Monster(self.level, kind, variant, tile)
            for (tile, kind), variant in zip(monsters, variants(kind for _, kind in monsters), strict=True)
        ]

    def next_stag(self) -> str:
        """The sprite of the monster that would arrive next."""
        variant = variants([*(monster.kind for monster in self.monsters), STAG])[-1]
        return cast.monster_sprite(self.level, STAG, variant)

    def knock_down(self) -> None:
        self.caught = True
        self.runner.sprite = cast.picture(self.level, "player", "runner-caught")

    def lay_out_dice(self, number: int) -> None:
        row = self.dice_row
        row.clear(len(self.monsters) + 1 if self.has_dice_row else 0)
        row.later, row.next_round = self.board.known_dice[number:], number + 1

    def deal(self, taken: int) -> None:
        """Gives the player one die of the row, and the monsters the others."""
        row = self.dice_row
        if row.dice and row.taken != taken:
            row.taken, self.dealt_for = taken, 0
            pips = [die.number for die in row.dice]
            self.runner.pips = pips.pop(taken)
            for monster, dealt in zip(self.monsters, pips, strict=True):
                monster.pips = dealt

    # The camera.

    def _subject(self) -> FRect:
        """The board, with room below it for the dice."""
        subject, viewport = whole(self.board.grid).inflate(2 * _BORDER, 2 * _BORDER), self.camera.viewport
        if self.has_dice_row:
            size = min(viewport.width / subject.width, (viewport.height - dice_row.HEIGHT) / subject.height)
            subject.height += dice_row.HEIGHT / max(_LEAST_TILE, min(_MOST_TILE, size))
        return subject

    def look_at(self, tile: Tile) -> None:
        self._focus = tile
        self.camera.frame(self._subject(), Tile(tile.row + self.has_dice_row, tile.column))

    def keep_in_view(self, tile: Tile) -> None:
        self.camera.keep_in_view(self._subject(), tile, margin=3 if self.has_dice_row else 0.5)

    def fit(self) -> None:
        """Once the camera has its place in the window."""
        if self._framed_for != self.camera.viewport.size:
            self._framed_for = self.camera.viewport.size
            self.look_at(self._focus)
            self.camera.arrive()
        self.dice_row.place(self.camera.viewport)

    # Drawing.

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.dealt_for < DEAL_SECONDS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.dealt_for = (
            DEAL_SECONDS if self.app.still else min(DEAL_SECONDS, self.dealt_for + seconds * self.app.speed)
        )

    def draw(self, canvas: Canvas, rect: FRect, marks: Marks | None = None) -> None:
        self.camera.place(canvas, rect)
        self.fit()
        super().draw(canvas, rect, marks)
        with canvas.clipped(rect):
            row, figures = self.dice_row, list[Figure](self.monsters)
            figures.insert(row.taken or 0, self.runner)
            holders = (dice_row.Holder(each.sprite, each.color, each.card_words()) for each in figures)
            hand, dealt = self.camera.point(self.runner.position), self.dealt_for / DEAL_SECONDS
            row.draw(canvas, () if row.taken is None else [*holders], hand, dealt)
            self._draw_held_dice(canvas, figures)

    def coming_sprites(self) -> Iterator[tuple[str, float]]:
        for variant in range(len(STAG.subjects)):
            yield cast.monster_sprite(self.level, STAG, variant), cast.MONSTER_SIZE
        yield from ((name, _GOAL_SIZE) for name in self.things.values())
        yield "monsterchase/heart-burning", _FLAME_SIZE
        for name in ("heart-spent", "ashes", "runner-caught"):
            yield f"monsterchase/{name}", 1

    def draw_ground(self, canvas: Canvas) -> None:
        camera, board, shown = self.camera, self.board, self.shown
        if self._furnished_for != (ground := (shown.spent_heart, shown.burnt, shown.lanterns)):
            self._furnished_for = ground
            changes = {shown.spent_heart: "monsterchase/heart-spent"} if shown.spent_heart else {}
            changes |= dict.fromkeys(shown.burnt, "monsterchase/ashes")
            lamps = {*board.lanterns, *(board.exits if shown.exit_open else ())} - {*shown.lanterns}
            for landscape in (self._landscape, self._sunlit):
                landscape.furnish(changes, frozenset(lamps))
        brightness = 1 - 0.2 * math.ceil(3 * self.gloom)  # In steps, as each repaints the whole ground.
        (self._sunlit if self.sunrise == 1 else self._landscape).draw(canvas, camera, brightness)
        if canvas.high_contrast:
            return
        if 0 < self.sunrise < 1:
            self._draw_sunrise(canvas)
        if self.runner.presence and not self.caught:
            canvas.light(camera.point(self.runner.position), camera.size * 1.7, _HERO_LIGHT)

    def _draw_sunrise(self, canvas: Canvas) -> None:
        """Daylight sweeps in from the east, with a glow ahead of it."""
        day = self.camera.viewport.copy()
        glare = centred(day.center, day.width / 3, day.height * 2.5)
        day.x = glare.centerx = day.right + glare.width / 2 - (day.width + glare.width) * self.sunrise
        with canvas.clipped(day):
            self._sunlit.draw(canvas, self.camera)
        with canvas.clipped(day.move(-day.width, 0)):
            canvas.haze(glare, _SUNLIGHT)

    def _goals(self) -> dict[Tile, str]:
        unlit = self.shown.lanterns
        goals = {tile: "lantern" if tile in unlit else "lantern-lit" for tile in self.board.lanterns}
        return goals | dict.fromkeys(self.board.exits, "exit" if unlit else "exit-open")

    def _draw_goals(self, canvas: Canvas) -> None:
        """What is wanted next pulses."""
        camera = self.camera
        pulse = round(3 * math.sin(self.time * 2.5)) / 3
        for tile, name in self._goals().items():
            box = camera.box(tile)
            if not box.colliderect(camera.viewport):
                continue
            if name in ("lantern", "exit-open"):
                glow = theme.mix(theme.BLACK, LAMPLIGHT, 0.22 + 0.07 * pulse)
                canvas.glow(box.center, camera.size * 0.7, glow)
            canvas.sprite(self.things[name], box.scale_by(_GOAL_SIZE))

    def draw_pieces(self, canvas: Canvas) -> None:
        camera, runner = self.camera, self.runner
        self._draw_goals(canvas)
        if self.protected:
            centre = camera.point(runner.position)
            canvas.glow(centre, camera.size * 0.9, (120, 40, 50))
            canvas.disc(centre, camera.size * 0.6, HEART_RED, thickness=3)
        if self.burning:
            canvas.sprite("monsterchase/heart-burning", camera.box(self.burning).scale_by(_FLAME_SIZE))
        crowds: dict[tuple[float, ...], list[Monster]] = {}
        for monster in self.monsters:
            crowds.setdefault(tuple(monster.position), []).append(monster)
            if monster.position == middle(monster.tile):
                monster.face(runner.position)
        for figure in (runner, *(crowd[0] for crowd in crowds.values())):
            if figure.presence == 1:
                tile = centred(camera.point(figure.position), camera.size)
                cast.draw_base(canvas, tile, figure.color)
        for share in (0.25, 0.5, 0.75) if self.dashed_from else ():
            blur = camera.point(middle(self.dashed_from or runner.tile).lerp(runner.position, share))
            canvas.sprite(
                runner.sprite, centred(blur, camera.size * _HERO_SIZE), share * 0.6, runner.faces_left
            )
        for crowd in sorted(crowds.values(), key=lambda crowd: crowd[0].position.y):
            self._draw_crowd(canvas, crowd)
        if self.caught:
            runner.draw(canvas, camera, size=1.0, offset=(0, 0.22))
        else:
            runner.draw(canvas, camera, self.time, _HERO_SIZE, (0, -0.14))
        self._draw_covered_goals(canvas)
        if self.time and not canvas.high_contrast:
            self.place.weather(canvas, camera.viewport, self.time)

    def _draw_covered_goals(self, canvas: Canvas) -> None:
        """Small, and in front of whoever stands on them."""
        goals = {tile: name for tile, name in self._goals().items() if name != "lantern-lit"}
        for piece in (*self.monsters, self.runner) if self.shown.lanterns else self.monsters:
            if piece.tile in goals and piece.position == middle(piece.tile):
                badge = centred(
                    self.camera.point(piece.position + Vector2(0.3, 0.3)), self.camera.size * 0.58
                )
                canvas.panel(badge, theme.NIGHT, LAMPLIGHT, badge.width, thickness=2.5)
                canvas.sprite(self.things[goals[piece.tile]], badge.scale_by(0.82))

    def _draw_crowd(self, canvas: Canvas, crowd: Sequence[Monster]) -> None:
        """Monsters on one tile. Two stand side by side, and more are counted."""
        camera = self.camera
        if len(crowd) == 1:
            crowd[0].draw(canvas, camera, self.time, cast.MONSTER_SIZE, (0, -0.1))
            return
        for monster, offset in zip(crowd, ((-0.22, -0.08), (0.2, 0.14)), strict=False):
            monster.draw(canvas, camera, self.time, 0.88, offset)
        if len(crowd) > 2:
            badge = centred(camera.point(crowd[0].position + Vector2(-0.3, 0.36)), *_COUNT_BADGE_SIZE)
            draw_badge(canvas, badge, f"\u00d7{len(crowd)}", theme.DANGER)

    def _draw_held_dice(self, canvas: Canvas, figures: Sequence[Figure]) -> None:
        """Each flies from its card to the tile's corner behind its holder, where it hides the least."""
        camera, row, flown = self.camera, self.dice_row, smooth(self.dealt_for / DEAL_SECONDS)
        # With no row of dice to read, the held ones are all that shows a roll.
        size = max(22, min(46, camera.size * _HELD_DIE_SIZE)) * (1 if self.has_dice_row else 1.5)
        sharing: Counter[tuple[float, ...]] = Counter()
        for index, figure in enumerate(figures):
            if not (figure.pips and figure.presence) or self.die_lies_by(figure.position):
                continue
            corner = figure.position + Vector2(0.5 if figure.faces_left else -0.5, -0.5)
            at = camera.point(corner) + Vector2(0, size * (1.1 * sharing[tuple(corner)] - 0.15))
            sharing[tuple(corner)] += 1
            if row.taken is not None and flown < 1:
                at = Vector2(row.face(index).center).lerp(at, flown)
            elif row.covers(at):
                continue
            draw_face(canvas, centred(at, size), figure.pips, figure.color)


def draw_badge(canvas: Canvas, box: FRect, text: str, color: Color) -> None:
    canvas.panel(box, theme.NIGHT, color, radius=_BADGE_RADIUS, thickness=1.5)
    canvas.text(text, box, theme.TAG, color, MIDDLE)
