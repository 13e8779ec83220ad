-- [left key, right key, label] for each row of the job's answers file at the last full resolve.
-- The pages' corrections must obey them, and the API server may not see the file.
ALTER TABLE er_store.jobs ADD filed_answers json NOT NULL DEFAULT '[]';
