"""Records sentences again and again until they are understood, and keeps the best take of each."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from engine.ui.speech.clips import clip_path

from . import transcripts
from .listener import PAUSE_SECONDS, WINDOW_SECONDS, Listener, seconds
from .respelling import respelled
from .studio import Studio
from .transcripts import Transcript, errors


def record(sentences: Sequence[str], kept: dict[str, Transcript]) -> None:
    """Saves as it goes, so that it can be stopped and run again."""
    studio, listener, rng = Studio(), Listener(), Random(1)
    while wanted := transcripts.unfinished(sentences, kept):
        print(f"Recording {len(wanted)} sentences", flush=True)
        rng.shuffle(wanted)  # Or Whisper would guess each from its like.
        for window in _windows(studio, wanted):
            shares = transcripts.shared_out(list(window), listener.hear(list(window.values())))
            for (sentence, clip), heard in zip(window.items(), shares, strict=True):
                best = kept.get(sentence)
                if best is None or errors(sentence, heard) < errors(sentence, best.heard):
                    clip_path(sentence).write_bytes(clip)
                else:
                    heard = best.heard
                kept[sentence] = Transcript(respelled(sentence), heard, best.takes + 1 if best else 1)
            transcripts.save(kept)


def _windows(studio: Studio, sentences: Sequence[str]) -> Iterator[dict[str, bytes]]:
    window: dict[str, bytes] = {}
    for sentence in sentences:
        clip = _without_babble(studio, respelled(sentence))
        if (
            window
            and sum(seconds(each) + PAUSE_SECONDS for each in (*window.values(), clip)) > WINDOW_SECONDS
        ):
            yield window
            window = {}
        window[sentence] = clip
    if window:
        yield window


def _without_babble(studio: Studio, spelling: str) -> bytes:
    """A short sentence sometimes comes out with mumbling after it, which Whisper politely overlooks."""
    slow = len(re.findall(r"[^a-z ]", spelling[1:-1]))  # Digits, capitals and pauses.
    longest = 0.9 + 0.085 * len(spelling) + 0.35 * slow
    clips = [studio.record(spelling)]
    while seconds(clips[-1]) > longest and len(clips) < 8:
        clips.append(studio.record(spelling))
    return min(clips, key=seconds)
