"""Each game's busiest frames at 1080p and 4K, against a bare full-window blit and flip in between them."""

import gc
import random
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import pygame

from cavegame import simulation as cave_bots
from cavegame.game import CAVE_GAME
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.match import Match, Step
from engine.core.rules import Setup
from engine.core.run import Plan
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.runs import run_scene
from engine.storage.run_file import RunFile
from engine.ui.scene import Scene
from monsterchase.ai.odds import risks
from monsterchase.game import MONSTER_CHASE
from monsterchase.ui.assists import SHOW_ODDS
from monsterchase.ui.play_scene import ChasePlayScene
from tests.driver import Driver, key_events

FRAMES, FEWER_FRAMES = 1500, 600
RUN_DEPTH = 3
_BOTS_MATCHES: dict[tuple[str, int, int], Match] = {}  # By game, seed and level: each is played only once.
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}


def _chase(game: Driver, huge: bool) -> Scene:
    """Odds on, and five monsters from the start."""
    game.set(SHOW_ODDS, "on")
    level = (
        MONSTER_CHASE.generate(1, 128, 128, "easy") if huge else game.app.library.as_shipped(MONSTER_CHASE)[0]
    )
    match = Match(MONSTER_CHASE.rules, Setup(level, seed=int(game.app.time * 1000)))
    match.play(match.legal_moves()[0])
    match.steps[-1] = Step(
        replace(match.state, monsters=match.state.monsters * 5, kinds=match.state.kinds * 5), ()
    )
    return ChasePlayScene(game.app, MONSTER_CHASE, MONSTER_CHASE.session(match))


def _journey(game: Driver, huge: bool) -> Scene:
    """The journey's last level, with shared dice and every kind of monster."""
    level = game.app.library.shipped_packs(MONSTER_CHASE)[0].levels[-1].level
    return scenes_of(MONSTER_CHASE).try_out(game.app, level)


def _cave(game: Driver, huge: bool) -> Scene:
    """Four bots, some way into the largest cave."""
    level = CAVE_GAME.generate(1, 128, 128, "easy") if huge else game.app.library.as_shipped(CAVE_GAME)[-1]
    played = cave_bots.play_game(level, 1, {"players": "4", "dm": "wandering"}, max_rounds=25)
    return CavePlayScene(game.app, CAVE_GAME, CAVE_GAME.session(played.branch(len(played.moves) * 2 // 3)))


def _run(played: Game, game: Driver, huge: bool, seed: int = 1) -> Scene:
    """A few levels in, with what a bot has gathered by then. It is saved at every move, as a player's is."""
    rules, bot = played.parts.run, played.parts.run.bots[0]
    file = RunFile.begin(game.app.person.runs, played, rules, Plan(seed, 1, next(iter(rules.kits))))
    while not file.run.standing.due or file.run.depth < RUN_DEPTH:
        if file.run.standing.outcome:  # The bot did not get so far.
            return _run(played, game, huge, seed + 1)
        if due := file.run.standing.due:
            key = (played.id, seed, len(file.run.chapters))
            _BOTS_MATCHES[key] = _BOTS_MATCHES.get(key) or rules.bot_match(due, bot)
            file.finish_level(_BOTS_MATCHES[key])
        else:
            file.choose(rules.bot_choice(file.run, bot).id)
    return run_scene.scene_for(game.app, file)


def _film(
    name: str, make: Callable[[Driver, bool], Scene], huge: bool, size: tuple[int, int], frames: int
) -> None:
    with tempfile.TemporaryDirectory() as home:
        game = Driver(Path(home), size)
        game.draws = True
        gc.freeze()  # As the program does, once its menu is up.
        app, plain, ours, bare = game.app, pygame.Surface(size), [], []
        scene, chance = None, random.Random(1)
        while len(ours) < frames:
            if app.scene is not scene:
                app.go_home(scene := make(game, huge))
                game.wait(0.5)  # The fade from the last screen, and its first drawing, are no frames of play.
            before = time.thread_time()
            if isinstance(scene, ChasePlayScene) and scene.waiting and len(ours) % 40 == 0:
                odds = risks(scene.state)
                moves = scene.session.match.legal_moves()
                if scene.session.match.waits_for_die:
                    scene.roll()
                else:
                    scene.play(min(odds, key=odds.__getitem__) if odds else moves[0])
            elif isinstance(scene, CavePlayScene) and scene.waiting and len(ours) % 20 == 0:
                for event in key_events(chance.choice(("enter", "up", "down", "left", "right"))):
                    pygame.event.post(event)
            app.idle = 0
            app.frame(1 / 60)
            between = time.thread_time()
            app.canvas.surface.blit(plain)
            app.window.native.flip()
            if app.scene is scene:
                ours.append(between - before)
                bare.append(time.thread_time() - between)
        game.close()
    unit = median(bare)
    worst = quantiles(ours, n=100)[98]
    print(
        f"{name}: median {median(ours) / unit:.1f}x, 99th percentile {worst / unit:.1f}x (1x is {unit * 1000:.2f} ms)"
    )


FILMS = (
    ("Monster Chase", _chase, False),
    ("Monster Chase, 128x128", _chase, True),
    ("the journey's last level", _journey, False),
    ("The Long Night", partial(_run, MONSTER_CHASE), False),
    ("the Cave Game", _cave, False),
    ("the Cave Game, 128x128", _cave, True),
    ("The Descent", partial(_run, CAVE_GAME), False),
)


def measure(quick: bool) -> None:
    for label in ["1080p"] if quick else SIZES:
        for name, make, huge in FILMS:
            _film(f"{label}, {name}", make, huge, SIZES[label], FEWER_FRAMES if quick else FRAMES)
