"""A game of Monster Chase being played."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.grid import Direction, Tile
from engine.core.words import count
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, columns
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget
from monsterchase import narration
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Spawn, Start, Stay
from monsterchase.rules.state import Phase, State
from monsterchase.sentences import ROLL_FIRST
from monsterchase.session import ChaseSession
from monsterchase.ui import marks, medals, panels, sentences
from monsterchase.ui.assists import Assists
from monsterchase.ui.board_view import ChaseBoardView
from monsterchase.ui.controls import NEXT_CHOICE
from monsterchase.ui.tile_chooser import TILE_MOVES, TileChooser

DAILY, DARE = "Daily challenge", "A friend's dare"
TALLIES_HEIGHT, DICE_HEIGHT, ACTION_HEIGHT, ASSISTS_HEIGHT = 138, 132, 50, 42


class ChasePlayScene(PlayScene[State, Event]):
    own_intents = (NEXT_CHOICE,)
    board_view: ChaseBoardView
    session: ChaseSession
    chooser: TileChooser | None = None  # While there is a tile to choose.

    def __init__(self, app: App, game: Game, session: ChaseSession) -> None:
        super().__init__(app, game, session, ChaseBoardView(app, session.match.state.board))
        self.assists = Assists(self, lambda: self.chooser is not None)
        if session.notes.is_challenge:
            self.title = DAILY if session.notes.daily else DARE
            self.board_view.captions.appendleft(
                f"{self.session.match.setup.level.name}, with the same dice for everyone who takes this on."
            )

    # The flow of a round.

    @property
    def state(self) -> State:
        return self.session.match.state

    def die_question(self) -> str:
        if self.state.phase is Phase.MONSTER_ROLL:
            return f"Roll for {narration.monster_name(self.state.monsters_moved)}"
        return "Your roll"

    def follow(self, step: int) -> None:
        super().follow(step)
        self._forget_choices()

    def jump_to_now(self) -> None:
        super().jump_to_now()
        self._forget_choices()

    def _forget_choices(self) -> None:
        if self.chooser:
            self.chooser = None
            self.assists.forget_hint()

    def ready(self) -> None:
        if self.state.phase in TILE_MOVES and not self.chooser:
            self.chooser = TileChooser(self.state, self.board_view, self.pointed_at)
        self.app.speech.say(self.headline())
        if self.chooser:
            many = len(self.chooser.moves)
            self.app.speech.say(f"There {'is' if many == 1 else 'are'} {count(many, 'choice')}.")
            self.app.speech.say(self._describe(self.chooser))

    @property
    def _goal(self) -> Tile | None:
        return self.tutorial.shown.goal if self.tutorial and self.tutorial.shown else None

    def confirm(self) -> None:
        if self.chooser:
            self.play(self.chooser.move)
        else:
            self.roll()

    def more_in_pause(self) -> Sequence[Answer]:
        def start_over() -> None:
            self.session.abandon()
            self.restart()

        if self.tutorial:
            return []
        return [Answer(sentences.START_OVER_LABEL, start_over, sentences.START_OVER_HELP)]

    @property
    def pulse(self) -> tuple[str, float]:
        return "monsterchase/pulse", self.board_view.danger

    def update(self, seconds: float) -> None:
        if self.chooser and (hint := self.assists.new_hint()):
            self.chooser.aim_at(marks.destination(self.state, hint.move))
            self.app.audio.play("ui/hint")
            self.app.speech.say(f"{hint.reason} {self._describe(self.chooser)}")
            self.refresh()
        super().update(seconds)

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        return press.direction is not None or self.state.phase is Phase.ROLL

    def press_board(self, press: Press) -> bool:
        if press.intent == intents.CONFIRM:
            self.confirm()
        elif press.intent == NEXT_CHOICE and self.waiting and self.chooser:
            self.chooser.cycle(-1 if press.shift else 1)
            self.app.speech.say(self._describe(self.chooser))
        elif not press.direction:
            return False
        elif self.chooser:
            self._jump(self.chooser, press.direction)
        else:
            self.refuse(ROLL_FIRST)
        return True

    def _jump(self, chooser: TileChooser, way: Direction) -> None:
        if chooser.jump(way):
            self.app.audio.play("ui/focus", pan=way.right * 0.7, pitch=1 - way.down * 0.25)
        else:
            self.app.speech.say(sentences.NO_MORE_THAT_WAY)
        self.app.speech.say(self._describe(chooser))

    def point_board(self, pointer: Pointer) -> None:
        chooser, tile = self.chooser, self.board_view.camera.tile_at(pointer.at)
        if pointer.gesture is Gesture.HOVER and chooser and tile in chooser.moves and tile != chooser.tile:
            chooser.aim_at(tile)
        elif pointer.gesture is Gesture.CLICK and not pointer.double:
            if not chooser:
                self.confirm()
            elif tile in chooser.moves:
                self.play(chooser.moves[tile])
            else:
                self.refuse(chooser.why_not(tile))

    # Words.

    def status(self) -> str:
        return narration.status(self.state)

    def headline(self) -> str:
        state = self.state
        if not self.waiting:
            return sentences.DIE_TUMBLES if state.phase is Phase.MOVE else sentences.CHASE_IS_ON
        prompt = sentences.PROMPTS.get(state.phase, "")
        if state.phase is Phase.MOVE:
            stuck = self.chooser and self.chooser.move == Stay()
            return sentences.MUST_STAY if stuck else f"Run exactly {count(state.roll, 'step')}. {prompt}"
        return f"Round {state.round}. {prompt}" if state.phase is Phase.ROLL else prompt

    def _describe(self, chooser: TileChooser) -> str:
        return f"{chooser.where()} {self._about(chooser)}"

    def _about(self, chooser: TileChooser) -> str:
        if chooser.tile == self._goal:
            return sentences.STARRED_TILE
        return chooser.about(with_risk=self.assists.shows_odds or self.app.speech.is_on)

    def remark(self) -> Subtitle:
        chooser, hint = self.chooser, self.assists.hint
        if self.said or not (self.waiting and chooser):
            return super().remark()
        if self.assists.is_thinking:
            return Subtitle(sentences.COACH_IS_THINKING)
        if hint and hint.move == chooser.move:
            return Subtitle(f"Coach: {hint.reason}", theme.GOOD)
        elsewhere = self.help or self.pointed_at not in (None, chooser.tile)
        return super().remark() if elsewhere else Subtitle(self._about(chooser))

    def key_hints(self) -> Keys:
        confirm = self.app.controls.name(intents.CONFIRM)
        if not self.waiting:
            return [(confirm, sentences.HURRY_LABEL)]
        return [(self.arrows, "Pick"), (confirm, "Go")] if self.chooser else [(confirm, sentences.ROLL_LABEL)]

    def key_help(self) -> str:
        keys = (self.app.controls.how_to(*tip) for tip in sentences.KEY_TIPS)
        return " ".join((*keys, super().key_help()))

    # Drawing.

    def build_side(self, space: Space) -> Iterator[Widget]:
        board_view = self.board_view
        yield panels.tallies(
            space.top(TALLIES_HEIGHT),
            self.board_view,
            self.session.notes.assisted,
            medals.best(self.app, self.session.match.setup.level, self.session.league)[0],
        )
        yield self.die_panel(
            space.top(DICE_HEIGHT),
            partial(panels.draw_rolls, board_view),
            shows=lambda: (board_view.roller, len(board_view.monsters), *board_view.rolls.items()),
        )
        action, chooser = space.top(ACTION_HEIGHT), self.chooser
        if self.waiting and chooser and isinstance(chooser.move, Start | Spawn) and len(chooser.moves) > 1:
            action, other = columns(action, 2, theme.GAP)
            yield Button(other, sentences.OTHER_CIRCLE_LABEL, chooser.cycle, id="other_circle")
        yield Button(action, self._action_label(), self.press_confirm, primary=self.waiting, id="action")
        assists = space.bottom(ASSISTS_HEIGHT)
        yield self.captions(space.rest)
        yield from self.assists.buttons(assists)

    def _action_label(self) -> str:
        if not self.waiting:
            return sentences.HURRY_LABEL
        return sentences.MOVE_LABELS[type(self.chooser.move)] if self.chooser else sentences.ROLL_LABEL

    def draw_under(self, canvas: Canvas) -> None:
        if self.waiting and self.chooser:
            self.chooser.draw_under(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self.waiting and self.chooser:
            self.chooser.draw_over(canvas, self.assists.shows_odds)
            hint = self.assists.hint
            if starred := self._goal or (hint and marks.destination(self.state, hint.move)):
                marks.draw_star(canvas, self.board_view.camera, starred)
