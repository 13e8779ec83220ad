-- The last training that gave each version. Unchanged inputs give an earlier version again.
ALTER TABLE er_store.models
    ADD COLUMN trained_at timestamptz,
    ADD COLUMN dag_run_id text,
    ADD COLUMN params     jsonb;
