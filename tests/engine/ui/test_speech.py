import os
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pygame
import pytest

from engine.storage.settings import Settings
from engine.storage.writer import Writer
from engine.ui import preferences
from engine.ui.audio.mixer import VOICE_CHANNEL, Mixer
from engine.ui.speech import speakers, speech, system_voice
from engine.ui.speech.clips import clip_path, load_clip, sentences
from engine.ui.speech.speech import NO_VOICE, Speech
from engine.ui.speech.system_voice import SystemVoice

RECORDED, ALSO_RECORDED = "Speech is on.", "Speech is off."
FREE = "Aunt Mabel's cavern."


def until(condition):
    """The system voice has a thread of its own."""
    for _ in range(10_000):
        if condition():
            return
        time.sleep(0.001)
    raise AssertionError("it never happened")


class FakeSpeaker:
    def __init__(self, is_screen_reader=False, knows_when_done=False, broken=False):
        self.is_screen_reader, self.knows_when_done, self.broken = is_screen_reader, knows_when_done, broken
        self.said, self.stops, self.speaking = [], 0, True

    def say(self, text, volume, rate):
        self.rate = rate
        if self.broken:
            raise OSError("gone")
        self.said.append(text)

    def is_speaking(self):
        return self.speaking

    def stop(self):
        self.stops += 1


class Room:
    """Speech with the real clips and mixer. `heard` has who was given what, in order."""

    def __init__(self, folder, monkeypatch, *found, sound=True):
        self.settings = Settings(folder, Writer(folder, print))
        self.settings.toggle(preferences.SPEECH)
        audio, system = Mixer(self.settings), SystemVoice(lambda: iter(found))
        if sound:
            audio.open()
        until(lambda: not system.is_searching)
        self.speech, self.heard, say = Speech(self.settings, audio, system), [], system.say
        system.say = lambda text, *how: self.heard.append(("system", text)) or say(text, *how)
        monkeypatch.setattr(
            speech, "load_clip", lambda text, rate: self.heard.append(("clip", text)) or load_clip(text, rate)
        )

    def begin(self, text, **options):
        self.speech.say(text, **options)
        self.speech.update(0.01)

    def finish(self):
        for _ in range(600):
            if not self.speech.busy:
                return self.heard
            self.speech.update(0.1)
        raise AssertionError("it is still busy after a minute")


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setattr(system_voice, "STARTING_SECONDS", 0)
    yield lambda *found, **options: Room(tmp_path, monkeypatch, *found, **options)
    pygame.mixer.quit()


def test_text_is_cut_into_whole_sentences():
    assert sentences(" Run!  It is 4:30.\nIs it a.yaml? Yes") == [
        "Run!",
        "It is 4:30.",
        "Is it a.yaml?",
        "Yes",
    ]
    assert sentences(" ") == []


def test_no_text_names_a_file_outside_the_voice_folder():
    for text in ("../../etc/passwd", "C:\\x", "\0\ud800", "x" * 5000):
        assert clip_path(text).parent == clip_path(RECORDED).parent
        assert len(clip_path(text).name) < 40


def test_a_clip_plays_on_the_voice_channel_at_the_voice_volume(room):
    room = room()
    room.settings[preferences.VOICE] = "50%"
    room.begin(RECORDED)
    assert pygame.mixer.Channel(VOICE_CHANNEL).get_sound().get_volume() == 0.5
    assert room.speech.busy


def test_clips_and_the_system_voice_take_turns(room):
    speaker = FakeSpeaker()
    room = room(speaker)
    room.begin(f"{RECORDED} {FREE} {FREE} {ALSO_RECORDED}")
    assert room.heard == [("clip", RECORDED)]
    while len(room.heard) < 2:
        room.speech.update(0.1)
    room.speech.update(1)
    assert room.heard[1:] == [("system", f"{FREE} {FREE}")]
    assert room.finish()[2:] == [("clip", ALSO_RECORDED)]
    until(lambda: speaker.said == [f"{FREE} {FREE}"])


