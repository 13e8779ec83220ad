import numpy as np
import pandas as pd
import pytest

from er_core.matching.weighted.uniqueness import by_answers


@pytest.mark.parametrize(
    ("linked", "duplicates", "unique"),
    [(40, 0, None), (400, 0, True), (40, 0.25, False), (400, 0.25, False)],
)
def test_non_matches_however_many_hide_no_duplicates(linked, duplicates, unique):
    own = np.arange(linked)
    others, repeated = own + 1000, own[: int(duplicates * linked)]
    parts = [(own, others, 1), (own + 1, others, 0), (repeated, repeated + 500, 1)]
    parts += [(own, own + step, 0) for step in range(1, 20)]
    labels = pd.concat(pd.DataFrame({"left": a, "right": b, "label": y}) for a, b, y in parts)
    assert by_answers(labels, np.arange(2000) < 1000) is unique
