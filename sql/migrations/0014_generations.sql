-- A resolve fills a new generation of a job's records, entities and scores beside those in use,
-- and publishes it by pointing the job's row to it. Generations and sets of scores draw their
-- numbers from one sequence, so a run's rows have the same number in every table.

CREATE FUNCTION er_store.new_generation() RETURNS integer
    RETURN nextval('er_store.score_sets_set_id_seq');

SELECT setval('er_store.score_sets_set_id_seq', greatest(max(job_id), er_store.new_generation()))
FROM er_store.jobs HAVING count(*) > 0;

-- Two pointers, since a model that doesn't serve publishes only entities.
ALTER TABLE er_store.jobs
    ADD record_generation integer NOT NULL DEFAULT er_store.new_generation(),
    ADD entity_generation integer NOT NULL DEFAULT er_store.new_generation();
UPDATE er_store.jobs SET record_generation = job_id, entity_generation = job_id;

ALTER TABLE er_store.entities DROP CONSTRAINT entities_job_id_fkey;
ALTER TABLE er_store.golden_records DROP CONSTRAINT golden_records_job_id_fkey;
ALTER TABLE er_store.conflicts DROP CONSTRAINT conflicts_job_id_fkey;
ALTER TABLE er_store.records RENAME job_id TO generation;
ALTER TABLE er_store.entities RENAME job_id TO generation;
ALTER TABLE er_store.golden_records RENAME job_id TO generation;
ALTER TABLE er_store.conflicts RENAME job_id TO generation;

-- A hash of the key and the values that a resolve stored, by which the next finds what has changed.
ALTER TABLE er_store.records ADD digest bigint NOT NULL DEFAULT 0;

-- The generations that are being filled, or that may have rows to delete.
CREATE TABLE er_store.generations (
    generation integer PRIMARY KEY DEFAULT er_store.new_generation(),
    job_id     integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    filling    boolean NOT NULL
);

-- The records that others have written to while a generation is being filled.
CREATE TABLE er_store.touched (
    generation integer NOT NULL,
    entry_id   bigint GENERATED ALWAYS AS IDENTITY,
    record_key text COLLATE "C" NOT NULL,
    PRIMARY KEY (generation, entry_id)
);

-- Of a set that a resolve made: the one with which its model and head began to serve.
ALTER TABLE er_store.score_sets ADD first_set integer;

ALTER TABLE er_store.resolutions
    ADD changed integer,                -- null for a full run
    ADD basis   text;                   -- a hash of all but the records that its result rests on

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
    r.hidden,
    r.changed
FROM er_store.jobs j
JOIN er_store.resolutions r USING (job_id);

COMMENT ON COLUMN er.resolutions.changed IS 'How many records were new, changed or gone, if it resolved only around those. Null for a full run.';

CREATE OR REPLACE VIEW er.records AS
SELECT j.name AS job, r.source, r.record_id, r.fields, r.version
FROM er_store.jobs j
JOIN er_store.records r ON r.generation = j.record_generation
WHERE r.fields IS NOT NULL;

CREATE OR REPLACE VIEW er.entities AS
SELECT j.name AS job, e.source, e.record_id, e.entity_id
FROM er_store.jobs j
JOIN er_store.entities e ON e.generation = j.entity_generation;

-- Lineage is seldom read, and as jsonb it would take longer to store than all the rest. The view
-- lets go of the column for a moment, so that it and whatever users have built on it can stay.
CREATE OR REPLACE VIEW er.golden_records AS
SELECT j.name AS job, g.entity_id, g.record, NULL::jsonb AS lineage, g.records
FROM er_store.jobs j, er_store.golden_records g;

ALTER TABLE er_store.golden_records ALTER lineage TYPE text;

CREATE OR REPLACE VIEW er.golden_records AS
SELECT j.name AS job, g.entity_id, g.record, g.lineage::jsonb AS lineage, g.records
FROM er_store.jobs j
JOIN er_store.golden_records g ON g.generation = j.entity_generation;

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
LEFT JOIN er_store.records l ON (l.generation, l.source, l.record_id)
    = (j.record_generation, er_store.source_of(s.left_key), er_store.id_of(s.left_key))
LEFT JOIN er_store.records r ON (r.generation, r.source, r.record_id)
    = (j.record_generation, er_store.source_of(s.right_key), er_store.id_of(s.right_key));

CREATE OR REPLACE VIEW er.matches AS
SELECT
    j.name AS job,
    s.left_id,
    s.right_id,
    s.score,
    s.group_name,
    CASE WHEN NOT s.unscored THEN t.version END AS model_version,
    s.left_source,
    s.right_source,
    s.label IS NOT DISTINCT FROM 1 AS confirmed
FROM er_store.jobs j
JOIN er_store.score_sets t ON t.set_id = j.serving_set
JOIN er_store.models m ON m.job_id = j.job_id AND m.version = t.version
JOIN er_store.scores s ON s.set_id = t.set_id
WHERE s.group_name IS NOT NULL
    -- The weighted matcher lets several of a record's pairs pass, and leaves the choice to the entities.
    AND (m.matcher IS DISTINCT FROM 'weighted' OR s.label = 1 OR s.left_source = s.right_source OR NOT EXISTS (
        SELECT
        FROM er_store.entities l, er_store.entities r, er_store.entities rival
        WHERE (l.generation, l.source, l.record_id) = (j.entity_generation, s.left_source, s.left_id)
            AND (r.generation, r.source, r.record_id) = (j.entity_generation, s.right_source, s.right_id)
            AND l.entity_id <> r.entity_id
            AND rival.generation = j.entity_generation
            AND rival.entity_id IN (l.entity_id, r.entity_id)
            AND rival.source = CASE rival.entity_id WHEN l.entity_id THEN r.source ELSE l.source END
    ));

CREATE OR REPLACE VIEW er_store.merge_links AS
SELECT job_id, correction_id, answer_id, author, why,
       record_key <> first_of_side AS within, record_key AS left_key,
       CASE WHEN record_key <> first_of_side THEN first_of_side ELSE first END AS right_key
FROM (
    SELECT job_id, correction_id, c.answer_id, c.author, c.why, m.record_key,
           min(m.record_key) OVER (PARTITION BY job_id, correction_id, m.entity_id) AS first_of_side,
           min(m.record_key) OVER whole AS first,
           min(m.entity_id) OVER whole <> max(m.entity_id) OVER whole AS has_both_sides
    FROM er_store.corrections c JOIN er_store.merged_records m USING (job_id, correction_id)
    WHERE c.undone_at IS NULL AND NOT m.outdated
        AND NOT EXISTS (
            SELECT FROM er_store.answers a
            WHERE (a.job_id, a.answer_id) = (c.job_id, c.answer_id) AND a.withdrawn_at IS NOT NULL OFFSET 0
        ) AND NOT EXISTS (
            SELECT FROM er_store.corrections later
            WHERE (later.job_id, later.left_key, later.kind) = (c.job_id, m.record_key, 'split off')
                AND later.correction_id > c.correction_id AND later.undone_at IS NULL OFFSET 0
        ) AND EXISTS (
            SELECT FROM er_store.records r WHERE (r.generation, r.source, r.record_id) = (
                (SELECT record_generation FROM er_store.jobs j WHERE j.job_id = c.job_id),
                er_store.source_of(m.record_key), er_store.id_of(m.record_key)
            ) OFFSET 0
        )
    WINDOW whole AS (PARTITION BY job_id, correction_id)
) held WHERE has_both_sides AND record_key <> first;