def test_a_screen_reader_gets_the_menus_and_the_narrator_keeps_the_cave(room):
    room = room(FakeSpeaker(is_screen_reader=True))
    room.speech.say(RECORDED)
    room.speech.narrating = True
    room.speech.say(f"{RECORDED} {FREE}")
    assert room.finish() == [("system", RECORDED), ("clip", RECORDED), ("system", FREE)]


def test_with_speech_off_only_always_is_spoken(room):
    room = room()
    room.settings.toggle(preferences.SPEECH)
    room.speech.say(RECORDED)
    assert not room.speech.busy
    room.speech.say(ALSO_RECORDED, always=True)
    assert room.finish() == [("clip", ALSO_RECORDED)]


def test_hush_stops_a_clip_and_drops_the_rest(room):
    room = room()
    room.begin(f"{RECORDED} {ALSO_RECORDED}")
    room.speech.hush()
    assert not room.speech.busy
    assert not pygame.mixer.Channel(VOICE_CHANNEL).get_busy()


def test_hush_stops_a_screen_reader_only_if_it_has_our_words(room):
    speaker = FakeSpeaker(is_screen_reader=True, knows_when_done=True)
    room = room(speaker)
    room.speech.hush()
    room.begin(FREE)
    until(lambda: speaker.said)
    assert speaker.stops == 0
    room.speech.hush()
    assert not room.speech.busy
    until(lambda: speaker.stops == 1)


def test_a_speaker_that_can_tell_ends_the_wait(room):
    speaker = FakeSpeaker(knows_when_done=True)
    room = room(speaker)
    room.begin(FREE)
    assert room.speech.busy
    speaker.speaking = False
    until(lambda: not room.speech.busy)


def test_a_speaker_that_hangs_holds_up_nothing_for_long(room):
    speaker, released = FakeSpeaker(knows_when_done=True), threading.Event()
    speaker.say = lambda text, volume: released.wait()
    room = room(speaker)
    room.begin(f"{FREE} {RECORDED}")
    assert room.finish()[-1] == ("clip", RECORDED)
    speaker.speaking = False
    released.set()


def test_a_search_that_hangs_gives_way_to_the_clips(room):
    room, released = room(), threading.Event()
    room.speech._system = SystemVoice(lambda: released.wait() and iter(()))
    room.begin(RECORDED)
    assert room.finish() == [("clip", RECORDED)]
    released.set()


def test_when_a_speaker_fails_the_next_takes_over(room):
    spare = FakeSpeaker()
    room(FakeSpeaker(broken=True), spare).begin(FREE)
    until(lambda: spare.said == [FREE])


def test_with_no_voice_for_free_text_it_says_so_once(room):
    room = room()
    room.begin(f"{FREE} {RECORDED} {FREE}")
    assert room.finish() == [("clip", each) for each in (*sentences(NO_VOICE()), RECORDED)]


def test_with_no_sound_device_the_system_voice_says_it_all(room):
    room = room(FakeSpeaker(), sound=False)
    room.begin(RECORDED)
    assert room.finish() == [("system", RECORDED)]


def test_with_no_sound_device_and_no_voice_nothing_waits(room):
    room = room(sound=False)
    room.begin(f"{RECORDED} {FREE}")
    assert not room.speech.busy


def test_a_damaged_clip_goes_to_the_system_voice(room, monkeypatch, tmp_path):
    (tmp_path / "clip").write_bytes(b"OggS and no more")
    monkeypatch.setattr("engine.ui.speech.clips.clip_path", lambda sentence: tmp_path / "clip")
    room = room(FakeSpeaker())
    room.begin(RECORDED)
    assert room.finish()[-1] == ("system", RECORDED)


