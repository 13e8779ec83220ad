"""A report's figures about entities against a whole resolve, and what the gate makes of them."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from er_core.debiasing.answers import with_answers
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model
from er_core.records import PAIR, Dataset
from er_core.resolving.clustering import cluster_rows
from er_core.workflows.debias import entity_estimates
from er_core.workflows.debias.entity_estimates import Resolved
from er_core.workflows.debias.promotion import promote_or_reject
from er_core.workflows.debias.steps import model_url, read_report, run_loop
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.resolve.candidates import score_candidates
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.steward.queue import Labelling
from tests.integration.test_promotion_gate import SETTINGS
from tests.integration.test_without_labels import suppliers
from tests.made_up import NO_ANSWERS, Case, true_rates

NO_LABELS = NO_ANSWERS[[*PAIR, "label"]]


class Erring(BoundModel):
    """Knows the true entities, but loses every seventh record and joins a few strangers."""

    def score_rows(self, pairs):
        truth, (left, right) = self.tables.records["entity"].to_numpy(), pairs.to_numpy().T
        found = (truth[left] == truth[right]) & (left % 7 > 0) & (right % 7 > 0)
        return pairs.assign(score=np.where(found | ((left % 7 == 0) & (right % 21 == 0)), 0.9, 0.1))


@pytest.fixture(scope="module")
def case():
    """Entities of up to eight records, whose groups differ."""
    rows = [row | {"side": ["a", "b", ""][n % 5 // 2]} for n, row in enumerate(suppliers())]
    return Case({"sensitive": {"column": "side"}}, orders=rows)


@pytest.fixture(scope="module")
def bound(case):
    return Erring.to_tables(case.train(), case.job, case.tables)


def resolve(bound, answers=None):
    scored, tables = score_candidates(bound), bound.tables
    found = cluster_rows(bound.job, tables, scored, threshold=bound.threshold, answers=answers)
    return pd.Series(found, tables.keys)


def with_entities(case, listed):
    members = pd.DataFrame({"key": case.truth.index, "entity": case.truth, "split": "valid"})
    members = members[members["entity"].isin(listed)].reset_index(drop=True)
    return Dataset(case.tables, NO_LABELS, NO_LABELS, NO_LABELS, members)


def test_with_every_entity_labelled_the_figures_are_a_count_of_all_pairs(case, bound, monkeypatch):
    found, side = resolve(bound), case.tables.records["side"].to_dict()
    dataset = with_entities(case, case.truth.unique())
    figures = Resolved(bound, dataset).figures()
    assert max(figures.recall, figures.precision) < 0.99
    for rate, true in true_rates(found, case.truth).items():
        assert figures[rate] == pytest.approx(true)
    for group in "ab":
        pairs = [
            p for _, keys in case.truth.groupby(case.truth) for p in combinations(keys.index, 2)
        ]
        kept = [found[a] == found[b] for a, b in pairs if group in (side[a], side[b])]
        assert figures.groups[group].recall == pytest.approx(sum(kept) / len(kept))

    monkeypatch.setattr(entity_estimates, "_PARTNERS", 2)
    assert Resolved(bound, dataset).figures().recall == pytest.approx(figures.recall, abs=0.04)


def test_scoring_only_around_the_labels_gives_their_entities_as_a_whole_resolve_does(case, bound):
    resolved = Resolved(bound, dataset := with_entities(case, case.truth.unique()[:6]))
    assert len(resolved.scored) < len(score_candidates(bound)) / 2
    whole, near = resolve(bound), pd.Series(resolved.clusters, case.tables.keys)
    for key in dataset.entities["key"]:
        assert (near == near[key]).equals(whole == whole[key])


def test_the_errors_that_drawn_answers_put_right_are_not_counted(case, bound):
    dataset = Dataset(case.tables, NO_LABELS, NO_LABELS, NO_LABELS)
    queue = Labelling(case.job, dataset, None, NO_ANSWERS).next_batch(NO_ANSWERS, 300)
    drawn = queue[queue["split"] == "valid"]
    answers = drawn.assign(label=case.answer(drawn)["label"])
    figures = Resolved(bound, with_answers(dataset, answers)).figures()
    before, after = (true_rates(resolve(bound, given), case.truth) for given in (None, answers))
    assert after["recall"] > before["recall"] + 0.05
    assert abs(figures.recall - after["recall"]) < abs(figures.recall - before["recall"])
    assert figures.recall_ci[0] <= after["recall"] <= figures.recall_ci[1]


@pytest.fixture(scope="module")
def job_path(tmp_path_factory):
    settings = SETTINGS | {"debias": SETTINGS["debias"] | {"beta": 1, "min_rate_ratio": 0.5}}
    return write_demo_job(tmp_path_factory.mktemp("entities"), entities=400, settings=settings)


def test_a_group_whose_entities_fail_is_refused_though_its_pairs_pass(job_path, tmp_path):
    """A rule on a column that only one group's two tables disagree on keeps its records apart."""
    job = load_job(job_path, ["resolve.never_conflict=batch"])
    dataset = load_dataset(job)
    records = dataset.tables.records
    batch = pd.Series(dataset.tables.source, records.index).where(records["region"] == "south", "")
    columns = {name: (*own, "batch") for name, own in dataset.tables.columns.items()}
    tables = replace(dataset.tables, records=records.assign(batch=batch), columns=columns)
    report = read_report(run_loop(job, str(tmp_path), dataset=replace(dataset, tables=tables)))
    assert (report.best.verdict, report.verdict) == ("met", "not_met")
    assert report.reasons[0].startswith("In the entities, the recall of 'south' is 0.0%")


def test_the_gate_refuses_worse_entities_from_the_same_pair_decisions(
    engine, job_path, tmp_path, monkeypatch
):
    job = load_job(job_path)
    first, second = (run_loop(load_job(job_path, [f"seed={n}"]), str(tmp_path)) for n in (0, 1))
    assert promote_or_reject(engine, job, first).promoted
    old, new = (load_model(model_url(run)).thresholds for run in (first, second))
    assert old != new
    score_rows = BoundModel.score_rows

    def with_false_links(bound, pairs):
        """Among the blocker's candidates, the new model matches all those of one group."""
        scored = score_rows(bound, pairs)
        south = bound.tables.records["region"].to_numpy()[pairs["left"]] == "south"
        return scored.assign(score=scored["score"].mask(south & (bound.model.thresholds == new), 1))

    monkeypatch.setattr(BoundModel, "score_rows", with_false_links)
    decision = promote_or_reject(engine, job, second)
    assert decision.action == "rejected"
    assert "its entities are clearly worse than the serving version's" in decision.reason
