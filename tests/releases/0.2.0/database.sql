--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: er; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA er;


--
-- Name: er_store; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA er_store;


--
-- Name: id_of(text); Type: FUNCTION; Schema: er_store; Owner: -
--

CREATE FUNCTION er_store.id_of(key text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN substr(key, (strpos(key, ':'::text) + 1));


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: decisions; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.decisions (
    decision_id bigint NOT NULL,
    job_id integer NOT NULL,
    version integer NOT NULL,
    action text NOT NULL,
    by_hand boolean NOT NULL,
    who text NOT NULL,
    why text NOT NULL,
    previous_version integer,
    decided_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: is_rollback(integer, integer, integer, bigint); Type: FUNCTION; Schema: er_store; Owner: -
--

CREATE FUNCTION er_store.is_rollback(job integer, promoted integer, replaced integer, decision bigint) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (COALESCE((promoted < replaced), false) AND (EXISTS (SELECT FROM er_store.decisions WHERE (((decisions.job_id = is_rollback.job) AND (decisions.version = is_rollback.promoted) AND (decisions.action = 'promoted'::text)) AND ((is_rollback.decision IS NULL) OR (decisions.decision_id < is_rollback.decision))))));


--
-- Name: jobs; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.jobs (
    job_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    serving_set integer,
    pending_set integer,
    best_version integer,
    layout jsonb DEFAULT '{}'::jsonb NOT NULL,
    sources text[],
    golden_rules json DEFAULT '{}'::json NOT NULL,
    golden_columns json,
    changes_topic text,
    golden_read_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    definition json
);


--
-- Name: score_sets; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.score_sets (
    set_id integer NOT NULL,
    job_id integer NOT NULL,
    version integer NOT NULL,
    context boolean NOT NULL,
    threshold double precision NOT NULL,
    settings json NOT NULL,
    walked_left text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    walked_right text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    regroup_due boolean DEFAULT false NOT NULL
);


--
-- Name: is_rollback_now(integer, integer); Type: FUNCTION; Schema: er_store; Owner: -
--

CREATE FUNCTION er_store.is_rollback_now(job integer, promoted integer) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN er_store.is_rollback(job, promoted, (SELECT t.version FROM (er_store.jobs j JOIN er_store.score_sets t ON ((t.set_id = j.serving_set))) WHERE (j.job_id = is_rollback_now.job)), NULL::bigint);


--
-- Name: source_of(text); Type: FUNCTION; Schema: er_store; Owner: -
--

CREATE FUNCTION er_store.source_of(key text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN split_part(key, ':'::text, 1);


--
-- Name: answers; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.answers (
    job_id integer NOT NULL,
    answer_id bigint NOT NULL,
    left_key text NOT NULL COLLATE pg_catalog."C",
    right_key text NOT NULL COLLATE pg_catalog."C",
    label smallint,
    split text,
    answered_by text NOT NULL,
    answered_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    author_id text,
    why text DEFAULT ''::text NOT NULL,
    correction_id bigint,
    one_in bigint,
    left_seen jsonb,
    right_seen jsonb,
    outdated boolean DEFAULT false NOT NULL,
    withdrawn_by text,
    withdrawn_at timestamp with time zone,
    withdrawn_in bigint,
    CONSTRAINT answers_label_check CHECK ((label = ANY (ARRAY[0, 1]))),
    CONSTRAINT answers_one_in_check CHECK ((one_in >= 1))
);


--
-- Name: answer_history; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.answer_history AS
 SELECT j.name AS job,
    a.answer_id,
    er_store.source_of(a.left_key) AS left_source,
    er_store.id_of(a.left_key) AS left_id,
    er_store.source_of(a.right_key) AS right_source,
    er_store.id_of(a.right_key) AS right_id,
    a.label,
        CASE
            WHEN (a.withdrawn_at IS NOT NULL) THEN 'withdrawn'::text
            WHEN (EXISTS ( SELECT
               FROM er_store.answers b
              WHERE ((b.withdrawn_at IS NULL) AND (b.answer_id > a.answer_id) AND ((b.job_id = a.job_id) AND (b.left_key = a.left_key) AND (b.right_key = a.right_key))))) THEN 'replaced'::text
            WHEN a.outdated THEN 'outdated'::text
            ELSE 'standing'::text
        END AS state,
    a.answered_by,
    a.author_id,
    a.answered_at,
    a.why,
    a.correction_id,
    a.withdrawn_by,
    a.withdrawn_at
   FROM (er_store.jobs j
     JOIN er_store.answers a USING (job_id));


--
-- Name: VIEW answer_history; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.answer_history IS 'Every answer that was given, but for those about deleted records.';


--
-- Name: COLUMN answer_history.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.job IS 'The job''s name.';


--
-- Name: COLUMN answer_history.answer_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.answer_id IS 'Rises in the order of a job''s answers.';


--
-- Name: COLUMN answer_history.left_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.left_source IS 'The left record''s source.';


--
-- Name: COLUMN answer_history.left_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.left_id IS 'The left record''s id.';


--
-- Name: COLUMN answer_history.right_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.right_source IS 'The right record''s source.';


--
-- Name: COLUMN answer_history.right_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.right_id IS 'The right record''s id.';


--
-- Name: COLUMN answer_history.label; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.label IS '1 for a match, 0 for a non-match, null for unsure.';


--
-- Name: COLUMN answer_history.state; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.state IS 'standing, replaced (by a later answer), withdrawn, or outdated (a record has become another thing).';


--
-- Name: COLUMN answer_history.answered_by; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.answered_by IS 'Who answered.';


--
-- Name: COLUMN answer_history.author_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.author_id IS 'Their user id, which no other user has.';


--
-- Name: COLUMN answer_history.answered_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.answered_at IS 'When they did.';


--
-- Name: COLUMN answer_history.why; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.why IS 'The reason that they gave.';


--
-- Name: COLUMN answer_history.correction_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.correction_id IS 'Its row of er.corrections, if it is part of one.';


--
-- Name: COLUMN answer_history.withdrawn_by; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.withdrawn_by IS 'Who withdrew it, if anyone did.';


--
-- Name: COLUMN answer_history.withdrawn_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answer_history.withdrawn_at IS 'When they did.';


--
-- Name: standing_answers; Type: VIEW; Schema: er_store; Owner: -
--

CREATE VIEW er_store.standing_answers AS
 SELECT latest.job_id,
    latest.left_key,
    latest.right_key,
    latest.answer_id,
    latest.label,
    latest.answered_by,
    latest.author_id,
    latest.answered_at,
    latest.why,
    latest.correction_id,
    latest.outdated,
    latest.split,
    latest.one_in
   FROM ( SELECT DISTINCT ON (answers.job_id, answers.left_key, answers.right_key) answers.job_id,
            answers.left_key,
            answers.right_key,
            answers.answer_id,
            answers.label,
            answers.answered_by,
            answers.author_id,
            answers.answered_at,
            answers.why,
            answers.correction_id,
            answers.outdated,
            first_value(answers.split) OVER first_given AS split,
            first_value(answers.one_in) OVER first_given AS one_in
           FROM er_store.answers
          WHERE (answers.withdrawn_at IS NULL)
          WINDOW first_given AS (PARTITION BY answers.job_id, answers.left_key, answers.right_key ORDER BY (answers.split IS NULL), answers.answer_id)
          ORDER BY answers.job_id, answers.left_key, answers.right_key, answers.answer_id DESC) latest
  WHERE (NOT latest.outdated);


--
-- Name: answers; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.answers AS
 SELECT j.name AS job,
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
   FROM (er_store.jobs j
     JOIN er_store.standing_answers a USING (job_id));


--
-- Name: VIEW answers; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.answers IS 'The answer in force for each pair that a person has judged.';


--
-- Name: COLUMN answers.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.job IS 'The job''s name.';


--
-- Name: COLUMN answers.left_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.left_id IS 'The left record''s id.';


--
-- Name: COLUMN answers.right_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.right_id IS 'The right record''s id.';


--
-- Name: COLUMN answers.label; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.label IS '1 for a match, 0 for a non-match, null for unsure.';


--
-- Name: COLUMN answers.split; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.split IS 'train or valid. The pair''s first answer fixes it. Null if the answer only follows from a correction, and is not trained on.';


--
-- Name: COLUMN answers.answered_by; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.answered_by IS 'Who answered.';


--
-- Name: COLUMN answers.answered_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.answered_at IS 'When they did.';


--
-- Name: COLUMN answers.left_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.left_source IS 'The left record''s source.';


--
-- Name: COLUMN answers.right_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.right_source IS 'The right record''s source.';


--
-- Name: COLUMN answers.why; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.why IS 'The reason that they gave.';


--
-- Name: COLUMN answers.correction_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.correction_id IS 'Its row of er.corrections, if it is part of one.';


--
-- Name: COLUMN answers.one_in; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.one_in IS 'If the pair was drawn to measure the entities, each draw had one chance in this many of giving it. The pair''s first answer fixes it.';


--
-- Name: batches; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.batches (
    job_id integer NOT NULL,
    batch_id bigint NOT NULL,
    kind text NOT NULL,
    version integer NOT NULL,
    messages integer NOT NULL,
    pairs integer NOT NULL,
    rescored integer NOT NULL,
    dead_letters integer NOT NULL,
    offsets jsonb NOT NULL,
    score_seconds double precision NOT NULL,
    write_seconds double precision NOT NULL,
    ranked integer NOT NULL,
    bias double precision,
    group_counts jsonb NOT NULL,
    short_groups text[] NOT NULL,
    committed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    outdated integer DEFAULT 0 NOT NULL,
    outdated_deletes integer DEFAULT 0 NOT NULL
);


--
-- Name: batches; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.batches AS
 SELECT j.name AS job,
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
   FROM (er_store.jobs j
     JOIN er_store.batches b USING (job_id));


--
-- Name: VIEW batches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.batches IS 'A micro-batch, or another change to the ranking.';


--
-- Name: COLUMN batches.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.job IS 'The job''s name.';


--
-- Name: COLUMN batches.batch_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.batch_id IS 'Rises in the order of a job''s commits.';


--
-- Name: COLUMN batches.kind; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.kind IS 'stream, replay (of dead letters), settings (changed in the job file), promotion, resolve or answer (a person''s).';


--
-- Name: COLUMN batches.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.model_version IS 'The model that served after it.';


--
-- Name: COLUMN batches.messages; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.messages IS 'Messages read.';


--
-- Name: COLUMN batches.pairs; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.pairs IS 'Distinct pairs that they held, or that blocking found for their records.';


--
-- Name: COLUMN batches.rescored; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.rescored IS 'Other stored pairs scored again because a record of theirs changed.';


--
-- Name: COLUMN batches.dead_letters; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.dead_letters IS 'Messages that could not be used.';


--
-- Name: COLUMN batches.offsets; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.offsets IS 'By topic and partition, the first offset read and the one after the last.';


--
-- Name: COLUMN batches.score_seconds; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.score_seconds IS 'Time spent scoring before the transaction.';


--
-- Name: COLUMN batches.write_seconds; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.write_seconds IS 'Time in the transaction: writing, rescoring and ranking.';


--
-- Name: COLUMN batches.ranked; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.ranked IS 'Pairs in the top-k after it.';


--
-- Name: COLUMN batches.bias; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.bias IS 'The ranking''s Bias: (largest group count - smallest) / ranked. Null when nothing is ranked.';


--
-- Name: COLUMN batches.group_counts; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.group_counts IS 'Places in the top-k for each listed group, or with no list for each group that has a scored pair.';


--
-- Name: COLUMN batches.short_groups; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.short_groups IS 'Groups with too few matches to fill their share of a fair top-k.';


--
-- Name: COLUMN batches.committed_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.committed_at IS 'When it was written.';


--
-- Name: COLUMN batches.outdated; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.outdated IS 'Messages that would have changed a record, had it not a higher version.';


--
-- Name: COLUMN batches.outdated_deletes; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.outdated_deletes IS 'Those of them that were deletes. Their records are still there.';


--
-- Name: corrections; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.corrections (
    job_id integer NOT NULL,
    correction_id bigint NOT NULL,
    kind text NOT NULL,
    left_key text COLLATE pg_catalog."C",
    right_key text COLLATE pg_catalog."C",
    entity_id text COLLATE pg_catalog."C",
    field text,
    pin_id bigint,
    answer_id bigint,
    author text NOT NULL,
    author_id text NOT NULL,
    why text NOT NULL,
    made_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    undone_by text,
    undone_why text,
    undone_at timestamp with time zone
);


--
-- Name: corrections; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.corrections AS
 SELECT j.name AS job,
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
   FROM (er_store.jobs j
     JOIN er_store.corrections c USING (job_id));


--
-- Name: VIEW corrections; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.corrections IS 'Each correction that a person made to the entities.';


--
-- Name: COLUMN corrections.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.job IS 'The job''s name.';


--
-- Name: COLUMN corrections.correction_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.correction_id IS 'The number that `er undo` takes.';


--
-- Name: COLUMN corrections.kind; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.kind IS 'merge, split (of a pair), split off (of one record from its entity), unlabel or pin.';


--
-- Name: COLUMN corrections.left_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.left_source IS 'The source of the first record that it names, or of a member if it is a pin. Null once that is deleted.';


--
-- Name: COLUMN corrections.left_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.left_id IS 'That record''s id.';


--
-- Name: COLUMN corrections.right_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.right_source IS 'The source of the second record, if it names one.';


--
-- Name: COLUMN corrections.right_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.right_id IS 'That record''s id.';


--
-- Name: COLUMN corrections.field; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.field IS 'The field of the golden record that was pinned.';


--
-- Name: COLUMN corrections.who; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.who IS 'Who made it.';


--
-- Name: COLUMN corrections.why; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.why IS 'The reason that they gave.';


--
-- Name: COLUMN corrections.made_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.made_at IS 'When they did.';


--
-- Name: COLUMN corrections.undone_by; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.undone_by IS 'Who undid it, if anyone did.';


--
-- Name: COLUMN corrections.undone_why; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.undone_why IS 'The reason that they gave.';


--
-- Name: COLUMN corrections.undone_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.corrections.undone_at IS 'When they did.';


--
-- Name: dead_letters; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.dead_letters (
    job_id integer NOT NULL,
    letter_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    kafka_partition integer NOT NULL,
    kafka_offset bigint NOT NULL,
    timestamp_ms bigint NOT NULL,
    key bytea,
    payload bytea,
    reason text NOT NULL,
    received_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    mentions text[] DEFAULT '{}'::text[] COLLATE pg_catalog."C",
    topic_id text
);


--
-- Name: dead_letters; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.dead_letters AS
 SELECT j.name AS job,
    d.letter_id,
    d.topic,
    d.kafka_partition AS partition,
    d.kafka_offset AS "offset",
    d.timestamp_ms,
    d.key,
    d.payload,
    d.reason,
    d.received_at
   FROM (er_store.jobs j
     JOIN er_store.dead_letters d USING (job_id));


--
-- Name: VIEW dead_letters; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.dead_letters IS 'A message that could not be used. It leaves this view when `er replay` succeeds with it.';


--
-- Name: COLUMN dead_letters.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.job IS 'The job''s name.';


--
-- Name: COLUMN dead_letters.letter_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.letter_id IS 'The number that `er replay` takes.';


--
-- Name: COLUMN dead_letters.topic; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.topic IS 'The topic it came from.';


--
-- Name: COLUMN dead_letters.partition; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.partition IS 'Its partition.';


--
-- Name: COLUMN dead_letters."offset"; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters."offset" IS 'Its offset.';


--
-- Name: COLUMN dead_letters.timestamp_ms; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.timestamp_ms IS 'Kafka''s timestamp, in milliseconds since 1970.';


--
-- Name: COLUMN dead_letters.key; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.key IS 'The bytes of its key.';


--
-- Name: COLUMN dead_letters.payload; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.payload IS 'The bytes of its value; null if it had none.';


--
-- Name: COLUMN dead_letters.reason; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.reason IS 'Why it could not be used.';


--
-- Name: COLUMN dead_letters.received_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.dead_letters.received_at IS 'When it was set aside.';


--
-- Name: models; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.models (
    job_id integer NOT NULL,
    version integer NOT NULL,
    url text NOT NULL,
    verdict text NOT NULL,
    model_digest text NOT NULL,
    data_digest text NOT NULL,
    job_digest text NOT NULL,
    report jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    matcher text GENERATED ALWAYS AS ((report ->> 'matcher'::text)) STORED,
    trained_at timestamp with time zone,
    dag_run_id text,
    params jsonb
);


--
-- Name: decisions; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.decisions AS
 SELECT j.name AS job,
    d.decision_id,
    d.version,
    d.action,
    d.by_hand,
    d.who,
    d.why,
    d.previous_version,
    m.verdict,
    m.model_digest,
    m.data_digest,
    m.job_digest,
    d.decided_at
   FROM ((er_store.jobs j
     JOIN er_store.decisions d USING (job_id))
     JOIN er_store.models m USING (job_id, version));


--
-- Name: VIEW decisions; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.decisions IS 'A decision on a model. The log is only ever appended to.';


--
-- Name: COLUMN decisions.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.job IS 'The job''s name.';


--
-- Name: COLUMN decisions.decision_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.decision_id IS 'Rises with time.';


--
-- Name: COLUMN decisions.version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.version IS 'The model version decided on.';


--
-- Name: COLUMN decisions.action; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.action IS 'promoted, rejected, or held for a person to promote.';


--
-- Name: COLUMN decisions.by_hand; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.by_hand IS 'True for a person''s decision, false for the gate''s.';


--
-- Name: COLUMN decisions.who; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.who IS 'Who decided.';


--
-- Name: COLUMN decisions.why; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.why IS 'The reason.';


--
-- Name: COLUMN decisions.previous_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.previous_version IS 'The version that served until then.';


--
-- Name: COLUMN decisions.verdict; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.verdict IS 'The model''s verdict.';


--
-- Name: COLUMN decisions.model_digest; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.model_digest IS 'A hash of the model''s files.';


--
-- Name: COLUMN decisions.data_digest; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.data_digest IS 'A hash of the records and labels it was trained on.';


--
-- Name: COLUMN decisions.job_digest; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.job_digest IS 'A hash of the job''s training settings.';


--
-- Name: COLUMN decisions.decided_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.decisions.decided_at IS 'When it took effect.';


--
-- Name: drift_checks; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.drift_checks (
    check_id bigint NOT NULL,
    job_id integer NOT NULL,
    step text NOT NULL,
    version integer NOT NULL,
    findings jsonb,
    shifted boolean NOT NULL,
    reported boolean NOT NULL,
    change bigint NOT NULL,
    latest boolean DEFAULT true NOT NULL,
    since timestamp with time zone NOT NULL,
    checked_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: drift; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.drift AS
 SELECT j.name AS job,
    c.step,
    c.version AS model_version,
    f.source,
    NULLIF(f.group_name, ''::text) AS group_name,
    NULLIF(f.field, ''::text) AS field,
    f.measure,
    COALESCE(f.status,
        CASE
            WHEN (c.findings IS NULL) THEN 'no_baseline'::text
            ELSE 'too_few'::text
        END) AS status,
    f.expected,
    f.observed,
    f.records,
    c.latest,
    c.since,
    c.checked_at
   FROM ((er_store.jobs j
     JOIN er_store.drift_checks c USING (job_id))
     LEFT JOIN LATERAL jsonb_to_recordset(c.findings) f(source text, group_name text, field text, measure text, status text, expected double precision, observed double precision, records integer) ON (true));


--
-- Name: VIEW drift; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.drift IS 'Figures of the stream and the tables, beside those of the serving model''s training.';


--
-- Name: COLUMN drift.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.job IS 'The job''s name.';


--
-- Name: COLUMN drift.step; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.step IS 'drain: the records that the stream changed last. train, resolve: the tables that the run read.';


--
-- Name: COLUMN drift.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.model_version IS 'The version that served, with whose training the records were compared.';


--
-- Name: COLUMN drift.source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.source IS 'The source of the records.';


--
-- Name: COLUMN drift.group_name; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.group_name IS 'Their group; null for the whole source.';


--
-- Name: COLUMN drift.field; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.field IS 'The field; null for a measure of scores.';


--
-- Name: COLUMN drift.measure; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.measure IS 'empty, unseen, misplaced, match_rate, score or doubtful.';


--
-- Name: COLUMN drift.status; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.status IS 'shifted, steady, differs (from training, but no more than when the stream began), too_few or no_baseline.';


--
-- Name: COLUMN drift.expected; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.expected IS 'The figure that training gave, from 0 to 1.';


--
-- Name: COLUMN drift.observed; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.observed IS 'The figure now.';


--
-- Name: COLUMN drift.records; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.records IS 'How many records that rests on.';


--
-- Name: COLUMN drift.latest; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.latest IS 'Whether this is the step''s last check.';


--
-- Name: COLUMN drift.since; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.since IS 'For a drain, since when its checks have come to this verdict.';


--
-- Name: COLUMN drift.checked_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.drift.checked_at IS 'When the check was made.';


--
-- Name: entities; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.entities (
    job_id integer NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    record_id text NOT NULL COLLATE pg_catalog."C",
    entity_id text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: entities; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.entities AS
 SELECT j.name AS job,
    e.source,
    e.record_id,
    e.entity_id
   FROM (er_store.jobs j
     JOIN er_store.entities e USING (job_id));


--
-- Name: VIEW entities; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.entities IS 'The entity of each record.';


--
-- Name: COLUMN entities.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entities.job IS 'The job''s name.';


--
-- Name: COLUMN entities.source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entities.source IS 'The name of the record''s source.';


--
-- Name: COLUMN entities.record_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entities.record_id IS 'The record''s id in that source.';


--
-- Name: COLUMN entities.entity_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entities.entity_id IS 'Shared by the records of one entity. It changes only in a merge or a split.';


--
-- Name: entity_changes; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.entity_changes (
    job_id integer NOT NULL,
    change_id bigint NOT NULL,
    kind text NOT NULL,
    old_entity_id text NOT NULL COLLATE pg_catalog."C",
    new_entity_id text NOT NULL COLLATE pg_catalog."C",
    records integer NOT NULL,
    version integer,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: entity_changes; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.entity_changes AS
 SELECT j.name AS job,
    c.change_id,
    c.kind,
    c.old_entity_id,
    c.new_entity_id,
    c.records,
    c.version AS model_version,
    c.changed_at
   FROM (er_store.jobs j
     JOIN er_store.entity_changes c USING (job_id));


--
-- Name: VIEW entity_changes; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.entity_changes IS 'Each merge and split, for systems that keep entity ids.';


--
-- Name: COLUMN entity_changes.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.job IS 'The job''s name.';


--
-- Name: COLUMN entity_changes.change_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.change_id IS 'Rises in the order of a job''s commits, so a reader can go on from the last that it saw.';


--
-- Name: COLUMN entity_changes.kind; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.kind IS 'merge: the old id has ended. split: it lives on, without these records.';


--
-- Name: COLUMN entity_changes.old_entity_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.old_entity_id IS 'The entity that the records were in.';


--
-- Name: COLUMN entity_changes.new_entity_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.new_entity_id IS 'The entity that they went to.';


--
-- Name: COLUMN entity_changes.records; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.records IS 'How many records went.';


--
-- Name: COLUMN entity_changes.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.model_version IS 'The version of the model that decided; null for a model folder that was not serving.';


--
-- Name: COLUMN entity_changes.changed_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entity_changes.changed_at IS 'When it happened.';


--
-- Name: gaps; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.gaps (
    job_id integer NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    missed text NOT NULL,
    accepted_by text NOT NULL,
    accepted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: gaps; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.gaps AS
 SELECT j.name AS job,
    g.topic,
    g.missed,
    g.accepted_by,
    g.accepted_at
   FROM (er_store.jobs j
     JOIN er_store.gaps g USING (job_id));


--
-- Name: VIEW gaps; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.gaps IS 'A loss of unread messages that someone accepted with `er resume`.';


--
-- Name: COLUMN gaps.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.gaps.job IS 'The job''s name.';


--
-- Name: COLUMN gaps.topic; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.gaps.topic IS 'The topic.';


--
-- Name: COLUMN gaps.missed; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.gaps.missed IS 'What was missed.';


--
-- Name: COLUMN gaps.accepted_by; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.gaps.accepted_by IS 'Who resumed the stream.';


--
-- Name: COLUMN gaps.accepted_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.gaps.accepted_at IS 'When they did.';


--
-- Name: golden_records; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.golden_records (
    job_id integer NOT NULL,
    entity_id text NOT NULL COLLATE pg_catalog."C",
    record jsonb NOT NULL,
    lineage jsonb NOT NULL,
    records integer NOT NULL,
    digest bigint NOT NULL
);


--
-- Name: golden_records; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.golden_records AS
 SELECT j.name AS job,
    g.entity_id,
    g.record,
    g.lineage,
    g.records
   FROM (er_store.jobs j
     JOIN er_store.golden_records g USING (job_id));


--
-- Name: VIEW golden_records; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.golden_records IS 'One merged record for each entity. It changes in the same transaction as er.entities.';


--
-- Name: COLUMN golden_records.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.golden_records.job IS 'The job''s name.';


--
-- Name: COLUMN golden_records.entity_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.golden_records.entity_id IS 'As in er.entities.';


--
-- Name: COLUMN golden_records.record; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.golden_records.record IS 'A text for each field, chosen by the job''s `golden` rules. It is empty if no record has a real value.';


--
-- Name: COLUMN golden_records.lineage; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.golden_records.lineage IS 'For each field with a value, the `source` and `id` of the record that gave it. A pinned one also has `pinned_by`, `why` and `pinned_at`.';


--
-- Name: COLUMN golden_records.records; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.golden_records.records IS 'How many records the entity has.';


--
-- Name: group_metrics; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.group_metrics (
    job_id integer NOT NULL,
    version integer NOT NULL,
    round integer NOT NULL,
    split text NOT NULL,
    head text NOT NULL,
    group_name text NOT NULL COLLATE pg_catalog."C",
    figures jsonb NOT NULL
);


--
-- Name: group_metrics; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.group_metrics AS
 SELECT j.name AS job,
    g.version,
    g.round,
    g.split,
    g.head,
    g.group_name,
    ((g.figures ->> 'pairs'::text))::integer AS pairs,
    ((g.figures ->> 'matches'::text))::integer AS matches,
    ((g.figures ->> 'non_matches'::text))::integer AS non_matches,
    ((g.figures ->> 'judged'::text))::boolean AS judged,
    ((g.figures ->> 'subauc'::text))::double precision AS subauc,
    (((g.figures -> 'subauc_ci'::text) ->> 0))::double precision AS subauc_low,
    (((g.figures -> 'subauc_ci'::text) ->> 1))::double precision AS subauc_high,
    ((g.figures ->> 'subauc_matches'::text))::double precision AS subauc_matches,
    (((g.figures -> 'subauc_matches_ci'::text) ->> 0))::double precision AS subauc_matches_low,
    (((g.figures -> 'subauc_matches_ci'::text) ->> 1))::double precision AS subauc_matches_high,
    ((g.figures ->> 'subauc_non_matches'::text))::double precision AS subauc_non_matches,
    (((g.figures -> 'subauc_non_matches_ci'::text) ->> 0))::double precision AS subauc_non_matches_low,
    (((g.figures -> 'subauc_non_matches_ci'::text) ->> 1))::double precision AS subauc_non_matches_high,
    ((g.figures ->> 'recall'::text))::double precision AS recall,
    (((g.figures -> 'recall_ci'::text) ->> 0))::double precision AS recall_low,
    (((g.figures -> 'recall_ci'::text) ->> 1))::double precision AS recall_high,
    ((g.figures ->> 'precision'::text))::double precision AS "precision",
    (((g.figures -> 'precision_ci'::text) ->> 0))::double precision AS precision_low,
    (((g.figures -> 'precision_ci'::text) ->> 1))::double precision AS precision_high,
    ((g.figures ->> 'fpr'::text))::double precision AS fpr,
    (((g.figures -> 'fpr_ci'::text) ->> 0))::double precision AS fpr_low,
    (((g.figures -> 'fpr_ci'::text) ->> 1))::double precision AS fpr_high
   FROM (er_store.jobs j
     JOIN er_store.group_metrics g USING (job_id));


--
-- Name: VIEW group_metrics; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.group_metrics IS 'A model''s figures for one group in one round.';


--
-- Name: COLUMN group_metrics.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.job IS 'The job''s name.';


--
-- Name: COLUMN group_metrics.version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.version IS 'The model version.';


--
-- Name: COLUMN group_metrics.round; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.round IS 'The round of the debiasing loop, from 0.';


--
-- Name: COLUMN group_metrics.split; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.split IS 'valid or test.';


--
-- Name: COLUMN group_metrics.head; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.head IS 'pair_only or context.';


--
-- Name: COLUMN group_metrics.group_name; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.group_name IS 'The group.';


--
-- Name: COLUMN group_metrics.pairs; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.pairs IS 'Labelled pairs with a record in the group.';


--
-- Name: COLUMN group_metrics.matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.matches IS 'Those labelled as matches.';


--
-- Name: COLUMN group_metrics.non_matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.non_matches IS 'Those labelled as non-matches.';


--
-- Name: COLUMN group_metrics.judged; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.judged IS 'Whether the group had enough labels to count in the verdict.';


--
-- Name: COLUMN group_metrics.subauc; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc IS 'The group''s subAUC.';


--
-- Name: COLUMN group_metrics.subauc_low; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_low IS 'The lower end of the 95% interval of subauc.';


--
-- Name: COLUMN group_metrics.subauc_high; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_high IS 'The upper end of the 95% interval of subauc.';


--
-- Name: COLUMN group_metrics.subauc_matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_matches IS 'The half of subAUC that sets the group''s matches against all non-matches.';


--
-- Name: COLUMN group_metrics.subauc_matches_low; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_matches_low IS 'The lower end of the 95% interval of subauc_matches.';


--
-- Name: COLUMN group_metrics.subauc_matches_high; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_matches_high IS 'The upper end of the 95% interval of subauc_matches.';


--
-- Name: COLUMN group_metrics.subauc_non_matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_non_matches IS 'The half of subAUC that sets the group''s non-matches against all matches.';


--
-- Name: COLUMN group_metrics.subauc_non_matches_low; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_non_matches_low IS 'The lower end of the 95% interval of subauc_non_matches.';


--
-- Name: COLUMN group_metrics.subauc_non_matches_high; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.subauc_non_matches_high IS 'The upper end of the 95% interval of subauc_non_matches.';


--
-- Name: COLUMN group_metrics.recall; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.recall IS 'Recall at the threshold.';


--
-- Name: COLUMN group_metrics.recall_low; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.recall_low IS 'The lower end of the 95% interval of recall.';


--
-- Name: COLUMN group_metrics.recall_high; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.recall_high IS 'The upper end of the 95% interval of recall.';


--
-- Name: COLUMN group_metrics."precision"; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics."precision" IS 'Precision at the threshold.';


--
-- Name: COLUMN group_metrics.precision_low; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.precision_low IS 'The lower end of the 95% interval of precision.';


--
-- Name: COLUMN group_metrics.precision_high; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.precision_high IS 'The upper end of the 95% interval of precision.';


--
-- Name: COLUMN group_metrics.fpr; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.fpr IS 'The false-positive rate at the threshold.';


--
-- Name: COLUMN group_metrics.fpr_low; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.fpr_low IS 'The lower end of the 95% interval of fpr.';


--
-- Name: COLUMN group_metrics.fpr_high; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.group_metrics.fpr_high IS 'The upper end of the 95% interval of fpr.';


--
-- Name: jobs; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.jobs AS
 SELECT j.name AS job,
    (cardinality(j.sources) = 1) AS dedupe,
    t.version AS serving_version,
    p.version AS pending_version,
    t.threshold,
    ((t.settings ->> 'top_k'::text))::integer AS top_k,
    (t.settings ->> 'ranking'::text) AS ranking,
    t.context,
    (t.settings -> 'sensitive'::text) AS sensitive,
    j.sources
   FROM ((er_store.jobs j
     LEFT JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     LEFT JOIN er_store.score_sets p ON ((p.set_id = j.pending_set)));


--
-- Name: VIEW jobs; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.jobs IS 'A job, with the model and the settings now in force.';


--
-- Name: COLUMN jobs.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.job IS 'The job''s name.';


--
-- Name: COLUMN jobs.dedupe; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.dedupe IS 'Whether it has just one source.';


--
-- Name: COLUMN jobs.serving_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.serving_version IS 'The model that serves; null before the first promotion.';


--
-- Name: COLUMN jobs.pending_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.pending_version IS 'The model whose promotion is under way, or was interrupted.';


--
-- Name: COLUMN jobs.threshold; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.threshold IS 'The score from which a pair is a match.';


--
-- Name: COLUMN jobs.top_k; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.top_k IS 'The length of the ranking.';


--
-- Name: COLUMN jobs.ranking; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.ranking IS 'fair or score.';


--
-- Name: COLUMN jobs.context; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.context IS 'Whether the scores are those of the head that uses context.';


--
-- Name: COLUMN jobs.sensitive; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.sensitive IS 'The rules that put records in groups.';


--
-- Name: COLUMN jobs.sources; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.sources IS 'The names of its sources.';


--
-- Name: scores; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.scores (
    set_id integer NOT NULL,
    left_id text NOT NULL COLLATE pg_catalog."C",
    right_id text NOT NULL COLLATE pg_catalog."C",
    score double precision NOT NULL,
    group_name text COLLATE pg_catalog."C",
    hub text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    sent boolean DEFAULT false NOT NULL,
    unmatched_group text COLLATE pg_catalog."C",
    left_source text NOT NULL COLLATE pg_catalog."C",
    right_source text NOT NULL COLLATE pg_catalog."C",
    label smallint,
    unscored boolean DEFAULT false NOT NULL,
    CONSTRAINT scores_score_check CHECK (((score >= (0)::double precision) AND (score <= (1)::double precision)))
);


--
-- Name: matches; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.matches AS
 SELECT j.name AS job,
    s.left_id,
    s.right_id,
    s.score,
    s.group_name,
        CASE
            WHEN (NOT s.unscored) THEN t.version
            ELSE NULL::integer
        END AS model_version,
    s.left_source,
    s.right_source,
    (NOT (s.label IS DISTINCT FROM 1)) AS confirmed
   FROM ((er_store.jobs j
     JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     JOIN er_store.scores s ON ((s.set_id = t.set_id)))
  WHERE (s.group_name IS NOT NULL);


--
-- Name: VIEW matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.matches IS 'Every pair that a person has matched, or that reaches the threshold and no person has split.';


--
-- Name: COLUMN matches.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.job IS 'The job''s name.';


--
-- Name: COLUMN matches.left_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.left_id IS 'The left record''s id. The left record is the lesser, by source and then by id.';


--
-- Name: COLUMN matches.right_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.right_id IS 'The right record''s id.';


--
-- Name: COLUMN matches.score; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.score IS 'The probability that the two records match.';


--
-- Name: COLUMN matches.group_name; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.group_name IS 'The group that the pair is ranked in.';


--
-- Name: COLUMN matches.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.model_version IS 'The version of the model that gave the score. Null if a person matched a pair that no model has scored, whose score is then 1.';


--
-- Name: COLUMN matches.left_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.left_source IS 'The left record''s source.';


--
-- Name: COLUMN matches.right_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.right_source IS 'The right record''s source.';


--
-- Name: COLUMN matches.confirmed; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.confirmed IS 'Whether a person has answered that it is a match.';


--
-- Name: models; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.models AS
 SELECT j.name AS job,
    m.version,
    m.verdict,
    (NOT (m.version IS DISTINCT FROM t.version)) AS serving,
    ((m.report ->> 'norm_bias'::text))::double precision AS norm_bias,
    ((m.report ->> 'auc'::text))::double precision AS auc,
    ((m.report ->> 'f1'::text))::double precision AS f1,
    (m.report ->> 'worst_group'::text) AS worst_group,
    ((m.report ->> 'best_round'::text))::integer AS best_round,
    m.url,
    m.model_digest,
    m.data_digest,
    m.job_digest,
    m.report,
    m.created_at,
    (m.report -> 'entities'::text) AS entities
   FROM ((er_store.jobs j
     JOIN er_store.models m USING (job_id))
     LEFT JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)));


--
-- Name: VIEW models; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.models IS 'A model version.';


--
-- Name: COLUMN models.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.job IS 'The job''s name.';


--
-- Name: COLUMN models.version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.version IS 'Counts from 1 within the job.';


--
-- Name: COLUMN models.verdict; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.verdict IS 'The audit''s verdict: met, not_met, not_measurable or not_requested.';


--
-- Name: COLUMN models.serving; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.serving IS 'Whether it is the model that serves.';


--
-- Name: COLUMN models.norm_bias; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.norm_bias IS 'NormBias on validation; null if not measurable.';


--
-- Name: COLUMN models.auc; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.auc IS 'AUC on validation.';


--
-- Name: COLUMN models.f1; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.f1 IS 'F1 on validation.';


--
-- Name: COLUMN models.worst_group; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.worst_group IS 'The judged group with the lowest subAUC.';


--
-- Name: COLUMN models.best_round; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.best_round IS 'The round of the loop that the model comes from.';


--
-- Name: COLUMN models.url; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.url IS 'Where its folder is.';


--
-- Name: COLUMN models.model_digest; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.model_digest IS 'A hash of the model''s files.';


--
-- Name: COLUMN models.data_digest; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.data_digest IS 'A hash of the records and labels it was trained on.';


--
-- Name: COLUMN models.job_digest; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.job_digest IS 'A hash of the job''s training settings.';


--
-- Name: COLUMN models.report; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.report IS 'The whole training report.';


--
-- Name: COLUMN models.created_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.created_at IS 'When it was registered.';


--
-- Name: COLUMN models.entities; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.entities IS 'The pairwise precision, recall and f1 of its entities, each with _ci, overall and under groups.';


--
-- Name: offsets; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.offsets (
    job_id integer NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    kafka_partition integer NOT NULL,
    topic_id text NOT NULL,
    next_offset bigint,
    end_offset bigint,
    stopped text
);


--
-- Name: offsets; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.offsets AS
 SELECT j.name AS job,
    o.topic,
    o.kafka_partition AS partition,
    o.next_offset,
    GREATEST((o.end_offset - o.next_offset), (0)::bigint) AS lag,
    o.stopped
   FROM (er_store.jobs j
     JOIN er_store.offsets o USING (job_id));


--
-- Name: VIEW offsets; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.offsets IS 'How far a job has read each partition.';


--
-- Name: COLUMN offsets.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.offsets.job IS 'The job''s name.';


--
-- Name: COLUMN offsets.topic; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.offsets.topic IS 'The topic.';


--
-- Name: COLUMN offsets.partition; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.offsets.partition IS 'The partition.';


--
-- Name: COLUMN offsets.next_offset; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.offsets.next_offset IS 'The first offset that has not taken effect.';


--
-- Name: COLUMN offsets.lag; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.offsets.lag IS 'Offsets still to read, when a sensor or drain last looked.';


--
-- Name: COLUMN offsets.stopped; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.offsets.stopped IS 'What was missed, if the stream is stopped until `er resume`.';


--
-- Name: changes; Type: SEQUENCE; Schema: er_store; Owner: -
--

CREATE SEQUENCE er_store.changes
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: records; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.records (
    job_id integer NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    record_id text NOT NULL COLLATE pg_catalog."C",
    fields jsonb,
    version bigint,
    timestamp_ms bigint NOT NULL,
    kafka_partition integer NOT NULL,
    kafka_offset bigint NOT NULL,
    streamed boolean DEFAULT true NOT NULL,
    linked boolean DEFAULT true NOT NULL,
    change bigint DEFAULT nextval('er_store.changes'::regclass) NOT NULL,
    table_row jsonb,
    in_table boolean DEFAULT false NOT NULL,
    topic_id text,
    row_key text
)
WITH (fillfactor='85');


--
-- Name: records; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.records AS
 SELECT j.name AS job,
    r.source,
    r.record_id,
    r.fields,
    r.version
   FROM (er_store.jobs j
     JOIN er_store.records r USING (job_id))
  WHERE (r.fields IS NOT NULL);


--
-- Name: VIEW records; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.records IS 'The latest version of a record, from the stream or from a run over whole tables.';


--
-- Name: COLUMN records.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.records.job IS 'The job''s name.';


--
-- Name: COLUMN records.source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.records.source IS 'The name of its source: left or right in a job without `sources`.';


--
-- Name: COLUMN records.record_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.records.record_id IS 'The record''s id.';


--
-- Name: COLUMN records.fields; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.records.fields IS 'Its values, all text.';


--
-- Name: COLUMN records.version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.records.version IS 'The version that its message gave, if any.';


--
-- Name: resolutions; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.resolutions (
    job_id integer NOT NULL,
    read_at timestamp with time zone NOT NULL,
    version integer,
    records integer NOT NULL,
    pairs bigint NOT NULL,
    entities integer NOT NULL,
    merges integer NOT NULL,
    splits integer NOT NULL,
    churn double precision NOT NULL,
    forced boolean NOT NULL,
    published_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    hidden integer DEFAULT 0 NOT NULL
);


--
-- Name: resolutions; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.resolutions AS
 SELECT j.name AS job,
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
   FROM (er_store.jobs j
     JOIN er_store.resolutions r USING (job_id));


--
-- Name: VIEW resolutions; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.resolutions IS 'Each published run over whole tables.';


--
-- Name: COLUMN resolutions.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.job IS 'The job''s name.';


--
-- Name: COLUMN resolutions.read_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.read_at IS 'When the run read the tables.';


--
-- Name: COLUMN resolutions.published_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.published_at IS 'When its entities replaced the old ones.';


--
-- Name: COLUMN resolutions.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.model_version IS 'The version of the model that scored; null for a model folder that was not serving.';


--
-- Name: COLUMN resolutions.records; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.records IS 'How many records it resolved.';


--
-- Name: COLUMN resolutions.pairs; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.pairs IS 'How many scored pairs it clustered.';


--
-- Name: COLUMN resolutions.entities; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.entities IS 'How many entities it found.';


--
-- Name: COLUMN resolutions.merges; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.merges IS 'How many merges it added to er.entity_changes.';


--
-- Name: COLUMN resolutions.splits; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.splits IS 'How many splits it added.';


--
-- Name: COLUMN resolutions.churn; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.churn IS 'Of the records that had an entity, the share whose entity id changed.';


--
-- Name: COLUMN resolutions.forced; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.forced IS 'Whether the limits on lost records and churn were lifted.';


--
-- Name: COLUMN resolutions.hidden; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.hidden IS 'Rows of the tables that were left out because the stream has deleted their records.';


--
-- Name: scores; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.scores AS
 SELECT j.name AS job,
    s.left_id,
    s.right_id,
    s.score,
    (s.group_name IS NOT NULL) AS match,
        CASE
            WHEN (NOT s.unscored) THEN t.version
            ELSE NULL::integer
        END AS model_version,
    s.left_source,
    s.right_source,
    s.label AS answer
   FROM ((er_store.jobs j
     JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     JOIN er_store.scores s ON ((s.set_id = t.set_id)));


--
-- Name: VIEW scores; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.scores IS 'Every pair scored, with the serving model''s score.';


--
-- Name: COLUMN scores.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.job IS 'The job''s name.';


--
-- Name: COLUMN scores.left_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.left_id IS 'The left record''s id. The left record is the lesser, by source and then by id.';


--
-- Name: COLUMN scores.right_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.right_id IS 'The right record''s id.';


--
-- Name: COLUMN scores.score; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.score IS 'The probability that the two records match.';


--
-- Name: COLUMN scores.match; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.match IS 'What a person has answered, or else whether the score is at or above the threshold.';


--
-- Name: COLUMN scores.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.model_version IS 'The version of the model that gave the score. Null if a person matched a pair that no model has scored, whose score is then 1.';


--
-- Name: COLUMN scores.left_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.left_source IS 'The left record''s source.';


--
-- Name: COLUMN scores.right_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.right_source IS 'The right record''s source.';


--
-- Name: COLUMN scores.answer; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.answer IS 'A person''s answer: 1 for a match, 0 for a non-match, null for none.';


--
-- Name: ranks; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.ranks (
    job_id integer NOT NULL,
    rank integer NOT NULL,
    left_key text NOT NULL COLLATE pg_catalog."C",
    right_key text NOT NULL COLLATE pg_catalog."C",
    score double precision NOT NULL,
    group_name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: top_matches; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.top_matches AS
 SELECT j.name AS job,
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
   FROM ((((er_store.jobs j
     JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     JOIN er_store.ranks s ON ((s.job_id = j.job_id)))
     LEFT JOIN er_store.records l ON (((l.job_id = j.job_id) AND (l.source = er_store.source_of(s.left_key)) AND (l.record_id = er_store.id_of(s.left_key)))))
     LEFT JOIN er_store.records r ON (((r.job_id = j.job_id) AND (r.source = er_store.source_of(s.right_key)) AND (r.record_id = er_store.id_of(s.right_key)))));


--
-- Name: VIEW top_matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.top_matches IS 'The current top-k of each job.';


--
-- Name: COLUMN top_matches.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.job IS 'The job''s name.';


--
-- Name: COLUMN top_matches.rank; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.rank IS 'The place in the ranking, from 1.';


--
-- Name: COLUMN top_matches.left_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.left_id IS 'The left record''s id. The left record is the lesser, by source and then by id.';


--
-- Name: COLUMN top_matches.right_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.right_id IS 'The right record''s id.';


--
-- Name: COLUMN top_matches.score; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.score IS 'The probability that the two records match.';


--
-- Name: COLUMN top_matches.group_name; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.group_name IS 'The group that the pair is ranked in.';


--
-- Name: COLUMN top_matches.left_record; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.left_record IS 'The left record''s fields.';


--
-- Name: COLUMN top_matches.right_record; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.right_record IS 'The right record''s fields.';


--
-- Name: COLUMN top_matches.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.model_version IS 'The version of the model that gave the score.';


--
-- Name: COLUMN top_matches.left_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.left_source IS 'The left record''s source.';


--
-- Name: COLUMN top_matches.right_source; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.top_matches.right_source IS 'The right record''s source.';


--
-- Name: outbox; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.outbox (
    job_id integer NOT NULL,
    change_id bigint NOT NULL,
    entity_id text NOT NULL COLLATE pg_catalog."C",
    record jsonb,
    lineage jsonb,
    members jsonb DEFAULT '[]'::jsonb NOT NULL,
    merged_into text COLLATE pg_catalog."C",
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: unsent_changes; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.unsent_changes AS
 SELECT j.name AS job,
    o.change_id,
    o.entity_id,
    o.changed_at,
    j.changes_topic AS topic
   FROM (er_store.jobs j
     JOIN er_store.outbox o USING (job_id));


--
-- Name: VIEW unsent_changes; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.unsent_changes IS 'Changes to entities that Kafka has yet to get. The next drain sends them.';


--
-- Name: COLUMN unsent_changes.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.unsent_changes.job IS 'The job''s name.';


--
-- Name: COLUMN unsent_changes.change_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.unsent_changes.change_id IS 'As in the message. It rises with every change.';


--
-- Name: COLUMN unsent_changes.entity_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.unsent_changes.entity_id IS 'The entity that changed or ended.';


--
-- Name: COLUMN unsent_changes.changed_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.unsent_changes.changed_at IS 'When it did.';


--
-- Name: COLUMN unsent_changes.topic; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.unsent_changes.topic IS 'The job''s `stream.changes_topic`.';


--
-- Name: answers_answer_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.answers ALTER COLUMN answer_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.answers_answer_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: batches_batch_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.batches ALTER COLUMN batch_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.batches_batch_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: conflicts; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.conflicts (
    job_id integer NOT NULL,
    entity_id text NOT NULL COLLATE pg_catalog."C",
    fields jsonb NOT NULL
);


--
-- Name: corrections_correction_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.corrections ALTER COLUMN correction_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.corrections_correction_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: dead_letters_letter_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.dead_letters ALTER COLUMN letter_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.dead_letters_letter_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: decisions_decision_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.decisions ALTER COLUMN decision_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.decisions_decision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: drift_checks_check_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.drift_checks ALTER COLUMN check_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.drift_checks_check_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: entity_changes_change_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.entity_changes ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.entity_changes_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: golden_revisions; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.golden_revisions (
    job_id integer NOT NULL,
    revision bigint NOT NULL,
    announced bigint DEFAULT 0 NOT NULL,
    announced_by text
);


--
-- Name: jobs_job_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.jobs ALTER COLUMN job_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.jobs_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: merged_records; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.merged_records (
    job_id integer NOT NULL,
    correction_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    entity_id text NOT NULL COLLATE pg_catalog."C",
    seen jsonb,
    outdated boolean DEFAULT false NOT NULL
);


--
-- Name: merge_links; Type: VIEW; Schema: er_store; Owner: -
--

CREATE VIEW er_store.merge_links AS
 SELECT held.job_id,
    held.correction_id,
    held.answer_id,
    held.author,
    held.why,
    (held.record_key <> held.first_of_side) AS within,
    held.record_key AS left_key,
        CASE
            WHEN (held.record_key <> held.first_of_side) THEN held.first_of_side
            ELSE held.first
        END AS right_key
   FROM ( SELECT c.job_id,
            c.correction_id,
            c.answer_id,
            c.author,
            c.why,
            m.record_key,
            min(m.record_key) OVER (PARTITION BY c.job_id, c.correction_id, m.entity_id) AS first_of_side,
            min(m.record_key) OVER whole AS first,
            (min(m.entity_id) OVER whole <> max(m.entity_id) OVER whole) AS has_both_sides
           FROM (er_store.corrections c
             JOIN er_store.merged_records m USING (job_id, correction_id))
          WHERE ((c.undone_at IS NULL) AND (NOT m.outdated) AND (NOT (EXISTS ( SELECT
                   FROM er_store.answers a
                  WHERE (((a.job_id = c.job_id) AND (a.answer_id = c.answer_id)) AND (a.withdrawn_at IS NOT NULL))
                 OFFSET 0))) AND (NOT (EXISTS ( SELECT
                   FROM er_store.corrections later
                  WHERE (((later.job_id = c.job_id) AND (later.left_key = m.record_key) AND (later.kind = 'split off'::text)) AND (later.correction_id > c.correction_id) AND (later.undone_at IS NULL))
                 OFFSET 0))) AND (EXISTS ( SELECT
                   FROM er_store.records r
                  WHERE ((r.job_id = c.job_id) AND (r.source = er_store.source_of(m.record_key)) AND (r.record_id = er_store.id_of(m.record_key)))
                 OFFSET 0)))
          WINDOW whole AS (PARTITION BY c.job_id, c.correction_id)) held
  WHERE (held.has_both_sides AND (held.record_key <> held.first));


--
-- Name: migrations; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.migrations (
    number integer NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: outbox_change_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.outbox ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.outbox_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pins; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.pins (
    job_id integer NOT NULL,
    pin_id bigint NOT NULL,
    entity_id text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL,
    value text NOT NULL,
    record_key text COLLATE pg_catalog."C",
    who text NOT NULL,
    why text NOT NULL,
    pinned_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: pins_pin_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.pins ALTER COLUMN pin_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.pins_pin_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: record_indexes; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.record_indexes (
    job_id integer NOT NULL,
    url text NOT NULL,
    fields text[] NOT NULL,
    change bigint NOT NULL,
    built_version integer NOT NULL
);


--
-- Name: replay_ranks; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.replay_ranks (
    replay_id bigint NOT NULL,
    job_id integer NOT NULL,
    rank integer NOT NULL,
    left_key text NOT NULL COLLATE pg_catalog."C",
    right_key text NOT NULL COLLATE pg_catalog."C",
    left_fields jsonb NOT NULL,
    right_fields jsonb NOT NULL,
    score double precision NOT NULL,
    group_name text NOT NULL COLLATE pg_catalog."C",
    label smallint NOT NULL
);


--
-- Name: replays; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.replays (
    replay_id bigint NOT NULL,
    job_id integer NOT NULL,
    run_id text NOT NULL,
    settings jsonb NOT NULL,
    started_by text NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    problem text,
    topic text,
    version integer,
    threshold double precision,
    total integer DEFAULT 0 NOT NULL,
    done integer DEFAULT 0 NOT NULL,
    bias double precision,
    group_counts json DEFAULT '{}'::json NOT NULL,
    short_groups text[] DEFAULT '{}'::text[] NOT NULL
);


--
-- Name: replays_replay_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.replays ALTER COLUMN replay_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.replays_replay_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: rescore_queue; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.rescore_queue (
    set_id integer NOT NULL,
    entry_id bigint NOT NULL,
    left_key text NOT NULL COLLATE pg_catalog."C",
    right_key text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: rescore_queue_entry_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.rescore_queue ALTER COLUMN entry_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.rescore_queue_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: review_fills; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.review_fills (
    job_id integer NOT NULL,
    version integer NOT NULL,
    found integer NOT NULL,
    progress jsonb DEFAULT '[]'::jsonb NOT NULL,
    progress_to bigint DEFAULT 0 NOT NULL,
    read_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    change bigint DEFAULT 0 NOT NULL,
    url text,
    learned_from bigint DEFAULT 0 NOT NULL,
    overruled boolean DEFAULT false NOT NULL,
    problem text
);


--
-- Name: review_queue; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.review_queue (
    job_id integer NOT NULL,
    place bigint NOT NULL,
    left_key text NOT NULL COLLATE pg_catalog."C",
    right_key text NOT NULL COLLATE pg_catalog."C",
    left_fields jsonb NOT NULL,
    right_fields jsonb NOT NULL,
    split text NOT NULL,
    why text NOT NULL,
    shown_to text,
    shown_at timestamp with time zone,
    one_in bigint,
    group_name text,
    shown_in text DEFAULT ''::text NOT NULL,
    change bigint DEFAULT 0 NOT NULL
);


--
-- Name: review_queue_place_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.review_queue ALTER COLUMN place ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.review_queue_place_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: score_sets_set_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.score_sets ALTER COLUMN set_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.score_sets_set_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: answers; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 1, 'left:0000009', 'right:0000046', 0, 'train', 'release', '2027-01-04 16:13:19.020811+00', 'name:release', '', NULL, NULL, '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', false, NULL, NULL, NULL);
INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 2, 'left:0000009', 'right:0000088', 0, 'train', 'release', '2027-01-04 16:13:19.021098+00', 'name:release', '', NULL, NULL, '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rappid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', false, NULL, NULL, NULL);
INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 3, 'left:0000009', 'right:0000142', 1, 'train', 'release', '2027-01-04 16:13:19.021117+00', 'name:release', '', NULL, NULL, '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": "939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr MMall", "postcode": "88282", "given_name": "Jacyn", "family_name": "Pruitt"}', false, NULL, NULL, NULL);


--
-- Data for Name: batches; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 1, 'promotion', 1, 0, 0, 0, 0, '{}', 0, 0.004920641999888176, 0, NULL, '{}', '{}', '2027-01-04 16:13:15.973809+00', 0, 0);
INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 2, 'stream', 1, 49, 48, 0, 1, '{"er.people": {"0": [0, 11], "1": [0, 13], "2": [0, 15], "3": [0, 10]}}', 0.012505962999966869, 0.00801033500010817, 15, 0.3333333333333333, '{"south": 10, "islands": 5}', '{islands}', '2027-01-04 16:13:18.229009+00', 0, 0);
INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 3, 'resolve', 1, 0, 1192, 2, 0, '{}', 0, 0.03900253200026782, 20, 0.05, '{"north": 6, "south": 7, "islands": 7}', '{}', '2027-01-04 16:13:18.827951+00', 0, 0);


--
-- Data for Name: conflicts; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.conflicts VALUES (1, 'e9b24c89c100a9e4b', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'e8465dd72f011f26c', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'e3cf9a7ccda0fcd72', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'e6a72be3ec539435f', '["given_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'ea234f5cce45c4fe5', '["given_name", "family_name", "street", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'eb10a4f1d9f2bf8fe', '["given_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'e527816a38781567a', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'eea612c78b4a3b3a6', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'e6bc99621e39a7aa6', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'e13e9dd25c839ac42', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (1, 'eadcf1dc7cc925585', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'e2eefc85aa0960ae6', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'e7e4424e19d7379bc', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'e507fca98eefd40b9', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'ea9aecc43e87b97d0', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'edb150e94e18edf5f', '["street", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'ecbc4621dab2b5547', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'e88f5762d0572340f', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'e67bca95cbf381ffe', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (1, 'e8ee003f3c1cb73ce', '["street", "town", "postcode"]');


--
-- Data for Name: corrections; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: dead_letters; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.dead_letters OVERRIDING SYSTEM VALUE VALUES (1, 1, 'er.people', 2, 14, 1799079196329, NULL, '\x6e6f74204a534f4e', 'not valid JSON: Expecting value: line 1 column 1 (char 0)', '2027-01-04 16:13:18.222723+00', '{left:not,right:not,left:JSON,right:JSON}', 'sHWWsxtqRw2avpvf/VgDcA');


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.decisions OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, 'promoted', false, 'gate', 'the audit is met', NULL, '2027-01-04 16:13:15.974367+00');


--
-- Data for Name: drift_checks; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.drift_checks OVERRIDING SYSTEM VALUE VALUES (1, 1, 'drain', 1, '[{"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 18, "at_first": null, "expected": 0.24, "observed": 0.3889, "group_name": ""}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 18, "at_first": null, "expected": 0.92, "observed": 0.8333, "group_name": ""}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 18, "at_first": null, "expected": 0.8719, "observed": 0.7834, "group_name": ""}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.06, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.51, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.86, "observed": 0.2222, "group_name": ""}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.54, "observed": 0.0556, "group_name": ""}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.7, "observed": 0.0556, "group_name": ""}, {"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 8, "at_first": null, "expected": 0.5, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 8, "at_first": null, "expected": 0.7895, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 8, "at_first": null, "expected": 0.7331, "observed": 0.6128, "group_name": "islands"}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0526, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.3684, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.8947, "observed": 0.25, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.3684, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.6316, "observed": 0.0, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 10, "at_first": null, "expected": 0.1351, "observed": 0.2, "group_name": "south"}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 10, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 10, "at_first": null, "expected": 0.9408, "observed": 0.9199, "group_name": "south"}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.4054, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.7838, "observed": 0.2, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.5405, "observed": 0.1, "group_name": "south"}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.5946, "observed": 0.1, "group_name": "south"}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 18, "at_first": null, "expected": 0.23, "observed": 0.3889, "group_name": ""}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 18, "at_first": null, "expected": 0.92, "observed": 0.8333, "group_name": ""}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 18, "at_first": null, "expected": 0.8665, "observed": 0.7834, "group_name": ""}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.05, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.1263, "observed": 0.1111, "group_name": ""}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.08, "observed": 0.1111, "group_name": ""}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 16, "at_first": null, "expected": 0.0543, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 16, "at_first": null, "expected": 0.8696, "observed": 0.5, "group_name": ""}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.12, "observed": 0.1111, "group_name": ""}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 16, "at_first": null, "expected": 0.0, "observed": 0.125, "group_name": ""}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 16, "at_first": null, "expected": 0.9545, "observed": 0.5, "group_name": ""}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.1, "observed": 0.0556, "group_name": ""}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 17, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 17, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.03, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.7423, "observed": 0.2222, "group_name": ""}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.08, "observed": 0.0556, "group_name": ""}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 17, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 17, "at_first": null, "expected": 0.9022, "observed": 0.4118, "group_name": ""}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 8, "at_first": null, "expected": 0.4737, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 8, "at_first": null, "expected": 0.7895, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 8, "at_first": null, "expected": 0.7187, "observed": 0.6128, "group_name": "islands"}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0263, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.1892, "observed": 0.25, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1579, "observed": 0.25, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 6, "at_first": null, "expected": 0.0938, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 6, "at_first": null, "expected": 1.0, "observed": 0.6667, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1053, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.25, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 1.0, "observed": 0.625, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1053, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0263, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.7568, "observed": 0.25, "group_name": "islands"}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1316, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.8485, "observed": 0.5, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 10, "at_first": null, "expected": 0.1351, "observed": 0.2, "group_name": "south"}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 10, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 10, "at_first": null, "expected": 0.9408, "observed": 0.9199, "group_name": "south"}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.0857, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.7429, "observed": 0.4, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.1622, "observed": 0.2, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.9032, "observed": 0.375, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.1351, "observed": 0.1, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 9, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 9, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.7027, "observed": 0.2, "group_name": "south"}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0811, "observed": 0.1, "group_name": "south"}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 9, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 9, "at_first": null, "expected": 0.9118, "observed": 0.3333, "group_name": "south"}]', false, false, 36, true, '2027-01-04 16:13:18.553586+00', '2027-01-04 16:13:18.557953+00');
INSERT INTO er_store.drift_checks OVERRIDING SYSTEM VALUE VALUES (2, 1, 'resolve', 1, '[{"field": "", "source": "left", "status": "steady", "measure": "doubtful", "records": 100, "at_first": null, "expected": 0.24, "observed": 0.25, "group_name": ""}, {"field": "", "source": "left", "status": "steady", "measure": "match_rate", "records": 100, "at_first": null, "expected": 0.92, "observed": 0.92, "group_name": ""}, {"field": "", "source": "left", "status": "steady", "measure": "score", "records": 100, "at_first": null, "expected": 0.8719, "observed": 0.8727, "group_name": ""}, {"field": "born", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.06, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.51, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.86, "observed": 0.19, "group_name": ""}, {"field": "postcode", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.54, "observed": 0.04, "group_name": ""}, {"field": "town", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.7, "observed": 0.1, "group_name": ""}, {"field": "", "source": "left", "status": "steady", "measure": "doubtful", "records": 38, "at_first": null, "expected": 0.5, "observed": 0.5263, "group_name": "islands"}, {"field": "", "source": "left", "status": "steady", "measure": "match_rate", "records": 38, "at_first": null, "expected": 0.7895, "observed": 0.7895, "group_name": "islands"}, {"field": "", "source": "left", "status": "steady", "measure": "score", "records": 38, "at_first": null, "expected": 0.7331, "observed": 0.7351, "group_name": "islands"}, {"field": "born", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0526, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.3684, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.8947, "observed": 0.3158, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.3684, "observed": 0.0263, "group_name": "islands"}, {"field": "town", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.6316, "observed": 0.1053, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 25, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "north"}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 25, "at_first": null, "expected": 0.981, "observed": 0.981, "group_name": "north"}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.88, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.92, "observed": 0.12, "group_name": "north"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.8, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.96, "observed": 0.04, "group_name": "north"}, {"field": "", "source": "left", "status": "steady", "measure": "doubtful", "records": 37, "at_first": null, "expected": 0.1351, "observed": 0.1351, "group_name": "south"}, {"field": "", "source": "left", "status": "steady", "measure": "match_rate", "records": 37, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "left", "status": "steady", "measure": "score", "records": 37, "at_first": null, "expected": 0.9408, "observed": 0.9408, "group_name": "south"}, {"field": "born", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.4054, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.7838, "observed": 0.1081, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.5405, "observed": 0.0811, "group_name": "south"}, {"field": "town", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.5946, "observed": 0.1351, "group_name": "south"}, {"field": "", "source": "right", "status": "steady", "measure": "doubtful", "records": 100, "at_first": null, "expected": 0.23, "observed": 0.23, "group_name": ""}, {"field": "", "source": "right", "status": "steady", "measure": "match_rate", "records": 100, "at_first": null, "expected": 0.92, "observed": 0.92, "group_name": ""}, {"field": "", "source": "right", "status": "steady", "measure": "score", "records": 100, "at_first": null, "expected": 0.8665, "observed": 0.8665, "group_name": ""}, {"field": "born", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.05, "observed": 0.05, "group_name": ""}, {"field": "born", "source": "right", "status": "steady", "measure": "misplaced", "records": 95, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "right", "status": "steady", "measure": "unseen", "records": 95, "at_first": null, "expected": 0.1263, "observed": 0.0842, "group_name": ""}, {"field": "family_name", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": ""}, {"field": "family_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 92, "at_first": null, "expected": 0.0543, "observed": 0.0326, "group_name": ""}, {"field": "family_name", "source": "right", "status": "steady", "measure": "unseen", "records": 92, "at_first": null, "expected": 0.8696, "observed": 0.2717, "group_name": ""}, {"field": "given_name", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.12, "observed": 0.12, "group_name": ""}, {"field": "given_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 88, "at_first": null, "expected": 0.0, "observed": 0.0455, "group_name": ""}, {"field": "given_name", "source": "right", "status": "steady", "measure": "unseen", "records": 88, "at_first": null, "expected": 0.9545, "observed": 0.3864, "group_name": ""}, {"field": "postcode", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.1, "observed": 0.1, "group_name": ""}, {"field": "postcode", "source": "right", "status": "steady", "measure": "misplaced", "records": 90, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "right", "status": "steady", "measure": "unseen", "records": 90, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.03, "observed": 0.03, "group_name": ""}, {"field": "street", "source": "right", "status": "steady", "measure": "misplaced", "records": 97, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "steady", "measure": "unseen", "records": 97, "at_first": null, "expected": 0.7423, "observed": 0.1031, "group_name": ""}, {"field": "town", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": ""}, {"field": "town", "source": "right", "status": "steady", "measure": "misplaced", "records": 92, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "right", "status": "steady", "measure": "unseen", "records": 92, "at_first": null, "expected": 0.9022, "observed": 0.3152, "group_name": ""}, {"field": "", "source": "right", "status": "steady", "measure": "doubtful", "records": 38, "at_first": null, "expected": 0.4737, "observed": 0.4737, "group_name": "islands"}, {"field": "", "source": "right", "status": "steady", "measure": "match_rate", "records": 38, "at_first": null, "expected": 0.7895, "observed": 0.7895, "group_name": "islands"}, {"field": "", "source": "right", "status": "steady", "measure": "score", "records": 38, "at_first": null, "expected": 0.7187, "observed": 0.7187, "group_name": "islands"}, {"field": "born", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0263, "observed": 0.0263, "group_name": "islands"}, {"field": "born", "source": "right", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "right", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.1892, "observed": 0.1351, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1579, "observed": 0.1579, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 32, "at_first": null, "expected": 0.0938, "observed": 0.0938, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "unseen", "records": 32, "at_first": null, "expected": 1.0, "observed": 0.4688, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1053, "observed": 0.1053, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.1176, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "unseen", "records": 34, "at_first": null, "expected": 1.0, "observed": 0.6176, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1053, "observed": 0.1053, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "misplaced", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "unseen", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0263, "observed": 0.0263, "group_name": "islands"}, {"field": "street", "source": "right", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.7568, "observed": 0.1622, "group_name": "islands"}, {"field": "town", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1316, "observed": 0.1316, "group_name": "islands"}, {"field": "town", "source": "right", "status": "steady", "measure": "misplaced", "records": 33, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "right", "status": "steady", "measure": "unseen", "records": 33, "at_first": null, "expected": 0.8485, "observed": 0.3939, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 25, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "north"}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 25, "at_first": null, "expected": 0.9811, "observed": 0.9811, "group_name": "north"}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": "north"}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 23, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 23, "at_first": null, "expected": 0.087, "observed": 0.087, "group_name": "north"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.88, "observed": 0.04, "group_name": "north"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": "north"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 23, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 23, "at_first": null, "expected": 0.9565, "observed": 0.2609, "group_name": "north"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.04, "observed": 0.04, "group_name": "north"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 24, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 24, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": "north"}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 23, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 23, "at_first": null, "expected": 0.7826, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.96, "observed": 0.16, "group_name": "north"}, {"field": "", "source": "right", "status": "steady", "measure": "doubtful", "records": 37, "at_first": null, "expected": 0.1351, "observed": 0.1351, "group_name": "south"}, {"field": "", "source": "right", "status": "steady", "measure": "match_rate", "records": 37, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "right", "status": "steady", "measure": "score", "records": 37, "at_first": null, "expected": 0.9408, "observed": 0.9408, "group_name": "south"}, {"field": "born", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0541, "observed": 0.0541, "group_name": "south"}, {"field": "born", "source": "right", "status": "steady", "measure": "misplaced", "records": 35, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "right", "status": "steady", "measure": "unseen", "records": 35, "at_first": null, "expected": 0.0857, "observed": 0.0286, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0541, "observed": 0.0541, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 35, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "unseen", "records": 35, "at_first": null, "expected": 0.7429, "observed": 0.2571, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.1622, "observed": 0.1622, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 31, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "unseen", "records": 31, "at_first": null, "expected": 0.9032, "observed": 0.2258, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.1351, "observed": 0.1351, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "misplaced", "records": 32, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "unseen", "records": 32, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.7027, "observed": 0.1081, "group_name": "south"}, {"field": "town", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0811, "observed": 0.0811, "group_name": "south"}, {"field": "town", "source": "right", "status": "steady", "measure": "misplaced", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "right", "status": "steady", "measure": "unseen", "records": 34, "at_first": null, "expected": 0.9118, "observed": 0.3529, "group_name": "south"}]', false, false, 0, true, '2027-01-04 16:13:18.753211+00', '2027-01-04 16:13:18.756947+00');


--
-- Data for Name: entities; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.entities VALUES (1, 'left', '0000003', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (1, 'left', '0000006', 'e9b24c89c100a9e4b');
INSERT INTO er_store.entities VALUES (1, 'left', '0000008', 'e0af3b16f9c9ec6c6');
INSERT INTO er_store.entities VALUES (1, 'left', '0000009', 'e1a2be838ec5a24f2');
INSERT INTO er_store.entities VALUES (1, 'left', '0000010', 'ef024b3052c64366e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000012', 'ead764c9b0e612f36');
INSERT INTO er_store.entities VALUES (1, 'left', '0000015', 'e5b03562319678e46');
INSERT INTO er_store.entities VALUES (1, 'left', '0000016', 'eadcf1dc7cc925585');
INSERT INTO er_store.entities VALUES (1, 'left', '0000017', 'ebb903c28a8d9a348');
INSERT INTO er_store.entities VALUES (1, 'left', '0000018', 'ed5c2725205373349');
INSERT INTO er_store.entities VALUES (1, 'left', '0000021', 'e8465dd72f011f26c');
INSERT INTO er_store.entities VALUES (1, 'left', '0000022', 'ee6f564f34f7dbc4a');
INSERT INTO er_store.entities VALUES (1, 'left', '0000024', 'e00322c6840cfc3ce');
INSERT INTO er_store.entities VALUES (1, 'left', '0000026', 'e38a50ed2b9ecb615');
INSERT INTO er_store.entities VALUES (1, 'left', '0000028', 'e2eefc85aa0960ae6');
INSERT INTO er_store.entities VALUES (1, 'left', '0000029', 'e29e07276ffee0659');
INSERT INTO er_store.entities VALUES (1, 'left', '0000031', 'e3478d789c33062a9');
INSERT INTO er_store.entities VALUES (1, 'left', '0000033', 'e782075b21bd0f7ab');
INSERT INTO er_store.entities VALUES (1, 'left', '0000034', 'eb82e951a730f94ae');
INSERT INTO er_store.entities VALUES (1, 'left', '0000038', 'e30a040524e748745');
INSERT INTO er_store.entities VALUES (1, 'left', '0000042', 'ef69825cdec1bf4c4');
INSERT INTO er_store.entities VALUES (1, 'left', '0000049', 'e3cf9a7ccda0fcd72');
INSERT INTO er_store.entities VALUES (1, 'left', '0000051', 'e799f1e98aa7dc8c6');
INSERT INTO er_store.entities VALUES (1, 'left', '0000052', 'ea8b22e720fdf2a7c');
INSERT INTO er_store.entities VALUES (1, 'left', '0000053', 'e6a72be3ec539435f');
INSERT INTO er_store.entities VALUES (1, 'left', '0000054', 'e3d58b5d5fd9e7e89');
INSERT INTO er_store.entities VALUES (1, 'left', '0000058', 'eee4955f1ca16737b');
INSERT INTO er_store.entities VALUES (1, 'left', '0000059', 'e8e7af56f2c80368e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000061', 'e20aca94bfb80d849');
INSERT INTO er_store.entities VALUES (1, 'left', '0000062', 'ea234f5cce45c4fe5');
INSERT INTO er_store.entities VALUES (1, 'left', '0000063', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000064', 'e1363cd6f09522fe0');
INSERT INTO er_store.entities VALUES (1, 'left', '0000065', 'eb10a4f1d9f2bf8fe');
INSERT INTO er_store.entities VALUES (1, 'left', '0000071', 'e755da8315edb626e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000072', 'e72faa38e66443474');
INSERT INTO er_store.entities VALUES (1, 'left', '0000076', 'e527816a38781567a');
INSERT INTO er_store.entities VALUES (1, 'left', '0000078', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (1, 'left', '0000079', 'e72de58967e6677ff');
INSERT INTO er_store.entities VALUES (1, 'left', '0000081', 'efc29f7f711d45b5d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000082', 'ef8f6dd9254cb8807');
INSERT INTO er_store.entities VALUES (1, 'left', '0000086', 'e7e4424e19d7379bc');
INSERT INTO er_store.entities VALUES (1, 'left', '0000087', 'e4db4844a46f251ba');
INSERT INTO er_store.entities VALUES (1, 'left', '0000089', 'ee0e2741c6bdb30e9');
INSERT INTO er_store.entities VALUES (1, 'left', '0000094', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (1, 'left', '0000095', 'e2b6bac98962b3abe');
INSERT INTO er_store.entities VALUES (1, 'left', '0000097', 'e9093bc75fe41cc22');
INSERT INTO er_store.entities VALUES (1, 'left', '0000100', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (1, 'left', '0000102', 'e4568d7053fc56a4f');
INSERT INTO er_store.entities VALUES (1, 'left', '0000103', 'eacc4ae9db1c877c9');
INSERT INTO er_store.entities VALUES (1, 'left', '0000104', 'eea612c78b4a3b3a6');
INSERT INTO er_store.entities VALUES (1, 'left', '0000106', 'ef26c78ab81fa304e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000108', 'e5757d01bca1e7e69');
INSERT INTO er_store.entities VALUES (1, 'left', '0000109', 'e507fca98eefd40b9');
INSERT INTO er_store.entities VALUES (1, 'left', '0000111', 'e785233a430a50d41');
INSERT INTO er_store.entities VALUES (1, 'left', '0000115', 'e9f10d63f62eec367');
INSERT INTO er_store.entities VALUES (1, 'left', '0000116', 'ea9aecc43e87b97d0');
INSERT INTO er_store.entities VALUES (1, 'left', '0000117', 'edb150e94e18edf5f');
INSERT INTO er_store.entities VALUES (1, 'left', '0000119', 'e81ddd3090216baff');
INSERT INTO er_store.entities VALUES (1, 'left', '0000120', 'e1f464d4a1726f5e3');
INSERT INTO er_store.entities VALUES (1, 'left', '0000121', 'e38ca6d681a94df5e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000122', 'e4971c803c48ce7ce');
INSERT INTO er_store.entities VALUES (1, 'left', '0000123', 'e61907472d3abbb51');
INSERT INTO er_store.entities VALUES (1, 'left', '0000125', 'e6bc99621e39a7aa6');
INSERT INTO er_store.entities VALUES (1, 'left', '0000126', 'ef976d85534bdb29c');
INSERT INTO er_store.entities VALUES (1, 'left', '0000129', 'ee8b0c0a48a698718');
INSERT INTO er_store.entities VALUES (1, 'left', '0000130', 'ed2dfbe5981fb7939');
INSERT INTO er_store.entities VALUES (1, 'left', '0000131', 'e7ebb9a924efa2adb');
INSERT INTO er_store.entities VALUES (1, 'left', '0000132', 'e2b848e8915f70dfb');
INSERT INTO er_store.entities VALUES (1, 'left', '0000133', 'ec7a6668371e92399');
INSERT INTO er_store.entities VALUES (1, 'left', '0000134', 'e51df4ae7c9cf507a');
INSERT INTO er_store.entities VALUES (1, 'left', '0000137', 'ecbc4621dab2b5547');
INSERT INTO er_store.entities VALUES (1, 'left', '0000139', 'e384d73962ddec37d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000144', 'e136c529af3962fa1');
INSERT INTO er_store.entities VALUES (1, 'left', '0000145', 'e16319133378550b4');
INSERT INTO er_store.entities VALUES (1, 'left', '0000148', 'ec60dceac1aa42683');
INSERT INTO er_store.entities VALUES (1, 'left', '0000149', 'ec884e550a553c883');
INSERT INTO er_store.entities VALUES (1, 'left', '0000150', 'e6839bf4147c695bc');
INSERT INTO er_store.entities VALUES (1, 'left', '0000153', 'e88f5762d0572340f');
INSERT INTO er_store.entities VALUES (1, 'left', '0000154', 'e05ce8ee629154225');
INSERT INTO er_store.entities VALUES (1, 'left', '0000155', 'e7d88ae270fe69813');
INSERT INTO er_store.entities VALUES (1, 'left', '0000156', 'e86d8cf9f0ab132ff');
INSERT INTO er_store.entities VALUES (1, 'left', '0000161', 'e13e9dd25c839ac42');
INSERT INTO er_store.entities VALUES (1, 'left', '0000164', 'eb8827b43438a1044');
INSERT INTO er_store.entities VALUES (1, 'left', '0000165', 'eb0b596d5e077a3f1');
INSERT INTO er_store.entities VALUES (1, 'left', '0000166', 'e0b20462b223e2055');
INSERT INTO er_store.entities VALUES (1, 'left', '0000169', 'e67bca95cbf381ffe');
INSERT INTO er_store.entities VALUES (1, 'left', '0000170', 'e4a34848f6024cff6');
INSERT INTO er_store.entities VALUES (1, 'left', '0000175', 'ebc8f7af0798cb4fd');
INSERT INTO er_store.entities VALUES (1, 'left', '0000177', 'e9be1dde23c7c5d77');
INSERT INTO er_store.entities VALUES (1, 'left', '0000179', 'e655dd2e0fffdfa6e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000180', 'e2681d15af5ea4662');
INSERT INTO er_store.entities VALUES (1, 'left', '0000182', 'e968a4d8db5fd1fc7');
INSERT INTO er_store.entities VALUES (1, 'left', '0000183', 'ec33451ac3bf29bda');
INSERT INTO er_store.entities VALUES (1, 'left', '0000186', 'e6d709eec580e0de3');
INSERT INTO er_store.entities VALUES (1, 'left', '0000190', 'ee31d24b177a5efe7');
INSERT INTO er_store.entities VALUES (1, 'left', '0000191', 'e023d3162b6e91aed');
INSERT INTO er_store.entities VALUES (1, 'left', '0000192', 'e1aef8ec8a528706f');
INSERT INTO er_store.entities VALUES (1, 'left', '0000193', 'e8ee003f3c1cb73ce');
INSERT INTO er_store.entities VALUES (1, 'left', '0000194', 'e7ab9d6bb022f62de');
INSERT INTO er_store.entities VALUES (1, 'left', '0000197', 'e302cc63a5f6a3bb5');
INSERT INTO er_store.entities VALUES (1, 'right', '0000000', 'ef976d85534bdb29c');
INSERT INTO er_store.entities VALUES (1, 'right', '0000001', 'eb10a4f1d9f2bf8fe');
INSERT INTO er_store.entities VALUES (1, 'right', '0000002', 'eb82e951a730f94ae');
INSERT INTO er_store.entities VALUES (1, 'right', '0000004', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (1, 'right', '0000005', 'ea9aecc43e87b97d0');
INSERT INTO er_store.entities VALUES (1, 'right', '0000007', 'ead764c9b0e612f36');
INSERT INTO er_store.entities VALUES (1, 'right', '0000011', 'e7e4424e19d7379bc');
INSERT INTO er_store.entities VALUES (1, 'right', '0000013', 'e0b20462b223e2055');
INSERT INTO er_store.entities VALUES (1, 'right', '0000014', 'e6839bf4147c695bc');
INSERT INTO er_store.entities VALUES (1, 'right', '0000019', 'e9f10d63f62eec367');
INSERT INTO er_store.entities VALUES (1, 'right', '0000020', 'ebf47fe7fd51bd023');
INSERT INTO er_store.entities VALUES (1, 'right', '0000023', 'e4568d7053fc56a4f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000025', 'ed5c2725205373349');
INSERT INTO er_store.entities VALUES (1, 'right', '0000027', 'e023d3162b6e91aed');
INSERT INTO er_store.entities VALUES (1, 'right', '0000030', 'e9be1dde23c7c5d77');
INSERT INTO er_store.entities VALUES (1, 'right', '0000032', 'e38a50ed2b9ecb615');
INSERT INTO er_store.entities VALUES (1, 'right', '0000035', 'e72faa38e66443474');
INSERT INTO er_store.entities VALUES (1, 'right', '0000036', 'e384d73962ddec37d');
INSERT INTO er_store.entities VALUES (1, 'right', '0000037', 'ee4cd14b52e2a048c');
INSERT INTO er_store.entities VALUES (1, 'right', '0000039', 'ebb903c28a8d9a348');
INSERT INTO er_store.entities VALUES (1, 'right', '0000040', 'e6d709eec580e0de3');
INSERT INTO er_store.entities VALUES (1, 'right', '0000041', 'eb0b596d5e077a3f1');
INSERT INTO er_store.entities VALUES (1, 'right', '0000043', 'eea612c78b4a3b3a6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000044', 'e755da8315edb626e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000045', 'e1aef8ec8a528706f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000046', 'e29e07276ffee0659');
INSERT INTO er_store.entities VALUES (1, 'right', '0000047', 'e8465dd72f011f26c');
INSERT INTO er_store.entities VALUES (1, 'right', '0000048', 'e16319133378550b4');
INSERT INTO er_store.entities VALUES (1, 'right', '0000050', 'e67bca95cbf381ffe');
INSERT INTO er_store.entities VALUES (1, 'right', '0000055', 'ee8b0c0a48a698718');
INSERT INTO er_store.entities VALUES (1, 'right', '0000056', 'e20aca94bfb80d849');
INSERT INTO er_store.entities VALUES (1, 'right', '0000057', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (1, 'right', '0000060', 'e51f8d955bc5861c8');
INSERT INTO er_store.entities VALUES (1, 'right', '0000066', 'ed2dfbe5981fb7939');
INSERT INTO er_store.entities VALUES (1, 'right', '0000067', 'ec33451ac3bf29bda');
INSERT INTO er_store.entities VALUES (1, 'right', '0000068', 'ef26c78ab81fa304e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000069', 'e4db4844a46f251ba');
INSERT INTO er_store.entities VALUES (1, 'right', '0000070', 'e9b24c89c100a9e4b');
INSERT INTO er_store.entities VALUES (1, 'right', '0000073', 'e13e9dd25c839ac42');
INSERT INTO er_store.entities VALUES (1, 'right', '0000074', 'e3478d789c33062a9');
INSERT INTO er_store.entities VALUES (1, 'right', '0000075', 'e6a72be3ec539435f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000077', 'e4971c803c48ce7ce');
INSERT INTO er_store.entities VALUES (1, 'right', '0000080', 'e86d8cf9f0ab132ff');
INSERT INTO er_store.entities VALUES (1, 'right', '0000083', 'eadcf1dc7cc925585');
INSERT INTO er_store.entities VALUES (1, 'right', '0000084', 'e1f464d4a1726f5e3');
INSERT INTO er_store.entities VALUES (1, 'right', '0000085', 'ea234f5cce45c4fe5');
INSERT INTO er_store.entities VALUES (1, 'right', '0000088', 'e51df4ae7c9cf507a');
INSERT INTO er_store.entities VALUES (1, 'right', '0000090', 'e785233a430a50d41');
INSERT INTO er_store.entities VALUES (1, 'right', '0000091', 'ec884e550a553c883');
INSERT INTO er_store.entities VALUES (1, 'right', '0000092', 'e136c529af3962fa1');
INSERT INTO er_store.entities VALUES (1, 'right', '0000093', 'eee4955f1ca16737b');
INSERT INTO er_store.entities VALUES (1, 'right', '0000096', 'ec60dceac1aa42683');
INSERT INTO er_store.entities VALUES (1, 'right', '0000098', 'e7ab9d6bb022f62de');
INSERT INTO er_store.entities VALUES (1, 'right', '0000099', 'e4a34848f6024cff6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000101', 'e799f1e98aa7dc8c6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000105', 'e81ddd3090216baff');
INSERT INTO er_store.entities VALUES (1, 'right', '0000107', 'ef024b3052c64366e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000110', 'e8ee003f3c1cb73ce');
INSERT INTO er_store.entities VALUES (1, 'right', '0000112', 'edb150e94e18edf5f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000113', 'ec7a6668371e92399');
INSERT INTO er_store.entities VALUES (1, 'right', '0000114', 'e7d88ae270fe69813');
INSERT INTO er_store.entities VALUES (1, 'right', '0000118', 'e2b848e8915f70dfb');
INSERT INTO er_store.entities VALUES (1, 'right', '0000124', 'eacc4ae9db1c877c9');
INSERT INTO er_store.entities VALUES (1, 'right', '0000127', 'e968a4d8db5fd1fc7');
INSERT INTO er_store.entities VALUES (1, 'right', '0000128', 'ef8f6dd9254cb8807');
INSERT INTO er_store.entities VALUES (1, 'right', '0000135', 'e5757d01bca1e7e69');
INSERT INTO er_store.entities VALUES (1, 'right', '0000136', 'e9ca146cf414a73f2');
INSERT INTO er_store.entities VALUES (1, 'right', '0000138', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (1, 'right', '0000140', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (1, 'right', '0000141', 'ee31d24b177a5efe7');
INSERT INTO er_store.entities VALUES (1, 'right', '0000142', 'e1a2be838ec5a24f2');
INSERT INTO er_store.entities VALUES (1, 'right', '0000143', 'ebc8f7af0798cb4fd');
INSERT INTO er_store.entities VALUES (1, 'right', '0000146', 'edffe1fad05178a4f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000147', 'e507fca98eefd40b9');
INSERT INTO er_store.entities VALUES (1, 'right', '0000151', 'eb8827b43438a1044');
INSERT INTO er_store.entities VALUES (1, 'right', '0000152', 'ed92885bbfd32579f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000157', 'e527816a38781567a');
INSERT INTO er_store.entities VALUES (1, 'right', '0000158', 'e1363cd6f09522fe0');
INSERT INTO er_store.entities VALUES (1, 'right', '0000159', 'e38ca6d681a94df5e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000160', 'ec2eec50083612edc');
INSERT INTO er_store.entities VALUES (1, 'right', '0000162', 'ecbc4621dab2b5547');
INSERT INTO er_store.entities VALUES (1, 'right', '0000163', 'ea8b22e720fdf2a7c');
INSERT INTO er_store.entities VALUES (1, 'right', '0000167', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (1, 'right', '0000168', 'e88f5762d0572340f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000171', 'e61907472d3abbb51');
INSERT INTO er_store.entities VALUES (1, 'right', '0000172', 'ee6f564f34f7dbc4a');
INSERT INTO er_store.entities VALUES (1, 'right', '0000173', 'e64ff43804e1b9712');
INSERT INTO er_store.entities VALUES (1, 'right', '0000174', 'e2b6bac98962b3abe');
INSERT INTO er_store.entities VALUES (1, 'right', '0000176', 'e2eefc85aa0960ae6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000178', 'e3cf9a7ccda0fcd72');
INSERT INTO er_store.entities VALUES (1, 'right', '0000181', 'e7ebb9a924efa2adb');
INSERT INTO er_store.entities VALUES (1, 'right', '0000184', 'e30a040524e748745');
INSERT INTO er_store.entities VALUES (1, 'right', '0000185', 'e00322c6840cfc3ce');
INSERT INTO er_store.entities VALUES (1, 'right', '0000187', 'e9093bc75fe41cc22');
INSERT INTO er_store.entities VALUES (1, 'right', '0000188', 'e8e7af56f2c80368e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000189', 'ef69825cdec1bf4c4');
INSERT INTO er_store.entities VALUES (1, 'right', '0000195', 'e688bec5e468659a3');
INSERT INTO er_store.entities VALUES (1, 'right', '0000196', 'ee0e2741c6bdb30e9');
INSERT INTO er_store.entities VALUES (1, 'right', '0000198', 'e6bc99621e39a7aa6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000199', 'e655dd2e0fffdfa6e');


--
-- Data for Name: entity_changes; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: gaps; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: golden_records; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.golden_records VALUES (1, 'e00322c6840cfc3ce', '{"born": "1973-07-27", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', '{"born": {"id": "0000024", "source": "left"}, "town": {"id": "0000024", "source": "left"}, "region": {"id": "0000024", "source": "left"}, "street": {"id": "0000024", "source": "left"}, "postcode": {"id": "0000024", "source": "left"}, "given_name": {"id": "0000024", "source": "left"}, "family_name": {"id": "0000024", "source": "left"}}', 2, 5091073574836170651);
INSERT INTO er_store.golden_records VALUES (1, 'e023d3162b6e91aed', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Jody", "family_name": "Holland"}', '{"born": {"id": "0000191", "source": "left"}, "town": {"id": "0000191", "source": "left"}, "region": {"id": "0000191", "source": "left"}, "street": {"id": "0000191", "source": "left"}, "postcode": {"id": "0000191", "source": "left"}, "given_name": {"id": "0000191", "source": "left"}, "family_name": {"id": "0000191", "source": "left"}}', 2, -8640480903747083201);
INSERT INTO er_store.golden_records VALUES (1, 'e05ce8ee629154225', '{"born": "1994-12-23", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Tim", "family_name": "Maxwell"}', '{"born": {"id": "0000154", "source": "left"}, "town": {"id": "0000154", "source": "left"}, "region": {"id": "0000154", "source": "left"}, "street": {"id": "0000154", "source": "left"}, "postcode": {"id": "0000154", "source": "left"}, "given_name": {"id": "0000154", "source": "left"}, "family_name": {"id": "0000154", "source": "left"}}', 1, 1808748746546782627);
INSERT INTO er_store.golden_records VALUES (1, 'e0af3b16f9c9ec6c6', '{"born": "1949-07-20", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Allison", "family_name": "Welch"}', '{"born": {"id": "0000008", "source": "left"}, "town": {"id": "0000008", "source": "left"}, "region": {"id": "0000008", "source": "left"}, "street": {"id": "0000008", "source": "left"}, "postcode": {"id": "0000008", "source": "left"}, "given_name": {"id": "0000008", "source": "left"}, "family_name": {"id": "0000008", "source": "left"}}', 1, -5801364799329293752);
INSERT INTO er_store.golden_records VALUES (1, 'e0afd747d747ac8df', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnppike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', '{"born": {"id": "0000094", "source": "left"}, "town": {"id": "0000094", "source": "left"}, "region": {"id": "0000094", "source": "left"}, "street": {"id": "0000138", "source": "right"}, "postcode": {"id": "0000094", "source": "left"}, "given_name": {"id": "0000094", "source": "left"}, "family_name": {"id": "0000094", "source": "left"}}', 2, -2908679414459633143);
INSERT INTO er_store.golden_records VALUES (1, 'e0b20462b223e2055', '{"born": "1986-12-25", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Tonii", "family_name": "Mahoney"}', '{"born": {"id": "0000166", "source": "left"}, "town": {"id": "0000166", "source": "left"}, "region": {"id": "0000166", "source": "left"}, "street": {"id": "0000166", "source": "left"}, "postcode": {"id": "0000166", "source": "left"}, "given_name": {"id": "0000013", "source": "right"}, "family_name": {"id": "0000013", "source": "right"}}', 2, 3061429291975461854);
INSERT INTO er_store.golden_records VALUES (1, 'e1363cd6f09522fe0', '{"born": "1986-09-001", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Monique", "family_name": "Zamora"}', '{"born": {"id": "0000158", "source": "right"}, "town": {"id": "0000064", "source": "left"}, "region": {"id": "0000064", "source": "left"}, "street": {"id": "0000064", "source": "left"}, "postcode": {"id": "0000064", "source": "left"}, "given_name": {"id": "0000064", "source": "left"}, "family_name": {"id": "0000064", "source": "left"}}', 2, -2347373681541406306);
INSERT INTO er_store.golden_records VALUES (1, 'e136c529af3962fa1', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', '{"born": {"id": "0000144", "source": "left"}, "town": {"id": "0000144", "source": "left"}, "region": {"id": "0000144", "source": "left"}, "street": {"id": "0000144", "source": "left"}, "postcode": {"id": "0000144", "source": "left"}, "given_name": {"id": "0000144", "source": "left"}, "family_name": {"id": "0000144", "source": "left"}}', 2, -7384015501505930396);
INSERT INTO er_store.golden_records VALUES (1, 'e13e9dd25c839ac42', '{"born": "1952-10-17", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harrrington", "family_name": "Pahtty"}', '{"born": {"id": "0000161", "source": "left"}, "town": {"id": "0000161", "source": "left"}, "region": {"id": "0000161", "source": "left"}, "street": {"id": "0000161", "source": "left"}, "postcode": {"id": "0000161", "source": "left"}, "given_name": {"id": "0000073", "source": "right"}, "family_name": {"id": "0000073", "source": "right"}}', 2, -7957373359443853562);
INSERT INTO er_store.golden_records VALUES (1, 'e16319133378550b4', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": "Good"}', '{"born": {"id": "0000145", "source": "left"}, "town": {"id": "0000145", "source": "left"}, "region": {"id": "0000145", "source": "left"}, "street": {"id": "0000145", "source": "left"}, "postcode": {"id": "0000145", "source": "left"}, "given_name": {"id": "0000145", "source": "left"}, "family_name": {"id": "0000145", "source": "left"}}', 2, 8105667970184818830);
INSERT INTO er_store.golden_records VALUES (1, 'e1a2be838ec5a24f2', '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr MMall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": {"id": "0000009", "source": "left"}, "town": {"id": "0000009", "source": "left"}, "region": {"id": "0000009", "source": "left"}, "street": {"id": "0000142", "source": "right"}, "postcode": {"id": "0000009", "source": "left"}, "given_name": {"id": "0000009", "source": "left"}, "family_name": {"id": "0000009", "source": "left"}}', 2, 3634450640261594046);
INSERT INTO er_store.golden_records VALUES (1, 'e1aef8ec8a528706f', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', '{"born": {"id": "0000192", "source": "left"}, "town": {"id": "0000192", "source": "left"}, "region": {"id": "0000192", "source": "left"}, "street": {"id": "0000192", "source": "left"}, "postcode": {"id": "0000192", "source": "left"}, "given_name": {"id": "0000192", "source": "left"}, "family_name": {"id": "0000192", "source": "left"}}', 2, -7356586142487835646);
INSERT INTO er_store.golden_records VALUES (1, 'e1f464d4a1726f5e3', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', '{"born": {"id": "0000120", "source": "left"}, "town": {"id": "0000120", "source": "left"}, "region": {"id": "0000120", "source": "left"}, "street": {"id": "0000120", "source": "left"}, "postcode": {"id": "0000120", "source": "left"}, "given_name": {"id": "0000120", "source": "left"}, "family_name": {"id": "0000120", "source": "left"}}', 2, 8350745958369119679);
INSERT INTO er_store.golden_records VALUES (1, 'e20aca94bfb80d849', '{"born": "1955-01-25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', '{"born": {"id": "0000061", "source": "left"}, "town": {"id": "0000061", "source": "left"}, "region": {"id": "0000061", "source": "left"}, "street": {"id": "0000061", "source": "left"}, "postcode": {"id": "0000061", "source": "left"}, "given_name": {"id": "0000061", "source": "left"}, "family_name": {"id": "0000061", "source": "left"}}', 2, 3947943445892471002);
INSERT INTO er_store.golden_records VALUES (1, 'e2681d15af5ea4662', '{"born": "1975-12-28", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', '{"born": {"id": "0000180", "source": "left"}, "town": {"id": "0000180", "source": "left"}, "region": {"id": "0000180", "source": "left"}, "street": {"id": "0000180", "source": "left"}, "postcode": {"id": "0000180", "source": "left"}, "given_name": {"id": "0000180", "source": "left"}, "family_name": {"id": "0000180", "source": "left"}}', 1, -2338379235029119460);
INSERT INTO er_store.golden_records VALUES (1, 'e29e07276ffee0659', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": {"id": "0000029", "source": "left"}, "town": {"id": "0000029", "source": "left"}, "region": {"id": "0000029", "source": "left"}, "street": {"id": "0000029", "source": "left"}, "postcode": {"id": "0000029", "source": "left"}, "given_name": {"id": "0000029", "source": "left"}, "family_name": {"id": "0000029", "source": "left"}}', 2, -5768039537666476522);
INSERT INTO er_store.golden_records VALUES (1, 'e2b6bac98962b3abe', '{"born": "2000-03-26", "town": "Kennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Harry", "family_name": "Fuller"}', '{"born": {"id": "0000095", "source": "left"}, "town": {"id": "0000095", "source": "left"}, "region": {"id": "0000095", "source": "left"}, "street": {"id": "0000095", "source": "left"}, "postcode": {"id": "0000095", "source": "left"}, "given_name": {"id": "0000095", "source": "left"}, "family_name": {"id": "0000095", "source": "left"}}', 2, -3378037782877539891);
INSERT INTO er_store.golden_records VALUES (1, 'e2b848e8915f70dfb', '{"born": "1955-09-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Kent", "family_name": "Golden"}', '{"born": {"id": "0000132", "source": "left"}, "town": {"id": "0000132", "source": "left"}, "region": {"id": "0000132", "source": "left"}, "street": {"id": "0000132", "source": "left"}, "postcode": {"id": "0000132", "source": "left"}, "given_name": {"id": "0000132", "source": "left"}, "family_name": {"id": "0000132", "source": "left"}}', 2, -8859718367943230180);
INSERT INTO er_store.golden_records VALUES (1, 'e2eefc85aa0960ae6', '{"born": "2007-08-11", "town": "Whiteheaadview", "region": "south", "street": "159 Griffith Rapids", "postcode": "17840", "given_name": "Sydney", "family_name": "Greer"}', '{"born": {"id": "0000028", "source": "left"}, "town": {"id": "0000176", "source": "right"}, "region": {"id": "0000028", "source": "left"}, "street": {"id": "0000176", "source": "right"}, "postcode": {"id": "0000028", "source": "left"}, "given_name": {"id": "0000028", "source": "left"}, "family_name": {"id": "0000028", "source": "left"}}', 2, -6516891095744410716);
INSERT INTO er_store.golden_records VALUES (1, 'e302cc63a5f6a3bb5', '{"born": "1977-04-17", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Shirley", "family_name": "Hester"}', '{"born": {"id": "0000197", "source": "left"}, "town": {"id": "0000197", "source": "left"}, "region": {"id": "0000197", "source": "left"}, "street": {"id": "0000197", "source": "left"}, "postcode": {"id": "0000197", "source": "left"}, "given_name": {"id": "0000197", "source": "left"}, "family_name": {"id": "0000197", "source": "left"}}', 1, 3552487018593857498);
INSERT INTO er_store.golden_records VALUES (1, 'e30a040524e748745', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "964403", "given_name": "Bruce", "family_name": "Guerra"}', '{"born": {"id": "0000038", "source": "left"}, "town": {"id": "0000038", "source": "left"}, "region": {"id": "0000038", "source": "left"}, "street": {"id": "0000038", "source": "left"}, "postcode": {"id": "0000184", "source": "right"}, "given_name": {"id": "0000038", "source": "left"}, "family_name": {"id": "0000038", "source": "left"}}', 2, 7729151088426702376);
INSERT INTO er_store.golden_records VALUES (1, 'e3478d789c33062a9', '{"born": "1993-03-04", "town": "Underwoodfurt", "region": "islands", "street": "144 Leon Green", "postcode": "796992", "given_name": "Bridget", "family_name": "Holland"}', '{"born": {"id": "0000031", "source": "left"}, "town": {"id": "0000031", "source": "left"}, "region": {"id": "0000031", "source": "left"}, "street": {"id": "0000031", "source": "left"}, "postcode": {"id": "0000074", "source": "right"}, "given_name": {"id": "0000031", "source": "left"}, "family_name": {"id": "0000031", "source": "left"}}', 2, 1722767396584819005);
INSERT INTO er_store.golden_records VALUES (1, 'e384d73962ddec37d', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', '{"born": {"id": "0000139", "source": "left"}, "town": {"id": "0000139", "source": "left"}, "region": {"id": "0000139", "source": "left"}, "street": {"id": "0000139", "source": "left"}, "postcode": {"id": "0000139", "source": "left"}, "given_name": {"id": "0000139", "source": "left"}, "family_name": {"id": "0000139", "source": "left"}}', 2, 2971331036577506866);
INSERT INTO er_store.golden_records VALUES (1, 'e38a50ed2b9ecb615', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "18597", "given_name": "Glenn", "family_name": "Blair"}', '{"born": {"id": "0000026", "source": "left"}, "town": {"id": "0000026", "source": "left"}, "region": {"id": "0000026", "source": "left"}, "street": {"id": "0000026", "source": "left"}, "postcode": {"id": "0000026", "source": "left"}, "given_name": {"id": "0000026", "source": "left"}, "family_name": {"id": "0000026", "source": "left"}}', 2, -3229195594542957510);
INSERT INTO er_store.golden_records VALUES (1, 'e38ca6d681a94df5e', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Miranda", "family_name": "Velez"}', '{"born": {"id": "0000121", "source": "left"}, "town": {"id": "0000121", "source": "left"}, "region": {"id": "0000121", "source": "left"}, "street": {"id": "0000121", "source": "left"}, "postcode": {"id": "0000121", "source": "left"}, "given_name": {"id": "0000121", "source": "left"}, "family_name": {"id": "0000121", "source": "left"}}', 2, 4236956751514641703);
INSERT INTO er_store.golden_records VALUES (1, 'e3cf9a7ccda0fcd72', '{"born": "1985-10-13", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Stuart", "family_name": "Harrington"}', '{"born": {"id": "0000049", "source": "left"}, "town": {"id": "0000049", "source": "left"}, "region": {"id": "0000049", "source": "left"}, "street": {"id": "0000049", "source": "left"}, "postcode": {"id": "0000049", "source": "left"}, "given_name": {"id": "0000049", "source": "left"}, "family_name": {"id": "0000049", "source": "left"}}', 2, -6281553492162494663);
INSERT INTO er_store.golden_records VALUES (1, 'e3d58b5d5fd9e7e89', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Isaac", "family_name": "Oneill"}', '{"born": {"id": "0000054", "source": "left"}, "town": {"id": "0000054", "source": "left"}, "region": {"id": "0000054", "source": "left"}, "street": {"id": "0000054", "source": "left"}, "postcode": {"id": "0000054", "source": "left"}, "given_name": {"id": "0000054", "source": "left"}, "family_name": {"id": "0000054", "source": "left"}}', 1, 6265152582471976943);
INSERT INTO er_store.golden_records VALUES (1, 'e4568d7053fc56a4f', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carrr"}', '{"born": {"id": "0000102", "source": "left"}, "town": {"id": "0000102", "source": "left"}, "region": {"id": "0000102", "source": "left"}, "street": {"id": "0000102", "source": "left"}, "postcode": {"id": "0000102", "source": "left"}, "given_name": {"id": "0000023", "source": "right"}, "family_name": {"id": "0000023", "source": "right"}}', 2, -4162928999637098630);
INSERT INTO er_store.golden_records VALUES (1, 'e4971c803c48ce7ce', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shhores", "postcode": "118199", "given_name": "Dahvyd", "family_name": "Colon"}', '{"born": {"id": "0000122", "source": "left"}, "town": {"id": "0000122", "source": "left"}, "region": {"id": "0000122", "source": "left"}, "street": {"id": "0000077", "source": "right"}, "postcode": {"id": "0000077", "source": "right"}, "given_name": {"id": "0000077", "source": "right"}, "family_name": {"id": "0000077", "source": "right"}}', 2, 7057796250646327133);
INSERT INTO er_store.golden_records VALUES (1, 'e4a34848f6024cff6', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Manuel", "family_name": "Blackburn"}', '{"born": {"id": "0000170", "source": "left"}, "town": {"id": "0000170", "source": "left"}, "region": {"id": "0000170", "source": "left"}, "street": {"id": "0000170", "source": "left"}, "postcode": {"id": "0000170", "source": "left"}, "given_name": {"id": "0000170", "source": "left"}, "family_name": {"id": "0000170", "source": "left"}}', 2, 4111316427910525822);
INSERT INTO er_store.golden_records VALUES (1, 'e4db4844a46f251ba', '{"born": "2008-11-11", "town": "Moralesvville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kahylah", "family_name": "Short"}', '{"born": {"id": "0000087", "source": "left"}, "town": {"id": "0000069", "source": "right"}, "region": {"id": "0000087", "source": "left"}, "street": {"id": "0000087", "source": "left"}, "postcode": {"id": "0000087", "source": "left"}, "given_name": {"id": "0000069", "source": "right"}, "family_name": {"id": "0000069", "source": "right"}}', 2, -6364518087950224056);
INSERT INTO er_store.golden_records VALUES (1, 'e507fca98eefd40b9', '{"born": "1994-03-18", "town": "Huangfurt", "region": "south", "street": "91 Odonnell Hills", "postcode": "97300", "given_name": "Toni", "family_name": "Mahoney"}', '{"born": {"id": "0000109", "source": "left"}, "town": {"id": "0000147", "source": "right"}, "region": {"id": "0000109", "source": "left"}, "street": {"id": "0000109", "source": "left"}, "postcode": {"id": "0000109", "source": "left"}, "given_name": {"id": "0000109", "source": "left"}, "family_name": {"id": "0000109", "source": "left"}}', 2, 4950463061897007275);
INSERT INTO er_store.golden_records VALUES (1, 'e51df4ae7c9cf507a', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rappid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": {"id": "0000134", "source": "left"}, "town": {"id": "0000134", "source": "left"}, "region": {"id": "0000134", "source": "left"}, "street": {"id": "0000088", "source": "right"}, "postcode": {"id": "0000134", "source": "left"}, "given_name": {"id": "0000134", "source": "left"}, "family_name": {"id": "0000134", "source": "left"}}', 2, -5638393289831417915);
INSERT INTO er_store.golden_records VALUES (1, 'e51f8d955bc5861c8', '{"born": "20.07r49", "town": "Houseville", "region": "islands", "street": "58 Baldwin Pike", "postcode": "73110", "given_name": "Welch", "family_name": "Allison"}', '{"born": {"id": "0000060", "source": "right"}, "town": {"id": "0000060", "source": "right"}, "region": {"id": "0000060", "source": "right"}, "street": {"id": "0000060", "source": "right"}, "postcode": {"id": "0000060", "source": "right"}, "given_name": {"id": "0000060", "source": "right"}, "family_name": {"id": "0000060", "source": "right"}}', 1, 161960149526573750);
INSERT INTO er_store.golden_records VALUES (1, 'e527816a38781567a', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Short Rue", "postcode": "56809", "given_name": "Harrington", "family_name": "Ztooahrt"}', '{"born": {"id": "0000076", "source": "left"}, "town": {"id": "0000076", "source": "left"}, "region": {"id": "0000076", "source": "left"}, "street": {"id": "0000076", "source": "left"}, "postcode": {"id": "0000076", "source": "left"}, "given_name": {"id": "0000157", "source": "right"}, "family_name": {"id": "0000157", "source": "right"}}', 2, 3332529586664502596);
INSERT INTO er_store.golden_records VALUES (1, 'e5757d01bca1e7e69', '{"born": "2004-06-06", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "Hester"}', '{"born": {"id": "0000108", "source": "left"}, "town": {"id": "0000108", "source": "left"}, "region": {"id": "0000108", "source": "left"}, "street": {"id": "0000108", "source": "left"}, "postcode": {"id": "0000108", "source": "left"}, "given_name": {"id": "0000108", "source": "left"}, "family_name": {"id": "0000108", "source": "left"}}', 2, 3286942012516138973);
INSERT INTO er_store.golden_records VALUES (1, 'e5781e7d9f63ad5f4', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', '{"born": {"id": "0000078", "source": "left"}, "town": {"id": "0000078", "source": "left"}, "region": {"id": "0000078", "source": "left"}, "street": {"id": "0000078", "source": "left"}, "postcode": {"id": "0000078", "source": "left"}, "given_name": {"id": "0000078", "source": "left"}, "family_name": {"id": "0000078", "source": "left"}}', 2, 6324470183492839363);
INSERT INTO er_store.golden_records VALUES (1, 'e582755bb9094ef36', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburrn"}', '{"born": {"id": "0000100", "source": "left"}, "town": {"id": "0000100", "source": "left"}, "region": {"id": "0000100", "source": "left"}, "street": {"id": "0000100", "source": "left"}, "postcode": {"id": "0000100", "source": "left"}, "given_name": {"id": "0000167", "source": "right"}, "family_name": {"id": "0000167", "source": "right"}}', 2, 7240854118425485195);
INSERT INTO er_store.golden_records VALUES (1, 'e5b03562319678e46', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Michael", "family_name": "Mullins"}', '{"born": {"id": "0000015", "source": "left"}, "town": {"id": "0000015", "source": "left"}, "region": {"id": "0000015", "source": "left"}, "street": {"id": "0000015", "source": "left"}, "postcode": {"id": "0000015", "source": "left"}, "given_name": {"id": "0000015", "source": "left"}, "family_name": {"id": "0000015", "source": "left"}}', 1, -6382393445211146903);
INSERT INTO er_store.golden_records VALUES (1, 'e61907472d3abbb51', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Jonathan", "family_name": "Guerra"}', '{"born": {"id": "0000123", "source": "left"}, "town": {"id": "0000123", "source": "left"}, "region": {"id": "0000123", "source": "left"}, "street": {"id": "0000123", "source": "left"}, "postcode": {"id": "0000123", "source": "left"}, "given_name": {"id": "0000123", "source": "left"}, "family_name": {"id": "0000123", "source": "left"}}', 2, -978793884132533881);
INSERT INTO er_store.golden_records VALUES (1, 'e64ff43804e1b9712', '{"born": "1975-07-4", "town": "Toddmouth", "region": "islands", "street": "79 Shaw Islands", "postcode": "04601", "given_name": "Welch", "family_name": "Hahnnahh"}', '{"born": {"id": "0000173", "source": "right"}, "town": {"id": "0000173", "source": "right"}, "region": {"id": "0000173", "source": "right"}, "street": {"id": "0000173", "source": "right"}, "postcode": {"id": "0000173", "source": "right"}, "given_name": {"id": "0000173", "source": "right"}, "family_name": {"id": "0000173", "source": "right"}}', 1, -2390359338788764137);
INSERT INTO er_store.golden_records VALUES (1, 'e655dd2e0fffdfa6e', '{"born": "1939-09-05", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Ossborne"}', '{"born": {"id": "0000179", "source": "left"}, "town": {"id": "0000179", "source": "left"}, "region": {"id": "0000179", "source": "left"}, "street": {"id": "0000179", "source": "left"}, "postcode": {"id": "0000179", "source": "left"}, "given_name": {"id": "0000199", "source": "right"}, "family_name": {"id": "0000199", "source": "right"}}', 2, 4239431984636192274);
INSERT INTO er_store.golden_records VALUES (1, 'e67bca95cbf381ffe', '{"born": "1978-11-15", "town": "Davidsonmouth", "region": "islands", "street": "21 Valenzuela Mission", "postcode": "32993", "given_name": "Kahylah", "family_name": "Short"}', '{"born": {"id": "0000169", "source": "left"}, "town": {"id": "0000050", "source": "right"}, "region": {"id": "0000169", "source": "left"}, "street": {"id": "0000050", "source": "right"}, "postcode": {"id": "0000169", "source": "left"}, "given_name": {"id": "0000050", "source": "right"}, "family_name": {"id": "0000050", "source": "right"}}', 2, -3573280088842855862);
INSERT INTO er_store.golden_records VALUES (1, 'e6839bf4147c695bc', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', '{"born": {"id": "0000150", "source": "left"}, "town": {"id": "0000150", "source": "left"}, "region": {"id": "0000150", "source": "left"}, "street": {"id": "0000150", "source": "left"}, "postcode": {"id": "0000150", "source": "left"}, "given_name": {"id": "0000150", "source": "left"}, "family_name": {"id": "0000150", "source": "left"}}', 2, -6912018551253151770);
INSERT INTO er_store.golden_records VALUES (1, 'e688bec5e468659a3', '{"born": "12.06..38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Mykhahil", "family_name": "Mullins"}', '{"born": {"id": "0000195", "source": "right"}, "town": {"id": "0000195", "source": "right"}, "region": {"id": "0000195", "source": "right"}, "street": {"id": "0000195", "source": "right"}, "postcode": {"id": "0000195", "source": "right"}, "given_name": {"id": "0000195", "source": "right"}, "family_name": {"id": "0000195", "source": "right"}}', 1, -7798062130067027332);
INSERT INTO er_store.golden_records VALUES (1, 'e6a72be3ec539435f', '{"born": "1973-10-27", "town": "Boltonland", "region": "islands", "street": "117 Walsh Divide", "postcode": "62667", "given_name": "Shirley", "family_name": "Hester"}', '{"born": {"id": "0000053", "source": "left"}, "town": {"id": "0000053", "source": "left"}, "region": {"id": "0000053", "source": "left"}, "street": {"id": "0000053", "source": "left"}, "postcode": {"id": "0000053", "source": "left"}, "given_name": {"id": "0000053", "source": "left"}, "family_name": {"id": "0000053", "source": "left"}}', 2, 3478688559442978841);
INSERT INTO er_store.golden_records VALUES (1, 'e6bc99621e39a7aa6', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Christina", "family_name": "Murray"}', '{"born": {"id": "0000125", "source": "left"}, "town": {"id": "0000125", "source": "left"}, "region": {"id": "0000125", "source": "left"}, "street": {"id": "0000125", "source": "left"}, "postcode": {"id": "0000125", "source": "left"}, "given_name": {"id": "0000125", "source": "left"}, "family_name": {"id": "0000125", "source": "left"}}', 2, -8029994595610767543);
INSERT INTO er_store.golden_records VALUES (1, 'e6d709eec580e0de3', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', '{"born": {"id": "0000186", "source": "left"}, "town": {"id": "0000186", "source": "left"}, "region": {"id": "0000186", "source": "left"}, "street": {"id": "0000186", "source": "left"}, "postcode": {"id": "0000186", "source": "left"}, "given_name": {"id": "0000186", "source": "left"}, "family_name": {"id": "0000186", "source": "left"}}', 2, 5460706991732968761);
INSERT INTO er_store.golden_records VALUES (1, 'e72de58967e6677ff', '{"born": "1982-03-14", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Pam", "family_name": "Maxwell"}', '{"born": {"id": "0000079", "source": "left"}, "town": {"id": "0000079", "source": "left"}, "region": {"id": "0000079", "source": "left"}, "street": {"id": "0000079", "source": "left"}, "postcode": {"id": "0000079", "source": "left"}, "given_name": {"id": "0000079", "source": "left"}, "family_name": {"id": "0000079", "source": "left"}}', 1, -1383289367317661079);
INSERT INTO er_store.golden_records VALUES (1, 'e72faa38e66443474', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hilll", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', '{"born": {"id": "0000072", "source": "left"}, "town": {"id": "0000072", "source": "left"}, "region": {"id": "0000072", "source": "left"}, "street": {"id": "0000035", "source": "right"}, "postcode": {"id": "0000072", "source": "left"}, "given_name": {"id": "0000072", "source": "left"}, "family_name": {"id": "0000072", "source": "left"}}', 2, -5858083894581668227);
INSERT INTO er_store.golden_records VALUES (1, 'e755da8315edb626e', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "704999", "given_name": "Harry", "family_name": "Fulller"}', '{"born": {"id": "0000071", "source": "left"}, "town": {"id": "0000071", "source": "left"}, "region": {"id": "0000071", "source": "left"}, "street": {"id": "0000071", "source": "left"}, "postcode": {"id": "0000044", "source": "right"}, "given_name": {"id": "0000044", "source": "right"}, "family_name": {"id": "0000044", "source": "right"}}', 2, 6372672578202109163);
INSERT INTO er_store.golden_records VALUES (1, 'e782075b21bd0f7ab', '{"born": "1975-07-24", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', '{"born": {"id": "0000033", "source": "left"}, "town": {"id": "0000033", "source": "left"}, "region": {"id": "0000033", "source": "left"}, "street": {"id": "0000033", "source": "left"}, "postcode": {"id": "0000033", "source": "left"}, "given_name": {"id": "0000033", "source": "left"}, "family_name": {"id": "0000033", "source": "left"}}', 1, -2160183180585018506);
INSERT INTO er_store.golden_records VALUES (1, 'e785233a430a50d41', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', '{"born": {"id": "0000111", "source": "left"}, "town": {"id": "0000111", "source": "left"}, "region": {"id": "0000111", "source": "left"}, "street": {"id": "0000111", "source": "left"}, "postcode": {"id": "0000111", "source": "left"}, "given_name": {"id": "0000111", "source": "left"}, "family_name": {"id": "0000111", "source": "left"}}', 2, -8528095232794122464);
INSERT INTO er_store.golden_records VALUES (1, 'e799f1e98aa7dc8c6', '{"born": "2001-11-21", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Toom", "family_name": "Payne"}', '{"born": {"id": "0000051", "source": "left"}, "town": {"id": "0000051", "source": "left"}, "region": {"id": "0000051", "source": "left"}, "street": {"id": "0000051", "source": "left"}, "postcode": {"id": "0000051", "source": "left"}, "given_name": {"id": "0000101", "source": "right"}, "family_name": {"id": "0000101", "source": "right"}}', 2, 3703935243492884964);
INSERT INTO er_store.golden_records VALUES (1, 'e7ab9d6bb022f62de', '{"born": "2006-12-24", "town": "Delgadosshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98928", "given_name": "Ralph", "family_name": "Hunt"}', '{"born": {"id": "0000194", "source": "left"}, "town": {"id": "0000098", "source": "right"}, "region": {"id": "0000194", "source": "left"}, "street": {"id": "0000194", "source": "left"}, "postcode": {"id": "0000194", "source": "left"}, "given_name": {"id": "0000194", "source": "left"}, "family_name": {"id": "0000194", "source": "left"}}', 2, 2911736244475746770);
INSERT INTO er_store.golden_records VALUES (1, 'e7d88ae270fe69813', '{"born": "2002-02-01", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audrey", "family_name": "Murray"}', '{"born": {"id": "0000155", "source": "left"}, "town": {"id": "0000155", "source": "left"}, "region": {"id": "0000155", "source": "left"}, "street": {"id": "0000155", "source": "left"}, "postcode": {"id": "0000155", "source": "left"}, "given_name": {"id": "0000155", "source": "left"}, "family_name": {"id": "0000155", "source": "left"}}', 2, -6806813126285109212);
INSERT INTO er_store.golden_records VALUES (1, 'e7e4424e19d7379bc', '{"born": "1946-01-05", "town": "Sandovalboorough", "region": "islands", "street": "158 Forbes Landing", "postcode": "08296", "given_name": "Hannnah", "family_name": "Welch"}', '{"born": {"id": "0000086", "source": "left"}, "town": {"id": "0000011", "source": "right"}, "region": {"id": "0000086", "source": "left"}, "street": {"id": "0000011", "source": "right"}, "postcode": {"id": "0000086", "source": "left"}, "given_name": {"id": "0000011", "source": "right"}, "family_name": {"id": "0000011", "source": "right"}}', 2, -2879834500019538510);
INSERT INTO er_store.golden_records VALUES (1, 'e7ebb9a924efa2adb', '{"born": "1955-06-17", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Dahmoun", "family_name": "Speears"}', '{"born": {"id": "0000131", "source": "left"}, "town": {"id": "0000131", "source": "left"}, "region": {"id": "0000131", "source": "left"}, "street": {"id": "0000131", "source": "left"}, "postcode": {"id": "0000131", "source": "left"}, "given_name": {"id": "0000181", "source": "right"}, "family_name": {"id": "0000181", "source": "right"}}', 2, 8160883742157644384);
INSERT INTO er_store.golden_records VALUES (1, 'e81ddd3090216baff', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Victor", "family_name": "Sloan"}', '{"born": {"id": "0000119", "source": "left"}, "town": {"id": "0000119", "source": "left"}, "region": {"id": "0000119", "source": "left"}, "street": {"id": "0000119", "source": "left"}, "postcode": {"id": "0000119", "source": "left"}, "given_name": {"id": "0000119", "source": "left"}, "family_name": {"id": "0000119", "source": "left"}}', 2, -3646936081606575682);
INSERT INTO er_store.golden_records VALUES (1, 'e8465dd72f011f26c', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairiie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', '{"born": {"id": "0000021", "source": "left"}, "town": {"id": "0000021", "source": "left"}, "region": {"id": "0000021", "source": "left"}, "street": {"id": "0000047", "source": "right"}, "postcode": {"id": "0000021", "source": "left"}, "given_name": {"id": "0000021", "source": "left"}, "family_name": {"id": "0000021", "source": "left"}}', 2, 6546164303289298443);
INSERT INTO er_store.golden_records VALUES (1, 'e8601a83b29aef095', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christinaa", "family_name": "Carr"}', '{"born": {"id": "0000003", "source": "left"}, "town": {"id": "0000003", "source": "left"}, "region": {"id": "0000003", "source": "left"}, "street": {"id": "0000003", "source": "left"}, "postcode": {"id": "0000003", "source": "left"}, "given_name": {"id": "0000140", "source": "right"}, "family_name": {"id": "0000140", "source": "right"}}', 2, -9052005411508616699);
INSERT INTO er_store.golden_records VALUES (1, 'e86d8cf9f0ab132ff', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', '{"born": {"id": "0000156", "source": "left"}, "town": {"id": "0000156", "source": "left"}, "region": {"id": "0000156", "source": "left"}, "street": {"id": "0000156", "source": "left"}, "postcode": {"id": "0000156", "source": "left"}, "given_name": {"id": "0000156", "source": "left"}, "family_name": {"id": "0000156", "source": "left"}}', 2, -4233017346777750297);
INSERT INTO er_store.golden_records VALUES (1, 'e88f5762d0572340f', '{"born": "1976-08-16", "town": "Mathewsmouth", "region": "islands", "street": "195 Frazier Bridge", "postcode": "01272", "given_name": "Nicole", "family_name": "OOsborne"}', '{"born": {"id": "0000153", "source": "left"}, "town": {"id": "0000168", "source": "right"}, "region": {"id": "0000153", "source": "left"}, "street": {"id": "0000168", "source": "right"}, "postcode": {"id": "0000153", "source": "left"}, "given_name": {"id": "0000168", "source": "right"}, "family_name": {"id": "0000168", "source": "right"}}', 2, 2252077641349252229);
INSERT INTO er_store.golden_records VALUES (1, 'e8e7af56f2c80368e', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "89195", "given_name": "Tom", "family_name": "Payne"}', '{"born": {"id": "0000059", "source": "left"}, "town": {"id": "0000059", "source": "left"}, "region": {"id": "0000059", "source": "left"}, "street": {"id": "0000059", "source": "left"}, "postcode": {"id": "0000059", "source": "left"}, "given_name": {"id": "0000059", "source": "left"}, "family_name": {"id": "0000059", "source": "left"}}', 2, -4576712293261077502);
INSERT INTO er_store.golden_records VALUES (1, 'e8ee003f3c1cb73ce', '{"born": "1980-02-04", "town": "Charlestown", "region": "south", "street": "8 Guerrero Square", "postcode": "23318", "given_name": "Glenn", "family_name": "BBlair"}', '{"born": {"id": "0000193", "source": "left"}, "town": {"id": "0000110", "source": "right"}, "region": {"id": "0000193", "source": "left"}, "street": {"id": "0000193", "source": "left"}, "postcode": {"id": "0000193", "source": "left"}, "given_name": {"id": "0000110", "source": "right"}, "family_name": {"id": "0000110", "source": "right"}}', 2, 981362048018122915);
INSERT INTO er_store.golden_records VALUES (1, 'e9093bc75fe41cc22', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', '{"born": {"id": "0000097", "source": "left"}, "town": {"id": "0000097", "source": "left"}, "region": {"id": "0000097", "source": "left"}, "street": {"id": "0000097", "source": "left"}, "postcode": {"id": "0000097", "source": "left"}, "given_name": {"id": "0000097", "source": "left"}, "family_name": {"id": "0000097", "source": "left"}}', 2, -1919078977522192045);
INSERT INTO er_store.golden_records VALUES (1, 'e968a4d8db5fd1fc7', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', '{"born": {"id": "0000182", "source": "left"}, "town": {"id": "0000182", "source": "left"}, "region": {"id": "0000182", "source": "left"}, "street": {"id": "0000182", "source": "left"}, "postcode": {"id": "0000182", "source": "left"}, "given_name": {"id": "0000182", "source": "left"}, "family_name": {"id": "0000182", "source": "left"}}', 2, -8828201904554318918);
INSERT INTO er_store.golden_records VALUES (1, 'e9b24c89c100a9e4b', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 HHodges Coves", "postcode": "62128", "given_name": "Freeman", "family_name": "Bounnyi"}', '{"born": {"id": "0000006", "source": "left"}, "town": {"id": "0000006", "source": "left"}, "region": {"id": "0000006", "source": "left"}, "street": {"id": "0000070", "source": "right"}, "postcode": {"id": "0000006", "source": "left"}, "given_name": {"id": "0000070", "source": "right"}, "family_name": {"id": "0000070", "source": "right"}}', 2, 4632181362015755572);
INSERT INTO er_store.golden_records VALUES (1, 'e9be1dde23c7c5d77', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', '{"born": {"id": "0000177", "source": "left"}, "town": {"id": "0000177", "source": "left"}, "region": {"id": "0000177", "source": "left"}, "street": {"id": "0000177", "source": "left"}, "postcode": {"id": "0000177", "source": "left"}, "given_name": {"id": "0000177", "source": "left"}, "family_name": {"id": "0000177", "source": "left"}}', 2, -539247742276760589);
INSERT INTO er_store.golden_records VALUES (1, 'e9ca146cf414a73f2', '{"born": "23.1.94", "town": "Ramoscchester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "ym", "family_name": "Maxwell"}', '{"born": {"id": "0000136", "source": "right"}, "town": {"id": "0000136", "source": "right"}, "region": {"id": "0000136", "source": "right"}, "street": {"id": "0000136", "source": "right"}, "postcode": {"id": "0000136", "source": "right"}, "given_name": {"id": "0000136", "source": "right"}, "family_name": {"id": "0000136", "source": "right"}}', 1, 1245965315640208505);
INSERT INTO er_store.golden_records VALUES (1, 'e9f10d63f62eec367', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 WWarner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', '{"born": {"id": "0000115", "source": "left"}, "town": {"id": "0000115", "source": "left"}, "region": {"id": "0000115", "source": "left"}, "street": {"id": "0000019", "source": "right"}, "postcode": {"id": "0000115", "source": "left"}, "given_name": {"id": "0000115", "source": "left"}, "family_name": {"id": "0000115", "source": "left"}}', 2, 4298804204145338447);
INSERT INTO er_store.golden_records VALUES (1, 'ea234f5cce45c4fe5', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "170 Vaughan Ville", "postcode": "57425", "given_name": "Roger", "family_name": "Baxter"}', '{"born": {"id": "0000062", "source": "left"}, "town": {"id": "0000062", "source": "left"}, "region": {"id": "0000062", "source": "left"}, "street": {"id": "0000085", "source": "right"}, "postcode": {"id": "0000062", "source": "left"}, "given_name": {"id": "0000062", "source": "left"}, "family_name": {"id": "0000062", "source": "left"}}', 2, 4256246651825939391);
INSERT INTO er_store.golden_records VALUES (1, 'ea8b22e720fdf2a7c', '{"born": "1947-08-08", "town": "Wernerrfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', '{"born": {"id": "0000052", "source": "left"}, "town": {"id": "0000163", "source": "right"}, "region": {"id": "0000052", "source": "left"}, "street": {"id": "0000052", "source": "left"}, "postcode": {"id": "0000052", "source": "left"}, "given_name": {"id": "0000052", "source": "left"}, "family_name": {"id": "0000052", "source": "left"}}', 2, -2459935712301953863);
INSERT INTO er_store.golden_records VALUES (1, 'ea9aecc43e87b97d0', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "183 Mitchell Tunnel", "postcode": "32732", "given_name": "Tammie", "family_name": "Blackburn"}', '{"born": {"id": "0000116", "source": "left"}, "town": {"id": "0000116", "source": "left"}, "region": {"id": "0000116", "source": "left"}, "street": {"id": "0000005", "source": "right"}, "postcode": {"id": "0000116", "source": "left"}, "given_name": {"id": "0000116", "source": "left"}, "family_name": {"id": "0000116", "source": "left"}}', 2, 7315874454268775555);
INSERT INTO er_store.golden_records VALUES (1, 'eacc4ae9db1c877c9', '{"born": "1976-04-21", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', '{"born": {"id": "0000103", "source": "left"}, "town": {"id": "0000103", "source": "left"}, "region": {"id": "0000103", "source": "left"}, "street": {"id": "0000103", "source": "left"}, "postcode": {"id": "0000103", "source": "left"}, "given_name": {"id": "0000103", "source": "left"}, "family_name": {"id": "0000103", "source": "left"}}', 2, 9084043712411323359);
INSERT INTO er_store.golden_records VALUES (1, 'ead764c9b0e612f36', '{"born": "1984-12-27", "town": "Hufffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', '{"born": {"id": "0000012", "source": "left"}, "town": {"id": "0000007", "source": "right"}, "region": {"id": "0000012", "source": "left"}, "street": {"id": "0000012", "source": "left"}, "postcode": {"id": "0000012", "source": "left"}, "given_name": {"id": "0000012", "source": "left"}, "family_name": {"id": "0000012", "source": "left"}}', 2, -6224611116359398700);
INSERT INTO er_store.golden_records VALUES (1, 'eadcf1dc7cc925585', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "187 Braeford View", "postcode": "57425", "given_name": "Krista", "family_name": "Baxter"}', '{"born": {"id": "0000016", "source": "left"}, "town": {"id": "0000016", "source": "left"}, "region": {"id": "0000016", "source": "left"}, "street": {"id": "0000083", "source": "right"}, "postcode": {"id": "0000016", "source": "left"}, "given_name": {"id": "0000016", "source": "left"}, "family_name": {"id": "0000016", "source": "left"}}', 2, 7111552922090214582);
INSERT INTO er_store.golden_records VALUES (1, 'eb0b596d5e077a3f1', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "779191", "given_name": "Amanda", "family_name": "Robles"}', '{"born": {"id": "0000165", "source": "left"}, "town": {"id": "0000165", "source": "left"}, "region": {"id": "0000165", "source": "left"}, "street": {"id": "0000165", "source": "left"}, "postcode": {"id": "0000041", "source": "right"}, "given_name": {"id": "0000165", "source": "left"}, "family_name": {"id": "0000165", "source": "left"}}', 2, 7655708408560788497);
INSERT INTO er_store.golden_records VALUES (1, 'eb10a4f1d9f2bf8fe', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36  Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', '{"born": {"id": "0000065", "source": "left"}, "town": {"id": "0000065", "source": "left"}, "region": {"id": "0000065", "source": "left"}, "street": {"id": "0000001", "source": "right"}, "postcode": {"id": "0000065", "source": "left"}, "given_name": {"id": "0000065", "source": "left"}, "family_name": {"id": "0000065", "source": "left"}}', 2, 5540341427125200697);
INSERT INTO er_store.golden_records VALUES (1, 'eb82e951a730f94ae', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": "Greer"}', '{"born": {"id": "0000034", "source": "left"}, "town": {"id": "0000034", "source": "left"}, "region": {"id": "0000034", "source": "left"}, "street": {"id": "0000034", "source": "left"}, "postcode": {"id": "0000034", "source": "left"}, "given_name": {"id": "0000034", "source": "left"}, "family_name": {"id": "0000034", "source": "left"}}', 2, -939668590883409032);
INSERT INTO er_store.golden_records VALUES (1, 'eb8827b43438a1044', '{"born": "1974-06-21", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', '{"born": {"id": "0000164", "source": "left"}, "town": {"id": "0000164", "source": "left"}, "region": {"id": "0000164", "source": "left"}, "street": {"id": "0000164", "source": "left"}, "postcode": {"id": "0000164", "source": "left"}, "given_name": {"id": "0000164", "source": "left"}, "family_name": {"id": "0000164", "source": "left"}}', 2, -3523674281730976644);
INSERT INTO er_store.golden_records VALUES (1, 'ebb903c28a8d9a348', '{"born": "1990-03-08", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "Hanna"}', '{"born": {"id": "0000017", "source": "left"}, "town": {"id": "0000017", "source": "left"}, "region": {"id": "0000017", "source": "left"}, "street": {"id": "0000017", "source": "left"}, "postcode": {"id": "0000017", "source": "left"}, "given_name": {"id": "0000017", "source": "left"}, "family_name": {"id": "0000017", "source": "left"}}', 2, 6900818764407385516);
INSERT INTO er_store.golden_records VALUES (1, 'ebc8f7af0798cb4fd', '{"born": "1950-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', '{"born": {"id": "0000175", "source": "left"}, "town": {"id": "0000175", "source": "left"}, "region": {"id": "0000175", "source": "left"}, "street": {"id": "0000175", "source": "left"}, "postcode": {"id": "0000175", "source": "left"}, "given_name": {"id": "0000175", "source": "left"}, "family_name": {"id": "0000175", "source": "left"}}', 2, -9005594946309239345);
INSERT INTO er_store.golden_records VALUES (1, 'ebf47fe7fd51bd023', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Ilahyni", "family_name": "Murras"}', '{"born": {"id": "0000020", "source": "right"}, "town": {"id": "0000020", "source": "right"}, "region": {"id": "0000020", "source": "right"}, "street": {"id": "0000020", "source": "right"}, "postcode": {"id": "0000020", "source": "right"}, "given_name": {"id": "0000020", "source": "right"}, "family_name": {"id": "0000020", "source": "right"}}', 1, -5372019867417065499);
INSERT INTO er_store.golden_records VALUES (1, 'ec2eec50083612edc', '{"born": "1977-04-17", "town": "Hamiltonberg", "region": "islands", "street": "29 Key Forks", "postcode": "47115", "given_name": "Hestgr", "family_name": ""}', '{"born": {"id": "0000160", "source": "right"}, "town": {"id": "0000160", "source": "right"}, "region": {"id": "0000160", "source": "right"}, "street": {"id": "0000160", "source": "right"}, "postcode": {"id": "0000160", "source": "right"}, "given_name": {"id": "0000160", "source": "right"}}', 1, 6948343512054438102);
INSERT INTO er_store.golden_records VALUES (1, 'ec33451ac3bf29bda', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', '{"born": {"id": "0000183", "source": "left"}, "town": {"id": "0000183", "source": "left"}, "region": {"id": "0000183", "source": "left"}, "street": {"id": "0000183", "source": "left"}, "postcode": {"id": "0000183", "source": "left"}, "given_name": {"id": "0000183", "source": "left"}, "family_name": {"id": "0000183", "source": "left"}}', 2, 3714262480513111588);
INSERT INTO er_store.golden_records VALUES (1, 'ec60dceac1aa42683', '{"born": "1939-04-16", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Maria", "family_name": "Compton"}', '{"born": {"id": "0000148", "source": "left"}, "town": {"id": "0000148", "source": "left"}, "region": {"id": "0000148", "source": "left"}, "street": {"id": "0000148", "source": "left"}, "postcode": {"id": "0000148", "source": "left"}, "given_name": {"id": "0000148", "source": "left"}, "family_name": {"id": "0000148", "source": "left"}}', 2, -6530839958845732031);
INSERT INTO er_store.golden_records VALUES (1, 'ec7a6668371e92399', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Maria", "family_name": "Mullins"}', '{"born": {"id": "0000133", "source": "left"}, "town": {"id": "0000133", "source": "left"}, "region": {"id": "0000133", "source": "left"}, "street": {"id": "0000133", "source": "left"}, "postcode": {"id": "0000133", "source": "left"}, "given_name": {"id": "0000133", "source": "left"}, "family_name": {"id": "0000133", "source": "left"}}', 2, 2221283450069862419);
INSERT INTO er_store.golden_records VALUES (1, 'ec884e550a553c883', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', '{"born": {"id": "0000149", "source": "left"}, "town": {"id": "0000149", "source": "left"}, "region": {"id": "0000149", "source": "left"}, "street": {"id": "0000149", "source": "left"}, "postcode": {"id": "0000149", "source": "left"}, "given_name": {"id": "0000149", "source": "left"}, "family_name": {"id": "0000149", "source": "left"}}', 2, -4944975452754747824);
INSERT INTO er_store.golden_records VALUES (1, 'ecbc4621dab2b5547', '{"born": "1998-07-01", "town": "Hoovertown", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', '{"born": {"id": "0000137", "source": "left"}, "town": {"id": "0000162", "source": "right"}, "region": {"id": "0000137", "source": "left"}, "street": {"id": "0000137", "source": "left"}, "postcode": {"id": "0000137", "source": "left"}, "given_name": {"id": "0000137", "source": "left"}, "family_name": {"id": "0000137", "source": "left"}}', 2, -4379744982027872670);
INSERT INTO er_store.golden_records VALUES (1, 'ed2dfbe5981fb7939', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', '{"born": {"id": "0000130", "source": "left"}, "town": {"id": "0000130", "source": "left"}, "region": {"id": "0000130", "source": "left"}, "street": {"id": "0000130", "source": "left"}, "postcode": {"id": "0000130", "source": "left"}, "given_name": {"id": "0000130", "source": "left"}, "family_name": {"id": "0000130", "source": "left"}}', 2, -2766444356279504826);
INSERT INTO er_store.golden_records VALUES (1, 'ed5c2725205373349', '{"born": "1992-03-04", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', '{"born": {"id": "0000018", "source": "left"}, "town": {"id": "0000018", "source": "left"}, "region": {"id": "0000018", "source": "left"}, "street": {"id": "0000018", "source": "left"}, "postcode": {"id": "0000018", "source": "left"}, "given_name": {"id": "0000018", "source": "left"}, "family_name": {"id": "0000018", "source": "left"}}', 2, -5762168599649036959);
INSERT INTO er_store.golden_records VALUES (1, 'ed92885bbfd32579f', '{"born": "27.12.84", "town": "Pattersrnfurt", "region": "islands", "street": "12 Sheppard Pike", "postcode": "", "given_name": "Yzahahk", "family_name": "Oneill"}', '{"born": {"id": "0000152", "source": "right"}, "town": {"id": "0000152", "source": "right"}, "region": {"id": "0000152", "source": "right"}, "street": {"id": "0000152", "source": "right"}, "given_name": {"id": "0000152", "source": "right"}, "family_name": {"id": "0000152", "source": "right"}}', 1, 1772710656834537217);
INSERT INTO er_store.golden_records VALUES (1, 'edb150e94e18edf5f', '{"born": "1972-08-03", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Earll", "family_name": "Hanna"}', '{"born": {"id": "0000117", "source": "left"}, "town": {"id": "0000117", "source": "left"}, "region": {"id": "0000117", "source": "left"}, "street": {"id": "0000117", "source": "left"}, "postcode": {"id": "0000117", "source": "left"}, "given_name": {"id": "0000112", "source": "right"}, "family_name": {"id": "0000112", "source": "right"}}', 2, 6219337604622450241);
INSERT INTO er_store.golden_records VALUES (1, 'edffe1fad05178a4f', '{"born": "28.12.25", "town": "Wallaceberg", "region": "islands", "street": "15 Mccormiick Plains", "postcode": "46323", "given_name": "", "family_name": "Mann"}', '{"born": {"id": "0000146", "source": "right"}, "town": {"id": "0000146", "source": "right"}, "region": {"id": "0000146", "source": "right"}, "street": {"id": "0000146", "source": "right"}, "postcode": {"id": "0000146", "source": "right"}, "family_name": {"id": "0000146", "source": "right"}}', 1, 6142512489449523296);
INSERT INTO er_store.golden_records VALUES (1, 'ee0e2741c6bdb30e9', '{"born": "1976-03-117", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', '{"born": {"id": "0000196", "source": "right"}, "town": {"id": "0000089", "source": "left"}, "region": {"id": "0000089", "source": "left"}, "street": {"id": "0000089", "source": "left"}, "postcode": {"id": "0000089", "source": "left"}, "given_name": {"id": "0000089", "source": "left"}, "family_name": {"id": "0000089", "source": "left"}}', 2, -852092664140135357);
INSERT INTO er_store.golden_records VALUES (1, 'ee31d24b177a5efe7', '{"born": "2003-07-06", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', '{"born": {"id": "0000190", "source": "left"}, "town": {"id": "0000190", "source": "left"}, "region": {"id": "0000190", "source": "left"}, "street": {"id": "0000190", "source": "left"}, "postcode": {"id": "0000190", "source": "left"}, "given_name": {"id": "0000190", "source": "left"}, "family_name": {"id": "0000190", "source": "left"}}', 2, -7553587702818413960);
INSERT INTO er_store.golden_records VALUES (1, 'ee4cd14b52e2a048c', '{"born": "14.03.2", "town": "Ramschester", "region": "islands", "street": "3 Mullins Valey", "postcode": "78967", "given_name": "", "family_name": "Maxwell"}', '{"born": {"id": "0000037", "source": "right"}, "town": {"id": "0000037", "source": "right"}, "region": {"id": "0000037", "source": "right"}, "street": {"id": "0000037", "source": "right"}, "postcode": {"id": "0000037", "source": "right"}, "family_name": {"id": "0000037", "source": "right"}}', 1, 2850866227231113162);
INSERT INTO er_store.golden_records VALUES (1, 'ee6f564f34f7dbc4a', '{"born": "1980-07-27", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', '{"born": {"id": "0000022", "source": "left"}, "town": {"id": "0000022", "source": "left"}, "region": {"id": "0000022", "source": "left"}, "street": {"id": "0000022", "source": "left"}, "postcode": {"id": "0000022", "source": "left"}, "given_name": {"id": "0000022", "source": "left"}, "family_name": {"id": "0000022", "source": "left"}}', 2, -954082096109146097);
INSERT INTO er_store.golden_records VALUES (1, 'ee8b0c0a48a698718', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "266446", "given_name": "Luis", "family_name": "Barker"}', '{"born": {"id": "0000129", "source": "left"}, "town": {"id": "0000129", "source": "left"}, "region": {"id": "0000129", "source": "left"}, "street": {"id": "0000129", "source": "left"}, "postcode": {"id": "0000055", "source": "right"}, "given_name": {"id": "0000129", "source": "left"}, "family_name": {"id": "0000129", "source": "left"}}', 2, -6982944280762661991);
INSERT INTO er_store.golden_records VALUES (1, 'ee9a8f426799f937d', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Kerry", "family_name": "Morgan"}', '{"born": {"id": "0000063", "source": "left"}, "town": {"id": "0000063", "source": "left"}, "region": {"id": "0000063", "source": "left"}, "street": {"id": "0000063", "source": "left"}, "postcode": {"id": "0000063", "source": "left"}, "given_name": {"id": "0000063", "source": "left"}, "family_name": {"id": "0000063", "source": "left"}}', 2, -7369737525304040904);
INSERT INTO er_store.golden_records VALUES (1, 'eea612c78b4a3b3a6', '{"born": "1966-06-28", "town": "Sheltonbury", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Misty", "family_name": "Mann"}', '{"born": {"id": "0000104", "source": "left"}, "town": {"id": "0000104", "source": "left"}, "region": {"id": "0000104", "source": "left"}, "street": {"id": "0000104", "source": "left"}, "postcode": {"id": "0000104", "source": "left"}, "given_name": {"id": "0000104", "source": "left"}, "family_name": {"id": "0000104", "source": "left"}}', 2, -335970606595638620);
INSERT INTO er_store.golden_records VALUES (1, 'eee4955f1ca16737b', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Briana", "family_name": "Gaines"}', '{"born": {"id": "0000058", "source": "left"}, "town": {"id": "0000058", "source": "left"}, "region": {"id": "0000058", "source": "left"}, "street": {"id": "0000058", "source": "left"}, "postcode": {"id": "0000058", "source": "left"}, "given_name": {"id": "0000058", "source": "left"}, "family_name": {"id": "0000058", "source": "left"}}', 2, 6804415417391295634);
INSERT INTO er_store.golden_records VALUES (1, 'ef024b3052c64366e', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "786227", "given_name": "Lonnie", "family_name": "Hale"}', '{"born": {"id": "0000010", "source": "left"}, "town": {"id": "0000010", "source": "left"}, "region": {"id": "0000010", "source": "left"}, "street": {"id": "0000010", "source": "left"}, "postcode": {"id": "0000107", "source": "right"}, "given_name": {"id": "0000010", "source": "left"}, "family_name": {"id": "0000010", "source": "left"}}', 2, -4823660260053735324);
INSERT INTO er_store.golden_records VALUES (1, 'ef26c78ab81fa304e', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jounahthahn", "family_name": "Freeman"}', '{"born": {"id": "0000106", "source": "left"}, "town": {"id": "0000106", "source": "left"}, "region": {"id": "0000106", "source": "left"}, "street": {"id": "0000106", "source": "left"}, "postcode": {"id": "0000106", "source": "left"}, "given_name": {"id": "0000068", "source": "right"}, "family_name": {"id": "0000068", "source": "right"}}', 2, 6133554512967124516);
INSERT INTO er_store.golden_records VALUES (1, 'ef69825cdec1bf4c4', '{"born": "1940-044-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', '{"born": {"id": "0000189", "source": "right"}, "town": {"id": "0000042", "source": "left"}, "region": {"id": "0000042", "source": "left"}, "street": {"id": "0000042", "source": "left"}, "postcode": {"id": "0000042", "source": "left"}, "given_name": {"id": "0000042", "source": "left"}, "family_name": {"id": "0000042", "source": "left"}}', 2, -7407645934078474787);
INSERT INTO er_store.golden_records VALUES (1, 'ef8f6dd9254cb8807', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', '{"born": {"id": "0000082", "source": "left"}, "town": {"id": "0000082", "source": "left"}, "region": {"id": "0000082", "source": "left"}, "street": {"id": "0000082", "source": "left"}, "postcode": {"id": "0000082", "source": "left"}, "given_name": {"id": "0000082", "source": "left"}, "family_name": {"id": "0000082", "source": "left"}}', 2, 7896334907537507459);
INSERT INTO er_store.golden_records VALUES (1, 'ef976d85534bdb29c', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', '{"born": {"id": "0000126", "source": "left"}, "town": {"id": "0000126", "source": "left"}, "region": {"id": "0000126", "source": "left"}, "street": {"id": "0000126", "source": "left"}, "postcode": {"id": "0000126", "source": "left"}, "given_name": {"id": "0000126", "source": "left"}, "family_name": {"id": "0000126", "source": "left"}}', 2, 4268915304539804160);
INSERT INTO er_store.golden_records VALUES (1, 'efc29f7f711d45b5d', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Elaine", "family_name": "Murray"}', '{"born": {"id": "0000081", "source": "left"}, "town": {"id": "0000081", "source": "left"}, "region": {"id": "0000081", "source": "left"}, "street": {"id": "0000081", "source": "left"}, "postcode": {"id": "0000081", "source": "left"}, "given_name": {"id": "0000081", "source": "left"}, "family_name": {"id": "0000081", "source": "left"}}', 1, 475181296808229060);


--
-- Data for Name: golden_revisions; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.golden_revisions VALUES (1, 1, 0, NULL);


--
-- Data for Name: group_metrics; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'islands', '{"f1": 0.8421052631578948, "fpr": 0.0625, "pool": false, "f1_ci": [0.6997503249685008, 0.9307434744189111], "pairs": 78, "fpr_ci": [0.013404164500907492, 0.20214872504256365], "judged": true, "recall": 0.8, "subauc": 0.9471326164874552, "matches": 30, "histogram": {"matches": [2, 0, 1, 1, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1, 2, 3, 2, 1, 3, 11], "non_matches": [31, 5, 5, 2, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]}, "precision": 0.8888888888888888, "recall_ci": [0.6143334890033929, 0.9228644879989344], "subauc_ci": [0.8820707647790016, 0.979025993901618], "non_matches": 48, "precision_ci": [0.711906727102776, 0.9727836960575148], "subauc_matches": 0.9333333333333333, "subauc_matches_ci": [0.8620865428052271, 0.973248596671757], "subauc_non_matches": 0.9600694444444444, "subauc_non_matches_ci": [0.8998810442585427, 0.9842294978391899]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'north', '{"f1": 0.9565217391304348, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.7592567608634643, 0.998339025272213], "pairs": 25, "fpr_ci": [0.0015978158417924283, 0.39995369808604847], "judged": true, "recall": 1.0, "subauc": 0.962431693989071, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 8], "non_matches": [5, 3, 0, 2, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]}, "precision": 0.9166666666666666, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.8835469395721001, 0.9868157744238997], "non_matches": 14, "precision_ci": [0.6119370526587354, 0.9966835590689983], "subauc_matches": 0.9974747474747475, "subauc_matches_ci": [0.9296163552039923, 0.9997084403716824], "subauc_non_matches": 0.9211309523809523, "subauc_non_matches_ci": [0.7978143910963679, 0.9735067987754448]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 0.9827235772357723, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8196455571386208, 0.9936194042990446], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 0.9841269841269841, "subauc_matches_ci": [0.8254954154686768, 0.99699575064067], "subauc_non_matches": 0.98125, "subauc_non_matches_ci": [0.8142678869191388, 0.9967563104755027]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'islands', '{"f1": 0.9152542372881356, "fpr": 0.041666666666666664, "pool": false, "f1_ci": [0.8072824853254345, 0.9706121411089477], "pairs": 78, "fpr_ci": [0.0050899526953013035, 0.17800587887019828], "judged": true, "recall": 0.9, "subauc": 0.9955197132616488, "matches": 30, "histogram": {"matches": [0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 2, 22], "non_matches": [40, 2, 0, 4, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0]}, "precision": 0.9310344827586207, "recall_ci": [0.7347115495257919, 0.9788828629702774], "subauc_ci": [0.9517100130113382, 0.9981506622214714], "non_matches": 48, "precision_ci": [0.7732819392629025, 0.9896526229359488], "subauc_matches": 0.9949074074074075, "subauc_matches_ci": [0.9509839289771354, 0.9977002593762231], "subauc_non_matches": 0.99609375, "subauc_non_matches_ci": [0.9523861699361418, 0.9984787132975339]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'north', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.833877614113063, 1.0], "pairs": 25, "fpr_ci": [0.0, 0.3136834199998946], "judged": true, "recall": 1.0, "subauc": 0.9986338797814208, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 10], "non_matches": [13, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.9308925649280909, 0.9998168012323402], "non_matches": 14, "precision_ci": [0.7150858470818456, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9326207655961412, 1.0], "subauc_non_matches": 0.9970238095238095, "subauc_non_matches_ci": [0.9264153087621643, 0.9998168012323402]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8321245953194842, 1.0], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8321245953194842, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8321245953194842, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'pair_only', 'islands', '{"f1": 0.7142857142857143, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.370944163579242, 0.9175282423012657], "pairs": 22, "fpr_ci": [0.0014215430604150648, 0.4598918913581521], "judged": false, "recall": 0.625, "subauc": 0.926829268292683, "matches": 8, "precision": 0.8333333333333334, "recall_ci": [0.24486321636655167, 0.9147665858627464], "subauc_ci": [0.8131938501659418, 0.9809226730506583], "non_matches": 14, "precision_ci": [0.3569914098297857, 0.9910960147816424], "subauc_matches": 0.8708333333333333, "subauc_matches_ci": [0.7113019233589872, 0.9767000375872914], "subauc_non_matches": 0.9801587301587301, "subauc_non_matches_ci": [0.8652501944518929, 0.9981306202603958]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'pair_only', 'south', '{"f1": 0.8333333333333333, "fpr": 0.25, "pool": false, "f1_ci": [0.5833933819897955, 0.9546565532883196], "pairs": 26, "fpr_ci": [0.0555255111319818, 0.5854490824127642], "judged": true, "recall": 1.0, "subauc": 0.9455782312925171, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 7], "non_matches": [4, 3, 2, 1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 2, 1, 0, 0, 0, 0, 0]}, "precision": 0.7142857142857143, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.8300589987269268, 0.9899654686944557], "non_matches": 16, "precision_ci": [0.4118245492945967, 0.9132467958653845], "subauc_matches": 0.99, "subauc_matches_ci": [0.9078273392065773, 0.9999190502408141], "subauc_non_matches": 0.8993055555555556, "subauc_non_matches_ci": [0.7471003624585308, 0.983823750334476]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'context', 'islands', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7734451004921652, 1.0], "pairs": 22, "fpr_ci": [0.0, 0.38696984519397704], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 8, "precision": 1.0, "recall_ci": [0.6305833524471807, 1.0], "subauc_ci": [0.8789453964777776, 1.0], "non_matches": 14, "precision_ci": [0.6305833524471807, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8789453964777776, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8789453964777776, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'context', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.8176195209332778, 1.0], "pairs": 26, "fpr_ci": [0.0, 0.33200272867303804], "judged": true, "recall": 1.0, "subauc": 1.0, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10], "non_matches": [16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.9152841338085207, 1.0], "non_matches": 16, "precision_ci": [0.6915028921812394, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9152841338085207, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.9152841338085207, 1.0]}');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.jobs OVERRIDING SYSTEM VALUE VALUES (1, 'people', 1, NULL, 1, '{"fields": ["given_name", "family_name", "born", "street", "town", "postcode"], "columns": {"left": ["given_name", "family_name", "born", "street", "town", "postcode", "region"], "right": ["given_name", "family_name", "born", "street", "town", "postcode", "region"]}, "spellings": {"left": {"born": {"is_date": true, "day_first": true, "last_year": 2016, "year_first": false, "decimal_comma": false}, "postcode": {"is_date": false, "day_first": null, "last_year": 2030, "year_first": null, "decimal_comma": false}}, "right": {"born": {"is_date": true, "day_first": true, "last_year": 2016, "year_first": false, "decimal_comma": false}, "postcode": {"is_date": false, "day_first": null, "last_year": 2030, "year_first": null, "decimal_comma": false}}}, "derivations": {"left": {"rename": {}, "combine": {}}, "right": {"rename": {}, "combine": {}}}, "whole_tables": true}', '{left,right}', '{"default":"most_common","together":[]}', '{"given_name":{"type":"given_name","placeholders":[],"real":[],"spellings":{}},"family_name":{"type":"family_name","placeholders":[],"real":[],"spellings":{}},"born":{"type":"date","placeholders":[],"real":[],"spellings":{"left":{"is_date":true,"day_first":true,"year_first":false,"last_year":2016,"decimal_comma":false},"right":{"is_date":true,"day_first":true,"year_first":false,"last_year":2016,"decimal_comma":false}}},"street":{"type":"address","placeholders":[],"real":[],"spellings":{}},"town":{"type":"text","placeholders":[],"real":[],"spellings":{}},"postcode":{"type":"code","placeholders":[],"real":[],"spellings":{}},"region":{"type":"category","placeholders":[],"real":[],"spellings":{}}}', NULL, '2027-01-04 16:13:18.570544+00', '{"name":"people","id":"id","sources":{"left":{"table":"/release/job/left.csv","id":"id","rename":{},"combine":{},"unique":"auto","deduplicate":false},"right":{"table":"/release/job/right.csv","id":"id","rename":{},"combine":{},"unique":"auto","deduplicate":false}},"encoding":"utf-8","fields":null,"types":{},"labels":{"train":"/release/job/train.csv","valid":"/release/job/valid.csv","test":"/release/job/test.csv"},"answers":"/release/job/people.answers.csv","sensitive":{"column":["region"],"groups":null,"estimate":null},"matcher":{"kind":"cascade","backbone":null,"transformer":"never","sieve":"auto","layers":null,"epochs":null,"learning_rate":null,"context":true,"max_length":256,"mixda":false,"summarize":false,"domain_knowledge":false},"threshold":"auto","debias":{"beta":0.02,"groups_per_round":1,"max_rounds":0,"min_support":10,"min_rate_ratio":0.8,"completion":true,"augment":["self_training","learned","operators"],"operators":["delete","shuffle","blank","move","swap","typo","abbreviate"],"examples_per_round":4000,"invda_model":"google-t5/t5-small","resamples":100,"stage_recall":true,"cross_validate_below":0,"folds":5,"mixda":false,"rotom":false},"promotion":"auto","on_drift":"warn","stream":{"topic":null,"topics":{},"changes_topic":null,"decoder":null,"top_k":20,"batch_size":1000,"max_wait_seconds":2.0,"ranking":"fair","context":false,"drains":1},"resolve":{"candidates":null,"linkage":null,"never_conflict":[],"max_shrink":0.1,"max_churn":0.2,"shards":4,"schedule":null,"after_training":true},"golden":{"default":"most_common","together":[]},"retention":{"dead_letter_days":30.0,"unfinished_resolve_days":3.0},"schedule":"0 2 * * *","seed":0}');


--
-- Data for Name: merged_records; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: migrations; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.migrations VALUES (1, '0001_tables.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (2, '0002_result_views.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (3, '0003_model_views.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (4, '0004_entities.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (5, '0005_pages.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (6, '0006_streamed_changes.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (7, '0007_sources.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (8, '0008_training_runs.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (9, '0009_golden_records.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (10, '0010_drift.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (11, '0011_corrections.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (12, '0012_estimates.sql', '2027-01-04 16:13:13.057927+00');
INSERT INTO er_store.migrations VALUES (13, '0013_review.sql', '2027-01-04 16:13:13.057927+00');


--
-- Data for Name: models; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.models VALUES (1, 1, 'memory://release/people/models/f7e949bad7cfd6cc8aaec35b855c5774360761c01304aeb3f9e6fcbe5c3af8e5', 'met', 'f7e949bad7cfd6cc8aaec35b855c5774360761c01304aeb3f9e6fcbe5c3af8e5', '067e1808029816ec3248bd29269457e6a8508a89cafbcdc27d9925204d8bf5c0', '674afbda15072a6f1c02713c933bd0200f26b5156209c13451f20c759a6a2977', '{"f1": 0.8936170212765957, "auc": 0.9554398148148148, "job": "people", "beta": 0.02, "head": "pair_only", "fields": ["given_name", "family_name", "born", "street", "town", "postcode"], "format": 1, "rounds": [{"f1": 0.8936170212765957, "auc": 0.9554398148148148, "head": "pair_only", "kept": true, "test": {"context": {"f1": 1.0, "auc": 1.0, "fpr": 0.0, "beta": 0.02, "bias": null, "f1_ci": [0.8978882630143676, 1.0], "pairs": 48, "auc_ci": [0.9138381405314716, 1.0], "fpr_ci": [0.0, 0.1985500603785071], "groups": {"south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.8176195209332778, 1.0], "pairs": 26, "fpr_ci": [0.0, 0.33200272867303804], "judged": true, "recall": 1.0, "subauc": 1.0, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10], "non_matches": [16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.9152841338085207, 1.0], "non_matches": 16, "precision_ci": [0.6915028921812394, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9152841338085207, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.9152841338085207, 1.0]}, "islands": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7734451004921652, 1.0], "pairs": 22, "fpr_ci": [0.0, 0.38696984519397704], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 8, "precision": 1.0, "recall_ci": [0.6305833524471807, 1.0], "subauc_ci": [0.8789453964777776, 1.0], "non_matches": 14, "precision_ci": [0.6305833524471807, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8789453964777776, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8789453964777776, 1.0]}}, "recall": 1.0, "bias_ci": null, "matches": 18, "reasons": ["Comparing takes two groups with 10 labelled matches and 10 labelled non-matches each, and there is 1. `er label` lists pairs to label in the groups that are too small."], "verdict": "not_measurable", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 15], "non_matches": [27, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "norm_bias": null, "precision": 1.0, "rate_gaps": [], "recall_ci": [0.8146980318621476, 1.0], "resamples": 100, "min_support": 10, "non_matches": 30, "worst_group": null, "norm_bias_ci": null, "precision_ci": [0.8146980318621476, 1.0], "min_rate_ratio": 0.8, "chance_norm_bias": null, "labels_to_settle": null, "chance_norm_bias_ci": null}, "pair_only": {"f1": 0.7894736842105263, "auc": 0.937037037037037, "fpr": 0.16666666666666666, "beta": 0.02, "bias": null, "f1_ci": [0.6105948851476376, 0.902869651100478], "pairs": 48, "auc_ci": [0.851687630365806, 0.9874195041881909], "fpr_ci": [0.044242685980665386, 0.4016084070246636], "groups": {"south": {"f1": 0.8333333333333333, "fpr": 0.25, "pool": false, "f1_ci": [0.5833933819897955, 0.9546565532883196], "pairs": 26, "fpr_ci": [0.0555255111319818, 0.5854490824127642], "judged": true, "recall": 1.0, "subauc": 0.9455782312925171, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 7], "non_matches": [4, 3, 2, 1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 2, 1, 0, 0, 0, 0, 0]}, "precision": 0.7142857142857143, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.8300589987269268, 0.9899654686944557], "non_matches": 16, "precision_ci": [0.4118245492945967, 0.9132467958653845], "subauc_matches": 0.99, "subauc_matches_ci": [0.9078273392065773, 0.9999190502408141], "subauc_non_matches": 0.8993055555555556, "subauc_non_matches_ci": [0.7471003624585308, 0.983823750334476]}, "islands": {"f1": 0.7142857142857143, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.370944163579242, 0.9175282423012657], "pairs": 22, "fpr_ci": [0.0014215430604150648, 0.4598918913581521], "judged": false, "recall": 0.625, "subauc": 0.926829268292683, "matches": 8, "precision": 0.8333333333333334, "recall_ci": [0.24486321636655167, 0.9147665858627464], "subauc_ci": [0.8131938501659418, 0.9809226730506583], "non_matches": 14, "precision_ci": [0.3569914098297857, 0.9910960147816424], "subauc_matches": 0.8708333333333333, "subauc_matches_ci": [0.7113019233589872, 0.9767000375872914], "subauc_non_matches": 0.9801587301587301, "subauc_non_matches_ci": [0.8652501944518929, 0.9981306202603958]}}, "recall": 0.8333333333333334, "bias_ci": null, "matches": 18, "reasons": ["Comparing takes two groups with 10 labelled matches and 10 labelled non-matches each, and there is 1. `er label` lists pairs to label in the groups that are too small."], "verdict": "not_measurable", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 2, 0, 1, 0, 1, 1, 9], "non_matches": [16, 3, 2, 1, 2, 0, 1, 0, 0, 0, 1, 1, 0, 2, 1, 0, 0, 0, 0, 0]}, "norm_bias": null, "precision": 0.75, "rate_gaps": [], "recall_ci": [0.585822508605226, 0.9642149168784253], "resamples": 100, "min_support": 10, "non_matches": 30, "worst_group": null, "norm_bias_ci": null, "precision_ci": [0.5064371070794327, 0.9076851565961538], "min_rate_ratio": 0.8, "chance_norm_bias": null, "labels_to_settle": null, "chance_norm_bias_ci": null}}, "round": 0, "valid": {"context": {"f1": 0.9473684210526316, "auc": 0.9968171296296297, "fpr": 0.027777777777777776, "beta": 0.02, "bias": 0.0031141665197720325, "f1_ci": [0.8788360560742569, 0.9821379827686775], "pairs": 120, "auc_ci": [0.9693125927436108, 0.9992594879906563], "fpr_ci": [0.003399769669229808, 0.11883903097920276], "groups": {"north": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.833877614113063, 1.0], "pairs": 25, "fpr_ci": [0.0, 0.3136834199998946], "judged": true, "recall": 1.0, "subauc": 0.9986338797814208, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 10], "non_matches": [13, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.9308925649280909, 0.9998168012323402], "non_matches": 14, "precision_ci": [0.7150858470818456, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9326207655961412, 1.0], "subauc_non_matches": 0.9970238095238095, "subauc_non_matches_ci": [0.9264153087621643, 0.9998168012323402]}, "south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8321245953194842, 1.0], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8321245953194842, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8321245953194842, 1.0]}, "islands": {"f1": 0.9152542372881356, "fpr": 0.041666666666666664, "pool": false, "f1_ci": [0.8072824853254345, 0.9706121411089477], "pairs": 78, "fpr_ci": [0.0050899526953013035, 0.17800587887019828], "judged": true, "recall": 0.9, "subauc": 0.9955197132616488, "matches": 30, "histogram": {"matches": [0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 2, 22], "non_matches": [40, 2, 0, 4, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0]}, "precision": 0.9310344827586207, "recall_ci": [0.7347115495257919, 0.9788828629702774], "subauc_ci": [0.9517100130113382, 0.9981506622214714], "non_matches": 48, "precision_ci": [0.7732819392629025, 0.9896526229359488], "subauc_matches": 0.9949074074074075, "subauc_matches_ci": [0.9509839289771354, 0.9977002593762231], "subauc_non_matches": 0.99609375, "subauc_non_matches_ci": [0.9523861699361418, 0.9984787132975339]}}, "recall": 0.9375, "bias_ci": [0.0, 0.056380905147019024], "matches": 48, "reasons": ["NormBias is 0.0031, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9955.", "NormBias''s 95% interval, 0.0000 to 0.0569, includes β: about 1,100 more labelled pairs would settle it."], "verdict": "met", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 2, 0, 0, 1, 2, 39], "non_matches": [63, 2, 0, 4, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0]}, "norm_bias": 0.0031184266654899146, "precision": 0.9574468085106383, "rate_gaps": [], "recall_ci": [0.8280400692094294, 0.9869207555904473], "resamples": 100, "min_support": 10, "non_matches": 72, "worst_group": "islands", "norm_bias_ci": [0.0, 0.05686999066771233], "precision_ci": [0.854870193045806, 0.994095575264029], "min_rate_ratio": 0.8, "chance_norm_bias": 0.0023292961748578762, "labels_to_settle": 1097, "chance_norm_bias_ci": [0.0001695077641925926, 0.005505800648324524]}, "pair_only": {"f1": 0.8936170212765957, "auc": 0.9554398148148148, "fpr": 0.05555555555555555, "beta": 0.02, "bias": 0.015299077501615854, "f1_ci": [0.8021285061446907, 0.9506518794376935], "pairs": 120, "auc_ci": [0.9151144839893066, 0.9812104755794677], "fpr_ci": [0.015447935754587375, 0.1539570671356412], "groups": {"north": {"f1": 0.9565217391304348, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.7592567608634643, 0.998339025272213], "pairs": 25, "fpr_ci": [0.0015978158417924283, 0.39995369808604847], "judged": true, "recall": 1.0, "subauc": 0.962431693989071, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 8], "non_matches": [5, 3, 0, 2, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]}, "precision": 0.9166666666666666, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.8835469395721001, 0.9868157744238997], "non_matches": 14, "precision_ci": [0.6119370526587354, 0.9966835590689983], "subauc_matches": 0.9974747474747475, "subauc_matches_ci": [0.9296163552039923, 0.9997084403716824], "subauc_non_matches": 0.9211309523809523, "subauc_non_matches_ci": [0.7978143910963679, 0.9735067987754448]}, "south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 0.9827235772357723, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8196455571386208, 0.9936194042990446], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 0.9841269841269841, "subauc_matches_ci": [0.8254954154686768, 0.99699575064067], "subauc_non_matches": 0.98125, "subauc_non_matches_ci": [0.8142678869191388, 0.9967563104755027]}, "islands": {"f1": 0.8421052631578948, "fpr": 0.0625, "pool": false, "f1_ci": [0.6997503249685008, 0.9307434744189111], "pairs": 78, "fpr_ci": [0.013404164500907492, 0.20214872504256365], "judged": true, "recall": 0.8, "subauc": 0.9471326164874552, "matches": 30, "histogram": {"matches": [2, 0, 1, 1, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1, 2, 3, 2, 1, 3, 11], "non_matches": [31, 5, 5, 2, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]}, "precision": 0.8888888888888888, "recall_ci": [0.6143334890033929, 0.9228644879989344], "subauc_ci": [0.8820707647790016, 0.979025993901618], "non_matches": 48, "precision_ci": [0.711906727102776, 0.9727836960575148], "subauc_matches": 0.9333333333333333, "subauc_matches_ci": [0.8620865428052271, 0.973248596671757], "subauc_non_matches": 0.9600694444444444, "subauc_non_matches_ci": [0.8998810442585427, 0.9842294978391899]}}, "recall": 0.875, "bias_ci": [0.0, 0.05963198764636928], "matches": 48, "reasons": ["NormBias is 0.0159, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9471.", "NormBias''s 95% interval, 0.0000 to 0.0615, includes β: about 15,000 more labelled pairs would settle it."], "verdict": "met", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [2, 0, 1, 1, 0, 0, 2, 0, 0, 0, 1, 0, 1, 1, 3, 3, 2, 1, 8, 22], "non_matches": [43, 10, 6, 4, 1, 1, 0, 2, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 2, 0]}, "norm_bias": 0.015896273571586666, "precision": 0.9130434782608695, "rate_gaps": [], "recall_ci": [0.7475394913580471, 0.9527162395788205], "resamples": 100, "min_support": 10, "non_matches": 72, "worst_group": "islands", "norm_bias_ci": [0.0, 0.061486900877077866], "precision_ci": [0.7948321029338951, 0.9731252176118833], "min_rate_ratio": 0.8, "chance_norm_bias": 0.016491067226603505, "labels_to_settle": 14691, "chance_norm_bias_ci": [0.0003861316929435484, 0.04070932557217759]}}, "reasons": ["NormBias is 0.0159, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9471.", "NormBias''s 95% interval, 0.0000 to 0.0615, includes β: about 15,000 more labelled pairs would settle it."], "seconds": 1.3, "verdict": "met", "examples": 88, "not_kept": "", "augmented": [], "norm_bias": 0.015896273571586666, "constraints": {"symmetry": {"rate": 0.0, "checked": 120, "violated": 0}, "reflexivity": {"rate": 0.0, "checked": 96, "violated": 0}, "transitivity": {"rate": 0.25, "checked": 12, "violated": 3}}, "worst_group": "islands", "model_digest": "f7e949bad7cfd6cc8aaec35b855c5774360761c01304aeb3f9e6fcbe5c3af8e5", "worst_subauc": 0.9471326164874552, "lowest_subauc": 0.9471326164874552}], "matcher": "cascade", "reasons": ["NormBias is 0.0159, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9471.", "NormBias''s 95% interval, 0.0000 to 0.0615, includes β: about 15,000 more labelled pairs would settle it.", "These figures are for scores of pairs alone, the worse of the model''s two heads."], "verdict": "met", "entities": {"f1": 0.9333333333333333, "basis": "pair_labels", "f1_ci": [0.8555337319182637, 0.9757856469553517], "links": 42, "groups": {"north": {"f1": 1.0, "f1_ci": [0.833877614113063, 1.0], "links": 11, "recall": 1.0, "matches": 11, "too_few": [], "precision": 1.0, "recall_ci": [0.7150858470818456, 1.0], "precision_ci": [0.7150858470818456, 1.0]}, "south": {"f1": 1.0, "f1_ci": [0.7424417627858587, 1.0], "links": 7, "recall": 1.0, "matches": 7, "too_few": ["precision", "recall", "f1"], "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "precision_ci": [0.5903836027749967, 1.0]}, "islands": {"f1": 0.888888888888889, "f1_ci": [0.7610986121370139, 0.9598851024175198], "links": 24, "recall": 0.8, "matches": 30, "too_few": [], "precision": 1.0, "recall_ci": [0.6143334890033929, 0.9228644879989344], "precision_ci": [0.8575264022774745, 1.0]}}, "recall": 0.875, "matches": 48, "too_few": [], "precision": 1.0, "rate_gaps": [], "recall_ci": [0.7475394913580471, 0.9527162395788205], "precision_ci": [0.9159161450596448, 1.0]}, "progress": [{"name": "islands", "needed": 10, "matches": 30, "non_matches": 48}, {"name": "south", "needed": 10, "matches": 7, "non_matches": 10}, {"name": "north", "needed": 10, "matches": 11, "non_matches": 14}], "estimated": false, "norm_bias": 0.015896273571586666, "best_round": 0, "completion": {"train": {"implied": 0, "labelled": 88, "conflicts": 0, "first_conflicts": []}, "valid": {"implied": 0, "labelled": 120, "conflicts": 0, "first_conflicts": []}}, "job_digest": "674afbda15072a6f1c02713c933bd0200f26b5156209c13451f20c759a6a2977", "constraints": {"symmetry": {"rate": 0.0, "checked": 120, "violated": 0}, "reflexivity": {"rate": 0.0, "checked": 96, "violated": 0}, "transitivity": {"rate": 0.25, "checked": 12, "violated": 3}}, "data_digest": "067e1808029816ec3248bd29269457e6a8508a89cafbcdc27d9925204d8bf5c0", "model_files": ["matcher/cascade.json", "matcher/context.txt", "matcher/lexicon.json", "matcher/lexicon.safetensors", "matcher/linear.json", "matcher/linear.safetensors", "matcher/screen.txt", "model.json", "model.safetensors"], "new_columns": [], "worst_group": "islands", "model_digest": "f7e949bad7cfd6cc8aaec35b855c5774360761c01304aeb3f9e6fcbe5c3af8e5", "stage_recall": {"groups": {"north": {"matches": 11, "blocking_recall": 1.0, "clustering_recall": 1.0, "blocking_recall_ci": [0.7150858470818456, 1.0], "clustering_recall_ci": [0.7150858470818456, 1.0]}, "south": {"matches": 7, "blocking_recall": 1.0, "clustering_recall": 1.0, "blocking_recall_ci": [0.5903836027749967, 1.0], "clustering_recall_ci": [0.5903836027749967, 1.0]}, "islands": {"matches": 30, "blocking_recall": 1.0, "clustering_recall": 0.8, "blocking_recall_ci": [0.8842966917779722, 1.0], "clustering_recall_ci": [0.6143334890033929, 0.9228644879989344]}}, "matches": 48, "blocking_recall": 1.0, "clustering_recall": 0.875, "blocking_recall_ci": [0.9260272146527198, 1.0], "clustering_recall_ci": [0.7475394913580471, 0.9527162395788205]}, "dropped_labels": 0, "group_coverage": 1.0, "cross_validated": false, "inferred_unique": {"left": true, "right": true}}', '2027-01-04 16:13:15.940038+00', DEFAULT, '2027-01-04 16:13:15.945184+00', NULL, NULL);


--
-- Data for Name: offsets; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.offsets VALUES (1, 'er.people', 0, 'sHWWsxtqRw2avpvf/VgDcA', 11, 11, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 1, 'sHWWsxtqRw2avpvf/VgDcA', 13, 13, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 2, 'sHWWsxtqRw2avpvf/VgDcA', 15, 15, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 3, 'sHWWsxtqRw2avpvf/VgDcA', 10, 10, NULL);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: pins; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: ranks; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.ranks VALUES (1, 13, 'left:0000100', 'right:0000167', 0.9936251197711042, 'south');
INSERT INTO er_store.ranks VALUES (1, 9, 'left:0000072', 'right:0000035', 0.9924814703282993, 'north');
INSERT INTO er_store.ranks VALUES (1, 20, 'left:0000106', 'right:0000068', 0.982335079621329, 'islands');
INSERT INTO er_store.ranks VALUES (1, 4, 'left:0000102', 'right:0000023', 0.9943958019019139, 'south');
INSERT INTO er_store.ranks VALUES (1, 1, 'left:0000017', 'right:0000039', 0.9953222028538089, 'south');
INSERT INTO er_store.ranks VALUES (1, 6, 'left:0000059', 'right:0000188', 0.9929188711484971, 'north');
INSERT INTO er_store.ranks VALUES (1, 15, 'left:0000052', 'right:0000163', 0.9921716289860436, 'north');
INSERT INTO er_store.ranks VALUES (1, 17, 'left:0000087', 'right:0000069', 0.9842679543261925, 'islands');
INSERT INTO er_store.ranks VALUES (1, 14, 'left:0000133', 'right:0000113', 0.9897392174344025, 'islands');
INSERT INTO er_store.ranks VALUES (1, 19, 'left:0000095', 'right:0000174', 0.9919022714874396, 'south');
INSERT INTO er_store.ranks VALUES (1, 8, 'left:0000012', 'right:0000007', 0.9928355704519187, 'islands');
INSERT INTO er_store.ranks VALUES (1, 2, 'left:0000108', 'right:0000135', 0.9949909593746337, 'islands');
INSERT INTO er_store.ranks VALUES (1, 7, 'left:0000071', 'right:0000044', 0.9938647366481198, 'south');
INSERT INTO er_store.ranks VALUES (1, 11, 'left:0000164', 'right:0000151', 0.9913948839907775, 'islands');
INSERT INTO er_store.ranks VALUES (1, 3, 'left:0000134', 'right:0000088', 0.9931169085368855, 'north');
INSERT INTO er_store.ranks VALUES (1, 18, 'left:0000082', 'right:0000128', 0.9918856984943113, 'north');
INSERT INTO er_store.ranks VALUES (1, 12, 'left:0000111', 'right:0000090', 0.9924669075699444, 'north');
INSERT INTO er_store.ranks VALUES (1, 16, 'left:0000003', 'right:0000140', 0.9920730474160973, 'south');
INSERT INTO er_store.ranks VALUES (1, 5, 'left:0000179', 'right:0000199', 0.9941562398643881, 'islands');
INSERT INTO er_store.ranks VALUES (1, 10, 'left:0000034', 'right:0000002', 0.993722980141527, 'south');


--
-- Data for Name: record_indexes; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: records; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.records VALUES (1, 'left', '0000003', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christina", "family_name": "Carr"}', NULL, 1799079196162, 2, 0, false, true, 18, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000006', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Bonnie", "family_name": "Freeman"}', NULL, 1799079196162, 2, 1, false, true, 21, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000026', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "18597", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1799079196162, 1, 3, false, true, 1, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000033', '{"born": "1975-07-24", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', NULL, 1799079196162, 1, 4, false, true, 3, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000008', '{"born": "1949-07-20", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Allison", "family_name": "Welch"}', NULL, 1799079196162, 3, 0, false, true, 30, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000053', '{"born": "1973-10-27", "town": "Boltonland", "region": "islands", "street": "117 Walsh Divide", "postcode": "62667", "given_name": "Shirley", "family_name": "Hester"}', NULL, 1799079196162, 2, 4, false, true, 6, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000086', '{"born": "1946-01-05", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', NULL, 1799079196162, 1, 6, false, true, 8, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000100', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburn"}', NULL, 1799079196162, 3, 1, false, true, 25, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000102', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carr"}', NULL, 1799079196162, 2, 7, false, true, 26, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000106', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jonathan", "family_name": "Freeman"}', NULL, 1799079196162, 2, 8, false, true, 27, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000108', '{"born": "2004-06-06", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "Hester"}', NULL, 1799079196162, 3, 2, false, true, 9, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000116', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Tammie", "family_name": "Blackburn"}', NULL, 1799079196162, 3, 3, false, true, 28, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000126', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', NULL, 1799079196162, 3, 5, false, true, 11, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000165', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', NULL, 1799079196162, 3, 6, false, true, 32, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000192', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', NULL, 1799079196162, 3, 8, false, true, 35, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000005', '{"born": "1989-09-25", "town": "Burnsburgh", "region": "south", "street": "183 Mitchell Tunnel", "postcode": "96560", "given_name": "Tamme", "family_name": "Blackkburn"}', NULL, 1799079196162, 3, 3, false, true, 34, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000011', '{"born": "05.01.46", "town": "Sandovalboorough", "region": "islands", "street": "158 Forbes Landing", "postcode": "97655", "given_name": "Hannnah", "family_name": "Welch"}', NULL, 1799079196162, 3, 0, false, true, 24, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000041', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "779191", "given_name": "Amanna", "family_name": "Robles"}', NULL, 1799079196162, 2, 12, false, true, 33, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000170', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Manuel", "family_name": "Blackburn"}', NULL, 1799079196162, 3, 7, false, true, 13, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000193', '{"born": "1980-02-04", "town": "Housestad", "region": "south", "street": "8 Guerrero Square", "postcode": "23318", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1799079196162, 1, 12, false, true, 15, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000197', '{"born": "1977-04-17", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Shirley", "family_name": "Hester"}', NULL, 1799079196162, 3, 9, false, true, 16, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000000', '{"born": "1997-09-02", "town": "Sloanbugh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', NULL, 1799079196162, 3, 4, false, true, 19, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000023', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carrr"}', NULL, 1799079196162, 3, 5, false, true, 20, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000032', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1799079196162, 0, 9, false, true, 2, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000045', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "", "family_name": "Robles"}', NULL, 1799079196162, 3, 8, false, true, 36, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000060', '{"born": "20.07r49", "town": "Houseville", "region": "islands", "street": "58 Baldwin Pike", "postcode": "73110", "given_name": "Welch", "family_name": "Allison"}', NULL, 1799079196162, 2, 2, false, true, 4, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000068', '{"born": "10.06.86", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jounahthahn", "family_name": "Freeman"}', NULL, 1799079196162, 2, 8, false, true, 29, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000070', '{"born": "10.06.86", "town": "Peckfort", "region": "islands", "street": "26 HHodges Coves", "postcode": "2128", "given_name": "Freeman", "family_name": "Bounnyi"}', NULL, 1799079196162, 1, 9, false, true, 22, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000075', '{"born": "27.10.73", "town": "Boltonland", "region": "islands", "street": "117 WalshDivide", "postcode": "62667", "given_name": "Hester", "family_name": ""}', NULL, 1799079196162, 3, 9, false, true, 10, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000099', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tqcker Village", "postcode": "32732", "given_name": "", "family_name": "Blackburn"}', NULL, 1799079196162, 1, 11, false, true, 14, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000110', '{"born": "1920-02-04", "town": "Charlestown", "region": "south", "street": "67 Gordon Station", "postcode": "29278", "given_name": "Glenn", "family_name": "BBlair"}', NULL, 1799079196162, 1, 12, false, true, 23, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000135', '{"born": "06.06.04", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "ester"}', NULL, 1799079196162, 3, 2, false, true, 17, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000140', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christinaa", "family_name": "Carr"}', NULL, 1799079196162, 2, 0, false, true, 12, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000160', '{"born": "1977-04-17", "town": "Hamiltonberg", "region": "islands", "street": "29 Key Forks", "postcode": "47115", "given_name": "Hestgr", "family_name": ""}', NULL, 1799079196162, 2, 13, false, true, 7, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000167', '{"born": "1989-09-25", "town": "", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburrn"}', NULL, 1799079196162, 3, 7, false, true, 31, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000173', '{"born": "1975-07-4", "town": "Toddmouth", "region": "islands", "street": "79 Shaw Islands", "postcode": "04601", "given_name": "Welch", "family_name": "Hahnnahh"}', NULL, 1799079196162, 2, 3, false, true, 5, NULL, false, 'sHWWsxtqRw2avpvf/VgDcA', NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000009', '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 73, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000010', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 74, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000012', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 75, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000015', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Michael", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 76, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000016', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "69 Chang Track", "postcode": "57425", "given_name": "Krista", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 77, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000017', '{"born": "1990-03-08", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 78, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000018', '{"born": "1992-03-04", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 79, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000021', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 80, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000022', '{"born": "1980-07-27", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 81, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000024', '{"born": "1973-07-27", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 82, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000028', '{"born": "2007-08-11", "town": "Huynhville", "region": "south", "street": "132 Singleton Lane", "postcode": "17840", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 83, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000029', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 84, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000031', '{"born": "1993-03-04", "town": "Underwoodfurt", "region": "islands", "street": "144 Leon Green", "postcode": "79692", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 85, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000034', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 86, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000038', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 87, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000042', '{"born": "1940-04-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 88, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000049', '{"born": "1985-10-13", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Stuart", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 89, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000051', '{"born": "2001-11-21", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Tom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 90, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000052', '{"born": "1947-08-08", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 91, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000054', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Isaac", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 92, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000058', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Briana", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 93, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000059', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "89195", "given_name": "Tom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 94, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000061', '{"born": "1955-01-25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 95, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000062', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "69 Chang Track", "postcode": "57425", "given_name": "Roger", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 96, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000063', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Kerry", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 97, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000064', '{"born": "1986-09-01", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Monique", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 98, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000065', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 99, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000071', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "70499", "given_name": "Harry", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 100, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000072', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hill", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 101, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000076', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Short Rue", "postcode": "56809", "given_name": "Stuart", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 102, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000078', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 103, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000079', '{"born": "1982-03-14", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Pam", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 104, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000081', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Elaine", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 105, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000082', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 106, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000087', '{"born": "2008-11-11", "town": "Moralesville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kayla", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 107, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000089', '{"born": "1976-03-17", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 108, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000094', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 109, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000095', '{"born": "2000-03-26", "town": "Kennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Harry", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 110, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000097', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 111, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000103', '{"born": "1976-04-21", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 112, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000104', '{"born": "1966-06-28", "town": "Sheltonbury", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 113, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000109', '{"born": "1994-03-18", "town": "Rushfort", "region": "south", "street": "91 Odonnell Hills", "postcode": "97300", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 114, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000111', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 115, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000115', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 116, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000117', '{"born": "1972-08-03", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Earl", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 117, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000119', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Victor", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 118, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000120', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 119, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000121', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Miranda", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 120, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000122', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "David", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 121, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000123', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Jonathan", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 122, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000125', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Christina", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 123, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000129', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "26446", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 124, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000130', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 125, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000131', '{"born": "1955-06-17", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 126, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000132', '{"born": "1955-09-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 127, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000133', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Maria", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 128, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000134', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rapid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 129, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000137', '{"born": "1998-07-01", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 130, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000139', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 131, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000144', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 132, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000145', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 133, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000148', '{"born": "1939-04-16", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Maria", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 134, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000149', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 135, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000150', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 136, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000153', '{"born": "1976-08-16", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Osborne"}', NULL, -1, -1, -1, false, true, 137, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000154', '{"born": "1994-12-23", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Tim", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 138, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000155', '{"born": "2002-02-01", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audrey", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 139, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000156', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 140, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000161', '{"born": "1952-10-17", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Patty", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 141, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000164', '{"born": "1974-06-21", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 142, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000166', '{"born": "1986-12-25", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 143, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000169', '{"born": "1978-11-15", "town": "Myersland", "region": "islands", "street": "153 Munoz Dale", "postcode": "32993", "given_name": "Kayla", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 144, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000175', '{"born": "1950-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 145, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000177', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 146, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000179', '{"born": "1939-09-05", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Osborne"}', NULL, -1, -1, -1, false, true, 147, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000180', '{"born": "1975-12-28", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 148, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000182', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 149, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000183', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 150, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000186', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 151, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000190', '{"born": "2003-07-06", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 152, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000191', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Jody", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 153, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'left', '0000194', '{"born": "2006-12-24", "town": "Delgadoshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98928", "given_name": "Ralph", "family_name": "Hunt"}', NULL, -1, -1, -1, false, true, 154, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000001', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36  Blair Green", "postcode": "92198", "given_name": "Myzty", "family_name": ""}', NULL, -1, -1, -1, false, true, 155, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000002', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": ""}', NULL, -1, -1, -1, false, true, 156, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000004', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 157, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000007', '{"born": "27.12.84", "town": "Hufffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 158, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000013', '{"born": "1986-12-25", "town": "Haasmoth", "region": "south", "street": "72 Velez Turnpike", "postcode": "", "given_name": "Tonii", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 159, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000014', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 160, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000019', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 WWarner Plains", "postcode": "56897", "given_name": "", "family_name": "Comppton"}', NULL, -1, -1, -1, false, true, 161, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000020', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Ilahyni", "family_name": "Murras"}', NULL, -1, -1, -1, false, true, 162, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000025', '{"born": "", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 163, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000027', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 164, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000030', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 165, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000035', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hilll", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 166, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000036', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 167, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000037', '{"born": "14.03.2", "town": "Ramschester", "region": "islands", "street": "3 Mullins Valey", "postcode": "78967", "given_name": "", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 168, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000039', '{"born": "1990-03-08", "town": "Goodmaville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "anna"}', NULL, -1, -1, -1, false, true, 169, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000040', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 170, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000043', '{"born": "28.06.66", "town": "", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Mwnn", "family_name": "Misty"}', NULL, -1, -1, -1, false, true, 171, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000044', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "704999", "given_name": "Harry", "family_name": "Fulller"}', NULL, -1, -1, -1, false, true, 172, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000046', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 173, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000047', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairiie", "postcode": "", "given_name": "Oneil", "family_name": "Thirizah"}', NULL, -1, -1, -1, false, true, 174, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000048', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": ""}', NULL, -1, -1, -1, false, true, 175, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000050', '{"born": "15.11.78", "town": "Davidsonmouth", "region": "islands", "street": "21 Valenzuela Mission", "postcode": "71797", "given_name": "Kahylah", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 176, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000055', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "266446", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 177, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000056', '{"born": "1955-01p25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 178, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000057', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "", "postcode": "40008", "given_name": "Krry", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 179, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000066', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 180, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000067', '{"born": "1972-02-15", "town": "Watmonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 181, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000069', '{"born": "10.11.08", "town": "Moralesvville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kahylah", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 182, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000073', '{"born": "1952-10-17", "town": "", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harrrington", "family_name": "Pahtty"}', NULL, -1, -1, -1, false, true, 183, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000074', '{"born": "0.03.93", "town": "", "region": "islands", "street": "144 Leon Green", "postcode": "796992", "given_name": "", "family_name": ""}', NULL, -1, -1, -1, false, true, 184, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000077', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shhores", "postcode": "118199", "given_name": "Dahvyd", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 185, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000080', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 186, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000083', '{"born": "1949-01-11", "town": "Hatfieldland", "region": "islands", "street": "187 Braeford View", "postcode": "77084", "given_name": "Krista", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 187, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000084', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Straveue", "postcode": "90075", "given_name": "", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 188, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000085', '{"born": "11.01.49", "town": "", "region": "islands", "street": "170 Vaughan Ville", "postcode": "26066", "given_name": "Baxtei", "family_name": "Roger"}', NULL, -1, -1, -1, false, true, 189, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000088', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rappid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 190, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000090', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 191, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000091', '{"born": "24.08.49", "town": "Goodmanview", "region": "islands", "street": "33 Kxdd Shores", "postcode": "", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 192, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000092', '{"born": "1994-01-26", "town": "", "region": "south", "street": "107 ihepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 193, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000093', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "", "given_name": "", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 194, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000096', '{"born": "1939-04-16", "town": "Reevessiire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 195, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000098', '{"born": "2086-12-24", "town": "Delgadosshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98998", "given_name": "Ralph", "family_name": "Hunt"}', NULL, -1, -1, -1, false, true, 196, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000101', '{"born": "", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Toom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 197, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000105', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "", "given_name": "Victor", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 198, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000107', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "786227", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 199, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000112', '{"born": "1972-08-03", "town": "", "region": "south", "street": "159 PeckvMission", "postcode": "28669", "given_name": "Earll", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 200, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000113', '{"born": "12.06.38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "2589", "given_name": "Maria", "family_name": ""}', NULL, -1, -1, -1, false, true, 201, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000114', '{"born": "0.02.02", "town": "", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audey", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 202, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000118', '{"born": "1955-89-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 203, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000124', '{"born": "21.04.76", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Klyntoun", "family_name": ""}', NULL, -1, -1, -1, false, true, 204, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000127', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 205, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000128', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 206, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000136', '{"born": "23.1.94", "town": "Ramoscchester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "ym", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 207, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000138', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnppike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 208, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000141', '{"born": "", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 209, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000142', '{"born": "939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr MMall", "postcode": "88282", "given_name": "Jacyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 210, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000143', '{"born": "1900-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 211, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000146', '{"born": "28.12.25", "town": "Wallaceberg", "region": "islands", "street": "15 Mccormiick Plains", "postcode": "46323", "given_name": "", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 212, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000147', '{"born": "1994-03-18", "town": "Huangfurt", "region": "south", "street": "114 Wagner Ferry", "postcode": "5600", "given_name": "Toni", "family_name": "Mahbney"}', NULL, -1, -1, -1, false, true, 213, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000151', '{"born": "21.06.74", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 214, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000152', '{"born": "27.12.84", "town": "Pattersrnfurt", "region": "islands", "street": "12 Sheppard Pike", "postcode": "", "given_name": "Yzahahk", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 215, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000157', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Shzrt Rue", "postcode": "", "given_name": "Harrington", "family_name": "Ztooahrt"}', NULL, -1, -1, -1, false, true, 216, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000158', '{"born": "1986-09-001", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "", "given_name": "Monique", "family_name": "Zamoba"}', NULL, -1, -1, -1, false, true, 217, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000159', '{"born": "1972-02-15", "town": "Watsonrurgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Mirand", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 218, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000162', '{"born": "1998-07-01", "town": "Hoovertown", "region": "south", "street": "33 Barr Miuls", "postcode": "94584", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 219, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000163', '{"born": "1947-08-08", "town": "Wernerrfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 220, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000168', '{"born": "16.08.76", "town": "Mathewsmouth", "region": "islands", "street": "195 Frazier Bridge", "postcode": "21061", "given_name": "Nicole", "family_name": "OOsborne"}', NULL, -1, -1, -1, false, true, 221, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000171', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "", "given_name": "sonathan", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 222, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000172', '{"born": "", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 223, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000174', '{"born": "2000-03-26", "town": "ennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Hary", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 224, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000176', '{"born": "5007-08-11", "town": "Whiteheaadview", "region": "south", "street": "159 Griffith Rapids", "postcode": "88122", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 225, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000178', '{"born": "13.10.85", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harringto", "family_name": "Stuart"}', NULL, -1, -1, -1, false, true, 226, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000181', '{"born": "17.06.55", "town": "Martinburgh", "region": "islands", "street": "", "postcode": "01730", "given_name": "Dahmoun", "family_name": "Speears"}', NULL, -1, -1, -1, false, true, 227, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000184', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "964403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 228, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000185', '{"born": "", "town": "Grosfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 229, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000187', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "8280", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 230, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000188', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "9195", "given_name": "Tom", "family_name": "Paync"}', NULL, -1, -1, -1, false, true, 231, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000189', '{"born": "1940-044-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Esates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 232, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000195', '{"born": "12.06..38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Mykhahil", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 233, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000196', '{"born": "1976-03-117", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "6890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 234, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000198', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Murray", "family_name": "Christina"}', NULL, -1, -1, -1, false, true, 235, NULL, false, NULL, NULL);
INSERT INTO er_store.records VALUES (1, 'right', '0000199', '{"born": "05.09.39", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Ossborne"}', NULL, -1, -1, -1, false, true, 236, NULL, false, NULL, NULL);


--
-- Data for Name: replay_ranks; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: replays; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: rescore_queue; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: resolutions; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.resolutions VALUES (1, '2027-01-04 16:13:18.570544+00', 1, 200, 1194, 109, 0, 0, 0, false, '2027-01-04 16:13:19.002929+00', 0);


--
-- Data for Name: review_fills; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: review_queue; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: score_sets; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.score_sets OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, false, 0.44083762411965793, '{"top_k":20,"ranking":"fair","context":false,"threshold":"auto","sensitive":{"column":["region"],"groups":null,"estimate":null}}', '', '', false);


--
-- Data for Name: scores; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.scores VALUES (1, '0000026', '0000032', 0.9844057256050043, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000060', 0.02322949446219957, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000173', 0.40520774601757925, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000160', 0.019844901261765396, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000060', 0.019952636990644864, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000173', 0.03324754817813619, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000075', 0.012660587493222726, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000140', 0.5654953875480436, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000099', 0.9472135293175369, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000032', 0.04787853513213936, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000135', 0.036586291896621805, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000000', 0.6621579367799376, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000023', 0.15108142785015877, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000070', 0.6911012148197921, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000110', 0.051318093049431225, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000011', 0.022819345602059084, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000075', 0.8530381424130156, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000011', 0.6823961023753969, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000099', 0.04973191904362951, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000140', 0.10371137133053453, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000070', 0.52414615647528, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000160', 0.010691926063447257, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000099', 0.06975732747280683, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000110', 0.5919602735173197, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000140', 0.9920730474160973, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000068', 0.3061197125289093, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000060', 0.045592616354116336, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000173', 0.044735092346672486, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000135', 0.013680872941558033, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000167', 0.9936251197711042, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000000', 0.6838194722994928, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000023', 0.9943958019019139, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000068', 0.982335079621329, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000167', 0.23129802474963143, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000041', 0.9889555780087237, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000005', 0.032287741797817814, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000041', 0.14970041979029142, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000160', 0.24757931478644604, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000011', 0.013609079320071842, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000005', 0.20734041711674997, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000135', 0.9949909593746337, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000005', 0.7560055159162905, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000000', 0.9916780506849939, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000023', 0.7049519570702011, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000045', 0.08950720294563749, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000167', 0.0462512447576848, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000045', 0.9585835466482966, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000075', 0.02096146914579134, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000025', 0.10701460116735484, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000030', 0.013778582480624576, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000040', 0.016629773729808114, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000105', 0.01643102805645905, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000127', 0.030627356185332633, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000143', 0.057512966276862185, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000171', 0.03641363162386561, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000184', 0.029800923697491318, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000003', '0000198', 0.018204729415998565, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000007', 0.014745538447959939, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000014', 0.025015479090557867, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000020', 0.04341355551034517, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000043', 0.03491614399340545, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000066', 0.02325256201021893, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000075', 0.013976464453074494, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000092', 0.016164762806449517, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000107', 0.021886646201029817, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000158', 0.0625317645835275, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000174', 0.01739465050164998, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000006', '0000198', 0.03230385734774194, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000019', 0.0580021618352706, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000027', 0.025148467101470107, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000047', 0.024667155332339485, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000077', 0.08719642758341731, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000083', 0.06412550204102702, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000085', 0.06049381025857814, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000091', 0.133892077615222, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000098', 0.01509410133269441, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000151', 0.015204201263952586, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000008', '0000181', 0.012647905619516132, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000027', 0.020767134998949142, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000030', 0.010938558499329407, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000046', 0.05277240324076283, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000050', 0.040216852323061346, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000088', 0.01950912358945051, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000096', 0.14644284868603022, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000099', 0.026460430787736383, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000142', 0.9759604969963455, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000146', 0.02726305279812484, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000158', 0.010275176900545384, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000178', 0.02070368442897081, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000009', '0000199', 0.06469223531039102, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000001', 0.01385701493812436, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000005', 0.07164631185350555, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000013', 0.03707081558195999, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000047', 0.027711318609854686, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000066', 0.10625320384355161, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000101', 0.023900951565351266, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000107', 0.9867764341176809, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000160', 0.011523017330756167, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000162', 0.1874915723161327, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000167', 0.05750101064223748, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000010', '0000188', 0.01133794135403702, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000001', 0.058173561607503546, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000007', 0.9928355704519187, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000019', 0.016550838048617428, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000047', 0.048117916443048074, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000055', 0.010885074859125562, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000075', 0.028974965665165314, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000098', 0.019831473641898315, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000152', 0.1449492546037788, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000157', 0.03008653099848145, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000012', '0000176', 0.007866781430659943, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000001', 0.010393667737108783, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000013', 0.025409900030541787, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000025', 0.025329880035078366, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000037', 0.02576775993376874, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000047', 0.1137116977523659, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000057', 0.030148610811166765, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000113', 0.43828147674762813, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000136', 0.013941442863853194, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000138', 0.01154193549786725, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000015', '0000195', 0.03345419137901351, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000011', 0.03202289290886571, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000014', 0.01231444599406271, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000077', 0.062409495556761625, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000083', 0.8425231501389214, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000085', 0.2728947545577686, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000091', 0.06954877262454165, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000093', 0.04542208287230788, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000135', 0.011141361055837212, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000158', 0.010826072525447329, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000016', '0000187', 0.016776487694767122, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000013', 0.010930630066317311, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000023', 0.028825127135137615, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000039', 0.9953222028538089, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000041', 0.014727168339356226, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000060', 0.01505923940442662, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000066', 0.03170568716527504, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000074', 0.06167104091026577, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000077', 0.019364771339773577, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000091', 0.022522865311054577, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000112', 0.03190581075746572, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000124', 0.011491955587175948, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000017', '0000147', 0.05203095263206382, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000000', 0.052623961354112854, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000025', 0.9688546536933524, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000030', 0.015109840787465629, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000040', 0.018746622328559507, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000074', 0.06654637780339984, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000084', 0.013106570225598722, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000113', 0.008834392375744708, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000140', 0.042677767315669565, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000143', 0.02857737052706018, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000195', 0.012644657726061194, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000018', '0000198', 0.015592612473405222, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000001', 0.012768804892581545, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000007', 0.1020675574005598, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000047', 0.7745153157938042, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000096', 0.20826058130357025, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000101', 0.02586402219391958, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000107', 0.022316096182385853, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000113', 0.06989817518207546, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000152', 0.009966393653974517, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000162', 0.032940883016646584, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000021', '0000196', 0.013632572838289034, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000007', 0.03200787932350098, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000067', 0.014547414152440149, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000075', 0.01827727854749964, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000080', 0.013419719806148735, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000084', 0.032566571502017555, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000090', 0.0268511131672681, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000107', 0.022023652031466695, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000143', 0.016899641720728175, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000152', 0.035617682657311675, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000172', 0.938474706735907, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000022', '0000181', 0.046620722728596624, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000007', 0.027485437226899972, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000047', 0.02454140636432365, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000069', 0.01115760051742571, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000075', 0.11239182209667749, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000090', 0.02543223228127688, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000118', 0.019955886816103677, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000157', 0.02526780306474891, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000158', 0.0290141555091878, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000185', 0.965394110277072, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000024', '0000189', 0.014052798887808889, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000001', 0.013216721331786219, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000005', 0.013424395369787108, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000048', 0.006750905598183797, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000083', 0.0271822646757246, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000085', 0.01976275246054057, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000135', 0.008434352317327276, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000136', 0.015464307325434155, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000026', '0000188', 0.019943850428668846, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000002', 0.027291392013848278, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000025', 0.02477686385956913, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000046', 0.00985515479589933, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000055', 0.02857395193555553, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000069', 0.045479009303345905, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000085', 0.030219554823659626, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000135', 0.037124185794380545, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000163', 0.025919058353290603, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000167', 0.012824744591948085, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000176', 0.6106212201453505, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000028', '0000189', 0.021870946665037475, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000000', 0.03675409912189354, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000011', 0.026760537464909792, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000023', 0.030606919729605095, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000044', 0.028471119378773377, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000046', 0.9901864540613389, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000088', 0.03515058520412438, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000142', 0.047773202321319, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000160', 0.04923166190802899, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000162', 0.02002649237028864, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000029', '0000188', 0.027242462496940557, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000001', 0.013409275425331543, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000027', 0.021488072811319276, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000074', 0.7999090562809047, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000084', 0.021232923847196373, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000096', 0.032578577535308996, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000107', 0.01592620349365528, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000113', 0.008633883086874846, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000143', 0.01754357089412341, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000151', 0.033175392570239756, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000168', 0.027309260496184116, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000031', '0000199', 0.01871385981152323, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000027', 0.020193071696564955, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000039', 0.015361281886371213, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000040', 0.13667443551570604, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000047', 0.02317109395782147, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000098', 0.028961453403308406, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000112', 0.02474542046212222, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000151', 0.019186491968360142, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000033', '0000181', 0.01578735211900928, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000002', 0.993722980141527, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000011', 0.02345825667029432, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000035', 0.023842681027201294, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000040', 0.019733019836315223, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000045', 0.02552388444743267, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000073', 0.02012766112949262, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000074', 0.010381983213324467, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000099', 0.04026212200843468, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000114', 0.011597426728009405, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000143', 0.018261976926678462, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000176', 0.0204113437946928, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000178', 0.01564206137315307, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000034', '0000188', 0.02036335633209272, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000011', 0.03620114799942457, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000014', 0.020341554332933404, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000020', 0.012248221745684117, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000043', 0.012302970152160704, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000048', 0.019704112256799234, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000067', 0.0661054562660265, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000068', 0.011252367324529094, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000080', 0.04077459981172163, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000112', 0.06373346526431539, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000159', 0.06585265734460992, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000162', 0.043225527489534635, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000171', 0.13239655572391731, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000172', 0.025506991248869623, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000184', 0.9839055300692222, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000038', '0000199', 0.03386748719793768, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000014', 0.008838180416891597, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000035', 0.06421311036191742, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000067', 0.010607101956583013, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000074', 0.010370300756454922, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000099', 0.026133324063299664, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000110', 0.025157546822716724, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000118', 0.029590844719593366, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000135', 0.009927304494125462, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000141', 0.024896602422788308, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000143', 0.022578977965253225, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000185', 0.039358991593131824, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000042', '0000189', 0.9914952382231892, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000002', 0.013139464315954223, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000019', 0.016878212756601608, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000030', 0.05597175766928121, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000050', 0.02012641756918239, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000068', 0.031249975902393423, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000069', 0.018505687557627885, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000073', 0.07709379063533395, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000101', 0.028095957737871036, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000141', 0.02884250639130608, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000157', 0.022633038348019253, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000178', 0.9770768039329935, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000049', '0000196', 0.01329876625604207, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000019', 0.04047183182521483, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000037', 0.020977797672857047, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000047', 0.009927573390991104, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000050', 0.026110962280952558, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000083', 0.015759124951994673, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000101', 0.9437820316037778, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000151', 0.027217186927255853, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000158', 0.013943705384785598, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000185', 0.02535320663670446, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000188', 0.039184520245794593, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000051', '0000196', 0.011052079706163526, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000035', 0.015579524135827565, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000045', 0.036852486755176495, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000050', 0.013815280579883288, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000066', 0.027923308713058412, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000070', 0.011302807251120218, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000141', 0.9368507788486621, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000163', 0.9921716289860436, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000168', 0.06359318706063675, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000189', 0.03665703014274843, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000052', '0000199', 0.03317985298212827, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000005', 0.014435039747615558, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000007', 0.03636471550346093, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000011', 0.013185182455115308, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000027', 0.025844654548560463, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000037', 0.023916732053650386, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000070', 0.01688772641170776, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000114', 0.011167606921462734, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000136', 0.014566733501640351, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000151', 0.02495138458467562, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000157', 0.032874722594412424, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000188', 0.02292647384447966, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000053', '0000196', 0.029650344514854116, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000001', 0.07064701182573528, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000007', 0.1860576485637177, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000019', 0.021687724800074828, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000047', 0.044075100590877034, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000055', 0.010915324193189177, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000075', 0.027566119525674906, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000098', 0.020387912885462416, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000152', 0.19456127746057958, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000157', 0.028739319212750622, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000054', '0000176', 0.007848692989762053, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000027', 0.021502517576696065, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000057', 0.021841466031204078, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000074', 0.022673484947346192, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000092', 0.11667725474818923, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000093', 0.8510995457168478, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000136', 0.1806068286363749, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000147', 0.07125307888455756, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000151', 0.020102945278094215, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000174', 0.03234597441466873, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000058', '0000187', 0.015581995574580848, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000001', 0.032694003583001355, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000030', 0.01940305633901259, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000032', 0.020836349496878993, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000037', 0.017245359520027575, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000040', 0.04564395099303989, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000075', 0.027942249256426237, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000101', 0.08332061068799464, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000136', 0.02823438737530276, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000143', 0.011891121574174999, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000168', 0.017056228171355416, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000059', '0000188', 0.9929188711484971, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000005', 0.03394717307397394, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000032', 0.024413944435639184, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000036', 0.047001590483189644, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000040', 0.06710261030810681, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000048', 0.01500646798951753, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000056', 0.9700384330021734, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000069', 0.009237847513534531, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000107', 0.02981925364415253, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000118', 0.09015795076085281, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000138', 0.07522338871077518, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000167', 0.028715786391132838, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000181', 0.06671559219980776, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000061', '0000195', 0.00975940332808525, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000014', 0.010970363501597049, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000041', 0.00913520880726188, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000077', 0.06039631778424076, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000083', 0.18612456964443463, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000085', 0.5034638948848441, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000091', 0.06421837156649009, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000093', 0.04560311848215254, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000135', 0.011758034527600063, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000158', 0.0109496972545067, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000062', '0000187', 0.018342299277195842, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000019', 0.03380970805170618, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000057', 0.9489752041189302, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000084', 0.03916959735228406, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000093', 0.03245781515613756, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000096', 0.03807244020129339, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000098', 0.022128767630327752, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000128', 0.3973001036503853, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000142', 0.02190434833363587, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000147', 0.15656492584372678, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000063', '0000196', 0.01737064827119894, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000013', 0.07035838251264757, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000068', 0.07750929713769042, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000069', 0.009324776291867932, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000070', 0.07057875639178761, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000092', 0.0159044648370929, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000118', 0.01678593149704217, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000141', 0.027670510487293402, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000157', 0.022210194942179188, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000158', 0.9773975164609782, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000185', 0.04990649066776118, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000189', 0.01210486639445329, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000064', '0000199', 0.023670371894103263, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000001', 0.7611426900520566, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000007', 0.07106722584687133, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000013', 0.017500730395057812, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000032', 0.01922254501673765, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000043', 0.024651459938581873, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000066', 0.010215643702106402, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000074', 0.015822579608360195, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000092', 0.028398968651056556, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000093', 0.0427631392496194, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000107', 0.015231351664279923, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000110', 0.013579257498474703, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000146', 0.011003500836488815, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000152', 0.07578984414528032, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000065', '0000188', 0.04064695696759718, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000014', 0.06455853635763485, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000044', 0.9938647366481198, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000045', 0.1477366645468942, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000083', 0.0358250004306532, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000085', 0.02368619086862208, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000088', 0.016062434008211973, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000157', 0.012434828472457573, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000174', 0.019561726610259247, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000176', 0.00847471617038784, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000071', '0000187', 0.025776252160175334, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000001', 0.008132085887436878, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000007', 0.019232649121616832, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000035', 0.9924814703282993, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000048', 0.007158009696455658, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000055', 0.020649081362160843, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000080', 0.015623639932495268, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000083', 0.018052329128555825, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000110', 0.034212315140696274, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000146', 0.031154154070264534, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000160', 0.011099463452069, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000072', '0000189', 0.06874163592642957, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000007', 0.03303039942232756, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000014', 0.01149381142836538, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000019', 0.04301235341755379, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000030', 0.022964864780388297, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000044', 0.009709734316271442, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000050', 0.015357028528797027, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000055', 0.024995279762489143, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000060', 0.016781080169643924, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000069', 0.028416700726973866, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000073', 0.014280743907531215, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000077', 0.010482719564005904, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000090', 0.15204874869599846, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000091', 0.011244197406945045, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000124', 0.010081476447374456, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000152', 0.03364705498058193, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000157', 0.7460810065643461, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000162', 0.024704667616112466, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000176', 0.01769887600337931, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000076', '0000178', 0.03419562226913339, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000004', 0.9668554120366887, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000023', 0.012129928934699304, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000041', 0.020005062666700386, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000050', 0.030665928988863434, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000055', 0.010858530199965136, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000083', 0.017933220123999116, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000085', 0.021952482664971126, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000088', 0.011040884111060767, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000105', 0.15238535927241073, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000127', 0.24450799050489253, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000140', 0.015775194165222946, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000078', '0000173', 0.013043715734445708, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000011', 0.016178091576560846, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000027', 0.03320359783050159, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000037', 0.04391911131499492, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000044', 0.02552815631605969, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000075', 0.0170614740297173, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000112', 0.030050728547371144, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000136', 0.033847120882774626, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000174', 0.02979024575625127, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000188', 0.014474209979788493, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000189', 0.011998330925383358, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000079', '0000195', 0.017126239919813744, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000020', 0.34619886473933126, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000027', 0.032342861300726354, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000057', 0.024186898579645316, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000068', 0.04048636243609143, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000069', 0.016060444779460253, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000070', 0.03346087421108278, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000074', 0.01730680392277221, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000114', 0.019462873530574885, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000128', 0.017775475423838397, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000147', 0.013373734822863597, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000198', 0.7129079676243325, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000081', '0000199', 0.013216719963850241, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000019', 0.027566775638298277, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000020', 0.01686247475946644, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000057', 0.36677072305995073, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000084', 0.030071810135755158, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000093', 0.02240656526871379, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000096', 0.029111048265637523, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000128', 0.9918856984943113, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000152', 0.012655242645900695, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000167', 0.015226466739978177, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000196', 0.017175536572012762, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000082', '0000198', 0.017382461516505566, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000027', 0.01936211535118262, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000046', 0.020808476532080334, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000047', 0.011947257862509669, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000098', 0.014217550872098986, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000112', 0.01737870870918461, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000140', 0.023551612701330483, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000151', 0.012857955313778868, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000171', 0.04024658831464952, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000184', 0.025848432748690184, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000086', '0000185', 0.02632051117669213, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000019', 0.22157255233318554, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000036', 0.011268014430259387, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000039', 0.012406372083228985, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000048', 0.050399331188179124, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000050', 0.0569216528199709, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000056', 0.012517087064136869, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000060', 0.018216256970747757, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000069', 0.9842679543261925, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000085', 0.034849217196554184, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000135', 0.04140416699276685, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000176', 0.03555524852534364, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000087', '0000185', 0.031970129319992824, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000019', 0.03819272863808736, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000057', 0.020049269036563948, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000073', 0.03300878093423261, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000074', 0.02438699019882661, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000096', 0.033092330321846, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000098', 0.009878581145923217, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000101', 0.027985520090484238, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000124', 0.05685716321053608, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000128', 0.017746106749458247, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000146', 0.017806050443424353, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000168', 0.09620799502736603, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000089', '0000196', 0.9643925317840233, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000002', 0.008270856633608792, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000004', 0.015883786020201785, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000013', 0.03888648428820164, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000056', 0.07611000192033793, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000060', 0.015464864488565903, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000067', 0.022647380014232072, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000080', 0.019828513219133717, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000088', 0.014241694744045281, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000090', 0.012029673375677114, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000105', 0.015395054973884627, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000113', 0.0098698097124114, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000118', 0.36150752722639834, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000138', 0.9916267293265563, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000147', 0.04637888409470251, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000159', 0.02288200978489106, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000173', 0.015265811286556998, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000181', 0.07360413295675891, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000094', '0000195', 0.012494581333052231, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000037', 0.021205549952115512, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000039', 0.024758004105998724, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000044', 0.030889956870718938, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000055', 0.10778109953420083, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000068', 0.014022733729741024, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000070', 0.013663686847261625, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000110', 0.011527864289847692, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000141', 0.026051710934806186, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000163', 0.010390343782575626, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000174', 0.9919022714874396, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000178', 0.013716374738863644, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000095', '0000181', 0.010440971355781339, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000013', 0.07655024221433189, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000027', 0.029876116904570687, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000044', 0.025499379790789842, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000045', 0.054004543162556796, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000080', 0.009821406560845725, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000092', 0.04226993076437934, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000093', 0.01959435968377128, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000151', 0.009998171263158837, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000158', 0.046317592364649864, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000097', '0000187', 0.9876242057900365, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000023', 0.026162218526848975, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000055', 0.010076067876392675, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000067', 0.016821734281744993, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000085', 0.015549070221998126, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000107', 0.05290821033631015, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000162', 0.016768265407646785, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000100', '0000171', 0.0438123844870072, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000004', 0.015923856860137347, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000039', 0.03145341178235706, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000046', 0.030157205631849704, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000073', 0.009093668882904714, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000099', 0.026974475527941535, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000105', 0.011362601113460753, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000118', 0.01683587225371863, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000172', 0.024096219731878477, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000173', 0.02113867221473023, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000102', '0000189', 0.013767182294630502, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000036', 0.015203407403576239, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000050', 0.029640824245204308, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000077', 0.017543071544436677, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000080', 0.024048495969209358, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000083', 0.019089140976876074, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000091', 0.062439872362814126, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000124', 0.6751361267482929, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000151', 0.07993214013926121, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000162', 0.015452944116826395, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000168', 0.08570869032407583, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000181', 0.016730222320695015, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000103', '0000196', 0.07792646525787261, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000020', 0.02373698345671998, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000036', 0.016612028621526154, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000043', 0.9100682833314948, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000048', 0.013525079864419955, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000056', 0.013300532156464198, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000066', 0.022843853347427803, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000080', 0.02444277930163556, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000127', 0.06575553812721983, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000135', 0.017990963471411776, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000146', 0.025246621957055994, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000151', 0.026053041576019047, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000178', 0.012352684126280638, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000187', 0.012278685100673757, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000104', '0000199', 0.016819299326717312, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000014', 0.025054387465668765, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000020', 0.034233438719339246, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000085', 0.010327537579502609, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000093', 0.024619162054287352, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000158', 0.05516090116441122, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000167', 0.05180541170135155, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000171', 0.029539798613265437, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000174', 0.015148880329722777, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000184', 0.009632678819406803, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000187', 0.07265483300225074, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000106', '0000198', 0.03224969672844326, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000004', 0.0118200610795721, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000014', 0.03363201078927782, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000032', 0.008888762989034684, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000037', 0.019751422816584256, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000048', 0.0700619514356288, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000055', 0.0247937358713261, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000069', 0.02986949637942434, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000074', 0.014295840725911516, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000085', 0.01957983109961253, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000108', '0000114', 0.02901740793514063, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000002', 0.010237416696282777, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000005', 0.02053419148213492, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000013', 0.03044480486605384, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000027', 0.0304095254482651, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000035', 0.014316857964517963, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000057', 0.1555563403876204, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000092', 0.08574196760076941, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000093', 0.16185327906368496, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000112', 0.022552486573636593, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000128', 0.11627109118165381, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000136', 0.08134730595917443, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000138', 0.034827712915118755, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000109', '0000147', 0.953089700998858, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000019', 0.045724212743688764, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000047', 0.023531659985170015, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000075', 0.009560076802985632, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000080', 0.019313966433984732, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000090', 0.9924669075699444, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000138', 0.012162230590606532, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000157', 0.14718012708054648, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000162', 0.052879961861921516, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000172', 0.027910419023485646, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000111', '0000173', 0.0354854100386451, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000005', 0.014694113318514347, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000019', 0.9360108184386916, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000057', 0.028901515764538137, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000069', 0.10786043345385933, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000090', 0.03033692406113904, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000096', 0.046724238997724266, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000098', 0.020344956417745544, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000101', 0.027756503950933594, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000113', 0.008257362744823426, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000128', 0.025549012659537778, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000146', 0.01558819623100509, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000115', '0000196', 0.058341067069791544, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000004', 0.011975753817638981, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000023', 0.026358077570240366, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000055', 0.011334898986846823, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000067', 0.0146958892305885, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000080', 0.01422398695478905, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000107', 0.07458354508900344, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000116', '0000162', 0.0181721922078223, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000023', 0.02233851791833662, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000039', 0.1077004982843091, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000041', 0.016863402093177673, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000055', 0.014224399250265614, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000060', 0.015621371988623024, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000066', 0.023479706937035105, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000067', 0.05524597059509742, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000073', 0.01755679119302872, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000077', 0.032754810155351574, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000091', 0.028704392987173456, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000112', 0.7398518015683072, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000124', 0.018689289544955925, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000147', 0.021653788274722183, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000159', 0.07017974780166365, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000171', 0.0686075834543724, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000117', '0000174', 0.02413696871498041, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000004', 0.19694085996585384, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000023', 0.011228411204354435, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000041', 0.016733579551713767, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000050', 0.02630471044834577, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000055', 0.010303164873059878, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000083', 0.0194540569691376, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000085', 0.020410887171140268, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000105', 0.9853133267484364, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000127', 0.02201814793695071, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000119', '0000140', 0.015908872415788897, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000000', 0.05011349928229941, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000005', 0.018258372022486567, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000025', 0.05608239884380668, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000084', 0.9778442124926489, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000101', 0.02415672057657629, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000128', 0.02255115526080027, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000140', 0.046155134501365026, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000143', 0.06749478817629084, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000172', 0.03713481905469046, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000181', 0.031038647386300303, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000185', 0.026695572017857567, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000188', 0.015558062374093087, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000120', '0000198', 0.022581729410524314, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000002', 0.012412130157668072, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000013', 0.011802354106738827, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000048', 0.029658553942443194, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000067', 0.12341549445415569, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000112', 0.05429657123088696, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000114', 0.019983002457213152, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000138', 0.020287825162491283, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000159', 0.9847971091997412, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000160', 0.016437727348342458, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000171', 0.06146100692263365, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000121', '0000184', 0.05286802785778006, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000011', 0.020516327927528815, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000036', 0.03772182870825752, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000039', 0.018585000350954062, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000050', 0.029205829445337478, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000077', 0.8434806588890613, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000083', 0.08310067631934288, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000085', 0.08830610918512363, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000091', 0.14970882210809883, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000096', 0.030291623227957542, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000124', 0.03208150532279392, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000162', 0.012165803764643908, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000122', '0000163', 0.03297729742038314, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000011', 0.04782272465459224, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000014', 0.02159092404269227, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000020', 0.013471606420672879, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000043', 0.01357189058084953, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000048', 0.019953670832448877, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000067', 0.09190786781484624, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000068', 0.02515721179434643, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000112', 0.06524650685061871, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000159', 0.06722319385062325, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000162', 0.013241104850781534, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000167', 0.04063808581796483, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000171', 0.9800739259959907, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000172', 0.029779499781763318, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000123', '0000184', 0.09714961720792359, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000000', 0.04041780166908076, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000020', 0.5820374577831624, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000025', 0.10593828629687992, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000027', 0.025553274250179003, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000030', 0.013319814789097151, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000040', 0.019134199483956397, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000057', 0.020079213641002687, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000068', 0.03441274207655779, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000070', 0.0369183124183456, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000114', 0.014202702167804783, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000128', 0.01706742221242171, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000140', 0.03231098269647618, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000143', 0.02838159523892286, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000125', '0000198', 0.9656530298740926, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000004', 0.015662998194508074, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000025', 0.08025076148037254, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000030', 0.024047473754691226, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000046', 0.03392280898769983, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000099', 0.030805417095358122, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000105', 0.01228187566786816, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000110', 0.018384795232146003, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000143', 0.0268248885263051, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000173', 0.02045149041474741, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000198', 0.01829034908326788, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000126', '0000199', 0.022274334920526308, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000035', 0.02130918074093866, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000055', 0.9900617695512798, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000060', 0.015940587034567653, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000085', 0.013991360410858342, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000092', 0.019365546057606587, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000099', 0.01297859487188192, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000105', 0.011336941383561068, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000113', 0.006910011601121124, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000127', 0.012586272180298853, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000135', 0.02705556770788506, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000157', 0.02878215527576771, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000129', '0000174', 0.11595990272523758, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000001', 0.00802604106707615, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000039', 0.034196492396532496, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000043', 0.022464306703508057, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000066', 0.9886018844023288, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000080', 0.03720634052233747, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000091', 0.025825732484117358, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000107', 0.08690144816223937, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000160', 0.011170302547168937, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000163', 0.030227598873219616, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000168', 0.030076825218873383, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000130', '0000195', 0.011024700294002515, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000056', 0.08503722920158813, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000067', 0.013899896719733308, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000073', 0.05097711255652748, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000080', 0.016363039627168292, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000084', 0.04087712318676889, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000118', 0.08797912450246559, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000138', 0.07972384953482557, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000143', 0.01369662208155167, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000160', 0.03180970257743288, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000172', 0.9338997076295233, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000131', '0000181', 0.9530575735248961, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000005', 0.024135524809091657, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000014', 0.028648433188361234, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000023', 0.018559155726291424, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000056', 0.09726245101668604, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000084', 0.018035602176842042, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000118', 0.9575078897257138, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000138', 0.18134809979268762, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000158', 0.021145516244269847, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000181', 0.08584503687447663, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000185', 0.04576778272564627, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000132', '0000189', 0.019720416451235637, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000013', 0.021159787450436097, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000025', 0.02718833046377717, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000037', 0.020110303950108776, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000047', 0.08863535249061812, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000057', 0.028919781344646296, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000113', 0.9897392174344025, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000136', 0.01163788938127304, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000138', 0.01215181340623123, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000152', 0.027789821104119622, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000181', 0.02834382219500656, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000133', '0000195', 0.025549805507504544, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000027', 0.02915709806657431, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000046', 0.03497741091832126, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000050', 0.014228320447863686, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000074', 0.049620508385201115, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000088', 0.9931169085368855, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000110', 0.011422258567684822, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000112', 0.021197489244776182, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000127', 0.012560655731446586, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000142', 0.017518680029845603, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000151', 0.01338214598094704, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000134', '0000176', 0.0253069985358082, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000001', 0.03345989503606624, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000014', 0.014688235611847233, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000020', 0.010312870624855098, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000080', 0.03655082336067029, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000090', 0.03828291903234109, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000098', 0.024193730767449625, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000107', 0.15149132299187398, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000162', 0.9427375271905379, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000171', 0.014608969616871387, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000137', '0000184', 0.045124221519413525, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000027', 0.11671764593676702, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000036', 0.9897726504859456, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000045', 0.033247022389912374, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000048', 0.01738913555049189, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000056', 0.0564158891654331, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000069', 0.0107308509145417, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000077', 0.03453014643754224, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000091', 0.03558599381003797, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000096', 0.14165386548779194, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000152', 0.01071947764107113, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000139', '0000168', 0.07209391420884041, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000027', 0.014817775070211092, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000055', 0.018703364433699677, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000090', 0.010819040893947723, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000092', 0.9807698977671754, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000093', 0.47180413662950416, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000136', 0.12114046992192325, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000147', 0.07073337296438889, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000151', 0.014532421138794124, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000174', 0.02383327381575923, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000144', '0000187', 0.045827844236030243, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000025', 0.03646220399192331, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000032', 0.009213927765798035, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000035', 0.00909019228399293, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000036', 0.014578198934404147, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000048', 0.9917442367288545, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000056', 0.01630914530443734, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000069', 0.058403681587575924, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000114', 0.09571921740491797, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000135', 0.08634748760417553, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000159', 0.03423835084809823, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000171', 0.025893585056680754, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000181', 0.014393670110959161, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000145', '0000184', 0.021282125112971503, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000019', 0.059317428965352546, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000036', 0.054831012977572834, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000047', 0.06638114162444302, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000057', 0.022893959838222733, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000096', 0.9255328052208609, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000098', 0.009812915243730772, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000101', 0.028415059548005436, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000113', 0.05216008828346981, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000128', 0.018121242108949664, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000141', 0.02527829874486675, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000142', 0.01868319065852592, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000143', 0.021967349186885286, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000146', 0.02040763279453698, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000160', 0.018523602079988974, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000195', 0.013688741819327903, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000196', 0.021178032598300898, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000148', '0000199', 0.07756765709895308, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000036', 0.03418484149254688, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000039', 0.018869060943106437, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000050', 0.013590870418964125, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000066', 0.024914053789529243, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000077', 0.14802706052235667, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000083', 0.0846021712516199, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000085', 0.07342622574267119, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000091', 0.9806248521389396, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000096', 0.024725611777059637, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000124', 0.0337078478353068, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000163', 0.036793550779911546, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000149', '0000174', 0.010453684083726975, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000014', 0.9916702962399092, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000044', 0.05926492691467542, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000068', 0.024345438822945882, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000070', 0.03301654489208356, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000084', 0.03649783227878906, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000118', 0.01249303435674315, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000135', 0.03375583260846491, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000157', 0.01200813257068167, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000171', 0.02248776051608353, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000184', 0.018191679986022984, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000150', '0000189', 0.00959764754527538, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000036', 0.06382512031163357, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000043', 0.020094160612449844, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000069', 0.010408052910846887, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000124', 0.06275020834669603, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000141', 0.07507272206566058, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000163', 0.07400094563478428, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000168', 0.8908875296981404, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000185', 0.024080436122285248, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000196', 0.07712691096929816, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000153', '0000199', 0.0906330612448749, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000007', 0.05522339455232634, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000032', 0.01905798077698513, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000037', 0.04002344270293171, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000075', 0.01577661677699583, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000092', 0.052153529311823925, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000093', 0.16191467627723247, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000136', 0.3371986503739091, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000138', 0.032256514880909554, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000147', 0.1143226294720801, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000152', 0.06473150960356495, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000188', 0.01379733159220404, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000154', '0000195', 0.015054044703766296, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000005', 0.014475218673738228, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000020', 0.0311182999507716, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000032', 0.017443560875320962, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000046', 0.03891726502329107, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000048', 0.08237283913265571, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000110', 0.01958954956327961, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000114', 0.921821249637787, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000158', 0.010262082175402901, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000159', 0.025838364658542227, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000155', '0000198', 0.035940491789091714, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000035', 0.01560081811021053, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000041', 0.01677882625990922, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000066', 0.03720634052233747, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000080', 0.9915223968096252, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000090', 0.019313966433984732, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000092', 0.009502466712221849, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000124', 0.01856357865288478, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000138', 0.020238062533108576, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000160', 0.0187933657993789, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000162', 0.04971660821998168, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000172', 0.02770794924540352, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000156', '0000184', 0.036585402283608244, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000002', 0.01897193798967101, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000019', 0.02100146837486528, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000027', 0.02382104347939649, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000044', 0.012843863712426904, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000056', 0.01569364748440128, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000069', 0.0164060961732016, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000073', 0.9525587257685201, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000101', 0.03702543614745074, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000128', 0.011790788326361, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000141', 0.02955669294481765, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000157', 0.020460816586747727, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000178', 0.12017059797308594, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000161', '0000196', 0.01431113324509677, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000027', 0.03164384029238112, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000050', 0.027080974801058554, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000068', 0.020035873041868945, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000075', 0.01792478563935478, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000088', 0.013475176746616229, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000093', 0.026370313318886777, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000112', 0.019190881756113852, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000135', 0.024721049006884627, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000142', 0.011044556165440587, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000151', 0.9913948839907775, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000168', 0.03489380399571017, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000176', 0.011095374041909255, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000164', '0000187', 0.009596367663747534, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000004', 0.023118093214112675, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000048', 0.010240088379599274, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000050', 0.021941047160762905, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000093', 0.015240728108594065, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000105', 0.01863029010889386, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000127', 0.026095267932588585, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000146', 0.12223469391300387, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000163', 0.010519767033604454, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000165', '0000187', 0.014121607765793336, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000002', 0.017957236562844783, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000004', 0.01995848524439689, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000013', 0.9803176322006766, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000041', 0.04644909203685944, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000045', 0.017609606157752464, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000060', 0.013997709195608691, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000067', 0.01224439661578968, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000088', 0.011461795889134953, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000090', 0.010566092967078949, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000098', 0.01789955759225285, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000105', 0.019138129789583617, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000113', 0.01527057997028204, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000127', 0.03860466435173487, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000138', 0.05430267515520035, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000147', 0.04001784009632698, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000152', 0.06058460821065446, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000158', 0.055555839086991764, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000159', 0.012528593897865632, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000173', 0.011304803491772373, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000187', 0.06746202914679561, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000166', '0000195', 0.012407839461242123, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000011', 0.015241371390194262, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000027', 0.0356494316989426, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000045', 0.15539726319903546, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000046', 0.016992084926128064, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000050', 0.7415727302825861, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000056', 0.013343032143795784, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000069', 0.043119999297872996, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000083', 0.02419141421159346, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000098', 0.010805250604435716, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000124', 0.014223105795276027, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000142', 0.03197237550057078, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000159', 0.05193735395942298, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000172', 0.03530858522874541, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000176', 0.014581401547967937, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000169', '0000178', 0.014810408289175184, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000002', 0.024156183407495764, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000030', 0.026339305461698118, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000055', 0.009378335326887756, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000067', 0.015025008300404435, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000069', 0.02106488036285855, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000118', 0.026873794706194186, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000170', '0000142', 0.02640457041769658, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000000', 0.035811032274457096, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000002', 0.017081936684829376, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000005', 0.01247795911248793, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000025', 0.05824081220489448, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000032', 0.06222372302351463, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000056', 0.01689948127189616, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000084', 0.031821304431787954, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000140', 0.0630781170606228, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000143', 0.9827668995205491, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000172', 0.038514863580237944, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000181', 0.02415436503557347, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000185', 0.02735798138922874, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000188', 0.014715571325314848, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000175', '0000198', 0.01600440826664679, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000000', 0.0259605932966103, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000025', 0.029504906633501967, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000030', 0.9913472237664878, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000040', 0.028032289173983146, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000099', 0.03863609632665956, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000140', 0.013417617705566522, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000142', 0.011337259516313364, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000178', 0.05281229437210955, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000188', 0.020144979118609053, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000177', '0000198', 0.012799681278132472, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000000', 0.0233232720564812, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000005', 0.042301817902413594, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000011', 0.04678730906701935, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000023', 0.02198576185175869, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000043', 0.016011600375151293, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000069', 0.009334004114792127, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000096', 0.1695496514374764, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000141', 0.08026307501824216, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000158', 0.025739723759226948, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000167', 0.038509660495410186, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000168', 0.05162386834838509, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000179', '0000199', 0.9941562398643881, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000001', 0.03408583206945194, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000032', 0.024010848194898567, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000035', 0.01977467765658973, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000041', 0.07291476706261463, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000043', 0.04778269839376188, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000066', 0.019834552547168028, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000074', 0.014324485881263426, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000107', 0.009087338811551198, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000110', 0.013961592307190435, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000146', 0.1293293862403321, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000152', 0.02911665526567882, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000173', 0.07713146202258615, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000180', '0000188', 0.02316067637366572, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000004', 0.0863864045865178, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000023', 0.013646737415419921, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000041', 0.024498044951729935, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000043', 0.06896025666875918, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000045', 0.01674984672984009, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000055', 0.011910732376368575, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000073', 0.03513823543039282, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000088', 0.012590647510733086, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000105', 0.019331072861061734, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000127', 0.9905124235446983, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000140', 0.0293785348975814, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000182', '0000143', 0.016283521588066743, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000013', 0.012238878608733498, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000023', 0.017450737840578927, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000067', 0.9900147045345828, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000099', 0.01774425170466385, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000112', 0.054413119844403425, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000114', 0.019903876315615243, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000138', 0.02108775077199842, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000159', 0.14221078291849681, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000160', 0.017024818277458793, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000171', 0.08670406708531567, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000183', '0000184', 0.05512741647468454, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000002', 0.01128209634282611, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000025', 0.027470940086457406, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000030', 0.07689552538079068, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000040', 0.9702596444283479, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000091', 0.059963110157644, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000098', 0.019146457282775763, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000140', 0.01058773205527075, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000168', 0.01305792353901793, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000188', 0.033471216026789506, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000186', '0000198', 0.012122537169775884, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000020', 0.01924740150658229, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000047', 0.025396090648827988, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000073', 0.010278614087688757, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000084', 0.02086773376388554, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000090', 0.20440533243262768, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000141', 0.933232834339922, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000157', 0.09716446020500417, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000163', 0.05673603271281739, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000173', 0.02654932715546396, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000190', '0000174', 0.0320564344374052, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000027', 0.9577744398617376, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000036', 0.06380375458068475, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000069', 0.020108271663811173, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000075', 0.012726500082848176, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000088', 0.02111979210775558, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000093', 0.02179961714426734, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000112', 0.030436712104768365, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000142', 0.016225854708518086, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000151', 0.024218509915694016, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000176', 0.015824116038231858, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000178', 0.017808213783167895, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000191', '0000187', 0.022995242885432806, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000004', 0.011989927606534145, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000044', 0.04723219009931365, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000048', 0.009432727272207647, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000050', 0.0898764073320935, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000070', 0.011612977808567135, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000127', 0.012609671392589514, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000163', 0.0233430309873774, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000168', 0.04291071200890431, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000173', 0.017622489802405907, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000176', 0.01973897888719899, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000192', '0000187', 0.029271832018483462, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000001', 0.013689927841574804, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000011', 0.01509076965777582, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000035', 0.032000076973623955, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000039', 0.017367633384949586, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000060', 0.019025679125995756, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000096', 0.02618157335270673, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000114', 0.02673487361022394, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000162', 0.015983186881798096, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000171', 0.015473075321321566, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000193', '0000174', 0.021823907721290944, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000007', 0.025129329701816895, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000019', 0.04425930290321515, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000040', 0.05301421460316382, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000041', 0.021535954418565068, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000047', 0.00944721563858226, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000055', 0.10003700607517672, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000057', 0.022227636463832943, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000077', 0.031049251532604075, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000098', 0.9850969546092619, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000142', 0.011568336191687985, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000146', 0.026796549578431424, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000194', '0000184', 0.016408743942266674, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000032', 0.011114453517082158, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000037', 0.021191054473217574, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000044', 0.01578359208227498, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000046', 0.058572752256532135, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000069', 0.013210908786757302, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000085', 0.022498615607228035, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000136', 0.013456479510851384, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000173', 0.0338602343388483, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (1, '0000197', '0000188', 0.01745741929768576, NULL, '', false, 'islands', 'left', 'right', NULL, false);


--
-- Name: answers_answer_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.answers_answer_id_seq', 3, true);


--
-- Name: batches_batch_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.batches_batch_id_seq', 3, true);


--
-- Name: changes; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.changes', 236, true);


--
-- Name: corrections_correction_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.corrections_correction_id_seq', 1, false);


--
-- Name: dead_letters_letter_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.dead_letters_letter_id_seq', 1, true);


--
-- Name: decisions_decision_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.decisions_decision_id_seq', 1, true);


--
-- Name: drift_checks_check_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.drift_checks_check_id_seq', 2, true);


--
-- Name: entity_changes_change_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.entity_changes_change_id_seq', 1, false);


--
-- Name: jobs_job_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.jobs_job_id_seq', 1, true);


--
-- Name: outbox_change_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.outbox_change_id_seq', 1, false);


--
-- Name: pins_pin_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.pins_pin_id_seq', 1, false);


--
-- Name: replays_replay_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.replays_replay_id_seq', 1, false);


--
-- Name: rescore_queue_entry_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.rescore_queue_entry_id_seq', 1, false);


--
-- Name: review_queue_place_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.review_queue_place_seq', 1, false);


--
-- Name: score_sets_set_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.score_sets_set_id_seq', 1, true);


--
-- Name: answers answers_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (job_id, answer_id);


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (job_id, batch_id);


--
-- Name: conflicts conflicts_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.conflicts
    ADD CONSTRAINT conflicts_pkey PRIMARY KEY (job_id, entity_id);


--
-- Name: corrections corrections_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.corrections
    ADD CONSTRAINT corrections_pkey PRIMARY KEY (job_id, correction_id);


--
-- Name: dead_letters dead_letters_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (job_id, letter_id);


--
-- Name: decisions decisions_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (decision_id);


--
-- Name: drift_checks drift_checks_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.drift_checks
    ADD CONSTRAINT drift_checks_pkey PRIMARY KEY (check_id);


--
-- Name: entities entities_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.entities
    ADD CONSTRAINT entities_pkey PRIMARY KEY (job_id, source, record_id);


--
-- Name: entity_changes entity_changes_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.entity_changes
    ADD CONSTRAINT entity_changes_pkey PRIMARY KEY (job_id, change_id);


--
-- Name: golden_records golden_records_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.golden_records
    ADD CONSTRAINT golden_records_pkey PRIMARY KEY (job_id, entity_id);


--
-- Name: golden_revisions golden_revisions_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.golden_revisions
    ADD CONSTRAINT golden_revisions_pkey PRIMARY KEY (job_id);


--
-- Name: jobs jobs_name_key; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.jobs
    ADD CONSTRAINT jobs_name_key UNIQUE (name);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (job_id);


--
-- Name: merged_records merged_records_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.merged_records
    ADD CONSTRAINT merged_records_pkey PRIMARY KEY (job_id, correction_id, record_key);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);


--
-- Name: models models_job_id_model_digest_data_digest_job_digest_key; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.models
    ADD CONSTRAINT models_job_id_model_digest_data_digest_job_digest_key UNIQUE (job_id, model_digest, data_digest, job_digest);


--
-- Name: models models_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.models
    ADD CONSTRAINT models_pkey PRIMARY KEY (job_id, version);


--
-- Name: offsets offsets_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.offsets
    ADD CONSTRAINT offsets_pkey PRIMARY KEY (job_id, topic, kafka_partition);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (job_id, change_id);


--
-- Name: pins pins_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.pins
    ADD CONSTRAINT pins_pkey PRIMARY KEY (job_id, pin_id);


--
-- Name: ranks ranks_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.ranks
    ADD CONSTRAINT ranks_pkey PRIMARY KEY (job_id, rank);


--
-- Name: record_indexes record_indexes_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.record_indexes
    ADD CONSTRAINT record_indexes_pkey PRIMARY KEY (job_id);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (job_id, source, record_id);


--
-- Name: replay_ranks replay_ranks_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.replay_ranks
    ADD CONSTRAINT replay_ranks_pkey PRIMARY KEY (replay_id, rank);


--
-- Name: replays replays_job_id_run_id_key; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.replays
    ADD CONSTRAINT replays_job_id_run_id_key UNIQUE (job_id, run_id);


--
-- Name: replays replays_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (replay_id);


--
-- Name: rescore_queue rescore_queue_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.rescore_queue
    ADD CONSTRAINT rescore_queue_pkey PRIMARY KEY (set_id, entry_id);


--
-- Name: resolutions resolutions_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.resolutions
    ADD CONSTRAINT resolutions_pkey PRIMARY KEY (job_id, read_at);


--
-- Name: review_fills review_fills_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.review_fills
    ADD CONSTRAINT review_fills_pkey PRIMARY KEY (job_id);


--
-- Name: review_queue review_queue_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.review_queue
    ADD CONSTRAINT review_queue_pkey PRIMARY KEY (job_id, left_key, right_key);


--
-- Name: score_sets score_sets_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.score_sets
    ADD CONSTRAINT score_sets_pkey PRIMARY KEY (set_id);


--
-- Name: scores scores_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (set_id, left_id, right_id, left_source, right_source);


--
-- Name: answers_by_pair; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX answers_by_pair ON er_store.answers USING btree (job_id, left_key, right_key);


--
-- Name: answers_job_id_correction_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX answers_job_id_correction_id_idx ON er_store.answers USING btree (job_id, correction_id) WHERE (correction_id IS NOT NULL);


--
-- Name: answers_job_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX answers_job_id_idx ON er_store.answers USING btree (job_id) WHERE outdated;


--
-- Name: answers_job_id_right_key_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX answers_job_id_right_key_idx ON er_store.answers USING btree (job_id, right_key);


--
-- Name: batches_outdated; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX batches_outdated ON er_store.batches USING btree (job_id, batch_id) WHERE (outdated > 0);


--
-- Name: batches_outdated_deletes; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX batches_outdated_deletes ON er_store.batches USING btree (job_id, batch_id) WHERE (outdated_deletes > 0);


--
-- Name: conflicts_job_id_jsonb_array_length_entity_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX conflicts_job_id_jsonb_array_length_entity_id_idx ON er_store.conflicts USING btree (job_id, jsonb_array_length(fields) DESC, entity_id);


--
-- Name: corrections_job_id_entity_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX corrections_job_id_entity_id_idx ON er_store.corrections USING btree (job_id, entity_id);


--
-- Name: corrections_job_id_left_key_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX corrections_job_id_left_key_idx ON er_store.corrections USING btree (job_id, left_key);


--
-- Name: corrections_job_id_right_key_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX corrections_job_id_right_key_idx ON er_store.corrections USING btree (job_id, right_key);


--
-- Name: dead_letters_job_id_letter_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX dead_letters_job_id_letter_id_idx ON er_store.dead_letters USING btree (job_id, letter_id) WHERE (mentions IS NULL);


--
-- Name: dead_letters_job_id_received_at_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX dead_letters_job_id_received_at_idx ON er_store.dead_letters USING btree (job_id, received_at);


--
-- Name: dead_letters_mentions_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX dead_letters_mentions_idx ON er_store.dead_letters USING gin (mentions);


--
-- Name: decisions_job_id_version_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX decisions_job_id_version_idx ON er_store.decisions USING btree (job_id, version);


--
-- Name: drift_checks_job_id_step_check_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX drift_checks_job_id_step_check_id_idx ON er_store.drift_checks USING btree (job_id, step, check_id);


--
-- Name: entities_by_id; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX entities_by_id ON er_store.entities USING btree (job_id, entity_id);


--
-- Name: entity_changes_by_old_id; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX entity_changes_by_old_id ON er_store.entity_changes USING btree (job_id, old_entity_id);


--
-- Name: entity_changes_job_id_new_entity_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX entity_changes_job_id_new_entity_id_idx ON er_store.entity_changes USING btree (job_id, new_entity_id);


--
-- Name: golden_records_job_id_records_entity_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX golden_records_job_id_records_entity_id_idx ON er_store.golden_records USING btree (job_id, records DESC, entity_id) WHERE (records > 1);


--
-- Name: group_metrics_job_id_version_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX group_metrics_job_id_version_idx ON er_store.group_metrics USING btree (job_id, version);


--
-- Name: merged_records_job_id_entity_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX merged_records_job_id_entity_id_idx ON er_store.merged_records USING btree (job_id, entity_id);


--
-- Name: merged_records_job_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX merged_records_job_id_idx ON er_store.merged_records USING btree (job_id) WHERE outdated;


--
-- Name: merged_records_job_id_record_key_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX merged_records_job_id_record_key_idx ON er_store.merged_records USING btree (job_id, record_key);


--
-- Name: pins_job_id_entity_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX pins_job_id_entity_id_idx ON er_store.pins USING btree (job_id, entity_id);


--
-- Name: pins_job_id_record_key_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX pins_job_id_record_key_idx ON er_store.pins USING btree (job_id, record_key);


--
-- Name: records_by_change; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX records_by_change ON er_store.records USING btree (job_id, change);


--
-- Name: records_by_row_key; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX records_by_row_key ON er_store.records USING hash (row_key) WHERE (row_key IS NOT NULL);


--
-- Name: scores_by_right; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX scores_by_right ON er_store.scores USING btree (right_id, set_id);


--
-- Name: scores_queues; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX scores_queues ON er_store.scores USING btree (set_id, group_name, hub, score DESC, left_id, right_id, left_source, right_source) WHERE (group_name IS NOT NULL);


--
-- Name: scores_unmatched_groups; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX scores_unmatched_groups ON er_store.scores USING btree (set_id, unmatched_group) WHERE (unmatched_group IS NOT NULL);


--
-- Name: answers answers_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.answers
    ADD CONSTRAINT answers_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: batches batches_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.batches
    ADD CONSTRAINT batches_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: conflicts conflicts_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.conflicts
    ADD CONSTRAINT conflicts_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: corrections corrections_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.corrections
    ADD CONSTRAINT corrections_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: dead_letters dead_letters_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.dead_letters
    ADD CONSTRAINT dead_letters_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: decisions decisions_job_id_version_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.decisions
    ADD CONSTRAINT decisions_job_id_version_fkey FOREIGN KEY (job_id, version) REFERENCES er_store.models(job_id, version) ON DELETE CASCADE;


--
-- Name: drift_checks drift_checks_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.drift_checks
    ADD CONSTRAINT drift_checks_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: entities entities_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.entities
    ADD CONSTRAINT entities_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: entity_changes entity_changes_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.entity_changes
    ADD CONSTRAINT entity_changes_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: gaps gaps_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.gaps
    ADD CONSTRAINT gaps_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: golden_records golden_records_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.golden_records
    ADD CONSTRAINT golden_records_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: golden_revisions golden_revisions_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.golden_revisions
    ADD CONSTRAINT golden_revisions_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: group_metrics group_metrics_job_id_version_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.group_metrics
    ADD CONSTRAINT group_metrics_job_id_version_fkey FOREIGN KEY (job_id, version) REFERENCES er_store.models(job_id, version) ON DELETE CASCADE;


--
-- Name: merged_records merged_records_job_id_correction_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.merged_records
    ADD CONSTRAINT merged_records_job_id_correction_id_fkey FOREIGN KEY (job_id, correction_id) REFERENCES er_store.corrections(job_id, correction_id) ON DELETE CASCADE;


--
-- Name: models models_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.models
    ADD CONSTRAINT models_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: offsets offsets_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.offsets
    ADD CONSTRAINT offsets_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: outbox outbox_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.outbox
    ADD CONSTRAINT outbox_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: pins pins_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.pins
    ADD CONSTRAINT pins_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: ranks ranks_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.ranks
    ADD CONSTRAINT ranks_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: record_indexes record_indexes_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.record_indexes
    ADD CONSTRAINT record_indexes_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: replay_ranks replay_ranks_replay_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.replay_ranks
    ADD CONSTRAINT replay_ranks_replay_id_fkey FOREIGN KEY (replay_id) REFERENCES er_store.replays(replay_id) ON DELETE CASCADE;


--
-- Name: replays replays_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.replays
    ADD CONSTRAINT replays_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: resolutions resolutions_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.resolutions
    ADD CONSTRAINT resolutions_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: review_fills review_fills_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.review_fills
    ADD CONSTRAINT review_fills_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: review_queue review_queue_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.review_queue
    ADD CONSTRAINT review_queue_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: score_sets score_sets_job_id_version_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.score_sets
    ADD CONSTRAINT score_sets_job_id_version_fkey FOREIGN KEY (job_id, version) REFERENCES er_store.models(job_id, version) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


