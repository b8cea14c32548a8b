"""The exploring finger: turns an arrow or a click into feels and moves, using only what the team knows."""

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import replace

from cavegame.rules.moves import Feel, Stay, Walk
from cavegame.rules.party import Player, Status
from cavegame.rules.phases import Turn
from cavegame.rules.sounds import QUIET_FEELS
from cavegame.rules.tiles import Kind, Place
from cavegame.seat import effects, narration, sentences
from cavegame.seat.chart import chart_of, in_sight, tracks_if_loud, tracks_of
from cavegame.seat.effects import Effect
from cavegame.seat.notices import Notice
from cavegame.seat.routes import Routes
from cavegame.seat.text import Text, joined, mention, warn
from cavegame.team.view import View
from engine.core.grid import Direction, Tile
from engine.core.moves import Move
from engine.core.words import Message

Response = Notice | list[Move]  # What a touch that costs nothing tells, or else the moves that it makes.
_ROUNDS_LOST_TO_JAIL = 2  # The one of the capture, and the wait.


def thud(way: Direction) -> Notice:
    return Notice(mention(sentences.BUMPED_ROCK), (Effect(effects.ROCK, way),))


def refusal(*why: Message) -> Notice:
    return Notice(joined(map(warn, why)), (Effect(effects.REFUSED),), is_refusal=True)


_NOT_INTO_THE_MONSTER = refusal(sentences.INTO_THE_MONSTER, sentences.ONCE_MORE)


