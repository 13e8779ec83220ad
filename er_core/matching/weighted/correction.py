"""What answers add to the prior: a Bayesian logistic regression of a few dozen weights.

A hundred answers should be able to move the weights a long way, and a wrong answer shouldn't. So
the answers choose how wide the weights' prior is, and each is taken to be wrong now and then.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.special import expit, softmax

from er_core.matching.competition import Competition
from er_core.matching.interface import Floats
from er_core.matching.weighted.comparison import EMPTY, EQUIVALENT, TYPO, WHOLE, Comparison
from er_core.matching.weighted.fields import Fields

Rows = NDArray[np.intp]
Singles = NDArray[np.float32]

_WRONG = 0.07
_WIDTHS = np.array([0.25, 0.5, 1, 2, 4])
_USUAL_WIDTH = 0.5
_FOR_A_VIEW = {
    "similarity": 3.0,
    "equal": 1.5,
    "filled": 1.0,
    "evidence": 0.2,
    "rarity": 0.15,
    "most found": 3.0,
    "least found": 3.0,
    "sought": 0.5,
}
"""How large each weight is expected to be."""
_CENTRED_AMONG = dict.fromkeys(("similarity", "equal", "evidence", "rarity"), "filled") | {
    "most found": "sought",
    "least found": "sought",
}
"""So that an empty field stays neutral."""
_FOR_A_PAIR = {
    "constant": 2.0,
    "prior": 0.25,
    "contradicts": 1.5,
    "shared": 1.0,
    "least": 1.0,
    "variant": 4.0,
}
_FOR_A_COSINE = 5.0
_FOR_AN_OVERLAP = 2.0
_RAREST = 2e-5
_GUESSES = 200
_GUESS_WEIGHTS = (3.0, 16.0)
"""How many answers all the guessed non-matches are worth together, and all the guessed matches."""


def feature_names(fields: Fields) -> list[str]:
    by_view = [f"{what} of {view.name}" for what in _FOR_A_VIEW for view in fields.views]
    return [*_FOR_A_PAIR, *WHOLE, *by_view]


def features(pairs: Comparison, logits: Floats, evidence: Singles) -> Singles:
    """A column for each of `feature_names`."""
    filled = pairs.grades != EMPTY
    information = np.log1p([pairs.shared_information, pairs.least_information])
    columns = [
        np.ones(len(pairs)),
        logits.clip(-15, 15),
        pairs.contradicts.any(axis=1),
        *information,
        pairs.variant,
    ]
    columns += [pairs.whole, pairs.similarities, filled & (pairs.grades >= EQUIVALENT), filled]
    columns += [evidence, (filled & (pairs.grades >= TYPO)) * -np.log(pairs.others_with + _RAREST)]
    columns += [*np.nan_to_num([pairs.most_found, pairs.least_found]), pairs.most_found >= 0]
    return np.vstack([column.T for column in columns], dtype=np.float32).T


def _basis(table: Singles, doubt: Floats) -> Floats:
    """From weights that are independent and of size 1 beforehand, to weights on the features.

    Each feature is centred on the doubtful pairs, so that no weight moves the threshold by itself.
    """
    first = len(_FOR_A_PAIR) + len(WHOLE)
    views = (table.shape[1] - first) // len(_FOR_A_VIEW)
    whole = [
        _FOR_A_COSINE if name.startswith(("trigrams", "words")) else _FOR_AN_OVERLAP
        for name in WHOLE
    ]
    sizes = np.array([*_FOR_A_PAIR.values(), *whole, *np.repeat([*_FOR_A_VIEW.values()], views)])
    means = doubt.astype(np.float32) @ table / max(doubt.sum(), 1e-9)
    basis = np.eye(len(sizes))
    basis[0, 1:] = -means[1:]
    columns = dict(zip(_FOR_A_VIEW, np.arange(first, len(sizes)).reshape(-1, views), strict=True))
    for name, among in _CENTRED_AMONG.items():
        own, filled = columns[name], columns[among]
        basis[0, own], basis[filled, own] = 0, -means[own] / np.maximum(means[filled], 1e-9)
    return np.asarray(basis * sizes)


class Posterior(NamedTuple):
    mean: Floats
    covariance: Floats


class Learner:
    """The candidates with their prior log-odds, ready to be corrected by answers about some."""

    def __init__(
        self,
        table: Singles,
        logits: Floats,
        ceiling: Floats,
        competition: Competition,
        draws: Floats,
    ) -> None:
        self._prior, self._ceiling, self.competition = logits, ceiling, competition
        belief = expit(competition(np.minimum(logits, ceiling)))
        self._basis = _basis(table, belief * (1 - belief) + 1e-4)
        self._table = table @ self._basis.astype(np.float32)
        order = np.argsort(draws, kind="stable")
        self._guesses = [order[(belief[order] >= 0.5) == label][:_GUESSES] for label in (0, 1)]
        self._belief = belief
        self._adopted = np.zeros(table.shape[1])

    def adopt(self, rows: Rows, guesses: NDArray[np.bool_], weight: float) -> None:
        """Start from the weights that best fit these guesses, each of which counts this much."""
        slopes, weights = self._table[rows].astype(np.float64), np.full(len(rows), weight)
        data = _Data(self._prior[rows], slopes, guesses.astype(np.float64), weights)
        step = data.fit(_USUAL_WIDTH)[0].mean
        self._adopted = self._adopted + step
        self._prior = self._prior + self._table @ step.astype(np.float32)
        self._belief = expit(self.competition(self.before_answers))

    @property
    def before_answers(self) -> Floats:
        """Each candidate's log-odds."""
        return np.asarray(np.minimum(self._prior, self._ceiling))

    def weights(self, posterior: Posterior) -> Floats:
        """A weight for each of `feature_names`."""
        return np.asarray(self._basis @ (self._adopted + posterior.mean))

    def logits(self, posterior: Posterior) -> Floats:
        corrected = self._prior + self._table @ posterior.mean.astype(np.float32)
        return np.asarray(np.minimum(corrected, self._ceiling))

    def linearised(self, logits: Floats, rows: Rows) -> tuple[Floats, Floats]:
        """These pairs' log-odds among their rivals, and how each weight would move them."""
        competed = self.competition(logits)
        slopes, belief = self._table[rows].astype(np.float64), expit(competed)
        for contest in self.competition.contests:
            if contest.any():
                at = np.flatnonzero((contest > 0) & (belief > 1e-4))
                shape = (contest.max() + 1, len(belief))
                rivals = sp.csr_array((belief[at], (contest[at], at)), shape)[contest[rows]].tocoo()
                rivals.data[rivals.col == rows[rivals.row]] = 0
                room = np.maximum(1 - belief[rows], rivals.sum(axis=1)) + 1e-9
                slopes -= (rivals.astype(np.float32) @ self._table) / room[:, None]
        return competed[rows], slopes * np.isinf(self._ceiling[rows, None])

    def fit(self, rows: Rows, labels: NDArray[np.bool_]) -> Posterior:
        """The weights, given answers about these candidates."""
        size = self._table.shape[1]
        posterior = Posterior(np.zeros(size), np.eye(size))
        if not len(rows):
            return posterior
        targets = np.concatenate(
            [labels.astype(float), *(self._belief[part] for part in self._guesses)]
        )
        # Guessed matches keep their say only as far as the answers bear such guesses out.
        likely = self._belief[rows] >= 0.5
        borne_out = (labels[likely].sum() + 1) / (self._belief[rows][likely].sum() + 1)
        totals = np.array(_GUESS_WEIGHTS) * [1, min(borne_out, 1) ** 2]
        guessed = zip(self._guesses, totals, strict=True)
        shares = [np.full(len(part), total / max(len(part), total)) for part, total in guessed]
        weights = np.concatenate([np.ones(len(rows)), *shares])
        rows = np.concatenate([rows, *self._guesses])
        for _ in range(3 if self.competition.contests.any() else 1):
            logits, slopes = self.linearised(self.logits(posterior), rows)
            data = _Data(logits - slopes @ posterior.mean, slopes, targets, weights)
            fits, evidence = zip(*(data.fit(width) for width in _WIDTHS), strict=True)
            chances = softmax(np.array(evidence) - np.log2(_WIDTHS / _USUAL_WIDTH) ** 2 / 2)
            posterior = Posterior(
                *(np.tensordot(chances, np.array(part), 1) for part in zip(*fits, strict=True))
            )
        return posterior


