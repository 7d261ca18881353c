"""Text and Markdown. Hosts' line ends matter, where Markdown would join the lines, so each is read alone."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, islice, takewhile
from typing import TYPE_CHECKING
from urllib.parse import unquote

from msgspec.structs import replace

from appliance.cards.reading.documents.blocks import (
    LONGEST_LINE,
    Attached,
    Block,
    Budget,
    Grid,
    Line,
    Run,
    lines_from,
    with_gaps,
)
from appliance.cards.reading.finding.wording import columns_of_rounds
from appliance.cards.reading.limits import MAX_DOCUMENT_LINES
from appliance.cards.reading.shifts import SHIFTS, shifted

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_STRUCTURE = re.compile(r"^#{1,6} \S|^\|.*\|$|^[|: -]*---[: ]*\||!\[[^\]]{0,200}\]\(|>![^!<]{1,300}!<")
_BOLD = re.compile(r"\*\*[^*\s][^*]{0,300}\*\*")
_HEADING = re.compile(r"(#{1,6})\s+")
_MARKUP = re.compile(r"[*_`\[<&\\~]")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TABLE_RULE = re.compile(r"[|: -]*-[|: -]*")
_SPOILER = re.compile(r"(?:\b(?i:answer|ans|a): ?)?(?:\|\|([^|]{1,300})\|\||>!([^!<]{1,300})!<)")
_TAB_BETWEEN_CELLS = re.compile(r"(?<!^[0-9])(?<!^[0-9]{2})(?<![0-9][.)])\t")  # and not after a number
_TAG = re.compile(r"<(/?)(\w+)")
_LOOK_OF_TAG = {"b": "strong", "strong": "strong", "i": "em", "em": "em", "u": "u", "mark": "mark"}
_LOOK_OF_TAG |= {"sup": "sup", "sub": "sub", "s": "s", "del": "s"}
_STAR_IN_A_WORD = re.compile(  # Markdown would make 2*3*4 into 234
    r"(?<=\w)\*(?=\w)|(?<=[0-9)])\*(?=[0-9(])|(?<=[0-9])\*\*(?=[0-9])"
)
_KEPT_STAR = "\ud800"  # which no text has
_UNSEEN_TAGS = {"details", "summary", "p", "div", "span", "small", "center"}


def looks_like_markdown(sample: list[str]) -> bool:
    """One bold word in a long text may only be stressed, and is then left as it was typed."""
    return any(map(_STRUCTURE.search, sample)) or sum(bool(_BOLD.search(line)) for line in sample) > (
        len(sample) > 2
    )


def read_text(lines: list[str], is_markdown: bool) -> list[Block]:
    budget = Budget()
    blocks: list[Block] = []
    numbered = _rounds_in_turn((number, line[: 2 * LONGEST_LINE]) for number, line in enumerate(lines, 1))
    for has_bars, group in groupby(numbered, lambda pair: is_markdown and "|" in _SPOILER.sub("", pair[1])):
        if has_bars:
            rows = []
            for pair in group:
                budget.spend()
                rows.append(pair)
            if any(_TABLE_RULE.fullmatch(line.strip()) for _, line in rows[:2]):
                blocks.append(
                    Grid([_cells(*row, budget) for row in rows if not _TABLE_RULE.fullmatch(row[1].strip())])
                )
                continue
        for number, line in rows if has_bars else group:
            _add(blocks, line, f"line {number}", is_markdown, budget)
    return with_gaps(blocks)


def _rounds_in_turn(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A pasted table with a round in each column, as one round after another."""
    for number, line in lines:
        titles = line.strip().split("\t")
        if len(titles) < 2 or len(columns_of_rounds(titles)) < len(titles):
            yield number, line
            continue
        rows = [
            (at, _TAB_BETWEEN_CELLS.split(row))
            for at, row in islice(takewhile(lambda pair: pair[1].strip(), lines), MAX_DOCUMENT_LINES)
        ]
        for column, title in enumerate(titles):
            yield from ((number, ""), (number, title))
            end = None if column == len(titles) - 1 else column + 1
            yield from ((at, "\t".join(cells[column:end])) for at, cells in rows if any(cells[column:end]))
        yield number, ""


def _add(blocks: list[Block], line: str, place: str, is_markdown: bool, budget: Budget) -> None:
    text, last = line.strip(), blocks[-1] if blocks and isinstance(blocks[-1], Line) else None
    if not text or text.startswith(("```", "<!--")):
        blocks += [Line("", place)] * bool(last and (last.text or last.media))
    elif _UNDERLINE.fullmatch(text) and last and _is_underlined(last, text, blocks[-2:-1]):
        blocks[-1] = replace(last, heading=1 if text[0] == "=" else 2)
    elif is_markdown:
        level = _HEADING.match(text)
        text = text[level.end() :].rstrip("# ") if level else text
        like = Line("", place, heading=len(level[1]) if level else 0, depth=_depth(line))
        blocks += _formatted(_SPOILER.sub(r" Answer: \1\2", text), like, budget)
    else:
        blocks += lines_from([(text, "")], Line("", place, depth=_depth(line)), budget)


def _is_underlined(line: Line, rule: str, before: list[Block]) -> bool:
    """And not merely the last line above a rule."""
    is_alone = not any(isinstance(each, Line) and each.text.strip("-= ") for each in before)
    return bool(line.text) and is_alone and (rule[0] == "=" or abs(len(rule) - len(line.text)) < 3)


def _depth(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _cells(number: int, line: str, budget: Budget) -> list[list[Line]]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [_formatted(cell, Line("", f"line {number}"), budget) for cell in cells]


def _formatted(text: str, like: Line, budget: Budget) -> list[Line]:
    if not _MARKUP.search(text):
        return lines_from([(text, "")], like, budget)
    budget.spend(0, len(text))  # twice over, as markup is slow to read
    pictures: list[Attached] = []
    runs = list(_runs(text.removesuffix("\\"), pictures))
    return lines_from(runs, replace(like, media=tuple(pictures)), budget)


def _runs(text: str, pictures: list[Attached]) -> Iterator[Run]:
    looks: set[str] = set()
    kept = _STAR_IN_A_WORD.sub(lambda stars: _KEPT_STAR * len(stars[0]), text)
    for token in _parser().parseInline(kept)[0].children or ():
        kind, _, side = token.type.rpartition("_")
        tag = _TAG.match(token.content) if token.type == "html_inline" else None
        name = tag[2].lower() if tag else ""
        if name in _LOOK_OF_TAG and f"</{name}" not in text.lower():
            yield token.content, ""
        elif token.type == "image":
            pictures.append(Attached("picture", unquote(str(token.attrs["src"]))))
        elif kind in ("strong", "em", "s") or name in _LOOK_OF_TAG:
            is_end = side == "close" or bool(tag and tag[1])
            (looks.discard if is_end else looks.add)(_LOOK_OF_TAG[name or kind])
        elif name in ("br", "summary"):
            yield "\n" * (name == "br" or bool(tag and tag[1])), ""
        elif name not in _UNSEEN_TAGS and "s" not in looks:
            words = shifted(token.content.replace(_KEPT_STAR, "*"), ("sup" in looks) - ("sub" in looks))
            yield words, " ".join(sorted(looks - SHIFTS.keys()))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")
