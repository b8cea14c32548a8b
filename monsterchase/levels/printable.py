"""A board to play on at the table, with its own rules beneath it."""

from collections.abc import Iterator

from engine.core.level import Level
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import tr, tr_n
from monsterchase.levels import medals
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import BY_LETTER, HALF_ROLL
from monsterchase.rules.tiles import CIRCLE, HEART, LEGEND, PRINTED, SYMBOLS, ChaseSymbol, legend


def printable(level: Level) -> Printable:
    board = Board(level)
    symbols = (
        [symbol for symbol in LEGEND if symbol.letters in PRINTED] if board.is_printed else legend(level)
    )
    tiles = tuple(
        PrintedEntry(f"{each.label}.", _rule(each, board), each.letters)
        for each in symbols
        if each.printed_picture
    )
    sections = [Section(tr("Each round"), (*_round(board), *_goal(board))), Section(tr("The tiles"), tiles)]
    if board.known_dice:
        rounds = (
            PrintedEntry(tr("Round {number}:", number=number), ", ".join(map(str, dice)))
            for number, dice in enumerate(board.known_dice, 1)
        )
        sections.append(Section(tr("The dice"), tuple(rounds)))
    if needs := medals.needs(level):
        entries = (
            PrintedEntry(medals.NAMES[medal](), medals.best_words(level, needs[medal])) for medal in needs
        )
        sections.append(Section(tr("Medals"), tuple(entries)))
    pictures = {symbol.letters: symbol.printed_picture for symbol in SYMBOLS if symbol.printed_picture}
    return Printable(_to_bring(board), pictures, tuple(sections))


def _to_bring(board: Board) -> str:
    if board.known_dice:
        return tr("Bring a piece for yourself, and a few coins for monsters.")
    if board.shared_dice:
        return tr("Bring a die for each piece, a piece for yourself, and a few coins for monsters.")
    return tr("Bring a die, a piece for yourself, and a few coins for monsters.")


def _rule(symbol: ChaseSymbol, board: Board) -> str:
    if symbol.letters == HEART and board.hearts_burn:
        return tr("End here, and monsters stop beside you. Then cross it out: it is floor.")
    if symbol.letters == CIRCLE and board.start:
        return tr("New stags arrive here.")
    if (kind := BY_LETTER.get(symbol.letters)) and kind.steps == HALF_ROLL:
        return f"{symbol.printed_rule} {tr('Round up.')}"
    return str(symbol.printed_rule)


def _round(board: Board) -> Iterator[PrintedEntry]:
    if board.shared_dice:
        yield PrintedEntry(
            tr("Take."),
            tr("Read this round's dice, and take any one.")
            if board.known_dice
            else tr("Roll a row of dice, one for each piece, and take any one."),
        )
        walk = tr("Walk exactly that far: straight steps only, never through a monster.")
        chase = tr("Each monster, oldest first, gets the next die left.")
    elif board.known_dice:
        walk = tr(
            "Walk exactly as far as the round's first die: straight steps only, never through a monster."
        )
        chase = tr("Each monster, oldest first, gets the next die.")
    else:
        walk = tr("Roll, and walk exactly that far: straight steps only, never through a monster.")
        chase = tr("Roll for each monster, oldest first.")
    retrace = tr("You may retrace your steps.") if board.backtracking else tr("Visit no tile twice.")
    if board.is_printed:
        way = tr("It takes the shortest way to you, diagonals too.")
    else:
        way = tr("It takes the shortest way to you, by its own kind of step.")
    yield PrintedEntry(tr("Run."), f"{walk} {retrace}")
    yield PrintedEntry(tr("Chase."), f"{chase} {way}")
    if len(board.monsters) > 1:
        yield PrintedEntry(tr("Order."), tr("The oldest is the first on the map, reading it like a page."))


def _goal(board: Board) -> Iterator[PrintedEntry]:
    limit = board.last_round
    if board.has_goal:
        if not board.exits:
            goal = tr_n("Last {count} round.", "Last {count} rounds.", limit)
        elif limit:
            goal = tr_n(
                "Reach the exit within {count} round.", "Reach the exit within {count} rounds.", limit
            )
        else:
            goal = tr("Reach the exit.")
        yield PrintedEntry(tr("Win."), f"{goal} {tr('If a monster reaches you, you lose.')}")
    else:
        yield PrintedEntry(
            tr("Score."),
            tr("Take a point for each monster, unless one has reached you. Then the game is over."),
        )
    if board.circles:
        yield PrintedEntry(
            tr("More monsters."),
            tr_n(
                "Every round, put a new monster on a circle of your choice.",
                "Every {count} rounds, put a new monster on a circle of your choice.",
                board.spawn_every,
            ),
        )
