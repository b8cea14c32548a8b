"""A glade's feat as the player sees it: how it stands, what a move would do to it, and the moment when it changes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.core.match import Match
from engine.core.moves import Move
from engine.core.words import Message, tr
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.input.pads import Rumble
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.night.feats import BOUNTY, Feat, Progress, Status, rounds_of
from monsterchase.night.words import prize_card
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Dash, Stay, Walk
from monsterchase.rules.state import Ending, Phase, State
from monsterchase.ui import sentences
from monsterchase.ui.board.flourishes import FLOURISH_SECONDS, beam, ripple, rising
from monsterchase.ui.board.looks import LAMPLIGHT, STAR
from monsterchase.ui.board.stage import Stage


class Change(NamedTuple):
    would: Message  # In the preview of a move.
    did: Message
    color: Color


DONE = Change(sentences.WOULD_DO_FEAT, sentences.FEAT_DONE, LAMPLIGHT)
NEARER = Change(sentences.WOULD_COUNT, sentences.FEAT_NEARER, LAMPLIGHT)
SET_BACK = Change(sentences.WOULD_SET_BACK, sentences.FEAT_SET_BACK, theme.DANGER)
LOST = Change(sentences.WOULD_LOSE_FEAT, sentences.FEAT_LOST, theme.DANGER)


def _change(before: Progress, after: Progress) -> Change | None:
    if before.status is not Status.UNDER_WAY:
        return None
    if after.status is not Status.UNDER_WAY:
        return DONE if after.status is Status.DONE else LOST
    if after.so_far == before.so_far:
        return None
    return NEARER if after.so_far > before.so_far else SET_BACK


class FeatWatch:
    def __init__(self, feat: Feat, match: Match[State, Event], stage: Stage) -> None:
        self.feat, self._match, self._stage = feat, match, stage
        self.asks, self.prize = partial(feat.asks, match.state.board), partial(prize_card, feat)
        self.catch_up()

    def catch_up(self) -> None:
        self._show(self._match)

    def _show(self, match: Match[State, Event]) -> None:
        feat, state, played = self.feat, match.state, list(rounds_of(match))
        self.shown = feat.progress(match)  # It lags behind the rules, as the board does.
        self._tiles = feat.kind.tiles(state) if self.shown.status is Status.UNDER_WAY else set()
        for at, each in enumerate(played if self._tiles else ()):
            if feat.kind.count(played[: at + 1], state.board) > feat.kind.count(played[:at], state.board):
                self._tiles -= {each.tile}  # It has counted already.

    def standing(self) -> str:
        status, so_far, needs, _ = self.shown
        if status is not Status.UNDER_WAY:
            return sentences.WIN_TO_KEEP() if status is Status.DONE else sentences.FEAT_LOST()
        return sentences.FEAT_COUNT(done=so_far, needs=needs) if needs else sentences.FEAT_KEPT()

    def in_words(self) -> str:
        prize = tr("The prize: {prize}.", prize=self.prize().title)
        return " ".join(
            filter(None, (sentences.THE_FEAT(), self.asks(), self.standing(), self.shown.note, prize))
        )

    def foresee(self, moves: Sequence[Move]) -> Change | None:
        """If the turn ends with these."""
        trial = self._match.branch(len(self._match.moves))
        for move in moves:
            trial.play(move)
        if trial.state.phase is Phase.DASH:
            trial.play(Stay())
        return None if trial.state.result is Ending.LOST else _change(self.shown, self.feat.progress(trial))

    def follow(self, step: int) -> Animation:
        """After the board has shown that step."""
        match, stage = self._match, self._stage
        if not isinstance(match.moves[step - 1], Walk | Dash | Stay):
            return
        before, state = self.shown, match.steps[step].state
        self._show(match.branch(step))
        if state.result is Ending.LOST or not (change := _change(before, self.shown)):
            return
        tile, is_over = stage.runner.tile, self.shown.status is not Status.UNDER_WAY
        stage.app.speech.say(change.did() if is_over else f"{change.did()} {self.standing()}")
        if change is DONE:
            stage.app.audio.play("ui/record")
            stage.app.rumble(Rumble(0.3, 0.7, 0.3))
            stage.flourishes.add(beam, tile, 2 * FLOURISH_SECONDS)
            stage.flourishes.add(partial(_star_burst, prize=self.prize().sprites[0]), tile, 1.4)
        elif change is NEARER:
            stage.app.audio.play("ui/hint", pitch=2 ** (self.shown.so_far / 6))
            stage.flourishes.add(ripple, tile, FLOURISH_SECONDS)
            stage.flourishes.add(partial(rising, sprite=STAR), tile, 1)
        else:
            stage.sound("stuck")
        if change is not NEARER:
            stage.proclaim(change.did(), tile, change.color)
            yield Beat(1.1 if is_over else 0.5)
        yield from stage.told()

    def mark(self, canvas: Canvas) -> None:
        """A star on each tile or monster that it is about."""
        camera, boxes = self._stage.camera, [self._stage.camera.box(tile) for tile in self._tiles]
        if self.feat.key == BOUNTY and self.shown.status is Status.UNDER_WAY:
            wanted = (each for each in self._stage.monsters if each.number == 0)
            boxes += [centred(camera.point(each.position), camera.size) for each in wanted]
        for box in boxes:
            canvas.sprite(STAR, FRect(box.topleft, box.scale_by(0.36).size))


def _star_burst(canvas: Canvas, at: Vector2, size: float, age: float, prize: str) -> None:
    """The prize, in a widening ring of stars."""
    reach, alpha = size * (0.5 + 1.7 * (1 - (1 - age) ** 3)), min(1, 4 * (1 - age))
    for degrees in range(0, 360, 36):
        canvas.sprite(STAR, centred(at + Vector2(reach, 0).rotate(degrees + 70 * age), size * 0.45), alpha)
    canvas.sprite(prize, centred(at + Vector2(0, size), size * 0.9), alpha)
