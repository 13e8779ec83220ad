-- The stream's health, and what has to outlast retention.

-- Days of retention count from here for whatever an earlier release stored. Null for a new job.
ALTER TABLE er_store.jobs ADD upgraded_at timestamptz;
UPDATE er_store.jobs SET upgraded_at = now();

-- The last time that a sensor or drain saw the ends of the job's topics.
CREATE TABLE er_store.lag_measurements (
    job_id        integer PRIMARY KEY REFERENCES er_store.jobs ON DELETE CASCADE,
    topics        text[] NOT NULL,      -- the job file's; `offsets` also has those of earlier ones
    max_silence   interval,             -- null if any silence is fine
    offsets_read  numeric,              -- the sum of the partitions' positions
    waiting_since timestamptz,          -- since when messages have waited, and that sum has stood still
    measured_at   timestamptz NOT NULL
);

-- A row stays until the same step works again.
CREATE TABLE er_store.stream_failures (
    job_id    integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    share     integer,                  -- a drain's; null for the sensor
    cause     text NOT NULL,
    since     timestamptz NOT NULL DEFAULT now(),
    failed_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE NULLS NOT DISTINCT (job_id, share)
);

CREATE OR REPLACE VIEW er.jobs AS
SELECT
    j.name AS job,
    cardinality(j.sources) = 1 AS dedupe,
    t.version AS serving_version,
    p.version AS pending_version,
    t.threshold,
    (t.settings ->> 'top_k')::integer AS top_k,
    t.settings ->> 'ranking' AS ranking,
    t.context,
    t.settings -> 'sensitive' AS sensitive,
    j.sources,
    s.status AS stream_status,
    CASE s.status
        WHEN 'stopped' THEN o.stopped
        WHEN 'failing' THEN f.cause
        WHEN 'silent' THEN 'no sensor or drain is measuring the lag, so messages may be waiting'
        WHEN 'stalled' THEN 'messages are waiting, and no drain gets any further'
    END AS stream_problem,
    CASE s.status
        WHEN 'stopped' THEN f.since
        WHEN 'failing' THEN f.since
        WHEN 'silent' THEN m.measured_at
        WHEN 'stalled' THEN m.waiting_since
    END AS stream_problem_since,
    o.lag,
    CASE WHEN o.lag IS NOT NULL THEN m.measured_at END AS lag_measured_at
FROM er_store.jobs j
LEFT JOIN er_store.score_sets t ON t.set_id = j.serving_set
LEFT JOIN er_store.score_sets p ON p.set_id = j.pending_set
LEFT JOIN er_store.lag_measurements m ON m.job_id = j.job_id
LEFT JOIN LATERAL (
    SELECT cause, failed_at, min(since) OVER () AS since FROM er_store.stream_failures
    WHERE job_id = j.job_id ORDER BY failed_at DESC LIMIT 1
) f ON true
CROSS JOIN LATERAL (
    SELECT sum(greatest(end_offset - next_offset, 0))::bigint AS lag, min(stopped) AS stopped
    FROM er_store.offsets WHERE job_id = j.job_id AND (m.topics IS NULL OR topic = ANY (m.topics))
) o
CROSS JOIN LATERAL (
    SELECT CASE
        WHEN o.stopped IS NOT NULL THEN 'stopped'
        -- A job that has read no topic is failing only for as long as something keeps trying.
        WHEN f.failed_at > now() - interval '10 minutes' THEN 'failing'
        WHEN o.lag IS NULL THEN 'unused'
        WHEN f.cause IS NOT NULL THEN 'failing'
        WHEN m.measured_at IS NULL OR m.measured_at < now() - m.max_silence THEN 'silent'
        WHEN j.serving_set IS NULL THEN 'no_model'
        WHEN o.lag > 0 AND m.waiting_since < m.measured_at - interval '10 minutes' THEN 'stalled'
        ELSE 'ok'
    END AS status
) s;

COMMENT ON VIEW er.jobs IS 'A job, with the model and the settings now in force, and the health of its stream.';
COMMENT ON COLUMN er.jobs.stream_status IS 'ok, unused (it has read no topic), no_model, or one with a problem: silent, stalled, failing or stopped.';
COMMENT ON COLUMN er.jobs.stream_problem IS 'What is wrong with the stream; null if nothing is.';
COMMENT ON COLUMN er.jobs.stream_problem_since IS 'Since when, if that is known.';
COMMENT ON COLUMN er.jobs.lag IS 'Offsets still to read in its topics, of those that were there at lag_measured_at. Null if it has read no topic.';
COMMENT ON COLUMN er.jobs.lag_measured_at IS 'When a sensor or drain last saw the ends of its topics.';

