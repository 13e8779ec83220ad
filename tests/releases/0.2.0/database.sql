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
    regroup_due boolean DEFAULT false NOT NULL,
    first_set integer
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
-- Name: new_generation(); Type: FUNCTION; Schema: er_store; Owner: -
--

CREATE FUNCTION er_store.new_generation() RETURNS integer
    LANGUAGE sql
    RETURN nextval('er_store.score_sets_set_id_seq'::regclass);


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
    definition json,
    record_generation integer DEFAULT er_store.new_generation() NOT NULL,
    entity_generation integer DEFAULT er_store.new_generation() NOT NULL,
    upgraded_at timestamp with time zone,
    filed_answers json DEFAULT '[]'::json NOT NULL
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
-- Name: batch_totals; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.batch_totals (
    job_id integer NOT NULL,
    kind text NOT NULL,
    batches bigint NOT NULL,
    messages bigint NOT NULL,
    pairs bigint NOT NULL,
    rescored bigint NOT NULL,
    dead_letters bigint NOT NULL,
    outdated bigint NOT NULL,
    outdated_deletes bigint NOT NULL,
    score_seconds double precision NOT NULL,
    write_seconds double precision NOT NULL,
    last_outdated_delete_at timestamp with time zone
);


--
-- Name: batch_totals; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.batch_totals AS
 SELECT j.name AS job,
    b.kind,
    b.batches,
    b.messages,
    b.pairs,
    b.rescored,
    b.dead_letters,
    b.outdated,
    b.outdated_deletes,
    b.score_seconds,
    b.write_seconds
   FROM (er_store.jobs j
     JOIN er_store.batch_totals b USING (job_id));


--
-- Name: VIEW batch_totals; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.batch_totals IS 'The sums of er.batches, with the batches that have since been deleted.';


--
-- Name: COLUMN batch_totals.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.job IS 'The job''s name.';


--
-- Name: COLUMN batch_totals.kind; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.kind IS 'As in er.batches.';


--
-- Name: COLUMN batch_totals.batches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.batches IS 'How many there have been.';


--
-- Name: COLUMN batch_totals.messages; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.messages IS 'The sum of er.batches.messages.';


--
-- Name: COLUMN batch_totals.pairs; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.pairs IS 'The sum of er.batches.pairs.';


--
-- Name: COLUMN batch_totals.rescored; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.rescored IS 'The sum of er.batches.rescored.';


--
-- Name: COLUMN batch_totals.dead_letters; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.dead_letters IS 'The sum of er.batches.dead_letters.';


--
-- Name: COLUMN batch_totals.outdated; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.outdated IS 'The sum of er.batches.outdated.';


--
-- Name: COLUMN batch_totals.outdated_deletes; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.outdated_deletes IS 'The sum of er.batches.outdated_deletes.';


--
-- Name: COLUMN batch_totals.score_seconds; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.score_seconds IS 'The sum of er.batches.score_seconds.';


--
-- Name: COLUMN batch_totals.write_seconds; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batch_totals.write_seconds IS 'The sum of er.batches.write_seconds.';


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
    params jsonb,
    wanted_at timestamp with time zone,
    expired_at timestamp with time zone,
    files_deleted boolean DEFAULT false NOT NULL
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
    generation integer NOT NULL,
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
     JOIN er_store.entities e ON ((e.generation = j.entity_generation)));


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
    generation integer NOT NULL,
    entity_id text NOT NULL COLLATE pg_catalog."C",
    record jsonb NOT NULL,
    lineage text NOT NULL,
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
    (g.lineage)::jsonb AS lineage,
    g.records
   FROM (er_store.jobs j
     JOIN er_store.golden_records g ON ((g.generation = j.entity_generation)));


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
-- Name: lag_measurements; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.lag_measurements (
    job_id integer NOT NULL,
    topics text[] NOT NULL,
    max_silence interval,
    offsets_read numeric,
    waiting_since timestamp with time zone,
    measured_at timestamp with time zone NOT NULL
);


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
-- Name: stream_failures; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.stream_failures (
    job_id integer NOT NULL,
    share integer,
    cause text NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL
);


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
    j.sources,
    s.status AS stream_status,
        CASE s.status
            WHEN 'stopped'::text THEN o.stopped
            WHEN 'failing'::text THEN f.cause
            WHEN 'silent'::text THEN 'no sensor or drain is measuring the lag, so messages may be waiting'::text
            WHEN 'stalled'::text THEN 'messages are waiting, and no drain gets any further'::text
            ELSE NULL::text
        END AS stream_problem,
        CASE s.status
            WHEN 'stopped'::text THEN f.since
            WHEN 'failing'::text THEN f.since
            WHEN 'silent'::text THEN m.measured_at
            WHEN 'stalled'::text THEN m.waiting_since
            ELSE NULL::timestamp with time zone
        END AS stream_problem_since,
    o.lag,
        CASE
            WHEN (o.lag IS NOT NULL) THEN m.measured_at
            ELSE NULL::timestamp with time zone
        END AS lag_measured_at
   FROM ((((((er_store.jobs j
     LEFT JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     LEFT JOIN er_store.score_sets p ON ((p.set_id = j.pending_set)))
     LEFT JOIN er_store.lag_measurements m ON ((m.job_id = j.job_id)))
     LEFT JOIN LATERAL ( SELECT stream_failures.cause,
            stream_failures.failed_at,
            min(stream_failures.since) OVER () AS since
           FROM er_store.stream_failures
          WHERE (stream_failures.job_id = j.job_id)
          ORDER BY stream_failures.failed_at DESC
         LIMIT 1) f ON (true))
     CROSS JOIN LATERAL ( SELECT (sum(GREATEST((offsets.end_offset - offsets.next_offset), (0)::bigint)))::bigint AS lag,
            min(offsets.stopped) AS stopped
           FROM er_store.offsets
          WHERE ((offsets.job_id = j.job_id) AND ((m.topics IS NULL) OR (offsets.topic = ANY (m.topics))))) o)
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (o.stopped IS NOT NULL) THEN 'stopped'::text
                    WHEN (f.failed_at > (now() - '00:10:00'::interval)) THEN 'failing'::text
                    WHEN (o.lag IS NULL) THEN 'unused'::text
                    WHEN (f.cause IS NOT NULL) THEN 'failing'::text
                    WHEN ((m.measured_at IS NULL) OR (m.measured_at < (now() - m.max_silence))) THEN 'silent'::text
                    WHEN (j.serving_set IS NULL) THEN 'no_model'::text
                    WHEN ((o.lag > 0) AND (m.waiting_since < (m.measured_at - '00:10:00'::interval))) THEN 'stalled'::text
                    ELSE 'ok'::text
                END AS status) s);


--
-- Name: VIEW jobs; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.jobs IS 'A job, with the model and the settings now in force, and the health of its stream.';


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
-- Name: COLUMN jobs.stream_status; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.stream_status IS 'ok, unused (it has read no topic), no_model, or one with a problem: silent, stalled, failing or stopped.';


--
-- Name: COLUMN jobs.stream_problem; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.stream_problem IS 'What is wrong with the stream; null if nothing is.';


--
-- Name: COLUMN jobs.stream_problem_since; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.stream_problem_since IS 'Since when, if that is known.';


--
-- Name: COLUMN jobs.lag; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.lag IS 'Offsets still to read in its topics, of those that were there at lag_measured_at. Null if it has read no topic.';


--
-- Name: COLUMN jobs.lag_measured_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.jobs.lag_measured_at IS 'When a sensor or drain last saw the ends of its topics.';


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
   FROM (((er_store.jobs j
     JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     JOIN er_store.models m ON (((m.job_id = j.job_id) AND (m.version = t.version))))
     JOIN er_store.scores s ON ((s.set_id = t.set_id)))
  WHERE ((s.group_name IS NOT NULL) AND ((m.matcher IS DISTINCT FROM 'weighted'::text) OR (s.label = 1) OR (s.left_source = s.right_source) OR (NOT (EXISTS ( SELECT
           FROM er_store.entities l,
            er_store.entities r,
            er_store.entities rival
          WHERE (((l.generation = j.entity_generation) AND (l.source = s.left_source) AND (l.record_id = s.left_id)) AND ((r.generation = j.entity_generation) AND (r.source = s.right_source) AND (r.record_id = s.right_id)) AND (l.entity_id <> r.entity_id) AND (rival.generation = j.entity_generation) AND ((rival.entity_id = l.entity_id) OR (rival.entity_id = r.entity_id)) AND (rival.source =
                CASE rival.entity_id
                    WHEN l.entity_id THEN r.source
                    ELSE l.source
                END)))))));


--
-- Name: VIEW matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.matches IS 'Every pair that a person has matched, or that reaches the threshold and no person has split. Without labels, a pair across sources is left out once an entity holds another partner.';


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
    (m.report -> 'entities'::text) AS entities,
    m.expired_at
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
-- Name: COLUMN models.expired_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.models.expired_at IS 'When retention took its files, so that it can no longer serve. Null while it can.';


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
    generation integer NOT NULL,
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
    row_key text,
    digest bigint DEFAULT 0 NOT NULL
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
     JOIN er_store.records r ON ((r.generation = j.record_generation)))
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
    hidden integer DEFAULT 0 NOT NULL,
    changed integer,
    basis text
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
    r.hidden,
    r.changed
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
-- Name: COLUMN resolutions.changed; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.resolutions.changed IS 'How many records were new, changed or gone, if it resolved only around those. Null for a full run.';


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
     LEFT JOIN er_store.records l ON (((l.generation = j.record_generation) AND (l.source = er_store.source_of(s.left_key)) AND (l.record_id = er_store.id_of(s.left_key)))))
     LEFT JOIN er_store.records r ON (((r.generation = j.record_generation) AND (r.source = er_store.source_of(s.right_key)) AND (r.record_id = er_store.id_of(s.right_key)))));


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
    generation integer NOT NULL,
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
-- Name: generations; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.generations (
    generation integer DEFAULT er_store.new_generation() NOT NULL,
    job_id integer NOT NULL,
    filling boolean NOT NULL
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
                  WHERE ((r.generation = ( SELECT j.record_generation
                           FROM er_store.jobs j
                          WHERE (j.job_id = c.job_id))) AND (r.source = er_store.source_of(m.record_key)) AND (r.record_id = er_store.id_of(m.record_key)))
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
-- Name: rankings; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.rankings (
    job_id integer NOT NULL,
    batch_id bigint NOT NULL,
    ranked integer NOT NULL,
    bias double precision,
    group_counts jsonb NOT NULL,
    short_groups text[] NOT NULL,
    committed_at timestamp with time zone NOT NULL,
    colours jsonb DEFAULT '{}'::jsonb NOT NULL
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
    group_counts json DEFAULT '{}'::json NOT NULL,
    short_groups text[] DEFAULT '{}'::text[] NOT NULL,
    colours jsonb DEFAULT '{}'::jsonb NOT NULL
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
-- Name: touched; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.touched (
    generation integer NOT NULL,
    entry_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: touched_entry_id_seq; Type: SEQUENCE; Schema: er_store; Owner: -
--

ALTER TABLE er_store.touched ALTER COLUMN entry_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME er_store.touched_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: answers; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 1, 'left:0000009', 'right:0000046', 0, 'train', 'release', '2027-01-04 22:59:50.544367+00', 'name:release', '', NULL, NULL, '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', false, NULL, NULL, NULL);
INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 2, 'left:0000009', 'right:0000088', 0, 'train', 'release', '2027-01-04 22:59:50.544531+00', 'name:release', '', NULL, NULL, '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rappid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', false, NULL, NULL, NULL);
INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 3, 'left:0000009', 'right:0000142', 1, 'train', 'release', '2027-01-04 22:59:50.544543+00', 'name:release', '', NULL, NULL, '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"born": "939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr MMall", "postcode": "88282", "given_name": "Jacyn", "family_name": "Pruitt"}', false, NULL, NULL, NULL);


--
-- Data for Name: batch_totals; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.batch_totals VALUES (1, 'promotion', 1, 0, 0, 0, 0, 0, 0, 0, 0.004640957999981765, NULL);
INSERT INTO er_store.batch_totals VALUES (1, 'stream', 1, 49, 48, 0, 1, 0, 0, 0.008087836999948195, 0.0072489760004827986, NULL);
INSERT INTO er_store.batch_totals VALUES (1, 'resolve', 1, 0, 836, 0, 0, 0, 0, 0, 0.010641724000379327, NULL);


--
-- Data for Name: batches; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 1, 'promotion', 1, 0, 0, 0, 0, '{}', 0, 0.004640957999981765, 0, NULL, '{}', '{}', '2027-01-04 22:59:47.698282+00', 0, 0);
INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 2, 'stream', 1, 49, 48, 0, 1, '{"er.people": {"0": [0, 11], "1": [0, 13], "2": [0, 14], "3": [0, 11]}}', 0.008087836999948195, 0.0072489760004827986, 15, 0.3333333333333333, '{"south": 10, "islands": 5}', '{islands}', '2027-01-04 22:59:50.084329+00', 0, 0);
INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 3, 'resolve', 1, 0, 836, 0, 0, '{}', 0, 0.010641724000379327, 20, 0.05, '{"north": 6, "south": 7, "islands": 7}', '{}', '2027-01-04 22:59:50.519793+00', 0, 0);


