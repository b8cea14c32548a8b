"""Records the running game, and measures what a player would hear. It takes about three minutes.

python -m tools.check_sound [directions|turns|monster|levels|seams]...
It needs numpy, and exits with 1 if anything is wrong.
"""

import os
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.core.dice import Roll
from engine.scenes.game_scenes import scenes_of

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", PYGAME_HIDE_SUPPORT_PROMPT="1")

import numpy as np
import pygame

from cavegame.game import CAVE_GAME
from cavegame.ui.play.play_scene import CavePlayScene
from dice_in_the_dark import GAMES
from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.scenes import launch
from engine.storage.folders import shipped
from engine.ui import preferences
from tools.sounds.synth import RATE, Signal, peak, rms

SOUNDS = shipped("assets") / "sounds"
CROSSROADS = ("XX.XE", "X.S..", "XX.XJ", "XXXXX", "M.XXX")
PARTY = (
    {"color": "red", "ability": "clairvoyant"},
    {"color": "blue", "ability": "toolkit", "bot": "yes"},
    {"color": "green", "ability": "beartrap", "bot": "yes"},
)
EYES_CLOSED = {"way": "eyes closed"}
PLAY_SECONDS = 30
STONE_SECONDS = 0.16  # After that come the breaths of air.
WINDING = ("S...XXX", "X.X...E", "XJXX.XX", "XXXXXXX", "M.XXXXX")
LONGEST_TURN = 10
REACTION = 0.3  # Seconds that the player takes over each key, once all has been heard.
AUDIBLE = 10 ** (-50 / 20)

Finding = tuple[str, bool]  # A line of the report, and whether it is as it should be.


