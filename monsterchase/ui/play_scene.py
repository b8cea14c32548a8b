"""A game of Monster Chase being played."""

from collections.abc import Iterator, Sequence

from engine.core.grid import Direction, Tile
from engine.core.moves import Move
from engine.core.words import count
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.scenes.play.story import fits_a_banner
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget
from monsterchase import narration
from monsterchase.ai import preview
from monsterchase.ai.coach import Hint
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Stay, Take
from monsterchase.rules.state import Phase, State
from monsterchase.sentences import ROLL_FIRST
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.assists import BUTTON_WIDTH, Assists
from monsterchase.ui.board.goal_bar import LONGEST_LESSON, goal_bar
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.choosing import marks
from monsterchase.ui.choosing.tile_chooser import CHOICES, TileChooser
from monsterchase.ui.controls import NEXT_CHOICE, NEXT_DIE

DAILY, DARE = "Daily challenge", "A friend's dare"
DEAF_SECONDS = 0.25  # A click this soon after the tiles light up was meant to hurry the monsters.


class ChasePlayScene(PlayScene[State, Event]):
    own_intents = (NEXT_CHOICE, NEXT_DIE)
    board_view: ChaseBoardView
    session: ChaseSession
    chooser: TileChooser | None = None  # While there is a tile to choose.

    def __init__(self, app: App, game: Game, session: ChaseSession) -> None:
        match = session.match
        super().__init__(app, game, session, ChaseBoardView(app, match.setup.level, match.state))
        self.assists = Assists(self, lambda: self.chooser is not None)
        self.ambience = self.board_view.place.ambience
        self._offered_at = 0.0
        self._starred: Tile | None = None
        lesson = match.setup.level.blurb
        self._lesson = lesson if fits_a_banner(lesson) else ""
        self._lesson_is_in_bar = match.state.board.has_goal and len(self._lesson) <= LONGEST_LESSON
        if session.notes.is_challenge and not session.is_puzzle:
            self.title = DAILY if session.notes.daily else DARE

    # The flow of a round.

    @property
    def state(self) -> State:
        return self.session.match.state

    def portrait(self) -> str:
        return self.board_view.hero

    def die_question(self) -> str:
        state = self.state
        if state.board.shared_dice:
            return sentences.ROLL_NEXT_DIE if state.dice else sentences.ROLL_FIRST_DIE
        if state.phase is Phase.MONSTER_ROLL:
            return sentences.ROLL_FOR(name=narration.names_in(state)[state.monsters_moved])
        return super().die_question()

    def follow(self, step: int) -> None:
        super().follow(step)
        self._forget_choices()

    def show_position(self) -> None:
        super().show_position()
        self._forget_choices()

    def _forget_choices(self) -> None:
        self._previews: list[preview.DiePreview] = []
        if self.chooser:
            self.chooser, self.board_view.dice_row.tags = None, ()
            self.assists.forget_hint()

    def ready(self) -> None:
        if self.state.phase is Phase.ROLL and self.board_view.has_dice_row:
            self.roll()
            while self.state.phase is Phase.ROLL and not self.session.uses_real_dice:
                self.roll()
            return
        if self.state.phase in CHOICES and not self.chooser:
            self.chooser = TileChooser(self.state, self.board_view, self._previews)
            self._offered_at = self.app.time
            self.assists.prepare()
            if self._is_cornered():
                self.board_view.warn_cornered()
        self.app.speech.say(self.headline())
        if self.chooser:
            self.app.speech.say(f"{self.chooser.about_dice()} {self._describe(self.chooser)}")

    def confirm(self) -> None:
        if not self.chooser:
            self.roll()
        elif move := self.chooser.move:
            self._commit(self.chooser, move)
        else:
            self.say(sentences.PICK_FIRST)

    def _commit(self, chooser: TileChooser, move: Move) -> None:
        if chooser.take:
            self.play(chooser.take)
        self.play(move)
        self.board_view.captions.clear()

    def follow_hint(self, hint: Hint) -> None:
        """Holds its die and picks its tile."""
        if chooser := self.chooser:
            if isinstance(hint.move, Take):
                chooser.hold(hint.move.number - 1)
            self._starred = marks.destination(chooser.state, hint.then or hint.move)
            chooser.aim_at(self._starred)

    def more_in_pause(self) -> Sequence[Answer]:
        def start_over() -> None:
            self.session.abandon()
            self.restart()

        return [Answer(sentences.START_OVER_LABEL, start_over, sentences.START_OVER_HELP)]

    @property
    def pulse(self) -> tuple[str, float]:
        return "monsterchase/pulse", self.board_view.danger

    def update(self, seconds: float) -> None:
        if self.chooser and (hint := self.assists.new_hint()):
            self.follow_hint(hint)
            self.app.audio.play("ui/hint")
            said = (self.chooser.about_dice(), sentences.COACH_PICKS, self._describe(self.chooser))
            self.app.speech.say(" ".join((*said, hint.reason)))
            self.refresh()
        state, done = self.state, len(self._previews)
        if state.phase is Phase.TAKE and not self.chooser and done < len(state.dice):
            self._previews.append(preview.for_die(state, done + 1))  # One a frame, while the dice tumble.
        super().update(seconds)

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        return press.direction is not None or self.state.phase is Phase.ROLL

    def press_board(self, press: Press) -> bool:
        chooser = self.chooser if self.waiting else None
        if press.intent == intents.CONFIRM:
            self.confirm()
        elif chooser and press.intent == NEXT_CHOICE:
            chooser.cycle(-1 if press.shift else 1)
            self.app.speech.say(self._describe(chooser))
        elif chooser and (die := _die_asked_for(chooser, press)) is not None:
            self._hold(chooser, die)
        elif not press.eight_way:
            return False
        elif chooser:
            self._jump(chooser, press.eight_way)
        else:
            self.refuse(ROLL_FIRST())
        return True

    def _hold(self, chooser: TileChooser, die: int) -> None:
        chooser.hold(die)
        self.app.audio.play("monsterchase/deal")
        self.app.speech.say(f"{chooser.about_dice()} {self._describe(chooser)}")

    def _jump(self, chooser: TileChooser, way: Direction) -> None:
        if chooser.jump(way, self.app.time):
            self.app.audio.play("ui/focus", pan=way.right * 0.7, pitch=1 - way.down * 0.25)
        else:
            self.app.speech.say(sentences.NO_MORE_THAT_WAY)
        self.app.speech.say(self._describe(chooser))

    def point_board(self, pointer: Pointer) -> None:
        chooser, row = self.chooser, self.board_view.dice_row
        tile, clicked = self.board_view.camera.tile_at(pointer.at), pointer.gesture is Gesture.CLICK
        if not chooser:
            if clicked and not pointer.double:
                self.confirm()
        elif row.covers(pointer.at):
            self.pointed_at = None
            if chooser.dice and (die := row.die_at(pointer.at)) not in (None, chooser.die):
                chooser.aim_at(None)
                self._hold(chooser, die or 0)
        elif pointer.gesture is Gesture.HOVER and tile != chooser.tile:
            self.said = None
            chooser.aim_at(tile if tile in chooser.moves else None, by_pointer=True)
        elif clicked and not pointer.double and self.app.time - self._offered_at > DEAF_SECONDS:
            self._click(chooser, tile)

    def _click(self, chooser: TileChooser, tile: Tile) -> None:
        if tile in chooser.moves:
            self._commit(chooser, chooser.moves[tile])
        elif (die := chooser.die_reaching(tile)) is not None:
            self._hold(chooser, die)
            chooser.aim_at(tile, by_pointer=True)
        else:
            self.refuse(chooser.why_not(tile))

    # Words.

    def enter(self) -> None:
        if not (self._opened or self._story or self.tutorial) and (lesson := self._lesson):
            self.app.speech.say(lesson, optional=True)
        if not (self._opened or self.session.match.moves or self.board_view.has_dice_row):
            self.app.speech.say(sentences.THEY_ROLL_LATER)
        super().enter()

    def status(self) -> str:
        return narration.status(self.state)

    def headline(self) -> str:
        state = self.state
        if not self.waiting:
            return self.board_view.verdict or sentences.CHASE_IS_ON
        prompt = sentences.PROMPTS.get(state.phase, "")
        if self._must_stay():
            return sentences.MUST_STAY
        if self._is_cornered():
            return sentences.CORNERED
        if self.chooser and self.chooser.is_out_of_time:
            return sentences.OUT_OF_TIME
        if state.phase is not Phase.MOVE:
            return prompt
        return f"{sentences.RUN_EXACTLY(steps=count(state.roll, 'step'))} {prompt}"

    def _must_stay(self) -> bool:
        return self.state.phase is Phase.MOVE and bool(self.chooser and Stay() in self.chooser.moves.values())

    def _is_cornered(self) -> bool:
        return self._must_stay() or bool(self.chooser and self.chooser.is_cornered)

    def _describe(self, chooser: TileChooser) -> str:
        return f"{chooser.where()} {chooser.about(with_odds=True, aloud=True)}"

    def remark(self) -> Subtitle:
        chooser, hint = self.chooser, self.assists.hint
        if self.said or self.help or not (self.waiting and chooser):
            return super().remark()
        if self.assists.is_thinking:
            return Subtitle(sentences.COACH_IS_THINKING)
        if hint and self._is_hinted(chooser) and chooser.tile == self._starred:
            return Subtitle(f"Coach: {hint.reason}", theme.GOOD)
        if chooser.tile:
            return Subtitle(chooser.about(self.assists.shows_odds), theme.TEXT)
        if (
            self.assists.shows_odds
            and self.state.phase is Phase.MOVE
            and not (chooser.sees_dice or self.pointed_at)
        ):
            return Subtitle(sentences.ODDS_ON)
        usual = super().remark()
        if usual.text:
            return usual
        if self._lesson and not self._lesson_is_in_bar and self.state.round == 1:
            return Subtitle(self._lesson)
        return Subtitle(self._reminder()) if chooser.dice else usual

    def _reminder(self) -> str:
        """A different one each round, so that whoever cannot hover learns each monster's habit too."""
        habits = dict.fromkeys(monster.kind.habit() for monster in self.board_view.monsters)
        reminders = (sentences.MONSTERS_GET_THE_REST, *habits)
        return reminders[(self.state.round - 1) % len(reminders)]

    def _is_hinted(self, chooser: TileChooser) -> bool:
        hint = self.assists.hint
        return hint is not None and chooser.take in (None, hint.move)

    def key_hints(self) -> Keys:
        name = self.app.controls.name
        if not self.waiting:
            return [(name(intents.CONFIRM), sentences.HURRY_LABEL)]
        if not self.chooser:
            return []
        die = [(name(NEXT_DIE), "Other die")] if self.chooser.dice else []
        return [*die, (self.arrows, "Pick a tile"), (name(intents.CONFIRM), "Go")]

    def key_help(self) -> str:
        tips = (*([sentences.DIE_TIP] if self.state.board.shared_dice else []), *sentences.KEY_TIPS)
        return " ".join((*(self.app.controls.how_to(*tip) for tip in tips), super().key_help()))

    # Drawing.

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        self.board_view.fit()
        lesson = self._lesson if self._lesson_is_in_bar else ""
        if not (lesson or self.board_view.has_dice_row) and self.state.round == 1:
            lesson = sentences.THEY_ROLL_LATER
        yield goal_bar(inset(top.rest, theme.GAP, 0), self.board_view, lesson, self._may_win_medal)
        yield from self.assists.buttons(bottom)
        chooser = self.chooser
        if self.waiting and (not chooser or self.state.phase is Phase.DASH):
            place = inset(bottom.right(BUTTON_WIDTH), 0, theme.TIGHT)
            if chooser:
                yield Button(place, sentences.STAY_LABEL, lambda: self._commit(chooser, Stay()), id="stay")
            else:
                yield Button(place, sentences.ROLL_LABEL, self.press_confirm, primary=True, id="roll")

    def _may_win_medal(self) -> bool:
        return not (self.session.is_puzzle or self.session.notes.assisted)

    def draw_under(self, canvas: Canvas) -> None:
        if self.waiting and self.chooser:
            for monster in self.board_view.monsters:
                if monster.tile == self.pointed_at and not self.chooser.tile:
                    marks.draw_reach(canvas, self.board_view.camera, monster, self.state.board)
            self.chooser.draw_under(canvas, self.assists.shows_odds)

    def draw_over(self, canvas: Canvas) -> None:
        if self.waiting and self.chooser:
            self.chooser.draw_over(canvas, self.assists.shows_odds)
            if self._starred and self._is_hinted(self.chooser):
                marks.draw_star(canvas, self.board_view.camera, self._starred)


def _die_asked_for(chooser: TileChooser, press: Press) -> int | None:
    """The next one along, or for a number key the next that shows that number."""
    held, many = chooser.die or 0, len(chooser.dice)
    order = [(held + step * (-1 if press.shift else 1)) % many for step in range(1, many + 1)]
    wanted = (die for die in order if press.intent == NEXT_DIE or press.control == str(chooser.dice[die]))
    return next(wanted, None)
