"""The smallest box has 512 MB."""

import ctypes
import gc
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_SMALLEST_BOX_BYTES = 2**29


def is_the_smallest_box() -> bool:
    """Beside a night with phones, it has room for a worker of about 175 MiB."""
    if sys.platform != "linux":
        return False
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE") <= _SMALLEST_BOX_BYTES


def be_the_first_to_go() -> None:
    """If memory runs out, Linux ends this process, and not the game, which may well be larger."""
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def give_back_freed_memory() -> None:
    """Once glibc has freed one screenful of pixels, it keeps the room for more: about 20 MiB in all."""
    if platform.libc_ver()[0] == "glibc":
        for setting, value in ((_MMAP_THRESHOLD, 2**20), (_TRIM_THRESHOLD, 4 * 2**20), (_ARENA_MAX, 1)):
            ctypes.CDLL(None).mallopt(setting, value)


def trim() -> None:
    """Gives back the small freed pieces too, which a decoder's large ones can't use."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


@contextmanager
def collecting_later() -> Iterator[None]:
    """For a frame, which shouldn't wait for a collection, and for work that makes much and no cycles."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
