"""A level's house rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from pygame import FRect

from engine.core.level import HouseRule
from engine.core.words import tr
from engine.scenes.dialogs.fields import number, switch
from engine.scenes.dialogs.form import Page
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor.level_document import LevelDocument
from engine.ui import theme
from engine.ui.layout import columns, rows
from engine.ui.widgets import Widget

LARGEST_NUMBER = 9999
ROWS = 5


class RulesPage(Page):
    def __init__(self, form: Overlay, document: LevelDocument) -> None:
        super().__init__(form)
        self._guide, self._draft = scenes_of(document.game).making, document.draft

    def build(self, area: FRect) -> Iterator[Widget]:
        return self.house_rules(columns(area, 2, theme.PANEL_MARGIN))

    def house_rules(self, boxes: Sequence[FRect]) -> Iterator[Widget]:
        rules = self._guide.rules(self._draft.level)
        down = max(ROWS, ceil(len(rules) / len(boxes)))
        return map(self._rule, (place for box in boxes for place in rows(box, down, theme.GAP)), rules)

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
