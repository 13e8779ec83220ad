-- As in er_store.answers.
ALTER TABLE er_store.review_queue ADD one_in bigint;

-- The Review page adds the answers since the last fill to how far each group had come by then.
ALTER TABLE er_store.review_queue ADD group_name text;    -- null if groups are estimated
ALTER TABLE er_store.review_fills
    ADD progress    jsonb NOT NULL DEFAULT '[]',
    ADD progress_to bigint NOT NULL DEFAULT 0;            -- the last answer that it counts

CREATE OR REPLACE VIEW er.models AS
SELECT
    j.name AS job,
    m.version,
    m.verdict,
    m.version IS NOT DISTINCT FROM t.version AS serving,
    (m.report ->> 'norm_bias')::float8 AS norm_bias,
    (m.report ->> 'auc')::float8 AS auc,
    (m.report ->> 'f1')::float8 AS f1,
    m.report ->> 'worst_group' AS worst_group,
    (m.report ->> 'best_round')::integer AS best_round,
    m.url,
    m.model_digest,
    m.data_digest,
    m.job_digest,
    m.report,
    m.created_at,
    m.report -> 'entities' AS entities
FROM er_store.jobs j
JOIN er_store.models m USING (job_id)
LEFT JOIN er_store.score_sets t ON t.set_id = j.serving_set;

COMMENT ON COLUMN er.models.entities IS
    'The pairwise precision, recall and f1 of its entities, each with _ci, overall and under groups.';

-- A rollback is a promotion of an earlier version that has served before.
CREATE FUNCTION er_store.is_rollback(job integer, promoted integer, replaced integer, decision bigint)
RETURNS boolean LANGUAGE sql STABLE
RETURN coalesce(promoted < replaced, false) AND EXISTS (
    SELECT FROM er_store.decisions
    WHERE (job_id, version, action) = (job, promoted, 'promoted')
        AND (decision IS NULL OR decision_id < decision)
);

CREATE FUNCTION er_store.is_rollback_now(job integer, promoted integer)
RETURNS boolean LANGUAGE sql STABLE
RETURN er_store.is_rollback(job, promoted, (
    SELECT t.version FROM er_store.jobs j JOIN er_store.score_sets t ON t.set_id = j.serving_set
    WHERE j.job_id = job
), NULL);
