"""One move being played out: the small things that many rules do to the players and the turn."""

from dataclasses import replace

from cavegame.rules import events, hearing
from cavegame.rules.cave import within
from cavegame.rules.events import Cause, Event
from cavegame.rules.party import Player, Status, with_player
from cavegame.rules.phases import Phase, Turn
from cavegame.rules.sounds import ONE_ROLL
from cavegame.rules.state import State
from cavegame.rules.tiles import Kind
from engine.core.grid import Tile


class Transition:
    """Collects a move's events while it replaces one frozen state by the next. It lives for one `apply`."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    @property
    def turn(self) -> Turn:
        assert self.state.turn is not None, "only a player's moves ask for the turn"
        return self.state.turn

    @property
    def mover(self) -> Player:
        return self.state.player(self.turn.color)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def set_turn(self, turn: Turn) -> None:
        self.state = self.state._replace(turn=turn)

    def set_phase(self, phase: Phase) -> None:
        self.state = self.state._replace(phase=phase)

    def set_player(self, player: Player) -> None:
        self.state = self.state._replace(players=with_player(self.state.players, player))

    def put(
        self, color: str, tile: Tile, cause: Cause | Kind, status: Status = Status.FREE, waits: int = 0
    ) -> None:
        self.set_player(replace(self.state.player(color), at=tile, status=status, waits=waits))
        self.tell(events.Put(color, self.state.place(tile), cause, status, waits))

    def free(self, color: str, cause: Cause) -> None:
        self.set_player(replace(self.state.player(color), status=Status.FREE, waits=0))
        self.tell(events.Freed(color, cause))

    def stuck_in(self, tile: Tile) -> list[str]:
        return [each.color for each in self.state.players if each.at == tile and each.status is Status.PIT]

    def hurt(self, color: str, cause: Cause | Kind) -> bool:
        """Whether the player is still in the game afterwards."""
        if not self.state.hp:
            self.put_out(color, cause)
            return False
        self.state = self.state._replace(hp=self.state.hp - 1)
        self.tell(events.Hurt(color, cause, self.state.hp))
        return True

    def put_out(self, color: str, cause: Cause | Kind) -> None:
        self.set_player(replace(self.state.player(color), status=Status.OUT))
        self.tell(events.WentOut(color, cause))
        self._lose_gems(color)

    def put_everyone_out(self, cause: Cause) -> None:
        for player in self.state.in_cave:
            self.put_out(player.color, cause)

    def _lose_gems(self, color: str) -> None:
        if (player := self.state.player(color)).gems:
            self.set_player(replace(player, gems=0))
            self.tell(events.LostGems(color, player.gems))

    def capture(self, color: str, ran_into_it: bool = False) -> None:
        cave = self.state.cave
        self.tell(events.Captured(color, ran_into_it))
        self._lose_gems(color)
        hurts = self.state.overtime or self.state.capture_hurts
        if not hurts or self.hurt(color, Cause.CAPTURE):
            self.put(color, cave.jail, Cause.CAPTURE, Status.JAIL)
        self.state = self.state._replace(monster=cave.lair)
        self.tell(events.MonsterWentHome(cave.lair))

    def make_noise(self, tile: Tile, is_trap: bool) -> None:
        if self.state.hearing:
            noise = events.MadeNoise(self.turn.color, tile, is_trap)
            self.state = self.state._replace(noises=(*self.state.noises, noise))
            self.tell(noise)

    def displace(self) -> None:
        self.set_turn(replace(self.turn, felt=(), displaced=True))
        self.tell(events.Displaced(self.turn.color))

    @property
    def won(self) -> bool | None:
        """None while the game is still open."""
        statuses = [player.status for player in self.state.players]
        not_out = len(statuses) - statuses.count(Status.OUT)
        if not_out < min(2, len(statuses)):
            return False
        return True if statuses.count(Status.ESCAPED) == not_out else None

    def begin_round(self) -> None:
        if self.state.open_dice:
            self.state = self.state._replace(phase=Phase.DEAL, turn=None)
            self.tell(events.DealBegan(self.state.round))
        else:
            self.begin_turns()

    def begin_turns(self) -> None:
        self._next_of(self.state.order)

    def await_die(self) -> None:
        """For a free player's first die of the turn."""
        self.set_phase(Phase.TAKE if self.state.open_dice else Phase.ROLL)

    def end_turn(self) -> None:
        order = self.state.order
        self._next_of(order[order.index(self.turn.color) + 1 :])

    def end_monster_turn(self) -> None:
        state = self.state
        if self.won is not None:
            return
        if state.round == state.lamp:
            self.put_everyone_out(Cause.TIME)
            return
        self.events += hearing.heard_by_the_still(state)
        self.state = state._replace(
            round=state.round + 1, monster_roll=0, noises=(), dice=(), monster_die=0, holding_breath=()
        )
        self.begin_round()

    def spring_bear_trap(self) -> None:
        self.state = self.state._replace(bear_trap=False)
        self.tell(events.MonsterTrapped())
        self.end_monster_turn()

    def warn_of_threat(self) -> None:
        state = self.state
        warns = state.forgiving and not state.hearing and state.phase is Phase.MONSTER_MOVE
        if warns and any(player.at in state.monster_walks for player in state.in_cave):
            self.tell(events.MonsterThreatens())

    def _next_of(self, colors: tuple[str, ...]) -> None:
        if self.won is not None:
            return
        for player in map(self.state.player, colors):
            if player.in_cave:
                self._begin_turn(player)
                return
        phase = Phase.MONSTER_MOVE if self.state.open_dice else Phase.MONSTER_ROLL
        self.state = self.state._replace(phase=phase, turn=None, monster_roll=self.state.monster_die)
        self.tell(events.MonsterTurnBegan())
        if self.state.bear_trap:
            self.spring_bear_trap()
        elif self.state.hearing:
            self.tell(events.MonsterListened(hearing.heard_by_monster(self.state)))
        else:
            self.warn_of_threat()

    def _begin_turn(self, player: Player) -> None:
        self.state = self.state._replace(phase=Phase.HELD, turn=Turn(player.color))
        if not player.held:
            self.await_die()
        state = self.state
        self.tell(events.TurnBegan(player.color, state.round))
        warns = state.forgiving and not state.hearing
        if warns and player.at in within(ONE_ROLL, state.monster, state.cave.monster_steps):
            self.tell(events.MonsterGrowled(player.color))
