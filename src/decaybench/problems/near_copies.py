"""Which problems tell one story, with other numbers or another question."""

import math
import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from scipy.cluster.hierarchy import DisjointSet
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

MIN_OVERLAP = 0.4
"""The share of their terms that two near copies have in common (Jaccard)."""
MIN_GROUP_OVERLAP = 0.25
"""The same for the texts that stand for two groups that join. Without it, a chain of copies can lead anywhere."""
_COMPARISONS_PER_TERM = 4
_PAIRED_TERMS = 5
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_DRAWING = re.compile(r"\[asy\].*?\[/asy\]", re.DOTALL)
_DOUBT = 2
"""Terms that any two different texts are taken to differ in, since short ones often overlap by chance."""
_MIN_BOILERPLATE = 100
# A word, or else a symbol: a LaTeX command, a digit, a variable, a Chinese or Japanese character, an operator.
_TOKEN = re.compile(r"([^\W\d_\u3040-\u9fff]{2,})|(\\[a-z]+|[\w+*/=<>^|!-])")

Terms = frozenset[str]


def near_copy_groups(texts: Sequence[str]) -> list[int]:
    """For each text, the index of the first text of its group. A text with no near copy has its own."""
    groups = TextGroups(texts, [{}] * len(texts))
    groups.join_near_copies()
    return [groups.first(index) for index in range(len(texts))]


class TextGroups:
    """Groups of texts, by index. `settled` has what is known of each, such as its split, and a group agrees on it."""

    def __init__(self, texts: Sequence[str], settled: Sequence[Mapping[str, str]]) -> None:
        self._terms = _without_boilerplate([_terms(text) for text in texts])
        self._linked = DisjointSet(range(len(texts)))
        self._firsts = list(range(len(texts)))
        self._settled = list(settled)

    def first(self, index: int) -> int:
        return self._firsts[int(self._linked[index])]

    def settled(self, index: int) -> Mapping[str, str]:
        return self._settled[self.first(index)]

    def join(self, one: int, other: int) -> bool:
        """False if their groups disagree, and so stay apart."""
        first = min(self.first(one), self.first(other))
        both = {**self.settled(one), **self.settled(other)}
        if agree := self.settled(one).items() <= both.items():
            self._linked.merge(one, other)
            self._firsts[self._linked[first]], self._settled[first] = first, both
        return agree

    def join_near_copies(self) -> list[tuple[int, int]]:
        """Joins the nearest first, and returns the pairs whose groups disagree."""
        apart = []
        for _, one, other in sorted(_near_pairs(self._terms), reverse=True):
            # A root stays the root as its group takes in smaller ones.
            roots = self._terms[self._linked[one]], self._terms[self._linked[other]]
            if _overlap(*roots) >= MIN_GROUP_OVERLAP and not self.join(one, other):
                apart.append((one, other))
        return apart


def _terms(text: str) -> Terms:
    """The words that carry the story, and each run of three symbols in a formula, whatever its numbers."""
    plain = _NUMBER.sub("0", _DRAWING.sub(" ", unicodedata.normalize("NFKC", text).casefold()))
    tokens = _TOKEN.findall(plain)
    words = {word.removesuffix("s") for word, _ in tokens if word and word not in ENGLISH_STOP_WORDS}
    symbols = [symbol for _, symbol in tokens]
    runs = {" ".join(run) for run in zip(symbols, symbols[1:], symbols[2:], strict=False) if all(run)}
    return frozenset(words | runs or [plain])


def _without_boilerplate(terms: Sequence[Terms]) -> list[Terms]:
    """An instruction that a whole set repeats, such as how to give the answer, would make all of it alike."""
    counts = Counter(term for own in terms for term in own)
    common = {term for term, count in counts.items() if count > max(_MIN_BOILERPLATE, len(terms) / 4)}
    return [own - common or own for own in terms]


def _overlap(first: Terms, second: Terms) -> float:
    shared = len(first & second)
    return 1.0 if first == second else shared / (len(first) + len(second) - shared + _DOUBT)


def _near_pairs(terms: Sequence[Terms]) -> Iterator[tuple[float, int, int]]:
    """Texts that overlap enough share one of their rarer terms (prefix filtering).

    Each is compared only with the latest few that have such a term, which keeps the work linear. In a large set
    no term is rare enough for that, but a pair of them is, so it is also compared with the last that had a pair.
    """
    counts = Counter(term for own in terms for term in own)
    latest: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_COMPARISONS_PER_TERM))
    last_with_pair: dict[tuple[str, str], int] = {}
    for index, own in enumerate(terms):
        rarest_first = sorted(own, key=lambda term: (counts[term], term))
        rarer = rarest_first[: len(own) - math.ceil(MIN_OVERLAP * len(own)) + 1]
        crowded = [term for term in rarer if counts[term] > _COMPARISONS_PER_TERM]
        pairs = list(combinations(crowded[:_PAIRED_TERMS], 2))
        others = {other for term in rarer for other in latest[term]}
        for other in others | {last_with_pair[pair] for pair in pairs if pair in last_with_pair}:
            if (overlap := _overlap(own, terms[other])) >= MIN_OVERLAP:
                yield overlap, other, index
        for term in rarer:
            latest[term].append(index)
        last_with_pair |= dict.fromkeys(pairs, index)
