"""Asking how an ability is to be used. The key that asked, pressed again, confirms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cavegame.rules import abilities, rules
from cavegame.rules.events import Event
from cavegame.rules.moves import Use
from cavegame.rules.party import Ability
from cavegame.rules.state import State
from cavegame.team import narration
from cavegame.ui import modes
from cavegame.ui.board.team_board import TeamBoardView
from engine.core.grid import Tile
from engine.core.match import Match
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.play.board_scene import BoardScene, play_area
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.intents import Intent
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas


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
        return box.move_to(midright=(play_area(canvas).right, canvas.area.centery - 22))

    def draw(self, canvas: Canvas) -> None:
        rest = Space(canvas.area)
        canvas.fill(rest.bottom(92), theme.NIGHT)
        canvas.fill(
            rest.right(canvas.area.right - play_area(canvas).right + self.width() + 4).inflate(0, 24),
            theme.NIGHT,
        )
        super().draw(canvas)


@dataclass
class AbilityMenu:
    app: App
    match: Match[State, Event]
    board_view: TeamBoardView
    use: Callable[[Use], object]
    refuse: Callable[[str], None]

    def offer_own(self, people: Sequence[str], pad: int | None) -> None:
        """For whoever holds this pad, or the keyboard."""
        mine = [color for color in people if pad is None or self.board_view.pad_of(color) in (None, pad)]
        if len(mine) == 1:
            self.offer(mine[0], modes.ABILITY)
        elif mine:
            mine.sort(key=lambda color: color != rules.whose_turn(self.match.state))
            answers = [
                Answer(color.capitalize(), partial(self.offer, color, modes.ABILITY)) for color in mine
            ]
            self._ask("Whose ability?", "", answers)

    def offer(self, color: str, key: Intent) -> None:
        state = self.match.state
        if self.match.is_over:
            return
        player = state.player(color)
        powers = abilities.powers(player, state.players)
        usable = [power for power in powers if not abilities.obstacle(state, player, power)]
        if not usable:
            self.refuse(abilities.obstacle(state, player, powers[0]))
        elif player.ability is Ability.MIRROR:
            answers = [
                Answer(each.label, partial(self._how, color, each, key), narration.POWERS[each])
                for each in usable
            ]
            self._ask("Mirror", "Which ability will you copy?", answers, Ability.MIRROR)
        else:
            self._how(color, player.ability, key)

    def _how(self, color: str, power: Ability, key: Intent) -> None:
        uses = [
            use
            for use in abilities.legal_uses(self.match.state)
            if (use.color, use.ability) == (color, power)
        ]
        answers = [self._answer(use, key if len(uses) == 1 else None) for use in uses]
        self._ask(power.label, narration.POWERS[power], answers, power)

    def _answer(self, use: Use, key: Intent | None) -> Answer:
        state, label, about = self.match.state, "Use it now", ""
        if isinstance(use.target, Tile):
            label = f"Use it to the {narration.ways(state.player(use.color).at, [use.target])[0]}"
            about = narration.describe(self.board_view.chalked, use.target)
        elif use.target:
            label, about = f"Swap with {use.target.capitalize()}", narration.plight(state.player(use.target))
        return Answer(label, partial(self.use, use), about, key)

    def _ask(self, title: str, text: str, answers: list[Answer], power: Ability | None = None) -> None:
        icon = f"cavegame/ability-{power}" if power else ""
        self.app.push(AbilityDialog(self.app, title, text, [*answers, Answer("Not now")], icon))
