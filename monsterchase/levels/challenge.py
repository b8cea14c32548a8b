"""The same board and the same dice for everyone: the daily challenge, and codes to send to a friend.

Codes are a released format. A game gets the oldest kind that holds it, and D holds any.

    short   A, 3 symbols for a shipped board, 6 for the seed, 2 of check
    long    B, numbers (seed, spawn_every, backtracking, width, height), two tiles a symbol, 2 of check
    long    C, the same with every house rule, then the listed dice (rounds, dice a round, each die), a tile a symbol
    long    D, numbers (seed, how many house rules, each of them, width, height), a tile a symbol, then the level's
            own keys as JSON in base 32, 2 of check
"""

import datetime
import json
from base64 import b32decode, b32encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain, islice, zip_longest
from math import ceil
from string import ascii_uppercase

from engine.core.grid import FLOOR, MAX_SIDE, Grid
from engine.core.level import Level, Typed
from engine.core.rules import Setup
from engine.core.words import Message, tr
from monsterchase.levels.checks import check_level
from monsterchase.levels.generator import blank_level
from monsterchase.rules.house_rules import HOUSE_RULES
from monsterchase.rules.level_keys import DICE, LEVEL_KEYS
from monsterchase.rules.own_monsters import OWN_MONSTERS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U.
BASE = len(ALPHABET)
MISREADINGS = str.maketrans("OIL", "011")
SHORT, ANY = "A", "D"
_RFC_ALPHABET = ascii_uppercase + "234567"
ANY_TILE = FLOOR + ascii_uppercase
BOARD_SYMBOLS, SEED_SYMBOLS, CHECK_SYMBOLS = 3, 6, 2
SEEDS = BASE**SEED_SYMBOLS
CHECK = 1021  # A prime, so that no wrong symbol and no swap of neighbours can pass.
GROUP = 4
LONGEST = 40_000  # Characters. The largest board takes half as many.

MISTYPED = Message(
    "That code has a typing mistake or a piece missing. Compare it with your friend's, and try again."
)
NEWER = Message("That code is mistyped, or from a newer version. Check it, or update the game.")


@dataclass(frozen=True)
class LongCode:
    """What the codes with one first letter can carry. Any other house rule is at its default."""

    tiles: str
    rules: tuple[str, ...]
    dice: bool = False

    @property
    def tiles_a_symbol(self) -> int:
        return 2 if len(self.tiles) ** 2 <= BASE else 1

    def holds(self, level: Level) -> bool:
        tiles, rules = set("".join(level.grid.rows)), set(level.stated_rules)
        keys = {DICE} if self.dice else set()
        return tiles <= set(self.tiles) and rules <= set(self.rules) and set(level.extras) <= keys


# Oldest first. Never change a row: its codes are in players' hands.
LONG_CODES = {
    "B": LongCode(".XOHA", ("spawn_every", "backtracking")),
    "C": LongCode(
        ".XOHALEPMWSG", ("spawn_every", "backtracking", "shared_dice", "hearts_burn", "rounds"), dice=True
    ),
}


# By fingerprint. With any other list, some days would differ between one player's game and another's.
DAILY_BOARDS = (
    "75563765a3d40230",  # The Clearing
    "61e94169a3d40230",  # Fairy Ring
    "026c3ce0a3d40230",  # The Ford
    "0173384fa3d40230",  # The Orchard
    "b4c20acd38a7e8e4",  # No Way Back
    "9e879ceda3d40230",  # Two Camps
    "2e83ef3fa3d40230",  # Thorn Hedges
    "75521618a7597e82",  # Full Moon
    "b76c8796a3d40230",  # Will-o'-the-Wisp
    "ac8f66c3a3d40230",  # Last Light
)


def daily(day: datetime.date, boards: Sequence[Level]) -> Setup:
    """Each board draws its own lot for the day, so a missing board changes only the days that were its own."""
    listed = [board for board in boards if board.fingerprint in DAILY_BOARDS] or boards
    board = max(listed, key=lambda board: _hash(f"{day.isoformat()} {_content(board)}"))
    return Setup(board, seed=_hash(day.isoformat()) % SEEDS)


