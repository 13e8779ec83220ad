import numpy as np
import pytest
import scipy.sparse as sp
from sklearn.linear_model import LogisticRegression

from er_core.matching.cascade.regression import fit_logistic


@pytest.mark.parametrize(("rows", "terms"), [(4, 0), (60, 200), (3000, 500)])
def test_it_finds_the_optimum_that_liblinear_does(rows, terms):
    rng = np.random.default_rng(rows)
    dense = rng.normal(size=(rows, 12)).astype(np.float32)
    sparse = sp.csr_array((rng.random((rows, terms)) < 0.02).astype(float))
    labels = (dense[:, 0] + sparse @ rng.normal(size=terms) + rng.normal(size=rows) > 1).astype(int)
    labels[:2] = 0, 1
    weights = rng.uniform(0.1, 2, rows)
    oracle = LogisticRegression(solver="liblinear", tol=1e-9)
    oracle.fit(np.hstack([dense, sparse.toarray()]), labels, sample_weight=weights)
    found = fit_logistic(dense, sparse, labels, weights)
    np.testing.assert_allclose(found, np.append(oracle.coef_, oracle.intercept_), atol=0.02)


def test_a_start_that_is_the_optimum_stays():
    nothing = np.zeros((2, 1), np.float32), sp.csr_array((2, 0))
    assert fit_logistic(*nothing, np.array([0, 1]), np.ones(2)).tolist() == [0, 0]
