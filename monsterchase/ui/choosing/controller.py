"""Turns keys and the pointer into a choice of die and tile, and keeps the board in step with it."""

from engine.core.grid import Direction, Tile
from engine.core.moves import Move
from engine.scenes.play.play_scene import PlayScene
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from monsterchase.ai import preview
from monsterchase.ai.coach import Hint
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State
from monsterchase.ui import sentences
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.choosing import describing, offers
from monsterchase.ui.choosing.feat_watch import FeatWatch
from monsterchase.ui.choosing.tile_chooser import CHOICES, TileChooser
from monsterchase.ui.controls import NEXT_CHOICE, NEXT_DIE

DEAF_SECONDS = 0.25  # A click this soon after the tiles light up was meant to hurry the monsters.


class ChoiceController:
    def __init__(
        self,
        app: App,
        scene: PlayScene[State, Event],
        board_view: ChaseBoardView,
        names_goals: bool,
        feat: FeatWatch | None,
    ) -> None:
        self._scene, self._app, self._board_view, self._names_goals = scene, app, board_view, names_goals
        self._feat = feat
        self.chooser: TileChooser | None = None  # While there is a tile to choose.
        self._previews: list[preview.DiePreview] = []
        self._offered_at = 0.0

    def look_ahead(self, state: State) -> None:
        """Works out one die in each frame, while the dice still tumble; and then one tile in each."""
        done = len(self._previews)
        if self.chooser:
            self.chooser.look_for_a_trap(self.chooser.unsearched)
        elif state.phase is Phase.TAKE and done < len(state.dice):
            self._previews.append(preview.for_die(state, done + 1))

    def offer(self, state: State) -> TileChooser | None:
        """Lights the tiles, if there is one to choose."""
        if state.phase not in CHOICES:
            return None
        if not self.chooser:
            self.chooser = TileChooser(state, self._previews, not self._board_view.is_in_run, self._feat)
            self._offered_at = self._app.time
            self._show(self.chooser)
            if self.chooser.is_cornered:
                self._board_view.warn_cornered()
        self._board_view.dice_row.tags = [
            offers.tag(offer, self._names_goals) for offer in self.chooser.offers
        ]
        return self.chooser

    def withdraw(self) -> None:
        self.chooser, self._previews, self._board_view.dice_row.tags = None, [], ()

    def commit(self, move: Move) -> None:
        if self.chooser and self.chooser.take:
            self._scene.play(self.chooser.take)
        self._scene.play(move)
        self._board_view.captions.clear()

    def follow_hint(self, hint: Hint) -> None:
        if self.chooser:
            self.chooser.follow(hint)
            self._show(self.chooser)

    def _show(self, chooser: TileChooser, scrolls: bool = True) -> None:
        if chooser.die is not None:
            self._board_view.deal(chooser.die)
        for place, monster in enumerate(self._board_view.monsters):
            self._board_view.note_idle(monster, chooser.is_cut_off(place))
        if chooser.tile and scrolls:
            self._board_view.keep_in_view(chooser.tile)

    def _hold(self, chooser: TileChooser, die: int) -> None:
        chooser.hold(die)
        self._show(chooser, scrolls=False)
        self._app.audio.play("monsterchase/deal")
        self._app.speech.say(f"{describing.dice(chooser)} {describing.aloud(chooser)}")

    def press(self, chooser: TileChooser, press: Press) -> bool:
        if press.intent == intents.CONFIRM and chooser.move:
            self.commit(chooser.move)
        elif chooser.needs_a_die and (press.eight_way or press.intent == intents.CONFIRM):
            self._hold(chooser, 0)
        elif press.intent == NEXT_CHOICE:
            if chooser.needs_a_die:
                self._hold(chooser, 0)
            chooser.cycle(-1 if press.shift else 1)
            self._announce(chooser)
        elif (die := _die_asked_for(chooser, press)) is not None:
            self._hold(chooser, die)
        elif press.eight_way:
            self._jump(chooser, press.eight_way)
        else:
            return False
        return True

    def _jump(self, chooser: TileChooser, way: Direction) -> None:
        if chooser.jump(way, self._app.time):
            self._app.audio.play("ui/focus", pan=way.right * 0.7, pitch=1 - way.down * 0.25)
        else:
            self._app.speech.say(sentences.NO_MORE_THAT_WAY())
        self._announce(chooser)

    def _announce(self, chooser: TileChooser) -> None:
        self._show(chooser)
        self._app.speech.say(describing.aloud(chooser))

    def point(self, chooser: TileChooser, pointer: Pointer) -> None:
        """It never scrolls, as the board must not slide about under the mouse."""
        row, tile = self._board_view.dice_row, self._board_view.camera.tile_at(pointer.at)
        clicked = pointer.gesture is Gesture.CLICK and not pointer.double
        if row.covers(pointer.at):
            die = row.die_at(pointer.at)
            if chooser.dice and die is not None and die != chooser.die:
                chooser.aim_at(None)
                self._hold(chooser, die)
        elif pointer.gesture is Gesture.HOVER and chooser.by_dash.get(tile, tile) != chooser.tile:
            chooser.aim_at(tile if tile in chooser.moves else chooser.by_dash.get(tile))
            self._show(chooser, scrolls=False)
        elif clicked and self._app.time - self._offered_at > DEAF_SECONDS:
            self._click(chooser, tile)

    def _click(self, chooser: TileChooser, tile: Tile) -> None:
        if tile in chooser.moves:
            self.commit(chooser.moves[tile])
        elif tile in chooser.by_dash:
            chooser.aim_at(chooser.by_dash[tile])
            self._scene.say(sentences.BY_A_DASH())
        elif (die := chooser.die_reaching(tile)) is not None:
            self._hold(chooser, die)
            chooser.aim_at(tile)
            self._show(chooser, scrolls=False)
        else:
            self._scene.refuse(describing.why_not(chooser, tile))


def _die_asked_for(chooser: TileChooser, press: Press) -> int | None:
    """The next one along, or for a number key the next that shows that number."""
    held, many = -(not press.shift) if chooser.die is None else chooser.die, len(chooser.dice)
    order = [(held + step * (-1 if press.shift else 1)) % many for step in range(1, many + 1)]
    wanted = (die for die in order if press.intent == NEXT_DIE or press.control == str(chooser.dice[die]))
    return next(wanted, None)
