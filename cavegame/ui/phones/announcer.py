"""The big screen's sounds, captions and die: what the whole table notices, and what the keys' own seats feel."""

from collections import deque
from collections.abc import Iterable

from cavegame.phones.cues import Cue, caption
from cavegame.rules import events
from cavegame.rules.events import Cause, PublicEvent
from cavegame.rules.tiles import Kind
from cavegame.session import CaveSession
from cavegame.team import narration
from cavegame.team.view import TEAM
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.session.timeline import Timeline
from engine.ui.app import App
from engine.ui.board.die import Die
from engine.ui.input.pads import Rumble

_SOUNDS: dict[type, str] = {
    events.BoardTurned: "begin",
    events.FeltInPrivate: "tick",
    events.Walked: "step",
    events.Escaped: "escape",
    events.WentOut: "out",
    events.Hurt: "hurt",
    events.Freed: "freed",
    events.Waited: "wait",
    events.Captured: "captured",
    events.MonsterMoved: "monster",
    events.MonsterTrapped: "beartrap",
    events.OvertimeBegan: "overtime",
}
_PUT_SOUNDS = {Kind.HOLE: "warp", Kind.RESTART: "restart", Kind.PIT: "fall", Cause.RESCUE: "rescue"}
_PLAIN_TO_SEE = events.TurnBegan | events.Rolled | events.RolledForOrder | events.MonsterRolled
_ALREADY_PLAYED = ("", "dice", "step", "clatter")


def _sound_of(event: PublicEvent) -> str:
    match event:
        case events.Put(cause=cause):
            return _PUT_SOUNDS.get(cause, "")
        case events.Used(ability=ability):
            return ability
        case events.MadeNoise(is_trap=False):
            return "clatter"
        case events.Ended(outcome):
            return "won" if outcome.won else "lost"
    return _SOUNDS.get(type(event), "")


class Announcer:
    def __init__(self, app: App, session: CaveSession) -> None:
        self._app, self._session = app, session
        self.captions: deque[str] = deque(maxlen=3)
        self.felt = ""  # The last words for a seat at the keys, until the turn ends.
        self.die, self.timeline = Die(), Timeline()

    def tell(self, news: Iterable[PublicEvent], felt_at_the_keys: Iterable[Cue]) -> None:
        app, view, told = self._app, self._session.view(TEAM), {""}
        for event in news:
            words = caption(event, view, self._session.options.bots)
            told.add(shown := narration.named(words, view))
            app.speech.say(words)
            if shown and not isinstance(event, _PLAIN_TO_SEE):
                self.captions.append(shown)
            if sound := _sound_of(event):
                app.audio.play(f"cavegame/{sound}")
            self._move_die(event)
        said = []
        for cue in felt_at_the_keys:
            if cue.sound not in _ALREADY_PLAYED:
                app.audio.play(
                    "ui/refuse" if cue.sound == "refuse" else f"cavegame/{cue.sound}", pan=0.85 * cue.pan
                )
            if cue.buzz:
                app.rumble(Rumble(0.4, 0.4, sum(cue.buzz) / 1000))
            if cue.say not in told:
                told.add(cue.say)
                said.append(cue.say)
                app.speech.say(cue.say)
        self.felt = " ".join(said[-2:]) or self.felt

    def _move_die(self, event: PublicEvent) -> None:
        if isinstance(event, events.Rolled | events.RolledForOrder | events.MonsterRolled):
            color = MONSTER_ORANGE if isinstance(event, events.MonsterRolled) else TEAM_COLORS[event.color]
            self._app.audio.play("ui/dice")
            self.timeline.skip()
            self.timeline.add(self.die.roll(event.pips, color, tumble=not self._app.still))
        elif isinstance(event, events.TurnBegan | events.MonsterTurnBegan):
            self.timeline.skip()
            self.die.number, self.felt = 0, ""
