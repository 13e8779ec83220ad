"""The baseline of whole_tables.py: the cosine of whole records' trigrams, cut at 0.4.

Each field is damped to the weight of 50 trigrams. Several sources are taken to be unique: a record
has one partner in each other source, best first. Entities come from average linkage, in which
the unscored pairs of a single table count against, or its records would chain.
"""

import numpy as np
import pandas as pd
import scipy.sparse as sp
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sparse_dot_topn import sp_matmul_topn

from er_core.records import read_table
from er_core.resolving.linkage import Links, agglomerate

CUT, LEAST, NEAREST, FULL_WEIGHT = 0.4, 0.2, 10, 50


def plain_tfidf(files):
    """A number for each `source:id`, which the records of an entity share."""
    tables = {path.stem: read_table(path).set_index("id") for path in files}
    records = pd.concat(tables).fillna("")
    grams = HashingVectorizer(
        analyzer="char_wb", ngram_range=(3, 3), binary=True, norm=None, alternate_sign=False
    )
    fields = [grams.transform(records[name]) for name in records]
    damping = [np.minimum(1, FULL_WEIGHT / np.maximum(f.getnnz(axis=1), 1)) ** 0.5 for f in fields]
    whole = sum(sp.diags(own) @ field for own, field in zip(damping, fields, strict=True))
    vectors = TfidfTransformer().fit_transform(whole).astype(np.float32)

    source, found = pd.factorize(records.index.get_level_values(0))[0], []
    for one in range(len(files)):
        for other in range(one + (len(files) > 1), len(files)):
            a, b = np.flatnonzero(source == one), np.flatnonzero(source == other)
            near = sp_matmul_topn(vectors[a], vectors[b].T.tocsr(), NEAREST + 1, LEAST).tocoo()
            found.append(pd.DataFrame({"a": a[near.row], "b": b[near.col], "cosine": near.data}))
    pairs = pd.concat(found).query("a != b")
    rows = np.arange(len(records))
    unique = source[:, None] == np.arange(len(files) * (len(files) > 1))
    links = Links(*(pairs[name].to_numpy() for name in pairs), np.ones(len(pairs)))
    clusters = agglomerate(
        links,
        CUT,
        start=rows,
        unpaired=unique,
        exclusive=unique * (rows[:, None] + 1),
        candidates=NEAREST if len(files) == 1 else 0,
    )
    return pd.Series(clusters, records.index.map(":".join))
