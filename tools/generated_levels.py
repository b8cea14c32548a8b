"""How hard generated levels are: bots play ten levels of each game and difficulty, at the medium size.

Run from the project's folder: python -m tools.generated_levels
"""

from dice_in_the_dark import GAMES
from engine.core.generation import DIFFICULTIES
from monsterchase.game import MONSTER_CHASE

LEVELS, GAMES_A_LEVEL, MAX_ROUNDS = 10, 20, 200
PLAYERS = {"monsterchase": [{"bot": "careful"}], "cavegame": [{"players": "1"}, {"players": "3"}]}


def main() -> None:
    for game in GAMES:
        simulator = game.parts.simulator
        for difficulty in DIFFICULTIES:
            levels = [game.generate(seed, *game.sizes["medium"], difficulty) for seed in range(LEVELS)]
            for flags in PLAYERS[game.id]:
                tally = simulator.tally(
                    simulator.play_game(level, number * GAMES_A_LEVEL + seed, flags, MAX_ROUNDS)
                    for number, level in enumerate(levels)
                    for seed in range(GAMES_A_LEVEL)
                )
                if isinstance(survived := tally.pop("survived", None), list):
                    tally["survived rounds 5 and 10"] = survived[4:10:5]
                print(game.id, difficulty, flags, tally, flush=True)
    for difficulty in DIFFICULTIES:
        size, simulator = MONSTER_CHASE.sizes["medium"], MONSTER_CHASE.parts.simulator
        levels = [MONSTER_CHASE.generate(seed, *size, difficulty, "lanterns") for seed in range(LEVELS)]
        for bot, games in (("greedy", GAMES_A_LEVEL), ("coach", GAMES_A_LEVEL // 5)):
            tally = simulator.tally(
                simulator.play_game(level, number * games + seed, {"bot": bot}, MAX_ROUNDS)
                for number, level in enumerate(levels)
                for seed in range(games)
            )
            print(MONSTER_CHASE.id, "lanterns", difficulty, bot, {"won": tally["won"]}, flush=True)


if __name__ == "__main__":
    main()