-- The figures of the job's latest batch, whose own row may be deleted.
CREATE TABLE er_store.rankings (
    job_id       integer PRIMARY KEY REFERENCES er_store.jobs ON DELETE CASCADE,
    batch_id     bigint NOT NULL,
    ranked       integer NOT NULL,
    bias         double precision,
    group_counts jsonb NOT NULL,
    short_groups text[] NOT NULL,
    committed_at timestamptz NOT NULL,
    colours      jsonb NOT NULL DEFAULT '{}'   -- the number of each group's colour on the pages
);

INSERT INTO er_store.rankings
SELECT job_id, b.* FROM er_store.jobs j, LATERAL (
    SELECT batch_id, ranked, bias, group_counts, short_groups, committed_at FROM er_store.batches
    WHERE job_id = j.job_id ORDER BY batch_id DESC LIMIT 1
) b;

-- Where every batch has been deleted, the ranks give the figures, but for the groups that have no
-- place. The next drain ranks again.
WITH recounted AS (
    INSERT INTO er_store.rankings
    SELECT job_id, 0, coalesce(sum(places), 0), (max(places) - min(places)) / sum(places)::float8,
           coalesce(jsonb_object_agg(group_name, places) FILTER (WHERE places > 0), '{}'), '{}', now()
    FROM er_store.jobs LEFT JOIN (
        SELECT job_id, group_name, count(*) AS places FROM er_store.ranks GROUP BY job_id, group_name
    ) counts USING (job_id)
    WHERE serving_set IS NOT NULL GROUP BY job_id
    ON CONFLICT DO NOTHING RETURNING job_id
)
UPDATE er_store.score_sets SET regroup_due = true WHERE job_id IN (SELECT job_id FROM recounted);

-- A replay's Bias is counted from its ranks, of which deletes may take some.
ALTER TABLE er_store.replays DROP bias, ADD colours jsonb NOT NULL DEFAULT '{}';

CREATE TABLE er_store.batch_totals (
    job_id           integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    kind             text NOT NULL,
    batches          bigint NOT NULL,
    messages         bigint NOT NULL,
    pairs            bigint NOT NULL,
    rescored         bigint NOT NULL,
    dead_letters     bigint NOT NULL,
    outdated         bigint NOT NULL,
    outdated_deletes bigint NOT NULL,
    score_seconds    double precision NOT NULL,
    write_seconds    double precision NOT NULL,
    last_outdated_delete_at timestamptz,
    PRIMARY KEY (job_id, kind)
);

INSERT INTO er_store.batch_totals
SELECT job_id, kind, count(*), sum(messages), sum(pairs), sum(rescored), sum(dead_letters),
       sum(outdated), sum(outdated_deletes), sum(score_seconds), sum(write_seconds),
       max(committed_at) FILTER (WHERE outdated_deletes > 0)
FROM er_store.batches GROUP BY job_id, kind;

DROP INDEX er_store.batches_outdated, er_store.batches_outdated_deletes;

CREATE VIEW er.batch_totals AS
SELECT j.name AS job, b.kind, b.batches, b.messages, b.pairs, b.rescored, b.dead_letters,
       b.outdated, b.outdated_deletes, b.score_seconds, b.write_seconds
FROM er_store.jobs j
JOIN er_store.batch_totals b USING (job_id);

COMMENT ON VIEW er.batch_totals IS 'The sums of er.batches, with the batches that have since been deleted.';
COMMENT ON COLUMN er.batch_totals.job IS 'The job''s name.';
COMMENT ON COLUMN er.batch_totals.kind IS 'As in er.batches.';
COMMENT ON COLUMN er.batch_totals.batches IS 'How many there have been.';
DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY
        '{messages,pairs,rescored,dead_letters,outdated,outdated_deletes,score_seconds,write_seconds}'::text[]
    LOOP
        EXECUTE format('COMMENT ON COLUMN er.batch_totals.%I IS %L', name, 'The sum of er.batches.' || name || '.');
    END LOOP;
END $$;

ALTER TABLE er_store.models
    ADD wanted_at  timestamptz,         -- when it was last registered, or a person began to promote it
    ADD expired_at timestamptz,
    ADD files_deleted boolean NOT NULL DEFAULT false;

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
    m.report -> 'entities' AS entities,
    m.expired_at
FROM er_store.jobs j
JOIN er_store.models m USING (job_id)
LEFT JOIN er_store.score_sets t ON t.set_id = j.serving_set;

COMMENT ON COLUMN er.models.expired_at IS 'When retention took its files, so that it can no longer serve. Null while it can.';
