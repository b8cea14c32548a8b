"""The computer's seats in one match, and the wall between the true game and the code that decides."""

from collections.abc import Iterable

from cavegame.ai.bots import powers, turn
from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.bots.remarks import Decision, Remark
from cavegame.ai.glimpse import Glimpse, take_glimpse
from cavegame.rules import events
from cavegame.rules.events import Event, told_to_team
from cavegame.rules.moves import Prowl, Use
from cavegame.rules.party import Ability
from cavegame.rules.state import State
from cavegame.team.view import team_view
from engine.core.dice import Roll, chance
from engine.core.match import Match

__all__ = ["Decision", "Remark", "Teammates"]


class Teammates:
    """Remembers nothing that is not in the match, so a new crew for a reloaded game behaves the same."""

    def __init__(self, match: Match[State, Event], colors: Iterable[str]) -> None:
        self._match = match
        self._colors = tuple(colors)
        self._whim = int(chance(match.setup.seed, "crew").random() * 2**32)
        self._view = team_view(match.steps[0].events)
        self._followed = 1
        self._glimpses: tuple[Glimpse, ...] = ()
        self._warned = False

    def next_move(self) -> Decision | None:
        """A bot's move or an ability out of turn. None if the game waits for a die, a human or the DM."""
        self._catch_up()
        legal = tuple(move for move in self._match.legal_moves() if not isinstance(move, Prowl | Roll))
        return decide(Briefing(self._view, legal, self._colors, self._glimpses, self._warned, self._whim))

    def _catch_up(self) -> None:
        for step in self._match.steps[self._followed :]:
            for news in told_to_team(step.events):
                self._view = self._view.after(news)
                match news:
                    case events.Used(color, Ability.CLAIRVOYANT) if color in self._colors:
                        self._glimpses += (take_glimpse(step.state, color),)
                    case events.MonsterThreatens():
                        self._warned = True
                    case events.Used(ability=Ability.FLASHBANG) | events.TurnBegan():
                        self._warned = False
        self._followed = len(self._match.steps)


def decide(briefing: Briefing) -> Decision | None:
    if use := powers.at_any_time(briefing):
        return use
    now = briefing.view.turn
    if now is None or now.color not in briefing.bots or all(isinstance(move, Use) for move in briefing.legal):
        return None
    me = briefing.view.player(now.color)
    return turn.held_move(briefing, me) if me.held else turn.free_move(briefing, me, now)
