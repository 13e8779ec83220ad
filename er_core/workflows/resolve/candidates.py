"""Blocking whole tables for a model, and scoring what that finds: index → search → cut → score.

Each step leaves files in a folder, so memory holds one part or shard at a time. It is a run's
folder, which many machines share, or a temporary one.
"""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

import pandas as pd

from er_core.blocking.table_index import TableIndex
from er_core.errors import UserError
from er_core.keys import RecordKey
from er_core.records.mapped import release_memory
from er_core.scratch import scratch_folder
from er_core.workflows import artifacts
from er_core.workflows.resolve.ordering import in_shards
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

# The least that is worth a task of its own, and the most that memory should hold.
_PART_RECORDS = (1000, 200_000)
_SHARD_PAIRS = (1000, 4_000_000)

Around = Collection[RecordKey] | None


@dataclass(frozen=True)
class Frames:
    """Numbered frames in files, which are read anew each time that they are gone through."""

    prefix: str
    count: int

    def url(self, number: int) -> str:
        return f"{self.prefix}-{number}.arrow"

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, number: int) -> pd.DataFrame:
        return artifacts.read_numbers(self.url(number))

    def __setitem__(self, number: int, frame: pd.DataFrame) -> None:
        artifacts.write_numbers(self.url(number), frame)

    def __iter__(self) -> Iterator[pd.DataFrame]:
        return map(self.__getitem__, range(self.count))

    def missing(self, numbers: Iterable[int]) -> list[int]:
        """Those that are not written yet."""
        return [number for number in numbers if not artifacts.exists(self.url(number))]


