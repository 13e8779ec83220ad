-- People's answers and corrections, with their history. Writers hold the job's lock.

-- The job file as its last writer had it. The pages have no job files, and work from this.
ALTER TABLE er_store.jobs ADD definition json;

CREATE TABLE er_store.corrections (
    job_id        integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    correction_id bigint GENERATED ALWAYS AS IDENTITY,
    kind          text NOT NULL,
    left_key      text COLLATE "C",     -- null once the record is deleted
    right_key     text COLLATE "C",
    entity_id     text COLLATE "C",     -- the left record's, before the correction
    field         text,
    pin_id        bigint,
    answer_id     bigint,               -- of a merge, which ends if that is withdrawn
    author        text NOT NULL,
    author_id     text NOT NULL,
    why           text NOT NULL,
    made_at       timestamptz NOT NULL DEFAULT clock_timestamp(),
    undone_by     text,
    undone_why    text,
    undone_at     timestamptz,
    PRIMARY KEY (job_id, correction_id)
);
CREATE INDEX ON er_store.corrections (job_id, left_key);
CREATE INDEX ON er_store.corrections (job_id, right_key);
CREATE INDEX ON er_store.corrections (job_id, entity_id);
CREATE INDEX ON er_store.entity_changes (job_id, new_entity_id);

-- The fields in which an entity's records have unlike values, if there are any.
CREATE TABLE er_store.conflicts (
    job_id    integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    entity_id text COLLATE "C" NOT NULL,
    fields    jsonb NOT NULL,
    PRIMARY KEY (job_id, entity_id)
);
CREATE INDEX ON er_store.conflicts (job_id, jsonb_array_length(fields) DESC, entity_id);
CREATE INDEX ON er_store.golden_records (job_id, records DESC, entity_id) WHERE records > 1;

-- The records that two entities had when a person merged them.
CREATE TABLE er_store.merged_records (
    job_id        integer NOT NULL,
    correction_id bigint NOT NULL,
    record_key    text COLLATE "C" NOT NULL,
    entity_id     text COLLATE "C" NOT NULL,  -- the one of the two that it was in
    seen          jsonb,                -- its values then
    outdated      boolean NOT NULL DEFAULT false,
    PRIMARY KEY (job_id, correction_id, record_key),
    FOREIGN KEY (job_id, correction_id) REFERENCES er_store.corrections ON DELETE CASCADE
);
CREATE INDEX ON er_store.merged_records (job_id, record_key);
CREATE INDEX ON er_store.merged_records (job_id, entity_id);
CREATE INDEX ON er_store.merged_records (job_id) WHERE outdated;

ALTER TABLE er_store.answers
    ALTER split DROP NOT NULL,          -- null if it only follows from a correction, and is no label
    ADD author_id     text,             -- unlike `answered_by`, no two people share it
    ADD why           text NOT NULL DEFAULT '',
    ADD correction_id bigint,
    ADD one_in        bigint CHECK (one_in >= 1),  -- its chance, if it was drawn to measure the entities
    ADD left_seen     jsonb,            -- the records' values when it was given
    ADD right_seen    jsonb,
    ADD outdated      boolean NOT NULL DEFAULT false,  -- a record has since become another thing
    ADD withdrawn_by  text,
    ADD withdrawn_at  timestamptz,
    ADD withdrawn_in  bigint;           -- the correction whose undoing brings it back
CREATE INDEX ON er_store.answers (job_id, right_key);
CREATE INDEX ON er_store.answers (job_id) WHERE outdated;
CREATE INDEX ON er_store.answers (job_id, correction_id) WHERE correction_id IS NOT NULL;

UPDATE er_store.answers SET left_key = right_key, right_key = left_key
WHERE (er_store.source_of(left_key), er_store.id_of(left_key))
    > (er_store.source_of(right_key), er_store.id_of(right_key));
UPDATE er_store.answers a SET
    left_seen = (SELECT fields FROM er_store.records WHERE (job_id, source, record_id)
        = (a.job_id, er_store.source_of(left_key), er_store.id_of(left_key))),
    right_seen = (SELECT fields FROM er_store.records WHERE (job_id, source, record_id)
        = (a.job_id, er_store.source_of(right_key), er_store.id_of(right_key)));

-- For each pair, the answer in force: the latest that was not withdrawn, unless it is outdated.
CREATE VIEW er_store.standing_answers AS
SELECT * FROM (
    SELECT DISTINCT ON (job_id, left_key, right_key)
           job_id, left_key, right_key, answer_id, label, answered_by, author_id, answered_at,
           why, correction_id, outdated, first_value(split) OVER first_given AS split,
           first_value(one_in) OVER first_given AS one_in
    FROM er_store.answers WHERE withdrawn_at IS NULL
    WINDOW first_given AS (PARTITION BY job_id, left_key, right_key ORDER BY split IS NULL, answer_id)
    ORDER BY job_id, left_key, right_key, answer_id DESC
) latest WHERE NOT outdated;

