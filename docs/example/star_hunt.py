"""Star Hunt, a third game: gather every star in as few rolls as you can. `python -m docs.example.star_hunt`"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dice_in_the_dark import GAMES
from engine.basic_game import basic_game
from engine.cli import commands
from engine.core import moves
from engine.core.dice import ROLLS, Roll
from engine.core.grid import FLOOR, WALL, Grid, Tile
from engine.core.level import Fault, Level, Symbol
from engine.core.moves import IllegalMove, Move, TileMove
from engine.core.paths import distances
from engine.core.rules import Setup
from engine.core.words import Message, tr, tr_n
from engine.session.ranking import Result, ScoreWords
from engine.session.session import Session

SYMBOLS = (
    Symbol(FLOOR, "floor", Message("Open ground."), label=Message("Floor")),
    Symbol(WALL, "wall", Message("Nobody can pass."), label=Message("Wall")),
    Symbol("P", "start", Message("You begin here."), single=True, label=Message("Start")),
    Symbol("S", "star", Message("Stop here to gather it."), label=Message("Star")),
)


def check_level(level: Level) -> Iterator[Fault]:
    grid = level.grid
    starts, stars = grid.find("P"), grid.find("S")
    if len(starts) != 1 or not stars:
        yield Fault(tr("Put one start (P) and at least one star (S) on the map."))
        return
    in_reach = distances(starts, grid.open_neighbours)
    for star in stars:
        if star not in in_reach:
            yield Fault(tr("Nobody can reach the star at {tile}. Open a way to it.", tile=star), star)


class Walk(TileMove):
    verb = "move"


@dataclass(frozen=True)
class State:
    grid: Grid
    player: Tile
    stars: tuple[Tile, ...]
    rolls: int = 0
    steps: int = 0  # Rolled, and not yet walked.


class Rules:
    """Pure: a position and a move give the next position and what happened. Here an event is a sentence."""

    def opening(self, setup: Setup) -> tuple[State, list[str]]:
        grid = setup.level.grid
        return State(grid, grid.find("P")[0], grid.find("S")), []

    def parse_move(self, text: str) -> Move:
        return moves.parse_move(text, (Roll, Walk))

    def is_over(self, state: State) -> bool:
        return not state.stars

    def die_due(self, state: State) -> str | None:
        return f"roll {state.rolls}" if state.stars and not state.steps else None

    def legal_moves(self, state: State) -> Sequence[Move]:
        if self.die_due(state):
            return ROLLS
        away = distances([state.player], state.grid.open_neighbours)
        return [Walk(tile) for tile in sorted(away) if 0 < away[tile] <= state.steps]

    def apply(self, state: State, move: Move) -> tuple[State, list[str]]:
        if move not in self.legal_moves(state):
            raise IllegalMove(tr("Roll, and then walk no further than the die shows."))
        if isinstance(move, Roll):
            rolled = tr("You roll a {pips}.", pips=move.number)
            return replace(state, rolls=state.rolls + 1, steps=move.number), [rolled]
        assert isinstance(move, Walk)
        stars = tuple(star for star in state.stars if star != move.tile)
        left = tr_n("{count} star to go.", "{count} stars to go.", len(stars))
        return replace(state, player=move.tile, stars=stars, steps=0), [left]

    def position(self, state: State) -> dict[str, object]:
        return {"player": str(state.player), "stars": [str(star) for star in state.stars]}


class HuntSession(Session[State, str]):
    score_words = ScoreWords(
        lambda facts: tr_n("All the stars in {count} roll", "All the stars in {count} rolls", facts["rolls"])
    )

    def rank(self) -> Result:
        rolls = self.match.state.rolls
        return Result(self.match.setup.level, "", -rolls, {"rolls": rolls})


def load_scenes() -> type:
    from engine.scenes.basic.scenes import BasicScenes  # Here, so that headless commands load no pygame.

    class HuntScenes(BasicScenes):
        def sprite(self, letter: str) -> str:
            return {"P": "ui/pawn", "S": "ui/star"}.get(letter, "")

        def pieces(self, view: State) -> list[tuple[str, Tile]]:
            return [*(("ui/star", star) for star in view.stars), ("ui/pawn", view.player)]

    return HuntScenes


TITLE, TAGLINE = Message("Star Hunt"), Message("Gather every star.")
STAR_HUNT = basic_game("starhunt", TITLE, TAGLINE, SYMBOLS, Rules(), load_scenes, check_level, HuntSession)

if __name__ == "__main__":
    sys.exit(commands.run((*GAMES, STAR_HUNT), sys.argv[1:]))
