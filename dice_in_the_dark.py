"""Dice in the Dark: hands the two games to the engine."""

import sys

from cavegame.game import CAVE_GAME
from engine.cli import commands
from monsterchase.game import MONSTER_CHASE

GAMES = (MONSTER_CHASE, CAVE_GAME)


def main() -> int:
    return commands.run(GAMES, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
