"""The same board and the same dice for everyone: the daily challenge, and codes to send to a friend.

Codes are a released format. To change one, give it a new first letter and go on reading the old.

    short   A, 3 symbols for a shipped board, 6 for the seed, 2 of check
    long    B, numbers (seed, spawn_every, backtracking, width, height), two tiles a symbol, 2 of check
"""

import datetime
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import islice

from engine.core.grid import MAX_SIDE, Grid
from engine.core.level import Level
from engine.core.rules import Setup
from monsterchase.rules.tiles import check_level

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U.
BASE = len(ALPHABET)
MISREADINGS = str.maketrans("OIL", "011")
SHORT, LONG = ALPHABET.index("A"), ALPHABET.index("B")
BOARD_SYMBOLS, SEED_SYMBOLS, CHECK_SYMBOLS = 3, 6, 2
SEEDS = BASE**SEED_SYMBOLS
CHECK = 1021  # A prime, so that no wrong symbol and no swap of neighbours can pass.
TILES = ".XOHA"
GROUP = 4
LONGEST = 20_000  # Characters. The largest board takes half as many.

MISTYPED = "That code has a typing mistake or a piece missing. Compare it with your friend's, and try again."


def daily(day: datetime.date, boards: Sequence[Level]) -> Setup:
    """Each board draws its own lot for the day, so a new board changes only the days that it wins."""
    board = max(boards, key=lambda board: _hash(f"{day.isoformat()} {_content(board)}"))
    return Setup(board, seed=_hash(day.isoformat()) % SEEDS)


def code_for(setup: Setup, boards: Sequence[Level]) -> str:
    level = setup.level
    shipped = _find(_tag(level), boards)
    if shipped and _content(shipped) == _content(level) and 0 <= setup.seed < SEEDS:
        symbols = [SHORT, *_tag(level), *_fixed(setup.seed, SEED_SYMBOLS)]
    else:
        symbols = [LONG, *_carry(setup)]
    text = "".join(ALPHABET[symbol] for symbol in symbols + _check(symbols))
    return "-".join(text[start : start + GROUP] for start in range(0, len(text), GROUP))


def from_code(code: str, boards: Sequence[Level]) -> Setup:
    """Raises ValueError with a sentence for the player."""
    kind, *symbols = _read(code)
    if kind == LONG:
        return _unpack(iter(symbols), boards)
    if kind != SHORT:
        raise ValueError("That code is mistyped, or from a newer version. Check it, or update the game.")
    if len(symbols) != BOARD_SYMBOLS + SEED_SYMBOLS:
        raise ValueError(MISTYPED)
    board = _find(symbols[:BOARD_SYMBOLS], boards)
    if board is None:
        raise ValueError(
            "That code is for a board that this version lacks. Use the same version as your friend."
        )
    return Setup(board, seed=sum(s * BASE**place for place, s in enumerate(symbols[BOARD_SYMBOLS:])))


def _read(code: str) -> list[int]:
    if len(code) > LONGEST:
        raise ValueError("That is too long to be a code. Paste only the code itself.")
    letters = [letter for letter in code if letter.isalnum()]
    if not letters:
        raise ValueError("There is no code here. Type the letters and digits that your friend gave you.")
    symbols = []
    for letter in letters:
        plain = letter.upper().translate(MISREADINGS)
        if len(plain) != 1 or plain not in ALPHABET:
            raise ValueError(f"No code has '{letter}' in it. Compare it with your friend's, and try again.")
        symbols.append(ALPHABET.index(plain))
    body, check = symbols[:-CHECK_SYMBOLS], symbols[-CHECK_SYMBOLS:]
    if not body or check != _check(body):
        raise ValueError(MISTYPED)
    return body


def _carry(setup: Setup) -> Iterator[int]:
    grid, rules = setup.level.grid, setup.level.rules
    seed = 2 * abs(setup.seed) + (setup.seed < 0)
    for number in (seed, rules["spawn_every"], rules["backtracking"], grid.width, grid.height):
        while number >= 16:  # Four bits at a time; the fifth says that more follow.
            yield 16 + number % 16
            number //= 16
        yield int(number)
    tiles = [TILES.index(tile) for tile in "".join(grid.rows)] + [0]
    yield from (first * len(TILES) + second for first, second in zip(tiles[::2], tiles[1::2], strict=False))


def _unpack(symbols: Iterator[int], boards: Sequence[Level]) -> Setup:
    seed, spawn_every, backtracking, width, height = (_number(symbols) for _ in range(5))
    pairs = list(symbols)
    if not (spawn_every and backtracking < 2 and 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(MISTYPED)
    if len(pairs) != (width * height + 1) // 2 or max(pairs) >= len(TILES) ** 2:
        raise ValueError(MISTYPED)
    tiles = "".join(TILES[kind] for pair in pairs for kind in divmod(pair, len(TILES)))
    grid = Grid(tuple(tiles[row * width : (row + 1) * width] for row in range(height)))
    rules = {"spawn_every": spawn_every, "backtracking": bool(backtracking)}
    level = Level("monsterchase", "A friend's board", grid, rules)
    for fault in check_level(level):
        if not fault.warning:
            raise ValueError(f"The board in that code cannot be played. {fault.message}")
    known = next((board for board in boards if _content(board) == _content(level)), level)
    return Setup(known, seed=-(seed // 2) if seed % 2 else seed // 2)


def _number(symbols: Iterator[int]) -> int:
    number = 0
    for place, symbol in enumerate(islice(symbols, 1000)):
        number += symbol % 16 << 4 * place
        if symbol < 16:
            return number
    raise ValueError(MISTYPED)


def _content(level: Level) -> str:
    """All that decides how a board plays. Its name and medals may change without breaking a code."""
    return f"{'/'.join(level.grid.rows)} {level.rules['spawn_every']} {int(level.rules['backtracking'])}"


def _hash(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest(), "big")


def _tag(level: Level) -> list[int]:
    return _fixed(_hash(_content(level)), BOARD_SYMBOLS)


def _find(tag: list[int], boards: Sequence[Level]) -> Level | None:
    return next((board for board in boards if _tag(board) == tag), None)


def _fixed(number: int, length: int) -> list[int]:
    """The lowest symbols of a number, least first."""
    return [number // BASE**place % BASE for place in range(length)]


def _check(symbols: Sequence[int]) -> list[int]:
    rest = 1
    for symbol in symbols:
        rest = (rest * BASE + symbol) % CHECK
    # Highest first, and negated, so that the whole code is a multiple of the prime.
    return _fixed(-rest * BASE**CHECK_SYMBOLS % CHECK, CHECK_SYMBOLS)[::-1]
