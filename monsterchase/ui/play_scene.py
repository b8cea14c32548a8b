"""A game of Monster Chase being played. It joins up the board, the choosing and the assists."""

from collections.abc import Iterator, Sequence

from engine.core.dice import Roll
from engine.core.words import tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.scenes.play.story import fits_a_banner
from engine.storage.run_file import RunLevel
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget
from monsterchase import narration
from monsterchase.night.carried import Carried
from monsterchase.night.feats import Feat
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Stay
from monsterchase.rules.state import Phase, State
from monsterchase.sentences import ROLL_FIRST
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.assists import BUTTON_WIDTH, Assists
from monsterchase.ui.board import looks
from monsterchase.ui.board.goal_bar import LONGEST_LESSON, goal_bar
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.choosing import describing, marks
from monsterchase.ui.choosing.controller import ChoiceController
from monsterchase.ui.choosing.feat_watch import FeatWatch
from monsterchase.ui.choosing.tile_chooser import TileChooser
from monsterchase.ui.controls import NEXT_CHOICE, NEXT_DIE, UNDO
from monsterchase.ui.journey import JOURNEY
from monsterchase.ui.night import side_panel

FIRST_LEVELS = ("01-", "02-", "03-")


def _is_a_first_level(app: App, session: ChaseSession) -> bool:
    shipped = app.library.shipped_as(session.source) if session.source else None
    return shipped is not None and shipped.parent == JOURNEY and shipped.name.startswith(FIRST_LEVELS)


