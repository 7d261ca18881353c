"""What every document is turned into before the quiz in it is found."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.reading.limits import (
    MAX_CELL_LENGTH,
    MAX_DOCUMENT_CHARACTERS,
    MAX_DOCUMENT_LINES,
    too_much_text,
)
from appliance.cards.reading.text import visible

PLAIN = " "
LONGEST_LINE = 2 * MAX_CELL_LENGTH  # the rest of one is left out, with a remark

Role = Literal["", "question", "answer", "note", "spoken"]  # spoken: in a slide's notes
Run = tuple[str, str]  # some text, and a name for its look, which is empty if it is plain


class Attached(Struct, frozen=True):
    kind: Literal["picture", "audio", "video"]
    name: str  # its path in the document's folder


class Line(Struct, frozen=True):
    text: str  # after any number or bullet that the program adds
    place: str
    looks: str = ""  # for each character: PLAIN, or a mark that is the same for text that looks the same
    heading: int = 0  # its level, from 1, if it is styled as one
    depth: int = 0  # how far it is indented
    gap: bool = False  # something blank comes before it
    opens: bool = False  # it is the first on its slide
    role: Role = ""  # where the document says what it is
    media: tuple[Attached, ...] = ()
    is_cut: bool = False  # at LONGEST_LINE

    def part(self, start: int, end: int | None = None) -> "Line":
        """Trimmed."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        text = text.strip()
        return replace(self, text=text, looks=self.looks[start : start + len(text)])

    def then(self, other: "Line") -> "Line":
        """The two as one."""
        if not (self.text and other.text):
            return replace(self, text=self.text or other.text, looks=self.looks or other.looks)
        looks = self.looks or other.looks
        return replace(
            self,
            text=f"{self.text} {other.text}"[:LONGEST_LINE],
            looks=looks
            and (self.looks.ljust(len(self.text) + 1) + other.looks.ljust(len(other.text)))[:LONGEST_LINE],
        )

    @property
    def look(self) -> str:
        """That of most of its letters."""
        counts = Counter(
            look for letter, look in zip(self.text, self.looks, strict=False) if letter.isalnum()
        )
        return max(counts, key=counts.__getitem__, default=PLAIN)

    @property
    def tail(self) -> int:
        """Where its last words begin, if they look unlike the rest. Otherwise 0."""
        seen = [at for at, letter in enumerate(self.text[: len(self.looks)]) if letter.isalnum()]
        last = self.looks[seen[-1]] if seen else ""
        unlike = next((at for at in reversed(seen) if self.looks[at] != last), None)
        if unlike is None:
            return 0
        start = self.looks.index(last, unlike)
        return 0 if self.part(0, start).look == last else start


class Grid(Struct, frozen=True):
    rows: list[list[list[Line]]]  # each cell's lines


Block = Line | Grid


class Budget:
    """Refuses a document as soon as it is too long."""

    def __init__(self) -> None:
        self._lines = self._characters = 0

    def spend(self, lines: int = 1, characters: int = 0) -> None:
        self._lines += lines
        self._characters += characters
        if self._lines > MAX_DOCUMENT_LINES or self._characters > MAX_DOCUMENT_CHARACTERS:
            raise too_much_text()


def lines_from(runs: Iterable[Run], like: Line, budget: Budget) -> list[Line]:
    """A paragraph's lines, of which there is at least one. The first has all that `like` says."""
    texts, looks = [""], [""]
    for words, look in runs:
        mark = chr(0x100 + zlib.crc32(look.encode()) % 0xD000) if look else PLAIN
        budget.spend(words.count("\n") + words.count("\v"))
        for at, piece in enumerate(re.split("[\n\v]", words)):
            if at:
                texts.append("")
                looks.append("")
            piece = visible(piece[: max(0, LONGEST_LINE - len(texts[-1]))])
            texts[-1] += piece
            looks[-1] += mark * len(piece)
    budget.spend(1, sum(map(len, texts)))
    later = replace(like, gap=False, opens=False, media=())
    return [
        replace(
            later if at else like,
            text=text,
            looks=marks if marks.strip() else "",
            is_cut=len(text) >= LONGEST_LINE,
        ).part(0)
        for at, (text, marks) in enumerate(zip(texts, looks, strict=True))
    ]


def with_gaps(blocks: Iterable[Block]) -> list[Block]:
    """Without the blank lines, each of which is noted on the line after it."""
    kept: list[Block] = []
    gap = True
    for block in blocks:
        if isinstance(block, Grid):
            kept.append(block)
            gap = True
        elif is_blank(block):
            gap = True
        else:
            kept.append(replace(block, gap=True) if gap else block)
            gap = False
    return kept


def is_blank(line: Line) -> bool:
    """Or only a rule."""
    return not line.media and (not line.text or (len(line.text) > 2 and not line.text.strip("-=*_~#–—─ ")))


def list_number(count: int, form: str) -> str:
    """As a list shows it, in a `form` such as "lowerLetter" or "romanUcPeriod"."""
    form, count = form.lower(), min(max(count, 0), 999)
    if "letter" in form or form.startswith("alpha"):
        text = chr(ord("a") + (count - 1) % 26)
    elif "roman" in form and 0 < count < 40:
        text = "x" * (count // 10) + ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")[count % 10]
    else:
        return str(count)
    return text.upper() if "upper" in form or "uc" in form else text
