"""Beside the map, where they hide none of it: the monster's die, what was heard of it, and the team's dice."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect

from cavegame.rules.sounds import Sound
from cavegame.seat import narration, prompts
from cavegame.seat.actions import Action, to_take
from cavegame.ui import controls
from cavegame.ui.board import signs
from cavegame.ui.board.dice import FACE, draw_feels
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.core.moves import Move
from engine.core.words import Message, tr, tr_n
from engine.ui import theme
from engine.ui.board.die import Die
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Widget, WidgetState, draw_key, draw_panel, draw_ring, key_width

# The second is for open dice, and for what the team is told. From a multiple of 32, the board is copied fastest.
WIDTH, WIDE = 160, 256
_DICE, _PORTRAIT, _ITS_DIE, _HEARD, _KEY = 132, 52, 42, 34, 20
_LARGE_PORTRAIT, _SLOT, _FEELS, _TAKER = 124, 84, 36, 34
_DOUBLE_PRESS_SECONDS = 0.3
_SOUNDS = {
    Sound.FUR: Message("Went past"),
    Sound.BREATH: Message("Very close"),
    Sound.FOOTSTEPS: Message("Close by"),
    Sound.RUMBLE: Message("Far off"),
}


class DiePicker:
    """Which open die confirming takes: the highest, until another is picked."""

    def __init__(
        self, board: TeamBoardView, is_taking: Callable[[], bool], take: Callable[[Move], object]
    ) -> None:
        self._board, self._is_taking, self._take = board, is_taking, take
        self._picked: tuple[Hashable, int] = (None, 0)
        self._taken: tuple[Hashable, float] = (None, math.inf)  # In which turn, and when.

    @property
    def _turn(self) -> Hashable:
        view = self._board.view
        return view.round, view.turn and view.turn.color

    @property
    def has_chosen(self) -> bool:
        """So a press now is neither meant for a die that was handed out, nor the second half of a double press."""
        turn, time = self._taken
        return turn == self._turn and self._board.app.time - time > _DOUBLE_PRESS_SECONDS

    @property
    def _choice(self) -> Hashable:
        return self._board.view.round, self._board.view.dice

    @property
    def index(self) -> int | None:
        """Among the dice that are left. None unless one is to be taken now."""
        dice = self._board.view.dice
        if not (dice and self._is_taking()):
            return None
        return self._picked[1] if self._picked[0] == self._choice else dice.index(max(dice))

    @property
    def action(self) -> Action | None:
        return None if self.index is None else to_take(self._board.view)[self.index]

    def pick(self, index: int) -> None:
        self._picked = self._choice, index

    def step(self, by: int) -> None:
        if self.index is not None:
            self.pick((self.index + by) % len(self._board.view.dice))
        if action := self.action:
            self._board.app.audio.play("ui/focus")
            self._board.app.speech.say(action.label.spoken)

    def take(self, slot: int | None = None) -> None:
        """The picked one, or the one that lies in this slot."""
        if (slot is None or self.pick_slot(slot)) and (action := self.action) and action.move:
            self._taken = self._turn, self._board.app.time
            self._take(action.move)

    def take_for(self, feels: int) -> None:
        """The lowest that has so many, which leaves the better dice for the others. Or else the picked one."""
        dice = self._board.view.dice
        if enough := [pips for pips in dice if pips >= feels]:
            self.pick(dice.index(min(enough)))
        self.take()

    def pick_slot(self, slot: int) -> bool:
        dealt = self._board.dealt
        is_there = self.index is not None and slot < len(dealt.dice) and dealt.dice[slot] in dealt.left
        if is_there:
            self.pick(dealt.left.index(dealt.dice[slot]))
        return is_there


@dataclass(eq=False, repr=False)
class Tray(Widget):
    board: TeamBoardView
    picker: DiePicker
    monsters_rule: str
    press_board: Callable[[Press], bool]
    roll: Callable[[], None] | None  # While the game waits for that.

    sound = ""

    def __post_init__(self) -> None:
        self.shows = self._shows

    def _shows(self) -> Hashable:
        board, view = self.board, self.board.view
        dice = tuple(
            (die.number, die.color, die.progress)
            for die in (board.die, board.dealt.monsters, *board.dealt.dice)
        )
        return (
            dice,
            view.turn,
            view.heard,
            view.listened,
            view.monster_seen,
            view.flash_bang,
            view.bear_trap,
            view.monsters_turn,
            self.picker.index,
            board.tracks,
            board.at_risk_if_loud(),
        )

    def press(self, press: Press) -> bool:
        return self.press_board(press)

    def point(self, pointer: Pointer) -> bool:
        if self.roll and pointer.gesture is Gesture.CLICK:
            self.roll()
            return True
        for slot, place in enumerate(self.slots()):
            if place.collidepoint(pointer.at) and self.picker.pick_slot(slot):
                if pointer.gesture is Gesture.CLICK and not pointer.double:
                    self.picker.take()
                return True
        return False

    def _panels(self) -> tuple[FRect, FRect]:
        space = Space(inset(self.rect, theme.GAP, theme.THIN), gap=theme.GAP)
        teams = space.bottom(_DICE + (0 if self.board.view.open_dice else _FEELS))
        return space.rest, teams

    def slots(self) -> list[FRect]:
        room = Space(inset(self._panels()[1], theme.GAP)).top(_SLOT)
        count = len(self.board.dealt.dice) or 1
        side = min(_SLOT, room.width / count)
        return columns(centred(room.center, side * count, side), count, 0)

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        monsters, teams = self._panels()
        for panel in (monsters, teams):
            draw_panel(canvas, panel)
        self._draw_monster(canvas, Space(inset(monsters, theme.GAP), gap=theme.TIGHT))
        self._draw_dice(canvas)
        draw_feels(canvas, (teams.centerx, teams.top + _DICE - _FEELS), self.board.view)
        if state.focused:
            # Within it, or the board would cover it.
            draw_ring(canvas, inset(self.rect, theme.THIN), theme.WHITE, 2.5)

    def _draw_monster(self, canvas: Canvas, space: Space) -> None:
        board, view = self.board, self.board.view
        large = space.top(_LARGE_PORTRAIT) if space.rest.height > 2.5 * _LARGE_PORTRAIT else None
        row = Space(space.top(_PORTRAIT), gap=theme.GAP)
        portrait = centred(large.center, large.height) if large else row.left(_PORTRAIT)
        place = centred((row.left(_ITS_DIE) if view.hearing else row.rest).center, _ITS_DIE)
        self._draw_heard(
            canvas, Space(row.rest if row.rest.width > 3 * _HEARD else space.top(_HEARD), gap=theme.TIGHT)
        )
        if self.monsters_rule:
            needed = canvas.text_height(self.monsters_rule, theme.SMALL, space.rest.width)
            place_of_rule = space.top(min(needed, space.rest.height - 4 * _KEY))
            canvas.text(self.monsters_rule, place_of_rule, theme.SMALL, theme.TEXT, down=0)
        if view.monsters_turn:
            canvas.glow(portrait.center, portrait.width * 0.6, (150, 60, 10))
        canvas.sprite(board.scenery.sprite("monster"), portrait)
        die = board.dealt.monsters if view.open_dice else board.die
        if die.number and die.color == MONSTER_ORANGE:
            die.draw(canvas, place.scale_by(1 / FACE), 0.35 if view.bear_trap else 1)
        for name, is_set, at in (
            ("flashbang", view.flash_bang, place.topleft),
            ("beartrap", view.bear_trap, place.bottomleft),
        ):
            if is_set:
                canvas.sprite(f"cavegame/ability-{name}", centred(at, _HEARD))
        tracks = board.tracks
        is_lost = view.open_dice and view.monster_seems_near and not (tracks.may_be or view.monster_seen)
        if_loud = tr("Loud: anywhere") if board.is_loud_anywhere else tr("If you are loud")
        for tiles, sprite, alpha, words in (
            (is_lost, board.scenery.sprite("monster"), 0.25, tr("Place unknown")),
            (tracks.may_be, board.scenery.sprite("monster"), 0.5, tr("May be here")),
            (tracks.may_land, signs.DANGER, signs.LONG_SHOT if view.temper else 1, tr("May land here")),
            (board.at_risk_if_loud(), signs.DANGER_IF_LOUD, 1, if_loud),
            (board.has_likely_paws, signs.DANGER, 1, tr("Bright: likely")),
        ):
            # The key to the map's signs, while it has any.
            if tiles and not board.eyes_closed and space.rest.height >= _KEY - theme.TIGHT:
                key = Space(space.top(_KEY - theme.TIGHT).inflate(0, theme.THIN), gap=theme.TIGHT)
                canvas.sprite(sprite, key.left(_KEY).inflate(0, theme.TIGHT), alpha)
                canvas.text(words, key.rest, theme.TINY, theme.MUTED)

    def _draw_heard(self, canvas: Canvas, space: Space) -> None:
        """Only the nearest. The map's shading has the rest."""
        view = self.board.view
        exact = [(each.steps, each.color) for each in view.listened if each.steps is not None]
        if exact:
            steps, color = min(exact)
            sprite, words, ink = (
                "cavegame/listen",
                tr_n("{count} step", "{count} steps", steps),
                TEAM_COLORS[color],
            )
        elif heard := narration.worth_telling(view.heard, ()):
            sound = heard[0].sound
            ink = MONSTER_ORANGE if sound.is_near and not view.heard_is_old else theme.MUTED
            sprite, words = signs.heard_sprite(sound), _SOUNDS[sound]()
        else:
            canvas.text(tr("Not heard") if view.hearing else "", space.rest, theme.TAG, theme.MUTED, MIDDLE)
            return
        canvas.sprite(sprite, space.left(_HEARD - theme.TIGHT))
        canvas.text(words, space.rest, theme.TAG, ink)

    def _draw_dice(self, canvas: Canvas) -> None:
        board, view, picked = self.board, self.board.view, self.picker.index
        if not view.open_dice:
            if view.turn:
                _draw_die(canvas, self.slots()[0], board.die, 1)
            return
        mover = TEAM_COLORS[view.turn.color] if view.turn else None
        other = prompts.next_to_take(view)
        for die, place, key in zip(board.dealt.dice, self.slots(), controls.DICE, strict=False):
            is_left = die in board.dealt.left
            is_picked = is_left and picked == board.dealt.left.index(die)
            if is_picked:
                canvas.panel(inset(place, theme.THIN), mover, mover, 10, 3, 0.25)
            _draw_die(canvas, place, die, 1 if is_left or die.color == mover else 0.3)
            if not (is_left and picked is not None and view.turn):
                continue
            # Under each die: who would get it, and its key.
            below = Space(centred((place.centerx, place.bottom + _TAKER / 2), 2 * _TAKER, _TAKER), gap=0)
            taker = view.turn.color if is_picked else other and other.color
            if taker and place.width >= below.rest.width:
                canvas.sprite(board.scenery.sprite(taker), below.left(_TAKER))
            if name := board.app.controls.name(key):
                draw_key(canvas, name, centred(below.rest.center, key_width(canvas, name), theme.KEY_SIZE))


def _draw_die(canvas: Canvas, place: FRect, die: Die, alpha: float) -> None:
    with canvas.clipped(place):
        die.draw(canvas, centred(place.center, place.height * 0.72 / FACE), alpha)
