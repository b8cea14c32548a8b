"""Ways to let the bots play in a test."""

from pathlib import Path

from cavegame.ai.dm import monster_move
from cavegame.ai.teammates import Teammates
from cavegame.game import CAVE_GAME
from cavegame.options import Temper
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from engine.formats.levels.reading import read_level
from engine.formats.packs import folder_contents

CAVES = sorted((Path(__file__).parents[3] / "levels" / "cavegame").glob("*.yaml"))
JOURNEY = folder_contents(CAVES[0].parent / "journey", [CAVE_GAME]).levels
# Six of the journey's caves as release 0.2.0 shipped them: mazes, on the clock.
MAZES = sorted((Path(__file__).parents[2] / "fixtures/0.2.0/shipped/cavegame/journey").glob("*.yaml"))


def load(path):
    return read_level(path, [CAVE_GAME]).level


def shipped(name):
    (path,) = [path for path in CAVES if name in path.stem]
    return load(path)


def teammates_of(match, colors):
    return Teammates(CaveSession(match), colors, match.setup.seed)


def ask(match, bots):
    return teammates_of(match, bots.split()).next_move()


def act(match, bots):
    """Plays the bots' moves until it has none. Returns them as one text, and the remarks."""
    teammates, decisions = teammates_of(match, bots.split()), []
    while decision := teammates.next_move():
        match.play(decision.move)
        decisions.append(decision)
    moves = ", ".join(str(decision.move) for decision in decisions)
    return moves, [decision.remark for decision in decisions if decision.remark]


def die_or_monster(match):
    """The die or the monster's move that the game waits for, if it does."""
    if match.waits_for_die:
        return match.next_roll()
    return monster_move(match, Temper.HUNTING) if match.state.phase is Phase.MONSTER_MOVE else None


def run(match, bots, rounds, human=None):
    """Plays on, yielding what the team said before each move. `human` picks the humans' moves."""
    teammates = teammates_of(match, bots.split())
    while not match.is_over and match.state.round <= rounds:
        decision = teammates.next_move()
        yield decision
        match.play(decision.move if decision else die_or_monster(match) or human(match))
