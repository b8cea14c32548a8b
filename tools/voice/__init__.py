"""Records the narrator into assets/voice. Run `python -m tools.voice` from the checkout after any change of wording.

`script` gathers the sentences from the `sentences` modules, and `crawl` from the real menus.
`studio` renders whatever has no
clip, `listener` has Whisper write down what it hears, and `transcripts` keeps that and scores it.

Listing (`--list`) needs only the game. Rendering needs an environment of its own, which no player or test does:

    pip install -e . piper-tts soundfile huggingface_hub transformers torch

It fetches rhasspy/piper-voices (en_US-ljspeech-medium, trained on public-domain recordings) and
openai/whisper-base. piper-tts is under the GPL, and is never shipped.
"""
