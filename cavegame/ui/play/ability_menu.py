"""Asking how an ability is to be used. The key that asked, pressed again, confirms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cavegame.rules.moves import Use
from cavegame.rules.party import Ability, abilities_of
from cavegame.session import CaveSession
from cavegame.team import narration
from cavegame.team import sentences as team_sentences
from cavegame.ui import controls, sentences
from cavegame.ui.board.team_board import TeamBoardView
from engine.core.grid import Tile
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.play.board_scene import BoardScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.intents import Intent
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas

_BAR_HEIGHT = 92
_LIFT = 22


class AbilityDialog(Dialog):
    """It keeps to the side, so that the cave can be seen while choosing."""

    stops_time = False
    dimming = 0.7

    def interrupt(self) -> None:
        self.app.pop()
        self.app.scene.interrupt()

    def width(self) -> float:
        return BoardScene.side_width

    def place(self, canvas: Canvas, box: FRect) -> FRect:
        return box.move_to(midright=(canvas.play_area.right, canvas.area.centery - _LIFT))

    def draw(self, canvas: Canvas) -> None:
        rest = Space(canvas.area)
        canvas.fill(rest.bottom(_BAR_HEIGHT), theme.NIGHT)
        canvas.fill(
            rest.right(canvas.area.right - canvas.play_area.right + self.width() + theme.TIGHT).inflate(
                0, 2 * theme.PADDING
            ),
            theme.NIGHT,
        )
        super().draw(canvas)


@dataclass
class AbilityMenu:
    app: App
    session: CaveSession
    board_view: TeamBoardView
    use: Callable[[Use], object]
    refuse: Callable[[str], None]

    def offer_own(self, people: Sequence[str], pad: int | None) -> None:
        """For whoever holds this pad, or the keyboard."""
        mine = [color for color in people if pad is None or self.board_view.pad_of(color) in (None, pad)]
        if len(mine) == 1:
            self.offer(mine[0], controls.ABILITY)
        elif mine:
            mine.sort(key=lambda color: color != self.session.turn())
            answers = [
                Answer(color.capitalize(), partial(self.offer, color, controls.ABILITY)) for color in mine
            ]
            self._ask(sentences.WHOSE_ABILITY, "", answers)

    def offer(self, color: str, key: Intent) -> None:
        view = self.session.view(color)
        if view.outcome:
            return
        player = view.player(color)
        offered = abilities_of(player, view.players)
        usable = [ability for ability in offered if not self.session.obstacle(color, ability)]
        if not usable:
            self.refuse(self.session.obstacle(color, offered[0]))
        elif player.ability is Ability.MIRROR:
            answers = [
                Answer(each.label, partial(self._how, color, each, key), team_sentences.ABILITIES[each])
                for each in usable
            ]
            self._ask(Ability.MIRROR.label, sentences.WHICH_TO_COPY, answers, Ability.MIRROR)
        else:
            self._how(color, player.ability, key)

    def _how(self, color: str, ability: Ability, key: Intent) -> None:
        uses = [use for use in self.session.uses(color) if use.ability is ability]
        answers = [self._answer(use, key if len(uses) == 1 else None) for use in uses]
        self._ask(ability.label, team_sentences.ABILITIES[ability], answers, ability)

    def _answer(self, use: Use, key: Intent | None) -> Answer:
        view, label, about = self.session.view(use.color), sentences.USE_NOW, ""
        if isinstance(use.target, Tile):
            label = sentences.USE_TOWARD(way=narration.ways(view.player(use.color).at, [use.target])[0])
            about = narration.describe(self.board_view.chalked, use.target)
        elif use.target:
            label, about = (
                sentences.SWAP_WITH(name=use.target.capitalize()),
                narration.plight(view.player(use.target)),
            )
        return Answer(label, partial(self.use, use), about, key)

    def _ask(self, title: str, text: str, answers: list[Answer], ability: Ability | None = None) -> None:
        icon = f"cavegame/ability-{ability}" if ability else ""
        self.app.push(AbilityDialog(self.app, title, text, [*answers, Answer(sentences.NOT_NOW)], icon))
