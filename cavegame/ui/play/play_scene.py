"""A cave in play: what each key, button and click does on its screen."""

from collections.abc import Callable, Sequence
from functools import partial

from cavegame.options import with_forgiving_hp
from cavegame.rules.moves import Resign
from cavegame.rules.phases import Phase
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.actions import Action
from cavegame.seat.text import say
from cavegame.ui import controls, sentences
from cavegame.ui.menus.how_to_play import guide_to
from cavegame.ui.play.cave_screen import CaveScreen
from engine.core.level import Level
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import Guide
from engine.scenes.play.play_scene import BOARD
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.layout import Point

_HABIT_SECONDS = 1.2  # A later press is meant for what the button says.
_BEGIN_A_TURN = (Phase.ROLL, Phase.TAKE)


def give_up(app: App, resign: Callable[[], object], show: Callable[[Dialog], None]) -> Answer:
    """For a pause menu. It asks first."""
    answers = [Answer(sentences.KEEP_GOING(), icon="play"), Answer(sentences.GIVE_UP(), resign, icon="flag")]
    ask = Dialog(app, sentences.ASK_GIVE_UP(), sentences.GIVE_UP_WARNING(), answers)
    return Answer(sentences.GIVE_UP(), partial(show, ask), sentences.GIVE_UP_HELP(), icon="flag")


class CavePlayScene(CaveScreen):
    own_intents = (
        controls.ABILITY,
        controls.REVIEW,
        controls.WHERE,
        controls.MARK,
        controls.WALK_OUT,
        *controls.DICE,
    )
    _pointer: Point | None = None
    _ready_at = 0.0

    def ready(self) -> None:
        self._ready_at = self.app.time
        super().ready()

    def update(self, seconds: float) -> None:
        if self.finger.is_feeling and self.focus == BOARD and not self.cursor.tile:
            self.finger.steer(seconds)
        camera = self.board_view.camera
        was_moving = camera.moving
        super().update(seconds)
        if was_moving and self.pointed_at and self._pointer:  # Another tile may have come under it.
            self.pointed_at = camera.tile_at(self._pointer)

    # Pausing and leaving.

    def interrupt(self) -> None:
        if not self.is_covered:
            self.pause()

    def pause(self) -> None:
        self.session.record_clock()
        super().pause()

    def leave(self) -> None:
        self.session.record_clock()
        super().leave()

    def guide(self) -> Guide:
        return guide_to(self.session.match.setup.level, self.view.temper)

    def more_in_pause(self) -> Sequence[Answer]:
        is_under_way = self.view.order and not self.session.match.is_over
        return [give_up(self.app, partial(self.play, Resign()), self.app.push)] if is_under_way else []

    def with_level(self, level: Level) -> Setup:
        return super().with_level(with_forgiving_hp(self.session.match.setup, level))

    # Input.

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._pointer = event.at
        if isinstance(event, Press) and event.intent == intents.BACK:
            self.clicks.stop()
        if isinstance(event, Press) and event.intent == intents.CONFIRM and self.focus == BOARD:
            is_hasty = self.playback.was_just_hurried
            if (
                is_hasty
                and self.waiting
                and (self.session.phase in _BEGIN_A_TURN or not self.bar.can_confirm)
            ):
                return
            if self.bar.offers_skip and not (is_hasty or event.repeat):
                self.playback.skip_to_end()
                return
        super().handle(event)

    def press_confirm(self) -> None:
        if self.bar.offers_skip:
            self.playback.skip_to_end()
        else:
            super().press_confirm()

    def acts_after_skipping(self, press: Press) -> bool:
        is_safe = self.finger.is_feeling and self.finger.is_undisturbed
        has_rolled = press.direction and not self.board_view.is_brisk  # Or else the turn began unasked.
        return is_safe and bool(has_rolled or (self.view.turn and self.view.turn.felt))

    def press(self, press: Press) -> None:
        if press.intent == controls.ABILITY:
            self._abilities.offer_own(press.pad)
        elif press.intent in controls.DICE:
            self.picker.take(controls.DICE.index(press.intent))
        elif press.intent == controls.WHERE:
            self.answer(self.presenter.where(), theme.MUTED, always=True)
        else:
            super().press(press)

    def press_board(self, press: Press) -> bool:
        if self.cursor.press(press):
            return True
        if press.intent != intents.CONFIRM and not press.direction:
            return False
        whose = self.session.turn()
        if press.pad is not None and self.board_view.pad_of(whose) not in (None, press.pad):
            self.presenter.refuse(say(seat_sentences.TURN, name=self.view.player(whose)))
        elif not press.direction:
            has_looked = self.app.time - self._ready_at > _HABIT_SECONDS and not self.narrates
            has_looked &= not self.clicks.ended_at
            self._confirm(is_sure=not press.control or self.picker.has_chosen or has_looked)
        elif self.picker.action:
            self.picker.step(press.direction.right + press.direction.down)
        elif self.presenter.is_feeling:
            if not press.stick:  # The stick traces.
                self.presenter.push(press.direction, press.repeat, press.shift)
        elif self.bar.may_climb and press.intent == intents.UP and not press.repeat:
            self.bar.climb()
        elif not press.repeat and not press.stick:
            self.refuse(
                sentences.ROLL_FIRST() if self.session.phase is Phase.ROLL else sentences.NOTHING_TO_FEEL()
            )
            self.app.speech.say(self.app.controls.how_to(*sentences.GO_ON_KEY))
        return True

    def point_board(self, pointer: Pointer) -> None:
        tile = self.board_view.camera.tile_at(pointer.at)
        if pointer.gesture is Gesture.RIGHT_CLICK:
            if not self.board_view.eyes_closed:
                self.said = None
                self.presenter.mark(tile)
                self.session.save()
        elif self.picker.action:
            if pointer.gesture is Gesture.CLICK and not pointer.double:
                if not self.board_view.eyes_closed and self.presenter.finger.way_to(tile):
                    self.clicks.go(tile)
                else:
                    self.refuse(sentences.TAKE_FIRST())
        elif self.finger.is_feeling:
            if pointer.gesture is Gesture.DRAG:
                self.pointed_at = None
            self.finger.point(pointer, self.clicks.go)
        elif pointer.gesture is Gesture.CLICK and not pointer.double and not self.board_view.is_brisk:
            self._confirm()  # A brisk game stops only for a real choice, which a stray click must not make.

    def _confirm(self, is_sure: bool = True) -> None:
        if self.presenter.is_feeling:
            self.presenter.confirm(is_sure)
        elif self.picker.action:
            self.picker.take()
        else:
            match self.presenter.main_actions():
                case [Action(move=Move() as move), *_]:
                    self.play(move)
                case [Action("roll")]:
                    self.roll()
                case [Action("pass")]:
                    for color in self.session.explorers:
                        self.session.let_monster_move(color)
                    self.playback.resume()
