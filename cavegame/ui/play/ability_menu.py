"""Asking how an ability is to be used. The key that asked, pressed again, confirms."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from cavegame.rules.moves import Use
from cavegame.rules.party import ABILITIES, COLOR_NAMES, Ability, Player, Status, abilities_of
from cavegame.rules.tiles import Path
from cavegame.seat import advice, narration
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.presenter import Presenter
from cavegame.seat.text import verbatim
from cavegame.session import CaveSession
from cavegame.team.view import TEAM
from cavegame.ui import controls, sentences
from cavegame.ui.board import sounds
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play.finger_input import Say
from engine.core.grid import Tile
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.play.board_scene import BAR_COLOR, BOTTOM_BAR
from engine.ui import theme
from engine.ui.input.intents import Intent
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas

_WIDTH = 340


class AbilityDialog(Dialog):
    """It keeps to the side, so that the cave and the explorer who asks can be seen while choosing."""

    stops_time = False
    dimming = 0.6
    keeps_clear = FRect()
    frames_it = False  # As all that a look would show.

    def interrupt(self) -> None:
        self.app.pop()
        self.app.scene.interrupt()

    def width(self) -> float:
        return _WIDTH

    def place(self, canvas: Canvas, box: FRect) -> FRect:
        right = box.move_to(midright=(canvas.play_area.right, canvas.area.centery))
        return right.move_to(left=canvas.play_area.left) if right.colliderect(self.keeps_clear) else right

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(Space(canvas.area).bottom(BOTTOM_BAR), BAR_COLOR)  # Or half of the prompt would show.
        if self.frames_it:
            canvas.panel(self.keeps_clear, None, theme.WHITE, thickness=3)
        super().draw(canvas)


@dataclass
class AbilityMenu:
    session: CaveSession
    presenter: Presenter
    board_view: TeamBoardView
    use: Callable[[Use], object]
    say: Say
    way_out: Path = ()  # As it was last called from the exit.

    def offer_own(self, pad: int | None) -> None:
        """For whoever holds this pad, or the keyboard."""
        people = self.session.explorers
        mine = [color for color in people if pad is None or self.board_view.pad_of(color) in (None, pad)]
        offered = [use for use in self.presenter.stoppers() if use.color in mine]
        view = self.session.view(TEAM)
        mine = [color for color in mine if view.player(color).status is not Status.OUT] or mine[:1]
        if offered or len(mine) > 1:
            mine.sort(key=lambda color: color != self.session.turn())
            answers = [self._by_name(use.color, use.ability, partial(self.use, use)) for use in offered]
            answers += [
                self._by_name(color, view.player(color).ability, partial(self.offer, color, controls.ABILITY))
                for color in mine
                if all(use.color != color for use in offered)
            ]
            answers[0] = replace(answers[0], shortcut=controls.ABILITY)
            self._ask(mine[0], sentences.WHICH_ABILITY(), "", answers)
        elif mine:
            self.offer(mine[0], controls.ABILITY)

    def _by_name(self, color: str, ability: Ability, action: Callable[[], object]) -> Answer:
        if self.session.view(TEAM).player(color).status is Status.ESCAPED:
            return Answer(sentences.CALL(), action, sentences.CALL_HELP(), icon="person")
        about = f"{sentences.CARD(name=COLOR_NAMES[color])}. {ABILITIES[ability].meaning()}"
        return Answer(ABILITIES[ability].use(), action, about, icon=f"cavegame/ability-{ability}")

    def offer(self, color: str, key: Intent) -> None:
        view = self.session.view(color)
        if view.outcome:
            return
        player = view.player(color)
        offered = abilities_of(player, view.players)
        usable = [ability for ability in offered if not self.session.obstacle(color, ability)]
        usable.sort(key=lambda ability: all(use.ability is not ability for use in self.presenter.stoppers()))
        if player.status is Status.ESCAPED:
            self._call_from_exit(player)
        elif not usable:
            self.presenter.refuse(verbatim(self.session.obstacle(color, offered[0])))
        elif player.ability is Ability.MIRROR:
            answers = [
                Answer(
                    each.label,
                    partial(self._how, color, each, key),
                    ABILITIES[each].meaning(),
                    icon=f"cavegame/ability-{each}",
                )
                for each in usable
            ]
            self._ask(color, Ability.MIRROR.label, sentences.WHICH_TO_COPY(), answers, Ability.MIRROR)
        else:
            self._how(color, player.ability, key)

    def _call_from_exit(self, caller: Player) -> None:
        board, here = self.board_view, self.presenter.here
        self.way_out = advice.way_to(board.remembered, here, caller.at)
        sounds.play(board.app, [advice.call_of(caller, here)])
        board.show_call(caller)
        self.say(advice.call_from_exit(board.remembered, caller, here), theme.TEXT)

    def _how(self, color: str, ability: Ability, key: Intent) -> None:
        uses = [use for use in self.session.uses(color) if use.ability is ability]
        answers = [self._answer(use, key if len(uses) == 1 else None) for use in uses]
        view = self.session.view(color)
        wasted = narration.about_a_look(view, view.player(color).at) if ability is Ability.CLAIRVOYANT else ""
        self._ask(
            color, ability.label, f"{narration.meaning(ability, view)} {wasted}".rstrip(), answers, ability
        )

    def _answer(self, use: Use, key: Intent | None) -> Answer:
        view, label, about = self.session.view(use.color), sentences.USE_NOW(), ""
        if isinstance(use.target, Tile):
            label = sentences.USE_TOWARD(
                way=seat_sentences.WAYS[view.player(use.color).at.bearing_to(use.target)]
            )
            about = narration.describe(self.board_view.remembered, use.target).spoken
        elif use.target:
            label = sentences.SWAP_WITH(name=COLOR_NAMES[use.target])
            about = narration.plight(view.player(use.target)).spoken
        return Answer(label, partial(self.use, use), about, key, icon="yes")

    def _ask(
        self, color: str, title: str, text: str, answers: list[Answer], ability: Ability | None = None
    ) -> None:
        icon = f"cavegame/ability-{ability}" if ability else ""
        board = self.board_view
        dialog = AbilityDialog(
            board.app, title, text, [*answers, Answer(sentences.NOT_NOW(), icon="no")], icon
        )
        dialog.keeps_clear = board.camera.box(board.view.player(color).at).scale_by(3)
        dialog.frames_it = (
            ability is Ability.CLAIRVOYANT and board.view.look_radius == 1 and not board.eyes_closed
        )
        board.app.push(dialog)
