"""Monster Chase from text: `chase("O.H. ...O", "start a1, roll 2, move c1", spawn_every=1)`."""

import pytest
import yaml

from engine.core.grid import Grid
from engine.core.match import Match
from engine.core.moves import IllegalMove
from engine.core.rules import Setup
from monsterchase.game import MONSTER_CHASE
from monsterchase.rules.level_keys import DICE


def level(rows, dice=(), keys="", **house_rules):
    """Rows are separated by spaces or new lines. `keys` is YAML. The game must be able to load the level."""
    assert house_rules.keys() <= MONSTER_CHASE.default_rules.keys()
    made = DICE.put(MONSTER_CHASE.level("Test", Grid(tuple(rows.split())), **house_rules), dice)
    for key in MONSTER_CHASE.level_keys:
        if typed := (yaml.load(keys, yaml.BaseLoader) or {}).get(key.name):
            value, faults = key.read(typed)
            assert not faults
            made = key.put(made, value)
    assert len(set(map(len, made.grid.rows))) == 1, "rows are all one length"
    assert not [fault for fault in MONSTER_CHASE.check_level(made) if not fault.warning]
    return made


def chase(rows, moves="", *, seed=0, **house_rules):
    match = Match(MONSTER_CHASE.rules, Setup(level(rows, **house_rules), seed=seed))
    play(match, moves)
    return match


def play(match, moves):
    """Plays moves separated by commas, and returns their events."""
    return [event for move in moves.split(",") if move.strip() for event in match.play(move)]


def legal(match):
    return {str(move) for move in match.legal_moves()}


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
