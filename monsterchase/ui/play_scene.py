"""A game of Monster Chase being played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core.grid import Direction, Tile
from engine.core.moves import Move
from engine.core.words import count
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.storage.settings import switch
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.marks import mark_choice, mark_cursor, mark_route
from engine.ui.input import intents
from engine.ui.input.focus import TileCursor
from engine.ui.input.intents import Gesture, Intent, Pointer, Press
from engine.ui.jobs import Job
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget
from monsterchase import narration
from monsterchase.ai import coach, odds
from monsterchase.rules import rules
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Dash, Spawn, Start, Stay, Walk
from monsterchase.rules.state import Phase, State
from monsterchase.session import ChaseSession
from monsterchase.ui import marks, medals, panels
from monsterchase.ui.board_view import ChaseBoardView

ODDS = Intent("odds", "Monster Chase: odds", ("o",), ("y",))
HINT = Intent("hint", "Monster Chase: hint", ("h",), ("x",))
UNDO = Intent("undo", "Monster Chase: undo", ("u",), ("lt",))
NEXT_CHOICE = Intent("next_choice", "Monster Chase: next choice", ("n",), ("rt",), repeats=True)
SHOW_ODDS = switch("odds", False)

DAILY, DARE = "Daily challenge", "A friend's dare"
RANKED_APART = "With help, this run is ranked apart."
_CHOICE_KINDS = {Phase.START: Start, Phase.MOVE: Walk, Phase.DASH: Dash, Phase.SPAWN: Spawn}


class ChasePlayScene(PlayScene[State, Event]):
    own_intents = (NEXT_CHOICE,)
    board_view: ChaseBoardView
    session: ChaseSession

    def __init__(self, app: App, game: Game, session: ChaseSession) -> None:
        super().__init__(app, game, session, ChaseBoardView(app, session.match.state.board))
        if session.notes.is_challenge:
            self.title = DAILY if session.notes.daily else DARE
            self.board_view.captions.appendleft(
                f"{self.session.match.setup.level.name}, with the same dice for everyone who takes this on."
            )
        self.cursor = TileCursor(self.state.player)
        self.choices: dict[Tile, Move] = {}
        self._risks: dict[Move, float] = {}
        self._route: Sequence[Tile] = ()
        self._landings: Sequence[Sequence[Tile]] = ()
        self._thinking: Job[coach.Hint] | None = None
        self._hint: coach.Hint | None = None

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

    def _forget_choices(self) -> None:
        self.choices, self._thinking, self._hint = {}, None, None

    def ready(self) -> None:
        state = self.state
        if state.phase in _CHOICE_KINDS and not self.choices:
            self.choices = {marks.destination(state, move): move for move in self.session.match.legal_moves()}
            self._risks = odds.risks(state)
            near = self.pointed_at if self.pointed_at in self.choices else None
            self.aim_at(near or min(self.choices, key=lambda tile: (state.player.steps_to(tile), tile)))
        self.app.speech.say(self.headline())
        if self.choices:
            self.app.speech.say(
                f"There {'is' if len(self.choices) == 1 else 'are'} {count(len(self.choices), 'choice')}."
            )
            self.app.speech.say(self._describe_choice())

    @property
    def _goal(self) -> Tile | None:
        return self.tutorial.shown.goal if self.tutorial and self.tutorial.shown else None

    def aim_at(self, tile: Tile) -> None:
        self.cursor.put(tile)
        self._preview()

    def _preview(self) -> None:
        move = self.choices[self.cursor.tile]
        self._route = marks.route(self.state, move)
        self._landings = odds.landings(self.state, move) if self._risks else ()
        self.board_view.keep_in_view(self.cursor.tile)

    def confirm(self) -> None:
        if self.choices:
            self.play(self.choices[self.cursor.tile])
        else:
            self.roll()

    def more_in_pause(self) -> Sequence[Answer]:
        def start_over() -> None:
            self.session.abandon()
            self.restart()

        if self.tutorial:
            return []
        return [Answer("Start over", start_over, "Give up this run, and begin a new one on this board.")]

    # Help.

    @property
    def pulse(self) -> tuple[str, float]:
        return "monsterchase/pulse", self.board_view.danger

    @property
    def shows_odds(self) -> bool:
        return self.app.settings.is_on(SHOW_ODDS)

    def _toggle_odds(self) -> None:
        self.app.settings.toggle(SHOW_ODDS)
        self.say(
            "Lit tiles show your chance of capture. Small dice show where each monster would land."
            if self.shows_odds
            else "Odds are off."
        )

    def _warn_of_help(self) -> None:
        if not (self.session.notes.assisted or self.session.is_trial):
            self.app.notices.show(RANKED_APART)

    def _ask_coach(self) -> None:
        self.catch_up()
        if not self.choices:
            self.refuse("Roll first. Then the coach can help you to choose.")
        elif not self._thinking:
            state = self.state
            self._warn_of_help()
            self.session.note(replace(self.session.notes, assisted=True))
            self._thinking = Job(lambda: [coach.hint(state)])

    def update(self, seconds: float) -> None:
        if self._thinking and (hint := self._thinking.news()):
            self._thinking, self._hint = None, hint
            self.aim_at(marks.destination(self.state, hint.move))
            self.app.audio.play("ui/hint")
            self.app.speech.say(f"{hint.reason} {self._describe_choice()}")
            self.refresh()
        super().update(seconds)

    def _undo(self) -> None:
        was_assisted = self.session.notes.assisted
        if self.tutorial or not self.session.undo():
            self.refuse("There is nothing to take back.")
            return
        if not (was_assisted or self.session.is_trial):
            self.app.notices.show(RANKED_APART)
        self.timeline.skip()
        self.jump_to_now()
        self._forget_choices()
        self.board_view.tell("You take back your last choice.")

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        return press.direction is not None or self.state.phase is Phase.ROLL

    def press_board(self, press: Press) -> bool:
        if press.intent == intents.CONFIRM:
            self.confirm()
        elif press.intent == NEXT_CHOICE and self.waiting and self.choices:
            tiles = sorted(self.choices)
            self.aim_at(tiles[(tiles.index(self.cursor.tile) + (-1 if press.shift else 1)) % len(tiles)])
            self.app.speech.say(self._describe_choice())
        elif not press.direction:
            return False
        elif not self.choices:
            self.refuse("Roll your die first.")
        else:
            self._jump(press.direction)
        return True

    def _jump(self, way: Direction) -> None:
        if self.cursor.jump(self.choices, way):
            self._preview()
            self.app.audio.play("ui/focus", pan=way.right * 0.7, pitch=1 - way.down * 0.25)
        else:
            self.app.speech.say("There is no more that way.")
        self.app.speech.say(self._describe_choice())

    def point_board(self, pointer: Pointer) -> None:
        tile = self.board_view.camera.tile_at(pointer.at)
        if pointer.gesture is Gesture.HOVER and tile in self.choices and tile != self.cursor.tile:
            self.aim_at(tile)
        elif pointer.gesture is Gesture.CLICK and not pointer.double:
            if tile in self.choices:
                self.play(self.choices[tile])
            elif self.choices:
                self.refuse(rules.why_not(self.state, _CHOICE_KINDS[self.state.phase](tile)))
            else:
                self.confirm()

    # Words.

    def status(self) -> str:
        return narration.status(self.state)

    def headline(self) -> str:
        state = self.state
        if not self.waiting:
            return "The die tumbles." if state.phase is Phase.MOVE else "The chase is on."
        if state.phase is Phase.MOVE:
            stuck = Stay() in self.choices.values()
            return (
                "No walk is possible. You must stay."
                if stuck
                else f"Run exactly {count(state.roll, 'step')}. Pick where to stop."
            )
        return {
            Phase.START: "Pick the circle that you start on.",
            Phase.ROLL: f"Round {state.round}. Roll your die.",
            Phase.DASH: "An arrow! Dash two tiles, or stay.",
            Phase.SPAWN: "A new monster is coming. Pick its circle.",
        }.get(state.phase, "")

    def _describe_choice(self) -> str:
        state, tile = self.state, self.cursor.tile
        move = self.choices[tile]
        place = f"{tile}." if isinstance(move, Start) else f"{tile}, {narration.offset(state.player, tile)}."
        return f"{place} {self._about_choice()}"

    def _about_choice(self) -> str:
        state, tile = self.state, self.cursor.tile
        move = self.choices[tile]
        if tile == self._goal:
            return "This is the tile with the star."
        if isinstance(move, Start):
            return "The first monster takes the other circle."
        words = (
            "Stay where you are."
            if isinstance(move, Stay)
            else narration.explain(state.board, tile, state.spent_heart)
        )
        if move in self._risks and (self.shows_odds or self.app.speech.is_on):
            dashing = tile in state.board.arrows and not isinstance(move, Stay)
            words += (
                f" Chance of capture: {coach.percent(self._risks[move])}{' with the best dash' * dashing}."
            )
        return words

    def remark(self) -> Subtitle:
        elsewhere = self.help or self.pointed_at not in (None, self.cursor.tile)
        if self.said or not (self.waiting and self.choices):
            return super().remark()
        if self._thinking:
            return Subtitle("The coach is thinking.")
        if self._hint and self._hint.move == self.choices[self.cursor.tile]:
            return Subtitle(f"Coach: {self._hint.reason}", theme.GOOD)
        return super().remark() if elsewhere else Subtitle(self._about_choice())

    def key_hints(self) -> Keys:
        confirm = self.app.controls.name(intents.CONFIRM)
        if not self.waiting:
            return [(confirm, "Hurry")]
        return [(self.arrows, "Pick"), (confirm, "Go")] if self.choices else [(confirm, "Roll")]

    def key_help(self) -> str:
        how_to = self.app.controls.how_to
        keys = (
            how_to(intents.CONFIRM, "roll, and to take a choice"),
            how_to(None, "hear your choices"),
            how_to(NEXT_CHOICE, "go through them in order"),
            how_to(HINT, "ask the coach"),
        )
        return " ".join((*keys, super().key_help()))

    # Drawing.

    def build_side(self, space: Space) -> Iterator[Widget]:
        board_view = self.board_view
        yield panels.tallies(
            space.top(138),
            self.board_view,
            self.session.notes.assisted,
            medals.best(self.app, self.session.match.setup.level, self.session.league)[0],
        )
        yield self.die_panel(
            space.top(132),
            partial(panels.draw_rolls, board_view),
            shows=lambda: (board_view.roller, len(board_view.monsters), *board_view.rolls.items()),
        )
        action = space.top(50)
        if self.waiting and self.state.phase in (Phase.START, Phase.SPAWN) and len(self.choices) > 1:
            action, other = columns(action, 2, 8)
            yield Button(
                other,
                "Other circle",
                lambda: self.aim_at(next(t for t in self.choices if t != self.cursor.tile)),
            )
        yield Button(action, self._action_label(), self.press_confirm, primary=self.waiting, id="action")
        helps = columns(space.bottom(42), 3, 6)
        yield self.captions(space.rest)
        assists = "The run is then ranked as assisted."
        text = f"{'Hide' if self.shows_odds else 'Show'} each move's exact chance of capture."
        yield Button(helps[0], "Odds", self._toggle_odds, shortcut=ODDS, primary=self.shows_odds, help=text)
        yield Button(
            helps[1],
            "Hint",
            self._ask_coach,
            shortcut=HINT,
            help=f"Ask the coach for the best move. {assists}",
        )
        yield Button(
            helps[2], "Undo", self._undo, shortcut=UNDO, help=f"Take back your last choice. {assists}"
        )

    def _action_label(self) -> str:
        if not self.waiting:
            return "Hurry"
        labels = {
            Start: "Start here",
            Walk: "Run there",
            Dash: "Dash there",
            Stay: "Stay",
            Spawn: "Put it here",
        }
        return labels[type(self.choices[self.cursor.tile])] if self.choices else "Roll"

    def draw_under(self, canvas: Canvas) -> None:
        if self.waiting and self.choices:
            for tile in self.choices:
                mark_choice(canvas, self.board_view.camera.box(tile))
            mark_route(canvas, self.board_view.camera, self._route)

    def draw_over(self, canvas: Canvas) -> None:
        if not (self.waiting and self.choices):
            return
        camera, move = self.board_view.camera, self.choices[self.cursor.tile]
        box = camera.box(self.cursor.tile)
        if isinstance(move, Start | Spawn):
            canvas.sprite(panels.newcomer(self.state), box, alpha=0.7)
        mark_cursor(canvas, box)
        if self.shows_odds:
            marks.draw_landings(canvas, camera, self._landings)
            for each, risk in self._risks.items():
                marks.draw_risk(canvas, camera.box(marks.destination(self.state, each)), risk)
        if starred := self._goal or (self._hint and marks.destination(self.state, self._hint.move)):
            canvas.sprite("ui/star", centred(camera.box(starred).move(-6, 6).topright, camera.size * 0.5))
