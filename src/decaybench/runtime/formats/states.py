"""The state store: pooled hidden states on disk, keyed by model and prompt, then by problem text.

    <root>/<hash of the model and prompt>/store.json
                                          <shard>.last.npy, <shard>.mean.npy   (problems, layers, width)
                                          <shard>.last.grid.npy, ...           only in a rounded shard
                                          <shard>.keys.json                    written last: it commits the shard

Two further kinds of store have chosen layers, which their hashes cover. That along replies has the one pool `steps`,
and its texts are the keys that `step_states` makes. That around the model's own answer has the pools `answer` and
`numbers`, and the answers themselves in <shard>.answers.json.

Shards are immutable and memory-mapped, so a killed writer loses one shard and a reader holds only what it asks for.

A shard holds float32, or since version 2 it may be rounded to a byte for each number. Each feature then has a grid of
its own, from its least to its greatest value in the shard. Features differ in size and spread by orders of magnitude,
so a shorter float would spend most of its bits on what all problems have in common.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.files import MEGABYTE, atomic_path, fingerprint, write_text
from decaybench.runtime.formats.json_files import VERSION_KEY, check_version, read_json, versioned, write_json
from decaybench.runtime.formats.models import Dtype, ModelSpec
from decaybench.runtime.formats.task import MeasurementSettings
from decaybench.runtime.types.results import ANSWER_POOLS, POOLS, AnswerPool, Pool, States

StoredPool = Literal[Pool, AnswerPool, "steps"]
Kind = Literal["prompt", "step", "answer"]

_POOLS: dict[Kind, Sequence[StoredPool]] = {"prompt": POOLS, "step": ("steps",), "answer": ANSWER_POOLS}
_HEADER = "store.json"
_KEYS = ".keys.json"
_ANSWERS = ".answers.json"
_COPY_BYTES = 128 * MEGABYTE


class StateStore:
    """Reads from `root` and from the `read_only` roots, which come first. Writes to `root`."""

    def __init__(
        self,
        spec: ModelSpec,
        root: Path,
        read_only: Sequence[Path] = (),
        kind: Kind = "prompt",
        layers: Sequence[int] = (),
        temperature: float = 1.0,
    ) -> None:
        self.spec = spec
        self.root = root
        self.read_only = tuple(read_only)
        self.kind, self.layers = kind, list(layers)
        self.temperature = temperature
        """That of the answers' chances."""
        self._pools = _POOLS[kind]
        self._identity = spec.identity() | ({f"{kind}_layers": self.layers} if layers else {})
        self._identity |= {"temperature": temperature} if kind == "answer" else {}
        self.folder = root / fingerprint(self._identity)
        # States that were stored under `dtype: auto` serve the dtype that it came to.
        unresolved = [other / fingerprint(self._identity | {"dtype": "auto"}) for other in (*read_only, root)]
        self._folders = [
            *(other / self.folder.name for other in read_only),
            *(
                f
                for f in unresolved
                if (f / _HEADER).exists() and self._header(f)["computed_in"] == spec.dtype
            ),
            self.folder,
        ]
        self._places: dict[str, tuple[Path, int]] = {}
        self._shards_seen: set[Path] = set()

    def along_replies(self, layers: Sequence[int]) -> "StateStore":
        return StateStore(self.spec, self.root, self.read_only, "step", layers)

    def around_answer(self, how: MeasurementSettings) -> "StateStore":
        return StateStore(self.spec, self.root, self.read_only, "answer", how.answer_layers, how.temperature)

    @property
    def dtype(self) -> Dtype:
        """What the stored states were computed in. More must be computed in the same, whatever the device."""
        headers = [self._header(folder) for folder in self._folders if (folder / _HEADER).exists()]
        dtype: Dtype = headers[0]["computed_in"] if headers else self.spec.dtype
        return dtype

    def missing(self, texts: Iterable[str]) -> list[str]:
        """The distinct texts that have no stored states."""
        self._find_shards()
        return [text for text in dict.fromkeys(texts) if _key(text) not in self._places]

    def read(
        self, texts: Sequence[str], pool: StoredPool = "last", layers: Sequence[int] | None = None
    ) -> States:
        """A new array of (texts, layers, width)."""
        if absent := self.missing(texts):
            raise SetupError(f"{self.folder} lacks the states of {len(absent)} problems. Compute them first.")
        by_shard: dict[Path, list[tuple[int, int]]] = defaultdict(list)
        for row, text in enumerate(texts):
            shard, stored_row = self._places[_key(text)]
            by_shard[shard].append((row, stored_row))
        n_layers, width = self.shape()
        chosen = np.arange(n_layers) if layers is None else np.asarray(layers, dtype=int)
        states = np.empty((len(texts), len(chosen), width), np.float32)
        for shard, pairs in by_shard.items():
            rows, stored_rows = np.array(pairs).T
            stored = _mapped(shard, pool)[stored_rows[:, None], chosen]
            if stored.dtype == np.uint8:
                least, step = _mapped(shard, f"{pool}.grid")[:, chosen]
                stored = least + step * stored
            states[rows] = stored
        return states

    def answers(self, texts: Sequence[str]) -> list[dict[str, Any]]:
        """What `add` was given with each text, none of which may be missing."""
        self._find_shards()
        places = [self._places[_key(text)] for text in texts]
        by_shard = {
            shard: read_json(Path(f"{shard}{_ANSWERS}"), _COPY_BYTES)
            for shard in {shard for shard, _ in places}
        }
        return [by_shard[shard][row] for shard, row in places]

    def shape(self) -> tuple[int, int]:
        """Layers and width. The store must hold something."""
        self._find_shards()
        _, n_layers, width = _mapped(min(self._shards_seen), self._pools[0]).shape
        return n_layers, width

    def add(
        self,
        texts: Sequence[str],
        states: Mapping[Any, States],
        computed_in: Dtype,
        *,
        rounded: bool = False,
        answers: Sequence[Mapping[str, Any]] = (),
    ) -> None:
        if rounded or not (self.folder / _HEADER).exists():
            header = versioned("states", {"model": self._identity, "computed_in": computed_in})
            # An old bundle's own programs share the cache, and must still read it.
            write_json(self.folder / _HEADER, header if rounded else header | {VERSION_KEY: 1})
        keys = [_key(text) for text in texts]
        shard = self.folder / fingerprint(keys)
        for pool in self._pools:
            stored: NDArray[Any] = np.ascontiguousarray(states[pool], np.float32)
            if rounded:
                stored, grid = _rounded(stored)
                _save(shard, f"{pool}.grid", grid)
            _save(shard, pool, stored)
        if answers:
            write_text(Path(f"{shard}{_ANSWERS}"), json.dumps(answers))
        write_json(Path(f"{shard}{_KEYS}"), keys)

    def copy_to(
        self,
        root: Path,
        texts: Iterable[str],
        donors: Mapping[str, str] | None = None,
        *,
        rounded: bool = False,
        as_model: ModelSpec | None = None,
    ) -> None:
        """Write a store of these texts and of no others. With `donors`, each gets its donor's states."""
        target = StateStore(as_model or self.spec, root, (), self.kind, self.layers, self.temperature)
        wanted = sorted(target.missing(texts))
        n_layers, width = self.shape()
        step = max(1, _COPY_BYTES // (4 * n_layers * width))
        for start in range(0, len(wanted), step):
            shard = wanted[start : start + step]
            sources = [donors[text] for text in shard] if donors else shard
            states = {pool: self.read(sources, pool) for pool in self._pools}
            answers = self.answers(sources) if self.kind == "answer" else ()
            target.add(shard, states, self.dtype, rounded=rounded, answers=answers)

    def _header(self, folder: Path) -> dict[str, Any]:
        return check_version(read_json(folder / _HEADER), "states", folder / _HEADER)

    def _find_shards(self) -> None:
        for folder in self._folders:
            if (folder / _HEADER).exists():
                self._header(folder)
            for path in sorted(folder.glob(f"[!.]*{_KEYS}")):  # macOS leaves a ._ file beside each
                shard = path.with_name(path.name.removesuffix(_KEYS))
                if shard not in self._shards_seen:
                    self._shards_seen.add(shard)
                    for row, key in enumerate(read_json(path)):
                        self._places.setdefault(key, (shard, row))


def _key(text: str) -> str:
    return fingerprint(text, length=24)


def _rounded(states: States) -> tuple[NDArray[np.uint8], States]:
    """Each number's place on its feature's grid, and the grids' least values and steps."""
    least = states.min(axis=0)
    step = (states.max(axis=0) - least) / np.iinfo(np.uint8).max
    places = np.rint((states - least) / np.where(step > 0, step, 1))
    return places.astype(np.uint8), np.stack([least, step])


def _save(shard: Path, part: str, array: NDArray[Any]) -> None:
    with atomic_path(Path(f"{shard}.{part}.npy")) as scratch, scratch.open("wb") as file:
        np.save(file, array)


def _mapped(shard: Path, part: str) -> NDArray[Any]:
    path = Path(f"{shard}.{part}.npy")
    try:
        array: NDArray[Any] = np.load(path, mmap_mode="r")
    except (OSError, ValueError, EOFError) as error:
        raise SetupError(
            f"{path} is damaged: {error}. Delete {shard}.* to have it computed again."
        ) from error
    return array
