"""Whisper, hearing the clips as they are shipped. It is given no hint of what they should say."""

import io
from collections.abc import Sequence

import numpy as np
import soundfile
import torch
import transformers

from .studio import resampled

MODEL = "openai/whisper-base"
RATE = 16_000
PAUSE_SECONDS = 0.6
WINDOW_SECONDS = (
    22  # It works on 30 seconds whatever it is given, and drops words from a window that is full.
)


def seconds(clip: bytes) -> float:
    return float(soundfile.info(io.BytesIO(clip)).duration)


class Listener:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        transformers.logging.set_verbosity_error()
        self._processor = transformers.WhisperProcessor.from_pretrained(MODEL)
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)

    def hear(self, clips: Sequence[bytes]) -> str:
        pause = np.zeros(round(PAUSE_SECONDS * RATE))
        parts = [pause]
        for clip in clips:
            signal, rate = soundfile.read(io.BytesIO(clip))
            parts += [resampled(signal, rate, RATE), pause]
        sound = self._processor(np.concatenate(parts), sampling_rate=RATE, return_tensors="pt")
        with torch.inference_mode():
            tokens = self._model.generate(sound.input_features, language="en", max_new_tokens=120)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0])