def test_last_is_all_since_the_last_key_that_said_anything(room):
    speech = room().speech
    speech.say("Old news.")
    speech.hush()
    speech.say("One.")
    speech.say("Two.")
    speech.hush()  # A key that says nothing.
    for _ in range(2):  # Repeat.
        speech.hush()
        speech.say(speech.last, always=True)
    assert speech.last == "One. Two."


def test_a_game_that_says_nothing_loads_no_voice(home):
    program = (
        "import sys; from pathlib import Path; from dice_in_the_dark import GAMES; from engine.scenes import launch;"
        "app = launch.start(GAMES, Path(sys.argv[1])); app.frame(0.1);"
        "assert not {'prism', 'engine.ui.speech.system_voice'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, home], check=True)


@pytest.mark.parametrize(("name", "is_screen_reader"), [("NVDA", True), ("SAPI", False), ("VoiceOver", True)])
def test_prism_tells_a_screen_reader_from_a_system_voice(monkeypatch, name, is_screen_reader):
    backend = SimpleNamespace(name=name, features=SimpleNamespace(supports_is_speaking=True))
    context = SimpleNamespace(create_best=lambda: backend, exists=lambda voice: voice == "SAPI", name_of=str)
    ids = {voice: voice for voice in speakers._NOT_SCREEN_READERS}
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context, BackendId=ids))
    speaker = next(speakers.speakers())
    assert (speaker.is_screen_reader, speaker.knows_when_done) == (is_screen_reader, name != "VoiceOver")


def test_windows_narrator_is_used_when_it_runs(monkeypatch):
    can = SimpleNamespace(supports_is_speaking=True, is_supported_at_runtime=True)
    context = SimpleNamespace(
        create_best=lambda: SimpleNamespace(name="ONE_CORE", features=can),
        create=lambda name: SimpleNamespace(name=name, features=can),
        exists=bool,
        name_of=str,
    )

    class Ids:
        UIA = "UIA"

        def __getitem__(self, name):
            return name

    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context, BackendId=Ids()))
    monkeypatch.setattr(speakers, "narrator_is_running", lambda: True)
    assert speakers.Prism().is_screen_reader


def test_the_speaking_speed_reaches_both_voices(room):
    room = room(speaker := FakeSpeaker())
    room.settings[preferences.SPEECH_RATE] = "fastest"
    room.begin(RECORDED)
    played = pygame.Channel(VOICE_CHANNEL).get_sound().get_length()
    assert played == pytest.approx(load_clip(RECORDED).get_length() / 2, abs=0.06)
    room.speech.say(FREE)
    room.finish()
    until(lambda: speaker.said)
    assert speaker.rate == 2


def test_a_voice_that_is_slow_to_start_is_not_taken_for_finished(monkeypatch):
    clock, asked = SimpleNamespace(now=0.0), []

    def sleep(seconds):
        clock.now += seconds

    speaker = FakeSpeaker(knows_when_done=True)
    speaker.say = lambda *what: sleep(1)
    speaker.is_speaking = lambda: asked.append(clock.now)
    monkeypatch.setattr(system_voice, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    SystemVoice(lambda: iter([speaker])).say(FREE, 1)
    until(lambda: asked)
    assert asked[0] > 1 + system_voice.STARTING_SECONDS


@pytest.mark.skipif(sys.platform != "linux", reason="these are programs of a Linux desktop")
@pytest.mark.parametrize("name", ["spd-say", "espeak-ng"])
def test_without_prism_a_linux_program_gets_the_text_as_data(monkeypatch, tmp_path, name):
    program, noted = tmp_path / name, tmp_path / "arguments"
    program.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "{noted}"\n')
    program.chmod(0o755)
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "prism", None)
    voice = SystemVoice(speakers.speakers)
    until(lambda: voice.can_speak)
    voice.say("--help; $(echo hi)\0", 1)
    until(lambda: not voice.busy)
    assert noted.read_text().splitlines()[-2:] == ["--", "--help; $(echo hi) "]
