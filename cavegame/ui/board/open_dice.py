"""The round's open dice as they lie. One that is taken keeps its place, in its taker's colour."""

from cavegame.rules import events
from cavegame.rules.events import PublicEvent
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.board.die import Die

_SECONDS = 0.35


def _lying(pips: int, color: theme.Color) -> Die:
    die = Die()
    next(die.roll(pips, color))  # Which gives it an axis to tumble round.
    return die


class OpenDice:
    def __init__(self) -> None:
        self.dice: list[Die] = []
        self.left: list[Die] = []  # Those that nobody has taken.
        self.monsters = _lying(0, MONSTER_ORANGE)

    def follow(self, event: PublicEvent) -> None:
        if isinstance(event, events.Dealt):
            self.dice = [_lying(pips, theme.TEXT) for pips in event.dice]
            self.left, self.monsters.number = list(self.dice), event.monster
        elif isinstance(event, events.Took) and event.index < len(self.left):
            self.left.pop(event.index).color = TEAM_COLORS[event.color]

    def tumble(self, is_still: bool) -> Animation:
        def show(progress: float) -> None:
            for die in (*self.dice, self.monsters):
                die.progress = 1 if is_still else progress

        yield Beat(_SECONDS, show)
