"""Logistic regression on dense and sparse columns side by side.

A solver that takes one sparse matrix spends most of its time on the dense columns' indices.
"""

import numpy as np
import scipy.sparse as sp
from scipy.special import expit

from er_core.matching.arrays import Matrix
from er_core.matching.interface import Floats
from er_core.matching.thresholds import Labels
from er_core.parallel import one_blas_thread

_TOLERANCE = 1e-3
"""The share of its first length to which the gradient must shrink, if the classes are even."""
_NO_SLOPE = 1e-9


def fit_logistic(dense: Matrix, sparse: sp.csr_array, labels: Labels, weights: Floats) -> Floats:
    """The columns' coefficients and then the intercept, under a standard normal prior."""
    from scipy.optimize import minimize

    width, table = dense.shape[1], dense.astype(np.float64)

    def forward(own: Floats) -> Floats:
        return np.asarray(table @ own[:width] + sparse @ own[width:-1] + own[-1])

    def back(rows: Floats) -> Floats:
        return np.concatenate([rows @ table, rows @ sparse, [rows.sum()]])

    curvatures: dict[bytes, Floats] = {}

    def loss(own: Floats) -> tuple[float, Floats]:
        logits = forward(own)
        value = weights @ (np.logaddexp(0, logits) - labels * logits) + own @ own / 2
        return float(value), back(weights * (expit(logits) - labels)) + own

    def curved(own: Floats, direction: Floats) -> Floats:
        if (key := own.tobytes()) not in curvatures:
            curvatures.clear()
            chance = expit(forward(own))
            curvatures[key] = weights * chance * (1 - chance)
        return back(curvatures[key] * forward(direction)) + direction

    start = np.zeros(width + sparse.shape[1] + 1)
    rarer = max(min(labels.sum(), len(labels) - labels.sum()), 1) / len(labels)
    with one_blas_thread():  # So that the sums don't depend on the number of cores.
        enough = {"gtol": _TOLERANCE * rarer * np.linalg.norm(loss(start)[1]) + _NO_SLOPE}
        found = minimize(loss, start, method="trust-ncg", jac=True, hessp=curved, options=enough)
    return np.asarray(found.x)
