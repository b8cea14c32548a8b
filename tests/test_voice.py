"""The recorded narrator covers the game as it is worded today."""

import pygame
import pytest

from engine.storage.folders import shipped
from engine.ui.speech.clips import load_clip
from tools.voice import transcripts
from tools.voice.script import script

CLIPS = sorted((shipped("assets") / "voice").glob("*.opus"))
CURE = "run `python -m tools.voice` (tools/voice/__init__.py says what it needs)"


@pytest.mark.release
def test_every_sentence_has_a_clip_and_every_clip_a_sentence():
    needed, heard = script(), transcripts.load()
    missing = [sentence for sentence, path in needed.items() if not path.exists() or sentence not in heard]
    assert not missing, f"some sentences have no clip: {CURE}"
    assert not set(CLIPS) - set(needed.values()), f"some clips are never played: {CURE}"


def test_the_voice_is_small_and_was_understood():
    assert sum(clip.stat().st_size for clip in CLIPS) < 11_000_000  # More would take a download past 35 MB.
    assert transcripts.word_error_rate(transcripts.load()) < 0.05


def test_the_mixer_plays_the_clips():
    pygame.mixer.init()
    try:
        for sentence in list(transcripts.load())[::100]:
            assert 0.2 < load_clip(sentence).get_length() < 12, sentence
    finally:
        pygame.mixer.quit()


def test_word_errors_ignore_spelling_but_not_other_words():
    assert transcripts.errors("Go 2 steps to the north-east.", "go two steps to the Northeast") == 0
    assert transcripts.errors("You have 3 feels left.", "You have three fields") == 2


def test_a_window_of_clips_is_shared_out_with_no_word_lost():
    shares = transcripts.shared_out(["Red moves.", "Back.", "It is safe."], "Oh, red moves. It is so safe.")
    assert shares == ["oh red moves", "", "it is so safe"]
