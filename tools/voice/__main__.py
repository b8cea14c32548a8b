"""Record the sentences that have no clip, and drop the clips that nothing says."""

import argparse
import os

from . import transcripts
from .respelling import respelled
from .script import ROOT, script


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice", description=__doc__)
    parser.add_argument("--list", action="store_true", help="only print the sentences")
    parser.add_argument("--misheard", action="store_true", help="also print what Whisper got wrong")
    arguments = parser.parse_args()

    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or SDL would swallow a request to stop.
    needed = script()
    if arguments.list:
        print("\n".join(needed))
        return
    folder = ROOT / "assets" / "voice"
    folder.mkdir(exist_ok=True)
    for unused in set(folder.glob("*.opus")) - set(needed.values()):
        unused.unlink()
    kept = {
        sentence: transcript
        for sentence, transcript in transcripts.load().items()
        if sentence in needed and needed[sentence].exists() and transcript.spelling == respelled(sentence)
    }
    if missing := transcripts.unfinished(needed, kept):
        from .takes import record  # Only this needs the models.

        record(missing, kept)
    transcripts.save(kept)

    for sentence, (_, heard, _) in sorted(kept.items()):
        if (arguments.misheard or sentence in missing) and transcripts.errors(sentence, heard):
            print(f"{sentence}  ->  {heard}")
    size = sum(path.stat().st_size for path in needed.values())
    print(
        f"{len(needed)} clips, {size / 1e6:.2f} MB, word error rate {transcripts.word_error_rate(kept):.2%}"
    )


if __name__ == "__main__":
    main()
