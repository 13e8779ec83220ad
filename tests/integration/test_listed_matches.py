"""Without labels, `er.matches` lists the pairs that won their partners, and not the losers."""

import pandas as pd

from er_core.job import load_job
from er_core.workflows.debias.promotion import promote, promote_or_reject
from er_core.workflows.debias.steps import run_loop
from er_core.workflows.resolve.steps import resolve_to_database
from tests.made_up import shops
from tests.streams import rows


def test_a_variant_that_lost_to_the_true_partner_is_no_match(engine, tmp_path):
    titles = pd.DataFrame(shops()[0])["title"].str.split(" - ").str[0].drop_duplicates()
    titles.rename_axis("id").to_csv(tmp_path / "a.csv")
    (titles + " boxed").rename_axis("id").to_csv(tmp_path / "b.csv")
    (tmp_path / "job.yaml").write_text(
        "{name: shops, id: id, left: a.csv, right: b.csv, resolve: {one_to_one: true}}"
    )
    job, artifacts = load_job(tmp_path / "job.yaml"), str(tmp_path / "artifacts")
    promote_or_reject(engine, job, run_loop(job, artifacts))
    promote(engine, job, who="ada", why="the first model")
    resolve_to_database(engine, job, artifacts)

    passed = set(rows(engine, "SELECT left_id, right_id FROM er.scores WHERE match"))
    listed = set(rows(engine, "SELECT left_id, right_id FROM er.matches"))
    assert listed == {(a, b) for a, b in passed if a == b}
    assert len(passed) > len(listed) > 100