-- The pairs by which merges hold: each record with the first of its former entity, and those two.
-- They are worked out anew, so that a merge outlasts any record that leaves it.
CREATE VIEW er_store.merge_links AS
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
            SELECT FROM er_store.records r WHERE (r.job_id, r.source, r.record_id)
                = (c.job_id, er_store.source_of(m.record_key), er_store.id_of(m.record_key)) OFFSET 0
        )
    WINDOW whole AS (PARTITION BY job_id, correction_id)
) held WHERE has_both_sides AND record_key <> first;

ALTER TABLE er_store.scores
    ADD label smallint,                 -- of the standing answer, which decides over the threshold
    -- A person matched two records that the model has not scored. The pair has the score 1.
    ADD unscored boolean NOT NULL DEFAULT false;

-- Groups are worked out in Python, so it is the next drain or resolve that lets these decide.
WITH labelled AS (
    UPDATE er_store.scores s SET label = a.label
    FROM er_store.standing_answers a JOIN er_store.score_sets t USING (job_id)
    WHERE a.label IS NOT NULL AND (s.set_id, left_source, left_id, right_source, right_id) = (
        t.set_id, er_store.source_of(left_key), er_store.id_of(left_key),
        er_store.source_of(right_key), er_store.id_of(right_key)
    ) RETURNING s.set_id, (s.label = 1) <> (s.group_name IS NOT NULL) AS overrules
)
UPDATE er_store.score_sets SET regroup_due = true WHERE set_id IN (SELECT set_id FROM labelled WHERE overrules);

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
    er_store.source_of(a.right_key) AS right_source,
    a.why,
    a.correction_id,
    a.one_in
FROM er_store.jobs j
JOIN er_store.standing_answers a USING (job_id);

COMMENT ON VIEW er.answers IS 'The answer in force for each pair that a person has judged.';
COMMENT ON COLUMN er.answers.split IS 'train or valid. The pair''s first answer fixes it. Null if the answer only follows from a correction, and is not trained on.';
COMMENT ON COLUMN er.answers.one_in IS 'If the pair was drawn to measure the entities, each draw had one chance in this many of giving it. The pair''s first answer fixes it.';
COMMENT ON COLUMN er.answers.why IS 'The reason that they gave.';
COMMENT ON COLUMN er.answers.correction_id IS 'Its row of er.corrections, if it is part of one.';

CREATE VIEW er.answer_history AS
SELECT
    j.name AS job,
    a.answer_id,
    er_store.source_of(a.left_key) AS left_source,
    er_store.id_of(a.left_key) AS left_id,
    er_store.source_of(a.right_key) AS right_source,
    er_store.id_of(a.right_key) AS right_id,
    a.label,
    CASE
        WHEN a.withdrawn_at IS NOT NULL THEN 'withdrawn'
        WHEN EXISTS (
            SELECT FROM er_store.answers b WHERE b.withdrawn_at IS NULL AND b.answer_id > a.answer_id
                AND (b.job_id, b.left_key, b.right_key) = (a.job_id, a.left_key, a.right_key)
        ) THEN 'replaced'
        WHEN a.outdated THEN 'outdated'
        ELSE 'standing'
    END AS state,
    a.answered_by,
    a.author_id,
    a.answered_at,
    a.why,
    a.correction_id,
    a.withdrawn_by,
    a.withdrawn_at
FROM er_store.jobs j
JOIN er_store.answers a USING (job_id);

COMMENT ON VIEW er.answer_history IS 'Every answer that was given, but for those about deleted records.';
COMMENT ON COLUMN er.answer_history.job IS 'The job''s name.';
COMMENT ON COLUMN er.answer_history.answer_id IS 'Rises in the order of a job''s answers.';
COMMENT ON COLUMN er.answer_history.left_source IS 'The left record''s source.';
COMMENT ON COLUMN er.answer_history.left_id IS 'The left record''s id.';
COMMENT ON COLUMN er.answer_history.right_source IS 'The right record''s source.';
COMMENT ON COLUMN er.answer_history.right_id IS 'The right record''s id.';
COMMENT ON COLUMN er.answer_history.label IS '1 for a match, 0 for a non-match, null for unsure.';
COMMENT ON COLUMN er.answer_history.state IS 'standing, replaced (by a later answer), withdrawn, or outdated (a record has become another thing).';
COMMENT ON COLUMN er.answer_history.answered_by IS 'Who answered.';
COMMENT ON COLUMN er.answer_history.author_id IS 'Their user id, which no other user has.';
COMMENT ON COLUMN er.answer_history.answered_at IS 'When they did.';
COMMENT ON COLUMN er.answer_history.why IS 'The reason that they gave.';
COMMENT ON COLUMN er.answer_history.correction_id IS 'Its row of er.corrections, if it is part of one.';
COMMENT ON COLUMN er.answer_history.withdrawn_by IS 'Who withdrew it, if anyone did.';
COMMENT ON COLUMN er.answer_history.withdrawn_at IS 'When they did.';