class Recording:
    """The real program in real time. SDL writes what it plays to a file, as 16-bit stereo."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "played.raw"
        os.environ["SDL_DISKAUDIOFILE"] = str(self._file)
        self.app = launch.start(GAMES, folder)
        self.app.wake_devices()
        self.app.draw = lambda: None  # type: ignore[method-assign]
        self._mark = 0

    def volumes(self, music: int, effects: int, voice: int) -> None:
        for setting, percent in zip(
            (preferences.MUSIC, preferences.EFFECTS, preferences.VOICE), (music, effects, voice), strict=True
        ):
            self.app.settings[setting] = f"{percent}%"

    def run(self, seconds: float, key: str = "") -> None:
        if key:
            facts = {"key": pygame.key.key_code(key), "scancode": 0, "mod": 0}
            pygame.event.post(pygame.Event(pygame.KEYDOWN, facts))
            pygame.event.post(pygame.Event(pygame.KEYUP, facts))
        last = time.monotonic()
        end = last + seconds
        while last < end:
            time.sleep(1 / 60)
            before, last = last, time.monotonic()
            self.app.frame(last - before)

    def cut(self) -> Signal:
        """All that was played since the last cut, in two columns."""
        start, self._mark = self._mark, self._file.stat().st_size // 4 * 4
        samples = np.fromfile(self._file, "<i2", (self._mark - start) // 2, offset=start)
        return samples.reshape(-1, 2) / 32768

    def resume(self, game_id: str, setup: Setup, *moves: str) -> None:
        game = next(game for game in GAMES if game.id == game_id)
        match = Match(game.rules, setup)
        for move in moves:
            match.play(move)
        self.app.go_home(scenes_of(game).resume(self.app, match))


def decibels(ratio: float) -> float:
    return float(20 * np.log10(max(ratio, 1e-9)))


def centroid(sound: Signal) -> float:
    power = np.abs(np.fft.rfft(sound.sum(axis=1))) ** 2
    return float(np.average(np.fft.rfftfreq(len(sound), 1 / RATE), weights=power))


def directions(recording: Recording) -> Iterator[Finding]:
    """The finger feels bare stone on each side of the piece, with the music and the voice turned down."""
    rules = next(game for game in GAMES if game.id == "cavegame").default_rules
    level = Level("cavegame", "Crossroads", Grid(CROSSROADS), rules)
    recording.volumes(0, 80, 0)
    heard = {}
    for name, key in (("east", "right"), ("west", "left"), ("north", "up"), ("south", "down")):
        recording.resume("cavegame", Setup(level, PARTY[:1], EYES_CLOSED), "roll 3")
        recording.app.scene.ambience = ""
        recording.run(1.5)
        recording.cut()
        random.seed(1)  # The same one of the stone's variants each time.
        recording.run(STONE_SECONDS, key)
        heard[name] = recording.cut()
    for name, sound in heard.items():
        lean = decibels(rms(sound[:, 1]) / rms(sound[:, 0]))
        pitch = 12 * np.log2(centroid(sound) / centroid(heard["east"]))
        fine = {
            "east": lean > 10,
            "west": lean < -10,
            "north": abs(lean) < 1 and pitch > 2,
            "south": abs(lean) < 1 and pitch < -2,
        }[name]
        yield (
            f"{name}: right ear {lean:+.1f} dB over left, {centroid(sound):.0f} Hz, {pitch:+.1f} semitones",
            fine,
        )


def _cave(recording: Recording, rows: tuple[str, ...], *moves: str) -> CavePlayScene:
    setup = Setup(CAVE_GAME.level("Test", Grid(rows)), PARTY[:1], EYES_CLOSED | {"hearing": "yes"})
    recording.resume(CAVE_GAME.id, setup, *moves)
    scene = recording.app.scene
    assert isinstance(scene, CavePlayScene)
    scene.ambience = ""  # So that silence can be told from sound.
    return scene


def _hear_out(recording: Recording, key: str = "") -> Signal:
    """Until the game waits, and has been silent for as long as a player takes to react."""
    recording.run(REACTION + 0.1, key)
    sound = recording.cut()
    scene = recording.app.scene
    assert isinstance(scene, CavePlayScene)
    while not scene.waiting or recording.app.speech.busy or peak(sound[-round(REACTION * RATE) :]) > AUDIBLE:
        recording.run(0.03)
        sound = np.concatenate([sound, recording.cut()])
    return sound


def turns(recording: Recording) -> Iterator[Finding]:
    """From the call to roll until the piece has moved, by a player who lets every word and sound finish."""
    recording.volumes(0, 80, 100)
    for keys in (["right"] * 2, ["right"] * 3, ["right"] * 3 + ["down"]):
        scene = _cave(recording, WINDING)
        scene.session.next_roll = lambda: Roll(4)  # type: ignore[method-assign]
        recording.app.speech.hush()  # The keys are explained once in a game, and are no part of a turn.
        recording.cut()
        recording.app.audio.play("cavegame/turn")
        heard = [_hear_out(recording, key) for key in ("", "return", *keys)]
        recording.run(0.02, "return")
        while not scene.board_view.view.monsters_turn:
            recording.run(0.02)
        seconds = (sum(map(len, heard)) + len(recording.cut())) / RATE
        yield f"a turn of {len(keys)} feels with eyes closed: {seconds:.1f} s", seconds <= LONGEST_TURN


def monster(recording: Recording) -> Iterator[Finding]:
    """It ends 3 or 6 steps away, to the east or the west. Only the side may be heard."""
    recording.volumes(0, 80, 0)
    for side in (1, -1):
        levels = []
        for steps in (3, 6):
            rows = tuple(row.ljust(12, "X")[::side] for row in ("S." + "." * steps + "M", "JE"))
            first = Tile(0, 1 if side > 0 else 10)
            scene = _cave(recording, rows, "roll 1", f"feel {first}", f"move {first}", "roll 1")
            recording.app.speech.hush()
            while not scene.board_view.view.heard:
                recording.cut()
                recording.run(0.01)
            recording.run(0.85)
            sound = recording.cut()
            levels.append([decibels(peak(sound[:, ear])) for ear in (0, 1)])
            recording.run(0.6)
        lean, apart = levels[0][1] - levels[0][0], float(np.abs(np.subtract(*levels)).max())
        name = "east" if side > 0 else "west"
        words = (
            f"footsteps to the {name}: right ear {lean:+.1f} dB over left, 3 and 6 steps {apart:.1f} dB apart"
        )
        yield words, lean * side > 10 and apart < 0.5


def _loudest(name: str, sound: Signal) -> Finding:
    clipped = int((np.abs(sound) >= 32767 / 32768).sum())
    words = (
        f"{name}, {len(sound) / RATE:.0f} s: peak {decibels(peak(sound)):.1f} dBFS, {clipped} samples clipped"
    )
    return words, not clipped


def levels(recording: Recording) -> Iterator[Finding]:
    """Every volume at 100%. Play may not come to the loudest effects, so each is also played over the narrator."""
    app, rng = recording.app, random.Random(1)
    recording.volumes(100, 100, 100)
    app.settings[preferences.SPEECH] = "on"
    for game in GAMES:
        level = app.library.as_shipped(game)[0]
        assert level, "the shipped levels load"
        cave = game.id == "cavegame"
        recording.resume(game.id, Setup(level, PARTY * cave, EYES_CLOSED if cave else {}, seed=1))
        recording.cut()
        for _ in range(PLAY_SECONDS):
            recording.run(1, rng.choice(("return", "return", "return", "up", "down", "left", "right")))
        yield _loudest(f"{game.title}, played", recording.cut())
        for file in sorted((SOUNDS / game.id).glob("*-1.ogg")):
            if file.name.startswith("ambience"):
                continue
            app.speech.hush()
            app.speech.say("Welcome to Dice in the Dark.")
            app.audio.play(f"{game.id}/{file.stem.removesuffix('-1')}")
            recording.run(1.2)
        yield _loudest(f"{game.title}, every effect", recording.cut())


def seams(recording: Recording) -> Iterator[Finding]:
    """Each loop is played across its end. A click would be a step larger than those around it."""
    pygame.mixer.stop()
    for file in sorted(SOUNDS.glob("*/music*.ogg")):
        pygame.mixer.music.load(file)
        pygame.mixer.music.set_volume(1)
        start = pygame.Sound(file).get_length() - 1
        time.sleep(0.3)
        recording.cut()
        pygame.mixer.music.play(loops=-1, start=start)
        time.sleep(2.5)
        sound = recording.cut()
        sound = sound[np.flatnonzero(sound.any(axis=1))[0] :][: 2 * RATE]
        near = slice(RATE - RATE // 200, RATE + RATE // 200)
        steps = np.abs(np.diff(sound, axis=0)).max(axis=1)
        step = steps[near].max() / np.delete(steps, near).max()
        gap = int(np.diff(np.flatnonzero(sound.any(axis=1))).max()) - 1
        name = file.relative_to(SOUNDS).as_posix()
        yield (
            f"{name}: step at the seam {step:.2f} of the largest near it, gap {gap} samples",
            step < 1.5 and gap < 5,
        )


def main() -> int:
    wrong = 0
    with TemporaryDirectory() as folder:
        recording = Recording(Path(folder))
        for check in (directions, turns, monster, levels, seams):
            if sys.argv[1:] and check.__name__ not in sys.argv:
                continue
            for words, fine in check(recording):
                print("ok   " if fine else "WRONG", words, flush=True)
                wrong += not fine
        recording.app.close()
        pygame.quit()
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main())
