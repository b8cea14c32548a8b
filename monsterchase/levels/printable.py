"""A board to play on at the table, with the rules that it needs, its pieces, and a card for each monster."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.core.chance import FACES
from engine.core.grid import FLOOR, WALL
from engine.core.level import Level
from engine.core.printable import Card, Picture, Printable, PrintedEntry, Section
from engine.core.words import tr, tr_n
from monsterchase import narration, sentences
from monsterchase.levels import medals
from monsterchase.levels.solver import solutions
from monsterchase.rules.board import Board
from monsterchase.rules.charms import DASH, SNARE, WARD, Charm
from monsterchase.rules.house_rules import THEMES
from monsterchase.rules.monsters import HALF_ROLL, MonsterKind, variants
from monsterchase.rules.own_monsters import OWN_MONSTERS
from monsterchase.rules.tiles import (
    ARROW,
    BOG,
    CIRCLE,
    EXIT,
    HEART,
    LANTERN,
    START,
    SYMBOLS,
    ChaseSymbol,
    legend,
)

NEWCOMERS = 5  # The pieces for monsters that come from circles.
_WALL_GROUND = "#a9b8a9"
_TILE_OF = {SNARE: BOG, DASH: ARROW, WARD: HEART}  # These charms are explained by a tile's rule.


def printable(level: Level) -> Printable:
    board = Board(level)
    symbols = [symbol for symbol in legend(level) if symbol.letters != FLOOR]
    charms = [charm for worn in board.charms.values() for charm in worn]
    needed = {_TILE_OF.get(charm) for charm in charms}
    symbols += [symbol for symbol in SYMBOLS if symbol.letters in needed and symbol not in symbols]
    kinds = [*board.monsters.values(), *[board.newcomer] * (NEWCOMERS if board.circles else 0)]
    tiles = {symbol.letters: _tile(level, board, symbol) for symbol in symbols}
    entries = (
        PrintedEntry(
            f"{board.names.get(each.name, each.label)}.",
            _rule_with_exceptions(each, board, kinds),
            replace(tiles[each.letters], is_faint=False),
        )
        for each in symbols
    )
    sections = (
        Section(tr("Each round"), (*_round(board), *_goal(board))),
        Section(tr("The tiles"), tuple(entries)),
        Section(tr("The dice"), tuple(_dice(board))),
        Section(tr("Medals"), tuple(_medals(level))),
    )
    pieces = [_hero(level), *_herd(level, kinds)]
    cards = [_card(level, kind) for kind in kinds]
    for charm in charms:
        cards.append(Card(charm.label(), charm.meaning(), _charm(charm)))
        pieces += [tiles[BOG]] * 4 if charm is SNARE else []
    return Printable(_to_bring(board), tiles, sections, tuple(pieces), tuple(cards), _answer(level, board))


# Pictures.


def _hero(level: Level) -> Picture:
    return Picture("monsterchase/runner", level.picture("player"))


def _monster(level: Level, kind: MonsterKind, variant: int = 0) -> Picture:
    sprite = f"{kind.name}-{variant + 1}" if kind.name == "stag" else kind.name
    mark = kind.letter if kind.letter in OWN_MONSTERS.of(level) else ""
    return Picture(f"monsterchase/{sprite}", level.picture(kind.letter, kind.name, "monster"), mark)


def _herd(level: Level, kinds: Sequence[MonsterKind]) -> Iterator[Picture]:
    """Each after the first of its kind has a number, as the oldest moves first and colours may not print."""
    met = Counter[MonsterKind]()
    for kind, variant in zip(kinds, variants(kinds), strict=True):
        met[kind] += 1
        piece = _monster(level, kind, variant)
        yield replace(piece, mark=f"{piece.mark}{met[kind]}") if met[kind] > 1 else piece


def _charm(charm: Charm) -> Picture:
    return Picture(f"monsterchase/charm-{charm.name}")


def _tile(level: Level, board: Board, symbol: ChaseSymbol) -> Picture:
    if kind := board.kinds.get(symbol.letters):
        return replace(_monster(level, kind), is_faint=True)
    if symbol.letters == START:
        return replace(_hero(level), is_faint=True)
    if symbol.letters == WALL:
        return Picture(f"monsterchase/{level.theme or THEMES[0]}/wall-2", ground=_WALL_GROUND)
    return Picture(f"monsterchase/{symbol.name}", level.picture(symbol.name))


def _card(level: Level, kind: MonsterKind) -> Card:
    table = (tr("Die"), *map(str, FACES)), (tr("Steps"), *map(str, kind.steps))
    return Card(kind.label(), kind.habit(), _monster(level, kind), table)


# Words.


def _to_bring(board: Board) -> str:
    if board.known_dice:
        return tr("Bring a pencil.")
    return (
        tr("Bring a pencil, and a die for each piece.")
        if board.shared_dice
        else tr("Bring a pencil and a die.")
    )


def _rule_with_exceptions(symbol: ChaseSymbol, board: Board, kinds: Sequence[MonsterKind]) -> str:
    others = narration.exceptions(symbol.letters, board, kinds)
    return " ".join(
        [tr("You cannot stop here.") if others and symbol.blocks else _rule(symbol, board), *others]
    )


def _rule(symbol: ChaseSymbol, board: Board) -> str:
    if symbol.letters == HEART and board.hearts_burn:
        return tr("End here, and monsters stop beside you. Then cross it out: it is floor.")
    if symbol.letters == CIRCLE and board.start:
        return tr("New monsters arrive here.")
    if symbol.letters == EXIT and not board.lanterns:
        return tr("End here, and you win at once.")
    if symbol.letters == LANTERN and "lantern" in board.names:
        return tr("End here to find it, and tick it off.")
    if symbol.letters == EXIT and "lantern" in board.names:
        return tr("End here with everything found, and you win at once.")
    if (kind := board.kinds.get(symbol.letters)) and kind.steps == HALF_ROLL and not kind.own_name:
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
    if board.known_dice or board.can_sink:  # There it matters exactly where a monster ends.
        ties = tr(
            "Of equal steps it takes the one nearest you in a straight line, then the topmost, then the leftmost."
        )
        yield PrintedEntry(tr("Ties."), ties)
    if len(board.monsters) > 1:
        yield PrintedEntry(tr("Order."), tr("The oldest is the first on the map, reading it like a page."))


def _goal(board: Board) -> Iterator[PrintedEntry]:
    limit = board.last_round
    if board.has_goal:
        if not board.exits:
            goal = [tr_n("Last {count} round.", "Last {count} rounds.", limit)]
        else:
            goal = [narration.goal(board, len(board.lanterns))]
            if limit:
                goal.append(sentences.ROUNDS_LEFT(limit))
        if board.lives == 1:
            goal.append(tr("If a monster reaches you, you lose."))
        yield PrintedEntry(tr("Win."), " ".join(goal))
    elif board.lives == 1:
        score = tr("Take a point for each monster, unless one has reached you. Then the game is over.")
        yield PrintedEntry(tr("Score."), score)
    else:
        yield PrintedEntry(tr("Score."), tr("Take a point for each monster."))
    if board.can_sink_all:
        yield PrintedEntry(tr("Sink them all."), tr("A round that ends with no monster left wins the game."))
    if board.lives > 1:
        lives = tr_n("You have {count} life.", "You have {count} lives.", board.lives)
        cost = tr("A capture costs one and ends the round. That monster goes back to where it began.")
        yield PrintedEntry(tr("Lives."), f"{lives} {cost} {tr('With none left, the game is over.')}")
    if board.circles:
        yield PrintedEntry(
            tr("More monsters."),
            tr_n(
                "Every round, put a new monster on a circle of your choice.",
                "Every {count} rounds, put a new monster on a circle of your choice.",
                board.spawn_every,
            ),
        )


def _dice(board: Board) -> Iterator[PrintedEntry]:
    for number, dice in enumerate(board.known_dice, 1):
        yield PrintedEntry(tr("Round {number}:", number=number), ", ".join(map(str, dice)))
    for face, worn in board.charms.items():
        for charm in worn:
            lead = tr("On a {pips}: {charm}.", pips=face, charm=charm.label)
            yield PrintedEntry(lead, charm.meaning(), _charm(charm))


def _medals(level: Level) -> Iterator[PrintedEntry]:
    for medal, need in medals.needs(level).items():
        yield PrintedEntry(medals.NAMES[medal](), medals.best_words(level, need))


def _answer(level: Level, board: Board) -> str:
    if not board.known_dice:
        return ""
    found = solutions(level, 1).found
    if not found:
        return tr("The computer found no solution.")
    return tr("A solution ends its rounds on these tiles: {tiles}.", tiles=", ".join(map(str, found[0])))
