"""A cave in progress: its seats, its clock, and the one filter between the true game and each seat."""

from collections.abc import Sequence
from functools import cached_property

from cavegame.ai.dm import monster_move
from cavegame.ai.glimpse import Looked
from cavegame.ai.teammates import Teammates
from cavegame.clock import Clock
from cavegame.options import FORGIVING, CaveOptions, with_forgiving_hp
from cavegame.rules import abilities, events, rules
from cavegame.rules.events import Event, told_to_team
from cavegame.rules.moves import Climb, Prowl, Resign, Stay, Time, Use, Walk
from cavegame.rules.party import MONSTER_STOPPERS, Ability, Status
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.team.view import TEAM, View, team_view
from engine.core.dice import Roll
from engine.core.match import Match
from engine.core.moves import IllegalMove, Move
from engine.core.words import clock_time, count
from engine.session.ranking import Result, league
from engine.session.seats import NOBODY, Seat
from engine.session.session import GameStore, Session

DM = "dungeon master"
_A_DAY = 86_400  # One more friend saved outranks any time.


class CaveSession(Session[State, Event]):
    def __init__(
        self, match: Match[State, Event], store: GameStore | None = None, seats: Sequence[Seat] | None = None
    ) -> None:
        self.options = CaveOptions.parse(match.setup)
        super().__init__(match, store, seats)
        self.clock = Clock(match.state.clock)
        self._view, self._viewed = team_view(match.steps[0].events), 1
        self._remarks: dict[int, events.Spoke] = {}  # By the step that each comes before.
        self._let_it_move: set[str] = set()

    # Seats.

    def usual_seats(self) -> Sequence[Seat]:
        players = [Seat(each.color, each.color in self.options.bots) for each in self.match.state.players]
        return [*players, Seat(DM, is_bot=not self.options.mode.has_human_dm)]

    @property
    def explorers(self) -> list[str]:
        """The colours that people play."""
        return [seat for seat in self.people if seat != DM]

    def turn(self) -> str:
        whose = rules.whose_turn(self.match.state)
        if whose != "monster":
            return whose or NOBODY
        return NOBODY if self.match.waits_for_die and self.seats[DM].is_bot else DM

    def seat_of(self, move: Move) -> str:
        if isinstance(move, Use):
            return move.color
        return NOBODY if isinstance(move, Resign) else self.turn()

    def may_play(self, seat: str, move: Move) -> bool:
        return not isinstance(move, Time) and super().may_play(seat, move)

    def monster_stoppers(self) -> list[Use]:
        """The game waits whenever a person has one, whatever the danger, or the waiting itself would tell."""
        if not self.explorers:
            return []
        return [
            use
            for use in abilities.legal_uses(self.match.state)
            if use.ability in MONSTER_STOPPERS and use.color in self.explorers
        ]

    def let_monster_move(self, seat: str) -> None:
        """This player will not stop it this time."""
        if self.match.state.phase is Phase.MONSTER_MOVE:
            self._let_it_move.add(seat)

    def awaiting(self) -> frozenset[str]:
        if self.turn() == DM and self.seats[DM].is_bot:
            return frozenset(use.color for use in self.monster_stoppers()) - self._let_it_move
        return super().awaiting()

    # Moves.

    @cached_property
    def _teammates(self) -> Teammates:
        return Teammates(self, self.options.bots, self.match.setup.seed)

    def automatic_move(self) -> Move | None:
        state = self.match.state
        if state.phase is not Phase.ORDER and self.options.bots and (decision := self._teammates.next_move()):
            if decision.remark:
                self._remarks[len(self.match.steps)] = events.Spoke(decision.color, decision.remark)
            return decision.move
        if self.turn() == DM and self.awaiting():
            return None
        return super().automatic_move()

    def bot_move(self) -> Move:
        return monster_move(self.match, self.options.temper)

    def submit(self, seat: str, move: Move) -> None:
        if isinstance(move, Walk | Stay | Climb | Resign) and self.may_play(seat, move):
            self.record_clock()  # These can end the game, whose time must be exact.
        super().submit(seat, move)

    def _play(self, move: Move) -> None:
        super()._play(move)
        if not isinstance(move, Time):
            self._let_it_move.clear()

    def undo(self) -> bool:
        raise IllegalMove("What was felt cannot be taken back.")

    # The clock.

    def pass_time(self, seconds: float) -> None:
        if self.match.state.phase is not Phase.ORDER:
            self.clock.tick(seconds)
            if self.clock.is_due(self.view(TEAM)):
                self.record_clock()

    def record_clock(self) -> None:
        if move := self.clock.move(self.view(TEAM)):
            self._play(move)

    def is_bookkeeping(self, step: int) -> bool:
        return all(isinstance(event, events.ClockSet) for event in self.match.steps[step].events)

    # What each seat knows.

    @property
    def step_count(self) -> int:
        return len(self.match.steps)

    @property
    def phase(self) -> Phase:
        return self.match.state.phase

    def team_moves(self) -> list[Move]:
        """The players' legal moves, dice aside. The monster's would tell where it is."""
        return [move for move in self.match.legal_moves() if not isinstance(move, Prowl | Roll)]

    def uses(self, color: str) -> list[Use]:
        return [move for move in self.team_moves() if isinstance(move, Use) and move.color == color]

    def obstacle(self, color: str, ability: Ability) -> str:
        """Why this player cannot use this ability now, or nothing."""
        return abilities.obstacle(self.match.state, self.match.state.player(color), ability)

    def view(self, seat: str) -> View:
        """The same for all. What the DM and the Clairvoyant know besides comes to them as events."""
        for step in self.match.steps[self._viewed :]:
            for event in told_to_team(step.events):
                self._view = self._view.after(event)
        self._viewed = len(self.match.steps)
        return self._view

    def told(self, seat: str, step: int) -> Sequence[Event]:
        happened = self.match.steps[step]
        known: list[Event] = [self._remarks[step]] if step in self._remarks else []
        known += happened.events if seat == DM else told_to_team(happened.events)
        for event in happened.events:
            if isinstance(event, events.Used) and (event.color, event.ability) == (seat, Ability.CLAIRVOYANT):
                known.append(Looked(seat, happened.state))
        return known

    def rank(self) -> Result:
        state, setup = self.match.state, self.match.setup
        party, escaped = len(state.players), sum(each.status is Status.ESCAPED for each in state.players)
        won = bool(state.outcome and state.outcome.won)
        friends = party - len(self.options.bots)
        return Result(
            with_forgiving_hp(setup, setup.level, -1),
            league(self.notes, *([FORGIVING] if self.options.forgiving else [])),
            -(party - escaped) * _A_DAY - state.clock if won else None,
            f"{escaped} of {party} in {clock_time(state.clock)}",
            "You" if friends <= 1 else count(friends, "friend"),
            {"caves played": 1, "caves won": int(won), "explorers saved": escaped, **self.rolls()},
        )
