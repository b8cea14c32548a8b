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
from engine.game import Game
from engine.scenes.dialogs.form import LONE_BUTTON_WIDTH, Form
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.editor.draft import Draft
from engine.scenes.game_scenes import scenes_of
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Choice, Label, Widget, sentence

Dice = tuple[tuple[int, ...], ...]

LARGEST_NUMBER = 9999
WIDTH, BARE_HEIGHT = 1040, 192
PUZZLE_ROUNDS, LONGEST_DICE = 3, 5000
FIRST_MEDALS = (5, 10, 15)


def parse_dice(text: str, each_round: int) -> Dice:
    """A round a line. Raises ValueError with a sentence."""
    rounds = [re.sub(r"[\s,;\[\]]", "", line) for line in text.splitlines() if line.strip()]
    if not rounds:
        raise ValueError("Type the dice of one round at least.")
    for number, faces in enumerate(rounds, 1):
        if len(faces) != each_round or not set(faces) <= set(map(str, FACES)):
            raise ValueError(
                f"Round {number} needs {count(each_round, 'number')} from 1 to 6, one for each piece."
            )
    return tuple(tuple(map(int, faces)) for faces in rounds)


class RulesForm(Form):
    title = "Goal and rules"

    def __init__(self, app: App, game: Game, draft: Draft) -> None:
        super().__init__(app)
        self._game, self._draft, self._guide = game, draft, scenes_of(game).making
        self._first = (
            draft.level
        )  # Each goal starts from this map, so that looking through them loses no tile.
        self._dice = draft.level.dice

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        rules, level = self._game.house_rules, self._draft.level
        pairs = [rules[first : first + 2] for first in range(0, len(rules), 2)]
        offered = (
            (self._goal, self._guide.goals(level)),
            (self._puzzle, self._game.takes_dice),
            (self._medals, self._guide.medal_unit(level)),
        )
        parts = [part for part, is_offered in offered if is_offered]
        height = BARE_HEIGHT + (theme.BUTTON + theme.PADDING) * (len(parts) + len(pairs))
        space, frame = self.panel(canvas, WIDTH, height)
        yield from frame
        for part in parts:
            yield from part(space.top(theme.BUTTON))
        yield Label(space.top(theme.HEADING_ROW), "House rules", theme.SUBHEADING, align=MIDDLE)
        for pair in pairs:
            yield from map(self._rule, columns(space.top(theme.BUTTON), 2, theme.PADDING), pair)
        done = centred(space.bottom(theme.BUTTON).center, LONE_BUTTON_WIDTH, theme.BUTTON)
        yield Button(done, "Done", self.back, id="done", primary=True)

    def _goal(self, strip: FRect) -> Iterator[Widget]:
        level, text = (
            self._draft.level,
            "It puts down any tile that the goal needs. Move that where you like.",
        )
        goals, choose = self._guide.goals(level), partial(self._reshape, dice=level.dice)
        yield Choice(strip, "Goal", goals, self._guide.goal(level), choose, id="goal", bare=True, help=text)

    def _reshape(self, goal: str, dice: Dice) -> None:
        level = replace(self._draft.level, grid=self._first.grid, dice=dice)
        self._draft.reshape(self._guide.with_goal(level, goal))

    def _puzzle(self, strip: FRect) -> Iterator[Widget]:
        level, (switch, rest) = self._draft.level, columns(strip, 2, theme.PADDING)

        def choose(kind: str) -> None:
            self._dice = level.dice or self._dice or self._rolled(PUZZLE_ROUNDS)
            self._reshape(self._guide.goal(level), self._dice if kind == "known" else ())

        names = {"rolled": "rolled as you play", "known": "known: a puzzle"}
        text = "In a puzzle the player sees every round's dice from the start."
        kind = "known" if level.dice else "rolled"
        yield Choice(switch, "Dice", list(names), kind, choose, id="puzzle", names=names, help=text)
        if level.dice:
            space = Space(rest, gap=theme.PADDING)
            roll = space.right(rest.width / 3)
            lines = [" ".join(map(str, dice)) for dice in level.dice]
            text = "Type each round's dice on a line of its own."
            label = shortened(",  ".join(lines), 40)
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

    def _medals(self, strip: FRect) -> Iterator[Widget]:
        level, (switch, *places) = self._draft.level, columns(strip, 1 + len(MEDALS), theme.PADDING)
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

        yield Choice(
            switch,
            "Medals",
            ("off", "on"),
            "on" if level.medals else "off",
            lambda word: put(FIRST_MEDALS if word == "on" else ()),
            id="medals",
            names={"off": "no medals", "on": f"medals by {unit}"},
            bare=True,
        )
        text = f"The {'most' if downward else 'fewest'} {unit} that earn it."
        for index, (name, mark, place) in enumerate(zip(MEDALS, level.medals, places, strict=False)):
            marks = range(max(mark, LARGEST_NUMBER) + 1)
            yield self.number(place, name, name.capitalize(), mark, marks, partial(move, index), text)

    def _rule(self, rect: FRect, rule: HouseRule) -> Widget:
        def shown(value: int) -> str:
            return ("on" if value else "off") if rule.is_switch else str(value)

        def choose(value: int) -> None:
            level = self._draft.level
            self._draft.change(replace(level, rules={**level.rules, rule.key: value}))

        value = self._draft.level.rules[rule.key]
        text = f"{sentence(rule.meaning[:1].upper() + rule.meaning[1:])} Usually {shown(rule.default)}."
        if rule.is_switch:
            return Choice(
                rect,
                rule.label,
                ("off", "on"),
                shown(value),
                lambda word: choose(word == "on"),
                id=rule.key,
                help=text,
            )
        allowed = range(rule.least, min(rule.most, max(value, LARGEST_NUMBER)) + 1)
        return self.number(rect, rule.key, rule.label, value, allowed, choose, text)
