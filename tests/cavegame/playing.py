"""The Cave Game from text: `cave("S.^.E JXXXM", "roll 2, feel b1", party="clairvoyant shoes")`."""

import pytest

from cavegame.game import CAVE_GAME
from cavegame.rules.party import COLORS
from engine.core.grid import Grid
from engine.core.level import Level
from engine.core.match import Match
from engine.core.moves import IllegalMove
from engine.core.rules import Setup

MONSTER_PACES = "roll 2, monster b3"  # A whole turn of the monster that `corridor` walls in.


def corridor(row):
    """A cave with this as its first row, the jail at a2, and the monster walled in at b3."""
    return " ".join(line.ljust(len(row), "X") for line in (row, "J", "XM."))


def level(rows, **house_rules):
    """Rows are separated by spaces or new lines. The level must be one that the game would load."""
    assert house_rules.keys() <= CAVE_GAME.default_rules.keys()
    made = Level(CAVE_GAME.id, "Test", Grid(tuple(rows.split())), CAVE_GAME.default_rules | house_rules)
    assert len(set(map(len, made.grid.rows))) == 1, "rows are all one length"
    assert not [fault for fault in CAVE_GAME.check_level(made) if not fault.warning]
    return made


def seats(party):
    """Abilities separated by spaces go to red, blue, green and yellow."""
    return tuple({"color": COLORS[seat], "ability": ability} for seat, ability in enumerate(party.split()))


def cave(
    rows,
    moves="",
    *,
    party="clairvoyant",
    ordered=True,
    forgiving=False,
    hearing=False,
    seed=0,
    **house_rules,
):
    """Unless `ordered` is false, the dice for the order come before `moves`, and give the seat order."""
    players, options = seats(party), {"rules": "forgiving"} if forgiving else {}
    options |= {"hearing": "yes"} if hearing else {}
    match = Match(CAVE_GAME.rules, Setup(level(rows, **house_rules), players, options, seed))
    if ordered and len(players) > 1:
        play(match, ",".join(f"roll {6 - seat}" for seat in range(len(players))))
    play(match, moves)
    return match


def play(match, moves):
    """Plays moves separated by commas, and returns their events."""
    return [event for move in moves.split(",") if move.strip() for event in match.play(move)]


def legal(match):
    """The legal moves as text, abilities aside."""
    return {str(move) for move in match.legal_moves() if move.verb != "use"}


def uses(match, color):
    """What may follow `use COLOR` now: {"toolkit b1", "toolkit a2"}."""
    prefix = f"use {color} "
    return {text.removeprefix(prefix) for text in map(str, match.legal_moves()) if text.startswith(prefix)}


def targets(match, verb):
    """The tiles that the legal moves with this verb name, in reading order: "b1 a2"."""
    return " ".join(map(str, sorted(move.tile for move in match.legal_moves() if move.verb == verb)))


def refusal(match, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    return str(refused.value)


def position(match, *keys):
    """The value of one key of `replay --json`, or a tuple of several."""
    values = tuple(match.rules.position(match.state)[key] for key in keys)
    return values if len(values) > 1 else values[0]


def plight(match, color="red"):
    """How and where a player is: "free c1", "pit d1", "jail a2", "escaped" or "out"."""
    player = match.state.player(color)
    return f"{player.status} {player.at}" if player.in_cave else str(player.status)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
