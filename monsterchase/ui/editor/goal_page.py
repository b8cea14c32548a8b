"""How a level is won: its goal, its dice and its medals, beside its house rules."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.grid import FLOOR, Grid, Tile
from engine.core.level import Level
from engine.core.paths import distances
from engine.core.words import Message, tr, tr_n
from engine.formats.levels.values import MEDALS
from engine.scenes.dialogs.fields import choice, number, switch
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.rules_page import LARGEST_NUMBER, RulesPage
from engine.ui import theme
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Drawing, Widget, heading
from monsterchase.levels.medals import NAMES
from monsterchase.rules.level_keys import DICE
from monsterchase.rules.monsters import STAG
from monsterchase.rules.own_monsters import kinds_in
from monsterchase.rules.tiles import CIRCLE, EXIT, LANTERN, START

ENDLESS, OUTLAST, ESCAPE, LIGHT_UP = "endless", "outlast", "escape", "lanterns"
GOALS = {
    ENDLESS: Message("Goal: stay alive for as long as you can"),
    OUTLAST: Message("Goal: stay alive to the last round"),
    ESCAPE: Message("Goal: reach the exit"),
    LIGHT_UP: Message("Goal: light the lanterns, then reach the exit"),
}
USUAL_ROUNDS = 8
ROW_HEIGHT = 66
PUZZLE_ROUNDS, LONGEST_DICE, NEW_DIE = 3, 5000, 3
FIRST_MEDALS, MEDAL_SIZE = (5, 10, 15), 96

Dice = tuple[tuple[int, ...], ...]  # A puzzle's, round by round.


class GoalPage(RulesPage):
    def __init__(self, form: Overlay, document: LevelDocument) -> None:
        super().__init__(form, document)
        # Each goal starts from this map, so looking through them loses no tile.
        self._first = self._draft.level
        self._last_dice = self._dice  # They come back with "Known in advance".

    @property
    def _dice(self) -> Dice:
        return DICE.of(self._draft.level)

    def _set_dice(self, dice: Dice) -> None:
        self._draft.change(DICE.put(self._draft.level, dice))

    def build(self, area: FRect) -> Iterator[Widget]:
        goal, house = (Space(half, theme.GAP) for half in columns(area, 2, theme.PANEL_MARGIN))
        yield heading(goal.top(theme.HEADING_ROW), tr("How it is won"))
        yield self._goal(goal.top(ROW_HEIGHT))
        yield from self._puzzle(goal)
        yield from self._medals(goal)
        yield heading(house.top(theme.HEADING_ROW), tr("House rules"))
        yield from self.house_rules([house.rest])

    def _goal(self, place: FRect) -> Widget:
        goals = {id: words for id, words in GOALS.items() if id != ENDLESS or not self._dice}
        text = tr("Any tile that the goal needs is put on the map. You can move it afterwards.")
        goal, choose = _goal_of(self._draft.level), partial(self._reshape, dice=self._dice)
        return replace(choice(place, "goal", tr("Goal"), goal, goals, choose, text), bare=True)

    def _reshape(self, goal: str, dice: Dice) -> None:
        level = DICE.put(replace(self._draft.level, grid=self._first.grid), dice)
        self._draft.reshape(_with_goal(level, goal))

    def _puzzle(self, column: Space) -> Iterator[Widget]:
        def choose(kind: str) -> None:
            self._last_dice = self._dice or self._last_dice or self._rolled(PUZZLE_ROUNDS)
            self._reshape(_goal_of(self._draft.level), self._last_dice if kind == "known" else ())

        names = {"rolled": tr("Rolled as you play"), "known": tr("Known in advance")}
        text = tr("Known dice make it a puzzle: the player sees every roll from the start.")
        kind = "known" if self._dice else "rolled"
        yield choice(column.top(ROW_HEIGHT), "puzzle", tr("Dice"), kind, names, choose, text)
        if self._dice:
            space = Space(column.top(theme.CONTROL), gap=theme.GAP)
            roll = space.right(space.rest.width / 3)
            lines = [" ".join(map(str, dice)) for dice in self._dice]
            text = tr("Type each round's dice on a line of its own.")
            label = shortened(",  ".join(lines), 24)
            yield Button(
                space.rest, label, partial(self._ask_dice, lines), id="dice", icon="ui/brush", help=text
            )
            yield Button(roll, tr("Roll again"), self._roll, id="roll", help=tr("New dice for every round."))

    def _rolled(self, rounds: int) -> Dice:
        each_round = 1 + len(_monsters(self._draft.level))
        return tuple(tuple(random.choices(FACES, k=each_round)) for _ in range(rounds))

    def _roll(self) -> None:
        self.app.audio.play("ui/dice")
        self._set_dice(self._rolled(len(self._dice)))

    def _ask_dice(self, lines: list[str]) -> None:
        def accept(text: str) -> None:
            self._set_dice(_parse_dice(text, 1 + len(_monsters(self._draft.level))))

        self.app.push(
            TextEntry(self.app, tr("The dice: a round a line"), "\n".join(lines), accept, LONGEST_DICE, 8)
        )

    def _medals(self, space: Space) -> Iterator[Widget]:
        medals, by_rounds = self._draft.level.medals, self._draft.level.ranks_by_rounds

        def turn(on: bool) -> None:
            self._draft.set(medals=tuple(sorted(FIRST_MEDALS, reverse=by_rounds)) if on else ())

        def move(index: int, value: int) -> None:
            """The others make way, so that gold stays the hardest."""
            easier, harder = (max, min) if by_rounds else (min, max)
            before, after = medals[:index], medals[index + 1 :]
            self._draft.set(
                medals=(*(easier(m, value) for m in before), value, *(harder(m, value) for m in after))
            )

        if by_rounds:
            about, text = tr("Bronze, silver and gold, by rounds."), tr("The most rounds that earn it.")
        else:
            about, text = tr("Bronze, silver and gold, by points."), tr("The fewest points that earn it.")
        yield switch(space.top(ROW_HEIGHT), "medals", tr("Medals"), bool(medals), turn, about)
        for index, (id, place) in enumerate(zip(MEDALS, columns(space.rest, len(MEDALS)), strict=True)):
            column = Space(place, 0)
            if index < len(medals):
                mark, choose = medals[index], partial(move, index)
                marks, box = range(max(mark, LARGEST_NUMBER) + 1), column.bottom(theme.CONTROL)
                yield replace(number(self.app, box, id, NAMES[id](), mark, marks, choose, text), bare=True)
            yield Drawing(column.rest, "", partial(_paint_medal, id, index < len(medals)))


def _paint_medal(name: str, is_given: bool, canvas: Canvas, rect: FRect) -> None:
    canvas.sprite(
        f"ui/medal-{name}", centred(rect.center, min(MEDAL_SIZE, rect.height)), 1 if is_given else 0.25
    )


def _goal_of(level: Level) -> str:
    if level.grid.find(EXIT):
        return LIGHT_UP if level.grid.find(LANTERN) else ESCAPE
    return OUTLAST if DICE.of(level) or level.rules["rounds"] else ENDLESS


def _with_goal(level: Level, goal: str) -> Level:
    """With the tiles and rules that the goal needs, and that its dice do if it lists any."""
    grid = _without_circles(level.grid) if DICE.of(level) else level.grid
    needed = {ESCAPE: EXIT, LIGHT_UP: EXIT + LANTERN}.get(goal, "")
    for letter in EXIT + LANTERN:
        if letter not in needed:
            grid = grid.painted(dict.fromkeys(grid.find(letter), FLOOR))
        elif not grid.find(letter):
            grid = _put_far_away(grid, letter)
    rounds = level.rules["rounds"] or USUAL_ROUNDS if goal == OUTLAST and not DICE.of(level) else 0
    return replace(level, grid=grid, rules={**level.rules, "rounds": rounds})


def _without_circles(grid: Grid) -> Grid:
    """In a puzzle everybody is on the map from the start."""
    pieces = [] if grid.find(START) else [START, STAG.letter]
    return grid.painted({tile: pieces.pop(0) if pieces else FLOOR for tile in grid.find(CIRCLE)})


def _put_far_away(grid: Grid, letter: str) -> Grid:
    steps = distances(grid.find(START + CIRCLE + EXIT), grid.open_neighbours)
    free = [tile for tile in steps if grid[tile] == FLOOR]
    return grid.painted({max(free, key=steps.__getitem__): letter}) if free else grid


def _parse_dice(text: str, each_round: int) -> Dice:
    """A round a line. Raises ValueError with a sentence."""
    rounds = [re.sub(r"[\s,;\[\]]", "", line) for line in text.splitlines() if line.strip()]
    if not rounds:
        raise ValueError(tr("Type the dice of one round at least."))
    for place, faces in enumerate(rounds, 1):
        if len(faces) != each_round or not set(faces) <= set(map(str, FACES)):
            raise ValueError(
                tr_n(
                    "Round {round} needs {count} number from 1 to 6, one for each piece.",
                    "Round {round} needs {count} numbers from 1 to 6, one for each piece.",
                    each_round,
                    round=place,
                )
            )
    return tuple(tuple(map(int, faces)) for faces in rounds)


def _monsters(level: Level) -> tuple[Tile, ...]:
    """In a puzzle each has a die a round, in this order and after the player's."""
    return level.grid.find("".join(kinds_in(level)))


def with_a_die_each(before: Level, level: Level) -> Level:
    """After a change to a puzzle's map. A monster that stays where it was keeps its dice."""
    dice, then, now = DICE.of(level), _monsters(before), _monsters(level)
    has_same_dice = dice == DICE.of(before)
    # Rounds that were typed wrongly are left for their author, unless the monsters change.
    if not dice or (has_same_dice and len(now) == len(then)):
        return level
    columns = list(range(1 + len(now)))  # Where each die stood in a round before.
    if has_same_dice and (level.grid.width, level.grid.height) == (before.grid.width, before.grid.height):
        columns[1:] = (then.index(tile) + 1 if tile in then else -1 for tile in now)
    rounds = (tuple(dict(enumerate(each)).get(at, NEW_DIE) for at in columns) for each in dice)
    return DICE.put(level, tuple(rounds))
