"""Scores and thresholds as people read them."""

_PLACES = range(4, 18)
_MOST_PLACES_NEAR_ONE = 6


def score_text(score: float, threshold: float | None = None) -> str:
    """Four decimal places, and more where the score would look like 1 or like the threshold.

    >>> score_text(0.5), score_text(0.99997), score_text(0.39211, 0.39214)
    ('0.5000', '0.99997', '0.39211')
    """
    for places in _PLACES:
        shown = round(score, places)
        like_one = shown == 1 != score and places < _MOST_PLACES_NEAR_ONE
        if not like_one and (threshold in (None, score) or shown != round(threshold or 0, places)):
            break
    return f"{score:.{places}f}"


def threshold_text(threshold: float, score: float | None = None) -> str:
    """Whole if a person can have typed it, and otherwise like a score.

    >>> [threshold_text(t) for t in (0.9996, 0.9999995, 0.00001, 0.5, 1.0, 0.392137281934)]
    ['0.9996', '0.9999995', '0.00001', '0.5', '1', '0.3921']
    """
    if round(threshold, 10) == threshold:
        return f"{threshold:.10f}".rstrip("0").rstrip(".")
    return score_text(threshold, 1 if score is None else score)
