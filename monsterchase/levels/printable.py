"""A board to play on at the table, with its own rules beneath it."""

from collections.abc import Iterator

from engine.core.level import Level
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import count
from monsterchase.levels import medals
from monsterchase.rules.board import Board
from monsterchase.rules.tiles import LEGEND, SYMBOLS, ChaseSymbol, Kind, legend


def printable(level: Level) -> Printable:
    board = Board(level)
    symbols = [symbol for symbol in LEGEND if symbol.since == 1] if board.is_printed else legend(level)
    tiles = tuple(
        PrintedEntry(f"{each.name.capitalize()}.", _rule(each, board), each.letters)
        for each in symbols
        if each.printed_picture
    )
    pictures = {symbol.letters: symbol.printed_picture for symbol in SYMBOLS if symbol.printed_picture}
    sections = [Section("Each round", tuple(_round(board))), Section("The tiles", tiles)]
    if level.dice:
        rounds = (
            PrintedEntry(f"Round {number}:", ", ".join(map(str, dice)))
            for number, dice in enumerate(level.dice, 1)
        )
        sections.append(Section("The dice", tuple(rounds)))
    if level.medals:
        needs = medals.needs(level).items()
        entries = (
            PrintedEntry(name.capitalize(), medals.best_words(level, points)) for name, points in needs
        )
        sections.append(Section("Medals", tuple(entries)))
    dice = "" if level.dice else "a die for each piece, " if board.shared_dice else "a die, "
    return Printable(
        f"Bring {dice}a piece for yourself, and a few coins for monsters.", pictures, tuple(sections)
    )


def _rule(symbol: ChaseSymbol, board: Board) -> str:
    if symbol is Kind.HEART.value and board.hearts_burn:
        return "End here, and monsters stop beside you. Then cross it out: it is floor."
    if symbol is Kind.CIRCLE.value and board.start:
        return "New stags arrive here."
    return symbol.printed_rule


def _round(board: Board) -> Iterator[PrintedEntry]:
    retrace = "You may retrace your steps." if board.backtracking else "Visit no tile twice."
    way = "diagonals too" if board.is_printed else "by its own kind of step"
    walk, chase = "Roll, and walk exactly that far", "Roll for each monster, oldest first."
    if board.shared_dice:
        dice = "Read this round's dice" if board.known_dice else "Roll a row of dice, one for each piece"
        yield PrintedEntry("Take.", f"{dice}, and take any one.")
        walk, chase = "Walk exactly that far", "Each monster, oldest first, gets the next die left."
    elif board.known_dice:
        walk, chase = (
            "Walk exactly as far as the round's first die",
            "Each monster, oldest first, gets the next die.",
        )
    yield PrintedEntry("Run.", f"{walk}: straight steps only, never through a monster. {retrace}")
    yield PrintedEntry("Chase.", f"{chase} It takes the shortest way to you, {way}.")
    if len(board.monsters) > 1:
        yield PrintedEntry("Oldest", "is the first on the map, reading it like a page.")
    if board.exits:
        in_time = f" within {count(board.last_round, 'round')}" if board.last_round else ""
        yield PrintedEntry("Win", f"by the exit{in_time}. If a monster reaches you, you lose.")
    elif board.last_round:
        yield PrintedEntry(
            "Win", f"by lasting {count(board.last_round, 'round')}. If a monster reaches you, you lose."
        )
    else:
        yield PrintedEntry(
            "Score", "a point for each monster, unless one has reached you. Then the game is over."
        )
    if board.circles:
        yield PrintedEntry(
            f"Every {count(board.spawn_every, 'round')}", "put a new monster on a circle of your choice."
        )
