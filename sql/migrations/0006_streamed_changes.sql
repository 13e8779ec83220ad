-- What lets tables and the stream change a record without undoing each other.

-- How the stored records' columns are named, and which they are: see store/layout.py.
ALTER TABLE er_store.jobs ADD layout jsonb NOT NULL DEFAULT '{}';

UPDATE er_store.jobs j
SET layout = jsonb_build_object(
    'fields', coalesce(m.report -> 'fields', '[]'),
    'whole_tables', published,
    'columns', (
        SELECT jsonb_object_agg(side, coalesce(
            (SELECT jsonb_path_query_array(fields, '$.keyvalue().key') FROM er_store.records
             WHERE job_id = j.job_id AND source = side AND kafka_offset < 0 LIMIT 1),
            m.report -> 'fields',
            '[]'
        ))
        FROM unnest(CASE WHEN j.dedupe THEN '{left}' ELSE '{left,right}' END::text[]) side
    )
)
FROM er_store.score_sets s JOIN er_store.models m USING (job_id, version), LATERAL (
    SELECT count(version) > 0 AS published FROM er_store.resolutions WHERE job_id = s.job_id
) resolved
WHERE s.set_id = j.serving_set;

-- True while the record is not simply its row in the table: it is deleted, or holds streamed values.
ALTER TABLE er_store.records RENAME stands TO streamed;
UPDATE er_store.records SET streamed = true WHERE fields IS NULL AND NOT streamed;

ALTER TABLE er_store.records
    -- Of a streamed record, a hash of each value that its row had in the last published run. It is
    -- {} if there was no such row, and null if no run has looked.
    ADD table_row jsonb,
    ADD in_table  boolean NOT NULL DEFAULT false,  -- a streamed record that goes when its row does
    ADD topic_id  text,                            -- of its latest message
    ADD row_key   text;                            -- that message's Kafka key, if it isn't the id

CREATE INDEX records_by_row_key ON er_store.records USING hash (row_key) WHERE row_key IS NOT NULL;

DROP TABLE er_store.table_states;

ALTER TABLE er_store.scores
    ADD sent boolean NOT NULL DEFAULT false,       -- a message named the pair, so no resolve drops it
    -- The group of a pair under the threshold, in a job whose groups are whatever values occur.
    ADD unmatched_group text COLLATE "C";

-- Any pair of two records that both came in messages may have been sent.
UPDATE er_store.scores p SET sent = true
FROM er_store.score_sets s JOIN er_store.jobs j USING (job_id), er_store.records l, er_store.records r
WHERE p.set_id = s.set_id AND l.kafka_offset >= 0 AND r.kafka_offset >= 0
    AND (l.job_id, l.source, l.record_id) = (j.job_id, 'left', p.left_id)
    AND (r.job_id, r.source, r.record_id)
        = (j.job_id, CASE WHEN j.dedupe THEN 'left' ELSE 'right' END, p.right_id);

CREATE INDEX scores_unmatched_groups ON er_store.scores (set_id, unmatched_group)
    WHERE unmatched_group IS NOT NULL;

-- Groups are worked out in Python, so the next drain fills `unmatched_group` in.
ALTER TABLE er_store.score_sets ADD regroup_due boolean NOT NULL DEFAULT false;
UPDATE er_store.score_sets SET regroup_due = true
WHERE settings ->> 'sensitive' IS NOT NULL AND settings -> 'sensitive' ->> 'groups' IS NULL;

-- Null mentions are likewise found again by the next drain.
ALTER TABLE er_store.dead_letters ADD topic_id text, ALTER mentions DROP NOT NULL;
UPDATE er_store.dead_letters d SET mentions = NULL, topic_id = (
    SELECT min(topic_id) FROM er_store.offsets WHERE (job_id, topic) = (d.job_id, d.topic)
);
CREATE INDEX ON er_store.dead_letters (job_id, received_at);
CREATE INDEX ON er_store.dead_letters (job_id, letter_id) WHERE mentions IS NULL;

ALTER TABLE er_store.batches
    ADD outdated integer NOT NULL DEFAULT 0,
    ADD outdated_deletes integer NOT NULL DEFAULT 0;
-- So that the Live page adds these up without reading the other batches.
CREATE INDEX batches_outdated ON er_store.batches (job_id, batch_id) WHERE outdated > 0;
CREATE INDEX batches_outdated_deletes ON er_store.batches (job_id, batch_id) WHERE outdated_deletes > 0;

ALTER TABLE er_store.resolutions ADD hidden integer NOT NULL DEFAULT 0;

CREATE OR REPLACE VIEW er.batches AS
SELECT
    j.name AS job,
    b.batch_id,
    b.kind,
    b.version AS model_version,
    b.messages,
    b.pairs,
    b.rescored,
    b.dead_letters,
    b.offsets,
    b.score_seconds,
    b.write_seconds,
    b.ranked,
    b.bias,
    b.group_counts,
    b.short_groups,
    b.committed_at,
    b.outdated,
    b.outdated_deletes
FROM er_store.jobs j
JOIN er_store.batches b USING (job_id);

COMMENT ON COLUMN er.batches.group_counts IS 'Places in the top-k for each listed group, or with no list for each group that has a scored pair.';
COMMENT ON COLUMN er.batches.outdated IS 'Messages that would have changed a record, had it not a higher version.';
COMMENT ON COLUMN er.batches.outdated_deletes IS 'Those of them that were deletes. Their records are still there.';

CREATE OR REPLACE VIEW er.resolutions AS
SELECT
    j.name AS job,
    r.read_at,
    r.published_at,
    r.version AS model_version,
    r.records,
    r.pairs,
    r.entities,
    r.merges,
    r.splits,
    r.churn,
    r.forced,
    r.hidden
FROM er_store.jobs j
JOIN er_store.resolutions r USING (job_id);

COMMENT ON COLUMN er.resolutions.hidden IS 'Rows of the tables that were left out because the stream has deleted their records.';
COMMENT ON COLUMN er.resolutions.forced IS 'Whether the limits on lost records and churn were lifted.';
