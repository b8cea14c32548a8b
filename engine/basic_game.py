"""A whole `Game` from the least that a new one must say. Use `dataclasses.replace` to improve on any part."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from engine.core.generation import DIFFICULTIES, SeededRandom
from engine.core.grid import FLOOR, WALL, Grid
from engine.core.level import Fault, Level, LevelFormat, Symbol
from engine.core.match import Match
from engine.core.printable import Picture, Printable, PrintedEntry, Section
from engine.core.rules import Rules, Setup
from engine.core.simulation import Flag, Verdict
from engine.core.words import Words, tr, tr_n
from engine.game import Game
from engine.parts import Parts
from engine.session.seats import PLAYER, Seat
from engine.session.session import Session

Check = Callable[[Level], Iterable[Fault]]

PLAYTEST_GAMES = 20
PLAYTEST_ROUNDS = 200
MOST_TRIES = 200  # At drawing a level that has no fault.


def basic_game(
    id: str,
    title: Words,
    tagline: Words,
    symbols: tuple[Symbol, ...],
    rules: Rules[Any, Any],
    load_scenes: Callable[[], type],
    check_level: Check = lambda level: (),
    session: type[Session[Any, Any]] = Session,
) -> Game:
    parts = Parts(
        symbols=symbols,
        check_level=check_level,
        rules=rules,
        session=session,
        load_simulator=partial(RandomSimulator, rules, session),
        draw_level=partial(_scatter, id, symbols, check_level),
        printable=partial(_lettered, tagline, symbols),
    )
    sizes = {"small": (8, 6), "medium": (12, 9), "large": (16, 12)}
    return Game(id, title, tagline, lambda: parts, load_scenes, lambda: LevelFormat(least_side=5), sizes)


@dataclass(frozen=True)
class RandomSimulator:
    """A bot that takes any legal move. A round is a die and a move."""

    rules: Rules[Any, Any]
    session: type[Session[Any, Any]]
    FLAGS: tuple[Flag, ...] = ()

    def play_game(
        self, level: Level, seed: int, flags: Mapping[str, str], max_rounds: int
    ) -> Match[Any, Any]:
        session = self.session(Match(self.rules, Setup(level, seed=seed)), seats=[Seat(PLAYER, is_bot=True)])
        while len(session.match.moves) < 2 * max_rounds and session.step():
            pass
        return session.match

    def tally(self, matches: Iterable[Match[Any, Any]]) -> dict[str, object]:
        lengths = [len(match.moves) for match in matches]
        return {"mean_moves": sum(lengths) / max(1, len(lengths))}

    def playtest(self, level: Level) -> Iterator[Verdict]:
        ended = 0
        for games in range(1, PLAYTEST_GAMES + 1):
            ended += self.play_game(level, games, {}, PLAYTEST_ROUNDS).is_over
            words = tr_n(
                "Random moves end {ended} of {count} game within {rounds} rounds.",
                "Random moves end {ended} of {count} games within {rounds} rounds.",
                games,
                ended=ended,
                rounds=PLAYTEST_ROUNDS,
            )
            yield Verdict(games / PLAYTEST_GAMES, words)


def _scatter(
    game: str,
    symbols: tuple[Symbol, ...],
    check: Check,
    rng: SeededRandom,
    width: int,
    height: int,
    difficulty: str,
) -> tuple[str, Grid]:
    blank = Grid((FLOOR * width,) * height)
    letters = WALL * (width * height * (1 + DIFFICULTIES.index(difficulty)) // 12)
    for symbol in symbols:
        if symbol.letters not in (FLOOR, WALL):
            letters += symbol.letters[0] * (1 if symbol.single else 2)
    for _ in range(MOST_TRIES):
        grid = blank.painted(dict(zip(rng.shuffled(blank), letters, strict=False)))
        if not any(check(Level(game, "", grid, {}))):
            return tr("Scattered"), grid
    raise ValueError(tr("No sound level came of this seed. Try another seed or size."))


def _lettered(subtitle: Words, symbols: tuple[Symbol, ...], level: Level) -> Printable:
    tiles = {
        letter: Picture(mark=letter) for symbol in symbols for letter in symbol.letters if letter != FLOOR
    }
    legend = tuple(
        PrintedEntry(str(symbol.label), str(symbol.meaning), tiles.get(symbol.letters[0]))
        for symbol in symbols
    )
    return Printable(str(subtitle), tiles, (Section(tr("The tiles"), legend),))