@dataclass(frozen=True)
class _Data:
    offsets: Floats
    slopes: Floats
    targets: Floats
    weights: Floats

    def fit(self, width: float) -> tuple[Posterior, float]:
        """The likeliest weights under a prior this wide, and Laplace's estimate of the evidence."""
        size = self.slopes.shape[1]
        mean, precision = np.zeros(size), np.eye(size) / width**2
        # First every answer is believed, or those that the prior disputes would never be heard.
        for wrong in (1e-4, _WRONG):
            cost = self._cost(mean, width, wrong)
            for _ in range(25):
                chance = expit(self.offsets + self.slopes @ mean)
                yes = wrong + (1 - 2 * wrong) * chance
                spread = (1 - 2 * wrong) * chance * (1 - chance)
                pull = self.weights * spread / (yes * (1 - yes))
                hessian = (self.slopes.T * (pull * spread)) @ self.slopes + precision
                gradient = self.slopes.T @ (pull * (self.targets - yes)) - mean / width**2
                step = np.linalg.solve(hessian, gradient)
                while (lower := self._cost(mean + step, width, wrong)) > cost + 1e-9:
                    step /= 2
                mean, gain, cost = mean + step, cost - lower, lower
                if gain < 1e-4:
                    break
        evidence = -cost - np.linalg.slogdet(hessian * width**2)[1] / 2
        return Posterior(mean, np.linalg.inv(hessian)), float(evidence)

    def _cost(self, mean: Floats, width: float, wrong: float) -> float:
        yes = wrong + (1 - 2 * wrong) * expit(self.offsets + self.slopes @ mean)
        fit = self.targets * np.log(yes) + (1 - self.targets) * np.log1p(-yes)
        return float(mean @ mean / (2 * width**2) - self.weights @ fit)