def code_for(setup: Setup, boards: Sequence[Level]) -> str:
    """The oldest kind of code that holds the game. Raises ValueError with a sentence for the player."""
    level = setup.level
    shipped = _find(_tag(level), boards)
    if shipped and _content(shipped) == _content(level) and 0 <= setup.seed < SEEDS:
        symbols = [ALPHABET.index(SHORT), *_tag(level), *_fixed(setup.seed, SEED_SYMBOLS)]
    elif letter := next((letter for letter, kind in LONG_CODES.items() if kind.holds(level)), None):
        symbols = [ALPHABET.index(letter), *_pack(setup, LONG_CODES[letter])]
    else:
        symbols = [ALPHABET.index(ANY), *_pack_any(setup)]
    text = "".join(ALPHABET[symbol] for symbol in symbols + _check(symbols))
    code = "-".join(text[start : start + GROUP] for start in range(0, len(text), GROUP))
    if len(code) > LONGEST:
        raise ValueError(tr("No code can hold this board. Send your friend its file."))
    return code


def from_code(code: str, boards: Sequence[Level]) -> Setup:
    """Raises ValueError with a sentence for the player."""
    first, *symbols = _read(code)
    letter = ALPHABET[first]
    if letter in LONG_CODES or letter == ANY:
        return _unpack(iter(symbols), LONG_CODES.get(letter), boards)
    if letter != SHORT:
        raise ValueError(NEWER())
    if len(symbols) != BOARD_SYMBOLS + SEED_SYMBOLS:
        raise ValueError(MISTYPED())
    board = _find(symbols[:BOARD_SYMBOLS], boards)
    if board is None:
        raise ValueError(
            tr("That code is for a board that this version lacks. Use the same version as your friend.")
        )
    return Setup(board, seed=sum(s * BASE**place for place, s in enumerate(symbols[BOARD_SYMBOLS:])))


def _read(code: str) -> list[int]:
    if len(code) > LONGEST:
        raise ValueError(tr("That is too long to be a code. Paste only the code itself."))
    letters = [letter for letter in code if letter.isalnum()]
    if not letters:
        raise ValueError(tr("There is no code here. Type the letters and digits that your friend gave you."))
    symbols = []
    for letter in letters:
        plain = letter.upper().translate(MISREADINGS)
        if len(plain) != 1 or plain not in ALPHABET:
            raise ValueError(
                tr(
                    "No code has '{letter}' in it. Compare it with your friend's, and try again.",
                    letter=letter,
                )
            )
        symbols.append(ALPHABET.index(plain))
    body, check = symbols[:-CHECK_SYMBOLS], symbols[-CHECK_SYMBOLS:]
    if not body or check != _check(body):
        raise ValueError(MISTYPED())
    return body


def _pack(setup: Setup, kind: LongCode) -> Iterator[int]:
    grid, rules, listed = setup.level.grid, setup.level.rules, DICE.of(setup.level)
    dice = (len(listed), len(listed[0]) if listed else 0, *chain(*listed)) if kind.dice else ()
    yield from _numbers(
        _unsigned(setup.seed), *(rules[key] for key in kind.rules), *dice, grid.width, grid.height
    )
    tiles = [kind.tiles.index(tile) for tile in "".join(grid.rows)]
    if kind.tiles_a_symbol == 1:
        yield from tiles
    else:
        pairs = zip_longest(tiles[::2], tiles[1::2], fillvalue=0)
        yield from (first * len(kind.tiles) + second for first, second in pairs)


def _pack_any(setup: Setup) -> Iterator[int]:
    """House rules go by their place in `HOUSE_RULES`. Photos stay at home."""
    grid, rules, keys = setup.level.grid, setup.level.rules, setup.level.written_extras
    values = [rules[rule.key] for rule in HOUSE_RULES]
    yield from _numbers(_unsigned(setup.seed), len(values), *values, grid.width, grid.height)
    yield from map(ANY_TILE.index, "".join(grid.rows))
    if rows := OWN_MONSTERS.of(setup.level):
        keys[OWN_MONSTERS.name] = {
            letter: {key: value for key, value in row.items() if key != "picture"}
            for letter, row in rows.items()
        }
    if keys:
        text = b32encode(json.dumps(keys, ensure_ascii=False, separators=(",", ":")).encode()).decode()
        yield from map(_RFC_ALPHABET.index, text.rstrip("="))


def _unsigned(seed: int) -> int:
    return 2 * abs(seed) + (seed < 0)


def _numbers(*numbers: int) -> Iterator[int]:
    for number in numbers:
        while number >= 16:  # Four bits at a time; the fifth says that more follow.
            yield 16 + number % 16
            number //= 16
        yield int(number)


