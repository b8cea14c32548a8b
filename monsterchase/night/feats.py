"""A second thing to want in a glade. A feat changes no rule: the night judges it from the rounds as played."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.moves import Move
from engine.core.run import Facts
from engine.core.words import Message, Plural, listing, tr
from monsterchase.ai.odds import ending_with
from monsterchase.night.shapes import corners
from monsterchase.rules import rounds
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import MonsterKind
from monsterchase.rules.moves import Dash, Stay, Walk
from monsterchase.rules.rounds import Position
from monsterchase.rules.state import Ending, Phase, State


class Round(NamedTuple):
    """What a feat can ask about one round."""

    pips: int
    dice: tuple[int, ...]
    tile: Tile  # Where the player stopped.
    is_sheltered: bool = False  # By a heart.
    is_wet: bool = False  # On a bog.
    is_close: bool = False  # A monster ended next to the player, and none caught them.
    sunk: tuple[int, ...] = ()  # By their places in the roster.

    @classmethod
    def of(cls, state: State, after: Position) -> "Round":
        """`state` has the player's die, and `after` is where their turn ends."""
        board, tile = state.board, state.board.bits.tile(after.player)
        if rounds.open_exits(board, after) >> after.player & 1:
            return cls(state.roll, state.dice, tile)
        chased, _, sunk = rounds.move_monsters(after, state.dealt or ())
        gaps = (
            max(abs(tile.row - at.row), abs(tile.column - at.column))
            for at in board.bits.path(chased.monsters)
        )
        is_close = chased.lives == after.lives and 1 in gaps
        return cls(
            state.roll,
            state.dice,
            tile,
            after.protected,
            tile in state.bogs,
            is_close,
            tuple(state.numbers[at] for at in sunk),
        )


Rounds = Sequence[Round]


def _rising(played: Rounds) -> int:
    """The run that is going on."""
    length = min(1, len(played))
    while length < len(played) and played[-length - 1].pips < played[-length].pips:
        length += 1
    return length


def _edges(tile: Tile, board: Board) -> Iterator[int]:
    """A corner is on two."""
    gaps = tile.row, tile.column, board.grid.height - 1 - tile.row, board.grid.width - 1 - tile.column
    return (edge for edge, gap in enumerate(gaps) if not gap)


def _untaken(played: Rounds) -> str:
    faces = [face for face in FACES if all(each.pips != face for each in played)]
    return tr("Not yet taken: {dice}.", dice=listing(faces)) if played and faces else ""


def _taken(played: Rounds) -> str:
    return tr("Taken: {dice}.", dice=listing(each.pips for each in played)) if played else ""


@dataclass(frozen=True)
class Kind:
    name: Message
    asks: Plural | Message  # It may have the blanks `count` and `name`.
    needs: Mapping[str, int]  # By the goals that it suits.
    count: Callable[[Rounds, Board], int] = lambda played, board: 0
    breaks: Callable[[Rounds, Board, int], bool] | None = None  # Such a feat is done once the glade is won.
    note: Callable[[Rounds], str] = lambda played: ""
    tiles: Callable[[State], set[Tile]] = lambda state: set()  # Those that it is about.


SINKER, BOUNTY, WADER = "sinker", "bounty", "wader"
HEARTS, CORNERS, BOUNDS = "hearts", "corners", "bounds"
SINKING = (SINKER, BOUNTY, WADER)  # Their packs can all sink.
# The keys are stored with a night, so never alter them.
KINDS = {
    "humble": Kind(
        Message("Small change"),
        Plural("Take the lowest die {count} time.", "Take the lowest die {count} times."),
        {"lanterns": 4, "theft": 3, "flight": 2},
        lambda played, _: sum(all(each.pips <= die for die in each.dice) for each in played),
    ),
    "variety": Kind(
        Message("Collector"),
        Plural("Take {count} different face.", "Take {count} different faces."),
        {"lanterns": 5, "theft": 5},
        lambda played, _: len({each.pips for each in played}),
        note=_untaken,
    ),
    "alike": Kind(
        Message("Lucky number"),
        Plural("Take one face {count} time.", "Take the same face {count} times."),
        {"lanterns": 4, "theft": 3, "flight": 3},
        lambda played, _: max(Counter(each.pips for each in played).values(), default=0),
        note=lambda played: _taken(sorted(played)),
    ),
    "rising": Kind(
        Message("Staircase"),
        Plural("Take {count} die.", "Take {count} dice in a row, each higher than the last."),
        {"lanterns": 3, "theft": 3, "flight": 3},
        lambda played, _: _rising(played),
        note=lambda played: _taken(played[len(played) - _rising(played) :]),
    ),
    "swift": Kind(
        Message("Quicksilver"),
        Plural("Win with {count} round to spare.", "Win with {count} rounds to spare."),
        {"lanterns": 3, "theft": 3},
        breaks=lambda played, board, needs: len(played) > board.last_round - needs,
    ),
    "close": Kind(
        Message("Daredevil"),
        Plural("End {count} round right next to a monster.", "End {count} rounds right next to a monster."),
        {"lanterns": 6, "theft": 6, "flight": 4},
        lambda played, _: sum(each.is_close for each in played),
    ),
    HEARTS: Kind(
        Message("Heartbreaker"),
        Plural("Stop on {count} heart.", "Stop on {count} hearts."),
        {"lanterns": 2, "theft": 2, "flight": 2},
        lambda played, _: sum(each.is_sheltered for each in played),
        tiles=lambda state: set(state.hearts),
    ),
    CORNERS: Kind(
        Message("Back to the wall"),
        Plural("Stop in a corner of the glade.", "Stop in {count} different corners of the glade."),
        {"lanterns": 2, "vigil": 3},
        lambda played, board: len({each.tile for each in played} & corners(board.grid)),
        tiles=lambda state: corners(state.board.grid),
    ),
    BOUNDS: Kind(
        Message("Beating the bounds"),
        Plural("Stop on {count} edge of the glade.", "Stop on {count} different edges of the glade."),
        {"lanterns": 4, "theft": 4, "flight": 3},
        lambda played, board: len({edge for each in played for edge in _edges(each.tile, board)}),
    ),
    WADER: Kind(
        Message("Wet feet"),
        Plural("Stop on {count} bog.", "Stop on {count} different bogs."),
        {"lanterns": 3, "theft": 3, "flight": 2, "vigil": 4},
        lambda played, _: len({each.tile for each in played if each.is_wet}),
        tiles=lambda state: set(state.bogs),
    ),
    SINKER: Kind(
        Message("Bog trotter"),
        Plural("Sink {count} monster.", "Sink {count} monsters."),
        {"lanterns": 3, "theft": 3, "flight": 2, "vigil": 3},
        lambda played, _: sum(len(each.sunk) for each in played),
    ),
    BOUNTY: Kind(
        Message("Wanted"),
        Message("{name} must sink."),
        {"lanterns": 1, "theft": 1, "flight": 1},
        lambda played, _: any(0 in each.sunk for each in played),
    ),
}


