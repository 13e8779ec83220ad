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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: answers; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.answers (
    job_id integer NOT NULL,
    answer_id bigint NOT NULL,
    left_id text NOT NULL COLLATE pg_catalog."C",
    right_id text NOT NULL COLLATE pg_catalog."C",
    label smallint,
    split text NOT NULL,
    answered_by text NOT NULL,
    answered_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT answers_label_check CHECK ((label = ANY (ARRAY[0, 1])))
);


--
-- Name: jobs; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.jobs (
    job_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    dedupe boolean,
    serving_set integer,
    pending_set integer,
    best_version integer
);


--
-- Name: answers; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.answers AS
 SELECT j.name AS job,
    a.left_id,
    a.right_id,
    a.label,
    a.split,
    a.answered_by,
    a.answered_at
   FROM (er_store.jobs j
     JOIN ( SELECT DISTINCT ON (answers.job_id, answers.left_id, answers.right_id) answers.job_id,
            answers.left_id,
            answers.right_id,
            answers.label,
            answers.answered_by,
            answers.answered_at,
            first_value(answers.split) OVER (PARTITION BY answers.job_id, answers.left_id, answers.right_id ORDER BY answers.answer_id) AS split
           FROM er_store.answers
          ORDER BY answers.job_id, answers.left_id, answers.right_id, answers.answer_id DESC) a USING (job_id));


--
-- Name: VIEW answers; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.answers IS 'The latest answer to each pair that a person was asked to label.';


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

COMMENT ON COLUMN er.answers.split IS 'train or valid. The pair''s first answer fixes it.';


--
-- Name: COLUMN answers.answered_by; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.answered_by IS 'Who answered.';


--
-- Name: COLUMN answers.answered_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.answers.answered_at IS 'When they did.';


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
    committed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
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
    b.committed_at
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

COMMENT ON COLUMN er.batches.kind IS 'stream, replay (of dead letters), settings (changed in the job file), promotion or resolve.';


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

COMMENT ON COLUMN er.batches.group_counts IS 'Places in the top-k for each group that has any.';


--
-- Name: COLUMN batches.short_groups; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.short_groups IS 'Groups with too few matches to fill their share of a fair top-k.';


--
-- Name: COLUMN batches.committed_at; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.batches.committed_at IS 'When it was written.';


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
    mentions text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C"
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
    matcher text GENERATED ALWAYS AS ((report ->> 'matcher'::text)) STORED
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

COMMENT ON COLUMN er.entities.source IS 'left or right: the table that the record is from.';


--
-- Name: COLUMN entities.record_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.entities.record_id IS 'The record''s id in that table.';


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
    walked_right text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: jobs; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.jobs AS
 SELECT j.name AS job,
    j.dedupe,
    t.version AS serving_version,
    p.version AS pending_version,
    t.threshold,
    ((t.settings ->> 'top_k'::text))::integer AS top_k,
    (t.settings ->> 'ranking'::text) AS ranking,
    t.context,
    (t.settings -> 'sensitive'::text) AS sensitive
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

