"""The debiasing rounds: one task group, which Airflow 3.4 loops and 3.3 gets a copy of for each."""

from __future__ import annotations

from typing import Any

from airflow import sdk
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import TriggerRule, get_current_context, get_parsing_context, task, task_group

from er_core import extras, settings
from er_core.limits import MAX_ROUNDS

HAS_LOOPS = hasattr(sdk, "LoopDecision")


def rounds_after(first: Any, run: Any) -> Any:
    """Add as many rounds as the param `max_rounds` can ask for, and return what ends them."""
    return (_looped if HAS_LOOPS else _unrolled)(first, run)


def _looped(first: Any, run: Any) -> Any:
    # Airflow counts a loop's passes from 1, and rounds count from 0.
    each_round = debias_round.partial(run=run, index="{{ loop.index - 1 }}")
    return first >> each_round.loop(max_iterations=MAX_ROUNDS + 1, until=finished)


def _unrolled(first: Any, run: Any) -> Any:
    """Each round follows the `augment` of the one before, and so is skipped along with it."""
    # The promotion needn't wait while the scheduler skips the unused rounds one task at a time.
    end = EmptyOperator(task_id="rounds_finished", trigger_rule=TriggerRule.ONE_SUCCESS)
    for index in range(MAX_ROUNDS + 1):
        group: Any = debias_round.override(group_id=f"round_{index}")(run, str(index))
        first >> group
        group.get_child_by_label("done") >> end
        first = group.get_child_by_label("augment")
    return end


@task_group(group_id="round")
def debias_round(run: Any, index: str) -> None:
    """One round of the debiasing loop."""
    running = get_parsing_context().task_id
    # The pod operator takes seconds to import, which the workers of other tasks are spared.
    if (cluster := settings.cluster()) and (running is None or running.endswith(".train")):
        extras.require("ER_KUBERNETES_CONN_ID", "kubernetes")
        from er_core.orchestration.pod import train_pod

        trained: Any = train_pod(cluster, run=str(run), index=index)
    else:
        trained = train(run, index)
    done = EmptyOperator(task_id="done")
    # Without a last task that always runs, the skipped branch would skip the promotion too.
    join = EmptyOperator(task_id="join", trigger_rule=TriggerRule.NONE_FAILED_MIN_ONE_SUCCESS)
    audited = compute_subauc(run, index)
    trained >> audited >> branch_on_beta(run, index) >> [augment(run, index), done] >> join


@task
def train(run: str, index: str) -> None:
    """Train the round's model, and score the held-out pairs with it."""
    from er_core.workflows.debias import steps as debias_steps

    debias_steps.train(run, int(index))


@task(multiple_outputs=False)
def compute_subauc(run: str, index: str) -> dict[str, Any]:
    """Measure each group's subAUC, and NormBias."""
    from er_core.workflows.debias import steps as debias_steps

    return debias_steps.compute_subauc(run, int(index))


@task.branch
def branch_on_beta(run: str, index: str) -> str:
    """Go on while NormBias is over β and a round and a group to augment are left."""
    from er_core.workflows.debias import steps as debias_steps

    group = get_current_context()["ti"].task_id.rpartition(".")[0]
    return f"{group}.augment" if debias_steps.branch_on_beta(run, int(index)) else f"{group}.done"


@task(multiple_outputs=False)
def augment(run: str, index: str) -> dict[str, Any]:
    """Make the next round's examples for the worst-served groups."""
    from er_core.workflows.debias import steps as debias_steps

    return debias_steps.augment(run, int(index))


def finished(*, ti: Any) -> sdk.LoopDecision:
    """End the loop after a round that augmented nothing."""
    if ti.xcom_pull(task_ids="round.augment") is None:
        return sdk.LoopDecision(stop=True, reason="nothing to augment")
    return sdk.LoopDecision(stop=False, reason="the worst-served groups were augmented")
