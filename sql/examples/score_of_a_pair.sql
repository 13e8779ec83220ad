-- How one pair scored, match or not, with both records. The left record is the lesser, by source
-- and then by id.
SELECT s.score, s.match, s.model_version, s.left_source, s.right_source,
       l.fields AS left_record, r.fields AS right_record
FROM er.scores s
JOIN er.records l ON (l.job, l.source, l.record_id) = (s.job, s.left_source, s.left_id)
JOIN er.records r ON (r.job, r.source, r.record_id) = (s.job, s.right_source, s.right_id)
WHERE s.job = 'demo' AND s.left_id = '0000042' AND s.right_id = '0000043';
