"""How a level is won and played: its goal, its dice, its medals and its house rules."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.level import HouseRule
from engine.core.words import count
from engine.formats.levels.values import MEDALS
from engine.scenes.dialogs.fields import number, switch
from engine.scenes.dialogs.form import Form, Page
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.preview import Preview
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, rows
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Choice, Drawing, Widget, heading, sentence

Dice = tuple[tuple[int, ...], ...]

LARGEST_NUMBER = 9999
ROWS, ROW_HEIGHT = 5, 66
PUZZLE_ROUNDS, LONGEST_DICE = 3, 5000
FIRST_MEDALS, MEDAL_SIZE = (5, 10, 15), 96


def parse_dice(text: str, each_round: int) -> Dice:
    """A round a line. Raises ValueError with a sentence."""
    rounds = [re.sub(r"[\s,;\[\]]", "", line) for line in text.splitlines() if line.strip()]
    if not rounds:
        raise ValueError("Type the dice of one round at least.")
    for place, faces in enumerate(rounds, 1):
        if len(faces) != each_round or not set(faces) <= set(map(str, FACES)):
            raise ValueError(
                f"Round {place} needs {count(each_round, 'number')} from 1 to 6, one for each piece."
            )
    return tuple(tuple(map(int, faces)) for faces in rounds)


class RulesPage(Page):
    def __init__(self, form: Form, document: LevelDocument) -> None:
        super().__init__(form)
        self._document, self._game, self._draft = document, document.game, document.draft
        self._guide = scenes_of(self._game).making
        self._first = (
            self._draft.level
        )  # Each goal starts from this map, so looking through them loses no tile.
        self._dice = self._first.dice
        self._preview = Preview()

    def build(self, area: FRect) -> Iterator[Widget]:
        rules, level = self._game.house_rules, self._draft.level
        goal, house = (Space(half, theme.GAP) for half in columns(area, 2, theme.PANEL_MARGIN))
        offered = (
            (self._goal, self._guide.goals(level)),
            (self._puzzle, self._game.takes_dice),
            (self._medals, self._guide.medal_unit(level)),
        )
        if parts := [part for part, is_offered in offered if is_offered]:
            yield heading(goal.top(theme.HEADING_ROW), "How it is won")
            for part in parts:
                yield from part(goal)
        else:
            paint = partial(self._preview.draw_level, game=self._game, level=self._document.shown)
            yield Drawing(goal.rest, "", paint)
        if rules:
            yield heading(house.top(theme.HEADING_ROW), "House rules")
            yield from map(self._rule, rows(house.rest, max(ROWS, len(rules)), theme.GAP), rules)

    def _goal(self, space: Space) -> Iterator[Widget]:
        level, place = self._draft.level, space.top(ROW_HEIGHT)
        text = "Any tile that the goal needs is put on the map. You can move it afterwards."
        goals, choose = self._guide.goals(level), partial(self._reshape, dice=level.dice)
        yield Choice(place, "Goal", goals, self._guide.goal(level), choose, id="goal", bare=True, help=text)

    def _reshape(self, goal: str, dice: Dice) -> None:
        level = replace(self._draft.level, grid=self._first.grid, dice=dice)
        self._draft.reshape(self._guide.with_goal(level, goal))

    def _puzzle(self, column: Space) -> Iterator[Widget]:
        level = self._draft.level

        def choose(kind: str) -> None:
            self._dice = level.dice or self._dice or self._rolled(PUZZLE_ROUNDS)
            self._reshape(self._guide.goal(level), self._dice if kind == "known" else ())

        names = {"rolled": "rolled as you play", "known": "known in advance"}
        text = "Known dice make it a puzzle: the player sees every roll from the start."
        kind = "known" if level.dice else "rolled"
        yield Choice(
            column.top(ROW_HEIGHT), "Dice", list(names), kind, choose, id="puzzle", names=names, help=text
        )
        if level.dice:
            space = Space(column.top(theme.CONTROL), gap=theme.GAP)
            roll = space.right(space.rest.width / 3)
            lines = [" ".join(map(str, dice)) for dice in level.dice]
            text = "Type each round's dice on a line of its own."
            label = shortened(",  ".join(lines), 24)
            yield Button(
                space.rest, label, partial(self._ask_dice, lines), id="dice", icon="ui/brush", help=text
            )
            yield Button(roll, "Roll again", self._roll, id="roll", help="New dice for every round.")

    def _rolled(self, rounds: int) -> Dice:
        each_round = self._guide.dice_a_round(self._draft.level)
        return tuple(tuple(random.choices(FACES, k=each_round)) for _ in range(rounds))

    def _roll(self) -> None:
        self.app.audio.play("ui/dice")
        self._draft.change(replace(self._draft.level, dice=self._rolled(len(self._draft.level.dice))))

    def _ask_dice(self, lines: list[str]) -> None:
        def accept(text: str) -> None:
            level = self._draft.level
            self._draft.change(replace(level, dice=parse_dice(text, self._guide.dice_a_round(level))))

        self.app.push(
            TextEntry(self.app, "The dice: a round a line", "\n".join(lines), accept, LONGEST_DICE, 8)
        )

    def _medals(self, space: Space) -> Iterator[Widget]:
        level = self._draft.level
        unit, downward = self._guide.medal_unit(level), level.ranks_by_rounds

        def put(medals: tuple[int, ...]) -> None:
            self._draft.change(replace(level, medals=tuple(sorted(medals, reverse=downward))))

        def move(index: int, value: int) -> None:
            """The others make way, so that gold stays the hardest."""
            put(
                tuple(
                    value if at == index else (min if (at < index) != downward else max)(mark, value)
                    for at, mark in enumerate(level.medals)
                )
            )

        def turn(on: bool) -> None:
            put(FIRST_MEDALS if on else ())

        text = f"Bronze, silver and gold, by {unit}."
        yield switch(space.top(ROW_HEIGHT), "medals", "Medals", bool(level.medals), turn, text)
        text = f"The {'most' if downward else 'fewest'} {unit} that earn it."
        for index, (name, place) in enumerate(zip(MEDALS, columns(space.rest, len(MEDALS)), strict=True)):
            column = Space(place, 0)
            if index < len(level.medals):
                mark, choose = level.medals[index], partial(move, index)
                marks, box = range(max(mark, LARGEST_NUMBER) + 1), column.bottom(theme.CONTROL)
                yield replace(
                    number(self.app, box, name, name.capitalize(), mark, marks, choose, text), bare=True
                )
            yield Drawing(column.rest, "", partial(_paint_medal, name, index < len(level.medals)))

    def _rule(self, rect: FRect, rule: HouseRule) -> Widget:
        def shown(value: int) -> str:
            return ("on" if value else "off") if rule.is_switch else str(value or "none")

        def choose(value: int) -> None:
            level = self._draft.level
            self._draft.change(replace(level, rules={**level.rules, rule.key: value}))

        value = self._draft.level.rules[rule.key]
        text = f"{sentence(str(rule.meaning)[:1].upper() + str(rule.meaning)[1:])} It is usually {shown(rule.default)}."
        if rule.is_switch:
            return switch(rect, rule.key, str(rule.label), bool(value), choose, text)
        allowed = range(rule.least, min(rule.most, max(value, LARGEST_NUMBER)) + 1)
        counter = number(self.app, rect, rule.key, str(rule.label), value, allowed, choose, text)
        return replace(counter, names={"0": "none"})


def _paint_medal(name: str, is_given: bool, canvas: Canvas, rect: FRect) -> None:
    canvas.sprite(
        f"ui/medal-{name}", centred(rect.center, min(MEDAL_SIZE, rect.height)), 1 if is_given else 0.25
    )