COMMENT ON COLUMN er.jobs.dedupe IS 'Whether it deduplicates one table rather than linking two.';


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
-- Name: scores; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.scores (
    set_id integer NOT NULL,
    left_id text NOT NULL COLLATE pg_catalog."C",
    right_id text NOT NULL COLLATE pg_catalog."C",
    score double precision NOT NULL,
    group_name text COLLATE pg_catalog."C",
    hub text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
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
    t.version AS model_version
   FROM ((er_store.jobs j
     JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     JOIN er_store.scores s ON ((s.set_id = t.set_id)))
  WHERE (s.group_name IS NOT NULL);


--
-- Name: VIEW matches; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON VIEW er.matches IS 'Every pair at or above the threshold.';


--
-- Name: COLUMN matches.job; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.job IS 'The job''s name.';


--
-- Name: COLUMN matches.left_id; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.matches.left_id IS 'The left record''s id. In a deduplication job, the lesser of the two ids.';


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

COMMENT ON COLUMN er.matches.model_version IS 'The version of the model that gave the score.';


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
    m.created_at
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
    stands boolean DEFAULT true NOT NULL,
    linked boolean DEFAULT true NOT NULL,
    change bigint DEFAULT nextval('er_store.changes'::regclass) NOT NULL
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

COMMENT ON COLUMN er.records.source IS 'left or right. A deduplication job has only left.';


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
    published_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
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
    r.forced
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

COMMENT ON COLUMN er.resolutions.forced IS 'Whether the limits on shrinking and churn were lifted.';


--
-- Name: scores; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.scores AS
 SELECT j.name AS job,
    s.left_id,
    s.right_id,
    s.score,
    (s.group_name IS NOT NULL) AS match,
    t.version AS model_version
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

COMMENT ON COLUMN er.scores.left_id IS 'The left record''s id. In a deduplication job, the lesser of the two ids.';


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

COMMENT ON COLUMN er.scores.match IS 'Whether the score is at or above the threshold.';


--
-- Name: COLUMN scores.model_version; Type: COMMENT; Schema: er; Owner: -
--

COMMENT ON COLUMN er.scores.model_version IS 'The version of the model that gave the score.';


--
-- Name: ranks; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.ranks (
    job_id integer NOT NULL,
    rank integer NOT NULL,
    left_id text NOT NULL COLLATE pg_catalog."C",
    right_id text NOT NULL COLLATE pg_catalog."C",
    score double precision NOT NULL,
    group_name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: top_matches; Type: VIEW; Schema: er; Owner: -
--

CREATE VIEW er.top_matches AS
 SELECT j.name AS job,
    s.rank,
    s.left_id,
    s.right_id,
    s.score,
    s.group_name,
    l.fields AS left_record,
    r.fields AS right_record,
    t.version AS model_version
   FROM ((((er_store.jobs j
     JOIN er_store.score_sets t ON ((t.set_id = j.serving_set)))
     JOIN er_store.ranks s ON ((s.job_id = j.job_id)))
     LEFT JOIN er_store.records l ON (((l.job_id = j.job_id) AND (l.source = 'left'::text) AND (l.record_id = s.left_id))))
     LEFT JOIN er_store.records r ON (((r.job_id = j.job_id) AND (r.source =
        CASE
            WHEN j.dedupe THEN 'left'::text
            ELSE 'right'::text
        END) AND (r.record_id = s.right_id))));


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

COMMENT ON COLUMN er.top_matches.left_id IS 'The left record''s id. In a deduplication job, the lesser of the two ids.';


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
-- Name: migrations; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.migrations (
    number integer NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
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
    left_id text NOT NULL COLLATE pg_catalog."C",
    right_id text NOT NULL COLLATE pg_catalog."C",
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
    left_id text NOT NULL COLLATE pg_catalog."C",
    right_id text NOT NULL COLLATE pg_catalog."C"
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
    found integer NOT NULL
);


--
-- Name: review_queue; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.review_queue (
    job_id integer NOT NULL,
    place bigint NOT NULL,
    left_id text NOT NULL COLLATE pg_catalog."C",
    right_id text NOT NULL COLLATE pg_catalog."C",
    left_fields jsonb NOT NULL,
    right_fields jsonb NOT NULL,
    split text NOT NULL,
    why text NOT NULL,
    shown_to text,
    shown_at timestamp with time zone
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
-- Name: table_states; Type: TABLE; Schema: er_store; Owner: -
--

CREATE TABLE er_store.table_states (
    job_id integer NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    hashes bytea NOT NULL,
    read_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Data for Name: answers; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 1, '0000009', '0000046', 0, 'train', 'release', '2027-01-02 13:17:01.667831+00');
INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 2, '0000009', '0000088', 0, 'train', 'release', '2027-01-02 13:17:01.66804+00');
INSERT INTO er_store.answers OVERRIDING SYSTEM VALUE VALUES (1, 3, '0000009', '0000142', 1, 'train', 'release', '2027-01-02 13:17:01.668046+00');


--
-- Data for Name: batches; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 1, 'promotion', 1, 0, 0, 0, 0, '{}', 0, 0.004916875997878378, 0, NULL, '{}', '{}', '2027-01-02 13:16:58.945493+00');
INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 2, 'stream', 1, 49, 48, 0, 1, '{"er.people": {"0": [0, 11], "1": [0, 13], "2": [0, 14], "3": [0, 11]}}', 0.02393628300342243, 0.0105527979976614, 13, 0.5384615384615384, '{"south": 10, "islands": 3}', '{islands}', '2027-01-02 13:17:01.13665+00');
INSERT INTO er_store.batches OVERRIDING SYSTEM VALUE VALUES (1, 3, 'resolve', 1, 0, 1215, 0, 0, '{}', 0, 0.0444662320005591, 20, 0.05, '{"north": 7, "south": 7, "islands": 6}', '{}', '2027-01-02 13:17:01.616556+00');


--
-- Data for Name: dead_letters; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.dead_letters OVERRIDING SYSTEM VALUE VALUES (1, 1, 'er.people', 3, 10, 1798895819199, NULL, '\x6e6f74204a534f4e', 'not valid JSON: expected ident at line 1 column 2', '2027-01-02 13:17:01.127168+00', '{}');


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.decisions OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, 'rejected', false, 'gate', 'the audit is not met. NormBias is 0.0702, above β = 0.02. The worst served group is ''islands'', with subAUC 0.8129. NormBias''s 95% interval, 0.0000 to 0.1561, includes β: about 120 more labelled pairs would settle it. With groups of these sizes, chance alone gives a NormBias of up to 0.0902. The recall of ''islands'' is 43.3%, clearly under 0.8 of the 100.0% of ''north''. These figures are for scores of pairs alone, the worse of the model''s two heads. To serve it all the same: er promote JOB 1', NULL, '2027-01-02 13:16:58.925848+00');
INSERT INTO er_store.decisions OVERRIDING SYSTEM VALUE VALUES (2, 1, 1, 'promoted', true, 'release', 'recorded for later releases', NULL, '2027-01-02 13:16:58.945996+00');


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
INSERT INTO er_store.entities VALUES (1, 'left', '0000062', 'eadcf1dc7cc925585');
INSERT INTO er_store.entities VALUES (1, 'left', '0000063', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000064', 'e1363cd6f09522fe0');
INSERT INTO er_store.entities VALUES (1, 'left', '0000065', 'eb10a4f1d9f2bf8fe');
INSERT INTO er_store.entities VALUES (1, 'left', '0000071', 'e755da8315edb626e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000072', 'e72faa38e66443474');
INSERT INTO er_store.entities VALUES (1, 'left', '0000076', 'e527816a38781567a');
INSERT INTO er_store.entities VALUES (1, 'left', '0000078', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (1, 'left', '0000079', 'e72de58967e6677ff');
INSERT INTO er_store.entities VALUES (1, 'left', '0000081', 'efc29f7f711d45b5d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000082', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000086', 'e7e4424e19d7379bc');
INSERT INTO er_store.entities VALUES (1, 'left', '0000087', 'e4db4844a46f251ba');
INSERT INTO er_store.entities VALUES (1, 'left', '0000089', 'ee0e2741c6bdb30e9');
INSERT INTO er_store.entities VALUES (1, 'left', '0000094', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (1, 'left', '0000095', 'e2b6bac98962b3abe');
INSERT INTO er_store.entities VALUES (1, 'left', '0000097', 'e9093bc75fe41cc22');
INSERT INTO er_store.entities VALUES (1, 'left', '0000100', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (1, 'left', '0000102', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (1, 'left', '0000103', 'eacc4ae9db1c877c9');
INSERT INTO er_store.entities VALUES (1, 'left', '0000104', 'eea612c78b4a3b3a6');
INSERT INTO er_store.entities VALUES (1, 'left', '0000106', 'ef26c78ab81fa304e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000108', 'e5757d01bca1e7e69');
INSERT INTO er_store.entities VALUES (1, 'left', '0000109', 'e507fca98eefd40b9');
INSERT INTO er_store.entities VALUES (1, 'left', '0000111', 'e785233a430a50d41');
INSERT INTO er_store.entities VALUES (1, 'left', '0000115', 'e4db4844a46f251ba');
INSERT INTO er_store.entities VALUES (1, 'left', '0000116', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (1, 'left', '0000117', 'edb150e94e18edf5f');
INSERT INTO er_store.entities VALUES (1, 'left', '0000119', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (1, 'left', '0000120', 'e1f464d4a1726f5e3');
INSERT INTO er_store.entities VALUES (1, 'left', '0000121', 'e38ca6d681a94df5e');
INSERT INTO er_store.entities VALUES (1, 'left', '0000122', 'e4971c803c48ce7ce');
INSERT INTO er_store.entities VALUES (1, 'left', '0000123', 'e61907472d3abbb51');
INSERT INTO er_store.entities VALUES (1, 'left', '0000125', 'efc29f7f711d45b5d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000126', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (1, 'left', '0000129', 'ee8b0c0a48a698718');
INSERT INTO er_store.entities VALUES (1, 'left', '0000130', 'ed2dfbe5981fb7939');
INSERT INTO er_store.entities VALUES (1, 'left', '0000131', 'ee6f564f34f7dbc4a');
INSERT INTO er_store.entities VALUES (1, 'left', '0000132', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (1, 'left', '0000133', 'ec7a6668371e92399');
INSERT INTO er_store.entities VALUES (1, 'left', '0000134', 'e51df4ae7c9cf507a');
INSERT INTO er_store.entities VALUES (1, 'left', '0000137', 'ecbc4621dab2b5547');
INSERT INTO er_store.entities VALUES (1, 'left', '0000139', 'e384d73962ddec37d');
INSERT INTO er_store.entities VALUES (1, 'left', '0000144', 'eee4955f1ca16737b');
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
INSERT INTO er_store.entities VALUES (1, 'left', '0000190', 'ea8b22e720fdf2a7c');
INSERT INTO er_store.entities VALUES (1, 'left', '0000191', 'e023d3162b6e91aed');
INSERT INTO er_store.entities VALUES (1, 'left', '0000192', 'e1aef8ec8a528706f');
INSERT INTO er_store.entities VALUES (1, 'left', '0000193', 'e8ee003f3c1cb73ce');
INSERT INTO er_store.entities VALUES (1, 'left', '0000194', 'e7ab9d6bb022f62de');
INSERT INTO er_store.entities VALUES (1, 'left', '0000197', 'e302cc63a5f6a3bb5');
INSERT INTO er_store.entities VALUES (1, 'right', '0000000', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (1, 'right', '0000001', 'eb10a4f1d9f2bf8fe');
INSERT INTO er_store.entities VALUES (1, 'right', '0000002', 'eb82e951a730f94ae');
INSERT INTO er_store.entities VALUES (1, 'right', '0000004', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (1, 'right', '0000005', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (1, 'right', '0000007', 'ead764c9b0e612f36');
INSERT INTO er_store.entities VALUES (1, 'right', '0000011', 'e2289bebd52723fd7');
INSERT INTO er_store.entities VALUES (1, 'right', '0000013', 'e0b20462b223e2055');
INSERT INTO er_store.entities VALUES (1, 'right', '0000014', 'e6839bf4147c695bc');
INSERT INTO er_store.entities VALUES (1, 'right', '0000019', 'e4db4844a46f251ba');
INSERT INTO er_store.entities VALUES (1, 'right', '0000020', 'efc29f7f711d45b5d');
INSERT INTO er_store.entities VALUES (1, 'right', '0000023', 'e8601a83b29aef095');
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
INSERT INTO er_store.entities VALUES (1, 'right', '0000043', 'eb5b211fd344d2eed');
INSERT INTO er_store.entities VALUES (1, 'right', '0000044', 'e755da8315edb626e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000045', 'e1aef8ec8a528706f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000046', 'e29e07276ffee0659');
INSERT INTO er_store.entities VALUES (1, 'right', '0000047', 'e8465dd72f011f26c');
INSERT INTO er_store.entities VALUES (1, 'right', '0000048', 'e16319133378550b4');
INSERT INTO er_store.entities VALUES (1, 'right', '0000050', 'e71acc1a061a5a006');
INSERT INTO er_store.entities VALUES (1, 'right', '0000055', 'ee8b0c0a48a698718');
INSERT INTO er_store.entities VALUES (1, 'right', '0000056', 'e20aca94bfb80d849');
INSERT INTO er_store.entities VALUES (1, 'right', '0000057', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (1, 'right', '0000060', 'e51f8d955bc5861c8');
INSERT INTO er_store.entities VALUES (1, 'right', '0000066', 'ed2dfbe5981fb7939');
INSERT INTO er_store.entities VALUES (1, 'right', '0000067', 'ec33451ac3bf29bda');
INSERT INTO er_store.entities VALUES (1, 'right', '0000068', 'e2e0382c4f3011bbc');
INSERT INTO er_store.entities VALUES (1, 'right', '0000069', 'e3309cf3ce64049a5');
INSERT INTO er_store.entities VALUES (1, 'right', '0000070', 'e467072def8b6eb78');
INSERT INTO er_store.entities VALUES (1, 'right', '0000073', 'e13e9dd25c839ac42');
INSERT INTO er_store.entities VALUES (1, 'right', '0000074', 'ec6ae09eb45dd4292');
INSERT INTO er_store.entities VALUES (1, 'right', '0000075', 'ebb89354bcf5cd4b9');
INSERT INTO er_store.entities VALUES (1, 'right', '0000077', 'e4971c803c48ce7ce');
INSERT INTO er_store.entities VALUES (1, 'right', '0000080', 'e86d8cf9f0ab132ff');
INSERT INTO er_store.entities VALUES (1, 'right', '0000083', 'eadcf1dc7cc925585');
INSERT INTO er_store.entities VALUES (1, 'right', '0000084', 'e1f464d4a1726f5e3');
INSERT INTO er_store.entities VALUES (1, 'right', '0000085', 'edcfcc1ce9934ae97');
INSERT INTO er_store.entities VALUES (1, 'right', '0000088', 'e51df4ae7c9cf507a');
INSERT INTO er_store.entities VALUES (1, 'right', '0000090', 'e785233a430a50d41');
INSERT INTO er_store.entities VALUES (1, 'right', '0000091', 'e749aa3996908ec49');
INSERT INTO er_store.entities VALUES (1, 'right', '0000092', 'eee4955f1ca16737b');
INSERT INTO er_store.entities VALUES (1, 'right', '0000093', 'eee4955f1ca16737b');
INSERT INTO er_store.entities VALUES (1, 'right', '0000096', 'ec60dceac1aa42683');
INSERT INTO er_store.entities VALUES (1, 'right', '0000098', 'e7ab9d6bb022f62de');
INSERT INTO er_store.entities VALUES (1, 'right', '0000099', 'e4a34848f6024cff6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000101', 'e799f1e98aa7dc8c6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000105', 'e5781e7d9f63ad5f4');
INSERT INTO er_store.entities VALUES (1, 'right', '0000107', 'ef024b3052c64366e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000110', 'e8ee003f3c1cb73ce');
INSERT INTO er_store.entities VALUES (1, 'right', '0000112', 'edb150e94e18edf5f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000113', 'e5e34b28c8a717bcf');
INSERT INTO er_store.entities VALUES (1, 'right', '0000114', 'e282b6229e24a2e90');
INSERT INTO er_store.entities VALUES (1, 'right', '0000118', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (1, 'right', '0000124', 'e5aa8658980086335');
INSERT INTO er_store.entities VALUES (1, 'right', '0000127', 'e968a4d8db5fd1fc7');
INSERT INTO er_store.entities VALUES (1, 'right', '0000128', 'ee9a8f426799f937d');
INSERT INTO er_store.entities VALUES (1, 'right', '0000135', 'e5757d01bca1e7e69');
INSERT INTO er_store.entities VALUES (1, 'right', '0000136', 'e9ca146cf414a73f2');
INSERT INTO er_store.entities VALUES (1, 'right', '0000138', 'e0afd747d747ac8df');
INSERT INTO er_store.entities VALUES (1, 'right', '0000140', 'e8601a83b29aef095');
INSERT INTO er_store.entities VALUES (1, 'right', '0000141', 'ea8b22e720fdf2a7c');
INSERT INTO er_store.entities VALUES (1, 'right', '0000142', 'e1a2be838ec5a24f2');
INSERT INTO er_store.entities VALUES (1, 'right', '0000143', 'ebc8f7af0798cb4fd');
INSERT INTO er_store.entities VALUES (1, 'right', '0000146', 'edffe1fad05178a4f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000147', 'e507fca98eefd40b9');
INSERT INTO er_store.entities VALUES (1, 'right', '0000151', 'e66032639aa448987');
INSERT INTO er_store.entities VALUES (1, 'right', '0000152', 'ed92885bbfd32579f');
INSERT INTO er_store.entities VALUES (1, 'right', '0000157', 'e527816a38781567a');
INSERT INTO er_store.entities VALUES (1, 'right', '0000158', 'e1363cd6f09522fe0');
INSERT INTO er_store.entities VALUES (1, 'right', '0000159', 'e38ca6d681a94df5e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000160', 'e302cc63a5f6a3bb5');
INSERT INTO er_store.entities VALUES (1, 'right', '0000162', 'ecbc4621dab2b5547');
INSERT INTO er_store.entities VALUES (1, 'right', '0000163', 'ea8b22e720fdf2a7c');
INSERT INTO er_store.entities VALUES (1, 'right', '0000167', 'e582755bb9094ef36');
INSERT INTO er_store.entities VALUES (1, 'right', '0000168', 'ea7aa420a032dfe71');
INSERT INTO er_store.entities VALUES (1, 'right', '0000171', 'e61907472d3abbb51');
INSERT INTO er_store.entities VALUES (1, 'right', '0000172', 'ee6f564f34f7dbc4a');
INSERT INTO er_store.entities VALUES (1, 'right', '0000173', 'e782075b21bd0f7ab');
INSERT INTO er_store.entities VALUES (1, 'right', '0000174', 'e2b6bac98962b3abe');
INSERT INTO er_store.entities VALUES (1, 'right', '0000176', 'e2eefc85aa0960ae6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000178', 'e408f836f9fa74fa6');
INSERT INTO er_store.entities VALUES (1, 'right', '0000181', 'ea28989c93ee1a229');
INSERT INTO er_store.entities VALUES (1, 'right', '0000184', 'e30a040524e748745');
INSERT INTO er_store.entities VALUES (1, 'right', '0000185', 'e00322c6840cfc3ce');
INSERT INTO er_store.entities VALUES (1, 'right', '0000187', 'e9093bc75fe41cc22');
INSERT INTO er_store.entities VALUES (1, 'right', '0000188', 'e8e7af56f2c80368e');
INSERT INTO er_store.entities VALUES (1, 'right', '0000189', 'ef69825cdec1bf4c4');
INSERT INTO er_store.entities VALUES (1, 'right', '0000195', 'e688bec5e468659a3');
INSERT INTO er_store.entities VALUES (1, 'right', '0000196', 'ee0e2741c6bdb30e9');
INSERT INTO er_store.entities VALUES (1, 'right', '0000198', 'efc29f7f711d45b5d');
INSERT INTO er_store.entities VALUES (1, 'right', '0000199', 'e655dd2e0fffdfa6e');


--
-- Data for Name: entity_changes; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: gaps; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: group_metrics; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'islands', '{"f1": 0.5531914893617021, "fpr": 0.08333333333333333, "pool": false, "f1_ci": [0.3275630252100841, 0.685327743902439], "pairs": 78, "fpr_ci": [0.02127659574468085, 0.17152576197387515], "judged": true, "recall": 0.43333333333333335, "subauc": 0.8129480286738351, "matches": 30, "histogram": {"matches": [0, 0, 2, 4, 6, 5, 0, 0, 2, 1, 1, 0, 0, 0, 0, 3, 2, 1, 3, 0], "non_matches": [0, 1, 14, 18, 6, 3, 1, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0]}, "precision": 0.7647058823529411, "recall_ci": [0.2319871794871795, 0.5802884615384615], "subauc_ci": [0.7191742920780843, 0.8931511811152114], "non_matches": 48, "precision_ci": [0.543888888888889, 0.9355208333333334], "subauc_matches": 0.750462962962963, "subauc_matches_ci": [0.6469222246439988, 0.847038562953197], "subauc_non_matches": 0.8715277777777778, "subauc_non_matches_ci": [0.7935916305916306, 0.9355042270531401]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'north', '{"f1": 0.8148148148148148, "fpr": 0.35714285714285715, "pool": false, "f1_ci": [0.6002415458937198, 0.9473684210526315], "pairs": 25, "fpr_ci": [0.13785714285714287, 0.6666666666666666], "judged": true, "recall": 1.0, "subauc": 0.8743169398907104, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 7], "non_matches": [0, 0, 2, 2, 2, 2, 0, 1, 2, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0]}, "precision": 0.6875, "recall_ci": [1.0, 1.0], "subauc_ci": [0.7857215904977194, 0.937217875801014], "non_matches": 14, "precision_ci": [0.4288651315789474, 0.9], "subauc_matches": 0.9987373737373737, "subauc_matches_ci": [0.9917255538579068, 1.0], "subauc_non_matches": 0.7276785714285714, "subauc_non_matches_ci": [0.5925845481049563, 0.8381419457735246]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'pair_only', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.0], "judged": false, "recall": 1.0, "subauc": 0.9217479674796748, "matches": 7, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [0.8577076546523705, 0.9622534808324129], "non_matches": 10, "precision_ci": [1.0, 1.0], "subauc_matches": 0.9841269841269841, "subauc_matches_ci": [0.9481841216216217, 1.0], "subauc_non_matches": 0.85625, "subauc_non_matches_ci": [0.7652071360153256, 0.9398917958656331]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'islands', '{"f1": 0.8, "fpr": 0.125, "pool": false, "f1_ci": [0.6808636363636363, 0.8956856343283582], "pairs": 78, "fpr_ci": [0.05577922077922078, 0.22535389282103122], "judged": true, "recall": 0.8, "subauc": 0.9368279569892473, "matches": 30, "histogram": {"matches": [1, 0, 0, 2, 1, 0, 0, 2, 2, 2, 1, 2, 0, 0, 1, 4, 0, 2, 1, 9], "non_matches": [15, 7, 6, 3, 2, 4, 3, 2, 1, 2, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1]}, "precision": 0.8, "recall_ci": [0.6293269230769232, 0.9381393861892583], "subauc_ci": [0.8787300665846016, 0.9841395312838007], "non_matches": 48, "precision_ci": [0.6599358974358974, 0.9148181818181818], "subauc_matches": 0.9342592592592592, "subauc_matches_ci": [0.8808835526804277, 0.982283386327504], "subauc_non_matches": 0.9392361111111112, "subauc_non_matches_ci": [0.8775578703703704, 0.9842342589209597]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'north', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 25, "fpr_ci": [0.0, 0.0], "judged": true, "recall": 1.0, "subauc": 0.9959016393442623, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 10], "non_matches": [13, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [0.9867238989836773, 1.0], "non_matches": 14, "precision_ci": [1.0, 1.0], "subauc_matches": 0.9974747474747475, "subauc_matches_ci": [0.9883270646968465, 1.0], "subauc_non_matches": 0.9940476190476191, "subauc_non_matches_ci": [0.9746168582375478, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'valid', 'context', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.0], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 7, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [1.0, 1.0], "non_matches": 10, "precision_ci": [1.0, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [1.0, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [1.0, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'pair_only', 'islands', '{"f1": 0.5454545454545454, "fpr": 0.0, "pool": false, "f1_ci": [0.0, 0.8174999999999998], "pairs": 22, "fpr_ci": [0.0, 0.0], "judged": false, "recall": 0.375, "subauc": 0.7947154471544715, "matches": 8, "precision": 1.0, "recall_ci": [0.0, 0.6916666666666662], "subauc_ci": [0.6631838216230231, 0.9041736401673639], "non_matches": 14, "precision_ci": [1.0, 1.0], "subauc_matches": 0.6208333333333333, "subauc_matches_ci": [0.44703488372093025, 0.7847301136363636], "subauc_non_matches": 0.9603174603174603, "subauc_non_matches_ci": [0.9069957132650631, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'pair_only', 'south', '{"f1": 0.7692307692307693, "fpr": 0.375, "pool": false, "f1_ci": [0.5979539641943735, 0.9063049853372434], "pairs": 26, "fpr_ci": [0.14479166666666676, 0.611174242424242], "judged": true, "recall": 1.0, "subauc": 0.8520408163265306, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 6], "non_matches": [0, 0, 0, 1, 4, 2, 1, 2, 1, 1, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0]}, "precision": 0.625, "recall_ci": [1.0, 1.0], "subauc_ci": [0.7293582613159921, 0.9342276422764227], "non_matches": 16, "precision_ci": [0.42656250000000007, 0.8286764705882352], "subauc_matches": 0.99, "subauc_matches_ci": [0.9583333333333334, 1.0], "subauc_non_matches": 0.7083333333333334, "subauc_non_matches_ci": [0.5474114774114774, 0.8486928104575163]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'context', 'islands', '{"f1": 0.875, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.6666666666666666, 1.0], "pairs": 22, "fpr_ci": [0.0, 0.23303571428571399], "judged": false, "recall": 0.875, "subauc": 0.991869918699187, "matches": 8, "precision": 0.875, "recall_ci": [0.6, 1.0], "subauc_ci": [0.9691751256918402, 1.0], "non_matches": 14, "precision_ci": [0.6316666666666668, 1.0], "subauc_matches": 0.9916666666666667, "subauc_matches_ci": [0.9702922077922077, 1.0], "subauc_non_matches": 0.9920634920634921, "subauc_non_matches_ci": [0.9679550802139038, 1.0]}');
INSERT INTO er_store.group_metrics VALUES (1, 1, 0, 'test', 'context', 'south', '{"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 26, "fpr_ci": [0.0, 0.0], "judged": true, "recall": 1.0, "subauc": 1.0, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10], "non_matches": [15, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [1.0, 1.0], "non_matches": 16, "precision_ci": [1.0, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [1.0, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [1.0, 1.0]}');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.jobs OVERRIDING SYSTEM VALUE VALUES (1, 'people', false, 1, NULL, 1);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.migrations VALUES (1, '0001_tables.sql', '2027-01-02 13:16:55.535654+00');
INSERT INTO er_store.migrations VALUES (2, '0002_result_views.sql', '2027-01-02 13:16:55.535654+00');
INSERT INTO er_store.migrations VALUES (3, '0003_model_views.sql', '2027-01-02 13:16:55.535654+00');
INSERT INTO er_store.migrations VALUES (4, '0004_entities.sql', '2027-01-02 13:16:55.535654+00');
INSERT INTO er_store.migrations VALUES (5, '0005_pages.sql', '2027-01-02 13:16:55.535654+00');


--
-- Data for Name: models; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.models VALUES (1, 1, 'memory://release/people/models/9100326db41d55988cfe8168a03a01ac158570060b22fc455479d4a8c7fbf3cc', 'not_met', '9100326db41d55988cfe8168a03a01ac158570060b22fc455479d4a8c7fbf3cc', 'd9a7e49d81b8f5f0cfc0d071782f697f38b61544ae809eee853d786696b21b0b', '939f535b8f70f6b1a40167ccfe2a2f4f64d031e5dbc9c85872f10452bd6c9df7', '{"f1": 0.7045454545454546, "auc": 0.8414351851851852, "job": "people", "beta": 0.02, "head": "pair_only", "fields": ["given_name", "family_name", "born", "street", "town", "postcode"], "format": 1, "rounds": [{"f1": 0.7045454545454546, "auc": 0.8414351851851852, "head": "pair_only", "kept": true, "test": {"context": {"f1": 0.9444444444444444, "auc": 0.9962962962962963, "fpr": 0.03333333333333333, "beta": 0.02, "bias": null, "f1_ci": [0.8630434782608696, 1.0], "pairs": 48, "auc_ci": [0.9857980599647267, 1.0], "fpr_ci": [0.0, 0.1111111111111111], "groups": {"south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 26, "fpr_ci": [0.0, 0.0], "judged": true, "recall": 1.0, "subauc": 1.0, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10], "non_matches": [15, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [1.0, 1.0], "non_matches": 16, "precision_ci": [1.0, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [1.0, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [1.0, 1.0]}, "islands": {"f1": 0.875, "fpr": 0.07142857142857142, "pool": false, "f1_ci": [0.6666666666666666, 1.0], "pairs": 22, "fpr_ci": [0.0, 0.23303571428571399], "judged": false, "recall": 0.875, "subauc": 0.991869918699187, "matches": 8, "precision": 0.875, "recall_ci": [0.6, 1.0], "subauc_ci": [0.9691751256918402, 1.0], "non_matches": 14, "precision_ci": [0.6316666666666668, 1.0], "subauc_matches": 0.9916666666666667, "subauc_matches_ci": [0.9702922077922077, 1.0], "subauc_non_matches": 0.9920634920634921, "subauc_non_matches_ci": [0.9679550802139038, 1.0]}}, "recall": 0.9444444444444444, "bias_ci": null, "matches": 18, "reasons": ["Comparing takes two groups with 10 labelled matches and 10 labelled non-matches each, and there is 1. `er label` lists pairs to label in the groups that are too small."], "verdict": "not_measurable", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 2, 0, 11], "non_matches": [15, 3, 4, 2, 2, 2, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "norm_bias": null, "precision": 0.9444444444444444, "rate_gaps": [], "recall_ci": [0.8235294117647058, 1.0], "resamples": 100, "min_support": 10, "non_matches": 30, "worst_group": null, "norm_bias_ci": null, "precision_ci": [0.8333333333333334, 1.0], "min_rate_ratio": 0.8, "chance_norm_bias": null, "labels_to_settle": null, "chance_norm_bias_ci": null}, "pair_only": {"f1": 0.7027027027027027, "auc": 0.825925925925926, "fpr": 0.2, "beta": 0.02, "bias": null, "f1_ci": [0.5535511363636364, 0.8298913043478261], "pairs": 48, "auc_ci": [0.7291886498917749, 0.9128349524927939], "fpr_ci": [0.07013546798029557, 0.3470317725752508], "groups": {"south": {"f1": 0.7692307692307693, "fpr": 0.375, "pool": false, "f1_ci": [0.5979539641943735, 0.9063049853372434], "pairs": 26, "fpr_ci": [0.14479166666666676, 0.611174242424242], "judged": true, "recall": 1.0, "subauc": 0.8520408163265306, "matches": 10, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 6], "non_matches": [0, 0, 0, 1, 4, 2, 1, 2, 1, 1, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0]}, "precision": 0.625, "recall_ci": [1.0, 1.0], "subauc_ci": [0.7293582613159921, 0.9342276422764227], "non_matches": 16, "precision_ci": [0.42656250000000007, 0.8286764705882352], "subauc_matches": 0.99, "subauc_matches_ci": [0.9583333333333334, 1.0], "subauc_non_matches": 0.7083333333333334, "subauc_non_matches_ci": [0.5474114774114774, 0.8486928104575163]}, "islands": {"f1": 0.5454545454545454, "fpr": 0.0, "pool": false, "f1_ci": [0.0, 0.8174999999999998], "pairs": 22, "fpr_ci": [0.0, 0.0], "judged": false, "recall": 0.375, "subauc": 0.7947154471544715, "matches": 8, "precision": 1.0, "recall_ci": [0.0, 0.6916666666666662], "subauc_ci": [0.6631838216230231, 0.9041736401673639], "non_matches": 14, "precision_ci": [1.0, 1.0], "subauc_matches": 0.6208333333333333, "subauc_matches_ci": [0.44703488372093025, 0.7847301136363636], "subauc_non_matches": 0.9603174603174603, "subauc_non_matches_ci": [0.9069957132650631, 1.0]}}, "recall": 0.7222222222222222, "bias_ci": null, "matches": 18, "reasons": ["Comparing takes two groups with 10 labelled matches and 10 labelled non-matches each, and there is 1. `er label` lists pairs to label in the groups that are too small."], "verdict": "not_measurable", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [0, 0, 0, 1, 3, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 2, 6], "non_matches": [0, 0, 7, 5, 7, 2, 1, 2, 1, 1, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0]}, "norm_bias": null, "precision": 0.6842105263157895, "rate_gaps": [], "recall_ci": [0.5352328431372549, 0.8999999999999999], "resamples": 100, "min_support": 10, "non_matches": 30, "worst_group": null, "norm_bias_ci": null, "precision_ci": [0.48618421052631583, 0.8549999999999998], "min_rate_ratio": 0.8, "chance_norm_bias": null, "labels_to_settle": null, "chance_norm_bias_ci": null}}, "round": 0, "valid": {"context": {"f1": 0.875, "auc": 0.9583333333333334, "fpr": 0.08333333333333333, "beta": 0.02, "bias": 0.05907368235501509, "f1_ci": [0.812037037037037, 0.9288795442213782], "pairs": 120, "auc_ci": [0.9181232128945543, 0.9900785645339216], "fpr_ci": [0.03397782063645131, 0.1484401761683386], "groups": {"north": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 25, "fpr_ci": [0.0, 0.0], "judged": true, "recall": 1.0, "subauc": 0.9959016393442623, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 10], "non_matches": [13, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [0.9867238989836773, 1.0], "non_matches": 14, "precision_ci": [1.0, 1.0], "subauc_matches": 0.9974747474747475, "subauc_matches_ci": [0.9883270646968465, 1.0], "subauc_non_matches": 0.9940476190476191, "subauc_non_matches_ci": [0.9746168582375478, 1.0]}, "south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.0], "judged": false, "recall": 1.0, "subauc": 1.0, "matches": 7, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [1.0, 1.0], "non_matches": 10, "precision_ci": [1.0, 1.0], "subauc_matches": 1.0, "subauc_matches_ci": [1.0, 1.0], "subauc_non_matches": 1.0, "subauc_non_matches_ci": [1.0, 1.0]}, "islands": {"f1": 0.8, "fpr": 0.125, "pool": false, "f1_ci": [0.6808636363636363, 0.8956856343283582], "pairs": 78, "fpr_ci": [0.05577922077922078, 0.22535389282103122], "judged": true, "recall": 0.8, "subauc": 0.9368279569892473, "matches": 30, "histogram": {"matches": [1, 0, 0, 2, 1, 0, 0, 2, 2, 2, 1, 2, 0, 0, 1, 4, 0, 2, 1, 9], "non_matches": [15, 7, 6, 3, 2, 4, 3, 2, 1, 2, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1]}, "precision": 0.8, "recall_ci": [0.6293269230769232, 0.9381393861892583], "subauc_ci": [0.8787300665846016, 0.9841395312838007], "non_matches": 48, "precision_ci": [0.6599358974358974, 0.9148181818181818], "subauc_matches": 0.9342592592592592, "subauc_matches_ci": [0.8808835526804277, 0.982283386327504], "subauc_non_matches": 0.9392361111111112, "subauc_non_matches_ci": [0.8775578703703704, 0.9842342589209597]}}, "recall": 0.875, "bias_ci": [0.014140513556799003, 0.11241434895757858], "matches": 48, "reasons": ["NormBias is 0.0593, above β = 0.02. The worst served group is ''islands'', with subAUC 0.9368.", "NormBias''s 95% interval, 0.0142 to 0.1140, includes β: about 39 more labelled pairs would settle it."], "verdict": "not_met", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [1, 0, 0, 2, 1, 0, 0, 2, 2, 2, 1, 2, 0, 0, 1, 4, 0, 2, 2, 26], "non_matches": [38, 7, 6, 3, 2, 4, 4, 2, 1, 2, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1]}, "norm_bias": 0.05931678392849252, "precision": 0.875, "rate_gaps": [], "recall_ci": [0.761201550387597, 0.9582900432900432], "resamples": 100, "min_support": 10, "non_matches": 72, "worst_group": "islands", "norm_bias_ci": [0.01419870497061299, 0.11402482963338284], "precision_ci": [0.8016964285714286, 0.9476304945054944], "min_rate_ratio": 0.8, "chance_norm_bias": 0.013269485850094895, "labels_to_settle": 39, "chance_norm_bias_ci": [0.0004333091968546579, 0.03677648658714897]}, "pair_only": {"f1": 0.7045454545454546, "auc": 0.8414351851851852, "fpr": 0.125, "beta": 0.02, "bias": 0.061368911216875266, "f1_ci": [0.611859649122807, 0.7868933779584031], "pairs": 120, "auc_ci": [0.7598489745007158, 0.9158059043856386], "fpr_ci": [0.059670231729055265, 0.21275757575757576], "groups": {"north": {"f1": 0.8148148148148148, "fpr": 0.35714285714285715, "pool": false, "f1_ci": [0.6002415458937198, 0.9473684210526315], "pairs": 25, "fpr_ci": [0.13785714285714287, 0.6666666666666666], "judged": true, "recall": 1.0, "subauc": 0.8743169398907104, "matches": 11, "histogram": {"matches": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 7], "non_matches": [0, 0, 2, 2, 2, 2, 0, 1, 2, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0]}, "precision": 0.6875, "recall_ci": [1.0, 1.0], "subauc_ci": [0.7857215904977194, 0.937217875801014], "non_matches": 14, "precision_ci": [0.4288651315789474, 0.9], "subauc_matches": 0.9987373737373737, "subauc_matches_ci": [0.9917255538579068, 1.0], "subauc_non_matches": 0.7276785714285714, "subauc_non_matches_ci": [0.5925845481049563, 0.8381419457735246]}, "south": {"f1": 1.0, "fpr": 0.0, "pool": false, "f1_ci": [1.0, 1.0], "pairs": 17, "fpr_ci": [0.0, 0.0], "judged": false, "recall": 1.0, "subauc": 0.9217479674796748, "matches": 7, "precision": 1.0, "recall_ci": [1.0, 1.0], "subauc_ci": [0.8577076546523705, 0.9622534808324129], "non_matches": 10, "precision_ci": [1.0, 1.0], "subauc_matches": 0.9841269841269841, "subauc_matches_ci": [0.9481841216216217, 1.0], "subauc_non_matches": 0.85625, "subauc_non_matches_ci": [0.7652071360153256, 0.9398917958656331]}, "islands": {"f1": 0.5531914893617021, "fpr": 0.08333333333333333, "pool": false, "f1_ci": [0.3275630252100841, 0.685327743902439], "pairs": 78, "fpr_ci": [0.02127659574468085, 0.17152576197387515], "judged": true, "recall": 0.43333333333333335, "subauc": 0.8129480286738351, "matches": 30, "histogram": {"matches": [0, 0, 2, 4, 6, 5, 0, 0, 2, 1, 1, 0, 0, 0, 0, 3, 2, 1, 3, 0], "non_matches": [0, 1, 14, 18, 6, 3, 1, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0]}, "precision": 0.7647058823529411, "recall_ci": [0.2319871794871795, 0.5802884615384615], "subauc_ci": [0.7191742920780843, 0.8931511811152114], "non_matches": 48, "precision_ci": [0.543888888888889, 0.9355208333333334], "subauc_matches": 0.750462962962963, "subauc_matches_ci": [0.6469222246439988, 0.847038562953197], "subauc_non_matches": 0.8715277777777778, "subauc_non_matches_ci": [0.7935916305916306, 0.9355042270531401]}}, "recall": 0.6458333333333334, "bias_ci": [0.0, 0.1384379994026121], "matches": 48, "reasons": ["NormBias is 0.0702, above β = 0.02. The worst served group is ''islands'', with subAUC 0.8129.", "NormBias''s 95% interval, 0.0000 to 0.1561, includes β: about 120 more labelled pairs would settle it.", "With groups of these sizes, chance alone gives a NormBias of up to 0.0902.", "The recall of ''islands'' is 43.3%, clearly under 0.8 of the 100.0% of ''north''."], "verdict": "not_met", "estimated": false, "histogram": {"edges": [0.0, 0.05, 0.1, 0.15000000000000002, 0.2, 0.25, 0.30000000000000004, 0.35000000000000003, 0.4, 0.45, 0.5, 0.55, 0.6000000000000001, 0.65, 0.7000000000000001, 0.75, 0.8, 0.8500000000000001, 0.9, 0.9500000000000001, 1.0], "matches": [0, 0, 2, 4, 6, 5, 0, 0, 2, 1, 1, 0, 0, 1, 0, 4, 2, 4, 7, 9], "non_matches": [0, 1, 18, 23, 12, 5, 2, 2, 3, 0, 1, 1, 0, 1, 1, 0, 0, 2, 0, 0]}, "norm_bias": 0.07019069220430109, "precision": 0.775, "rate_gaps": [{"rate": "recall", "group": "islands", "value": 0.43333333333333335, "best_group": "north", "best_value": 1.0}], "recall_ci": [0.5346732157177225, 0.7571647509578544], "resamples": 100, "min_support": 10, "non_matches": 72, "worst_group": "islands", "norm_bias_ci": [0.0, 0.1560913665619373], "precision_ci": [0.6504761904761905, 0.8841176470588235], "min_rate_ratio": 0.8, "chance_norm_bias": 0.0281211002273621, "labels_to_settle": 115, "chance_norm_bias_ci": [0.0016313645746154736, 0.09017360918417566]}}, "reasons": ["NormBias is 0.0702, above β = 0.02. The worst served group is ''islands'', with subAUC 0.8129.", "NormBias''s 95% interval, 0.0000 to 0.1561, includes β: about 120 more labelled pairs would settle it.", "With groups of these sizes, chance alone gives a NormBias of up to 0.0902.", "The recall of ''islands'' is 43.3%, clearly under 0.8 of the 100.0% of ''north''."], "seconds": 1.7, "verdict": "not_met", "examples": 88, "not_kept": "", "augmented": [], "norm_bias": 0.07019069220430109, "constraints": {"symmetry": {"rate": 0.0, "checked": 120, "violated": 0}, "reflexivity": {"rate": 0.0, "checked": 94, "violated": 0}, "transitivity": {"rate": 0.2, "checked": 25, "violated": 5}}, "worst_group": "islands", "model_digest": "9100326db41d55988cfe8168a03a01ac158570060b22fc455479d4a8c7fbf3cc", "worst_subauc": 0.8129480286738351, "lowest_subauc": 0.8129480286738351}], "matcher": "cascade", "reasons": ["NormBias is 0.0702, above β = 0.02. The worst served group is ''islands'', with subAUC 0.8129.", "NormBias''s 95% interval, 0.0000 to 0.1561, includes β: about 120 more labelled pairs would settle it.", "With groups of these sizes, chance alone gives a NormBias of up to 0.0902.", "The recall of ''islands'' is 43.3%, clearly under 0.8 of the 100.0% of ''north''.", "These figures are for scores of pairs alone, the worse of the model''s two heads."], "verdict": "not_met", "estimated": false, "norm_bias": 0.07019069220430109, "best_round": 0, "completion": {"train": {"implied": 0, "labelled": 88, "conflicts": 0, "first_conflicts": []}, "valid": {"implied": 0, "labelled": 120, "conflicts": 0, "first_conflicts": []}}, "job_digest": "939f535b8f70f6b1a40167ccfe2a2f4f64d031e5dbc9c85872f10452bd6c9df7", "constraints": {"symmetry": {"rate": 0.0, "checked": 120, "violated": 0}, "reflexivity": {"rate": 0.0, "checked": 94, "violated": 0}, "transitivity": {"rate": 0.2, "checked": 25, "violated": 5}}, "data_digest": "d9a7e49d81b8f5f0cfc0d071782f697f38b61544ae809eee853d786696b21b0b", "model_files": ["matcher/cascade.json", "matcher/context.txt", "matcher/lexicon.json", "matcher/lexicon.safetensors", "matcher/linear.json", "matcher/linear.safetensors", "matcher/screen.txt", "model.json", "model.safetensors"], "worst_group": "islands", "model_digest": "9100326db41d55988cfe8168a03a01ac158570060b22fc455479d4a8c7fbf3cc", "stage_recall": {"groups": {"north": {"matches": 11, "blocking_recall": 1.0, "clustering_recall": 1.0, "blocking_recall_ci": [1.0, 1.0], "clustering_recall_ci": [1.0, 1.0]}, "south": {"matches": 7, "blocking_recall": 1.0, "clustering_recall": 1.0, "blocking_recall_ci": [1.0, 1.0], "clustering_recall_ci": [1.0, 1.0]}, "islands": {"matches": 30, "blocking_recall": 1.0, "clustering_recall": 0.4, "blocking_recall_ci": [1.0, 1.0], "clustering_recall_ci": [0.23333333333333334, 0.5666666666666667]}}, "matches": 48, "blocking_recall": 1.0, "clustering_recall": 0.625, "blocking_recall_ci": [1.0, 1.0], "clustering_recall_ci": [0.4791666666666667, 0.75]}, "group_coverage": 1.0, "cross_validated": false}', '2027-01-02 13:16:58.919511+00', DEFAULT);


--
-- Data for Name: offsets; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.offsets VALUES (1, 'er.people', 0, 'eifC6jv6QxCBb6eI1Dqw8A', 11, 11, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 1, 'eifC6jv6QxCBb6eI1Dqw8A', 13, 13, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 2, 'eifC6jv6QxCBb6eI1Dqw8A', 14, 14, NULL);
INSERT INTO er_store.offsets VALUES (1, 'er.people', 3, 'eifC6jv6QxCBb6eI1Dqw8A', 11, 11, NULL);


--
-- Data for Name: ranks; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.ranks VALUES (1, 7, '0000071', '0000044', 0.9713834242298489, 'south');
INSERT INTO er_store.ranks VALUES (1, 3, '0000125', '0000198', 0.9245348984325725, 'islands');
INSERT INTO er_store.ranks VALUES (1, 12, '0000022', '0000172', 0.8899469280905633, 'islands');
INSERT INTO er_store.ranks VALUES (1, 8, '0000072', '0000035', 0.9678594067517364, 'north');
INSERT INTO er_store.ranks VALUES (1, 10, '0000034', '0000002', 0.9710341808931839, 'south');
INSERT INTO er_store.ranks VALUES (1, 14, '0000052', '0000163', 0.967105939010516, 'north');
INSERT INTO er_store.ranks VALUES (1, 20, '0000150', '0000014', 0.9658925179587429, 'north');
INSERT INTO er_store.ranks VALUES (1, 11, '0000111', '0000090', 0.9677683109385689, 'north');
INSERT INTO er_store.ranks VALUES (1, 17, '0000082', '0000128', 0.9663939504231016, 'north');
INSERT INTO er_store.ranks VALUES (1, 4, '0000102', '0000023', 0.9728384350829298, 'south');
INSERT INTO er_store.ranks VALUES (1, 9, '0000161', '0000073', 0.9096879781836725, 'islands');
INSERT INTO er_store.ranks VALUES (1, 15, '0000016', '0000083', 0.8212226737309032, 'islands');
INSERT INTO er_store.ranks VALUES (1, 6, '0000191', '0000027', 0.9146322586734362, 'islands');
INSERT INTO er_store.ranks VALUES (1, 18, '0000122', '0000077', 0.8143785152808264, 'islands');
INSERT INTO er_store.ranks VALUES (1, 2, '0000134', '0000088', 0.9694306300108331, 'north');
INSERT INTO er_store.ranks VALUES (1, 13, '0000100', '0000167', 0.9707545383776084, 'south');
INSERT INTO er_store.ranks VALUES (1, 5, '0000059', '0000188', 0.9691253851127581, 'north');
INSERT INTO er_store.ranks VALUES (1, 19, '0000095', '0000174', 0.9664012524455816, 'south');
INSERT INTO er_store.ranks VALUES (1, 16, '0000003', '0000140', 0.9667545747666351, 'south');
INSERT INTO er_store.ranks VALUES (1, 1, '0000017', '0000039', 0.975407412263226, 'south');


--
-- Data for Name: record_indexes; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: records; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.records VALUES (1, 'left', '0000026', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "18597", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1798895819060, 1, 3, true, false, 1);
INSERT INTO er_store.records VALUES (1, 'right', '0000032', '{"born": "1950-12-01", "town": "Ayalabury", "region": "south", "street": "177 Foster Land", "postcode": "", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1798895819060, 0, 9, true, false, 2);
INSERT INTO er_store.records VALUES (1, 'left', '0000033', '{"born": "1975-07-24", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', NULL, 1798895819060, 1, 4, true, false, 3);
INSERT INTO er_store.records VALUES (1, 'right', '0000060', '{"born": "20.07r49", "town": "Houseville", "region": "islands", "street": "58 Baldwin Pike", "postcode": "73110", "given_name": "Welch", "family_name": "Allison"}', NULL, 1798895819060, 2, 2, true, false, 4);
INSERT INTO er_store.records VALUES (1, 'right', '0000173', '{"born": "1975-07-4", "town": "Toddmouth", "region": "islands", "street": "79 Shaw Islands", "postcode": "04601", "given_name": "Welch", "family_name": "Hahnnahh"}', NULL, 1798895819060, 2, 3, true, false, 5);
INSERT INTO er_store.records VALUES (1, 'left', '0000053', '{"born": "1973-10-27", "town": "Boltonland", "region": "islands", "street": "117 Walsh Divide", "postcode": "62667", "given_name": "Shirley", "family_name": "Hester"}', NULL, 1798895819060, 2, 4, true, false, 6);
INSERT INTO er_store.records VALUES (1, 'right', '0000160', '{"born": "1977-04-17", "town": "Hamiltonberg", "region": "islands", "street": "29 Key Forks", "postcode": "47115", "given_name": "Hestgr", "family_name": ""}', NULL, 1798895819060, 2, 13, true, false, 7);
INSERT INTO er_store.records VALUES (1, 'left', '0000086', '{"born": "1946-01-05", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Hannah", "family_name": "Welch"}', NULL, 1798895819060, 1, 6, true, false, 8);
INSERT INTO er_store.records VALUES (1, 'left', '0000108', '{"born": "2004-06-06", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "Hester"}', NULL, 1798895819060, 3, 2, true, false, 9);
INSERT INTO er_store.records VALUES (1, 'right', '0000075', '{"born": "27.10.73", "town": "Boltonland", "region": "islands", "street": "117 WalshDivide", "postcode": "62667", "given_name": "Hester", "family_name": ""}', NULL, 1798895819060, 3, 9, true, false, 10);
INSERT INTO er_store.records VALUES (1, 'left', '0000126', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', NULL, 1798895819060, 3, 5, true, false, 11);
INSERT INTO er_store.records VALUES (1, 'right', '0000140', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christinaa", "family_name": "Carr"}', NULL, 1798895819060, 2, 0, true, false, 12);
INSERT INTO er_store.records VALUES (1, 'left', '0000170', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Manuel", "family_name": "Blackburn"}', NULL, 1798895819060, 3, 7, true, false, 13);
INSERT INTO er_store.records VALUES (1, 'right', '0000099', '{"born": "1948-09-10", "town": "Bartonburgh", "region": "south", "street": "101 Tqcker Village", "postcode": "32732", "given_name": "", "family_name": "Blackburn"}', NULL, 1798895819060, 1, 11, true, false, 14);
INSERT INTO er_store.records VALUES (1, 'left', '0000193', '{"born": "1980-02-04", "town": "Housestad", "region": "south", "street": "8 Guerrero Square", "postcode": "23318", "given_name": "Glenn", "family_name": "Blair"}', NULL, 1798895819060, 1, 12, true, false, 15);
INSERT INTO er_store.records VALUES (1, 'left', '0000197', '{"born": "1977-04-17", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Shirley", "family_name": "Hester"}', NULL, 1798895819060, 3, 9, true, false, 16);
INSERT INTO er_store.records VALUES (1, 'right', '0000135', '{"born": "06.06.04", "town": "Meadowsville", "region": "islands", "street": "11 Taylor Motorway", "postcode": "35217", "given_name": "Frances", "family_name": "ester"}', NULL, 1798895819060, 3, 2, true, false, 17);
INSERT INTO er_store.records VALUES (1, 'left', '0000003', '{"born": "1997-05-12", "town": "Everettport", "region": "south", "street": "73 Macdonald Radial", "postcode": "72400", "given_name": "Christina", "family_name": "Carr"}', NULL, 1798895819060, 2, 0, true, false, 18);
INSERT INTO er_store.records VALUES (1, 'right', '0000000', '{"born": "1997-09-02", "town": "Sloanbugh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "Christina", "family_name": "Carr"}', NULL, 1798895819060, 3, 4, true, false, 19);
INSERT INTO er_store.records VALUES (1, 'right', '0000023', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carrr"}', NULL, 1798895819060, 3, 5, true, false, 20);
INSERT INTO er_store.records VALUES (1, 'left', '0000006', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Bonnie", "family_name": "Freeman"}', NULL, 1798895819060, 2, 1, true, false, 21);
INSERT INTO er_store.records VALUES (1, 'right', '0000070', '{"born": "10.06.86", "town": "Peckfort", "region": "islands", "street": "26 HHodges Coves", "postcode": "2128", "given_name": "Freeman", "family_name": "Bounnyi"}', NULL, 1798895819060, 1, 9, true, false, 22);
INSERT INTO er_store.records VALUES (1, 'right', '0000110', '{"born": "1920-02-04", "town": "Charlestown", "region": "south", "street": "67 Gordon Station", "postcode": "29278", "given_name": "Glenn", "family_name": "BBlair"}', NULL, 1798895819060, 1, 12, true, false, 23);
INSERT INTO er_store.records VALUES (1, 'right', '0000011', '{"born": "05.01.46", "town": "Sandovalboorough", "region": "islands", "street": "158 Forbes Landing", "postcode": "97655", "given_name": "Hannnah", "family_name": "Welch"}', NULL, 1798895819060, 3, 0, true, false, 24);
INSERT INTO er_store.records VALUES (1, 'left', '0000100', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburn"}', NULL, 1798895819060, 3, 1, true, false, 25);
INSERT INTO er_store.records VALUES (1, 'left', '0000102', '{"born": "1997-09-02", "town": "Sloanburgh", "region": "south", "street": "57 Lara Island", "postcode": "59850", "given_name": "William", "family_name": "Carr"}', NULL, 1798895819060, 2, 7, true, false, 26);
INSERT INTO er_store.records VALUES (1, 'left', '0000106', '{"born": "1986-06-10", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jonathan", "family_name": "Freeman"}', NULL, 1798895819060, 2, 8, true, false, 27);
INSERT INTO er_store.records VALUES (1, 'left', '0000116', '{"born": "1989-09-25", "town": "Bartonburgh", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Tammie", "family_name": "Blackburn"}', NULL, 1798895819060, 3, 3, true, false, 28);
INSERT INTO er_store.records VALUES (1, 'right', '0000068', '{"born": "10.06.86", "town": "Peckfort", "region": "islands", "street": "26 Hodges Coves", "postcode": "62128", "given_name": "Jounahthahn", "family_name": "Freeman"}', NULL, 1798895819060, 2, 8, true, false, 29);
INSERT INTO er_store.records VALUES (1, 'left', '0000008', '{"born": "1949-07-20", "town": "Perryfort", "region": "islands", "street": "150 Galvan Road", "postcode": "08296", "given_name": "Allison", "family_name": "Welch"}', NULL, 1798895819060, 3, 0, true, false, 30);
INSERT INTO er_store.records VALUES (1, 'right', '0000167', '{"born": "1989-09-25", "town": "", "region": "south", "street": "101 Tucker Village", "postcode": "32732", "given_name": "Nathan", "family_name": "Blackburrn"}', NULL, 1798895819060, 3, 7, true, false, 31);
INSERT INTO er_store.records VALUES (1, 'left', '0000165', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', NULL, 1798895819060, 3, 6, true, false, 32);
INSERT INTO er_store.records VALUES (1, 'right', '0000041', '{"born": "1988-12-28", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "779191", "given_name": "Amanna", "family_name": "Robles"}', NULL, 1798895819060, 2, 12, true, false, 33);
INSERT INTO er_store.records VALUES (1, 'right', '0000005', '{"born": "1989-09-25", "town": "Burnsburgh", "region": "south", "street": "183 Mitchell Tunnel", "postcode": "96560", "given_name": "Tamme", "family_name": "Blackkburn"}', NULL, 1798895819060, 3, 3, true, false, 34);
INSERT INTO er_store.records VALUES (1, 'left', '0000192', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "Amanda", "family_name": "Robles"}', NULL, 1798895819060, 3, 8, true, false, 35);
INSERT INTO er_store.records VALUES (1, 'right', '0000045', '{"born": "1978-08-14", "town": "Cabreramouth", "region": "south", "street": "111 Zuniga Lock", "postcode": "79191", "given_name": "", "family_name": "Robles"}', NULL, 1798895819060, 3, 8, true, false, 36);
INSERT INTO er_store.records VALUES (1, 'left', '0000009', '{"born": "1939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 37);
INSERT INTO er_store.records VALUES (1, 'left', '0000010', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 38);
INSERT INTO er_store.records VALUES (1, 'left', '0000012', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 39);
INSERT INTO er_store.records VALUES (1, 'left', '0000015', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Michael", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 40);
INSERT INTO er_store.records VALUES (1, 'left', '0000016', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "69 Chang Track", "postcode": "57425", "given_name": "Krista", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 41);
INSERT INTO er_store.records VALUES (1, 'left', '0000017', '{"born": "1990-03-08", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 42);
INSERT INTO er_store.records VALUES (1, 'left', '0000018', '{"born": "1992-03-04", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 43);
INSERT INTO er_store.records VALUES (1, 'left', '0000021', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 44);
INSERT INTO er_store.records VALUES (1, 'left', '0000022', '{"born": "1980-07-27", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 45);
INSERT INTO er_store.records VALUES (1, 'left', '0000024', '{"born": "1973-07-27", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 46);
INSERT INTO er_store.records VALUES (1, 'left', '0000028', '{"born": "2007-08-11", "town": "Huynhville", "region": "south", "street": "132 Singleton Lane", "postcode": "17840", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 47);
INSERT INTO er_store.records VALUES (1, 'left', '0000029', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 48);
INSERT INTO er_store.records VALUES (1, 'left', '0000031', '{"born": "1993-03-04", "town": "Underwoodfurt", "region": "islands", "street": "144 Leon Green", "postcode": "79692", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 49);
INSERT INTO er_store.records VALUES (1, 'left', '0000034', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 50);
INSERT INTO er_store.records VALUES (1, 'left', '0000038', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 51);
INSERT INTO er_store.records VALUES (1, 'left', '0000042', '{"born": "1940-04-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 52);
INSERT INTO er_store.records VALUES (1, 'left', '0000049', '{"born": "1985-10-13", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Stuart", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 53);
INSERT INTO er_store.records VALUES (1, 'left', '0000051', '{"born": "2001-11-21", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Tom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 54);
INSERT INTO er_store.records VALUES (1, 'left', '0000052', '{"born": "1947-08-08", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 55);
INSERT INTO er_store.records VALUES (1, 'left', '0000054', '{"born": "1984-12-27", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Isaac", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 56);
INSERT INTO er_store.records VALUES (1, 'left', '0000058', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Briana", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 57);
INSERT INTO er_store.records VALUES (1, 'left', '0000059', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "89195", "given_name": "Tom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 58);
INSERT INTO er_store.records VALUES (1, 'left', '0000061', '{"born": "1955-01-25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 59);
INSERT INTO er_store.records VALUES (1, 'left', '0000062', '{"born": "1949-01-11", "town": "Robinsonside", "region": "islands", "street": "69 Chang Track", "postcode": "57425", "given_name": "Roger", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 60);
INSERT INTO er_store.records VALUES (1, 'left', '0000063', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Kerry", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 61);
INSERT INTO er_store.records VALUES (1, 'left', '0000064', '{"born": "1986-09-01", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Monique", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 62);
INSERT INTO er_store.records VALUES (1, 'left', '0000065', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 63);
INSERT INTO er_store.records VALUES (1, 'left', '0000071', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "70499", "given_name": "Harry", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 64);
INSERT INTO er_store.records VALUES (1, 'left', '0000072', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hill", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 65);
INSERT INTO er_store.records VALUES (1, 'left', '0000076', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Short Rue", "postcode": "56809", "given_name": "Stuart", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 66);
INSERT INTO er_store.records VALUES (1, 'left', '0000078', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 67);
INSERT INTO er_store.records VALUES (1, 'left', '0000079', '{"born": "1982-03-14", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Pam", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 68);
INSERT INTO er_store.records VALUES (1, 'left', '0000081', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Elaine", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 69);
INSERT INTO er_store.records VALUES (1, 'left', '0000082', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 70);
INSERT INTO er_store.records VALUES (1, 'left', '0000087', '{"born": "2008-11-11", "town": "Moralesville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kayla", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 71);
INSERT INTO er_store.records VALUES (1, 'left', '0000089', '{"born": "1976-03-17", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 72);
INSERT INTO er_store.records VALUES (1, 'left', '0000094', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 73);
INSERT INTO er_store.records VALUES (1, 'left', '0000095', '{"born": "2000-03-26", "town": "Kennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Harry", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 74);
INSERT INTO er_store.records VALUES (1, 'left', '0000097', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 75);
INSERT INTO er_store.records VALUES (1, 'left', '0000103', '{"born": "1976-04-21", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 76);
INSERT INTO er_store.records VALUES (1, 'left', '0000104', '{"born": "1966-06-28", "town": "Sheltonbury", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 77);
INSERT INTO er_store.records VALUES (1, 'left', '0000109', '{"born": "1994-03-18", "town": "Rushfort", "region": "south", "street": "91 Odonnell Hills", "postcode": "97300", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 78);
INSERT INTO er_store.records VALUES (1, 'left', '0000111', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 79);
INSERT INTO er_store.records VALUES (1, 'left', '0000115', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 80);
INSERT INTO er_store.records VALUES (1, 'left', '0000117', '{"born": "1972-08-03", "town": "Goodmanville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Earl", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 81);
INSERT INTO er_store.records VALUES (1, 'left', '0000119', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Victor", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 82);
INSERT INTO er_store.records VALUES (1, 'left', '0000120', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 83);
INSERT INTO er_store.records VALUES (1, 'left', '0000121', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Miranda", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 84);
INSERT INTO er_store.records VALUES (1, 'left', '0000122', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "David", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 85);
INSERT INTO er_store.records VALUES (1, 'left', '0000123', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Jonathan", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 86);
INSERT INTO er_store.records VALUES (1, 'left', '0000125', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Christina", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 87);
INSERT INTO er_store.records VALUES (1, 'left', '0000129', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "26446", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 88);
INSERT INTO er_store.records VALUES (1, 'left', '0000130', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 89);
INSERT INTO er_store.records VALUES (1, 'left', '0000131', '{"born": "1955-06-17", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 90);
INSERT INTO er_store.records VALUES (1, 'left', '0000132', '{"born": "1955-09-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 91);
INSERT INTO er_store.records VALUES (1, 'left', '0000133', '{"born": "1938-06-12", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Maria", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 92);
INSERT INTO er_store.records VALUES (1, 'left', '0000134', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rapid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 93);
INSERT INTO er_store.records VALUES (1, 'left', '0000137', '{"born": "1998-07-01", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "96403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 94);
INSERT INTO er_store.records VALUES (1, 'left', '0000139', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 95);
INSERT INTO er_store.records VALUES (1, 'left', '0000144', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 96);
INSERT INTO er_store.records VALUES (1, 'left', '0000145', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 97);
INSERT INTO er_store.records VALUES (1, 'left', '0000148', '{"born": "1939-04-16", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "Maria", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 98);
INSERT INTO er_store.records VALUES (1, 'left', '0000149', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 99);
INSERT INTO er_store.records VALUES (1, 'left', '0000150', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 100);
INSERT INTO er_store.records VALUES (1, 'left', '0000153', '{"born": "1976-08-16", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Osborne"}', NULL, -1, -1, -1, false, true, 101);
INSERT INTO er_store.records VALUES (1, 'left', '0000154', '{"born": "1994-12-23", "town": "Ramoschester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "Tim", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 102);
INSERT INTO er_store.records VALUES (1, 'left', '0000155', '{"born": "2002-02-01", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audrey", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 103);
INSERT INTO er_store.records VALUES (1, 'left', '0000156', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 104);
INSERT INTO er_store.records VALUES (1, 'left', '0000161', '{"born": "1952-10-17", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Patty", "family_name": "Harrington"}', NULL, -1, -1, -1, false, true, 105);
INSERT INTO er_store.records VALUES (1, 'left', '0000164', '{"born": "1974-06-21", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 106);
INSERT INTO er_store.records VALUES (1, 'left', '0000166', '{"born": "1986-12-25", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnpike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 107);
INSERT INTO er_store.records VALUES (1, 'left', '0000169', '{"born": "1978-11-15", "town": "Myersland", "region": "islands", "street": "153 Munoz Dale", "postcode": "32993", "given_name": "Kayla", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 108);
INSERT INTO er_store.records VALUES (1, 'left', '0000175', '{"born": "1950-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 109);
INSERT INTO er_store.records VALUES (1, 'left', '0000177', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 110);
INSERT INTO er_store.records VALUES (1, 'left', '0000179', '{"born": "1939-09-05", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Osborne"}', NULL, -1, -1, -1, false, true, 111);
INSERT INTO er_store.records VALUES (1, 'left', '0000180', '{"born": "1975-12-28", "town": "Richardsonfurt", "region": "islands", "street": "36 Blair Green", "postcode": "92198", "given_name": "Misty", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 112);
INSERT INTO er_store.records VALUES (1, 'left', '0000182', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 113);
INSERT INTO er_store.records VALUES (1, 'left', '0000183', '{"born": "1972-02-15", "town": "Watsonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 114);
INSERT INTO er_store.records VALUES (1, 'left', '0000186', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 115);
INSERT INTO er_store.records VALUES (1, 'left', '0000190', '{"born": "2003-07-06", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 116);
INSERT INTO er_store.records VALUES (1, 'left', '0000191', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Jody", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 117);
INSERT INTO er_store.records VALUES (1, 'left', '0000194', '{"born": "2006-12-24", "town": "Delgadoshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98928", "given_name": "Ralph", "family_name": "Hunt"}', NULL, -1, -1, -1, false, true, 118);
INSERT INTO er_store.records VALUES (1, 'right', '0000001', '{"born": "1984-01-07", "town": "Richardsonfurt", "region": "islands", "street": "36  Blair Green", "postcode": "92198", "given_name": "Myzty", "family_name": ""}', NULL, -1, -1, -1, false, true, 119);
INSERT INTO er_store.records VALUES (1, 'right', '0000002', '{"born": "1942-12-10", "town": "Rhodesburgh", "region": "south", "street": "14 Sandoval Loaf", "postcode": "46908", "given_name": "Sydney", "family_name": ""}', NULL, -1, -1, -1, false, true, 120);
INSERT INTO er_store.records VALUES (1, 'right', '0000004', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 121);
INSERT INTO er_store.records VALUES (1, 'right', '0000007', '{"born": "27.12.84", "town": "Hufffshire", "region": "islands", "street": "120 Barajas Prairie", "postcode": "16621", "given_name": "Theresa", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 122);
INSERT INTO er_store.records VALUES (1, 'right', '0000013', '{"born": "1986-12-25", "town": "Haasmoth", "region": "south", "street": "72 Velez Turnpike", "postcode": "", "given_name": "Tonii", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 123);
INSERT INTO er_store.records VALUES (1, 'right', '0000014', '{"born": "1971-06-06", "town": "Figueroaburgh", "region": "north", "street": "91 Yang Freeway", "postcode": "55148", "given_name": "Kent", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 124);
INSERT INTO er_store.records VALUES (1, 'right', '0000019', '{"born": "2008-04-20", "town": "Reevesshire", "region": "south", "street": "183 WWarner Plains", "postcode": "56897", "given_name": "", "family_name": "Comppton"}', NULL, -1, -1, -1, false, true, 125);
INSERT INTO er_store.records VALUES (1, 'right', '0000020', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Ilahyni", "family_name": "Murras"}', NULL, -1, -1, -1, false, true, 126);
INSERT INTO er_store.records VALUES (1, 'right', '0000025', '{"born": "", "town": "Terrellfurt", "region": "south", "street": "135 Andrade Unions", "postcode": "85797", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 127);
INSERT INTO er_store.records VALUES (1, 'right', '0000027', '{"born": "1969-11-03", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 128);
INSERT INTO er_store.records VALUES (1, 'right', '0000030', '{"born": "1983-09-13", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "Leslie", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 129);
INSERT INTO er_store.records VALUES (1, 'right', '0000035', '{"born": "1940-02-12", "town": "Bergtown", "region": "north", "street": "80 Alexander Hilll", "postcode": "04337", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 130);
INSERT INTO er_store.records VALUES (1, 'right', '0000036', '{"born": "1969-08-16", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 131);
INSERT INTO er_store.records VALUES (1, 'right', '0000037', '{"born": "14.03.2", "town": "Ramschester", "region": "islands", "street": "3 Mullins Valey", "postcode": "78967", "given_name": "", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 132);
INSERT INTO er_store.records VALUES (1, 'right', '0000039', '{"born": "1990-03-08", "town": "Goodmaville", "region": "south", "street": "28 Williams Ferry", "postcode": "73161", "given_name": "Lorraine", "family_name": "anna"}', NULL, -1, -1, -1, false, true, 133);
INSERT INTO er_store.records VALUES (1, 'right', '0000040', '{"born": "1945-01-24", "town": "Nielsenfort", "region": "north", "street": "137 Curry Lights", "postcode": "13505", "given_name": "", "family_name": "Christensen"}', NULL, -1, -1, -1, false, true, 134);
INSERT INTO er_store.records VALUES (1, 'right', '0000043', '{"born": "28.06.66", "town": "", "region": "islands", "street": "186 Huffman Skyway", "postcode": "34092", "given_name": "Mwnn", "family_name": "Misty"}', NULL, -1, -1, -1, false, true, 135);
INSERT INTO er_store.records VALUES (1, 'right', '0000044', '{"born": "1971-01-14", "town": "Grantview", "region": "south", "street": "184 Rose Viaduct", "postcode": "704999", "given_name": "Harry", "family_name": "Fulller"}', NULL, -1, -1, -1, false, true, 136);
INSERT INTO er_store.records VALUES (1, 'right', '0000046', '{"born": "1977-01-02", "town": "Milesland", "region": "north", "street": "37 Kerr Mall", "postcode": "88282", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 137);
INSERT INTO er_store.records VALUES (1, 'right', '0000047', '{"born": "1938-07-16", "town": "Huffshire", "region": "islands", "street": "120 Barajas Prairiie", "postcode": "", "given_name": "Oneil", "family_name": "Thirizah"}', NULL, -1, -1, -1, false, true, 138);
INSERT INTO er_store.records VALUES (1, 'right', '0000048', '{"born": "2002-11-06", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Miranda", "family_name": ""}', NULL, -1, -1, -1, false, true, 139);
INSERT INTO er_store.records VALUES (1, 'right', '0000050', '{"born": "15.11.78", "town": "Davidsonmouth", "region": "islands", "street": "21 Valenzuela Mission", "postcode": "71797", "given_name": "Kahylah", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 140);
INSERT INTO er_store.records VALUES (1, 'right', '0000055', '{"born": "2006-03-26", "town": "Blairville", "region": "north", "street": "182 Bray Club", "postcode": "266446", "given_name": "Luis", "family_name": "Barker"}', NULL, -1, -1, -1, false, true, 141);
INSERT INTO er_store.records VALUES (1, 'right', '0000056', '{"born": "1955-01p25", "town": "Schmittbury", "region": "south", "street": "1 Riley Manor", "postcode": "85767", "given_name": "Dennis", "family_name": "Good"}', NULL, -1, -1, -1, false, true, 142);
INSERT INTO er_store.records VALUES (1, 'right', '0000057', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "", "postcode": "40008", "given_name": "Krry", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 143);
INSERT INTO er_store.records VALUES (1, 'right', '0000066', '{"born": "1958-08-28", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "78627", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 144);
INSERT INTO er_store.records VALUES (1, 'right', '0000067', '{"born": "1972-02-15", "town": "Watmonburgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Norman", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 145);
INSERT INTO er_store.records VALUES (1, 'right', '0000069', '{"born": "10.11.08", "town": "Moralesvville", "region": "islands", "street": "131 Cowan Manor", "postcode": "73347", "given_name": "Kahylah", "family_name": "Short"}', NULL, -1, -1, -1, false, true, 146);
INSERT INTO er_store.records VALUES (1, 'right', '0000073', '{"born": "1952-10-17", "town": "", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harrrington", "family_name": "Pahtty"}', NULL, -1, -1, -1, false, true, 147);
INSERT INTO er_store.records VALUES (1, 'right', '0000074', '{"born": "0.03.93", "town": "", "region": "islands", "street": "144 Leon Green", "postcode": "796992", "given_name": "", "family_name": ""}', NULL, -1, -1, -1, false, true, 148);
INSERT INTO er_store.records VALUES (1, 'right', '0000077', '{"born": "1949-08-24", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shhores", "postcode": "118199", "given_name": "Dahvyd", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 149);
INSERT INTO er_store.records VALUES (1, 'right', '0000080', '{"born": "1953-04-28", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Bruce", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 150);
INSERT INTO er_store.records VALUES (1, 'right', '0000083', '{"born": "1949-01-11", "town": "Hatfieldland", "region": "islands", "street": "187 Braeford View", "postcode": "77084", "given_name": "Krista", "family_name": "Baxter"}', NULL, -1, -1, -1, false, true, 151);
INSERT INTO er_store.records VALUES (1, 'right', '0000084', '{"born": "1987-06-19", "town": "Martinburgh", "region": "south", "street": "121 Rivers Straveue", "postcode": "90075", "given_name": "", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 152);
INSERT INTO er_store.records VALUES (1, 'right', '0000085', '{"born": "11.01.49", "town": "", "region": "islands", "street": "170 Vaughan Ville", "postcode": "26066", "given_name": "Baxtei", "family_name": "Roger"}', NULL, -1, -1, -1, false, true, 153);
INSERT INTO er_store.records VALUES (1, 'right', '0000088', '{"born": "1995-03-01", "town": "Charlesmouth", "region": "north", "street": "159 Baird Rappid", "postcode": "13800", "given_name": "Jaclyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 154);
INSERT INTO er_store.records VALUES (1, 'right', '0000090', '{"born": "2003-07-07", "town": "Hendrixtown", "region": "north", "street": "116 Livingston Forest", "postcode": "32831", "given_name": "Vincent", "family_name": "Mcmahon"}', NULL, -1, -1, -1, false, true, 155);
INSERT INTO er_store.records VALUES (1, 'right', '0000091', '{"born": "24.08.49", "town": "Goodmanview", "region": "islands", "street": "33 Kxdd Shores", "postcode": "", "given_name": "Clinton", "family_name": "Colon"}', NULL, -1, -1, -1, false, true, 156);
INSERT INTO er_store.records VALUES (1, 'right', '0000092', '{"born": "1994-01-26", "town": "", "region": "south", "street": "107 ihepherd Wells", "postcode": "82980", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 157);
INSERT INTO er_store.records VALUES (1, 'right', '0000093', '{"born": "1994-01-26", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "", "given_name": "", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 158);
INSERT INTO er_store.records VALUES (1, 'right', '0000096', '{"born": "1939-04-16", "town": "Reevessiire", "region": "south", "street": "183 Warner Plains", "postcode": "56890", "given_name": "", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 159);
INSERT INTO er_store.records VALUES (1, 'right', '0000098', '{"born": "2086-12-24", "town": "Delgadosshire", "region": "south", "street": "149 Perry Mountains", "postcode": "98998", "given_name": "Ralph", "family_name": "Hunt"}', NULL, -1, -1, -1, false, true, 160);
INSERT INTO er_store.records VALUES (1, 'right', '0000101', '{"born": "", "town": "Lyonsshire", "region": "north", "street": "189 Winters Plaza", "postcode": "59585", "given_name": "Toom", "family_name": "Payne"}', NULL, -1, -1, -1, false, true, 161);
INSERT INTO er_store.records VALUES (1, 'right', '0000105', '{"born": "1936-11-28", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "", "given_name": "Victor", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 162);
INSERT INTO er_store.records VALUES (1, 'right', '0000107', '{"born": "1998-07-25", "town": "Stantonfurt", "region": "north", "street": "185 Vega Forks", "postcode": "786227", "given_name": "Lonnie", "family_name": "Hale"}', NULL, -1, -1, -1, false, true, 163);
INSERT INTO er_store.records VALUES (1, 'right', '0000112', '{"born": "1972-08-03", "town": "", "region": "south", "street": "159 PeckvMission", "postcode": "28669", "given_name": "Earll", "family_name": "Hanna"}', NULL, -1, -1, -1, false, true, 164);
INSERT INTO er_store.records VALUES (1, 'right', '0000113', '{"born": "12.06.38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "2589", "given_name": "Maria", "family_name": ""}', NULL, -1, -1, -1, false, true, 165);
INSERT INTO er_store.records VALUES (1, 'right', '0000114', '{"born": "0.02.02", "town": "", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Audey", "family_name": "Murray"}', NULL, -1, -1, -1, false, true, 166);
INSERT INTO er_store.records VALUES (1, 'right', '0000118', '{"born": "1955-89-23", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Estates", "postcode": "83901", "given_name": "", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 167);
INSERT INTO er_store.records VALUES (1, 'right', '0000124', '{"born": "21.04.76", "town": "Goodmanview", "region": "islands", "street": "33 Kidd Shores", "postcode": "18199", "given_name": "Klyntoun", "family_name": ""}', NULL, -1, -1, -1, false, true, 168);
INSERT INTO er_store.records VALUES (1, 'right', '0000127', '{"born": "1966-12-17", "town": "Haysmouth", "region": "north", "street": "170 Everett Club", "postcode": "71807", "given_name": "Allen", "family_name": "Sloan"}', NULL, -1, -1, -1, false, true, 169);
INSERT INTO er_store.records VALUES (1, 'right', '0000128', '{"born": "1999-06-18", "town": "Warnerside", "region": "north", "street": "97 Patton Drive", "postcode": "40008", "given_name": "Joseph", "family_name": "Morgan"}', NULL, -1, -1, -1, false, true, 170);
INSERT INTO er_store.records VALUES (1, 'right', '0000136', '{"born": "23.1.94", "town": "Ramoscchester", "region": "islands", "street": "3 Mullins Valley", "postcode": "78967", "given_name": "ym", "family_name": "Maxwell"}', NULL, -1, -1, -1, false, true, 171);
INSERT INTO er_store.records VALUES (1, 'right', '0000138', '{"born": "1955-02-23", "town": "Haasmouth", "region": "south", "street": "72 Velez Turnppike", "postcode": "48733", "given_name": "Toni", "family_name": "Mahoney"}', NULL, -1, -1, -1, false, true, 172);
INSERT INTO er_store.records VALUES (1, 'right', '0000141', '{"born": "", "town": "Wernerfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 173);
INSERT INTO er_store.records VALUES (1, 'right', '0000142', '{"born": "939-10-15", "town": "Milesland", "region": "north", "street": "37 Kerr MMall", "postcode": "88282", "given_name": "Jacyn", "family_name": "Pruitt"}', NULL, -1, -1, -1, false, true, 174);
INSERT INTO er_store.records VALUES (1, 'right', '0000143', '{"born": "1900-04-12", "town": "Martinburgh", "region": "south", "street": "121 Rivers Stravenue", "postcode": "90075", "given_name": "Christina", "family_name": "Woodward"}', NULL, -1, -1, -1, false, true, 175);
INSERT INTO er_store.records VALUES (1, 'right', '0000146', '{"born": "28.12.25", "town": "Wallaceberg", "region": "islands", "street": "15 Mccormiick Plains", "postcode": "46323", "given_name": "", "family_name": "Mann"}', NULL, -1, -1, -1, false, true, 176);
INSERT INTO er_store.records VALUES (1, 'right', '0000147', '{"born": "1994-03-18", "town": "Huangfurt", "region": "south", "street": "114 Wagner Ferry", "postcode": "5600", "given_name": "Toni", "family_name": "Mahbney"}', NULL, -1, -1, -1, false, true, 177);
INSERT INTO er_store.records VALUES (1, 'right', '0000151', '{"born": "21.06.74", "town": "Dillonton", "region": "islands", "street": "159 Walsh Road", "postcode": "44450", "given_name": "Bridget", "family_name": "Holland"}', NULL, -1, -1, -1, false, true, 178);
INSERT INTO er_store.records VALUES (1, 'right', '0000152', '{"born": "27.12.84", "town": "Pattersrnfurt", "region": "islands", "street": "12 Sheppard Pike", "postcode": "", "given_name": "Yzahahk", "family_name": "Oneill"}', NULL, -1, -1, -1, false, true, 179);
INSERT INTO er_store.records VALUES (1, 'right', '0000157', '{"born": "2003-09-27", "town": "Hooverview", "region": "islands", "street": "122 Shzrt Rue", "postcode": "", "given_name": "Harrington", "family_name": "Ztooahrt"}', NULL, -1, -1, -1, false, true, 180);
INSERT INTO er_store.records VALUES (1, 'right', '0000158', '{"born": "1986-09-001", "town": "Grossfort", "region": "south", "street": "163 Moreno Mews", "postcode": "", "given_name": "Monique", "family_name": "Zamoba"}', NULL, -1, -1, -1, false, true, 181);
INSERT INTO er_store.records VALUES (1, 'right', '0000159', '{"born": "1972-02-15", "town": "Watsonrurgh", "region": "north", "street": "63 Castro Key", "postcode": "44314", "given_name": "Mirand", "family_name": "Velez"}', NULL, -1, -1, -1, false, true, 182);
INSERT INTO er_store.records VALUES (1, 'right', '0000162', '{"born": "1998-07-01", "town": "Hoovertown", "region": "south", "street": "33 Barr Miuls", "postcode": "94584", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 183);
INSERT INTO er_store.records VALUES (1, 'right', '0000163', '{"born": "1947-08-08", "town": "Wernerrfort", "region": "north", "street": "77 Snyder Camp", "postcode": "75090", "given_name": "Cole", "family_name": "Hughes"}', NULL, -1, -1, -1, false, true, 184);
INSERT INTO er_store.records VALUES (1, 'right', '0000168', '{"born": "16.08.76", "town": "Mathewsmouth", "region": "islands", "street": "195 Frazier Bridge", "postcode": "21061", "given_name": "Nicole", "family_name": "OOsborne"}', NULL, -1, -1, -1, false, true, 185);
INSERT INTO er_store.records VALUES (1, 'right', '0000171', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "", "given_name": "sonathan", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 186);
INSERT INTO er_store.records VALUES (1, 'right', '0000172', '{"born": "", "town": "Martinburgh", "region": "islands", "street": "153 Duncan Crest", "postcode": "01730", "given_name": "Damon", "family_name": "Spears"}', NULL, -1, -1, -1, false, true, 187);
INSERT INTO er_store.records VALUES (1, 'right', '0000174', '{"born": "2000-03-26", "town": "ennedystad", "region": "south", "street": "145 Norton Squares", "postcode": "60834", "given_name": "Hary", "family_name": "Fuller"}', NULL, -1, -1, -1, false, true, 188);
INSERT INTO er_store.records VALUES (1, 'right', '0000176', '{"born": "5007-08-11", "town": "Whiteheaadview", "region": "south", "street": "159 Griffith Rapids", "postcode": "88122", "given_name": "Sydney", "family_name": "Greer"}', NULL, -1, -1, -1, false, true, 189);
INSERT INTO er_store.records VALUES (1, 'right', '0000178', '{"born": "13.10.85", "town": "Solisshire", "region": "islands", "street": "77 Paul Parkway", "postcode": "30833", "given_name": "Harringto", "family_name": "Stuart"}', NULL, -1, -1, -1, false, true, 190);
INSERT INTO er_store.records VALUES (1, 'right', '0000181', '{"born": "17.06.55", "town": "Martinburgh", "region": "islands", "street": "", "postcode": "01730", "given_name": "Dahmoun", "family_name": "Speears"}', NULL, -1, -1, -1, false, true, 191);
INSERT INTO er_store.records VALUES (1, 'right', '0000184', '{"born": "1972-11-05", "town": "Huntburgh", "region": "south", "street": "130 Jefferson Freeway", "postcode": "964403", "given_name": "Bruce", "family_name": "Guerra"}', NULL, -1, -1, -1, false, true, 192);
INSERT INTO er_store.records VALUES (1, 'right', '0000185', '{"born": "", "town": "Grosfort", "region": "south", "street": "163 Moreno Mews", "postcode": "20186", "given_name": "Keith", "family_name": "Zamora"}', NULL, -1, -1, -1, false, true, 193);
INSERT INTO er_store.records VALUES (1, 'right', '0000187', '{"born": "1986-11-14", "town": "Dillonside", "region": "south", "street": "107 Shepherd Wells", "postcode": "8280", "given_name": "Joann", "family_name": "Gaines"}', NULL, -1, -1, -1, false, true, 194);
INSERT INTO er_store.records VALUES (1, 'right', '0000188', '{"born": "1979-01-10", "town": "Blairchester", "region": "north", "street": "36 Nielsen Avenue", "postcode": "9195", "given_name": "Tom", "family_name": "Paync"}', NULL, -1, -1, -1, false, true, 195);
INSERT INTO er_store.records VALUES (1, 'right', '0000189', '{"born": "1940-044-08", "town": "Zamoraburgh", "region": "north", "street": "45 Carroll Esates", "postcode": "83901", "given_name": "Lacey", "family_name": "Golden"}', NULL, -1, -1, -1, false, true, 196);
INSERT INTO er_store.records VALUES (1, 'right', '0000195', '{"born": "12.06..38", "town": "Terrellton", "region": "islands", "street": "53 Rocha Turnpike", "postcode": "25899", "given_name": "Mykhahil", "family_name": "Mullins"}', NULL, -1, -1, -1, false, true, 197);
INSERT INTO er_store.records VALUES (1, 'right', '0000196', '{"born": "1976-03-117", "town": "Reevesshire", "region": "south", "street": "183 Warner Plains", "postcode": "6890", "given_name": "Priscilla", "family_name": "Compton"}', NULL, -1, -1, -1, false, true, 198);
INSERT INTO er_store.records VALUES (1, 'right', '0000198', '{"born": "1961-10-06", "town": "Mckeeport", "region": "islands", "street": "148 Simpson Corners", "postcode": "35110", "given_name": "Murray", "family_name": "Christina"}', NULL, -1, -1, -1, false, true, 199);
INSERT INTO er_store.records VALUES (1, 'right', '0000199', '{"born": "05.09.39", "town": "Orozcobury", "region": "islands", "street": "52 Mosley Skyway", "postcode": "01272", "given_name": "Nicole", "family_name": "Ossborne"}', NULL, -1, -1, -1, false, true, 200);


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

INSERT INTO er_store.resolutions VALUES (1, '2027-01-02 13:17:01.314471+00', 1, 200, 1217, 111, 0, 0, 0, false, '2027-01-02 13:17:01.651409+00');


--
-- Data for Name: review_fills; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: review_queue; Type: TABLE DATA; Schema: er_store; Owner: -
--



--
-- Data for Name: score_sets; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.score_sets OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, false, 0.39014211851233027, '{"top_k":20,"ranking":"fair","context":false,"threshold":"auto","sensitive":{"column":["region"],"groups":null,"estimate":null}}', '', '');


--
-- Data for Name: scores; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.scores VALUES (1, '0000026', '0000032', 0.9516359576549495, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000060', 0.15620394441509766, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000173', 0.5732795333333301, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000160', 0.14244534069632347, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000060', 0.1426252050070752, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000173', 0.1847023041978267, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000075', 0.12045212341382941, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000140', 0.6575728975881558, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000099', 0.904387665901555, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000032', 0.22232288667263594, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000135', 0.20669822606657323, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000000', 0.6939074727407532, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000023', 0.3764498932898475, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000070', 0.20100237312372257, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000110', 0.2297784769381425, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000011', 0.16553408001210312, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000075', 0.22375276735844352, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000011', 0.15529750499999953, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000099', 0.23002467227939313, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000140', 0.3147505192692198, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000070', 0.2014108591587176, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000160', 0.1029168420351781, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000099', 0.2697041641527296, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000110', 0.6720678281535545, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000140', 0.9667545747666351, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000068', 0.16942650009898536, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000060', 0.22174512951788114, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000173', 0.21595041040659718, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000135', 0.1252168841577925, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000167', 0.9707545383776084, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000000', 0.7290316094910158, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000023', 0.9728384350829298, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000068', 0.32959261956063596, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000167', 0.45272675942404933, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000041', 0.9598695157104361, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000005', 0.18697094238344614, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000041', 0.3741770073589276, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000160', 0.4662398934801939, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000011', 0.10279245002035155, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000005', 0.4312407174281943, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000135', 0.397121609608809, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000005', 0.7648261553337055, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000000', 0.9659011366064669, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000023', 0.7408354560167852, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000045', 0.29789345871411377, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000167', 0.22213119454845895, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000045', 0.9179501070341303, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000075', 0.1233994375487498, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000025', 0.3226530935880032, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000030', 0.1189192073240786, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000040', 0.13110240976893203, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000075', 0.13885115931177275, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000105', 0.13027082211168187, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000127', 0.17716238460523803, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000143', 0.24262269407786624, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000171', 0.19870768408257244, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000184', 0.17888408404175274, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000003', '0000198', 0.13741846461336024, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000013', 0.27958286415581096, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000014', 0.16292118953488138, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000020', 0.21718289164849636, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000043', 0.13231051975646677, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000066', 0.15600426978206322, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000075', 0.09377298851325516, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000085', 0.12848449455519362, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000092', 0.12836631448358216, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000107', 0.1513429471601675, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000158', 0.25401292670574455, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000174', 0.1347038253008045, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000006', '0000198', 0.1846943662673552, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000019', 0.24138660918643431, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000027', 0.16018101599883292, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000047', 0.16244362934345372, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000077', 0.2979147288546802, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000083', 0.2580641301196931, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000098', 0.12627103308137305, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000008', '0000151', 0.1202581663632456, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000004', 0.14991927409845987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000027', 0.14546570255553667, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000030', 0.1052339777242138, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000046', 0.23719174689755457, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000088', 0.14399823577692467, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000096', 0.3662040613526351, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000099', 0.16646896519475618, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000142', 0.9376566578111524, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000146', 0.17306552924957955, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000009', '0000158', 0.10172272128503189, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000001', 0.12012622668104386, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000005', 0.26597340022216803, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000047', 0.1704399764290146, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000066', 0.32801561516950845, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000101', 0.15844050214161842, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000107', 0.9555252910949328, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000152', 0.10117597604897445, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000160', 0.10875338391086388, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000162', 0.40632359562273196, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000167', 0.23820502206806793, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000010', '0000188', 0.10729646431787096, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000001', 0.25020621371277646, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000007', 0.4159620837269856, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000013', 0.22650900160729417, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000019', 0.13085126662499724, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000047', 0.22794379415659966, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000098', 0.14372309218740206, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000152', 0.11720420211332803, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000157', 0.17908966945884242, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000176', 0.08794741950457269, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000012', '0000187', 0.12097747555773966, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000001', 0.10323662218907402, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000013', 0.1637892139908186, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000025', 0.1641249623032741, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000037', 0.1642804161469478, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000047', 0.3397367878997919, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000057', 0.18193122389678196, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000113', 0.17205028163113834, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000136', 0.13079223755174302, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000138', 0.10833933075614267, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000015', '0000195', 0.18845544333369407, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000014', 0.11183173628442034, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000077', 0.25503695940290483, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000083', 0.8212226737309032, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000085', 0.13160780851606868, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000093', 0.21525963432744386, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000135', 0.11559651483932257, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000158', 0.10488009726596892, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000171', 0.16206262394110574, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000187', 0.13059466220874774, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000016', '0000188', 0.19776962082236857, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000013', 0.10471077857449546, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000023', 0.1744150739202451, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000039', 0.975407412263226, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000041', 0.1240249646940835, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000060', 0.12458957767779791, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000066', 0.17846936316608258, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000069', 0.11209296087717976, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000077', 0.14196303062525661, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000085', 0.13228200661141976, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000091', 0.11809667956137154, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000112', 0.18502321742472871, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000124', 0.10260908192520879, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000017', '0000147', 0.22898998029292345, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000000', 0.22983989651479816, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000025', 0.9275021950453591, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000030', 0.1244985463047543, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000040', 0.13960370023131713, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000074', 0.12231612229896051, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000084', 0.11696415656452983, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000113', 0.10570918796561733, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000140', 0.20800620669876876, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000143', 0.17344232241030907, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000152', 0.10733033457021314, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000195', 0.11349867916840785, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000018', '0000198', 0.12692286167707398, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000001', 0.11496535323178571, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000007', 0.27799920989168114, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000047', 0.7804069156460545, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000096', 0.4394836589741461, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000101', 0.16463882161743623, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000107', 0.1517816183653887, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000114', 0.1069772200140795, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000152', 0.09838677233792159, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000162', 0.18391936700703662, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000176', 0.08976754845383839, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000021', '0000196', 0.11798383791540525, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000043', 0.11765260718323958, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000067', 0.12217769804244807, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000080', 0.11576135014464989, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000084', 0.18262205254984645, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000090', 0.16614044076055587, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000092', 0.10967376733158053, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000107', 0.15253674704787937, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000143', 0.13042294002311475, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000157', 0.20091896682353355, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000172', 0.8899469280905633, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000022', '0000181', 0.22356912090757333, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000001', 0.12772380975173842, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000047', 0.161871243183331, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000068', 0.10435859640098012, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000090', 0.16174599197114367, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000107', 0.1488305732450499, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000118', 0.14398058814469586, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000157', 0.18232097760519164, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000158', 0.17516969685756303, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000185', 0.9229845566891086, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000024', '0000189', 0.12007598244875306, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000001', 0.11741154412810204, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000005', 0.11731527035195909, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000048', 0.08165884001944419, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000075', 0.1189624869242542, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000083', 0.17049830528499124, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000135', 0.10030675159866145, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000176', 0.08876724736728961, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000026', '0000188', 0.14335818737182085, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000002', 0.17153081583377536, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000025', 0.16212534659067523, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000046', 0.09978543964975516, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000055', 0.1711645612771391, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000066', 0.15015188980649746, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000074', 0.1239570243549952, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000091', 0.12318306047574046, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000135', 0.1318590713624396, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000163', 0.1606085963167928, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000167', 0.11471869817143426, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000174', 0.17769061859961593, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000176', 0.6797093328374318, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000028', '0000189', 0.1517118153830654, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000000', 0.19273312712833393, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000001', 0.13841963521752765, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000023', 0.17614670398581747, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000044', 0.17179349985633494, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000046', 0.9625199599608976, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000088', 0.19310984127973224, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000113', 0.0870311908523941, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000142', 0.22360932713484952, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000160', 0.2242834981576761, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000162', 0.14437490031042194, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000029', '0000188', 0.1684092538383401, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000001', 0.11751817354005564, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000027', 0.1491900546153792, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000074', 0.21870497305853784, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000084', 0.1478069814814833, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000096', 0.18180567733716918, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000107', 0.12645596160604322, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000143', 0.13329229582705196, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000151', 0.18683020649631402, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000152', 0.11146017440438952, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000168', 0.17146753556449737, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000031', '0000196', 0.15781845299564684, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000027', 0.14494853367451016, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000039', 0.12749979929712826, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000040', 0.3532926357360108, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000047', 0.15745301383230684, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000098', 0.1869600537738391, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000112', 0.15972870858846436, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000033', '0000151', 0.11769558412047618, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000002', 0.9710341808931839, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000011', 0.14277554710011783, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000035', 0.15641385497006852, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000040', 0.141713244165594, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000045', 0.14278206238244867, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000073', 0.14432358352531827, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000074', 0.10389436170216557, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000099', 0.2027627307991027, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000143', 0.13662419350142205, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000176', 0.14687016862279725, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000034', '0000188', 0.14562491898847987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000014', 0.1437001387645934, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000020', 0.11199834274435878, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000048', 0.1450404824991122, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000067', 0.25622642163149806, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000068', 0.10682175781914895, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000070', 0.1368415866364529, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000080', 0.20675563323658366, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000112', 0.253200118057298, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000140', 0.18592978917576597, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000159', 0.2562291121008905, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000162', 0.21513357388820584, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000171', 0.3567682122418827, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000172', 0.16278934662964556, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000181', 0.11847600968063242, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000038', '0000184', 0.9502809639776635, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000014', 0.09442297659792895, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000035', 0.2545557210420426, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000067', 0.10294344094441356, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000074', 0.10333777976680558, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000099', 0.16318178407848072, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000110', 0.16039084411954946, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000118', 0.17754099669894013, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000141', 0.160980512113972, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000143', 0.15253155686038894, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000181', 0.1257472825640976, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000185', 0.20138086881234415, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000042', '0000189', 0.9654225181697857, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000002', 0.11613697679933223, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000007', 0.11284274012138325, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000019', 0.13141995262171388, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000030', 0.23997227528709927, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000050', 0.13636846014298304, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000073', 0.28215376285378674, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000101', 0.16956525892101448, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000114', 0.1161114713791496, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000141', 0.1729424161074916, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000151', 0.11897761474277971, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000157', 0.1528516669361607, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000178', 0.27736612211140305, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000049', '0000196', 0.11566436881353839, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000019', 0.20217610969012118, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000032', 0.09651377952206902, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000037', 0.14734499028976736, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000047', 0.09981974824134542, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000050', 0.15081577813459973, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000083', 0.12725349433876434, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000101', 0.9001134932525143, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000158', 0.11833534845597593, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000185', 0.16242161722331597, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000188', 0.20263460170550318, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000051', '0000196', 0.10536799882320882, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000007', 0.10807549149864686, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000035', 0.12624228296952333, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000045', 0.19010181856918695, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000050', 0.12517336783425112, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000066', 0.16927160287778992, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000077', 0.1776006861687704, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000112', 0.1801231736635587, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000141', 0.8882567955470461, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000163', 0.967105939010516, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000189', 0.19302405752257132, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000052', '0000199', 0.17082940865658106, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000005', 0.12200013113666268, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000011', 0.11711718162673142, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000027', 0.16318635012542193, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000037', 0.15746043211915423, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000043', 0.10500078297707313, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000136', 0.12506092109046454, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000151', 0.13299738708447909, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000157', 0.1875921856820768, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000188', 0.15300304757254554, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000053', '0000196', 0.17264175733376663, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000001', 0.2760045562699111, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000007', 0.15278552691851693, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000013', 0.2548129850175785, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000019', 0.1510134547111649, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000043', 0.11893306882771205, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000047', 0.2183749871779193, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000098', 0.14683232971434107, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000152', 0.13452065143781228, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000157', 0.1756542801204202, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000054', '0000176', 0.08768125182842015, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000027', 0.15035360034552658, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000041', 0.12189080253633575, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000057', 0.15075882533768653, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000092', 0.3368211877531405, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000093', 0.8256162956369502, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000147', 0.26873196022553214, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000151', 0.11064387911265079, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000152', 0.12118443968012182, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000174', 0.18499502838066526, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000058', '0000187', 0.12801799213628676, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000001', 0.18835778064774059, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000030', 0.14423229537395024, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000032', 0.14644359362005221, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000037', 0.13310054845637506, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000040', 0.22182155284935506, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000075', 0.12043966769428156, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000101', 0.2924348409101318, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000136', 0.11596188642754172, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000143', 0.11170098625765809, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000168', 0.11489680556675981, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000059', '0000188', 0.9691253851127581, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000005', 0.18828636635635165, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000032', 0.15695154484127283, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000036', 0.22323148022064576, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000040', 0.2569914968689504, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000048', 0.1253396937428207, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000056', 0.929414122536719, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000069', 0.10718680718298751, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000091', 0.11048612597887436, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000107', 0.17519411809223723, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000118', 0.29425672815076204, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000124', 0.09495398811033437, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000138', 0.2744143187719047, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000167', 0.17183091391710825, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000195', 0.09911271703659227, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000061', '0000199', 0.10296530919397018, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000014', 0.10517242257300298, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000041', 0.09560255430919926, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000077', 0.2520345337109671, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000083', 0.41238190482600623, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000085', 0.2090161043178152, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000093', 0.21568571437780198, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000135', 0.11909506237735056, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000158', 0.10551814103029657, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000168', 0.11831020711153173, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000171', 0.15812913698896539, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000187', 0.136804997708476, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000062', '0000188', 0.2049821284030763, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000019', 0.18568465996041852, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000057', 0.905492008924836, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000084', 0.2061027600489559, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000093', 0.18353581056501955, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000096', 0.19735955965481933, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000098', 0.15054718189645683, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000114', 0.13137051060534907, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000128', 0.5672911643484706, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000142', 0.15136028558943168, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000147', 0.3796674345848336, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000063', '0000196', 0.13398861565603792, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000013', 0.2703072132126467, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000043', 0.1171254732383313, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000083', 0.13483207261197552, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000092', 0.1274857998689408, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000118', 0.13170158364665327, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000141', 0.16944451346647466, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000157', 0.14381918434026492, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000158', 0.9403506638537823, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000185', 0.22879237411068257, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000187', 0.22382010672375652, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000188', 0.13516399356670347, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000064', '0000189', 0.11105784623485114, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000001', 0.7756374032787826, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000013', 0.13245951178213916, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000032', 0.1404300453352719, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000043', 0.15894540335715962, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000066', 0.10125731638312245, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000074', 0.11578809938528446, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000092', 0.1716311950950087, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000093', 0.20979344784482037, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000107', 0.12414287826100634, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000110', 0.11846498277951006, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000146', 0.11477684752499004, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000162', 0.22008359217948312, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000065', '0000188', 0.20700084728867035, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000014', 0.2569997782997989, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000040', 0.18039960238340294, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000044', 0.9713834242298489, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000045', 0.36194009612956884, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000083', 0.19665845976228216, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000088', 0.1284412054969458, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000157', 0.11331731435915787, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000174', 0.14329779454081892, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000176', 0.09135859063995742, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000071', '0000187', 0.16200404471770205, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000001', 0.09113622744803765, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000002', 0.13686423613037144, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000007', 0.11266720819436168, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000035', 0.9678594067517364, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000055', 0.14950444201453267, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000080', 0.12773353528927606, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000083', 0.1362965463830503, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000098', 0.12702714932921577, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000110', 0.1877001566630054, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000114', 0.1267789156686935, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000146', 0.14694243572905602, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000160', 0.10728863192828954, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000072', '0000189', 0.2599513280228811, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000014', 0.10804768591433847, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000019', 0.20890754747252258, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000030', 0.15554539792664626, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000044', 0.09870795271927589, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000050', 0.13212506413010458, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000055', 0.15904380971672438, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000060', 0.1318917900271593, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000069', 0.11665597049507435, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000073', 0.12111472019747335, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000077', 0.10272631399275488, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000090', 0.3740516579065, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000091', 0.11821643763081108, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000124', 0.10371403011293363, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000157', 0.763754698175205, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000162', 0.15990444441291135, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000176', 0.13394604338693303, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000076', '0000178', 0.1950210194765777, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000004', 0.9252211771620233, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000023', 0.11119046241277183, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000041', 0.14559288976543458, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000050', 0.1399205122065331, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000055', 0.10495839463992067, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000083', 0.13625267214716688, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000085', 0.12495119973244002, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000088', 0.10560728779546977, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000105', 0.37824105803265967, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000127', 0.4015661546802127, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000140', 0.12782295803834265, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000078', '0000173', 0.11616913201041082, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000011', 0.13443291822459488, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000027', 0.18753767074264172, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000037', 0.21525398609742258, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000044', 0.16357888056534994, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000074', 0.1293297147399497, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000075', 0.12915709495999153, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000112', 0.17762679713666238, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000136', 0.18987221391847178, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000174', 0.17937811479401333, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000178', 0.1227935465884225, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000188', 0.12186420588673227, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000189', 0.11057177950281037, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000079', '0000195', 0.13431974037650116, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000020', 0.5420794251580847, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000027', 0.18294823548274913, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000039', 0.11989489073693717, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000057', 0.16147573390562464, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000068', 0.12001899914656869, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000114', 0.16031505006049854, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000128', 0.13651890992867305, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000147', 0.11734843446670365, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000187', 0.10527915952109261, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000198', 0.7494411091209972, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000081', '0000199', 0.10848664713755911, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000019', 0.16873936060030356, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000020', 0.13281650624818314, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000057', 0.5419012128578037, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000084', 0.17919175448545996, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000093', 0.1510504115281759, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000096', 0.17209868997829472, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000128', 0.9663939504231016, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000152', 0.10694353355291492, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000167', 0.1238916187933431, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000196', 0.1329384648207632, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000082', '0000198', 0.1337828769520605, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000027', 0.14109998847338126, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000046', 0.14707557994500017, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000047', 0.10895008125906716, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000070', 0.10412985601270891, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000098', 0.1206432550193023, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000124', 0.09571499767522104, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000140', 0.1400829194605818, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000151', 0.1086292895437895, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000171', 0.17657957651685127, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000184', 0.1451275800004993, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000086', '0000185', 0.16298794236174463, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000019', 0.4420502984970098, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000036', 0.10669324508009878, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000039', 0.1117798721231428, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000048', 0.22419283132498755, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000050', 0.16476766206786736, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000056', 0.11271375593224095, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000060', 0.13754487790628286, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000069', 0.4046628626669656, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000085', 0.14780543130156817, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000135', 0.14193911493035213, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000176', 0.19047470168336128, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000087', '0000185', 0.18303108876305121, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000019', 0.20097368594363071, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000057', 0.14487872769632326, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000073', 0.16766530200203564, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000096', 0.18644453956549273, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000098', 0.09897855530424862, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000101', 0.1718513696604552, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000127', 0.19729169622373813, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000128', 0.13539356220916718, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000146', 0.14606364539964306, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000089', '0000196', 0.9279594310380577, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000002', 0.09115675269962999, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000004', 0.12753226134307674, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000013', 0.20362321499098254, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000056', 0.27374769097162177, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000060', 0.12766830833663975, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000067', 0.15389303047172623, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000080', 0.14161367599356392, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000088', 0.11919907449198858, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000090', 0.11029272622178078, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000105', 0.125416289638899, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000113', 0.102584001502066, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000118', 0.5496711951827368, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000138', 0.9658332345036629, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000147', 0.2215188846760474, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000159', 0.15582581169316423, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000168', 0.12296085595754501, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000173', 0.12424506390073661, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000094', '0000195', 0.11301931031297245, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000037', 0.1481972828989946, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000039', 0.1610485935068155, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000044', 0.18120259759363017, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000055', 0.31704628529970963, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000068', 0.12892202881337272, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000070', 0.13017922437465196, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000110', 0.10839945932044096, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000141', 0.1642739186096775, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000157', 0.19836086520838458, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000163', 0.10191419423327826, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000174', 0.9664012524455816, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000178', 0.1200591011123901, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000095', '0000181', 0.1152344108219449, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000013', 0.27854446085465007, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000027', 0.17757813139131162, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000041', 0.12186399561637416, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000044', 0.16136926067937576, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000045', 0.23767206348365838, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000092', 0.21069808440492582, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000093', 0.14381345425646566, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000151', 0.09867249096661428, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000158', 0.21805273872638878, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000097', '0000187', 0.9572006803099274, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000023', 0.16788590132737885, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000030', 0.17037761094451503, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000055', 0.1005662270716927, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000067', 0.13206594371421954, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000070', 0.12418480632743781, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000085', 0.12599361735837292, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000162', 0.13069698563429863, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000100', '0000171', 0.21651578478693584, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000004', 0.12783476377453254, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000039', 0.181445842439366, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000046', 0.17460300453288619, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000067', 0.13629896812450987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000073', 0.09536212002961648, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000099', 0.16922061735281335, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000105', 0.10721819445387935, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000118', 0.13169129801779497, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000172', 0.15819338803286603, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000173', 0.15067391030613997, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000102', '0000189', 0.11870101735608443, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000036', 0.12492309638109025, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000039', 0.11411640199861206, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000050', 0.15880481538234614, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000077', 0.13635205312229767, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000080', 0.1593915336902919, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000083', 0.14257056579762026, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000091', 0.24830792039935173, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000096', 0.19572563784154026, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000114', 0.11108981529614187, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000124', 0.19435878506672008, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000162', 0.1262326353968258, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000103', '0000196', 0.2824779835041981, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000007', 0.11003696664973987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000014', 0.16768757996420958, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000020', 0.1556573307436881, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000036', 0.12900947325268097, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000043', 0.2841333891351879, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000048', 0.11778919909409913, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000066', 0.15398746068323496, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000080', 0.15941704161340556, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000127', 0.25932439319892314, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000135', 0.10549124860761183, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000146', 0.12758969176943843, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000178', 0.11240811604097414, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000187', 0.11001314123293662, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000104', '0000199', 0.1275220140950242, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000014', 0.1616277689483943, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000020', 0.19147656500443905, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000085', 0.11063867125115372, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000093', 0.15786903384639406, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000158', 0.23928687811577584, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000167', 0.23274156824274878, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000171', 0.1773568389919099, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000174', 0.12440101585501143, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000187', 0.2712000097816966, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000106', '0000198', 0.18413182476999354, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000004', 0.1091944202006418, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000014', 0.1864918666302668, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000020', 0.15597748666687913, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000032', 0.09332645173647604, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000037', 0.141055724034876, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000048', 0.26294177079519204, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000055', 0.158239023821822, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000069', 0.10822937975182645, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000108', '0000136', 0.11693631049660899, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000002', 0.10259451279199056, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000005', 0.1466769179706797, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000013', 0.17997824252235525, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000027', 0.17813222763823255, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000035', 0.12154615262733828, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000057', 0.3732156870063282, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000070', 0.1259209459810213, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000092', 0.2911571616287226, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000093', 0.3813733340441576, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000112', 0.15446272102340003, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000128', 0.3296308552697715, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000138', 0.19313794846950175, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000147', 0.9089395879793898, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000157', 0.16713400127465736, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000109', '0000199', 0.12365144738946976, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000013', 0.10817251682026591, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000019', 0.2148979255147826, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000047', 0.1567547180411218, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000080', 0.14315707716795303, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000090', 0.9677683109385689, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000138', 0.11110479875144112, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000157', 0.3677826913810717, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000162', 0.2313793750574453, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000172', 0.17061699823830762, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000111', '0000173', 0.19069760506674108, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000005', 0.12251655850001929, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000019', 0.8923298922441598, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000057', 0.17234691537338165, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000080', 0.15089892085307224, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000090', 0.17513637364022713, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000096', 0.2217181219316922, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000098', 0.1437884524023277, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000101', 0.17118138350163978, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000113', 0.10295122681258112, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000128', 0.16199592204141883, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000146', 0.15383759797018734, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000115', '0000196', 0.2459985153777738, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000004', 0.11080510475155299, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000023', 0.16903060975468373, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000030', 0.186945430160009, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000055', 0.10731770645765315, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000067', 0.12316953482231945, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000080', 0.12118125784391932, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000107', 0.2706906536088076, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000116', '0000162', 0.13636320198284965, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000023', 0.15537283482531483, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000039', 0.3248933199414723, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000041', 0.13414183876663632, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000055', 0.12122752884194798, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000060', 0.12711840950774642, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000066', 0.15733542146559873, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000067', 0.23719655317790267, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000069', 0.11066741757374494, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000073', 0.1342394340333286, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000077', 0.1886692471319278, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000091', 0.11932296216951847, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000112', 0.7578445967336617, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000124', 0.11401675548033655, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000136', 0.12252019462720527, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000147', 0.14983444350588399, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000159', 0.2686791816305802, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000171', 0.26671145995793655, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000117', '0000174', 0.1594024733342353, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000004', 0.41825186495876454, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000023', 0.10670233339372599, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000041', 0.13272792252379478, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000050', 0.12888897669871133, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000055', 0.10203468699916853, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000083', 0.141762134395187, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000085', 0.120349049453398, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000105', 0.9529153329679317, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000127', 0.1509295379738727, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000119', '0000140', 0.12836801052909924, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000000', 0.22387799448110382, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000005', 0.13634639665455653, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000025', 0.24271580248223024, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000084', 0.9403382945028169, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000101', 0.16075258905304618, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000128', 0.15471885812875566, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000140', 0.2162228447821913, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000143', 0.2619705844516005, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000168', 0.11500305209702986, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000172', 0.19818599682003585, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000181', 0.13828796620231656, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000185', 0.16799518266535896, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000188', 0.12880185324998208, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000120', '0000198', 0.15308343647121125, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000002', 0.11150531720109383, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000013', 0.1093830973751044, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000048', 0.1766838934989472, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000067', 0.34880041486344043, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000112', 0.23675875349866646, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000138', 0.14605915879172116, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000159', 0.9520955942852743, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000160', 0.12928860440045495, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000171', 0.25123412055067645, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000121', '0000184', 0.23103162473229943, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000036', 0.19886152998005469, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000039', 0.13838797593331897, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000040', 0.44118380018977865, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000050', 0.18293270939620063, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000066', 0.16129123498157152, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000077', 0.8143785152808264, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000083', 0.2893990548359481, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000091', 0.12963374201244832, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000096', 0.1765260611090452, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000124', 0.17805296259637374, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000162', 0.1109816678586836, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000122', '0000163', 0.1825794963530669, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000011', 0.12590250965396466, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000014', 0.14813504560121707, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000020', 0.11775423120766781, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000048', 0.14597100897762125, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000067', 0.30337494358937855, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000068', 0.1637630850215297, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000070', 0.13658596773477044, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000112', 0.2571815085016599, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000140', 0.1926790206419162, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000159', 0.2605129169174702, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000162', 0.1177716458407998, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000167', 0.2091025789203243, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000171', 0.9435859118485885, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000172', 0.17599811438672786, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000123', '0000184', 0.3140093043369964, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000000', 0.20488017096382058, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000020', 0.6808886403713049, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000025', 0.32500666292814756, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000027', 0.16158628025674487, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000030', 0.11640016858024772, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000040', 0.14069353717351785, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000057', 0.14580042457446962, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000114', 0.1372095379318843, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000128', 0.13249848822488133, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000140', 0.18419386347685768, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000143', 0.17230207141636822, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000125', '0000198', 0.9245348984325725, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000004', 0.12671470872068466, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000025', 0.2853969714193372, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000030', 0.1596234380796458, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000046', 0.1856024851107675, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000099', 0.18085945748225046, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000105', 0.11174842312872234, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000110', 0.13823061532385394, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000143', 0.1676256869026419, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000173', 0.1481428891719064, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000126', '0000198', 0.13765840800002155, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000007', 0.11308958338272086, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000035', 0.15192324858673045, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000039', 0.15180412472776902, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000055', 0.9622403167661437, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000060', 0.12855348559811233, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000068', 0.12348064766254772, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000070', 0.12327108640352069, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000085', 0.1402642876477629, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000092', 0.13996105790849273, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000099', 0.11530752204556641, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000105', 0.10736548773374671, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000113', 0.0972300226687459, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000127', 0.11287710198105107, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000157', 0.1720153323624464, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000129', '0000174', 0.32684725504184636, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000001', 0.0898685113915159, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000011', 0.12196154653198796, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000039', 0.18487779286367, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000066', 0.9591627537273592, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000077', 0.15367761035273528, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000080', 0.1944356645271143, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000105', 0.13847681338065923, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000107', 0.2929140467468404, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000152', 0.10167855433062818, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000160', 0.10689504789870259, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000163', 0.17575376025017306, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000130', '0000195', 0.10572188962236799, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000020', 0.1433610045063516, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000056', 0.287942310956196, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000067', 0.11951163773794302, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000073', 0.19577895535624937, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000080', 0.12842703969480565, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000084', 0.20812713214878878, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000118', 0.29005002262638185, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000138', 0.28227924546506267, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000143', 0.11835354725216927, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000160', 0.18437638618970914, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000172', 0.8846700743730521, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000131', '0000181', 0.22420676755313007, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000005', 0.16046894528736244, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000014', 0.17439386395235856, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000023', 0.1398227706158298, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000056', 0.3066313070616651, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000084', 0.13642886481839853, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000118', 0.9138669603222788, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000138', 0.4042750169214459, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000158', 0.1504226360557412, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000181', 0.12373032318579408, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000185', 0.2166132311824968, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000132', '0000189', 0.1444500538517341, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000011', 0.11367448180441447, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000013', 0.14817361663833928, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000025', 0.16974254519692503, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000037', 0.14461663783334971, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000047', 0.29957207592875246, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000057', 0.1770019534814203, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000113', 0.28842647066552113, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000136', 0.1188815648758471, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000138', 0.11124066057930927, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000152', 0.15456390353226251, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000133', '0000195', 0.16472746288771806, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000027', 0.17390951583148984, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000046', 0.19264347566444606, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000088', 0.9694306300108331, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000093', 0.18962045812636308, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000110', 0.10792381248967943, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000112', 0.14951045301159244, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000127', 0.11246007382791946, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000138', 0.1203002521889167, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000142', 0.13589300929410175, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000173', 0.14840070729767924, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000134', '0000176', 0.16443044171960947, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000001', 0.18554472008274248, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000014', 0.12296091491717641, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000020', 0.10208911552567908, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000044', 0.13500978239003172, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000068', 0.10446670882718308, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000080', 0.19607511320535784, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000090', 0.19768530381298094, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000107', 0.3725394922572296, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000162', 0.8976662605582004, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000171', 0.12374520890795358, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000137', '0000184', 0.21984779550581218, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000027', 0.3391614552893935, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000036', 0.9616148467593046, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000045', 0.1873686635694314, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000047', 0.18389823769561697, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000048', 0.13527450461329132, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000056', 0.24213991807825047, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000069', 0.11232678619427343, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000077', 0.19035790830891247, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000091', 0.117307785907668, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000096', 0.3593860699532265, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000124', 0.10161100655821138, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000152', 0.0977320466789078, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000139', '0000199', 0.10594070155881274, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000027', 0.12324158073159529, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000043', 0.1078147877807526, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000055', 0.13728808026558348, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000080', 0.10254390144418099, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000090', 0.10474055427220533, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000092', 0.9445306061325166, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000093', 0.6121578440325417, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000147', 0.2679917537772987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000151', 0.09466870389252757, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000174', 0.15619567088078146, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000144', '0000187', 0.21924499872835257, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000025', 0.1946338109355499, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000032', 0.09582861845693408, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000035', 0.09594239420761272, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000036', 0.12344109601213901, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000048', 0.9660884338447964, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000056', 0.1308104793838516, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000069', 0.12137182728318992, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000074', 0.10170073982214628, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000084', 0.14713743218255515, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000114', 0.11216217913997803, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000159', 0.19062651212146597, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000171', 0.16656258352916908, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000181', 0.10754007323047392, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000145', '0000184', 0.14982059583782162, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000019', 0.2491894115449672, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000036', 0.2337664501420004, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000047', 0.2591674203446192, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000057', 0.15332597233849055, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000096', 0.8843765935630662, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000098', 0.09871315913932291, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000101', 0.1725902164319943, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000113', 0.19772805722566594, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000128', 0.13533180320509522, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000141', 0.16219203529167117, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000142', 0.13764586610823135, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000143', 0.15242327844222975, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000146', 0.14808947360748498, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000160', 0.1411288327762464, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000195', 0.11853963793743244, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000148', '0000196', 0.14950022979571903, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000036', 0.18786115430571987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000039', 0.138483437931712, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000040', 0.37999188083333013, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000050', 0.12250926019595146, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000066', 0.16217952360149426, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000077', 0.3788373413849284, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000083', 0.29162828099357285, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000091', 0.24951777449633403, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000096', 0.15878304100598545, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000114', 0.1070996551936141, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000124', 0.18388056670458675, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000163', 0.191469731566405, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000149', '0000174', 0.10234030643579295, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000014', 0.9658925179587429, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000044', 0.2471877588564432, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000048', 0.13744831561788648, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000055', 0.10169833305693576, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000074', 0.10889727821577666, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000084', 0.1913268149844565, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000118', 0.11356105815747827, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000157', 0.11142618428487597, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000171', 0.15160209886551873, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000184', 0.13564711431182788, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000150', '0000189', 0.0988492196456043, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000036', 0.25331932196849705, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000043', 0.12603689250000147, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000069', 0.10899043646536229, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000141', 0.2755472572065231, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000163', 0.2687141779606465, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000168', 0.25552722410930456, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000185', 0.15847648024523547, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000189', 0.13962478280013635, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000196', 0.27995434672152886, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000153', '0000199', 0.3040879228248026, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000032', 0.14278036654989776, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000037', 0.20562272847304663, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000074', 0.12184637740038216, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000075', 0.12658986673420575, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000092', 0.23167473810557834, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000093', 0.39260117932644395, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000136', 0.17967154020192466, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000138', 0.18472362183377689, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000143', 0.13621726612162444, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000147', 0.3300065910469358, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000178', 0.11499011185827338, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000188', 0.11861818203452855, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000195', 0.12559408638939754, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000154', '0000199', 0.10258050106667518, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000005', 0.12332596703641673, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000020', 0.18161478681638973, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000032', 0.13474724161332738, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000046', 0.20095666626698305, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000048', 0.2885798021963366, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000110', 0.14266947679579184, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000114', 0.2072053960941073, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000158', 0.10174991792562349, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000159', 0.16716060733664181, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000155', '0000198', 0.1943239276608562, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000019', 0.1816194726872282, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000035', 0.12763440092960307, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000041', 0.13304077893039665, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000066', 0.1944356645271143, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000080', 0.9655244063485727, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000090', 0.14315707716795303, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000092', 0.09798383172881123, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000138', 0.1433257866079966, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000160', 0.14229806315705856, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000162', 0.22776613173224308, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000168', 0.13551376851344432, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000172', 0.167857340589992, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000156', '0000184', 0.1960820559338055, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000002', 0.14087061185721486, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000007', 0.11074179505417917, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000019', 0.14844892809600083, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000027', 0.1585702259898467, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000044', 0.11485160354768817, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000056', 0.12572060670407711, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000073', 0.9096879781836725, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000101', 0.19948267774140846, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000128', 0.10955064686327075, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000141', 0.17630368280692751, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000152', 0.12346253984054797, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000157', 0.1471404803638621, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000178', 0.2497985668788205, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000161', '0000196', 0.12202118087159262, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000027', 0.18290729378944748, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000050', 0.14961561574223356, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000068', 0.10278874264754803, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000075', 0.11203170425122022, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000088', 0.1160618003754116, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000093', 0.165434299854404, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000112', 0.14025883757153204, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000135', 0.11522065508836095, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000142', 0.10432893473949215, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000151', 0.2854857967240249, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000168', 0.1656498958349696, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000176', 0.10412158468293212, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000164', '0000187', 0.09652457393264238, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000004', 0.15547207054773404, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000048', 0.10218069631666397, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000080', 0.13529195837202293, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000093', 0.12521082259053468, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000105', 0.13908477915175063, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000127', 0.16504842327302635, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000163', 0.10261956928847697, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000165', '0000187', 0.11894161193750907, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000002', 0.13778162413931253, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000004', 0.14206626654164092, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000013', 0.94400561879365, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000041', 0.21885520212844292, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000045', 0.1344868711564799, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000060', 0.12119773282436641, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000067', 0.11131991243849461, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000088', 0.10742424839530573, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000090', 0.1031814534531151, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000098', 0.13693382523197944, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000105', 0.13896669679413337, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000113', 0.10145062649075987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000127', 0.198980085752187, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000138', 0.23883760304461474, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000147', 0.20669993629511502, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000152', 0.1346746983215719, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000158', 0.2369801840930528, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000159', 0.11277621196772401, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000173', 0.10721040560176572, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000187', 0.2625594872328985, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000166', '0000195', 0.11262434421390118, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000027', 0.19366733698466887, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000045', 0.382464663206471, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000046', 0.13144364800093358, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000050', 0.17337898779853528, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000056', 0.11709818265212238, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000069', 0.160414706006807, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000083', 0.15867048397138395, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000124', 0.10254348043475296, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000142', 0.1831273961170222, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000146', 0.19354712897664816, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000159', 0.23116782730930419, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000172', 0.1921317766646578, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000176', 0.12229647189883315, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000178', 0.11790326319393911, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000169', '0000181', 0.12574554309397723, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000002', 0.15935784535955663, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000023', 0.14714144815523228, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000030', 0.16902424865775922, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000055', 0.09697320330333889, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000067', 0.12459154054006988, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000118', 0.16783908647094112, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000170', '0000142', 0.1686803592364352, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000000', 0.19314944437803877, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000002', 0.13316408768362994, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000005', 0.112993133678662, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000025', 0.24714912498908623, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000032', 0.254839696551685, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000056', 0.13036997116485802, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000084', 0.183816189517399, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000140', 0.2536702151636151, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000143', 0.9482797422980015, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000172', 0.20178957660554947, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000181', 0.13526001819880237, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000185', 0.17009640034688397, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000188', 0.12515778309940415, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000175', '0000198', 0.12839557229190685, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000000', 0.1654970788481958, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000025', 0.17603840996914943, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000030', 0.9651196087238234, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000040', 0.1728203004772775, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000099', 0.20419194171234847, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000140', 0.11751173961329944, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000157', 0.15930680397543745, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000158', 0.19401618898602763, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000178', 0.11419863107026862, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000188', 0.1472319894225443, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000177', '0000198', 0.1139901888278146, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000000', 0.15827604522248728, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000005', 0.21023630255497144, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000023', 0.1531413733169959, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000043', 0.1283255928368504, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000069', 0.1127964250025468, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000096', 0.3991190357321842, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000141', 0.28417250201513555, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000158', 0.1663841839778445, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000167', 0.1998867667396992, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000168', 0.25066470858864426, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000171', 0.18007319314077702, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000179', '0000199', 0.4536041652976979, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000001', 0.19126765377754973, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000032', 0.15934361506736902, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000035', 0.14370216941255382, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000041', 0.2716586083388658, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000043', 0.151116017580644, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000066', 0.14378215587427046, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000074', 0.11743995174717806, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000107', 0.09515666624836333, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000110', 0.11999536742488162, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000146', 0.1233431864329415, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000152', 0.12341394981211742, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000173', 0.27580327254218534, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000180', '0000188', 0.1536239391338763, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000004', 0.29068319438309054, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000023', 0.1176972162302173, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000041', 0.16124756379449728, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000045', 0.13065628128257695, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000050', 0.1382228008164857, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000055', 0.10962724460188615, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000073', 0.17145095400237698, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000085', 0.1262585900204837, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000088', 0.11260005073411375, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000105', 0.14130435567873492, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000127', 0.9637670829090076, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000140', 0.17495190229966326, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000182', '0000143', 0.12819070144994607, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000013', 0.11151451517955865, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000023', 0.13387133753962682, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000067', 0.9619681867116201, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000099', 0.13587294025455504, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000112', 0.23700049908201695, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000138', 0.1489855403828142, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000159', 0.37117112593210405, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000160', 0.13167981206737717, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000171', 0.29704972290583104, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000183', '0000184', 0.23570268948851483, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000002', 0.10649557297598783, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000025', 0.1698679411773461, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000030', 0.2802775127093244, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000040', 0.9300510652162729, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000077', 0.23179594972875708, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000098', 0.140458979200573, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000140', 0.10352005563429417, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000168', 0.12028507153397461, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000178', 0.10945294277401922, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000188', 0.19101752595555516, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000186', '0000198', 0.11077750941006637, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000007', 0.10818801891487428, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000020', 0.1423020277546368, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000047', 0.16465365257840786, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000073', 0.10188272484874361, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000084', 0.14769273366233768, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000090', 0.420126383813861, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000091', 0.11653527376658457, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000136', 0.1135439963667675, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000141', 0.8855207984737467, 'north', '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000157', 0.30701101020297267, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000163', 0.24497668649344065, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000174', 0.17924459877609994, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000190', '0000199', 0.17967692302443933, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000027', 0.9146322586734362, 'islands', '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000036', 0.2531932195143374, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000069', 0.11262848342545526, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000075', 0.11046175003576748, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000088', 0.14868140581256484, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000093', 0.1517432973843672, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000112', 0.18079403370888247, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000142', 0.13060585172634487, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000151', 0.14516204767517357, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000176', 0.12768289275837824, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000191', '0000187', 0.1570123031049523, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000002', 0.1036953584057795, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000004', 0.1102165141275473, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000036', 0.1580663815964574, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000044', 0.21653110809861315, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000048', 0.09779487603755628, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000070', 0.10471355697068895, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000113', 0.09828337392875924, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000127', 0.11251953579302598, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000135', 0.10314656894043349, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000163', 0.15415819935062594, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000176', 0.14341548128918127, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000192', '0000187', 0.17255729539932987, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000001', 0.11834840853854567, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000011', 0.12955822661752184, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000035', 0.18162461998482982, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000039', 0.13317989047395992, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000060', 0.14079426927533997, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000096', 0.1656211168910011, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000162', 0.12907591775655933, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000171', 0.12676055396670455, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000193', '0000174', 0.1527157056238032, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000019', 0.21037641635787235, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000040', 0.23242074494937903, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000041', 0.1511803339144335, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000047', 0.09679265599715102, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000048', 0.15244079401700839, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000055', 0.30925635016727065, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000057', 0.1503263089915141, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000077', 0.18091693011119545, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000098', 0.952452831322889, 'south', '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000142', 0.10801445645109732, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000146', 0.13939616685672584, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000194', '0000184', 0.1317033075053998, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000032', 0.10457719681420344, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000037', 0.1482111236508212, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000044', 0.12623532144813412, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000046', 0.2429330932999927, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000069', 0.1131509887434379, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000136', 0.1221053317377001, NULL, '');
INSERT INTO er_store.scores VALUES (1, '0000197', '0000188', 0.13302204861074343, NULL, '');


--
-- Data for Name: table_states; Type: TABLE DATA; Schema: er_store; Owner: -
--

INSERT INTO er_store.table_states VALUES (1, 'left', '\x0905b75f352f53aa7fbf2d07b78bcbdd8d3f6602e906488d636a7537e84cdf5a4f0ecef86c07b41582bf59a2a8e95a9ba1e57696eb45892918ed645bb7d01625f0def9d0a91783059a238a4aad61c7821d8c682f0887dcbd477d2cc55aa712518eb8ee46dae109022654687ef18f040c94495b2f4fe80c089a6dd5cb64fcba22f08b7ee7d18e87651e6ea679a001d06cf7c23ac1ce115aa685003792e55515a0b7ef9ad42236ec07d5bc0b0e16e61db081f7a379b7ff737e1f4c3cb52bd0372ef84693a55b5f1d09c0c939bd14f96642926b4c254598c6634c9cf6b8b04e1d0f1aa3358ad620d8408f1ff52bcafcae591659abd28bfcef41348350f224552760489fccf8369a1a586875f1fe22282aaf5e78eac2e8fa0cf8f900feae9ec328c43d9de26ef857b65e80200fd7416d855daec281f435164b21d63ffecc0b76fcb72641fab1e0d0ed52021b3f692f04a19fccf23bb0a043a0c1bf458e552682153d94dd2d3280d8349f7e5277154761de0091a62c91c847df6c5746b6380e63b3e082d426023f78f24a58d664712483f0b8172294fd0d8704136b64535ab0fc37442310c43c1de80637c1d1f6321e15ac07013568544a4a9d25d63e654c3a52a192a69b331005dde132b99339f720748aca1f1e9da133ddb2fc8ebf5879a795ec7b07e772b366f8467ac6bc824488fb395d87a7317a10079d3c357a6ba16678f5f85bb841809095ed0298b160aa9f9d419e1d19e145cc85cea628b3ce78e6ce541d39015cc73a36a1cddd73c85bd47f00ebf9adfc3ceaf13ef886429077af54e445e8eddd09878ef7c103f7d556223af8ce506c23da588ed1283b115894d72bc75e1f92aae5dd39449c59a62705c9d0117bc29f4b7ea835dac806d1f3b3a170b56db273ee755f6f8eaceeb4f5f57c6da4efa435f82bbeeef3b3c76d5a66ca70c95a2346502be2c3631f218b44d31e1de8c40b196fc623da008b211ca92e9d1352160c3e3a947795ba0d69f471493fc1f0bfbc5c18e10090c4f86a5186f4e7293619de0a2e98dd15195606ff7dc6a60833ca19de7fdeb034b412fdfd0969fc306b6ca1f4c7ab6d2f29cce7ecf97140e80c6c6ce3a30438ef7f5c18521fbe48113375b9afb31e09cd012552307f4d1899ceda76a9196aec88290eabf7c9a794711c035a1adb7f7a2ee9fc3c571d9ffa2da219943dab873e114292e27bc742da2854a01e9e81a9f610e9fa04fe5ec2a699ab99c950c18ebf05776c8b1ed24fe159638f280bdcf662a5897548bb7fe76779b1b80d9d36b8b497e25f644d4ab5238b47bb4cf880465b706be0193c19cc2157bffd71c54bc94cfbb4ec44c9fb00ceb85ca59c34df3671b446707b37b471ce78e567d35a4aacd6e5c6004f5400febe12bb834e29d3dfe5b2f5a96b5063347bca49479fedd056980c162b82184089eb6de77a75b8c5cbb9f3e776b35d43241cf28b336f52f570a686d9178bad22e83caad540cc86d0d46da43cb54d0f43bd3311cfbdb79aeb95eab6ffc25874d9f298ff6c0a18fee8351bf822b1b5856fbe56781f8a42e2da39d3dabc7e896724a4b17bd77236485ee0e2bbd39bcfcb68b0b2dc803c59c7a1d63c54f90504f56fec2e540f47ee51ab243b8573a8da4868d5feffc085a7938b09a4a62e4a1419be6f1c1a953dc08ff6fc7b9438f07cda259d61c4678e2ffb0fb6803f825a45662a7025ccb0abde131f17170390f6499428c7e69a55076df57425cca70b3b8d5d14c11b943b938aa0fbbfaf0991f264f34aa016733c16fcdc9a1bdcad75bdbe25743425db3ee09bf03e79c70875da8ae0dfcce8004388193d88249e4b51dc5239a0b1bc7ed00acf41940cfae295c402bee4a25f6368436365f8b860e10e58b53a185f521dc0ab868fc0ca1a5718fc7b74154915a711165087c2f3a800d5f37e1f73155a295625112c4cd8104ad66d34bcfeb95ad27e13912413b6e156dbe743ab7f05c277124850e4267833fd71fbb603a5fe7c65a0e82d286da8eb245effe1220b144f00cd18254e1fd44b8136acca3719946dd8bcc0e7717e985878806a881c6dcaa2d5321ccbf8df24ab4576a376c659905ad677ec098442deb9f934f7dbe6e6f35954c57c73cc251c4c87b071f0585d82e801dd6b489516a0f58d215c3e63f2f601c53e07320fdc2bd64d1e76c9ecde72ddd94d9bb1ec37cac1d162baf6d22f73b74e881c0aac39533175d26e1636f18858b0231edcad0584ad8db837a8d652c0111ba983', '2027-01-02 13:17:01.367114+00');
INSERT INTO er_store.table_states VALUES (1, 'right', '\xc1d73ad599bef0c14e1881da0bc148afb59a9f896ca930521f21cc6f4386b65b7ce716b5f41050e17e20194a48c255fffb3fd2110d70944ec9b86f6f4f83400ac2cd87a54b71e864fd4d650107744aad74743844c7b26fd18e069f683c5707daf75439352a71f0a416dc0925f5f91e99f99c8543c1a13edd5ac8cb3a86d3fa04cc9a55c1c4c013727a341acaf1f85f29aacab46d0d3118f1068755d75bf724adad24aa64e16c6ee7a3c96dcf4d1b138c8b8450d03aac7ee2b2b857535ee1c154544b46b3b28e6242338e1a09c42d26fc8b24096d5be7ab54b2950c88336367c0e2681b255500636556d79ae3a33f6e6534f767e0338a5bd7371afb6c7897443d25b07fda6aaf8dbbe9b4ff6a2f68145446a84500a1813cea2aa03abecd6ba3f7653570c76866b3860f3e4cabb61d8968b21032676b1e15c73d4e899801140f3583ddb95eaf29b837d85dc432360b0e0c97d7cd1747ff2f2a06b4f1ba7e8bbd6f6dd448bac63a835c480b1d7b9e33530544517998a81c7718b9e55a1f75d6accc1b39087bba6717462f642043ef3e68890403bbbe8801122fe3c52b1b14e8faac390c839bce304a589f21d8480764348221fb4a63a0ee40effa24c5a559c9f1f9d6f73195c34eee33ad322346072144ed7684fb8c358b808b414ce89defc667169dc15d9354fc73ad2f421ed3d2a23c465845784e4294d94b6bfc934fb95fd7f53f1d951fa4dcbecfb699cd64aaf43769559fd97de92045fba0937aa7c51e18d5c312eb3d6d38388b682d375b459361079341e18859c19fba1b0d8b46184494ebbf4ac5df1eeaf598e7f19c6e99c6f5e87bebb57a5f423cadce5439ff2ebc113b101c1762d8f30393a716e8f21cf3e79fb529e71981bcb7ccfbce23f05d0199fe0da7838c1b21b3b075e6b2e4b4c324578e7ec92054282fb2a3d7eb1600845bd8a131dd2da2832be751029ae1e4d1981e4ff267430534adbfe10926120a2a551f77cd7815bcc48e2787e1c9601587e451d61771bfc3fc4a84e6227deecd07706184f907747919ef4c4575fbd81616dc3b559890a08d40dca635de316903d28064ba8d62b6a528d92cae5bf140fb8b001907ce5fdaf6e8b550c8a270bf8d256dc7c1dead0acd65ad8e7f678e49b0c0a431a20e7862621b51ae66c107d4854d54b0365586cd450280f29f957ed94f92c03c4d3f1dce7466e8244a20a6aa2923b68965bba78cb91e90212491eec415bb6910191234b1788c7e0e94bb340f6c5157e464ee3d3de74886fe7adf4b763019f25fd1696216252c0e4301e82114cad101e299e85898d397de40410cf1294de6350620ca9f11b29a16479f76d7bb4d3792c070a0b8869556cd363c30bd9bfa86a061d693a5b87ba47054dfcfd194fa3b9f736f5c8c6444b9572a05c9565017f81394b6fa32758262bcfcec56bccd7f9fbdfe57fc78daebc7d9f539f861bce2ff0671c8a1b6d7aeeac7f86500436980f8a9352894c0a5882a133c83cc809b6a5ceac069d4f2f4e098e77f93218c1d495f765d8864c9ff8bcfbd12f808fadd0ca38f784a64aae074783c8c38e484508c7315c71e6fb6e88476f6f4d62420d1358c788e2ef91f6f9eb3151b39e4545adf8556c79ad9d9ffbbcfc5030b5fdc3054424b7f3509e3df57a29fe3412309d4578e80d25d140ec1b45a2e97a6331a92f68d323beea13dfb97a9999f673f6515bc4f2ca811a51b099a98798f8ef67e209226b0019ec674d0beee72ea0990a354741838e547e8f2ff7f9e38272bb5752c353635f78c2c9ccc7e058d451e769da959d3d540884169635259bbf1bec74344264a1417a48729cac66c17f0f1bfaca20be309f466d374c8ab2206256f3415988336c7d98523bfc3a2416509d192fd4e846032ac450ee9064b6e0b7e13a943f8c2f4f6c3fe8d58fa78ceab3b96d4d4bcc5c29889d419d8883241db6602ca754878ebb4d48b916ec5e98f1ef25c0def11c72de0430b7f0840789ba67aa8f239db703f84e94af535d57c9ec4956e4254a18988ac9457a7b61c2c9c6000ff1b9e25530dcbb5ead2f245350a3ec824ee09460f2e768cc7f36bbb5a747dbc97faba32992fc6b66f2296125b8405afde303789871b9a4ad7f3a56034b810180903dca246c39968942e773505af7d69740a12234270546721fd64db0cca3fcc0121c3cbc4dbbcbf46f72847c9f32ddf89bf9923aaf7e6e1c79dbddf8030dd841833bd42aea4ec1435bd9aab0bf9b157666c844b2ee9bc48', '2027-01-02 13:17:01.381597+00');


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

SELECT pg_catalog.setval('er_store.changes', 200, true);


--
-- Name: dead_letters_letter_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.dead_letters_letter_id_seq', 1, true);


--
-- Name: decisions_decision_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.decisions_decision_id_seq', 2, true);


--
-- Name: entity_changes_change_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.entity_changes_change_id_seq', 1, false);


--
-- Name: jobs_job_id_seq; Type: SEQUENCE SET; Schema: er_store; Owner: -
--

SELECT pg_catalog.setval('er_store.jobs_job_id_seq', 1, true);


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
    ADD CONSTRAINT review_queue_pkey PRIMARY KEY (job_id, left_id, right_id);


--
-- Name: score_sets score_sets_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.score_sets
    ADD CONSTRAINT score_sets_pkey PRIMARY KEY (set_id);


--
-- Name: scores scores_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (set_id, left_id, right_id);


--
-- Name: table_states table_states_pkey; Type: CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.table_states
    ADD CONSTRAINT table_states_pkey PRIMARY KEY (job_id, source);


--
-- Name: answers_by_pair; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX answers_by_pair ON er_store.answers USING btree (job_id, left_id, right_id);


--
-- Name: dead_letters_mentions_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX dead_letters_mentions_idx ON er_store.dead_letters USING gin (mentions);


--
-- Name: decisions_job_id_version_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX decisions_job_id_version_idx ON er_store.decisions USING btree (job_id, version);


--
-- Name: entities_by_id; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX entities_by_id ON er_store.entities USING btree (job_id, entity_id);


--
-- Name: entity_changes_by_old_id; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX entity_changes_by_old_id ON er_store.entity_changes USING btree (job_id, old_entity_id);


--
-- Name: group_metrics_job_id_version_idx; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX group_metrics_job_id_version_idx ON er_store.group_metrics USING btree (job_id, version);


--
-- Name: records_by_change; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX records_by_change ON er_store.records USING btree (job_id, change);


--
-- Name: scores_by_right; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX scores_by_right ON er_store.scores USING btree (right_id, set_id);


--
-- Name: scores_queues; Type: INDEX; Schema: er_store; Owner: -
--

CREATE INDEX scores_queues ON er_store.scores USING btree (set_id, group_name, hub, score DESC, left_id, right_id) WHERE (group_name IS NOT NULL);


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
-- Name: group_metrics group_metrics_job_id_version_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.group_metrics
    ADD CONSTRAINT group_metrics_job_id_version_fkey FOREIGN KEY (job_id, version) REFERENCES er_store.models(job_id, version) ON DELETE CASCADE;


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
-- Name: table_states table_states_job_id_fkey; Type: FK CONSTRAINT; Schema: er_store; Owner: -
--

ALTER TABLE ONLY er_store.table_states
    ADD CONSTRAINT table_states_job_id_fkey FOREIGN KEY (job_id) REFERENCES er_store.jobs(job_id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


