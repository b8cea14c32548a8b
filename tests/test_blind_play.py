"""A player who gets only the spoken sentences and the breaths of air. `pytest -s` prints the words."""

import re
from collections import Counter

import pytest

from engine.ui.speech.clips import has_clip, sentences
from tests.driver import key_events

WAYS = {"north": ("up", 0, -1), "east": ("right", 1, 0), "south": ("down", 0, 1), "west": ("left", -1, 0)}
SILENCE_SECONDS = 5  # After this long with no word, it must be the player's move.
MOST_KEYS = 1500


def _side(pan, pitch):
    return "east" if pan > 0 else "west" if pan < 0 else "north" if pitch > 1 else "south"


class Listener:
    """`press` is the whole of what a player has: a key goes in, and words come out."""

    def __init__(self, game):
        self.heard = []
        self.pressed = 0
        self.airs = []  # The sides that were last heard to be open.
        sounds = []
        game.app.audio.play = lambda name, pan=0, pitch=1, volume=1: sounds.append((name, pan, pitch))

        def press(key=None):
            self.pressed += 1
            assert self.pressed < MOST_KEYS, "the player is going round in circles"
            game.spoken.clear()
            sounds.clear()
            game.post(*(key_events(key) if key else ()))
            silence = 0
            while silence < SILENCE_SECONDS:
                before = len(game.spoken) + len(sounds)
                game.wait(0.25, step=0.25)
                silence = 0 if len(game.spoken) + len(sounds) > before else silence + 0.25
            self.words = " ".join(game.spoken)
            self.heard += sentences(self.words)
            print(f"[{key or 'launch'}] {self.words}")
            self.airs = [_side(pan, pitch) for name, pan, pitch in sounds if name == "cavegame/air"]
            assert self.words or sounds, f"'{key}' was met with silence"
            return self.words

        self.press = press

    def key_to(self, purpose):
        """The key that the game has named for this."""
        for sentence in reversed(self.heard):
            if (named := re.search(r"[Pp]ress (\w+)", sentence)) and purpose in sentence:
                return named[1].lower().replace("escape", "esc")
        raise AssertionError(f"nobody said which key is to {purpose}")

    def turn_speech_on(self):
        self.press()
        self.press(self.key_to("hear every menu"))
        assert any("arrow keys" in sentence for sentence in self.heard)

    def find(self, words, key):
        for _ in range(40):
            if words in self.words:
                return
            self.press(key)
        raise AssertionError(f"'{key}' never led to '{words}'")

    def confirm(self):
        return self.press(self.key_to("confirm"))


class Explorer:
    """Red, who keeps a map in their head and heads for the tiles that they have felt least."""

    def __init__(self, listener):
        self.ears = listener
        self.finger = self.piece = (0, 0)
        self.visits, self.traps, self.sides = Counter(), set(), {}
        self.felt, self.has_looked = [], False

    def play(self):
        ears = self.ears
        while not re.search("You escaped|The team wins|Lost in the dark", ears.words):
            if ears.airs:
                self._take_turn()
            elif "Red, roll the die" in ears.words and not self.has_looked:
                self.has_looked = True
                ears.press(ears.key_to("hear all the keys"))
                ears.confirm()
                ears.press(ears.key_to("use your ability"))
                assert "You see the exit" in ears.confirm()
                ears.press(ears.key_to("hear how things stand"))
            else:
                self._note(ears.press(ears.key_to("roll")))

    def _note(self, words):
        """Whether the piece was carried off. Wherever that is, it starts a new corner of the map."""
        if carried := re.search(r"Red (is swept|tumbles|is thrown|lands|has changed|falls|stops)", words):
            self.finger = self.piece = (0, 0) if carried[1] == "is swept" else (100 * self.ears.pressed, 0)
        return bool(carried)

    def _take_turn(self):
        ears, self.finger, self.felt = self.ears, self.piece, [self.piece]
        self._note_sides()
        while step := self._next_step():
            key, tile = step
            words = ears.press(key)
            if "Do it again" in words:
                if tile not in self.traps:
                    self.traps.add(tile)
                    continue
                words = ears.press(key)
            self.felt.append(tile)
            self.visits[tile] += 1
            if re.search("You feel [^.]*(sandpaper|hole|velcro|pipe)", words):
                self.traps.add(tile)
            if self._note(words) or "Red is hurt with no" in words:
                return
            if ears.airs:
                self.finger = tile
                self._note_sides()
            if re.search("no feels left|staples|only move", words):
                break
        self.piece = self.finger
        self._note(ears.press(ears.key_to("move to your finger")))

    def _note_sides(self):
        named = self.ears.airs
        self.sides[self.finger] = [way for name, way in WAYS.items() if name in named]

    def _next_step(self):
        x, y = self.finger
        steps = [(key, (x + right, y + down)) for key, right, down in self.sides[self.finger]]
        steps = [step for step in steps if step[1] not in self.felt]
        safe = [step for step in steps if step[1] not in self.traps]
        if not safe and self.finger == self.piece:
            safe = steps
        return min(safe, key=lambda step: self.visits[step[1]], default=None)


@pytest.fixture
def listener(launch, monkeypatch, request):
    monkeypatch.setattr("cavegame.ui.scenes.fresh_seed", lambda: request.param)
    listener = Listener(launch())
    listener.turn_speech_on()
    return listener


each_cave = pytest.mark.parametrize(
    ("listener", "cave"), [(4, "The Cellar"), (2, "The Old Mine")], indirect=["listener"]
)


def play_through(listener, cave):
    listener.find("The Cave Game", "right")
    listener.confirm()
    listener.find("By the book", "tab")
    listener.confirm()
    listener.find("The Cellar", "tab")
    listener.find(cave, "right")
    listener.confirm()
    Explorer(listener).play()


@each_cave
def test_from_first_launch_through_a_cave_with_eyes_closed(listener, cave):
    play_through(listener, cave)
    assert any(re.search("escapes|is out", sentence) for sentence in listener.heard)


@pytest.mark.release
@each_cave
def test_all_of_that_is_in_the_narrators_own_voice(listener, cave):
    play_through(listener, cave)
    unrecorded = [each for each in listener.heard if not has_clip(each)]
    assert not unrecorded, (
        "if `python -m tools.voice` does not record these, teach tools/voice/script.py of them"
    )