class Status(Enum):
    UNDER_WAY = auto()
    DONE = auto()  # The prize comes once the glade is won.
    FAILED = auto()


class Progress(NamedTuple):
    status: Status
    so_far: int
    needs: int  # 0 for a feat that counts nothing, and is kept until it is broken.
    note: str  # Like "Taken: 2 and 5.", or nothing.


class Feat(NamedTuple):
    """One glade's."""

    key: str
    needs: int
    prize: str  # A gift's id.

    @classmethod
    def of(cls, path: Facts) -> "Feat | None":
        """From an offer's facts. A finale has none, and nor has a path that was stored before there were feats."""
        return cls(**path["feat"]) if "feat" in path else None

    @property
    def kind(self) -> Kind:
        return KINDS[self.key]

    def asks(self, board: Board) -> str:
        asks = self.kind.asks
        return asks(self.needs) if isinstance(asks, Plural) else asks(name=wanted(board).subjects[0])

    def progress(self, match: Match[State, Event]) -> Progress:
        played, state, kind = list(rounds_of(match)), match.state, self.kind
        count = self.so_far(played, state.board)
        if (
            count < 0
            or state.result is Ending.LOST
            or (match.is_over and not kind.breaks and count < self.needs)
        ):
            status = Status.FAILED
        elif match.is_over or count == self.needs:
            status = Status.DONE
        else:
            status = Status.UNDER_WAY if self._can_be_done(played, state) else Status.FAILED
        return Progress(status, max(0, count), 0 if kind.breaks else self.needs, kind.note(played))

    def so_far(self, played: Rounds, board: Board) -> int:
        """Up to `needs`, where it stays. It is -1 once the feat is broken."""
        if self.kind.breaks:
            return -self.kind.breaks(played, board, self.needs)
        counts = [self.kind.count(played[:end], board) for end in range(len(played) + 1)]
        return self.needs if max(counts) >= self.needs else counts[-1]

    def gain(self, match: Match[State, Event], state: State, move: Move) -> int:
        """What the count gains or loses if this round's turn ends with this walk, dash or stay from `state`."""
        played = list(rounds_of(match))
        after = [*played, Round.of(state, ending_with(state, move))]
        return self.so_far(after, state.board) - self.so_far(played, state.board)

    def _can_be_done(self, played: Rounds, state: State) -> bool:
        """With the rounds that are left. One round can sink many monsters, or touch two edges."""
        if self.kind.breaks:
            return not self.kind.breaks([*played, Round(0, (), state.player)], state.board, self.needs)
        left = state.board.last_round - len(played)
        return self.key in (SINKER, BOUNDS) or self.so_far(played, state.board) + left >= self.needs


def wanted(board: Board) -> MonsterKind:
    """The monster that a bounty is on: the first in the queue for the dice."""
    return next(iter(board.monsters.values()))


def rounds_of(match: Match[State, Event]) -> Iterator[Round]:
    for before, move, after in zip(match.steps, match.moves, match.steps[1:], strict=False):
        if isinstance(move, Walk | Dash | Stay) and after.state.phase is not Phase.DASH:
            yield Round.of(before.state, ending_with(before.state, move))
