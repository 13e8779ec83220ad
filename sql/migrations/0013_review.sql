-- `shown_to` is now a user's id, since two people may have one name.
ALTER TABLE er_store.review_queue
    ADD shown_in text NOT NULL DEFAULT '',  -- the browser's tab, once that has said which it is
    ADD change   bigint NOT NULL DEFAULT 0; -- records with a later change are newer than the copies
UPDATE er_store.review_queue SET shown_to = NULL;

-- A pair is queued in the order in which its answer is stored.
WITH reversed AS (
    DELETE FROM er_store.review_queue
    WHERE (er_store.source_of(left_key), er_store.id_of(left_key))
        > (er_store.source_of(right_key), er_store.id_of(right_key))
    RETURNING *
)
INSERT INTO er_store.review_queue
    (job_id, place, left_key, right_key, left_fields, right_fields, split, why) OVERRIDING SYSTEM VALUE
SELECT job_id, place, right_key, left_key, right_fields, left_fields, split, why FROM reversed
ON CONFLICT DO NOTHING;

-- Between fills, the page learns from answers with the study that the last fill saved.
ALTER TABLE er_store.review_fills
    ADD read_at      timestamptz NOT NULL DEFAULT 'epoch',  -- when the fill read the tables
    ADD change       bigint NOT NULL DEFAULT 0,             -- the last change to a record by then
    ADD url          text,                                  -- the study, if the job has no labels
    ADD learned_from bigint NOT NULL DEFAULT 0,             -- the last answer learned from
    ADD overruled    boolean NOT NULL DEFAULT false,        -- on which sources are unique
    ADD problem      text;                                  -- why learning last failed
