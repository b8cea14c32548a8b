"""Playing runs in tests. As a program, it plays for ever and prints each move: `python -m tests.running FOLDER`."""

import sys
from itertools import count
from pathlib import Path

from dice_in_the_dark import GAMES
from engine.core.run import Plan
from engine.scenes.runs import run_scene
from engine.storage.run_file import RunFile, RunLevel
from engine.storage.runs import Runs
from tests.storing import Folder

WITH_RUNS = [game for game in GAMES if game.parts.run]


def plan(description, seed=1, tier=1):
    return Plan(seed, tier, next(iter(description.parts.run.kits)))


def bot_moves(description, setup, careless=False):
    rules = description.parts.run
    return rules.bot_match(setup, rules.bots[careless]).moves


class Player:
    """One person's runs, with no window."""

    def __init__(self, home, description, **options):
        self.folder, self.description = Folder(home, **options), description
        self.runs = Runs(home, self.folder.writer)

    def begin(self, seed=1):
        return RunFile.begin(
            self.runs, self.description, self.description.parts.run, plan(self.description, seed)
        )

    def latest(self):
        return RunFile.load(
            self.runs, self.description, next(iter(self.runs.unfinished(self.description.id)))
        )

    def session(self, file):
        """Takes first offers until a level is due."""
        while file.run.standing.offers:
            file.choose(file.rules.bot_choice(file.run, file.rules.bots[1]).id)
        return self.description.session(file.match(), RunLevel(file, file.level_path, self.folder.scores))

    def moves(self, file):
        """Plays the next level as the careless bot would, and yields its session after each move."""
        session = self.session(file)
        for move in bot_moves(self.description, session.match.setup, careless=True):
            session._play(move)
            session.save()
            yield session

    def play_level(self, file):
        *_, session = self.moves(file)
        file.finish_level(session.match)
        return session.match

    def play_to_the_end(self, file):
        while not file.run.standing.outcome:
            self.play_level(file)
        self.folder.writer.finish()


def set_out(game, description, seed=2):
    game.app.go_home(run_scene.begin(game.app, description, plan(description, seed)))
    game.settle()


def choose_offer(game, number=0):
    game.wait(1)
    game.choose([each.id for each in game.scene.controls if each.id.startswith("offer")][number])


def finish_level(game, careless=False):
    """On screen, with a bot's moves."""
    scene, session = game.scene, game.scene.session
    moves = bot_moves(scene.game, session.store.file.run.standing.due, careless)
    assert session.match.moves == moves[: len(session.match.moves)]
    for move in moves[len(session.match.moves) :]:
        session._play(move)
    scene.playback.jump_to_now()
    game.settle()


def on_to_a_level(game):
    while game.screen == "RunScene":
        choose_offer(game)


def finish_run(game):
    """Carelessly, so that it is soon over."""
    while not (game.screen == "RunScene" and game.scene.file.run.standing.outcome):
        on_to_a_level(game)
        finish_level(game, careless=True)
    game.wait(1)


def main(folder, game_id):
    player = Player(folder, next(game for game in GAMES if game.id == game_id))
    for seed in count():
        file = player.begin(seed)
        while not file.run.standing.outcome:
            for session in player.moves(file):
                print(file.name, len(file.run.chapters), len(session.match.moves), flush=True)
            file.finish_level(session.match)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
