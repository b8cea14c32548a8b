"""Giving back what a closed scene held."""

import gc
import sys


def release() -> None:
    """A scene and its widgets point at each other, and Python cannot tell that their pictures are large."""
    gc.collect()
    if sys.platform == "linux":  # glibc keeps what is freed, unless it is asked.
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
