-- Golden records, the values that people pin in them, and their changes on the way to Kafka.
-- Writers hold the job's lock. The entities of an earlier release get theirs in store/schema.py.

ALTER TABLE er_store.jobs
    ADD golden_rules   json NOT NULL DEFAULT '{}',   -- the job file's `golden`, as last applied
    ADD golden_columns json,   -- what the last resolve learnt of them; not jsonb, which would reorder
    ADD changes_topic  text,   -- changes go into the outbox only while there is one
    ADD golden_read_at timestamptz NOT NULL DEFAULT '-infinity';   -- when the file had these two

CREATE TABLE er_store.golden_records (
    job_id    integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    entity_id text COLLATE "C" NOT NULL,
    record    jsonb NOT NULL,
    lineage   jsonb NOT NULL,
    records   integer NOT NULL,
    digest    bigint NOT NULL,          -- of values, lineage and members, to see what has changed
    PRIMARY KEY (job_id, entity_id)
);

-- Of an entity's pins for one field, the latest counts.
CREATE TABLE er_store.pins (
    job_id     integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    pin_id     bigint GENERATED ALWAYS AS IDENTITY,
    entity_id  text COLLATE "C" NOT NULL,
    field      text NOT NULL,
    value      text NOT NULL,
    record_key text COLLATE "C",        -- the record that it came from; null if it was typed in
    who        text NOT NULL,
    why        text NOT NULL,
    pinned_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (job_id, pin_id)
);
CREATE INDEX ON er_store.pins (job_id, entity_id);
CREATE INDEX ON er_store.pins (job_id, record_key);

-- A row is written with the change that it tells of, and deleted once Kafka has it.
CREATE TABLE er_store.outbox (
    job_id      integer NOT NULL REFERENCES er_store.jobs ON DELETE CASCADE,
    change_id   bigint GENERATED ALWAYS AS IDENTITY,
    entity_id   text COLLATE "C" NOT NULL,
    record      jsonb,                  -- null if the entity has ended
    lineage     jsonb,
    members     jsonb NOT NULL DEFAULT '[]',
    merged_into text COLLATE "C",
    changed_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (job_id, change_id)
);

-- Apart from `jobs`, whose row would otherwise be rewritten with every batch.
CREATE TABLE er_store.golden_revisions (
    job_id       integer PRIMARY KEY REFERENCES er_store.jobs ON DELETE CASCADE,
    revision     bigint NOT NULL,             -- rises whenever a golden record changes
    announced    bigint NOT NULL DEFAULT 0,   -- the last one that Airflow was told of
    announced_by text                         -- the task that told it
);

CREATE VIEW er.golden_records AS
SELECT j.name AS job, g.entity_id, g.record, g.lineage, g.records
FROM er_store.jobs j
JOIN er_store.golden_records g USING (job_id);

COMMENT ON VIEW er.golden_records IS 'One merged record for each entity. It changes in the same transaction as er.entities.';
COMMENT ON COLUMN er.golden_records.job IS 'The job''s name.';
COMMENT ON COLUMN er.golden_records.entity_id IS 'As in er.entities.';
COMMENT ON COLUMN er.golden_records.record IS 'A text for each field, chosen by the job''s `golden` rules. It is empty if no record has a real value.';
COMMENT ON COLUMN er.golden_records.lineage IS 'For each field with a value, the `source` and `id` of the record that gave it. A pinned one also has `pinned_by`, `why` and `pinned_at`.';
COMMENT ON COLUMN er.golden_records.records IS 'How many records the entity has.';

CREATE VIEW er.unsent_changes AS
SELECT j.name AS job, o.change_id, o.entity_id, o.changed_at, j.changes_topic AS topic
FROM er_store.jobs j
JOIN er_store.outbox o USING (job_id);

COMMENT ON VIEW er.unsent_changes IS 'Changes to entities that Kafka has yet to get. The next drain sends them.';
COMMENT ON COLUMN er.unsent_changes.job IS 'The job''s name.';
COMMENT ON COLUMN er.unsent_changes.change_id IS 'As in the message. It rises with every change.';
COMMENT ON COLUMN er.unsent_changes.entity_id IS 'The entity that changed or ended.';
COMMENT ON COLUMN er.unsent_changes.changed_at IS 'When it did.';
COMMENT ON COLUMN er.unsent_changes.topic IS 'The job''s `stream.changes_topic`.';
