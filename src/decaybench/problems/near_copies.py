"""Which problems tell one story, with other numbers or another question."""

import math
import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence

from scipy.cluster.hierarchy import DisjointSet
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

MIN_OVERLAP = 0.5
"""The share of their terms that two near copies have in common (Jaccard)."""
_COMPARISONS_PER_TERM = 8
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_WORD = re.compile(r"[^\W\d_]{3,}")


def near_copy_groups(texts: Sequence[str]) -> list[int]:
    """For each text, the index of the first text of its group. A text with no near copy has its own."""
    linked = DisjointSet(range(len(texts)))
    for first, second in _near_pairs([_terms(text) for text in texts]):
        linked.merge(first, second)
    firsts: dict[int, int] = {}
    return [firsts.setdefault(linked[index], index) for index in range(len(texts))]


def _terms(text: str) -> set[str]:
    text = unicodedata.normalize("NFKC", text).casefold()
    return set(_WORD.findall(text)) - ENGLISH_STOP_WORDS or {_NUMBER.sub("0", text)}


def _near_pairs(terms: Sequence[set[str]]) -> Iterator[tuple[int, int]]:
    """Sets that overlap enough share one of their rarer terms (prefix filtering).

    Each is compared only with the latest few that have such a term, which keeps the work linear.
    """
    counts = Counter(term for own in terms for term in own)
    latest: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_COMPARISONS_PER_TERM))
    for index, own in enumerate(terms):
        rarest_first = sorted(own, key=lambda term: (counts[term], term))
        rarer = rarest_first[: len(own) - math.ceil(MIN_OVERLAP * len(own)) + 1]
        for other in {other for term in rarer for other in latest[term]}:
            shared = len(own & terms[other])
            if shared >= MIN_OVERLAP * (len(own) + len(terms[other]) - shared):
                yield other, index
        for term in rarer:
            latest[term].append(index)