class ChasePlayScene(PlayScene[State, Event]):
    own_intents = (NEXT_CHOICE, NEXT_DIE)
    board_view: ChaseBoardView
    session: ChaseSession

    def __init__(self, app: App, game: Game, session: ChaseSession) -> None:
        level, state = session.match.setup.level, session.match.state
        board_view = ChaseBoardView(app, level, state)
        store = session.store
        self._carried = Carried.of(store.file.run.standing.carried) if isinstance(store, RunLevel) else None
        feat = self._carried and Feat.of(self._carried.path)
        self.feat = FeatWatch(feat, session.match, board_view) if feat else None
        self.side_bar = side_panel.WIDTH if self._carried else 0
        self.choosing = ChoiceController(app, self, board_view, _is_a_first_level(app, session), self.feat)
        super().__init__(app, game, session, board_view)
        self.assists = Assists(self, session, self.choosing)
        board_view.is_in_run = bool(session.notes.run)
        self.ambience = board_view.place.ambience
        self._pointed_die = 0  # Its pips, if it is one of a puzzle's later dice.
        # In a run, the path's card has just said it.
        self._lesson = level.blurb if fits_a_banner(level.blurb) and not session.notes.run else ""
        self._boss = next((each for each in board_view.monsters if looks.is_boss(each.kind)), None)
        self._lesson_is_in_bar = state.board.has_goal and len(self._lesson) <= LONGEST_LESSON

    @property
    def state(self) -> State:
        return self.session.match.state

    @property
    def chooser(self) -> TileChooser | None:
        """While the game waits for the player to choose a tile."""
        return self.choosing.chooser if self.waiting else None

    # The flow of a round.

    def follow(self, step: int) -> None:
        super().follow(step)
        self.choosing.withdraw()
        if self.feat:
            self.timeline.add(self.feat.follow(step))

    def show_position(self) -> None:
        super().show_position()
        self.choosing.withdraw()
        if self.feat:
            self.feat.catch_up()

    def update(self, seconds: float) -> None:
        if self.assists.take_new_hint():
            self.refresh()
        self.choosing.look_ahead(self.state)
        super().update(seconds)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or bool(self.chooser and self.chooser.unsearched)

    def ready(self) -> None:
        if self.state.phase is Phase.ROLL and self.board_view.has_dice_row:
            self.roll()
            while self.state.phase is Phase.ROLL and not self.session.uses_real_dice:
                self.roll()
            return
        chooser = self.choosing.offer(self.state)
        self.app.speech.say(self.headline())
        if chooser:
            self.assists.prepare()
            self.app.speech.say(f"{describing.dice(chooser)} {describing.aloud(chooser)}")

    def more_in_pause(self) -> Sequence[Answer]:
        return [
            Answer(
                sentences.START_OVER_LABEL(),
                self._ask_to_start_over,
                sentences.START_OVER_HELP(),
                icon="again",
            )
        ]

    def _ask_to_start_over(self) -> None:
        def start_over() -> None:
            self.session.abandon()
            self.restart()

        is_first_try = self.session.notes.daily and not self.session.notes.practice
        if is_first_try or not all(isinstance(move, Roll) for move in self.session.match.moves):
            cost = sentences.FIRST_TRY_IS_LOST() if is_first_try else sentences.MOVES_ARE_LOST()
            answers = [
                Answer(sentences.KEEP_PLAYING(), icon="play"),
                Answer(sentences.START_OVER_LABEL(), start_over, icon="again"),
            ]
            self.app.push(Dialog(self.app, sentences.ASK_START_OVER(), cost, answers))
        else:
            start_over()

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        return press.direction is not None or self.state.phase is Phase.ROLL

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.intent == UNDO and event.repeat:
            self.assists.keep_undoing()
        else:
            super().handle(event)

    def press_board(self, press: Press) -> bool:
        self._pointed_die = 0
        if self.chooser:
            if press.intent == intents.CONFIRM and not (self.chooser.tile or self.chooser.needs_a_die):
                self.say(sentences.PICK_FIRST())
                return True
            return self.choosing.press(self.chooser, press)
        if press.intent == intents.CONFIRM:
            self.roll()
        elif press.eight_way:
            self.refuse(ROLL_FIRST())
        else:
            return False
        return True

    def point_board(self, pointer: Pointer) -> None:
        if chooser := self.chooser:
            picked = chooser.tile
            self.choosing.point(chooser, pointer)
            self._pointed_die = self.board_view.dice_row.later_die_at(pointer.at)
            if self.board_view.dice_row.covers(pointer.at):
                self.pointed_at = None
            elif pointer.gesture is Gesture.HOVER and self.pointed_at != picked:
                self.said = None
        elif self.waiting and pointer.gesture is Gesture.CLICK and not pointer.double:
            self.roll()

    # Words and sounds.

    def enter(self) -> None:
        if self._boss and not (self._opened or self.session.match.moves):
            self.timeline.add(self.board_view.herald(self._boss))
            self.app.speech.say(self._boss.kind.habit(), optional=True)
        if not (self._opened or self._story):
            self.app.speech.say(self._lesson, optional=True)
        if not (self._opened or self.session.match.moves or self.board_view.has_dice_row):
            self.app.speech.say(sentences.THEY_ROLL_LATER())
        super().enter()

    @property
    def pulse(self) -> tuple[str, float]:
        return "monsterchase/pulse", self.board_view.danger

    def heading(self) -> str:
        notes = self.session.notes
        if self.session.is_puzzle or not (notes.daily or notes.from_code):
            return scenes_of(self.game).name_of(self.session.match.setup.level)
        return sentences.DAILY_LABEL() if notes.daily else tr("A friend's dare")

    def die_question(self) -> str:
        state = self.state
        if state.board.shared_dice:
            return sentences.ROLL_NEXT_DIE() if state.dice else sentences.ROLL_FIRST_DIE()
        if state.phase is Phase.MONSTER_ROLL:
            return sentences.ROLL_FOR(name=narration.names_in(state)[state.monsters_moved])
        return super().die_question()

    def status(self) -> str:
        return f"{narration.status(self.state)} {self.feat.in_words() if self.feat else ''}".strip()

    def headline(self) -> str:
        if not self.waiting:
            return self.board_view.verdict or sentences.CHASE_IS_ON()
        if self.chooser and (plight := describing.plight(self.chooser)):
            return plight
        if self.chooser and self.chooser.needs_a_die:
            return sentences.TAKE_A_DIE()
        state = self.chooser.state if self.chooser and self.board_view.is_in_run else self.state
        prompt = str(sentences.PROMPTS.get(state.phase, ""))
        if state.phase is Phase.SPAWN and self.chooser and len(self.chooser.moves) == 1:
            return sentences.ONE_CIRCLE()
        if state.phase is Phase.DASH and state.player not in state.board.arrows:
            return sentences.DASH_BY_CHARM()
        return f"{sentences.RUN_EXACTLY(state.roll)} {prompt}" if state.phase is Phase.MOVE else prompt

    def remark(self) -> Subtitle:
        usual, chooser = super().remark(), self.chooser
        if not (self.said or self.help or self.waiting) and self.board_view.captions:
            latest = self.board_view.captions[-1]  # What happens matters more than where the mouse lies.
            return Subtitle("" if self.board_view.verdict else latest)  # A verdict is the headline.
        if self.said or self.help or not chooser:
            return usual
        if worn := describing.charms(self.state.board.charms, self._pointed_die):
            return Subtitle(worn, theme.TEXT)
        if remark := self.assists.remark(chooser, is_pointing=self.pointed_at is not None):
            return remark
        if self.pointed_at and self.pointed_at in self.state.board.grid:
            return usual
        if news := describing.held_die(chooser):
            return Subtitle(news, theme.TEXT)
        lesson = self._lesson if self.state.round == 1 and not self._lesson_is_in_bar else ""
        return Subtitle(usual.text or lesson or describing.reminder(chooser))

    def key_hints(self) -> Keys:
        name = self.app.controls.name
        if not self.chooser:
            return [] if self.waiting else [(name(intents.CONFIRM), tr("Hurry"))]
        if self.chooser.needs_a_die:
            by_number = [] if self.app.controls.pad_in_use else [("1-6", tr("Take that die"))]
            return [*by_number, (name(NEXT_DIE), tr("Next die"))]
        die = [(name(NEXT_DIE), tr("Other die"))] if self.chooser.dice else []
        return [*die, (self.arrows, tr("Pick a tile")), (name(intents.CONFIRM), tr("Go"))]

    def key_help(self) -> str:
        tips = (*([sentences.DIE_TIP] if self.state.board.shared_dice else []), *sentences.KEY_TIPS)
        return " ".join((*(self.app.controls.how_to(*tip) for tip in tips), super().key_help()))

    # Drawing.

    def _marks(self) -> tuple[int, ...]:
        """For the medals that this game can win."""
        session = self.session
        return session.medal_level.medals if session.earns_medal and not session.is_puzzle else ()

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        self.board_view.fit()
        lesson = self._lesson if self._lesson_is_in_bar else ""
        if not (lesson or self.board_view.has_dice_row) and self.state.round == 1:
            lesson = sentences.THEY_ROLL_LATER()
        yield goal_bar(inset(top.rest, theme.GAP, 0), self.board_view, lesson, self._marks)
        yield from self.assists.buttons(bottom)
        if self.waiting and (not self.chooser or self.state.phase is Phase.DASH):
            place = inset(bottom.right(BUTTON_WIDTH), 0, theme.TIGHT)
            if self.chooser:
                yield Button(place, sentences.STAY_LABEL(), lambda: self.choosing.commit(Stay()), id="stay")
            else:
                yield Button(place, sentences.ROLL_LABEL(), self.press_confirm, primary=True, id="roll")
        if self._carried:
            yield from side_panel.side_panel(self.side_rect, self.board_view, self.feat, self._carried)

    def draw_board(self, canvas: Canvas) -> None:
        chooser = self.chooser
        self.board_view.runner_ahead = chooser.tile if chooser and chooser.leaves_something_behind else None
        super().draw_board(canvas)

    def draw_under(self, canvas: Canvas) -> None:
        if self.chooser:
            marks.draw_under(canvas, self.board_view, self.chooser, self.assists.shows_odds, self.pointed_at)

    def draw_over(self, canvas: Canvas) -> None:
        if self.feat:
            self.feat.mark(canvas)
        if self.chooser:
            marks.draw_over(canvas, self.board_view, self.chooser, self.assists.shows_odds, self.pointed_at)
