"""The similarities that the trees read. An empty value gives NaN, never agreement."""

from functools import cache

import numpy as np

from er_core.matching.arrays import Ints, Matrix
from er_core.matching.cascade.features.agreement import Agreement, Mask
from er_core.matching.cascade.features.edits import Edit, edits
from er_core.matching.cascade.features.overlaps import FIELD_MEASURES, overlaps
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.interface import Floats
from er_core.matching.lexicon import Lexicon
from er_core.text.ngrams import cosines

# Every view has these measures, after each `Edit`. Its type says which of them the trees read.
_GAP, _RELATIVE_GAP, _SMALLER, _COSINE, _SHORTER, _LONGER, *_OVERLAP = range(
    len(Edit), len(Edit) + 6 + FIELD_MEASURES
)
_OF_TEXTS = (_COSINE, *_OVERLAP, _SHORTER, _LONGER)
_OF_NUMBERS = (_GAP, _RELATIVE_GAP, _SMALLER, *_OVERLAP[:2], _SHORTER, _LONGER)
_READ: dict[str, tuple[int, ...]] = {
    "long": (Edit.RATIO, Edit.JARO_WINKLER, *_OF_TEXTS),
    "short": (Edit.RATIO, Edit.JARO_WINKLER, Edit.DISTANCE, Edit.SUFFIX, *_OF_TEXTS),
    "number": (Edit.DISTANCE, *_OF_NUMBERS),
    "date": (Edit.DISTANCE, Edit.JARO_WINKLER, *_OF_NUMBERS),
}


def features(pairs: Pairs, words: Agreement, lexicon: Lexicon) -> Matrix:
    """A row for each pair. The whole record is compared as one field more."""
    profiles, (wanted, columns) = pairs.profiles, _plan((*lexicon.types, "long"))
    ends = np.stack([pairs.first, pairs.second])
    (a, b), (x, y) = profiles.view.take(ends, 0), profiles.number.take(ends, 0)
    lengths = profiles.length.take(ends, 0)
    shorter, longer = np.minimum(*lengths), np.maximum(*lengths)
    cosine = cosines(profiles.grams, a.ravel(), profiles.grams, b.ravel()).reshape(a.shape)
    cosine[shorter == 0] = np.nan
    plain = np.abs(x - y), relative_difference(x, y), np.minimum(x, y), cosine, shorter, longer
    by_field, others = overlaps(pairs, words)
    by_view = np.dstack(
        [edits(profiles.letters, a, b, wanted), np.stack(plain, 2, dtype=np.float32), by_field]
    )
    rows = by_view.reshape(len(pairs), np.prod(by_view.shape[1:]))
    return np.hstack([rows.take(columns, axis=1), others])


def relative_difference(x: Floats, y: Floats) -> Floats:
    return np.asarray(np.abs(x - y) / np.maximum(np.maximum(np.abs(x), np.abs(y)), 1e-9))


@cache
def _plan(types: tuple[str, ...]) -> tuple[Mask, Ints]:
    """The edits that each view needs, and the places of the measures that are read."""
    wanted = [[edit in _READ[kind] for edit in Edit] for kind in types]
    width = _OVERLAP[-1] + 1
    places = [view * width + read for view, kind in enumerate(types) for read in _READ[kind]]
    return np.array(wanted), np.array(places)
