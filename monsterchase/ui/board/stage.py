"""How a board looks at one moment. `view.py` changes that as events are shown."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.core.level import Level
from engine.session.timeline import smooth
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.board.camera import Camera, middle, whole
from engine.ui.board.marks import Marks
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.render.photos import PHOTO
from engine.ui.theme import Color
from monsterchase.rules import rounds
from monsterchase.rules.charms import NO_CHARMS, WARD, Charm, Charms
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import MonsterKind, variants
from monsterchase.rules.state import Ending, Phase, State
from monsterchase.rules.tiles import SYMBOLS
from monsterchase.ui import sentences
from monsterchase.ui.board import cast, dice_row, looks
from monsterchase.ui.board.cast import Figure, Monster
from monsterchase.ui.board.flourishes import BADGE_SIZE, proclamation, rising
from monsterchase.ui.board.landscape import Landscape
from monsterchase.ui.board.looks import LAMPLIGHT
from monsterchase.ui.board.places import place_for

HEART_RED: Color = (255, 110, 125)
DEAL_SECONDS = 0.22
_BORDER = 0.42  # Tiles of room on each side of the board, for its ledge and for the dice that are held.
_HERO_SIZE, _HELD_DIE_SIZE, _FLAME_SIZE, _GOAL_SIZE = 1.32, 0.35, 1.7, 1.05  # In tiles.
_HERO_LIGHT: Color = (190, 145, 60)
_SUNLIGHT: Color = (105, 75, 20)
_LEAST_TILE, _MOST_TILE = 40, 120
_PLACE_SIZE = 22
_CROWD_LABEL = Vector2(0, 0.3)  # In tiles, from the middle of one of several on a tile.
_BOSS_HEADROOM = 0.1  # In tiles, beyond the border.


class Stage(BoardView[State, Event]):
    def __init__(self, app: App, level: Level, state: State) -> None:
        super().__init__(app, Camera(least=_LEAST_TILE, most=_MOST_TILE))
        self.level, self.board, self.place = level, state.board, place_for(level.theme)
        self.has_dice_row = self.board.shared_dice or bool(self.board.known_dice)
        self.hero = cast.picture(level, "player", "runner")
        self.life = self.hero if self.hero.startswith(PHOTO) else looks.LIFE
        self.is_in_run = False  # Then even one life is shown, and no glade ends the night.
        self.dice_row = dice_row.DiceRow(self.board.charms, self.life)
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

    @property
    def is_gentle(self) -> bool:
        return self.app.settings.is_on(preferences.GENTLE)

    def set_to(self, state: State, history: Sequence[Event]) -> None:
        self.shown = state  # Only its round, score, lives, ground and working charms are kept up to date.
        self.runner = Figure(self.hero, state.player, looks.RUN, theme.TEXT)
        has_escaped = state.result is Ending.WON and not rounds.all_sunk(self.board, state.position)
        self.runner.presence = 0 if state.phase is Phase.START or (has_escaped and self.board.exits) else 1
        self.set_caught(state.phase is Phase.OVER and state.player in state.monsters)
        self.cast_monsters(state.roster, dict(zip(state.numbers, state.monsters, strict=True)))
        self.sunrise = float(has_escaped and not self.board.exits)  # How far it has come.
        for monster in self.monsters:
            monster.presence = 1 - self.sunrise
        self.title_card: Monster | None = None  # A boss, while it is introduced.
        self.gloom = 0.0  # As the player's lantern goes out.
        self.has_walked = state.phase not in (Phase.ROLL, Phase.TAKE, Phase.MOVE)  # In this round.
        self.runner_ahead: Tile | None = None  # Where a preview shows the player, if it needs their own tile.
        self.protected = state.protected
        self.burning: Tile | None = None
        self.dealt_for = DEAL_SECONDS
        self.lay_out_dice(state.round)
        if self.has_dice_row and state.phase is not Phase.OVER:
            for pips in state.dice if self.board.shared_dice else self.listed_dice(state.round):
                self.dice_row.add(pips)
        if state.phase in (Phase.MOVE, Phase.DASH):
            self.give(self.runner, state.roll)
            self.deal(max(0, state.taken - 1))
        self.captions.clear()
        self.look_at(state.player)
        self.camera.arrive()

    def cast_monsters(self, roster: Sequence[MonsterKind], tiles: Mapping[int, Tile]) -> None:
        """`tiles` has those that have not sunk, by their places in the roster."""
        newcomer = self.board.newcomer
        self.roster, coats = roster, variants([*roster, newcomer])
        self.monsters = [
            Monster(self.level, number, roster[number], coats[number], tile) for number, tile in tiles.items()
        ]
        sunk = (number for number in range(len(roster)) if number not in tiles)
        self.trophies = [cast.monster_sprite(self.level, roster[number], coats[number]) for number in sunk]
        self.newcomer_sprite = cast.monster_sprite(self.level, newcomer, coats[-1])  # The next to arrive.

    def monster(self, number: int) -> Monster:
        return next(monster for monster in self.monsters if monster.number == number)

    def set_caught(self, caught: bool) -> None:
        self.caught = caught
        self.runner.sprite = cast.picture(self.level, "player", "runner-caught") if caught else self.hero

    def set_charms(self, charms: Charms = NO_CHARMS, decoy: Tile | None = None) -> None:
        self.shown = replace(self.shown, charms=charms, decoy=decoy)

    def sound(self, name: str, tile: Tile | None = None) -> None:
        pan = 0 if tile is None else max(-0.8, min(0.8, (tile.column - self.runner.tile.column) / 5))
        self.app.audio.play(f"monsterchase/{name}", pan)

    def pop(self, charm: Charm, figure: Figure, aside: float = 0) -> None:
        """The charm springs up over the figure."""
        self.flourishes.add(
            partial(rising, sprite=looks.charm_sprite(charm), aside=aside), figure.position, 1
        )

    def proclaim(self, words: str, tile: Tile, color: Color) -> None:
        self.flourishes.add(
            partial(proclamation, words=words, color=color, within=self.camera.viewport), tile, 1.4
        )

    # The dice.

    def listed_dice(self, number: int) -> Sequence[int]:
        """A puzzle's, for the monsters that are left."""
        return self.board.known_dice[number - 1][: 1 + len(self.monsters)]

    def lay_out_dice(self, number: int) -> None:
        row, is_queue = self.dice_row, self.has_dice_row and len(self.monsters) > 1
        row.clear(len(self.monsters) + 1 if self.has_dice_row else 0)
        row.later = [self.listed_dice(later + 1) for later in range(number, len(self.board.known_dice))]
        row.next_round = number + 1
        names = Counter(monster.name() for monster in self.monsters)
        for place, monster in enumerate(self.monsters, 1):
            monster.has_twin = names[monster.name()] > 1
            monster.place = place * (is_queue or monster.has_twin)

    def give(self, figure: Figure, pips: int) -> None:
        """A monster's steps depend on the player's die, so that is given first."""
        figure.pips = figure.steps = pips
        if isinstance(figure, Monster):
            charms = self.board.move_charms.get(self.runner.pips, NO_CHARMS)
            alone = self.shown.position._replace(
                pursuits=(self.board.bits.pursuit(figure.kind),), charms=charms
            )
            figure.steps = rounds.steps_for(alone, 0, pips)
            self.note_idle(figure)

    def note_idle(self, monster: Monster, is_cut_off: bool = False) -> None:
        if not monster.pips:
            monster.idle = None
        elif monster.pips in self.board.trips:
            monster.idle = sentences.TRIPPED
        elif not monster.steps:
            monster.idle = sentences.HUSHED if monster.kind.steps[monster.pips - 1] else sentences.ASLEEP
        else:
            monster.idle = sentences.NO_WAY if is_cut_off else None

    def deal(self, taken: int) -> None:
        """Gives the player one die of the row, and the monsters the others."""
        row = self.dice_row
        if row.dice and row.taken != taken:
            row.taken, self.dealt_for = taken, 0
            row.holders = [*self.monsters[:taken], self.runner, *self.monsters[taken:]]
            mine, theirs = rounds.deal(tuple(die.number for die in row.dice), taken)
            for figure, pips in zip((self.runner, *self.monsters), (mine, *theirs), strict=True):
                self.give(figure, pips)

    # The camera.

    def _subject(self) -> FRect:
        """The board, with room below it for the dice."""
        subject, viewport = whole(self.board.grid).inflate(2 * _BORDER, 2 * _BORDER), self.camera.viewport
        if any(map(looks.is_boss, self.roster)):
            subject.union_ip(subject.move(0, -_BOSS_HEADROOM))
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
            hand, dealt = self.camera.point(self.runner.position), self.dealt_for / DEAL_SECONDS
            self.dice_row.draw(canvas, hand, dealt)
            if dealt < 1:
                self._draw_held_dice(canvas)
            if self.title_card:
                cast.draw_title_card(canvas, rect, self.title_card, self.level.blurb)

    def coming_sprites(self) -> Iterator[tuple[str, float]]:
        newcomer = self.board.newcomer
        for variant in range(len(newcomer.subjects) if self.board.circles else 0):
            yield cast.monster_sprite(self.level, newcomer, variant), cast.MONSTER_SIZE
        for figure in (self.runner, *self.monsters) if self.has_dice_row else ():
            yield figure.sprite, dice_row.PORTRAIT / self.camera.size
        for charms in self.board.charms.values():
            yield from ((looks.charm_sprite(charm), BADGE_SIZE) for charm in charms)
        yield from ((name, _GOAL_SIZE) for name in self.things.values())
        yield "monsterchase/heart-burning", _FLAME_SIZE
        for name in ("heart-spent", "ashes", "runner-caught"):
            yield f"monsterchase/{name}", 1

    def _furnish(self) -> None:
        """Brings the ground up to date with the tiles that change during play."""
        board, shown = self.board, self.shown
        if self._furnished_for == (ground := (shown.spent_heart, shown.burnt, shown.lanterns, shown.bogs)):
            return
        self._furnished_for = ground
        changes = {shown.spent_heart: "monsterchase/heart-spent"} if shown.spent_heart else {}
        changes |= dict.fromkeys(shown.burnt, "monsterchase/ashes")
        changes |= dict.fromkeys(board.bogs, "") | dict.fromkeys(shown.bogs, looks.BOG)
        lamps = {*board.lanterns, *(board.exits if shown.exit_open else ())} - {*shown.lanterns}
        for landscape in (self._landscape, self._sunlit):
            landscape.furnish(changes, frozenset(lamps))

    def draw_ground(self, canvas: Canvas) -> None:
        camera = self.camera
        self._furnish()
        brightness = 1 - 0.2 * math.ceil(3 * self.gloom)  # In steps, as each repaints the whole ground.
        (self._sunlit if self.sunrise == 1 else self._landscape).draw(canvas, camera, brightness)
        if canvas.high_contrast:
            return
        if 0 < self.sunrise < 1:
            self._draw_sunrise(canvas)
        if self.runner.presence and not self.caught:
            canvas.light(camera.point(self.runner.position), camera.size * 1.35, _HERO_LIGHT)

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
        if decoy := self.shown.decoy:
            canvas.sprite(looks.DECOY, camera.box(decoy).scale_by(1.2).move(0, -camera.size * 0.18))
        if self.protected or WARD in self.shown.charms:
            centre = camera.point(runner.position)
            canvas.glow(centre, camera.size * 0.9, (120, 40, 50))
            canvas.disc(centre, camera.size * 0.6, HEART_RED, thickness=3)
        if self.burning:
            canvas.sprite("monsterchase/heart-burning", camera.box(self.burning).scale_by(_FLAME_SIZE))
        crowds: dict[tuple[float, ...], list[Monster]] = {}
        for monster in self.monsters:
            crowds.setdefault(tuple(monster.position), []).append(monster)
            if monster.position == middle(monster.tile):
                monster.face(middle(decoy) if decoy else runner.position)
        for figure in (
            runner,
            *(crowd[0] for crowd in crowds.values() if len(crowd) == 1 and not crowd[0].depth),
        ):
            if figure.presence == 1 and not (figure is runner and self.runner_ahead):
                tile = centred(camera.point(figure.position), camera.size)
                cast.draw_base(canvas, tile, figure.color)
        for crowd in sorted(crowds.values(), key=lambda crowd: crowd[0].position.y):
            cast.draw_crowd(canvas, camera, crowd, self.time)
        if self.caught:
            runner.draw(canvas, camera, size=1.0, offset=(0, 0.22))
        elif self.runner_ahead:
            canvas.sprite(runner.sprite, camera.box(self.runner_ahead).move(0, -camera.size * 0.14), 0.85)
        else:
            runner.draw(canvas, camera, self.time, _HERO_SIZE, (0, -0.14))
        self._draw_covered_goals(canvas)
        self._draw_places(canvas)
        if self.dealt_for == DEAL_SECONDS:  # Until then they fly, over the cards too.
            self._draw_held_dice(canvas)
        if self.time and not canvas.high_contrast:
            self.place.weather(canvas, camera.viewport, self.time)

    def _draw_covered_goals(self, canvas: Canvas) -> None:
        """Small, and in front of whoever stands on them."""
        goals = {tile: name for tile, name in self._goals().items() if name != "lantern-lit"}
        for piece in (*self.monsters, self.runner) if self.shown.lanterns else self.monsters:
            if piece.tile in goals and piece.position == middle(piece.tile):
                badge = centred(
                    self.camera.point(piece.position + Vector2(0.34, -0.3)), self.camera.size * 0.58
                )
                canvas.panel(badge, theme.NIGHT, LAMPLIGHT, badge.width, thickness=2.5)
                canvas.sprite(self.things[goals[piece.tile]], badge.scale_by(0.82))

    def _label_at(self, figure: Figure) -> Vector2:
        """Between its number and its die: at its feet, unless that would hide the player's face."""
        if figure.is_in_crowd:
            return self.camera.point(figure.position + figure.aside + _CROWD_LABEL)
        is_over_runner = figure.position + Vector2(0, 1) == self.runner.position
        return self.camera.point(figure.position + Vector2(-0.08, 0.06 if is_over_runner else 0.32))

    def _draw_places(self, canvas: Canvas) -> None:
        """And over a monster that will not move, why not."""
        for monster in self.monsters:
            if monster.presence < 1 or monster.depth:
                continue
            at = self._label_at(monster) - Vector2(_PLACE_SIZE / 2, 0) * (not monster.is_in_crowd)
            if monster.idle and monster.pips and not monster.is_in_crowd:
                words = monster.idle()
                width = canvas.text_width(words, theme.TAG) + theme.PADDING
                badge = centred(self.camera.point(monster.position - Vector2(0, 0.4)), width, _PLACE_SIZE)
                cast.draw_badge(canvas, badge.clamp(self.camera.viewport), words, monster.color)
            if monster.place and not (monster.is_in_crowd and monster.pips):  # There its die says more.
                cast.draw_place(canvas, centred(at, _PLACE_SIZE), monster.place, monster.color)

    def _draw_held_dice(self, canvas: Canvas) -> None:
        """Each flies from its card to its holder's feet."""
        row, flown = self.dice_row, smooth(self.dealt_for / DEAL_SECONDS)
        # With no row of dice to read, the held ones are all that shows a roll.
        size = max(_PLACE_SIZE, self.camera.size * _HELD_DIE_SIZE) * (1 if self.has_dice_row else 1.3)
        for index, figure in enumerate(row.holders or (self.runner, *self.monsters)):
            if not (figure.pips and figure.presence) or self.die_lies_by(figure.position):
                continue
            if figure is self.runner and (self.runner_ahead or (self.has_walked and self.has_dice_row)):
                continue
            at = self._label_at(figure) + Vector2(size * (0.5 if figure.place else 0.6), 0) * (
                not figure.is_in_crowd
            )
            if row.taken is not None and flown < 1:
                at = Vector2(row.face(index).center).lerp(at, flown)
            elif row.covers(at):
                continue
            # Of a monster's charms only a trip works, and its card shows that.
            worn = self.board.charms if figure is self.runner else {}
            dice_row.draw_die(canvas, centred(at, size), figure.pips, figure.color, worn)