@dataclass(frozen=True)
class Candidates:
    """The candidate pairs in the folder at `url`. A step that is done already does nothing."""

    url: str

    def index(self, bound: BoundModel, *, around: Around = None) -> None:
        """Index the tables. With `around`, only these records will look for their nearest."""
        job, size = bound.tuned_job, len(bound.tables)
        release_memory()
        with artifacts.writing_folder(self._index) as folder:
            TableIndex.build(bound.tables, folder, around=around)
        parts = _count(size if around is None else len(around), _PART_RECORDS, job.resolve.shards)
        about = {"records": size, "nearest": job.candidates, "parts": parts}
        wanted = {"shards": job.resolve.shards, "in_one": bound.reads_sets}
        artifacts.write_json(f"{self.url}/index.json", about | wanted)

    def leave_empty(self) -> None:
        """In place of `index`, for a run that finds its few pairs itself."""
        artifacts.write_json(f"{self.url}/index.json", {"parts": 1})
        artifacts.write_json(f"{self.url}/shards.json", 1)
        self.scored[0] = pd.DataFrame()

    @property
    def part_count(self) -> int:
        """In how many parts the index is searched."""
        return len(self._found)

    def search(self, parts: Iterable[int]) -> None:
        """Find the nearest records of these parts of the tables."""
        found = self._found
        if self._is_cut or not (due := found.missing(parts)):
            return
        nearest = artifacts.read_json(f"{self.url}/index.json")["nearest"]
        with artifacts.local_folder(self._index) as folder:
            for part in due:
                log.info("Blocking part %d of %d", part + 1, len(found))
                release_memory()
                # Opened for each part, which lets go of the pages that the last one read.
                pairs = TableIndex.open(folder).search(nearest, part, len(found), trimmed=True)
                found[part] = pairs[["left", "right", "rank"]]

    def cut(self) -> None:
        """Put what the parts found into shards, and delete the index."""
        if not self._is_cut:
            about, found = artifacts.read_json(f"{self.url}/index.json"), self._found
            with artifacts.local_folder(f"{self.url}/found") as folder:
                found = Frames(f"{folder}/part", len(found))
                count = _count(sum(map(len, found)), _SHARD_PAIRS, about["shards"])
                # A matcher that reads a record's candidates together must get them all at once.
                shards, total = Frames(f"{self.url}/pairs", 1 if about["in_one"] else count), 0
                for number, pairs in enumerate(in_shards(found, about["records"], len(shards))):
                    shards[number], total = pairs, total + len(pairs)
            log.info("Blocking found %s pairs", f"{total:,}")
            artifacts.write_json(f"{self.url}/shards.json", len(shards))
        artifacts.remove(self._index)
        artifacts.remove(f"{self.url}/found")

    def finish_blocking(self) -> None:
        """`search` every part in this process, and `cut`."""
        self.search(range(self.part_count))
        self.cut()

    @property
    def pairs(self) -> Frames:
        """The shards, as the row numbers `left` and `right`."""
        return Frames(f"{self.url}/pairs", artifacts.read_json(f"{self.url}/shards.json"))

    @property
    def scored(self) -> Frames:
        """The shards with their `score`."""
        return Frames(f"{self.url}/scores", len(self.pairs))

    def score(
        self,
        score_rows: Callable[[pd.DataFrame], pd.DataFrame],
        numbers: Iterable[int] | None = None,
    ) -> None:
        """Score these shards, or all."""
        pairs, scored = self.pairs, self.scored
        for number in scored.missing(range(len(pairs)) if numbers is None else numbers):
            log.info("Scoring shard %d of %d", number + 1, len(pairs))
            scored[number] = score_rows(pairs[number])

    def finish_scoring(self, bound: BoundModel) -> None:
        """`score` every shard in this process."""
        # With a copy, so that what the matcher has prepared of the records goes afterwards.
        self.score(bound.with_tables(bound.tables).score_rows)
        release_memory()

    def take_over(self, other: Self) -> None:
        """Copy another folder's shards and scores, in place of indexing and searching."""
        scores = [name for name in artifacts.files_in(other.url) if name.startswith("scores-")]
        pairs = [other.pairs.url(n).rpartition("/")[2] for n in range(len(other.pairs))]
        try:
            for name in [*pairs, *scores, "index.json", "shards.json"]:
                artifacts.copy_file(f"{other.url}/{name}", f"{self.url}/{name}")
        except UserError:  # Scores would be taken for those of the shards that are cut next.
            for name in scores:
                artifacts.remove(f"{self.url}/{name}")
            raise

    @property
    def _index(self) -> str:
        """It has the records' text, so it lies with a run's other copies of them."""
        return f"{self.url}/tables/index"

    @property
    def _found(self) -> Frames:
        parts = artifacts.read_json(f"{self.url}/index.json")["parts"]
        return Frames(f"{self.url}/found/part", parts)

    @property
    def _is_cut(self) -> bool:
        return artifacts.exists(f"{self.url}/shards.json")


def _count(items: int, sizes: tuple[int, int], wanted: int | None) -> int:
    """Into how many pieces to cut some items."""
    least, most = sizes
    return max(min(wanted or 1, items // least + 1), -(-items // most))


@contextmanager
def _blocked(bound: BoundModel, around: Around) -> Iterator[Candidates]:
    with scratch_folder() as folder:
        candidates = Candidates(folder)
        candidates.index(bound, around=around)
        candidates.finish_blocking()
        yield candidates


def candidate_shards(bound: BoundModel, *, around: Around = None) -> list[pd.DataFrame]:
    """The candidate pairs as the row numbers `left` and `right`, all in memory."""
    with _blocked(bound, around) as candidates:
        return list(candidates.pairs)


@contextmanager
def scored_shards(bound: BoundModel, *, around: Around = None) -> Iterator[Frames]:
    """Block and score in this process. The shards are on disk for the duration."""
    with _blocked(bound, around) as candidates:
        candidates.finish_scoring(bound)
        yield candidates.scored


def score_candidates(bound: BoundModel, *, around: Around = None) -> pd.DataFrame:
    """`scored_shards` as one frame."""
    with scored_shards(bound, around=around) as shards:
        return pd.concat(list(shards), ignore_index=True)