--
-- Data for Name: conflicts; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.conflicts VALUES (4, 'e13e9dd25c839ac42', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'e3cf9a7ccda0fcd72', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'e527816a38781567a', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'e6a72be3ec539435f', '["given_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'e6bc99621e39a7aa6', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'e8465dd72f011f26c', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'e9b24c89c100a9e4b', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'ea234f5cce45c4fe5', '["given_name", "family_name", "street", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'eb10a4f1d9f2bf8fe', '["given_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'eea612c78b4a3b3a6', '["given_name", "family_name"]');
INSERT INTO er_store.conflicts VALUES (4, 'e2eefc85aa0960ae6', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'e507fca98eefd40b9', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'e67bca95cbf381ffe', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'e7e4424e19d7379bc', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'e88f5762d0572340f', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'e8ee003f3c1cb73ce', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'ea9aecc43e87b97d0', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'eadcf1dc7cc925585', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'ecbc4621dab2b5547', '["street", "town", "postcode"]');
INSERT INTO er_store.conflicts VALUES (4, 'edb150e94e18edf5f', '["street", "postcode"]');


--
-- Data for Name: corrections; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: dead_letters; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.dead_letters OVERRIDING SYSTEM VALUE VALUES (1, 1, 'er.people', 3, 10, 1799103587895, NULL, '\x6e6f74204a534f4e', 'not valid JSON: Expecting value: line 1 column 1 (char 0); send JSON, or name a stream.decoder', '2027-01-04 22:59:50.078561+00', '{left:not,right:not,left:JSON,right:JSON}', 'v3SSCOjTTOWAGRqyAD83Cg');


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.decisions OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, 'promoted', false, 'gate', 'the audit is met', NULL, '2027-01-04 22:59:47.700088+00');


--
-- Data for Name: drift_checks; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.drift_checks OVERRIDING SYSTEM VALUE VALUES (1, 1, 'drain', 1, '[{"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 18, "at_first": null, "expected": 0.24, "observed": 0.3889, "group_name": ""}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 18, "at_first": null, "expected": 0.92, "observed": 0.8333, "group_name": ""}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 18, "at_first": null, "expected": 0.8718, "observed": 0.7834, "group_name": ""}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.06, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.51, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.86, "observed": 0.2222, "group_name": ""}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.54, "observed": 0.0556, "group_name": ""}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.7, "observed": 0.0556, "group_name": ""}, {"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 8, "at_first": null, "expected": 0.5, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 8, "at_first": null, "expected": 0.7895, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 8, "at_first": null, "expected": 0.7328, "observed": 0.6128, "group_name": "islands"}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0526, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.3684, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.8947, "observed": 0.25, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.3684, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.6316, "observed": 0.0, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 10, "at_first": null, "expected": 0.1351, "observed": 0.2, "group_name": "south"}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 10, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 10, "at_first": null, "expected": 0.9408, "observed": 0.9199, "group_name": "south"}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.4054, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.7838, "observed": 0.2, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.5405, "observed": 0.1, "group_name": "south"}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.5946, "observed": 0.1, "group_name": "south"}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 18, "at_first": null, "expected": 0.23, "observed": 0.3889, "group_name": ""}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 18, "at_first": null, "expected": 0.92, "observed": 0.8333, "group_name": ""}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 18, "at_first": null, "expected": 0.8665, "observed": 0.7834, "group_name": ""}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.05, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.1263, "observed": 0.1111, "group_name": ""}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.08, "observed": 0.1111, "group_name": ""}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 16, "at_first": null, "expected": 0.0543, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 16, "at_first": null, "expected": 0.8696, "observed": 0.5, "group_name": ""}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.12, "observed": 0.1111, "group_name": ""}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 16, "at_first": null, "expected": 0.0, "observed": 0.125, "group_name": ""}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 16, "at_first": null, "expected": 0.9545, "observed": 0.5, "group_name": ""}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.1, "observed": 0.0556, "group_name": ""}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 17, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 17, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.03, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 18, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 18, "at_first": null, "expected": 0.7423, "observed": 0.2222, "group_name": ""}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 18, "at_first": null, "expected": 0.08, "observed": 0.0556, "group_name": ""}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 17, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 17, "at_first": null, "expected": 0.9022, "observed": 0.4118, "group_name": ""}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 8, "at_first": null, "expected": 0.4737, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 8, "at_first": null, "expected": 0.7895, "observed": 0.625, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 8, "at_first": null, "expected": 0.7187, "observed": 0.6128, "group_name": "islands"}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0263, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.1892, "observed": 0.25, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1579, "observed": 0.25, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 6, "at_first": null, "expected": 0.0938, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 6, "at_first": null, "expected": 1.0, "observed": 0.6667, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1053, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.25, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 1.0, "observed": 0.625, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1053, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.0263, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.7568, "observed": 0.25, "group_name": "islands"}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 8, "at_first": null, "expected": 0.1316, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.8485, "observed": 0.5, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 10, "at_first": null, "expected": 0.1351, "observed": 0.2, "group_name": "south"}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 10, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 10, "at_first": null, "expected": 0.9408, "observed": 0.9199, "group_name": "south"}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.0857, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.7429, "observed": 0.4, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.1622, "observed": 0.2, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 8, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 8, "at_first": null, "expected": 0.9032, "observed": 0.375, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.1351, "observed": 0.1, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 9, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 9, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 10, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 10, "at_first": null, "expected": 0.7027, "observed": 0.2, "group_name": "south"}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 10, "at_first": null, "expected": 0.0811, "observed": 0.1, "group_name": "south"}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 9, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 9, "at_first": null, "expected": 0.9118, "observed": 0.3333, "group_name": "south"}]', false, false, 36, true, '2027-01-04 22:59:50.192735+00', '2027-01-04 22:59:50.195792+00');
INSERT INTO er_store.drift_checks OVERRIDING SYSTEM VALUE VALUES (2, 1, 'resolve', 1, '[{"field": "", "source": "left", "status": "steady", "measure": "doubtful", "records": 100, "at_first": null, "expected": 0.24, "observed": 0.25, "group_name": ""}, {"field": "", "source": "left", "status": "steady", "measure": "match_rate", "records": 100, "at_first": null, "expected": 0.92, "observed": 0.92, "group_name": ""}, {"field": "", "source": "left", "status": "steady", "measure": "score", "records": 100, "at_first": null, "expected": 0.8718, "observed": 0.8732, "group_name": ""}, {"field": "born", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.06, "observed": 0.0, "group_name": ""}, {"field": "family_name", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.51, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "given_name", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.86, "observed": 0.19, "group_name": ""}, {"field": "postcode", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.54, "observed": 0.04, "group_name": ""}, {"field": "town", "source": "left", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "steady", "measure": "misplaced", "records": 100, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "left", "status": "steady", "measure": "unseen", "records": 100, "at_first": null, "expected": 0.7, "observed": 0.1, "group_name": ""}, {"field": "", "source": "left", "status": "steady", "measure": "doubtful", "records": 38, "at_first": null, "expected": 0.5, "observed": 0.5263, "group_name": "islands"}, {"field": "", "source": "left", "status": "steady", "measure": "match_rate", "records": 38, "at_first": null, "expected": 0.7895, "observed": 0.7895, "group_name": "islands"}, {"field": "", "source": "left", "status": "steady", "measure": "score", "records": 38, "at_first": null, "expected": 0.7328, "observed": 0.7364, "group_name": "islands"}, {"field": "born", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0526, "observed": 0.0, "group_name": "islands"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.3684, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.8947, "observed": 0.3158, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.3684, "observed": 0.0263, "group_name": "islands"}, {"field": "town", "source": "left", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "steady", "measure": "misplaced", "records": 38, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "left", "status": "steady", "measure": "unseen", "records": 38, "at_first": null, "expected": 0.6316, "observed": 0.1053, "group_name": "islands"}, {"field": "", "source": "left", "status": "too_few", "measure": "doubtful", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "", "source": "left", "status": "too_few", "measure": "match_rate", "records": 25, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "north"}, {"field": "", "source": "left", "status": "too_few", "measure": "score", "records": 25, "at_first": null, "expected": 0.981, "observed": 0.981, "group_name": "north"}, {"field": "born", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "born", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "born", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.88, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.92, "observed": 0.12, "group_name": "north"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "postcode", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.8, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "left", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "left", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "left", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.96, "observed": 0.04, "group_name": "north"}, {"field": "", "source": "left", "status": "steady", "measure": "doubtful", "records": 37, "at_first": null, "expected": 0.1351, "observed": 0.1351, "group_name": "south"}, {"field": "", "source": "left", "status": "steady", "measure": "match_rate", "records": 37, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "left", "status": "steady", "measure": "score", "records": 37, "at_first": null, "expected": 0.9408, "observed": 0.9408, "group_name": "south"}, {"field": "born", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0541, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.4054, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.7838, "observed": 0.1081, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.5405, "observed": 0.0811, "group_name": "south"}, {"field": "town", "source": "left", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "left", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.5946, "observed": 0.1351, "group_name": "south"}, {"field": "", "source": "right", "status": "steady", "measure": "doubtful", "records": 100, "at_first": null, "expected": 0.23, "observed": 0.23, "group_name": ""}, {"field": "", "source": "right", "status": "steady", "measure": "match_rate", "records": 100, "at_first": null, "expected": 0.92, "observed": 0.92, "group_name": ""}, {"field": "", "source": "right", "status": "steady", "measure": "score", "records": 100, "at_first": null, "expected": 0.8665, "observed": 0.8665, "group_name": ""}, {"field": "born", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.05, "observed": 0.05, "group_name": ""}, {"field": "born", "source": "right", "status": "steady", "measure": "misplaced", "records": 95, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "born", "source": "right", "status": "steady", "measure": "unseen", "records": 95, "at_first": null, "expected": 0.1263, "observed": 0.0842, "group_name": ""}, {"field": "family_name", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": ""}, {"field": "family_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 92, "at_first": null, "expected": 0.0543, "observed": 0.0326, "group_name": ""}, {"field": "family_name", "source": "right", "status": "steady", "measure": "unseen", "records": 92, "at_first": null, "expected": 0.8696, "observed": 0.2717, "group_name": ""}, {"field": "given_name", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.12, "observed": 0.12, "group_name": ""}, {"field": "given_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 88, "at_first": null, "expected": 0.0, "observed": 0.0455, "group_name": ""}, {"field": "given_name", "source": "right", "status": "steady", "measure": "unseen", "records": 88, "at_first": null, "expected": 0.9545, "observed": 0.3864, "group_name": ""}, {"field": "postcode", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.1, "observed": 0.1, "group_name": ""}, {"field": "postcode", "source": "right", "status": "steady", "measure": "misplaced", "records": 90, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "postcode", "source": "right", "status": "steady", "measure": "unseen", "records": 90, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.03, "observed": 0.03, "group_name": ""}, {"field": "street", "source": "right", "status": "steady", "measure": "misplaced", "records": 97, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "street", "source": "right", "status": "steady", "measure": "unseen", "records": 97, "at_first": null, "expected": 0.7423, "observed": 0.1031, "group_name": ""}, {"field": "town", "source": "right", "status": "steady", "measure": "empty", "records": 100, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": ""}, {"field": "town", "source": "right", "status": "steady", "measure": "misplaced", "records": 92, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": ""}, {"field": "town", "source": "right", "status": "steady", "measure": "unseen", "records": 92, "at_first": null, "expected": 0.9022, "observed": 0.3152, "group_name": ""}, {"field": "", "source": "right", "status": "steady", "measure": "doubtful", "records": 38, "at_first": null, "expected": 0.4737, "observed": 0.4737, "group_name": "islands"}, {"field": "", "source": "right", "status": "steady", "measure": "match_rate", "records": 38, "at_first": null, "expected": 0.7895, "observed": 0.7895, "group_name": "islands"}, {"field": "", "source": "right", "status": "steady", "measure": "score", "records": 38, "at_first": null, "expected": 0.7187, "observed": 0.7187, "group_name": "islands"}, {"field": "born", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0263, "observed": 0.0263, "group_name": "islands"}, {"field": "born", "source": "right", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "born", "source": "right", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.1892, "observed": 0.1351, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1579, "observed": 0.1579, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 32, "at_first": null, "expected": 0.0938, "observed": 0.0938, "group_name": "islands"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "unseen", "records": 32, "at_first": null, "expected": 1.0, "observed": 0.4688, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1053, "observed": 0.1053, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.1176, "group_name": "islands"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "unseen", "records": 34, "at_first": null, "expected": 1.0, "observed": 0.6176, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1053, "observed": 0.1053, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "misplaced", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "unseen", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.0263, "observed": 0.0263, "group_name": "islands"}, {"field": "street", "source": "right", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "street", "source": "right", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.7568, "observed": 0.1622, "group_name": "islands"}, {"field": "town", "source": "right", "status": "steady", "measure": "empty", "records": 38, "at_first": null, "expected": 0.1316, "observed": 0.1316, "group_name": "islands"}, {"field": "town", "source": "right", "status": "steady", "measure": "misplaced", "records": 33, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "islands"}, {"field": "town", "source": "right", "status": "steady", "measure": "unseen", "records": 33, "at_first": null, "expected": 0.8485, "observed": 0.3939, "group_name": "islands"}, {"field": "", "source": "right", "status": "too_few", "measure": "doubtful", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "", "source": "right", "status": "too_few", "measure": "match_rate", "records": 25, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "north"}, {"field": "", "source": "right", "status": "too_few", "measure": "score", "records": 25, "at_first": null, "expected": 0.9811, "observed": 0.9811, "group_name": "north"}, {"field": "born", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": "north"}, {"field": "born", "source": "right", "status": "too_few", "measure": "misplaced", "records": 23, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "born", "source": "right", "status": "too_few", "measure": "unseen", "records": 23, "at_first": null, "expected": 0.087, "observed": 0.087, "group_name": "north"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.0, "group_name": "north"}, {"field": "family_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.88, "observed": 0.04, "group_name": "north"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": "north"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "misplaced", "records": 23, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "given_name", "source": "right", "status": "too_few", "measure": "unseen", "records": 23, "at_first": null, "expected": 0.9565, "observed": 0.2609, "group_name": "north"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.04, "observed": 0.04, "group_name": "north"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "misplaced", "records": 24, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "postcode", "source": "right", "status": "too_few", "measure": "unseen", "records": 24, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.08, "observed": 0.08, "group_name": "north"}, {"field": "street", "source": "right", "status": "too_few", "measure": "misplaced", "records": 23, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "street", "source": "right", "status": "too_few", "measure": "unseen", "records": 23, "at_first": null, "expected": 0.7826, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "right", "status": "too_few", "measure": "empty", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "right", "status": "too_few", "measure": "misplaced", "records": 25, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "north"}, {"field": "town", "source": "right", "status": "too_few", "measure": "unseen", "records": 25, "at_first": null, "expected": 0.96, "observed": 0.16, "group_name": "north"}, {"field": "", "source": "right", "status": "steady", "measure": "doubtful", "records": 37, "at_first": null, "expected": 0.1351, "observed": 0.1351, "group_name": "south"}, {"field": "", "source": "right", "status": "steady", "measure": "match_rate", "records": 37, "at_first": null, "expected": 1.0, "observed": 1.0, "group_name": "south"}, {"field": "", "source": "right", "status": "steady", "measure": "score", "records": 37, "at_first": null, "expected": 0.9408, "observed": 0.9408, "group_name": "south"}, {"field": "born", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0541, "observed": 0.0541, "group_name": "south"}, {"field": "born", "source": "right", "status": "steady", "measure": "misplaced", "records": 35, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "born", "source": "right", "status": "steady", "measure": "unseen", "records": 35, "at_first": null, "expected": 0.0857, "observed": 0.0286, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0541, "observed": 0.0541, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 35, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "family_name", "source": "right", "status": "steady", "measure": "unseen", "records": 35, "at_first": null, "expected": 0.7429, "observed": 0.2571, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.1622, "observed": 0.1622, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "misplaced", "records": 31, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "given_name", "source": "right", "status": "steady", "measure": "unseen", "records": 31, "at_first": null, "expected": 0.9032, "observed": 0.2258, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.1351, "observed": 0.1351, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "misplaced", "records": 32, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "postcode", "source": "right", "status": "steady", "measure": "unseen", "records": 32, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "steady", "measure": "misplaced", "records": 37, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "street", "source": "right", "status": "steady", "measure": "unseen", "records": 37, "at_first": null, "expected": 0.7027, "observed": 0.1081, "group_name": "south"}, {"field": "town", "source": "right", "status": "steady", "measure": "empty", "records": 37, "at_first": null, "expected": 0.0811, "observed": 0.0811, "group_name": "south"}, {"field": "town", "source": "right", "status": "steady", "measure": "misplaced", "records": 34, "at_first": null, "expected": 0.0, "observed": 0.0, "group_name": "south"}, {"field": "town", "source": "right", "status": "steady", "measure": "unseen", "records": 34, "at_first": null, "expected": 0.9118, "observed": 0.3529, "group_name": "south"}]', false, false, 0, true, '2027-01-04 22:59:50.416151+00', '2027-01-04 22:59:50.419742+00');


--
-- Data for Name: entities; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.entities VALUES (4, 'left', '0000003', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (4, 'left', '0000006', 'e9b24c89c100a9e4b');
INSERT INTO er_store.entities VALUES (4, 'left', '0000008', 'e0af3b16f9c9ec6c6');
INSERT INTO er_store.entities VALUES (4, 'left', '0000009', 'e1a2be838ec5a24f2');
INSERT INTO er_store.entities VALUES (4, 'left', '0000010', 'ef024b3052c64366e');
INSERT INTO er_store.entities VALUES (4, 'left', '0000012', 'ead764c9b0e612f36');
INSERT INTO er_store.entities VALUES (4, 'left', '0000015', 'e5b03562319678e46');
INSERT INTO er_store.entities VALUES (4, 'left', '0000016', 'eadcf1dc7cc925585');
INSERT INTO er_store.entities VALUES (4, 'left', '0000017', 'ebb903c28a8d9a348');
INSERT INTO er_store.entities VALUES (4, 'left', '0000018', 'ed5c2725205373349');
INSERT INTO er_store.entities VALUES (4, 'left', '0000021', 'e8465dd72f011f26c');
INSERT INTO er_store.entities VALUES (4, 'left', '0000022', 'ee6f564f34f7dbc4a');
INSERT INTO er_store.entities VALUES (4, 'left', '0000024', 'e00322c6840cfc3ce');
INSERT INTO er_store.entities VALUES (4, 'left', '0000026', 'e38a50ed2b9ecb615');
INSERT INTO er_store.entities VALUES (4, 'left', '0000028', 'e2eefc85aa0960ae6');
INSERT INTO er_store.entities VALUES (4, 'left', '0000029', 'e29e07276ffee0659');
INSERT INTO er_store.entities VALUES (4, 'left', '0000031', 'e3478d789c33062a9');
INSERT INTO er_store.entities VALUES (4, 'left', '0000033', 'e782075b21bd0f7ab');
INSERT INTO er_store.entities VALUES (4, 'left', '0000034', 'eb82e951a730f94ae');
INSERT INTO er_store.entities VALUES (4, 'left', '0000038', 'e30a040524e748745');
INSERT INTO er_store.entities VALUES (4, 'left', '0000042', 'ef69825cdec1bf4c4');
INSERT INTO er_store.entities VALUES (4, 'left', '0000049', 'e3cf9a7ccda0fcd72');
INSERT INTO er_store.entities VALUES (4, 'left', '0000051', 'e799f1e98aa7dc8c6');
INSERT INTO er_store.entities VALUES (4, 'left', '0000052', 'ea8b22e720fdf2a7c');
INSERT INTO er_store.entities VALUES (4, 'left', '0000053', 'e6a72be3ec539435f');
INSERT INTO er_store.entities VALUES (4, 'left', '0000054', 'e3d58b5d5fd9e7e89');
INSERT INTO er_store.entities VALUES (4, 'left', '0000058', 'eee4955f1ca16737b');
INSERT INTO er_store.entities VALUES (4, 'left', '0000059', 'e8e7af56f2c80368e');
INSERT INTO er_store.entities VALUES (4, 'left', '0000061', 'e20aca94bfb80d849');
INSERT INTO er_store.entities VALUES (4, 'left', '0000062', 'ea234f5cce45c4fe5');
INSERT INTO er_store.entities VALUES (4, 'left', '0000063', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (4, 'left', '0000064', 'e1363cd6f09522fe0');
INSERT INTO er_store.entities VALUES (4, 'left', '0000065', 'eb10a4f1d9f2bf8fe');
INSERT INTO er_store.entities VALUES (4, 'left', '0000071', 'e755da8315edb626e');
INSERT INTO er_store.entities VALUES (4, 'left', '0000072', 'e72faa38e66443474');
INSERT INTO er_store.entities VALUES (4, 'left', '0000076', 'e527816a38781567a');
INSERT INTO er_store.entities VALUES (4, 'left', '0000078', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (4, 'left', '0000079', 'e72de58967e6677ff');
INSERT INTO er_store.entities VALUES (4, 'left', '0000081', 'efc29f7f711d45b5d');
INSERT INTO er_store.entities VALUES (4, 'left', '0000082', 'ef8f6dd9254cb8807');
INSERT INTO er_store.entities VALUES (4, 'left', '0000086', 'e7e4424e19d7379bc');
INSERT INTO er_store.entities VALUES (4, 'left', '0000087', 'e4db4844a46f251ba');
INSERT INTO er_store.entities VALUES (4, 'left', '0000089', 'ee0e2741c6bdb30e9');
INSERT INTO er_store.entities VALUES (4, 'left', '0000094', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (4, 'left', '0000095', 'e2b6bac98962b3abe');
INSERT INTO er_store.entities VALUES (4, 'left', '0000097', 'e9093bc75fe41cc22');
INSERT INTO er_store.entities VALUES (4, 'left', '0000100', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (4, 'left', '0000102', 'e4568d7053fc56a4f');
INSERT INTO er_store.entities VALUES (4, 'left', '0000103', 'eacc4ae9db1c877c9');
INSERT INTO er_store.entities VALUES (4, 'left', '0000104', 'eea612c78b4a3b3a6');
INSERT INTO er_store.entities VALUES (4, 'left', '0000106', 'ef26c78ab81fa304e');
INSERT INTO er_store.entities VALUES (4, 'left', '0000108', 'e5757d01bca1e7e69');
INSERT INTO er_store.entities VALUES (4, 'left', '0000109', 'e507fca98eefd40b9');
INSERT INTO er_store.entities VALUES (4, 'left', '0000111', 'e785233a430a50d41');
INSERT INTO er_store.entities VALUES (4, 'left', '0000115', 'e9f10d63f62eec367');
INSERT INTO er_store.entities VALUES (4, 'left', '0000116', 'ea9aecc43e87b97d0');
INSERT INTO er_store.entities VALUES (4, 'left', '0000117', 'edb150e94e18edf5f');
INSERT INTO er_store.entities VALUES (4, 'left', '0000119', 'e81ddd3090216baff');
INSERT INTO er_store.entities VALUES (4, 'left', '0000120', 'e1f464d4a1726f5e3');
INSERT INTO er_store.entities VALUES (4, 'left', '0000121', 'e38ca6d681a94df5e');
INSERT INTO er_store.entities VALUES (4, 'left', '0000122', 'e4971c803c48ce7ce');
INSERT INTO er_store.entities VALUES (4, 'left', '0000123', 'e61907472d3abbb51');
INSERT INTO er_store.entities VALUES (4, 'left', '0000125', 'e6bc99621e39a7aa6');
INSERT INTO er_store.entities VALUES (4, 'left', '0000126', 'ef976d85534bdb29c');
INSERT INTO er_store.entities VALUES (4, 'left', '0000129', 'ee8b0c0a48a698718');
INSERT INTO er_store.entities VALUES (4, 'left', '0000130', 'ed2dfbe5981fb7939');
INSERT INTO er_store.entities VALUES (4, 'left', '0000131', 'e7ebb9a924efa2adb');
INSERT INTO er_store.entities VALUES (4, 'left', '0000132', 'e2b848e8915f70dfb');
INSERT INTO er_store.entities VALUES (4, 'left', '0000133', 'ec7a6668371e92399');
INSERT INTO er_store.entities VALUES (4, 'left', '0000134', 'e51df4ae7c9cf507a');
INSERT INTO er_store.entities VALUES (4, 'left', '0000137', 'ecbc4621dab2b5547');
INSERT INTO er_store.entities VALUES (4, 'left', '0000139', 'e384d73962ddec37d');
INSERT INTO er_store.entities VALUES (4, 'left', '0000144', 'e136c529af3962fa1');
INSERT INTO er_store.entities VALUES (4, 'left', '0000145', 'e16319133378550b4');
INSERT INTO er_store.entities VALUES (4, 'left', '0000148', 'ec60dceac1aa42683');
INSERT INTO er_store.entities VALUES (4, 'left', '0000149', 'ec884e550a553c883');
INSERT INTO er_store.entities VALUES (4, 'left', '0000150', 'e6839bf4147c695bc');
INSERT INTO er_store.entities VALUES (4, 'left', '0000153', 'e88f5762d0572340f');
INSERT INTO er_store.entities VALUES (4, 'left', '0000154', 'e05ce8ee629154225');
INSERT INTO er_store.entities VALUES (4, 'left', '0000155', 'e7d88ae270fe69813');
INSERT INTO er_store.entities VALUES (4, 'left', '0000156', 'e86d8cf9f0ab132ff');
INSERT INTO er_store.entities VALUES (4, 'left', '0000161', 'e13e9dd25c839ac42');
INSERT INTO er_store.entities VALUES (4, 'left', '0000164', 'eb8827b43438a1044');
INSERT INTO er_store.entities VALUES (4, 'left', '0000165', 'eb0b596d5e077a3f1');
INSERT INTO er_store.entities VALUES (4, 'left', '0000166', 'e0b20462b223e2055');
INSERT INTO er_store.entities VALUES (4, 'left', '0000169', 'e67bca95cbf381ffe');
INSERT INTO er_store.entities VALUES (4, 'left', '0000170', 'e4a34848f6024cff6');
INSERT INTO er_store.entities VALUES (4, 'left', '0000175', 'ebc8f7af0798cb4fd');
INSERT INTO er_store.entities VALUES (4, 'left', '0000177', 'e9be1dde23c7c5d77');
INSERT INTO er_store.entities VALUES (4, 'left', '0000179', 'e655dd2e0fffdfa6e');
INSERT INTO er_store.entities VALUES (4, 'left', '0000180', 'e2681d15af5ea4662');
INSERT INTO er_store.entities VALUES (4, 'left', '0000182', 'e968a4d8db5fd1fc7');
INSERT INTO er_store.entities VALUES (4, 'left', '0000183', 'ec33451ac3bf29bda');
INSERT INTO er_store.entities VALUES (4, 'left', '0000186', 'e6d709eec580e0de3');
INSERT INTO er_store.entities VALUES (4, 'left', '0000190', 'ee31d24b177a5efe7');
INSERT INTO er_store.entities VALUES (4, 'left', '0000191', 'e023d3162b6e91aed');
INSERT INTO er_store.entities VALUES (4, 'left', '0000192', 'e1aef8ec8a528706f');
INSERT INTO er_store.entities VALUES (4, 'left', '0000193', 'e8ee003f3c1cb73ce');
INSERT INTO er_store.entities VALUES (4, 'left', '0000194', 'e7ab9d6bb022f62de');
INSERT INTO er_store.entities VALUES (4, 'left', '0000197', 'e302cc63a5f6a3bb5');
INSERT INTO er_store.entities VALUES (4, 'right', '0000000', 'ef976d85534bdb29c');
INSERT INTO er_store.entities VALUES (4, 'right', '0000001', 'eb10a4f1d9f2bf8fe');
INSERT INTO er_store.entities VALUES (4, 'right', '0000002', 'eb82e951a730f94ae');
INSERT INTO er_store.entities VALUES (4, 'right', '0000004', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (4, 'right', '0000005', 'ea9aecc43e87b97d0');
INSERT INTO er_store.entities VALUES (4, 'right', '0000007', 'ead764c9b0e612f36');
INSERT INTO er_store.entities VALUES (4, 'right', '0000011', 'e7e4424e19d7379bc');
INSERT INTO er_store.entities VALUES (4, 'right', '0000013', 'e0b20462b223e2055');
INSERT INTO er_store.entities VALUES (4, 'right', '0000014', 'e6839bf4147c695bc');
INSERT INTO er_store.entities VALUES (4, 'right', '0000019', 'e9f10d63f62eec367');
INSERT INTO er_store.entities VALUES (4, 'right', '0000020', 'ebf47fe7fd51bd023');
INSERT INTO er_store.entities VALUES (4, 'right', '0000023', 'e4568d7053fc56a4f');
INSERT INTO er_store.entities VALUES (4, 'right', '0000025', 'ed5c2725205373349');
INSERT INTO er_store.entities VALUES (4, 'right', '0000027', 'e023d3162b6e91aed');
INSERT INTO er_store.entities VALUES (4, 'right', '0000030', 'e9be1dde23c7c5d77');
INSERT INTO er_store.entities VALUES (4, 'right', '0000032', 'e38a50ed2b9ecb615');
INSERT INTO er_store.entities VALUES (4, 'right', '0000035', 'e72faa38e66443474');
INSERT INTO er_store.entities VALUES (4, 'right', '0000036', 'e384d73962ddec37d');
INSERT INTO er_store.entities VALUES (4, 'right', '0000037', 'ee4cd14b52e2a048c');
INSERT INTO er_store.entities VALUES (4, 'right', '0000039', 'ebb903c28a8d9a348');
INSERT INTO er_store.entities VALUES (4, 'right', '0000040', 'e6d709eec580e0de3');
INSERT INTO er_store.entities VALUES (4, 'right', '0000041', 'eb0b596d5e077a3f1');
INSERT INTO er_store.entities VALUES (4, 'right', '0000043', 'eea612c78b4a3b3a6');
INSERT INTO er_store.entities VALUES (4, 'right', '0000044', 'e755da8315edb626e');
INSERT INTO er_store.entities VALUES (4, 'right', '0000045', 'e1aef8ec8a528706f');
INSERT INTO er_store.entities VALUES (4, 'right', '0000046', 'e29e07276ffee0659');
INSERT INTO er_store.entities VALUES (4, 'right', '0000047', 'e8465dd72f011f26c');
INSERT INTO er_store.entities VALUES (4, 'right', '0000048', 'e16319133378550b4');
INSERT INTO er_store.entities VALUES (4, 'right', '0000050', 'e67bca95cbf381ffe');
INSERT INTO er_store.entities VALUES (4, 'right', '0000055', 'ee8b0c0a48a698718');
INSERT INTO er_store.entities VALUES (4, 'right', '0000056', 'e20aca94bfb80d849');
INSERT INTO er_store.entities VALUES (4, 'right', '0000057', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (4, 'right', '0000060', 'e51f8d955bc5861c8');
INSERT INTO er_store.entities VALUES (4, 'right', '0000066', 'ed2dfbe5981fb7939');
INSERT INTO er_store.entities VALUES (4, 'right', '0000067', 'ec33451ac3bf29bda');
INSERT INTO er_store.entities VALUES (4, 'right', '0000068', 'ef26c78ab81fa304e');
INSERT INTO er_store.entities VALUES (4, 'right', '0000069', 'e4db4844a46f251ba');
INSERT INTO er_store.entities VALUES (4, 'right', '0000070', 'e9b24c89c100a9e4b');
INSERT INTO er_store.entities VALUES (4, 'right', '0000073', 'e13e9dd25c839ac42');
INSERT INTO er_store.entities VALUES (4, 'right', '0000074', 'e3478d789c33062a9');
INSERT INTO er_store.entities VALUES (4, 'right', '0000075', 'e6a72be3ec539435f');
INSERT INTO er_store.entities VALUES (4, 'right', '0000077', 'e4971c803c48ce7ce');
INSERT INTO er_store.entities VALUES (4, 'right', '0000080', 'e86d8cf9f0ab132ff');
INSERT INTO er_store.entities VALUES (4, 'right', '0000083', 'eadcf1dc7cc925585');
INSERT INTO er_store.entities VALUES (4, 'right', '0000084', 'e1f464d4a1726f5e3');
INSERT INTO er_store.entities VALUES (4, 'right', '0000085', 'ea234f5cce45c4fe5');
INSERT INTO er_store.entities VALUES (4, 'right', '0000088', 'e51df4ae7c9cf507a');
INSERT INTO er_store.entities VALUES (4, 'right', '0000090', 'e785233a430a50d41');
INSERT INTO er_store.entities VALUES (4, 'right', '0000091', 'ec884e550a553c883');
INSERT INTO er_store.entities VALUES (4, 'right', '0000092', 'e136c529af3962fa1');
INSERT INTO er_store.entities VALUES (4, 'right', '0000093', 'eee4955f1ca16737b');
INSERT INTO er_store.entities VALUES (4, 'right', '0000096', 'ec60dceac1aa42683');
INSERT INTO er_store.entities VALUES (4, 'right', '0000098', 'e7ab9d6bb022f62de');
INSERT INTO er_store.entities VALUES (4, 'right', '0000099', 'e4a34848f6024cff6');
INSERT INTO er_store.entities VALUES (4, 'right', '0000101', 'e799f1e98aa7dc8c6');
INSERT INTO er_store.entities VALUES (4, 'right', '0000105', 'e81ddd3090216baff');
INSERT INTO er_store.entities VALUES (4, 'right', '0000107', 'ef024b3052c64366e');
INSERT INTO er_store.entities VALUES (4, 'right', '0000110', 'e8ee003f3c1cb73ce');
INSERT INTO er_store.entities VALUES (4, 'right', '0000112', 'edb150e94e18edf5f');
INSERT INTO er_store.entities VALUES (4, 'right', '0000113', 'ec7a6668371e92399');
INSERT INTO er_store.entities VALUES (4, 'right', '0000114', 'e7d88ae270fe69813');
INSERT INTO er_store.entities VALUES (4, 'right', '0000118', 'e2b848e8915f70dfb');
INSERT INTO er_store.entities VALUES (4, 'right', '0000124', 'eacc4ae9db1c877c9');
INSERT INTO er_store.entities VALUES (4, 'right', '0000127', 'e968a4d8db5fd1fc7');
INSERT INTO er_store.entities VALUES (4, 'right', '0000128', 'ef8f6dd9254cb8807');
INSERT INTO er_store.entities VALUES (4, 'right', '0000135', 'e5757d01bca1e7e69');
INSERT INTO er_store.entities VALUES (4, 'right', '0000136', 'e9ca146cf414a73f2');
INSERT INTO er_store.entities VALUES (4, 'right', '0000138', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (4, 'right', '0000140', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (4, 'right', '0000141', 'ee31d24b177a5efe7');
INSERT INTO er_store.entities VALUES (4, 'right', '0000142', 'e1a2be838ec5a24f2');
INSERT INTO er_store.entities VALUES (4, 'right', '0000143', 'ebc8f7af0798cb4fd');
INSERT INTO er_store.entities VALUES (4, 'right', '0000146', 'edffe1fad05178a4f');
INSERT INTO er_store.entities VALUES (4, 'right', '0000147', 'e507fca98eefd40b9');
INSERT INTO er_store.entities VALUES (4, 'right', '0000151', 'eb8827b43438a1044');
INSERT INTO er_store.entities VALUES (4, 'right', '0000152', 'ed92885bbfd32579f');
INSERT INTO er_store.entities VALUES (4, 'right', '0000157', 'e527816a38781567a');
INSERT INTO er_store.entities VALUES (4, 'right', '0000158', 'e1363cd6f09522fe0');
INSERT INTO er_store.entities VALUES (4, 'right', '0000159', 'e38ca6d681a94df5e');
INSERT INTO er_store.entities VALUES (4, 'right', '0000160', 'ec2eec50083612edc');
INSERT INTO er_store.entities VALUES (4, 'right', '0000162', 'ecbc4621dab2b5547');
INSERT INTO er_store.entities VALUES (4, 'right', '0000163', 'ea8b22e720fdf2a7c');
INSERT INTO er_store.entities VALUES (4, 'right', '0000167', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (4, 'right', '0000168', 'e88f5762d0572340f');
INSERT INTO er_store.entities VALUES (4, 'right', '0000171', 'e61907472d3abbb51');
INSERT INTO er_store.entities VALUES (4, 'right', '0000172', 'ee6f564f34f7dbc4a');
INSERT INTO er_store.entities VALUES (4, 'right', '0000173', 'e64ff43804e1b9712');
INSERT INTO er_store.entities VALUES (4, 'right', '0000174', 'e2b6bac98962b3abe');
INSERT INTO er_store.entities VALUES (4, 'right', '0000176', 'e2eefc85aa0960ae6');
INSERT INTO er_store.entities VALUES (4, 'right', '0000178', 'e3cf9a7ccda0fcd72');
INSERT INTO er_store.entities VALUES (4, 'right', '0000181', 'e7ebb9a924efa2adb');
INSERT INTO er_store.entities VALUES (4, 'right', '0000184', 'e30a040524e748745');
INSERT INTO er_store.entities VALUES (4, 'right', '0000185', 'e00322c6840cfc3ce');
INSERT INTO er_store.entities VALUES (4, 'right', '0000187', 'e9093bc75fe41cc22');
INSERT INTO er_store.entities VALUES (4, 'right', '0000188', 'e8e7af56f2c80368e');
INSERT INTO er_store.entities VALUES (4, 'right', '0000189', 'ef69825cdec1bf4c4');
INSERT INTO er_store.entities VALUES (4, 'right', '0000195', 'e688bec5e468659a3');
INSERT INTO er_store.entities VALUES (4, 'right', '0000196', 'ee0e2741c6bdb30e9');
INSERT INTO er_store.entities VALUES (4, 'right', '0000198', 'e6bc99621e39a7aa6');
INSERT INTO er_store.entities VALUES (4, 'right', '0000199', 'e655dd2e0fffdfa6e');


--
-- Data for Name: entity_changes; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: gaps; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: generations; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.generations VALUES (4, 1, false);


--
-- Data for Name: golden_records; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.golden_records VALUES (4, 'e00322c6840cfc3ce', '{"born": "1973-07-27", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', '{"given_name":{"source":"left","id":"0000024"},"family_name":{"source":"left","id":"0000024"},"born":{"source":"left","id":"0000024"},"street":{"source":"left","id":"0000024"},"town":{"source":"left","id":"0000024"},"postcode":{"source":"left","id":"0000024"},"region":{"source":"left","id":"0000024"}}', 2, 5091073574836170651);
INSERT INTO er_store.golden_records VALUES (4, 'e023d3162b6e91aed', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Jody", "family_name": "Holland"}', '{"given_name":{"source":"left","id":"0000191"},"family_name":{"source":"left","id":"0000191"},"born":{"source":"left","id":"0000191"},"street":{"source":"left","id":"0000191"},"town":{"source":"left","id":"0000191"},"postcode":{"source":"left","id":"0000191"},"region":{"source":"left","id":"0000191"}}', 2, -8640480903747083201);
INSERT INTO er_store.golden_records VALUES (4, 'e05ce8ee629154225', '{"born": "1994-12-23", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Tim", "family_name": "Maxwell"}', '{"given_name":{"source":"left","id":"0000154"},"family_name":{"source":"left","id":"0000154"},"born":{"source":"left","id":"0000154"},"street":{"source":"left","id":"0000154"},"town":{"source":"left","id":"0000154"},"postcode":{"source":"left","id":"0000154"},"region":{"source":"left","id":"0000154"}}', 1, 1808748746546782627);
INSERT INTO er_store.golden_records VALUES (4, 'e0af3b16f9c9ec6c6', '{"born": "1949-07-20", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Allison", "family_name": "Welch"}', '{"given_name":{"source":"left","id":"0000008"},"family_name":{"source":"left","id":"0000008"},"born":{"source":"left","id":"0000008"},"street":{"source":"left","id":"0000008"},"town":{"source":"left","id":"0000008"},"postcode":{"source":"left","id":"0000008"},"region":{"source":"left","id":"0000008"}}', 1, -5801364799329293752);
INSERT INTO er_store.golden_records VALUES (4, 'e0afd747d747ac8df', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnppike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', '{"given_name":{"source":"left","id":"0000094"},"family_name":{"source":"left","id":"0000094"},"born":{"source":"left","id":"0000094"},"street":{"source":"right","id":"0000138"},"town":{"source":"left","id":"0000094"},"postcode":{"source":"left","id":"0000094"},"region":{"source":"left","id":"0000094"}}', 2, -2908679414459633143);
INSERT INTO er_store.golden_records VALUES (4, 'e0b20462b223e2055', '{"born": "1986-12-25", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Tonii", "family_name": "Mahoney"}', '{"given_name":{"source":"right","id":"0000013"},"family_name":{"source":"right","id":"0000013"},"born":{"source":"left","id":"0000166"},"street":{"source":"left","id":"0000166"},"town":{"source":"left","id":"0000166"},"postcode":{"source":"left","id":"0000166"},"region":{"source":"left","id":"0000166"}}', 2, 3061429291975461854);
INSERT INTO er_store.golden_records VALUES (4, 'e1363cd6f09522fe0', '{"born": "1986-09-01", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Monique", "family_name": "Zamora"}', '{"given_name":{"source":"left","id":"0000064"},"family_name":{"source":"left","id":"0000064"},"born":{"source":"left","id":"0000064"},"street":{"source":"left","id":"0000064"},"town":{"source":"left","id":"0000064"},"postcode":{"source":"left","id":"0000064"},"region":{"source":"left","id":"0000064"}}', 2, 8772160126518207759);
INSERT INTO er_store.golden_records VALUES (4, 'e136c529af3962fa1', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', '{"given_name":{"source":"left","id":"0000144"},"family_name":{"source":"left","id":"0000144"},"born":{"source":"left","id":"0000144"},"street":{"source":"left","id":"0000144"},"town":{"source":"left","id":"0000144"},"postcode":{"source":"left","id":"0000144"},"region":{"source":"left","id":"0000144"}}', 2, -7384015501505930396);
INSERT INTO er_store.golden_records VALUES (4, 'e13e9dd25c839ac42', '{"born": "1952-10-17", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harrrington", "family_name": "Pahtty"}', '{"given_name":{"source":"right","id":"0000073"},"family_name":{"source":"right","id":"0000073"},"born":{"source":"left","id":"0000161"},"street":{"source":"left","id":"0000161"},"town":{"source":"left","id":"0000161"},"postcode":{"source":"left","id":"0000161"},"region":{"source":"left","id":"0000161"}}', 2, -7957373359443853562);
INSERT INTO er_store.golden_records VALUES (4, 'e16319133378550b4', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": "Good"}', '{"given_name":{"source":"left","id":"0000145"},"family_name":{"source":"left","id":"0000145"},"born":{"source":"left","id":"0000145"},"street":{"source":"left","id":"0000145"},"town":{"source":"left","id":"0000145"},"postcode":{"source":"left","id":"0000145"},"region":{"source":"left","id":"0000145"}}', 2, 8105667970184818830);
INSERT INTO er_store.golden_records VALUES (4, 'e1a2be838ec5a24f2', '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr MMall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"given_name":{"source":"left","id":"0000009"},"family_name":{"source":"left","id":"0000009"},"born":{"source":"left","id":"0000009"},"street":{"source":"right","id":"0000142"},"town":{"source":"left","id":"0000009"},"postcode":{"source":"left","id":"0000009"},"region":{"source":"left","id":"0000009"}}', 2, 3634450640261594046);
INSERT INTO er_store.golden_records VALUES (4, 'e1aef8ec8a528706f', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', '{"given_name":{"source":"left","id":"0000192"},"family_name":{"source":"left","id":"0000192"},"born":{"source":"left","id":"0000192"},"street":{"source":"left","id":"0000192"},"town":{"source":"left","id":"0000192"},"postcode":{"source":"left","id":"0000192"},"region":{"source":"left","id":"0000192"}}', 2, -7356586142487835646);
INSERT INTO er_store.golden_records VALUES (4, 'e1f464d4a1726f5e3', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', '{"given_name":{"source":"left","id":"0000120"},"family_name":{"source":"left","id":"0000120"},"born":{"source":"left","id":"0000120"},"street":{"source":"left","id":"0000120"},"town":{"source":"left","id":"0000120"},"postcode":{"source":"left","id":"0000120"},"region":{"source":"left","id":"0000120"}}', 2, 8350745958369119679);
INSERT INTO er_store.golden_records VALUES (4, 'e20aca94bfb80d849', '{"born": "1955-01-25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', '{"given_name":{"source":"left","id":"0000061"},"family_name":{"source":"left","id":"0000061"},"born":{"source":"left","id":"0000061"},"street":{"source":"left","id":"0000061"},"town":{"source":"left","id":"0000061"},"postcode":{"source":"left","id":"0000061"},"region":{"source":"left","id":"0000061"}}', 2, 3947943445892471002);
INSERT INTO er_store.golden_records VALUES (4, 'e2681d15af5ea4662', '{"born": "1975-12-28", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', '{"given_name":{"source":"left","id":"0000180"},"family_name":{"source":"left","id":"0000180"},"born":{"source":"left","id":"0000180"},"street":{"source":"left","id":"0000180"},"town":{"source":"left","id":"0000180"},"postcode":{"source":"left","id":"0000180"},"region":{"source":"left","id":"0000180"}}', 1, -2338379235029119460);
INSERT INTO er_store.golden_records VALUES (4, 'e29e07276ffee0659', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"given_name":{"source":"left","id":"0000029"},"family_name":{"source":"left","id":"0000029"},"born":{"source":"left","id":"0000029"},"street":{"source":"left","id":"0000029"},"town":{"source":"left","id":"0000029"},"postcode":{"source":"left","id":"0000029"},"region":{"source":"left","id":"0000029"}}', 2, -5768039537666476522);
INSERT INTO er_store.golden_records VALUES (4, 'e2b6bac98962b3abe', '{"born": "2000-03-26", "town": "Kennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Harry", "family_name": "Fuller"}', '{"given_name":{"source":"left","id":"0000095"},"family_name":{"source":"left","id":"0000095"},"born":{"source":"left","id":"0000095"},"street":{"source":"left","id":"0000095"},"town":{"source":"left","id":"0000095"},"postcode":{"source":"left","id":"0000095"},"region":{"source":"left","id":"0000095"}}', 2, -3378037782877539891);
INSERT INTO er_store.golden_records VALUES (4, 'e2b848e8915f70dfb', '{"born": "1955-09-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Kent", "family_name": "Golden"}', '{"given_name":{"source":"left","id":"0000132"},"family_name":{"source":"left","id":"0000132"},"born":{"source":"left","id":"0000132"},"street":{"source":"left","id":"0000132"},"town":{"source":"left","id":"0000132"},"postcode":{"source":"left","id":"0000132"},"region":{"source":"left","id":"0000132"}}', 2, -8859718367943230180);
INSERT INTO er_store.golden_records VALUES (4, 'e2eefc85aa0960ae6', '{"born": "2007-08-11", "town": "Whiteheaadview", "region": "south", "street": "159 Griffith Rapids", "postcode": "17840", "given_name": "Sydney", "family_name": "Greer"}', '{"given_name":{"source":"left","id":"0000028"},"family_name":{"source":"left","id":"0000028"},"born":{"source":"left","id":"0000028"},"street":{"source":"right","id":"0000176"},"town":{"source":"right","id":"0000176"},"postcode":{"source":"left","id":"0000028"},"region":{"source":"left","id":"0000028"}}', 2, -6516891095744410716);
INSERT INTO er_store.golden_records VALUES (4, 'e302cc63a5f6a3bb5', '{"born": "1977-04-17", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Shirley", "family_name": "Hester"}', '{"given_name":{"source":"left","id":"0000197"},"family_name":{"source":"left","id":"0000197"},"born":{"source":"left","id":"0000197"},"street":{"source":"left","id":"0000197"},"town":{"source":"left","id":"0000197"},"postcode":{"source":"left","id":"0000197"},"region":{"source":"left","id":"0000197"}}', 1, 3552487018593857498);
INSERT INTO er_store.golden_records VALUES (4, 'e30a040524e748745', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "964403", "given_name": "Bruce", "family_name": "Guerra"}', '{"given_name":{"source":"left","id":"0000038"},"family_name":{"source":"left","id":"0000038"},"born":{"source":"left","id":"0000038"},"street":{"source":"left","id":"0000038"},"town":{"source":"left","id":"0000038"},"postcode":{"source":"right","id":"0000184"},"region":{"source":"left","id":"0000038"}}', 2, 7729151088426702376);
INSERT INTO er_store.golden_records VALUES (4, 'e3478d789c33062a9', '{"born": "1993-03-04", "town": "Underwoodfurt", "region": "islands", "street": "144 Leon Green", "postcode": "796992", "given_name": "Bridget", "family_name": "Holland"}', '{"given_name":{"source":"left","id":"0000031"},"family_name":{"source":"left","id":"0000031"},"born":{"source":"left","id":"0000031"},"street":{"source":"left","id":"0000031"},"town":{"source":"left","id":"0000031"},"postcode":{"source":"right","id":"0000074"},"region":{"source":"left","id":"0000031"}}', 2, 1722767396584819005);
INSERT INTO er_store.golden_records VALUES (4, 'e384d73962ddec37d', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', '{"given_name":{"source":"left","id":"0000139"},"family_name":{"source":"left","id":"0000139"},"born":{"source":"left","id":"0000139"},"street":{"source":"left","id":"0000139"},"town":{"source":"left","id":"0000139"},"postcode":{"source":"left","id":"0000139"},"region":{"source":"left","id":"0000139"}}', 2, 2971331036577506866);
INSERT INTO er_store.golden_records VALUES (4, 'e38a50ed2b9ecb615', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "18597", "given_name": "Glenn", "family_name": "Blair"}', '{"given_name":{"source":"left","id":"0000026"},"family_name":{"source":"left","id":"0000026"},"born":{"source":"left","id":"0000026"},"street":{"source":"left","id":"0000026"},"town":{"source":"left","id":"0000026"},"postcode":{"source":"left","id":"0000026"},"region":{"source":"left","id":"0000026"}}', 2, -3229195594542957510);
INSERT INTO er_store.golden_records VALUES (4, 'e38ca6d681a94df5e', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Miranda", "family_name": "Velez"}', '{"given_name":{"source":"left","id":"0000121"},"family_name":{"source":"left","id":"0000121"},"born":{"source":"left","id":"0000121"},"street":{"source":"left","id":"0000121"},"town":{"source":"left","id":"0000121"},"postcode":{"source":"left","id":"0000121"},"region":{"source":"left","id":"0000121"}}', 2, 4236956751514641703);
INSERT INTO er_store.golden_records VALUES (4, 'e3cf9a7ccda0fcd72', '{"born": "1985-10-13", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Stuart", "family_name": "Harrington"}', '{"given_name":{"source":"left","id":"0000049"},"family_name":{"source":"left","id":"0000049"},"born":{"source":"left","id":"0000049"},"street":{"source":"left","id":"0000049"},"town":{"source":"left","id":"0000049"},"postcode":{"source":"left","id":"0000049"},"region":{"source":"left","id":"0000049"}}', 2, -6281553492162494663);
INSERT INTO er_store.golden_records VALUES (4, 'e3d58b5d5fd9e7e89', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Isaac", "family_name": "Oneill"}', '{"given_name":{"source":"left","id":"0000054"},"family_name":{"source":"left","id":"0000054"},"born":{"source":"left","id":"0000054"},"street":{"source":"left","id":"0000054"},"town":{"source":"left","id":"0000054"},"postcode":{"source":"left","id":"0000054"},"region":{"source":"left","id":"0000054"}}', 1, 6265152582471976943);
INSERT INTO er_store.golden_records VALUES (4, 'e4568d7053fc56a4f', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carrr"}', '{"given_name":{"source":"right","id":"0000023"},"family_name":{"source":"right","id":"0000023"},"born":{"source":"left","id":"0000102"},"street":{"source":"left","id":"0000102"},"town":{"source":"left","id":"0000102"},"postcode":{"source":"left","id":"0000102"},"region":{"source":"left","id":"0000102"}}', 2, -4162928999637098630);
INSERT INTO er_store.golden_records VALUES (4, 'e4971c803c48ce7ce', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shhores", "postcode": "118199", "given_name": "Dahvyd", "family_name": "Colon"}', '{"given_name":{"source":"right","id":"0000077"},"family_name":{"source":"right","id":"0000077"},"born":{"source":"left","id":"0000122"},"street":{"source":"right","id":"0000077"},"town":{"source":"left","id":"0000122"},"postcode":{"source":"right","id":"0000077"},"region":{"source":"left","id":"0000122"}}', 2, 7057796250646327133);
INSERT INTO er_store.golden_records VALUES (4, 'e4a34848f6024cff6', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Manuel", "family_name": "Blackburn"}', '{"given_name":{"source":"left","id":"0000170"},"family_name":{"source":"left","id":"0000170"},"born":{"source":"left","id":"0000170"},"street":{"source":"left","id":"0000170"},"town":{"source":"left","id":"0000170"},"postcode":{"source":"left","id":"0000170"},"region":{"source":"left","id":"0000170"}}', 2, 4111316427910525822);
INSERT INTO er_store.golden_records VALUES (4, 'e4db4844a46f251ba', '{"born": "2008-11-11", "town": "Moralesvville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kahylah", "family_name": "Short"}', '{"given_name":{"source":"right","id":"0000069"},"family_name":{"source":"right","id":"0000069"},"born":{"source":"left","id":"0000087"},"street":{"source":"left","id":"0000087"},"town":{"source":"right","id":"0000069"},"postcode":{"source":"left","id":"0000087"},"region":{"source":"left","id":"0000087"}}', 2, -6364518087950224056);
INSERT INTO er_store.golden_records VALUES (4, 'e507fca98eefd40b9', '{"born": "1994-03-18", "town": "Huangfurt", "region": "south", "street": "91 Odonnell Hills", "postcode": "97300", "given_name": "Toni", "family_name": "Mahoney"}', '{"given_name":{"source":"left","id":"0000109"},"family_name":{"source":"left","id":"0000109"},"born":{"source":"left","id":"0000109"},"street":{"source":"left","id":"0000109"},"town":{"source":"right","id":"0000147"},"postcode":{"source":"left","id":"0000109"},"region":{"source":"left","id":"0000109"}}', 2, 4950463061897007275);
INSERT INTO er_store.golden_records VALUES (4, 'e51df4ae7c9cf507a', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rappid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', '{"given_name":{"source":"left","id":"0000134"},"family_name":{"source":"left","id":"0000134"},"born":{"source":"left","id":"0000134"},"street":{"source":"right","id":"0000088"},"town":{"source":"left","id":"0000134"},"postcode":{"source":"left","id":"0000134"},"region":{"source":"left","id":"0000134"}}', 2, -5638393289831417915);
INSERT INTO er_store.golden_records VALUES (4, 'e51f8d955bc5861c8', '{"born": "20.07r49", "town": "Houseville", "region": "islands", "street": "58 Baldwin Pike", "postcode": "73110", "given_name": "Welch", "family_name": "Allison"}', '{"given_name":{"source":"right","id":"0000060"},"family_name":{"source":"right","id":"0000060"},"born":{"source":"right","id":"0000060"},"street":{"source":"right","id":"0000060"},"town":{"source":"right","id":"0000060"},"postcode":{"source":"right","id":"0000060"},"region":{"source":"right","id":"0000060"}}', 1, 161960149526573750);
INSERT INTO er_store.golden_records VALUES (4, 'e527816a38781567a', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Short Rue", "postcode": "56809", "given_name": "Harrington", "family_name": "Ztooahrt"}', '{"given_name":{"source":"right","id":"0000157"},"family_name":{"source":"right","id":"0000157"},"born":{"source":"left","id":"0000076"},"street":{"source":"left","id":"0000076"},"town":{"source":"left","id":"0000076"},"postcode":{"source":"left","id":"0000076"},"region":{"source":"left","id":"0000076"}}', 2, 3332529586664502596);
INSERT INTO er_store.golden_records VALUES (4, 'e5757d01bca1e7e69', '{"born": "2004-06-06", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "Hester"}', '{"given_name":{"source":"left","id":"0000108"},"family_name":{"source":"left","id":"0000108"},"born":{"source":"left","id":"0000108"},"street":{"source":"left","id":"0000108"},"town":{"source":"left","id":"0000108"},"postcode":{"source":"left","id":"0000108"},"region":{"source":"left","id":"0000108"}}', 2, 3286942012516138973);
INSERT INTO er_store.golden_records VALUES (4, 'e5781e7d9f63ad5f4', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', '{"given_name":{"source":"left","id":"0000078"},"family_name":{"source":"left","id":"0000078"},"born":{"source":"left","id":"0000078"},"street":{"source":"left","id":"0000078"},"town":{"source":"left","id":"0000078"},"postcode":{"source":"left","id":"0000078"},"region":{"source":"left","id":"0000078"}}', 2, 6324470183492839363);
INSERT INTO er_store.golden_records VALUES (4, 'e582755bb9094ef36', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburrn"}', '{"given_name":{"source":"right","id":"0000167"},"family_name":{"source":"right","id":"0000167"},"born":{"source":"left","id":"0000100"},"street":{"source":"left","id":"0000100"},"town":{"source":"left","id":"0000100"},"postcode":{"source":"left","id":"0000100"},"region":{"source":"left","id":"0000100"}}', 2, 7240854118425485195);
INSERT INTO er_store.golden_records VALUES (4, 'e5b03562319678e46', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Michael", "family_name": "Mullins"}', '{"given_name":{"source":"left","id":"0000015"},"family_name":{"source":"left","id":"0000015"},"born":{"source":"left","id":"0000015"},"street":{"source":"left","id":"0000015"},"town":{"source":"left","id":"0000015"},"postcode":{"source":"left","id":"0000015"},"region":{"source":"left","id":"0000015"}}', 1, -6382393445211146903);
INSERT INTO er_store.golden_records VALUES (4, 'e61907472d3abbb51', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Jonathan", "family_name": "Guerra"}', '{"given_name":{"source":"left","id":"0000123"},"family_name":{"source":"left","id":"0000123"},"born":{"source":"left","id":"0000123"},"street":{"source":"left","id":"0000123"},"town":{"source":"left","id":"0000123"},"postcode":{"source":"left","id":"0000123"},"region":{"source":"left","id":"0000123"}}', 2, -978793884132533881);
INSERT INTO er_store.golden_records VALUES (4, 'e64ff43804e1b9712', '{"born": "1975-07-4", "town": "Toddmouth", "region": "islands", "street": "79 Shaw Islands", "postcode": "04601", "given_name": "Welch", "family_name": "Hahnnahh"}', '{"given_name":{"source":"right","id":"0000173"},"family_name":{"source":"right","id":"0000173"},"born":{"source":"right","id":"0000173"},"street":{"source":"right","id":"0000173"},"town":{"source":"right","id":"0000173"},"postcode":{"source":"right","id":"0000173"},"region":{"source":"right","id":"0000173"}}', 1, -2390359338788764137);
INSERT INTO er_store.golden_records VALUES (4, 'e655dd2e0fffdfa6e', '{"born": "1939-09-05", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Ossborne"}', '{"given_name":{"source":"right","id":"0000199"},"family_name":{"source":"right","id":"0000199"},"born":{"source":"left","id":"0000179"},"street":{"source":"left","id":"0000179"},"town":{"source":"left","id":"0000179"},"postcode":{"source":"left","id":"0000179"},"region":{"source":"left","id":"0000179"}}', 2, 4239431984636192274);
INSERT INTO er_store.golden_records VALUES (4, 'e67bca95cbf381ffe', '{"born": "1978-11-15", "town": "Davidsonmouth", "region": "islands", "street": "21 Valenzuela Mission", "postcode": "32993", "given_name": "Kahylah", "family_name": "Short"}', '{"given_name":{"source":"right","id":"0000050"},"family_name":{"source":"right","id":"0000050"},"born":{"source":"left","id":"0000169"},"street":{"source":"right","id":"0000050"},"town":{"source":"right","id":"0000050"},"postcode":{"source":"left","id":"0000169"},"region":{"source":"left","id":"0000169"}}', 2, -3573280088842855862);
INSERT INTO er_store.golden_records VALUES (4, 'e6839bf4147c695bc', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', '{"given_name":{"source":"left","id":"0000150"},"family_name":{"source":"left","id":"0000150"},"born":{"source":"left","id":"0000150"},"street":{"source":"left","id":"0000150"},"town":{"source":"left","id":"0000150"},"postcode":{"source":"left","id":"0000150"},"region":{"source":"left","id":"0000150"}}', 2, -6912018551253151770);
INSERT INTO er_store.golden_records VALUES (4, 'e688bec5e468659a3', '{"born": "12.06..38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Mykhahil", "family_name": "Mullins"}', '{"given_name":{"source":"right","id":"0000195"},"family_name":{"source":"right","id":"0000195"},"born":{"source":"right","id":"0000195"},"street":{"source":"right","id":"0000195"},"town":{"source":"right","id":"0000195"},"postcode":{"source":"right","id":"0000195"},"region":{"source":"right","id":"0000195"}}', 1, -7798062130067027332);
INSERT INTO er_store.golden_records VALUES (4, 'e6a72be3ec539435f', '{"born": "1973-10-27", "town": "Boltonland", "region": "islands", "street": "117 Walsh Divide", "postcode": "62667", "given_name": "Shirley", "family_name": "Hester"}', '{"given_name":{"source":"left","id":"0000053"},"family_name":{"source":"left","id":"0000053"},"born":{"source":"left","id":"0000053"},"street":{"source":"left","id":"0000053"},"town":{"source":"left","id":"0000053"},"postcode":{"source":"left","id":"0000053"},"region":{"source":"left","id":"0000053"}}', 2, 3478688559442978841);
INSERT INTO er_store.golden_records VALUES (4, 'e6bc99621e39a7aa6', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Christina", "family_name": "Murray"}', '{"given_name":{"source":"left","id":"0000125"},"family_name":{"source":"left","id":"0000125"},"born":{"source":"left","id":"0000125"},"street":{"source":"left","id":"0000125"},"town":{"source":"left","id":"0000125"},"postcode":{"source":"left","id":"0000125"},"region":{"source":"left","id":"0000125"}}', 2, -8029994595610767543);
INSERT INTO er_store.golden_records VALUES (4, 'e6d709eec580e0de3', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', '{"given_name":{"source":"left","id":"0000186"},"family_name":{"source":"left","id":"0000186"},"born":{"source":"left","id":"0000186"},"street":{"source":"left","id":"0000186"},"town":{"source":"left","id":"0000186"},"postcode":{"source":"left","id":"0000186"},"region":{"source":"left","id":"0000186"}}', 2, 5460706991732968761);
INSERT INTO er_store.golden_records VALUES (4, 'e72de58967e6677ff', '{"born": "1982-03-14", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Pam", "family_name": "Maxwell"}', '{"given_name":{"source":"left","id":"0000079"},"family_name":{"source":"left","id":"0000079"},"born":{"source":"left","id":"0000079"},"street":{"source":"left","id":"0000079"},"town":{"source":"left","id":"0000079"},"postcode":{"source":"left","id":"0000079"},"region":{"source":"left","id":"0000079"}}', 1, -1383289367317661079);
INSERT INTO er_store.golden_records VALUES (4, 'e72faa38e66443474', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hilll", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', '{"given_name":{"source":"left","id":"0000072"},"family_name":{"source":"left","id":"0000072"},"born":{"source":"left","id":"0000072"},"street":{"source":"right","id":"0000035"},"town":{"source":"left","id":"0000072"},"postcode":{"source":"left","id":"0000072"},"region":{"source":"left","id":"0000072"}}', 2, -5858083894581668227);
INSERT INTO er_store.golden_records VALUES (4, 'e755da8315edb626e', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "704999", "given_name": "Harry", "family_name": "Fulller"}', '{"given_name":{"source":"right","id":"0000044"},"family_name":{"source":"right","id":"0000044"},"born":{"source":"left","id":"0000071"},"street":{"source":"left","id":"0000071"},"town":{"source":"left","id":"0000071"},"postcode":{"source":"right","id":"0000044"},"region":{"source":"left","id":"0000071"}}', 2, 6372672578202109163);
INSERT INTO er_store.golden_records VALUES (4, 'e782075b21bd0f7ab', '{"born": "1975-07-24", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', '{"given_name":{"source":"left","id":"0000033"},"family_name":{"source":"left","id":"0000033"},"born":{"source":"left","id":"0000033"},"street":{"source":"left","id":"0000033"},"town":{"source":"left","id":"0000033"},"postcode":{"source":"left","id":"0000033"},"region":{"source":"left","id":"0000033"}}', 1, -2160183180585018506);
INSERT INTO er_store.golden_records VALUES (4, 'e785233a430a50d41', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', '{"given_name":{"source":"left","id":"0000111"},"family_name":{"source":"left","id":"0000111"},"born":{"source":"left","id":"0000111"},"street":{"source":"left","id":"0000111"},"town":{"source":"left","id":"0000111"},"postcode":{"source":"left","id":"0000111"},"region":{"source":"left","id":"0000111"}}', 2, -8528095232794122464);
INSERT INTO er_store.golden_records VALUES (4, 'e799f1e98aa7dc8c6', '{"born": "2001-11-21", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Toom", "family_name": "Payne"}', '{"given_name":{"source":"right","id":"0000101"},"family_name":{"source":"right","id":"0000101"},"born":{"source":"left","id":"0000051"},"street":{"source":"left","id":"0000051"},"town":{"source":"left","id":"0000051"},"postcode":{"source":"left","id":"0000051"},"region":{"source":"left","id":"0000051"}}', 2, 3703935243492884964);
INSERT INTO er_store.golden_records VALUES (4, 'e7ab9d6bb022f62de', '{"born": "2006-12-24", "town": "Delgadosshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98928", "given_name": "Ralph", "family_name": "Hunt"}', '{"given_name":{"source":"left","id":"0000194"},"family_name":{"source":"left","id":"0000194"},"born":{"source":"left","id":"0000194"},"street":{"source":"left","id":"0000194"},"town":{"source":"right","id":"0000098"},"postcode":{"source":"left","id":"0000194"},"region":{"source":"left","id":"0000194"}}', 2, 2911736244475746770);
INSERT INTO er_store.golden_records VALUES (4, 'e7d88ae270fe69813', '{"born": "2002-02-01", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audrey", "family_name": "Murray"}', '{"given_name":{"source":"left","id":"0000155"},"family_name":{"source":"left","id":"0000155"},"born":{"source":"left","id":"0000155"},"street":{"source":"left","id":"0000155"},"town":{"source":"left","id":"0000155"},"postcode":{"source":"left","id":"0000155"},"region":{"source":"left","id":"0000155"}}', 2, -6806813126285109212);
INSERT INTO er_store.golden_records VALUES (4, 'e7e4424e19d7379bc', '{"born": "1946-01-05", "town": "Sandovalboorough", "region": "islands", "street": "158 Forbes Landing", "postcode": "08296", "given_name": "Hannnah", "family_name": "Welch"}', '{"given_name":{"source":"right","id":"0000011"},"family_name":{"source":"right","id":"0000011"},"born":{"source":"left","id":"0000086"},"street":{"source":"right","id":"0000011"},"town":{"source":"right","id":"0000011"},"postcode":{"source":"left","id":"0000086"},"region":{"source":"left","id":"0000086"}}', 2, -2879834500019538510);
INSERT INTO er_store.golden_records VALUES (4, 'e7ebb9a924efa2adb', '{"born": "1955-06-17", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Dahmoun", "family_name": "Speears"}', '{"given_name":{"source":"right","id":"0000181"},"family_name":{"source":"right","id":"0000181"},"born":{"source":"left","id":"0000131"},"street":{"source":"left","id":"0000131"},"town":{"source":"left","id":"0000131"},"postcode":{"source":"left","id":"0000131"},"region":{"source":"left","id":"0000131"}}', 2, 8160883742157644384);
INSERT INTO er_store.golden_records VALUES (4, 'e81ddd3090216baff', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Victor", "family_name": "Sloan"}', '{"given_name":{"source":"left","id":"0000119"},"family_name":{"source":"left","id":"0000119"},"born":{"source":"left","id":"0000119"},"street":{"source":"left","id":"0000119"},"town":{"source":"left","id":"0000119"},"postcode":{"source":"left","id":"0000119"},"region":{"source":"left","id":"0000119"}}', 2, -3646936081606575682);
INSERT INTO er_store.golden_records VALUES (4, 'e8465dd72f011f26c', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairiie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', '{"given_name":{"source":"left","id":"0000021"},"family_name":{"source":"left","id":"0000021"},"born":{"source":"left","id":"0000021"},"street":{"source":"right","id":"0000047"},"town":{"source":"left","id":"0000021"},"postcode":{"source":"left","id":"0000021"},"region":{"source":"left","id":"0000021"}}', 2, 6546164303289298443);
INSERT INTO er_store.golden_records VALUES (4, 'e8601a83b29aef095', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christinaa", "family_name": "Carr"}', '{"given_name":{"source":"right","id":"0000140"},"family_name":{"source":"right","id":"0000140"},"born":{"source":"left","id":"0000003"},"street":{"source":"left","id":"0000003"},"town":{"source":"left","id":"0000003"},"postcode":{"source":"left","id":"0000003"},"region":{"source":"left","id":"0000003"}}', 2, -9052005411508616699);
INSERT INTO er_store.golden_records VALUES (4, 'e86d8cf9f0ab132ff', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', '{"given_name":{"source":"left","id":"0000156"},"family_name":{"source":"left","id":"0000156"},"born":{"source":"left","id":"0000156"},"street":{"source":"left","id":"0000156"},"town":{"source":"left","id":"0000156"},"postcode":{"source":"left","id":"0000156"},"region":{"source":"left","id":"0000156"}}', 2, -4233017346777750297);
INSERT INTO er_store.golden_records VALUES (4, 'e88f5762d0572340f', '{"born": "1976-08-16", "town": "Mathewsmouth", "region": "islands", "street": "195 Frazier Bridge", "postcode": "01272", "given_name": "Nicole", "family_name": "OOsborne"}', '{"given_name":{"source":"right","id":"0000168"},"family_name":{"source":"right","id":"0000168"},"born":{"source":"left","id":"0000153"},"street":{"source":"right","id":"0000168"},"town":{"source":"right","id":"0000168"},"postcode":{"source":"left","id":"0000153"},"region":{"source":"left","id":"0000153"}}', 2, 2252077641349252229);
INSERT INTO er_store.golden_records VALUES (4, 'e8e7af56f2c80368e', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "89195", "given_name": "Tom", "family_name": "Payne"}', '{"given_name":{"source":"left","id":"0000059"},"family_name":{"source":"left","id":"0000059"},"born":{"source":"left","id":"0000059"},"street":{"source":"left","id":"0000059"},"town":{"source":"left","id":"0000059"},"postcode":{"source":"left","id":"0000059"},"region":{"source":"left","id":"0000059"}}', 2, -4576712293261077502);
INSERT INTO er_store.golden_records VALUES (4, 'e8ee003f3c1cb73ce', '{"born": "1980-02-04", "town": "Charlestown", "region": "south", "street": "8 Guerrero Square", "postcode": "23318", "given_name": "Glenn", "family_name": "BBlair"}', '{"given_name":{"source":"right","id":"0000110"},"family_name":{"source":"right","id":"0000110"},"born":{"source":"left","id":"0000193"},"street":{"source":"left","id":"0000193"},"town":{"source":"right","id":"0000110"},"postcode":{"source":"left","id":"0000193"},"region":{"source":"left","id":"0000193"}}', 2, 981362048018122915);
INSERT INTO er_store.golden_records VALUES (4, 'e9093bc75fe41cc22', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', '{"given_name":{"source":"left","id":"0000097"},"family_name":{"source":"left","id":"0000097"},"born":{"source":"left","id":"0000097"},"street":{"source":"left","id":"0000097"},"town":{"source":"left","id":"0000097"},"postcode":{"source":"left","id":"0000097"},"region":{"source":"left","id":"0000097"}}', 2, -1919078977522192045);
INSERT INTO er_store.golden_records VALUES (4, 'e968a4d8db5fd1fc7', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', '{"given_name":{"source":"left","id":"0000182"},"family_name":{"source":"left","id":"0000182"},"born":{"source":"left","id":"0000182"},"street":{"source":"left","id":"0000182"},"town":{"source":"left","id":"0000182"},"postcode":{"source":"left","id":"0000182"},"region":{"source":"left","id":"0000182"}}', 2, -8828201904554318918);
INSERT INTO er_store.golden_records VALUES (4, 'e9b24c89c100a9e4b', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 HHodges Coves", "postcode": "62128", "given_name": "Freeman", "family_name": "Bounnyi"}', '{"given_name":{"source":"right","id":"0000070"},"family_name":{"source":"right","id":"0000070"},"born":{"source":"left","id":"0000006"},"street":{"source":"right","id":"0000070"},"town":{"source":"left","id":"0000006"},"postcode":{"source":"left","id":"0000006"},"region":{"source":"left","id":"0000006"}}', 2, 4632181362015755572);
INSERT INTO er_store.golden_records VALUES (4, 'e9be1dde23c7c5d77', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', '{"given_name":{"source":"left","id":"0000177"},"family_name":{"source":"left","id":"0000177"},"born":{"source":"left","id":"0000177"},"street":{"source":"left","id":"0000177"},"town":{"source":"left","id":"0000177"},"postcode":{"source":"left","id":"0000177"},"region":{"source":"left","id":"0000177"}}', 2, -539247742276760589);
INSERT INTO er_store.golden_records VALUES (4, 'e9ca146cf414a73f2', '{"born": "23.1.94", "town": "Ramoscchester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "ym", "family_name": "Maxwell"}', '{"given_name":{"source":"right","id":"0000136"},"family_name":{"source":"right","id":"0000136"},"born":{"source":"right","id":"0000136"},"street":{"source":"right","id":"0000136"},"town":{"source":"right","id":"0000136"},"postcode":{"source":"right","id":"0000136"},"region":{"source":"right","id":"0000136"}}', 1, 1245965315640208505);
INSERT INTO er_store.golden_records VALUES (4, 'e9f10d63f62eec367', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 WWarner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', '{"given_name":{"source":"left","id":"0000115"},"family_name":{"source":"left","id":"0000115"},"born":{"source":"left","id":"0000115"},"street":{"source":"right","id":"0000019"},"town":{"source":"left","id":"0000115"},"postcode":{"source":"left","id":"0000115"},"region":{"source":"left","id":"0000115"}}', 2, 4298804204145338447);
INSERT INTO er_store.golden_records VALUES (4, 'ea234f5cce45c4fe5', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "170 Vaughan Ville", "postcode": "57425", "given_name": "Roger", "family_name": "Baxter"}', '{"given_name":{"source":"left","id":"0000062"},"family_name":{"source":"left","id":"0000062"},"born":{"source":"left","id":"0000062"},"street":{"source":"right","id":"0000085"},"town":{"source":"left","id":"0000062"},"postcode":{"source":"left","id":"0000062"},"region":{"source":"left","id":"0000062"}}', 2, 4256246651825939391);
INSERT INTO er_store.golden_records VALUES (4, 'ea8b22e720fdf2a7c', '{"born": "1947-08-08", "town": "Wernerrfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', '{"given_name":{"source":"left","id":"0000052"},"family_name":{"source":"left","id":"0000052"},"born":{"source":"left","id":"0000052"},"street":{"source":"left","id":"0000052"},"town":{"source":"right","id":"0000163"},"postcode":{"source":"left","id":"0000052"},"region":{"source":"left","id":"0000052"}}', 2, -2459935712301953863);
INSERT INTO er_store.golden_records VALUES (4, 'ea9aecc43e87b97d0', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "183 Mitchell Tunnel", "postcode": "32732", "given_name": "Tammie", "family_name": "Blackburn"}', '{"given_name":{"source":"left","id":"0000116"},"family_name":{"source":"left","id":"0000116"},"born":{"source":"left","id":"0000116"},"street":{"source":"right","id":"0000005"},"town":{"source":"left","id":"0000116"},"postcode":{"source":"left","id":"0000116"},"region":{"source":"left","id":"0000116"}}', 2, 7315874454268775555);
INSERT INTO er_store.golden_records VALUES (4, 'eacc4ae9db1c877c9', '{"born": "1976-04-21", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', '{"given_name":{"source":"left","id":"0000103"},"family_name":{"source":"left","id":"0000103"},"born":{"source":"left","id":"0000103"},"street":{"source":"left","id":"0000103"},"town":{"source":"left","id":"0000103"},"postcode":{"source":"left","id":"0000103"},"region":{"source":"left","id":"0000103"}}', 2, 9084043712411323359);
INSERT INTO er_store.golden_records VALUES (4, 'ead764c9b0e612f36', '{"born": "1984-12-27", "town": "Hufffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', '{"given_name":{"source":"left","id":"0000012"},"family_name":{"source":"left","id":"0000012"},"born":{"source":"left","id":"0000012"},"street":{"source":"left","id":"0000012"},"town":{"source":"right","id":"0000007"},"postcode":{"source":"left","id":"0000012"},"region":{"source":"left","id":"0000012"}}', 2, -6224611116359398700);
INSERT INTO er_store.golden_records VALUES (4, 'eadcf1dc7cc925585', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "187 Braeford View", "postcode": "57425", "given_name": "Krista", "family_name": "Baxter"}', '{"given_name":{"source":"left","id":"0000016"},"family_name":{"source":"left","id":"0000016"},"born":{"source":"left","id":"0000016"},"street":{"source":"right","id":"0000083"},"town":{"source":"left","id":"0000016"},"postcode":{"source":"left","id":"0000016"},"region":{"source":"left","id":"0000016"}}', 2, 7111552922090214582);
INSERT INTO er_store.golden_records VALUES (4, 'eb0b596d5e077a3f1', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "779191", "given_name": "Amanda", "family_name": "Robles"}', '{"given_name":{"source":"left","id":"0000165"},"family_name":{"source":"left","id":"0000165"},"born":{"source":"left","id":"0000165"},"street":{"source":"left","id":"0000165"},"town":{"source":"left","id":"0000165"},"postcode":{"source":"right","id":"0000041"},"region":{"source":"left","id":"0000165"}}', 2, 7655708408560788497);
INSERT INTO er_store.golden_records VALUES (4, 'eb10a4f1d9f2bf8fe', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36  Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', '{"given_name":{"source":"left","id":"0000065"},"family_name":{"source":"left","id":"0000065"},"born":{"source":"left","id":"0000065"},"street":{"source":"right","id":"0000001"},"town":{"source":"left","id":"0000065"},"postcode":{"source":"left","id":"0000065"},"region":{"source":"left","id":"0000065"}}', 2, 5540341427125200697);
INSERT INTO er_store.golden_records VALUES (4, 'eb82e951a730f94ae', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": "Greer"}', '{"given_name":{"source":"left","id":"0000034"},"family_name":{"source":"left","id":"0000034"},"born":{"source":"left","id":"0000034"},"street":{"source":"left","id":"0000034"},"town":{"source":"left","id":"0000034"},"postcode":{"source":"left","id":"0000034"},"region":{"source":"left","id":"0000034"}}', 2, -939668590883409032);
INSERT INTO er_store.golden_records VALUES (4, 'eb8827b43438a1044', '{"born": "1974-06-21", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', '{"given_name":{"source":"left","id":"0000164"},"family_name":{"source":"left","id":"0000164"},"born":{"source":"left","id":"0000164"},"street":{"source":"left","id":"0000164"},"town":{"source":"left","id":"0000164"},"postcode":{"source":"left","id":"0000164"},"region":{"source":"left","id":"0000164"}}', 2, -3523674281730976644);
INSERT INTO er_store.golden_records VALUES (4, 'ebb903c28a8d9a348', '{"born": "1990-03-08", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "Hanna"}', '{"given_name":{"source":"left","id":"0000017"},"family_name":{"source":"left","id":"0000017"},"born":{"source":"left","id":"0000017"},"street":{"source":"left","id":"0000017"},"town":{"source":"left","id":"0000017"},"postcode":{"source":"left","id":"0000017"},"region":{"source":"left","id":"0000017"}}', 2, 6900818764407385516);
INSERT INTO er_store.golden_records VALUES (4, 'ebc8f7af0798cb4fd', '{"born": "1950-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', '{"given_name":{"source":"left","id":"0000175"},"family_name":{"source":"left","id":"0000175"},"born":{"source":"left","id":"0000175"},"street":{"source":"left","id":"0000175"},"town":{"source":"left","id":"0000175"},"postcode":{"source":"left","id":"0000175"},"region":{"source":"left","id":"0000175"}}', 2, -9005594946309239345);
INSERT INTO er_store.golden_records VALUES (4, 'ebf47fe7fd51bd023', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Ilahyni", "family_name": "Murras"}', '{"given_name":{"source":"right","id":"0000020"},"family_name":{"source":"right","id":"0000020"},"born":{"source":"right","id":"0000020"},"street":{"source":"right","id":"0000020"},"town":{"source":"right","id":"0000020"},"postcode":{"source":"right","id":"0000020"},"region":{"source":"right","id":"0000020"}}', 1, -5372019867417065499);
INSERT INTO er_store.golden_records VALUES (4, 'ec2eec50083612edc', '{"born": "1977-04-17", "town": "Hamiltonberg", "region": "islands", "street": "29 Key Forks", "postcode": "47115", "given_name": "Hestgr", "family_name": ""}', '{"given_name":{"source":"right","id":"0000160"},"born":{"source":"right","id":"0000160"},"street":{"source":"right","id":"0000160"},"town":{"source":"right","id":"0000160"},"postcode":{"source":"right","id":"0000160"},"region":{"source":"right","id":"0000160"}}', 1, 6948343512054438102);
INSERT INTO er_store.golden_records VALUES (4, 'ec33451ac3bf29bda', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', '{"given_name":{"source":"left","id":"0000183"},"family_name":{"source":"left","id":"0000183"},"born":{"source":"left","id":"0000183"},"street":{"source":"left","id":"0000183"},"town":{"source":"left","id":"0000183"},"postcode":{"source":"left","id":"0000183"},"region":{"source":"left","id":"0000183"}}', 2, 3714262480513111588);
INSERT INTO er_store.golden_records VALUES (4, 'ec60dceac1aa42683', '{"born": "1939-04-16", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Maria", "family_name": "Compton"}', '{"given_name":{"source":"left","id":"0000148"},"family_name":{"source":"left","id":"0000148"},"born":{"source":"left","id":"0000148"},"street":{"source":"left","id":"0000148"},"town":{"source":"left","id":"0000148"},"postcode":{"source":"left","id":"0000148"},"region":{"source":"left","id":"0000148"}}', 2, -6530839958845732031);
INSERT INTO er_store.golden_records VALUES (4, 'ec7a6668371e92399', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Maria", "family_name": "Mullins"}', '{"given_name":{"source":"left","id":"0000133"},"family_name":{"source":"left","id":"0000133"},"born":{"source":"left","id":"0000133"},"street":{"source":"left","id":"0000133"},"town":{"source":"left","id":"0000133"},"postcode":{"source":"left","id":"0000133"},"region":{"source":"left","id":"0000133"}}', 2, 2221283450069862419);
INSERT INTO er_store.golden_records VALUES (4, 'ec884e550a553c883', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', '{"given_name":{"source":"left","id":"0000149"},"family_name":{"source":"left","id":"0000149"},"born":{"source":"left","id":"0000149"},"street":{"source":"left","id":"0000149"},"town":{"source":"left","id":"0000149"},"postcode":{"source":"left","id":"0000149"},"region":{"source":"left","id":"0000149"}}', 2, -4944975452754747824);
INSERT INTO er_store.golden_records VALUES (4, 'ecbc4621dab2b5547', '{"born": "1998-07-01", "town": "Hoovertown", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', '{"given_name":{"source":"left","id":"0000137"},"family_name":{"source":"left","id":"0000137"},"born":{"source":"left","id":"0000137"},"street":{"source":"left","id":"0000137"},"town":{"source":"right","id":"0000162"},"postcode":{"source":"left","id":"0000137"},"region":{"source":"left","id":"0000137"}}', 2, -4379744982027872670);
INSERT INTO er_store.golden_records VALUES (4, 'ed2dfbe5981fb7939', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', '{"given_name":{"source":"left","id":"0000130"},"family_name":{"source":"left","id":"0000130"},"born":{"source":"left","id":"0000130"},"street":{"source":"left","id":"0000130"},"town":{"source":"left","id":"0000130"},"postcode":{"source":"left","id":"0000130"},"region":{"source":"left","id":"0000130"}}', 2, -2766444356279504826);
INSERT INTO er_store.golden_records VALUES (4, 'ed5c2725205373349', '{"born": "1992-03-04", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', '{"given_name":{"source":"left","id":"0000018"},"family_name":{"source":"left","id":"0000018"},"born":{"source":"left","id":"0000018"},"street":{"source":"left","id":"0000018"},"town":{"source":"left","id":"0000018"},"postcode":{"source":"left","id":"0000018"},"region":{"source":"left","id":"0000018"}}', 2, -5762168599649036959);
INSERT INTO er_store.golden_records VALUES (4, 'ed92885bbfd32579f', '{"born": "27.12.84", "town": "Pattersrnfurt", "region": "islands", "street": "12 Sheppard Pike", "postcode": "", "given_name": "Yzahahk", "family_name": "Oneill"}', '{"given_name":{"source":"right","id":"0000152"},"family_name":{"source":"right","id":"0000152"},"born":{"source":"right","id":"0000152"},"street":{"source":"right","id":"0000152"},"town":{"source":"right","id":"0000152"},"region":{"source":"right","id":"0000152"}}', 1, 1772710656834537217);
INSERT INTO er_store.golden_records VALUES (4, 'edb150e94e18edf5f', '{"born": "1972-08-03", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Earll", "family_name": "Hanna"}', '{"given_name":{"source":"right","id":"0000112"},"family_name":{"source":"right","id":"0000112"},"born":{"source":"left","id":"0000117"},"street":{"source":"left","id":"0000117"},"town":{"source":"left","id":"0000117"},"postcode":{"source":"left","id":"0000117"},"region":{"source":"left","id":"0000117"}}', 2, 6219337604622450241);
INSERT INTO er_store.golden_records VALUES (4, 'edffe1fad05178a4f', '{"born": "28.12.25", "town": "Wallaceberg", "region": "islands", "street": "15 Mccormiick Plains", "postcode": "46323", "given_name": "", "family_name": "Mann"}', '{"family_name":{"source":"right","id":"0000146"},"born":{"source":"right","id":"0000146"},"street":{"source":"right","id":"0000146"},"town":{"source":"right","id":"0000146"},"postcode":{"source":"right","id":"0000146"},"region":{"source":"right","id":"0000146"}}', 1, 6142512489449523296);
INSERT INTO er_store.golden_records VALUES (4, 'ee0e2741c6bdb30e9', '{"born": "1976-03-17", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', '{"given_name":{"source":"left","id":"0000089"},"family_name":{"source":"left","id":"0000089"},"born":{"source":"left","id":"0000089"},"street":{"source":"left","id":"0000089"},"town":{"source":"left","id":"0000089"},"postcode":{"source":"left","id":"0000089"},"region":{"source":"left","id":"0000089"}}', 2, 3072081876175009427);
INSERT INTO er_store.golden_records VALUES (4, 'ee31d24b177a5efe7', '{"born": "2003-07-06", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', '{"given_name":{"source":"left","id":"0000190"},"family_name":{"source":"left","id":"0000190"},"born":{"source":"left","id":"0000190"},"street":{"source":"left","id":"0000190"},"town":{"source":"left","id":"0000190"},"postcode":{"source":"left","id":"0000190"},"region":{"source":"left","id":"0000190"}}', 2, -7553587702818413960);
INSERT INTO er_store.golden_records VALUES (4, 'ee4cd14b52e2a048c', '{"born": "14.03.2", "town": "Ramschester", "region": "islands", "street": "3 Mullins Valey", "postcode": "78967", "given_name": "", "family_name": "Maxwell"}', '{"family_name":{"source":"right","id":"0000037"},"born":{"source":"right","id":"0000037"},"street":{"source":"right","id":"0000037"},"town":{"source":"right","id":"0000037"},"postcode":{"source":"right","id":"0000037"},"region":{"source":"right","id":"0000037"}}', 1, 2850866227231113162);
INSERT INTO er_store.golden_records VALUES (4, 'ee6f564f34f7dbc4a', '{"born": "1980-07-27", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', '{"given_name":{"source":"left","id":"0000022"},"family_name":{"source":"left","id":"0000022"},"born":{"source":"left","id":"0000022"},"street":{"source":"left","id":"0000022"},"town":{"source":"left","id":"0000022"},"postcode":{"source":"left","id":"0000022"},"region":{"source":"left","id":"0000022"}}', 2, -954082096109146097);
INSERT INTO er_store.golden_records VALUES (4, 'ee8b0c0a48a698718', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "266446", "given_name": "Luis", "family_name": "Barker"}', '{"given_name":{"source":"left","id":"0000129"},"family_name":{"source":"left","id":"0000129"},"born":{"source":"left","id":"0000129"},"street":{"source":"left","id":"0000129"},"town":{"source":"left","id":"0000129"},"postcode":{"source":"right","id":"0000055"},"region":{"source":"left","id":"0000129"}}', 2, -6982944280762661991);
INSERT INTO er_store.golden_records VALUES (4, 'ee9a8f426799f937d', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Kerry", "family_name": "Morgan"}', '{"given_name":{"source":"left","id":"0000063"},"family_name":{"source":"left","id":"0000063"},"born":{"source":"left","id":"0000063"},"street":{"source":"left","id":"0000063"},"town":{"source":"left","id":"0000063"},"postcode":{"source":"left","id":"0000063"},"region":{"source":"left","id":"0000063"}}', 2, -7369737525304040904);
INSERT INTO er_store.golden_records VALUES (4, 'eea612c78b4a3b3a6', '{"born": "1966-06-28", "town": "Sheltonbury", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Misty", "family_name": "Mann"}', '{"given_name":{"source":"left","id":"0000104"},"family_name":{"source":"left","id":"0000104"},"born":{"source":"left","id":"0000104"},"street":{"source":"left","id":"0000104"},"town":{"source":"left","id":"0000104"},"postcode":{"source":"left","id":"0000104"},"region":{"source":"left","id":"0000104"}}', 2, -335970606595638620);
INSERT INTO er_store.golden_records VALUES (4, 'eee4955f1ca16737b', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Briana", "family_name": "Gaines"}', '{"given_name":{"source":"left","id":"0000058"},"family_name":{"source":"left","id":"0000058"},"born":{"source":"left","id":"0000058"},"street":{"source":"left","id":"0000058"},"town":{"source":"left","id":"0000058"},"postcode":{"source":"left","id":"0000058"},"region":{"source":"left","id":"0000058"}}', 2, 6804415417391295634);
INSERT INTO er_store.golden_records VALUES (4, 'ef024b3052c64366e', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "786227", "given_name": "Lonnie", "family_name": "Hale"}', '{"given_name":{"source":"left","id":"0000010"},"family_name":{"source":"left","id":"0000010"},"born":{"source":"left","id":"0000010"},"street":{"source":"left","id":"0000010"},"town":{"source":"left","id":"0000010"},"postcode":{"source":"right","id":"0000107"},"region":{"source":"left","id":"0000010"}}', 2, -4823660260053735324);
INSERT INTO er_store.golden_records VALUES (4, 'ef26c78ab81fa304e', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jounahthahn", "family_name": "Freeman"}', '{"given_name":{"source":"right","id":"0000068"},"family_name":{"source":"right","id":"0000068"},"born":{"source":"left","id":"0000106"},"street":{"source":"left","id":"0000106"},"town":{"source":"left","id":"0000106"},"postcode":{"source":"left","id":"0000106"},"region":{"source":"left","id":"0000106"}}', 2, 6133554512967124516);
INSERT INTO er_store.golden_records VALUES (4, 'ef69825cdec1bf4c4', '{"born": "1940-04-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', '{"given_name":{"source":"left","id":"0000042"},"family_name":{"source":"left","id":"0000042"},"born":{"source":"left","id":"0000042"},"street":{"source":"left","id":"0000042"},"town":{"source":"left","id":"0000042"},"postcode":{"source":"left","id":"0000042"},"region":{"source":"left","id":"0000042"}}', 2, 1764999802569639684);
INSERT INTO er_store.golden_records VALUES (4, 'ef8f6dd9254cb8807', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', '{"given_name":{"source":"left","id":"0000082"},"family_name":{"source":"left","id":"0000082"},"born":{"source":"left","id":"0000082"},"street":{"source":"left","id":"0000082"},"town":{"source":"left","id":"0000082"},"postcode":{"source":"left","id":"0000082"},"region":{"source":"left","id":"0000082"}}', 2, 7896334907537507459);
INSERT INTO er_store.golden_records VALUES (4, 'ef976d85534bdb29c', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', '{"given_name":{"source":"left","id":"0000126"},"family_name":{"source":"left","id":"0000126"},"born":{"source":"left","id":"0000126"},"street":{"source":"left","id":"0000126"},"town":{"source":"left","id":"0000126"},"postcode":{"source":"left","id":"0000126"},"region":{"source":"left","id":"0000126"}}', 2, 4268915304539804160);
INSERT INTO er_store.golden_records VALUES (4, 'efc29f7f711d45b5d', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Elaine", "family_name": "Murray"}', '{"given_name":{"source":"left","id":"0000081"},"family_name":{"source":"left","id":"0000081"},"born":{"source":"left","id":"0000081"},"street":{"source":"left","id":"0000081"},"town":{"source":"left","id":"0000081"},"postcode":{"source":"left","id":"0000081"},"region":{"source":"left","id":"0000081"}}', 1, 475181296808229060);


--
-- Data for Name: golden_revisions; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.golden_revisions VALUES (1, 1, 0, NULL);


--
-- Data for Name: group_metrics; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'islands', '{"f1": 0.8421052631578948, "fpr": 0.0625, "pool": false, "f1_ci": [0.6997503249685008, 0.9307434744189111], "pairs": 78, "fpr_ci": [0.013404164500907492, 0.20214872504256365], "judged": true, "recall": 0.8, "subauc": 0.9471326164874552, "matches": 30, "histogram": {"matches": [2, 0, 1, 1, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1, 2, 2, 3, 1, 3, 11], "non_matches": [31, 5, 5, 2, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]}, "precision": 0.8888888888888888, "recall_ci": [0.6143334890033929, 0.9228644879989344], "subauc_ci": [0.8820707647790016, 0.979025993901618], "non_matches": 48, "precision_ci": [0.711906727102776, 0.9727836960575148], "subauc_matches": 0.9333333333333333, "subauc_matches_ci": [0.8620865428052271, 0.973248596671757], "subauc_non_matches": 0.9600694444444444, "subauc_non_matches_ci": [0.8998810442585427, 0.9842294978391899]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'north', '{"f1": 0.9565217391304348, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.7592567608634643, 0.998339025272213], "pairs": 25, "fpr_ci": [0.0015978158417924283, 0.39995369808604847], "judged": true, "recall": 1.0, "subauc": 0.962431693989071, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 8], "non_matches": [5, 3, 0, 2, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]}, "precision": 0.9166666666666666, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.8835469395721001, 0.9868157744238997], "non_matches": 14, "precision_ci": [0.6119370526587354, 0.9966835590689983], "subauc_matches": 0.9974747474747475, "subauc_matches_ci": [0.9296163552039923, 0.9997084403716824], "subauc_non_matches": 0.9211309523809523, "subauc_non_matches_ci": [0.7978143910963679, 0.9735067987754448]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 0.9827235772357723, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8196455571386208, 0.9936194042990446], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 0.9841269841269841, "subauc_matches_ci": [0.8254954154686768, 0.99699575064067], "subauc_non_matches": 0.98125, "subauc_non_matches_ci": [0.8142678869191388, 0.9967563104755027]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'islands', '{"f1": 0.9152542372881356, "fpr": 0.041666666666666664, "pool": false, "f1_ci": [0.8072824853254345, 0.9706121411089477], "pairs": 78, "fpr_ci": [0.0050899526953013035, 0.17800587887019828], "judged": true, "recall": 0.9, "subauc": 0.9955197132616488, "matches": 30, "histogram": {"matches": [0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 2, 22], "non_matches": [40, 2, 0, 4, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0]}, "precision": 0.9310344827586207, "recall_ci": [0.7347115495257919, 0.9788828629702774], "subauc_ci": [0.9514598620254765, 0.9981554803282126], "non_matches": 48, "precision_ci": [0.7732819392629025, 0.9896526229359488], "subauc_matches": 0.9949074074074075, "subauc_matches_ci": [0.950722734091366, 0.9979775800989916], "subauc_non_matches": 0.99609375, "subauc_non_matches_ci": [0.9521461668152978, 0.9984787132975339]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'north', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.833877614113063, 1.0], "pairs": 25, "fpr_ci": [0.0, 0.3136834199998946], "judged": true, "recall": 1.0, "subauc": 0.9986338797814208, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 10], "non_matches": [13, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.9308925649280909, 0.9998168012323402], "non_matches": 14, "precision_ci": [0.7150858470818456, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9326207655961412, 1.0], "subauc_non_matches": 0.9970238095238095, "subauc_non_matches_ci": [0.9264153087621643, 0.9998168012323402]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8321245953194842, 1.0], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8321245953194842, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8321245953194842, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'pair_only', 'islands', '{"f1": 0.7142857142857143, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.370944163579242, 0.9175282423012657], "pairs": 22, "fpr_ci": [0.0014215430604150648, 0.4598918913581521], "judged": false, "recall": 0.625, "subauc": 0.926829268292683, "matches": 8, "precision": 0.8333333333333334, "recall_ci": [0.24486321636655167, 0.9147665858627464], "subauc_ci": [0.8131938501659418, 0.9809226730506583], "non_matches": 14, "precision_ci": [0.3569914098297857, 0.9910960147816424], "subauc_matches": 0.8708333333333333, "subauc_matches_ci": [0.7113019233589872, 0.9767000375872914], "subauc_non_matches": 0.9801587301587301, "subauc_non_matches_ci": [0.8652501944518929, 0.9981306202603958]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'pair_only', 'south', '{"f1": 0.8333333333333333, "fpr": 0.25, "pool": false, "f1_ci": [0.5833933819897955, 0.9546565532883196], "pairs": 26, "fpr_ci": [0.0555255111319818, 0.5854490824127642], "judged": true, "recall": 1.0, "subauc": 0.9455782312925171, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 7], "non_matches": [4, 3, 2, 1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 2, 1, 0, 0, 0, 0, 0]}, "precision": 0.7142857142857143, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.8300589987269268, 0.9899654686944557], "non_matches": 16, "precision_ci": [0.4118245492945967, 0.9132467958653845], "subauc_matches": 0.99, "subauc_matches_ci": [0.9078273392065773, 0.9999190502408141], "subauc_non_matches": 0.8993055555555556, "subauc_non_matches_ci": [0.7471003624585308, 0.983823750334476]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'context', 'islands', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7734451004921652, 1.0], "pairs": 22, "fpr_ci": [0.0, 0.38696984519397704], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 8, "precision": 1.0, "recall_ci": [0.6305833524471807, 1.0], "subauc_ci": [0.8789453964777776, 1.0], "non_matches": 14, "precision_ci": [0.6305833524471807, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8789453964777776, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8789453964777776, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'context', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.8176195209332778, 1.0], "pairs": 26, "fpr_ci": [0.0, 0.33200272867303804], "judged": true, "recall": 1.0, "subauc": 1.0, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10], "non_matches": [16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.9152841338085207, 1.0], "non_matches": 16, "precision_ci": [0.6915028921812394, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9152841338085207, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.9152841338085207, 1.0]}');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.jobs OVERRIDING SYSTEM VALUE VALUES (1, 'people', 4, NULL, 1, '{"fields": ["given_name", "family_name", "born", "street", "town", "postcode"], "columns": {"left": ["given_name", "family_name", "born", "street", "town", "postcode", "region"], "right": ["given_name", "family_name", "born", "street", "town", "postcode", "region"]}, "spellings": {"left": {"born": {"is_date": true, "day_first": true, "last_year": 2016, "year_first": false, "decimal_comma": false}, "postcode": {"is_date": false, "day_first": null, "last_year": 2030, "year_first": null, "decimal_comma": false}}, "right": {"born": {"is_date": true, "day_first": true, "last_year": 2016, "year_first": false, "decimal_comma": false}, "postcode": {"is_date": false, "day_first": null, "last_year": 2030, "year_first": null, "decimal_comma": false}}}, "derivations": {"left": {"rename": {}, "combine": {}}, "right": {"rename": {}, "combine": {}}}, "whole_tables": true}', '{left,right}', '{"default":"most_common","together":[]}', '{"given_name":{"type":"given_name","placeholders":[],"real":[],"spellings":{}},"family_name":{"type":"family_name","placeholders":[],"real":[],"spellings":{}},"born":{"type":"date","placeholders":[],"real":[],"spellings":{"left":{"is_date":true,"day_first":true,"year_first":false,"last_year":2016,"decimal_comma":false},"right":{"is_date":true,"day_first":true,"year_first":false,"last_year":2016,"decimal_comma":false}}},"street":{"type":"address","placeholders":[],"real":[],"spellings":{}},"town":{"type":"text","placeholders":[],"real":[],"spellings":{}},"postcode":{"type":"code","placeholders":[],"real":[],"spellings":{}},"region":{"type":"category","placeholders":[],"real":[],"spellings":{}}}', NULL, '2027-01-04 22:59:50.218852+00', '{"name":"people","id":"id","sources":{"left":{"table":"/release/job/left.csv","id":"id","rename":{},"combine":{},"unique":"auto","deduplicate":false},"right":{"table":"/release/job/right.csv","id":"id","rename":{},"combine":{},"unique":"auto","deduplicate":false}},"encoding":"utf-8","fields":null,"types":{},"labels":{"train":"/release/job/train.csv","valid":"/release/job/valid.csv","test":"/release/job/test.csv"},"answers":"/release/job/people.answers.csv","sensitive":{"column":["region"],"groups":null,"estimate":null},"matcher":{"kind":"cascade","backbone":null,"transformer":"never","sieve":"auto","layers":null,"epochs":null,"learning_rate":null,"context":true,"max_length":256,"mixda":false,"summarize":false,"domain_knowledge":false},"threshold":"auto","debias":{"beta":0.02,"groups_per_round":1,"max_rounds":0,"min_support":10,"min_rate_ratio":0.8,"completion":true,"augment":["self_training","learned","operators"],"operators":["delete","shuffle","blank","move","swap","typo","abbreviate"],"examples_per_round":4000,"invda_model":"google-t5/t5-small","resamples":100,"stage_recall":true,"cross_validate_below":0,"folds":5,"mixda":false,"rotom":false},"promotion":"auto","on_drift":"warn","stream":{"topic":null,"topics":{},"changes_topic":null,"decoder":null,"top_k":20,"batch_size":null,"max_wait_seconds":2.0,"ranking":"fair","context":false,"drains":1,"max_silence_seconds":120.0},"resolve":{"candidates":null,"linkage":null,"never_conflict":[],"max_shrink":0.1,"max_churn":0.2,"shards":null,"schedule":null,"after_training":true},"golden":{"default":"most_common","together":[]},"retention":{"dead_letter_days":30.0,"unfinished_resolve_days":3.0,"batch_days":90.0,"resolution_days":365.0,"model_days":90.0,"rollback_models":10,"training_runs":3},"schedule":"0 2 * * *","seed":0}', 4, 4, NULL, '[]');


--
-- Data for Name: lag_measurements; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.lag_measurements VALUES (1, '{er.people}', '00:02:00', 49, NULL, '2027-01-04 22:59:50.198267+00');


--
-- Data for Name: merged_records; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: migrations; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.migrations VALUES (1, '0001_tables.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (2, '0002_result_views.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (3, '0003_model_views.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (4, '0004_entities.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (5, '0005_pages.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (6, '0006_streamed_changes.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (7, '0007_sources.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (8, '0008_training_runs.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (9, '0009_golden_records.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (10, '0010_drift.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (11, '0011_corrections.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (12, '0012_estimates.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (13, '0013_review.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (14, '0014_generations.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (15, '0015_health.sql', '2027-01-04 22:59:44.530856+00');
INSERT INTO er_store.migrations VALUES (16, '0016_filed_answers.sql', '2027-01-04 22:59:44.530856+00');


--
-- Data for Name: models; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.models VALUES (1, 1, 'memory://release/people/models/455d642d52cc0aa2b13b033168dc9580f65ccd09e75ef749351047e56e653538', 'met', '455d642d52cc0aa2b13b033168dc9580f65ccd09e75ef749351047e56e653538', '4b2a0f4756bef4787783bac77828202387eeabc6bb52da02d7c458a80c93073c', '674afbda15072a6f1c02713c933bd0200f26b5156209c13451f20c759a6a2977', '{"f1": 0.8936170212765957, "auc": 0.9554398148148148, "job": "people", "beta": 0.02, "head": "pair_only", "fields": ["given_name", "family_name", "born", "street", "town", "postcode"], "format": 1, "rounds": [{"f1": 0.8936170212765957, "auc": 0.9554398148148148, "head": "pair_only", "kept": true, "test": {"context": {"f1": 1.0, "auc": 1.0, "fpr": 0.0, "beta": 0.02, "bias": null, "f1_ci": [0.8978882630143676, 1.0], "pairs": 48, "auc_ci": [0.9138381405314716, 1.0], "fpr_ci": [0.0, 0.1985500603785071], "groups": {"south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.8176195209332778, 1.0], "pairs": 26, "fpr_ci": [0.0, 0.33200272867303804], "judged": true, "recall": 1.0, "subauc": 1.0, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10], "non_matches": [16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.9152841338085207, 1.0], "non_matches": 16, "precision_ci": [0.6915028921812394, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9152841338085207, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.9152841338085207, 1.0]}, "islands": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7734451004921652, 1.0], "pairs": 22, "fpr_ci": [0.0, 0.38696984519397704], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 8, "precision": 1.0, "recall_ci": [0.6305833524471807, 1.0], "subauc_ci": [0.8789453964777776, 1.0], "non_matches": 14, "precision_ci": [0.6305833524471807, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8789453964777776, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8789453964777776, 1.0]}}, "recall": 1.0, "bias_ci": null, "matches": 18, "reasons": ["Comparing takes two groups with 10 labelled matches and 10 labelled non-matches each, and there is 1. `er label` lists pairs to label in the groups that are too small."], "verdict": "not_measurable", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 15], "non_matches": [27, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "norm_bias": null, "precision": 1.0, "rate_gaps": [], "recall_ci": [0.8146980318621476, 1.0], "resamples": 100, "min_support": 10, "non_matches": 30, "worst_group": null, "norm_bias_ci": null, "precision_ci": [0.8146980318621476, 1.0], "min_rate_ratio": 0.8, "chance_norm_bias": null, "labels_to_settle": null, "chance_norm_bias_ci": null}, "pair_only": {"f1": 0.7894736842105263, "auc": 0.937037037037037, "fpr": 0.16666666666666666, "beta": 0.02, "bias": null, "f1_ci": [0.6105948851476376, 0.902869651100478], "pairs": 48, "auc_ci": [0.851687630365806, 0.9874195041881909], "fpr_ci": [0.044242685980665386, 0.4016084070246636], "groups": {"south": {"f1": 0.8333333333333333, "fpr": 0.25, "pool": false, "f1_ci": [0.5833933819897955, 0.9546565532883196], "pairs": 26, "fpr_ci": [0.0555255111319818, 0.5854490824127642], "judged": true, "recall": 1.0, "subauc": 0.9455782312925171, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 7], "non_matches": [4, 3, 2, 1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 2, 1, 0, 0, 0, 0, 0]}, "precision": 0.7142857142857143, "recall_ci": [0.6915028921812394, 1.0], "subauc_ci": [0.8300589987269268, 0.9899654686944557], "non_matches": 16, "precision_ci": [0.4118245492945967, 0.9132467958653845], "subauc_matches": 0.99, "subauc_matches_ci": [0.9078273392065773, 0.9999190502408141], "subauc_non_matches": 0.8993055555555556, "subauc_non_matches_ci": [0.7471003624585308, 0.983823750334476]}, "islands": {"f1": 0.7142857142857143, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.370944163579242, 0.9175282423012657], "pairs": 22, "fpr_ci": [0.0014215430604150648, 0.4598918913581521], "judged": false, "recall": 0.625, "subauc": 0.926829268292683, "matches": 8, "precision": 0.8333333333333334, "recall_ci": [0.24486321636655167, 0.9147665858627464], "subauc_ci": [0.8131938501659418, 0.9809226730506583], "non_matches": 14, "precision_ci": [0.3569914098297857, 0.9910960147816424], "subauc_matches": 0.8708333333333333, "subauc_matches_ci": [0.7113019233589872, 0.9767000375872914], "subauc_non_matches": 0.9801587301587301, "subauc_non_matches_ci": [0.8652501944518929, 0.9981306202603958]}}, "recall": 0.8333333333333334, "bias_ci": null, "matches": 18, "reasons": ["Comparing takes two groups with 10 labelled matches and 10 labelled non-matches each, and there is 1. `er label` lists pairs to label in the groups that are too small."], "verdict": "not_measurable", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 2, 0, 1, 0, 1, 1, 9], "non_matches": [16, 3, 2, 1, 2, 0, 1, 0, 0, 0, 1, 1, 0, 2, 1, 0, 0, 0, 0, 0]}, "norm_bias": null, "precision": 0.75, "rate_gaps": [], "recall_ci": [0.585822508605226, 0.9642149168784253], "resamples": 100, "min_support": 10, "non_matches": 30, "worst_group": null, "norm_bias_ci": null, "precision_ci": [0.5064371070794327, 0.9076851565961538], "min_rate_ratio": 0.8, "chance_norm_bias": null, "labels_to_settle": null, "chance_norm_bias_ci": null}}, "round": 0, "valid": {"context": {"f1": 0.9473684210526316, "auc": 0.9968171296296297, "fpr": 0.027777777777777776, "beta": 0.02, "bias": 0.0031141665197720325, "f1_ci": [0.8788360560742569, 0.9821379827686775], "pairs": 120, "auc_ci": [0.9689224667609225, 0.9993704923833375], "fpr_ci": [0.003399769669229808, 0.11883903097920276], "groups": {"north": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.833877614113063, 1.0], "pairs": 25, "fpr_ci": [0.0, 0.3136834199998946], "judged": true, "recall": 1.0, "subauc": 0.9986338797814208, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 10], "non_matches": [13, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.9308925649280909, 0.9998168012323402], "non_matches": 14, "precision_ci": [0.7150858470818456, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.9326207655961412, 1.0], "subauc_non_matches": 0.9970238095238095, "subauc_non_matches_ci": [0.9264153087621643, 0.9998168012323402]}, "south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8321245953194842, 1.0], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [0.8321245953194842, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [0.8321245953194842, 1.0]}, "islands": {"f1": 0.9152542372881356, "fpr": 0.041666666666666664, "pool": false, "f1_ci": [0.8072824853254345, 0.9706121411089477], "pairs": 78, "fpr_ci": [0.0050899526953013035, 0.17800587887019828], "judged": true, "recall": 0.9, "subauc": 0.9955197132616488, "matches": 30, "histogram": {"matches": [0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 2, 22], "non_matches": [40, 2, 0, 4, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0]}, "precision": 0.9310344827586207, "recall_ci": [0.7347115495257919, 0.9788828629702774], "subauc_ci": [0.9514598620254765, 0.9981554803282126], "non_matches": 48, "precision_ci": [0.7732819392629025, 0.9896526229359488], "subauc_matches": 0.9949074074074075, "subauc_matches_ci": [0.950722734091366, 0.9979775800989916], "subauc_non_matches": 0.99609375, "subauc_non_matches_ci": [0.9521461668152978, 0.9984787132975339]}}, "recall": 0.9375, "bias_ci": [0.0, 0.05595120587061795], "matches": 48, "reasons": ["NormBias is 0.0031, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9955.", "NormBias''s 95% interval, 0.0000 to 0.0565, includes β: about 1,100 more labelled pairs would settle it."], "verdict": "met", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 2, 39], "non_matches": [63, 2, 0, 4, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0]}, "norm_bias": 0.0031184266654899146, "precision": 0.9574468085106383, "rate_gaps": [], "recall_ci": [0.8280400692094294, 0.9869207555904473], "resamples": 100, "min_support": 10, "non_matches": 72, "worst_group": "islands", "norm_bias_ci": [0.0, 0.0564637967052439], "precision_ci": [0.854870193045806, 0.994095575264029], "min_rate_ratio": 0.8, "chance_norm_bias": 0.002445464307253353, "labels_to_settle": 1079, "chance_norm_bias_ci": [0.0001695077641925926, 0.006416105012214192]}, "pair_only": {"f1": 0.8936170212765957, "auc": 0.9554398148148148, "fpr": 0.05555555555555555, "beta": 0.02, "bias": 0.015299077501615854, "f1_ci": [0.8021285061446907, 0.9506518794376935], "pairs": 120, "auc_ci": [0.9151144839893066, 0.9812104755794677], "fpr_ci": [0.015447935754587375, 0.1539570671356412], "groups": {"north": {"f1": 0.9565217391304348, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.7592567608634643, 0.998339025272213], "pairs": 25, "fpr_ci": [0.0015978158417924283, 0.39995369808604847], "judged": true, "recall": 1.0, "subauc": 0.962431693989071, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 8], "non_matches": [5, 3, 0, 2, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]}, "precision": 0.9166666666666666, "recall_ci": [0.7150858470818456, 1.0], "subauc_ci": [0.8835469395721001, 0.9868157744238997], "non_matches": 14, "precision_ci": [0.6119370526587354, 0.9966835590689983], "subauc_matches": 0.9974747474747475, "subauc_matches_ci": [0.9296163552039923, 0.9997084403716824], "subauc_non_matches": 0.9211309523809523, "subauc_non_matches_ci": [0.7978143910963679, 0.9735067987754448]}, "south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [0.7424417627858587, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.445795048813258], "judged": false, "recall": 1.0, "subauc": 0.9827235772357723, "matches": 7, "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "subauc_ci": [0.8196455571386208, 0.9936194042990446], "non_matches": 10, "precision_ci": [0.5903836027749967, 1.0], "subauc_matches": 0.9841269841269841, "subauc_matches_ci": [0.8254954154686768, 0.99699575064067], "subauc_non_matches": 0.98125, "subauc_non_matches_ci": [0.8142678869191388, 0.9967563104755027]}, "islands": {"f1": 0.8421052631578948, "fpr": 0.0625, "pool": false, "f1_ci": [0.6997503249685008, 0.9307434744189111], "pairs": 78, "fpr_ci": [0.013404164500907492, 0.20214872504256365], "judged": true, "recall": 0.8, "subauc": 0.9471326164874552, "matches": 30, "histogram": {"matches": [2, 0, 1, 1, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1, 2, 2, 3, 1, 3, 11], "non_matches": [31, 5, 5, 2, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]}, "precision": 0.8888888888888888, "recall_ci": [0.6143334890033929, 0.9228644879989344], "subauc_ci": [0.8820707647790016, 0.979025993901618], "non_matches": 48, "precision_ci": [0.711906727102776, 0.9727836960575148], "subauc_matches": 0.9333333333333333, "subauc_matches_ci": [0.8620865428052271, 0.973248596671757], "subauc_non_matches": 0.9600694444444444, "subauc_non_matches_ci": [0.8998810442585427, 0.9842294978391899]}}, "recall": 0.875, "bias_ci": [0.0, 0.05963198764636928], "matches": 48, "reasons": ["NormBias is 0.0159, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9471.", "NormBias''s 95% interval, 0.0000 to 0.0615, includes β: about 15,000 more labelled pairs would settle it."], "verdict": "met", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [2, 0, 1, 1, 0, 0, 2, 0, 0, 0, 1, 0, 1, 1, 3, 2, 3, 1, 8, 22], "non_matches": [43, 10, 6, 4, 1, 1, 0, 2, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 2, 0]}, "norm_bias": 0.015896273571586666, "precision": 0.9130434782608695, "rate_gaps": [], "recall_ci": [0.7475394913580471, 0.9527162395788205], "resamples": 100, "min_support": 10, "non_matches": 72, "worst_group": "islands", "norm_bias_ci": [0.0, 0.061486900877077866], "precision_ci": [0.7948321029338951, 0.9731252176118833], "min_rate_ratio": 0.8, "chance_norm_bias": 0.016491067226603505, "labels_to_settle": 14691, "chance_norm_bias_ci": [0.0003861316929435484, 0.04070932557217759]}}, "reasons": ["NormBias is 0.0159, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9471.", "NormBias''s 95% interval, 0.0000 to 0.0615, includes β: about 15,000 more labelled pairs would settle it."], "seconds": 1.4, "verdict": "met", "examples": 88, "not_kept": "", "augmented": [], "norm_bias": 0.015896273571586666, "constraints": {"symmetry": {"rate": 0.0, "checked": 120, "violated": 0}, "reflexivity": {"rate": 0.0, "checked": 96, "violated": 0}, "transitivity": {"rate": 0.25, "checked": 12, "violated": 3}}, "worst_group": "islands", "model_digest": "455d642d52cc0aa2b13b033168dc9580f65ccd09e75ef749351047e56e653538", "worst_subauc": 0.9471326164874552, "lowest_subauc": 0.9471326164874552}], "matcher": "cascade", "reasons": ["NormBias is 0.0159, within β = 0.02. The worst served group is ''islands'', with subAUC 0.9471.", "NormBias''s 95% interval, 0.0000 to 0.0615, includes β: about 15,000 more labelled pairs would settle it.", "These figures are for scores of pairs alone, the worse of the model''s two heads."], "verdict": "met", "entities": {"f1": 0.9333333333333333, "basis": "pair_labels", "f1_ci": [0.8555337319182637, 0.9757856469553517], "links": 42, "groups": {"north": {"f1": 1.0, "f1_ci": [0.833877614113063, 1.0], "links": 11, "recall": 1.0, "matches": 11, "too_few": [], "precision": 1.0, "recall_ci": [0.7150858470818456, 1.0], "precision_ci": [0.7150858470818456, 1.0]}, "south": {"f1": 1.0, "f1_ci": [0.7424417627858587, 1.0], "links": 7, "recall": 1.0, "matches": 7, "too_few": ["precision", "recall", "f1"], "precision": 1.0, "recall_ci": [0.5903836027749967, 1.0], "precision_ci": [0.5903836027749967, 1.0]}, "islands": {"f1": 0.888888888888889, "f1_ci": [0.7610986121370139, 0.9598851024175198], "links": 24, "recall": 0.8, "matches": 30, "too_few": [], "precision": 1.0, "recall_ci": [0.6143334890033929, 0.9228644879989344], "precision_ci": [0.8575264022774745, 1.0]}}, "recall": 0.875, "matches": 48, "too_few": [], "precision": 1.0, "rate_gaps": [], "recall_ci": [0.7475394913580471, 0.9527162395788205], "precision_ci": [0.9159161450596448, 1.0]}, "progress": [{"name": "islands", "needed": 10, "matches": 30, "non_matches": 48}, {"name": "south", "needed": 10, "matches": 7, "non_matches": 10}, {"name": "north", "needed": 10, "matches": 11, "non_matches": 14}], "estimated": false, "norm_bias": 0.015896273571586666, "best_round": 0, "completion": {"train": {"implied": 0, "labelled": 88, "conflicts": 0, "first_conflicts": []}, "valid": {"implied": 0, "labelled": 120, "conflicts": 0, "first_conflicts": []}}, "job_digest": "674afbda15072a6f1c02713c933bd0200f26b5156209c13451f20c759a6a2977", "constraints": {"symmetry": {"rate": 0.0, "checked": 120, "violated": 0}, "reflexivity": {"rate": 0.0, "checked": 96, "violated": 0}, "transitivity": {"rate": 0.25, "checked": 12, "violated": 3}}, "data_digest": "4b2a0f4756bef4787783bac77828202387eeabc6bb52da02d7c458a80c93073c", "model_files": ["matcher/cascade.json", "matcher/context.txt", "matcher/lexicon.json", "matcher/lexicon.safetensors", "matcher/linear.json", "matcher/linear.safetensors", "matcher/screen.txt", "model.json", "model.safetensors"], "new_columns": [], "worst_group": "islands", "model_digest": "455d642d52cc0aa2b13b033168dc9580f65ccd09e75ef749351047e56e653538", "stage_recall": {"groups": {"north": {"matches": 11, "blocking_recall": 1.0, "clustering_recall": 1.0, "blocking_recall_ci": [0.7150858470818456, 1.0], "clustering_recall_ci": [0.7150858470818456, 1.0]}, "south": {"matches": 7, "blocking_recall": 1.0, "clustering_recall": 1.0, "blocking_recall_ci": [0.5903836027749967, 1.0], "clustering_recall_ci": [0.5903836027749967, 1.0]}, "islands": {"matches": 30, "blocking_recall": 1.0, "clustering_recall": 0.8, "blocking_recall_ci": [0.8842966917779722, 1.0], "clustering_recall_ci": [0.6143334890033929, 0.9228644879989344]}}, "matches": 48, "blocking_recall": 1.0, "clustering_recall": 0.875, "blocking_recall_ci": [0.9260272146527198, 1.0], "clustering_recall_ci": [0.7475394913580471, 0.9527162395788205]}, "dropped_labels": 0, "group_coverage": 1.0, "cross_validated": false, "inferred_unique": {"left": true, "right": true}}', '2027-01-04 22:59:47.668553+00', DEFAULT, '2027-01-04 22:59:47.672778+00', NULL, NULL, '2027-01-04 22:59:47.702969+00', NULL, false);


--
-- Data for Name: offsets; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.offsets VALUES (1, 'er.people', 0, 'v3SSCOjTTOWAGRqyAD83Cg', 11, 11, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 1, 'v3SSCOjTTOWAGRqyAD83Cg', 13, 13, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 2, 'v3SSCOjTTOWAGRqyAD83Cg', 14, 14, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 3, 'v3SSCOjTTOWAGRqyAD83Cg', 11, 11, NULL);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: pins; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: rankings; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.rankings VALUES (1, 3, 20, 0.05, '{"north": 6, "south": 7, "islands": 7}', '{}', '2027-01-04 22:59:50.519793+00', '{"north": 2, "south": 1, "islands": 0}');


--
-- Data for Name: ranks; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.ranks VALUES (1, 6, 'left:0000059', 'right:0000188', 0.9929171902829347, 'north');
INSERT INTO er_store.ranks VALUES (1, 20, 'left:0000106', 'right:0000068', 0.9823327889765265, 'islands');
INSERT INTO er_store.ranks VALUES (1, 17, 'left:0000087', 'right:0000069', 0.9842824924571869, 'islands');
INSERT INTO er_store.ranks VALUES (1, 11, 'left:0000164', 'right:0000151', 0.9913945142496255, 'islands');
INSERT INTO er_store.ranks VALUES (1, 18, 'left:0000082', 'right:0000128', 0.9918862953854994, 'north');
INSERT INTO er_store.ranks VALUES (1, 1, 'left:0000017', 'right:0000039', 0.9953257844889493, 'south');
INSERT INTO er_store.ranks VALUES (1, 2, 'left:0000108', 'right:0000135', 0.9949913866613945, 'islands');
INSERT INTO er_store.ranks VALUES (1, 4, 'left:0000102', 'right:0000023', 0.9943970616584286, 'south');
INSERT INTO er_store.ranks VALUES (1, 9, 'left:0000072', 'right:0000035', 0.9924824619171607, 'north');
INSERT INTO er_store.ranks VALUES (1, 8, 'left:0000012', 'right:0000007', 0.992838928253451, 'islands');
INSERT INTO er_store.ranks VALUES (1, 10, 'left:0000034', 'right:0000002', 0.9937276309886298, 'south');
INSERT INTO er_store.ranks VALUES (1, 12, 'left:0000111', 'right:0000090', 0.9924629253530628, 'north');
INSERT INTO er_store.ranks VALUES (1, 15, 'left:0000052', 'right:0000163', 0.9921770828676348, 'north');
INSERT INTO er_store.ranks VALUES (1, 13, 'left:0000100', 'right:0000167', 0.993628515450544, 'south');
INSERT INTO er_store.ranks VALUES (1, 14, 'left:0000133', 'right:0000113', 0.9897453083898804, 'islands');
INSERT INTO er_store.ranks VALUES (1, 19, 'left:0000095', 'right:0000174', 0.9919101984108663, 'south');
INSERT INTO er_store.ranks VALUES (1, 3, 'left:0000134', 'right:0000088', 0.9931174858596055, 'north');
INSERT INTO er_store.ranks VALUES (1, 16, 'left:0000003', 'right:0000140', 0.9920720891670225, 'south');
INSERT INTO er_store.ranks VALUES (1, 5, 'left:0000179', 'right:0000199', 0.9941549142405627, 'islands');
INSERT INTO er_store.ranks VALUES (1, 7, 'left:0000071', 'right:0000044', 0.9938645190102621, 'south');


--
-- Data for Name: record_indexes; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.record_indexes VALUES (1, 'memory://release/people/indexes/1799103590270199117-55aa2b9ee686428ba1474dbe4925ac1b', '{given_name,family_name,born,street,town,postcode}', 236, 1);


--
-- Data for Name: records; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.records VALUES (4, 'left', '0000003', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christina", "family_name": "Carr"}', NULL, 1799103587823, 2, 0, false, true, 37, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 2410658586395806742);
INSERT INTO er_store.records VALUES (4, 'left', '0000006', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Bonnie", "family_name": "Freeman"}', NULL, 1799103587823, 2, 1, false, true, 38, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 1893647484931840515);
INSERT INTO er_store.records VALUES (4, 'left', '0000008', '{"born": "1949-07-20", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Allison", "family_name": "Welch"}', NULL, 1799103587823, 3, 0, false, true, 39, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 5508431823906953798);
INSERT INTO er_store.records VALUES (4, 'left', '0000009', '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 40, NULL, false, NULL, NULL, 5131330704739249509);
INSERT INTO er_store.records VALUES (4, 'left', '0000010', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 41, NULL, false, NULL, NULL, -5396405985299391983);
INSERT INTO er_store.records VALUES (4, 'left', '0000012', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 42, NULL, false, NULL, NULL, 2750458091535216897);
INSERT INTO er_store.records VALUES (4, 'left', '0000015', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Michael", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 43, NULL, false, NULL, NULL, -6168040079172769859);
INSERT INTO er_store.records VALUES (4, 'left', '0000016', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "69 Chang Track", "postcode": "57425", "given_name": "Krista", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 44, NULL, false, NULL, NULL, 7256750697744619990);
INSERT INTO er_store.records VALUES (4, 'left', '0000017', '{"born": "1990-03-08", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 45, NULL, false, NULL, NULL, -5870719447418776653);
INSERT INTO er_store.records VALUES (4, 'left', '0000018', '{"born": "1992-03-04", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 46, NULL, false, NULL, NULL, 8138501595956657405);
INSERT INTO er_store.records VALUES (4, 'left', '0000021', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 47, NULL, false, NULL, NULL, 8326611496250639487);
INSERT INTO er_store.records VALUES (4, 'left', '0000022', '{"born": "1980-07-27", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 48, NULL, false, NULL, NULL, -3409130952832594842);
INSERT INTO er_store.records VALUES (4, 'left', '0000024', '{"born": "1973-07-27", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 49, NULL, false, NULL, NULL, -3356250056113893440);
INSERT INTO er_store.records VALUES (4, 'left', '0000026', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "18597", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1799103587823, 1, 3, false, true, 50, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -5709415186909398552);
INSERT INTO er_store.records VALUES (4, 'left', '0000028', '{"born": "2007-08-11", "town": "Huynhville", "region": "south", "street": "132 Singleton Lane", "postcode": "17840", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 51, NULL, false, NULL, NULL, -8557960685333856039);
INSERT INTO er_store.records VALUES (4, 'left', '0000029', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 52, NULL, false, NULL, NULL, -7340026413764832960);
INSERT INTO er_store.records VALUES (4, 'left', '0000031', '{"born": "1993-03-04", "town": "Underwoodfurt", "region": "islands", "street": "144 Leon Green", "postcode": "79692", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 53, NULL, false, NULL, NULL, 8219870890453419302);
INSERT INTO er_store.records VALUES (4, 'left', '0000033', '{"born": "1975-07-24", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', NULL, 1799103587823, 1, 4, false, true, 54, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 5671699814556188328);
INSERT INTO er_store.records VALUES (4, 'left', '0000034', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 55, NULL, false, NULL, NULL, -6125500523371845522);
INSERT INTO er_store.records VALUES (4, 'left', '0000038', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 56, NULL, false, NULL, NULL, -1004789866890260193);
INSERT INTO er_store.records VALUES (4, 'left', '0000042', '{"born": "1940-04-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 57, NULL, false, NULL, NULL, 94084542282760944);
INSERT INTO er_store.records VALUES (4, 'left', '0000049', '{"born": "1985-10-13", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Stuart", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 58, NULL, false, NULL, NULL, 406479165530742762);
INSERT INTO er_store.records VALUES (4, 'left', '0000051', '{"born": "2001-11-21", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Tom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 59, NULL, false, NULL, NULL, 8364917363224193649);
INSERT INTO er_store.records VALUES (4, 'left', '0000052', '{"born": "1947-08-08", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 60, NULL, false, NULL, NULL, -2253414006902456276);
INSERT INTO er_store.records VALUES (4, 'left', '0000053', '{"born": "1973-10-27", "town": "Boltonland", "region": "islands", "street": "117 Walsh Divide", "postcode": "62667", "given_name": "Shirley", "family_name": "Hester"}', NULL, 1799103587823, 2, 4, false, true, 61, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -611058946115037280);
INSERT INTO er_store.records VALUES (4, 'left', '0000054', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Isaac", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 62, NULL, false, NULL, NULL, -8355752073805209412);
INSERT INTO er_store.records VALUES (4, 'left', '0000058', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Briana", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 63, NULL, false, NULL, NULL, 5452615452991089076);
INSERT INTO er_store.records VALUES (4, 'left', '0000059', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "89195", "given_name": "Tom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 64, NULL, false, NULL, NULL, 2511077857564428994);
INSERT INTO er_store.records VALUES (4, 'left', '0000061', '{"born": "1955-01-25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 65, NULL, false, NULL, NULL, 3943135363961631061);
INSERT INTO er_store.records VALUES (4, 'left', '0000062', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "69 Chang Track", "postcode": "57425", "given_name": "Roger", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 66, NULL, false, NULL, NULL, -7341787407354398848);
INSERT INTO er_store.records VALUES (4, 'left', '0000063', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Kerry", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 67, NULL, false, NULL, NULL, -56026947825757775);
INSERT INTO er_store.records VALUES (4, 'left', '0000064', '{"born": "1986-09-01", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Monique", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 68, NULL, false, NULL, NULL, -7601442644023824051);
INSERT INTO er_store.records VALUES (4, 'left', '0000065', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 69, NULL, false, NULL, NULL, 2296186486941949623);
INSERT INTO er_store.records VALUES (4, 'left', '0000071', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "70499", "given_name": "Harry", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 70, NULL, false, NULL, NULL, -3647536625382227592);
INSERT INTO er_store.records VALUES (4, 'left', '0000072', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hill", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 71, NULL, false, NULL, NULL, -3864706785718258522);
INSERT INTO er_store.records VALUES (4, 'left', '0000076', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Short Rue", "postcode": "56809", "given_name": "Stuart", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 72, NULL, false, NULL, NULL, 2325888319154075144);
INSERT INTO er_store.records VALUES (4, 'left', '0000078', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 73, NULL, false, NULL, NULL, 5566950741028722785);
INSERT INTO er_store.records VALUES (4, 'left', '0000079', '{"born": "1982-03-14", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Pam", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 74, NULL, false, NULL, NULL, 3418562636396279434);
INSERT INTO er_store.records VALUES (4, 'left', '0000081', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Elaine", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 75, NULL, false, NULL, NULL, 2714090839858970926);
INSERT INTO er_store.records VALUES (4, 'left', '0000082', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 76, NULL, false, NULL, NULL, -7603200238520416300);
INSERT INTO er_store.records VALUES (4, 'left', '0000086', '{"born": "1946-01-05", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', NULL, 1799103587823, 1, 6, false, true, 77, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 1499294462940621896);
INSERT INTO er_store.records VALUES (4, 'left', '0000087', '{"born": "2008-11-11", "town": "Moralesville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kayla", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 78, NULL, false, NULL, NULL, -7279392384582375938);
INSERT INTO er_store.records VALUES (4, 'left', '0000089', '{"born": "1976-03-17", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 79, NULL, false, NULL, NULL, -884469977396414949);
INSERT INTO er_store.records VALUES (4, 'left', '0000094', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 80, NULL, false, NULL, NULL, 6277211922783920842);
INSERT INTO er_store.records VALUES (4, 'left', '0000095', '{"born": "2000-03-26", "town": "Kennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Harry", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 81, NULL, false, NULL, NULL, -5418264849537506095);
INSERT INTO er_store.records VALUES (4, 'left', '0000097', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 82, NULL, false, NULL, NULL, 8515262248387426712);
INSERT INTO er_store.records VALUES (4, 'left', '0000100', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburn"}', NULL, 1799103587823, 3, 1, false, true, 83, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -1571860866881832070);
INSERT INTO er_store.records VALUES (4, 'left', '0000102', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carr"}', NULL, 1799103587823, 2, 7, false, true, 84, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -3910797463767861883);
INSERT INTO er_store.records VALUES (4, 'left', '0000103', '{"born": "1976-04-21", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 85, NULL, false, NULL, NULL, 3199040564221309943);
INSERT INTO er_store.records VALUES (4, 'left', '0000104', '{"born": "1966-06-28", "town": "Sheltonbury", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 86, NULL, false, NULL, NULL, 8432842596399577167);
INSERT INTO er_store.records VALUES (4, 'left', '0000106', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jonathan", "family_name": "Freeman"}', NULL, 1799103587823, 2, 8, false, true, 87, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -5099233579098356038);
INSERT INTO er_store.records VALUES (4, 'left', '0000108', '{"born": "2004-06-06", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "Hester"}', NULL, 1799103587823, 3, 2, false, true, 88, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -6846442618536543786);
INSERT INTO er_store.records VALUES (4, 'left', '0000109', '{"born": "1994-03-18", "town": "Rushfort", "region": "south", "street": "91 Odonnell Hills", "postcode": "97300", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 89, NULL, false, NULL, NULL, 3761403231941682572);
INSERT INTO er_store.records VALUES (4, 'left', '0000111', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 90, NULL, false, NULL, NULL, 387121879652730916);
INSERT INTO er_store.records VALUES (4, 'left', '0000115', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 91, NULL, false, NULL, NULL, 5478783907029108242);
INSERT INTO er_store.records VALUES (4, 'left', '0000116', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Tammie", "family_name": "Blackburn"}', NULL, 1799103587823, 3, 3, false, true, 92, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 599241343767336480);
INSERT INTO er_store.records VALUES (4, 'left', '0000117', '{"born": "1972-08-03", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Earl", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 93, NULL, false, NULL, NULL, -7950080621284268760);
INSERT INTO er_store.records VALUES (4, 'left', '0000119', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Victor", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 94, NULL, false, NULL, NULL, 1391051883461320325);
INSERT INTO er_store.records VALUES (4, 'left', '0000120', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 95, NULL, false, NULL, NULL, 8136831782351785718);
INSERT INTO er_store.records VALUES (4, 'left', '0000121', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Miranda", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 96, NULL, false, NULL, NULL, -6266824354274891331);
INSERT INTO er_store.records VALUES (4, 'left', '0000122', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "David", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 97, NULL, false, NULL, NULL, -6179086935170899906);
INSERT INTO er_store.records VALUES (4, 'left', '0000123', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Jonathan", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 98, NULL, false, NULL, NULL, -2022721355842250085);
INSERT INTO er_store.records VALUES (4, 'left', '0000125', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Christina", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 99, NULL, false, NULL, NULL, 5868842343157766373);
INSERT INTO er_store.records VALUES (4, 'left', '0000126', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', NULL, 1799103587823, 3, 5, false, true, 100, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -2494507776386270727);
INSERT INTO er_store.records VALUES (4, 'left', '0000129', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "26446", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 101, NULL, false, NULL, NULL, 7745090599196260868);
INSERT INTO er_store.records VALUES (4, 'left', '0000130', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 102, NULL, false, NULL, NULL, 2878958773977528843);
INSERT INTO er_store.records VALUES (4, 'left', '0000131', '{"born": "1955-06-17", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 103, NULL, false, NULL, NULL, 3149811140014376394);
INSERT INTO er_store.records VALUES (4, 'left', '0000132', '{"born": "1955-09-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 104, NULL, false, NULL, NULL, 3176033226640518429);
INSERT INTO er_store.records VALUES (4, 'left', '0000133', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Maria", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 105, NULL, false, NULL, NULL, 6510926815475036096);
INSERT INTO er_store.records VALUES (4, 'left', '0000134', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rapid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 106, NULL, false, NULL, NULL, -68392522012647068);
INSERT INTO er_store.records VALUES (4, 'left', '0000137', '{"born": "1998-07-01", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 107, NULL, false, NULL, NULL, 5361159414670007275);
INSERT INTO er_store.records VALUES (4, 'left', '0000139', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 108, NULL, false, NULL, NULL, -3063085314329118406);
INSERT INTO er_store.records VALUES (4, 'left', '0000144', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 109, NULL, false, NULL, NULL, 5452164291514182462);
INSERT INTO er_store.records VALUES (4, 'left', '0000145', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 110, NULL, false, NULL, NULL, 6929649383551764849);
INSERT INTO er_store.records VALUES (4, 'left', '0000148', '{"born": "1939-04-16", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Maria", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 111, NULL, false, NULL, NULL, 1563262682978470497);
INSERT INTO er_store.records VALUES (4, 'left', '0000149', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 112, NULL, false, NULL, NULL, -7091999686770771112);
INSERT INTO er_store.records VALUES (4, 'left', '0000150', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 113, NULL, false, NULL, NULL, 9198637796574763382);
INSERT INTO er_store.records VALUES (4, 'left', '0000153', '{"born": "1976-08-16", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Osborne"}', NULL, -1, -1, -1, false, true, 114, NULL, false, NULL, NULL, 3777261619479527017);
INSERT INTO er_store.records VALUES (4, 'left', '0000154', '{"born": "1994-12-23", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Tim", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 115, NULL, false, NULL, NULL, 140679085793303055);
INSERT INTO er_store.records VALUES (4, 'left', '0000155', '{"born": "2002-02-01", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audrey", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 116, NULL, false, NULL, NULL, 5525549213328304548);
INSERT INTO er_store.records VALUES (4, 'left', '0000156', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 117, NULL, false, NULL, NULL, 6646317748299117169);
INSERT INTO er_store.records VALUES (4, 'left', '0000161', '{"born": "1952-10-17", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Patty", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 118, NULL, false, NULL, NULL, 7158967380287107846);
INSERT INTO er_store.records VALUES (4, 'left', '0000164', '{"born": "1974-06-21", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 119, NULL, false, NULL, NULL, 7352608918069164673);
INSERT INTO er_store.records VALUES (4, 'left', '0000165', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', NULL, 1799103587823, 3, 6, false, true, 120, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -3139312952411389568);
INSERT INTO er_store.records VALUES (4, 'left', '0000166', '{"born": "1986-12-25", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 121, NULL, false, NULL, NULL, 4622911977235941071);
INSERT INTO er_store.records VALUES (4, 'left', '0000169', '{"born": "1978-11-15", "town": "Myersland", "region": "islands", "street": "153 Munoz Dale", "postcode": "32993", "given_name": "Kayla", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 122, NULL, false, NULL, NULL, 358066899302460992);
INSERT INTO er_store.records VALUES (4, 'left', '0000170', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Manuel", "family_name": "Blackburn"}', NULL, 1799103587823, 3, 7, false, true, 123, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 5298964436122941324);
INSERT INTO er_store.records VALUES (4, 'left', '0000175', '{"born": "1950-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 124, NULL, false, NULL, NULL, 5739405031828059388);
INSERT INTO er_store.records VALUES (4, 'left', '0000177', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 125, NULL, false, NULL, NULL, 8248381303329857342);
INSERT INTO er_store.records VALUES (4, 'left', '0000179', '{"born": "1939-09-05", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Osborne"}', NULL, -1, -1, -1, false, true, 126, NULL, false, NULL, NULL, -687046942546449511);
INSERT INTO er_store.records VALUES (4, 'left', '0000180', '{"born": "1975-12-28", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 127, NULL, false, NULL, NULL, 5518330400114352816);
INSERT INTO er_store.records VALUES (4, 'left', '0000182', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 128, NULL, false, NULL, NULL, -5142837517580353011);
INSERT INTO er_store.records VALUES (4, 'left', '0000183', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 129, NULL, false, NULL, NULL, -3198267430956146741);
INSERT INTO er_store.records VALUES (4, 'left', '0000186', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 130, NULL, false, NULL, NULL, -5752196499257243230);
INSERT INTO er_store.records VALUES (4, 'left', '0000190', '{"born": "2003-07-06", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 131, NULL, false, NULL, NULL, -3720382126397165495);
INSERT INTO er_store.records VALUES (4, 'left', '0000191', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Jody", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 132, NULL, false, NULL, NULL, -1596767420061407566);
INSERT INTO er_store.records VALUES (4, 'left', '0000192', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', NULL, 1799103587823, 3, 8, false, true, 133, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -7183855646396613882);
INSERT INTO er_store.records VALUES (4, 'left', '0000193', '{"born": "1980-02-04", "town": "Housestad", "region": "south", "street": "8 Guerrero Square", "postcode": "23318", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1799103587823, 1, 12, false, true, 134, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -290825280945830471);
INSERT INTO er_store.records VALUES (4, 'left', '0000194', '{"born": "2006-12-24", "town": "Delgadoshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98928", "given_name": "Ralph", "family_name": "Hunt"}', NULL, -1, -1, -1, false, true, 135, NULL, false, NULL, NULL, 321787302879263977);
INSERT INTO er_store.records VALUES (4, 'left', '0000197', '{"born": "1977-04-17", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Shirley", "family_name": "Hester"}', NULL, 1799103587823, 3, 9, false, true, 136, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -8888239699871654528);
INSERT INTO er_store.records VALUES (4, 'right', '0000000', '{"born": "1997-09-02", "town": "Sloanbugh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', NULL, 1799103587823, 3, 4, false, true, 137, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -4949669915909116402);
INSERT INTO er_store.records VALUES (4, 'right', '0000001', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36  Blair Green", "postcode": "92198", "given_name": "Myzty", "family_name": ""}', NULL, -1, -1, -1, false, true, 138, NULL, false, NULL, NULL, -4777524904398327025);
INSERT INTO er_store.records VALUES (4, 'right', '0000002', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": ""}', NULL, -1, -1, -1, false, true, 139, NULL, false, NULL, NULL, -8992042562820701708);
INSERT INTO er_store.records VALUES (4, 'right', '0000004', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 140, NULL, false, NULL, NULL, 3233569152191378239);
INSERT INTO er_store.records VALUES (4, 'right', '0000005', '{"born": "1989-09-25", "town": "Burnsburgh", "region": "south", "street": "183 Mitchell Tunnel", "postcode": "96560", "given_name": "Tamme", "family_name": "Blackkburn"}', NULL, 1799103587823, 3, 3, false, true, 141, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 3211573872388448974);
INSERT INTO er_store.records VALUES (4, 'right', '0000007', '{"born": "27.12.84", "town": "Hufffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 142, NULL, false, NULL, NULL, -4965546315914556575);
INSERT INTO er_store.records VALUES (4, 'right', '0000011', '{"born": "05.01.46", "town": "Sandovalboorough", "region": "islands", "street": "158 Forbes Landing", "postcode": "97655", "given_name": "Hannnah", "family_name": "Welch"}', NULL, 1799103587823, 3, 0, false, true, 143, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -2095700793743962460);
INSERT INTO er_store.records VALUES (4, 'right', '0000013', '{"born": "1986-12-25", "town": "Haasmoth", "region": "south", "street": "72 Velez Turnpike", "postcode": "", "given_name": "Tonii", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 144, NULL, false, NULL, NULL, -5073482938006105847);
INSERT INTO er_store.records VALUES (4, 'right', '0000014', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 145, NULL, false, NULL, NULL, 409745267509161111);
INSERT INTO er_store.records VALUES (4, 'right', '0000019', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 WWarner Plains", "postcode": "56897", "given_name": "", "family_name": "Comppton"}', NULL, -1, -1, -1, false, true, 146, NULL, false, NULL, NULL, -2074674473270354957);
INSERT INTO er_store.records VALUES (4, 'right', '0000020', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Ilahyni", "family_name": "Murras"}', NULL, -1, -1, -1, false, true, 147, NULL, false, NULL, NULL, -942695445111603778);
INSERT INTO er_store.records VALUES (4, 'right', '0000023', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carrr"}', NULL, 1799103587823, 3, 5, false, true, 148, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 2948379467105539297);
INSERT INTO er_store.records VALUES (4, 'right', '0000025', '{"born": "", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 149, NULL, false, NULL, NULL, -3705031420152751494);
INSERT INTO er_store.records VALUES (4, 'right', '0000027', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 150, NULL, false, NULL, NULL, -13981446845486674);
INSERT INTO er_store.records VALUES (4, 'right', '0000030', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 151, NULL, false, NULL, NULL, -2407211053363727154);
INSERT INTO er_store.records VALUES (4, 'right', '0000032', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1799103587823, 0, 9, false, true, 152, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 4658328579272010495);
INSERT INTO er_store.records VALUES (4, 'right', '0000035', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hilll", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 153, NULL, false, NULL, NULL, -4556818203345309649);
INSERT INTO er_store.records VALUES (4, 'right', '0000036', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 154, NULL, false, NULL, NULL, 6644140617089453023);
INSERT INTO er_store.records VALUES (4, 'right', '0000037', '{"born": "14.03.2", "town": "Ramschester", "region": "islands", "street": "3 Mullins Valey", "postcode": "78967", "given_name": "", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 155, NULL, false, NULL, NULL, 1146936125372742143);
INSERT INTO er_store.records VALUES (4, 'right', '0000039', '{"born": "1990-03-08", "town": "Goodmaville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "anna"}', NULL, -1, -1, -1, false, true, 156, NULL, false, NULL, NULL, 5967404156658264372);
INSERT INTO er_store.records VALUES (4, 'right', '0000040', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 157, NULL, false, NULL, NULL, 6593486784068966008);
INSERT INTO er_store.records VALUES (4, 'right', '0000041', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "779191", "given_name": "Amanna", "family_name": "Robles"}', NULL, 1799103587823, 2, 12, false, true, 158, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -5536479715794082977);
INSERT INTO er_store.records VALUES (4, 'right', '0000043', '{"born": "28.06.66", "town": "", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Mwnn", "family_name": "Misty"}', NULL, -1, -1, -1, false, true, 159, NULL, false, NULL, NULL, -2152692696691181558);
INSERT INTO er_store.records VALUES (4, 'right', '0000044', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "704999", "given_name": "Harry", "family_name": "Fulller"}', NULL, -1, -1, -1, false, true, 160, NULL, false, NULL, NULL, -224963938960669797);
INSERT INTO er_store.records VALUES (4, 'right', '0000045', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "", "family_name": "Robles"}', NULL, 1799103587823, 3, 8, false, true, 161, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -5916117215497312523);
INSERT INTO er_store.records VALUES (4, 'right', '0000046', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 162, NULL, false, NULL, NULL, 8672697726665212832);
INSERT INTO er_store.records VALUES (4, 'right', '0000047', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairiie", "postcode": "", "given_name": "Oneil", "family_name": "Thirizah"}', NULL, -1, -1, -1, false, true, 163, NULL, false, NULL, NULL, -7194368739725581231);
INSERT INTO er_store.records VALUES (4, 'right', '0000048', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": ""}', NULL, -1, -1, -1, false, true, 164, NULL, false, NULL, NULL, 3629819803885824637);
INSERT INTO er_store.records VALUES (4, 'right', '0000050', '{"born": "15.11.78", "town": "Davidsonmouth", "region": "islands", "street": "21 Valenzuela Mission", "postcode": "71797", "given_name": "Kahylah", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 165, NULL, false, NULL, NULL, -2080055090229466324);
INSERT INTO er_store.records VALUES (4, 'right', '0000055', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "266446", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 166, NULL, false, NULL, NULL, -2090409544386383064);
INSERT INTO er_store.records VALUES (4, 'right', '0000056', '{"born": "1955-01p25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 167, NULL, false, NULL, NULL, 1013671725301633071);
INSERT INTO er_store.records VALUES (4, 'right', '0000057', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "", "postcode": "40008", "given_name": "Krry", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 168, NULL, false, NULL, NULL, 6797087782148415144);
INSERT INTO er_store.records VALUES (4, 'right', '0000060', '{"born": "20.07r49", "town": "Houseville", "region": "islands", "street": "58 Baldwin Pike", "postcode": "73110", "given_name": "Welch", "family_name": "Allison"}', NULL, 1799103587823, 2, 2, false, true, 169, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -7242166538925186208);
INSERT INTO er_store.records VALUES (4, 'right', '0000066', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 170, NULL, false, NULL, NULL, 6679621000566047184);
INSERT INTO er_store.records VALUES (4, 'right', '0000067', '{"born": "1972-02-15", "town": "Watmonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 171, NULL, false, NULL, NULL, 8354315228258969251);
INSERT INTO er_store.records VALUES (4, 'right', '0000068', '{"born": "10.06.86", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jounahthahn", "family_name": "Freeman"}', NULL, 1799103587823, 2, 8, false, true, 172, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 2571983890548146236);
INSERT INTO er_store.records VALUES (4, 'right', '0000069', '{"born": "10.11.08", "town": "Moralesvville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kahylah", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 173, NULL, false, NULL, NULL, 2962361613077640866);
INSERT INTO er_store.records VALUES (4, 'right', '0000070', '{"born": "10.06.86", "town": "Peckfort", "region": "islands", "street": "26 HHodges Coves", "postcode": "2128", "given_name": "Freeman", "family_name": "Bounnyi"}', NULL, 1799103587823, 1, 9, false, true, 174, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 7620296749015089222);
INSERT INTO er_store.records VALUES (4, 'right', '0000073', '{"born": "1952-10-17", "town": "", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harrrington", "family_name": "Pahtty"}', NULL, -1, -1, -1, false, true, 175, NULL, false, NULL, NULL, 6147132534841857154);
INSERT INTO er_store.records VALUES (4, 'right', '0000074', '{"born": "0.03.93", "town": "", "region": "islands", "street": "144 Leon Green", "postcode": "796992", "given_name": "", "family_name": ""}', NULL, -1, -1, -1, false, true, 176, NULL, false, NULL, NULL, 7316597095940690622);
INSERT INTO er_store.records VALUES (4, 'right', '0000075', '{"born": "27.10.73", "town": "Boltonland", "region": "islands", "street": "117 WalshDivide", "postcode": "62667", "given_name": "Hester", "family_name": ""}', NULL, 1799103587823, 3, 9, false, true, 177, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -5569925887532043477);
INSERT INTO er_store.records VALUES (4, 'right', '0000077', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shhores", "postcode": "118199", "given_name": "Dahvyd", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 178, NULL, false, NULL, NULL, 8641529547842627801);
INSERT INTO er_store.records VALUES (4, 'right', '0000080', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 179, NULL, false, NULL, NULL, -173686447748608222);
INSERT INTO er_store.records VALUES (4, 'right', '0000083', '{"born": "1949-01-11", "town": "Hatfieldland", "region": "islands", "street": "187 Braeford View", "postcode": "77084", "given_name": "Krista", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 180, NULL, false, NULL, NULL, 4550489940648220546);
INSERT INTO er_store.records VALUES (4, 'right', '0000084', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Straveue", "postcode": "90075", "given_name": "", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 181, NULL, false, NULL, NULL, 969050555329412423);
INSERT INTO er_store.records VALUES (4, 'right', '0000085', '{"born": "11.01.49", "town": "", "region": "islands", "street": "170 Vaughan Ville", "postcode": "26066", "given_name": "Baxtei", "family_name": "Roger"}', NULL, -1, -1, -1, false, true, 182, NULL, false, NULL, NULL, 8182227853898842550);
INSERT INTO er_store.records VALUES (4, 'right', '0000088', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rappid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 183, NULL, false, NULL, NULL, 8978607948516985018);
INSERT INTO er_store.records VALUES (4, 'right', '0000090', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 184, NULL, false, NULL, NULL, 4485684840710694427);
INSERT INTO er_store.records VALUES (4, 'right', '0000091', '{"born": "24.08.49", "town": "Goodmanview", "region": "islands", "street": "33 Kxdd Shores", "postcode": "", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 185, NULL, false, NULL, NULL, 8017092734642659400);
INSERT INTO er_store.records VALUES (4, 'right', '0000092', '{"born": "1994-01-26", "town": "", "region": "south", "street": "107 ihepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 186, NULL, false, NULL, NULL, -476671139803048630);
INSERT INTO er_store.records VALUES (4, 'right', '0000093', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "", "given_name": "", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 187, NULL, false, NULL, NULL, 3325883764923215298);
INSERT INTO er_store.records VALUES (4, 'right', '0000096', '{"born": "1939-04-16", "town": "Reevessiire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 188, NULL, false, NULL, NULL, 8321061379594641563);
INSERT INTO er_store.records VALUES (4, 'right', '0000098', '{"born": "2086-12-24", "town": "Delgadosshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98998", "given_name": "Ralph", "family_name": "Hunt"}', NULL, -1, -1, -1, false, true, 189, NULL, false, NULL, NULL, -836162108620419011);
INSERT INTO er_store.records VALUES (4, 'right', '0000099', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tqcker Village", "postcode": "32732", "given_name": "", "family_name": "Blackburn"}', NULL, 1799103587823, 1, 11, false, true, 190, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 9081498648452229291);
INSERT INTO er_store.records VALUES (4, 'right', '0000101', '{"born": "", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Toom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 191, NULL, false, NULL, NULL, -140623505494995258);
INSERT INTO er_store.records VALUES (4, 'right', '0000105', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "", "given_name": "Victor", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 192, NULL, false, NULL, NULL, 494093554877197209);
INSERT INTO er_store.records VALUES (4, 'right', '0000107', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "786227", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 193, NULL, false, NULL, NULL, -3544051710859859413);
INSERT INTO er_store.records VALUES (4, 'right', '0000110', '{"born": "1920-02-04", "town": "Charlestown", "region": "south", "street": "67 Gordon Station", "postcode": "29278", "given_name": "Glenn", "family_name": "BBlair"}', NULL, 1799103587823, 1, 12, false, true, 194, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -7852274496663013844);
INSERT INTO er_store.records VALUES (4, 'right', '0000112', '{"born": "1972-08-03", "town": "", "region": "south", "street": "159 PeckvMission", "postcode": "28669", "given_name": "Earll", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 195, NULL, false, NULL, NULL, -2294974848860408195);
INSERT INTO er_store.records VALUES (4, 'right', '0000113', '{"born": "12.06.38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "2589", "given_name": "Maria", "family_name": ""}', NULL, -1, -1, -1, false, true, 196, NULL, false, NULL, NULL, 8250827673892542229);
INSERT INTO er_store.records VALUES (4, 'right', '0000114', '{"born": "0.02.02", "town": "", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audey", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 197, NULL, false, NULL, NULL, -7218023106311773419);
INSERT INTO er_store.records VALUES (4, 'right', '0000118', '{"born": "1955-89-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 198, NULL, false, NULL, NULL, 103366894115835000);
INSERT INTO er_store.records VALUES (4, 'right', '0000124', '{"born": "21.04.76", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Klyntoun", "family_name": ""}', NULL, -1, -1, -1, false, true, 199, NULL, false, NULL, NULL, -8836075369495588129);
INSERT INTO er_store.records VALUES (4, 'right', '0000127', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 200, NULL, false, NULL, NULL, -4783628416063612597);
INSERT INTO er_store.records VALUES (4, 'right', '0000128', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 201, NULL, false, NULL, NULL, 4322211205627746084);
INSERT INTO er_store.records VALUES (4, 'right', '0000135', '{"born": "06.06.04", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "ester"}', NULL, 1799103587823, 3, 2, false, true, 202, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, 2350662091256725498);
INSERT INTO er_store.records VALUES (4, 'right', '0000136', '{"born": "23.1.94", "town": "Ramoscchester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "ym", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 203, NULL, false, NULL, NULL, -8417190729839701426);
INSERT INTO er_store.records VALUES (4, 'right', '0000138', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnppike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 204, NULL, false, NULL, NULL, 5628815053387113331);
INSERT INTO er_store.records VALUES (4, 'right', '0000140', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christinaa", "family_name": "Carr"}', NULL, 1799103587823, 2, 0, false, true, 205, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -1770187373413273067);
INSERT INTO er_store.records VALUES (4, 'right', '0000141', '{"born": "", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 206, NULL, false, NULL, NULL, -3867517252154710611);
INSERT INTO er_store.records VALUES (4, 'right', '0000142', '{"born": "939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr MMall", "postcode": "88282", "given_name": "Jacyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 207, NULL, false, NULL, NULL, 410625161195079416);
INSERT INTO er_store.records VALUES (4, 'right', '0000143', '{"born": "1900-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 208, NULL, false, NULL, NULL, -3508751448255209717);
INSERT INTO er_store.records VALUES (4, 'right', '0000146', '{"born": "28.12.25", "town": "Wallaceberg", "region": "islands", "street": "15 Mccormiick Plains", "postcode": "46323", "given_name": "", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 209, NULL, false, NULL, NULL, -6447416174486204597);
INSERT INTO er_store.records VALUES (4, 'right', '0000147', '{"born": "1994-03-18", "town": "Huangfurt", "region": "south", "street": "114 Wagner Ferry", "postcode": "5600", "given_name": "Toni", "family_name": "Mahbney"}', NULL, -1, -1, -1, false, true, 210, NULL, false, NULL, NULL, -6193675759470561219);
INSERT INTO er_store.records VALUES (4, 'right', '0000151', '{"born": "21.06.74", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 211, NULL, false, NULL, NULL, 1271666894665648165);
INSERT INTO er_store.records VALUES (4, 'right', '0000152', '{"born": "27.12.84", "town": "Pattersrnfurt", "region": "islands", "street": "12 Sheppard Pike", "postcode": "", "given_name": "Yzahahk", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 212, NULL, false, NULL, NULL, 645848837295785819);
INSERT INTO er_store.records VALUES (4, 'right', '0000157', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Shzrt Rue", "postcode": "", "given_name": "Harrington", "family_name": "Ztooahrt"}', NULL, -1, -1, -1, false, true, 213, NULL, false, NULL, NULL, 425325930616431594);
INSERT INTO er_store.records VALUES (4, 'right', '0000158', '{"born": "1986-09-001", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "", "given_name": "Monique", "family_name": "Zamoba"}', NULL, -1, -1, -1, false, true, 214, NULL, false, NULL, NULL, -612207305064325214);
INSERT INTO er_store.records VALUES (4, 'right', '0000159', '{"born": "1972-02-15", "town": "Watsonrurgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Mirand", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 215, NULL, false, NULL, NULL, -3763517962419583293);
INSERT INTO er_store.records VALUES (4, 'right', '0000160', '{"born": "1977-04-17", "town": "Hamiltonberg", "region": "islands", "street": "29 Key Forks", "postcode": "47115", "given_name": "Hestgr", "family_name": ""}', NULL, 1799103587823, 2, 13, false, true, 216, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -5669379052718299220);
INSERT INTO er_store.records VALUES (4, 'right', '0000162', '{"born": "1998-07-01", "town": "Hoovertown", "region": "south", "street": "33 Barr Miuls", "postcode": "94584", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 217, NULL, false, NULL, NULL, -3846622605517734037);
INSERT INTO er_store.records VALUES (4, 'right', '0000163', '{"born": "1947-08-08", "town": "Wernerrfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 218, NULL, false, NULL, NULL, -5943678250947804187);
INSERT INTO er_store.records VALUES (4, 'right', '0000167', '{"born": "1989-09-25", "town": "", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburrn"}', NULL, 1799103587823, 3, 7, false, true, 219, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -6401268532982950142);
INSERT INTO er_store.records VALUES (4, 'right', '0000168', '{"born": "16.08.76", "town": "Mathewsmouth", "region": "islands", "street": "195 Frazier Bridge", "postcode": "21061", "given_name": "Nicole", "family_name": "OOsborne"}', NULL, -1, -1, -1, false, true, 220, NULL, false, NULL, NULL, 2028967628494605347);
INSERT INTO er_store.records VALUES (4, 'right', '0000171', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "", "given_name": "sonathan", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 221, NULL, false, NULL, NULL, 4009753373880090200);
INSERT INTO er_store.records VALUES (4, 'right', '0000172', '{"born": "", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 222, NULL, false, NULL, NULL, 1911333621337621596);
INSERT INTO er_store.records VALUES (4, 'right', '0000173', '{"born": "1975-07-4", "town": "Toddmouth", "region": "islands", "street": "79 Shaw Islands", "postcode": "04601", "given_name": "Welch", "family_name": "Hahnnahh"}', NULL, 1799103587823, 2, 3, false, true, 223, NULL, false, 'v3SSCOjTTOWAGRqyAD83Cg', NULL, -6081828630212449879);
INSERT INTO er_store.records VALUES (4, 'right', '0000174', '{"born": "2000-03-26", "town": "ennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Hary", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 224, NULL, false, NULL, NULL, -5461922457486135653);
INSERT INTO er_store.records VALUES (4, 'right', '0000176', '{"born": "5007-08-11", "town": "Whiteheaadview", "region": "south", "street": "159 Griffith Rapids", "postcode": "88122", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 225, NULL, false, NULL, NULL, 2878243931532978005);
INSERT INTO er_store.records VALUES (4, 'right', '0000178', '{"born": "13.10.85", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harringto", "family_name": "Stuart"}', NULL, -1, -1, -1, false, true, 226, NULL, false, NULL, NULL, -3202324142213301615);
INSERT INTO er_store.records VALUES (4, 'right', '0000181', '{"born": "17.06.55", "town": "Martinburgh", "region": "islands", "street": "", "postcode": "01730", "given_name": "Dahmoun", "family_name": "Speears"}', NULL, -1, -1, -1, false, true, 227, NULL, false, NULL, NULL, 978068516845945796);
INSERT INTO er_store.records VALUES (4, 'right', '0000184', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "964403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 228, NULL, false, NULL, NULL, 171266410020623182);
INSERT INTO er_store.records VALUES (4, 'right', '0000185', '{"born": "", "town": "Grosfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 229, NULL, false, NULL, NULL, -5871080061429901922);
INSERT INTO er_store.records VALUES (4, 'right', '0000187', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "8280", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 230, NULL, false, NULL, NULL, 8554183326372451885);
INSERT INTO er_store.records VALUES (4, 'right', '0000188', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "9195", "given_name": "Tom", "family_name": "Paync"}', NULL, -1, -1, -1, false, true, 231, NULL, false, NULL, NULL, -6090126989906804067);
INSERT INTO er_store.records VALUES (4, 'right', '0000189', '{"born": "1940-044-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Esates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 232, NULL, false, NULL, NULL, -664147923461498073);
INSERT INTO er_store.records VALUES (4, 'right', '0000195', '{"born": "12.06..38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Mykhahil", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 233, NULL, false, NULL, NULL, -5629731562671827253);
INSERT INTO er_store.records VALUES (4, 'right', '0000196', '{"born": "1976-03-117", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "6890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 234, NULL, false, NULL, NULL, 6962152521401040574);
INSERT INTO er_store.records VALUES (4, 'right', '0000198', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Murray", "family_name": "Christina"}', NULL, -1, -1, -1, false, true, 235, NULL, false, NULL, NULL, -3167650970960376637);
INSERT INTO er_store.records VALUES (4, 'right', '0000199', '{"born": "05.09.39", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Ossborne"}', NULL, -1, -1, -1, false, true, 236, NULL, false, NULL, NULL, -7496668669604549375);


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

INSERT INTO er_store.resolutions VALUES (1, '2027-01-04 22:59:50.218852+00', 1, 200, 836, 109, 0, 0, 0, false, '2027-01-04 22:59:50.522454+00', 0, NULL, '910d063ba36c8cbaf9b45f66f58b553c759789cb301d85b6b6aea9376b69046f');


--
-- Data for Name: review_fills; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: review_queue; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: score_sets; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.score_sets OVERRIDING SYSTEM VALUE VALUES (4, 1, 1, false, 0.4408422641687729, '{"top_k":20,"ranking":"fair","context":false,"threshold":"auto","sensitive":{"column":["region"],"groups":null,"estimate":null}}', '', '', false, 3);


--
-- Data for Name: scores; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.scores VALUES (4, '0000003', '0000000', 0.6620925129503122, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000011', 0.033805150745971124, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000023', 0.15109672855732822, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000025', 0.10698051984836322, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000105', 0.016436345377264464, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000127', 0.03063978958266398, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000140', 0.9920720891670225, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000143', 0.05748649516602818, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000003', '0000198', 0.01819622175966355, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000006', '0000020', 0.043436097551209064, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000006', '0000066', 0.02327011596102438, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000006', '0000068', 0.3060818020316986, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000006', '0000070', 0.6912032794884378, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000006', '0000107', 0.021909331517018942, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000006', '0000158', 0.06248272236770723, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000011', 0.013610159156064318, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000019', 0.058004395718382916, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000027', 0.025148346661524067, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000060', 0.045564763941305535, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000077', 0.08722758376069037, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000083', 0.0641356955959803, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000085', 0.060485370795981215, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000091', 0.13389704981827488, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000098', 0.015098650905262936, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000151', 0.015209573511232475, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000008', '0000173', 0.04470918789796321, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000009', '0000046', 0.05276826630754933, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000009', '0000088', 0.019513779201028158, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000009', '0000096', 0.14645022597491755, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000009', '0000099', 0.026477587631143003, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000009', '0000142', 0.9759753995059037, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000009', '0000178', 0.0207034873554974, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000009', '0000199', 0.064718928909212, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000001', 0.013869070145844877, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000005', 0.07166212926840487, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000047', 0.027699734926185538, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000066', 0.10630940413626531, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000107', 0.9867788812730364, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000160', 0.01153519840684648, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000162', 0.18751060576059803, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000010', '0000167', 0.05751928620447703, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000012', '0000001', 0.05821827054770916, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000012', '0000007', 0.992838928253451, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000012', '0000047', 0.04809611521461479, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000012', '0000075', 0.028996107117496655, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000012', '0000098', 0.019824882386186977, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000012', '0000152', 0.14496056039092867, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000012', '0000157', 0.03009610945351078, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000013', 0.02541398805366056, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000025', 0.025326369605811118, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000037', 0.02574517006906045, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000047', 0.11368029808472258, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000113', 0.4384343803325036, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000136', 0.013940761752875643, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000138', 0.011549328534102538, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000015', '0000195', 0.03342138008881845, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000016', '0000077', 0.0624305993318744, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000016', '0000083', 0.8425447757999318, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000016', '0000085', 0.2729986588454041, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000016', '0000091', 0.06955842780162569, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000016', '0000093', 0.04539252913425955, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000016', '0000187', 0.016795113427258243, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000023', 0.028857932332395652, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000039', 0.9953257844889493, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000060', 0.015060727470175528, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000066', 0.03171573409115664, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000074', 0.0616823908885735, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000077', 0.019372069293221734, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000091', 0.022527276200451505, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000112', 0.03190125196700573, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000124', 0.011502525473622975, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000017', '0000147', 0.05204718067721662, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000000', 0.05262711213871745, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000025', 0.9688190558849417, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000030', 0.015113886811114008, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000040', 0.018743873303886573, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000074', 0.06652837711094925, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000084', 0.0130918297194433, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000113', 0.00883710810060549, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000140', 0.042698466697957835, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000143', 0.02854301314867795, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000195', 0.012640999307860395, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000018', '0000198', 0.015582412281230414, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000021', '0000007', 0.1020984000219603, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000021', '0000047', 0.7744706934259968, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000021', '0000096', 0.20826220769532014, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000021', '0000113', 0.06992562953707529, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000021', '0000152', 0.009962344105542626, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000022', '0000084', 0.032539849769982504, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000022', '0000090', 0.026854618773399383, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000022', '0000143', 0.016883925352100138, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000022', '0000172', 0.9384451698119469, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000022', '0000181', 0.04661210529753959, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000024', '0000075', 0.11244672486745823, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000024', '0000118', 0.01995342302628455, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000024', '0000157', 0.025271637914454873, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000024', '0000158', 0.028956059416441134, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000024', '0000185', 0.9653827383360949, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000024', '0000189', 0.014042279171543442, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000001', 0.013219735797316017, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000011', 0.02955640648501325, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000032', 0.9843978408639402, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000075', 0.013325659183605015, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000083', 0.027195074600544267, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000085', 0.019766383682335582, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000110', 0.051330569744918196, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000026', '0000188', 0.019947503682107716, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000002', 0.027309753942289013, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000039', 0.020745418028908554, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000055', 0.028595044518897838, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000069', 0.04550355962368995, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000074', 0.014059517429206832, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000085', 0.03022272949538732, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000135', 0.03714391877873802, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000163', 0.025922712296687727, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000174', 0.03120068749901741, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000028', '0000176', 0.6105939775951906, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000000', 0.036788409026149466, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000011', 0.026764140547453154, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000023', 0.030635415470060302, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000046', 0.9901879510268847, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000088', 0.035169413726002845, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000142', 0.04777009646034367, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000160', 0.049276844315487116, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000029', '0000162', 0.02004033250503776, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000001', 0.013420871966403212, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000025', 0.030747956317927122, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000027', 0.021474330421299585, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000074', 0.8000386876205078, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000080', 0.0259613236137959, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000107', 0.015939083657658712, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000143', 0.017540961266125234, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000147', 0.04120614921878076, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000151', 0.033168389749294355, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000031', '0000168', 0.02733130486313433, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000011', 0.022823911708182817, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000027', 0.020194097385491654, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000040', 0.1366946743467093, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000047', 0.023156409884952614, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000060', 0.023219758695396317, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000098', 0.028971546379062154, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000107', 0.02244328429931876, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000112', 0.024755687144230886, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000151', 0.01919410321015947, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000033', '0000173', 0.40513162556843707, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000002', 0.9937276309886298, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000005', 0.011748040755393993, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000011', 0.02347666258765733, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000035', 0.023853547117940646, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000073', 0.020133420496969243, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000074', 0.01038205745613217, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000099', 0.040279604278569005, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000143', 0.0182662505129525, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000034', '0000176', 0.020405879533714446, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000011', 0.03620244287937282, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000014', 0.02033899359794039, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000067', 0.06611155932791964, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000080', 0.04077068392344983, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000112', 0.06372281213151001, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000159', 0.06585837731218404, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000162', 0.043200296837203764, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000171', 0.13225631547748698, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000038', '0000184', 0.983891709442136, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000014', 0.00882970952635676, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000035', 0.06422092190236539, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000110', 0.025165143078766362, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000118', 0.02955079222414931, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000135', 0.00992637380170848, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000143', 0.022565528861522237, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000146', 0.014322608577746913, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000185', 0.039346490191759835, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000042', '0000189', 0.9914805558809059, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000019', 0.01687282259977174, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000030', 0.056009771594820144, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000073', 0.07711209062463839, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000101', 0.028091169733661932, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000141', 0.02885251443934276, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000157', 0.022620654131840313, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000178', 0.9770766237212744, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000049', '0000196', 0.013293653835952756, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000051', '0000019', 0.040477298579058754, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000051', '0000050', 0.026116321409322168, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000051', '0000083', 0.015761321318236633, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000051', '0000101', 0.9437512473650826, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000051', '0000151', 0.027221889959098557, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000051', '0000188', 0.039194041720454854, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000052', '0000045', 0.036860114811736795, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000052', '0000066', 0.027933116709254375, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000052', '0000141', 0.9368207298092934, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000052', '0000163', 0.9921770828676348, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000052', '0000168', 0.06360768609177454, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000027', 0.025837287026742994, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000037', 0.023902806744609192, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000075', 0.8530466917745709, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000135', 0.013677747142284749, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000151', 0.024954161298502826, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000160', 0.01985380497825289, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000188', 0.022932377786603213, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000053', '0000196', 0.029654002974003956, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000054', '0000001', 0.07070498789274726, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000054', '0000007', 0.18616356008773655, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000054', '0000047', 0.044058851217148164, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000054', '0000075', 0.027587508536350055, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000054', '0000098', 0.020382526094913686, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000054', '0000152', 0.19457369415798945, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000054', '0000157', 0.028749027297694848, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000058', '0000027', 0.02149639894532161, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000058', '0000092', 0.11677729200450376, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000058', '0000093', 0.8508956957140914, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000058', '0000136', 0.18056432724391058, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000058', '0000147', 0.07124959085696045, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000058', '0000151', 0.020101108108567845, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000058', '0000187', 0.015582561332123228, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000001', 0.03272538191731161, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000030', 0.019414797528103104, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000032', 0.02083514245927021, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000037', 0.017241261011938198, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000040', 0.04563463142882509, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000075', 0.02797343313933166, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000101', 0.08331170295753113, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000136', 0.028234251458577456, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000168', 0.017070270109615676, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000059', '0000188', 0.9929171902829347, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000036', 0.047006367338032165, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000040', 0.06709272775973239, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000048', 0.015010919024774822, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000056', 0.9700201162894532, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000069', 0.009239533597377897, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000118', 0.09012942196539529, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000138', 0.07525200868571971, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000167', 0.02872104058502214, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000061', '0000181', 0.06673111575024156, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000032', 0.019746029858920232, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000075', 0.010605722960903296, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000077', 0.06041656369896952, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000083', 0.18613211085020093, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000085', 0.5035238753369087, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000088', 0.014690398931600198, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000091', 0.06422727150652394, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000093', 0.04557524670532216, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000187', 0.018361717535010202, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000062', '0000188', 0.040903970991677086, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000063', '0000020', 0.02165619376386612, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000063', '0000057', 0.9489667366154788, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000063', '0000096', 0.03807249871717042, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000063', '0000098', 0.022139663332979793, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000063', '0000128', 0.3973216449859246, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000063', '0000147', 0.1566846196916118, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000064', '0000068', 0.07750952835403938, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000064', '0000069', 0.00932985107257781, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000064', '0000070', 0.07059077354623813, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000064', '0000118', 0.016785485990831513, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000064', '0000158', 0.977349714644141, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000064', '0000185', 0.04990344313375751, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000064', '0000189', 0.01209801091528893, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000001', 0.761306810384181, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000007', 0.07109880925607899, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000032', 0.01922024246348101, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000043', 0.024651723970901727, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000074', 0.015834252826657683, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000107', 0.015244282667622915, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000110', 0.013583381855596434, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000146', 0.011000679897703095, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000152', 0.07581280939321831, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000162', 0.04799890451145314, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000065', '0000188', 0.040677549299947664, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000014', 0.06455426489866975, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000044', 0.9938645190102621, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000045', 0.14778304972884027, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000083', 0.03582413070177387, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000085', 0.02367837823624286, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000157', 0.012436771551076824, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000174', 0.019564650839343323, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000071', '0000187', 0.025805139873012493, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000007', 0.019233282591246716, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000035', 0.9924824619171607, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000055', 0.02064925459844333, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000110', 0.03421409396793079, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000141', 0.025423324505705416, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000146', 0.031159896703357132, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000160', 0.011109915281170134, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000072', '0000189', 0.06871167589286993, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000007', 0.03305036670274679, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000019', 0.043015416614791024, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000044', 0.009714937153902755, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000050', 0.015351405890202416, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000060', 0.01677999738210571, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000069', 0.02841632245937403, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000073', 0.01427913841702395, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000090', 0.15204856536743072, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000152', 0.03366664135535381, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000157', 0.7460326292210265, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000162', 0.02471597099538464, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000176', 0.017709434671487487, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000076', '0000178', 0.0341918643651846, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000004', 0.9668379536302307, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000041', 0.02001227450617907, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000050', 0.030652520598321943, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000055', 0.010863460919375161, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000085', 0.021963463707234586, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000105', 0.1522985986477777, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000127', 0.24448707380874155, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000078', '0000140', 0.015779703360686535, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000079', '0000037', 0.04392171292498575, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000079', '0000045', 0.09206273725111773, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000079', '0000075', 0.01707906366570604, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000079', '0000136', 0.03387785783100384, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000079', '0000188', 0.01448289545399451, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000079', '0000195', 0.01711921888360949, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000081', '0000020', 0.3461930360466624, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000081', '0000039', 0.014171346895891628, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000081', '0000057', 0.02419241455139447, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000081', '0000068', 0.04050542019161597, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000081', '0000070', 0.033482315146304086, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000081', '0000114', 0.01945773490113033, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000081', '0000198', 0.7129079469467527, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000082', '0000019', 0.027562804879971613, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000082', '0000020', 0.016865146081414647, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000082', '0000057', 0.36670148536953245, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000082', '0000096', 0.029110333577705115, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000082', '0000128', 0.9918862953854994, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000082', '0000196', 0.01717270220832727, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000011', 0.6824886938791732, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000027', 0.019365503730772417, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000060', 0.01994722026978847, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000098', 0.014223610243164266, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000112', 0.017387595526497674, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000140', 0.02355571568432325, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000151', 0.012863124334345595, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000171', 0.04024489146378613, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000173', 0.03324935641273231, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000086', '0000184', 0.025859230598970134, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000019', 0.22154035200206845, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000036', 0.01127087858140933, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000039', 0.012411841953088702, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000048', 0.0504399093152504, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000050', 0.05691874675040724, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000056', 0.012516442243056342, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000060', 0.018217236163723154, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000069', 0.9842824924571869, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000085', 0.03485784144730965, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000135', 0.04142532242595969, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000176', 0.03556498605304293, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000087', '0000185', 0.031976347470008895, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000005', 0.015337338801976484, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000019', 0.0381580793398824, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000057', 0.02005739324631003, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000096', 0.03308799370634752, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000098', 0.009878550755411275, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000101', 0.02797853000313498, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000124', 0.05687734318603154, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000128', 0.017752257981736245, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000146', 0.01780084838769427, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000147', 0.029968150701959004, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000168', 0.09622049166123248, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000089', '0000196', 0.9643447870073817, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000002', 0.008280422896631617, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000013', 0.03891185711550952, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000056', 0.07611619127086824, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000060', 0.015471368638926307, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000067', 0.022648930463078077, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000113', 0.009880176927561166, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000118', 0.36151007282643943, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000138', 0.9916255870177435, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000147', 0.04640400935538204, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000159', 0.022882744797463356, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000181', 0.07363259343258396, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000094', '0000195', 0.012496250220996426, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000095', '0000039', 0.024760063282398184, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000095', '0000044', 0.030903643506347084, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000095', '0000055', 0.10785752441776533, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000095', '0000093', 0.03946391748379291, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000095', '0000135', 0.027916746448603397, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000095', '0000157', 0.03886515694620891, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000095', '0000174', 0.9919101984108663, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000013', 0.0766007071930982, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000027', 0.029883963505051004, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000044', 0.025527001944924188, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000045', 0.054054579909593684, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000092', 0.04231517077997699, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000093', 0.019591641988446238, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000151', 0.01000690460743188, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000158', 0.046306353257540483, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000097', '0000187', 0.9876219395439515, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000100', '0000005', 0.20737347333405856, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000100', '0000099', 0.049672141774827434, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000100', '0000167', 0.993628515450544, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000100', '0000171', 0.04382183425320968, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000102', '0000000', 0.6840642446296474, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000102', '0000023', 0.9943970616584286, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000102', '0000039', 0.03148941292226299, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000102', '0000046', 0.030186313814131685, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000102', '0000140', 0.10368301133491228, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000102', '0000173', 0.021152523697116052, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000050', 0.029654414179735328, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000077', 0.01754028360546536, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000080', 0.024045403932793964, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000091', 0.062404315525126486, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000124', 0.6753434810886234, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000162', 0.015467452159831618, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000168', 0.08571213298512707, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000103', '0000196', 0.07788134776064218, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000036', 0.016618852485619, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000043', 0.9101248469704012, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000048', 0.013532470240752683, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000056', 0.013299737299566277, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000127', 0.06576567661510749, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000146', 0.02523032343429244, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000160', 0.012647943142164003, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000185', 0.03025751842942925, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000104', '0000199', 0.01682683744569477, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000106', '0000020', 0.03425033128559189, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000106', '0000068', 0.9823327889765265, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000106', '0000070', 0.5241863388289957, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000106', '0000158', 0.05511566164586844, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000106', '0000167', 0.05182028208026213, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000106', '0000171', 0.029540660018122222, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000108', '0000037', 0.019737978322921682, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000108', '0000048', 0.07015164315282368, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000108', '0000055', 0.02480865686497423, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000108', '0000069', 0.0298842904960661, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000108', '0000075', 0.012655984509513638, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000108', '0000135', 0.9949913866613945, 'islands', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000108', '0000160', 0.010694749467720203, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000002', 0.010246161261811375, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000005', 0.020539902775263335, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000013', 0.030458738415806767, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000014', 0.019133821018516996, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000035', 0.014325371919284745, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000057', 0.1556282275330555, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000092', 0.08577011360672676, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000093', 0.1618146242221219, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000112', 0.02255736142646081, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000128', 0.11630924014081, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000136', 0.08135830840570157, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000138', 0.034831478501356566, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000109', '0000147', 0.9531115680975166, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000019', 0.045716405576302084, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000047', 0.023520405745688314, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000080', 0.01929794779733332, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000090', 0.9924629253530628, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000110', 0.012666247092755647, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000157', 0.14715801634164638, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000162', 0.05288761624129764, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000172', 0.027907848017718978, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000111', '0000173', 0.03548604265791957, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000005', 0.01470131326557814, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000019', 0.9359721576837887, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000057', 0.028909773978170236, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000069', 0.10785863568932554, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000096', 0.046689258670445974, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000098', 0.02034724884721816, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000101', 0.027746798522651356, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000128', 0.02555484703920384, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000146', 0.015580939497571264, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000195', 0.012422539567278696, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000115', '0000196', 0.05825882638513306, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000116', '0000005', 0.7561066537401434, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000116', '0000055', 0.011341291765909471, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000116', '0000067', 0.014702565234076244, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000116', '0000099', 0.06967240637955961, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000116', '0000167', 0.23141619212522424, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000023', 0.02236455538979586, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000039', 0.10778245441948113, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000060', 0.01562527905919688, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000067', 0.05527673904289214, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000077', 0.032756985241334, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000091', 0.028701099369275767, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000112', 0.7399626894127439, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000124', 0.018708561647953047, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000147', 0.021674897826442135, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000117', '0000159', 0.07021594289083248, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000004', 0.19686182889978546, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000041', 0.016740356944925417, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000050', 0.0262936857091416, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000055', 0.010307999015878125, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000085', 0.02042167795723149, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000105', 0.9853043274904069, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000127', 0.022011621288408577, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000119', '0000140', 0.015913513613153133, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000000', 0.050115047487635886, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000025', 0.05601979032678082, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000030', 0.01668395751890798, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000084', 0.9778349043896906, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000140', 0.04617696524449846, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000143', 0.06746255822214972, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000168', 0.014654277107768374, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000172', 0.03709862737215468, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000181', 0.031010005488226206, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000188', 0.015564702058919118, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000120', '0000198', 0.02257358184030173, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000013', 0.011805986058627658, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000048', 0.029679502210080082, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000067', 0.12368760559641742, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000112', 0.05430753521610413, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000114', 0.019977413793909167, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000138', 0.020288403874453048, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000159', 0.9848346961228743, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000121', '0000160', 0.01645787670274716, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000036', 0.03771103310555278, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000039', 0.01859253022701175, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000050', 0.02921764835201405, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000077', 0.8434971624238272, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000083', 0.08312916269565584, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000085', 0.0883098737143898, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000091', 0.1496672634107254, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000124', 0.032102504609383346, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000122', '0000176', 0.01681346120029319, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000011', 0.047823403732726505, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000014', 0.02158544068411994, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000067', 0.0919023748753084, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000112', 0.06522920528963969, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000162', 0.013233192320770295, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000167', 0.04064016538516352, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000171', 0.9800481808127844, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000123', '0000184', 0.09707630811129957, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000125', '0000000', 0.04041381994687848, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000125', '0000020', 0.5820163879950264, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000125', '0000025', 0.10588182198687561, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000125', '0000114', 0.014197804667012181, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000125', '0000140', 0.03232234875545992, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000125', '0000143', 0.02836723280636501, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000125', '0000198', 0.9656388138357732, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000000', 0.9916838720971486, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000023', 0.7050288621089884, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000025', 0.08023364187434798, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000030', 0.024043397250665597, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000046', 0.03395585242641732, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000140', 0.5655252677999455, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000143', 0.02681544550688544, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000173', 0.020465891377938583, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000126', '0000198', 0.018282653150154055, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000129', '0000035', 0.021305727091848983, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000129', '0000055', 0.9900628958043979, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000129', '0000085', 0.013994570762177517, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000129', '0000105', 0.011339549383189856, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000129', '0000127', 0.012591517150131827, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000129', '0000135', 0.0270687238072565, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000129', '0000174', 0.11602773465719236, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000001', 0.008034590942686118, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000039', 0.034208084797755875, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000043', 0.022466926556073245, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000066', 0.9886073639368156, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000080', 0.037221173042817315, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000107', 0.08693483470736556, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000160', 0.011182552095733123, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000130', '0000163', 0.030237856376460998, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000131', '0000056', 0.08501054135135655, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000131', '0000084', 0.04082919490109655, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000131', '0000118', 0.08794468094425865, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000131', '0000138', 0.0797403338040166, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000131', '0000143', 0.013683490714560587, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000131', '0000172', 0.9338635860705858, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000131', '0000181', 0.9530589547540887, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000005', 0.02411883076969609, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000014', 0.028642861860469927, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000023', 0.01855097905426745, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000056', 0.0972069568264904, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000118', 0.9574413928582954, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000138', 0.1813583734048977, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000158', 0.021121248973726307, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000181', 0.08583189109114901, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000185', 0.04575419726943917, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000132', '0000189', 0.019683915915482908, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000013', 0.021163762601362705, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000025', 0.02718401362669883, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000037', 0.02009407790018209, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000047', 0.08861610197067668, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000113', 0.9897453083898804, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000136', 0.011637593100837569, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000138', 0.012160421215453156, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000152', 0.027798811598935873, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000181', 0.028349583515327872, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000133', '0000195', 0.025524369170839757, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000027', 0.029178098881190037, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000046', 0.034997192945474306, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000050', 0.01423613853552264, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000074', 0.04964189619957221, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000088', 0.9931174858596055, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000110', 0.01142720598841861, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000112', 0.021216900885732696, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000142', 0.01752709187257724, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000151', 0.013396712345418046, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000134', '0000176', 0.0253399820617778, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000137', '0000014', 0.01468625114718933, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000137', '0000080', 0.03654763614006783, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000137', '0000107', 0.15149780252570932, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000137', '0000162', 0.9427011830014581, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000137', '0000171', 0.014589413810232354, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000137', '0000184', 0.045089191933955435, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000027', 0.11671563002411425, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000036', 0.9897720684483523, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000048', 0.017394924774094246, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000056', 0.05638546761874692, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000069', 0.010732970587491831, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000077', 0.034517826761479166, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000091', 0.03556600574851208, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000139', '0000168', 0.0721236596078223, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000144', '0000027', 0.014830093018940546, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000144', '0000092', 0.9807860700895075, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000144', '0000093', 0.471683353900336, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000144', '0000136', 0.12121426192165224, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000144', '0000147', 0.07079251184970169, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000144', '0000151', 0.014546288798908485, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000144', '0000187', 0.04583752440941943, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000036', 0.014568702005332912, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000048', 0.9917515029443565, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000056', 0.016288804951046388, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000069', 0.05840520895818005, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000114', 0.09572038330683431, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000135', 0.08642985526537342, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000159', 0.034264119293744164, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000171', 0.025881969160525105, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000145', '0000184', 0.021279807065361787, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000005', 0.018472330646109914, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000019', 0.0592429014265704, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000047', 0.06638324408719756, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000057', 0.022901695927898487, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000096', 0.9255449952897689, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000098', 0.009812569222186898, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000101', 0.028408766481312756, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000113', 0.05220591806096859, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000128', 0.018124945090091785, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000146', 0.02040496449977961, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000196', 0.021144878913044497, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000148', '0000199', 0.07757891079163828, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000036', 0.03417509757801473, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000039', 0.018876916901749228, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000077', 0.14803656248435876, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000083', 0.0846268396227336, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000085', 0.07342333378054108, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000091', 0.9806153730897353, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000124', 0.03372758662781194, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000149', '0000176', 0.01708077242897623, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000014', 0.9916711334121686, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000044', 0.05927154351192079, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000068', 0.02434609328094515, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000070', 0.0330416321392644, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000118', 0.012481207539265663, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000135', 0.03375896628805871, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000171', 0.022482732655637074, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000184', 0.018195304073220297, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000150', '0000189', 0.009582197251612391, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000036', 0.0638621847448443, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000043', 0.020098090471688552, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000124', 0.06279056800514289, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000141', 0.07509623151309036, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000163', 0.07403349227214806, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000168', 0.8909329920806299, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000196', 0.07709504892768243, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000153', '0000199', 0.09062570511336693, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000007', 0.0552240896308131, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000037', 0.04002994722122282, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000092', 0.05218056275606818, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000093', 0.1618922396011424, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000136', 0.337290330837742, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000147', 0.11436434016947851, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000152', 0.06473123963779231, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000154', '0000195', 0.015048847310783228, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000155', '0000020', 0.0310981898971316, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000155', '0000032', 0.017440222855086118, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000155', '0000046', 0.03894123965745528, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000155', '0000048', 0.08241978510152194, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000155', '0000110', 0.019586562748805297, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000155', '0000114', 0.9218585997801542, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000155', '0000198', 0.03591697573637667, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000156', '0000080', 0.9915178145708688, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000156', '0000090', 0.01929794779733332, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000156', '0000110', 0.021573644903253742, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000156', '0000124', 0.018568130092751167, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000156', '0000162', 0.049718105950944634, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000156', '0000172', 0.02770857964695825, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000156', '0000184', 0.036593268256661385, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000002', 0.018987305277271313, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000073', 0.952592752067156, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000101', 0.037020012169999846, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000128', 0.01179147723788009, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000141', 0.029566432912579363, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000157', 0.020448075614909602, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000178', 0.12012656084659588, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000181', 0.0711895162660814, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000161', '0000196', 0.014305497766677111, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000027', 0.031621032504615953, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000075', 0.017940707707326725, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000088', 0.013489584699042163, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000093', 0.026369089159215875, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000112', 0.019200948002909682, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000151', 0.9913945142496255, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000168', 0.03491944029426696, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000164', '0000176', 0.01110149044751496, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000004', 0.02312465601573052, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000041', 0.9889554216207463, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000045', 0.0894787161377851, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000048', 0.010245619096797021, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000050', 0.021954005864996944, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000105', 0.018632023497367457, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000127', 0.026092761639044296, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000165', '0000146', 0.12222495802507388, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000002', 0.017968748328392764, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000013', 0.9803294237611889, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000060', 0.014004687314351054, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000067', 0.012252446158707873, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000113', 0.015285163185825897, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000127', 0.03861151842237322, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000138', 0.05430248477619037, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000147', 0.040048224355361456, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000152', 0.060615119025709846, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000158', 0.05553244784484182, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000159', 0.012536395500080158, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000166', '0000195', 0.012411370387188602, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000011', 0.015247459125990336, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000045', 0.1554396247026694, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000046', 0.01700534993631552, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000050', 0.741717676117117, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000069', 0.04310862014786667, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000074', 0.01736998210332128, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000083', 0.024197486241394457, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000142', 0.031994049675876504, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000159', 0.05198077569164242, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000172', 0.035328378452836075, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000169', '0000176', 0.01458423803200354, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000170', '0000002', 0.024181473024368693, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000170', '0000005', 0.03226541741809127, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000170', '0000099', 0.947179170104888, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000170', '0000142', 0.02641491813398683, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000170', '0000167', 0.046242586806656834, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000000', 0.03580630163256825, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000002', 0.017094327196604416, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000025', 0.05817151997787575, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000032', 0.06223218912601792, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000084', 0.031801482711636034, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000140', 0.06309283633263216, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000143', 0.9827559376050121, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000152', 0.018849995574959214, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000172', 0.038475459888928296, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000181', 0.024138300901243297, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000188', 0.014719710665668429, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000175', '0000198', 0.015996368274682295, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000177', '0000000', 0.025956372606576465, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000177', '0000025', 0.029506357297674386, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000177', '0000030', 0.9913460749772389, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000177', '0000040', 0.028013679393327648, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000177', '0000178', 0.05284597500575808, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000177', '0000188', 0.020155192473612735, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000179', '0000043', 0.016013468853250907, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000179', '0000096', 0.16953558650143435, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000179', '0000141', 0.08028813687196827, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000179', '0000168', 0.051630313333721284, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000179', '0000199', 0.9941549142405627, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000001', 0.034115616656054476, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000032', 0.02400150570254978, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000041', 0.07295479154321513, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000043', 0.04777845961402813, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000066', 0.019846819545860525, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000074', 0.014334978004341019, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000107', 0.00909613841353803, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000110', 0.01396790221657468, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000146', 0.1292893351895986, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000152', 0.029120749978964095, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000173', 0.07716806901447877, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000180', '0000188', 0.02319472578191567, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000004', 0.08634266531763539, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000043', 0.068947534108432, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000050', 0.018844660420884368, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000055', 0.011916593760779323, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000085', 0.01528051693632349, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000105', 0.01931626148256306, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000127', 0.9905118146817659, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000182', '0000140', 0.02938674140731064, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000013', 0.012242161802492577, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000067', 0.9900371133356413, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000112', 0.05442214761243519, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000114', 0.019897488166659785, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000138', 0.021087466240301188, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000159', 0.1425192851215768, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000160', 0.01704488944102805, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000171', 0.08669991219771815, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000183', '0000184', 0.05515047898471554, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000186', '0000025', 0.027473266222327812, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000186', '0000030', 0.07688708378799396, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000186', '0000040', 0.970240752745182, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000186', '0000098', 0.01915009629390054, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000186', '0000188', 0.033464073937169325, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000190', '0000084', 0.020869127447466048, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000190', '0000090', 0.20446409112306757, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000190', '0000141', 0.9331900320088353, 'north', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000190', '0000157', 0.09715806406118824, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000190', '0000163', 0.05676326372337115, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000190', '0000173', 0.026540168041118008, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000027', 0.9577519452757655, 'islands', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000036', 0.06381855687509598, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000075', 0.012738259764321637, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000088', 0.021141755865273153, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000093', 0.021802419470957013, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000112', 0.030456619318448896, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000151', 0.02420873743374271, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000176', 0.015832794562658348, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000191', '0000187', 0.023010164689113977, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000041', 0.1497221899146763, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000044', 0.0472685313233454, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000045', 0.9585599620771722, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000048', 0.00943737091356142, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000050', 0.08990423299281436, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000163', 0.023349816544997428, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000168', 0.042910219107570514, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000173', 0.017633347286572853, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000192', '0000187', 0.029312438846046257, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000001', 0.013694619849108204, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000032', 0.0478660437265205, NULL, '', true, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000035', 0.032001578665906194, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000060', 0.01902609224407306, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000110', 0.5920372740604015, 'south', '', true, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000114', 0.02672206490640267, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000162', 0.015991139787899768, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000171', 0.01547329227376775, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000174', 0.021838218904348516, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000193', '0000184', 0.012892789896371906, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000007', 0.025126264642323877, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000019', 0.04426468214411568, NULL, '', false, 'south', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000040', 0.053016955601482604, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000055', 0.10007395486854784, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000057', 0.02223842648457644, NULL, '', false, 'north', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000098', 0.985097292355884, 'south', '', false, NULL, 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000146', 0.026780728696566898, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000194', '0000181', 0.010271981398752501, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000037', 0.02117894991382598, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000046', 0.05859664537287423, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000069', 0.013215089537168495, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000075', 0.020959181601977708, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000085', 0.022503307976559563, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000127', 0.032737634756683655, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000135', 0.03657530588801441, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000136', 0.013460439880912037, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000160', 0.2477417165006964, NULL, '', true, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000173', 0.03387294255532489, NULL, '', false, 'islands', 'left', 'right', NULL, false);
INSERT INTO er_store.scores VALUES (4, '0000197', '0000188', 0.017460254362772612, NULL, '', false, 'islands', 'left', 'right', NULL, false);


--
-- Data for Name: stream_failures; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: touched; Type: TABLE DATA; Schema: er_store; Owner: -
--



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

SELECT pg_catalog.setval('er_store.score_sets_set_id_seq', 4, true);


--
-- Name: touched_entry_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.touched_entry_id_seq', 1, false);


--
-- Name: answers answers_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (job_id, answer_id);


--
-- Name: batch_totals batch_totals_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.batch_totals
    ADD CONSTRAINT batch_totals_pkey PRIMARY KEY (job_id, kind);


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (job_id, batch_id);


--
-- Name: conflicts conflicts_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.conflicts
    ADD CONSTRAINT conflicts_pkey PRIMARY KEY (generation, entity_id);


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
    ADD CONSTRAINT entities_pkey PRIMARY KEY (generation, source, record_id);


--
-- Name: entity_changes entity_changes_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.entity_changes
    ADD CONSTRAINT entity_changes_pkey PRIMARY KEY (job_id, change_id);


--
-- Name: generations generations_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.generations
    ADD CONSTRAINT generations_pkey PRIMARY KEY (generation);


--
-- Name: golden_records golden_records_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.golden_records
    ADD CONSTRAINT golden_records_pkey PRIMARY KEY (generation, entity_id);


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
-- Name: lag_measurements lag_measurements_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.lag_measurements
    ADD CONSTRAINT lag_measurements_pkey PRIMARY KEY (job_id);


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
-- Name: rankings rankings_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.rankings
    ADD CONSTRAINT rankings_pkey PRIMARY KEY (job_id);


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
    ADD CONSTRAINT records_pkey PRIMARY KEY (generation, source, record_id);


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
-- Name: stream_failures stream_failures_job_id_share_key; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.stream_failures
    ADD CONSTRAINT stream_failures_job_id_share_key UNIQUE NULLS NOT DISTINCT (job_id, share);


--
-- Name: touched touched_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.touched
    ADD CONSTRAINT touched_pkey PRIMARY KEY (generation, entry_id);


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
-- Name: conflicts_job_id_jsonb_array_length_entity_id_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX conflicts_job_id_jsonb_array_length_entity_id_idx ON er_store.conflicts USING btree (generation, jsonb_array_length(fields) DESC, entity_id);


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

CREATE INDEX entities_by_id ON er_store.entities USING btree (generation, entity_id);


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

CREATE INDEX golden_records_job_id_records_entity_id_idx ON er_store.golden_records USING btree (generation, records DESC, entity_id) WHERE (records > 1);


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

CREATE INDEX records_by_change ON er_store.records USING btree (generation, change);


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
-- Name: batch_totals batch_totals_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.batch_totals
    ADD CONSTRAINT batch_totals_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- Name: batches batches_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.batches
    ADD CONSTRAINT batches_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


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
-- Name: generations generations_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.generations
    ADD CONSTRAINT generations_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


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
-- Name: lag_measurements lag_measurements_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.lag_measurements
    ADD CONSTRAINT lag_measurements_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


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
-- Name: rankings rankings_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.rankings
    ADD CONSTRAINT rankings_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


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
-- Name: stream_failures stream_failures_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.stream_failures
    ADD CONSTRAINT stream_failures_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


