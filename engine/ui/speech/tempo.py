"""Faster or slower speech at the same pitch, by overlapping pieces where their waves match (WSOLA)."""

from array import array
from operator import mul

# In samples, at 44,100 a second.
PIECE, OVERLAP = 1024, 256
REACH = 256  # To either side: one whole wave of the lowest voice.
STRIDE = 8  # A voice's pitch shows in every eighth sample, and matching those is 64 times less work.


def at_tempo(stereo: bytes, tempo: float) -> bytes:
    """16-bit samples. A voice is the same in both channels, so only the left is worked on."""
    voice = array("h", stereo)[::2]
    made, end = voice[:PIECE], PIECE  # `end` is where the last piece would have gone on.
    while (aim := round(len(made) * tempo)) + REACH + PIECE + OVERLAP < len(voice):
        start = _best_match(voice, end, aim)
        fading = zip(range(OVERLAP), voice[end : end + OVERLAP], voice[start : start + OVERLAP], strict=True)
        made.extend([old + (new - old) * step // OVERLAP for step, old, new in fading])
        end = start + PIECE
        made += voice[start + OVERLAP : end]
    made += voice[end:]
    both = array("h", bytes(4 * len(made)))
    both[::2] = both[1::2] = made
    return both.tobytes()


def _best_match(voice: "array[int]", end: int, aim: int) -> int:
    """The place near `aim` that sounds most like what follows `end`."""
    wanted = voice[end : end + OVERLAP : STRIDE]

    def likeness(start: int) -> int:
        return sum(map(mul, wanted, voice[start : start + OVERLAP : STRIDE]))

    near = max(range(aim - REACH + STRIDE, aim + REACH - STRIDE, STRIDE), key=likeness)
    return max(range(near - STRIDE // 2, near + STRIDE // 2), key=likeness)
