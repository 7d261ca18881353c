"""`python -m wordlists [SHARE]` writes the lexicon. SHARE holds `wordnet` and `dict/scowl`."""

import gzip
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from appliance.games.night.marking.words import name_of, words_of
from appliance.lexicon import COMMON, FILE, FORENAME, PROPER, RARE
from wordlists import sources

_TAXA = ("genus ", "family ", "order ", "suborder ", "subfamily ", "superfamily ", "subclass ")
_MOST_SENSES = 6


def _name(lemma: str) -> str:
    return name_of(words_of(lemma))


class _Lexicon:
    def __init__(self, share: Path) -> None:
        every = sources.synsets(share)
        self.things = {
            offset: each
            for offset, each in every.items()
            if each.kind not in ("animal", "plant") or not any(name.startswith(_TAXA) for name in each.lemmas)
        }
        self.ids = {offset: f"{number:x}" for number, offset in enumerate(self.things)}
        self.senses: dict[str, list[str]] = defaultdict(list)
        for lemma, offsets in sorted(sources.senses(share), key=lambda pair: _name(pair[0]) != pair[0]):
            self.senses[_name(lemma)] += [offset for offset in offsets if offset in self.things]
        self.tags: dict[str, set[str]] = defaultdict(set)
        for word, tag in sources.spellings(share):
            self.tags[_name(word)].add(tag)
        self.nicknames: dict[str, set[str]] = defaultdict(set)
        for name, short in sources.nicknames():
            self.nicknames[_name(name)].add(_name(short))
            self.tags[_name(name)].add(FORENAME)
            self.tags[_name(short)] |= {FORENAME} if PROPER in self.tags[_name(short)] else set()
        self._tag_names()

    def _tag_names(self) -> None:
        first_names: dict[str, set[str]] = defaultdict(set)
        for offset, each in self.things.items():
            for words in (_name(lemma).split() for lemma in each.lemmas):
                if len(words) == 1:
                    self.tags[words[0]].add(PROPER if each.unique else RARE)
                elif each.unique and each.kind == "person" and COMMON not in self.tags[words[0]]:
                    first_names[words[0]] |= {offset} if words[-1] in map(_name, each.lemmas) else set()
        for name, bearers in first_names.items():
            self.tags[name] |= {FORENAME} if len(bearers) > 1 and len(name) > 2 else set()

    def look_alikes(self) -> dict[str, set[str]]:
        by_kind: dict[str, set[str]] = defaultdict(set)
        by_class: dict[str, set[str]] = defaultdict(set)
        for name, offsets in self.senses.items():
            if name.isalpha() and len(name) > 3 and self.tags[name] & {COMMON, PROPER}:
                for offset in offsets[:2]:
                    by_kind[self.things[offset].kind + "!" * self.things[offset].unique].add(name)
                for each in self.things[offsets[0]].classes if offsets else ():
                    by_class[each].add(name)
        found: dict[str, set[str]] = defaultdict(set)
        for names in map(sorted, by_kind.values()):
            for name in names:
                edits = 1 + (len(name) > 5) + (len(name) > 9)
                near = process.extract(name, names, scorer=OSA.distance, score_cutoff=edits, limit=None)
                found[name] |= {other for other, _, _ in near if name[0] == other[0] or name[1:] == other[1:]}
        for names in map(sorted, by_class.values()):  # two of a class are mixed up from further apart
            for name in names:
                near = process.extract(name, names, scorer=OSA.distance, score_cutoff=3, limit=None)
                found[name] |= {other for other, edits, _ in near if 2 * edits <= max(len(name), len(other))}
        for name, others in found.items():
            found[name] = {other for other in others if set(self.senses[name]).isdisjoint(self.senses[other])}
        return found

    def lines(self) -> Iterator[tuple[str, ...]]:
        for offset, each in self.things.items():
            names = ",".join(dict.fromkeys(map(_name, each.lemmas)))
            kind = each.kind.title() if each.unique else each.kind
            yield f"#{self.ids[offset]}", kind, names, self._listed(each.classes), self._listed(each.wholes)
        look_alikes = self.look_alikes()
        for name in {*self.senses, *self.tags}:
            tags = self.tags[name] - ({RARE} if self.tags[name] & {COMMON, PROPER} else set())
            senses = self._listed(list(dict.fromkeys(self.senses[name]))[:_MOST_SENSES])
            if name and (tags or senses):
                others = (",".join(sorted(each[name])) for each in (look_alikes, self.nicknames))
                yield name, "".join(sorted(tags)), senses, *others

    def _listed(self, offsets: list[str]) -> str:
        return ",".join(self.ids[offset] for offset in offsets if offset in self.ids)


def main() -> None:
    lexicon = _Lexicon(Path(sys.argv[1] if sys.argv[1:] else "/usr/share"))
    lines = sorted("\t".join(fields).rstrip("\t").encode() + b"\n" for fields in lexicon.lines())
    path = Path(__file__).parent.parent / "assets" / "words" / FILE
    text = b"".join((b"\n", *lines))  # a key is found by the break before it
    path.write_bytes(gzip.compress(text, mtime=0))
    print(f"{len(lines):,} lines, {sum(map(len, lines)):,} bytes, {path.stat().st_size:,} packed")


main()
