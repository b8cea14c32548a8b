"""Turns a sentence into a small, trimmed and levelled Opus file."""

import io
import json
import re
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tools.sounds.ogg import with_fixed_serial
from tools.sounds.synth import Signal, peak, rms

MODEL = ("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx")
RATE = 24_000
KILOBITS = 17  # Opus, because Vorbis takes twice the room, and over 3 kB more for each file's header.
LEVEL = 10 ** (-21 / 20)  # The RMS while there is speech.
CEILING = 10 ** (-6 / 20)  # Leaves room for an effect and the music on top.


class Studio:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        repository, file = MODEL
        config = json.loads(Path(hf_hub_download(repository, f"{file}.json")).read_text(encoding="utf-8"))
        session = onnxruntime.InferenceSession(hf_hub_download(repository, file), options)
        self._voice = PiperVoice(session=session, config=PiperConfig.from_dict(config))

    def record(self, words: str) -> bytes:
        """No two takes are alike."""
        manner = SynthesisConfig(noise_scale=0.3, noise_w_scale=0.3, length_scale=1.15)
        take = np.concatenate([part.audio_float_array for part in self._voice.synthesize(words, manner)])
        return _encode(_levelled(_trimmed(resampled(take, self._voice.config.sample_rate, RATE))))


def resampled(signal: Signal, rate: int, wanted: int) -> Signal:
    length = round(len(signal) * wanted / rate)
    return np.fft.irfft(np.fft.rfft(signal), length) * wanted / rate


def _envelope(signal: Signal) -> Signal:
    window = RATE // 50
    return np.sqrt(np.convolve(signal**2, np.ones(window) / window, "same"))


def _trimmed(signal: Signal) -> Signal:
    envelope, margin = _envelope(signal), RATE // 40
    heard = np.flatnonzero(envelope > envelope.max() * 0.012)
    cut = np.pad(signal, margin)[heard[0] : heard[-1] + 2 * margin]
    ramp = np.minimum(np.arange(len(cut)), np.arange(len(cut))[::-1])
    return cut * np.minimum(1, ramp / (margin / 2))


def _levelled(signal: Signal) -> Signal:
    envelope = _envelope(signal)
    return signal * min(LEVEL / rms(signal[envelope > envelope.max() * 0.1]), CEILING / peak(signal))


def _encode(signal: Signal) -> bytes:
    buffer = io.BytesIO()
    effort = 1 - (KILOBITS - 6) / 250  # libsndfile spreads its scale from 256 down to 6 kilobits.
    soundfile.write(buffer, signal, RATE, format="OGG", subtype="OPUS", compression_level=effort)
    data = buffer.getvalue()
    # The second page holds no tags, yet is padded to a seventh of a usual clip. Write it bare (RFC 7845, 5.2).
    _, second, third = [found.start() for found in re.finditer(b"OggS", data)][:3]
    tags = b"OpusTags" + bytes(8)
    return with_fixed_serial(data[: second + 26] + bytes([1, len(tags)]) + tags + data[third:])