class Finger:
    def __init__(
        self, view: View, marks: Callable[[], Collection[Tile]] = tuple, walks: bool = False
    ) -> None:
        """`marks` gives the tiles that are marked as traps. With `walks`, a click on known ground also moves there."""
        self.view, self._marks, self._walks = view, marks, walks
        self._ground = in_sight(view)
        self.tile = view.start
        self._followed: Turn | None = None
        self._warned_of: Tile | None = None
        self._known_routes: Routes | None = None

    @property
    def _turn(self) -> Turn:
        assert self.view.turn, "there is a finger only in a player's turn"
        return self.view.turn

    def with_die(self, pips: int) -> "Finger":
        """As it would be once that die was taken."""
        self._known_routes = self._routes  # To share them.
        ahead = copy(self)
        ahead.view = self.view._replace(turn=replace(self._turn, rolled=True, feels=pips))
        return ahead

    @property
    def feels(self) -> int:
        return self._turn.feels

    @property
    def player(self) -> Player:
        return self.view.player(self._turn.color)

    @property
    def piece(self) -> Tile:
        return self.player.at

    @property
    def is_on_monster(self) -> bool:
        return self.tile == self.view.monster_felt and self.tile != self.piece

    @property
    def place(self) -> Place | None:
        return None if self.is_on_monster else self.view.known.get(self.tile)

    def follow(self, view: View) -> None:
        """After any move: it rests on the last tile felt, and recoils from the monster."""
        before, self._followed, self.view = self._followed, view.turn, view
        self._ground, self._known_routes = in_sight(view), None
        if view.turn:
            if self.tile not in self._footholds():
                self.tile = self.piece
            if not before or before.color != view.turn.color or before.felt != view.turn.felt:
                self.tile, self._warned_of = self._resting_place(), None

    def _resting_place(self) -> Tile:
        last = self._turn.felt[-1] if self._turn.felt else self.piece
        if last in self._footholds():
            return last
        known = self.view.known
        return next(
            (at for at in (self.tile, *self._footholds()) if last in known[at].open_sides), self.piece
        )

    def _footholds(self) -> list[Tile]:
        return [self.piece, *(tile for tile in self._turn.felt if tile != self.view.monster_felt)]

    def in_reach(self) -> set[Tile]:
        sides = {side for tile in self._footholds() for side in self.view.known[tile].open_sides}
        return sides - {self.piece, *self._turn.felt} if self._turn.feels else set()

    def is_open(self, way: Direction) -> bool:
        target, place = self.tile.step(way), self.view.known.get(self.tile)
        return target in self._footholds() or (place is not None and target in place.open_sides)

    @property
    def quiet_feels(self) -> int:
        """How many more make no noise. Below 0, the silence is already broken."""
        return QUIET_FEELS - self._turn.spent if self.view.noise_matters else self._turn.feels + 1

    def rest_on(self, tile: Tile) -> None:
        """Only where that is free."""
        if tile in self._footholds():
            self.tile = tile

    @property
    def cornered(self) -> bool:
        """Running into the monster is the only move."""
        return self._turn.felt == (self.view.monster_felt,) and not self.in_reach() and not self.view.can_stay

    @property
    def would_listen(self) -> bool:
        """To stay now is to hold one's breath."""
        return self.view.may_stay and not self._turn.spent

    def push(self, way: Direction, held_down: bool = False) -> Response:
        target = self.tile.step(way)
        if target in self._footholds():
            self._warned_of = None
            return self._slide(target, way)
        if self.tile not in self._footholds():
            return refusal(sentences.ON_THE_MONSTER)
        if target not in self.view.known[self.tile].open_sides:
            return thud(way)
        if held_down:
            return []  # A key that repeats must never feel its way into the unknown.
        if target in self._turn.felt:
            return _NOT_INTO_THE_MONSTER if self._hesitates(target) else self._slide(target, way)
        return self._feel([target])

    def run(self, way: Direction) -> Response:
        """Along a known corridor, round its bends, until anything calls for a decision, as a noise does."""
        behind, here = self.tile, self.tile.step(way)
        is_open = behind in self._footholds() and here in self.view.known[behind].open_sides
        if not (is_open and self._is_plain(here)):
            return self.push(way)
        run = [here]
        while self._ground[here].kind is not Kind.EXIT:
            onward = [side for side in self._ground[here].open_sides if side != behind]
            if len(onward) != 1 or not self._is_plain(onward[0]) or onward[0] in (self.tile, *run):
                break
            behind, here = here, onward[0]
            run.append(here)
        if unfelt := [tile for tile in run if tile not in self._footholds()]:
            most = min(self._turn.feels, self.quiet_feels) if self.quiet_feels > 0 else self._turn.feels
            return self._feel(unfelt[: max(1, most)])
        return self._slide(here, way)

    def _slide(self, tile: Tile, way: Direction) -> Notice:
        """Over ground that is free to touch."""
        self.tile = tile
        return Notice(self.words(), (Effect(effects.FELT_ALREADY, way),), effects.air_from(self.place))

    def words(self) -> Text:
        """What is under it."""
        place = self.place
        if place is None:
            return warn(sentences.ON_MONSTER)
        around = narration.sides(place) + narration.danger(self.view, place.tile)
        if place.tile == self.piece:
            return mention(sentences.ON_OWN_PIECE) + around
        return narration.found(place, self.view.is_disarmed(place.tile)) + around

    def confirm(self, is_sure: bool = True) -> Response:
        """A press out of habit must not cost a turn, so holding one's breath takes a second, unless it `is_sure`."""
        if self.cornered:
            return [Walk(self._turn.felt[0])]
        if self.tile != self.piece:
            return [Walk(self.tile)]
        if self.would_listen and not is_sure and self._hesitates(self.piece):
            return refusal(sentences.WOULD_LISTEN, sentences.ONCE_MORE)
        if self.view.can_stay:
            return [Stay()]
        return refusal(sentences.MAY_NOT_STAY)

    def click(self, tile: Tile) -> Response:
        if tile in self._turn.felt and tile == self.view.monster_felt:
            return _NOT_INTO_THE_MONSTER if self._hesitates(tile) else [Walk(tile)]
        if tile in self._footholds():
            self.tile = tile
            return self.confirm(is_sure=False)
        path = self.way_to(tile)
        if path:
            return self._feel(path)
        if tile in chart_of(self.view).rock and self.view.counted:
            return refusal(sentences.ROCK)
        return refusal(sentences.NO_SAFE_WAY if self.view.counted else sentences.OUT_OF_REACH)

    @property
    def _routes(self) -> Routes:
        if not self._known_routes:
            self._known_routes = Routes(self.view, self._footholds(), self._marks())
        return self._known_routes

    def walks_to(self, tile: Tile) -> bool:
        """A click on safe ground that has been felt moves the piece, unless that would waste feels."""
        is_floor = tile in self.view.known and tile in self._routes.safe
        if not (self._walks and is_floor and (way := self.way_to(tile))):
            return False
        is_a_goal = self.view.known[tile].kind in (Kind.GEM, Kind.EXIT)
        return (
            is_a_goal
            or len(way) >= self.feels
            or way[-1] != tile
            or self.reach().keys() <= self.view.known.keys()
        )

    def goes_all_the_way(self, tile: Tile) -> bool:
        """One click spends the whole die, so that nothing is left but to move."""
        return self._walks and not self._turn.spent and len(self.way_to(tile)) == self.feels > 0

    @property
    def has_nothing_to_weigh(self) -> bool:
        """It rests on harmless ground that the monster cannot reach, and has passed no gem and no way out."""
        kinds = {at: place.kind for at in self._turn.felt if (place := self.view.known.get(at))}
        passed = (kind for at, kind in kinds.items() if at != self.tile)
        return (
            self._turn.felt[-1:] == (self.tile,)
            and kinds.get(self.tile) in (Kind.PATH, Kind.GEM, Kind.START, Kind.LAIR)
            and not (self.is_on_monster or self.is_risky(self.tile))
            and not any(kind in (Kind.GEM, Kind.EXIT) for kind in passed)
        )

    def ruin_of(self, tile: Tile, feels: int = 0) -> Message | None:
        """Why to end the turn there may lose the cave, if that can be helped."""
        view = self.view
        if not view.lamp or view.rounds_left > _ROUNDS_LOST_TO_JAIL or tile in view.exits:
            return None
        stops = {self.piece: 0, **dict.fromkeys(self._turn.felt, 0), **self.reach()}
        if view.rounds_left == 1:
            return sentences.LAST_CHANCE if stops.keys() & view.exits and not self.is_too_late else None
        has_a_choice = not all(self.is_risky(*stop) for stop in stops.items())
        return sentences.JAIL_IS_THE_END if self.is_risky(tile, feels) and has_a_choice else None

    def whole_way_to(self, goal: Tile) -> list[Tile]:
        return [] if goal in self._turn.felt else self._routes.to(goal, self.feels)

    def way_to(self, goal: Tile) -> list[Tile]:
        """The feels that lead there. With too few, they go part of the way, to a safe stop if there is one."""
        path, most = self.whole_way_to(goal), max(1, self.feels)
        if len(path) <= most:
            return path
        parts = [path[:feels] for feels in range(most, 0, -1)] if self._walks else [[]]
        stops = (
            part
            for part in parts
            if part and part[-1] not in self.view.exits and not self.is_risky(part[-1], len(part))
        )
        return next(stops, parts[0])

    def is_risky(self, tile: Tile, feels: int = 0) -> bool:
        """The monster may catch whoever ends the turn there, after so many more feels."""
        tracks = tracks_if_loud if feels > self.quiet_feels else tracks_of
        return tile in tracks(self.view).may_land and tile not in self.view.exits

    def reach(self) -> dict[Tile, int]:
        """How many feels it takes to touch each tile, of those for which enough are left."""
        turn = self._turn
        return {
            tile: feels
            for tile, feels in self._routes.away.items()
            if 0 < feels <= turn.feels and tile not in turn.felt
        }

    @property
    def is_shut_in(self) -> bool:
        """The monster stands in the only way out, and cannot land here."""
        sides = set(self.view.known[self.piece].open_sides)
        return self.would_listen and sides == self._routes.monster and not self.is_risky(self.piece)

    @property
    def can_only_stay(self) -> bool:
        """The only feel has found the monster."""
        return self._turn.felt == (self.view.monster_felt,) and not self.feels and self.view.can_stay

    @property
    def is_too_late(self) -> bool:
        """Someone has ended their last turn inside, so the cave is lost whatever the rest do."""
        view = self.view
        earlier = view.order[: view.order.index(self._turn.color)]
        return view.rounds_left == 1 and view.can_stay and any(view.player(each).in_cave for each in earlier)

    def _is_plain(self, tile: Tile) -> bool:
        return tile in self._ground and not self._trap_at(tile) and tile != self.view.monster_seen

    def _trap_at(self, tile: Tile) -> Kind | None:
        place = self._ground.get(tile)
        return place.kind if place and place.kind.is_trap and tile not in self.view.made_safe else None

    def _feel(self, tiles: list[Tile]) -> Response:
        if not self._turn.feels:
            return refusal(sentences.NO_FEELS, sentences.MOVE_NOW)
        trap = self._trap_at(tiles[-1])
        rescue = any(player.at == tiles[-1] and player.status is Status.PIT for player in self.view.players)
        if trap and not rescue and self._hesitates(tiles[-1]):
            return refusal(trap.row.remembered, sentences.ONCE_MORE)
        is_marked = (
            tiles[-1] in self._marks() and tiles[-1] not in self.view.known.keys() | self.view.made_safe
        )
        if is_marked and self._hesitates(tiles[-1]):
            return refusal(sentences.MARKED, sentences.ONCE_MORE)
        return [Feel(tile) for tile in tiles]

    def _hesitates(self, tile: Tile) -> bool:
        """True the first time, and false if the very next thing done is the same again."""
        warned, self._warned_of = self._warned_of, tile
        return warned != tile
