-- Comparisons of the stream and the tables with what the serving model was trained on.

CREATE TABLE er_store.drift_checks (
    check_id   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    job_id     integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    step       text NOT NULL,
    version    integer NOT NULL,
    findings   jsonb,                    -- null if the model has no baseline
    shifted    boolean NOT NULL,
    reported   boolean NOT NULL,         -- whether a task has failed for it
    change     bigint NOT NULL,          -- for a drain, the last change to a record that it saw
    latest     boolean NOT NULL DEFAULT true,
    since      timestamptz NOT NULL,
    checked_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON er_store.drift_checks (job_id, step, check_id);

CREATE VIEW er.drift AS
SELECT
    j.name AS job,
    c.step,
    c.version AS model_version,
    f.source,
    nullif(f.group_name, '') AS group_name,
    nullif(f.field, '') AS field,
    f.measure,
    coalesce(f.status, CASE WHEN c.findings IS NULL THEN 'no_baseline' ELSE 'too_few' END) AS status,
    f.expected,
    f.observed,
    f.records,
    c.latest,
    c.since,
    c.checked_at
FROM er_store.jobs j
JOIN er_store.drift_checks c USING (job_id)
LEFT JOIN LATERAL jsonb_to_recordset(c.findings) AS f (
    source text, group_name text, field text, measure text, status text,
    expected double precision, observed double precision, records integer
) ON true;

COMMENT ON VIEW er.drift IS 'Figures of the stream and the tables, beside those of the serving model''s training.';
COMMENT ON COLUMN er.drift.job IS 'The job''s name.';
COMMENT ON COLUMN er.drift.step IS 'drain: the records that the stream changed last. train, resolve: the tables that the run read.';
COMMENT ON COLUMN er.drift.model_version IS 'The version that served, with whose training the records were compared.';
COMMENT ON COLUMN er.drift.source IS 'The source of the records.';
COMMENT ON COLUMN er.drift.group_name IS 'Their group; null for the whole source.';
COMMENT ON COLUMN er.drift.field IS 'The field; null for a measure of scores.';
COMMENT ON COLUMN er.drift.measure IS 'empty, unseen, misplaced, match_rate, score or doubtful.';
COMMENT ON COLUMN er.drift.status IS 'shifted, steady, differs (from training, but no more than when the stream began), too_few or no_baseline.';
COMMENT ON COLUMN er.drift.expected IS 'The figure that training gave, from 0 to 1.';
COMMENT ON COLUMN er.drift.observed IS 'The figure now.';
COMMENT ON COLUMN er.drift.records IS 'How many records that rests on.';
COMMENT ON COLUMN er.drift.latest IS 'Whether this is the step''s last check.';
COMMENT ON COLUMN er.drift.since IS 'For a drain, since when its checks have come to this verdict.';
COMMENT ON COLUMN er.drift.checked_at IS 'When the check was made.';
