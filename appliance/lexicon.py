"""The English words and names that the box knows, from a file that is installed with it and never changes.

The file's lines are sorted, and are searched where they lie: as a dict, they would take ten times the memory.
`wordlists` writes it.
"""

from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

FILE = "lexicon.tsv.gz"
COMMON, PROPER, RARE, FORENAME = "c", "p", "r", "f"
_BLOCK = 4096  # bytes


class Entry(NamedTuple):
    """A word, or a name of several."""

    tags: str = ""
    senses: tuple[str, ...] = ()  # the things that it can mean, the most usual first
    look_alikes: tuple[str, ...] = ()  # other things of its kind, spelt nearly the same
    nicknames: tuple[str, ...] = ()


class Thing(NamedTuple):
    kind: str  # broadly, such as "person", "location" or "animal"
    unique: bool  # it is one person or place, not a class of them
    names: tuple[str, ...]
    classes: tuple[str, ...]  # the things that it is one of
    wholes: tuple[str, ...]  # the things that it is part of


@lru_cache(maxsize=1024)
def entry(name: str) -> Entry:
    if name.startswith("#") or not (fields := _fields(name)):
        return Entry()
    tags, senses, look_alikes, nicknames = [*fields, "", "", ""][:4]
    return Entry(tags, _list(senses), _list(look_alikes), _list(nicknames))


@lru_cache(maxsize=1024)
def thing(sense: str) -> Thing:
    kind, names, classes, wholes = [*_fields(f"#{sense}"), "", ""][:4]
    return Thing(kind.lower(), kind.istitle(), _list(names), _list(classes), _list(wholes))


def _list(field: str) -> tuple[str, ...]:
    return tuple(field.split(",")) if field else ()


def _fields(key: str) -> list[str]:
    lines, (starts, keys), sought = _lines(), _index(), b"\n%b\t" % key.encode(errors="replace")
    block = bisect_right(keys, sought)
    at = lines.find(sought, starts[block], starts[block + 1] + len(sought))
    return lines[at + len(sought) : lines.index(b"\n", at + 1)].decode().split("\t") if at >= 0 else []


@cache
def _index() -> tuple[list[int], list[bytes]]:
    """Where each block of lines starts, and the key that opens each but the first."""
    lines = _lines()
    starts = [lines.rindex(b"\n", 0, at) for at in range(_BLOCK, len(lines), _BLOCK)]
    return [0, *starts, len(lines)], [lines[at : lines.index(b"\t", at) + 1] for at in starts]


@cache
def _lines() -> bytes:
    import zlib
    from importlib.resources import files

    packed = (files("appliance.assets") / "words" / FILE).read_bytes()
    size = int.from_bytes(packed[-4:], "little")  # gzip's last field. Knowing it saves a second copy
    return zlib.decompress(packed, wbits=31, bufsize=size)
