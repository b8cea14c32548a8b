"""How a level is won and played: its goal, its dice, its medals and its house rules."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.level import HouseRule
from engine.core.words import Message, tr, tr_n
from engine.formats.levels.values import MEDALS
from engine.scenes.dialogs.fields import choice, number, switch
from engine.scenes.dialogs.form import Page
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.game_scenes import scenes_of
from engine.scenes.maker_guide import Dice
from engine.scenes.making.editor.level_document import LevelDocument
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, rows
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Drawing, Widget, heading

LARGEST_NUMBER = 9999
ROWS, ROW_HEIGHT = 5, 66
PUZZLE_ROUNDS, LONGEST_DICE = 3, 5000
FIRST_MEDALS, MEDAL_SIZE = (5, 10, 15), 96
MEDAL_NAMES = {"bronze": Message("Bronze"), "silver": Message("Silver"), "gold": Message("Gold")}


def parse_dice(text: str, each_round: int) -> Dice:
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


class RulesPage(Page):
    def __init__(self, form: Overlay, document: LevelDocument) -> None:
        super().__init__(form)
        self._game, self._draft = document.game, document.draft
        self._guide = scenes_of(self._game).making
        # Each goal starts from this map, so looking through them loses no tile.
        self._first = self._draft.level
        self._last_dice = self._dice  # They come back with "Known in advance".

    @property
    def _dice(self) -> Dice:
        return self._guide.dice(self._draft.level)

    def _set_dice(self, dice: Dice) -> None:
        self._draft.change(self._guide.with_dice(self._draft.level, dice))

    def build(self, area: FRect) -> Iterator[Widget]:
        level = self._draft.level
        rules = self._guide.rules(level)
        goal, house = (Space(half, theme.GAP) for half in columns(area, 2, theme.PANEL_MARGIN))
        if self._guide.goals(level):
            yield heading(goal.top(theme.HEADING_ROW), tr("How it is won"))
            yield self._goal(goal.top(ROW_HEIGHT))
            yield from self._puzzle(goal) if self._guide.has_puzzles else ()
            yield from self._medals(goal) if self._guide.has_medals else ()
            yield heading(house.top(theme.HEADING_ROW), tr("House rules"))
            places = rows(house.rest, max(ROWS, len(rules)), theme.GAP)
        else:
            down = max(ROWS, -(-len(rules) // 2))
            places = [*rows(goal.rest, down, theme.GAP), *rows(house.rest, down, theme.GAP)]
        yield from map(self._rule, places, rules)

    def _goal(self, place: FRect) -> Widget:
        level = self._draft.level
        text = tr("Any tile that the goal needs is put on the map. You can move it afterwards.")
        goal, choose = self._guide.goal(level), partial(self._reshape, dice=self._dice)
        return replace(
            choice(place, "goal", tr("Goal"), goal, self._guide.goals(level), choose, text), bare=True
        )

    def _reshape(self, goal: str, dice: Dice) -> None:
        level = self._guide.with_dice(replace(self._draft.level, grid=self._first.grid), dice)
        self._draft.reshape(self._guide.with_goal(level, goal))

    def _puzzle(self, column: Space) -> Iterator[Widget]:
        def choose(kind: str) -> None:
            self._last_dice = self._dice or self._last_dice or self._rolled(PUZZLE_ROUNDS)
            self._reshape(self._guide.goal(self._draft.level), self._last_dice if kind == "known" else ())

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
        each_round = self._guide.dice_a_round(self._draft.level)
        return tuple(tuple(random.choices(FACES, k=each_round)) for _ in range(rounds))

    def _roll(self) -> None:
        self.app.audio.play("ui/dice")
        self._set_dice(self._rolled(len(self._dice)))

    def _ask_dice(self, lines: list[str]) -> None:
        def accept(text: str) -> None:
            self._set_dice(parse_dice(text, self._guide.dice_a_round(self._draft.level)))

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
                yield replace(
                    number(self.app, box, id, MEDAL_NAMES[id](), mark, marks, choose, text), bare=True
                )
            yield Drawing(column.rest, "", partial(_paint_medal, id, index < len(medals)))

    def _rule(self, rect: FRect, rule: HouseRule) -> Widget:
        def choose(value: int) -> None:
            self._draft.set(rules={**self._draft.level.rules, rule.key: value})

        value, text = self._draft.level.rules[rule.key], f"{rule.meaning} {_usually(rule)}"
        if rule.is_switch:
            return switch(rect, rule.key, str(rule.label), bool(value), choose, text)
        allowed = range(rule.least, min(rule.most, max(value, LARGEST_NUMBER)) + 1)
        counter = number(self.app, rect, rule.key, str(rule.label), value, allowed, choose, text)
        return replace(counter, names={"0": tr("None")})


def _usually(rule: HouseRule) -> str:
    if rule.is_switch:
        return tr("It is usually on.") if rule.default else tr("It is usually off.")
    return tr("It is usually {number}.", number=rule.default) if rule.default else tr("It is usually none.")


def _paint_medal(name: str, is_given: bool, canvas: Canvas, rect: FRect) -> None:
    canvas.sprite(
        f"ui/medal-{name}", centred(rect.center, min(MEDAL_SIZE, rect.height)), 1 if is_given else 0.25
    )
