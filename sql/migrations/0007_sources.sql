-- Any number of named sources. A record's key is 'SOURCE:ID', and a pair is two keys.

CREATE FUNCTION er_store.source_of(key text) RETURNS text
    IMMUTABLE STRICT PARALLEL SAFE RETURN split_part(key, ':', 1);
CREATE FUNCTION er_store.id_of(key text) RETURNS text
    IMMUTABLE STRICT PARALLEL SAFE RETURN substr(key, strpos(key, ':') + 1);

ALTER TABLE er_store.jobs ADD sources text[];    -- null until a model is registered
UPDATE er_store.jobs SET sources = CASE dedupe WHEN true THEN '{left}' WHEN false THEN '{left,right}' END::text[];

-- Users look scores up by id, so this table alone keeps a key's two parts apart.
ALTER TABLE er_store.scores
    DROP CONSTRAINT scores_pkey,
    ADD left_source  text COLLATE "C" NOT NULL DEFAULT 'left',
    ADD right_source text COLLATE "C" NOT NULL DEFAULT 'right';
DROP INDEX er_store.scores_queues;
UPDATE er_store.scores SET right_source = 'left' WHERE set_id IN (
    SELECT set_id FROM er_store.score_sets JOIN er_store.jobs USING (job_id) WHERE dedupe
);
ALTER TABLE er_store.scores
    ALTER left_source DROP DEFAULT,
    ALTER right_source DROP DEFAULT,
    ADD PRIMARY KEY (set_id, left_id, right_id, left_source, right_source);
CREATE INDEX scores_queues ON er_store.scores
    (set_id, group_name, hub, score DESC, left_id, right_id, left_source, right_source)
    WHERE group_name IS NOT NULL;

UPDATE er_store.score_sets s
SET walked_left = 'left:' || walked_left, walked_right = sources[cardinality(sources)] || ':' || walked_right
FROM er_store.jobs j WHERE j.job_id = s.job_id AND walked_left <> '';

UPDATE er_store.rescore_queue q
SET left_id = 'left:' || left_id, right_id = sources[cardinality(sources)] || ':' || right_id
FROM er_store.score_sets JOIN er_store.jobs USING (job_id) WHERE score_sets.set_id = q.set_id;

-- Without the key for a moment, since one row's new value may be another's old one.
ALTER TABLE er_store.review_queue DROP CONSTRAINT review_queue_pkey;
DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY '{ranks,answers,review_queue,replay_ranks}'::text[] LOOP
        EXECUTE format($update$
            UPDATE er_store.%I t SET left_id = 'left:' || left_id,
                right_id = CASE WHEN dedupe THEN 'left:' ELSE 'right:' END || right_id
            FROM er_store.jobs j WHERE j.job_id = t.job_id
        $update$, name);
    END LOOP;
    FOREACH name IN ARRAY '{ranks,answers,review_queue,replay_ranks,rescore_queue}'::text[] LOOP
        EXECUTE format('ALTER TABLE er_store.%I RENAME left_id TO left_key', name);
        EXECUTE format('ALTER TABLE er_store.%I RENAME right_id TO right_key', name);
    END LOOP;
END $$;
ALTER TABLE er_store.review_queue ADD PRIMARY KEY (job_id, left_key, right_key);

CREATE OR REPLACE VIEW er.top_matches AS
SELECT
    j.name AS job,
    s.rank,
    er_store.id_of(s.left_key) AS left_id,
    er_store.id_of(s.right_key) AS right_id,
    s.score,
    s.group_name,
    l.fields AS left_record,
    r.fields AS right_record,
    t.version AS model_version,
    er_store.source_of(s.left_key) AS left_source,
    er_store.source_of(s.right_key) AS right_source
FROM er_store.jobs j
JOIN er_store.score_sets t ON t.set_id = j.serving_set
JOIN er_store.ranks s ON s.job_id = j.job_id
LEFT JOIN er_store.records l ON (l.job_id, l.source, l.record_id)
    = (j.job_id, er_store.source_of(s.left_key), er_store.id_of(s.left_key))
LEFT JOIN er_store.records r ON (r.job_id, r.source, r.record_id)
    = (j.job_id, er_store.source_of(s.right_key), er_store.id_of(s.right_key));

CREATE OR REPLACE VIEW er.matches AS
SELECT
    j.name AS job,
    s.left_id,
    s.right_id,
    s.score,
    s.group_name,
    t.version AS model_version,
    s.left_source,
    s.right_source
FROM er_store.jobs j
JOIN er_store.score_sets t ON t.set_id = j.serving_set
JOIN er_store.scores s ON s.set_id = t.set_id
WHERE s.group_name IS NOT NULL;

CREATE OR REPLACE VIEW er.scores AS
SELECT
    j.name AS job,
    s.left_id,
    s.right_id,
    s.score,
    s.group_name IS NOT NULL AS match,
    t.version AS model_version,
    s.left_source,
    s.right_source
FROM er_store.jobs j
JOIN er_store.score_sets t ON t.set_id = j.serving_set
JOIN er_store.scores s ON s.set_id = t.set_id;

CREATE OR REPLACE VIEW er.answers AS
SELECT
    j.name AS job,
    er_store.id_of(a.left_key) AS left_id,
    er_store.id_of(a.right_key) AS right_id,
    a.label,
    a.split,
    a.answered_by,
    a.answered_at,
    er_store.source_of(a.left_key) AS left_source,
    er_store.source_of(a.right_key) AS right_source
FROM er_store.jobs j
JOIN (
    SELECT DISTINCT ON (job_id, left_key, right_key)
           job_id, left_key, right_key, label, answered_by, answered_at,
           first_value(split) OVER (PARTITION BY job_id, left_key, right_key ORDER BY answer_id) AS split
    FROM er_store.answers
    ORDER BY job_id, left_key, right_key, answer_id DESC
) a USING (job_id);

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
    j.sources
FROM er_store.jobs j
LEFT JOIN er_store.score_sets t ON t.set_id = j.serving_set
LEFT JOIN er_store.score_sets p ON p.set_id = j.pending_set;

ALTER TABLE er_store.jobs DROP dedupe;

DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY '{top_matches,matches,scores,answers}'::text[] LOOP
        EXECUTE format('COMMENT ON COLUMN er.%I.left_source IS %L', name, 'The left record''s source.');
        EXECUTE format('COMMENT ON COLUMN er.%I.right_source IS %L', name, 'The right record''s source.');
    END LOOP;
    FOREACH name IN ARRAY '{top_matches,matches,scores}'::text[] LOOP
        EXECUTE format('COMMENT ON COLUMN er.%I.left_id IS %L', name,
            'The left record''s id. The left record is the lesser, by source and then by id.');
    END LOOP;
END $$;
COMMENT ON COLUMN er.jobs.dedupe IS 'Whether it has just one source.';
COMMENT ON COLUMN er.jobs.sources IS 'The names of its sources.';
COMMENT ON COLUMN er.records.source IS 'The name of its source: left or right in a job without `sources`.';
COMMENT ON COLUMN er.entities.source IS 'The name of the record''s source.';
COMMENT ON COLUMN er.entities.record_id IS 'The record''s id in that source.';
