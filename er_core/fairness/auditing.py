"""The audit: every figure about one set of labelled scores."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from er_core.errors import UserError
from er_core.fairness.bias import TAILS, labels_to_settle, measure_bias
from er_core.fairness.figures import Audit, Group, Histogram
from er_core.fairness.measures import Figures, Floats, Measures, with_unseen
from er_core.fairness.membership import POOL, membership
from er_core.fairness.rates import Shares, Tally, entity_of_pairs, figures_of, rates
from er_core.fairness.verdict import judge, rate_gaps

_SHUFFLES = 200
_BINS = 20
_UNMEASURED: dict[str, Any] = dict.fromkeys(
    (
        *("bias", "bias_ci", "norm_bias", "norm_bias_ci", "worst_group", "labels_to_settle"),
        *("chance_norm_bias", "chance_norm_bias_ci"),
    )
)


def audit(
    scores: pd.DataFrame,
    *,
    beta: float = 0.02,
    min_support: int = 10,
    min_rate_ratio: float = 0.8,
    resamples: int = 1000,
    seed: int = 0,
    weights: Floats | None = None,
) -> Audit:
    """Measure how well scores rank the labelled pairs of each group, and give a verdict.

    `scores` has the columns `score` and `label`. The rates at the threshold need `match`, and
    the figures by group need `left_group` and `right_group`; without those the verdict is
    `not_requested`. With `left_key` and `right_key`, the intervals take an entity's pairs as one
    observation. `weights` says how many pairs each one stands for, if they were drawn unevenly.

    >>> pairs = pd.DataFrame({"score": [0.9, 0.1, 0.4, 0.6], "label": [1, 0, 1, 0]})
    >>> pairs["left_group"] = pairs["right_group"] = ["a", "a", "b", "b"]
    >>> result = audit(pairs, min_support=1)
    >>> result.groups["b"].subauc, result.norm_bias, result.verdict
    (0.5, 0.5, 'not_met')
    """
    values, labels = _checked(scores)
    grouped, decided = "left_group" in scores, "match" in scores
    members = membership(scores, min_support=min_support)
    rows = members.rows
    decisions = scores["match"].to_numpy(dtype=bool) if decided else np.zeros_like(labels)
    weights, entities = (
        np.ones(len(scores)) if weights is None else weights,
        entity_of_pairs(scores),
    )
    tally = Tally(rows, entities, weights)
    measures = Measures(scores=values, labels=labels, rows=rows, weights=weights, entities=entities)
    observed, resampled = measures.observed(), measures.resampled(resamples, seed)
    yes, no = tally.count(labels), tally.count(~labels)
    cases = {"subauc": np.minimum(yes, no), "subauc_matches": yes, "subauc_non_matches": no}
    resampled = {name: with_unseen(resampled[name], cases[name], seed) for name in resampled}
    shares = rates(tally, labels, decisions)
    shares["fpr"] = Shares.of(tally.of(~labels & decisions), tally.of(~labels & ~decisions))
    if not decided:
        shares = dict.fromkeys(shares, Shares(*np.full((3, rows.shape[0]), np.nan)))

    overall, *by_group = (
        figures | figures_of(shares, row)
        for row, figures in enumerate(_describe(observed, resampled, rows, labels))
    )
    edges, histograms = _histograms(values, labels, rows)
    groups = {
        name: Group(
            **figures, judged=judged, pool=name == POOL, histogram=histogram if judged else None
        )
        for name, figures, judged, histogram in zip(
            members.names, by_group, members.judged.tolist(), histograms[1:], strict=True
        )
    }
    result = Audit(
        verdict="not_requested",
        reasons=("No groups were given.",),
        auc=overall["subauc"],
        auc_ci=overall["subauc_ci"],
        **{name: value for name, value in overall.items() if not name.startswith("subauc")},
        **_UNMEASURED,
        beta=beta,
        min_support=min_support,
        min_rate_ratio=min_rate_ratio,
        resamples=resamples,
        rate_gaps=rate_gaps(groups, min_rate_ratio),
        histogram=replace(histograms[0], edges=edges),
        groups=groups,
    )
    if not grouped:
        return result
    judged_rows = np.flatnonzero(members.judged) + 1
    if len(judged_rows) >= 2:
        subaucs = observed["subauc"][judged_rows]
        bias = measure_bias(
            observed=subaucs,
            resampled=resampled["subauc"][judged_rows],
            shuffled=measures.shuffled(_SHUFFLES, seed)[judged_rows],
        )
        result = replace(
            result,
            **vars(bias),
            worst_group=members.names[judged_rows[subaucs.argmin()] - 1],
            labels_to_settle=labels_to_settle(
                estimate=bias.norm_bias, interval=bias.norm_bias_ci, beta=beta, pairs=len(scores)
            ),
        )
    verdict, reasons = judge(result)
    return replace(result, verdict=verdict, reasons=tuple(reasons))


def _checked(scores: pd.DataFrame) -> tuple[Floats, Any]:
    needed = ["score", "label"]
    if "left_group" in scores or "right_group" in scores:
        needed += ["left_group", "right_group"]
    if missing := [name for name in needed if name not in scores]:
        raise UserError(f"The scores to audit have no column {', '.join(missing)}.")
    for column in ("label", "match"):
        if column in scores and not scores[column].isin([0, 1, False, True]).all():
            raise UserError(f"Every {column} to audit must be 0 or 1.")
    values = pd.to_numeric(scores["score"], errors="coerce").to_numpy(np.float64, na_value=np.nan)
    if not np.isfinite(values).all():
        raise UserError("Every score to audit must be a finite number.")
    labels = scores["label"].to_numpy(dtype=bool)
    if labels.all() or not labels.any():
        raise UserError(
            f"An audit needs both matches and non-matches, and these {len(labels):,} "
            f"labelled pairs hold {labels.sum():,} matches."
        )
    return values, labels


def _describe(
    observed: Figures, resampled: Figures, rows: sparse.csr_array, labels: Any
) -> list[dict[str, Any]]:
    """Give each row its counts, its figures and their intervals."""
    counts = zip(rows @ labels.astype(float), rows @ (~labels).astype(float), strict=True)
    described: list[dict[str, Any]] = [
        {"pairs": int(yes + no), "matches": int(yes), "non_matches": int(no)} for yes, no in counts
    ]
    for name, points in observed.items():
        for row, point, samples in zip(described, points[:, 0], resampled[name], strict=True):
            drawn = samples[~np.isnan(samples)]
            defined = not np.isnan(point)
            row[name] = float(point) if defined else None
            row[f"{name}_ci"] = None
            if defined and len(drawn):
                low, high = np.quantile(drawn, TAILS).tolist()
                row[f"{name}_ci"] = min(low, float(point)), max(high, float(point))
    return described


def _histograms(
    values: Floats, labels: Any, rows: sparse.csr_array
) -> tuple[tuple[float, ...], list[Histogram]]:
    """Count each row's matches and non-matches by score."""
    edges = np.linspace(min(values.min(), 0), max(values.max(), 1), _BINS + 1)
    cells = np.digitize(values, edges[1:-1]) + _BINS * labels
    size = len(values)
    one_hot = sparse.csr_array((np.ones(size), (np.arange(size), cells)), shape=(size, 2 * _BINS))
    counts = (rows @ one_hot).toarray().astype(int).tolist()
    return tuple(edges.tolist()), [
        Histogram(non_matches=tuple(row[:_BINS]), matches=tuple(row[_BINS:])) for row in counts
    ]