def _unpack_rules(symbols: Iterator[int], keys: Sequence[str]) -> dict[str, int]:
    stated = {key: _number(symbols) for key in keys}
    rules: dict[str, int] = {}
    for rule in HOUSE_RULES:
        value = stated.get(rule.key, rule.default)
        if value < rule.least or (rule.is_switch and value > 1) or (rule.since > 2 and value > rule.most):
            raise ValueError(MISTYPED())
        rules[rule.key] = bool(value) if rule.is_switch else value
    return rules


def _unpack_dice(symbols: Iterator[int]) -> tuple[tuple[int, ...], ...]:
    rounds, each = _number(symbols), _number(symbols)
    if rounds and not each:
        raise ValueError(MISTYPED())
    return tuple(tuple(_number(symbols) for _ in range(each)) for _ in range(rounds))


def _unpack_grid(symbols: Iterator[int], kind: LongCode) -> Grid:
    width, height = _number(symbols), _number(symbols)
    packed = list(symbols)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(MISTYPED())
    share = kind.tiles_a_symbol
    if len(packed) != ceil(width * height / share) or max(packed) >= len(kind.tiles) ** share:
        raise ValueError(MISTYPED())
    if share == 2:
        packed = [tile for pair in packed for tile in divmod(pair, len(kind.tiles))]
    tiles = "".join(kind.tiles[tile] for tile in packed)
    return Grid(tuple(tiles[row * width : (row + 1) * width] for row in range(height)))


def _unpack_any(symbols: Iterator[int]) -> Level:
    many = _number(symbols)
    if many > len(HOUSE_RULES):
        raise ValueError(NEWER())
    rules = _unpack_rules(symbols, [rule.key for rule in HOUSE_RULES[:many]])
    width, height = _number(symbols), _number(symbols)
    tiles = list(islice(symbols, min(width * height, MAX_SIDE**2)))
    grid = _unpack_grid(chain(_numbers(width, height), tiles), LongCode(ANY_TILE, ()))
    level, text = blank_level(grid, **rules), "".join(_RFC_ALPHABET[symbol] for symbol in symbols)
    try:
        keys = _as_typed(json.loads(b32decode(text + "=" * (-len(text) % 8)) or "{}"))
    except (ValueError, RecursionError):
        raise ValueError(MISTYPED()) from None
    if not isinstance(keys, dict):
        raise ValueError(MISTYPED())
    for key in LEVEL_KEYS:
        if (typed := keys.pop(key.name, "")) and key.fits(typed):
            value, faults = key.read(typed)
            if faults:
                raise ValueError(NEWER())
            level = key.put(level, value)
    known = "".join(symbol.letters for symbol in level.symbols) + level.own_letters
    if keys or not set("".join(grid.rows)) <= set(known):
        raise ValueError(NEWER())
    return level


def _as_typed(value: object) -> Typed:
    if isinstance(value, dict):
        return {key: _as_typed(each) for key, each in value.items()}
    return [*map(_as_typed, value)] if isinstance(value, list) else str(value)


def _unpack(symbols: Iterator[int], kind: LongCode | None, boards: Sequence[Level]) -> Setup:
    seed = _number(symbols)
    if kind:
        rules = _unpack_rules(symbols, kind.rules)
        dice = _unpack_dice(symbols) if kind.dice else ()
        level = DICE.put(blank_level(_unpack_grid(symbols, kind), **rules), dice)
    else:
        level = _unpack_any(symbols)
    level = replace(level, name=tr("A friend's board"))
    for fault in check_level(level):
        if not fault.warning:
            raise ValueError(f"{tr('The board in that code cannot be played.')} {fault.message}")
    known = next((board for board in boards if _content(board) == _content(level)), level)
    return Setup(known, seed=-(seed // 2) if seed % 2 else seed // 2)


def _number(symbols: Iterator[int]) -> int:
    number = 0
    for place, symbol in enumerate(islice(symbols, 1000)):
        number += symbol % 16 << 4 * place
        if symbol < 16:
            return number
    raise ValueError(MISTYPED())


def _content(level: Level) -> str:
    """All that decides how a board plays. Its name and medals may change without breaking a code."""
    rules = level.stated_rules
    words = ["/".join(level.grid.rows), *(str(int(rules.pop(key))) for key in LONG_CODES["B"].rules)]
    words += [f"{key}={int(rules[key])}" for key in sorted(rules)]
    words += ["".join(map(str, dice)) for dice in DICE.of(level)]
    later = (key.fingerprint(value) for key, value in level.extras.items() if key != DICE)
    return " ".join([*words, *filter(None, later)])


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
