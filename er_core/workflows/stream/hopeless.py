"""The pairs that a large job doesn't store, and bringing them back when clustering needs them.

Two look-alikes that score next to nothing need no row, until a new record fits both. Without
their own score, nothing would then keep that record from joining them.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain, combinations

from er_core.keys import KeyPair, RecordKey, in_order, source_of
from er_core.store.layout import Layout
from er_core.store.records import Fields
from er_core.store.scores import Pair
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import Score

HOPELESS = 1e-4
"""Most candidates score under this. No ranking, entity or page of a large job has use for them."""
FEW_RECORDS = 10_000
_BEST_MATCHES = 10


def lowest_stored(bound: BoundModel, layout: Layout, records: int, threshold: float) -> float:
    """The score under which the pairs of a job with so many records may have been left out."""
    few = records <= FEW_RECORDS or not layout.whole_tables
    return 0.0 if few or bound.reads_sets else min(HOPELESS, threshold)


def bridged_pairs(bound: BoundModel, matches: Mapping[RecordKey, float]) -> list[KeyPair]:
    """The pairs among a record's best matches, which are given with their scores."""
    best = sorted(matches, key=lambda key: (-matches[key], key))[:_BEST_MATCHES]
    allows = bound.sources.allows
    return [in_order(*pair) for pair in combinations(best, 2) if allows(*map(source_of, pair))]


def left_out(
    pairs: Iterable[KeyPair],
    lowest: float,
    *,
    score: Score,
    entity_ids: Callable[[Collection[RecordKey]], Mapping[RecordKey, str]],
    stored: Callable[[Collection[RecordKey]], Iterable[tuple[RecordKey, RecordKey, float]]],
    values: Callable[[Collection[RecordKey]], Mapping[RecordKey, Fields]],
) -> Sequence[tuple[Pair, float]]:
    """Those of the pairs that lie between entities, have no stored score, and are hopeless.

    One that scores higher was passed over by blocking, and stays so, as in a whole run.
    """
    if not (due := set(pairs)):
        return []
    entity_of = entity_ids(set(chain(*due)))
    if due := {(a, b) for a, b in due if entity_of.get(a, a) != entity_of.get(b, b)}:
        due -= {(a, b) for a, b, _ in stored(set(chain(*due)))}
    found = values(set(chain(*due)))
    whole = [Pair(a, b, found[a], found[b]) for a, b in sorted(due)]
    return [(pair, own) for pair, own in zip(whole, score(whole), strict=True) if own < lowest]