CREATE VIEW er.corrections AS
SELECT
    j.name AS job,
    c.correction_id,
    c.kind,
    er_store.source_of(c.left_key) AS left_source,
    er_store.id_of(c.left_key) AS left_id,
    er_store.source_of(c.right_key) AS right_source,
    er_store.id_of(c.right_key) AS right_id,
    c.field,
    c.author AS who,
    c.why,
    c.made_at,
    c.undone_by,
    c.undone_why,
    c.undone_at
FROM er_store.jobs j
JOIN er_store.corrections c USING (job_id);

COMMENT ON VIEW er.corrections IS 'Each correction that a person made to the entities.';
COMMENT ON COLUMN er.corrections.job IS 'The job''s name.';
COMMENT ON COLUMN er.corrections.correction_id IS 'The number that `er undo` takes.';
COMMENT ON COLUMN er.corrections.kind IS 'merge, split (of a pair), split off (of one record from its entity), unlabel or pin.';
COMMENT ON COLUMN er.corrections.left_source IS 'The source of the first record that it names, or of a member if it is a pin. Null once that is deleted.';
COMMENT ON COLUMN er.corrections.left_id IS 'That record''s id.';
COMMENT ON COLUMN er.corrections.right_source IS 'The source of the second record, if it names one.';
COMMENT ON COLUMN er.corrections.right_id IS 'That record''s id.';
COMMENT ON COLUMN er.corrections.field IS 'The field of the golden record that was pinned.';
COMMENT ON COLUMN er.corrections.who IS 'Who made it.';
COMMENT ON COLUMN er.corrections.why IS 'The reason that they gave.';
COMMENT ON COLUMN er.corrections.made_at IS 'When they did.';
COMMENT ON COLUMN er.corrections.undone_by IS 'Who undid it, if anyone did.';
COMMENT ON COLUMN er.corrections.undone_why IS 'The reason that they gave.';
COMMENT ON COLUMN er.corrections.undone_at IS 'When they did.';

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
        WHERE (l.job_id, l.source, l.record_id) = (j.job_id, s.left_source, s.left_id)
            AND (r.job_id, r.source, r.record_id) = (j.job_id, s.right_source, s.right_id)
            AND l.entity_id <> r.entity_id
            AND rival.job_id = j.job_id
            AND rival.entity_id IN (l.entity_id, r.entity_id)
            AND rival.source = CASE rival.entity_id WHEN l.entity_id THEN r.source ELSE l.source END
    ));

CREATE OR REPLACE VIEW er.scores AS
SELECT
    j.name AS job,
    s.left_id,
    s.right_id,
    s.score,
    s.group_name IS NOT NULL AS match,
    CASE WHEN NOT s.unscored THEN t.version END AS model_version,
    s.left_source,
    s.right_source,
    s.label AS answer
FROM er_store.jobs j
JOIN er_store.score_sets t ON t.set_id = j.serving_set
JOIN er_store.scores s ON s.set_id = t.set_id;

COMMENT ON VIEW er.matches IS 'Every pair that a person has matched, or that reaches the threshold and no person has split. Without labels, a pair across sources is left out once an entity holds another partner.';
COMMENT ON COLUMN er.matches.confirmed IS 'Whether a person has answered that it is a match.';
COMMENT ON COLUMN er.matches.model_version IS 'The version of the model that gave the score. Null if a person matched a pair that no model has scored, whose score is then 1.';
COMMENT ON COLUMN er.scores.model_version IS 'The version of the model that gave the score. Null if a person matched a pair that no model has scored, whose score is then 1.';
COMMENT ON COLUMN er.scores.match IS 'What a person has answered, or else whether the score is at or above the threshold.';
COMMENT ON COLUMN er.scores.answer IS 'A person''s answer: 1 for a match, 0 for a non-match, null for none.';
COMMENT ON COLUMN er.batches.kind IS 'stream, replay (of dead letters), settings (changed in the job file), promotion, resolve or answer (a person''s).';
